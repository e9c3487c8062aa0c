"""Core 4: the movement phase."""
