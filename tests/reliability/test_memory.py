"""A closed mode leaves nothing behind. The benchmark measures the whole window."""

import gc
import weakref

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from engine.rules.second_edition.firing import volley_odds
from tests.reliability.trouble import STORED, shell_fixture  # noqa: F401


@pytest.mark.parametrize("mode", ["edit", "play", "watch"])
def test_a_closed_modes_table_is_freed_at_once(shell, mode):
    gc.disable()
    try:
        getattr(shell, mode)(
            STORED / ("second-edition.hgsave" if mode == "play" else "scenario.yaml")
        )
        if mode == "watch":
            shell.mode.settle()
            assert volley_odds._after.cache_info().currsize
        table = weakref.ref(shell.mode.view.board.table)
        shell.back()
        shell.mode.covered()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
        assert table() is None and not volley_odds._after.cache_info().currsize
    finally:
        gc.enable()
