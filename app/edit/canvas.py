"""The editor's picture of the table: the document, its selection, and what a tool would do."""

from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, QObject, QTimer

from app import staging
from app.view import overlays
from app.view.pieces import bounding_box
from app.view.stage import Figure, Mark
from app.window.instruments import Spot
from app.window.table_view import TableView
from editor.document import Document
from editor.items import Item, directory, ids_of
from editor.motion import Motion, outline, standing, xy, zone_of
from editor.squads import in_3d
from editor.tools.handles import handles, range_key
from editor.tools.tool import Grip, Preview
from editor.workshop import Ray, Workshop
from engine.board import Board
from models.colours import legible
from models.geometry import Floats, Point, as_points
from models.ground import Tabletop, Theme
from models.heightfield import Heightfield
from models.terrain.piece import Piece, Shape

REST_MS = 80  # of stillness, before the pieces that a drag describes are built
MOST_OUTLINED = 24
GRIPS: dict[Grip, tuple[Any, str, int]] = {
    "size": ("square", overlays.WHITE, 11),
    "turn": ("dot", overlays.GREEN, 14),
    "height": ("triangle", overlays.BLUE, 15),
    "point": ("diamond", overlays.WHITE, 13),
    "remove": ("cross", overlays.RED, 12),
}


@cache
def _level_ground() -> Heightfield:
    return Tabletop(size=(6, 6)).build()


@lru_cache(maxsize=32)
def model_shape(piece: Piece, theme: Theme) -> Shape:
    """As it is on level ground."""
    return piece.build(_level_ground(), theme)


@lru_cache(maxsize=256)
def _middle(shape: Shape) -> Floats:
    return bounding_box(shape).mean(axis=0)


def _offset(shape: Shape, motion: Motion, rise: float) -> Point:
    """The stage turns a shape about the middle of its box, wherever the motion's pivot is."""
    return (*xy(motion.points(_middle(shape)) - _middle(shape)[:2]), rise)


def _cage(corners: Floats, top: float) -> list[overlays.Overlay]:
    """The edges of an upright box that stands on four corners."""
    low = as_points(corners)
    high = tuple((x, y, max(top, z + 0.1)) for x, y, z in low)
    edges = [*zip(low, high, strict=True), *pairwise(low + low[:1]), *pairwise(high + high[:1])]
    return [overlays.SightLine(start, end, overlays.YELLOW, width=1.5) for start, end in edges]


