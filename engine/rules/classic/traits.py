"""Words in a `special` list, each of which the rule that it belongs to looks for."""

from enum import StrEnum


class Trait(StrEnum):
    """Of troops, or of the gear that they carry."""

    CHARACTER = "character"
    COMMANDER = "commander"  # a character too
    DAEMON = "daemon"
    DISPERSED = "dispersed"
    FEAR = "fear"  # of a weapon too
    FRENZY = "frenzy"
    IGNORES_FIRE = "ignores-fire"
    INFILTRATE = "infiltrate"
    JUMP_PACK = "jump-pack"
    MONSTROUS = "monstrous"  # a large target, which may be picked out or passed over
    NEVER_HIDES = "never-hides"
    SHAKEN_FIRST = "shaken-first"
    SMALL = "small"
    STANDARD = "standard"
    STUPIDITY = "stupidity"
    TELEPORT = "teleport"
    TERROR = "terror"


class WeaponTrait(StrEnum):
    ALWAYS_WOUNDS = "always-wounds"
    BOLT = "bolt"
    FORCE = "force"
    IGNITES = "ignites"
    LINKED = "linked"
    PARRY = "parry"
    POINT_BLANK = "point-blank"  # it cannot miss at short range
    TWO_HANDED = "two-handed"
