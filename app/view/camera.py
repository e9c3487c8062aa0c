"""Where the table is seen from. Pixels count from the top left of a picture of `Camera.size`."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from models.geometry import Floats, Point, lengths, rotation, turn_between
from models.heightfield import Heightfield

TABLE_LENS = 32.0  # degrees from the top of the picture to the bottom
EYE_LENS = 60.0
NEAREST, FARTHEST = 1.5, 900.0
LOWEST_PITCH = 3.0
GROUND_CLEARANCE = 0.15
ROAMING = 12.0  # how far past the table's edge the camera may be aimed
EASING_SECONDS = 0.08


@dataclass(frozen=True)
class Pose:
    """The eye is `distance` from `target`, and looks along `facing`, `pitch` degrees down."""

    target: Point = (0.0, 0.0, 0.0)
    facing: float = 0.0
    pitch: float = 40.0
    distance: float = 60.0
    lens: float = TABLE_LENS

    @cached_property
    def axes(self) -> Floats:
        """Rows are the picture's right and up, and the way that it looks."""
        right, ahead, up = rotation(self.facing)
        sin, cos = (
            math.sin(math.radians(self.pitch)),
            math.cos(math.radians(self.pitch)),
        )
        return np.array([right, up * cos + ahead * sin, ahead * cos - up * sin])

    @cached_property
    def eye(self) -> Floats:
        return np.array(self.target) - self.axes[2] * self.distance

    def aimed_at(self, target: Floats) -> "Pose":
        x, y, z = target.tolist()
        return replace(self, target=(x, y, z))

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(
            facing=self.facing + turn_between(self.facing, other.facing) * share,
            pitch=self.pitch + (other.pitch - self.pitch) * share,
            distance=self.distance + (other.distance - self.distance) * share,
            lens=self.lens + (other.lens - self.lens) * share,
        ).aimed_at(self.target + np.subtract(other.target, self.target) * share)


def box_corners(low: ArrayLike, high: ArrayLike) -> Floats:
    """The eight corners of an upright box, with z changing fastest."""
    return np.array(list(product(*np.array([low, high], float).T)))


