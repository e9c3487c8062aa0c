"""A 2nd edition vehicle's card, from a profile that lists one location to a line."""

import re
from itertools import zip_longest
from typing import Any

from scenarios.battlescribe.selections import Card
from scenarios.battlescribe.unmapped import Unreadable

Data = dict[str, Any]

_TABLES = {  # the first pattern that a location's name matches chooses its damage table
    "passenger": "passenger",
    "crew|rider|driver|gunner|guardsman": "crew",
    "track|wheel|foot": "drive",
    "leg": "legs",
    r"\barms?\b": "arm",
    "turret": "turret",
    "gun|weapon|sponson|cannon|bolter|mortar|shaker": "weapon",
    "bike|bugg|speeder|trak|scorcher": "light",
}
_MOTIVES = {"skimmer": "skimmer", "track": "tracked", "walker": "walker"}


def datafax(card: Card, arms: list[Data], seats: int, usual: Data | None) -> Data:
    """`usual` is our card for a vehicle of that name. Raises `Unreadable`."""
    speeds = re.findall(
        r"\d+", " ".join(card[k] for k in ("slowspeed", "combatspeed", "fastspeed", "m"))
    )
    kind = f"{card['type']} {card['unittype']}".lower()
    motive = next((ours for theirs, ours in _MOTIVES.items() if theirs in kind), "wheeled")
    if len(speeds) == 1:
        motive = "walker"
    elif len(speeds) != 3:
        raise Unreadable("its speeds are not given")
    locations = _locations(card, motive == "walker")
    if usual and _plating(usual["locations"]) == _plating(locations):
        locations = [
            {"table": "hull"} | each for each in usual["locations"]
        ]  # which say how likely each is to be hit
    return {
        "motive": motive,
        "bike": "bike" in kind,
        "ram": _ram(card),
        "carries": seats,
        "locations": locations,
        "mounts": _mounts(arms, locations, motive == "walker" or "bike" in kind),
    } | ({"speed": speeds} if speeds[1:] else {})


def _plating(locations: list[Data]) -> set[tuple[int, ...]]:
    return {tuple(each["armour"]) for each in locations if "armour" in each}


def _ram(card: Card) -> Data:
    """Found by their form, since authors mix the three columns up."""
    words = " ".join(value for key, value in card.figures.items() if key.startswith("ram"))
    patterns = {
        "strength": r"(?<![-\dD])\d+(?![D\d])",
        "damage": r"\d?D\d+",
        "save_modifier": r"-\d",
    }
    return {key: found[0] for key, each in patterns.items() if (found := re.search(each, words))}


def _locations(card: Card, walker: bool) -> list[Data]:
    names, fronts, sides = (
        card[key].splitlines() for key in ("armourlocation", "frontarmour", "sidereararmour")
    )
    locations: list[Data] = []
    for name, front, side in zip_longest(names[:6], fronts[:6], sides[:6], fillvalue=""):
        name = re.sub(r"[*/]", "", name).strip().lower()[:60] or "hull"
        table = next((ours for each, ours in _TABLES.items() if re.search(each, name)), None)
        locations.append({"name": name, "table": table or ("walker-body" if walker else "hull")})
        armour = [int(found[0]) for each in (front, side) if (found := re.search(r"\d\d?", each))]
        if table not in ("crew", "passenger"):
            if not armour:
                raise Unreadable(f"the armour of its {name} is not given")
            locations[-1]["armour"] = [armour[0], armour[-1]]
    if not locations:
        raise Unreadable("its armour is not given")
    bodies = (each for each in locations if each["table"] in ("hull", "walker-body", "light"))
    next(bodies, locations[-1])["faces"] = 7 - len(locations)
    return locations


def _mounts(arms: list[Data], locations: list[Data], forward: bool) -> list[Data]:
    """A turret takes the first gun, and other weapon locations take the rest in turn."""
    turrets = [each["name"] for each in locations if each["table"] == "turret"]
    others = [each["name"] for each in locations if each["table"] in ("weapon", "arm", "light")]
    mounts = []
    for index, weapon in enumerate(arms):
        turret = bool(turrets) and not index
        places = turrets if turret else others
        mounts.append(
            {"name": f"{weapon['name'].lower().replace('/', ' ')[:50]} {index + 1}"}
            | {"arc": 360 if turret else 90 if forward else 180}
            | ({"location": places[(index - bool(turrets)) % len(places)]} if places else {})
        )
    return mounts
