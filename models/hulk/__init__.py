"""The inside of a ship: decks of squares, and the pieces that they are built from."""
