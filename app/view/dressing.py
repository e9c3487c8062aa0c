"""What the view adds to the ground. None of it is big enough to hide behind."""

import numpy as np

from app.view.looks import ThemeLook
from app.view.patterns import BROAD_TILE, SIDE, broad_pixels
from app.view.room import FLOOR
from models.colours import rgb
from models.geometry import Floats, Ints, lengths
from models.heightfield import Going, Heightfield, Surface
from models.mesh import Finish, Mesh, join

EDGE_COLOUR = rgb("#45301f")
EDGE_DEPTH = 2.4
# The edge's section, as inches outwards and up from the ground's rim. It ends at the underside.
EDGE_SECTION = np.array([(0, -0.1), (0, 0.1), (0.7, 0.1), (0.85, -0.05), (0.85, -EDGE_DEPTH)])
EDGE_LEEWAY = 0.02
MOST_SCATTER = 6000
BLADES = 7


def rims(ground: Heightfield) -> tuple[Floats, ...]:
    """The heights along each side, anticlockwise from the origin."""
    heights = ground.heights
    return heights[0], heights[:, -1], heights[-1, ::-1], heights[::-1, 0]


def underside(ground: Heightfield) -> float:
    """In half inches, so that digging seldom changes it."""
    return round(float(ground.heights.min()) * 2) / 2 - EDGE_DEPTH


def table_edge(ground: Heightfield) -> Mesh:
    """A mitred timber frame whose top follows the ground."""
    width, depth = ground.size
    corners = np.array([(0, 0), (width, 0), (width, depth), (0, depth), (0, 0)])
    sides = zip(corners[:-1], corners[1:], rims(ground), strict=True)
    return join(_edge_side(*side, underside(ground)) for side in sides)


