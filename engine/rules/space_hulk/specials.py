"""Which special rules a battle has, and who bears them."""

from collections.abc import Callable
from typing import Any

from engine.rules.space_hulk.codex import Board, troop_of, weapons_of
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.registry import RULES, Rule


def has(board: Board, model: str, rule: str) -> bool:
    """By its troop, its race or any of its weapons. A fixture, which may be a target, has none."""

    def find() -> set[str]:
        troop = troop_of(board, model)
        kit = (name for weapon in weapons_of(board, model).values() for name in weapon.special)
        return {*troop.special, *board.catalogue.races[troop.race].special, *kit}

    bearer = board.state.models.get(model)
    return bearer is not None and rule in board.remember((bearer.profile, bearer.weapons), find)


def weapon_has(board: Board, weapon: str, rule: str) -> bool:
    return rule in board.catalogue.weapons[weapon].special


def is_in_play(board: Board, rule: str) -> bool:
    return rule in board.remember("special rules", lambda: _in_play(board))


def rules_with(board: Board, hook: Callable[..., Any]) -> list[Rule]:
    """Those in the battle that override a method of `Rule`."""

    def find() -> list[Rule]:
        rules = (RULES[name] for name in sorted(_in_play(board)))
        return [rule() for rule in rules if getattr(rule, hook.__name__) is not hook]

    return board.remember(hook, find)


def objection(board: Board, model: str, action: str) -> str:
    """Why a special rule bars a model from an action, if one does."""
    reasons = (rule.refusal(board, model, action) for rule in rules_with(board, Rule.refusal))
    return next(filter(None, reasons), "")


def _in_play(board: Board) -> set[str]:
    """Those of every troop that may take part, and of every weapon that it may have."""
    codex, sides = board.catalogue, range(len(board.state.sides))
    written: list[Any] = [m for _, unit in board.scenario.units() for _, m in unit.roster()]
    for side in sides:
        written += [m for each in options_of(board, side).blips.letters.values() for m in each]
    races = [race_of(board, side) for side in sides]
    races += [codex.races[codex.profiles[model.profile].race] for model in written]
    unforeseen = [race for race in races if not race.as_written]
    troops = [troop for troop in codex.profiles.values() if codex.races[troop.race] in unforeseen]
    kit = [id for troop in troops for id in troop.wargear or ()]
    named = [model.profile for model in written] + [race.brood for race in races]
    troops += [codex.profiles[id] for id in named if id]
    kit += [id for each in (*written, *troops) for id in each.weapons or ()]
    kit += [find.weapon for find in board.options.finds.values()]
    weapons = [codex.weapons[mode] for id in kit for mode in (id, *codex.weapons[id].modes)]
    bearers: list[Any] = [*races, *troops, *weapons, *(options_of(board, side) for side in sides)]
    names = {name for bearer in bearers for name in bearer.special}
    if any(deck.hive for deck in board.scenario.decks):
        names.add("hive-ship")
    names.update("dead-blips" for race in races if race.blip)
    names.update("carrying" for each in board.scenario.objectives if each.kind == "carry")
    names.update("stores" for deck in board.scenario.decks if deck.stores)
    return names.union(*(RULES[name].brings for name in names))
