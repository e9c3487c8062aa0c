"""What each kit does to each troop, learnt by asking the rules for their odds on a bare table.

So the veteran knows every weapon of every rule set, house rules included, and restates none.
"""

from functools import cache
from typing import Any

import numpy as np
from msgspec.structs import replace

from engine.armies import is_crewed
from engine.board import Board
from engine.events import Enlisted
from engine.odds import mean
from engine.problems import validate
from engine.rules import rule_set
from engine.rules.common.lookups import place_of
from engine.setup import Scenario
from engine.state import Model, State, Unit
from engine.table.table import Table
from models.geometry import Floats, Ints

BANDS = np.array([6, 8, 12, 16, 18, 20, 24, 30, 32, 36, 40, 48, 60, 72])  # the far edge of each
STILL, MOVED = 0, 1
_OPEN_LANE, _WALLED_LANE, _WALL = 6.0, 18.0, 9.0
_RANK, _PITCH = 5, 1.6  # of small targets, so that blasts and bursts count
_STEP_UP = 0.6  # for a firer at a wall's defenders, whom some rules hide from one on their level
_SMALL = 0.75  # the radius of a base
_ALIKE = 0.08  # two ranges whose odds differ by less than this share are in one band

Kit = tuple[str, tuple[str, ...]]


def kit_of(model: Model) -> Kit:
    return model.profile, model.weapons


def bands(gaps: Floats) -> Ints:
    return np.searchsorted(BANDS, gaps)


def proving_ground(board: Board[Any]) -> "ProvingGround":
    """Standard troops are measured once in a process, and those of house rules once a battle."""
    rules = board.scenario.rules
    if board.scenario.house_rules:
        return board.remember("proving ground", lambda: ProvingGround(rules, board.catalogue))
    return _standard(rules)


@cache
def _standard(rules: str) -> "ProvingGround":
    return ProvingGround(rules, rule_set(rules).catalogue())


@cache
def _range() -> tuple[Scenario, Table]:
    wall = {"kind": "wall", "at": (_WALLED_LANE, _WALL), "length": 11}
    layout = {"table": {"size": (24, 96)}, "terrain": [wall]}
    scenario = validate(Scenario, layout | {"sides": [{"name": "Firers"}, {"name": "Targets"}]})
    return scenario, scenario.build_table()


