"""Putting a scenario's models on squares.

Each edit is given the scenario beside its board, whose own copy lacks whatever has a problem.
"""

from typing import Any

from editor.items import Item, directory, model_of
from editor.mentions import kept_in_step
from editor.rewriting import REMOVED, fetch, replaced, revised
from editor.squads import enlisted, singles, unit_path
from engine.armies import off_the_table
from engine.board import Board
from engine.muster import try_muster
from engine.problems import Invalid, Where
from engine.setup import ModelSetup, Scenario, UnitSetup
from models.hulk.plan import Cell, Layout, Square, span_of


def placed(
    board: Board[Any], scenario: Scenario, side: int, unit: UnitSetup, square: Square, facing: float
) -> Scenario:
    """On the free squares nearest to this one, in place of the side's unit of the same id."""
    _check_floor(board, square)
    unit = revised(off_the_table(unit), at=written(square), facing=facing or REMOVED)
    return _checked(board, enlisted(scenario, side, unit))


def moved(
    board: Board[Any], scenario: Scenario, model: str, square: Square | None, turns: int = 0
) -> Scenario:
    """One model goes to a square, or stays where it is, and turns. Its unit stays put."""
    if square:
        _check_floor(board, square)
    (id, index), facing = model_of(Item("model", model)), board.state.models[model].facing
    where = unit_path(scenario, id)
    unit = fetch(scenario, where)
    stance = {"facing": (facing + 90 * turns) % 360} | ({"at": written(square)} if square else {})
    if not unit.models and unit.size == 1:
        return _checked(board, replaced(scenario, {where: revised(unit, **stance)}))
    models = _pinned(board, unit)
    models[index] = revised(models[index], **stance)
    unit = revised(unit, models=models, count=REMOVED, at=REMOVED)
    return _checked(board, replaced(scenario, {where: unit}))


def without(board: Board[Any], scenario: Scenario, item: Item) -> Scenario:
    """A unit goes with its last model."""
    if item.kind != "model":
        return replaced(scenario, {directory(scenario)[item]: REMOVED})
    id, index = model_of(item)
    unit = fetch(scenario, where := unit_path(scenario, id))
    unit = revised(unit, models=_pinned(board, unit), count=REMOVED, at=REMOVED)
    scenario = replaced(scenario, {where: unit})
    doomed = (*where, "models", index) if unit.size > 1 else where
    return kept_in_step(scenario, replaced(scenario, {doomed: REMOVED}))


def _pinned(board: Board[Any], unit: UnitSetup) -> list[ModelSetup]:
    """An entry for each model, with the square that it has now."""
    layout, pinned = Layout(board.scenario.decks), []
    for entry, model in zip(singles(unit), board.state.survivors(unit.id), strict=True):
        if not model.at:
            raise Invalid.because(f"some of {unit.title} have no square: place the unit again")
        at = written(layout.square(model.at, span_of(model.body.radius)))
        pinned.append(revised(entry, at=at, facing=model.facing))
    return pinned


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
            changes |= {(*inner, "at"): written(square) for inner, square in squares.items()}
    return replaced(scenario, changes)


def written(square: Square) -> tuple[int, ...]:
    return square if square[2] else square[:2]


def _check_floor(board: Board[Any], square: Square) -> None:
    if square not in Layout(board.scenario.decks).floor:
        raise Invalid.because("there is no floor there")


def _checked(board: Board[Any], scenario: Scenario) -> Scenario:
    """Raises `Invalid` for whatever is wrong with it, and was not with the board's."""
    before, after = (try_muster(each, board.table)[1] for each in (board.scenario, scenario))
    if fresh := [problem for problem in after if problem not in before]:
        raise Invalid(fresh)
    return scenario
