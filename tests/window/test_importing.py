"""Importing and exporting, with the mouse and the keys."""

import multiprocessing
import time
import zipfile

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QProgressDialog

from app.edit.mode import EditMode
from app.importing.waiting import wait_for
from app.play.mode import PlayMode
from engine.session import PERSON
from scenarios import BadFile, load
from scenarios.importing.meshes import read_and_cast
from scenarios.stock import whole_stock
from tests.editor.desk import LEFT, Desk
from tests.editor.rig import scenario, squad
from tests.importing.files import box, house, reachable, run, saved, textured_obj
from tests.play.hand import hands_fixture  # noqa: F401
from tests.window.test_shell import drop

PAIR = ["squad.1"], ["foes.1"]


@pytest.fixture
def desk(qtbot):
    made = Desk(scenario(units=[squad(at=(18, 3))], enemies=[squad("foes", at=(18, 21))]))
    yield made
    made.close()


def answering(desk, *answers):
    """As `Desk.answering`, but it lets progress dialogs run, and dialogs open within dialogs."""
    waiting, said, busy = list(answers), [], []

    def answer():
        dialog = QApplication.activeModalWidget()
        if not (waiting and dialog) or isinstance(dialog, QProgressDialog) or dialog in busy:
            return
        busy.append(dialog)
        said.append(dialog.text() if hasattr(dialog, "text") else dialog.windowTitle())
        try:
            reply = waiting.pop(0)
            QTest.qWaitForWindowActive(dialog)
            if callable(reply):
                reply(dialog)
            elif isinstance(reply, str):
                desk.push(reply, dialog)
            else:
                desk.type(dialog.findChild(QLineEdit, "fileNameEdit"), reply)
        finally:
            dialog.isVisible() and dialog.reject()
            busy.remove(dialog)
            waiting or timer.stop()

    timer = QTimer(desk.shell, interval=5)
    timer.timeout.connect(lambda: QTimer.singleShot(0, answer))
    timer.start()
    return said


def test_a_building_is_resized_placed_given_a_ladder_and_played_on(desk, tmp_path):
    def correct(dialog):
        (finished,) = desk.shell.findChildren(QProgressDialog)
        assert not any(timer.isActive() for timer in finished.findChildren(QTimer))
        assert dialog.measures.text() == "0.315 × 0.236 × 0.236 inches"
        assert "very small" in dialog.trouble.text()
        desk.choose(dialog.stance.fields["units"], "Metres")
        assert "over the limit" in dialog.trouble.text() and not dialog.use.isEnabled()
        desk.choose(dialog.stance.fields["units"], "Inches")
        desk.choose(dialog.terrain.fields["cover"], "Soft")
        desk.type(dialog.terrain.fields["quantity"], 2)
        desk.push("Import", dialog)

    answering(desk, saved(house(), tmp_path / "<b>old_house.stl", scale=1), correct)
    desk.menu("File", "Import")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # the dialog
    desk.focus()
    QApplication.processEvents()
    desk.click((18, 12))
    (piece,), (owned,) = desk.scenario.terrain, whole_stock()
    assert (piece.at, piece.size, piece.cover) == ((18, 12), (8, 6, 6), "soft")
    assert (owned.name, owned.quantity) == ("<b>old house", 2)

    desk.keys("3")
    desk.push("Ladder")
    desk.hover((21.5, 10, 6))
    desk.click((21.5, 10, 6))
    assert (reachable(desk.mode.document.table)[:, 2] > 5.9).sum() > 100
    desk.click(tuple(desk.mode.document.table.ladders[0].mean(axis=0)))
    assert not desk.scenario.terrain[0].ladders
    desk.keys("Ctrl+Z", "1")
    desk.menu("Edit", "Keep in My Terrain")
    desk.take("old house")
    desk.click((6, 12))
    assert [len(each.ladders) for each in desk.scenario.terrain] == [1, 1]
    desk.keys("Esc")
    desk.click((18, 12, 6))
    desk.inspect(size=4)
    assert desk.scenario.pieces()["b-old-house-1"].size == (4, 3, 3)
    desk.menu("Table", "Play")
    assert isinstance(desk.mode, PlayMode)


def test_a_dropped_mesh_becomes_a_troops_look(desk, tmp_path):
    def dress(dialog):
        desk.choose(dialog.purpose.fields["use"], "Miniature")
        desk.type(dialog.stance.fields["height"], "1,5")
        desk.push("Import", dialog)

    answering(desk, dress)
    drop(desk.shell, textured_obj(tmp_path))
    assert desk.scenario.miniatures["guardsman"].inches_tall == 1.5
    stage = desk.mode.canvas.stage
    stage.camera.frame([(18, 3, 0.7)], margin=2)
    red, green, blue = np.asarray(stage.picture(160, 120)).astype(int).T
    assert (red > 3 * (green + blue)).sum() > 100, "its texture is drawn"
    desk.push("Guardsman: Tent")
    assert not desk.scenario.miniatures


def test_a_heightmap_asks_its_height_and_can_be_undone(desk, tmp_path):
    def lay(dialog):
        desk.type(dialog.form.fields["height"], 2.5)
        desk.push("Import", dialog)

    Image.linear_gradient("L").save(path := tmp_path / "slope.png")
    answering(desk, lay)
    drop(desk.shell, path)
    heights = desk.mode.document.table.ground.heights
    assert (heights.shape, heights[0, 0], heights[-1, 0]) == ((49, 73), 2.5, 0)
    desk.menu("Edit", "Undo")
    assert not desk.mode.document.table.ground.heights.any()

    answering(desk, "Discard")
    desk.shell.back()
    answering(desk, lay)
    drop(desk.shell, path)
    assert isinstance(desk.mode, EditMode) and desk.scenario.table.size == (48, 48)


