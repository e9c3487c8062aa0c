"""The window's ways in and out for other programs' files."""
