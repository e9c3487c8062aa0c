"""Painted miniatures, put together from a kit of parts described in YAML."""

from models.miniatures.miniature import (
    DETAIL_LEVELS,
    VARIANTS,
    Miniature,
    find_look,
    look_names,
    weapon_look_names,
)
from models.miniatures.paint import SCHEMES, Emblem, Scheme
from models.miniatures.parts import Look, LookName, WeaponLookName

__all__ = [
    "DETAIL_LEVELS",
    "SCHEMES",
    "VARIANTS",
    "Emblem",
    "Look",
    "LookName",
    "Miniature",
    "Scheme",
    "WeaponLookName",
    "find_look",
    "look_names",
    "weapon_look_names",
]
