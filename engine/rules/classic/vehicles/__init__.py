"""Core 2.2 to 2.4 and 10: vehicles, walkers, bikes and support weapons."""
