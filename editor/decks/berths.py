"""Putting a scenario's models on squares."""

from typing import Any

from editor.items import Item, model_of
from editor.rewriting import REMOVED, replaced, revised
from engine.armies import off_the_table
from engine.board import Board
from engine.muster import try_muster
from engine.problems import Invalid, Problem, Where
from engine.setup import ModelSetup, Scenario, UnitSetup
from models.hulk.plan import Cell, Layout, Square, span_of


def placed(
    board: Board[Any], side: int, unit: UnitSetup, square: Square, facing: float
) -> Scenario:
    """On the free squares nearest to this one, in place of the side's unit of the same id."""
    unit = revised(off_the_table(unit), at=_written(square), facing=facing or REMOVED)
    units = {each.id: each for each in board.scenario.sides[side].units} | {unit.id: unit}
    return _checked(board, {("sides", side, "units"): tuple(units.values())})


def moved(board: Board[Any], model: str, square: Square | None, turns: int = 0) -> Scenario:
    """One model goes to a square, or stays where it is, and turns. Its unit stays put."""
    id, index = model_of(Item("model", model))
    where, unit = next((where, unit) for where, unit in board.scenario.units() if unit.id == id)
    layout, models = Layout(board.scenario.decks), board.state.survivors(id)
    stances: list[dict[str, Any]] = [
        {"at": _written(layout.square(each.at, span_of(each.body.radius))), "facing": each.facing}
        for each in models
        if each.at
    ]
    if len(stances) < len(models):
        raise Invalid([Problem(f"some of {unit.title} have no square: place the unit again")])
    stances[index]["facing"] = (models[index].facing + 90 * turns) % 360
    stances[index] |= {"at": _written(square)} if square else {}
    if not unit.models and unit.size == 1:
        return _checked(board, {where: revised(unit, **stances[0])})
    entries = [entry for entry in unit.models for _ in range(entry.count)] or [
        ModelSetup()
    ] * unit.size
    own = tuple(revised(e, count=REMOVED, **s) for e, s in zip(entries, stances, strict=True))
    return _checked(board, {where: revised(unit, models=own, count=REMOVED, at=REMOVED)})


def shifted(scenario: Scenario, shift: Cell) -> Scenario:
    """After its decks have changed. A unit that has lost a square is left to be set up in play."""
    floor, changes = Layout(scenario.decks).floor, dict[Where, Any]()
    for where, unit in scenario.units():
        places: dict[Where, Any] = {where: unit.at}
        places |= {(*where, "models", n): model.at for n, model in enumerate(unit.models)}
        squares = {
            inner: (int(at[0]) + shift[0], int(at[1]) + shift[1], int((*at, 0)[2]))
            for inner, at in places.items()
            if at
        }
        if not all(square in floor for square in squares.values()):
            changes[where] = off_the_table(unit)
        elif shift != (0, 0):
            changes |= {(*inner, "at"): _written(square) for inner, square in squares.items()}
    return replaced(scenario, changes)


def _written(square: Square) -> tuple[int, ...]:
    return square if square[2] else square[:2]


def _checked(board: Board[Any], changes: dict[Where, Any]) -> Scenario:
    """Raises `Invalid` for whatever the changes newly make wrong."""
    scenario = replaced(board.scenario, changes)
    before, after = (try_muster(each, board.table)[1] for each in (board.scenario, scenario))
    if fresh := [problem for problem in after if problem not in before]:
        raise Invalid(fresh)
    return scenario
