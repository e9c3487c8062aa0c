"""Core 8.7 and 8.8: commanders and standards."""

from collections.abc import Sequence

from engine.actions import Action, mark
from engine.events import Noted
from engine.rules.classic.codex import has, is_vehicle, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait
from engine.rules.common.lookups import cost_of
from engine.rules.second_edition.codex import Board
from engine.table.bodies import TOLERANCE, Bodies

INFLUENCE = 12  # inches


def commanders(board: Board) -> dict[int, str]:
    """Each side's costliest model with the `commander` rule, alive or dead."""

    def find() -> dict[int, str]:
        models = board.state.models.values()
        able = [model for model in models if has(board, model.id, Trait.COMMANDER)]
        able.sort(key=lambda model: -cost_of(board, model.id))
        return {board.state.side_of(model.id): model.id for model in reversed(able)}

    return board.remember("commanders", find)


def _is_near(board: Board, unit: str, bodies: Bodies) -> bool:
    return bool((board.crowd.of(board.members(unit)).gaps(bodies) <= INFLUENCE + TOLERANCE).any())


def _inspires(board: Board, unit: str, models: Sequence[str]) -> bool:
    state = board.state
    present = [state.models[id] for id in models if state.models[id].at]
    steady = [model.id for model in present if not state.mark(Mark.BROKEN, model.unit)]
    return bool(steady) and _is_near(board, unit, board.crowd.of(steady))


def leadership(board: Board, unit: str) -> int:
    """Its best model's, or its commander's if he is near and it is better."""
    own = max(troop_of(board, model.id).leadership for model in board.state.survivors(unit))
    commander = commanders(board).get(board.side(unit))
    if commander and _inspires(board, unit, [commander]):
        return max(own, troop_of(board, commander).leadership)
    return own


def near_standard(board: Board, unit: str) -> bool:
    friends = (
        model for other in board.units_of(board.side(unit)) for model in board.members(other)
    )
    return _inspires(board, unit, [model for model in friends if has(board, model, Trait.STANDARD)])


def next_mourning(board: Board) -> Action[None] | None:
    state = board.state
    for side, id in commanders(board).items():
        if not state.models[id].wounds and not state.mark(Mark.MOURNED, id):
            return _mourn(board, side, id)
    return None


def _mourn(board: Board, side: int, commander: str) -> Action[None]:
    model = board.state.models[commander]
    yield from mark(Mark.MOURNED, [commander])
    yield Noted(f"The commander of {board.state.sides[side]} has fallen.", model.unit)
    seen = model if model.fell_at else board.state.models[model.aboard or commander]
    if at := seen.at or seen.fell_at:
        place = Bodies.of([at], [seen.body])
        troops = (unit for unit in board.units_of(side) if not is_vehicle(board, unit))
        yield from mark(Mark.MUST_TEST, (unit for unit in troops if _is_near(board, unit, place)))
