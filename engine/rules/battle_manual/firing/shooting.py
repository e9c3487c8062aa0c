"""What a unit may do in the shooting phase: nominating targets, and then firing at them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TypeVar

import numpy as np

from engine.actions import Action, Intent, Offer, aimed, mark
from engine.activities import Deed
from engine.events import Noted
from engine.odds import Odds
from engine.orders import Declare, FireGroup, IllegalOrder, Order, Shoot
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import (
    Firer,
    Gun,
    guns_of,
    is_specialist,
    ready_firers,
    usable,
)
from engine.rules.battle_manual.firing.gunfire import fire, startle
from engine.rules.battle_manual.firing.targeting import Aim, Manner, keep_to_the_nearest, take_aim
from engine.rules.battle_manual.firing.volley import Volley, plan_ground_shot, plan_volley
from engine.rules.classic.guessing import misjudgement
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.gunners import single_gunners
from engine.rules.classic.vehicles.squadrons import guns_of_battery
from engine.table.bodies import TOLERANCE
from engine.templates import Template
from models.geometry import Point, as_points

CANNOT_SHOOT = {
    Mark.BROKEN: "it is routing",
    Mark.CHARGING: "it charged",
    Mark.OVERWATCH: "it is on overwatch",
    Mark.WITHDRAWING: "it is breaking off",
}
WILDEST_GUESS = 1.4  # times a gun's range: beyond that, a target is not offered even unmeasured
_GROUP_LABELS: dict[FireGroup, str] = {
    "specialists": "Special weapons and characters only",
    "troopers": "Basic weapons only",
}
_MANNER_LABELS: dict[Manner, str] = {
    "heads down": "Only those in the open",
    "at the weapon": "At the weapon only",
    "at the crew": "At the crew only",
}
_NO_TEMPLATES: tuple[list[Template], list[str]] = ([], [])

Answer = TypeVar("Answer")
Commit = Callable[[Sequence[str], str, Action[None]], Action[None]]
"""Given the stations that will fire, at what in words, and their shooting, not yet begun."""


@dataclass(frozen=True)
class Nomination:
    order: Shoot
    manner: Manner = ""
    stations: Collection[str] = ()  # once they are committed to it

    def firers(self, board: Board) -> list[Firer]:
        order = self.order
        for name, reason in CANNOT_SHOOT.items():
            if board.state.mark(name, order.unit):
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

    def plan(self, board: Board, stretch: float = 1) -> Volley:
        """Raises `IllegalOrder` with the reason if the shot cannot be made."""
        if self.order.target:
            volley = plan_volley(board, self.aim(board, stretch), stretch=stretch)
            if not volley.attacks:
                raise IllegalOrder("No weapon can be fired at that range.")
            return volley
        if not (at := self.order.at) or not (np.abs(at) < 1000).all():
            raise IllegalOrder("Name a point on the table to aim at.")
        (at,) = as_points(np.array([at], float))
        return plan_ground_shot(board, self.firers(board), at, stretch)

    def expected(self, board: Board) -> Volley | str:
        """As the firers see it, which where they may not measure is not quite the truth."""
        try:
            return self.plan(board, misjudgement(board, self.order.unit))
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
                yield Noted(f"The shots of {board.name(unit)} are wasted. {refusal}", unit)
                yield from startle(board, target or "")
            return
        if short := len(self.stations) - len(volley.attacks):
            yield Noted(f"{board.name(unit)}: {short} out of range or sight, and miss.", unit)
        yield from fire(board, volley, "shooting")


def _odds(expected: Volley | str) -> Odds:
    return Odds(reason=expected) if isinstance(expected, str) else expected.odds


def shooting_odds(board: Board, unit: str, target: str) -> Odds:
    """With its guns, or if it has nothing but grenades, with the first of those."""
    guns = _named_guns(board, unit)
    named = guns and all(gun.weapon.only_when_named for gun in guns.values())
    order = Shoot(unit, target, weapon=next(iter(guns)) if named else None)
    return _odds(Nomination(order).expected(board))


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
        templates=(lambda _: ask(Volley.templates, _NO_TEMPLATES)) if odd else None,
    )


def is_odd(aim: Aim) -> bool:
    guns = (gun for firer in aim.firers for gun in firer.guns)
    return any(gun.weapon.covers_an_area or any(r.has_worth for r in gun.rules) for gun in guns)


def _named_guns(board: Board, unit: str) -> dict[str, Gun]:
    return {id: gun for model in board.members(unit) for id, gun in guns_of(board, model).items()}


def may_shoot(board: Board, unit: str) -> bool:
    return bool(board.members(unit)) and not any(board.state.mark(n, unit) for n in CANNOT_SHOOT)


class Shooting:
    """The deeds of one unit. `commit` says when a shot that has been chosen is rolled."""

    def __init__(self, commit: Commit, board: Board, unit: str) -> None:
        self.board, self.unit, self.commit = board, unit, commit
        self.measuring = board.options.pre_measuring
        self.stretch = 1 if self.measuring else WILDEST_GUESS
        self.guns = _named_guns(board, unit)
        self._firers = cache(self._find_firers)

    def __iter__(self) -> Iterator[Deed]:
        if self.board.members(self.unit):
            for target, distance in self.board.enemy_distances(self.unit).items():
                yield from self._at_unit(target, distance)
            for gun in self.guns.values():
                points = (rule.fixed_point(self.board, self.unit) for rule in gun.rules)
                fixed = next(filter(None, points), None)
                if (fixed or any(r.at_ground for r in gun.rules)) and self._firers("all", gun.id)[
                    0
                ]:
                    yield self._at_ground(gun, fixed)
            if any(gun.weapon.sustained_fire for gun in self.guns.values()):
                yield self._fire_discipline()

    def _find_firers(self, group: FireGroup, weapon: str | None) -> tuple[list[Firer], float, str]:
        """Who could fire, how far off a target is worth aiming at, and why if nobody could."""
        try:
            firers = Nomination(Shoot(self.unit, None, group, weapon)).firers(self.board)
        except IllegalOrder as refusal:
            return [], -1, str(refusal)
        return firers, max(firer.reach for firer in firers) * self.stretch + TOLERANCE, ""

    def _at_unit(self, target: str, distance: float) -> Iterator[Deed]:
        board, unit, members = self.board, self.unit, self.board.members(self.unit)
        usual, aim = self._deed("Shoot", Nomination(Shoot(unit, target)), distance)
        yield usual
        others = list[tuple[str, Nomination]]()
        if aim and len({is_specialist(board, model) for model in members}) > 1:
            others += [
                (text, Nomination(Shoot(unit, target, g))) for g, text in _GROUP_LABELS.items()
            ]
        if aim:
            others += [
                (text, Nomination(order)) for text, order in single_gunners(board, unit, target)
            ]
            manners = list[Manner](["heads down"] * bool(aim.shows.any()))
            manners += ["at the weapon", "at the crew"] if guns_of_battery(board, target) else []
            others += [(_MANNER_LABELS[m], Nomination(Shoot(unit, target), m)) for m in manners]
        # Grenades and a weapon's modes are offered by name.
        carried = {id for model in members for id in board.state.models[model].weapons}
        others += [
            (_verb(gun), Nomination(Shoot(unit, target, weapon=id)))
            for id, gun in self.guns.items()
            if (gun.weapon.only_when_named or id not in carried)
            and all(rule.at_models for rule in gun.rules)
            and distance <= gun.weapon.ranges(10)[1] * self.stretch
        ]
        yield from (deed for each in others if (deed := self._deed(*each, distance)[0]).act)

    def _deed(self, label: str, nomination: Nomination, distance: float) -> tuple[Deed, Aim | None]:
        board, shoot, target = self.board, nomination.order, nomination.order.target or ""
        order: Order = (
            Declare(shoot.unit, nomination.manner, target) if nomination.manner else shoot
        )
        firers, reach, reason = self._firers(shoot.group, shoot.weapon)
        try:
            if distance > reach:
                far = (
                    f"{board.name(target)} is out of range"
                    + f', at {distance:.1f}"' * self.measuring
                )
                raise IllegalOrder(reason or f"{far}.")
            aim = nomination.aim(board, self.stretch, firers)
            if any(
                r.least_range or not r.at_models for f in firers for g in f.guns for r in g.rules
            ):
                nomination.plan(board, self.stretch)
        except IllegalOrder as refusal:
            return Deed.refused(label, Intent.ATTACK, order, refusal), None
        stations = [f.station for f, clear in zip(firers, aim.clear, strict=True) if clear.any()]
        committed = replace(nomination, stations=stations)
        expected = cache(partial(committed.expected, board.with_state(board.state)))
        offer = volley_offer(
            label + " from cover" * bool(aim.shows.any()), order, target, expected, is_odd(aim)
        )
        shown = [f"{aim.shows.sum()} fire over or round cover, and can be shot at next turn."]
        told = offer.details if self.measuring else partial(_armed_with, aim)
        offer = replace(offer, details=lambda: told() + shown * bool(aim.shows.any()))
        return Deed(
            offer, lambda _: self.commit(stations, board.name(target), committed.resolve(board))
        ), aim

    def _at_ground(self, gun: Gun, fixed: Point | None) -> Deed:
        board, unit = self.board, self.unit

        @cache
        def planned(order: Shoot) -> Volley:
            return Nomination(order).plan(board, self.stretch)

        def aim(at: Point) -> Shoot:
            planned(order := Shoot(unit, None, weapon=gun.id, at=fixed or at))
            return order

        def worth() -> float:
            first = next(aimed(aim, goals), None)
            expected = Nomination(first).expected(board) if first else ""
            return 0 if isinstance(expected, str) else expected.worth()

        def act(order: Shoot) -> Action[None]:
            stations = [attack.firer.station for attack in planned(order).attacks]
            shooting = Nomination(order, stations=stations).resolve(board)
            return self.commit(stations, "a point on the ground", shooting)

        goals = [goal for rule in gun.rules for goal in rule.goals(board, unit)]
        goals = goals or likely_marks(board, unit)
        offer = Offer(
            f"{_verb(gun)} {'where it is laid' if fixed else 'at the ground'}",
            Intent.ATTACK,
            aim=aim,
            goals=goals,
            worth=cache(worth),
            details=lambda: ["One model fires at the point that you pick."],
            templates=lambda order: planned(order).templates(),
        )
        return Deed(offer, act, Shoot(unit, None, weapon=gun.id))

    def _fire_discipline(self) -> Deed:
        single = self.board.state.mark(Mark.SHORT_BURSTS, self.unit)
        label = "Use sustained fire" if single else "Single shots only"
        note = "Single shots never jam. This holds until it is changed."
        offer = Offer(
            label, Intent.OTHER, Declare(self.unit, label.lower()), details=lambda: [note]
        )
        return Deed(offer, lambda _: mark(Mark.SHORT_BURSTS, [self.unit], not single), minor=True)


def likely_marks(board: Board, unit: str) -> list[Point]:
    """The middle model of each enemy unit, nearest first."""
    middles = []
    for enemy in board.enemy_distances(unit):
        bodies = board.crowd.of(board.members(enemy))
        middles.append(as_points(bodies.at)[bodies.gaps(bodies).sum(axis=1).round(3).argmin()])
    return middles


def _armed_with(aim: Aim) -> list[str]:
    """All that may be said before anything is measured."""
    firers = (f for f, clear in zip(aim.firers, aim.clear, strict=True) if clear.any())
    guns = Counter(
        " or ".join(f'{gun.weapon.name.lower()} ({f.ranges(gun)[1]:g}")' for gun in f.guns)
        for f in firers
    )
    return [f"{count} × {text}" for text, count in guns.items()]


def _verb(gun: Gun) -> str:
    return f"{'Throw' if gun.weapon.kind == 'grenade' else 'Fire'} {gun.weapon.name.lower()}"


def shoot_at(board: Board, model: str, target: str, weapon: str | None = None) -> Action[None]:
    """One gun of a model that is not in its right mind fires at any unit, if it can bear."""
    firers = usable(board, model, weapon)[0][:1]
    if firers and board.members(target):
        aim = Aim(board, firers, target, "", 1)
        if aim.clear.any() and (volley := plan_volley(board, aim)).attacks:
            yield from fire(board, volley, "shooting")
