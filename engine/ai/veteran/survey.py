"""How the battle stands, as one side knows it: who is where, and what each could do."""

from collections import Counter
from functools import cache, cached_property, partial
from typing import Any

import numpy as np

from engine.ai.errands import quarry
from engine.ai.veteran.proving import Kit, kit_of, proving_ground
from engine.board import Board
from engine.events import Marked
from engine.mission.objectives import all_objectives, place
from engine.mission.terms import Objective
from engine.readiness import Readiness
from engine.state import Model
from engine.table.bodies import Bodies, Body
from engine.table.walking import Gait
from models.geometry import Floats, lengths

MOST_WEIGHED = 6  # of the nearest units
FEW_OBJECTIVES, NEAREST_OBJECTIVES = 6, 3  # of more than a few, a unit heeds only the nearest
NEAREST_CONTENDERS = 3


def gaps_to(at: Floats, bodies: Bodies) -> Floats:
    """To the edge of each base, as an objective's radius is measured."""
    return Bodies.alike(at[None], Body(0, 0)).gaps(bodies)[0].round(3)


class Survey:
    """It lasts for one decision."""

    def __init__(self, board: Board[Any], side: int) -> None:
        self.board, self.side, self.ground = board, side, proving_ground(board)
        self.own = board.units_of(side)
        self.enemies = [unit for unit in board.crowd.units if board.side(unit) != side]
        self.turns_after = board.scenario.turns - max(board.state.turn, 1)  # this game turn
        self.steady = cache(partial(board.rules.steady, board))
        self.kits, self.cost, self.fire = cache(self._kits), cache(self._cost), cache(self._fire)
        self.gait, self.inches_left = cache(self._gait), cache(self._inches_left)
        self.ready = cache(self._ready)

    def _ready(self, unit: str) -> Readiness:
        return self.board.rules.readiness(self.board, unit)

    def bodies(self, unit: str) -> Bodies:
        return self.board.crowd.of(self.board.members(unit))

    def fleeing(self, unit: str) -> bool:
        return not (self.steady(unit) or self.ready(unit).non_scoring)

    def nearest(self, at: Floats, side: int, friends: bool = True) -> list[str]:
        """The few units of a side, or else of its enemies, that are nearest to a point, in order.

        Nothing further off is weighed, so a decision costs the same in a battle of any size.
        """
        crowd = self.board.crowd

        def find() -> list[str]:
            models, units = np.flatnonzero((crowd.sides == side) == friends), dict[str, None]()
            order = lengths(crowd.bodies.at[models] - at).round(3).argsort(kind="stable")
            for index in models[order].tolist():
                if len(units) == MOST_WEIGHED:
                    break
                units[crowd.models[crowd.ids[index]].unit] = None
            return list(units)

        return crowd.while_still(("nearest units", at.tobytes(), side, friends), find)

    def enemies_near(self, at: Floats) -> list[str]:
        return self.nearest(at, self.side, friends=False)

    # Moving.

    def _gait(self, unit: str) -> Gait | None:
        """None for one that is held, or flies, or whose passengers would go on without it."""
        if hull := self.ready(unit).hull:
            return None if self.carries(unit) else hull
        walkers = self.board.rules.walkers(self.board, unit)
        return walkers.gait if walkers else None

    def is_driven(self, unit: str) -> bool:
        return not self.ready(unit).charge

    def is_hemmed_in(self, unit: str) -> bool:
        """The enemy is too near for it to go faster than a walk."""
        room = self.ready(unit).room
        return bool(room) and next(iter(self.board.enemy_distances(unit).values()), np.inf) <= room

    def _inches_left(self, unit: str) -> float:
        """Of its movement in the whole battle. One that has walked may have a little more."""
        ready, state = self.ready(unit), self.board.state
        marks = (each for each in ready.walked if isinstance(each, Marked))
        walked = any(state.mark(each.name, id) for each in marks for id in each.values)
        now = ready.spare if walked or not ready.may_shoot else ready.hurry
        if self.is_hemmed_in(unit):
            now = max(now - ready.hurry + ready.walk, 0)
        held = ready.spent or ready.halted or (ready.engaged and not self.gait(unit))
        return self.turns_after * ready.hurry + now * (not held)

    def goes_left(self, unit: str) -> int:
        return self.turns_after + (not self.ready(unit).spent)

    # Troops.

    def _kits(self, unit: str) -> Counter[Kit]:
        return Counter(map(kit_of, self.board.state.survivors(unit)))

    def left(self, unit: str) -> int:
        return self.kits(unit).total()

    def troop(self, unit: str) -> Kit:
        """The kit that stands for a unit when it is attacked."""
        return self.kits(unit).most_common(1)[0][0]

    def _fire(self, unit: str, target: str) -> Floats:
        """(still or moved, cover, band): the models that a whole unit expects to remove."""
        kits, (profile, _) = self.kits(unit).items(), self.troop(target)
        return np.sum([count * self.ground.fire(kit, profile) for kit, count in kits], axis=0)

    @cached_property
    def _riders(self) -> dict[str, list[Model]]:
        """By the unit that carries them."""
        models, riders = self.board.state.models, dict[str, list[Model]]()
        for model in models.values():
            if model.aboard and model.wounds:
                riders.setdefault(models[model.aboard].unit, []).append(model)
        return riders

    def seats(self, unit: str) -> int:
        model = self.board.state.models[self.board.state.units[unit].models[0]]
        return int(self.board.catalogue.profiles[model.profile].seats)

    def carries(self, unit: str) -> bool:
        return unit in self._riders

    def _cost(self, unit: str) -> int:
        """Of those who are left, with their passengers."""
        kits = self.kits(unit) + Counter(map(kit_of, self._riders.get(unit, ())))
        return sum(max(self.board.catalogue.cost(*kit), 1) * count for kit, count in kits.items())

    # The mission.

    @cached_property
    def objectives(self) -> list[tuple[Objective, Floats]]:
        """Those that are scored by standing on them, and where they are."""
        board = self.board
        held = all_objectives(board) if board.scenario.victory.objectives else []
        return [(each, np.array(place(board, each))) for each in held if each.kind == "hold"]

    @cached_property
    def flags(self) -> Floats:
        return np.array([flag for _, flag in self.objectives]).reshape(-1, 3)

    def contenders(self, flag: Floats, side: int, friends: bool = True) -> list[str]:
        """For an objective. Where there are many, the further units have others to think of."""
        few = len(self.objectives) <= FEW_OBJECTIVES
        return self.nearest(flag, side, friends)[: None if few else NEAREST_CONTENDERS]

    def gap(self, unit: str, flag: Floats) -> float:
        """From the flag to its nearest base."""
        bodies = self.bodies(unit)
        question = ("gap to flag", unit, bodies.at.tobytes(), bodies.radius.tobytes(), *flag)
        return self.board.remember(question, lambda: float(gaps_to(flag, bodies).min()))

    def objectives_near(self, unit: str) -> dict[int, tuple[Objective, Floats]]:
        """The few that concern a unit, by their numbers."""
        if len(self.objectives) <= FEW_OBJECTIVES:
            return dict(enumerate(self.objectives))
        order = lengths(self.flags - self.bodies(unit).at[0]).round(3).argsort(kind="stable")
        return {n: self.objectives[n] for n in sorted(order[:NEAREST_OBJECTIVES].tolist())}

    @cached_property
    def quarry(self) -> list[str]:
        sides = range(len(self.board.state.sides))
        return [unit for side in sides for unit in quarry(self.board, side)]
