"""The special rules that troops and weapons may name. docs/waffle-special-rules.md has each."""

from collections import ChainMap
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.rules.waffle.extension import Extension


class Trait(StrEnum):
    AGILE = "agile"
    AGILE_FLYER = "agile-flyer"
    ARMOURBANE = "armourbane"
    ASSAULT_GRENADES = "assault-grenades"
    ASSAULT_VEHICLE = "assault-vehicle"
    BARRAGE = "barrage"
    BLADESTORM = "bladestorm"
    BLANK = "blank"
    BLIND = "blind"
    BROTHERHOOD = "brotherhood-of-psykers"
    BULKY = "bulky"
    BULLETSTORM = "bulletstorm"
    CHARACTER = "character"
    CHARGE = "charge"
    CONCUSSIVE = "concussive"
    COUNTERATTACK = "counterattack"
    COURAGEOUS = "courageous"
    DAEMON = "daemon"
    DEEP_STRIKE = "deep-strike"
    DEEP_STRIKE_ONLY = "deep-strike-only"
    DESTROYER = "destroyer"
    DODGE = "dodge"
    ETERNAL_WARRIOR = "eternal-warrior"
    EXTREMELY_BULKY = "extremely-bulky"
    FEAR = "fear"
    FEARLESS = "fearless"
    FEEL_NO_PAIN = "feel-no-pain"
    FLAME = "flame"
    FLEET = "fleet"
    FRENZY = "frenzy"
    FURIOUS_CHARGE = "furious-charge"
    GAUSS = "gauss"
    GAUSSTORM = "gausstorm"
    GETS_HOT = "gets-hot"
    HAMMER_OF_WRATH = "hammer-of-wrath"
    HATRED = "hatred"
    HEAVY = "heavy"
    IGNORES_COVER = "ignores-cover"
    IMMOBILE = "immobile"
    INDEPENDENT_CHARACTER = "independent-character"
    INFILTRATE = "infiltrate"
    INSTANT_DEATH = "instant-death"
    JINK = "jink"
    LANCE = "lance"
    MACHINE_SPIRIT = "machine-spirit"
    MELTA = "melta"
    MOVE_THROUGH_COVER = "move-through-cover"
    NEVER_PINNED = "never-pinned"
    NIGHT_VISION = "night-vision"
    OBJECTIVE_SECURED = "objective-secured"
    OUTFLANK = "outflank"
    PINNING = "pinning"
    PRECISION_SHOTS = "precision-shots"
    PRESCIENT = "prescient"  # it re-rolls its misses, with guns and in melee
    RAGE = "rage"
    RELENTLESS = "relentless"
    RENDING = "rending"
    REPAIR = "repair"
    RUIN_FIGHTER = "ruin-fighter"
    SCOUT = "scout"
    SHOCK_TROOPS = "shock-troops"
    SHRED = "shred"
    SHROUDED = "shrouded"
    SKYFIRE = "skyfire"
    SLOW_AND_PURPOSEFUL = "slow-and-purposeful"
    SMASH = "smash"
    SNIPER = "sniper"
    SPECIALIST = "specialist"
    STEALTH = "stealth"
    STRIKEDOWN = "strikedown"
    STUBBORN = "stubborn"
    SUNDER = "sunder"
    TERROR = "terror"
    TWIN_LINKED = "twin-linked"
    TWO_HANDED = "two-handed"
    UNWIELDY = "unwieldy"
    VECTOR_STRIKE = "vector-strike"
    VERY_BULKY = "very-bulky"
    VORTEX = "vortex"


SPECIAL_RULES: "dict[str, Extension]" = {}
"""Those that `extras` adds. A trait, by contrast, is looked for by the rule that it changes."""
SPECIAL_NAMES = ChainMap[str, Any](SPECIAL_RULES, dict.fromkeys(map(str, Trait)))
"""Every name that a `special` list may hold, including those that are registered later."""

CONFERS: dict[str, tuple[Trait, ...]] = {
    Trait.BARRAGE: (Trait.PINNING,),
    Trait.BULLETSTORM: (Trait.BLADESTORM,),
    Trait.DEEP_STRIKE_ONLY: (Trait.DEEP_STRIKE,),
    Trait.GAUSSTORM: (Trait.BLADESTORM,),
    Trait.INDEPENDENT_CHARACTER: (Trait.CHARACTER,),
    Trait.SCOUT: (Trait.OUTFLANK,),
    Trait.SNIPER: (Trait.PINNING, Trait.RENDING, Trait.PRECISION_SHOTS),
    Trait.TERROR: (Trait.FEAR,),
    Trait.VORTEX: (Trait.DESTROYER,),
}


@cache
def with_conferred(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(names).union(*(CONFERS.get(name, ()) for name in names))
