import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.edit.lab import notebook
from app.lab import heat
from app.watch.mode import WatchMode
from engine.events import digest
from scenarios.lab.crews import usable_cores
from scenarios.records import read_replay
from scenarios.writing import write
from tests.editor.desk import Desk
from tests.lab.trials import Threads, skirmish

PATIENCE = 60_000


@pytest.fixture
def desk(qtbot, monkeypatch):
    made = Desk(skirmish(names=("<b>Blue", "Red")))
    made.crew = Threads(2)
    made.jobs = []
    monkeypatch.setattr(notebook, "Cores", lambda jobs: made.jobs.append(jobs) or made.crew)
    made.lab = made.tab(made.mode.right, "Lab")
    made.type(made.lab.settings.games, 4)
    for choice in made.lab.settings.players[:2]:
        made.choose(choice, "Recruit")
    made.finish = lambda: qtbot.waitUntil(lambda: not made.lab.notebook.active, timeout=PATIENCE)
    yield made
    made.close()


def click_row(grid, row):
    spot = grid.visualItemRect(grid.topLevelItem(row)).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def test_a_run_fills_in_is_cancelled_goes_on_and_is_explored(desk, qtbot, tmp_path, home):
    lab = desk.lab
    desk.push("Run", lab)
    qtbot.waitUntil(lambda: lab.progress.value() == 2, timeout=PATIENCE)
    assert lab.badge.text() == "Lab: 2 of 4" and lab.pages["Wins"].bars.rates[0][1].of == 2
    desk.push("Cancel", lab)
    desk.finish()
    desk.crew = Threads()
    desk.type(lab.settings.cores, 1)
    desk.push("Go on from 2 games", lab)
    desk.finish()
    assert desk.jobs == [usable_cores(), 1]
    results = lab.notebook.current.results
    assert results.is_complete and lab.run_button.text() == "Run 40 more"

    desk.push("Units", lab)
    click_row(lab.pages["Units"].grid, 1)
    assert desk.selected == ["mob"]

    drawn = {}
    desk.mode.view.stage.set_overlay = drawn.__setitem__
    desk.push("Maps", lab)
    desk.push("Deaths", lab)
    desk.choose(lab.pages["Maps"].side, "Red")
    dead = sum(game.casualties[1] for game in results.games)
    assert drawn[heat.LAYER] and lab.pages["Maps"].reading.text().startswith(f"{dead} deaths")
    desk.push("Deaths", lab)
    assert not drawn[heat.LAYER]

    desk.answering(tmp_path / "all.json")
    lab.export_button.menu().actions()[-1].trigger()
    assert json.loads((tmp_path / "all.json").read_bytes())["games"] == 4

    desk.push("Games", lab)
    click_row(lab.pages["Games"].grid, 2)
    desk.push("Watch this game", lab)
    qtbot.waitUntil(lambda: isinstance(desk.mode, WatchMode), timeout=PATIENCE)
    (path,) = home.glob("replays/*")
    assert digest(read_replay(path).timeline.events) == results.games[2].digest


def test_an_edit_is_compared_with_the_run_before_it_or_with_a_file(desk, tmp_path):
    lab, desk.crew = desk.lab, Threads()
    desk.push("Run", lab)
    desk.finish()
    desk.mode.document.apply(skirmish(orks=3, names=("<b>Blue", "Red")), "Thin the mob")
    assert "has changed" in lab.status.text()
    desk.push("Run", lab)
    desk.finish()
    desk.push("Compare", lab)
    page = lab.pages["Compare"]
    assert page.baseline.combo.currentText() == "Run 1: Skirmish" and page.wins.isVisible()
    assert page.key.text().startswith("4 games then and 4 now, with a change in the scenario.")
    assert not page.units.topLevelItem(0).icon(0).isNull()

    write(path := tmp_path / "old.yaml", skirmish(name="Older"))
    desk.answering(path)
    desk.push("A file", lab)
    desk.finish()
    assert page.baseline.combo.currentText() == "Run 3: Older" and lab.notebook.baseline.done == 4

    desk.mode.document.apply(desk.scenario.but(sides=desk.scenario.sides[:1]), "Remove a side")
    desk.push("Run", lab)
    assert "two sides" in lab.trouble.text() and lab.trouble.isVisible()


def test_a_comparison_says_when_only_the_players_changed(desk):
    lab, desk.crew = desk.lab, Threads()
    for player in ("Recruit", "Random"):
        desk.choose(lab.settings.players[1], player)
        desk.push("Run", lab)
        desk.finish()
    desk.push("Compare", lab)
    assert "with a change in the players." in lab.pages["Compare"].key.text()


def test_a_sides_name_has_room_beside_its_first_turn_figures(desk, qtbot):
    lab, desk.crew = desk.lab, Threads()
    desk.mode.document.apply(skirmish(names=("Space Marines", "Orks")), "Rename")
    lab.settings.alternate.setChecked(True)
    desk.push("Run", lab)
    desk.finish()
    grid = lab.pages["Wins"].first_turn
    qtbot.waitUntil(grid.isVisible)
    assert grid.columnWidth(0) >= grid.sizeHintForColumn(0)


def test_the_table_has_one_heat_map_at_a_time(desk):
    lab, desk.crew = desk.lab, Threads()
    desk.push("Run", lab)
    desk.finish()
    drawn = {}
    desk.mode.view.stage.set_overlay = drawn.__setitem__
    desk.push("Maps", lab)
    desk.push("Deaths", lab)
    checks = desk.tab(desk.mode.right, "Checks")
    desk.push("Red", checks)
    assert checks.heat.side == 1 and not drawn[heat.LAYER]
    assert not lab.pages["Maps"].buttons["deaths"].isChecked()
    desk.tab(desk.mode.right, "Lab")
    desk.push("Firing", lab)
    assert checks.heat.side is None and drawn[heat.LAYER]
