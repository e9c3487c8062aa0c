"""Mechanics that free-measure rule sets share. Nothing here knows any one of them."""
