"""Watching a battle, live or recorded, in the window or on film."""
