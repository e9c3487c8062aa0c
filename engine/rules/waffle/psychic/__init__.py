"""Psykers: warp charge, casting and the powers."""
