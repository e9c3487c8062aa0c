"""The ruling card: why a shot stands as it does, in one picture that can be kept."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import digits
from typing import Any

import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from app import folders, staging
from app.battle.recording import file_stem
from app.battle.wording import listed
from app.play.odds_panel import paint_prospect
from app.play.prospects import Prospect
from app.view import overlays
from app.view.camera import Camera
from app.view.geoms import as_image
from app.view.stage import Mark, Stage
from app.view.viewport import qt_lettering
from app.window.deck_sight import DeckSight
from app.window.style import PANEL
from app.window.widgets import button, path_to_save, pixmap, save_pixmap, scrolling
from engine.actions import Offer
from engine.board import Board
from engine.table.sight import eyes
from models.geometry import Floats, as_points, bearing, lengths

WIDTH, PICTURE_HEIGHT, MARGIN, SHARPNESS = 560, 290, 12, 2
LABEL_WIDTH = 50  # pixels
NARROWEST_LENS, WIDEST_LENS = 9.0, 60.0  # degrees


@dataclass(frozen=True, eq=False)
class Ruling:
    """It keeps its board and its words, so it can be shown after the battle has moved on."""

    board: Board[Any]
    unit: str
    target: str
    prospect: Prospect

    @classmethod
    def on(
        cls, board: Board[Any], unit: str | None, offer: Offer, prospect: Prospect, measuring: bool
    ) -> "Ruling | None":
        """None unless the offer is between two units on the table."""
        target = offer.target
        if not unit or not target or unit == target:
            return None
        if not board.members(unit) or not board.members(target):
            return None
        seen = board.rules.sighting(board, unit, target)
        title = f"{board.name(unit)} → {board.name(target)}: {offer.label}"
        ours, theirs = board.members(unit), board.members(target)
        visible = board.rules.sight(board, ours, theirs).visible
        cover = "no cover" if seen.cover == "none" else f"{seen.cover} cover"
        facts = [
            f"{visible.any(axis=1).sum()} of {len(ours)} can see {visible.any(axis=0).sum()} of "
            f"{len(theirs)}: {seen.exposed:.0%} exposed" + (f", {cover}." if seen.visible else "."),
            *[f'Range: {seen.distance:.1f}" between the nearest bases.'] * measuring,
        ]
        if surveyor := board.rules.surveyor:
            facts = [f"{DeckSight(board, surveyor).line(ours[0], theirs[0])[1]}."]
        if blockers := _named(board, seen.blocked_by):
            facts.append(f"In the way: {listed(blockers)}.")
        return cls(
            board, unit, target, replace(prospect, title=title, notes=facts + prospect.notes)
        )

    def eye_view(self) -> Image.Image:
        """Through the eyes of whoever sees most of the target, with what hides it picked out."""
        board, crowd = self.board, self.board.crowd
        ours, theirs = board.members(self.unit), board.members(self.target)
        nearness = -crowd.of(ours).gaps(crowd.of(theirs)).min(axis=1) / 1000
        firer = ours[int((crowd.sight(ours, theirs).exposed.sum(axis=1) + nearness).argmax())]
        viewer = crowd.of([firer])
        sight, eye = crowd.look(viewer, crowd.of(theirs), [firer]), eyes(viewer)[0]
        marks: list[overlays.Overlay] = [
            overlays.Highlight(piece)
            for piece in sight.terrain_in_the_way()
            if piece in board.table.shapes
        ]
        in_the_way = {crowd.ids[index]: Mark.HOVERED for index in sight.bystanders_in_the_way()}
        with Stage() as stage:
            stage.use_lettering(qt_lettering)
            staging.set_board(stage, board, in_the_way)
            _look(stage.camera, eye, heads := eyes(crowd.of(theirs)))
            marks += _shares(stage.camera, heads, sight.exposed[0])
            stage.set_overlay("mission", [] if board.rules.on_decks else marks)  # squares decide
            size = (WIDTH * SHARPNESS, PICTURE_HEIGHT * SHARPNESS)
            return as_image(stage.draw(*size, finished=True))

    def card(self) -> QPixmap:
        tall = 2000
        card = QPixmap(WIDTH * SHARPNESS, tall * SHARPNESS)
        card.setDevicePixelRatio(SHARPNESS)
        card.fill(QColor(PANEL))
        room = QRectF(MARGIN, PICTURE_HEIGHT + MARGIN, WIDTH - 2 * MARGIN, tall)
        with QPainter(card) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(0, 0, WIDTH, PICTURE_HEIGHT, pixmap(self.eye_view()))
            paint_prospect(painter, room, self.prospect)
        return card.copy(0, 0, card.width(), round(room.top() + MARGIN) * SHARPNESS)


def _named(board: Board[Any], blockers: list[str]) -> list[str]:
    """A piece whose id is far-wall or wall-2 is "the far wall" or "the wall"."""
    models = board.state.models
    names = (
        f"models of {board.name(models[id].unit)}"
        if id in models
        else f"the {id.rstrip(digits).replace('-', ' ')}".strip()
        for id in blockers
    )
    return list(dict.fromkeys(names))


def _shares(camera: Camera, heads: Floats, exposed: Floats) -> Iterator[overlays.Overlay]:
    """A cross over each model that is hidden, and a dot over each that is seen.

    The most exposed say how much of them shows, as far as there is room.
    """
    above = heads + np.array([0, 0, 0.35])
    across, labelled = camera.project(above)[:, 0], list[float]()
    for index in np.argsort(-exposed, kind="stable").tolist():
        (at,) = as_points(above[[index]])
        if not exposed[index]:
            yield overlays.Marker(at, "cross", overlays.RED, 12)
            continue
        yield overlays.Marker(at, "dot", overlays.GREEN, 9)
        if all(abs(across[index] - other) > LABEL_WIDTH for other in labelled):
            labelled.append(across[index])
            yield overlays.Label(at, f"{exposed[index]:.0%}", overlays.GREEN)


def _look(camera: Camera, eye: Floats, heads: Floats) -> None:
    """With a lens just wide enough for all the heads."""
    offset = heads.mean(axis=0) - eye
    camera.resize(WIDTH, PICTURE_HEIGHT)
    pitch = -math.degrees(math.atan2(offset[2] - 0.3, math.hypot(*offset[:2])))
    camera.look_from(eye, bearing((0, 0), tuple(offset)), pitch)
    spread = float(lengths(heads - heads.mean(axis=0)).max()) * PICTURE_HEIGHT / WIDTH + 1.5
    lens = 2 * math.degrees(math.atan2(spread, float(lengths(offset))))
    camera.go_to(replace(camera.goal, lens=min(max(lens, NARROWEST_LENS), WIDEST_LENS)))
    camera.first_person = True


class RulingCard(QDialog):
    def __init__(self, parent: QWidget, ruling: Ruling) -> None:
        super().__init__(parent)
        self.setWindowTitle("Ruling")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.ruling, self.picture = ruling, ruling.card()
        scroll = scrolling(QLabel(pixmap=self.picture))
        scroll.setMinimumSize(WIDTH + 16, min(self.picture.height() // SHARPNESS, 600))
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(button("Save as image…", self._save, "content-save-outline"))
        buttons.addWidget(close := button("Close", self.close, primary=True))
        close.setDefault(True)
        layout = QVBoxLayout(self)
        layout.addWidget(scroll)
        layout.addLayout(buttons)

    def _save(self) -> None:
        suggested = folders.folder("pictures") / f"{file_stem(self.ruling.prospect.title)}.png"
        if path := path_to_save(self, "Save the ruling", suggested, "Pictures (*.png)"):
            save_pixmap(self.picture, path)
