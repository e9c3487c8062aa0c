"""Terrain that acts: debris that explodes, statuary and emplaced guns."""
