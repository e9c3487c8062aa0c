import pytest
from PySide6.QtWidgets import QWidget

from app.edit.armies import troop_list
from app.edit.armies.recruiting import Recruiting
from app.watch import exports
from app.window import originals
from engine.events import digest
from scenarios import load
from scenarios.archives import zip_names
from scenarios.records import read_replay
from tests.importing.files import box, run, saved
from tests.window.panel_bench import shown


@pytest.fixture
def dressed(tmp_path):
    mesh = saved(box((0, 0, 0), (1, 1, 1.5)), tmp_path / "ranger.stl")
    run("import", mesh, "--miniature", "guardsman", "-o", path := tmp_path / "a.yaml")
    return path


def test_the_troop_list_pictures_an_imported_look(qtbot, monkeypatch, dressed):
    drawn, draw = [], troop_list._picture
    monkeypatch.setattr(troop_list, "_picture", lambda figure: drawn.append(figure) or draw(figure))
    dialog = Recruiting(parent := shown(qtbot, QWidget()), load(dressed), 0)
    qtbot.waitUntil(lambda: len(drawn) > 1, timeout=30_000)
    assert dialog.parent() is parent and dialog.troops.list.item(0).text().startswith("Guardsman")
    assert (drawn[0].figurine.mesh.name, drawn[1].figurine) == ("Ranger", None)
    dialog.troops.search.setText("nobody at all")


@pytest.mark.parametrize(("answer", "files"), [("Coarse solids", 1), ("Include the originals", 2)])
def test_a_replay_is_bundled_from_the_window(monkeypatch, dressed, tmp_path, answer, files):
    dressed.write_text(dressed.read_text().replace("budget: {}", "budget: {points: 60}"))
    fought = run("battle", dressed, "--replay", replay := tmp_path / "a.hgreplay")
    monkeypatch.setattr(originals, "ask", lambda *_: answer)
    monkeypatch.setattr(exports, "path_to_save", lambda *_: tmp_path / "a.zip")
    monkeypatch.setattr(exports, "tell", lambda *_: None)
    exports.write_bundle(None, read_replay(replay))
    assert len(zip_names(tmp_path / "a.zip", 1)) == files
    assert digest(read_replay(tmp_path / "a.zip").timeline.events) == fought["digest"]
