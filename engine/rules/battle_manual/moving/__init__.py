"""Declarations, moves, routs and towing."""
