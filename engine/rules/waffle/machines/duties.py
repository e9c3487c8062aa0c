"""What else a vehicle may do in its Shooting phase: split its fire, or lay smoke."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.orders import Declare, IllegalOrder
from engine.rules.common.lookups import worth_of_each
from engine.rules.common.marks import first_reason
from engine.rules.waffle.codex import Board
from engine.rules.waffle.firing.exchange import fire
from engine.rules.waffle.firing.guns import is_unsteady
from engine.rules.waffle.firing.shooting import (
    CANNOT_SHOOT,
    limit_the_charge,
    take_aim,
    volley_offer,
    volley_worth,
    why_it_cannot_shoot,
)
from engine.rules.waffle.firing.volley import Volley
from engine.rules.waffle.machines import condition, gunnery, tactics
from engine.rules.waffle.machines.condition import Token, card_of, tell
from engine.rules.waffle.machines.schema import Type
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import Gun
from engine.rules.waffle.units import fire_apart, locked_with

SMOKE_WORTH, THREATENED = 0.04, 36  # of its points, with an enemy within so many inches


def _splitters(board: Board, unit: str) -> list[str]:
    if not condition.unit_card(board, unit) or first_reason(board, unit, CANNOT_SHOOT):
        return []
    return [
        model
        for model in board.members(unit)
        if card_of(board, model).is_a(Type.SUPER_HEAVY) or gunnery.has_a_spirit(board, model)
    ]


def _mount_name(board: Board, gun: Gun) -> str:
    bearing = card_of(board, gun.model).mount(int(gun.slot.rpartition("/")[2])).bearing
    return ("right " if bearing > 0 else "left " if bearing else "") + gun.weapon.name.lower()


def _splitting(board: Board, unit: str) -> Iterator[Deed]:
    """Each such shot comes before the main volley, which then has the guns that are left."""
    guns = [gun for model in _splitters(board, unit) for gun in gunnery.mounted(board, model)]
    if len(guns) < 2 or why_it_cannot_shoot(board, unit):
        return
    targets = list(board.enemy_distances(unit))
    main = cache(partial(tactics.best_volley, board, unit, targets))

    def worth(gun: Gun, volley: Volley) -> float:
        """A gun that the best volley has no use for should fire first."""
        together, whole = main()
        if not whole or any(shot.gun.slot == gun.slot and not shot.snap for shot in whole.shots):
            return 0
        return (own := volley_worth(board, volley)) and together + own

    def act(gun: Gun, volley: Volley, _: Declare) -> Action[None]:
        yield from mark(Token.SPLIT, [unit])
        yield from fire_apart(board, unit)
        yield from mark(Token.GUN_FIRED, [gun.slot])
        yield from limit_the_charge(board, volley)
        yield from fire(board, volley)

    for gun in guns:
        label, apart = f"Fire the {_mount_name(board, gun)} apart", gun.slot + gunnery.APART
        snap = is_unsteady(board, unit) and not gunnery.has_a_spirit(board, gun.model)
        for target in targets:
            with suppress(IllegalOrder):
                aim = take_aim(board, unit, [replace(gun, slot=apart, snap=snap)], target)
                volley, order = (
                    Volley(aim, aim.shots()),
                    Declare(unit, f"fire {gun.slot} {gun.id}", target),
                )
                offer = volley_offer(label, order, volley, partial(worth, gun, volley))
                yield Deed(offer, partial(act, gun, volley))


SPLIT_FIRE = Activity(_splitters, _splitting)


def _launchers(board: Board, unit: str) -> list[str]:
    state = board.state
    if not condition.unit_card(board, unit) or first_reason(board, unit, CANNOT_SHOOT):
        return []
    if (
        state.mark(Token.FIRED_FROM, unit)
        or state.mark(Mark.FIRED_APART, unit)
        or locked_with(board, unit)
    ):
        return []
    members = board.members(unit)
    ready = all(card_of(board, m).smoke and not state.mark(Token.SMOKE_USED, m) for m in members)
    return members * ready


def _smoking(board: Board, unit: str) -> Iterator[Deed]:
    if not (models := _launchers(board, unit)):
        return

    def act(_: Declare) -> Action[None]:
        yield from mark(Mark.FIRED, [unit])
        yield from mark(Token.SMOKE, [unit])
        yield from mark(Token.SMOKE_USED, models, board.state.turn)
        yield tell(board, models[0], "uses its smoke launchers")

    def worth() -> float:
        gap = next(iter(board.enemy_distances(unit).values()), THREATENED)
        return SMOKE_WORTH * worth_of_each(board, unit) * (gap < THREATENED)

    save = board.catalogue.vehicle_charts.smoke_save
    note = f"Once a battle, in place of shooting: a {save}+ cover save until its next activation."
    order = Declare(unit, "smoke")
    yield Deed(Offer("Smoke", Intent.OTHER, order, worth=worth, details=lambda: [note]), act)


SMOKE = Activity(_launchers, _smoking)
