"""Takes in files that were chosen or dropped: into the open editor, or else into a new one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from app.edit.mode import EditMode
from app.edit.workroom import Workroom
from app.importing.heightmaps import ask_for_ground
from app.importing.meshes import MeshDialog, NewLook, NewTerrain
from app.importing.my_terrain import MyTerrainDialog, add_meshes
from app.importing.waiting import wait_for
from app.window.mode import Mode
from editor.rewriting import revised
from editor.tools.placing import Stamp
from engine.setup import Scenario
from scenarios import stock
from scenarios.importing import is_heightmap, is_mesh, tables, title_of
from scenarios.importing.meshes import read_and_cast


def take(top: Callable[[], Mode], paths: Sequence[Path]) -> None:
    """`top` gives the mode that is showing. Raises `BadFile`."""
    meshes = [path for path in paths if is_mesh(path) or path.is_dir()]
    if len(meshes) > 1 or any(path.is_dir() for path in meshes):
        add_meshes(top(), meshes)
        show_my_terrain(top())
    elif meshes:  # any image that came with it is its texture
        _take_mesh(top(), meshes[0])
    else:
        for path in paths:
            _take_heightmap(top(), path) if is_heightmap(path) else _take_list(top, path)


def show_my_terrain(mode: Mode) -> None:
    dialog = MyTerrainDialog(mode, mode.document.scenario if isinstance(mode, EditMode) else None)
    dialog.exec()
    dialog.deleteLater()
    if isinstance(mode, EditMode):
        mode.toolbox.kit.refresh()


def _take_heightmap(mode: Mode, path: Path) -> None:
    present = mode.document.scenario.table if isinstance(mode, EditMode) else None
    if not (table := ask_for_ground(mode, path, present)):
        return
    if isinstance(mode, EditMode):
        scenario = revised(mode.document.scenario, table=table)
        mode.hand.attempt(lambda: mode.shop.commit(scenario, f"Import {path.name}"))
    else:
        mode.navigator.edit(tables.blank(title_of(path)).but(table=table))


def _take_mesh(mode: Mode, path: Path) -> None:
    if not (read := wait_for(mode, path.name, read_and_cast, path)):
        return
    blank = tables.blank(title_of(path))
    dialog = MeshDialog(
        mode, *read, mode.document.scenario if isinstance(mode, Workroom) else blank
    )
    made = dialog.made if dialog.exec() else None
    if made:
        dialog.casting.kept()
    dialog.deleteLater()
    if isinstance(made, NewTerrain):
        _put_down(mode, made, blank)
    elif made:
        _dress(mode, made, blank)


def _put_down(mode: Mode, made: NewTerrain, blank: Scenario) -> None:
    piece = made.piece
    if made.holding:
        piece = stock.add(piece.mesh, made.holding, stock.read_stock()[0]).piece
    if isinstance(mode, EditMode):
        mode.toolbox.kit.refresh()
        mode.toolbox.take_up_other(Stamp(mode.shop, Scenario(terrain=(piece,)), once=True))
    else:
        roomy = blank.but(table=tables.roomy_for(blank.table, piece))
        mode.navigator.edit(tables.with_piece(roomy, piece))


def _dress(mode: Mode, made: NewLook, blank: Scenario) -> None:
    if isinstance(mode, Workroom):
        scenario = tables.with_figurine(mode.document.scenario, made.profile, made.figurine)
        mode.document.apply(scenario, f"Import {made.figurine.mesh.name}")
        troop = mode.document.board.catalogue.profiles[made.profile].name
        mode.say(f"Each {troop} in this scenario now looks like {made.figurine.mesh.name}.")
    else:
        dressed = tables.with_figurine(blank, made.profile, made.figurine)
        mode.navigator.edit(tables.with_squad(dressed, made.profile))


def _take_list(top: Callable[[], Mode], path: Path) -> None:
    from app.edit.armies.importing import import_list

    if not isinstance(top(), EditMode):
        top().navigator.edit(None)
    if isinstance(mode := top(), EditMode):
        before = mode.document.scenario
        import_list(mode, mode, path)
        if mode.document.scenario != before:  # its units are not on the table to be seen
            mode.right.turn_to("Armies")
