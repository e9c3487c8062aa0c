"""Play on the squares of a ship's decks."""
