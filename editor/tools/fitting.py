"""The tools that draw buildings, and add and remove their windows, doors, stairs and ladders."""

import numpy as np

from editor import edits
from editor.items import Item
from editor.ladders import ladder_near
from editor.reshaping import feature_point, looks_towards, with_feature, without_feature
from editor.rewriting import REMOVED, revised
from editor.tools.placing import Place
from editor.tools.selecting import LOCKED
from editor.tools.tool import Grip, Preview, Tool
from editor.workshop import REACH, Ray, Workshop
from engine.table.footing import on_ground
from models.geometry import Point, as_points
from models.terrain.architecture.plan import Feature, FeatureKind
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.imported import MOST_LADDERS, Imported
from models.terrain.piece import Piece

NOUNS = {"window": "a window", "door": "a door", "stairs": "stairs", "ladder": "a ladder"}


class Build(Place):
    """A click on a building that is already there selects it, and puts no other inside it."""

    def move(self, ray: Ray) -> None:
        super().move(ray)
        if item := self._clicked(ray):
            self.preview = Preview(hover=(item,))
            self.hint = f"{item.id}: choose Window, Door, Stairs or Ladder on the left to fit it."

    def finish(self, start: Ray, end: Ray) -> None:
        if item := self._clicked(end):
            self.shop.document.select([item])
        else:
            super().finish(start, end)

    def _clicked(self, ray: Ray) -> Item | None:
        item = None if self.is_dragged_to(ray) else self.shop.piece_under(ray)
        piece = item and self.shop.board.table.pieces[item.id]
        return item if isinstance(piece, Storeyed) else None


class Fit(Tool):
    def __init__(self, workshop: Workshop, kind: FeatureKind) -> None:
        super().__init__(workshop)
        self.kind = kind
        self._id: str | None = None  # the building last pointed at
        self._edit: tuple[Piece, str] | None = None
        self.hint = self._idle = (
            f"Point at a wall of a ruin, building or tower to add {NOUNS[kind]}."
        )

    def move(self, ray: Ray) -> None:
        self._edit, self.preview, self.hint = None, Preview(), self._idle
        building, ground = self._building(self._id), self.shop.board.table.ground
        marks = self._marks(building, ray) if building else {}
        gaps = {each: float(self.shop.pixels_from(ray, at)) for each, at in marks.items()}
        if building and gaps and min(gaps.values()) <= REACH:
            doomed = min(gaps, key=gaps.__getitem__)
            self._propose(without_feature(building, doomed), "Remove", marks, marks[doomed])
            self.hint = f"Click to remove the {self.kind}."
        elif (point := self._aim(ray)) and (building := self._building(self._id)):
            feature = building.feature_at(self.kind, point, ground)
            offset = float(self.shop.snapped(feature.offset, ray, 0.25))
            feature = feature.but(offset=offset, reverse=ray.shift and feature.climbs)
            if feature.climbs and building.levels() < 2:
                self.hint = "There is no floor above to climb to."
                return
            at = tuple(feature_point(building, feature, ground).tolist())
            self._propose(with_feature(building, feature), "Add", self._marks(building, ray), at)
            self.hint = f"Click to add {NOUNS[self.kind]}, or click a cross to remove one."
            self.hint += " Shift climbs the other way." * feature.climbs
        elif item := self.shop.piece_under(ray, locked=True):
            self.hint = LOCKED.format(item.id)

    def finish(self, start: Ray, end: Ray) -> None:
        self.move(end)
        if self._edit and self._id:
            (building, verb), item = self._edit, Item("piece", self._id)
            scenario, _ = edits.rewritten(self.shop.scenario, item, building)
            self.shop.commit(scenario, f"{verb} {self.kind}", [item])

    def _propose(self, result: Storeyed, verb: str, marks: dict[Feature, Point], at: Point) -> None:
        self._edit = result, verb
        grips: list[tuple[Point, Grip]] = [(mark, "remove") for mark in marks.values()]
        grips += [(at, "point")] if verb == "Add" else []
        self.preview = Preview(grips=tuple(grips), caption=(at, f"{verb} {self.kind}"))

    def _building(self, id: str | None) -> Storeyed | None:
        piece = self.shop.board.table.pieces.get(id or "")
        return piece if isinstance(piece, Storeyed) and not (piece.locked or piece.hidden) else None

    def _aim(self, ray: Ray) -> Point | None:
        """The point on a building, or on the ground inside one, which becomes the one in hand."""
        for pick in self.shop.seen(ray)[:1]:
            for id in [pick.piece] if pick.piece else self.shop.picker.plots(pick.point):
                if self._building(id):
                    self._id = id
                    return pick.point
        return None

    def _marks(self, building: Storeyed, ray: Ray) -> dict[Feature, Point]:
        """Those of this kind that the cutaway leaves, apart from openings in the far walls."""
        shop, ground, found = self.shop, self.shop.board.table.ground, {}
        assert self._id
        for each in building.layout():
            storeys = building.levels() - 1 if each.climbs else building.floors
            if each.kind == self.kind and each.floor < storeys:
                x, y, z = feature_point(building, each, ground).tolist()
                near = each.climbs or looks_towards(building, each, (x, y, z) - ray.origin)
                if near and not shop.eye.is_cut_away(self._id, z):
                    found[each] = (x, y, z)
        return found


class FitLadder(Fit):
    """It also puts ladders on imported meshes."""

    def __init__(self, workshop: Workshop) -> None:
        super().__init__(workshop, "ladder")
        self.hint = self._idle = "Point at a building, or at an imported mesh, to add a ladder."

    def move(self, ray: Ray) -> None:
        super().move(ray)
        table, seen = self.shop.board.table, self.shop.seen(ray)[:1]
        aimed = next((pick for pick in seen if self._mesh(pick.piece)), None)
        self._id = aimed.piece if aimed else self._id
        if not (mesh := self._mesh(self._id)):
            return
        shape = table.shapes[self._id or ""]
        marks = [as_points(np.mean([way.foot, way.top], axis=0)[None])[0] for way in shape.ways]
        gaps = [float(self.shop.pixels_from(ray, mark)) for mark in marks]
        crosses: tuple[tuple[Point, Grip], ...] = tuple((mark, "remove") for mark in marks)
        self.preview = Preview(grips=crosses)
        if gaps and min(gaps) <= REACH:
            doomed = gaps.index(min(gaps))
            kept = mesh.ladders[:doomed] + mesh.ladders[doomed + 1 :]
            self._edit = revised(mesh, ladders=kept or REMOVED), "Remove"
            self.preview = Preview(grips=crosses, caption=(marks[doomed], "Remove ladder"))
            self.hint = "Click to remove the ladder."
        elif aimed and len(mesh.ladders) >= MOST_LADDERS:
            self.hint = f"A mesh has at most {MOST_LADDERS} ladders."
        elif aimed and (ends := ladder_near(table, aimed)):
            grounded = bool(on_ground(table, np.array(ends))[0])
            self._edit = mesh.with_ladder(shape, *ends, grounded), "Add"
            grips = (*crosses, (ends[0], "point"), (ends[1], "point"))
            self.preview = Preview(grips=grips, line=ends, caption=(ends[1], "Add ladder"))
            self.hint = "Click to add a ladder, or click a cross to remove one."
        elif aimed:
            self.hint = "There is no floor near here with room to stand, and more below it."

    def _mesh(self, id: str | None) -> Imported | None:
        piece = self.shop.board.table.pieces.get(id or "")
        return piece if isinstance(piece, Imported) and not (piece.locked or piece.hidden) else None
