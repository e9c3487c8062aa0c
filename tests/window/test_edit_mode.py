import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from app.edit.mode import EditMode
from app.edit.recovery import recoverable
from app.play.mode import PlayMode
from editor.items import Item
from engine.ai import play_out
from engine.battle import Battle
from engine.muster import muster
from engine.setup import UnitSetup
from models.heightfield import Surface
from scenarios import BadFile, load
from tests.editor.desk import LEFT, SHIFT, Desk
from tests.editor.rig import scenario, squad
from tests.editor.test_saving import TEXT, full_disk

FSYNC = os.fsync


@pytest.fixture
def open_desk(qtbot):
    """`qtbot` fails a test in which a slot raises."""
    desks = []

    def open_one(source=None):
        desks.append(Desk(source))
        return desks[-1]

    yield open_one
    for desk in desks:
        desk.close()


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "table.yaml").write_text(TEXT)
    return path


def build_the_table(desk):
    def resize(dialog):
        desk.type(dialog.form.fields["size"], 48, 36)
        assert not dialog.isVisible()

    desk.type(desk.mode.inspector.name, "Mill Lane")
    desk.choose(desk.mode.inspector.look.fields["theme"], "Snow")
    desk.answering(resize)
    desk.push("Resize from")
    desk.focus()
    desk.mode.canvas.viewport.setFocus()
    desk.keys("4", "]")
    desk.drag((6, 12), (12, 12))
    desk.keys("5")
    desk.push("Road")
    desk.drag((24, 1), (24, 17))
    desk.keys("3")
    desk.type(desk.mode.toolbox.building.form.fields["floors"], 1)
    desk.choose(desk.mode.toolbox.building.form.fields["kind"], "Building")
    desk.drag((30, 7), (38, 13))
    desk.push("Door")
    desk.click((36.7, 7, 2.6))
    desk.take("wall")
    desk.click((14, 10), (18, 12))
    desk.double_click((21, 12))
    desk.take("crater")
    desk.click((42, 13))
    desk.take("objective")
    desk.click((24, 18))
    desk.answering("OK")
    desk.menu("Table", "Copy one half")
    desk.focus()


def test_a_whole_scenario_is_built_saved_reopened_and_played(open_desk, tmp_path):
    desk = open_desk()
    build_the_table(desk)
    for side, spot in enumerate([(34, 10, 3), (30, 31)]):
        armies = desk.tab(desk.mode.right, "Armies")
        desk.choose(armies.sides, desk.scenario.sides[side].name)
        desk.answering(recruit(desk))
        desk.push("Recruit")
        desk.focus()
        desk.click(spot)
    built = desk.scenario
    desk.answering(tmp_path / "mill")
    desk.keys("Ctrl+S")
    assert desk.shell.windowTitle() == "mill.yaml – Highground"

    desk = open_desk(tmp_path / "mill.yaml")
    assert desk.scenario == built
    assert (built.name, built.table.size, built.table.theme) == ("Mill Lane", (48, 36), "snow")
    kinds = sorted(piece.kind for piece in built.terrain)
    assert kinds == ["building"] * 2 + ["crater"] * 2 + ["wall"] * 4
    assert built.pieces()["building-2"].at == (14, 26)
    assert built.pieces()["building-2"].features[-1].kind == "door"
    ground = desk.mode.document.table.ground
    assert ground.heights[24, 18] == pytest.approx(ground.heights[48, 78], abs=0.011)
    assert ground.heights[24, 18] > 0.2
    assert ground.surface[60, 48] == Surface.ROAD
    assert [objective.at for objective in built.objectives] == [(24, 18)]
    assert {model.at[2] for model in muster(built).state.models.values()} == {3, 0}

    desk.keys("F5")
    assert isinstance(desk.mode, PlayMode)
    assert desk.mode.view.board.scenario == built
    desk.keys("Alt+Left")
    assert isinstance(desk.mode, EditMode)
    play_out(battle := Battle(muster(load(tmp_path / "mill.yaml")), 1), ["recruit"] * 2)
    assert battle.board.state.over