def test_a_dropped_folder_fills_my_terrain(desk, tmp_path):
    def review(dialog):
        assert dialog.grid.rowCount() == 2
        desk.choose(dialog.grid.cellWidget(0, 2), "None")
        QTest.keyClick(dialog.grid.cellWidget(0, 3), Qt.Key.Key_Up)
        cell = dialog.grid.visualItemRect(dialog.grid.item(1, 0))
        QTest.mouseClick(dialog.grid.viewport(), LEFT, pos=cell.center())
        desk.push("Remove", dialog)

    saved(house(), tmp_path / "shelf" / "house.stl")
    saved(box((0, 0, 0), (4, 1, 1)), tmp_path / "shelf" / "wall.ply")
    (tmp_path / "shelf" / "broken.glb").write_text("no")
    said = answering(desk, "OK", "OK", review, "Remove")
    drop(desk.shell, tmp_path / "shelf")
    assert "Added 2 of 3" in said[1] and "broken.glb" in said[1]
    assert [(e.name, e.quantity, e.piece.cover) for e in whole_stock()] == [("House", 2, "none")]
    assert desk.mode.toolbox.kit.entries[0].name == "House"


def test_cancel_ends_the_reader(desk, tmp_path):
    def cancel():
        readers.extend(set(multiprocessing.active_children()) - others)
        desk.push("Cancel", QApplication.activeModalWidget())

    readers, others = [], set(multiprocessing.active_children())
    QTimer.singleShot(0, cancel)
    assert wait_for(desk.shell, "a.stl", read_and_cast, saved(house(), tmp_path / "a.stl")) is None
    assert [reader.is_alive() for reader in readers] == [False]


def test_a_reader_that_dies_is_reported(desk, tmp_path):
    others = set(multiprocessing.active_children())
    QTimer.singleShot(0, lambda: (set(multiprocessing.active_children()) - others).pop().kill())
    with pytest.raises(BadFile, match="its reader crashed"):
        wait_for(desk.shell, "a.stl", read_and_cast, saved(house(), tmp_path / "a.stl"))


def test_the_export_menu_writes_each_kind(qtbot, tmp_path):
    run("import", saved(house(), tmp_path / "house.stl"), "-o", source := tmp_path / "a.yaml")
    desk = Desk(source)
    (menu,) = [each.menu() for each in desk.mode.menus()[0].actions() if each.menu()]

    def keep_to_stock(dialog):
        QTest.mouseClick(box := dialog.findChild(QCheckBox), LEFT, pos=QPoint(6, box.height() // 2))
        assert box.isChecked()
        desk.push("OK", dialog)

    firsts = {"glb": "Coarse", "pdf": keep_to_stock, "zip": "Include"}
    for entry, (suffix, first) in zip(menu.actions(), firsts.items(), strict=True):
        answering(desk, first, tmp_path / f"out.{suffix}")
        entry.trigger()
    assert (tmp_path / "out.glb").read_bytes().startswith(b"glTF")
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")
    assert len(zipfile.ZipFile(tmp_path / "out.zip").namelist()) == 2
    drop(desk.shell, tmp_path / "out.zip")
    assert desk.scenario == load(source) and desk.mode.filing.storage.path is None
    desk.close()


def test_a_soldier_climbs_an_imported_building_and_sees_from_it(hands, tmp_path):
    run("import", saved(box((0, 0, 0), (6, 6, 1.5)), tmp_path / "a.stl"), "-o", tmp_path / "a.yaml")
    ladder = {"foot": (0, -3.6, 0), "top": (0, -2.4, 1.5)}
    piece = load(tmp_path / "a.yaml").terrain[0].but(at=(18, 12), ladders=[ladder])
    sides = {"units": [squad(count=1, at=(18, 8.4))], "enemies": [squad("foes", 1, at=(18, 23))]}
    hand = hands(scenario(piece, first="Blue", **sides), (PERSON, PERSON))

    def sees():
        return hand.battle.board.crowd.look(*map(hand.battle.board.crowd.of, PAIR)).visible.any()

    assert not sees()
    while not hand.buttons("On to movement"):
        hand.press("Ready")
    hand.press("On to movement")
    hand.pick("Squad")
    hand.double_click((18, 10.3, 1.5))
    assert hand.state.models["squad.1"].at[2] == 1.5 and sees()


def test_the_generate_dialog_keeps_to_my_terrain(desk, tmp_path):
    def generate(dialog):
        QTest.mouseClick(dialog.stocked, LEFT, pos=QPoint(6, dialog.stocked.height() // 2))
        for _ in range(3000):
            if dialog.use.isEnabled():
                break
            QTest.qWait(10)
            time.sleep(0.01)  # which lets its thread run
        desk.push("Use this", dialog)

    run("import", saved(box((0, 0, 0), (4, 1, 1)), tmp_path / "wall.stl"), "--my-terrain")
    answering(desk, generate)
    desk.menu("Table", "Generate")
    assert list(desk.scenario.pieces()) == ["wall-1"] and desk.scenario.terrain[0].kind == "mesh"


def test_a_dropped_file_that_cannot_be_used_is_explained(desk, tmp_path):
    Image.new("RGB", (8, 8), (1, 134, 160)).save(tmp_path / "tile.png")
    (tmp_path / "army.ros").write_text("<roster")
    before, said = desk.scenario, answering(desk, "Cancel", "OK")
    drop(desk.shell, tmp_path / "tile.png")
    drop(desk.shell, tmp_path / "army.ros")
    assert "Terrain-RGB" in said[0] and "army.ros" in said[1] and desk.scenario is before
