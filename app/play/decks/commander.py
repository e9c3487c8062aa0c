"""The mouse on a deck: a click on a square moves, and a click on an enemy attacks."""

from functools import partial
from typing import Any

from app.play.commander import Commander, Grip
from app.play.decks import answers
from app.play.drafts import Draft
from app.play.tools import Tool, usual
from app.view.camera import Camera
from app.window.table_view import Touch
from engine.actions import Intent, Offer, Prompt
from engine.board import Board
from engine.odds import mean
from engine.orders import Declare, Move, Order
from engine.table.grid import turn_towards
from models.hulk.plan import Square

BEYOND = "That is beyond its own points. A click spends command points, if there are enough."


class DeckCommander(Commander):
    """While it is `veiled`, nothing that it offers to the screen tells its side's secrets."""

    confirmation = ("play/confirm-on-decks", False)

    def __init__(self, camera: Camera, board: Board[Any]) -> None:
        super().__init__(camera, board)
        assert board.rules.surveyor
        self.surveyor, self.veiled = board.rules.surveyor, False
        self.grid = self.surveyor.grid(board)
        self.reach: dict[Square, bool] = {}  # of the selected unit, while its move is in hand
        self.square: Square | None = None  # under the pointer
        self.answers: dict[Square, Order] = {}  # to a plain question, by the squares to click
        self.placed: Square | None = None  # where a model is to go, once it has a facing
        self.ordered.connect(self._note_placing)
        self._whole: Prompt[Any] | None = None
        self._withheld = False
        self._stays = False  # on the model that last acted, though its own points are spent

    @property
    def hint(self) -> str:
        tool = self.tool
        if self.pinned or not self.prompt:
            return ""
        if self._withheld and not self.prompt.units:
            return "Hold P to see your choices, while the other player looks away."
        if self._is_beyond(self.square):
            return BEYOND
        if self.answers:
            what = "the square that it should face" if self.placed else "a marked entry area"
            return f"Click {what}, or choose on the left."
        if tool and tool.intent is Intent.DEPLOY:
            return "Click one of the marked squares."
        if tool and tool is not usual(self.tools):
            return f"{tool.label}: click a marked enemy or square. Esc goes back."
        keys = ((key, self._tool_for(key)) for key in self.surveyor.quick_keys)
        told = ", ".join(f"{key} {t.label.partition(' (')[0].lower()}" for key, t in keys if t)
        moving = "Click a square to move, and drag from it to face. " * self._is_walking()
        if len({square[2] for square in self.reach}) > 1:
            moving = "Click a square. Page Up and Page Down show the other deck. "
        return f"{moving}Click an enemy to attack.\n{told}, N next model" if told else ""

    def begin(self, board: Board[Any], prompt: Prompt[Any] | None) -> None:
        self._whole, self._withheld = prompt, False
        shown = self._veil(board, prompt) if prompt and self.veiled else prompt
        self.answers = answers.facings(shown, self.placed) if shown and self.placed else {}
        if shown and not self.answers:
            self.answers, self.placed = answers.entries(self.grid, shown), None
        super().begin(board, shown)
        if self._stays and self._last_ordered and self.can_act(self._last_ordered):
            self.select(self._last_ordered)

    def set_veiled(self, veiled: bool) -> None:
        self.veiled, unit = veiled, self.unit
        if self._whole:
            self.begin(self.board, self._whole)
            self.select(unit)

    def is_due(self, unit: str) -> bool:
        """In its own turn, only while it has points of its own."""
        if self.board.side(unit) != self.board.state.active:
            return super().is_due(unit)
        models = self.board.state.units[unit].models
        return self.can_act(unit) and any(
            self.surveyor.action_points(self.board, id) for id in models
        )

    def pass_on(self) -> None:
        self._last_ordered = None  # a new turn begins with the first model
        super().pass_on()

    def press_key(self, key: str) -> None:
        if tool := self._tool_for(key):
            self.use(tool)

    def attack_on(self, unit: str | None) -> Offer | None:
        """With the weapon in hand, or else whichever is likeliest to kill."""
        held = self.tool is not usual(self.tools)
        tools = [tool for tool in self.tools if tool.intent in (Intent.ATTACK, Intent.CHARGE)]
        offers = (t.targets.get(unit or "") for t in ([self.tool] if held and self.tool else tools))
        return max(filter(None, offers), key=_promise, default=None)

    def press(self, touch: Touch) -> None:
        unit, square = self._unit_under(touch), touch.spot and self.grid.square(touch.spot.point)
        if offer := self.attack_on(unit):
            self.carry_out(offer)
        elif square and (answer := answers.nearest(self.answers, square)):
            self._give(answer)
        elif unit and self._is_ours(unit) and not self._aims_at_models(unit):
            self._pick_up(unit, touch)
        elif self._drafter and touch.spot:
            if self.pinned and self.draft and self.draft.goal == touch.spot.point:
                self.confirm()
                return
            self._show(draft := self._drafter.aimed(touch.spot.point))
            self._grip = Grip(touch.pointer.pixel, partial(self._face, draft), dragging=True)

    def move(self, touch: Touch) -> None:
        square = self.grid.square(touch.spot.point) if touch.spot else None
        model = touch.spot.model if touch.spot else None
        if not self._grip and (square, model) == (self.square, self.hovered):
            return
        self.square = square
        if not (self._grip or self.pinned) and (offer := self.attack_on(self._unit_under(touch))):
            self.hovered, self.considered = model, offer
            self._show(None)
        else:
            super().move(touch)

    def leave(self) -> None:
        self.square = None
        super().leave()

    def _give(self, order: object) -> None:
        self._stays = not isinstance(order, Declare)
        super()._give(order)

    def _hold(self, tool: Tool | None) -> None:
        self.tool, self.square = tool, None
        self.reach = self.surveyor.reach(self.board, self.unit or "") if self._is_walking() else {}
        super()._hold(tool)

    def _aims_at_models(self, unit: str) -> bool:
        """A click on a friend selects him, unless something other than a move is being aimed."""
        return bool(self._drafter) and (self.tool is not usual(self.tools) or not self.unit)

    def _aim(self, touch: Touch, shift: object = None) -> None:
        square = self.grid.square(touch.spot.point) if touch.spot else None
        if self._grip or (square in self.grid.floor and not self._is_beyond(square)):
            super()._aim(touch)
        else:
            self._show(None)

    def _face(self, draft: Draft, touch: Touch) -> None:
        if not (self._drafter and touch.spot and isinstance(draft.order, Move)):
            return
        goal, towards = map(self.grid.square, (draft.goal, touch.spot.point))
        turn = turn_towards(goal, towards)
        self._show(draft if goal == towards else self._drafter.faced(draft, 90.0 * turn))

    def _is_beyond(self, square: Square | None) -> bool:
        """Whether a route there would show the other player how many secret points there are."""
        own_turn = self.prompt and self.prompt.side == self.board.state.active
        if not (self.veiled and own_turn and self._is_walking() and square and not self.hovered):
            return False
        return square in self.grid.floor and self.reach.get(square, True)

    def _is_walking(self) -> bool:
        return bool(self.tool and self.tool.aimed and self.tool.label == self.surveyor.walk)

    def _note_placing(self, order: object) -> None:
        at = order.at if isinstance(order, Declare) and not order.unit else None
        self.placed = self.grid.square(at) if at else None

    def _tool_for(self, key: str) -> Tool | None:
        words = self.surveyor.quick_keys[key]
        return next((t for t in self.tools if t.usable and t.label.startswith(words)), None)

    def _veil(self, board: Board[Any], prompt: Prompt[Any]) -> Prompt[Any]:
        def is_secret(label: str) -> bool:
            secret = self.surveyor.gives_away(board, prompt.side, label)
            self._withheld |= secret
            return secret

        return prompt.but(
            default_label="Choose for me"
            if is_secret(prompt.default_label)
            else prompt.default_label,
            offers=lambda unit: [o for o in prompt.offers(unit) if not is_secret(o.label)],
        )


def _promise(offer: Offer) -> float:
    if not offer.order:
        return -float("inf")
    odds = offer.odds() if offer.odds else None
    return mean(odds.kills) - mean(odds.losses) if odds else 0
