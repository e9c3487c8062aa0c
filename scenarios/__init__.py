"""Scenario, save and replay files."""
