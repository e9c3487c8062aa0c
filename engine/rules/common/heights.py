"""Falling and higher ground, as 2nd edition has them and other rule sets borrow them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.actions import Action
from engine.board import Board
from engine.dice import Dice
from engine.events import Noted, Wounded
from engine.odds import Odds, mean
from engine.rules.common.harm import Harm
from engine.table.bodies import TOLERANCE

SHORT_FALL, FATAL_FALL = 3, 12  # inches


def is_higher(board: Board[Any], model: str, foe: str, by: float) -> bool:
    own, theirs = board.state.models[model].at, board.state.models[foe].at
    assert own and theirs
    return own[2] - theirs[2] >= by - TOLERANCE


@dataclass(frozen=True)
class Falling:
    """A fall is a hit whose Strength is the full inches fallen. Over 3 inches it does D6 wounds."""

    hit: Callable[[Board[Any], str, int, Dice], Harm]  # on a model, of a Strength and a damage

    def odds(self, board: Board[Any], model: str, inches: float) -> Odds:
        wounds, fatal = board.state.models[model].wounds, (inches := round(inches, 2)) >= FATAL_FALL
        death, lost = float(fatal), float(fatal * wounds)
        if harm := self._harm(board, model, inches):
            death, lost = harm.wounds(wounds)[-1], mean(harm.wounds(wounds))
        return Odds(kills=(1 - death, death), wounds=lost if wounds > 1 else None)

    def fall(self, board: Board[Any], model: str, inches: float) -> Action[None]:
        """The one path for every fall, whatever caused it."""
        inches = round(inches, 2)  # a storey is exactly 3, however the heights were rounded
        faller = board.state.models[model]
        name = board.catalogue.profiles[faller.profile].name
        yield Noted(f'{board.name(faller.unit)}: a {name} falls {inches:g}".', faller.unit)
        if inches >= FATAL_FALL:
            yield Wounded(model, 0, "fall")
        elif harm := self._harm(board, model, inches):
            yield from harm.inflict(board, model, "fall")

    def _harm(self, board: Board[Any], model: str, inches: float) -> Harm | None:
        if not 1 <= inches < FATAL_FALL:
            return None
        damage = Dice(1) if inches > SHORT_FALL else Dice(plus=1)
        return self.hit(board, model, int(inches), damage)
