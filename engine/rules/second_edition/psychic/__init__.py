"""Core 9: psykers, their powers, and the psychic phase."""
