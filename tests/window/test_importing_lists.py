import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from app.edit.armies.panel import ArmiesPanel
from scenarios.importing.tables import blank
from scenarios.reading import parse
from scenarios.writing import dumped
from tests.battlescribe.lists import CLAN, COHORT, MARINES, SYSTEM, written
from tests.skirmish import line, scenario
from tests.window.panel_bench import Bench, click, in_next_dialog, pick, press, shown
from tests.window.test_shell import drop, shell  # noqa: F401


@pytest.fixture
def importing(qtbot, monkeypatch):
    def run(start, path, use):
        panel = shown(qtbot, ArmiesPanel(Bench(start)))
        monkeypatch.setattr("app.edit.armies.panel.path_to_open", lambda *_: path)
        in_next_dialog(use)
        click(panel.import_button)
        return panel

    return run


def test_a_roster_is_reviewed_and_joins_a_side_in_one_step(importing, tmp_path):
    def review(dialog):
        anywhere = Qt.MatchFlag.MatchExactly | Qt.MatchFlag.MatchRecursive
        assert dialog.gaps.findItems("Oaths", anywhere)[0].text(1) == "the whole army"
        pick(dialog.side, "As a new side")
        click(dialog.go)

    panel = importing(start := scenario(), written(tmp_path, MARINES), review)
    document = panel.bench.document
    assert document.scenario.sides[2].name == "Strike force" and not document.problems
    assert sum(unit.points for unit in document.board.state.units.values()) == 628
    document.undo()
    assert document.scenario == start


def test_a_scenario_takes_the_rosters_rules_if_its_own_troops_can(importing, tmp_path):
    def review(dialog):
        assert "will change to" in dialog.hint.text()
        click(dialog.go)

    assert importing(scenario(), written(tmp_path, COHORT), review).scenario.rules == "waffle"

    def refused(dialog):
        assert not dialog.go.isEnabled() and "Save the army" in dialog.trouble.text()

    start = scenario(line("trolls", "troll", 2, 5))
    assert importing(start, written(tmp_path, COHORT), refused).scenario == start


def test_a_catalogues_troops_are_recruited_and_travel_with_the_scenario(importing, tmp_path, home):
    written(tmp_path, SYSTEM, "system.gst")
    path = written(tmp_path, CLAN, "clan.cat")
    panel = importing(scenario(), path, lambda dialog: press(dialog, "Add to my profiles"))
    assert not panel.scenario.house_rules

    def recruit(dialog):
        pick(dialog.troops.army, "Codex - Miners")
        assert dialog.troops.list.item(0).text().startswith("Miner · 11 points")
        click(dialog.troops.add_button)
        click(dialog.done_button)

    in_next_dialog(recruit)
    click(panel.recruit_button)
    next((home / "profiles").iterdir()).unlink()
    board = parse(dumped(panel.scenario), path).muster()
    assert [board.catalogue.profiles[m.profile].name for m in board.state.models.values()] == [
        "Miner"
    ] * 5
    assert len(panel.scenario.house_rules["profiles"]) == 1


def test_a_file_that_cannot_be_read_is_explained(importing, tmp_path):
    (path := tmp_path / "notes.json").write_text('{"notes": []}')
    told = []
    importing(scenario(), path, lambda box: told.append(box.text()))
    assert "notes.json: this is not a BattleScribe or New Recruit roster" in told[0]


def test_a_roster_dropped_on_the_start_screen_is_fielded_on_a_new_table(shell, qtbot, tmp_path):  # noqa: F811
    def review():
        if not (dialog := QApplication.activeModalWidget()):
            QTimer.singleShot(10, review)
        else:
            click(dialog.go)

    QTimer.singleShot(0, review)
    drop(shell, written(tmp_path, COHORT, "cohort.rosz"))
    qtbot.waitUntil(
        lambda: hasattr(shell.mode, "document") and bool(shell.mode.document.undo_label)
    )
    scenario = shell.mode.document.scenario
    assert (scenario.rules, [unit.size for unit in scenario.sides[0].units]) == ("waffle", [10, 1])
    assert shell.mode.right.title == "Armies"


def test_a_roster_takes_the_place_of_a_new_tables_budget(importing, tmp_path):
    panel = importing(blank("Hills"), written(tmp_path, MARINES), lambda dialog: click(dialog.go))
    assert [side.must_buy for side in panel.scenario.sides] == [False, True]
