"""The guns of buildings and containers, fired by hand or automatically."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from engine.actions import Action, mark
from engine.activities import Activity, Deed
from engine.events import Noted
from engine.orders import Declare, IllegalOrder
from engine.rules.common.lookups import cost_of
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.extension import is_aloft
from engine.rules.waffle.firing.exchange import fire
from engine.rules.waffle.firing.guns import fires_on_the_move
from engine.rules.waffle.firing.shooting import (
    limit_the_charge,
    take_aim,
    volley_offer,
    volley_worth,
    why_it_cannot_shoot,
)
from engine.rules.waffle.firing.volley import Volley
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.nerve import check_losses
from engine.rules.waffle.scenery import debris
from engine.rules.waffle.scenery.buildings import buildings, garrison
from engine.rules.waffle.scenery.debris import BASE_CONTACT, Prop, named
from engine.rules.waffle.terms import Gun
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import fire_apart, is_vehicle, locked_with, skill
from engine.table.bodies import Body
from models.geometry import as_points
from models.terrain.container import Container
from models.terrain.emplacements import Armed

AUTOMATIC_SKILL = 2
HEAVY_SHOT = 7  # from this Strength up, a gun prefers vehicles and monsters
_MUZZLE = Body(0.01, 0.01)
FIRST = 1000  # added to the worth of a shot that costs its unit nothing, so that it is taken first


def guns_of(board: Board, piece: str) -> list[Gun]:
    """Those that have not fired in this turn, as they would fire automatically."""
    table, plan = board.table, board.table.pieces[piece]
    if not isinstance(plan, Armed) or not plan.guns:
        return []
    places = board.remember(
        ("trunnions", piece, table),
        lambda: as_points(plan.trunnions(table.ground, table.shapes[piece])),
    )
    guns = (
        Gun("", id, board.catalogue.weapons[id], AUTOMATIC_SKILL, f"{piece}/{index}", at, _MUZZLE)
        for index, (id, at) in enumerate(zip(plan.guns, places, strict=True))
    )
    return [gun for gun in guns if not board.state.mark(Prop.SHOT, gun.slot)]


def _armed(board: Board) -> list[str]:
    pieces = board.table.pieces.items()
    return board.remember(
        ("armed", board.table), lambda: [id for id, p in pieces if isinstance(p, Armed) and p.guns]
    )


def armed_buildings(board: Board) -> list[str]:
    return [id for id in _armed(board) if id in buildings(board)]


def claim(board: Board) -> Action[None]:
    """A building is its last sole occupier's, until another side has it to itself."""
    state = board.state
    for piece in armed_buildings(board):
        sides = {state.side_of(model) for model in garrison(board, piece)}
        if len(sides) == 1 and state.mark(Prop.CLAIMED, piece) != (side := sides.pop()) + 1:
            yield from mark(Prop.CLAIMED, [piece], side + 1)
            yield Noted(f"{state.sides[side]} claims {named(piece)} and its guns.")


def _prefers(board: Board, gun: Gun, target: str) -> bool:
    if Trait.SKYFIRE in gun.weapon.traits:
        return is_aloft(board, target)
    hulking = is_vehicle(board, target) or kit_of(board, board.members(target)[0]).type.monstrous
    if gun.weapon.strength_for(1) >= HEAVY_SHOT:
        return hulking and not is_aloft(board, target)
    return not hulking


def _automatic_volley(board: Board, unit: str, gun: Gun) -> Volley | None:
    """At the nearest preferred target that it can shoot, or else at the nearest of any."""
    crowd = board.crowd
    enemies = (foe for foe in crowd.units if board.side(foe) != board.side(unit))
    foes = [foe for foe in enemies if not locked_with(board, foe)]

    def order(foe: str) -> tuple[bool, float]:
        bodies = crowd.of(board.members(foe))
        gap = (np.linalg.norm(bodies.at - gun.at, axis=1) - bodies.radius).min()
        return not _prefers(board, gun, foe), round(float(gap), 3)

    for foe in sorted(foes, key=order):
        with suppress(IllegalOrder):
            aim = take_aim(board, unit, [gun], foe)
            return Volley(aim, aim.shots())
    return None


