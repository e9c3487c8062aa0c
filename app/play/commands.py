"""The Battle menu and its keys."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from app.battle.briefing import briefing
from app.play.match import Waiting
from app.window.mode import settings
from app.window.widgets import action, tell

if TYPE_CHECKING:
    from app.play.desk import Desk

HELP = """\
Move: drag a squad, then click the planned squad to confirm. Or double-click where it should go.
Run: hold Shift as you pick the squad up.
Move one model alone: hold Ctrl as you pick it up.
Stay out of cover: hold Alt while aiming at a wall.
Get at a covered floor: Page Down
Attack: point at a marked enemy for the odds, and click it.
Pick an order: 1 to 9     Next unit: N     Ruling card: R     Hint: F1
Confirm: Enter     Go on to the next phase: Ctrl+Enter     Skip: Space"""


class Commands(QObject):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self._desk, commander = desk, desk.commander
        make = partial(action, self)
        self.undo = make("&Undo", desk.undo, "undo", QKeySequence.StandardKey.Undo)
        self.confirm = make("&Confirm the order", commander.confirm, "check", "Return")
        self.confirm.setShortcuts([QKeySequence("Return"), QKeySequence("Enter")])
        self._cancel = make("Cance&l", commander.cancel, "close", "Esc")
        self._next = make("&Next unit", desk.select_next, "account-arrow-right-outline", "N")
        self._go_on = make("&Go on", commander.pass_on, "arrow-right", "Ctrl+Return")
        self._skip = make("S&kip to the next decision", desk.match.hurry, "skip-next", "Space")
        self.hint = make("H&int", desk.show_hint, "lightbulb-on-outline", "F1")
        self._ruling = make("&Ruling card", desk.rule_on_target, "help-circle-outline", "R")
        self.last_shot = make("Ruling on the last &shot", desk.rule_on_last_shot, "", "Shift+R")
        self.umpire = make("Game &master", desk.refresh, "gavel", "Ctrl+G", checkable=True)
        self._confirms = self._preference("Confirm each mo&ve", *commander.confirmation)
        self._follows = self._preference("&Follow the action", "play/follow")
        commander.confirms = self._confirms.isChecked()
        self._confirms.toggled.connect(partial(setattr, commander, "confirms"))
        for number in range(1, 10):
            QShortcut(QKeySequence(str(number)), desk, partial(self._use_tool, number - 1))

    @property
    def follows(self) -> bool:
        return self._follows.isChecked()

    def fill(self, menu: QMenu) -> None:
        desk, view = self._desk, self._desk.view
        groups = [
            [self.undo, self.confirm, self._cancel, self._next, self._go_on, self._skip],
            [self.hint, self._ruling, self.last_shot, self.umpire],
            [self._confirms, self._follows],
            [
                action(self, "Ask every &question again", desk.forget_standing_orders),
                action(
                    self,
                    "&Briefing",
                    lambda: tell(desk, view.board.scenario.name, briefing(view.board)),
                ),
                action(self, "&How to give orders", lambda: tell(desk, "Giving orders", desk.help)),
            ],
        ]
        for group in groups:
            menu.addActions(group)
            menu.addSeparator()
        menu.setEnabled(True)

    def refresh(self) -> None:
        desk = self._desk
        commander, waiting = desk.commander, desk.match.waiting
        asked, hidden = bool(commander.prompt), waiting is Waiting.HAND_OVER
        self.undo.setEnabled(desk.session.can_undo and not hidden)
        self.confirm.setEnabled(commander.pinned)
        self._go_on.setEnabled(asked and not commander.pinned)
        self._skip.setEnabled(waiting in (Waiting.SHOW, Waiting.AI))
        self._ruling.setEnabled(bool(commander.considered and commander.considered.target))
        self.last_shot.setEnabled(bool(desk.last_shot) and not hidden)
        self.umpire.setEnabled(waiting is Waiting.PERSON or self.umpire.isChecked())
        self._cancel.setEnabled(asked)
        self._next.setEnabled(asked)
        self.hint.setEnabled(asked)

    def _preference(self, text: str, key: str, usual: bool = True) -> QAction:
        made = QAction(text, self, checkable=True, checked=bool(settings().value(key, usual, bool)))
        made.toggled.connect(lambda on: settings().setValue(key, on))
        return made

    def _use_tool(self, index: int) -> None:
        commander = self._desk.commander
        if index < len(commander.tools) and commander.tools[index].usable:
            commander.use(commander.tools[index])
