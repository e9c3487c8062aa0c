"""Who may charge whom, by which way, and with what chance of arriving."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from engine.actions import Action, roll
from engine.events import Marked
from engine.odds import Odds, mean
from engine.rules.common.closing import into_contact
from engine.rules.common.contact import touching
from engine.rules.common.lookups import worth_of_each
from engine.rules.common.marks import first_reason
from engine.rules.common.moves import walks_along
from engine.rules.waffle.assault.blows import melee_odds, rough_losses
from engine.rules.waffle.attacks.cover import look
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.extension import forbidden, is_aloft
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.movement import flight_of, why_it_is_held
from engine.rules.waffle.moving.paces import Pace, enemies_among, mobile, squad
from engine.rules.waffle.moving.running import CHARGE_RANGE
from engine.rules.waffle.moving.travel import Footing, footing
from engine.rules.waffle.terms import Act
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import all_have, any_has, number_of, times_fired
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import can_stand, on_ground
from engine.table.walking import Path, Walk
from models.geometry import as_points, lengths
from models.words import at_least

ROUGH_GROUND = 2  # inches off a charge
CANNOT_CHARGE = {
    Mark.CHARGED: "it has charged",
    Mark.NO_CHARGE: "what it did earlier in the turn forbids it",
    Mark.BOOSTED: "it turbo-boosted",
    Mark.THRUST: "it has thrust",
    Mark.REGROUPED: "it has just regrouped",
}
_FACES = range(1, 7)


def why_it_cannot_charge(board: Board, unit: str) -> str:
    state, ran = board.state, board.state.mark(Mark.RAN, unit)
    fired = times_fired(board, unit)
    if ran and (
        ran > 1 or fired or state.mark(Mark.DROPPED, unit) or not all_have(board, unit, Trait.AGILE)
    ):
        return "it ran"
    if fired and state.mark(Mark.DROPPED, unit):
        return "it arrived by Deep Strike, and chose to shoot"
    if fired and state.mark(Mark.NO_CHARGE, unit):
        return "it fired Rapid Fire or heavier weapons"
    return first_reason(board, unit, CANNOT_CHARGE) or why_it_is_held(board, unit, Act.CHARGE)


def why_not_that_target(board: Board, unit: str, target: str) -> str:
    if (gap := board.enemy_distances(unit)[target]) > CHARGE_RANGE + TOLERANCE:
        return f"It is out of reach, at {at_least(gap)}."
    if board.state.mark(Mark.TARGETED, unit) not in (0, number_of(board, target)):
        return "A unit that has fired can charge only the unit that it fired at."
    if reason := "it is aloft" * is_aloft(board, target) or forbidden(
        board, target, Act.BE_CHARGED
    ):
        return f"It cannot be charged: {reason}."
    members = board.members(unit)
    if not look(board, board.crowd.of(members), board.members(target), members).visible.any():
        return "Nobody can see it."
    return "" if route(board, unit, target) else f'No way to it is {CHARGE_RANGE}" or less.'


def jumps(board: Board, unit: str) -> bool:
    """It has jump packs, and has not used them yet this turn. A jetbike's engine is no pack."""
    models = board.members(unit)
    packs = flight_of(board, models) and not any(kit_of(board, m).type.boost for m in models)
    return bool(packs) and not board.state.mark(Mark.JUMPED, unit)


def contact_paths(
    board: Board,
    models: Sequence[str],
    targets: Sequence[str],
    inches: float,
    pace: Pace = Pace.CHARGE,
) -> dict[str, Path]:
    """For each of the models that can reach base contact with one of these units."""
    crowd, side = board.crowd, board.state.side_of(models[0])
    flying = pace is Pace.CHARGE and jumps(board, crowd.models[models[0]].unit)
    movers = squad(board, models, pace, inches, targets)
    met = enemies_among(board, side, targets)
    paths = into_contact(board, side, movers, ~met, flying=flying)
    return {models[index]: path for index, path in sorted(paths.items())}


@dataclass(frozen=True)
class Route:
    """The shortest way for any model of a unit into contact."""

    inches: float
    rough: bool
    penalty: int

    @classmethod
    def over(cls, inches: float, underfoot: Footing) -> "Route":
        penalty = ROUGH_GROUND * (underfoot.slowed and not underfoot.sure_footed)
        return cls(inches, underfoot.slowed, penalty)

    @property
    def need(self) -> int:
        return int(np.ceil(self.inches - TOLERANCE)) + self.penalty


def _straight_at(board: Board, model: str, foe: Bodies, target: str) -> dict[str, Walk]:
    """Most charges cross open ground, and need no search."""
    mover, table = squad(board, [model], Pace.CHARGE, CHARGE_RANGE, [target]), board.table
    back = (mover.bodies.at - foe.at) * (1, 1, 0)
    end = foe.at + back / max(lengths(back)[0], 1e-9) * (foe.radius + mover.bodies.radius)
    end[:, 2] = table.ground.height_at(end)
    if not on_ground(table, np.vstack([mover.bodies.at, foe.at])).all() or mover.taken(end)[0]:
        return {}
    walks = walks_along([model], mover, [as_points(np.vstack([mover.bodies.at, end]))])
    walk, (met, _) = walks[model], touching(table, mover.bodies.moved_to(end), foe)
    clear = walk.cost <= CHARGE_RANGE + TOLERANCE and not mover.barred(walk.points[1:]).any()
    return walks if clear and met[0] and can_stand(table, end, mover.gait.body)[0] else {}


