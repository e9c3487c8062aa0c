"""How far each kind of move goes, what ground it meets, and what it must keep away from."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import partial

import numpy as np

from engine.rules.common.contact import TOUCHING
from engine.rules.common.moves import KeepAway
from engine.rules.common.roads import KERB, lifted
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import STAND_OFF
from engine.table.bodies import TOLERANCE, Bodies, Body
from engine.table.footing import CLEAR, on_ground, posture
from engine.table.formation import Squad
from engine.table.routes import Barred
from engine.table.solids import UP
from engine.table.walking import Gait
from models.geometry import Bools, Floats
from models.heightfield import Going
from models.terrain.bridge import Bridge

CLEAR_OF = TOUCHING + 4 * TOLERANCE  # the least gap that is not base contact
# Rough ground costs no inches in these rules: it calls for a roll.
_SLOWING = (1, 1, 1, 1, np.inf)


class Pace(StrEnum):
    WALK = "walk"
    JUMP = "jump"  # a walk that may be planned over an edge
    LEAP = "leap"  # through the air
    SWOOP = "swoop"
    RUN = "run"
    THRUST = "thrust"
    BOOST = "boost"
    CHARGE = "charge"
    PILE_IN = "pile-in"
    CONSOLIDATE = "follow-up"
    FLEE = "flee"
    SCOUT = "scout"
    ASIDE = "aside"  # out of the way of a tank


def mobile(board: Board, unit: str) -> list[str]:
    """Its models that can go on foot."""
    kits = ((model, kit_of(board, model)) for model in board.members(unit))
    return [model for model, kit in kits if kit.type.move and Trait.IMMOBILE not in kit.traits]


def squad(
    board: Board,
    models: Sequence[str],
    pace: Pace,
    inches: float | None = None,
    meeting: Collection[str] = (),
) -> Squad:
    """Some models of one unit. `inches` replaces their own moves. They may touch `meeting`."""
    crowd, types = board.crowd, [kit_of(board, model).type for model in models]
    bodies, side = crowd.of(models), board.state.side_of(models[0])
    allowances = np.array([type.move if inches is None else inches for type in types], float)
    body = Body(float(bodies.radius.max()), float(bodies.height.max()))
    ladder = 1 if all(type.climbs for type in types) else np.inf
    clambers = min(type.clambers for type in types)
    gait = Gait(body, _SLOWING, 0, ladder, jumps=pace is Pace.JUMP, clambers=clambers)

    closing = pace in (Pace.CHARGE, Pace.PILE_IN)
    enemies, reach = crowd.enemies_of(side), float(allowances.max())
    met = enemies_among(board, side, meeting)
    room = (CLEAR_OF, CLEAR_OF if closing else STAND_OFF)
    bars: list[Barred] = [
        KeepAway(board.table, bodies, body, enemies[~met], room, reach),
        *vortices(board, body),
    ]
    bars += [partial(_under_a_deck, board, body)] * bool(_bridges(board))
    if met.any():
        bars.append(KeepAway(board.table, bodies, body, enemies[met], (0, 0), reach))
    together = np.inf if closing else board.rules.coherency_of(board, crowd.models[models[0]].unit)
    others = crowd.apart_from(models)
    return Squad(board.table.lattice, bodies, allowances, gait, others, any_of(bars), together)


def enemies_among(board: Board, side: int, units: Collection[str]) -> Bools:
    """Which of the crowd's `enemies_of` the side are in these units."""
    crowd = board.crowd
    named = np.array([unit in units for unit in crowd.units], bool)
    return named[crowd.unit_numbers[crowd.sides != side]]


def _bridges(board: Board) -> list[int]:
    """By their places in the table's names."""
    table = board.table
    return board.remember(
        ("bridges", table),
        lambda: [
            i for i, name in enumerate(table.names) if isinstance(table.pieces.get(name), Bridge)
        ],
    )


def on_a_bridge(board: Board, points: Floats) -> Bools:
    found = np.zeros(len(points), bool)
    for index in _bridges(board):
        found |= board.table.footprints.holds(index, points, at_any_height=True)
    return found


def _under_a_deck(board: Board, body: Body, points: Floats) -> Bools:
    """The table takes a bridge's deck for a step to be waded through, where it is that low."""
    if (found := on_a_bridge(board, points)).any():
        found[found] = points[found, 2] < lifted(board.table, body, points[found])[:, 2] - KERB
    return found


def any_of(bars: Sequence[Barred]) -> Barred:
    """Each is asked only about the points that those before it allow."""

    def barred(points: Floats) -> Bools:
        found = bars[0](points)
        for bar in bars[1:]:
            allowed = (~found).nonzero()[0]
            found[allowed] = bar(points.take(allowed, 0))
        return found

    return barred


def vortices(board: Board, body: Body) -> list[Barred]:
    """A vortex is impassable while it lasts."""
    clouds = [board.state.clouds[id] for id in board.state.marks.get(Mark.VORTEX, {})]
    if not clouds:
        return []
    domes = Bodies.of([c.at for c in clouds], [Body(c.radius, c.radius) for c in clouds])
    return [lambda points: Bodies.alike(points, body).overlaps(domes).any(axis=1)]


def ground(board: Board, points: Floats, body: Body) -> tuple[Bools, Bools]:
    """Whether each point of a path is in difficult terrain, and whether in dangerous."""
    table, charts = board.table, board.catalogue.charts
    going = table.going[table.ground.nearest_sample(points)]
    going = going * on_ground(table, points)  # a bridge is not as difficult as its river
    difficult, dangerous = going > Going.OPEN, going >= Going.VERY_DIFFICULT
    point, area = table.areas.holding(points + UP * 0.05)
    for piece in np.unique(table.areas.piece[area]).tolist():
        kind, within = (
            table.pieces[table.names[piece]].kind,
            point[table.areas.piece[area] == piece],
        )
        difficult[within] |= kind in charts.difficult or kind in charts.dangerous
        dangerous[within] |= kind in charts.dangerous
    return difficult | in_ruins(board, points) | (posture(table, points, body) != CLEAR), dangerous


def in_ruins(board: Board, points: Floats) -> Bools:
    table, found = board.table, np.zeros(len(points), bool)
    point, piece = table.footprints.holding(points)
    kinds = [table.pieces[table.names[index]].kind == "ruin" for index in piece.tolist()]
    found[point[np.array(kinds, bool)]] = True
    return found
