"""What models do when they are scared, raving, swelling with serum or running haywire."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.actions import Action, mark
from engine.events import Attacked
from engine.rules.battle_manual.armoury import shells, wild_shots
from engine.rules.battle_manual.armoury.conditions import (
    IN_FORCE,
    Ail,
    condition,
    could_move_but_for,
)
from engine.rules.battle_manual.armoury.effects import bearers, slay
from engine.rules.battle_manual.armoury.troops import is_driven
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.codex import troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import carry_out_plan
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.vehicles.condition import (
    Band,
    Token,
    card_of,
    machines,
    set_band,
    station,
    tell,
)
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.classic.wandering import stagger, wander
from engine.rules.common.contact import engaged
from engine.rules.common.fleeing import LOOKS_FOR_COVER, refuge
from engine.rules.common.lookups import place_of
from engine.rules.common.markers import random_facing
from models.geometry import Point, as_points, bearing, lengths
from models.terrain.piece import Cover
from models.terrain.scars import Scar

AT_THE_EDGE = 0.6  # inches from a base
SHRIEK_CARRIES = 2
Compulsion = Callable[[Board, str], Action[None]]


def _nearest_edge(board: Board, model: str) -> Point:
    (x, y, _), (width, depth) = place_of(board, model), board.table.ground.size
    spots = np.array([(0, y), (width, y), (x, 0), (x, depth)])
    spot = spots[lengths(spots - (x, y)).round(3).argmin()]
    return as_points(np.array([(*spot, board.table.ground.height_at(spot))]))[0]


def _run_to(board: Board, model: str, goal: Point, rate: float = 2) -> Action[None]:
    inches = rate * troop_of(board, model).pace
    mover = replace(squad(board, [model], Pace.STAGGER, inches), coherency=np.inf)
    yield from carry_out_plan(board, Pace.STAGGER, [model], mover, mover.plan(goal))


def _leave_if_at_the_edge(board: Board, model: str) -> Action[None]:
    found = board.state.models[model]
    if (
        found.at
        and not board.table.on_table(np.array([found.at]), found.body.radius + AT_THE_EDGE)[0]
    ):
        yield tell(board, model, "he runs off the table")
        yield from slay(board, model, "flight")


def _desert(board: Board, model: str) -> Action[None]:
    yield from _run_to(board, model, _nearest_edge(board, model))
    yield from _leave_if_at_the_edge(board, model)


def _bolt(board: Board, model: str) -> Action[None]:
    """He stays in cover, or makes for the nearer of cover and the table's edge."""
    foes = board.crowd.enemy_ids(board.state.side_of(model))
    sight = board.crowd.sight(foes, [model]) if foes else None
    if not sight or not (sight.visible & (sight.cover == Cover.NONE)).any():
        return
    mover = squad(board, [model], Pace.STAGGER, LOOKS_FOR_COVER)
    shelter = refuge(board, board.crowd.of(foes), mover, straight_away=False)
    at, edge = np.array(place_of(board, model)), _nearest_edge(board, model)
    nearer = lengths(shelter - at) < lengths(edge - at)
    yield from _run_to(board, model, shelter) if nearer else _desert(board, model)


def _fly(board: Board, model: str) -> Action[None]:
    yield from wander(board, [model])
    yield from _leave_if_at_the_edge(board, model)


def _roam(board: Board, model: str) -> Action[None]:
    return wander(board, [model])


def _nearest_model(board: Board, model: str) -> Point | None:
    others = board.crowd.apart_from([model])
    gaps = board.crowd.of([model]).gaps(others)[0].round(3)
    return as_points(others.at)[gaps.argmin()] if len(others) else None


def _caper(board: Board, model: str) -> Action[None]:
    if goal := _nearest_model(board, model):
        facing = bearing(place_of(board, model), goal)
        yield from stagger(board, [model], facing, 2 * troop_of(board, model).pace)
        yield from _leave_if_at_the_edge(board, model)


def _stalk(board: Board, model: str) -> Action[None]:
    """He moves only if he has nobody to shoot at."""
    nearest = next(iter(wild_shots.in_view(board, model).values()), np.inf)
    if nearest > wild_shots.reach(board, model) and (goal := _nearest_model(board, model)):
        yield from _run_to(board, model, goal, rate=1)


def _lurch(board: Board, model: str) -> Action[None]:
    """A walker that is out of control. A suit that has seized simply stands."""
    if troop_of(board, model).vehicle:
        yield from wander(board, [model])


def _shoot_the_nearest(board: Board, model: str) -> Action[None]:
    if victim := next(iter(wild_shots.in_view(board, model)), None):
        yield from wild_shots.let_fly(board, model, victim)


def _shoot_at_random(board: Board, model: str) -> Action[None]:
    facing, at = (yield from random_facing("direction of fire")), place_of(board, model)
    victim = wild_shots.first_in_line(board, at, facing, wild_shots.reach(board, model), model)
    if victim and wild_shots.sees(board, model, victim):
        yield from wild_shots.let_fly(board, model, victim)
    else:
        yield tell(board, model, "he blazes away at nothing")


