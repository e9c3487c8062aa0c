"""The D-cannon, which destroys what it catches or puts it somewhere else."""

import numpy as np

from engine.actions import Action, roll
from engine.dice import IMPOSSIBLE, Dice
from engine.events import Noted
from engine.mission.wrecking import displace, leave_scar
from engine.rules.battle_manual.armoury.effects import (
    Effect,
    afflict,
    annihilate,
    blow_of,
    burst_over,
    hit_all,
    roll_on,
)
from engine.rules.battle_manual.armoury.schema import Displacement, Distortion
from engine.rules.battle_manual.armoury.structures import structures_under
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.marks import Tag
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Injury, harm
from engine.rules.classic.vehicles.armour import suffer
from engine.rules.classic.vehicles.condition import Band, set_band, tell
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.common.lookups import place_of
from engine.rules.common.markers import PARTLY_UNDER, random_facing, under
from engine.templates import Template
from models.geometry import Point, as_points, rotation
from models.terrain.scars import Void

CAUSE = "distortion"
EDGE_STEPS = 20  # the places along an edge


def distorted(board: Board, victim: str) -> Effect:
    chart, wounds = board.catalogue.armoury.distort, board.state.models[victim].wounds
    drop = harm(board, victim, blow_of(chart.dropped)).wounds(wounds)[-1]
    on_the_way = chart.displacement.count("buried") + drop * chart.displacement.count("aloft")
    at_once = chart.test.count("destroyed") / len(chart.test)
    deadly = at_once + (1 - at_once) * on_the_way / len(chart.displacement)
    return Effect(_distort, deadly=deadly)


def _distort(board: Board, victim: str) -> Action[None]:
    chart = board.catalogue.armoury.distort
    if (result := (yield from roll_on(chart.test, "distort test"))) == "destroyed":
        return (yield from annihilate(board, victim, CAUSE))
    yield tell(board, victim, "wrenched through the warp")
    yield from set_band(board, [victim], Band.STATIONARY)
    if result == "moved":
        yield from displace(board, victim, (yield from _elsewhere(board, victim, result)))
    if board.state.models[victim].at:
        yield from _displace(
            board, victim, (yield from roll_on(chart.displacement, "displacement"))
        )


def _displace(board: Board, victim: str, result: Displacement) -> Action[None]:
    chart = board.catalogue.armoury.distort
    to = yield from _on_an_edge(board) if result == "edge" else _elsewhere(board, victim, result)
    if result == "buried":
        yield tell(board, victim, "returned deep underground")
        yield from annihilate(board, victim, CAUSE)
        floor = float(board.table.ground.height_at(np.array(to)))
        yield from burst_over(board, (to[0], to[1], floor), chart.buried)
    elif result == "aloft":
        yield from _drop(board, victim, to)
    else:
        yield from displace(board, victim, to)
        if result == "inverted" and board.state.models[victim].at:
            yield from _invert(board, victim)


def _elsewhere(board: Board, victim: str, result: Distortion | Displacement) -> Action[Point]:
    dice = board.catalogue.armoury.distort.distances.get(result, Dice())
    facing, inches = (yield from random_facing("direction")), (yield from dice.roll("inches"))
    return as_points((place_of(board, victim) + rotation(facing)[1] * inches)[None])[0]


def _on_an_edge(board: Board) -> Action[Point]:
    """Near, right, far or left."""
    (edge,) = yield from roll("which table edge", sides=4)
    (step,) = yield from roll("where along it", sides=EDGE_STEPS)
    share, (width, depth) = (step - 0.5) / EDGE_STEPS, board.table.ground.size
    x, y = ((share, 0), (1, share), (share, 1), (0, share))[edge - 1]
    return (
        x * width,
        y * depth,
        float(board.table.ground.height_at(np.array([x * width, y * depth]))),
    )


def _invert(board: Board, victim: str) -> Action[None]:
    if not (card := troop_of(board, victim).vehicle):
        return (yield from afflict(board, victim, Tag.PRONE, "he comes back on his head"))
    yield tell(board, victim, "it comes back upside down")
    on_top = [mount.name for mount in card.mounts if mount.arc >= 360]
    yield from suffer(board, victim, [Damage.IMMOBILE, Damage.GUN_LOST], on_top)


def _drop(board: Board, victim: str, to: Point) -> Action[None]:
    """The chart's hit takes the place of any fall. A vehicle may land on others."""
    yield tell(board, victim, "returned high in the air")
    blow, model = blow_of(board.catalogue.armoury.distort.dropped), board.state.models[victim]
    floor = to[0], to[1], float(board.table.ground.height_at(np.array(to)))
    if troop_of(board, victim).vehicle:
        (beneath,) = under(board, [Template(floor, model.body.radius)], spared=victim)
        caught = dict.fromkeys(beneath, PARTLY_UNDER.chance)
        yield from hit_all(board, caught, lambda other: harm(board, other, blow), CAUSE)
    yield from displace(board, victim, floor)
    if board.state.models[victim].wounds:
        hit = harm(board, victim, blow)
        unshielded = hit.but(field=IMPOSSIBLE) if isinstance(hit, Injury) else hit
        yield from unshielded.inflict(board, victim, "fall")


def distort_buildings(board: Board, template: Template) -> Action[None]:
    """Whatever of a building is under the marker is gone, unless the test spares it."""
    if sites := structures_under(board, template):
        test = board.catalogue.armoury.distort.test
        if (yield from roll_on(test, f"distort test for {sites[0].name}")) == "destroyed":
            x, y, z = template.at
            yield from leave_scar(board, Void(at=(x, y), height=z, radius=template.radius))
        else:
            yield Noted(f"{sites[0].name.capitalize()} shimmers, and holds.")
