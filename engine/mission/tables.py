"""A scenario's table as each moment of a battle has left it."""

import math
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

import msgspec
import numpy as np

from engine.table.table import Table
from models.geometry import Bools
from models.hulk.fixtures import FIXTURES, Fixture
from models.terrain import KINDS
from models.terrain.imported import Imported
from models.terrain.piece import Piece, Shape
from models.terrain.scars import SCARS, Scar, ShellHole, dug
from models.terrain.wood import Wood

CHANGEABLE = KINDS | SCARS | {"mesh": Imported} | dict.fromkeys(FIXTURES, Fixture)
KEPT = 4  # damaged tables, so that stepping to and fro through a replay builds none twice
TRIM = 1.0  # inches by which a piece may stand out of its footprint


class Tables:
    def __init__(self, whole: Table) -> None:
        self._whole = self._unscarred = whole
        self._damaged: dict[bytes, Table] = {}
        self._marred: dict[tuple[Piece, tuple[Scar, ...]], Shape] = {}

    def after(self, changes: Mapping[str, Mapping[str, Any] | None]) -> Table:
        """`changes` is a state's `terrain`."""
        if not changes:
            return self._whole
        key = msgspec.json.encode(changes)
        table = self._damaged.pop(key) if key in self._damaged else self._build(changes)
        self._damaged[key] = table
        if len(self._damaged) > KEPT:
            del self._damaged[next(iter(self._damaged))]
        return table

    def _build(self, changes: Mapping[str, Mapping[str, Any] | None]) -> Table:
        pieces = dict(self._whole.pieces)
        for id, change in changes.items():
            if change is None:
                pieces.pop(id, None)
                continue
            # A piece that turns into another kind keeps whichever parameters that kind has too.
            before = pieces[id].model_dump() if id in pieces else {}
            kind = CHANGEABLE[change.get("kind") or pieces[id].kind]
            kept = {key: before[key] for key in before if key in kind.model_fields}
            pieces[id] = kind.model_validate(kept | dict(change))
        scars = [piece for piece in pieces.values() if isinstance(piece, Scar)]
        others = {id: piece for id, piece in pieces.items() if not isinstance(piece, Scar)}
        table = self._unscarred = Table.build(self._whole.tabletop, others, self._unscarred)
        ground = dug(table.ground, scars) if scars else table.ground
        shapes = self._scarred(pieces, scars) if scars else table.shapes
        return Table(table.tabletop, ground, pieces, shapes, undamaged=self._whole)

    def _scarred(self, pieces: Mapping[str, Piece], scars: Sequence[Scar]) -> dict[str, Shape]:
        """Only the pieces that a new scar reaches are built again."""
        table, shapes, marred = self._unscarred, dict[str, Shape](), {}
        reached = reaches(scars, list(pieces.values())).T
        for (id, piece), which in zip(pieces.items(), reached, strict=True):
            if near := tuple(scars[index] for index in np.flatnonzero(which).tolist()):
                key = piece, near
                marred[key] = self._marred.get(key) or self._mar(id, piece, near)
            shapes[id] = marred[key] if near else table.shapes[id]
        self._marred = marred
        return shapes

    def _mar(self, id: str, piece: Piece, scars: Sequence[Scar]) -> Shape:
        """A solid piece settles into a crater, but a void is cut out of it where it stands."""
        table, theme = self._unscarred, self._unscarred.tabletop.theme
        ground = dug(table.ground, scars)
        if isinstance(piece, Scar):
            return piece.build(ground, theme)
        shape, craters = table.shapes[id], [s for s in scars if isinstance(s, ShellHole)]
        if isinstance(piece, Wood):
            killers = [scar for scar in scars if scar not in craters]
            shape = piece.grown(ground, theme, [scar.covers for scar in killers])
        elif not len(shape.solid.faces):
            shape = piece.build(ground, theme)
        elif craters:
            shape = piece.build(dug(table.ground, craters), theme)
        return reduce(lambda left, scar: scar.mar(left, ground), scars, shape)


def reaches(scars: Sequence[Scar], pieces: Sequence[Piece]) -> Bools:
    """(scars, pieces). It may err toward yes."""
    centres = np.array([piece.at[:2] for piece in pieces]).reshape(-1, 2)
    around = np.array([math.hypot(*piece.footprint()) / 2 + TRIM for piece in pieces])
    return np.array([scar.gaps(centres) < scar.radius + around for scar in scars])
