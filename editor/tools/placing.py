"""The tools that put something new on the table with a click."""

from collections.abc import Callable

import numpy as np

from editor import fragments, squads
from editor.items import Item, described, fresh_id
from editor.motion import XY, Motion, level_axes, xy
from editor.pieces import added
from editor.reshaping import with_footprint
from editor.rewriting import REMOVED, revised
from editor.tools.moving import level_with
from editor.tools.tool import Box, Preview, Tool
from editor.workshop import ANGLE, Ray, Workshop
from engine.muster import check_names
from engine.problems import Invalid
from engine.setup import Objective, Scenario, UnitSetup
from models.geometry import Point, as_points, bearing
from models.terrain.piece import Piece, Plot

MOST_GHOSTS = 12  # of a fragment's pieces; more are only outlined


class Placing(Tool):
    """It offers nothing over the room round the table, and refuses a click there."""

    def press(self, ray: Ray) -> None:
        if self.shop.misses_the_table(ray):
            raise Invalid.because("that is off the table")
        super().press(ray)

    def move(self, ray: Ray) -> None:
        if self.pressed or not self.shop.misses_the_table(ray):
            self.aim(ray)
        else:
            self.preview = Preview()

    def aim(self, ray: Ray) -> None:
        """Shows what a click there would do. A drag may have carried it off the table."""


class Place(Placing):
    """A click puts down the pattern as it is, and a drag draws its footprint."""

    def __init__(self, workshop: Workshop, pattern: Piece) -> None:
        super().__init__(workshop)
        self.pattern = pattern
        self._piece: Piece | None = None
        drag = ", or drag out its footprint" if isinstance(pattern, Plot) else ""
        self.hint = self._idle = (
            f"Click to place the {pattern.kind}{drag}. R turns it, N varies it."
        )

    def aim(self, ray: Ray) -> None:
        shop, self.hint = self.shop, self._idle
        if not (surfaces := shop.shelves(self.pressed or ray, self.pattern)):
            self._piece, self.preview = None, Preview()
            return
        z = surfaces[0].point[2]
        spot = shop.on_table(shop.snapped(surfaces[0].point, ray))
        height = (round(z, 3),) if surfaces[0].piece else ()
        self._piece = piece = revised(self.pattern, at=(*spot, *height))
        if isinstance(piece, Plot) and self.is_dragged_to(ray):
            corner = (None if height else shop.ground_spot(ray)) or xy(level_with(ray, z))
            self._piece = piece = self._spanning(piece, corner, ray)
            caption = (*corner, z), "{:g} × {:g}".format(*piece.footprint())
            box = Box(piece.at, piece.footprint(), piece.facing)
            self.preview = Preview(drafts=(piece,), boxes=(box,), caption=caption)
        else:
            box = Box(piece.at, piece.footprint(), piece.facing)
            self.preview = Preview(ghosts=(piece,), boxes=(box,))

    def finish(self, start: Ray, end: Ray) -> None:
        self.aim(end)
        if self._piece:
            scenario, (id,) = added(self.shop.scenario, [self._piece])
            self.shop.commit(scenario, f"Place {id}", [Item("piece", id)])
            self.vary()

    def turn(self, degrees: float) -> bool:
        self.pattern = revised(self.pattern, facing=(self.pattern.facing + degrees) % 360)
        return True

    def vary(self) -> bool:
        self.pattern = revised(self.pattern, seed=(self.pattern.seed + 1) % 2**32)
        return True

    def _spanning(self, piece: Plot, corner: XY, ray: Ray) -> Plot:
        axes, start = level_axes(piece.facing), np.array(piece.at[:2])
        spans = axes @ (corner - start)
        piece = with_footprint(piece, xy(self.shop.snapped(abs(spans), ray)))
        centre = start + np.where(spans < 0, -0.5, 0.5) * piece.footprint() @ axes
        return revised(piece, at=(*self.shop.on_table(centre), *piece.at[2:]))


class Stamp(Placing):
    """Puts down a fragment: what was copied, or a prefab."""

    def __init__(self, workshop: Workshop, fragment: Scenario, *, once: bool) -> None:
        super().__init__(workshop)
        self.fragment, self._once, self._turn = fragment, once, 0.0
        self._placed: Scenario | None = None
        self.hint = "Click to put it down. R turns it, and Escape gives up."

    def aim(self, ray: Ray) -> None:
        shop, terrain = self.shop, self.fragment.terrain
        if not (surfaces := shop.shelves(ray, terrain[0] if len(terrain) == 1 else None)):
            self._placed, self.preview = None, Preview()
            return
        motion = Motion(shop.on_table(shop.snapped(surfaces[0].point, ray)), self._turn)
        on = round(surfaces[0].point[2], 3) if surfaces[0].piece else None
        self._placed = placed = fragments.put_down(
            self.fragment, shop.board.table.ground, motion, on
        )
        rings = [(each.at, each.radius) for each in placed.objectives]
        for _, unit in placed.units():
            rings += [(model.at, 0.5) for model in unit.models if model.at]
            rings += [(unit.at, 0.5 + unit.size**0.5 / 2)] if unit.at else []
        boxes = [Box(piece.at, piece.footprint(), piece.facing) for piece in placed.terrain]
        boxes += [Box(area.at, area.size) for area in placed.zones]
        ghosts = placed.terrain if len(terrain) <= MOST_GHOSTS else ()
        self.preview = Preview(ghosts=ghosts, boxes=tuple(boxes), rings=tuple(rings))

    def finish(self, start: Ray, end: Ray) -> None:
        self.aim(end)
        if self._placed:
            shop = self.shop
            scenario, new = fragments.merged(shop.scenario, self._placed, shop.document.deriver)
            shop.commit(scenario, f"Place {described(new)}", new)
            self.spent = self._once

    def turn(self, degrees: float) -> bool:
        self._turn += degrees
        return True


