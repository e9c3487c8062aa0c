"""Special rules, which troops and weapons name in their data.

Each overrides the hooks that it needs. A modifier is a pure function; a reaction is an action.
"""

from typing import TYPE_CHECKING, NamedTuple

from engine.actions import Action, mark
from engine.rules.second_edition.marks import Mark
from engine.state import State

if TYPE_CHECKING:
    from engine.rules.second_edition.codex import Weapon


class Modifier(NamedTuple):
    name: str
    value: int

    def __str__(self) -> str:
        return f"{self.value:+} {self.name}"


class SpecialRule:
    parries = 0
    shaken_first = False
    turns_on_overwatch = True

    def forbids_firing(self, state: State, firer: str) -> str:
        """Why the weapon cannot fire now, if it cannot."""
        return ""

    def to_hit(self) -> Modifier | None:
        return None

    def extra_shots(self, state: State, firer: str, weapon: "Weapon") -> int:
        return 0

    def after_firing(self, firer: str) -> Action[None]:
        yield from ()


class MoveOrFire(SpecialRule):
    """5.1.8: it cannot fire if its bearer did more than turn, nor be turned on overwatch."""

    turns_on_overwatch = False

    def forbids_firing(self, state: State, firer: str) -> str:
        return "a move-or-fire weapon has moved" if state.mark(Mark.SPEED, firer) else ""


class Recharge(SpecialRule):
    """It cannot fire in its owner's next turn."""

    def forbids_firing(self, state: State, firer: str) -> str:
        return "the weapon is recharging" if state.mark(Mark.RECHARGING, firer) else ""

    def after_firing(self, firer: str) -> Action[None]:
        yield from mark(Mark.RECHARGING, [firer], 2)


class RapidFire(SpecialRule):
    """A Marine who stood still fires a weapon of the `bolt` family twice."""

    def extra_shots(self, state: State, firer: str, weapon: "Weapon") -> int:
        return "bolt" in weapon.special and not state.mark(Mark.SPEED, firer)


class Targeter(SpecialRule):
    def to_hit(self) -> Modifier:
        return Modifier("targeter", 1)


class Parry(SpecialRule):
    """6.1.2: the opponent rolls his best attack die again."""

    parries = 1


class ShakenFirst(SpecialRule):
    """A failed break test only shakes the unit. Failing another while shaken breaks it."""

    shaken_first = True


SPECIAL_RULES: dict[str, SpecialRule] = {
    "bolt": SpecialRule(),  # only names the family that rapid fire works with
    "character": SpecialRule(),  # these three are read by missions and by deployment
    "commander": SpecialRule(),
    "infiltrate": SpecialRule(),
    "move-or-fire": MoveOrFire(),
    "parry": Parry(),
    "rapid-fire": RapidFire(),
    "recharge": Recharge(),
    "shaken-first": ShakenFirst(),
    "targeter": Targeter(),
}
