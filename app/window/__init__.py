"""The Qt window: its shell, and what the modes share."""
