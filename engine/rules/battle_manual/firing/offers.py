"""What a unit may shoot at, and with what."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import tee
from typing import NamedTuple

from engine.actions import Action, Intent, Offer, aimed, mark
from engine.activities import Deed
from engine.orders import Declare, FireGroup, IllegalOrder, Order, Shoot
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import (
    Firer,
    Gun,
)
from engine.rules.battle_manual.firing.shooting import (
    WILDEST_GUESS,
    Nomination,
    is_odd,
    likely_marks,
    named_guns,
    volley_offer,
)
from engine.rules.battle_manual.firing.targeting import Aim, Manner
from engine.rules.battle_manual.firing.volley import Volley
from engine.rules.classic.codex import is_specialist
from engine.rules.classic.guessing import enemies_within
from engine.rules.classic.labels import GROUP_LABELS, shot_label
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.gunners import single_gunners
from engine.rules.classic.vehicles.squadrons import guns_of_battery
from engine.table.bodies import TOLERANCE
from models.geometry import Point
from models.words import at_least

_MANNER_LABELS: dict[Manner, str] = {
    "heads down": "Only those in the open",
    "at the weapon": "At the weapon only",
    "at the crew": "At the crew only",
}

Commit = Callable[[Sequence[str], str, Action[None]], Action[None]]
"""Given the stations that will fire, at what in words, and their shooting, not yet begun."""


class _Choice(NamedTuple):
    """A deed that shoots at a unit. One that is refused has no aim."""

    deed: Deed
    aim: Aim | None = None
    expected: Callable[[], Volley | str] = str


class Shooting:
    """The deeds of one unit. `commit` says when a shot that has been chosen is rolled."""

    def __init__(self, commit: Commit, board: Board, unit: str) -> None:
        self.board, self.unit, self.commit = board, unit, commit
        self.measuring = board.options.pre_measuring
        self.stretch = 1 if self.measuring else WILDEST_GUESS
        self.guns = named_guns(board, unit)
        self._firers, self._usual = cache(self._find_firers), cache(self._plain_shot)
        self._whole = self._whole_shots()

    def __iter__(self) -> Iterator[Deed]:
        self._whole, again = tee(self._whole)
        return again

    def _whole_shots(self) -> Iterator[Deed]:
        if not self.board.members(self.unit):
            return
        yield from (choice.deed for choice in self._plain_shots())
        yield from self._legal(self._by_name())
        for gun in self.guns.values():
            points = (rule.fixed_point(self.board, self.unit) for rule in gun.rules)
            fixed = next(filter(None, points), None)
            offered = fixed or any(rule.at_ground for rule in gun.rules)
            if offered and self._firers("all", gun.id)[0]:
                yield self._at_ground(gun, fixed)

    def _plain_shots(self) -> Iterator[_Choice]:
        """Those that are not refused."""
        near = enemies_within(self.board, self.unit, self._firers("all", None)[1])
        return (choice for choice in map(self._usual, near) if choice.aim)

    def in_part(self) -> Iterator[Deed]:
        """The refusals, under a label that is in use, and the ways of holding something back."""
        if not self.board.members(self.unit):
            return
        label = min((choice.deed.offer.label for choice in self._plain_shots()), default="Shoot")
        for deed, aim, _ in map(self._usual, self.board.enemy_distances(self.unit)):
            if aim:
                yield from self._legal(self._variants(aim))
            else:
                yield deed.but(offer=deed.offer.but(label=label))
        if any(gun.weapon.sustained_fire for gun in self.guns.values()):
            yield self._fire_discipline()

    def _plain_shot(self, target: str) -> _Choice:
        return self._choice("Shoot", Nomination(Shoot(self.unit, target)))

    def _legal(self, named: Iterator[tuple[str, Nomination]]) -> Iterator[Deed]:
        return (deed for each in named if (deed := self._choice(*each).deed).act)

    def _find_firers(self, group: FireGroup, weapon: str | None) -> tuple[list[Firer], float, str]:
        """Who could fire, how far off a target is worth aiming at, and why if nobody could."""
        try:
            firers = Nomination(Shoot(self.unit, None, group, weapon)).firers(self.board)
        except IllegalOrder as refusal:
            return [], -1, str(refusal)
        return firers, max(firer.reach for firer in firers) * self.stretch + TOLERANCE, ""

    def _variants(self, aim: Aim) -> Iterator[tuple[str, Nomination]]:
        """The ways in which only part of the unit shoots, or at only part of the target."""
        board, unit, target = self.board, self.unit, aim.target
        if len({is_specialist(board, firer.id) for firer in aim.firing}) > 1:
            for group, label in GROUP_LABELS.items():
                yield label, Nomination(Shoot(unit, target, group))
        for label, order in single_gunners(board, unit, target):
            yield label, Nomination(order)
        manners: list[Manner] = ["heads down"] if 0 < aim.shows.sum() < len(aim.firing) else []
        if guns_of_battery(board, target):
            manners += ["at the weapon", "at the crew"]
        for manner in manners:
            yield _MANNER_LABELS[manner], Nomination(Shoot(unit, target), manner)

    def _by_name(self) -> Iterator[tuple[str, Nomination]]:
        """Grenades, and a weapon's modes."""
        board, unit = self.board, self.unit
        carried = {id for model in board.members(unit) for id in board.state.models[model].weapons}
        reaches = {
            gun: gun.weapon.ranges(10)[1] * self.stretch
            for id, gun in self.guns.items()
            if gun.weapon.only_when_named or id not in carried
            if all(rule.at_models for rule in gun.rules)
        }
        for target, gap in enemies_within(board, unit, max(reaches.values(), default=-1)).items():
            for gun in (gun for gun, reach in reaches.items() if gap <= reach):
                yield shot_label(gun.weapon), Nomination(Shoot(unit, target, weapon=gun.id))

    def _aim(self, nomination: Nomination) -> Aim:
        """The volley itself is planned only if a gun's own rule might yet forbid it."""
        order = nomination.order
        firers, reach, reason = self._firers(order.group, order.weapon)
        if (distance := self.board.enemy_distances(self.unit)[order.target or ""]) > reach:
            how_far = f", at {at_least(distance)}" if self.measuring else ", as anyone can see"
            name = self.board.name(order.target or "")
            raise IllegalOrder(reason or f"{name} is out of range{how_far}.")
        aim = nomination.aim(self.board, self.stretch, firers)
        rules = (rule for firer in firers for gun in firer.guns for rule in gun.rules)
        if any(rule.least_range or not rule.at_models for rule in rules):
            nomination.plan(self.board, self.stretch, aim)
        return aim

    def _choice(self, label: str, nomination: Nomination) -> _Choice:
        board, target, manner = self.board, nomination.order.target or "", nomination.manner
        order = Declare(self.unit, manner, target) if manner else nomination.order
        try:
            aim = self._aim(nomination)
        except IllegalOrder as refusal:
            return _Choice(Deed.refused(label, Intent.ATTACK, order, refusal))
        stations = [firer.station for firer in aim.firing]
        committed = nomination.but(stations=tuple(stations))
        expected = cache(partial(committed.expected, board.with_state(board.state), aim))
        label += " from cover" * (nomination.order.group == "all" and bool(aim.shows.any()))

        def act(_: Order) -> Action[None]:
            return self.commit(stations, board.name(target), committed.resolve(board))

        at_ground = any(rule.at_ground for gun in self.guns.values() for rule in gun.rules)
        named = bool(nomination.order.weapon)
        offer = volley_offer(label, order, target, expected, is_odd(aim) or at_ground or named)
        if named and (own := offer.worth):
            offer = offer.but(worth=lambda: self._with_the_rest(own(), len(stations)))
        return _Choice(Deed(offer, act), aim, expected)

    def _with_the_rest(self, worth: float, firers: int) -> float:
        """A few men's named weapon is weighed against their own share of a plain shot.

        If it is the better, the rest of that shot is still to come, and counts with it.
        """
        usual, everyone = self._best_plain_shot if worth > 0 else (0, 1)
        share = usual * min(firers / everyone, 1)
        return worth + usual - share if worth > share else worth

    @cached_property
    def _best_plain_shot(self) -> tuple[float, int]:
        """Its worth, and how many would fire."""
        volleys = (choice.expected() for choice in self._plain_shots())
        shots = [(each.worth(), len(each.attacks)) for each in volleys if isinstance(each, Volley)]
        return max([(0.0, 1), *shots])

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
            return 0 if isinstance(expected, str) else self._with_the_rest(expected.worth(), 1)

        def act(order: Shoot) -> Action[None]:
            stations = [attack.firer.station for attack in planned(order).attacks]
            shooting = Nomination(order, stations=stations).resolve(board)
            return self.commit(stations, "a point on the ground", shooting)

        goals = [goal for rule in gun.rules for goal in rule.goals(board, unit)]
        _, reach, _ = self._firers("all", gun.id)
        goals = goals or ([fixed] if fixed else likely_marks(board, unit, reach))
        offer = Offer(
            f"{shot_label(gun.weapon)} {'where it is laid' if fixed else 'at the ground'}",
            Intent.ATTACK,
            aim=aim,
            goals=goals,
            worth=cache(worth),
            details=lambda: list(
                filter(None, (gun.weapon.effect, "One model fires at the point."))
            ),
            templates=lambda order: planned(order).templates(),
        )
        return Deed(offer, act, Shoot(unit, None, weapon=gun.id))

    def _fire_discipline(self) -> Deed:
        single = self.board.state.mark(Mark.SHORT_BURSTS, self.unit)
        label = "Use sustained fire" if single else "Single shots only"
        notes, order = (
            ["Single shots never jam. It holds until changed."],
            Declare(self.unit, label),
        )
        offer = Offer(label, Intent.OTHER, order, details=lambda: notes)
        return Deed(
            offer, lambda _: mark(Mark.SHORT_BURSTS, [self.unit], int(not single)), minor=True
        )
