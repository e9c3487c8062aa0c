"""Recruiting, painting and placing armies."""
