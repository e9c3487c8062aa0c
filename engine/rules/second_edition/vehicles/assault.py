"""Core 10.3: hand-to-hand combat with vehicles."""

from collections.abc import Sequence
from dataclasses import replace

from engine.dice import Dice
from engine.rules.common.harm import Harm
from engine.rules.second_edition.codex import Board, kit_of, troop_of
from engine.rules.second_edition.damage import Blow, injury
from engine.rules.second_edition.vehicles.armour import Penetration, plan_strike
from engine.rules.second_edition.vehicles.condition import Band, band_of, card_of, place_of
from engine.rules.second_edition.vehicles.datafax import Damage


def is_defenceless(board: Board, model: str) -> bool:
    """It has no crew who can be fought and no arms to fight with, so every Attack hits it."""
    card = troop_of(board, model).vehicle
    return bool(card and card.motive != "walker" and not card.exposed)


def choices(board: Board, model: str, foe: str, blows: Sequence[Blow]) -> list[Harm]:
    """Every blow that a model could strike at a vehicle, on every location that he could pick."""
    if is_defenceless(board, foe) and not troop_of(board, model).vehicle:
        blows = [*blows, *_point_blank(board, model)]
    walks = card_of(board, foe).motive == "walker"
    still = not walks and band_of(board, foe) is Band.STATIONARY
    bonus = [Dice(1)] if still or board.state.mark(Damage.IMMOBILE, foe) else []
    strikes = [plan_strike(board, foe, blow, place_of(board, model), injury) for blow in blows]
    found = [
        replace(strike, parts=(part,), penetration=Penetration.of(strike.blow, bonus=bonus))
        for strike in strikes
        for part in strike.parts
    ]
    # Where nothing could destroy it, the first is taken: so that is the likeliest to get through.
    found.sort(key=lambda each: -round(each.penetration.chance(each.parts[0].armour), 9))
    return [*found]


def _point_blank(board: Board, model: str) -> list[Blow]:
    """His guns and grenades, without sustained fire or blast. Those that must stand are no use."""
    kit = kit_of(board, model)
    guns = (gun for gun in kit.weapons.values() if gun.strength and gun.kind != "melee")
    handy = (gun for gun in guns if "move-or-fire" not in gun.special)
    return [replace(Blow.shot(gun, kit.troop), area=False) for gun in handy]
