"""Core 8: morale and psychology."""
