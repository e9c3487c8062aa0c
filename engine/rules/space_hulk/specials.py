"""Which special rules a battle has, and who bears them."""

from collections.abc import Callable
from typing import Any

from engine.rules.space_hulk.codex import Board, troop_of, weapons_of
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.registry import RULES, Rule


def has(board: Board, model: str, rule: str) -> bool:
    """By its troop, its race or any of its weapons."""
    troop = troop_of(board, model)
    if rule in troop.special or rule in board.catalogue.races[troop.race].special:
        return True
    return any(rule in weapon.special for weapon in weapons_of(board, model).values())


def rules_with(board: Board, hook: Callable[..., Any]) -> list[Rule]:
    """Those in the battle that override a method of `Rule`."""

    def find() -> list[Rule]:
        rules = (RULES[name] for name in sorted(_in_play(board)))
        return [rule() for rule in rules if getattr(rule, hook.__name__) is not hook]

    return board.remember(hook, find)


def _in_play(board: Board) -> set[str]:
    """Those of every troop of the races that take part, and of every weapon that they may have."""
    codex, sides = board.catalogue, range(len(board.state.sides))
    written: list[Any] = [m for _, unit in board.scenario.units() for _, m in unit.roster()]
    for side in sides:
        written += [m for each in options_of(board, side).blips.letters.values() for m in each]
    races = [race_of(board, side) for side in sides]
    races += [codex.races[codex.profiles[model.profile].race] for model in written]
    troops = [troop for troop in codex.profiles.values() if codex.races[troop.race] in races]
    kit = [id for each in (*written, *troops) for id in each.weapons or ()]
    kit += [id for troop in troops for id in troop.wargear or ()]
    weapons = [codex.weapons[mode] for id in kit for mode in (id, *codex.weapons[id].modes)]
    bearers: list[Any] = [*races, *troops, *weapons, *(options_of(board, side) for side in sides)]
    return {name for bearer in bearers for name in bearer.special}