def recruit(desk):
    def answer(dialog):
        desk.push("Add", dialog)
        desk.push("Done", dialog)

    return answer


def test_the_keys_edit_the_selection_and_undo_all_of_it(open_desk):
    desk = open_desk(start := scenario({"kind": "block", "at": (10, 12)}))
    desk.click((10, 12, 3))
    desk.keys("R", "Ctrl+Right", "Ctrl+Right", "Ctrl+Up", "N", "Ctrl+C", "Ctrl+V", "Ctrl+R")
    desk.click((24, 12))
    desk.keys("Ctrl+D")
    assert [(p.at, p.facing, p.seed) for p in desk.scenario.terrain][:2] == [
        ((11, 12.5), 15, 1),
        ((24, 12), 105, 1),
    ]
    desk.click((11, 12.5, 3), keys=SHIFT)
    desk.keys("Del")
    assert list(desk.scenario.pieces()) == ["block-2"]
    assert desk.mode.commands.undo.text() == "&Undo delete 2 pieces"
    desk.keys(*["Ctrl+Z"] * 6)
    assert desk.scenario is start
    desk.keys("Ctrl+Y")
    assert desk.scenario.terrain[0].facing == 15


def test_the_stage_shows_a_drag_and_escape_puts_it_back(open_desk):
    desk = open_desk(start := scenario({"kind": "block", "at": (10, 12)}))
    node = desk.mode.canvas.stage._pieces.drawn["block-1"].node
    desk.hover((10, 12, 3))
    assert desk.mode.hint.text() == "block-1: click to select, or drag to move."
    desk.press((10, 12, 3), (20, 14, 3))
    assert tuple(node.get_pos()) == (10, 2, 0)
    desk.keys("Esc")
    assert tuple(node.get_pos()) == (0, 0, 0)
    assert (desk.scenario, desk.selected) == (start, ["block-1"])


def test_the_inspector_reads_a_decimal_comma_and_explains_a_bad_value(open_desk):
    QLocale.setDefault(QLocale("de_DE"))
    desk = open_desk(scenario({"kind": "wall", "at": (10, 12)}))
    desk.click((10, 12, 1))
    desk.inspect(height="1,5", length="900")
    QLocale.setDefault(QLocale.system())
    assert (desk.scenario.terrain[0].height, desk.scenario.terrain[0].length) == (1.5, 6)
    assert desk.mode.inspector.form.trouble.text().startswith("'length' should be less than")
    desk.type(desk.mode.inspector.form.fields["length"], 9)
    desk.keys("Ctrl+Z")
    assert (desk.scenario.terrain[0].height, desk.scenario.terrain[0].length) == (1.5, 6)


def test_what_is_half_typed_is_dropped_when_its_piece_leaves_the_inspector(open_desk):
    desk = open_desk(made := scenario({"kind": "wall", "at": (10, 12)}))
    desk.click((10, 12, 1))
    line = desk.mode.inspector.form.fields["length"].findChild(QLineEdit)
    line.setFocus()
    line.selectAll()
    QTest.keyClicks(line, "9")
    desk.mode.shop.document.select([])
    assert desk.scenario == made


def test_the_inspector_turns_an_objective_into_one_to_destroy_and_back(open_desk):
    block = {"kind": "block", "id": "shed", "at": (10, 12)}
    desk = open_desk(scenario(block, objectives=[{"id": "well", "at": (18, 14), "kind": "carry"}]))
    desk.mode.shop.document.select([Item("objective", "well")])
    desk.inspect(kind="Destroy")
    assert [(each.kind, each.piece) for each in desk.scenario.objectives] == [("destroy", "shed")]
    assert not desk.mode.inspector.form.trouble.text()
    desk.inspect(kind="Carry")
    assert [(each.kind, each.piece) for each in desk.scenario.objectives] == [("carry", None)]