class Camera:
    """With `eased` set, jumps such as `frame` glide as `advance` is called. Drags never lag."""

    def __init__(self) -> None:
        self.pose = self.goal = Pose()
        self.size = (1600, 900)
        self.ground: Heightfield | None = None
        self.eased = False
        self.first_person = False
        self.on_change: Callable[[], None] = lambda: None
        self._refit: Callable[[], None] | None = None

    @property
    def spread(self) -> Floats:
        """Half the picture's width and height, an inch in front of the eye."""
        return self._spread(self.pose)

    @property
    def depth_range(self) -> tuple[float, float]:
        return max(0.04, self.pose.distance * 0.015), self.pose.distance + 500

    def ray(self, x: float, y: float) -> tuple[Floats, Floats]:
        """The origin and unit direction of the ray through a pixel."""
        across, up = self.spread * (2 * x / self.size[0] - 1, 1 - 2 * y / self.size[1])
        direction = np.array([across, up, 1.0]) @ self.pose.axes
        return self.pose.eye, direction / np.linalg.norm(direction)

    def project(self, points: ArrayLike) -> Floats:
        """Pixel x, pixel y and depth of (..., 3) points. Depth is negative behind the eye."""
        seen = (np.asarray(points, float) - self.pose.eye) @ self.pose.axes.T
        depth = seen[..., 2:]
        flat = seen[..., :2] / (np.maximum(np.abs(depth), 1e-9) * self.spread)
        return np.concatenate([(flat * (1, -1) + 1) / 2 * self.size, depth], axis=-1)

    def most_pixels_an_inch(self, boxes: Floats, height: float) -> Floats:
        """At the nearest point of each of (..., 2, 3) boxes, in a picture this many pixels high."""
        eye = self.pose.eye
        distances = lengths(eye.clip(boxes[..., 0, :], boxes[..., 1, :]) - eye)
        return height / (2 * self.spread[1] * np.maximum(distances, 0.1))

    def ground_under(self, origin: Floats, direction: Floats) -> Floats | None:
        """Where a ray first meets the ground, which is taken to run on level past the edge."""
        near, far = 0.0, FARTHEST + 500
        for _ in range(3):
            steps = np.linspace(near, far, 1000)
            points = origin + steps[:, None] * direction
            under = points[:, 2] <= (self.ground.height_at(points) if self.ground else 0)
            first = int(under.argmax())
            if first == 0:
                return None
            near, far = steps[first - 1], steps[first]
        return points[first]

    def resize(self, width: int, height: int) -> None:
        """Whatever was last framed stays framed, until the camera is moved by hand."""
        if (width, height) != self.size:
            self.size = (width, height)
            if self._refit:
                self._refit()
                self.settle()
            self.on_change()

    def go_to(self, pose: Pose, *, at_once: bool = False) -> None:
        self.first_person = pose.lens == EYE_LENS
        self._refit = None
        self.goal = self._above_ground(pose)
        if at_once or not self.eased:
            self.pose = self.goal
        self.on_change()

    def advance(self, seconds: float) -> None:
        """Glide towards `goal`."""
        share = 1 - math.exp(-seconds / EASING_SECONDS)
        pose = self._above_ground(self.pose.towards(self.goal, share))
        gap = math.dist(pose.eye, self.goal.eye) + math.dist(pose.target, self.goal.target)
        self.pose = self.goal if gap < 0.004 * self.goal.distance else pose

    def settle(self) -> None:
        """End any glide now."""
        self.pose = self.goal

    def orbit(self, turn: float, tip: float, pivot: ArrayLike | None = None) -> None:
        """Swing by these degrees about `pivot`, which keeps its place in the picture."""
        old = self.pose
        if self.first_person:
            pivot = old.eye
        centre = np.array(old.target if pivot is None else pivot, float)
        pitch = min(max(old.pitch + tip, -80 if self.first_person else LOWEST_PITCH), 90)
        new = replace(old, facing=(old.facing + turn) % 360, pitch=pitch)
        offset = old.axes @ (old.target - centre)
        self.go_to(new.aimed_at(centre + offset @ new.axes), at_once=True)

    def pan(self, grabbed: ArrayLike, x: float, y: float) -> None:
        """Slide level with the table until the `grabbed` point lies under this pixel."""
        point = np.asarray(grabbed, float)
        origin, direction = self.ray(x, y)
        drop = point[2] - origin[2]
        if drop * direction[2] > 0 and abs(direction[2]) > 0.02:
            self._shift(point - origin - direction * drop / direction[2])

    def slide(self, right: float, ahead: float) -> None:
        """Move level with the table, by shares of the picture's height."""
        span = 2 * self.spread[1] * max(self.pose.distance, 8)
        self._shift(np.array([right, ahead, 0]) @ rotation(self.pose.facing) * span)

    def zoom(self, factor: float, towards: ArrayLike | None = None) -> None:
        """Come `factor` times closer to a point, which keeps its place in the picture."""
        old = self.goal
        if self.first_person:
            self.go_to(replace(old, pitch=25, distance=14, lens=TABLE_LENS))
            return
        centre = np.array(old.target if towards is None else towards, float)
        # The limits apply to the point zoomed at, which may be far behind the target.
        depth = max(float((centre - old.eye) @ old.axes[2]), NEAREST)
        distance = min(max(depth / factor, NEAREST), FARTHEST)
        eye = centre + (old.eye - centre) * distance / depth
        self.go_to(replace(old, distance=distance).aimed_at(eye + old.axes[2] * distance))

    def frame(
        self,
        points: ArrayLike,
        *,
        facing: float | None = None,
        pitch: float | None = None,
        margin: float = 1.5,
    ) -> None:
        """Fill the picture with (n, 3) points, and `margin` inches round each."""
        given = np.asarray(points, float).reshape(-1, 3)
        if not len(given):
            return
        pose = Pose(
            facing=self.goal.facing if facing is None else facing,
            pitch=(35 if self.first_person else self.goal.pitch) if pitch is None else pitch,
        )
        padded = given[:, None] + box_corners([-margin] * 3, [margin] * 3)
        seen = padded.reshape(-1, 3) @ pose.axes.T
        spread = self._spread(pose) * 0.97
        # Push each side of the view's pyramid in until it touches a point.
        high = (seen[:, :2] - spread * seen[:, 2:]).max(axis=0)
        low = (seen[:, :2] + spread * seen[:, 2:]).min(axis=0)
        back = min(((low - high) / (2 * spread)).min(), seen[:, 2].min() - NEAREST)
        middle = (seen[:, 2].min() + seen[:, 2].max()) / 2
        target = np.append((low + high) / 2, middle) @ pose.axes
        self.go_to(replace(pose, distance=float(middle - back)).aimed_at(target))
        self._refit = lambda: self.frame(given, facing=pose.facing, pitch=pose.pitch, margin=margin)

    def whole_table(self, facing: float | None = None, pitch: float | None = None) -> None:
        """By default from the side, and at the pitch, at which the table best fills the picture."""
        if self.ground is None:
            return
        width, depth = self.ground.size
        aspect = self.size[0] / self.size[1]
        heading = facing
        if heading is None:
            heading = 90.0 if (width - depth) * (aspect - 1) < 0 else 0.0
        across, along, _ = np.abs(rotation(heading)) @ (width, depth, 0)
        steepness = min(max(0.93 * across / along / aspect, 0.62), 0.9)
        heights = self.ground.heights
        rim = max(heights[[0, -1]].max(), heights[:, [0, -1]].max())
        corners = box_corners((-1, -1, heights.min() - 2), (width + 1, depth + 1, rim + 1))
        summit = (width / 2, depth / 2, heights.max())
        tip = math.degrees(math.asin(steepness)) if pitch is None else pitch
        self.frame([*corners, summit], facing=heading, pitch=tip, margin=0)
        self._refit = lambda: self.whole_table(facing, pitch)

    def top_down(self) -> None:
        self.whole_table(pitch=90)

    def look_from(self, eye: ArrayLike, facing: float, pitch: float = 0.0) -> None:
        """A model's-eye view. The stage leaves out the figure that `eye` is inside."""
        pose = Pose(facing=facing, pitch=pitch, distance=2.0, lens=EYE_LENS)
        self.go_to(pose.aimed_at(np.asarray(eye, float) + pose.axes[2] * pose.distance))

    def _spread(self, pose: Pose) -> Floats:
        half = math.tan(math.radians(pose.lens / 2))
        return np.array([half * self.size[0] / self.size[1], half])

    def _shift(self, step: Floats) -> None:
        target = self.pose.target + step
        if self.ground:
            # A camera that is already out of bounds may come back, but go no further.
            here = self.pose.target[:2]
            low = np.minimum(-ROAMING, here)
            target[:2] = target[:2].clip(low, np.maximum(np.add(self.ground.size, ROAMING), here))
        self.go_to(self.pose.aimed_at(target), at_once=True)

    def _above_ground(self, pose: Pose) -> Pose:
        if self.ground is None:
            return pose
        lift = float(self.ground.height_at(pose.eye)) + GROUND_CLEARANCE - pose.eye[2]
        return pose.aimed_at(np.add(pose.target, (0, 0, lift))) if lift > 0 else pose
