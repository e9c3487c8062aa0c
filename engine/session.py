"""A battle with people at it: taking orders back, standing orders, and the game master."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.actions import Intent, Offer, Prompt
from engine.battle import Battle, Progress
from engine.board import Board
from engine.events import Event, Noted, Rolled
from engine.odds import mean
from engine.orders import IllegalOrder, Order, Shoot
from engine.rules.surveyor import Surveyor
from engine.state import State
from engine.timeline import Reason

PERSON = "person"
TAKEN_BACK = Noted("An order is taken back by agreement.")


class Standing(Enum):
    """What a side does when it is offered a shot in another's turn."""

    ASK = "ask"
    FIRE = "fire"
    GOOD_SHOT = "good shot"
    HOLD = "hold"


class Alertness(Enum):
    """When a person is asked whether to interrupt another's turn."""

    ON_CALL = "Only by the key"
    IN_DANGER = "When in danger"
    ALWAYS = "At every chance"


class Clock(Struct, frozen=True):
    """What is left of a timed turn."""

    turn: int
    side: int
    seconds: int


class Minutes(Struct, frozen=True):
    """What a save keeps of a session, besides its battle."""

    boundaries: tuple[int, ...] = ()  # how many events there were as each action ended
    standing: dict[int, Standing] = {}
    routine: frozenset[tuple[int, str]] = frozenset()
    alertness: Alertness | None = None
    clocks: tuple[Clock, ...] = ()
    reasons: tuple[Reason, ...] = ()  # the AI's


NO_MINUTES = Minutes()


@dataclass(frozen=True)
class _Step:
    """Where a person gave an order."""

    side: int
    progress: Progress  # without its events, which are the first `settled` of the battle's
    settled: int
    events: int
    choices: int
    secrets: int
    state: State


