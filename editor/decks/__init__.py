"""Editing the squares of a ship's decks."""
