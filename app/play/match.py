"""Keeps a battle going: shows what has happened, lets the AI think, and stops for people."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from app.battle.commentary import Line, commentary
from app.battle.performance import LAYER, Performance
from app.battle.player import Player
from app.battle.viewpoint import seen
from app.faults import reported
from app.window.table_view import TableView
from engine.ai import advise
from engine.board import Board
from engine.events import Announced
from engine.readiness import Advice
from engine.session import PERSON, Session


class Waiting(Enum):
    """What for."""

    SHOW = auto()
    AI = auto()
    HAND_OVER = auto()
    PERSON = auto()
    STUCK = auto()  # on an error in the rules
    NOTHING = auto()  # the battle is over


class Match(QObject):
    """Call `go_on` after any change to the session. The screen shows only what `viewer` knows."""

    changed = Signal()  # in what it is waiting for
    told = Signal(object)  # more lines of commentary
    retold = Signal(object)  # all the lines afresh
    announced = Signal(str)  # a message from the scenario's author
    decided = Signal(object)  # the future of the AI's advice, for the owner to give
    _thought = Signal(object)

    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__(view)
        self.session, self.player = session, Player(view)
        self.waiting = Waiting.SHOW
        self.viewer = session.people[0] if session.people else None
        self.instant = False  # whether events are never acted out
        self._in_private = False  # whether the other people have been told to look away
        self._view, self._hurrying, self._paused = view, False, False
        self._shown, self._state = 0, session.battle.opening
        self._untold: list[Line] = []
        self._thinker = ThreadPoolExecutor(1, "ai")
        self._thinking: Future[Advice] | None = None
        self._thought.connect(self._have_thought, Qt.ConnectionType.QueuedConnection)
        self.player.reached.connect(self._tell_up_to)
        self.player.finished.connect(self.go_on)

    @property
    def board(self) -> Board[Any]:
        """As the viewer knows it, once the present show is over."""
        return seen(self.session.battle.board, self._state, self.viewer)

    def begin(self, *, resumed: bool) -> None:
        if resumed:
            self._catch_up()
        self.go_on()

    def go_on(self) -> None:
        if self._paused:
            return
        session = self.session
        with reported():  # and then the person is asked after all
            while self._is_a_persons_prompt() and self.session.answer_by_itself():
                pass
        prompt = session.battle.prompt
        # Only a thought begun earlier is acted on, so the window has its turn between orders.
        ready = self._thinking and self._thinking.done()
        if prompt and not self._is_a_persons_prompt() and not self._thinking:
            self._think(session.players[prompt.side])
        if self.player.playing or self._show_news():
            self._wait_for(Waiting.SHOW)
        elif not prompt:
            self._wait_for(Waiting.NOTHING)
        elif not self._thinking:
            self._turn_to(prompt.side)
        elif ready:
            thought, self._thinking = self._thinking, None
            self.decided.emit(thought)
        else:
            self._wait_for(Waiting.AI)

    def handed_over(self) -> None:
        if prompt := self.session.battle.prompt:
            self.viewer, self._in_private = prompt.side, True
            self._catch_up()
            self.go_on()

    def undo(self) -> None:
        self.player.pause()
        self._thinking, self._hurrying = None, False
        self.session.undo()
        self._catch_up()
        self.waiting = Waiting.SHOW
        self.go_on()

    def interrupt(self) -> None:
        """See `Session.call_interrupt`."""
        if self.session.call_interrupt():
            self.player.pause()
            self._thinking, self._hurrying = None, False
            self._catch_up()
            self.go_on()

    def hurry(self) -> None:
        """Skips everything up to a person's next decision."""
        self._hurrying = self.waiting in (Waiting.SHOW, Waiting.AI)
        self.player.skip()

    def settle(self) -> None:
        """The same, but it returns only once that is reached."""
        while self.waiting in (Waiting.SHOW, Waiting.AI) and not self._paused:
            self.hurry()
            if self._thinking:
                wait([self._thinking])
                self.go_on()

    def give_up(self) -> None:
        """The AI can give no order. Taking back an earlier one may yet lead elsewhere."""
        self._wait_for(Waiting.STUCK)

    def pause(self) -> None:
        self._paused = True
        self.player.skip()

    def resume(self) -> None:
        was_paused, self._paused = self._paused, False
        if was_paused and self.waiting in (Waiting.SHOW, Waiting.AI):
            self.go_on()

    def close(self) -> None:
        self.pause()
        self._thinker.shutdown(cancel_futures=True)

    def _is_a_persons_prompt(self) -> bool:
        prompt = self.session.battle.prompt
        return prompt is not None and self.session.players[prompt.side] == PERSON

    def _think(self, player: str) -> None:
        self._thinking = self._thinker.submit(advise, self.session.battle, player)
        self._thinking.add_done_callback(self._thought.emit)

    def _have_thought(self, thought: Future[Advice]) -> None:
        if thought is self._thinking:
            self.go_on()

    def _turn_to(self, side: int) -> None:
        self._hurrying = False
        self._in_private &= side == self.viewer
        others = (other for other in self.session.people if other != side)
        private = (
            self._in_private or self.session.battle.rules.surveyor
        )  # its secrets are peeked at
        if not private and any(self.session.views_differ(side, o) for o in others):
            self._wait_for(Waiting.HAND_OVER)
        else:
            self.viewer = side
            self._wait_for(Waiting.PERSON)

    def _wait_for(self, waiting: Waiting) -> None:
        self.waiting = waiting
        self.changed.emit()

    def _show_news(self) -> bool:
        """Returns whether that takes time."""
        battle = self.session.battle
        if not (events := battle.events[self._shown :]):
            return False
        before = battle.board.with_state(self._state)
        boundaries = {moment - self._shown for moment in self.session.minutes.boundaries}
        self._shown, self._state = len(battle.events), battle.state
        self._untold = commentary(before, events, self.viewer, boundaries)
        for event in events:
            if isinstance(event, Announced):
                self.announced.emit(event.text)
        if not (self.instant or self._hurrying):
            performance = Performance.of(before, events, self.viewer)
            if performance.scenes:
                self.player.play(performance)
                return True
        self._view.show_board(self.board)
        self._tell_up_to(len(events))
        return False

    def _tell_up_to(self, moment: int) -> None:
        due = [line for line in self._untold if line.moment <= moment]
        self._untold = [line for line in self._untold if line.moment > moment]
        self.told.emit(due)

    def _catch_up(self) -> None:
        battle = self.session.battle
        self._shown, self._state, self._untold = len(battle.events), battle.state, []
        self._view.show_board(self.board)
        self._view.stage.set_overlay(LAYER, [])
        opening = battle.board.with_state(battle.opening)
        boundaries = {0, *self.session.minutes.boundaries}
        self.retold.emit(commentary(opening, battle.events, self.viewer, boundaries))
