"""Where a veteran sends each model, when he knows better than a plain soldier."""

from heapq import heappop, heappush

from engine.rules.common.lookups import rivals
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.aims import aims_of
from engine.rules.space_hulk.ai.goals import Errand
from engine.rules.space_hulk.ai.veteran.stakes import can_wait, urgency
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shooting import OVERWATCH_RANGE
from engine.table.grid import apart, in_fire_arc
from models.hulk.plan import Square

AT_THE_EXIT, AT_THE_MARK = 5, 3  # steps, within which a guard covers it
AMBUSH_UNTIL = 0.4  # the share of the battle for which a side waits at the enemy's exit
GUARDS_UNTIL = 0.75  # of the battle, for a side that the clock is against
GARRISON = 3  # models or blips, which are enough to hold what the enemy has come for
WATCHED_STEP = 3  # what a square under overwatch costs, in steps


def errand_of(board: Board, side: int, model: str | None = None) -> Errand:
    """A plain soldier's, unless he has no task of his own. Then the veteran thwarts the enemy's."""
    errand = goals.errand_of(board, side, model)
    if errand.kind == "fight":
        return _cutting_off(board, side, model) or _denying(board, side, model) or errand
    if errand.kind != "guard" or aims_of(board, side).attacks:
        return errand
    if urgency(board, side) > GUARDS_UNTIL:
        return errand._replace(kind="fight")
    return _posting(board, side, model) or errand


def foremost(board: Board, models: list[str]) -> str:
    """Those whom the mission needs go first, so that no escort is in their way."""
    side = board.state.side_of(models[0])
    vital = [id for id in models if goals.is_vital(board, id)]
    return min(
        vital or models,
        key=lambda id: goals.steps_from(board, id, errand_of(board, side, id).steps),
    )


def _enemy_goal(board: Board, side: int, *kinds: str) -> dict[Square, int] | None:
    errands = (goals.errand_of(board, enemy) for enemy in rivals(board, side))
    return next((errand.steps for errand in errands if errand.kind in kinds), None)


def _cutting_off(board: Board, side: int, model: str | None) -> Errand | None:
    """Against an enemy who may slip away once beaten, the way out is taken first."""
    scene = scene_of(board)
    shy = [s for s in rivals(board, side) if options_of(board, s).retreats_at is not None]
    if not shy or not (exits := aims_of(board, shy[0]).exits) or model not in scene.stands:
        return None
    steps = scene.grid.steps_to(exits)
    own = {id: steps.get(scene.stands[id].square, FAR) for id in scene.friends(side)}
    if model == min(own, key=own.__getitem__):
        return Errand("occupy", steps)
    if urgency(board, side) > AMBUSH_UNTIL:
        return None
    return Errand("occupy" if own[model] > AT_THE_EXIT else "guard", steps)


def _denying(board: Board, side: int, model: str | None) -> Errand | None:
    """A side that wins by waiting, and has models to spare, keeps a garrison where the enemy must
    come. The rest hunt.
    """
    spares = can_wait(board, side) and not options_of(board, side).blips.total
    if not spares or not (steps := _enemy_goal(board, side, "fetch", "leave", "seal")):
        return None

    def choose() -> list[str]:
        own = in_play(board, side)
        return sorted(own, key=lambda id: goals.steps_from(board, id, steps))[:GARRISON]

    garrison = board.for_now(("garrison", side), choose)
    wanted = model in garrison if model else len(garrison) < GARRISON
    return Errand("fight", steps) if wanted else None


def _posting(board: Board, side: int, model: str | None) -> Errand | None:
    """A guard goes to stand by whatever the enemy has come to wreck."""
    steps = _enemy_goal(board, side, "wreck")
    if model and steps and AT_THE_MARK < goals.steps_from(board, model, steps) < FAR:
        return Errand("occupy", steps)
    return None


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