def _bends(rim: Floats) -> Ints:
    """The samples that a line must pass through to stay within `EDGE_LEEWAY` of them all."""
    every, kept = np.arange(len(rim)), np.array([0, len(rim) - 1])
    while (strays := abs(np.interp(every, kept, rim[kept]) - rim) > EDGE_LEEWAY).any():
        spans = np.unique(np.searchsorted(kept, every[strays]))
        kept = np.union1d(kept, (kept[spans - 1] + kept[spans]) // 2)
    return kept


def table_legs(ground: Heightfield) -> Mesh:
    """Square legs down to the room's floor. They are lit as undersides are, never by the sun."""
    plan = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    ends = np.stack([plan, np.roll(plan, -1, axis=0)], axis=1)[:, [0, 1, 1, 0]].reshape(-1, 2)
    top = underside(ground) + 0.1
    is_top = np.tile([False, False, True, True], 4)
    leg = Mesh(
        np.column_stack([ends * np.where(is_top, 1.5, 1.0)[:, None], np.where(is_top, top, FLOOR)]),
        (np.arange(0, 16, 4)[:, None] + np.array([0, 1, 2, 0, 2, 3])).reshape(-1, 3),
        np.column_stack([ends * 0.3, np.full(16, -1)]),
        np.multiply(EDGE_COLOUR, np.where(is_top, 0.9, 1.5)[:, None]),
        np.full(16, Finish.TIMBER),
    )
    half = np.divide(ground.size, 2)
    return join(leg.placed((x, y, 0)) for x, y in half + plan * (half - 1.5))


def _edge_side(start: Floats, end: Floats, rim: Floats, bottom: float) -> Mesh:
    along, bends = (end - start) / lengths(end - start), _bends(rim)
    line, rim = np.linspace(start, end, len(rim))[bends], rim[bends]
    out = np.array([along[1], -along[0]])
    mitred = np.tile(out, (len(rim), 1))
    mitred[0] -= along
    mitred[-1] += along
    # Each face of the section has two rails of its own, which keeps its corners sharp.
    rails = np.repeat(EDGE_SECTION, 2, axis=0)[1:-1]
    vertices = np.empty((len(rails), len(rim), 3))
    vertices[..., :2] = line + mitred * rails[:, :1, None]
    vertices[..., 2] = rim + rails[:, 1:]
    vertices[-1, :, 2] = bottom
    step = np.diff(EDGE_SECTION, axis=0)
    step /= lengths(step)[:, None]
    normals = np.column_stack([-step[:, 1:] * out, step[:, 0]]).repeat(2 * len(rim), axis=0)
    near = (np.arange(len(step))[:, None] * 2 * len(rim) + np.arange(len(rim) - 1)).ravel()
    far = near + len(rim)
    faces = np.column_stack([near, far, far + 1, near, far + 1, near + 1]).reshape(-1, 3)
    colours = np.broadcast_to(EDGE_COLOUR, normals.shape)
    finishes = np.full(len(normals), Finish.TIMBER)
    return Mesh(vertices.reshape(-1, 3), faces, normals, colours, finishes)


def scatter(
    ground: Heightfield, theme: ThemeLook, density: float, keep_clear: Floats
) -> tuple[Mesh, Mesh]:
    """Clumps of tufts, and pebbles. Each keeps its place and form, whatever changes elsewhere."""
    draw = np.random.default_rng(0)
    count = min(round(density * ground.size[0] * ground.size[1]), MOST_SCATTER) * 4
    spots = draw.uniform(0.3, np.subtract(ground.size, 0.3), (count, 2))
    dice = draw.random((count, BLADES, 3))
    is_tuft = draw.random(count) < theme.tuft_share

    column, row = (spots / BROAD_TILE * SIDE).astype(int).T % SIDE
    sample = ground.nearest_sample(spots)
    kept = broad_pixels()[row, column, 2] > 156
    kept &= np.isin(ground.surface.ravel()[sample], (Surface.NATURAL, Surface.GRASS))
    kept &= ground.going.ravel()[sample] != Going.WATER
    kept &= ground.normals.reshape(-1, 3)[sample, 2] > 0.8
    spots, dice, is_tuft = spots[kept], dice[kept], is_tuft[kept]
    clear = np.ones(len(spots), bool)
    for low, high in keep_clear:
        clear &= ((spots < low[:2]) | (spots > high[:2])).any(axis=1)

    roots = np.column_stack([spots, ground.height_at(spots)])
    tufts, pebbles = clear & is_tuft, clear & ~is_tuft
    return _tufts(roots[tufts], dice[tufts], theme), _pebbles(roots[pebbles], dice[pebbles], theme)


def _spokes(dice: Floats) -> Floats:
    """Level unit vectors spread unevenly round a circle, (things, BLADES, 3)."""
    angle = (np.arange(BLADES) + dice[..., 0]) * 2 * np.pi / BLADES
    return np.stack([np.cos(angle), np.sin(angle), np.zeros_like(angle)], axis=-1)


def _tufts(roots: Floats, dice: Floats, theme: ThemeLook) -> Mesh:
    out, up = _spokes(dice), np.array([0, 0, 1.0])
    size = 0.16 + 0.14 * dice[:, :1, 1:2]
    foot = roots[:, None] + out * 0.05 * dice[..., 2:]
    width = np.cross(out, up) * 0.022
    tip = foot + size * (out * dice[..., 2:] * 0.8 + up * (0.55 + 0.45 * dice[..., 1:2]))
    vertices = np.stack([foot - width, foot + width, tip], axis=2).reshape(-1, 3)
    green, dry = np.array([rgb(colour) for colour in theme.tufts])
    tint = green + (dry - green) * (dice[:, :1, 2:] * 0.7 + dice[..., 1:2] * 0.3)
    colours = (tint[:, :, None] * np.array([[0.7], [0.7], [1.15]])).reshape(-1, 3)
    # Blades are lit much as the ground is, or half of each tuft would be black.
    normals = (out * 0.3 + up).repeat(3, axis=1).reshape(-1, 3)
    faces = np.arange(len(vertices)).reshape(-1, 3)
    return Mesh(
        vertices,
        faces,
        normals,
        colours.clip(0, 1),
        np.full(len(vertices), Finish.CLOTH),
    )


def _pebbles(roots: Floats, dice: Floats, theme: ThemeLook) -> Mesh:
    size = 0.05 + 0.15 * dice[:, :1, 1:2] ** 3
    rim = _spokes(dice) * (0.7 + 0.5 * dice[..., 2:]) - (0, 0, 0.2)
    shoulder = rim * 0.62 + (0, 0, 0.6)
    shape = np.concatenate([rim, shoulder], axis=1)
    this = np.arange(BLADES)
    following = (this + 1) % BLADES
    sides = np.column_stack([this, following, following + BLADES, this, following + BLADES])
    top = np.column_stack([np.zeros(BLADES - 2, int), this[1:-1], this[2:]]) + BLADES
    one = np.concatenate([np.column_stack([sides, this + BLADES]).reshape(-1, 3), top])
    faces = (one + np.arange(len(roots))[:, None, None] * 2 * BLADES).reshape(-1, 3)
    shade = (0.68 + 0.4 * dice[:, :1, 2:]) * (1 + 0.3 * shape[..., 2:])
    colours = (shade * rgb(theme.rock.colour)).reshape(-1, 3).clip(0, 1)
    vertices = (roots[:, None] + shape * size).reshape(-1, 3)
    normals = (shape + np.array([0, 0, 0.4])).reshape(-1, 3)
    return Mesh(vertices, faces, normals, colours, np.full(len(vertices), Finish.ROCK))
