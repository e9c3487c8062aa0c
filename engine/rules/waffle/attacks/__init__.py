"""Attacks as plans, which play rolls and odds add up."""
