"""The Cyclone: twelve krak missiles, fired singly, in salvoes, or all at once by accident."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.actions import Action, Intent, Offer, choose, mark
from engine.activities import Activity, Deed
from engine.dice import D6, Dice
from engine.events import Landed, Moved, Wounded
from engine.orders import Declare
from engine.rules.battle_manual.armoury.conditions import Ail, missiles_left
from engine.rules.battle_manual.armoury.effects import hit_all, roll_on, slay
from engine.rules.battle_manual.armoury.schema import Launch
from engine.rules.battle_manual.armoury.wild_shots import first_in_line, in_view
from engine.rules.battle_manual.codex import Board, Weapon
from engine.rules.battle_manual.firing.firers import Firer, Gun
from engine.rules.battle_manual.firing.shots import AreaShot, Attack
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.special import SpecialRule
from engine.rules.classic.codex import kit_of, troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.vehicles.condition import tell
from engine.rules.common.lookups import place_of
from engine.rules.common.markers import random_facing, shifted, under
from engine.rules.common.modifiers import Modifier
from engine.templates import Template
from models.geometry import Point, bearing, degrees_apart

WANDER = Dice(2)
LEAST_SALVO, USUAL_SALVO = 2, 4
ARC = 90
_WORDS: dict[Launch, str] = {
    "explodes": "blows up on his back",
    "nearest": "fires everything at the nearest target",
    "farthest": "fires everything at the farthest target",
    "ahead": "fires everything straight ahead",
    "wanders": "looses everything to go where it will",
    "singly": "fires its missiles one by one, every way",
}


def salvo_size(board: Board, model: str) -> int:
    wanted = int(board.state.mark(Ail.SALVO, board.state.models[model].unit)) or USUAL_SALVO
    return min(wanted, missiles_left(board, model))


class Cyclone(SpecialRule):
    """A mode with a `blast` is the salvo. Its figures to hit include its targeter."""

    def forbids_firing(self, board: Board, model: str, gun: Gun) -> str:
        enough = missiles_left(board, model) >= (LEAST_SALVO if gun.weapon.blast else 1)
        return "" if enough else "the Cyclone has too few missiles left"

    def to_hit(
        self, board: Board, firer: Firer, target: str | None, inches: float
    ) -> Modifier | None:
        lost = board.state.mark(Tag.RUINED, f"{firer.id}/targeter")
        return Modifier("no targeter", -1) if lost else None

    def radius(self, board: Board, firer: Firer, inches: float) -> float:
        return salvo_size(board, firer.id) * board.catalogue.armoury.cyclone.radius_a_missile

    def after_firing(self, board: Board, attack: Attack) -> Action[None]:
        model = attack.firer.id
        used = salvo_size(board, model) if isinstance(attack, AreaShot) else 1
        yield from _use_up(board, model, used)
        if used > 1:
            yield tell(board, model, f"{missiles_left(board, model)} missiles are left")


def _use_up(board: Board, model: str, missiles: int) -> Action[None]:
    return mark(Ail.MISSILES_FIRED, [model], board.state.mark(Ail.MISSILES_FIRED, model) + missiles)


def _most_left(board: Board, unit: str) -> int:
    return max((missiles_left(board, model) for model in board.members(unit)), default=0)


def _set_salvo(board: Board, order: Declare) -> Action[None]:
    each = board.catalogue.armoury.cyclone.radius_a_missile
    sizes = range(LEAST_SALVO, _most_left(board, order.unit) + 1)
    options = {str(size): f'{size} ({size * each:g}")' for size in sizes}
    size = yield from choose(board.side(order.unit), "How many missiles in a salvo?", options)
    yield from mark(Ail.SALVO, [order.unit], int(size))


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if (left := _most_left(board, unit)) > LEAST_SALVO:
        now = max(salvo_size(board, model) for model in board.members(unit))
        note = f"A salvo is now {now} of the {left} missiles that are left."
        order = Declare(unit, "salvo size")
        offer = Offer("Set the salvo", Intent.OTHER, order, details=lambda: [note])
        yield Deed(offer, partial(_set_salvo, board), minor=True)


SETTING_SALVO = Activity(lambda board, unit: False, _deeds)


def go_off(board: Board, model: str) -> Action[None]:
    """The catastrophic launch chart. Whatever the result, no missiles are left."""
    yield from mark(Ail.LAUNCHING, [model], 0)
    if not (missiles := missiles_left(board, model)):
        return
    yield from _use_up(board, model, missiles)
    result = yield from roll_on(board.catalogue.armoury.cyclone.catastrophe, "catastrophic launch")
    yield tell(board, model, f"his Cyclone {_WORDS[result]}")
    if result == "singly":
        yield from _one_by_one(board, model, missiles)
    elif at := (yield from _comes_down(board, model, result)):
        radius = missiles * board.catalogue.armoury.cyclone.radius_a_missile
        yield Landed(template := Template(at, radius))
        if result == "explodes":
            yield from slay(board, model, "Cyclone")
        yield from _strike(board, model, under(board, [template])[0], area=True)


def _missile(board: Board, model: str) -> Weapon:
    return next(gun for gun in kit_of(board, model).weapons.values() if "cyclone" in gun.special)


def _strike(board: Board, model: str, caught: dict[str, float], *, area: bool) -> Action[None]:
    blow = Blow.shot(_missile(board, model), troop_of(board, model)).but(area=area)
    hit = partial(harm, board, blow=blow, origin=place_of(board, model))
    return hit_all(board, caught, hit, "Cyclone")


def _comes_down(board: Board, model: str, result: Launch) -> Action[Point | None]:
    at, facing = place_of(board, model), board.state.models[model].facing
    if result == "ahead":
        inches = 10 * (yield from D6.roll("tens of inches"))
        return shifted(board, at, np.array([facing]), np.array([inches]))[0]
    if result == "wanders":
        return (yield from _wander(board, model, at, facing))
    if result == "explodes":
        return at
    unit = board.state.models[model].unit  # he may have fallen, but his missiles fly
    standing = board.supposing(
        Wounded(model, 1, ""), Moved(unit, "", {model: (at,)}, {model: facing})
    )
    seen = in_view(standing, model)
    targets = [
        place_of(board, id)
        for id, inches in seen.items()
        if inches <= _missile(board, model).range[1]
        and degrees_apart(bearing(at, place_of(board, id)), facing) <= ARC / 2
    ]
    return targets[0 if result == "nearest" else -1] if targets else None


def _wander(board: Board, model: str, at: Point, facing: float) -> Action[Point | None]:
    spared = model
    while board.table.on_table(np.array([at]))[0]:
        inches = yield from WANDER.roll("inches")
        if victim := first_in_line(board, at, facing, inches, spared):
            return place_of(board, victim)
        (at,) = shifted(board, at, np.array([facing]), np.array([inches]))
        if board.table.on_table(np.array([at]))[0]:
            facing, spared = (yield from random_facing("scatter")), ""
    return None


def _one_by_one(board: Board, model: str, missiles: int) -> Action[None]:
    at, reach = place_of(board, model), _missile(board, model).range[1]
    for _ in range(missiles):
        facing = yield from random_facing("scatter")
        if victim := first_in_line(board, at, facing, reach, model, leeway=1):
            yield from _strike(board, model, {victim: 1}, area=False)