class Session:
    """`battle` is another object after an undo, so that whoever still reads the old one can."""

    def __init__(self, battle: Battle, players: Sequence[str], kept: Minutes = NO_MINUTES) -> None:
        self.battle, self.players = battle, tuple(players)
        self.standing = dict.fromkeys(range(len(players)), Standing.ASK) | kept.standing
        self.routine = set(kept.routine)  # the questions that each side leaves to the default
        self.auto_deploy: set[int] = set()
        usual = Alertness.ON_CALL if len(self.people) > 1 else Alertness.IN_DANGER
        self.alertness = kept.alertness or usual
        self.seconds_left = {(each.turn, each.side): each.seconds for each in kept.clocks}
        self.failed_order: Order | None = None  # on which the rules broke down, until the next
        self.calling: set[int] = set()  # the sides that want their next chance to interrupt
        self._missed: list[_Step] = []  # the chances let pass unasked since the last choice
        self._steps: list[_Step] = []
        self._choosers: list[int] = []  # the side behind each choice so far
        battle.reasons += kept.reasons
        self._follow(kept.boundaries)

    @property
    def minutes(self) -> Minutes:
        return Minutes(
            tuple(self._boundaries),
            dict(self.standing),
            frozenset(self.routine),
            self.alertness,
            tuple(Clock(*turn, seconds) for turn, seconds in self.seconds_left.items()),
            tuple(self.battle.reasons),
        )

    @property
    def people(self) -> list[int]:
        return [side for side, player in enumerate(self.players) if player == PERSON]

    def answer(self, order: Order, reason: str = "") -> None:
        """A choice by whoever's prompt it is. Raises `IllegalOrder`, having changed nothing."""
        self._choose(lambda: self._give(order, reason))

    def overrule(self, events: Sequence[Event], dice: Sequence[int] = ()) -> None:
        """The game master's word, which can be taken back like an order."""

        def intervene() -> None:
            with self._undone_by_a_fault(None):
                self.battle.intervene(events, dice)

        self._choose(intervene)

    def answer_by_itself(self) -> bool:
        """Answers a person's prompt that is not worth asking. Returns whether it did."""
        prompt = self.battle.prompt
        if not prompt:
            return False
        if not any(offer.order or offer.aim for offer in _every_offer(prompt)):
            self._give(prompt.default)
            return True
        if (surveyor := self.battle.rules.surveyor) and surveyor.is_interrupt(prompt):
            return self._let_pass(prompt, surveyor)
        routine = (prompt.side, prompt.question) in self.routine
        setting_up = self.battle.rules.on_decks and not self.battle.state.turn  # facings too
        in_bulk = prompt.side in self.auto_deploy and places_in_bulk(self.battle.board)
        routine |= in_bulk and (setting_up or is_deployment(prompt))
        if order := prompt.default if routine else self._standing_order(prompt):
            self._give(order)
            self._choosers.append(prompt.side)
        return bool(order)

    def call_interrupt(self) -> bool:
        """Those who are waiting for their turn will be asked at their next chance to interrupt.

        It goes back to one just missed, if nothing has been rolled, revealed or chosen since.
        Returns whether it did.
        """
        self.calling = set(self.people) - {self.battle.state.active}
        missed = next((step for step in self._missed if not self._news_since(step)), None)
        if missed:
            self._go_back_to(missed)
        return bool(missed)

    def is_reaction(self, prompt: Prompt[Any]) -> bool:
        """Whether standing orders can answer it."""
        return prompt.side != self.battle.state.active and bool(_shots(prompt))

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def undo_needs_agreement(self) -> str:
        """Why the last order cannot simply be taken back, if it cannot."""
        return self._news_since(self._steps[-1])

    def _news_since(self, step: _Step) -> str:
        battle = self.battle
        if any(isinstance(event, Rolled) for event in battle.events[step.events :]):
            return "Dice have been rolled since that order."
        if battle.secrets_rolled > step.secrets:
            return "A secret roll or draw has been made since that order."
        if any(side != step.side for side in self._choosers[step.choices :]):
            return "The other side has made a choice since that order."
        if self._unknowns(step.state, step.side) - self._unknowns(battle.state, step.side):
            return "Something hidden has been revealed since that order."
        return ""

    def undo(self) -> None:
        """Goes back to where a person last gave an order. The same dice will follow."""
        agreed, step = self.undo_needs_agreement(), self._steps.pop()
        noted = TAKEN_BACK in self.battle.events[step.events :]
        self._go_back_to(step)
        self.auto_deploy.discard(step.side)
        self.routine -= {(step.side, self.battle.prompt.question if self.battle.prompt else "")}
        if agreed or noted:
            with suppress(IllegalOrder):  # nothing can be added in the middle of an action
                self.battle.intervene([TAKEN_BACK])

    def views_differ(self, side: int, other: int) -> bool:
        rules, state = self.battle.rules, self.battle.state
        return rules.seen_by(state, side) != rules.seen_by(state, other)

    def _give(self, order: Order, reason: str = "") -> None:
        with self._undone_by_a_fault(order):
            self.battle.answer(order, reason)

    @contextmanager
    def _undone_by_a_fault(self, order: Order | None) -> Iterator[None]:
        """A fault in the rules would leave a battle that can neither go on nor be saved."""
        assert self.battle.prompt
        step, self.failed_order = self._step_here(self.battle.prompt.side), None
        try:
            yield
        except Exception:
            if not self.battle.prompt and not self.battle.state.over:
                self.failed_order = order
                self._go_back_to(step)
            raise

    def _follow(self, earlier: Sequence[int]) -> None:
        """A battle does not remember where its actions ended, and a replay must know."""
        self._boundaries = boundaries = list(earlier)
        heard = 0

        def note(events: Sequence[Event], _: State) -> None:
            nonlocal heard
            heard += len(events)
            if boundaries[-1:] != [heard]:
                boundaries.append(heard)

        self.battle.listen(note)

    def _go_back_to(self, step: _Step) -> None:
        old = self.battle
        events: Any = old.events[: step.settled]
        opening = old.board.with_state(old.opening)
        self.battle, _ = Battle.resume(opening, old.seed, replace(step.progress, events=events))
        self.battle.reasons += [each for each in old.reasons if each.moment < step.events]
        self._follow([moment for moment in self._boundaries if moment <= step.settled])
        del self._choosers[step.choices :]
        self._missed = []

    def _let_pass(self, prompt: Prompt[Any], surveyor: Surveyor[Any]) -> bool:
        alertness = self.alertness
        if prompt.side in self.calling or alertness is Alertness.ALWAYS:
            return False
        if alertness is Alertness.IN_DANGER and surveyor.is_urgent(self.battle.board, prompt):
            return False
        self._missed.append(self._step_here(prompt.side))
        self._give(prompt.default)
        return True

    def _step_here(self, side: int) -> _Step:
        battle = self.battle
        progress = battle.progress()
        return _Step(
            side,
            replace(progress, events=[]),
            len(progress.events),
            len(battle.events),
            len(self._choosers),
            battle.secrets_rolled,
            battle.state,
        )

    def _choose(self, act: Callable[[], None]) -> None:
        if not (prompt := self.battle.prompt):
            raise IllegalOrder("The battle is over.")
        step = self._step_here(prompt.side)
        act()
        self._missed = []
        self.calling -= {prompt.side, self.battle.state.active}
        self._choosers.append(prompt.side)
        if prompt.side in self.people:
            self._steps.append(step)

    def _standing_order(self, prompt: Prompt[Any]) -> Order | None:
        standing = self.standing[prompt.side]
        if standing is Standing.ASK or not self.is_reaction(prompt):
            return None
        kills = {offer: offer.odds().kills if offer.odds else (0, 1) for offer in _shots(prompt)}
        best = max(kills, key=lambda offer: round(mean(kills[offer]), 6))
        likely = kills[best][0] <= 0.5
        fires = standing is Standing.FIRE or (standing is Standing.GOOD_SHOT and likely)
        return best.order if fires else prompt.default

    def _unknowns(self, state: State, side: int) -> set[tuple[str, ...]]:
        return set(_differences(state, self.battle.rules.seen_by(state, side)))


def places_in_bulk(board: Board[Any]) -> bool:
    """Whether one click may place a whole force. On a table, each late arrival is a choice."""
    return board.rules.on_decks or not board.state.turn


def is_deployment(prompt: Prompt[Any]) -> bool:
    return any(offer.intent is Intent.DEPLOY for offer in _every_offer(prompt))


def _every_offer(prompt: Prompt[Any]) -> Iterator[Offer]:
    return (offer for unit in (None, *prompt.units) for offer in prompt.offers(unit))


def _shots(prompt: Prompt[Any]) -> list[Offer]:
    return [o for o in _every_offer(prompt) if isinstance(o.order, Shoot)]


def _differences(truth: Any, seen: Any, *where: str) -> Iterator[tuple[str, ...]]:
    """The paths, through structs and dictionaries, of whatever a view masks."""
    if truth is seen or truth == seen:
        return
    if isinstance(truth, Struct) and type(seen) is type(truth):
        truth, seen = asdict(truth), asdict(seen)
    if isinstance(truth, dict):
        for key, value in truth.items():
            yield from _differences(value, (seen or {}).get(key), *where, key)
    else:
        yield where