def test_the_outliner_selects_hides_and_is_remembered(open_desk):
    desk = open_desk(made := scenario({"kind": "block", "id": "<b>", "at": (10, 12)}))
    tree = desk.tab(desk.mode.left, "Outliner").tree

    def click(column):
        cell = tree.model().index(0, column, tree.model().index(0, 0))
        QTest.mouseClick(tree.viewport(), LEFT, pos=tree.visualRect(cell).center())

    click(0)
    assert (desk.selected, desk.mode.inspector.heading.text()) == (["<b>"], "<b>")
    click(1)
    assert desk.scenario.terrain[0].hidden
    assert not desk.mode.canvas.stage._pieces.drawn
    desk.mode.remember_layout()
    assert open_desk(made).mode.left.title == "Outliner"


def test_a_prefab_joins_the_palette(open_desk):
    desk = open_desk(scenario({"kind": "barrels", "at": (8, 8)}, {"kind": "wall", "at": (8, 11)}))
    desk.keys("Ctrl+A")
    desk.answering(lambda dialog: desk.type(dialog.form.fields["name"], "Fuel dump"))
    desk.menu("Edit", "Save as a prefab")
    desk = open_desk(scenario())
    desk.take("fuel d")
    desk.click((20, 12))
    assert [(p.kind, p.group) for p in desk.scenario.terrain] == [
        ("barrels", "Fuel dump-1"),
        ("wall", "Fuel dump-1"),
    ]
    desk.mode.settle()
    picture = desk.mode.toolbox.kit.list.currentItem().icon().pixmap(62).toImage()
    assert len({picture.pixel(x, x) for x in range(62)}) > 10


def test_a_misplaced_model_opens_is_refused_play_and_can_be_mended(open_desk, file):
    file.write_text(TEXT.replace("count: 010, at: [18, 3]", "at: [18, 12]"))
    desk = open_desk(file)
    desk.mode.start_placing(0, UnitSetup(**squad("b", profile="no-such")))
    assert desk.mode.statusBar().currentMessage().startswith("Unknown profile 'no-such'")
    said = desk.answering("OK")
    desk.keys("F5")
    assert "model a.1 at [18, 12] is inside block-1" in said[0]
    assert desk.selected == ["a"]
    desk.mode.canvas.stage.camera.settle()
    desk.drag((18, 12, 0.5), (18, 6, 0.5))
    assert not desk.mode.document.problems


def test_closing_asks_and_a_failed_save_keeps_the_work(open_desk, file, tmp_path, monkeypatch):
    desk = open_desk(file)
    assert desk.mode.may_close()
    desk = open_desk(file)
    desk.keys("Ctrl+A", "Del")
    monkeypatch.setattr(os, "fsync", full_disk)
    said = desk.answering("Cancel", "Save", "OK", "Save")
    for _ in range(2):
        assert not desk.mode.may_close()
    assert "No space left" in said[2]
    assert (file.read_text(), desk.mode.title()) == (TEXT, "table.yaml*")
    monkeypatch.setattr(os, "fsync", FSYNC)
    assert desk.mode.may_close()
    assert not load(file).terrain
    assert not list(tmp_path.glob("home/recovery/*.autosave"))


def test_a_file_changed_on_disk_is_loaded_or_asked_about(open_desk, file):
    desk = open_desk(file)
    file.write_text(TEXT.replace("turns: 4", "turns: 5"))
    desk.mode.filing.check()
    assert (desk.scenario.turns, desk.mode.title()) == (5, "table.yaml")
    desk.keys("Ctrl+A", "Del")
    file.write_text(theirs := TEXT.replace("turns: 4", "turns: 6"))
    desk.answering("Cancel")
    desk.keys("Ctrl+S")
    desk.mode.filing.check()
    assert (desk.scenario.turns, file.read_text()) == (5, theirs)
    desk.push("Load theirs")
    assert desk.scenario == load(file)
    desk.mode.document.undo()
    assert not desk.scenario.terrain
    file.write_text("turns: [")
    desk.mode.filing.check()
    desk.push("Load theirs")
    assert "cannot be read" in desk.mode.filing.notice.text()
    assert not desk.mode.filing.reload_button.isEnabled()
    with pytest.raises(BadFile, match="line"):
        EditMode(desk.shell, file)
    file.write_text(TEXT)
    desk.mode.filing.check()
    desk.push("Load theirs")
    assert desk.scenario == load(file)


