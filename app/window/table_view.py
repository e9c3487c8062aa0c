"""The table as every mode shows it: the viewport, and the camera and measuring tools above it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QToolBar, QWidget

from app import staging
from app.view.quality import QUALITIES
from app.view.stage import Mark, Stage
from app.view.viewport import Pointer, Viewport
from app.window.deck_sight import square_under
from app.window.instruments import EyeView, Instrument, SightMap, SightTest, Spot, Tape
from app.window.layouts import column
from app.window.mode import settings
from app.window.widgets import ComboBox, action, label, tooltip
from engine.board import Board
from models.geometry import Floats, as_points


@dataclass(frozen=True, eq=False)
class Touch:
    """The pointer, and what it is over."""

    pointer: Pointer
    spot: Spot | None  # None off the table


class TableView(QWidget):
    """The left button goes to the instrument in hand, and otherwise to the mode by these signals.

    Raises `NoOpenGL` if nothing can be drawn.
    """

    pressed = Signal(Touch)
    moved = Signal(Touch)
    released = Signal(Touch)
    double_clicked = Signal(Touch)
    cancelled = Signal()

    def __init__(self, board: Board[Any]) -> None:
        super().__init__()
        quality = settings().value("quality")
        self.viewport = Viewport(self, quality if quality in QUALITIES else None)
        self.stage: Stage = self.viewport.stage
        self.board = board
        self.focus: Floats = np.zeros((0, 3))  # what "Frame the selection" frames
        self._instrument: Instrument | None = None
        self._reading = label(role="hint")
        self._floors = ComboBox()
        self._floors.setToolTip(tooltip("Cut away the storeys above (Page Up, Page Down)"))
        self._camera_actions, self._instruments = self._make_camera_actions(), QActionGroup(self)
        self._add_instruments()

        column(self, self._make_bar(), self.viewport, spacing=0).setStretch(1, 1)
        self._listen()
        self.show_board(board)
        if board.scenario.decks:
            self.frame_whole()

    def show_board(self, board: Board[Any], rings: Mapping[str, Mark] | None = None) -> None:
        self.show_table(board)
        self.stage.set_figures(staging.figures(board, rings))

    def show_table(self, board: Board[Any]) -> None:
        """For a mode that sets the figures itself."""
        self.board = board
        staging.set_table(self.stage, board)
        self._list_floors()

    def frame_whole(self, spare: float = 0.0) -> None:
        """Decks are seen steeply, over their walls, with the top of their plan at the top."""
        if ship := staging.whole_ship(self.board):
            self.stage.camera.frame(ship, facing=0, pitch=staging.DECK_PITCH, margin=1.3 + spare)
        else:
            self.stage.camera.whole_table()

    def show_deck(self, deck: int) -> None:
        """Lifts off the decks above it."""
        if len(self.board.scenario.decks) > 1:
            self.cut_away(deck + 1)

    def cut_away(self, storeys: int | None) -> None:
        self.stage.cutaway = storeys
        self._list_floors()

    def spot_under(self, origin: Floats, direction: Floats) -> Spot | None:
        """The first drawn surface on a ray, and any figure on it."""
        model = self.stage.figure_under(origin, direction)
        model = model if model in self.board.state.models else None
        if surveyor := self.board.rules.surveyor:
            grid = surveyor.grid(self.board)
            decks = min(self.stage.cutaway or len(grid.decks), len(grid.decks))
            square = square_under(self.board.table, grid, decks, origin, direction)
            at = self.board.state.models[model].at if model else None
            return Spot(at or grid.point(square), None, model) if square else None
        for pick in self.board.table.picks(tuple(origin), tuple(direction)):
            if not (pick.piece and self.stage.is_cut_away(pick.piece, pick.point[2])):
                return Spot(as_points(np.array([pick.point]))[0], pick.piece, model)
        at = self.board.state.models[model].at if model else None
        return Spot(at, None, model) if at else None

    def put_down_instrument(self) -> None:
        if held := self._instruments.checkedAction():
            held.setChecked(False)
        self._take_up(None)

    def forbid_measuring(self) -> None:
        """Puts away the instruments that would tell a distance."""
        self.put_down_instrument()
        for toggle in self._instruments.actions():
            toggle.setEnabled(not toggle.data().measures)

    def menu(self) -> QMenu:
        menu = QMenu("&View", self)
        menu.addActions(self._camera_actions)
        menu.addSeparator()
        menu.addActions(self._instruments.actions())
        menu.addSeparator()
        qualities, submenu = QActionGroup(menu), menu.addMenu("Picture &quality")
        for name in QUALITIES:
            choice = action(menu, name.title(), lambda n=name: self._set_quality(n), checkable=True)  # type: ignore[misc]
            choice.setChecked(name == self.stage.quality)
            submenu.addAction(qualities.addAction(choice))
        return menu

    def _set_quality(self, name: str) -> None:
        self.stage.quality = name
        settings().setValue("quality", name)

    def _make_camera_actions(self) -> list[QAction]:
        camera = self.stage.camera
        return [
            action(self, "Whole table", self.frame_whole, "fit-to-screen", "Home"),
            action(self, "From above", camera.top_down, "map-outline", "T"),
            action(self, "Frame the selection", lambda: camera.frame(self.focus), "target", "F"),
        ]

    def _add_instruments(self) -> None:
        self._instruments.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for kind in (Tape, SightTest, SightMap, EyeView):
            toggle = action(
                self,
                kind.name,
                self._swap_instrument,
                kind.icon,
                kind.key,
                kind.tip,
                checkable=True,
            )
            toggle.setData(kind(self.stage))
            self._instruments.addAction(toggle)

    def _make_bar(self) -> QToolBar:
        bar = QToolBar(iconSize=QSize(18, 18))
        bar.addActions(self._camera_actions)
        bar.addWidget(self._floors)
        bar.addSeparator()
        bar.addActions(self._instruments.actions())
        bar.addSeparator()
        bar.addWidget(self._reading)
        self._reading.setMinimumWidth(1)  # a long reading is clipped, and widens nothing
        self._floors.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._floors.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self._floors.activated.connect(lambda storeys: self.cut_away(storeys or None))
        return bar

    def _list_floors(self) -> None:
        if self.board.scenario.decks:
            staging.set_signs(self.stage, self.board)
        storeys = max(self.stage.storeys, self.stage.cutaway or 0, 1)
        if self._floors.count() != storeys + 1:
            names = ["All floors", "Ground floor", *(f"Up to floor {n}" for n in range(1, storeys))]
            if self.board.scenario.decks:
                names = ["All decks", *(f"Deck {n}" for n in range(storeys))]
            self._floors.clear()
            self._floors.addItems(names)
        self._floors.setCurrentIndex(self.stage.cutaway or 0)

    def _listen(self) -> None:
        viewport = self.viewport
        viewport.point_under = self._point_under
        viewport.pressed.connect(lambda pointer: self._route(pointer, self.pressed, click=True))
        viewport.moved.connect(lambda pointer: self._route(pointer, self.moved))
        viewport.released.connect(lambda pointer: self._route(pointer, self.released))
        viewport.double_clicked.connect(lambda pointer: self._route(pointer, self.double_clicked))
        viewport.cancelled.connect(self._cancel)
        viewport.cutaway_changed.connect(self._list_floors)

    def _point_under(self, origin: Floats, direction: Floats) -> Floats | None:
        spot = self.spot_under(origin, direction)
        return np.array(spot.point) if spot else self.stage.camera.ground_under(origin, direction)

    def _route(self, pointer: Pointer, to_mode: Any, click: bool = False) -> None:
        spot = self.spot_under(pointer.origin, pointer.direction)
        if not self._instrument:
            to_mode.emit(Touch(pointer, spot))
        elif spot:
            use = self._instrument.click if click else self._instrument.hover
            self._reading.setText(use(self.board, spot) or self._instrument.tip)

    def _cancel(self) -> None:
        if self._instrument:
            self.put_down_instrument()
        else:
            self.cancelled.emit()

    def _swap_instrument(self) -> None:
        held = self._instruments.checkedAction()
        self._take_up(held.data() if held else None)

    def _take_up(self, instrument: Instrument | None) -> None:
        if self._instrument:
            self._instrument.put_down()
        self._instrument = instrument
        self._reading.setText(instrument.tip if instrument else "")
        self.viewport.setCursor(
            Qt.CursorShape.CrossCursor if instrument else Qt.CursorShape.ArrowCursor
        )
