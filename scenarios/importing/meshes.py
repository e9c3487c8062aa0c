"""From a mesh file to a sculpture: read it, stand it up, size it, and cast its solid.

The first and the last are slow, and import what they need, so that a window can leave them to
another process.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field

from models.geometry import Floats
from models.imported.likeness import Likeness, digest
from models.imported.sculpture import LEAST_SIDE, Extent, Sculpture, Size
from models.spec import MAX_TABLE_SIDE, Spec
from scenarios import likenesses
from scenarios.errors import BadFile
from scenarios.importing import Progress, quiet, title_of

Unit = Literal["millimetres", "centimetres", "metres", "inches", "feet"]
Axis = Literal["x", "y", "z", "-x", "-y", "-z"]
Grade = Literal["miniature", "piece", "table"]
"""What a solid is for, which sets how fine it is."""
MILLIMETRES: dict[Unit, float] = {
    "millimetres": 1,
    "centimetres": 10,
    "metres": 1000,
    "inches": 25.4,
    "feet": 304.8,
}
# Rows are where the file's x, y and z go.
UPRIGHT: dict[str, list[list[int]]] = {
    "z": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
    "-z": [[1, 0, 0], [0, -1, 0], [0, 0, -1]],
    "y": [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
    "-y": [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
    "x": [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
    "-x": [[0, 0, -1], [0, 1, 0], [1, 0, 0]],
}
FIGURINE_TRIANGLES = 500  # of a miniature's solid, which is only ever looked at
TABLE_SIDE, TABLE_FLATNESS = 24, 3  # a whole table's least width in inches, and over its height
USUAL_SIDES = (0.4, 30)  # inches: a longest side outside these is probably in other units


class Stance(Spec):
    """Corrections to what the file's format says."""

    units: Unit | None = Field(None, description="What one unit of the file is.")
    up: Axis | None = Field(None, description="The axis of the file that points up.")
    height: Extent | None = Field(None, description="Inches tall, whatever the units.")


@dataclass(frozen=True, eq=False)
class Reading:
    """A file, simplified, and still on its own axes."""

    path: Path
    likeness: Likeness
    extents: Floats
    millimetres: float
    up: str
    triangles: int
    notes: tuple[str, ...]

    def size(self, stance: Stance) -> Floats:
        """Inches across, along and up."""
        extents = self.extents @ np.abs(UPRIGHT[stance.up or self.up])
        unit = MILLIMETRES[stance.units] if stance.units else self.millimetres
        return extents * (stance.height / extents[2] if stance.height else unit / 25.4)

    def upright(self, stance: Stance) -> Likeness:
        turn, lift = np.array(UPRIGHT[stance.up or self.up]), np.array([0, 0, 0.5])
        near, far = (
            tuple(replace(skin, points=(skin.points - lift) @ turn + lift) for skin in skins)
            for skins in (self.likeness.near, self.likeness.far)
        )
        return Likeness(near, far, self.likeness.painted)

    def checked_size(self, stance: Stance) -> Size:
        """Raises `BadFile` if no table could hold it."""
        if (size := self.size(stance)).max() > MAX_TABLE_SIDE:
            limit = f"over the limit of {MAX_TABLE_SIDE:g} inches a side"
            cause = f"it would be {spelt(size)}, {limit}; give its units or its height"
            raise BadFile.because(self.path, cause)
        x, y, z = np.maximum(size.round(4), LEAST_SIDE).tolist()
        return x, y, z


@dataclass(frozen=True, eq=False)
class Casting:
    sculpture: Sculpture
    likeness: bytes

    def sized(self, size: Size) -> "Casting":
        return replace(self, sculpture=self.sculpture.but(size=size))

    def kept(self) -> Sculpture:
        """With its likeness put among the user's own. Raises `BadFile`."""
        likenesses.keep(self.likeness)
        return self.sculpture


def read_mesh(path: Path, progress: Progress = quiet) -> Reading:
    """Raises `BadFile`."""
    progress(0, f"Reading {path.name}")
    from scenarios.importing.mesh_files import read_mesh_file
    from scenarios.importing.thinning import likeness

    file = read_mesh_file(path)
    progress(0.3, f"Simplifying {file.triangles:,} triangles")
    try:
        thinned, extents = likeness(path, file.parts, file.notes)
    except MemoryError:
        raise BadFile.because(path, "there is not enough memory to simplify it") from None
    notes = tuple(file.notes)
    return Reading(path, thinned, extents, file.millimetres, file.up, file.triangles, notes)


def grade_of(size: Floats | Size, miniature: bool = False) -> Grade:
    is_table = min(size[:2]) >= TABLE_SIDE and max(size[:2]) >= TABLE_FLATNESS * size[2]
    return "miniature" if miniature else "table" if is_table else "piece"


def cast_mesh(
    reading: Reading, up: str | None = None, grade: Grade = "piece", progress: Progress = quiet
) -> Casting:
    """It has no size of its own until it is `sized`. Raises `BadFile`."""
    progress(0.8, "Making its solid")
    from scenarios.importing.casting import BUDGETS, TABLE_BUDGET, cast

    stance = Stance.model_validate({"up": up})
    upright, size = reading.upright(stance), reading.size(stance)
    most = {"miniature": FIGURINE_TRIANGLES, "piece": BUDGETS[0], "table": TABLE_BUDGET}
    if not (solid := cast(upright, size, most[grade])):
        raise BadFile.because(reading.path, "its parts are too thin and far apart to make a solid")
    packed, name = upright.packed(), title_of(reading.path)
    made = Sculpture(name=name, size=(1, 1, 1), likeness=digest(packed), solid=solid.packed())
    return Casting(made, packed)


def read_and_cast(path: Path, progress: Progress = quiet) -> tuple[Reading, Casting]:
    """The way up that its format says. Raises `BadFile`."""
    return (reading := read_mesh(path, progress)), cast_mesh(reading, progress=progress)


def cast_all(
    paths: Sequence[Path], stance: Stance, progress: Progress = quiet
) -> list[tuple[Sculpture, tuple[str, ...]] | BadFile]:
    """For each, its sculpture, which is kept, and its notes; or else why it was refused."""
    results: list[tuple[Sculpture, tuple[str, ...]] | BadFile] = []

    def overall(share: float, doing: str) -> None:
        done = len(results)
        progress((done + share) / len(paths), f"{done + 1} of {len(paths)}: {doing}")

    for path in paths:
        try:
            reading = read_mesh(path, overall)
            size = reading.checked_size(stance)
            casting = cast_mesh(reading, stance.up, grade_of(size), overall).sized(size)
            results.append((casting.kept(), reading.notes))
        except BadFile as error:
            results.append(error)
    return results


def spelt(size: Floats | Size) -> str:
    return " × ".join(f"{side:.{3 if side < 1000 else 6}g}" for side in size) + " inches"


def doubt(size: Floats | Size) -> str:
    """Why the user should look at the size again, if they should."""
    if grade_of(size) == "table":
        return "At that size it is taken for a whole table."
    if USUAL_SIDES[0] <= max(size) <= USUAL_SIDES[1]:
        return ""
    return f"That is very {'small' if max(size) < USUAL_SIDES[0] else 'large'} for a table."
