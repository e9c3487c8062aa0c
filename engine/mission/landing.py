"""Putting a unit on the table, whether it deploys, infiltrates or arrives from reserve."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import compress
from typing import Any

import numpy as np

from engine.actions import Intent, Offer, Prompt, aimed
from engine.board import Board
from engine.events import Moved
from engine.mission.terms import Zone
from engine.mission.zones import inside
from engine.orders import Deploy, IllegalOrder, Order
from engine.table.bodies import Bodies, Body
from engine.table.footing import can_stand
from engine.table.layout import lay_out
from engine.table.pockets import boxed_in
from models.geometry import Bools, Floats, Point, as_points, bearing


def near_enemy(board: Board[Any], side: int, body: Body, points: Floats) -> Bools:
    """Where a side may not set a model down."""
    gaps = Bodies.alike(points, body).body_gaps(board.crowd.enemies_of(side))
    return (gaps < board.rules.stand_off).any(axis=1)


@dataclass(frozen=True, eq=False)
class Landing:
    board: Board[Any]
    side: int
    zone: Zone
    where: str = "inside the deployment zone"

    def prompt(self, units: Sequence[str], question: str) -> Prompt[Moved] | None:
        """Asks for any one of the units to be placed. None if the first finds no room."""
        goals = cache(self._sensible_goals)
        default = next(aimed(partial(self.laid_out, units[0]), goals(units[0])), None)
        if default is None:
            return None

        def offers(unit: str | None) -> list[Offer]:
            if not unit or unit not in units:
                return []
            aim = partial(self.laid_out, unit)
            return [Offer("Deploy", Intent.DEPLOY, aim=aim, goals=goals(unit))]

        def accept(order: Order) -> Moved:
            if not isinstance(order, Deploy) or order.unit not in units:
                raise IllegalOrder("Choose a unit to deploy.")
            return self.checked(order)

        label = f"Place {self.board.name(units[0])} for me"
        return Prompt(self.side, question, accept, default, label, offers, units)

    def goals(self, unit: str) -> list[Point]:
        return list(as_points(self.spread(self.zone)))

    def _sensible_goals(self, unit: str) -> list[Point]:
        """A vehicle is put where it cannot drive out only if there is nowhere else."""
        goals, body = self.goals(unit), max(m.body for m in self.board.state.survivors(unit))
        boxed = boxed_in(self.board.table.lattice, body, np.reshape(goals, (-1, 3)))
        free = list(compress(goals, ~boxed))
        fits = boxed.any() and next(aimed(partial(self.laid_out, unit), free), None)
        return free if fits else goals

    def spread(self, zone: Zone) -> Floats:
        """Points all over a zone: first those that are clear of friends and near the middle."""
        crowd, ground = self.board.crowd, self.board.table.ground
        xs, ys = (
            centre + size * np.linspace(-0.5, 0.5, int(size // 3) + 3)[1:-1]
            for centre, size in zip(zone.at, zone.size, strict=True)
        )
        points = np.stack([*np.meshgrid(xs, ys), np.zeros((len(ys), len(xs)))], -1).reshape(-1, 3)
        points[:, 2] = ground.height_at(points)
        friends = crowd.bodies.at[crowd.sides == self.side]
        room = np.linalg.norm(points[:, None] - friends, axis=2).min(axis=1, initial=6)
        inward = np.linalg.norm(points[:, :2] - np.array(ground.size) / 2, axis=1)
        return points[np.argsort(inward - 10 * room, kind="stable")]

    def barred(self, body: Body, points: Floats) -> Bools:
        return ~inside(self.zone, points, body.radius) | self.near_enemy(body, points)

    def near_enemy(self, body: Body, points: Floats) -> Bools:
        return near_enemy(self.board, self.side, body, points)

    def laid_out(self, unit: str, goal: Point) -> Deploy:
        board, (width, depth) = self.board, self.board.table.ground.size
        facing = round(bearing(self.zone.at, (width / 2, depth / 2)) / 90) * 90.0 % 360
        bodies = [model.body for model in board.state.survivors(unit)]
        barred, coherency = partial(self.barred, max(bodies)), board.rules.coherency
        places = lay_out(board.table, bodies, goal, facing, board.crowd.bodies, coherency, barred)
        if not places:
            raise IllegalOrder(f"There is no room for {board.name(unit)} there, {self.where}.")
        return Deploy(unit, places, facing)

    def checked(self, order: Deploy) -> Moved:
        board, coherency = self.board, self.board.rules.coherency_of(self.board, order.unit)
        models = board.state.survivors(order.unit)
        if len(order.places) != len(models) or not (np.abs(order.places) < 1000).all():
            raise IllegalOrder(f"Give a place on the table for each of the {len(models)} models.")
        if not np.isfinite(order.facing):
            raise IllegalOrder("A facing must be a number.")
        places = as_points(np.array(order.places, float))
        bodies = Bodies.of(places, [model.body for model in models])
        if self.barred(max(model.body for model in models), bodies.at).any():
            raise IllegalOrder(f"Every model must be {self.where}, and clear of the enemy.")
        if not all(can_stand(board.table, bodies.at[[i]], m.body)[0] for i, m in enumerate(models)):
            raise IllegalOrder("A model cannot stand there.")
        if np.triu(bodies.overlaps(bodies + board.crowd.bodies), 1).any():
            raise IllegalOrder("Two bases would overlap.")
        if len(bodies.groups(coherency)) > 1:
            raise IllegalOrder(
                f'Each model must be within {coherency:g}" of the rest of its squad.'
            )
        paths = {model.id: (place,) for model, place in zip(models, places, strict=True)}
        return Moved(order.unit, "deploy", dict(paths), dict.fromkeys(paths, order.facing % 360))
