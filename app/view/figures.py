"""The miniatures on the stage."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

import numpy as np
import panda3d.core as p3d

from app.view.camera import Camera
from app.view.geoms import mesh_node
from app.view.renderer import CASTS_SHADOW, Order, Renderer
from app.view.skins import figurine_guise, guise_node
from engine.table.solids import UP
from models.colours import rgb
from models.geometry import Bools, Floats, Point, lengths
from models.heightfield import Heightfield
from models.miniatures import Miniature

DETAIL_PIXELS = (110, 38)  # a figure this tall on screen earns detail 0, and detail 1
EVERYONE = "*"  # as the name of a squad
UNBUILT = -1
SLOPE_PROBES = np.array([(0, 0), (0.5, 0), (0, 0.5), (-0.5, 0), (0, -0.5)])
STEEPEST = 0.45
SHARES_TO_EYE = np.geomspace(0.004, 1, 24)  # where the ground is probed for hiding a figure


class Mark(Enum):
    """The ring round a figure's base. Each has its own shape as well as its own colour."""

    SELECTED = "selected"  # solid
    HOVERED = "hovered"  # thin and double
    TARGET = "target"  # a reticle
    READY = "ready"  # dashed


@dataclass(frozen=True)
class Figure:
    miniature: Miniature
    at: Point
    facing: float = 0.0
    ring: Mark | None = None
    badges: tuple[str, ...] = ()  # a word or a few characters each, shown over its head
    tilt: float = 0.0  # degrees toppled backwards
    ghost: bool = False  # translucent, shadowless, and never picked
    pulsing: bool = False  # rings spread from it, as on a scanner
    squad: str = ""  # its badges keep off the figures that have the same

    @property
    def stance(self) -> tuple[Miniature, Point, float, float]:
        """All that the lit picture shows of it. The rest is drawn as overlays."""
        return self.miniature, self.at, self.facing, self.tilt


@lru_cache(maxsize=512)
def miniature_node(miniature: Miniature, detail: int) -> p3d.GeomNode:
    node = mesh_node(miniature.mesh(detail))
    if guise := figurine_guise(miniature):
        node.add_child(guise_node(guise, far=detail > 0).node())
    return node


def slopes_under(feet: Floats, ground: Heightfield | None) -> Floats:
    """The ground's rise an inch along x and y under each base. Zero for those not on it."""
    if ground is None:
        return np.zeros((len(feet), 2))
    here, east, north, west, south = ground.height_at(feet[:, :2] + SLOPE_PROBES[:, None])
    slopes = np.column_stack([east - west, north - south]).clip(-STEEPEST, STEEPEST)
    return slopes * (abs(here - feet[:, 2]) < 0.05)[:, None]


def stand(node: p3d.NodePath, figure: Figure, slope: Sequence[float] = (0, 0)) -> None:
    """On a slope it is sheared: the base lies flat, and the eyes stay where the rules put them."""
    x, y, z = figure.at
    # Toppled, it rests on the rim of its base.
    lift = figure.miniature.radius * abs(math.sin(math.radians(figure.tilt)))
    posed = p3d.LMatrix4f.rotate_mat(figure.tilt, (1, 0, 0))
    posed *= p3d.LMatrix4f.rotate_mat(-figure.facing, (0, 0, 1))
    placed = p3d.LMatrix4f(1, 0, slope[0], 0, 0, 1, slope[1], 0, 0, 0, 1, 0, x, y, z + lift, 1)
    node.set_mat(posed * placed)


def _tint(miniature: Miniature) -> tuple[float, ...]:
    """Its side's colour, brightened for a silhouette."""
    colour = np.array(rgb(miniature.scheme.primary)) + 0.02
    return tuple((colour / colour.max()).tolist())


