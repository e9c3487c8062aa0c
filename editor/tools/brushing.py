"""The tool that works the ground with a brush."""

from editor.motion import XY, xy
from editor.picking import ground_under
from editor.sculpting import FLAT_CORE, Brush, Coat, Stroke, with_ground
from editor.squads import in_3d
from editor.tools.tool import Preview, Tool
from editor.workshop import Ray, Workshop
from models.heightfield import Going, Surface

HINTS = {
    "raise": "Drag or hold to raise the ground. Shift lowers it, and Ctrl smooths.",
    "lower": "Drag or hold to lower the ground. Shift raises it, and Ctrl smooths.",
    "smooth": "Drag or hold to even out bumps.",
    "flatten": "Drag to bring the ground to the height at which you start.",
    "terrace": "Drag over a slope to cut it into steps.",
    "ramp": "Drag from one height to another to join them with an even slope.",
    "noise": "Drag or hold to roughen the ground.",
}
OPPOSITES: dict[Coat, Coat] = {"raise": "lower", "lower": "raise"}


class Brushwork(Tool):
    def __init__(self, workshop: Workshop, coat: Coat, brush: Brush) -> None:
        super().__init__(workshop)
        self.coat, self.brush = coat, brush
        self._stroke: Stroke | None = None
        self._spot: XY | None = None
        self._start: XY | None = None
        self.hint = HINTS[coat] if isinstance(coat, str) else "Drag to paint. Shift wipes it off."

    def press(self, ray: Ray) -> None:
        super().press(ray)
        if self._spot:
            self._start, ground = self._spot, self.shop.board.table.ground
            self._stroke = Stroke(ground, self._coat_for(ray), self.brush, self._spot)
            self._show()

    def move(self, ray: Ray) -> None:
        # A ramp's end takes the height of the ground as it was, so it is found on that.
        live = self._stroke and self.coat != "ramp"
        ground = self._stroke.ground if self._stroke and live else self.shop.board.table.ground
        point = ground_under(ground, ray.origin, ray.direction)
        margin = self.brush.radius
        self._spot = (
            None
            if point is None
            else xy(point[:2].clip(-margin, [s + margin for s in ground.size]))
        )
        if self._stroke and self._spot:
            self._stroke.extend(self._spot)
        self._show()

    def linger(self) -> None:
        if self._stroke and isinstance(self.coat, str):
            self._stroke.linger()
            self._show()

    def finish(self, start: Ray, end: Ray) -> None:
        if self._stroke:
            coat = self._coat_for(start)
            label = f"{coat.title()} the ground" if isinstance(coat, str) else "Paint the ground"
            self.shop.commit(with_ground(self.shop.scenario, self._stroke.ground), label)

    def interrupt(self) -> None:
        super().interrupt()
        self._stroke = None

    def _coat_for(self, ray: Ray) -> Coat:
        if not isinstance(self.coat, str):
            bare = Surface.NATURAL if isinstance(self.coat, Surface) else Going.OPEN
            return bare if ray.shift else self.coat
        if ray.ctrl:
            return "smooth"
        return OPPOSITES.get(self.coat, self.coat) if ray.shift else self.coat

    def _show(self) -> None:
        ground = self._stroke.ground if self._stroke else None
        if not self._spot:
            self.preview = Preview(ground)
            return
        shown, radius = ground or self.shop.board.table.ground, self.brush.radius
        at = in_3d(shown, self._spot)
        cored = self.coat in ("flatten", "terrace", "ramp")
        ramp = ground and self._start and self.coat == "ramp" and self._start != self._spot
        self.preview = Preview(
            ground,
            rings=((at, radius), (at, radius * FLAT_CORE))[: 1 + cored],
            line=(in_3d(shown, self._start), at) if ramp and self._start else (),
            caption=(at, f'{at[2]:.1f}"') if isinstance(self.coat, str) else None,
        )
