"""How the mouse, the trackpad and the keys move the camera."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent

from app.view.stage import Stage
from models.geometry import Floats

DEGREES_PER_PIXEL = 0.28
ZOOM_PER_NOTCH = 1.22
NOTCH = 120
SLIDE_SPEED = 0.8  # picture heights a second
TURN_SPEED = 100.0  # degrees a second
ZOOM_SPEED = 3.5  # times closer each second

Key = Qt.Key
# What each key does while it is held: slide right, slide ahead, turn, zoom.
HELD_KEYS: dict[int, tuple[int, int, int, int]] = {
    **dict.fromkeys((Key.Key_D, Key.Key_Right), (1, 0, 0, 0)),
    **dict.fromkeys((Key.Key_A, Key.Key_Left), (-1, 0, 0, 0)),
    **dict.fromkeys((Key.Key_W, Key.Key_Up), (0, 1, 0, 0)),
    **dict.fromkeys((Key.Key_S, Key.Key_Down), (0, -1, 0, 0)),
    Key.Key_Q: (0, 0, 1, 0),
    Key.Key_E: (0, 0, -1, 0),
    **dict.fromkeys((Key.Key_Plus, Key.Key_Equal), (0, 0, 0, 1)),
    Key.Key_Minus: (0, 0, 0, -1),
}

PointUnder = Callable[[Floats, Floats], Floats | tuple[float, float, float] | None]
"""Where a ray, given as origin and direction, meets what is drawn."""


class Steering:
    def __init__(self, stage: Stage, point_under: PointUnder) -> None:
        self.held: set[int] = set()
        self._stage, self._camera, self._point_under = stage, stage.camera, point_under
        self._grabbed: Floats = np.zeros(3)
        self._last = QPointF()
        self._panning = False

    def grab(self, at: QPointF, *, panning: bool) -> None:
        self._grabbed, self._last, self._panning = self._pivot(at), at, panning

    def drag(self, to: QPointF) -> None:
        step, self._last = (to - self._last) * DEGREES_PER_PIXEL, to
        if self._panning:
            self._camera.pan(self._grabbed, to.x(), to.y())
        else:
            self._camera.orbit(step.x(), step.y(), self._grabbed)

    def zoom(self, factor: float, at: QPointF) -> None:
        self._camera.zoom(factor, self._pivot(at))

    def scroll(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers pan, or orbit with Shift, or zoom with Ctrl."""
        keys, at = event.modifiers(), event.position()
        by_fingers = event.device().type() == QInputDevice.DeviceType.TouchPad
        if not by_fingers or keys & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_PER_NOTCH ** (event.angleDelta().y() / NOTCH), at)
            return
        pixels = event.pixelDelta()
        self.grab(at, panning=not keys & Qt.KeyboardModifier.ShiftModifier)
        self.drag(at + QPointF(event.angleDelta() / 4 if pixels.isNull() else pixels))

    def press(self, key: int) -> bool:
        """Returns whether the key is one of the camera's."""
        if key in HELD_KEYS:
            self.held.add(key)
            self.advance(0.03)  # so that the quickest tap does something
        elif key == Key.Key_Home:
            self._camera.whole_table()
        elif key == Key.Key_T:
            self._toggle_top_down()
        elif key in (Key.Key_PageUp, Key.Key_PageDown):
            # The highest step shows every storey but still thins the trees.
            steps = [*range(1, max(self._stage.storeys, 1) + 1), None]
            now = steps.index(self._stage.cutaway if self._stage.cutaway in steps else None)
            now += 1 if key == Key.Key_PageUp else -1
            self._stage.cutaway = steps[min(max(now, 0), len(steps) - 1)]
        else:
            return False
        return True

    def advance(self, seconds: float) -> None:
        """Apply the keys that are held, and any glide."""
        right, ahead, turn, zoom = sum((np.array(HELD_KEYS[key]) for key in self.held), np.zeros(4))
        if right or ahead:
            self._camera.slide(right * SLIDE_SPEED * seconds, ahead * SLIDE_SPEED * seconds)
        if turn:
            self._camera.orbit(turn * TURN_SPEED * seconds, 0)
        if zoom:
            self._camera.zoom(ZOOM_SPEED ** (zoom * seconds))
        self._camera.advance(seconds)

    def _toggle_top_down(self) -> None:
        if self._camera.goal.pitch == 90:
            self._camera.whole_table()
        else:
            self._camera.top_down()

    def _pivot(self, at: QPointF) -> Floats:
        """What is under the cursor, or against the backdrop a point as far off as the target."""
        origin, direction = self._camera.ray(at.x(), at.y())
        point = self._point_under(origin, direction)
        distance = self._camera.pose.distance
        if point is None or np.linalg.norm(point - origin) > 3 * distance + 60:
            return origin + direction * distance
        return np.array(point, float)
