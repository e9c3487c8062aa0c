"""The room round the table, which room.frag paints wherever nothing else was drawn."""

import numpy as np
import panda3d.core as p3d

from app.view import gl
from app.view.camera import Camera
from app.view.geoms import square
from app.view.looks import LightLook
from models.colours import rgb

FLOOR = -30.0  # inches
CLOTH_STARTS = -0.34  # the upward part of a unit ray, as in room.frag
SHADOW_SLANT = 7.0  # inches by which the table's shadow lies away from the sun


class Room:
    def __init__(self, node: p3d.NodePath) -> None:
        self.node = node
        node.attach_new_node(square())
        node.set_two_sided(True)

    def set_look(self, light: LightLook, table: tuple[float, float]) -> None:
        """With a table of no size, the backdrop is plain."""
        shadow = np.divide(table, 2) - light.axes[2, :2] * SHADOW_SLANT
        gl.set_uniforms(
            self.node,
            zenith=rgb(light.zenith),
            horizon=rgb(light.horizon),
            room_floor=rgb(light.floor),
            gloom=rgb(light.gloom),
            floor_plan=(*shadow, FLOOR, any(table)),
        )

    def face(self, camera: Camera) -> None:
        highest = max(camera.ray(x, 0)[1][2] for x in (0, camera.size[0] / 2))
        sees_cloth = camera.ground is not None and highest > CLOTH_STARTS
        self.node.set_shader(gl.shader("room", CLOTH=int(sees_cloth)))
