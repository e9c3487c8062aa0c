"""The dialog that lays a heightmap on a table."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.edit.forms import SpecForm
from app.importing.preview import PreviewDialog
from app.view.stage import Figure
from app.window.widgets import ask, label
from models.ground import Tabletop
from models.miniatures import SCHEMES, Miniature
from scenarios.importing.heightmaps import Coloured, Heightmap, Relief, read_heightmap


def ask_for_ground(parent: QWidget, path: Path, table: Tabletop | None) -> Tabletop | None:
    """The `table` in hand with this ground, or else a new one. Raises `BadFile`."""
    try:
        heightmap = read_heightmap(path)
    except Coloured as error:
        text = f"{error}.\n\nPacked maps hold each height in red, green and blue together."
        if ask(parent, "Import a heightmap", text, "Import as packed", "Cancel") == "Cancel":
            return None
        heightmap = read_heightmap(path, packed=True)
    dialog = HeightmapDialog(parent, path, heightmap, table)
    made = dialog.table if dialog.exec() else None
    dialog.deleteLater()
    return made


class HeightmapDialog(PreviewDialog):
    def __init__(
        self, parent: QWidget, path: Path, heightmap: Heightmap, table: Tabletop | None
    ) -> None:
        super().__init__(parent, "Import a heightmap", path.name)
        self._heightmap, self._base = heightmap, table or Tabletop()
        relief = Relief(size=table.size if table else heightmap.usual_size())
        self.form = SpecForm(Relief, relief, hide=["size"] if table else [])
        self.form.changed.connect(self._show)
        facts = "{} × {} samples, from {:g} to {:g}.".format(*heightmap.samples, *heightmap.span)
        self.facts.setText(f"{facts} How many inches high is its highest point?")
        undo = "It is stretched over this table, in place of its ground. Undo brings that back."
        self.lay_out(self.form, label(undo if table else "", "hint", wrap=True))
        self._show(relief)

    def is_ready(self) -> bool:
        return self.form.validated() is not None

    def _show(self, relief: Relief) -> None:
        self.table = self._heightmap.laid_on(self._base, relief)
        ground, stage = self.table.build(), self.preview.stage
        stage.set_ground(ground, self.table.theme, self.table.light)
        x, y, z = ground.mesh.vertices[ground.heights.argmax()].tolist()
        soldier = Miniature.natural("soldier", next(iter(SCHEMES.values())))
        stage.set_figures({"soldier": Figure(soldier, (x, y, z), 180)})
