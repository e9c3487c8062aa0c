"""Flying Monstrous Creatures: gliding and swooping, Vector Strikes and being grounded."""

from collections.abc import Iterator

import numpy as np
import shapely

from engine.actions import Action, Intent, mark
from engine.activities import Activity, Deed
from engine.dice import D3, ONE, Check
from engine.events import Attacked, Noted
from engine.odds import mean
from engine.orders import Move
from engine.rules.waffle.attacks.hits import plan_hits
from engine.rules.waffle.attacks.wounds import lone_hit
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.extension import Extension, is_aloft
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.flight import Flight
from engine.rules.waffle.moving.movement import why_it_is_held
from engine.rules.waffle.moving.paces import Pace
from engine.rules.waffle.moving.travel import travel
from engine.rules.waffle.terms import Act, Blow, Step
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import has, locked_with, wounds_of
from engine.table.walking import Walk

STAYS_UP = Check(3)
CRASH = Blow(9, 2)


def _swoop(board: Board, unit: str) -> tuple[float, float] | None:
    members = board.members(unit)
    spans = [kit_of(board, model).type.swoop for model in members]
    return spans[0] if members and all(spans) else None


def _may_swoop(board: Board, unit: str) -> bool:
    return (
        bool(_swoop(board, unit))
        and not board.state.mark(Mark.MOVED, unit)
        and not why_it_is_held(board, unit)
    )


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if _may_swoop(board, unit) and (span := _swoop(board, unit)):
        flight = Flight(board, board.members(unit), Pace.SWOOP, span[1], least=span[0])
        offer = flight.offer("Swoop", Intent.OTHER)
        yield Deed(
            offer,
            lambda order: _sweep_over(board, order, flight.walks(order)),
            Move(unit, Pace.SWOOP),
        )


def _sweep_over(board: Board, order: Move, walks: dict[str, Walk]) -> Action[None]:
    unit = order.unit
    yield from mark(Mark.MOVED, [unit])
    yield from mark(Mark.SWOOPED, [unit])
    yield from mark(Mark.SWOOPING, [unit], wounds_of(board, unit))
    yield from travel(board, order, walks)
    for model, walk in walks.items():
        if has(board, model, Trait.VECTOR_STRIKE) and (prey := _passed_over(board, model, walk)):
            blow = Blow(troop_of(board, model).strength, 2, frozenset([Trait.IGNORES_COVER]))
            count = D3 if is_aloft(board, prey) else ONE
            victims, attack = plan_hits(
                board, prey, count, blow.but(origin=board.state.models[model].at)
            )
            yield Noted(f"{board.name(unit)} makes a Vector Strike.", unit)
            expected = round(mean(victims.odds([attack]).kills), 4)
            yield Attacked("hand-to-hand", unit, prey, ((model, victims.ids[0]),), expected)
            yield from victims.suffer([attack], "vector strike")


def _passed_over(board: Board, model: str, walk: Walk) -> str | None:
    """The dearest enemy unit under its path that is not locked in combat."""
    state, side = board.state, board.state.side_of(model)
    enemies, path = board.crowd.enemies_of(side), shapely.LineString(walk.points[:, :2])
    under = (
        shapely.distance(path, shapely.points(enemies.at[:, :2]))
        < enemies.radius + state.models[model].body.radius
    )
    units = (
        state.models[board.crowd.enemy_ids(side)[index]].unit for index in np.flatnonzero(under)
    )
    return max(
        (u for u in units if not locked_with(board, u)),
        key=lambda u: state.units[u].points,
        default=None,
    )


class Swooping(Extension):
    """The mark holds the wounds that the unit had when it last kept to the air."""

    activities = {Step.MOVEMENT: [Activity(_may_swoop, _deeds)]}  # noqa: RUF012

    def is_aloft(self, board: Board, unit: str) -> bool:
        return bool(board.state.mark(Mark.SWOOPING, unit))

    def skims(self, board: Board, unit: str) -> bool:
        return bool(_swoop(board, unit))

    def forbids(self, board: Board, unit: str, act: Act) -> str:
        if act is not Act.CHARGE:
            return ""
        changed = "it has changed its flight mode" * bool(board.state.mark(Mark.LANDED, unit))
        return "it is swooping" if self.is_aloft(board, unit) else changed

    def end_step(self, board: Board, unit: str, step: Step) -> Action[None]:
        state = board.state
        if (
            step is Step.MOVEMENT
            and self.is_aloft(board, unit)
            and not state.mark(Mark.SWOOPED, unit)
        ):
            yield from mark(Mark.SWOOPING, [unit], 0)
            yield from mark(Mark.LANDED, [unit])
        for flier, wounds in board.state.marks.get(Mark.SWOOPING, {}).items():
            if 0 < (left := wounds_of(board, flier)) < wounds:
                yield from mark(
                    Mark.SWOOPING,
                    [flier],
                    left * (yield from STAYS_UP.roll("Grounded test", flier)),
                )
                for model in () if self.is_aloft(board, flier) else board.members(flier):
                    yield Noted(f"{board.name(flier)} is brought crashing down.", flier)
                    yield from lone_hit(board, model, CRASH).inflict(board, model, "crash")
