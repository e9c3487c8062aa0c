"""The tool that selects, and that starts whichever drag suits what was grabbed."""

import numpy as np

from editor import edits
from editor.items import Item, described, directory, out_of_reach, whole
from editor.motion import outline
from editor.squads import in_3d
from editor.tools.handles import Handle, handles
from editor.tools.moving import Drag, Move
from editor.tools.tool import Preview, Tool
from editor.workshop import REACH, Ray, Workshop

IDLE = "Click to select, or drag a box. Shift adds. Right-drag orbits."
LOCKED = "{} is locked. The outliner unlocks it, and Ctrl+Shift+L unlocks all."


class Band(Drag):
    """Takes whatever has its centre in a rectangle of the picture, apart from zones."""

    hint = "Release to select what is in the box."

    def __init__(self, shop: Workshop, ray: Ray) -> None:
        self.shop, self.start, self.end = shop, ray, ray

    def step(self, ray: Ray) -> Preview:
        self.end = ray
        return Preview(band=(self.start.pixel, ray.pixel))

    def finish(self) -> None:
        shop, ground = self.shop, self.shop.board.table.ground
        spots = {Item("model", id): m.at for id, m in shop.board.state.models.items() if m.at}
        spots |= {Item("objective", o.id): in_3d(ground, o.at) for o in shop.scenario.objectives}
        spots |= {Item("piece", id): p.origin(ground) for id, p in shop.board.table.pieces.items()}
        passed_over = out_of_reach(shop.scenario)
        spots = {item: at for item, at in spots.items() if whole(item) not in passed_over}
        seen = shop.eye.project(np.array(list(spots.values())).reshape(-1, 3))
        low, high = np.sort([self.start.pixel, self.end.pixel], axis=0)
        inside = ((seen[:, :2] >= low) & (seen[:, :2] <= high)).all(axis=1) & (seen[:, 2] > 0)
        caught = [item for item, is_inside in zip(spots, inside, strict=True) if is_inside]
        kept = shop.document.selection if self.start.shift else ()
        shop.document.select([*kept, *edits.whole_groups(shop.scenario, caught)])


class Select(Tool):
    hint = IDLE

    def __init__(self, workshop: Workshop) -> None:
        super().__init__(workshop)
        self._grabbed: Item | Handle | None = None
        self._drag: Drag | None = None
        self._was_selected = False

    def press(self, ray: Ray) -> None:
        document = self.shop.document
        grabbed = self._handle_under(ray) or self.shop.item_under(ray)
        if isinstance(grabbed, Item):
            taken = self._taken_with(grabbed)
            self._was_selected = set(taken) <= set(document.selection)
            if not self._was_selected:
                document.select([*(document.selection if ray.shift else ()), *taken])
        self.pressed, self._grabbed = ray, grabbed

    def double_click(self, ray: Ray) -> None:
        """Goes inside a unit or a group."""
        if ray.shift or self._handle_under(ray) or not (item := self.shop.item_under(ray)):
            self.press(ray)
            return
        self.shop.document.select([item])
        self.pressed, self._grabbed, self._was_selected = ray, item, False

    def move(self, ray: Ray) -> None:
        if self.pressed and not self._drag and self.is_dragged_to(ray):
            self._drag = self._begin(self.pressed)
            self.hint = f"{self._drag.hint} Escape gives up."
        if self._drag:
            self.preview = self._drag.step(ray)
        elif not self.pressed:
            self._hover(ray)

    def finish(self, start: Ray, end: Ray) -> None:
        document = self.shop.document
        if self._drag:
            self._drag.finish()
        elif self._grabbed is None and not start.shift:
            document.select([])
        elif isinstance(self._grabbed, Item) and self._was_selected:
            taken = self._taken_with(self._grabbed)
            rest = [item for item in document.selection if item not in taken]
            document.select(rest if start.shift else taken)

    def interrupt(self) -> None:
        super().interrupt()
        self._grabbed, self._drag, self.hint = None, None, IDLE

    def select_under(self, ray: Ray) -> None:
        """Unless it is already part of the selection."""
        if item := self.shop.item_under(ray):
            taken = self._taken_with(item)
            if not set(taken) <= set(self.shop.document.selection):
                self.shop.document.select(taken)

    def select_all(self) -> None:
        passed_over = out_of_reach(self.shop.scenario)
        self.shop.document.select(
            item
            for item in directory(self.shop.scenario)
            if item.kind not in ("zone", "model") and item not in passed_over
        )

    def _begin(self, start: Ray) -> Drag:
        if isinstance(self._grabbed, Handle):
            return self._grabbed.begin(start)
        return Move(self.shop, self._grabbed, start) if self._grabbed else Band(self.shop, start)

    def _taken_with(self, item: Item) -> list[Item]:
        """Its whole unit or group, unless the selection is already inside that."""
        selection = self.shop.document.selection
        fellows = edits.whole_groups(self.shop.scenario, [item])
        if any(each.kind == "model" and whole(each) == whole(item) for each in selection):
            return [item]
        return [whole(item)] if 0 < len({*fellows} & {*selection}) < len(fellows) else fellows

    def _handle_under(self, ray: Ray) -> Handle | None:
        """On something small, the middle wins over the handles that crowd round it."""
        if not (found := handles(self.shop)):
            return None
        centre = outline(self.shop.board, self.shop.document.selection).mean(axis=0)
        gaps = self.shop.pixels_from(ray, [*(handle.at for handle in found), centre])
        nearest = int(gaps.argmin())
        return found[nearest] if nearest < len(found) and gaps[nearest] <= REACH else None

    def _hover(self, ray: Ray) -> None:
        if handle := self._handle_under(ray):
            self.preview, self.hint = Preview(grips=((handle.at, handle.grip),)), handle.hint
        elif item := self.shop.item_under(ray):
            taken = self._taken_with(item)
            self.preview = Preview(hover=tuple(taken))
            self.hint = f"{described(taken)}: click to select, or drag to move."
            if taken != [item]:
                self.hint += f" Double-click for this one {item.kind}."
        elif item := self.shop.locked_under(ray):
            self.preview, self.hint = Preview(), LOCKED.format(item.id)
        else:
            self.preview, self.hint = Preview(), IDLE