def fire_automatically(board: Board, unit: str) -> Action[None]:
    """As a unit ends its Shooting phase: the guns of the building that it is in, and after its
    side's last unit those of all the others that the side has claimed.
    """
    state, side = board.state, board.side(unit)
    others = (other for other in board.units_of(side) if other != unit)
    last = all(state.mark(Mark.ACTIVATED, other) for other in others)
    for piece in armed_buildings(board):
        if state.mark(Prop.CLAIMED, piece) != side + 1:
            continue
        inside = {state.models[model].unit for model in garrison(board, piece)}
        waiting = any(
            u != unit and board.side(u) == side and not state.mark(Mark.ACTIVATED, u)
            for u in inside
        )
        if last or (unit in inside and not waiting):
            yield from _open_up(board, unit, piece)


def fire_the_rest(board: Board) -> Action[None]:
    """As the turn ends, for a side whose last unit died before it could act."""
    for piece in armed_buildings(board):
        if owners := board.units_of(int(board.state.mark(Prop.CLAIMED, piece)) - 1):
            yield from _open_up(board, owners[0], piece)
            yield from check_losses(board)


def _open_up(board: Board, unit: str, piece: str) -> Action[None]:
    for gun in guns_of(board, piece):
        yield from mark(Prop.SHOT, [gun.slot])
        if volley := _automatic_volley(board, unit, gun):
            name, foe = gun.weapon.name.lower(), board.name(volley.aim.target)
            yield Noted(f"The {name} of {named(piece)} fires by itself at {foe}.")
            yield from fire(board, volley, provokes=False)


def _stations(board: Board, unit: str) -> dict[str, list[str]]:
    """For each piece, the unit's models that could man its guns."""
    state, found, armed = board.state, {}, armed_buildings(board)
    for piece in _armed(board):
        if isinstance(board.table.pieces[piece], Container) and guns_of(board, piece):
            hands = debris.near(board, piece, BASE_CONTACT)
        elif piece in armed and state.mark(Prop.CLAIMED, piece) == board.side(unit) + 1:
            hands = garrison(board, piece)
        else:
            continue
        own = [
            m for m in hands if state.models[m].unit == unit and not state.mark(Mark.OCCUPIED, m)
        ]
        if own := [model for model in own if troop_of(board, model).ballistic_skill]:
            found[piece] = own
    return found if found and not why_it_cannot_shoot(board, unit) else {}


def _gunner(board: Board, models: list[str]) -> str:
    """The best shot, and of those the one whose own gun is least missed."""
    return max(models, key=lambda id: (troop_of(board, id).ballistic_skill, -cost_of(board, id)))


def _manning(board: Board, unit: str) -> Iterator[Deed]:
    """One model fires a building's gun, or all of a container's, in place of his own."""

    def act(guns: list[Gun], volley: Volley, _: Declare) -> Action[None]:
        yield from mark(Mark.OCCUPIED, [guns[0].model])
        yield from limit_the_charge(board, volley)
        yield from fire_apart(board, unit)
        yield from mark(Prop.SHOT, (gun.slot for gun in guns))
        yield from fire(board, volley)

    def worth(volley: Volley) -> float:
        return (own := volley_worth(board, volley)) and FIRST + own

    for piece, hands in _stations(board, unit).items():
        model, every = _gunner(board, hands), guns_of(board, piece)
        aim_skill = skill(board, model, troop_of(board, model).ballistic_skill)
        most, moved = len(every), fires_on_the_move(board, model)
        every = [replace(g, model=model, skill=aim_skill, most=most, moved=moved) for g in every]
        together = isinstance(board.table.pieces[piece], Container)
        for guns in [every] if together else ([gun] for gun in every):
            label = f"Man the {guns[0].weapon.name.lower() if len(guns) == 1 else 'guns'}"
            for target in board.enemy_distances(unit):
                order = Declare(unit, f"man {guns[0].slot}", target)
                with suppress(IllegalOrder):
                    aim = take_aim(board, unit, guns, target)
                    volley = Volley(aim, aim.shots())
                    offer = volley_offer(label, order, volley, partial(worth, volley))
                    yield Deed(offer, partial(act, guns, volley))


MANNING = Activity(_stations, _manning)
