"""The choice of tool, and the page of options for each."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

from pydantic import Field
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QIcon
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QPushButton,
    QStackedWidget,
    QWidget,
)

from app.battle.wording import spoken
from app.edit.forms import SpecForm
from app.edit.hand import Hand
from app.edit.palette import Entry, Palette
from app.view.looks import LOOKS
from app.window.layouts import column
from app.window.widgets import action, icon, label, swatch, tooltip
from editor.sculpting import Brush, Coat
from editor.tools.brushing import HINTS, Brushwork
from editor.tools.fitting import Build, Fit, FitLadder
from editor.tools.tool import Tool
from models.heightfield import Going, Surface
from models.spec import Spec
from models.terrain import KINDS

SHAPING_ICONS = {
    "raise": "arrow-up-bold",
    "lower": "arrow-down-bold",
    "smooth": "blur",
    "flatten": "arrow-collapse-vertical",
    "terrace": "stairs",
    "ramp": "slope-uphill",
    "noise": "waveform",
}
GOING_ICONS = ("run", "grass", "waves", "alert-outline", "cancel")
FITTING_ICONS = {
    "footprint": "vector-rectangle",
    "window": "window-closed-variant",
    "door": "door",
    "stairs": "stairs",
    "ladder": "ladder",
}


class Blueprint(Spec):
    kind: Literal["ruin", "building", "tower"] = "ruin"
    floors: int = Field(2, ge=1, le=4, description="Storeys, the ground floor included.")
    damage: float | None = Field(None, ge=0, le=1, description="From whole (0) to shattered (1).")
    access: Literal["auto", "stairs", "ladders"] = Field("auto", description="The ways up.")


def _surface_icon(surface: Surface) -> QIcon:
    layer = LOOKS.surfaces.get(surface.name.lower())
    return QIcon(swatch(layer.colour)) if layer else icon("eraser")


class _Page(QWidget):
    """Buttons of which one is down, and a form."""

    def __init__(self, form: SpecForm[Any], changed: Callable[[], None]) -> None:
        super().__init__()
        self.form, self._values = form, list[Any]()
        self.buttons = QButtonGroup(self)
        self.buttons.idClicked.connect(lambda: changed())
        form.changed.connect(lambda: changed())
        self._column = column(self, form, spacing=6, margin=4)
        self._column.addStretch()

    @property
    def choice(self) -> Any:
        return self._values[self.buttons.checkedId()]

    def offer(
        self, heading: str, options: list[Any], icons: list[QIcon], tips: Mapping[Any, str]
    ) -> None:
        grid = QGridLayout()
        grid.setSpacing(3)
        for index, (value, picture) in enumerate(zip(options, icons, strict=True)):
            name = spoken(value if isinstance(value, str) else value.name.lower())
            made = QPushButton(picture, name)
            made.setCheckable(True)
            made.setStyleSheet("text-align: left; padding-left: 6px; padding-right: 2px")
            made.setChecked(not self._values)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            made.setToolTip(tooltip(tips.get(value, "")))
            self.buttons.addButton(made, len(self._values))
            self._values.append(value)
            grid.addWidget(made, index // 2, index % 2)
        self._column.insertWidget(self._column.count() - 2, label(heading, "heading"))
        self._column.insertLayout(self._column.count() - 2, grid)


class Toolbox(QStackedWidget):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self._hand = hand
        self.kit = Palette()
        self.building = _Page(SpecForm(Blueprint, Blueprint()), self._build)
        self.sculpt = _Page(SpecForm(Brush, Brush()), self._sculpt)
        self.paint = _Page(SpecForm(Brush, Brush(radius=2), only=["radius"]), self._paint)
        self.building.offer("Build", list(FITTING_ICONS), _icons(FITTING_ICONS.values()), {})
        self.sculpt.offer(
            "Shape the ground", list(SHAPING_ICONS), _icons(SHAPING_ICONS.values()), HINTS
        )
        surfaces = [*list(Surface)[1:], Surface.NATURAL]
        self.paint.offer("Surface", surfaces, [_surface_icon(each) for each in surfaces], {})
        self.paint.offer("Going", list(Going), _icons(GOING_ICONS), {})
        for page in (self.kit, self.building, self.sculpt, self.paint):
            self.addWidget(page)

        self.tools = QActionGroup(self)
        self._select = self._tool(
            "Select",
            lambda: hand.take_up(None),
            "cursor-default-outline",
            "Select, move and reshape",
        )
        self._terrain = self._tool(
            "Terrain", self.kit.choose_current, "pine-tree", "Place terrain from the palette"
        )
        self._tool(
            "Building",
            self._build,
            "home-city-outline",
            "Draw a building, and fit its doors and stairs",
        )
        self._tool("Sculpt", self._sculpt, "terrain", "Shape the ground")
        self._tool("Paint", self._paint, "brush", "Paint the ground's surface and going")
        self._select.setChecked(True)
        self.kit.chosen.connect(self._place)
        hand.emptied.connect(self._show_select)

    def resize_brush(self, factor: float) -> None:
        page = self.currentWidget()
        if isinstance(page, _Page) and isinstance(brush := page.form.value, Brush):
            page.form.set_value(
                brush.but(radius=min(max(round(brush.radius * factor, 1), 0.5), 24))
            )
            page.form.changed.emit(page.form.value)

    def take_up_other(self, tool: Tool) -> None:
        """One that has no button, and is put down after one use."""
        self._hand.take_up(tool)
        self._show_select()
        self._hand.canvas.viewport.setFocus()

    def _tool(self, name: str, chosen: Callable[[], object], icon_name: str, tip: str) -> QAction:
        key = str(len(self.tools.actions()) + 1)
        return self.tools.addAction(action(self, name, chosen, icon_name, key, tip, checkable=True))

    def _turn_to(self, page: QWidget, tool: Tool | None = None) -> None:
        self.setCurrentWidget(page)
        self._hand.canvas.stage.show_going = page is self.paint
        if tool:
            self._hand.take_up(tool)

    def _show_select(self) -> None:
        self._select.setChecked(True)
        self.kit.list.clearSelection()
        self._turn_to(self.kit)

    def _place(self, entry: Entry) -> None:
        self._terrain.setChecked(True)
        self._turn_to(self.kit, entry.tool(self._hand.shop))
        self._hand.canvas.viewport.setFocus()

    def _build(self) -> None:
        page, shop = self.building, self._hand.shop
        keys = page.form.value.model_dump(exclude_none=True)  # type: ignore[union-attr]
        pattern = KINDS[keys["kind"]].model_validate(keys | {"at": (0, 0)})
        page.form.setEnabled(drawing := page.choice == "footprint")
        if drawing:
            self._turn_to(page, Build(shop, pattern))
        else:
            self._turn_to(
                page, FitLadder(shop) if page.choice == "ladder" else Fit(shop, page.choice)
            )

    def _sculpt(self) -> None:
        self.sculpt.form.fields["step"].setEnabled(self.sculpt.choice == "terrace")
        self._brush(self.sculpt)

    def _paint(self) -> None:
        self._brush(self.paint)

    def _brush(self, page: _Page) -> None:
        coat: Coat = page.choice
        self._turn_to(page, Brushwork(self._hand.shop, coat, page.form.value or Brush()))


def _icons(names: Iterable[str]) -> list[QIcon]:
    return [icon(name) for name in names]
