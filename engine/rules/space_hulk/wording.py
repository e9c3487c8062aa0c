"""Troops and weapons in a player's words."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from models.words import counted, spaced

if TYPE_CHECKING:
    from engine.rules.space_hulk.codex import Blows, Stance, Troop, Weapon

AREAS = {"section": "a whole section", "arc": "all in its arc", "own-section": "its own section"}
FLAGS = ("overwatch", "sustained", "move_and_fire", "jams")


def blows_in_words(blows: "Blows") -> str:
    dice = f"{blows.dice}D6" * bool(blows.dice) + f"{blows.plus:+}" * bool(blows.plus)
    return ", ".join(filter(None, [dice, *["parry"] * blows.parries]))


def troop_figures(troop: "Troop") -> Iterator[str]:
    yield from _assault(troop.assault)
    modifier = f", which roll at {-troop.harder:+}" * bool(troop.harder)
    yield f"counts as {spaced(troop.hit_as)} to guns{modifier}"
    if troop.command:
        yield f"adds {counted(troop.command, 'command point')}"
    if troop.psyker:
        yield f"level {troop.psyker} psyker"
    if troop.repairs_on:
        yield f"repairs itself on {troop.repairs_on}+"
    if troop.special:
        yield spaced(", ".join(troop.special))


def weapon_figures(weapon: "Weapon") -> Iterator[str]:
    if weapon.kills:
        reach = f"range {weapon.range}" if weapon.range else "any range"
        yield f"{weapon.cost} AP, {weapon.dice}D6, {AREAS.get(weapon.area, reach)}"
        if weapon.range and weapon.area in AREAS:
            yield reach
        yield f"{'trips' if weapon.knocks_down else 'kills'} {'; '.join(_needs(weapon.kills))}"
    if weapon.lingers:
        yield "leaves a marker"
    if weapon.ammunition:
        reloads = f" and {counted(weapon.reloads, 'reload')}" * bool(weapon.reloads)
        yield f"holds {counted(weapon.ammunition, 'shot')}{reloads}"
    if weapon.recharge > 1:
        yield f"fires once in {weapon.recharge} turns"
    yield from _assault(weapon.assault)
    if traits := [*(flag for flag in FLAGS if getattr(weapon, flag)), *weapon.special]:
        yield spaced(", ".join(traits))
    if weapon.effect:
        yield weapon.effect


def _assault(stance: "Stance") -> Iterator[str]:
    flanks = [
        f"{flank} {words}" for flank, each in stance if each and (words := blows_in_words(each))
    ]
    if flanks:
        yield f"assault: {'; '.join(flanks)}"


def _needs(kills: Mapping[str, int]) -> Iterator[str]:
    """Such as "blip, stealer on 6+"."""
    for need in dict.fromkeys(kills.values()):
        kinds = spaced(", ".join(kind for kind in kills if kills[kind] == need))
        yield f"{kinds} {f'on {need}+' if need else 'outright'}"
