"""What the Battle Manual and 2nd edition have in common.

That is the stat line, wounding, moving and charging, overwatch, fire, vehicles and damage to
buildings. Where the two differ, this code asks the `Edition`. Section numbers are 2nd edition's.
"""
