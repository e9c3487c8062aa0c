"""The ground under a finished layout: its hills, its level plots, its water and its paint."""

import numpy as np
import scipy
import shapely
from shapely import Geometry

from models.geometry import Bools, Floats, Ints
from models.ground import Ground, Hill, Tabletop, pack_layer
from models.heightfield import SAMPLES_PER_INCH, Going, Heightfield, Surface, sample_grid
from models.terrain.piece import Piece
from scenarios.generator.draft import Draft
from scenarios.generator.scenery import Scenery

APRON = 1.0  # inches of level ground round what is built
VERGE = 4.5  # over which that blends into its surroundings
BED = 0.45  # how far water lies below the lowest ground that it crosses


def landscape(draft: Draft) -> tuple[Tabletop, list[Piece]]:
    """The table top, and the pieces with those that are stacked raised to stand on it."""
    kit = draft.kit
    # A hill beside water would end in a cliff.
    dry = [e for e in draft.scenery if not shapely.dwithin(draft.waters, e.plan, VERGE + 1).any()]
    ground = Ground(
        hills=tuple(_knoll(each) for each in dry if each.knoll),
        rolling=round(kit.uniform(*draft.style.rolling), 1),
        seed=kit.randrange(1000),
    )
    light = "dusk" if kit.chance(draft.style.dusk) else "day"
    top = Tabletop(size=draft.size, theme=draft.theme, light=light, ground=ground)
    natural, painter = top.build().heights, _Painter(draft)
    layers = {
        "sculpted": np.rint((painter.levelled(natural) - natural) * 100),
        "surface": painter.surface(),
        "going": painter.water * Going.WATER,
    }
    packed = {name: pack_layer(painter.evened(v)) for name, v in layers.items() if v.any()}
    top = top.but(ground=ground.but(**packed))
    built = top.build()
    return top, [_raised(piece, built) for each in draft.scenery for piece in each.pieces]


def _knoll(scenery: Scenery) -> Hill:
    radius = shapely.minimum_bounding_radius(scenery.plan) + 2 + 2 * scenery.knoll
    return Hill(at=scenery.middle, radius=round(radius, 1), height=round(scenery.knoll, 1))


def _raised(piece: Piece, ground: Heightfield) -> Piece:
    if len(piece.at) == 2:
        return piece
    z = piece.at[2] + float(ground.height_at(np.array(piece.at)))
    return piece.but(at=(*piece.at[:2], round(z, 2)))


class _Painter:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.x, self.y = sample_grid(draft.size)
        self.waters = [*draft.waters, *(each.pool for each in draft.scenery if each.pool)]
        self.water = self._under(shapely.union_all(self.waters))

    def surface(self) -> Ints:
        """Later paint covers earlier."""
        scenery = self.draft.scenery
        patches = [*self.draft.patches]
        patches += [(each.yard, each.plan.buffer(0.6)) for each in scenery if each.yard]
        patches += [patch for each in scenery for patch in each.patches]
        patches += [(Surface.MUD, water.buffer(0.4)) for water in self.waters]
        paint = np.zeros(self.x.shape, int)
        for surface, area in patches:
            paint[self._under(area)] = surface
        return paint

    def levelled(self, heights: Floats) -> Floats:
        """Each sample is drawn to the levels of the plots near it, and most to the nearest."""
        plots = [self._under(e.plan.buffer(APRON)) for e in self.draft.scenery if e.is_built]
        beds = [self._under(water) for water in self.waters]
        levels = [heights[plot].mean() for plot in plots]
        levels += [heights[bed].min() - BED for bed in beds]
        total, weights, pull = (np.zeros(heights.shape) for _ in range(3))
        for area, level in zip(plots + beds, levels, strict=True):
            window = _window(area)
            away = scipy.ndimage.distance_transform_edt(~area[window]) / SAMPLES_PER_INCH
            nearness = (1 + np.cos(np.pi * np.minimum(away / VERGE, 1))) / 2
            weight = nearness / (away + 1e-3)
            total[window] += weight * level
            weights[window] += weight
            pull[window] = np.maximum(pull[window], nearness)
        return heights + pull * (total / np.maximum(weights, 1e-12) - heights)

    def evened(self, layer: Floats | Ints) -> Ints:
        """On a symmetric table the far half copies the near, so no rounding can tell them apart."""
        flat = layer.astype(int).ravel()
        if self.draft.symmetric:
            half = len(flat) // 2
            flat[-half:] = flat[:half][::-1]
        return flat.reshape(layer.shape)

    def _under(self, area: Geometry) -> Bools:
        shapely.prepare(area)
        return shapely.contains_xy(area, self.x, self.y)


def _window(area: Bools) -> tuple[slice, ...]:
    """The rows and columns that are within a verge of an area."""
    margin = int(VERGE * SAMPLES_PER_INCH) + 1
    return tuple(slice(max(i.min() - margin, 0), i.max() + margin + 1) for i in np.nonzero(area))
