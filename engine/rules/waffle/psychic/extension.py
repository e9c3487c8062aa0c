"""Where psykers join the rest of the rules."""

from collections.abc import Sequence

from engine.actions import Action, mark
from engine.events import Noted
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.psychic import warp
from engine.rules.waffle.psychic.casting import CASTING
from engine.rules.waffle.psychic.warp import Blessing, Warp
from engine.rules.waffle.terms import Step


class Psychic(Extension):
    activities = {Step.PSYCHIC: (CASTING,)}  # noqa: RUF012
    badges = {Warp.BLESSED: "Blessed"}  # noqa: RUF012

    def interruption(self, board: Board) -> Action[None] | None:
        """A blessing ends as soon as a Blank is near."""
        lost = [b for b in warp.blessings(board) if warp.is_smothered(board, board.members(b.unit))]
        return _end(board, lost) if lost else None

    def begin_turn(self, board: Board) -> Action[None]:
        dead = [
            each for each in warp.blessings(board) if not board.state.models[each.psyker].wounds
        ]
        yield from _end(board, dead)
        yield from warp.gather_charge(board)

    def begin_activation(self, board: Board, unit: str) -> Action[None]:
        own = board.state.units[unit].models
        return _end(board, [each for each in warp.blessings(board) if each.psyker in own])

    def gifts(self, board: Board) -> list[str]:
        powers = board.catalogue.powers
        return [trait for each in warp.blessings(board) for trait in powers[each.power].grants]

    def grants(self, board: Board, model: str, trait: str) -> bool:
        unit, powers = board.state.models[model].unit, board.catalogue.powers
        return any(
            b.unit == unit and trait in powers[b.power].grants for b in warp.blessings(board)
        )

    def leadership(self, board: Board, model: str) -> int:
        return warp.leadership_modifier(board, model)


def _end(board: Board, ended: Sequence[Blessing]) -> Action[None]:
    yield from mark(Warp.SUSTAINED, (each.bearer for each in ended), 0)
    still = {each.unit for each in warp.blessings(board)}
    yield from mark(Warp.BLESSED, (each.unit for each in ended if each.unit not in still), 0)
    for each in ended:
        name = board.catalogue.powers[each.power].name
        yield Noted(f"{name} on {board.name(each.unit)} ends.", each.unit)
