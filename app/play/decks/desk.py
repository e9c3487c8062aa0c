"""The screen of a battle on decks. People share one view of it, and peek at their secrets."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication

from app import staging
from app.play.decks.commander import DeckCommander
from app.play.decks.console import Console
from app.play.decks.painter import DeckPainter
from app.play.desk import Desk
from app.play.match import Waiting
from app.view import overlays
from app.window.mode import Navigator
from app.window.table_view import TableView
from engine.session import Session
from models.geometry import Point

LAYER = "secrets"
HELP = """\
Move: click a square. Drag from it to choose the facing.
Blue squares cost the model's own points, and yellow diamonds cost command points too.
White corners mark the fire arc, and red stripes an overwatch lane.
Attack: point at a marked enemy for the odds, and click it.
Turn: Z left, X right, C about     Overwatch, or clear a jam: O     Door: G     Finish: H
Convert a blip: C     Pick an order: 1 to 9     Next model: N     End the turn: Ctrl+Enter
Interrupt the other side's turn: K     See your secrets: hold P     Hint: F1"""
LEGEND = """
AP: action points. Each model has its own every turn, and the number over it is what is left.

CP: command points. Any of the side's models may spend them once its AP are gone, as on the \
squares with a yellow diamond."""


class DeckDesk(Desk):
    commander_type, painter_type, help = DeckCommander, DeckPainter, HELP
    commander: DeckCommander

    def __init__(self, session: Session, view: TableView, navigator: Navigator) -> None:
        super().__init__(session, view, navigator)
        self._shared = len(session.people) > 1
        self.console = Console(session)
        self.add_coach(self.console)
        self.sidebar.odds.legend = LEGEND
        self._peeker: int | None = None
        self.console.peeked.connect(self.peek)
        self.console.alertness.activated.connect(lambda: self.keeper.autosave_soon())
        self.console.interrupted.connect(self.interrupt)
        QShortcut(QKeySequence("K"), self, self.interrupt)
        for key in self.commander.surveyor.quick_keys:
            QShortcut(QKeySequence(key), self, partial(self._press_key, key))
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self.tick)
        self._clock.start()

    def refresh(self) -> None:
        self.commander.veiled = self._is_veiled()
        super().refresh()
        self._show_secrets()
        self.console.show_call()
        self.console.show_time(self._seconds_left())
        state = self.session.battle.state
        self.console.interrupt.setEnabled(bool(state.turn))
        self.console.setVisible(not state.over)

    def peek(self, side: int | None) -> None:
        self._peeker = side
        if self._is_veiled() != self.commander.veiled:
            self.commander.set_veiled(self._is_veiled())
        self._show_secrets()

    def interrupt(self) -> None:
        self.match.interrupt()
        self.keeper.record()
        self.console.show_call()

    def tick(self) -> None:
        """A second of a timed turn goes by, but only while its player could be giving orders."""
        state, prompt, left = self.match.board.state, self.commander.prompt, self._seconds_left()
        at_work = self.isVisible() and not QApplication.activeModalWidget()
        if left is not None and prompt and prompt.side == state.active and at_work:
            self.session.seconds_left[state.turn, state.active] = left = max(left - 1, 0)
            self.console.show_time(left)
            if not left:
                self.notice.post(f"{state.sides[state.active]}: out of time in turn {state.turn}.")
                self.commander.pass_on()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_P and not event.isAutoRepeat():
            self.peek(self.match.viewer)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_P and not event.isAutoRepeat():
            self.peek(None)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:  # the key will come up elsewhere
            self.peek(None)
        return super().event(event)

    def _is_veiled(self) -> bool:
        return self._shared and self._peeker != self.match.viewer

    def _press_key(self, key: str) -> None:
        if self.match.waiting is Waiting.SHOW:
            self.match.player.skip()
        self.commander.press_key(key)

    def _seconds_left(self) -> int | None:
        board = self.match.board
        if board.state.active not in self.session.people or board.state.over:
            return None
        clocks, turn = self.session.seconds_left, (board.state.turn, board.state.active)
        if turn not in clocks and (allowed := self.commander.surveyor.seconds_allowed(board)):
            clocks[turn] = allowed
        return clocks.get(turn)

    def _show_secrets(self) -> None:
        board, surveyor = self.session.battle.board, self.commander.surveyor
        side = self._peeker if self._shared else self.match.viewer
        secrets = {} if side is None else surveyor.secrets(board, side)
        figures = staging.figures(board) if self.match.waiting is Waiting.PERSON else {}
        self.view.stage.set_overlay(
            LAYER,
            [
                overlays.Label(figure.at, secrets[unit], overlays.GREEN)
                for id, figure in figures.items()
                if (unit := board.state.models[id].unit) in secrets
            ],
        )
        told = [f"{key}: {text}" for key, text in secrets.items() if key not in board.state.units]
        hidden = self._shared and side is None
        self.console.show_secrets("Hold P to see your secrets." if hidden else "\n".join(told))

    def _frame(self) -> None:
        if not self._framed:
            self._framed = True
            self.view.frame_whole()

    def _follow(self, places: Sequence[Point]) -> None:
        if places and self.commands.follows:
            self.view.show_deck(self.commander.grid.square(places[-1])[2])
        super()._follow(places)

    def _show_choice(self) -> None:
        super()._show_choice()
        tool = self.commander.tool
        goals = tool.aimed.goals[:1] if tool and tool.aimed and not len(self.view.focus) else []
        for place in (*self.view.focus[:1].tolist(), *goals):
            self.view.show_deck(self.commander.grid.square(place)[2])
