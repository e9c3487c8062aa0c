"""Edits made in the army, mission and house-rule panels, with the panel following each."""

import os
from itertools import count

from PySide6.QtWidgets import QApplication

import scenarios
from app.edit.armies.panel import ArmiesPanel
from app.edit.house_rules.panel import HouseRulesPanel
from app.edit.mission.lists import Triggers
from editor.house_rules import Entry, with_entry
from engine.dice import stream
from engine.mission.terms import Budget as Points
from engine.quartermaster import choose_army
from tests.benchmark.budget import Budget, median_seconds
from tests.window.panel_bench import Bench

BUDGETS = {
    "resize a squad in the Armies panel": Budget(at_most=50),
    "change a when/then rule": Budget(at_most=50),
    "change a house rule": Budget(at_most=50),
    "the AI buys a 2,000-point army": Budget(at_most=500),
}


def measure(tick_seconds):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication.instance() or QApplication([])
    start, turns = scenarios.load("chapel-hill"), count()

    def timed(kind, edit, prepare=lambda panel: None):
        (panel := kind(Bench(start))).show()
        prepare(panel)
        application.processEvents()
        seconds = median_seconds(lambda: edit(panel, 3 + next(turns) % 2))
        panel.close()
        return seconds

    def retime(panel, turn):
        panel.form.changed.emit(panel.entry.but(when={"kind": "turn-ends", "turn": turn}))

    def toughen(panel, toughness):
        boy = catalogue.profiles["ork-boy"].but(toughness=toughness + 2)
        panel.edit("Change", lambda s: with_entry(s, Entry(("profiles", "ork-boy"), boy)))

    catalogue = Bench(start).document.board.catalogue
    figures = [
        timed(ArmiesPanel, lambda panel, models: panel.editor.rows[0].count.setValue(models)),
        timed(Triggers, retime, Triggers.add),
        timed(HouseRulesPanel, toughen),
        median_seconds(lambda: choose_army(Points(points=2000), catalogue, stream(next(turns))), 5),
    ]
    return {name: seconds / tick_seconds for name, seconds in zip(BUDGETS, figures, strict=True)}
