"""The places that a table is made of. Each call composes another of its kind."""

import shapely

from models.heightfield import Surface
from models.terrain.piece import Piece
from scenarios.generator.scenery import Kit, Scenery


def _ruin(
    kit: Kit, x: float, y: float, facing: float, size: tuple[float, float], floors: int
) -> Piece:
    damage = round(kit.uniform(0.3, 0.6), 2)
    return kit.put("ruin", x, y, facing, size=size, floors=floors, damage=damage)


def ruined_hall(kit: Kit) -> Scenery:
    across, side = kit.inches(7, 9), kit.either_way()
    edge = side * (across / 2 + 1.8)
    hall = _ruin(kit, 0, 0, 0, (across, kit.inches(6, 7)), kit.choice((2, 3, 3)))
    walls = kit.line("wall", [(edge, 3), (edge + side * 3, 3), (edge + side * 3, -1)])
    return Scenery((hall, *walls), "hall", Surface.DIRT)


def ruined_cottage(kit: Kit) -> Scenery:
    return Scenery((_ruin(kit, 0, 0, 0, (kit.inches(5, 6.5), 6), 2),), "ruin", Surface.DIRT)


def hamlet(kit: Kit) -> Scenery:
    """Two ruins that look onto one court."""
    side = kit.either_way()
    pieces = (
        _ruin(kit, -4.5 * side, 1, 0, (7, 6), kit.choice((2, 3))),
        _ruin(kit, 4.5 * side, -1, 90 * side, (6, 5.5), 2),
        kit.put("wall", 4.5 * side, 4, length=5),
        kit.put("barrels", -4.5 * side, -4.5, count=3),
    )
    return Scenery(pieces, "hamlet", Surface.DIRT)


def farm(kit: Kit) -> Scenery:
    side, fence = kit.either_way(), kit.choice(("wall", "wall", "fence"))
    house = kit.put(
        "building", -3 * side, -2.5, size=(7, 5), floors=kit.choice((1, 2)), roof="pitched"
    )
    pieces = (
        house,
        *kit.line(fence, [(-6.5 * side, 1.6), (-6.5 * side, 4.5), (-1.5 * side, 4.5)]),
        *kit.line(fence, [(1.5 * side, 4.5), (6 * side, 4.5), (6 * side, -2)]),
        kit.put("barrels", 3 * side, -3, count=kit.randint(3, 5)),
    )
    return Scenery(pieces, "farm", Surface.DIRT)


def field(kit: Kit) -> Scenery:
    """Ploughed strips, hedged on three sides with a gate to the front."""
    x, y = kit.inches(4.5, 6), kit.inches(3, 4)
    hedges = kit.line("hedge", [(-x, -y), (-x, y), (-1.4, y)])
    hedges += kit.line("hedge", [(1.4, y), (x, y), (x, -y / 3)])
    furrows = [
        shapely.box(-x + 1, row - 0.3, x - 1, row + 0.3) for row in (-y * 0.7, -y * 0.1, y / 2)
    ]
    return Scenery(tuple(hedges), "field", Surface.DIRT, tuple((Surface.MUD, f) for f in furrows))


def forest(kit: Kit) -> Scenery:
    side, across = kit.either_way(), kit.inches(9, 11)
    pieces = (
        kit.put("wood", 0, 0, kit.askew(15), size=(across, 7), dense=kit.chance(0.3)),
        kit.put("wood", side * across * 0.55, -3, 40 * side, size=(6.5, 5), height=4),
    )
    return Scenery(pieces, "wood", knoll=kit.choice((0, 0, 1.2)))


def copse(kit: Kit) -> Scenery:
    size = (kit.inches(6, 8.5), kit.inches(4.5, 6))
    return Scenery((kit.put("wood", facing=kit.askew(40), size=size),), "copse")


def crags(kit: Kit) -> Scenery:
    """A tall outcrop and two lesser ones, with a gully between."""
    side = kit.either_way()
    pieces = (
        kit.put("rocks", -2 * side, 0, kit.askew(25), size=(7, 5, kit.inches(3.5, 5.5))),
        kit.put("rocks", 5.2 * side, 1, kit.askew(90), size=(3.5, 3, kit.inches(2, 3))),
        kit.put("rocks", 3 * side, -4.2, kit.askew(90), size=(2.5, 2, 1.2)),
    )
    return Scenery(pieces, "crags", Surface.ROCK, knoll=kit.uniform(1, 2))


