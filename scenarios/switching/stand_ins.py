"""The nearest troop or weapon that another rule set has."""

from collections import Counter
from difflib import SequenceMatcher
from typing import Any

from engine.armies import AnyCatalogue, is_crewed, is_large
from engine.catalogue import Profile, Weapon
from engine.problems import Invalid
from models.miniatures import find_look
from models.spec import unknown
from scenarios.switching.changes import Kind, Picks

_FIGURES = ("weapon_skill", "ballistic_skill", "strength", "toughness", "wounds", "attacks")
_STRIDES = (True, False)  # the `_gait` of walkers and monsters
_MONSTER = (False, True, False)  # the `_build` that may stand in for either


class StandIns:
    """What has the same id in both catalogues is the same thing."""

    def __init__(self, old: AnyCatalogue, new: AnyCatalogue, picks: Picks) -> None:
        self.old, self.new, self._chosen = old, new, dict(picks)
        for (kind, _), id in picks.items():
            if id is not None and id not in (known := _listed(new, kind)):
                raise Invalid.because(unknown(kind.noun, id, known))

    def of(self, kind: Kind, id: str) -> str | None:
        """None if nothing will do."""
        if id in _listed(self.new, kind):
            return id
        if (kind, id) not in self._chosen:
            self._chosen[kind, id] = next(iter(self.suited(kind, id)), None)
        return self._chosen[kind, id]

    def suited(self, kind: Kind, id: str) -> list[str]:
        """Best first. A weapon has the same look. A troop has the same build, and is of the same
        army unless the new rules lack that altogether.
        """
        if not (was := _listed(self.old, kind).get(id)):
            return []
        offered = _listed(self.new, kind)
        if kind is Kind.TROOP:
            army = self.army(was.army)
            own = [
                i for i, troop in offered.items() if troop.for_sale and army in (None, troop.army)
            ]
            builds = {_build(id, self.old), *[_MONSTER] * (_gait(was) == _STRIDES)}
            alike = [i for i in own if _build(i, self.new) in builds]
            return sorted(alike, key=lambda other: -_troop_likeness(was, offered[other]))
        alike = [i for i, weapon in offered.items() if was.look and weapon.look == was.look]
        return sorted(alike, key=lambda other: -_weapon_likeness(was, offered[other]))

    def choices(self, kind: Kind) -> dict[str, str]:
        """Everything that could be picked, with its name."""
        return {id: each.name for id, each in _listed(self.new, kind).items()}

    def name(self, kind: Kind, id: str) -> str:
        found = _listed(self.new, kind).get(id) or _listed(self.old, kind).get(id)
        return found.name if found else id

    def army(self, name: str) -> str | None:
        """What the new rules call it, going by the troops that both have."""
        if any(troop.army == name for troop in self.new.profiles.values()):
            return name
        own = [id for id, troop in self.old.profiles.items() if troop.army == name]
        armies = Counter(self.new.profiles[id].army for id in own if id in self.new.profiles)
        return max(armies, key=armies.__getitem__, default=None)


def _listed(catalogue: AnyCatalogue, kind: Kind) -> Any:
    return catalogue.profiles if kind is Kind.TROOP else catalogue.weapons


def _build(id: str, catalogue: AnyCatalogue) -> tuple[bool, ...]:
    troop = catalogue.profiles[id]
    return bool(troop.vehicle_summary), is_large(troop), is_crewed(id, catalogue)


def _price_likeness(was: Any, other: Any) -> float:
    cheaper, dearer = sorted((was.points + 1, other.points + 1))
    return cheaper / dearer


def _weapon_likeness(was: Weapon, other: Weapon) -> float:
    spelling = SequenceMatcher(None, was.name.lower(), other.name.lower()).ratio()
    return spelling + _price_likeness(was, other)


def _troop_likeness(was: Profile, other: Profile) -> float:
    """Editions price a troop differently, so its figures and its calling count for more."""
    ours, theirs = find_look(was.look), find_look(other.look)
    words = [set(troop.name.lower().split()) - {"space"} for troop in (was, other)]
    apart = sum(abs(getattr(was, key, 0) - getattr(other, key, 0)) for key in _FIGURES)
    saves = abs((getattr(was, "save", 0) or 7) - (getattr(other, "save", 0) or 7))
    matches = (
        (3, bool(was.psyker_level) == bool(other.psyker_level)),
        (1.5, (was.leader, was.is_character) == (other.leader, other.is_character)),
        (2, _gait(was) == _gait(other)),
        (1, bool(was.seats) == bool(other.seats)),
        (1, (ours.body, ours.hull) == (theirs.body, theirs.hull)),
        (1, ours.skin == theirs.skin),
        (0.5, bool(words[0] & words[1])),
        (0.5, bool(set(was.weapons[:1]) & set(other.weapons))),
    )
    figures = 0 if was.vehicle_summary else (apart + saves) / 4
    stature = abs(was.height - other.height) / max(was.height, other.height)
    likeness = sum(weight for weight, same in matches if same) + _price_likeness(was, other)
    return likeness - figures - 3 * stature


def _gait(troop: Profile) -> tuple[bool, ...]:
    """Whether it walks or skims, if it is a vehicle or a monster, or else whether it rides."""
    if summary := troop.vehicle_summary.lower():
        return "walker" in summary, "skimmer" in summary
    rides = bool(find_look(troop.look).hull)
    return _STRIDES if is_large(troop) and not rides else (rides,)
