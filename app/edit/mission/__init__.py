"""The mission: its terms, zones, objectives, reserves and when/then rules."""
