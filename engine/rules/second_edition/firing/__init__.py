"""Core 5: shooting, from who may fire to what the flames leave behind."""
