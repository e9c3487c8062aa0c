"""Armies, set-up, reserves and victory."""