class FigureNodes:
    """The solid figures. The arrays hold one row for each, in the order of `_figures`."""

    def __init__(self, renderer: Renderer) -> None:
        self._near = renderer.layer("figure", Order.FIGURES)
        self._far = renderer.layer("tiny", Order.FIGURES)
        self._silhouettes = renderer.silhouettes.node()
        self._outlined: set[p3d.PandaNode] = set()
        self._figures: dict[str, Figure] = {}
        self._nodes: dict[str, p3d.NodePath] = {}
        self._rows: dict[str, int] = {}
        self._bodies = np.zeros((0, 5))  # x, y, z, radius, height
        self._slopes: Floats = np.zeros((0, 2))  # NaN until it has been stood in its place
        self._details = np.zeros(0, int)
        self._shown = np.zeros(0, bool)
        self.shadowless: frozenset[str] = frozenset()

    @property
    def feet(self) -> Floats:
        return self._bodies[:, :3]

    @property
    def top(self) -> float:
        """Above the tallest banner that is shown."""
        return float((self._bodies[:, 2] + 2 * self._bodies[:, 4])[self._shown].max(initial=0))

    def squad(self, name: str) -> Floats:
        """The x, y, z, radius and height of each of its figures that is shown."""
        if name == EVERYONE:
            return self._bodies[self._shown]
        members = np.array([each.squad == name for each in self._figures.values()], bool)
        return self._bodies[members & self._shown]

    def set(self, figures: Mapping[str, Figure]) -> list[str]:
        """Show exactly these. Returns the names of those that came, went or moved."""
        old = self._figures
        gone = [name for name in old if name not in figures]
        moved = [
            name
            for name, figure in figures.items()
            if name not in old or (figure is not old[name] and figure.stance != old[name].stance)
        ]
        for name in gone:
            self._nodes.pop(name).remove_node()
        if gone or len(figures) != len(old):
            self._renumber(figures)
        for name in moved:
            figure, row = figures[name], self._rows[name]
            if name not in old:
                self._nodes[name] = self._far.attach_new_node("figure")
            if name not in old or figure.miniature != old[name].miniature:
                self._nodes[name].set_shader_input("tint", _tint(figure.miniature))
                self._details[row] = UNBUILT
            self._slopes[row] = np.nan
            self._bodies[row] = (
                *figure.at,
                figure.miniature.radius,
                figure.miniature.height,
            )
        self._figures = {name: figures[name] for name in self._rows}
        return gone + moved

    def _renumber(self, figures: Mapping[str, Figure]) -> None:
        # A newcomer takes the row that is appended to each array.
        source = [self._rows.get(name, -1) for name in figures]
        self._bodies = np.vstack([self._bodies, np.zeros(5)])[source]
        self._slopes = np.vstack([self._slopes, np.zeros(2)])[source]
        self._details = np.append(self._details, UNBUILT)[source]
        self._shown = np.append(self._shown, True)[source]
        self._rows = {name: row for row, name in enumerate(figures)}

    def stand_on(self, ground: Heightfield | None) -> None:
        """Place those that moved, or whose ground did."""
        slopes, names = slopes_under(self.feet, ground), list(self._rows)
        for row in np.flatnonzero((slopes != self._slopes).any(axis=1)):
            stand(self._nodes[names[row]], self._figures[names[row]], slopes[row].tolist())
        self._slopes = slopes

    def show_only(self, shown: Bools) -> bool:
        """Returns whether that changed anything."""
        names = list(self._rows)
        changed = np.flatnonzero(shown != self._shown)
        for row in changed:
            node = self._nodes[names[row]]
            if shown[row]:
                node.unstash()
            else:
                node.stash()
        self._shown = shown
        return bool(len(changed))

    def is_shown(self, name: str) -> bool:
        return name not in self._rows or bool(self._shown[self._rows[name]])

    def containing(self, point: Floats) -> Bools:
        offset = point - self.feet
        radius, height = self._bodies[:, 3:].T
        return (lengths(offset[:, :2]) < radius) & (abs(offset[:, 2] - height * 0.6) < height * 0.6)

    def choose_details(self, camera: Camera, pixels: float) -> None:
        """`pixels` is the picture's height, scaled by how much detail is wanted."""
        seen = (self.feet - camera.pose.eye) @ camera.pose.axes.T
        size = self._bodies[:, 3:].max(axis=1, initial=0)
        depth = np.maximum(seen[:, 2], 0.1)
        in_view = (abs(seen[:, :2]) - 2 * size[:, None] < camera.spread * seen[:, 2:]).all(axis=1)
        tall = in_view * size * pixels / (2 * camera.spread[1] * depth)
        details = (tall[:, None] < DETAIL_PIXELS).sum(axis=1)
        details = np.where(self._shown, details, self._details)
        names = list(self._rows)
        for row in np.flatnonzero(details != self._details):
            node = self._nodes[names[row]]
            node.reparent_to(self._far if details[row] == len(DETAIL_PIXELS) else self._near)
            holder = node.node()
            holder.remove_all_children()
            holder.add_child(miniature_node(self._figures[names[row]].miniature, int(details[row])))
        self._details = details

    def maybe_covered(self, eye: Floats, boxes: Floats, ground: Heightfield | None) -> Bools:
        """Those that one of (n, 2, 3) boxes, or the ground, might hide from the eye."""
        room = (self._bodies[:, [3, 3, 4]] * (1.2, 1.2, 0.45))[:, None]
        middles = self.feet + self._bodies[:, 4:] * (0, 0, 0.7)
        across = 1 / (eye - middles + 1e-9)[:, None]
        low = (boxes[:, 0] - middles[:, None] - room) * across
        high = (boxes[:, 1] - middles[:, None] + room) * across
        enters, leaves = (
            np.minimum(low, high).max(axis=2),
            np.maximum(low, high).min(axis=2),
        )
        covered = (np.maximum(enters, 0) < np.minimum(leaves, 1)).any(axis=1)
        if ground is not None:
            shins = self.feet + np.array([0, 0, 0.25])
            points = shins + (eye - shins) * SHARES_TO_EYE[:, None, None]
            covered |= (ground.height_at(points) > points[..., 2]).any(axis=0)
        return covered

    def outline(self, wanted: Bools) -> None:
        """These alone are drawn again as silhouettes."""
        names = list(self._rows)
        nodes = {self._nodes[names[row]].node() for row in np.flatnonzero(wanted & self._shown)}
        for node in self._outlined - nodes:
            self._silhouettes.remove_child(node)
        for node in nodes - self._outlined:
            self._silhouettes.add_child(node)
        self._outlined = nodes

    def cast_no_shadow(self, names: frozenset[str]) -> None:
        """These alone are left out of the shadow map."""
        for name in (names | self.shadowless) & self._nodes.keys():
            if name in names:
                self._nodes[name].hide(CASTS_SHADOW)
            else:
                self._nodes[name].show(CASTS_SHADOW)
        self.shadowless = names

    def under(self, origin: Floats, direction: Floats) -> str | None:
        """The nearest figure whose upright cylinder the ray meets.

        A tank's is roomier than the tank, so it yields to a small one that is hit more squarely.
        """
        offset = origin - self.feet
        radius, height = self._bodies[:, 3:].T
        level = max(float(direction[:2] @ direction[:2]), 1e-12)
        closest = -(offset[:, :2] @ direction[:2]) / level
        room = radius**2 - lengths(offset[:, :2] + closest[:, None] * direction[:2]) ** 2
        half = np.sqrt(np.maximum(room, 0) / level)
        ends = np.array([-offset[:, 2], height - offset[:, 2]]) / (direction[2] or 1e-12)
        enters = np.maximum(closest - half, ends.min(axis=0))
        leaves = np.minimum(closest + half, ends.max(axis=0))
        met = self._shown & (room > 0) & (enters < leaves) & (leaves > 0)
        if not met.any():
            return None
        nearest = np.where(met, enters, np.inf).argmin()
        rivals = [nearest, *np.flatnonzero(met & (2 * radius <= radius[nearest]))]
        middles = (self.feet + np.outer(height / 2, UP) - origin)[rivals]
        astray = lengths(np.cross(middles, direction)) / np.hypot(radius, height / 2)[rivals]
        return list(self._rows)[rivals[astray.argmin()]]
