"""Core 10.3: hand-to-hand combat with vehicles."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.dice import Dice
from engine.rules.classic.codex import Board, Weapon, kit_of, troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.vehicles.armour import Strike
from engine.rules.classic.vehicles.condition import band_of, card_of
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import place_of


def is_defenceless(board: Board, model: str) -> bool:
    """It has no crew who can be fought and no arms to fight with, so every Attack hits it."""
    card = troop_of(board, model).vehicle
    return bool(card and card.motive != "walker" and not card.exposed)


def is_still(board: Board, vehicle: str) -> bool:
    """Attackers then roll one more D6 to penetrate."""
    parked = card_of(board, vehicle).motive != "walker" and not band_of(board, vehicle)
    return parked or bool(board.state.mark(Damage.IMMOBILE, vehicle))


def choices(board: Board, model: str, foe: str, blows: Sequence[Blow]) -> list[Harm]:
    """Every blow that a model could strike at a vehicle, on every location that he could pick."""
    bonus = [Dice(1)] * is_still(board, foe)
    harms = [harm(board, foe, blow, place_of(board, model)) for blow in blows]
    found = [
        replace(strike, parts=(part,), penetration=strike.penetration.with_dice(bonus))
        for strike in harms
        if isinstance(strike, Strike)
        for part in strike.parts
    ]
    # Where nothing could destroy it, the first is taken: so that is the likeliest to get through.
    found.sort(key=lambda each: -round(each.penetration.chance(each.parts[0].armour), 9))
    return [*found, *(each for each in harms if not isinstance(each, Strike))]


def point_blank(board: Board, model: str, wanted: Callable[[Weapon], bool]) -> list[Blow]:
    """The blows of some of his guns and grenades, without sustained fire or blast."""
    kit = kit_of(board, model)
    guns = (gun for gun in kit.weapons.values() if gun.strength and gun.kind != "melee")
    return [Blow.shot(gun, kit.troop).but(area=False) for gun in guns if wanted(gun)]
