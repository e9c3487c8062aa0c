"""The scenario being edited, with its history and its selection."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from enum import Flag, auto
from typing import Any

from editor.deriving import Deriver
from editor.items import Item, Selection, directory
from engine.board import Board
from engine.problems import Problem
from engine.setup import Scenario
from engine.table.table import Table


class Change(Flag):
    SCENARIO = auto()
    SELECTION = auto()


@dataclass(frozen=True)
class _Step:
    scenario: Scenario
    selection: Selection = ()
    label: str = ""  # of the edit that led here


class Document:
    """A drag is only previewed while it lasts, so listeners hear of it once, when it ends."""

    def __init__(self, scenario: Scenario) -> None:
        self._steps = [_Step(scenario)]
        self._now = 0
        self._merge_key: Hashable = None
        self._listeners: list[Callable[[Change], object]] = []
        self.deriver = Deriver()
        self._mustered: tuple[Scenario, Board[Any], list[Problem]] | None = None

    @property
    def scenario(self) -> Scenario:
        return self._steps[self._now].scenario

    @property
    def selection(self) -> Selection:
        return self._steps[self._now].selection

    @property
    def table(self) -> Table:
        return self.board.table

    @property
    def board(self) -> Board[Any]:
        """Misplaced models are left where they are written, and unknown troops are left out."""
        return self._muster()[0]

    @property
    def problems(self) -> list[Problem]:
        """What would stop a battle from starting."""
        return self._muster()[1]

    def listen(self, listener: Callable[[Change], object]) -> None:
        self._listeners.append(listener)

    def apply(
        self,
        scenario: Scenario,
        label: str,
        merge_key: Hashable = None,
        *,
        select: Iterable[Item] | None = None,
    ) -> None:
        """One undo entry, which edits in a row with one `merge_key` share.

        An edit that changes nothing leaves none. `label` follows "Undo", as in "Move wall-1".
        """
        wanted = self.selection if select is None else tuple(select)
        if scenario == self.scenario:
            self.select(wanted)
            return
        step, before = _Step(scenario, _existing(scenario, wanted), label), self.selection
        if merge_key is not None and merge_key == self._merge_key:
            self._now -= 1
        del self._steps[self._now + 1 :]
        self._merge_key = None
        if scenario != self.scenario:
            self._steps.append(step)
            self._now, self._merge_key = self._now + 1, merge_key
        self._tell_of_step(before)

    def select(self, items: Iterable[Item]) -> None:
        selection = _existing(self.scenario, items)
        if selection != self.selection:
            self._steps[self._now] = replace(self._steps[self._now], selection=selection)
            self._merge_key = None
            self._tell(Change.SELECTION)

    @property
    def undo_label(self) -> str | None:
        """None if there is nothing to undo."""
        return self._steps[self._now].label if self._now else None

    @property
    def redo_label(self) -> str | None:
        return self._steps[self._now + 1].label if self._now + 1 < len(self._steps) else None

    def undo(self) -> None:
        self._go_to(self._now - 1)

    def redo(self) -> None:
        self._go_to(self._now + 1)

    def _go_to(self, step: int) -> None:
        if 0 <= step < len(self._steps):
            before, self._now, self._merge_key = self.selection, step, None
            self._tell_of_step(before)

    def _tell_of_step(self, selected_before: Selection) -> None:
        same = self.selection == selected_before
        self._tell(Change.SCENARIO if same else Change.SCENARIO | Change.SELECTION)

    def _tell(self, change: Change) -> None:
        for listener in self._listeners:
            listener(change)

    def _muster(self) -> tuple[Board[Any], list[Problem]]:
        if not self._mustered or self._mustered[0] is not self.scenario:
            self._mustered = (self.scenario, *self.deriver.board(self.scenario))
        return self._mustered[1:]


def _existing(scenario: Scenario, items: Iterable[Item]) -> Selection:
    wanted = dict.fromkeys(items)
    known = directory(scenario) if wanted else {}
    return tuple(item for item in wanted if item in known)
