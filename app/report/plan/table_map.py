"""A table from above, to a whole-number scale, with rulers along its edges."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage
from scipy import ndimage

from app.report.plan.paper import DOTS_PER_INCH, FAINT, INK, WHITE, Sheet
from app.report.plan.symbols import (
    GOLD,
    Symbol,
    Tags,
    draw_flag,
    draw_key,
    draw_models,
    side_symbols,
)
from engine.board import Board
from engine.mission.objectives import standings
from engine.mission.terms import Zone
from engine.mission.zones import zones_in_play
from models.geometry import Floats, rotation
from models.heightfield import Going, Heightfield, Surface
from models.terrain.piece import STOREY, Area, Cover, Shape

RULER = 22  # dots round the table
CONTOUR = "#a0824f"
FILLS = {
    "Hard cover": "#5c5c5c",
    "Soft cover": "#7d9b5c",
    "Ankle high": "#cfc8ba",
    "Floor": "#ecebe6",
    "Upper floor": "#c2c0b8",
    "Wood": "#d3e6bd",
    "Water": "#c4def2",
    "Rough ground": "#e9dcc0",
    "Impassable": "#e3b5ae",
    "Road": "#dddddd",
}
GOINGS = {
    Going.DIFFICULT: "Rough ground",
    Going.VERY_DIFFICULT: "Rough ground",
    Going.WATER: "Water",
    Going.IMPASSABLE: "Impassable",
}
LEAST_PEAK, ANKLE, SMALL_PIECE = 0.5, 0.3, 3  # inches
MOST_CONTOURS, MOST_PEAKS = 12, 24


def draw_table(sheet: Sheet, board: Board[Any]) -> None:
    ground = board.table.ground
    layers = [layer for shape in board.table.shapes.values() for layer in _layers(shape, ground)]
    relief = float(np.ptp(ground.heights))
    step = next((each for each in (0.5, 1, 2, 3) if relief / each <= MOST_CONTOURS), 12)
    used = {fill for _, fill, _ in layers} | _paint(ground).keys()
    symbols = side_symbols(sheet, board) | _terrain_symbols(sheet, used)
    if relief >= step:
        symbols[f"Contours every {step:g}″"] = lambda at: sheet.lines(
            [((at[0] - 7, at[1]), (at[0] + 7, at[1]))], CONTOUR, 0.8
        )
    if standings(board):
        symbols["Objective"] = partial(draw_flag, sheet)
    note = "Rulers are in inches. Numbers lead to the terrain list, and letters to the army sheets."
    plan = _Plan(sheet, ground, draw_key(sheet, symbols, note))
    plan.draw_ground(step)
    plan.draw_rulers()
    for _, fill, outline in sorted(layers, key=lambda layer: layer[0]):
        rings = shapely.get_rings(shapely.get_parts(outline))
        sheet.shape((plan.dots(ring.coords) for ring in rings), FILLS[fill], INK, 0.4)
    plan.draw_forces(board)


def _terrain_symbols(sheet: Sheet, used: set[str]) -> dict[str, Symbol]:
    return {
        name: partial(sheet.box, size=(12, 9), fill=fill)
        for name, fill in FILLS.items()
        if name in used
    }


def _paint(ground: Heightfield) -> dict[str, Any]:
    """Where the ground itself has each fill."""
    masks = {"Road": np.isin(ground.surface, (Surface.ROAD, Surface.PAVING))}
    for going, name in GOINGS.items():
        masks[name] = masks.get(name, False) | (ground.going == going)
    return {name: mask for name, mask in masks.items() if mask.any()}


def _layers(shape: Shape, ground: Heightfield) -> Iterator[tuple[float, str, Any]]:
    """A piece as flat outlines, each with its height and its fill."""
    fills = [("Wood" if area.obscures else GOINGS.get(area.going), area) for area in shape.areas]
    for fill in FILLS:
        if outlines := [_outline(area) for its, area in fills if its == fill]:
            yield -math.inf, fill, shapely.union_all(outlines)
    corners = shape.solid.vertices[shape.solid.faces]
    (ax, ay), (bx, by) = ((corners[:, n, :2] - corners[:, 0, :2]).T for n in (1, 2))
    tops = corners[ax * by - ay * bx > 1e-4]
    heights = tops[..., 2].mean(axis=1)
    rises = heights - ground.height_at(tops.mean(axis=1))
    # Odd bands are floors, and even ones what stands between them.
    floors = np.array(shape.floors)
    bands = np.searchsorted(np.sort(np.r_[floors - 0.1, floors + 0.2]), heights)
    bands[(bands % 2 == 0) & (rises < ANKLE)] = -1
    mass = "Hard cover" if shape.cover == Cover.HARD else "Soft cover"
    for band in np.unique(bands).tolist():
        level = float(heights[bands == band].mean())
        floor = "Upper floor" if rises[bands == band].mean() > STOREY / 2 else "Floor"
        fill = "Ankle high" if band < 0 else floor if band % 2 else mass
        outline = shapely.union_all(shapely.polygons(tops[bands == band, :, :2]), grid_size=0.005)
        yield level, fill, shapely.simplify(outline, 0.02)


def _outline(area: Area) -> Any:
    turns = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    ring = (
        np.c_[np.cos(turns), np.sin(turns)] if area.oval else [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    )
    turned = np.multiply(ring, area.size) / 2 @ rotation(area.facing)[:2, :2]
    return shapely.Polygon(turned + area.centre)


def _contour(ground: Heightfield, level: float) -> Floats:
    """(n, 2, 2): the ends of each stroke."""
    mesh = ground.mesh
    above = (mesh.vertices[:, 2] > level)[mesh.faces]
    crossed = above != np.roll(above, -1, axis=1)
    low, high = (mesh.vertices[each[crossed]] for each in (mesh.faces, np.roll(mesh.faces, -1, 1)))
    share = (level - low[:, 2:]) / (high[:, 2:] - low[:, 2:])
    return (low + share * (high - low))[:, :2].reshape(-1, 2, 2)


class _Plan:
    def __init__(self, sheet: Sheet, ground: Heightfield, key_height: float) -> None:
        self.sheet, self.ground, self.tags = sheet, ground, Tags(sheet)
        room = sheet.room.adjusted(RULER, RULER, -RULER, -RULER - key_height)
        width, depth = ground.size
        scale = math.ceil(DOTS_PER_INCH * max(width / room.width(), depth / room.height()))
        self.inch = DOTS_PER_INCH / scale
        middle = room.center()
        self._corner = middle.x() - width * self.inch / 2, middle.y() + depth * self.inch / 2
        words = f"Scale 1:{scale}, printed at full size"
        sheet.write((sheet.room.right(), sheet.room.top() - 11), words, 11, FAINT, anchor=1)

    def dots(self, points: Any) -> Floats:
        return np.asarray(points)[..., :2] * (self.inch, -self.inch) + self._corner

    def draw_ground(self, step: float) -> None:
        heights, (width, depth) = self.ground.heights, self.ground.size
        rise = (heights - heights.min()) / max(float(np.ptp(heights)), 3)
        tint = 255 - rise[..., None] * (14, 26, 58)
        for name, mask in _paint(self.ground).items():
            tint[mask] = tuple(bytes.fromhex(FILLS[name][1:]))
        pixels = ndimage.zoom(tint[::-1], (3, 3, 1), order=1).round().astype(np.uint8)
        rows, columns, _ = pixels.shape
        image = QImage(pixels.data, columns, rows, 3 * columns, QImage.Format.Format_RGB888)
        corners = (QPointF(*self.dots(point)) for point in ((0, depth), (width, 0)))
        self.sheet.painter.setRenderHint(self.sheet.painter.RenderHint.LosslessImageRendering)
        self.sheet.painter.drawImage(QRectF(*corners), image)
        for number in range(math.floor(heights.min() / step), math.ceil(heights.max() / step)):
            if level := number * step:
                strokes = self.dots(_contour(self.ground, level)).tolist()
                self.sheet.lines(strokes, CONTOUR, 0.35 if number % 2 else 0.7)

    def draw_rulers(self) -> None:
        """Each edge is marked from the near left corner, and the table in feet."""
        sheet, size = self.sheet, self.ground.size
        every = 6 if self.inch > 5 else 12
        for axis, way in ((0, slice(None)), (1, slice(None, None, -1))):
            length, other = size[axis], size[1 - axis]
            for inch in range(int(length) + 1):
                ends = self.dots([(inch, 0)[way], (inch, other)[way]])
                outward = (ends - ends[::-1]) / (other * self.inch)
                if inch % 6 == 0:
                    sheet.lines([ends.tolist()], "#bdbdbd", 0.25 if inch % 12 else 0.6)
                ticks = np.stack([ends, ends + outward * (3 if inch % 6 else 7)], axis=1)
                sheet.lines(ticks.tolist(), INK, 0.5)
                for x, y in (ends + outward * 16).tolist() if inch % every == 0 else ():
                    sheet.write((x, y), str(inch), 9)
        width, depth = size
        sheet.shape([self.dots([(0, 0), (width, 0), (width, depth), (0, depth)])], weight=1.4)
        x, y = self.dots((width / 2, 0)).tolist()
        sheet.write((x, y + 26), "Near edge", 9, FAINT)

    def draw_forces(self, board: Board[Any]) -> None:
        for side, name in enumerate(board.state.sides):
            colour = QColor(board.scenario.scheme(side).primary).darker(115).name()
            self._draw_zone(board.rules.zone(board, side), f"{name} zone", colour)
        for name, zone in zones_in_play(board).items():
            self._draw_zone(zone, name, INK)
        flags = [(each, self.dots(each.at).tolist()) for each in standings(board)]
        for standing, (x, y) in flags:
            self.sheet.disc((x, y), standing.radius * self.inch, None, dashed=True)
            draw_flag(self.sheet, (x, y))
            self.tags.keep_clear((x, y), (12, 12))
        placed = (model for model in board.state.models.values() if model.at)
        draw_models(self.sheet, board, placed, self.dots, self.tags)
        for number, piece in enumerate(board.table.pieces.values(), 1):
            at, longest = self.dots(piece.at).tolist(), max(piece.footprint())
            if longest < SMALL_PIECE:  # which its own number would hide
                self.tags.keep_clear(at, (longest * self.inch,) * 2)
            self.tags.put(at, str(number), WHITE)
        for number, (_, at) in enumerate(flags, 1):
            self.tags.put(at, f"O{number}", GOLD)
        for x, y, height in self._peaks():
            self.tags.put(self.dots((x, y)).tolist(), f"▲{height:.1f}″", "#faf3e3", "#6d5424")

    def _draw_zone(self, zone: Zone, name: str, colour: str) -> None:
        corners = zone.at + np.multiply(zone.size, [(-1, 1), (1, 1), (1, -1), (-1, -1)]) / 2
        ring = self.dots(corners.clip(0, self.ground.size))
        self.sheet.shape([ring], None, colour, 1.3, dashed=True)
        near = zone.at[1] < self.ground.size[1] / 2  # named along the edge, where there is room
        x, y = (ring[3] + (4, -8) if near else ring[0] + (4, 8)).tolist()
        widest = max(zone.size[0] * self.inch - 8, 60)
        self.sheet.write((x, y), name, 9, colour, bold=True, anchor=0, widest=widest)

    def _peaks(self) -> list[list[float]]:
        """One point on each summit, the highest first."""
        heights = self.ground.heights
        tops = (heights == ndimage.maximum_filter(heights, 25)) & (
            heights >= np.median(heights) + LEAST_PEAK
        )
        labels, _ = ndimage.label(tops)
        samples = np.unique(labels, return_index=True)[1][1:]
        points = self.ground.mesh.vertices[samples]
        return points[np.argsort(-points[:, 2], kind="stable")][:MOST_PEAKS].tolist()
