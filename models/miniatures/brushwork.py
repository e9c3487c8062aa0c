"""Paints clay as a hobbyist would: base coat, a wash in the recesses, highlights on the edges."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from manifold3d import triangulate

from models.colours import rgb
from models.geometry import Floats, Ints, lengths, unit
from models.mesh import EMPTY, Finish, Mesh, join
from models.miniatures.clay import Clay
from models.miniatures.paint import PAINTS, Emblem, Paint, Scheme
from models.miniatures.parts import EMBLEMS, Look

SHADING_MASSES = 40  # the biggest shapes cast nearly all of the shade
WASH = np.array([0.27, 0.25, 0.32])  # the deepest recess, as a share of the base coat
HIGHLIGHT = np.array([0.26, 0.25, 0.21])  # added to the brightest edge, besides lightening it
EMBLEM_TRIANGLES = 10  # the most that any emblem has
EMBLEM_LIMITS = (8, 4, 1)  # how many emblems a miniature shows at each level of detail


@dataclass(frozen=True, eq=False)
class Sculpt:
    """Shaded but colourless. A vertex's colour is its paint times `tint`, plus `glint`."""

    clay: Clay
    tint: Floats
    glint: Floats
    finishes: Ints
    badges: Floats


def _occlusion(clay: Clay) -> Floats:
    """How much of each vertex's sky the other shapes hide, from 0 towards 1."""
    masses = clay.masses[np.argsort(-clay.masses[:, 3])[:SHADING_MASSES]].astype(np.float32)
    points, normals = clay.vertices.astype(np.float32), clay.normals.astype(np.float32)
    centres, sizes = masses[:, :3], masses[:, 3:] ** 2
    gaps = lengths(centres)[:, None] ** 2 - 2 * centres @ points.T + lengths(points) ** 2
    gaps = np.maximum(gaps, sizes + 1e-6)
    facing = np.maximum(centres @ normals.T - np.einsum("ij,ij->i", points, normals), 0)
    return 1 - np.exp(-1.9 * (facing * sizes / (gaps * np.sqrt(gaps))).sum(0))


@cache
def _rack() -> list[Paint]:
    return [PAINTS[name] for name in PAINTS.names()]


def _mottling(clay: Clay) -> Floats:
    """Uneven tone about 1. It depends only on position, so it shows no seams."""
    noise = np.sin(clay.vertices @ (91.0, 57.0, 73.0) + 3 * np.sin(clay.vertices @ (37, -61, 43)))
    return 1 + noise * np.array([pot.mottle for pot in _rack()])[clay.paints]


def shade(clay: Clay, triangles: int, detail: int) -> Sculpt:
    """Cuts clay down to a number of triangles, emblems included, and works out its shading."""
    biggest_first = np.argsort(-lengths(clay.badges[:, 1, :3]).round(6), kind="stable")
    badges = clay.badges[biggest_first[: EMBLEM_LIMITS[detail]]]
    clay = clay.trimmed(triangles - EMBLEM_TRIANGLES * len(badges))
    finishes = np.array([pot.finish for pot in _rack()])[clay.paints]
    upward, hidden = clay.normals[:, 2], _occlusion(clay)
    dark = 0.85 * hidden + 0.55 * np.maximum(-clay.relief, 0) + 0.22 * np.maximum(-upward, 0)
    light = np.maximum(clay.relief, 0) * (0.75 + 0.25 * upward) + 0.26 * np.maximum(upward, 0) ** 2
    dark = np.where(finishes == Finish.GLOW, 0, np.minimum(dark, 1))[:, None]
    light = np.where(finishes == Finish.EARTH, 0, light * (1 - hidden))[:, None]
    tint = (1 - dark * (1 - WASH)) * (1 + 0.25 * light) * _mottling(clay)[:, None]
    return Sculpt(clay, tint, light * HIGHLIGHT, finishes, badges)


@cache
def _emblem_shape(emblem: Emblem) -> tuple[Floats, Ints]:
    outline = np.array(EMBLEMS[emblem])
    points = np.column_stack([np.zeros(len(outline)), outline, np.ones(len(outline))])
    return points, np.array(triangulate([outline]), int)


def _emblems(badges: Floats, scheme: Scheme) -> Mesh:
    if not len(badges):
        return EMPTY
    points, fill = _emblem_shape(scheme.emblem)
    mirrored = np.linalg.det(badges) < 0
    faces = np.where(mirrored[:, None, None], fill[:, ::-1], fill)
    faces += np.arange(len(badges))[:, None, None] * len(points)
    vertices = (points @ badges)[..., :3].reshape(-1, 3)
    return Mesh(
        vertices,
        faces.reshape(-1, 3),
        unit(badges[:, 0, :3]).repeat(len(points), axis=0),
        np.tile(rgb(scheme.marking), (len(vertices), 1)),
        np.full(len(vertices), Finish.PAINT),
    )


def paint(sculpt: Sculpt, look: Look, scheme: Scheme) -> Mesh:
    chosen = {"skin": look.skin, "cloth": look.cloth, "glow": look.glow, "marking": scheme.marking}
    chosen |= {"primary": scheme.primary, "secondary": scheme.secondary, "trim": scheme.trim}
    rack = np.array([np.multiply(rgb(chosen.get(p.colour, p.colour)), p.tone) for p in _rack()])
    clay = sculpt.clay
    colours = np.minimum(rack[clay.paints] * sculpt.tint + sculpt.glint, 1)
    painted = Mesh(clay.vertices, clay.faces, clay.normals, colours, sculpt.finishes)
    return join([painted, _emblems(sculpt.badges, scheme)])
