"""Meshes from other programs: the coarse solid that plays, and the likeness that is drawn."""
