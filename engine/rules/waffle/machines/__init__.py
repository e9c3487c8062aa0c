"""Vehicles: their armour, guns, movement and passengers."""
