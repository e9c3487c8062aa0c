"""Shapes: parameters in, meshes out. No rules live here."""
