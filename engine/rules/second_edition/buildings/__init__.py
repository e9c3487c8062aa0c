"""Core 11: moving and fighting in buildings, and knocking them down."""
