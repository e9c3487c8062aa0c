"""The terrain pieces on the stage."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.camera import Camera, box_corners
from app.view.cutting import cut_away, cut_height, in_canopy
from app.view.geoms import mesh_node
from app.view.renderer import CASTS_SHADOW, Order, Renderer
from app.view.skins import guise_node
from models.geometry import Bools, Floats, Point, lengths, rotation
from models.heightfield import Heightfield
from models.mesh import Mesh
from models.terrain.piece import Shape

# In a cutaway, how much of its colour a layer of leaves adds, and how much it hides. The first is
# less, or green leaves would vanish against green ground.
CANOPY_BLEND = (0.25, 0.3, 0.25, 0.42)
TINY_SIDE = 0.6  # inches: the longest side of a triangle that is lit at its corners when far off
LARGEST_THINNED = 15  # inches: a larger imported mesh keeps its detail when far off
TINY_PIXELS = 16  # and how long it may be on screen


@dataclass
class DrawnPiece:
    shape: Shape
    node: p3d.NodePath
    box: Floats  # the lowest corner and the highest
    placed_box: Floats  # the same, where it has been moved to
    cut: float = np.inf
    far: bool = False


def bounding_box(shape: Shape) -> Floats:
    points = np.concatenate([shape.solid.vertices, shape.ornament.vertices])
    return np.array([points.min(axis=0), points.max(axis=0)]) if len(points) else np.zeros((2, 3))


def shifted(offset: Point, turn: float, about: Floats) -> p3d.LMatrix4f:
    """The transform that turns by `turn` degrees of facing about a point, then moves."""
    transform = np.eye(4)
    transform[:3, :3] = rotation(turn)
    transform[3, :3] = about - about @ rotation(turn) + offset
    return gl.matrix(transform)


def trimmed(mesh: Mesh, size: tuple[float, float]) -> Mesh:
    """Ending at the table's edge, as something that lies flat on the ground must."""
    plan = mesh.vertices[:, :2]
    beyond = np.hstack([plan < 0, plan > size])
    if not beyond.any():
        return mesh
    held = replace(mesh, vertices=np.c_[plan.clip(0, size), mesh.vertices[:, 2]])
    return held.part(~np.any(np.all(beyond[mesh.faces], axis=1), axis=1))


def _make_translucent(node: p3d.NodePath) -> None:
    """It leaves no depth or shadow, so that models and overlays under it show as in the open."""
    blend = p3d.ColorBlendAttrib
    node.set_attrib(
        blend.make(
            blend.M_add, blend.O_constant_color, blend.O_one_minus_constant_alpha, CANOPY_BLEND
        )
    )
    node.set_attrib(p3d.ColorWriteAttrib.make(p3d.ColorWriteAttrib.C_rgb))
    node.set_shader(gl.shader("tiny", SHADOW_TAPS=1))
    node.set_bin("fixed", Order.CANOPY)
    node.set_depth_write(False)
    node.hide(CASTS_SHADOW)


class PieceNodes:
    def __init__(self, renderer: Renderer) -> None:
        self._root = renderer.layer("piece", Order.PIECES)
        self.drawn: dict[str, DrawnPiece] = {}
        self.storeys: int | None = None
        self._nodes: dict[str, p3d.NodePath] = {}

    def node(self, name: str) -> p3d.NodePath:
        """The same node however often the piece is rebuilt, so that highlights can share it."""
        if name not in self._nodes:
            self._nodes[name] = self._root.attach_new_node("piece")
        return self._nodes[name]

    def set(self, shapes: Mapping[str, Shape], ground: Heightfield | None) -> bool:
        """Show exactly these, where they were built. Returns whether anything changed."""
        changed = False
        for name, piece in list(self.drawn.items()):
            if shapes.get(name) is not piece.shape:
                self.drawn.pop(name).node.node().remove_all_children()
                changed = True
            if not piece.node.get_transform().is_identity():
                piece.node.clear_transform()
                piece.placed_box = piece.box
                changed = True
        for name, shape in shapes.items():
            if name not in self.drawn:
                box = bounding_box(shape)
                self.drawn[name] = DrawnPiece(shape, self.node(name), box, box)
                self._build(self.drawn[name], ground)
                changed = True
        return changed

    @property
    def boxes(self) -> Floats:
        """(pieces, 2, 3) lowest and highest corners."""
        return np.array([piece.placed_box for piece in self.drawn.values()]).reshape(-1, 2, 3)

    def move(self, name: str, offset: Point, turn: float) -> None:
        piece = self.drawn[name]
        middle = piece.box.mean(axis=0)
        piece.node.set_mat(shifted(offset, turn, middle))
        corners = (box_corners(*piece.box) - middle) @ rotation(turn) + middle + offset
        piece.placed_box = np.array([corners.min(axis=0), corners.max(axis=0)])

    def choose_details(self, camera: Camera, pixels: float) -> None:
        """`pixels` is the picture's height, scaled by how much detail is wanted."""
        far = TINY_SIDE * camera.most_pixels_an_inch(self.boxes, pixels) < TINY_PIXELS
        for piece, is_far in zip(self.drawn.values(), far.tolist(), strict=True):
            if is_far != piece.far:
                piece.far = is_far
                tiny = piece.node.get_child(1)
                if is_far:
                    tiny.set_shader(gl.shader("tiny", SHADOW_TAPS=1))
                else:
                    tiny.clear_shader()
                self._dress(piece)

    def cut(self, storeys: int | None, ground: Heightfield | None) -> None:
        self.storeys = storeys
        for piece in self.drawn.values():
            if piece.shape.is_wooded or piece.cut != cut_height(piece.shape, storeys):
                self._build(piece, ground)

    def above_cut(self, points: Floats) -> Bools:
        """Which of (n, 3) points are in the hidden part of a piece."""
        hidden = np.zeros(len(points), bool)
        for piece in self.drawn.values():
            if piece.cut < np.inf:
                within = (points[:, :2] >= piece.box[0, :2]) & (points[:, :2] <= piece.box[1, :2])
                hidden |= within.all(axis=1) & (points[:, 2] > piece.cut)
        return hidden

    def _build(self, piece: DrawnPiece, ground: Heightfield | None) -> None:
        piece.cut = cut_height(piece.shape, self.storeys)
        piece.node.node().remove_all_children()
        piece.far = False
        mesh = cut_away(piece.shape, self.storeys, ground)
        if ground and piece.shape.lies_flat:
            mesh = trimmed(mesh, ground.size)
        corners = mesh.vertices[mesh.faces]
        tiny = lengths(corners - np.roll(corners, 1, axis=1)).max(axis=1, initial=0) < TINY_SIDE
        for chosen in (~tiny, tiny):
            piece.node.attach_new_node(mesh_node(mesh.part(chosen)))
        if self.storeys is not None:
            canopy = piece.shape.ornament.part(in_canopy(piece.shape, ground))
            _make_translucent(piece.node.attach_new_node(mesh_node(canopy)))
        self._dress(piece)

    def _dress(self, piece: DrawnPiece) -> None:
        if guise := piece.shape.guise:
            is_small = np.ptp(piece.box, axis=0).max() < LARGEST_THINNED
            piece.node.find_all_matches("guise").detach()
            guise_node(guise, far=is_small and piece.far, cut=piece.cut).reparent_to(piece.node)
