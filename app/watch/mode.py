"""Watching a battle: the AI's as it is fought, or any replay."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QDockWidget, QMenu, QWidget

from app.battle.briefing import briefing
from app.battle.wording import verdict
from app.faults.evidence import Evidence
from app.view.stage import Mark
from app.watch import exports, traces
from app.watch.branching import branch
from app.watch.controls import Controls, choice
from app.watch.library import show_library
from app.watch.live import LiveBattle
from app.watch.programme import Programme
from app.watch.sidebar import Sidebar
from app.watch.subtitle import Subtitle
from app.watch.transport import Transport
from app.window.layouts import column
from app.window.mode import Mode, Navigator, settings
from app.window.table_view import TableView, Touch
from app.window.widgets import action, add_gap, add_named, ask, dock, tell
from engine.ai import DEFAULT_OPPONENT, PLAYERS, title
from engine.analysis import Analysis
from engine.setup import Scenario
from scenarios.house_rules import as_fought
from scenarios.records import Recorder, Replay

COLLECT_MS = 200
FIGURES_MS = 250  # after a seek, so that scrubbing never waits for the charts
PLAYER_SETTING = "watch/player"


def _chosen_player() -> str:
    name = str(settings().value(PLAYER_SETTING))
    return name if name in PLAYERS else DEFAULT_OPPONENT


class WatchMode(Mode):
    def __init__(
        self, navigator: Navigator, source: Scenario | Replay, seed: int | None = None
    ) -> None:
        super().__init__(navigator)
        self.live: LiveBattle | None = None
        if isinstance(source, Scenario):
            self.live = LiveBattle(source, _chosen_player(), seed)
            source = self.live.replay
        self.replay = source
        self.view = TableView(source.board)
        self.transport = Transport(self.view, Programme(source))
        self.controls, self.sidebar = Controls(self.transport), Sidebar(self.view)
        self._subtitle = Subtitle(self.view.viewport)
        self._selected: str | None = None  # a model
        self._opened = False
        self._recorder: Recorder | None = None
        self._note = ""  # on how the recording is going
        self._collector = QTimer(self, interval=COLLECT_MS)
        self._figures_due = QTimer(self, interval=FIGURES_MS, singleShot=True)
        self._make_actions()
        self._lay_out()
        self._listen()
        self._show_moment()
        self.controls.show_time()
        if self.live:
            self._go_live(self.live)
        else:
            self.statusBar().showMessage(f"{' v '.join(source.players)}, seed {source.seed}")

    def title(self) -> str:
        return f"{'Watching' if self.live else 'Replay of'} {self.replay.board.scenario.name}"

    def menus(self) -> list[QMenu]:
        file, view = QMenu("&File", self), self.view.menu()
        file.addAction(action(self, "Replay &library…", self._open_library, "history"))
        file.addSeparator()
        for text, export, icon in (
            ("Save this &picture…", self._save_picture, "camera-outline"),
            ("Write a battle &report…", self._write_report, "newspaper-variant-outline"),
            ("Make a &film…", self._make_film, "filmstrip"),
            ("A bundle to &share…", self._bundle, "folder-zip-outline"),
        ):
            file.addAction(action(self, text, export, icon))
        view.addSeparator()
        view.addActions([self.trails, self.casualties, self.reasons])
        return [file, self._battle_menu(), self.controls.menu(), view]

    def shown(self) -> None:
        self.view.viewport.setFocus()
        if not self._opened:
            self._opened = True
            self.transport.play()

    def covered(self) -> None:
        self.transport.pause()

    def settle(self) -> None:
        self.transport.pause()
        self._finish_fighting()
        self._show_figures()

    def closing(self) -> None:
        self._collector.stop()
        self._figures_due.stop()
        if self.live:
            self.live.stop()
        if self._recorder and self._recorder.failure:
            self._recorder.flush()

    def evidence(self) -> Evidence:
        return Evidence(self.replay.board.scenario, self.view, replay=self.replay)

    def take_over(self) -> None:
        self.transport.pause()
        sides = self.replay.board.state.sides
        answers = {f"Play {name}": [side] for side, name in enumerate(sides)}
        answers["People on every side"] = list(range(len(sides)))
        text = "A new game starts from here, with fresh dice. This replay stays as it is."
        if (answer := ask(self, "Take over", text, *answers, "Cancel")) in answers:
            self.navigator.play(branch(self.replay, self.transport.player.moment, answers[answer]))

    def _make_actions(self) -> None:
        def toggle(text: str, icon: str, key: str, tip: str) -> QAction:
            return action(self, text, self._show_figures, icon, key, tip, checkable=True)

        self.trails = toggle("Trails", "map-marker-path", "R", "Where each unit has gone")
        self.casualties = toggle("Casualties", "skull-outline", "K", "Where each model fell")
        tip = "Show why the AI gives each order"
        self.reasons = action(
            self, "Reasons", self._show_moment, "lightbulb-on-outline", "Y", tip, checkable=True
        )
        self.reasons.setChecked(True)
        self.taking_over = action(
            self,
            "Take over from here",
            self.take_over,
            "hand-back-right-outline",
            tip="Start a game of your own from this point",
        )
        known = [f"What {name} knew" for name in self.replay.board.state.sides]
        self.viewer = choice(["See everything", *known], "Whose knowledge to watch with")
        self.viewer.setMaximumWidth(170)

    def _battle_menu(self) -> QMenu:
        menu, board = QMenu("&Battle", self), self.replay.board
        menu.addAction(
            action(self, "&Briefing", lambda: tell(self, board.scenario.name, briefing(board)))
        )
        menu.addAction(self.taking_over)
        menu.addAction(
            action(self, "Fight it again", lambda: self.navigator.watch(as_fought(board)), "dice-6")
        )
        players, group = menu.addMenu("AI for the next battle"), QActionGroup(menu)
        for name in PLAYERS:
            entry = QAction(title(name), group, checkable=True)
            entry.setChecked(name == _chosen_player())
            entry.setData(name)
            players.addAction(entry)
        group.triggered.connect(lambda entry: settings().setValue(PLAYER_SETTING, entry.data()))
        return menu

    def _lay_out(self) -> None:
        add_gap(bar := self.controls.bar)
        bar.addWidget(self.viewer)
        add_named(bar, [self.controls.director, self.trails, self.casualties])
        self.sidebar.offer(self.taking_over)
        column(centre := QWidget(), self.view, self.controls, spacing=0).setStretch(0, 1)
        self.setCentralWidget(centre)
        side = dock(self, "Battle", self.sidebar, Qt.DockWidgetArea.RightDockWidgetArea)
        side.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        side.setTitleBarWidget(QWidget())

    def _listen(self) -> None:
        transport, sidebar = self.transport, self.sidebar
        transport.player.reached.connect(self._show_moment)
        transport.ended.connect(self._show_the_result)
        self.view.pressed.connect(self._pressed)
        self.view.cancelled.connect(lambda: self._select(None))
        self.viewer.currentIndexChanged.connect(self._change_viewer)
        for log in (sidebar.log, sidebar.reasons):
            log.chosen.connect(transport.heed_the_viewer)
            log.activated_line.connect(lambda line: transport.play_from(line.start))
        sidebar.tabs.currentChanged.connect(self._show_figures)
        self._figures_due.timeout.connect(self._show_figures)
        self._collector.timeout.connect(self._collect)

    def _go_live(self, live: LiveBattle) -> None:
        self._recorder = live.record()
        self._show_recording()
        self.transport.expects_more, self.controls.scrubber.revealed = True, 0.0
        live.start()
        self._collector.start()

    def _show_recording(self) -> None:
        """Whenever it stops working, or works again."""
        if not (recorder := self._recorder):
            return
        note = f"Recorded in your replay library as {recorder.path.name}"
        if failure := recorder.failure:
            note = f"This battle is not being recorded. {failure}"
        if note != self._note:
            self._note = note
            self.statusBar().showMessage(f"Seed {self.replay.seed}. {note}")

    def _collect(self) -> None:
        if not self.live:
            return
        try:
            self.live.collect()
        finally:  # what was fought before any fault can still be watched
            self.transport.programme.catch_up()
            if not self.live.running:
                self._collector.stop()
                self.transport.expects_more = False
            self._show_recording()
            self.transport.carry_on()
            self.controls.show_time()

    def _finish_fighting(self) -> None:
        if self.live:
            self.live.wait()
            self._collect()

    def _show_moment(self) -> None:
        programme, moment = self.transport.programme, self.transport.player.moment
        self.sidebar.show_moment(programme, moment, self.view.board)
        self._subtitle.show_lines(programme.caption(moment))
        self._subtitle.show_reason(programme.reason(moment) * self.reasons.isChecked())
        self.taking_over.setEnabled(not self.view.board.state.over)
        self._show_selection()
        if not self._figures_due.isActive():
            self._figures_due.start()

    def _show_figures(self) -> None:
        charted = self.sidebar.tabs.currentWidget() is self.sidebar.figures
        layers = {self.trails: traces.trails, self.casualties: traces.casualty_map}
        analysis = None
        if charted or any(toggle.isChecked() for toggle in layers):
            moment, viewer = self.transport.player.moment, self.transport.programme.viewer
            analysis = Analysis(self.replay.board, self.replay.timeline, moment, viewer)
        for toggle, draw in layers.items():
            drawn = draw(analysis) if analysis and toggle.isChecked() else []
            self.view.stage.set_overlay(toggle.text(), drawn)
        if analysis and charted:
            self.sidebar.figures.show_analysis(analysis)

    def _show_the_result(self) -> None:
        state = self.replay.timeline.latest
        parts = (
            f"{verdict(state)}.",
            state.ending,
            "The File menu makes a report or a film of it.",
        )
        self.statusBar().showMessage(" ".join(filter(None, parts)))
        self.sidebar.tabs.setCurrentWidget(self.sidebar.figures)

    def _change_viewer(self, index: int) -> None:
        self.transport.switch_to(Programme(self.replay, index - 1 if index else None))
        self._select(None)

    def _pressed(self, touch: Touch) -> None:
        self._select(touch.spot.model if touch.spot else None)

    def _select(self, model: str | None) -> None:
        self._selected, tabs = model, self.sidebar.tabs
        rings = {self.view.board.state.models[model].unit: Mark.HOVERED} if model else {}
        self.transport.programme.performance.ring(rings | ({model: Mark.SELECTED} if model else {}))
        self.transport.player.seek(self.transport.seconds)
        self._show_selection()
        if model or tabs.currentWidget() is self.sidebar.unit:
            tabs.setCurrentWidget(self.sidebar.unit if model else self.sidebar.story)

    def _show_selection(self) -> None:
        board = self.view.board
        model = board.state.models.get(self._selected or "")
        self.sidebar.card.show_unit(board, model.unit if model else None, self._selected)
        if model:
            self.view.focus = board.crowd.of(board.members(model.unit)).at

    def _open_library(self) -> None:
        self.transport.pause()
        show_library(self, self.navigator)

    def _save_picture(self) -> None:
        self.transport.pause()
        exports.save_picture(self, self.view.stage, self.replay)

    def _write_report(self) -> None:
        self.settle()
        exports.write_report(self, self.replay)

    def _make_film(self) -> None:
        self.settle()
        exports.make_film(self, self.transport.programme, self.transport.player.speed)

    def _bundle(self) -> None:
        self.settle()
        exports.write_bundle(self, self.replay)
