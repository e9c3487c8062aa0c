"""The driver. People, AI players and saved answers all sit behind it."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct

from engine.actions import Action, Prompt, Roll
from engine.blame import Blame
from engine.board import Board
from engine.decks import SecretRoll
from engine.dice import DiceSource, SeededDice, stream
from engine.events import AnyEvent, Attacked, Event, Moved, Noted, PhaseBegan, Rolled, after, digest
from engine.mission.referee import interruption
from engine.orders import AnyOrder, IllegalOrder, Order
from engine.problems import Invalid
from engine.rules import rule_set
from engine.state import State
from engine.timeline import Reason

Listener = Callable[[Sequence[Event], State], None]
"""Hears each finished action: its events, and the state after them."""


class Progress(Struct, frozen=True):
    """A battle at a prompt: everything up to the last whole action, and the answers since."""

    events: list[AnyEvent]
    dice_rolled: int
    answers: list[AnyOrder]
    digest_since: str  # of the events that those answers led to
    set_dice: tuple[int, ...] = ()  # the faces that the game master had in store
    secrets_rolled: int = 0


class Battle:
    """Runs actions until one needs a decision, and waits at that `prompt`."""

    def __init__(
        self,
        board: Board[Any],
        seed: int,
        dice: DiceSource | None = None,
        history: Sequence[Event] = (),
        set_dice: Sequence[int] = (),
        secrets_rolled: int = 0,
    ) -> None:
        for index, side in enumerate(board.scenario.sides):
            if side.budget and side.must_buy:
                message = f"{side.name} has yet to spend its {side.budget.points} points"
                raise Invalid.because(message, ("sides", index, "budget"))
        fielded = {unit.side for unit in board.state.units.values()}
        if len(fielded.union(board.rules.sides_present(board))) < 2:
            raise Invalid.because("a battle needs two sides with units", ("sides",))
        self.rules, self.seed, self.opening = rule_set(board.scenario.rules), seed, board.state
        self.board = board.with_state(after(board.state, history))
        self.events = list(history)
        # Against a single enemy all of his losses score, whoever caused them.
        self._blame = Blame.after(self.opening, history) if len(self.state.sides) > 2 else None
        self.reasons: list[Reason] = []  # those that the AI gave for its orders
        self.prompt: Prompt[Any] | None = None
        self._dice, self._set_dice = dice or SeededDice(seed), list(set_dice)
        self.secrets_rolled = secrets_rolled  # they have a stream of their own, and leave no event
        self._listeners: list[Listener] = []
        self._action: Action[None] | None = None
        self._checkpoint()
        self._run(None)

    @classmethod
    def resume(cls, board: Board[Any], seed: int, progress: Progress) -> tuple["Battle", bool]:
        """The battle that opened with this board, and whether it is where it was left.

        If the rules have changed so that the answers lead elsewhere, it is at the checkpoint.
        """

        def at_checkpoint() -> Battle:
            dice = SeededDice(seed, progress.dice_rolled)
            return cls(
                board, seed, dice, progress.events, progress.set_dice, progress.secrets_rolled
            )

        battle = at_checkpoint()
        try:
            for order in progress.answers:
                battle.answer(order)
        except IllegalOrder:
            return at_checkpoint(), False
        if digest(battle.events[len(progress.events) :]) != progress.digest_since:
            return at_checkpoint(), False
        return battle, True

    @property
    def state(self) -> State:
        return self.board.state

    def view(self, side: int) -> Board[Any]:
        """The board as one side knows it."""
        return self.board.with_state(self.rules.seen_by(self.state, side))

    def agenda(self) -> Prompt[Any]:
        """The prompt, with its units in turn from the one that acted last in this phase.

        An AI that takes the first with anything to do then looks at each about twice a phase.
        """
        assert self.prompt, "the battle is over"
        units, side = self.state.units, self.prompt.side
        this_phase = takewhile(lambda e: not isinstance(e, PhaseBegan), reversed(self.events))
        named = (e.unit for e in this_phase if isinstance(e, Moved | Attacked | Noted) and e.unit)
        last = next((unit for unit in named if units[unit].side == side), None)
        passed = set(takewhile(lambda unit: unit != last, units)) if last else set()
        return self.prompt.but(roster=sorted(self.prompt.roster, key=passed.__contains__))

    def answer(self, order: Order, reason: str = "") -> None:
        """Raises `IllegalOrder`, having changed nothing, if the order cannot be given now."""
        if not self.prompt:
            raise IllegalOrder("The battle is over.")
        accepted = self.prompt.accept(order)
        if reason:
            self.reasons.append(Reason(len(self.events), self.prompt.side, reason))
        self._answers.append(order)
        self._run(accepted)

    def intervene(self, events: Sequence[Event], set_dice: Sequence[int] = ()) -> None:
        """A game master's events between two actions, and perhaps the faces of the next dice.

        Raises `IllegalOrder`, having changed nothing, in the middle of an action.
        """
        if not self.prompt or self._answers or len(self.events) > self._events_done:
            raise IllegalOrder("The game master can step in once this action is finished.")
        self._set_dice = list(set_dice) or self._set_dice
        self._action = (event for event in events)
        self._run(None)

    def listen(self, listener: Listener) -> None:
        """The listener first hears everything so far, as if it were one action."""
        done = self.events[: self._events_done]
        listener(done, after(self.opening, done))
        self._listeners.append(listener)

    def progress(self) -> Progress:
        done: Any = self.events[: self._events_done]
        since = digest(self.events[self._events_done :])
        answers: Any = list(self._answers)
        return Progress(
            done, self._dice_done, answers, since, self._set_dice_done, self._secrets_done
        )

    def _run(self, reply: Any) -> None:
        """Listeners hear last, so that one that fails leaves the battle whole."""
        self.prompt, finished = None, []
        while not self.prompt and (self._action or not self.state.over):
            self._action = self._action or self._next_action()
            try:
                step = self._action.send(reply)
            except StopIteration:
                finished.append((self.events[self._events_done :], self.state))
                self._checkpoint()
                reply = None
                continue
            if isinstance(step, Prompt):
                self.prompt = step
            elif isinstance(step, Roll):
                reply = self._roll(step)
            else:
                reply = None
                self._record(step)
        for events, state in finished:
            for listener in self._listeners:
                listener(events, state)

    def _next_action(self) -> Action[None]:
        return interruption(self.board) or self.rules.next_action(self.board)

    def _roll(self, roll: Roll) -> tuple[int, ...]:
        if isinstance(roll, SecretRoll):
            self.secrets_rolled += 1
            chance = stream(self.seed, "secret", self.secrets_rolled)
            return tuple(1 + int(chance.random() * roll.sides) for _ in range(roll.count))
        faces = tuple(self._next_face(roll.sides) for _ in range(roll.count))
        model = self.state.models.get(roll.about or "")
        # It may also be about a piece or a fixture, which the log does not name.
        unit = model.unit if model else roll.about if roll.about in self.state.units else None
        self._record(Rolled(roll.purpose, faces, roll.sides, roll.need, unit))
        return faces

    def _next_face(self, sides: int) -> int:
        """A set die takes the place of a rolled one, so the dice after it fall as they would."""
        face = self._dice.next_face(sides)
        return min(self._set_dice.pop(0), sides) if self._set_dice else face

    def _record(self, event: Event) -> None:
        if self._blame:
            event = self._blame.signed(event, self.state)
        self.events.append(event)
        self.board.state = event.apply(self.board.state)

    def _checkpoint(self) -> None:
        self._action, self._secrets_done = None, self.secrets_rolled
        self._events_done, self._dice_done = len(self.events), self._dice.rolled
        self._set_dice_done = tuple(self._set_dice)
        self._answers: list[Order] = []
        if self._blame:
            self._blame.begin_action()
