"""Core 2.1 and 5.2.1: how a squad hangs together, who in it can act, and who goes with it."""

from itertools import compress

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
    """2.1.2: those whom a psychic power holds are apart from the rest until they are freed."""
    held, members = board.state.marks.get(Mark.INCAPACITATED, {}), board.members(unit)
    free = [model for model in members if model not in held]
    return chains_of(board, free or members, coherency(board, unit))


def parts(board: Board, unit: str) -> list[list[str]]:
    """Its chains, except that a unit in combat counts as whole."""
    return board.crowd.remember(
        ("parts", unit, *board.state.marks.get(Mark.INCAPACITATED, ())),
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


def _heroes(board: Board, side: int) -> list[str]:
    def find() -> list[str]:
        lone = (unit for unit in board.units_of(side) if is_lone_character(board, unit))
        return [model for unit in lone for model in board.members(unit)]

    return board.crowd.while_unhurt(("heroes", side), find)


def companions(board: Board, unit: str) -> list[str]:
    """The lone characters who are within coherency of a squad, and so count as part of it."""

    def find() -> list[str]:
        if is_lone_character(board, unit) or is_vehicle(board, unit):
            return []
        if not (models := _heroes(board, board.side(unit))):
            return []
        gaps = board.crowd.of(models).body_gaps(board.crowd.of(board.members(unit))).min(axis=1)
        return [
            model for model, gap in zip(models, gaps, strict=True) if gap <= COHERENCY + TOLERANCE
        ]

    return board.crowd.remember(("companions", unit), find)


def escort(board: Board, unit: str) -> str | None:
    """The squad that a lone character is with."""
    if not is_lone_character(board, unit):
        return None
    crowd, own = board.crowd, board.members(unit)
    bodies = crowd.of(own)
    near = crowd.bodies.around(bodies.at, COHERENCY + TOLERANCE + bodies.radius.max(initial=0))
    friends = compress(crowd.ids, near & (crowd.sides == board.side(unit)))
    squads = dict.fromkeys(crowd.models[id].unit for id in friends)
    return next((squad for squad in squads if set(own) <= set(companions(board, squad))), None)
