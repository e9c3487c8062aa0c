"""What glancing and penetrating hits do to a vehicle."""

from typing import NamedTuple, Self

from engine.actions import Action, mark, roll
from engine.dice import Dice
from engine.events import Wounded
from engine.frozen import Frozen
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.machines import condition
from engine.rules.waffle.machines.condition import Token, card_of, tell
from engine.rules.waffle.machines.schema import Result, Type
from engine.rules.waffle.units import until_it_has_acted


class Soundness(NamedTuple):
    """All of a vehicle's state that bears on whether further hits destroy it."""

    hull: int
    guns: int
    mobile: bool

    @classmethod
    def of(cls, board: Board, model: str) -> Self:
        guns, hull = condition.working_guns(board, model), board.state.models[model].wounds
        return cls(hull, len(guns), not condition.is_immobile(board, model))

    @staticmethod
    def steps(mounts: int) -> int:
        """Of `number`, to each hull point."""
        return 2 * (mounts + 1)

    @classmethod
    def from_number(cls, number: int, mounts: int) -> Self:
        hull, rest = divmod(number - 1, cls.steps(mounts))
        return cls(hull + 1, rest // 2, bool(rest % 2))

    def number(self, mounts: int) -> int:
        """It falls with any damage, and to 0 for a wreck, so an attack plan counts it as wounds."""
        if self.hull <= 0:
            return 0
        return (self.hull - 1) * self.steps(mounts) + 2 * self.guns + self.mobile + 1


class Effect(NamedTuple):
    hull_lost: int = 0
    result: Result | None = None

    def after(self, before: Soundness) -> Soundness:
        guns = before.guns - (self.result == "weapon-destroyed")
        mobile = before.mobile and self.result != "immobilised"
        return Soundness(max(before.hull - self.hull_lost, 0), guns, mobile)


def piercing_bonus(ap: int | None) -> int:
    return {1: 2, 2: 1}.get(ap or 0, 0)


class DamageTable(Frozen, frozen=True):
    """The vehicle damage table as it applies to one vehicle."""

    results: tuple[Result, ...]
    bonus: int
    shrugs_off: Dice | None  # a super-heavy loses so many more hull points in place of exploding
    crashes_on: int | None  # for a zooming flyer that is immobilised

    @classmethod
    def of(cls, board: Board, model: str, ap: int | None = None) -> Self:
        card, charts = card_of(board, model), board.catalogue.vehicle_charts
        zooming = condition.is_zooming(board, board.state.models[model].unit)
        return cls(
            charts.damage,
            piercing_bonus(ap) + card.is_a(Type.OPEN_TOPPED),
            charts.super_heavy_explodes if card.is_a(Type.SUPER_HEAVY) else None,
            charts.crash_on if zooming else None,
        )

    def roll(self, before: Soundness) -> Action[Effect]:
        (face,) = yield from roll("vehicle damage" + f" at +{self.bonus}" * bool(self.bonus))
        result = self.results[min(face + self.bonus, len(self.results)) - 1]
        return (yield from self.effect(result, before))

    def effect(self, result: Result, before: Soundness) -> Action[Effect]:
        """Of a penetrating hit, with the hull point that it always costs."""
        if self.shrugs_off:
            more = (yield from self.shrugs_off.roll("hull points")) if result == "explodes" else 0
            return Effect(1 + more)
        if result == "weapon-destroyed" and not before.guns:
            result = "immobilised"
        if result == "immobilised" and self.crashes_on is not None:
            (face,) = yield from roll("to stay aloft", need=f"{self.crashes_on + 1}+")
            result = "explodes" if face <= self.crashes_on else "stunned"
        if result == "explodes":
            return Effect(before.hull, result)
        return Effect(1 + (result == "immobilised" and not before.mobile), result)


def suffer(
    board: Board, model: str, effect: Effect, cause: str, gun: int | None = None
) -> Action[None]:
    """`gun` is the weapon that is destroyed, where that is not left to chance."""
    left = max(board.state.models[model].wounds - effect.hull_lost, 0)
    if not effect.hull_lost or not board.state.models[model].wounds:
        return
    yield from mark(Token.EXPLODED, [model] * (effect.result == "explodes"))
    yield Wounded(model, left, cause)
    if not left:
        return
    match effect.result:
        case "shaken":
            yield from _rattle(board, model, Token.SHAKEN)
        case "stunned":
            yield from _rattle(board, model, Token.STUNNED)
        case "weapon-destroyed":
            yield from _lose_a_gun(board, model, gun)
        case "immobilised":
            yield from mark(Token.IMMOBILISED, [model])
            yield tell(board, model, "is immobilised")


def _rattle(board: Board, model: str, how: Token) -> Action[None]:
    yield from until_it_has_acted(board, how, board.state.models[model].unit, model)
    yield tell(board, model, f"is {how}")


def _lose_a_gun(board: Board, model: str, gun: int | None) -> Action[None]:
    guns = condition.working_guns(board, model)
    if gun is None:
        picks = yield from roll("to pick a weapon", int(len(guns) > 1), sides=len(guns))
        gun = guns[sum(picks) - 1]
    yield from mark(Token.GUN_LOST, [f"{model}/{gun}"])
    yield tell(board, model, f"loses its {kit_of(board, model).carried[gun].name.lower()}")


def penetrate(
    board: Board, model: str, result: Result, cause: str, gun: int | None = None
) -> Action[None]:
    """A penetrating hit whose result is given."""
    effect = yield from DamageTable.of(board, model).effect(result, Soundness.of(board, model))
    yield from suffer(board, model, effect, cause, gun)
