"""What each model is worth, and how hard the mission presses. A Terminator is worth 1."""

from heapq import heappop, heappush

import numpy as np
import scipy

from engine.mission import terms
from engine.rules.space_hulk.activation import in_play
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.aims import aims_of
from engine.rules.space_hulk.codex import Board, troop_of
from engine.rules.space_hulk.entries import entry_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shooting import OVERWATCH_RANGE
from engine.table.grid import apart, in_fire_arc
from models.hulk.plan import Square

VITAL, HUNTED = 2.5, 12  # times as much, for one whom the mission needs alive, or dead
HIDDEN_MODELS = 2  # what a blip is taken to hide
PACK_REACH = 10  # steps from the enemy, within which a model counts toward a pack
PACK_COURAGE = 0.35  # how much less each of a pack minds dying, for each other
AT_THE_EXIT, AMBUSH_UNTIL = (
    5,
    0.6,
)  # steps, and the share of the battle for which a side waits there
GUARDS_UNTIL = 0.75  # of the battle, for a side that the clock is against
WATCHED_STEP = 3  # what a square under overwatch costs, in steps


def worth(board: Board, model: str) -> float:
    """Heroes cost more than they are worth in a corridor."""
    own, sides = board.state.models[model], range(len(board.state.sides))
    cost = board.catalogue.cost(own.profile, own.weapons) / 100
    if any(model in aims_of(board, side).quarry for side in sides):
        return HUNTED
    plain = max(cost, 0.25) ** 0.5 * (1 + min(cost, 1)) / 2
    return float(plain * (VITAL if goals.is_vital(board, model) else 1))


def can_wait(board: Board, side: int) -> bool:
    """Whether it wins if time runs out."""

    def read() -> bool:
        endings = (r for r in board.scenario.triggers if isinstance(r.when, terms.TurnEnds))
        effects = (effect for rule in endings for effect in rule.then)
        name = board.state.sides[side]
        return any(isinstance(effect, terms.End) and effect.winner == name for effect in effects)

    return board.remember(("can wait", side), read)


def urgency(board: Board, side: int) -> float:
    """The share of the battle that has gone, for a side that the clock is against."""
    return 0 if can_wait(board, side) else board.state.turn / board.scenario.turns


def pack_courage(board: Board, side: int) -> float:
    """A horde that is queueing can spare its leaders, whose deaths jam guns for the rest."""
    near = [id for id in in_play(board, side) if goals.steps_left(board, id) <= PACK_REACH]
    pack = sum(HIDDEN_MODELS if troop_of(board, id).blip else 1 for id in near)
    # Those who have died in this turn's rush still count, so that it is followed through.
    state = board.state
    fallen = sum(not state.models[id].wounds for id in state.marks.get(Mark.SPENT, ()))
    return 1 + PACK_COURAGE * max(pack + fallen - 1, 0)


def _wreckers(board: Board, side: int) -> list[str]:
    """Those with the only weapons that can destroy what the mission wants destroyed."""
    if not aims_of(board, side).wrecks:
        return []
    return [
        id
        for id in in_play(board, side)
        if goals.is_vital(board, id) and goals.marks_for(board, id)
    ]


def is_a_race(board: Board, side: int) -> bool:
    """A few who must reach scattered targets gain less by care than the enemy gains by time."""
    return bool(_wreckers(board, side))


def _cutting_off(board: Board, side: int, model: str) -> goals.Errand | None:
    """Against an enemy who may slip away once beaten, the way out is taken first."""
    scene, sides = scene_of(board), range(len(board.state.sides))
    shy = [s for s in sides if s != side and options_of(board, s).retreats_at is not None]
    if not shy or not (exits := aims_of(board, shy[0]).exits) or model not in scene.stands:
        return None
    steps = scene.grid.steps_to(exits)
    own = {id: steps.get(s.square, FAR) for id, s in scene.stands.items() if s.side == side}
    if model == min(own, key=own.__getitem__):
        return goals.Errand("occupy", steps)
    if urgency(board, side) > AMBUSH_UNTIL:
        return None
    return goals.Errand("occupy" if own[model] > AT_THE_EXIT else "guard", steps)


def errand_of(board: Board, side: int, model: str) -> goals.Errand:
    """A plain soldier's, but that wreckers share out their targets, a retreat is cut off, and a
    guard does not wait out a clock that is against him.
    """
    errand = goals.errand_of(board, side, model)
    if (
        errand.kind == "guard"
        and urgency(board, side) > GUARDS_UNTIL
        and not aims_of(board, side).attacks
    ):
        return errand._replace(kind="fight")
    if errand.kind == "fight":
        return _cutting_off(board, side, model) or errand
    if errand.kind != "wreck" or model not in (wreckers := _wreckers(board, side)):
        return errand
    grid, stands = scene_of(board).grid, scene_of(board).stands
    places = {
        id: way.square if (way := entry_of(board, id)) else stands[id].square for id in wreckers
    }
    marks = [mark.square for mark in goals.marks_for(board, model)]
    steps = [[grid.steps_to((at,)).get(places[id], FAR) for at in marks] for id in wreckers]
    matched = scipy.sparse.csgraph.min_weight_full_bipartite_matching(
        scipy.sparse.csr_array(np.square(steps) + 1)
    )
    own = [marks[mark] for who, mark in zip(*matched, strict=True) if wreckers[who] == model]
    return errand._replace(steps=grid.steps_to(tuple(own))) if own else errand


def covered_steps(board: Board, side: int, steps: dict[Square, int]) -> dict[Square, int]:
    """The same goals, by the ways that cross least overwatch."""
    scene, watching = scene_of(board), board.state.marks.get(Mark.ON_WATCH, {})
    guns = tuple(scene.stands[id] for id in scene.foes(side) if id in watching)
    ends = tuple(square for square, left in steps.items() if not left)
    if not guns or scene.grid.ladders or scene.grid.pitfalls:
        return steps

    def search() -> dict[Square, int]:
        tolls: dict[Square, int] = {}
        for gun in guns:
            for at in scene.view(gun, gun.square):
                if (
                    in_fire_arc(gun.square, gun.turn, at)
                    and apart(gun.square, at) <= OVERWATCH_RANGE
                ):
                    tolls[at] = tolls.get(at, 0) + WATCHED_STEP
        found: dict[Square, int] = {}
        queue = sorted((tolls.get(at, 0), at) for at in ends)
        while queue:
            cost, square = heappop(queue)
            if square not in found:
                found[square] = cost
                for other in scene.grid.neighbours[square]:
                    if other not in found:
                        heappush(queue, (cost + 1 + tolls.get(other, 0), other))
        return found

    latest: dict[object, dict[Square, int]] = board.remember("covered steps", dict)
    if (key := (guns, ends, scene.interior)) not in latest:
        latest.clear()
        latest[key] = search()
    return latest[key]
