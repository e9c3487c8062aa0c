"""The play mode: a start page beside the table, and then the battle."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from app import staging
from app.battle.briefing import how_to_win
from app.faults.evidence import Evidence
from app.play import tutorial
from app.play.decks.desk import DeckDesk
from app.play.desk import Desk
from app.play.pages import Curtain
from app.play.start import StartPage
from app.seeds import seed_or_fresh
from app.window.layouts import row
from app.window.mode import Mode, Navigator
from app.window.table_view import TableView
from app.window.widgets import action
from engine.ai import PLAYERS
from engine.battle import Battle
from engine.muster import muster
from engine.problems import Invalid, Problem
from engine.quartermaster import fill_budgets
from engine.session import PERSON, Session
from engine.setup import Scenario
from models.spec import unknown
from scenarios.records import Save

START_WIDTH = 370
REWOUND = "The rules have changed since this was saved, so the action under way starts again."


class PlayMode(Mode):
    """Raises `Invalid` for a scenario or a save that cannot be played."""

    def __init__(
        self, navigator: Navigator, source: Scenario | Save, seed: int | None = None
    ) -> None:
        super().__init__(navigator)
        self.start: StartPage | None = None
        self.desk: Desk | None = None
        self.curtain = Curtain()
        self._seed = seed_or_fresh(seed)
        self._file_menu, self._battle_menu = QMenu("&File", self), QMenu("&Battle", self)
        self._battle_menu.setEnabled(False)
        self._save = action(
            self,
            "&Save the battle…",
            lambda: self.desk and self.desk.keeper.save_as(),
            "content-save-outline",
            QKeySequence.StandardKey.Save,
        )
        self._save.setEnabled(False)
        self._file_menu.addAction(self._save)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.curtain)
        self.setCentralWidget(self._pages)
        if isinstance(source, Save):
            _check_players(source)
            self.view = TableView(source.battle.board.with_state(source.battle.opening))
            session = Session(source.battle, source.players, source.minutes)
            desk = self._open_desk(session, resumed=True)
            if source.rewound:
                desk.notice.post(REWOUND)
        else:
            self.view = TableView(muster(source))
            self._open_start_page(source)

    def title(self) -> str:
        return self.view.board.scenario.name

    def menus(self) -> list[QMenu]:
        return [self._file_menu, self._battle_menu, self.view.menu()]

    def shown(self) -> None:
        self.view.viewport.setFocus()
        if self.desk:
            self.desk.match.resume()

    def settle(self) -> None:
        if self.desk:
            self.desk.match.settle()

    def covered(self) -> None:
        if self.desk:
            self.desk.match.pause()

    def may_close(self) -> bool:
        return not self.desk or self.desk.keeper.may_leave()

    def closing(self) -> None:
        if self.desk:
            self.desk.close_down()

    def rescue(self) -> bool:
        return not self.desk or self.desk.keeper.autosave()

    def evidence(self) -> Evidence:
        if self.desk:
            return Evidence(self.desk.session.battle.board.scenario, self.view, self.desk.session)
        return Evidence(self.start.scenario if self.start else self.view.board.scenario, self.view)

    def _open_start_page(self, scenario: Scenario) -> None:
        self.start = start = StartPage(scenario, how_to_win(self.view.board))
        start.setFixedWidth(START_WIDTH)
        start.begun.connect(lambda: self._begin(start))
        start.recruited.connect(
            lambda: self.view.show_board(muster(start.scenario, self.view.board.table))
        )
        row(page := QWidget(), start, self.view, spacing=0).setStretch(1, 1)
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        if any(side.zone or side.budget for side in scenario.sides):
            self.view.stage.set_overlay("zones", staging.zones(self.view.board))

    def _begin(self, start: StartPage) -> None:
        try:
            scenario = fill_budgets(start.scenario, self._seed)
            battle = Battle(muster(scenario, self.view.board.table), self._seed)
        except Invalid as error:
            start.complain(f"The battle cannot begin: {error}.")
            return
        self.view.stage.set_overlay("zones", [])
        self.view.show_board(battle.board.with_state(battle.opening))
        self._open_desk(Session(battle, start.players), resumed=False)

    def _open_desk(self, session: Session, *, resumed: bool) -> Desk:
        kind = DeckDesk if session.battle.rules.surveyor else Desk
        self.desk = desk = kind(session, self.view, self.navigator)
        self._pages.setCurrentIndex(self._pages.addWidget(desk))
        self._save.setEnabled(True)
        desk.commands.fill(self._battle_menu)
        desk.handing_over.connect(self._draw_curtain)
        self.curtain.lifted.connect(lambda: self._lift_curtain(desk))
        if tutorial.is_guided(session.battle.board.scenario):
            desk.add_coach(tutorial.Coach(desk.commander, self.view.stage))
        desk.begin(resumed=resumed)
        return desk

    def _draw_curtain(self, side: str) -> None:
        self._pages.setCurrentWidget(self.curtain)
        self.curtain.call(side)

    def _lift_curtain(self, desk: Desk) -> None:
        self._pages.setCurrentWidget(desk)
        desk.take_over()


def _check_players(save: Save) -> None:
    known, sides = (PERSON, *PLAYERS), len(save.battle.state.sides)
    problems = [unknown("player", name, known) for name in save.players if name not in known]
    if len(save.players) != sides:
        problems.append(f"the save names {len(save.players)} players for {sides} sides")
    if problems:
        raise Invalid([Problem(problem, ("players",)) for problem in problems])
