"""Any rule set's troops and weapons as text, read from the fields that its classes add."""

from collections import Counter
from typing import Any

from pydantic import BaseModel

from engine.board import Board
from engine.catalogue import Profile, Weapon

# The characteristics that players expect in a line, in the order that they expect them.
STAT_LINE = {
    "move": "M",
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


def stat_line(profile: Profile) -> dict[str, str]:
    """By field name."""
    fields = type(profile).model_fields
    return {name: _shown(name, getattr(profile, name)) for name in STAT_LINE if name in fields}


def particulars(item: Profile | Weapon) -> str:
    """Whatever the rule set adds that is out of the ordinary, and not in the stat line."""
    common = (
        {*Profile.model_fields, *STAT_LINE} if isinstance(item, Profile) else Weapon.model_fields
    )
    return _described(item, set(common))


def kit(board: Board[Any], models: list[str]) -> list[tuple[int, Weapon]]:
    """The weapons that these models carry, each with how many there are."""
    carried = Counter(weapon for id in models for weapon in board.state.models[id].weapons)
    return [(number, board.catalogue.weapons[id]) for id, number in carried.items()]


def _described(item: BaseModel, leaving_out: set[str]) -> str:
    told = []
    for name, field in type(item).model_fields.items():
        value, words = getattr(item, name), name.replace("_", " ")
        if name in leaving_out or value == field.get_default(call_default_factory=True):
            continue
        if value is True:
            told.append(words)
        elif name in ("special", "kind"):
            told.append(_shown(name, value))
        else:
            told.append(f"{words} {_shown(name, value)}")
    return ", ".join(told)


def _shown(name: str, value: object) -> str:
    match value:
        case None:
            return "–"
        case str():
            return value.replace("-", " ")
        case BaseModel():
            return f"({_described(value, set())})"
        case dict():
            return ", ".join(f"{key} {_shown(name, each)}" for key, each in value.items())
        case tuple() | list():
            joint = "/" if all(isinstance(each, int | float) for each in value) else ", "
            return joint.join(_shown(name, each) for each in value)
        case int() | float() if name == "save":
            return f"{value}+"
        case int() | float():
            signed = value and (name == "to_hit" or name.endswith("modifier"))
            return f"{value:{'+' if signed else ''}g}"
    return str(value)
