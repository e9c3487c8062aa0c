"""Core 6: hand-to-hand combat."""