def _shoot_at_cover(board: Board, model: str) -> Action[None]:
    """Whoever is in the nearest piece of terrain, or just by it, is shot at."""
    table, at = board.table, np.array(place_of(board, model)[:2])
    pieces = {id: piece for id, piece in table.pieces.items() if not isinstance(piece, Scar)}
    if not pieces or not wild_shots.reach(board, model):
        return
    id = min(pieces, key=lambda id: round(float(lengths(pieces[id].at[:2] - at)), 3))
    reach = max(pieces[id].footprint()) / 2 + 1
    for victim in wild_shots.in_view(board, model):
        if lengths(np.subtract(place_of(board, victim)[:2], pieces[id].at[:2])) < reach:
            return (yield from wild_shots.let_fly(board, model, victim))
    yield Attacked("shooting", board.state.models[model].unit, None, ((model, ""),), 0, piece=id)


_MOVES: dict[Ail, Compulsion] = {
    Ail.SCARED: _bolt,
    Ail.DESERTER: _desert,
    Ail.FLYING: _fly,
    Ail.SURROUNDED: _roam,
    Ail.BETRAYED: _stalk,
    Ail.LAUGHING: _caper,
    Ail.RAMPAGING: _roam,
    Ail.SEIZED: _lurch,
}
_SHOTS: dict[Ail, Compulsion] = {
    Ail.LURKER: _shoot_at_cover,
    Ail.SURROUNDED: _shoot_at_random,
    Ail.BETRAYED: _shoot_the_nearest,
    Ail.RAMPAGING: _shoot_the_nearest,
}
_HAYWIRE = (Ail.SEIZED, Ail.RAMPAGING)


def _due(board: Board, ailment: Ail, done: Ail) -> list[str]:
    state = board.state
    waiting = (model for model in bearers(board, ailment) if not state.mark(done, model))
    return [m for m in waiting if ailment not in _HAYWIRE or state.mark(ailment, m) == IN_FORCE]


def open_turn(board: Board) -> Action[None]:
    """Vehicles stop or run wild, and whoever is near a shrieker's victim must test."""
    for model in _own_machines(board):
        if _is_held(board, model):
            yield from set_band(board, [model], Band.STATIONARY)
        elif is_driven(board, model) and any(board.state.mark(name, model) for name in _HAYWIRE):
            yield from mark(Damage.OUT_OF_CONTROL, [model])
    state = board.state
    for victim in bearers(board, Ail.SHRIEKING, active=False):
        close = shells.beside(board, victim, SHRIEK_CARRIES)
        units = (state.models[id].unit for id in close if state.side_of(id) == state.active)
        yield from mark(Mark.MUST_TEST, (u for u in units if not state.mark(Mark.BROKEN, u)))


def _own_machines(board: Board) -> list[str]:
    state = board.state
    return [m for m in machines(board) if state.models[m].at and state.side_of(m) == state.active]


def _is_held(board: Board, model: str) -> bool:
    wild = any(board.state.mark(name, model) for name in _HAYWIRE)
    held = any(board.state.mark(n, model) for n in (Ail.WEBBED, Ail.FROZEN, Ail.BOGGED))
    return held or not (wild or condition(board, model).moves)


def move_one(board: Board) -> Action[bool]:
    """Returns whether there was anyone to see to."""
    for model in _own_machines(board):
        if not condition(board, model).moves and not board.state.mark(Token.DRIVEN, model):
            yield from mark(Token.DRIVEN, [model])
            if freed := int(board.state.mark(Ail.GUNS_FREED, model)):
                bound = card_of(board, model).mounts[freed:]
                yield from mark(Token.STALLED, (station(model, mount) for mount in bound))
            return True
    for model in _due(board, Ail.SHRIEKING, Ail.DRIVEN_ON):
        yield from mark(Ail.DRIVEN_ON, [model])
        if not board.state.mark(Ail.FROZEN, model):
            yield from shells.shriek(board, model)
        return True
    for ailment, compulsion in _MOVES.items():
        for model in _due(board, ailment, Ail.DRIVEN_ON):
            yield from mark(Ail.DRIVEN_ON, [model])
            free = model not in engaged(board) and could_move_but_for(board, model, ailment)
            if free and not is_driven(board, model):
                yield from compulsion(board, model)
            return True
    return False


def fire_one(board: Board) -> Action[bool]:
    for ailment, compulsion in _SHOTS.items():
        for model in _due(board, ailment, Ail.LET_FLY):
            yield from mark(Ail.LET_FLY, [model])
            able = condition(board, model).fights and not board.state.mark(Ail.BLINDED, model)
            if able and model not in engaged(board):
                yield from compulsion(board, model)
            return True
    return False
