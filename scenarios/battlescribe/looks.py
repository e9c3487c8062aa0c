"""Miniatures for imported troops and weapons."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from engine.yaml_text import read_yaml


@cache
def _patterns() -> Any:
    return read_yaml(Path(__file__).with_suffix(".yaml").read_bytes()).value


def _first(table: str, words: str) -> Any:
    patterns = _patterns()[table]
    return next(patterns[each] for each in patterns if re.search(each, words.lower()))


def troop_look(words: str, vehicle: bool) -> dict[str, Any]:
    look, radius, height = _first("vehicles" if vehicle else "troops", words)
    return {"look": look, "radius": float(radius), "height": float(height)}


def weapon_look(name: str, melee: bool) -> str:
    return _first("blades" if melee else "guns", name)
