"""Core 1: deployment, missions and strategy cards."""
