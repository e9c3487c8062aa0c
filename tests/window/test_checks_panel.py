import threading

import pytest
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from app.edit.background import Latest
from app.edit.checks import generating, panel
from app.edit.checks.generating import generate_table
from app.edit.checks.panel import ChecksPanel
from app.window.table_view import TableView
from editor.document import Document
from editor.items import Item, item_at
from engine.setup import Scenario

PATIENCE = 20_000
LEFT = Qt.MouseButton.LeftButton
FAULTY = Scenario.model_validate(
    {
        "table": {"size": [36, 24]},
        "terrain": [{"kind": "wall", "at": [x, 12], "height": 3} for x in (5, 11.1)],
        "sides": [
            {"name": name, "units": [{"id": name, "profile": "guardsman", "at": at}]}
            for name, at in (("South", [18, 2]), ("<b>North", [18, 30]))
        ],
    }
)


class Bench:
    def __init__(self, scenario):
        self.document = Document(scenario)
        self.view = TableView(self.document.board)

    def select(self, *wheres, frame=False):
        self.document.select(item_at(self.document.scenario, where) for where in wheres)

    def claim_heat_map(self, put_away):
        pass

    def say(self, text):
        self.said = text


@pytest.fixture
def bench(qtbot, monkeypatch):
    for module in (panel, generating):
        monkeypatch.setattr(module, "PAUSE_MS", 0)
    made = Bench(FAULTY)
    qtbot.addWidget(made.view)
    return made


@pytest.fixture
def checks(qtbot, bench):
    made = ChecksPanel(bench)
    qtbot.addWidget(made, before_close_func=ChecksPanel.closing)
    made.show()
    settle(qtbot, made)
    return made


def settle(qtbot, checks):
    qtbot.waitUntil(lambda: checks.findings is not None, timeout=PATIENCE)


def test_a_finding_is_selected_framed_fixed_and_undone(qtbot, bench, checks):
    assert checks.summary.text() == "1 error, 1 warning"
    assert checks.list.item(0).text().startswith("Error: model <b>North.1")
    row = checks.list.visualItemRect(checks.list.item(1))
    qtbot.mouseClick(checks.list.viewport(), LEFT, pos=row.center())
    assert bench.document.selection == (Item("piece", "wall-2"),)
    assert bench.view.stage.camera.goal.target[:2] == pytest.approx((8, 12), abs=2)

    for left in ("1 error", "No problems found"):
        qtbot.mouseClick(checks.fix_button, LEFT)
        assert not checks.fix_button.isEnabled()  # a fix is never offered for another scenario
        settle(qtbot, checks)
        assert checks.summary.text() == left
    bench.document.undo()
    settle(qtbot, checks)
    assert checks.summary.text() == "1 error"


def test_the_count_is_kept_up_while_the_panel_is_out_of_sight(qtbot, bench, checks):
    checks.hide()
    bench.document.apply(FAULTY.but(terrain=()), "Clear")
    settle(qtbot, checks)
    assert checks.badge.text() == "1 error"


def test_the_exposure_map_follows_edits_and_goes_with_its_side(qtbot, bench, checks):
    heat = checks.heat
    qtbot.mouseClick(heat.buttons[1], LEFT)
    qtbot.waitUntil(lambda: heat.shown is not None, timeout=PATIENCE)
    assert (heat.shown.shares.min(), heat.shown.shares.max()) == (0, 1)

    bench.document.apply(FAULTY.but(terrain=()), "Clear")
    qtbot.waitUntil(lambda: bool(heat.shown.shares.min() == 1), timeout=PATIENCE)
    assert heat.reading.text().startswith("0% of the table is hidden")

    bench.document.apply(FAULTY.but(sides=FAULTY.sides[:1]), "Remove side")
    assert (heat.shown, [each.isChecked() for each in heat.buttons]) == (None, [False])


def test_work_runs_on_another_thread_and_a_stale_answer_is_dropped(qtbot):
    started, release, answers, owner = threading.Event(), threading.Event(), [], QObject()

    def slow():
        started.set()
        release.wait(PATIENCE / 1000)
        return "stale"

    latest = Latest(owner, 0)
    latest.answered.connect(answers.append)
    latest.ask(slow)
    qtbot.waitUntil(started.is_set, timeout=PATIENCE)
    latest.ask(lambda: "never started")
    latest.ask(lambda: threading.current_thread() is threading.main_thread())
    release.set()
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE)
    latest.close()
    assert answers == [False]


def test_generating_replaces_the_scenario_as_one_undo_step(qtbot, bench):
    headings = []

    def use_the_dialog():
        dialog = QApplication.activeModalWidget()
        try:
            dialog.preview.hide()  # drawing is tested elsewhere, and is slow
            dialog.seed.setValue(2)
            dialog.theme.setCurrentText("Snow")
            for points in (1, 200):
                dialog.points.setValue(points)
                qtbot.waitUntil(lambda: dialog.heading.text() != "Generating…", timeout=PATIENCE)
                headings.append((dialog.heading.text(), dialog.use.isEnabled()))
            qtbot.mouseClick(dialog.use, LEFT)
        finally:
            dialog.close()

    QTimer.singleShot(0, use_the_dialog)
    generate_table(bench)
    made = bench.document.scenario
    assert headings == [("That cannot be done", False), (made.name, True)]
    assert (made.table.theme, made.table.size) == ("snow", (36, 24))
    bench.document.undo()
    assert bench.document.scenario is FAULTY
