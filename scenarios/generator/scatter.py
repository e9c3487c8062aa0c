"""Small things to crouch behind, which fill the gaps between landmarks."""

from scenarios.generator.scenery import Kit, Scenery


def crater(kit: Kit) -> Scenery:
    across = kit.inches(3.5, 5)
    return Scenery((kit.put("crater", size=(across, across)),))


def nest(kit: Kit) -> Scenery:
    x = kit.inches(1.5, 2)
    return Scenery(tuple(kit.line("sandbags", [(-x - 1, -1.5), (-x, 0), (x, 0), (x + 1, -1.5)])))


def wall_corner(kit: Kit) -> Scenery:
    x, height = kit.inches(4, 6) * kit.either_way(), kit.choice((1, 1, 1.6))
    return Scenery(tuple(kit.line("wall", [(0, 0), (x, 0), (x, -2.5)], height=height)))


def hedgerow(kit: Kit) -> Scenery:
    return Scenery((kit.put("hedge", length=kit.inches(5, 7)),))


def boulders(kit: Kit) -> Scenery:
    size = (kit.inches(3, 4.5), kit.inches(2.5, 3), kit.inches(1.5, 2.5))
    return Scenery((kit.put("rocks", facing=kit.askew(45), size=size),))


def thicket(kit: Kit) -> Scenery:
    return Scenery((kit.put("wood", facing=kit.askew(45), size=(5, 4), height=4),))


def cargo(kit: Kit) -> Scenery:
    barrels = kit.put("barrels", 1.2 * kit.either_way(), -2.8, count=3)
    return Scenery((kit.put("container", facing=kit.askew(10)), barrels))


def drums(kit: Kit) -> Scenery:
    return Scenery((kit.put("barrels", count=kit.randint(4, 7)),))


def pipeline(kit: Kit) -> Scenery:
    return Scenery((kit.put("pipe", length=kit.inches(5, 7)),))


def barricade(kit: Kit) -> Scenery:
    return Scenery((kit.put("sandbags", facing=kit.askew(15), length=kit.inches(3, 3.5)),))
