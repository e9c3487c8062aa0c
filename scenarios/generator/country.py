"""Layouts for open country: a main feature, and then landmarks in the gaps that it leaves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import shapely
from shapely import Geometry

from models.geometry import bearing, rotation
from models.heightfield import Surface
from models.spec import Spot
from scenarios.generator import landmarks, scatter
from scenarios.generator.draft import Draft
from scenarios.generator.scenery import Composer, Scenery

LANE = 2.0  # inches between neighbours: room for a squad in file
ROAD_WIDTH = 3.0
ISLAND = 3.3  # its radius
ROADSIDE = 12.0  # buildings this near to a road face it
# The radius of the smallest gap that gets a landmark, and of the smallest that gets scatter.
LANDMARK_ROOM, SCATTER_ROOM = 6.5, 5.0
TRIES = 8
FLANK = 0.22  # of the table's width, from its edge to a flank objective
BUILT_UP = 0.6  # the chance that a gap near the middle gets a building


def crossroads(draft: Draft) -> None:
    """Roads that meet at a centrepiece."""
    add_centrepiece(draft)
    heading = draft.kit.choice((90, 90, 0, 0, 60, 120)) + draft.kit.askew(12)
    headings = [heading, heading + 90][: draft.kit.choice((1, 1, 2))]
    for each, width in zip(headings, (ROAD_WIDTH, ROAD_WIDTH - 1), strict=False):
        draft.add_road(winding(draft, each), width, None if width == ROAD_WIDTH else Surface.DIRT)
    fill(draft)


def river(draft: Draft) -> None:
    """It can be waded anywhere, but slowly, so its bridges are worth holding."""
    kit = draft.kit
    heading = kit.choice((90, 90, 70, 110, 20, 160)) + kit.askew(6)
    course, width = winding(draft, heading), kit.inches(3.5, 4.5)
    middle = course.project(shapely.Point(draft.centre))
    apart = min(draft.size) * kit.uniform(0.33, 0.42)
    crossings = kit.choice(([0], [-apart, apart], [-apart, apart]))
    bridge = Scenery((kit.put("bridge", size=(3.5, width + 6), hump=1.1),), "bridge")
    for distance in crossings:
        before, at, after = (course.interpolate(middle + distance + step) for step in (-1, 0, 1))
        across = round(bearing(before.coords[0], after.coords[0]) + 90) + 180 * (distance > 0)
        draft.add(bridge.moved(at.coords[0], across))
        road = winding(draft, across, at.coords[0], sway=0.5 if distance else 1)
        draft.add_road(road, ROAD_WIDTH - 0.5)
    water = course.buffer(width / 2)
    if 0 not in crossings:  # then the objective in the middle needs somewhere dry
        island = shapely.Point(draft.centre).buffer(ISLAND)
        water = water.union(island.buffer(width / 2)).difference(island)
        cairn = Scenery((kit.put("rocks", 2, 0, 90, size=(2.5, 1.5, 1.5)),))
        cairns = (*cairn.pieces, *cairn.moved((0, 0), 180).pieces)
        draft.add(Scenery(cairns, "island").moved(draft.centre, heading))
    draft.waters.append(water)
    draft.claim(draft.waters[-1])
    fill(draft)


def trenches(draft: Draft) -> None:
    """Two dug-in lines, and a shelled waste between them."""
    kit, (width, depth) = draft.kit, draft.size
    front = depth / 4 + 1.5
    for _ in range(round(width / 2)):
        churned = shapely.Point(kit.uniform(0, width), kit.gauss(depth / 2, depth / 11))
        draft.patches.append((Surface.MUD, churned.buffer(kit.uniform(0.8, 2.6))))

    def stretch(middle: float, length: float) -> Scenery:
        xs = np.linspace(-length / 2, length / 2, max(round(length / 4.5), 2) + 1).tolist()
        bends = [(x, (index % 2 - 0.5) * kit.uniform(1.2, 2)) for index, x in enumerate(xs)]
        wire = kit.put("fence", kit.askew(2), 4, kit.askew(8), length=round(length * 0.4))
        pieces = (*kit.line("trench", bends), wire)
        return Scenery(pieces, "trench", Surface.DIRT).moved((middle, front), kit.askew(4))

    count = max(round(width / 36), 1)
    for index in range(count):
        share = width * 0.8 / count
        near, far = (stretch(width * 0.1 + share * (index + 0.5), share * 0.62) for _ in range(2))
        draft.add_pair([near], [far.moved(draft.size, 180)], 0.5)
    middle = landmarks.ruined_cottage(kit).moved(draft.centre, kit.randrange(360))
    if not draft.symmetric and draft.fits(middle, 1):
        draft.add(middle)
    settle(draft, (width * FLANK, depth / 2), [landmarks.ruined_cottage])
    for share in (0.4, 0.08):
        settle(draft, (width * share, depth / 2 - 2), [landmarks.shell_holes])
    for share in (0.36, 0.45, 0.62, 0.1):
        settle(draft, (width * share, depth / 2 - 3), [scatter.crater])
    fill(draft)


def add_centrepiece(draft: Draft, facing: float | None = None) -> None:
    """A table too small for one goes without."""
    kit = draft.kit
    made = kit.choice(draft.style.centrepieces)(kit, draft.symmetric)
    if facing is not None:
        made = replace(made, knoll=0)
    made = made.moved(draft.centre, kit.askew(15) if facing is None else facing)
    if draft.fits(made, 0) and min(draft.size) >= 30:
        draft.add(made)


def winding(draft: Draft, heading: float, through: Spot | None = None, sway: float = 1) -> Geometry:
    """A line right across the table. It is straight where it passes through the given point."""
    kit, reach = draft.kit, float(np.hypot(*draft.size))
    along = np.linspace(-reach, reach, 2 * round(reach / 2) + 1)
    amplitude, wavelength = sway * kit.uniform(2, 4.5) * kit.either_way(), kit.uniform(40, 65)
    easing = 1 - np.exp(-((along / 10) ** 2))
    aside = amplitude * np.sin(along * 2 * np.pi / wavelength) * easing
    points = np.c_[aside, along] @ rotation(heading)[:2, :2]
    return shapely.LineString(points + (through or draft.centre))


def fill(draft: Draft, least_room: float = SCATTER_ROOM) -> None:
    """Always into the widest gap, which spreads things evenly and leaves lanes between them."""
    style, kit = draft.style, draft.kit
    built, wild, small = (_shuffled(draft, k) for k in (style.built, style.wild, style.scatter))
    # The flank objectives come first, so that there is something at each to fight over.
    flank = (draft.size[0] * FLANK, draft.centre[1])
    for aside in (0, -4, 4, -7, 7):
        if settle(draft, (flank[0], flank[1] + aside), [next(built), next(built)]):
            break
    while (gap := draft.roomiest())[1] >= least_room:
        site, room = gap
        # Like faces like, so that neither side has all the buildings. They keep to the middle,
        # where they matter, and the corners run wild.
        outlying = np.hypot(*(np.divide(site, draft.centre) - 1))
        kinds = [built, wild] if outlying < 0.9 and kit.chance(BUILT_UP) else [wild]
        kinds = [*kinds, small] if room >= LANDMARK_ROOM else [small]
        if not any(settle(draft, site, [next(kind), next(kind)]) for kind in kinds):
            draft.give_up_on(site)


def settle(draft: Draft, site: Spot, composers: Sequence[Composer]) -> bool:
    """Puts one of these at the site, and for choice a different one opposite."""
    for turn, composer in enumerate(composers):
        others = (*composers[turn + 1 :], *composers[: turn + 1])
        far = (each for other in others for each in _offers(draft, other, draft.opposite(site)))
        if draft.add_pair(_offers(draft, composer, site), far, LANE):
            return True
    return False


def _offers(draft: Draft, compose: Composer, site: Spot) -> Iterator[Scenery]:
    """One composition, at the site and then round about it."""
    kit, made = draft.kit, compose(draft.kit).centred()
    facing = 0 if site[1] <= draft.centre[1] else 180  # towards the enemy
    lines = shapely.shortest_line(shapely.Point(site), draft.roads)
    nearest = min(lines, key=shapely.length, default=None)
    if made.is_built and nearest and 0 < nearest.length < ROADSIDE:
        facing, askew = round(bearing(*nearest.coords)), 0
    else:
        askew = 20
    for attempt in range(TRIES):
        x, y = (value + kit.uniform(-1, 1) * min(attempt, 2.5) for value in site)
        yield made.moved((x, y), facing + kit.askew(askew))


def _shuffled(draft: Draft, composers: Sequence[Composer]) -> Iterator[Composer]:
    """Each comes up once before any comes up again."""
    while True:
        yield from draft.kit.sample(composers, len(composers))
