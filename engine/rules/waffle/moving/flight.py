"""Moves that pass over terrain and models: jump packs, jetbikes, wings, and Scouts redeploying."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.actions import Intent, Offer
from engine.orders import IllegalOrder, Move
from engine.rules.common.moves import check_ends, whole_paths
from engine.rules.common.places import compass, matched
from engine.rules.waffle.codex import Board
from engine.rules.waffle.moving.paces import Pace, any_of, squad, vortices
from engine.rules.waffle.units import STAND_OFF
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.footing import set_down
from engine.table.formation import Squad
from engine.table.layout import lay_out
from engine.table.routes import Barred
from engine.table.solids import UP
from engine.table.walking import Walk
from models.geometry import Bools, Floats, Point, as_points, bearing, lengths

SHORTENING = 1.5  # inches, between the landing places that are tried
ARC = 0.25  # of its length: how high a flight is drawn


@dataclass(frozen=True, eq=False)
class Flight:
    """Each model goes in a straight line, measured in three dimensions."""

    board: Board
    models: Sequence[str]
    pace: Pace
    most: float
    least: float = 0
    stand_off: float = STAND_OFF

    def offer(self, label: str, intent: Intent) -> Offer:
        goals = compass(self._movers.bodies.centre, self.most)
        span = f"From {self.least:g} to" if self.least else "Up to"
        note = f'{span} {self.most:g}", over terrain and models.'
        return Offer(label, intent, aim=self.aim, goals=goals, details=lambda: [note])

    def aim(self, goal: Point) -> Move:
        """As near to the goal as the whole unit can land."""
        starts, unit = self._movers.bodies.at, self.board.state.models[self.models[0]].unit
        centre = starts.mean(axis=0)
        distance = max(float(lengths((goal - centre)[:2])), 1e-6)
        furthest = min(max(distance, self.least + 0.1), self.most - TOLERANCE)
        for inches in np.arange(furthest, self.least, -SHORTENING).tolist():
            there = centre + (goal - centre) * inches / distance
            there[2] = goal[2] if inches == distance else self.board.table.ground.height_at(there)
            for landing in (self._in_formation, self._in_ranks):
                if (ends := landing(there)) is not None and not self._fault(ends):
                    paths = (walk.path(0, 3) for walk in map(self.arc, starts, ends))
                    return Move(unit, self.pace, dict(zip(self.models, paths, strict=True)))
        raise IllegalOrder("There is nowhere to land that way.")

    def walks(self, order: Move) -> dict[str, Walk]:
        """Raises `IllegalOrder`."""
        ends = np.array([path[-1] for path in whole_paths(order, self.models, self._movers)])
        if fault := self._fault(ends):
            raise IllegalOrder(fault)
        return dict(zip(self.models, map(self.arc, self._movers.bodies.at, ends), strict=True))

    @cached_property
    def _movers(self) -> Squad:
        return squad(self.board, self.models, self.pace, self.most)

    @cached_property
    def _barred(self) -> Barred:
        body = self._movers.gait.body
        enemies = self.board.crowd.enemies_of(self.board.state.side_of(self.models[0]))

        def too_near(points: Floats) -> Bools:
            return (Bodies.alike(points, body).body_gaps(enemies) < self.stand_off).any(axis=1)

        return any_of([too_near, *vortices(self.board, body)])

    def _fault(self, ends: Floats) -> str:
        spans = lengths(ends - self._movers.bodies.at)
        if spans.max() > self.most + TOLERANCE:
            return f'That needs {spans.max():.1f}" of the {self.most:g}" that it has.'
        if spans.min() < self.least - TOLERANCE:
            return f'It must go at least {self.least:g}".'
        if self._barred(ends).any():
            return f'It must end at least {self.stand_off:g}" from the enemy.'
        try:
            check_ends(self._movers, ends, [True] * len(ends))
        except IllegalOrder as fault:
            return str(fault)
        return ""

    def _in_formation(self, there: Floats) -> Floats | None:
        starts = self._movers.bodies.at
        wanted = (starts - starts.mean(axis=0)) * (1, 1, 0) + there
        places = set_down(self.board.table, wanted, self._movers.gait.body)
        return None if np.isnan(places).any() else places

    def _in_ranks(self, there: Floats) -> Floats | None:
        board, movers, (centre,) = self.board, self._movers, as_points(there[None])
        starts, bodies = movers.bodies.at, [board.state.models[id].body for id in self.models]
        facing = bearing(tuple(starts.mean(axis=0)), centre)
        found = lay_out(
            board.table, bodies, centre, facing, movers.others, movers.coherency, self._barred
        )
        return matched(starts, np.array(found), there) if found else None

    def arc(self, start: Floats, end: Floats) -> Walk:
        span, shares = float(lengths(end - start)), np.array([0, 0.3, 0.7, 1])
        lift = np.array([0, 1, 1, 0]) * span * ARC * (self.pace != Pace.SCOUT)
        points = start + shares[:, None] * (end - start) + lift[:, None] * UP
        return Walk(points, shares * span, np.zeros(4), np.ones(4, bool))
