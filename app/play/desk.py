"""The screen of a battle under way. It joins the match, the commander and the panels."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from app.battle.scoreboard import Scoreboard
from app.battle.viewpoint import unit_places
from app.battle.wording import verdict
from app.faults import reported
from app.play import framing, prospects
from app.play.commander import Commander
from app.play.commands import HELP, Commands
from app.play.drawings import Painter
from app.play.hints import HintCard
from app.play.keeper import Keeper
from app.play.match import Match, Waiting
from app.play.nominations import nominations
from app.play.orders_panel import OrdersPanel
from app.play.pages import Notice, result_page
from app.play.prompt_bar import PromptBar
from app.play.ruling import Ruling, RulingCard
from app.play.sidebar import Sidebar
from app.play.umpire import Umpire
from app.window import recent
from app.window.layouts import column
from app.window.mode import Navigator
from app.window.table_view import TableView, Touch
from app.window.widgets import ask
from engine.actions import Intent, Offer
from engine.ai import hint
from engine.campaign import sequel_of
from engine.orders import IllegalOrder, Order
from engine.readiness import Advice
from engine.session import Session, Standing, is_deployment
from models.geometry import Point
from scenarios import BadFile
from scenarios.campaign import folder_with_sequel, next_scenario

WIDTHS = (275, 730, 275)
CARD_MS = 120  # of pointing at a model, before its card is shown
AGREEING = "Take it back only if both sides agree.", "We agree"
OWNING_UP = "The AI will not object.", "Take it back"


class Desk(QSplitter):
    handing_over = Signal(str)  # to the side of this name
    commander_type, painter_type, help = Commander, Painter, HELP

    def __init__(self, session: Session, view: TableView, navigator: Navigator) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self.session, self.view, self._navigator = session, view, navigator
        self.measuring = session.battle.rules.allows_measuring(session.battle.board)
        self.last_shot: Callable[[], Ruling | None] | None = None
        self.match, self.keeper = Match(session, view), Keeper(session, self)
        self.commander = self.commander_type(view.stage.camera, view.board)
        self.commands = Commands(self)
        self.scoreboard = Scoreboard(view.board)
        self.orders = OrdersPanel(self.commander, self.measuring)
        self.bar = PromptBar(self.measuring, shared=len(session.people) > 1)
        self.sidebar = Sidebar(view, self.match)
        self.notice, self.umpire, self.hint = Notice(), Umpire(view), HintCard(view)
        self._painter = self.painter_type(view.stage, self.commander, self.measuring)
        self._card_timer = QTimer(self, singleShot=True, interval=CARD_MS)
        self._framed: object = None
        self._carded: str | None = None
        self._lay_out()
        self._connect_flow()
        self._connect_controls()
        if not self.measuring:
            view.forbid_measuring()

    def begin(self, *, resumed: bool) -> None:
        self.keeper.record(resumed=resumed)
        self.match.begin(resumed=resumed)
        self.view.viewport.setFocus()

    def add_coach(self, coach: QWidget) -> None:
        self._middle.insertWidget(0, coach)

    def take_over(self) -> None:
        """The next person has the screen."""
        self.last_shot = None
        self.match.handed_over()
        self.view.viewport.setFocus()

    def close_down(self) -> None:
        self.match.close()
        self.keeper.close()

    def refresh(self) -> None:
        match, prompt = self.match, self.session.battle.prompt
        waiting, umpiring = match.waiting, self.commands.umpire.isChecked()
        self.hint.dismiss()
        self.umpire.setVisible(umpiring)
        self.umpire.put_down()
        self._left.setCurrentWidget(self._playing)
        if waiting is not Waiting.SHOW:
            self.scoreboard.show_board(match.board)
            self._frame()
        asked = waiting is Waiting.PERSON and not umpiring
        if asked or self.commander.prompt or waiting is not Waiting.SHOW:
            board = self.view.board if waiting is Waiting.SHOW else match.board
            self.commander.nominations = nominations(self.session.battle) if asked else []
            self.commander.begin(board, prompt if asked else None)
        if umpiring and waiting is Waiting.PERSON:
            self.view.show_board(match.board)  # without the ghosts of a move that was planned
        self.sidebar.odds.setVisible(waiting is not Waiting.NOTHING)
        if waiting is Waiting.NOTHING:
            self._show_result()
        elif waiting is Waiting.HAND_OVER and prompt:
            for card in self.findChildren(RulingCard):
                card.close()
            self.handing_over.emit(match.board.state.sides[prompt.side])
        elif asked:
            self._follow(unit_places(match.board.state, self.commander.on_the_table))
        else:
            self._show_wait()
        self.commands.refresh()
        self.bar.undo.setEnabled(self.commands.undo.isEnabled())
        self.bar.advise.setEnabled(self.commands.hint.isEnabled())

    def undo(self) -> None:
        if not self.session.can_undo:
            return
        self.match.pause()
        reason = self.session.undo_needs_agreement()
        plea, yes = AGREEING if len(self.session.people) > 1 else OWNING_UP
        text = f"{reason} {plea} The same dice will fall again."
        if not reason or ask(self, "Undo", text, yes, "Leave it") == yes:
            self.last_shot = None
            self.match.undo()
            self.keeper.record()
            self.keeper.autosave_soon()
        self.match.resume()

    def select_next(self) -> None:
        self.commander.select_next()
        framing.bring_into_view(self.view.stage.camera, self.view.focus)

    def show_hint(self) -> None:
        """For the selected unit, if it has anything worth doing."""
        if self.commander.prompt:
            advice = hint(self.session.battle, self.commander.unit)
            if (unit := getattr(advice.order, "unit", None)) in self.commander.kits:
                self.commander.select(unit)
            self._follow(self.hint.show_advice(self.match.board, advice))

    def rule_on_target(self) -> None:
        if offer := self.commander.considered:
            self._rule_on(offer)

    def rule_on_last_shot(self) -> None:
        if self.last_shot and (ruling := self.last_shot()):
            self._show_ruling(ruling)

    def forget_standing_orders(self) -> None:
        self.session.routine.clear()
        self.session.standing = dict.fromkeys(self.session.standing, Standing.ASK)
        self.refresh()

    def _lay_out(self) -> None:
        self._playing, self._left, middle = QWidget(), QStackedWidget(), QWidget()
        column(self._playing, self.scoreboard, self.orders, spacing=0).setStretch(1, 1)
        self._left.addWidget(self._playing)
        self._middle = column(middle, self.notice, self.umpire, self.view, self.bar, spacing=0)
        self._middle.setStretchFactor(self.view, 1)
        for part in (self._left, middle, self.sidebar):
            self.addWidget(part)
        self.setStretchFactor(1, 1)
        self._left.setMinimumWidth(WIDTHS[0])
        self.sidebar.setMinimumWidth(WIDTHS[2])
        self.setSizes(list(WIDTHS))

    def _connect_flow(self) -> None:
        match, commander = self.match, self.commander
        match.changed.connect(self.refresh)
        match.decided.connect(self._obey)
        match.announced.connect(self.notice.post)
        match.told.connect(lambda lines: self._follow([p for line in lines for p in line.places]))
        match.player.reached.connect(self._keep_step)
        self.keeper.failed.connect(self.notice.post)
        commander.ordered.connect(self._give)
        commander.chose.connect(self._show_choice)
        commander.aimed.connect(self._show_aim)
        commander.disputed.connect(self._rule_on)
        commander.doubted.connect(self._make_sure)
        self._card_timer.timeout.connect(self._show_card)

    def _connect_controls(self) -> None:
        commander, view, bar = self.commander, self.view, self.bar
        view.pressed.connect(self._press)
        view.moved.connect(commander.move)
        view.released.connect(commander.release)
        view.released.connect(self.umpire.release)
        view.double_clicked.connect(commander.double_click)
        view.cancelled.connect(commander.cancel)
        view.cancelled.connect(self.umpire.put_down)
        view.viewport.left.connect(commander.leave)
        self.orders.units.picked.connect(self._pick)
        self.orders.disputed.connect(self._rule_on)
        self.umpire.finished.connect(self.commands.umpire.trigger)
        self.umpire.refused.connect(bar.complain)
        self.umpire.deeds.triggered.connect(lambda: bar.explain(self.umpire.how))
        self.umpire.ruled.connect(
            lambda *ruling: self._act(partial(self.session.overrule, *ruling))
        )
        self.hint.followed.connect(self._give)
        bar.undo.clicked.connect(self.undo)
        bar.advise.clicked.connect(self.show_hint)
        bar.cancel.clicked.connect(commander.cancel)
        bar.confirm.clicked.connect(commander.confirm)
        bar.default.clicked.connect(self._pass_on)
        bar.deploy_all.clicked.connect(self._deploy_all)
        bar.skip.clicked.connect(self.match.hurry)
        bar.standing.activated.connect(self._take_standing_order)

    def _give(self, order: Order) -> None:
        self._remember_shot(order)
        self._act(partial(self.session.answer, order))

    def _make_sure(self, offer: Offer) -> None:
        assert offer.order
        caught = prospects.of_offer(self.match.board, offer, measuring=False).warnings
        text = " ".join([f"{offer.label} is sure to destroy some of your own.", *caught])
        if ask(self, "Are you sure?", text, "Go ahead", "Cancel") == "Go ahead":
            self._give(offer.order)

    def _obey(self, thought: Future[Advice]) -> None:
        """If the AI fails, or its order does, the prompt's default keeps the battle going."""
        prompt, given = self.session.battle.prompt, False
        assert prompt
        choices: list[Callable[[], Advice]] = [thought.result, lambda: Advice(prompt.default)]
        for choose in choices:
            with reported():
                advice = choose()
                self._remember_shot(advice.order)
                self.session.answer(advice.order, advice.reason)
                given = True
            if given:
                self._carry_on()
                return
        self.keeper.record()
        self.keeper.autosave()
        self.match.give_up()

    def _act(self, change: Callable[[], None]) -> None:
        with reported():
            try:
                change()
            except IllegalOrder as refusal:
                self.bar.complain(str(refusal))
                return
        self._carry_on()

    def _carry_on(self) -> None:
        self.keeper.record()
        self.keeper.autosave_soon()
        self.match.go_on()

    def _remember_shot(self, order: Order) -> None:
        prompt, board = self.session.battle.prompt, self.match.board
        unit = getattr(order, "unit", None)
        for offer in prompt.offers(unit) if prompt and unit in prompt.units else ():
            if offer.order == order and offer.intent is Intent.ATTACK:
                prospect = prospects.of_offer(board, offer, self.measuring)
                self.last_shot = partial(Ruling.on, board, unit, offer, prospect, self.measuring)

    def _press(self, touch: Touch) -> None:
        if self.match.waiting is Waiting.SHOW:
            self.match.player.skip()
            # The click was meant for the show, unless it picks up a unit that is ready.
            model = self.match.board.state.models.get((touch.spot and touch.spot.model) or "")
            if not (model and self.commander.can_act(model.unit)):
                return
        if self.commands.umpire.isChecked() and self.match.waiting is Waiting.PERSON:
            self.umpire.press(touch)
        else:
            self.commander.press(touch)

    def _pick(self, unit: str) -> None:
        self.match.player.skip()
        self.commander.select(unit)
        framing.bring_into_view(self.view.stage.camera, self.view.focus)

    def _pass_on(self) -> None:
        if (prompt := self.commander.prompt) and self.bar.routine.isChecked():
            self.session.routine.add((prompt.side, prompt.question))
        self.commander.pass_on()

    def _deploy_all(self) -> None:
        if prompt := self.commander.prompt:
            self.session.auto_deploy.add(prompt.side)
            self.commander.pass_on()

    def _take_standing_order(self) -> None:
        if prompt := self.commander.prompt:
            self.session.standing[prompt.side] = self.bar.standing.currentData()
            self.keeper.autosave_soon()
            if self.session.is_reaction(prompt):
                self._act(lambda: None)

    def _show_choice(self) -> None:
        commander, prompt = self.commander, self.commander.prompt
        self._carded = commander.subject or self._carded
        places = unit_places(commander.board.state, commander.on_the_table)
        self.view.focus = np.reshape(places, (-1, 3))
        self._painter.show_choice()
        self.orders.show_choices(self.match.viewer or 0)
        if prompt:
            watching = any(tool.intent is Intent.WATCH and tool.usable for tool in commander.tools)
            bears = watching or self.session.is_reaction(prompt)
            bears &= not commander.board.rules.on_decks  # where overwatch always fires
            self.bar.show_prompt(commander, self.session.standing[prompt.side] if bears else None)
        self._show_prospect()

    def _show_aim(self) -> None:
        self._painter.show_aim()
        if self.commander.prompt:
            self.bar.show_aim(self.commander)
        self._show_prospect()

    def _show_prospect(self) -> None:
        self.sidebar.odds.show_prospect(prospects.of_choice(self.commander, self.measuring))
        self.commands.refresh()
        self._card_timer.start()

    def _show_card(self) -> None:
        commander = self.commander
        model = commander.board.state.models.get(commander.hovered or "")
        # A card stays once the pointer has left its unit, so that its rules can be pointed at.
        self._carded = model.unit if model else self._carded or commander.subject
        self.orders.card.show_unit(commander.board, self._carded, commander.hovered)

    def _keep_step(self) -> None:
        """The panels tell of the moment on show, and give away nothing that is to come."""
        self.scoreboard.show_board(self.view.board)
        if not self.commander.prompt:
            self.commander.board = self.view.board
            self.orders.units.show_units(self.commander, self.match.viewer or 0)
            self._show_card()
            self._show_wait()

    def _show_wait(self) -> None:
        state, waiting = self.view.board.state, self.match.waiting
        if waiting is Waiting.PERSON:
            text = "The game master has the table. Click Done to play on."
        elif waiting is Waiting.STUCK:
            text = "An error keeps the AI from going on. Undo may lead round it."
        else:
            text = f"{state.sides[state.active]}: {state.phase}…" if state.turn else "Setting up…"
        self.bar.show_waiting(text, skippable=waiting in (Waiting.SHOW, Waiting.AI))
        if waiting is Waiting.PERSON:
            self.bar.explain(self.umpire.how)

    def _show_result(self) -> None:
        board, replay = self.match.board, self.keeper.replay
        self.keeper.autosave()
        choices: dict[str, Callable[[], object]] = {"Leave the table": self._navigator.back}
        if replay:
            choices = {"Watch the replay": partial(self._navigator.watch, replay)} | choices
        if (sequel := sequel_of(board)) and sequel.scenario:
            choices = {"Next mission": self._play_the_sequel} | choices
        if earlier := self._left.widget(1):
            self._left.removeWidget(earlier)
            earlier.deleteLater()
        self._left.setCurrentIndex(self._left.addWidget(result_page(board, choices)))
        self.bar.show_waiting(f"The battle is over. {verdict(board.state)}.", skippable=False)

    def _play_the_sequel(self) -> None:
        """A user's own is looked for beside the files that were last opened or saved."""
        board = self.session.battle.board
        try:
            scenario = next_scenario(board, folder_with_sequel(board, recent.paths()))
        except BadFile as error:
            self.notice.post(f"The next mission cannot be opened. {error}")
            return
        if scenario:
            self._navigator.back()
            self._navigator.play(scenario)

    def _frame(self) -> None:
        """For deployment, for the first turn, and whenever another person's turn begins."""
        board, prompt, side = self.match.board, self.session.battle.prompt, self.match.viewer
        state = board.state
        side = state.active if state.turn and state.active in self.session.people else side
        # Until a side knows its zone, the table's near edge stays near.
        settled = side in board.crowd.sides.tolist() or bool(
            self.match.waiting is Waiting.PERSON and prompt and is_deployment(prompt)
        )
        occasion = (side, bool(state.turn), settled or bool(state.turn))
        if self._framed != occasion and (self.commands.follows or not self._framed):
            self._framed = occasion
            facing = (
                framing.from_behind(board, self.session.battle.opening, side) if occasion[-1] else 0
            )
            framing.face_the_battle(self.view.stage.camera, board, facing)

    def _follow(self, places: Sequence[Point]) -> None:
        if self.commands.follows:
            framing.bring_into_view(self.view.stage.camera, places)

    def _rule_on(self, offer: Offer) -> None:
        board, unit = self.commander.board, self.commander.unit
        prospect = prospects.of_offer(board, offer, self.measuring)
        if ruling := Ruling.on(board, unit, offer, prospect, self.measuring):
            self._show_ruling(ruling)

    def _show_ruling(self, ruling: Ruling) -> None:
        for card in self.findChildren(RulingCard):
            card.close()
        RulingCard(self.view, ruling).show()
