"""Shooting: who sees whom, the plan of a volley, and rolling it."""
