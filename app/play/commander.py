"""What a person has selected and is aiming, and how the mouse on the table changes that."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from app.battle.glossary import mentions
from app.battle.viewpoint import carrier, unit_places
from app.play.candidates import candidates
from app.play.drafts import Draft, Drafter
from app.play.hindrances import hindrance
from app.play.nominations import Nomination
from app.play.tools import Tool, gather, has_main_order, usual
from app.view.camera import Camera
from app.window.table_view import Touch
from engine.actions import Intent, Offer, Prompt
from engine.board import Board
from engine.orders import Move
from models.geometry import Floats

DRAG_PIXELS = 6  # before a press becomes a drag
GRIP_PIXELS = 16  # within which a handle, a planned model or a target is picked up


@dataclass
class Grip:
    pixel: tuple[float, float]
    drag: Callable[[Touch], None]
    dragging: bool = False
    on_draft: bool = False


class Commander(QObject):
    """A draft follows the pointer until a click or a drop pins it. Confirming gives its order."""

    ordered = Signal(object)
    chose = Signal()  # another prompt, unit or tool
    aimed = Signal()  # another draft, target or hovered model
    disputed = Signal(object)  # the offer of a refused target that was clicked
    doubted = Signal(object)  # an offer that is sure to cost the side its own models
    confirmation = ("play/confirm", True)  # the setting behind `confirms`, and its default

    def __init__(self, camera: Camera, board: Board[Any]) -> None:
        super().__init__()
        self.board, self.confirms = board, True
        self.prompt: Prompt[Any] | None = None
        self.kits: dict[str | None, list[Tool]] = {}  # by unit
        self.candidates: dict[str, Offer] = {}  # answers to a plain question, by model
        self.nominations: list[Nomination] = []
        self.unit: str | None = None
        self.tool: Tool | None = None
        self.hovered: str | None = None  # a model
        self.considered: Offer | None = None  # whose odds are on show
        self.draft: Draft | None = None
        self.pinned, self.trouble = False, ""
        self._camera = camera
        self._drafter: Drafter | None = None
        self._grip: Grip | None = None
        self._last_ordered: str | None = None

    @property
    def tools(self) -> list[Tool]:
        """The selected unit's, and then those that belong to no unit."""
        own = self.kits.get(self.unit, []) if self.unit else []
        return own + self.kits.get(None, [])

    @property
    def on_the_table(self) -> str | None:
        """The selected unit, or the transport that it is riding in."""
        return self.unit and (carrier(self.board.state, self.unit) or self.unit)

    @property
    def subject(self) -> str | None:
        """The selected unit, or else the one that a plain question names."""
        if self.unit or not self.prompt or self.prompt.units:
            return self.unit
        return self._named_in(self.prompt.question, self.board.state.units)

    @property
    def default_unit(self) -> str | None:
        """The one that the usual answer would be given for, where that names one."""
        prompt = self.prompt
        return self._named_in(prompt.default_label, prompt.units) if prompt else None

    @property
    def hint(self) -> str:
        """What the mouse will do, where the prompt bar's usual words would not serve."""
        return ""

    def can_act(self, unit: str) -> bool:
        return any(tool.usable for tool in self.kits.get(unit, []))

    def is_due(self, unit: str) -> bool:
        """Whether it has yet to do what the phase is for."""
        return has_main_order(self.kits.get(unit, []))

    def begin(self, board: Board[Any], prompt: Prompt[Any] | None) -> None:
        """With no prompt, the mouse only looks."""
        self.board, self.prompt, self.hovered = board, prompt, None
        units = (None, *prompt.units) if prompt else ()
        self.kits = {unit: gather(prompt.offers(unit)) for unit in units if prompt}
        self.candidates = candidates(board, prompt)
        likeliest = (self.default_unit, self._last_ordered, *units)
        able = [unit for unit in likeliest if unit and self.can_act(unit)]
        self.select(next(filter(self.is_due, able), next(iter(able), None)))

    def select(self, unit: str | None) -> None:
        self.unit = unit
        self._hold(usual(self.tools))

    def select_next(self) -> None:
        ready = [unit for unit in self.kits if unit and self.can_act(unit)]
        if ready:
            after = ready.index(self.unit) + 1 if self.unit in ready else 0
            self.select(ready[after % len(ready)])

    def use(self, tool: Tool) -> None:
        """One that leaves nothing to choose is carried out at once."""
        open_to = [offer for offer in tool.offers if not offer.refusal]
        settled = tool is self.tool is usual(self.tools) and len(open_to) == 1 and not tool.aimed
        settled |= bool(open_to) and any(map(tool.is_only_for, map(self.board.name, tool.targets)))
        if tool.plain or settled:
            self.carry_out(tool.plain or open_to[0])
        else:
            self._hold(tool)

    def consider(self, offer: Offer | None) -> None:
        if offer is not self.considered:
            self.considered = offer
            self.aimed.emit()

    def carry_out(self, offer: Offer) -> None:
        if offer.intent is Intent.OTHER and offer.odds and not offer.odds().losses[0]:
            self.doubted.emit(offer)
        elif offer.order:
            self._give(offer.order)
        elif offer.target:
            self.disputed.emit(offer)

    def confirm(self) -> None:
        if self.draft and self.draft.order and not self.draft.refusal:
            self._give(self.draft.order)

    def pass_on(self) -> None:
        if self.prompt:
            self.ordered.emit(self.prompt.default)

    def cancel(self) -> None:
        """Drops a pinned draft, or else an unusual tool, or else the selection."""
        if self.pinned or self._grip:
            self._hold(self.tool)
        else:
            self.select(None if self.tool is usual(self.tools) else self.unit)

    def press(self, touch: Touch) -> None:
        if self.pinned and (drag := self._drag_on_draft(touch)):
            self._grip = Grip(touch.pointer.pixel, drag, on_draft=True)
            return
        unit = self._unit_under(touch)
        if answer := self._candidate_under(touch):
            self.carry_out(answer)
        elif self.tool and unit in self.tool.targets:
            self.carry_out(self.tool.targets[unit])
        elif unit and self._is_ours(unit) and not self._aims_at_models(unit):
            self._pick_up(unit, touch)
        elif self._drafter and touch.spot:
            self._grip = Grip(touch.pointer.pixel, self._aim, dragging=True)
            self._aim(touch)

    def move(self, touch: Touch) -> None:
        if grip := self._grip:
            grip.dragging |= math.dist(grip.pixel, touch.pointer.pixel) > DRAG_PIXELS
            if grip.dragging:
                grip.drag(touch)
            return
        self.hovered, unit = touch.spot.model if touch.spot else None, self._unit_under(touch)
        target = self.tool.targets.get(unit) if self.tool and unit else None
        self.considered = target or self._candidate_under(touch) or self._first_choice()
        selects = unit and self._is_ours(unit) and not self._aims_at_models(unit)
        if self.pinned:
            self.aimed.emit()
        elif self._drafter and touch.spot and not target and not selects:
            self._aim(touch)
        else:
            self._show(None)

    def release(self, touch: Touch) -> None:
        grip, self._grip = self._grip, None
        if grip and grip.dragging and not grip.on_draft and (lift := self._lift_under(touch)):
            self.carry_out(lift)
        elif grip and grip.dragging and self.draft:
            self.pinned = not self.draft.refusal
            if not self.confirms and self._needs_no_second_look():
                self.confirm()
            else:
                self.aimed.emit()
        elif grip and grip.on_draft:
            self.confirm()

    def double_click(self, touch: Touch) -> None:
        if self._needs_no_second_look():
            self.confirm()

    def leave(self) -> None:
        self.hovered = None
        if not self.pinned and not self._grip:
            self._show(None)

    def _named_in(self, text: str, units: Iterable[str]) -> str | None:
        named = (unit for unit in units if mentions(text, self.board.name(unit)))
        return max(named, key=lambda unit: len(self.board.name(unit)), default=None)

    def _needs_no_second_look(self) -> bool:
        """A hasty drop does not spend a unit's move on being unable to go anywhere."""
        order = self.draft and self.draft.order
        return self.pinned and not (self.trouble and isinstance(order, Move) and not order.paths)

    def _give(self, order: object) -> None:
        self._last_ordered = self.unit
        self.ordered.emit(order)

    def _hold(self, tool: Tool | None) -> None:
        self.tool, self._drafter = tool, None
        self.draft, self.pinned, self.trouble, self._grip = None, False, "", None
        if tool and tool.aimed and self.prompt:
            self._drafter = Drafter(self.board, self.prompt, self.unit or "", tool.aimed)
        self.considered = self._first_choice()
        self.chose.emit()

    def _first_choice(self) -> Offer | None:
        offers = list(self.tool.targets.values()) if self.tool else []
        return next((offer for offer in offers if offer.order), offers[0] if offers else None)

    def _show(self, draft: Draft | None, trouble: str = "") -> None:
        self.draft, self.pinned, self.trouble = draft, False, trouble
        self.aimed.emit()

    def _unit_under(self, touch: Touch) -> str | None:
        model = self.board.state.models.get(touch.spot.model or "") if touch.spot else None
        return model.unit if model else self._target_near(touch.pointer.pixel)

    def _candidate_under(self, touch: Touch) -> Offer | None:
        return self.candidates.get(touch.spot.model or "") if touch.spot else None

    def _lift_under(self, touch: Touch) -> Offer | None:
        """A squad that is dropped on a transport boards it."""
        model = self.board.state.models.get(touch.spot.model or "") if touch.spot else None
        if not model or not self.board.catalogue.profiles[model.profile].seats:
            return None
        tools = (tool for tool in self.tools if tool.is_only_for(self.board.numbered(model.id)))
        return next((tool.offers[0] for tool in tools if tool.usable), None)

    def _target_near(self, pixel: tuple[float, float]) -> str | None:
        """A distant mob is mostly gaps. They count as the mob, unless a point is being aimed."""
        if self._drafter or not self.tool:
            return None
        units = [unit for unit, offer in self.tool.targets.items() if offer.order]
        places = [(unit, at) for unit in units for at in unit_places(self.board.state, unit)]
        if not places:
            return None
        seen = self._camera.project([at for _, at in places])
        gaps = np.where(seen[:, 2] > 0, np.linalg.norm(seen[:, :2] - pixel, axis=1), np.inf)
        return places[gaps.argmin()][0] if gaps.min() <= GRIP_PIXELS else None

    def _is_ours(self, unit: str) -> bool:
        return bool(self.prompt and self.board.side(unit) == self.prompt.side)

    def _aims_at_models(self, unit: str) -> bool:
        """A click on a friend selects him, unless he cannot act or a template is in hand."""
        if not self._drafter:
            return False
        placing = self._drafter.offer.templates and self.tool is not usual(self.tools)
        return bool(placing) or not self.can_act(unit)

    def _pick_up(self, unit: str, touch: Touch) -> None:
        assert touch.spot and touch.spot.model
        if unit != self.unit and self.pinned:
            self.trouble = "Confirm or cancel this order first."
            self.aimed.emit()
            return
        if unit != self.unit:
            self.select(unit)
        if touch.pointer.shift:
            dashes = (t for t in self.tools if t.intent is Intent.DASH and t.aimed)
            self._hold(next(dashes, self.tool))
        if not self._drafter:
            return
        model, drag = touch.spot.model, self._aim
        if touch.pointer.ctrl and (still := self._drafter.standing_still()):
            self.draft = self.draft if self.pinned else still
            drag = partial(self._adjust, model)
        elif squad := self._drafter.offer.squad:
            shift = squad.bodies.at.mean(axis=0) - self.board.crowd.of([model]).at[0]
            drag = partial(self._aim, shift=shift)
        self._grip = Grip(touch.pointer.pixel, drag)

    def _drag_on_draft(self, touch: Touch) -> Callable[[Touch], None] | None:
        """What dragging from here does, if it is on the draft's handle or one of its models."""
        if not (self.draft and self.draft.adjustable):
            return None
        models, stances = self.board.state.models, self.draft.stances
        chests = [np.add(at, (0, 0, models[id].body.height / 2)) for id, (at, _) in stances.items()]
        pixels = self._camera.project(np.array([self.draft.handle, *chests]))[:, :2]
        gaps = np.linalg.norm(pixels - touch.pointer.pixel, axis=1)
        if gaps.min() > GRIP_PIXELS:
            return None
        nearest = int(gaps.argmin())
        return partial(self._adjust, list(stances)[nearest - 1]) if nearest else self._turn

    def _aim(self, touch: Touch, shift: Floats | None = None) -> None:
        """`shift` keeps the model that was picked up under the pointer, on open ground."""
        if self._drafter and touch.spot:
            shift = None if touch.spot.piece else shift
            cover = not touch.pointer.alt
            # A marker goes on the model under the pointer, and not on the ground behind him.
            under = self.board.state.models.get(touch.spot.model or "")
            goal = (self._drafter.offer.templates and under and under.at) or touch.spot.point
            draft = self._drafter.aimed(goal, seek_cover=cover, shift=shift)
            self._show(draft, hindrance(draft, goal, self.tools))

    def _turn(self, touch: Touch) -> None:
        if self._drafter and self.draft:
            origin, direction = touch.pointer.origin, touch.pointer.direction
            level = origin + direction * (self.draft.handle[2] - origin[2]) / min(
                direction[2], -0.01
            )
            self._amend(self._drafter.turned(self.draft, tuple(level)))

    def _adjust(self, model: str, touch: Touch) -> None:
        if self._drafter and self.draft and touch.spot:
            self._amend(self._drafter.adjusted(self.draft, model, touch.spot.point))

    def _amend(self, draft: Draft) -> None:
        """An amendment that is refused leaves the last good draft, and says why."""
        self.trouble = draft.refusal
        if not draft.refusal:
            self.draft = draft
        self.aimed.emit()
