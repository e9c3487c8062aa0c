"""The drags that move and turn a selection."""

from dataclasses import replace

import numpy as np

from editor import edits, squads
from editor.items import Item, described, ids_of
from editor.motion import XY, Motion, middle, outline, standing, xy
from editor.picking import ground_under
from editor.pieces import with_pieces
from editor.rewriting import revised
from editor.settling import carriers, with_riders
from editor.tools.tool import Preview
from editor.workshop import ANGLE, Ray, Workshop
from engine.table.terrain import Pick
from models.geometry import Floats, bearing


class Drag:
    hint = "Ctrl switches snapping."

    def step(self, ray: Ray) -> Preview:
        raise NotImplementedError

    def finish(self) -> None:
        """Makes the edit that the last step showed."""
        raise NotImplementedError


def level_with(ray: Ray, z: float) -> Floats:
    """Where a ray crosses a height. One that never would is taken to dip a little."""
    return ray.origin + ray.direction * abs((z - ray.origin[2]) / max(abs(ray.direction[2]), 0.02))


class _Carry(Drag):
    def __init__(self, shop: Workshop) -> None:
        self.shop, self.board = shop, shop.board
        self.chosen = edits.unlocked(shop.scenario, shop.document.selection)
        self.items = with_riders(shop.scenario, shop.picker, self.chosen)
        self.pieces = ids_of("piece", self.items)
        self.models = standing(self.board, self.items)
        self.carriers = carriers(shop.scenario, shop.picker) if self.pieces else {}
        self.motion, self.climb = Motion(), 0.0

    def shown(self, at: Floats, text: str) -> Preview:
        ground, fits = self.board.table.ground, True

        def rise(place: tuple[float, ...]) -> float:
            here, there = ground.height_at(np.array([place[:2], self.motion.points(place)]))
            return float(there - here) + self.climb

        rises = {id: rise(self.board.table.pieces[id].at) for id in self.pieces}
        for (kind, id), carrier in self.carriers.items():
            if kind == "piece" and id in rises and carrier in rises:
                rises[id] = rises[carrier]
        models = {}
        if self.pieces:
            for model in (self.board.state.models[id] for id in self.models):
                assert model.at
                x, y, z = self.motion.place(model.at)
                models[model.id] = ((x, y, z + rise(model.at)), self.motion.facing(model.facing))
        else:
            stances = squads.stances(self.board, self.models, self.motion, self.climb)
            models = {id: (at, s.facings[id]) for s in stances for id, at in s.places.items()}
            fits = all(stance.fits for stance in stances)
        caption = (tuple(at.tolist()), text if fits else "No room here")
        moving = tuple(self.items)
        return Preview(None, moving, self.motion, rises, models, caption=caption, refused=not fits)


