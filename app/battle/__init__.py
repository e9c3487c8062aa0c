"""What playing and watching share: showing a battle, and telling it."""
