"""The Movement phase, and every other move."""
