"""Any rule set's troops and weapons as text, read from the fields that its classes add."""

from collections import Counter
from typing import Any

from pydantic import BaseModel

from engine.board import Board
from engine.catalogue import Profile, Weapon
from models.words import spaced

# The characteristics that players expect in a line, in the order that they expect them.
STAT_LINE = {
    "move": "M",
    "action_points": "AP",
    "weapon_skill": "WS",
    "ballistic_skill": "BS",
    "strength": "S",
    "toughness": "T",
    "wounds": "W",
    "initiative": "I",
    "attacks": "A",
    "leadership": "Ld",
    "save": "Sv",
}
_PHRASES = {
    "protection": "counts as {} on the grenade charts",
    "heavy": '{}" slower',
}
_MOOT_WITHOUT = {"strength": "attacks", "toughness": "save"}
WEAPON_LINE = {
    "range": "Range",
    "to_hit": "To hit",
    "strength": "S",
    "ap": "AP",
    "shots": "Shots",
    "damage": "Dam",
    "save_modifier": "Save",
}


def stat_line(profile: Profile) -> dict[str, str]:
    """By field name."""
    figures = {name: value for name, value in profile if name in STAT_LINE}
    if profile.vehicle_summary:  # only a crew in the open is hurt, or fights, as a trooper is
        moot = [name for name, needs in _MOOT_WITHOUT.items() if not figures.get(needs)]
        moot += ["wounds"] * (profile.wounds == 1)
        figures = {name: value for name, value in figures.items() if value and name not in moot}
    return {name: _shown(name, figures[name]) for name in STAT_LINE if name in figures}


def weapon_line(weapon: Weapon) -> dict[str, str]:
    """By field name. Empty for kit that has none of these figures."""
    names = [name for name in WEAPON_LINE if name in type(weapon).model_fields]
    if not any(_is_unusual(weapon, name) for name in names):
        return {}
    values = {name: getattr(weapon, name) for name in names}
    if "shots" in values and not getattr(weapon, "shoots", True):
        values["shots"] = None
    return {name: _shown(name, None if v in (0, (0, 0)) else v) for name, v in values.items()}


def particulars(item: Profile | Weapon) -> str:
    """Whatever the rule set adds that is out of the ordinary, and not in the line of figures."""
    if (words := item.in_words) is not None:
        return words
    kind, line = (Profile, STAT_LINE) if isinstance(item, Profile) else (Weapon, WEAPON_LINE)
    return _described(item, {*kind.model_fields, *line, *_cards(item), "modes"})


def rule_names(item: Profile | Weapon) -> list[str]:
    """Its special rules, its kind and the figures that it has, named as in a `special` list."""
    figures = [name.replace("_", "-") for name, _ in item if _is_unusual(item, name)]
    names = (*getattr(item, "special", ()), getattr(item, "kind", ""), *figures)
    return list(dict.fromkeys(names))


def cards(profile: Profile) -> list[str]:
    """The lines of whatever words itself, such as a vehicle's datafax."""
    return [line for name in _cards(profile) for line in str(getattr(profile, name)).split("; ")]


def modes(board: Board[Any], weapon: Weapon) -> list[Weapon]:
    """The weapons that it can be fired as."""
    return [board.catalogue.weapons[id] for id in getattr(weapon, "modes", ())]


def kit(board: Board[Any], models: list[str]) -> list[tuple[int, Weapon]]:
    """The weapons that these models carry, each with how many there are."""
    carried = Counter(weapon for id in models for weapon in board.state.models[id].weapons)
    return [(number, board.catalogue.weapons[id]) for id, number in carried.items()]


def _cards(item: BaseModel) -> list[str]:
    """The fields that hold a group of figures with a wording of its own."""
    return [
        name
        for name, value in item
        if isinstance(value, BaseModel) and type(value).__str__ is not BaseModel.__str__
    ]


def _is_unusual(item: BaseModel, name: str) -> bool:
    usual = type(item).model_fields[name].get_default(call_default_factory=True)
    return bool(getattr(item, name) != usual)


def _described(item: BaseModel, leaving_out: set[str]) -> str:
    told = []
    for name, value in item:
        words = name.replace("_", " ")
        on_show = type(item).model_fields[name].repr and name not in leaving_out
        if not on_show or not _is_unusual(item, name):
            continue
        shown = _shown(name, value)
        if value is True or shown == "()":
            told.append(words)
        elif name == "effect":
            told.append(str(value))
        elif name in ("special", "kind", "role"):
            told += shown.split(", ")
        else:
            told.append(_PHRASES.get(name, words + " {}").format(shown))
    return ", ".join(dict.fromkeys(told))


def _shown(name: str, value: object) -> str:
    match value:
        case None:
            return "–"
        case str():
            return spaced(value)
        case BaseModel():
            return f"({_described(value, set())})"
        case dict():
            return ", ".join(f"{key} {_shown(name, each)}" for key, each in value.items())
        case tuple() | list():
            joint = "/" if all(isinstance(each, int | float) for each in value) else ", "
            return joint.join(_shown(name, each) for each in value)
        case int() | float() if name.endswith("save"):
            return f"{value}+"
        case int() | float():
            signed = value and (name == "to_hit" or name.endswith("modifier"))
            return f"{value:{'+' if signed else ''}g}"
    return str(value)
