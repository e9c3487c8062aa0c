"""Core 2.1 and 5.2.1: how a squad hangs together, who in it can act, and who goes with it."""

from engine.rules.classic.codex import all_have, is_character, is_vehicle
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import chains_of
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.squadrons import SQUADRON, guns_of_battery
from engine.rules.common.contact import in_combat, unengaged
from engine.rules.second_edition.codex import Board
from engine.table.bodies import TOLERANCE

COHERENCY, DISPERSED = 2.0, 4.0


def coherency(board: Board, unit: str) -> float:
    if is_vehicle(board, unit) or guns_of_battery(board, unit):
        return SQUADRON
    return DISPERSED if all_have(board, unit, Trait.DISPERSED) else COHERENCY


def chains(board: Board, unit: str) -> list[list[str]]:
    return chains_of(board, board.members(unit), coherency(board, unit))


def parts(board: Board, unit: str) -> list[list[str]]:
    """Its chains, except that a unit in combat counts as whole."""
    return board.crowd.remember(
        ("parts", unit),
        lambda: [board.members(unit)] if in_combat(board, unit) else chains(board, unit),
    )


def able(board: Board, unit: str) -> list[str]:
    """Its models that are free to move or shoot."""
    marks = board.state.marks
    held = marks.get(Mark.BUSY, {}).keys() | marks.get(Mark.INCAPACITATED, {}).keys()
    return [model for model in unengaged(board, unit) if model not in held]


def is_lone_character(board: Board, unit: str) -> bool:
    """5.2 a: a monster is not one, for he may be picked out of any crowd."""
    characters = all(is_character(board, model) for model in board.members(unit))
    return characters and not all_have(board, unit, Trait.MONSTROUS)


def companions(board: Board, unit: str) -> list[str]:
    """The lone characters who are within coherency of a squad, and so count as part of it."""

    def find() -> list[str]:
        if is_lone_character(board, unit) or is_vehicle(board, unit):
            return []
        heroes = [u for u in board.units_of(board.side(unit)) if is_lone_character(board, u)]
        if not (models := [model for hero in heroes for model in board.members(hero)]):
            return []
        gaps = board.crowd.of(models).body_gaps(board.crowd.of(board.members(unit))).min(axis=1)
        return [
            model for model, gap in zip(models, gaps, strict=True) if gap <= COHERENCY + TOLERANCE
        ]

    return board.crowd.remember(("companions", unit), find)


def escort(board: Board, unit: str) -> str | None:
    """The squad that a lone character is with."""
    own = set(board.members(unit))
    squads = board.units_of(board.side(unit)) if is_lone_character(board, unit) else []
    return next((squad for squad in squads if own <= set(companions(board, squad))), None)
