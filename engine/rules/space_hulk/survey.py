"""Questions that people ask of a position: who sees whom, and what a move would lead to."""

from dataclasses import dataclass
from math import prod

from engine.events import Moved, PieceChanged
from engine.forecast import Exposure, Forecast
from engine.odds import Odds
from engine.orders import Move
from engine.rules.interface import Sign
from engine.rules.space_hulk import entries, shooting
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.codex import Board, unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.movement import order_for, route_for
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.routes import Walker, cost_of
from engine.rules.space_hulk.scene import Scene, grid_of, is_clear, scene_of
from engine.rules.space_hulk.specials import rules_with
from engine.sighting import Sighting
from engine.table.grid import Grid, Opening, apart, gaps_between, in_fire_arc
from models.geometry import Point
from models.hulk.plan import AHEAD, SQUARE, Square

# Squares out and to the right, for each way out: nearer its own lane than the next one.
SIGN_PLACES = ((2.0, 0.0), (1.8, -0.5), (2.5, 0.0), (1.8, 0.5))


@dataclass(frozen=True)
class GridSighting(Sighting):
    squares: int  # the range


def sighting(board: Board, unit: str, target: str) -> GridSighting:
    scene, viewers, targets = scene_of(board), board.members(unit), board.members(target)
    eyes = [(at, scene.stands[id].turn) for id in viewers for at in scene.stands[id].squares]
    pairs = [(*eye, at, id) for eye in eyes for id in targets for at in scene.stands[id].squares]
    seen = {id for eye, _, at, id in pairs if _in_line(scene, eye, at)}
    hidden = [(eye, at) for eye, _, at, id in pairs if id not in seen]
    return GridSighting(
        visible=bool(seen),
        in_arc=any(eye[2] == at[2] and in_fire_arc(eye, turn, at) for eye, turn, at, _ in pairs),
        exposed=round(len(seen) / len(targets), 4),
        cover="none",
        distance=round(float(board.crowd.of(viewers).gaps(board.crowd.of(targets)).min()), 3),
        blocked_by=list(dict.fromkeys(id for pair in hidden for id in _in_the_way(scene, *pair))),
        squares=min(apart(eye, at) for eye, _, at, _ in pairs),
    )


def _in_line(scene: Scene, eye: Square, square: Square) -> bool:
    line = scene.grid.lines(eye).get(square)
    return line is not None and is_clear(line, scene.blocking)


def _in_the_way(scene: Scene, eye: Square, square: Square) -> list[str]:
    def name(at: Square) -> str | None:
        if at not in scene.grid.floor:
            return f"deck-{at[2]}"
        if at not in scene.blocking:
            return None
        interior = scene.interior
        return scene.occupants.get(at) or interior.effects.get(at) or interior.fittings[at].id

    if eye[2] != square[2]:
        return [f"deck-{max(eye[2], square[2])}"]
    gaps = ([name(at) for at in gap] for gap in gaps_between(eye, square))
    return [id for names in gaps if all(names) for id in names if id]


def forecast(board: Board, order: Move) -> Forecast:
    actor = actor_of(board, order.unit)
    route, model = route_for(Walker(actor), order), actor.model
    whole, fittings = order_for(actor, route), actor.scene.interior.fittings
    opened = [PieceChanged(fittings[step.door].id, {"open": True}) for step in route if step.door]
    after = board.supposing(*opened, Moved(actor.unit, order.pace, whole.paths, whole.facings))
    scene, cost = scene_of(after), cost_of(route)
    foes, commanded = scene.foes(actor.side), max(cost - actor.action_points, 0)
    seen = {unit_of(board, foe): foe for foe in scene.foes_seen(model)}
    survives = prod(shooting.best_odds(after, [foe], [model]).kills[0] for foe in foes)
    exposures, unblocked = [], board.supposing(*opened)
    for foe in foes:
        lane = [s.square for s in route if shooting.watching_with(unblocked, foe, [s.square])]
        if lane:
            exposures.append(
                Exposure(unit_of(board, foe), (tuple(map(scene.grid.point, lane)) * 2,))
            )
    return Forecast(
        after,
        cost,
        price=f"{cost - commanded} AP" + f" and {commanded} CP" * bool(commanded),
        warnings=(),
        falls=(),
        exposures=tuple(exposures),
        seen=dict.fromkeys(seen, 1),
        shot_at=lambda unit: shooting.best_odds(after, [model], [seen[unit]]),
        reply=Odds((survives, 1 - survives)),
    )


def outside(grid: Grid, way: Opening, out: float, right: float) -> Point:
    """So many squares beyond an entry or an exit, and to the right as one looks out."""
    (x, y, z), (across, down) = grid.point(way.square), AHEAD[way.outward]
    east, south = across * out - down * right, down * out + across * right
    return x + east * SQUARE, y - south * SQUARE, z


def signs(board: Board) -> list[Sign]:
    """Outside each entry area and exit."""
    grid = grid_of(board)
    texts = {way: way.name for way in grid.exits}
    for number, way in enumerate(grid.entries, 1):
        lurking = len(entries.lurkers(board, number))
        status = f": {lurking} lurking" if lurking else ""
        owner = f" ({way.side})" if way.side and len({w.side for w in grid.entries}) > 1 else ""
        texts[way] = f"{way.name}{owner}" + (
            ": sealed" if board.state.mark(Mark.SEALED, str(number)) else status
        )
    shared: dict[Point, dict[str, None]] = {}
    for way, text in texts.items():
        shared.setdefault(outside(grid, way, *SIGN_PLACES[way.outward]), {})[text] = None
    labels = [(at, " / ".join(words)) for at, words in shared.items()]
    labels += [label for rule in rules_with(board, Rule.labels) for label in rule.labels(board)]
    return [Sign(at, text) for at, text in labels]