def _by_air(board: Board, models: Sequence[str], target: str) -> Route | None:
    """It meets the ground only where it takes off and lands."""
    paths = contact_paths(board, models, [target], CHARGE_RANGE)
    if not (spans := {model: round(math.dist(*path), 3) for model, path in paths.items()}):
        return None
    model = min(spans, key=spans.__getitem__)
    return Route.over(spans[model], footing(board, {model: np.array(paths[model])}))


def route(board: Board, unit: str, target: str) -> Route | None:
    """None if it is longer than any charge."""
    models, crowd = mobile(board, unit), board.crowd
    flying = bool(models) and jumps(board, unit)

    def find() -> Route | None:
        theirs = crowd.of(board.members(target))
        gaps = crowd.of(models).gaps(theirs).round(3)
        order = gaps.min(axis=1).argsort(kind="stable")[:3].tolist()
        foremost, foe = [models[index] for index in order], theirs[[int(gaps[order[0]].argmin())]]
        if flying:
            return _by_air(board, foremost, target)
        if not (walks := _straight_at(board, foremost[0], foe, target)):
            if not (paths := contact_paths(board, foremost, [target], CHARGE_RANGE)):
                return None
            movers = squad(board, foremost, Pace.CHARGE)  # with the gait that found them
            walks = walks_along(list(paths), movers, list(paths.values()))
        model, walk = min(walks.items(), key=lambda pair: round(pair[1].cost, 3))
        return Route.over(walk.cost, footing(board, {model: walk.points}))

    question = ("route", unit, target, flying, board.state.mark(Mark.STRUCK_DOWN, unit))
    return crowd.remember(question, find) if models and board.members(target) else None


@dataclass(frozen=True)
class ChargeRoll:
    """2D6. A unit that may re-roll does so when it falls short, in whichever way is likeliest."""

    need: int
    fleet: bool = False  # either die or both
    jumping: bool = False  # both

    @classmethod
    def of(cls, board: Board, unit: str, need: int) -> "ChargeRoll":
        return cls(need, all_have(board, unit, Trait.FLEET), jumps(board, unit))

    def kept(self, dice: tuple[int, ...]) -> tuple[int, ...]:
        if sum(dice) >= self.need or not (self.fleet or self.jumping):
            return dice
        return max([(), *[(max(dice),)] * self.fleet], key=self.chance_keeping)

    def chance_keeping(self, kept: tuple[int, ...]) -> float:
        throws = list(product(_FACES, repeat=2 - len(kept)))
        return sum(sum(kept) + sum(rest) >= self.need for rest in throws) / len(throws)

    @property
    def chance(self) -> float:
        return _chance_of(self)

    def roll(self, unit: str) -> Action[int]:
        kept = self.kept((yield from roll("charge range", 2, need=f"{self.need}+", about=unit)))
        need = f"{self.need - sum(kept)}+"
        return sum(kept) + sum(
            (yield from roll("charge range, re-rolled", 2 - len(kept), need=need, about=unit))
        )


@cache
def _chance_of(charge: ChargeRoll) -> float:
    return sum(charge.chance_keeping(charge.kept(dice)) for dice in product(_FACES, _FACES)) / 36


def charge_odds(board: Board, unit: str, target: str) -> Odds:
    """The first round, or nothing if the charge falls short. It leaves out any reaction."""
    if not (way := route(board, unit, target)):
        return Odds(reason="Nobody would reach it.")
    arrives = ChargeRoll.of(board, unit, way.need).chance
    spells = (
        (board.state.mark(Mark.BLINDED, each), any_has(board, each, Trait.PRESCIENT))
        for each in (unit, target)
    )
    question = ("charge odds", unit, target, board.state.turn, *spells)
    there = board.supposing(Marked(Mark.STUMBLING, {unit: way.rough}))
    fought = board.crowd.remember(question, lambda: melee_odds(there, unit, target, charging=True))
    return fought.provided(arrives)


def balance(board: Board, unit: str, target: str, odds: Odds) -> float:
    """Points destroyed, less points lost."""
    won = mean(odds.kills) * worth_of_each(board, target)
    return won - mean(odds.losses) * worth_of_each(board, unit)


def charge_gain(board: Board, unit: str, target: str) -> float:
    return balance(board, unit, target, charge_odds(board, unit, target))


def charge_worth(board: Board, unit: str, target: str) -> float:
    """Roughly what a charge would gain, if one may follow its shooting."""
    if not board.members(unit) or (gap := board.enemy_distances(unit)[target]) > CHARGE_RANGE:
        return 0
    if board.state.mark(Mark.DROPPED, unit) or why_it_cannot_charge(board, unit):
        return 0
    if is_aloft(board, target):
        return 0
    dealt, taken = board.crowd.remember(
        ("rough melee", unit, target), lambda: rough_losses(board, unit, target)
    )
    gain = dealt * worth_of_each(board, target) - taken * worth_of_each(board, unit)
    return gain * ChargeRoll.of(board, unit, int(np.ceil(gap))).chance
