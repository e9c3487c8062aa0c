"""Who the psykers are, and what they know."""

from engine.rules.classic.burning import is_ablaze
from engine.rules.classic.codex import troop_of
from engine.rules.classic.marks import Mark
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.psychic.marks import WarpMark

_HINDERED = {
    Mark.BROKEN: "broken",
    Mark.STUPID: "confused",
    Mark.INCAPACITATED: "helpless",
    WarpMark.STUNNED: "stunned",
}


def mastery(board: Board, model: str | None) -> int:
    """A side with no psyker nullifies as if with one of level 0."""
    return troop_of(board, model).mastery if model else 0


def psykers(board: Board) -> list[str]:
    """Every psyker in the battle, alive or dead, the highest level first."""

    def find() -> list[str]:
        gifted = [model for model in board.state.models if mastery(board, model)]
        return sorted(gifted, key=lambda model: -mastery(board, model))

    return board.remember("psykers", find)


def hindrance(board: Board, psyker: str) -> str:
    """9.2.1 and 9.2.4: why he can neither use powers nor nullify them, if he cannot."""
    state, model = board.state, board.state.models[psyker]
    if not model.at:
        return "aboard a vehicle" if model.aboard and model.wounds else "not on the table"
    if is_ablaze(board, psyker) and state.mark(Mark.BUSY, psyker):  # after this turn's fire test
        return "on fire"
    held = (
        why
        for name, why in _HINDERED.items()
        for on in (psyker, model.unit)
        if state.mark(name, on)
    )
    return next(held, "")


def able_psykers(board: Board, side: int | None = None) -> list[str]:
    able = (model for model in psykers(board) if not hindrance(board, model))
    return [model for model in able if side in (None, board.state.side_of(model))]


def powers_deck(psyker: str) -> str:
    """The name of his secret hand, which his player reads."""
    return f"powers-of-{psyker.removesuffix('.1')}"


def powers_of(board: Board, psyker: str) -> tuple[str, ...]:
    return board.state.hand(powers_deck(psyker), board.state.side_of(psyker))


def title(board: Board, model: str) -> str:
    """A lone model goes by his unit's name."""
    unit = board.state.units[board.state.models[model].unit]
    return unit.name if len(unit.models) == 1 else f"{unit.name} ({troop_of(board, model).name})"