class ProvingGround:
    """Every answer depends only on its question, so no game depends on those before it."""

    def __init__(self, rules: str, catalogue: Any) -> None:
        scenario, table = _range()
        empty = State(("Firers", "Targets"), {}, {}, (0, 0))
        self._board = Board(scenario.model_copy(update={"rules": rules}), catalogue, table, empty)
        self._profiles = profiles = catalogue.profiles
        plain = (id for id, each in profiles.items() if each.wounds == 1 and each.radius < _SMALL)
        # A common soldier stands in for every target when range, cover and moving are tried.
        self._dummy = min(plain, key=lambda id: (abs(profiles[id].points - 10), id), default=None)
        self.fire, self._habits = cache(self._fire), cache(self._work_out_habits)
        self._shot, self.fight = cache(self._one_shot), cache(self._fight)

    def _fire(self, kit: Kit, target: str) -> Floats:
        """(still or moved, cover, band): the models that one firer expects to remove."""
        by_range, factors = self._habits(kit, self._dummy or target)
        if not (reach := np.count_nonzero(by_range)):
            return np.zeros((2, 3, len(by_range)))
        best, last = int(by_range.argmax()), int(np.flatnonzero(by_range)[-1])
        far, fall = self._kills(kit, target, last), by_range[best] - by_range[last]
        kills = np.full(len(by_range), far)
        if reach > 1 and fall:
            kills += (self._kills(kit, target, best) - far) * (by_range - by_range[last]) / fall
        return factors[..., None] * kills.clip(0) * (by_range > 0)

    def _kills(self, kit: Kit, target: str, band: int) -> float:
        """A squad's wounds add up, though one of its shots alone could not kill."""
        wounds = self._profiles[target].wounds
        outright = self._shot(kit, target, wounds, band)
        return max(outright, self._shot(kit, target, 1, band) / wounds)

    def _work_out_habits(self, kit: Kit, dummy: str) -> tuple[Floats, Floats]:
        """Its kills in each band, and the share left by (moving, cover) at its longest range."""
        board = self._staged(kit, (dummy, ()), rank=1, wounds=1, gap=1)
        reach = max(board.rules.gun_ranges(board, "firers"))
        by_range = np.zeros(len(BANDS) + 1)

        def fill(near: int, far: int) -> None:
            first, last = (self._shot(kit, dummy, 1, band) for band in (near, far))
            by_range[near : far + 1], by_range[near] = last, first
            if far - near > 1 and abs(first - last) > _ALIKE * max(first, last):
                fill(near, (near + far) // 2)
                fill((near + far) // 2, far)

        if reach:
            fill(0, max(int(np.searchsorted(BANDS, reach + 0.5)) - 1, 0))
        if not by_range.any():
            return by_range, np.zeros((2, 3))
        last = int(np.flatnonzero(by_range)[-1])
        moved = self._shot(kit, dummy, 1, last, moved=True) / by_range[last]
        hard = min(self._shot(kit, dummy, 1, last, walled=True) / by_range[last], 1)
        return by_range, np.outer([1, min(moved, 1)], [1, (1 + hard) / 2, hard])

    def _one_shot(
        self,
        kit: Kit,
        target: str,
        wounds: int,
        band: int,
        moved: bool = False,
        walled: bool = False,
    ) -> float:
        troop = self._profiles[target]
        rank = _RANK if troop.radius < _SMALL and troop.wounds == 1 else 1
        board = self._staged(kit, (target, troop.weapons), rank, wounds, BANDS[band] - 0.2, walled)
        if self._dummy and is_crewed(kit[0], board.catalogue):
            board = _with_a_crewman(board, self._dummy)
        if moved:
            board = board.supposing(*board.rules.readiness(board, "firers").walked)
        return round(board.rules.firepower(board, "firers", "targets"), 6)

    def _fight(self, kit: Kit, foe: Kit, foes: int) -> tuple[float, float]:
        """The models that one expects to kill and to lose in a round, against so many."""
        board = self._staged(kit, foe, foes, wounds=1, gap=0)
        models = {id: replace(model, wounds=1) for id, model in board.state.models.items()}
        board = board.with_state(replace(board.state, models=models))
        odds = board.rules.melee_odds(board, "firers", "targets")
        own, theirs = (self._profiles[profile].wounds for profile, _ in (kit, foe))
        return round(mean(odds.kills) / theirs, 6), round(mean(odds.losses) / own, 6)

    def _staged(
        self, kit: Kit, target: Kit, rank: int, wounds: int, gap: float, walled: bool = False
    ) -> Board[Any]:
        """One model, this far from a rank of targets with so many wounds left."""
        own, theirs = self._profiles[kit[0]], self._profiles[target[0]]
        lane, y = _WALLED_LANE if walled else _OPEN_LANE, _WALL - 0.3 - theirs.radius
        at = (lane, y + theirs.radius + gap + own.radius, _STEP_UP * walled)
        models = [Model("firers.1", "firers", *kit, own.body, own.wounds, at, 180.0)]
        for number in range(rank):
            id, at = f"targets.{number + 1}", (lane + _PITCH * (number - rank // 2), y, 0.0)
            models.append(Model(id, "targets", *target, theirs.body, wounds, at, 0.0))
        cost, ids = self._board.catalogue.cost, tuple(model.id for model in models)
        units = {
            "firers": Unit("firers", "firers", 0, ids[:1], cost(*kit)),
            "targets": Unit("targets", "targets", 1, ids[1:], rank * cost(*target)),
        }
        state = replace(self._board.state, units=units, models={m.id: m for m in models})
        return self._board.with_state(state)


def _with_a_crewman(board: Board[Any], profile: str) -> Board[Any]:
    """He stands behind the gun, and has no weapon of his own."""
    gun, unit = board.state.models["firers.1"], board.state.units["firers"]
    body, (x, y, z) = board.catalogue.profiles[profile].body, place_of(board, gun.id)
    at = x, y + gun.body.radius + body.radius, z
    crewman = Model("firers.2", unit.id, profile, (), body, 1, at, gun.facing)
    return board.supposing(Enlisted(replace(unit, models=(gun.id, crewman.id)), crewman))
