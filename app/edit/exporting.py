"""The editor's Export menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from pydantic import Field
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMenu, QWidget

from app.edit.dialogs import ask_for
from app.edit.filing import Filing, finish_typing
from app.window import recent
from app.window.originals import wants_originals
from app.window.widgets import action, icon, path_to_save, tell
from models.spec import Spec
from scenarios import BadFile, stock
from scenarios.bundling import pack_scenario
from scenarios.prefabs import file_name
from scenarios.writing import dumped


class Printing(Spec):
    paper: Literal["a4", "letter"] = "a4"
    stock: bool = Field(False, title="Keep to My Terrain", description="Marks what you lack.")


def export_menu(parent: QWidget, filing: Filing) -> QMenu:
    menu = QMenu("&Export", parent)
    menu.setIcon(icon("export"))
    for text, export, picture in (
        ("The &table as GLB…", _table, "cube-outline"),
        ("A set-up &plan as PDF…", _plan, "printer-outline"),
        ("A &bundle to share…", _bundle, "folder-zip-outline"),
    ):
        menu.addAction(action(menu, text, partial(_guarded, export, parent, filing), picture))
    return menu


def _guarded(export: Callable[[QWidget, Filing], None], parent: QWidget, filing: Filing) -> None:
    finish_typing()
    try:
        export(parent, filing)
    except BadFile as error:
        tell(parent, "It was not exported", str(error))


def _table(parent: QWidget, filing: Filing) -> None:
    from app.report.glb import write_glb  # with trimesh

    originals = wants_originals(parent, filing.document.scenario)
    if originals is not None and (path := _destination(parent, filing, ".glb")):
        write_glb(path, filing.document.board, originals=originals)
        filing.said.emit(f"Wrote {path}")


def _plan(parent: QWidget, filing: Filing) -> None:
    from app.report.plan import write_plan

    is_american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    about = "A map with measurements, a terrain list and army sheets, to set up a real table."
    usual = Printing(paper="letter" if is_american else "a4")
    printing = ask_for(parent, "Export a set-up plan", about, usual)
    if printing and (path := _destination(parent, filing, ".pdf")):
        board = filing.document.board
        owned = stock.quantities(board.scenario, stock.whole_stock()) if printing.stock else None
        write_plan(path, board, owned, printing.paper)
        filing.said.emit(f"Wrote {path}")


def _bundle(parent: QWidget, filing: Filing) -> None:
    originals = wants_originals(parent, filing.document.scenario)
    if originals is not None and (path := _destination(parent, filing, ".zip")):
        scenario, storage = filing.document.scenario, filing.storage
        if storage.opened and path.resolve() == storage.opened.resolve():
            raise BadFile.because(path, "name another file, so that the original is kept")
        text = dumped(scenario, storage.source)
        packed = pack_scenario(path, scenario, text, storage.folders, originals=originals)
        filing.said.emit(f"Wrote {path}")
        if packed.notes:
            tell(parent, "The bundle is written", "\n".join(packed.notes))


def _destination(parent: QWidget, filing: Filing, suffix: str) -> Path | None:
    like = filing.storage.path or recent.folder() / file_name(filing.document.scenario.name)
    kinds = f"{suffix[1:].upper()} files (*{suffix})"
    return path_to_save(parent, "Export", like.with_suffix(suffix), kinds)