class Canvas(TableView):
    def __init__(self, document: Document) -> None:
        self.shop = Workshop(document, self)
        self._preview = Preview()
        self._figures: dict[str, Figure] = {}
        self._shapes: dict[str, Shape] = {}
        self._built: dict[Piece, Shape] = {}
        self._displaced = False
        self._with_handles = True
        super().__init__(document.board)
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self.build_drafts)
        self.viewport.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Where some handles are depends on where they are seen from."""
        if event.type() == QEvent.Type.Paint and self._seen_from != self.stage.camera.pose:
            self._show_handles()
        return False

    @property
    def is_measuring(self) -> bool:
        return self._instrument is not None

    def project(self, points: ArrayLike) -> Floats:
        return self.stage.camera.project(points)

    def figure_under(self, origin: Floats, direction: Floats) -> str | None:
        return self.stage.figure_under(origin, direction)

    def is_cut_away(self, piece_id: str, z: float) -> bool:
        return self.stage.is_cut_away(piece_id, z)

    def spot_under(self, origin: Floats, direction: Floats) -> Spot | None:
        """The table's own tree of rays would be rebuilt whole after every edit."""
        if self._preview.ground:
            return None  # during a stroke it would be a spot on the ground as it was
        seen = self.shop.seen(Ray(origin, direction, (0, 0)))
        if not seen or not self.board.table.on_table(np.array([seen[0].point]))[0]:
            return None
        point = as_points(np.array([seen[0].point]))[0]
        return Spot(point, seen[0].piece, self.figure_under(origin, direction))

    def show_board(self, board: Board[Any], rings: object = None) -> None:
        self.board, self._built, table = board, {}, board.table
        self._shapes = {id: s for id, s in table.shapes.items() if not table.pieces[id].hidden}
        hidden = {unit.id for _, unit in board.scenario.units() if unit.hidden}
        self._figures = {
            id: Figure(staging.miniature(board, model), model.at, model.facing)
            for id, model in board.state.models.items()
            if model.at and model.unit not in hidden
        }
        self._preview, self._displaced = Preview(), True
        self._show_terrain()
        self.cut_away(self.stage.cutaway)
        self.show_selection()

    def show_selection(self, with_handles: bool | None = None) -> None:
        self._with_handles = self._with_handles if with_handles is None else with_handles
        selection, table = self.shop.document.selection, self.board.table
        points = outline(self.board, selection)
        self.focus = np.concatenate([points, points + np.array([0, 0, 3])])
        ids = [id for id in ids_of("piece", selection) if id in self._shapes]
        # A tint hides a piece's looks, so one that has handles, or was just placed, goes without.
        tinted = ids if self._with_handles and len(selection) > 1 else []
        self._highlights: list[overlays.Overlay] = [overlays.Highlight(id) for id in tinted]
        self._outlines: list[overlays.Overlay] = [
            overlays.Zone(p.at, p.footprint(), p.facing, overlays.YELLOW, dashed=p.locked)
            for p in (table.pieces[id] for id in ids if len(ids) <= MOST_OUTLINED)
        ]
        if ids and self._with_handles and not tinted:
            self._outlines += _cage(points, self.shop.picker.top(ids[0]))
        self._show_figures()
        self._show_markers()
        self._show_handles()

    def _show_handles(self) -> None:
        self._seen_from = self.stage.camera.pose
        found = handles(self.shop) if self._with_handles else []
        self._handles = [overlays.Marker(each.at, *GRIPS[each.grip]) for each in found]
        self._show_selected()

    def show_preview(self, preview: Preview) -> None:
        before, self._preview = self._preview, preview
        self._show_terrain()
        self._show_figures()
        if before.moving or preview.moving or before.hover != preview.hover:
            self._show_markers()
        self._show_selected()
        self._show_guides()
        self.viewport.set_rubber_band(preview.band)
        if any(piece not in self._built for piece in (*preview.drafts, *preview.reshaped.values())):
            self._rest.start()

    def build_drafts(self) -> None:
        table, preview = self.board.table, self._preview
        self._built = {
            piece: self._built.get(piece) or piece.build(table.ground, table.tabletop.theme)
            for piece in (*preview.drafts, *preview.reshaped.values())
        }
        if preview.reshaped:
            shapes = {id: self._built[piece] for id, piece in preview.reshaped.items()}
            self.stage.set_pieces(self._shapes | shapes)
        self._show_guides()

    def _show_terrain(self) -> None:
        preview, stage, table = self._preview, self.stage, self.board.table
        stage.set_ground(preview.ground or table.ground, table.tabletop.theme, table.tabletop.light)
        was_displaced = self._displaced
        self._displaced = bool(preview.ground or preview.rises or preview.reshaped)
        if was_displaced and not self._displaced:
            stage.set_pieces(self._shapes)
        rises = dict(preview.rises)
        if preview.ground and self._shapes:
            lifts = self._lifts([table.pieces[id].at[:2] for id in self._shapes])
            rises = {id: lift for id, lift in zip(self._shapes, lifts, strict=True) if lift}
        for id, rise in rises.items():
            if shape := self._shapes.get(id):
                offset = _offset(shape, preview.motion, rise) if preview.rises else (0, 0, rise)
                stage.move_piece(id, offset, preview.motion.turn)

    def _lifts(self, spots: list[Any]) -> list[float]:
        """How far a stroke has so far raised the ground at each spot."""
        points, sculpted = np.array(spots), self._preview.ground
        assert sculpted
        return (sculpted.height_at(points) - self.board.table.ground.height_at(points)).tolist()

    def _show_figures(self) -> None:
        preview, board, figures = self._preview, self.board, dict(self._figures)
        if preview.ground and figures:
            lifts = self._lifts([figure.at for figure in figures.values()])
            for (id, figure), lift in zip(self._figures.items(), lifts, strict=True):
                if lift:
                    figures[id] = replace(figure, at=(*figure.at[:2], figure.at[2] + lift))
        for id, (at, facing) in preview.models.items():
            if cast := preview.recruits:
                miniature = staging.miniature(cast, cast.state.models[id])
                figures[id] = Figure(miniature, at, facing, Mark.READY, ghost=True)
            elif id in figures and not preview.refused:
                figures[id] = replace(figures[id], at=at, facing=facing)
        selection = self.shop.document.selection
        for items, ring in ((preview.hover, Mark.HOVERED), (selection, Mark.SELECTED)):
            for id in figures.keys() & standing(board, items):
                figures[id] = replace(figures[id], ring=ring)
        self.stage.set_figures(figures)

    def _show_markers(self) -> None:
        """The objectives and the zones, each where a drag would take it."""
        scenario, preview, drawn = self.board.scenario, self._preview, list[overlays.Overlay]()
        lit = {*self.shop.document.selection, *preview.hover}
        for each in scenario.objectives:
            item = Item("objective", each.id)
            at = preview.motion.place(each.at) if item in preview.moving else each.at
            point = in_3d(self.board.table.ground, at)
            radius = getattr(each, range_key(each))
            drawn.append(overlays.Flag(point, text=each.id, radius=radius))
            drawn += [overlays.Ring(at, radius, overlays.WHITE)] * (item in lit)
        for item, where in directory(scenario).items():
            if item.kind in ("zone", "area"):
                zone = zone_of(self.board, item)
                box = preview.motion.zone(zone) if item in preview.moving else dict(zone)
                colour = overlays.YELLOW if item in lit else overlays.WHITE
                if item.kind == "zone" and item not in lit:
                    colour = legible(scenario.scheme(int(where[1])).primary)
                drawn.append(
                    overlays.Zone(box["at"], box["size"], 0, colour, item.id, item not in lit)
                )
        self.stage.set_overlay("mission", drawn)

    def _show_selected(self) -> None:
        preview = self._preview
        dragging = preview.moving or preview.reshaped or (self._with_handles and preview.caption)
        still = [] if dragging else [*self._outlines, *self._handles]
        self.stage.set_overlay("selection", [*self._highlights, *still])

    def _show_guides(self) -> None:
        preview, table = self._preview, self.board.table
        colour = overlays.RED if preview.refused else overlays.WHITE
        selection = self.shop.document.selection
        drawn: list[overlays.Overlay] = [
            overlays.Highlight(item.id, overlays.WHITE)
            for item in preview.hover
            if item.id in self._shapes and item.kind == "piece" and item not in selection
        ]
        for piece in preview.ghosts:
            model = piece.model_copy(update={"at": (0, 0), "facing": 0, "id": None})
            shape, (x, y, z) = model_shape(model, table.tabletop.theme), piece.origin(table.ground)
            offset = _offset(shape, Motion((x, y), piece.facing), z)
            drawn.append(overlays.Ghost(shape, offset, piece.facing))
        drawn += [overlays.Ghost(self._built[p]) for p in preview.drafts if p in self._built]
        drawn += [overlays.Zone(box.at, box.size, box.facing, colour) for box in preview.boxes]
        drawn += [
            overlays.Ring(at, radius, colour, dashed=bool(index and at == preview.rings[0][0]))
            for index, (at, radius) in enumerate(preview.rings)
        ]
        if preview.line:
            drawn.append(overlays.Path(preview.line, overlays.YELLOW, arrow=False))
        for at, grip in preview.grips:
            form, ink, size = GRIPS[grip]
            drawn.append(overlays.Marker(at, form, ink, size + 4 * (len(preview.grips) == 1)))
        if preview.caption:
            drawn.append(overlays.Label(*preview.caption, colour))
        self.stage.set_overlay("tool", drawn)
