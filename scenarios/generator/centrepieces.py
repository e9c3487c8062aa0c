"""What stands in the middle of a table. Each is composed in halves, which may be twins."""

from collections.abc import Callable
from dataclasses import replace

from models.heightfield import Surface
from scenarios.generator.scenery import Composer, Kit, Scenery

Centrepiece = Callable[[Kit, bool], Scenery]
"""Given true, it makes one that is the same after a half turn."""


def _doubled(half: Composer, kit: Kit, symmetric: bool) -> Scenery:
    near = half(kit)
    far = (near if symmetric else half(kit)).moved((0, 0), 180)
    return replace(near, pieces=near.pieces + far.pieces)


def _with(scenery: Scenery, kit: Kit, kind: str, **fields: object) -> Scenery:
    return replace(scenery, pieces=(kit.put(kind, 0, 0, 0, **fields), *scenery.pieces))


def abbey(kit: Kit, symmetric: bool) -> Scenery:
    def half(kit: Kit) -> Scenery:
        nave = kit.put("ruin", -6, 0, 90, size=(9, 6), floors=3, damage=kit.choice((0.3, 0.45)))
        walls = kit.line("wall", [(1.5, -6), (8, -6)])
        return Scenery((nave, *walls), "abbey", Surface.PAVING, knoll=2)

    whole = _doubled(half, kit, symmetric)
    return whole if symmetric else _with(whole, kit, "statue", height=7)


def chapel(kit: Kit, symmetric: bool) -> Scenery:
    """One ruin cannot be its own twin, so a symmetric table has an abbey instead."""
    if symmetric:
        return abbey(kit, symmetric)

    def half(kit: Kit) -> Scenery:
        walls = kit.line("wall", [(-7.5, -2), (-7.5, -7), (-2, -7)])
        return Scenery(tuple(walls), "chapel", Surface.DIRT, knoll=2.6)

    return _with(_doubled(half, kit, symmetric), kit, "ruin", size=(8, 9), floors=3, damage=0.4)


def fort(kit: Kit, symmetric: bool) -> Scenery:
    def half(kit: Kit) -> Scenery:
        pieces = (
            kit.put("tower", -6.5, -3.5, 90, damage=kit.choice((0, 0.15))),
            kit.put("wall", -2.9, -5.2, length=3.2, height=2),
            *kit.line("wall", [(1.8, -5.2), (8.3, -5.2), (8.3, -1.6)]),
        )
        return Scenery(pieces, "fort", Surface.DIRT, knoll=2.4)

    return _doubled(half, kit, symmetric)


def refinery(kit: Kit, symmetric: bool) -> Scenery:
    def half(kit: Kit) -> Scenery:
        pieces = (
            kit.put("reactor", -5, -4.5, size=(4.5, 4.5, kit.inches(6, 8))),
            kit.put("pipe", 0.2, -4.5, length=6.5),
            kit.put("barrels", 6, -4.3, count=kit.randint(4, 7)),
        )
        return Scenery(pieces, "refinery", Surface.ROAD)

    return _with(_doubled(half, kit, symmetric), kit, "gantry", size=(13, 3))


def stone_circle(kit: Kit, symmetric: bool) -> Scenery:
    def half(kit: Kit) -> Scenery:
        stones = [
            Scenery((kit.put("rocks", 0, 6, size=(3, 2.2, kit.inches(3, 5))),)).moved((0, 0), turn)
            for turn in (0, 60, 120)
        ]
        return Scenery(tuple(each.pieces[0] for each in stones), "stones", Surface.DIRT, knoll=2.8)

    return _doubled(half, kit, symmetric)


def square(kit: Kit, symmetric: bool) -> Scenery:
    def half(kit: Kit) -> Scenery:
        pieces = (
            kit.put("statue", -5.5, 0, 90, height=kit.inches(7, 9)),
            *kit.line("wall", [(-8.5, -1.8), (-8.5, -4.8), (-3.5, -4.8)], height=0.8),
            *kit.line("sandbags", [(5.5, -3.2), (4.3, -4.6), (0.8, -4.6)]),
        )
        return Scenery(pieces, "square", Surface.PAVING)

    return _doubled(half, kit, symmetric)