class Move(_Carry):
    """The foot of what was grabbed follows the pointer, onto whichever floor it is over."""

    hint = "Shift keeps to one axis. Ctrl switches snapping."

    def __init__(self, shop: Workshop, grabbed: Item, ray: Ray) -> None:
        super().__init__(shop)
        board, ground = self.board, self.board.table.ground
        self.foot = outline(board, [grabbed]).mean(axis=0)
        self.height = float(self.foot[2] - ground.height_at(self.foot))
        alone = ids_of("piece", self.chosen) == [grabbed.id]
        self.stacked = board.table.pieces[grabbed.id] if alone and shop.stack else None
        self.climbs = not self.pieces and grabbed.kind in ("model", "objective")
        held = [p.point for p in shop.seen(ray, foliage=True) if p.piece == grabbed.id][:1]
        nearest = ray.origin + ray.direction * ((self.foot - ray.origin) @ ray.direction)
        self.to_foot = self.foot - (held[0] if held and grabbed.kind == "piece" else nearest)
        # A foot that was out of sight keeps to its own floor, and does not leap onto the roof.
        first = self._surfaces(ray)[:1]
        self.sheltered = bool(first) and first[0].point[2] - self.foot[2] > 0.5
        self.landing: Pick | None = None

    def step(self, ray: Ray) -> Preview:
        ground, surfaces = self.board.table.ground, self._surfaces(ray)
        if surfaces:
            nearest = min(surfaces, key=lambda pick: abs(pick.point[2] - self.foot[2]))
            self.landing = nearest if self.sheltered else surfaces[0]
        target = np.array(self.landing.point) if self.landing else self.foot
        if self.landing and (self.climbs or self.stacked):
            self.climb = float(target[2] - ground.height_at(target)) - self.height
        spot = np.array(self.shop.on_table(self.shop.snapped(target, ray)))
        shift = spot - self.foot[:2]
        if ray.shift:
            shift[abs(shift).argmin()] = 0
        self.motion = Motion(xy(shift))
        x, y = xy(self.foot[:2] + shift)
        return self.shown(np.array([x, y, target[2]]), f"{x:g}, {y:g}")

    def finish(self) -> None:
        shop, landing = self.shop, self.landing
        scenario = edits.moved(shop.scenario, self.board, self.items, self.motion, self.climb)
        if landing and (self.stacked or self.climbs):
            height = (round(landing.point[2], 3),) if landing.piece else ()
            pieces = scenario.pieces()
            for id in ids_of("piece", self.chosen):
                pieces[id] = revised(pieces[id], at=(*pieces[id].at[:2], *height))
            objectives = [
                revised(each, at=(*each.at[:2], *height))
                if self.climbs and Item("objective", each.id) in self.chosen
                else each
                for each in scenario.objectives
            ]
            scenario = revised(with_pieces(scenario, pieces), objectives=objectives)
        shop.commit(scenario, f"Move {described(self.chosen)}")

    def _surfaces(self, ray: Ray) -> list[Pick]:
        ray = replace(ray, origin=ray.origin + self.to_foot)
        if self.climbs:
            return self.shop.floors(ray)
        if self.stacked:
            return self.shop.shelves(ray, self.stacked, self.pieces)
        lowered = ray.origin - (0, 0, self.height)
        point = ground_under(self.board.table.ground, lowered, ray.direction)
        return (
            []
            if point is None
            else [Pick(tuple((point + np.array([0, 0, self.height])).tolist()), None, 1)]
        )


def pivot_of(shop: Workshop, items: list[Item]) -> tuple[XY, float, float]:
    """What a selection turns about, the height of that, and the way that it now faces."""
    board, points = shop.board, outline(shop.board, items)
    pivot, facing = middle(points), 0.0
    if len(items) == 1 and items[0].kind == "piece":
        facing = board.table.pieces[items[0].id].facing
    elif not ids_of("piece", items) and (models := standing(board, items)):
        facing = board.state.models[models[0]].facing
    for _, unit in shop.scenario.units():
        if items == [Item("unit", unit.id)] and unit.at and squads.is_in_ranks(unit):
            pivot = xy(unit.at)
    return pivot, float(points[:, 2].min()), facing


class Turn(_Carry):
    def __init__(self, shop: Workshop, ray: Ray) -> None:
        super().__init__(shop)
        self.pivot, self.z, self.facing = pivot_of(shop, self.chosen)
        self.start = bearing(self.pivot, tuple(level_with(ray, self.z)))

    def step(self, ray: Ray) -> Preview:
        point = level_with(ray, self.z)
        wanted = self.facing + bearing(self.pivot, tuple(point)) - self.start
        facing = float(self.shop.snapped(round(wanted), ray, ANGLE)) % 360
        self.motion = Motion(turn=facing - self.facing, pivot=self.pivot)
        line = ((*self.pivot, self.z), tuple(point.tolist()))
        return replace(self.shown(point, f"{facing:g}°"), line=line)

    def finish(self) -> None:
        scenario = edits.moved(self.shop.scenario, self.board, self.items, self.motion)
        self.shop.commit(scenario, f"Turn {described(self.chosen)}")
