"""The few models that stand for the nearest enemy units, and where those may be next turn."""

from dataclasses import dataclass

import numpy as np

from engine.ai.veteran.proving import Kit, kit_of
from engine.ai.veteran.situation import Situation
from engine.table.bodies import Bodies
from models.geometry import Bools, Floats, Ints, lengths

MOST_SPOKESMEN = 3  # models that stand for a unit
SPREAD = 2.5  # inches within which one of them can stand for another


@dataclass(frozen=True, eq=False)
class Foes:
    """Columns: a few models for each enemy unit, and last a ghost where it may be next turn."""

    units: list[str]
    bodies: Bodies
    unit: Ints  # for each column
    ghost: Bools
    kits: list[list[Kit]]  # of the models that each column stands for

    def each(self, values: Floats, combine: np.ufunc = np.maximum) -> Floats:
        """From (places, columns) to (places, units)."""
        return combine.reduceat(values, np.searchsorted(self.unit, range(len(self.units))), axis=1)


def foes_near(situation: Situation, at: Floats) -> Foes:
    board = situation.board
    units = situation.enemies_near(at)
    points, shapes, owners, ghosts, kits = [], [], [], [], []
    for number, enemy in enumerate(units):
        models = [board.state.models[id] for id in board.members(enemy)]
        places = situation.bodies(enemy).at
        costs = [board.catalogue.cost(*kit_of(model)) for model in models]
        chosen, nearest = _spokesmen(places, int(np.argmax(costs)))
        points += [*places[chosen], _next_place(situation, enemy)]
        shapes += [*(models[index].body for index in chosen), models[0].body]
        owners += [number] * (len(chosen) + 1)
        ghosts += [False] * len(chosen) + [True]
        for column in range(len(chosen)):
            kits.append([kit_of(m) for m, n in zip(models, nearest, strict=True) if n == column])
        kits.append([kit_of(model) for model in models])
    bodies = Bodies.of(np.array(points), shapes)
    return Foes(units, bodies, np.array(owners, int), np.array(ghosts, bool), kits)


def _spokesmen(places: Floats, first: int) -> tuple[list[int], list[int]]:
    """Some well-spread models, and which of them is nearest to each of the unit."""
    apart, chosen = lengths(places[:, None] - places).round(3), [first]
    while len(chosen) < MOST_SPOKESMEN and (gaps := apart[chosen].min(axis=0)).max() > SPREAD:
        chosen.append(int(gaps.argmax()))
    return chosen, apart[chosen].argmin(axis=0).tolist()


def _next_place(situation: Situation, enemy: str) -> Floats:
    """It is expected to make for the nearest objective, or else for the nearest of our models."""
    board, ready, at = situation.board, situation.ready(enemy), situation.bodies(enemy).at
    goals = situation.flags
    if not len(goals):
        goals = board.crowd.bodies.at[board.crowd.sides == situation.side]
    if not len(goals) or ready.engaged or situation.fleeing(enemy):
        return at[0]
    gaps = lengths(at[:, None] - goals).round(3)
    model, goal = np.unravel_index(gaps.argmin(), gaps.shape)
    stride = (ready.walk + ready.hurry) / 2
    if gaps[model, goal] <= stride:
        return goals[goal] if situation.objectives else at[model]
    there = at[model] + (goals[goal] - at[model]) * stride / gaps[model, goal]
    there[2] = board.table.ground.height_at(there)
    return there.round(3)
