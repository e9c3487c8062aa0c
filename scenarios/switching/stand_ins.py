"""The nearest troop or weapon that another rule set has."""

from collections import Counter
from difflib import SequenceMatcher
from typing import Any

from engine.armies import AnyCatalogue, is_large
from engine.catalogue import Profile
from engine.problems import Invalid, Problem
from models.spec import unknown
from scenarios.switching.changes import Kind, Picks


class StandIns:
    """What has the same id in both catalogues is the same thing."""

    def __init__(self, old: AnyCatalogue, new: AnyCatalogue, picks: Picks) -> None:
        self.old, self.new, self._chosen = old, new, dict(picks)
        for (kind, _), id in picks.items():
            if id is not None and id not in (known := _listed(new, kind)):
                raise Invalid([Problem(unknown(kind.noun, id, known))])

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
            alike = [i for i in own if _build(offered[i]) == _build(was)]
        else:
            alike = [i for i, weapon in offered.items() if was.look and weapon.look == was.look]
        return sorted(alike, key=lambda other: -_likeness(was, offered[other]))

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


def _build(troop: Profile) -> tuple[bool, bool]:
    return bool(troop.vehicle_summary), is_large(troop)


def _likeness(was: Any, other: Any) -> float:
    """Of name and price, and for troops of rank and calling."""
    cheaper, dearer = sorted((was.points + 1, other.points + 1))
    likeness = SequenceMatcher(None, was.name.lower(), other.name.lower()).ratio()
    if isinstance(was, Profile):
        likeness += 0.5 * ((was.leader, was.is_character) == (other.leader, other.is_character))
        likeness += 0.5 * (bool(was.psyker_level) == bool(other.psyker_level))
        likeness += 0.5 * (bool(was.seats) == bool(other.seats)) + 0.5 * (was.look == other.look)
    return likeness + cheaper / dearer
