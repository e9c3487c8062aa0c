"""Buildings as targets, and their damage table."""
