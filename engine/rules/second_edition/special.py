"""Special rules, which troops and weapons name in their data.

A trait is a word that the rule which it belongs to looks for. Any other special rule overrides
the hooks that it needs: a modifier is a pure function, and a reaction is an action.
"""

from collections import ChainMap
from typing import TYPE_CHECKING, Any

from engine.actions import Action, mark
from engine.events import Wounded
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait, WeaponTrait
from engine.rules.common.modifiers import Modifier
from engine.state import State

if TYPE_CHECKING:
    from engine.rules.second_edition.codex import Weapon


class SpecialRule:
    turns_on_overwatch = True

    def forbids_firing(self, state: State, firer: str) -> str:
        """Why the weapon cannot fire now, if it cannot."""
        return ""

    def to_hit(self) -> Modifier | None:
        return None

    def extra_shots(self, state: State, firer: str, weapon: "Weapon") -> int:
        return 0

    def after_firing(self, state: State, firer: str) -> Action[None]:
        yield from ()


class MoveOrFire(SpecialRule):
    """5.1.8: it cannot fire if its bearer did more than turn, nor be turned on overwatch."""

    turns_on_overwatch = False

    def forbids_firing(self, state: State, firer: str) -> str:
        return "a move-or-fire weapon has moved" if state.mark(Mark.SPEED, firer) else ""


class NeedsCharge(SpecialRule):
    """It cannot fire while another of the weapon's modes recharges."""

    def forbids_firing(self, state: State, firer: str) -> str:
        return "the weapon is recharging" if state.mark(Mark.RECHARGING, firer) else ""


class Recharge(NeedsCharge):
    """It cannot fire in its owner's next turn."""

    def after_firing(self, state: State, firer: str) -> Action[None]:
        yield from mark(Mark.RECHARGING, [firer], 2)


class Volatile(SpecialRule):
    """Three jams at once kill whoever holds it."""

    def after_firing(self, state: State, firer: str) -> Action[None]:
        if state.mark(Mark.JAMMED, firer) >= 3 and firer in state.models:
            yield Wounded(firer, 0, "burst gun")


class RapidFire(SpecialRule):
    """A Marine who stood still fires a weapon of the `bolt` family twice."""

    def extra_shots(self, state: State, firer: str, weapon: "Weapon") -> int:
        return WeaponTrait.BOLT in weapon.special and not state.mark(Mark.SPEED, firer)


class Targeter(SpecialRule):
    def to_hit(self) -> Modifier:
        return Modifier("targeter", 1)


SPECIAL_RULES: dict[str, SpecialRule] = {
    "move-or-fire": MoveOrFire(),
    "needs-charge": NeedsCharge(),
    "rapid-fire": RapidFire(),
    "recharge": Recharge(),
    "targeter": Targeter(),
    "volatile": Volatile(),
}
SPECIAL_NAMES = ChainMap[str, Any](SPECIAL_RULES, dict.fromkeys(map(str, (*Trait, *WeaponTrait))))
"""Every name that a `special` list may hold, including those that are registered later."""
