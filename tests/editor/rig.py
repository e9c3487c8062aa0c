"""The editor's tools with a camera and no window. The pointer is aimed at points of the table."""

import numpy as np

from app.view.camera import Camera
from editor.document import Document
from editor.squads import in_3d
from editor.tools.handles import handles
from editor.tools.selecting import Select
from editor.workshop import Ray, Workshop
from engine.problems import validate
from engine.setup import Scenario


def scenario(*terrain, units=(), enemies=(), **keys):
    sides = [{"name": "Blue", "units": units}, {"name": "Red", "units": enemies}]
    return validate(
        Scenario, {"table": {"size": (36, 24)}, "terrain": terrain, "sides": sides} | keys
    )


def squad(id="squad", count=5, **keys):
    return {"id": id, "profile": "guardsman", "count": count} | keys


class Rig:
    def __init__(self, scenario, pitch=70):
        self.document = Document(scenario)
        self.shop = Workshop(self.document, self)
        self.tool = Select(self.shop)
        self.cut = np.inf
        self.camera = Camera()
        self.camera.ground = self.document.table.ground
        self.camera.whole_table(facing=0, pitch=pitch)
        self.document.listen(lambda change: change.SCENARIO in change and self.tool.interrupt())

    @property
    def scenario(self):
        return self.document.scenario

    @property
    def pieces(self):
        return self.scenario.pieces()

    @property
    def selected(self):
        return sorted(item.id for item in self.document.selection)

    def places(self, unit):
        state = self.document.board.state
        return np.array([state.models[id].at for id in state.units[unit].models])

    def project(self, points):
        return self.camera.project(points)

    def is_cut_away(self, piece_id, z):
        return z > self.cut

    def figure_under(self, origin, direction):
        for id, model in self.document.board.state.models.items():
            if model.at and np.linalg.norm(np.cross(model.at - origin, direction)) < 0.4:
                return id
        return None

    def use(self, kind, *arguments, **keys):
        self.tool = kind(self.shop, *arguments, **keys)
        return self.tool

    def ray(self, at, **keys):
        x, y, _ = self.project(in_3d(self.document.table.ground, tuple(at)))
        return Ray(*self.camera.ray(x, y), (x, y), **keys)

    def click(self, at, **keys):
        self.drag(at, **keys)

    def double_click(self, at):
        self.click(at)
        self.tool.double_click(ray := self.ray(at))
        self.tool.release(ray)

    def drag(self, *points, **keys):
        rays = [self.ray(point, **keys) for point in points]
        self.tool.move(rays[0])
        self.tool.press(rays[0])
        for ray in rays[1:]:
            self.tool.move(ray)
        self.tool.release(rays[-1])

    def handle(self, grip, near=(0, 0)):
        spots = [each.at for each in handles(self.shop) if each.grip == grip]
        return min(spots, key=lambda at: np.hypot(at[0] - near[0], at[1] - near[1]))
