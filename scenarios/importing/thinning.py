"""From a file's parts to a likeness that is quick to draw."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import fast_simplification
import numpy as np
from PIL import Image
from scipy.spatial import KDTree

from models.geometry import Floats, Ints
from models.imported.likeness import LARGEST_PICTURE, MOST_FAR, Likeness, Pixels, Skin
from models.imported.sculpture import CENTRED
from scenarios.errors import BadFile
from scenarios.importing import pictures
from scenarios.importing.companions import Companions
from scenarios.importing.source import Part

NEAR, FAR = 40_000, 5000  # triangles
MOST_TEXTURED = 100_000  # beyond this, textures become colours on the corners
MOST_TEXTURES = 24
TEXELS = 2 * LARGEST_PICTURE**2  # for all the textures together
THINNEST = 1 / 200  # of its longest side, so that a single sheet has a box
FINE_GRID, CROWDED = 2**20 - 1, 500_000
UNPAINTED = 0.7  # among parts that have colours


def likeness(path: Path, parts: Sequence[Part], notes: list[str]) -> tuple[Likeness, Floats]:
    """On the file's own axes, and its extents in the file's units. Raises `BadFile`."""
    boxes = np.array([_box(part) for part in parts], float)
    low, high = boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)
    if not (longest := (high - low).max()):
        raise BadFile.because(path, "all its corners are at one point")
    size = np.maximum(high - low, longest * THINNEST)
    textures = _decoded(path, parts, notes)
    painted = bool(textures) or any(part.colours is not None for part in parts)
    corner = np.array(high - size, np.float32), np.float32(longest)

    def skin(part: Part) -> Skin:
        picture = textures.get(id(part.texture))
        usual = UNPAINTED if painted and picture is None else 1.0
        colours = np.asarray(usual if part.colours is None else part.colours, np.float32)
        points = (part.points - corner[0]) / corner[1]
        uvs = None if picture is None else part.uvs
        return Skin(points, part.faces, np.broadcast_to(colours, points.shape), uvs, picture)

    near = _near([skin(part) for part in parts], painted)
    many = sum(len(each.faces) for each in near) > MOST_FAR
    far = [_thinned(_joined([baked(each) for each in near]), FAR, painted)] if many else []
    boxed = (
        tuple(replace(s, points=(s.points * longest / size).clip(0, 1) - CENTRED) for s in skins)
        for skins in (near, far)
    )
    return Likeness(next(boxed), next(boxed), painted), size


def simplified(points: Floats, faces: Ints, count: int) -> tuple[Floats, Ints]:
    """Its errors are absolute, and suit a mesh about a hundred units across."""
    # An open edge costs nothing to lose, so without this a sheet would shrivel.
    most = min(count, len(faces))
    return fast_simplification.simplify(points, faces, target_count=most, preserve_border=True)


def baked(skin: Skin) -> Skin:
    """With its texture's colours on its corners."""
    if skin.picture is None or skin.uvs is None:
        return skin
    colours = skin.colours * texels(skin.picture, skin.uvs)
    return Skin(skin.points, skin.faces, colours)


def texels(picture: Pixels, uvs: Floats) -> Floats:
    rows, columns = picture.shape[:2]
    # A corner on the picture's far edge belongs to its last texel, and not to the first.
    u, v = np.where(uvs == 1, 0.999999, uvs % 1).T
    row, column = (v * rows).astype(int) % rows, (u * columns).astype(int) % columns
    return picture[rows - 1 - row, column] / np.float32(255)


def _box(part: Part) -> tuple[Floats, Floats]:
    used = np.zeros((len(part.points), 1), bool)
    used[part.faces] = True
    axes = np.ascontiguousarray((part.points if used.all() else part.points[used[:, 0]]).T)
    return axes.min(axis=1), axes.max(axis=1)


def _decoded(path: Path, parts: Sequence[Part], notes: list[str]) -> dict[int, Pixels]:
    images = {id(part.texture): part.texture for part in parts if part.texture}
    side = min(int((TEXELS / max(len(images), 1)) ** 0.5), LARGEST_PICTURE)
    found, companions = {}, Companions(path)
    for key, image in images.items():
        try:
            with pictures.decoding(path):
                image.draft("RGB", (side, side))
                small = image.convert("RGB")
                small.thumbnail((side, side), Image.Resampling.BOX)
                found[key] = np.asarray(small)
        except BadFile as error:
            companions.leave_out(error)
        image.close()
    notes += companions.notes
    return found


def _near(skins: list[Skin], painted: bool) -> list[Skin]:
    groups: dict[int, list[Skin]] = {}
    for skin in skins:
        if skin.picture is not None:
            groups.setdefault(id(skin.picture), []).append(skin)
    textured = sorted(map(_joined, groups.values()), key=lambda skin: -len(skin.faces))
    kept = textured[:MOST_TEXTURES]
    if sum(len(skin.faces) for skin in kept) > MOST_TEXTURED:
        kept = []
    rest = [*(skin for skin in skins if skin.picture is None), *map(baked, textured[len(kept) :])]
    return [*map(_compact, kept), *([_thinned(_joined(rest), NEAR, painted)] if rest else [])]


def _joined(skins: Sequence[Skin]) -> Skin:
    if len(skins) == 1:
        return skins[0]
    firsts = np.cumsum([0, *(len(skin.points) for skin in skins[:-1])])
    uvs = [skin.uvs for skin in skins if skin.uvs is not None]
    return Skin(
        np.concatenate([skin.points for skin in skins]),
        np.concatenate([skin.faces + first for skin, first in zip(skins, firsts, strict=True)]),
        np.concatenate([skin.colours for skin in skins]),
        np.concatenate(uvs) if uvs else None,
        skins[0].picture,
    )


def _compact(skin: Skin) -> Skin:
    used, faces = np.unique(skin.faces, return_inverse=True)
    uvs = None if skin.uvs is None else skin.uvs[used]
    return Skin(skin.points[used], faces.reshape(-1, 3), skin.colours[used], uvs, skin.picture)


def _thinned(skin: Skin, count: int, painted: bool) -> Skin:
    if len(skin.faces) <= count:
        return _compact(skin) if painted else _welded(skin, FINE_GRID)
    # Merging corners on a grid is far quicker than choosing which edges to lose.
    welded, cells = _welded(skin, FINE_GRID if len(skin.faces) < CROWDED else 400), 400
    while True:
        points, faces = simplified(welded.points * 100.0, welded.faces, count)
        if len(faces) <= 1.5 * count:
            break
        welded = _welded(welded, cells := cells * 2 // 3)  # loose shards have no edges to lose
    points = points / 100
    if not painted:
        return Skin(points, faces, np.ones_like(points))
    return Skin(points, faces, welded.colours[KDTree(welded.points).query(points)[1]])


def _welded(skin: Skin, cells: int) -> Skin:
    """With the corners in each cell of a grid made one, at their mean."""
    keys = np.zeros(len(skin.points), np.int64)
    for axis in skin.points.T:
        keys = keys * (cells + 1) + np.rint(axis.clip(0, 1) * cells).astype(np.int64)
    _, first, cell = np.unique(keys, return_index=True, return_inverse=True)
    points = np.stack([np.bincount(cell, axis) for axis in skin.points.T], axis=1)
    a, b, c = (faces := cell[skin.faces]).T
    whole = (a != b) & (b != c) & (c != a)
    faces = faces[whole] if whole.any() else faces[:1]
    return _compact(Skin(points / np.bincount(cell)[:, None], faces, skin.colours[first]))
