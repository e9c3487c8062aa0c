"""Changing and adding troops, weapons and charts."""
