"""Grenades, missiles and the stranger guns, each with the rule and charts that are its own."""