KILLED = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from app.edit import filing
application, filing.CHECK_MS = QApplication([]), 1
held = filing.Filing(Path(sys.argv[1]))
held.document.apply(held.document.scenario.but(name="Nearly lost"), "Rename")
while not held._autosave.path.exists():
    application.processEvents()
os._exit(9)
"""


def test_work_is_recovered_after_a_kill(open_desk, file):
    assert subprocess.run([sys.executable, "-c", KILLED, file], check=False).returncode == 9
    (lost,) = recoverable()
    assert lost.title == "Nearly lost"
    desk = open_desk(lost.path)
    assert not recoverable()  # it is in use again
    assert desk.mode.title() == "table.yaml*"
    desk.keys("Ctrl+S")
    assert load(file).name == "Nearly lost"
    assert "# the plinth" in file.read_text()
    assert not lost.path.exists()


def test_a_hidden_squad_is_not_drawn_until_it_is_shown_again(open_desk):
    desk = open_desk(scenario(units=[squad(at=(18, 12))]))
    soldier = desk.mode.document.board.state.models["squad.1"].at
    desk.click(soldier)
    desk.keys("H")
    desk.click(soldier)
    assert desk.selected == []
    desk.keys("Shift+H")
    desk.click(soldier)
    assert desk.selected == ["squad"]


def test_the_building_tool_puts_no_ruin_inside_the_one_that_is_clicked(open_desk):
    desk = open_desk(scenario())
    desk.keys("3")
    desk.drag((10, 8), (20, 16))
    desk.click((15, 12), (28, 12))
    assert [piece.at for piece in desk.scenario.terrain] == [(15, 12), (28, 12)]


def test_the_status_line_counts_the_findings_and_leads_to_them(open_desk, qtbot):
    desk = open_desk(scenario(units=[squad(at=(18, 4))]))
    badge = desk.mode.panels["Checks"].badge
    qtbot.waitUntil(lambda: badge.text() == "1 warning", timeout=30_000)
    QTest.mouseClick(badge, LEFT)
    assert desk.mode.right.title == "Checks"
    assert desk.shell.minimumSizeHint().width() < 1100


def test_the_first_save_names_an_untitled_scenario(open_desk, tmp_path):
    desk = open_desk()
    desk.answering(path := tmp_path / "mill-lane.yaml")
    desk.keys("Ctrl+S")
    assert load(path).name == "Mill lane"


def test_a_name_with_a_dot_gets_its_suffix_and_replaces_nothing_unasked(open_desk, tmp_path):
    desk = open_desk()
    desk.answering(tmp_path / "Ridge v1.2")
    assert desk.mode.filing.save_as()
    path = tmp_path / "Ridge v1.2.yaml"
    assert load(path).name == "Ridge v1.2"
    path.write_text(TEXT)
    asked = desk.answering(tmp_path / "Ridge v1.2", "Cancel")
    assert not desk.mode.filing.save_as()
    assert "already exists" in asked[1] and path.read_text() == TEXT


def test_copying_a_half_names_the_objectives_that_it_removes(open_desk):
    desk = open_desk(scenario(objectives=[{"id": "well", "at": (18, 14)}]))
    desk.answering("OK")
    desk.menu("Table", "Copy one half")
    assert desk.mode.statusBar().currentMessage().endswith("other half: well")
    desk.focus()
    desk.keys("4")
    assert not desk.mode.statusBar().currentMessage()


def test_a_panel_that_wants_a_click_says_so_over_the_table_until_it_has_one(open_desk):
    mode, points = (desk := open_desk()).mode, []
    mode.ask_for_point("Click the spot.", points.append)
    assert mode.banner.isVisible() and mode.banner.text() == "Click the spot."
    desk.click((10, 10))
    assert len(points) == 1 and not mode.banner.isVisible()
