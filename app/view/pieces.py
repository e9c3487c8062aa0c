"""The terrain pieces on the stage."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.cutting import cut_away, cut_height
from app.view.geoms import mesh_node
from models.geometry import Bools, Floats, Point, rotation
from models.heightfield import Heightfield
from models.terrain.piece import Shape


@dataclass
class DrawnPiece:
    shape: Shape
    node: p3d.NodePath
    box: Floats  # the lowest corner and the highest
    cut: float = np.inf


def bounding_box(shape: Shape) -> Floats:
    points = np.concatenate([shape.solid.vertices, shape.ornament.vertices])
    return np.array([points.min(axis=0), points.max(axis=0)]) if len(points) else np.zeros((2, 3))


def shifted(offset: Point, turn: float, about: Floats) -> p3d.LMatrix4f:
    """The transform that turns by `turn` degrees of facing about a point, then moves."""
    transform = np.eye(4)
    transform[:3, :3] = rotation(turn)
    transform[3, :3] = about - about @ rotation(turn) + offset
    return gl.matrix(transform)


class PieceNodes:
    def __init__(self, parent: p3d.NodePath) -> None:
        self._root = parent.attach_new_node("pieces")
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
                changed = True
        for name, shape in shapes.items():
            if name not in self.drawn:
                self.drawn[name] = DrawnPiece(shape, self.node(name), bounding_box(shape))
                self._build(self.drawn[name], ground)
                changed = True
        return changed

    def cut(self, storeys: int | None, ground: Heightfield | None) -> None:
        self.storeys = storeys
        for piece in self.drawn.values():
            wooded = any(area.obscures for area in piece.shape.areas)
            if wooded or piece.cut != cut_height(piece.shape, storeys):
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
        piece.node.attach_new_node(mesh_node(cut_away(piece.shape, self.storeys, ground)))