class Muster(Placing):
    """Drops one squad in formation. A drag from that spot sets the way it faces."""

    def __init__(self, workshop: Workshop, side: int, unit: UnitSetup) -> None:
        super().__init__(workshop)
        self._side, self._unit = side, revised(squads.lifted(unit), hidden=REMOVED)
        self._facing: float | None = None
        self._stance: squads.Stance | None = None
        self.hint = f"Click any floor to drop {unit.title}, or drag to set its facing."
        self._enlist()

    def aim(self, ray: Ray) -> None:
        shop, ground = self.shop, self._board.table.ground
        if not (floors := shop.floors(self.pressed or ray)):
            self._stance, self.preview = None, Preview()
            return
        point = floors[0].point
        spot = shop.on_table(shop.snapped(point, ray))
        centre = squads.written(ground, (*spot, point[2])) if floors[0].piece else spot
        if self.is_dragged_to(ray):
            aim = bearing(point, tuple(level_with(ray, point[2])))
            self._facing = float(shop.snapped(round(aim), ray, ANGLE)) % 360
        inwards = 0.0 if spot[1] <= ground.size[1] / 2 else 180.0
        facing = inwards if self._facing is None else self._facing
        ids = list(self._board.state.units[self._unit.id].models)
        others = squads.bystanders(self._board, ids)
        self._stance = stance = squads.in_ranks(
            self._board, self._unit.id, ids, centre, facing, others
        )
        self.preview = Preview(
            models={id: (at, facing) for id, at in stance.places.items() if stance.fits},
            recruits=self._board,
            caption=None if stance.fits else (point, "No room here"),
            refused=not stance.fits,
        )

    def finish(self, start: Ray, end: Ray) -> None:
        self.aim(end)
        if self._stance:
            scenario = squads.stood(self._scenario, self._board, [self._stance])
            self.spent = True
            self.shop.commit(scenario, f"Place {self._unit.title}", [Item("unit", self._unit.id)])

    def turn(self, degrees: float) -> bool:
        self._facing = ((self._stance.facing if self._stance else 0) + degrees) % 360
        return True

    def interrupt(self) -> None:
        """Any other edit puts the squad down, since it may have changed the squad or its side."""
        super().interrupt()
        self.spent |= self.shop.scenario is not self._taken_from

    def _enlist(self) -> None:
        self._taken_from = self.shop.scenario
        self._scenario = squads.enlisted(self._taken_from, self._side, self._unit)
        check_names(self._scenario)
        self._board = self.shop.document.deriver.board(self._scenario)[0]


class Pinpoint(Placing):
    """Passes on one clicked point of any floor."""

    def __init__(self, workshop: Workshop, hint: str, chosen: Callable[[Point], object]) -> None:
        super().__init__(workshop)
        self.hint, self._chosen = hint, chosen

    def aim(self, ray: Ray) -> None:
        point = self._point(ray)
        self.preview = (
            Preview(rings=((point, 1),), grips=((point, "point"),)) if point else Preview()
        )

    def finish(self, start: Ray, end: Ray) -> None:
        if point := self._point(end):
            self.spent = True
            self._chosen(point)

    def _point(self, ray: Ray) -> Point | None:
        if not (floors := self.shop.floors(ray)):
            return None
        spot = self.shop.on_table(self.shop.snapped(floors[0].point, ray))
        at = (*spot, floors[0].point[2]) if floors[0].piece else spot
        return as_points(np.array([squads.in_3d(self.shop.board.table.ground, at)]))[0]


def objective_tool(shop: Workshop) -> Tool:
    def plant(point: Point) -> None:
        there = shop.scenario.objectives
        id = fresh_id("objective", {each.id for each in there})
        new = Objective(id=id, at=squads.written(shop.board.table.ground, point))
        scenario = revised(shop.scenario, objectives=(*there, new))
        shop.commit(scenario, f"Place {id}", [Item("objective", id)])

    return Pinpoint(shop, "Click any floor to plant an objective.", plant)