def oasis(kit: Kit) -> Scenery:
    side = kit.either_way()
    pool = shapely.LineString([(-1.5, 0.5 * side), (1.5, -0.5 * side)]).buffer(2.3)
    pieces = (
        kit.put("wood", -5 * side, -2.5, 60 * side, size=(6.5, 4.5), height=4.5),
        kit.put("rocks", 5.5 * side, -1, kit.askew(90), size=(3, 2.5, 1.5)),
    )
    return Scenery(pieces, "pool", patches=((Surface.GRASS, pool.buffer(1.3)),), pool=pool)


def bog(kit: Kit) -> Scenery:
    pieces = (
        kit.put("marsh", size=(kit.inches(7, 9), 5.5)),
        kit.put("wood", 5.5 * kit.either_way(), -2, kit.askew(60), size=(5, 4), height=4),
    )
    return Scenery(pieces, "marsh")


def depot(kit: Kit) -> Scenery:
    side = kit.either_way()
    pieces = (
        kit.put("container", -2.5 * side, 2.2),
        kit.put("container", -2 * side, -2.2),
        kit.put("container", facing=kit.askew(8), at=(-2.3 * side, -2.2, 2.4)),
        kit.put("container", 3.8 * side, -0.8, 90 + kit.askew(10)),
        kit.put("barrels", 3 * side, 4, count=kit.randint(3, 6)),
    )
    return Scenery(pieces, "depot", Surface.ROAD)


def redoubt(kit: Kit) -> Scenery:
    wings = kit.line("sandbags", [(-7.3, -1.5), (-6.5, 1.2), (-4.3, 2)])
    wings += kit.line("sandbags", [(4.3, 2), (6.5, 1.2), (7.3, -1.5)])
    return Scenery((kit.put("bunker"), *wings), "bunker", Surface.DIRT, knoll=kit.choice((0, 1)))


def outpost(kit: Kit) -> Scenery:
    side = kit.either_way()
    tower = kit.put("tower", damage=kit.choice((0, 0.2)))
    walls = kit.line("wall", [(-1.5 * side, 4.5), (4.5 * side, 4.5), (4.5 * side, -1)])
    return Scenery((tower, *walls), "tower", Surface.DIRT, knoll=kit.uniform(1.2, 2.2))


def works(kit: Kit) -> Scenery:
    side = kit.either_way()
    pieces = (
        kit.put("reactor", -3.5 * side, -2, size=(4, 4, kit.inches(5, 7))),
        kit.put("pipe", 1.2 * side, -2, length=6),
        kit.put("gantry", 0, 3, size=(9, 2.5)),
        kit.put("barrels", 3 * side, -4.5, count=kit.randint(3, 5)),
    )
    return Scenery(pieces, "works", Surface.ROAD)


def compound(kit: Kit) -> Scenery:
    """A flat-roofed house behind a high wall."""
    side, floors = kit.either_way(), kit.choice((1, 1, 2))
    pieces = (
        kit.put("building", -2.5 * side, -1, size=(6.5, 6), floors=floors),
        *kit.line("wall", [(0.5 * side, 4.2), (6 * side, 4.2), (6 * side, -2)], height=1.6),
        kit.put("barrels", 3.4 * side, -2.8, count=3),
    )
    return Scenery(pieces, "compound", Surface.DIRT)


def shell_holes(kit: Kit) -> Scenery:
    side = kit.either_way()
    holes = ((0, 0, kit.inches(5.5, 6.5)), (5.8 * side, 1.5, 4), (3.5 * side, -4.3, 3))
    return Scenery(tuple(kit.put("crater", x, y, size=(d, d)) for x, y, d in holes), "craters")


def shrine(kit: Kit) -> Scenery:
    walls = kit.line("wall", [(-3.8, 1), (-3.8, -3.2), (3.8, -3.2), (3.8, 1)], height=0.8)
    return Scenery((kit.put("statue", height=kit.inches(6, 8)), *walls), "shrine", Surface.PAVING)
