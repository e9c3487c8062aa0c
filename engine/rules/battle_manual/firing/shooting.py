"""A unit's shot at a target, from its nomination to its rolling."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import TypeVar

from engine.actions import Action, Intent, Offer
from engine.events import Noted
from engine.frozen import Frozen
from engine.odds import Odds, mean
from engine.orders import IllegalOrder, Order, Shoot
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import (
    Firer,
    Gun,
    guns_of,
    ready_firers,
)
from engine.rules.battle_manual.firing.ground import plan_ground_shot
from engine.rules.battle_manual.firing.gunfire import fall_short, fire, startle
from engine.rules.battle_manual.firing.targeting import Aim, Manner, keep_to_the_nearest, take_aim
from engine.rules.battle_manual.firing.volley import Volley, plan_volley
from engine.rules.classic.guessing import enemies_within, misjudgement
from engine.rules.classic.marks import Mark
from engine.rules.common.lookups import worth_of_each
from engine.rules.common.marks import first_reason
from engine.rules.common.places import named_point
from engine.templates import Template
from models.geometry import Point, as_points
from models.words import counted

WILDEST_GUESS = 1.25  # times a gun's range: beyond that, a target is not offered even unmeasured
CANNOT_SHOOT = {
    Mark.BROKEN: "it is routing",
    Mark.CHARGING: "it charged",
    Mark.OVERWATCH: "it is on overwatch",
    Mark.WITHDRAWING: "it is breaking off",
}
_NO_TEMPLATES: tuple[list[Template], list[str]] = ([], [])

Answer = TypeVar("Answer")


class Nomination(Frozen, frozen=True):
    order: Shoot
    manner: Manner = ""
    stations: Collection[str] = ()  # once they are committed to it

    def firers(self, board: Board) -> list[Firer]:
        order = self.order
        if reason := first_reason(board, order.unit, CANNOT_SHOOT):
            raise IllegalOrder(f"{board.name(order.unit)} cannot shoot: {reason}.")
        return ready_firers(board, order.unit, order.group, order.weapon, self.stations)

    def aim(self, board: Board, stretch: float, firers: Sequence[Firer] = ()) -> Aim:
        unit, target = self.order.unit, self.order.target or ""
        firers = firers or self.firers(board)
        if not board.members(target) or board.side(target) == board.side(unit):
            raise IllegalOrder("The target must be an enemy unit on the table.")
        aim = take_aim(board, firers, target, self.manner, stretch)
        if board.options.nearest_target and not self.stations:
            keep_to_the_nearest(board, unit, aim, stretch)
        return aim

    def plan(self, board: Board, stretch: float = 1, widest: Aim | None = None) -> Volley:
        """Raises `IllegalOrder` with the reason if the shot cannot be made.

        An aim that was taken with a longer stretch saves taking it again.
        """
        if self.order.target:
            volley = plan_volley(board, widest or self.aim(board, stretch), stretch=stretch)
            if not volley.attacks:
                raise IllegalOrder("No weapon can be fired at that range.")
            return volley
        at = named_point(self.order.at, "Name a point on the table to aim at.")
        return plan_ground_shot(board, self.firers(board), at, stretch)

    def expected(self, board: Board, widest: Aim | None = None) -> Volley | str:
        """As the firers see it, which where they may not measure is not quite the truth."""
        try:
            return self.plan(board, misjudgement(board, self.order.unit), widest)
        except IllegalOrder as refusal:
            return str(refusal)

    def resolve(self, board: Board) -> Action[None]:
        """Whoever is out of range has missed, and whoever has no target left holds his fire."""
        unit, target = self.order.unit, self.order.target
        try:
            volley = self.plan(board)
        except IllegalOrder as refusal:
            if target and not board.members(target):
                yield Noted(f"{board.name(unit)} has no target left.", unit)
            elif board.members(unit):
                shots = counted(len(self.stations), "shot") if self.stations else "its shots"
                yield Noted(f"{board.name(unit)} wastes {shots}. {refusal}", unit)
                yield from self._fall_short(board, ())
                yield from startle(board, target or "")
            return
        if (short := len(self.stations) - len(volley.attacks)) > 0:
            missed = f"{board.name(unit)} wastes {short} of its shots, out of range or sight."
            yield Noted(missed, unit, aside=True)
            yield from self._fall_short(board, [each.firer.station for each in volley.attacks])
        yield from fire(board, volley, "shooting")

    def _fall_short(self, board: Board, in_range: Collection[str]) -> Action[None]:
        try:
            hoped_for = self.plan(board, WILDEST_GUESS)
        except IllegalOrder:  # nobody can see the target any more, so nobody has fired
            return
        yield from fall_short(board, hoped_for, in_range)


def _odds(expected: Volley | str) -> Odds:
    return Odds(reason=expected) if isinstance(expected, str) else expected.odds


def shooting_odds(board: Board, unit: str, target: str) -> Odds:
    """With its guns, or if it has nothing but grenades, with the first of those."""
    guns = named_guns(board, unit)
    named = guns and all(gun.weapon.only_when_named for gun in guns.values())
    order = Shoot(unit, target, weapon=next(iter(guns)) if named else None)
    return board.for_now(order, lambda: _odds(Nomination(order).expected(board)))


def firepower(board: Board, unit: str, target: str) -> float:
    """A web or a serum kills nobody at once, and is judged by its worth."""
    if kills := mean(shooting_odds(board, unit, target).kills):
        return kills
    volley = Nomination(Shoot(unit, target)).expected(board)
    return 0 if isinstance(volley, str) else max(volley.worth(), 0) / worth_of_each(board, target)


def volley_offer(
    label: str, order: Order, target: str | None, expected: Callable[[], Volley | str], odd: bool
) -> Offer:
    """An `odd` one has markers or special effects, so the AI is told its worth."""

    def ask(question: Callable[[Volley], Answer], otherwise: Answer) -> Answer:
        return otherwise if isinstance(volley := expected(), str) else question(volley)

    return Offer(
        label,
        Intent.ATTACK,
        order,
        target=target,
        odds=lambda: _odds(expected()),
        worth=cache(lambda: ask(Volley.worth, 0.0)) if odd else None,
        details=lambda: ask(Volley.details, []),
        weapons=lambda: ask(lambda volley: [each.weapon for each in volley.attacks], []),
        templates=(lambda _: ask(Volley.templates, _NO_TEMPLATES)) if odd else None,
    )


def is_odd(aim: Aim) -> bool:
    guns = (gun for firer in aim.firers for gun in firer.guns)
    return any(gun.weapon.covers_an_area or any(r.has_worth for r in gun.rules) for gun in guns)


def named_guns(board: Board, unit: str) -> dict[str, Gun]:
    def find() -> dict[str, Gun]:
        return {id: gun for each in board.members(unit) for id, gun in guns_of(board, each).items()}

    return board.crowd.while_unhurt(("named guns", unit), find)


def may_shoot(board: Board, unit: str) -> bool:
    return bool(board.members(unit)) and not any(board.state.mark(n, unit) for n in CANNOT_SHOOT)


def likely_marks(board: Board, unit: str, inches: float = math.inf) -> list[Point]:
    """The middle model of each enemy unit within so far, nearest first."""
    middles = []
    for enemy in enemies_within(board, unit, inches):
        bodies = board.crowd.of(board.members(enemy))
        middles.append(as_points(bodies.at)[bodies.gaps(bodies).sum(axis=1).round(3).argmin()])
    return middles
