"""Core 10.1.1 and 2.2 b: a vehicle or a squadron moving at one speed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy

from engine.board import Board as AnyBoard
from engine.events import Event, Marked, Moved
from engine.orders import IllegalOrder, Move
from engine.rules.classic.codex import Board
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace
from engine.rules.classic.vehicles.condition import Band, Token, band_of, card_of, set_band
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.classic.vehicles.squadrons import SQUADRON
from engine.rules.classic.vehicles.steering import Course, Drive, course
from engine.rules.common.moves import whole_paths
from engine.rules.common.roads import hull_gait
from engine.table.bodies import NOBODY, Bodies
from engine.table.formation import Squad
from engine.table.walking import Path, Walk
from models.geometry import Floats, Point, as_points, lengths

BANDS = {band.pace: band for band in Band}
_HELD = (Damage.IMMOBILE, Damage.OUT_OF_CONTROL, Token.DRIVEN, Mark.INCAPACITATED, Mark.BUSY)
_FILLED_IN = 0.9  # inches round each place that a route ends at, in the picture of its reach


def movers(board: Board, unit: str) -> list[str]:
    """Its vehicles that can yet be steered this turn."""
    return [m for m in board.members(unit) if not any(board.state.mark(n, m) for n in _HELD)]


def speeds(board: Board, models: Sequence[str]) -> list[Band]:
    """One band either way, or two up for bikes. 1.3: a vehicle may start the game at slow speed."""
    now = min(band_of(board, model) for model in models)
    rolling = max(now, Band.SLOW) if board.state.turn == 1 else now
    highest = rolling + 1 + all(card_of(board, model).bike for model in models)
    if any(board.state.mark(Damage.SLOWED, model) for model in models):
        highest = Band.SLOW
    return [band for band in Band if min(now - 1, highest) <= band <= highest]


@dataclass(frozen=True, eq=False)
class Convoy(Squad):
    """A squad that goes by its vehicles' courses, and not by the lattice."""

    courses: tuple[Course, ...] = ()

    @classmethod
    def of(cls, board: Board, models: Sequence[str], band: Band) -> "Convoy":
        courses = tuple(course(board, model, band, models) for model in models)
        gait = hull_gait(max(each.body for each in courses))
        allowances, others = np.array([c.most for c in courses]), board.crowd.apart_from(models)
        bodies = board.crowd.of(models)
        return cls(board.table.lattice, bodies, allowances, gait, others, courses=courses)

    def reachable(self) -> Floats:
        ends = np.concatenate([each.ends for each in self.courses])
        if not len(ends):
            return ends
        points = self.lattice.points[self.lattice.clearance(self.gait.body).stands]
        gaps, _ = scipy.spatial.KDTree(ends).query(points, distance_upper_bound=_FILLED_IN)
        direct = lengths(points[:, :2] - self.bodies.at[:, None, :2])
        return points[np.isfinite(gaps) & (direct <= self.allowances[:, None]).any(axis=0)]

    def alone(self, index: int, ends: Floats) -> "Convoy":
        one = Squad.alone(self, index, ends)
        courses = self.courses[index : index + 1]
        return Convoy(
            one.lattice, one.bodies, one.allowances, one.gait, one.others, courses=courses
        )

    def take_cover(self, goal: Point) -> None:
        return None

    def plan(self, goal: Point) -> list[Path]:
        try:
            return [drive.path for drive in self.drives(goal, skidding=True).values()]
        except IllegalOrder:
            return self.standing_still()

    def drives(self, goal: Point, *, skidding: bool = False) -> dict[str, Drive]:
        """Each makes for its own place in the formation. Stragglers make for the rest."""
        offsets = self.bodies.at - self.bodies.at.mean(axis=0)
        offsets *= np.minimum(SQUADRON / 2 / np.maximum(lengths(offsets), 1e-6), 1)[:, None]
        found, taken, goals = {}, self.others, np.array(goal) + offsets
        for index, each in enumerate(self.courses):
            (wanted,) = as_points(goals[[index]])
            drive = found[each.model] = each.toward(wanted, taken, skidding=skidding)
            taken += Bodies.of(drive.path[-1:], [each.body])
            if not index:
                goals += np.array(drive.path[-1]) - wanted
        return found


def as_order(unit: str, band: Band, drives: dict[str, Drive]) -> Move:
    return Move(unit, band.pace, {m: d.path for m, d in drives.items() if len(d.path) > 1})


def checked(board: Board, order: Move) -> dict[str, Drive]:
    """Raises `IllegalOrder` unless every vehicle that can move does so at the order's speed."""
    if not (models := movers(board, order.unit)):
        raise IllegalOrder(f"{board.name(order.unit)} cannot move.")
    convoy, drives, taken = Convoy.of(board, models, BANDS[order.pace]), {}, NOBODY
    for each, path in zip(convoy.courses, whole_paths(order, models, convoy), strict=True):
        drive = drives[each.model] = each.judge(path, order.facings.get(each.model))
        end = Bodies.of(drive.path[-1:], [each.body])
        if end.overlaps(taken).any():
            raise IllegalOrder("Two vehicles would end in the same place.")
        taken += end
    return drives


def preview(
    board: AnyBoard[Any], order: Move
) -> tuple[dict[str, Walk], AnyBoard[Any], list[str]] | None:
    """A legal move's routes, the board if nothing interrupted it, and what to be warned of."""
    try:
        drives = checked(board, order)
    except IllegalOrder:
        return None
    paths = {model: drive.path for model, drive in drives.items()}
    facings = {model: drive.facing for model, drive in drives.items()}
    speed = [e for e in set_band(board, list(drives), BANDS[order.pace]) if isinstance(e, Event)]
    covered = Marked(Mark.SPEED, {m: round(d.walk.cost, 2) for m, d in drives.items()})
    after = board.supposing(Moved(order.unit, Pace.DRIVE, paths, facings), covered, *speed)
    warnings = ["It must skid, and may lose control."] * any(d.skids for d in drives.values())
    if len(after.crowd.of(after.members(order.unit)).groups(SQUADRON)) > 1:
        warnings.append("A vehicle that ends the battle out of coherency counts as destroyed.")
    return (
        {model: drive.walk for model, drive in drives.items() if drive.walk.cost},
        after,
        warnings,
    )
