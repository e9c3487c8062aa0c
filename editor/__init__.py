"""Editing a scenario: document, edits, undo and pointer tools. No window."""
