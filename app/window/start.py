"""The start screen: unfinished work, and the shipped and recent scenarios."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from textwrap import shorten

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from app.edit.recovery import recoverable
from app.play.autosave import resumable
from app.view.stage import NoOpenGL
from app.window import covers, recent
from app.window.mode import Mode, Navigator
from app.window.widgets import ask, button, label, scrolling, tooltip
from engine.rules import RULE_SETS
from engine.yaml_text import BadYaml, read_yaml
from scenarios import BadFile, bundles, shipped
from scenarios.reading import MOST_MEGABYTES
from scenarios.records import is_record

NARROWEST_CARD, GAP, MARGIN = 256, 14, 24
MOST_BATTLES = 4
TEASER = 105  # letters of a briefing, which fill three lines of a card


def new_hulk(navigator: Navigator) -> None:
    from scenarios.generator.hulk import blank

    navigator.edit(blank())


def _described(path: Path) -> tuple[str, str]:
    """A title and facts. It is not validated, which would load its rule set."""
    where = f"{path.name} in {path.parent.name}"  # copies of a scenario share its name
    with suppress(BadFile, BadYaml):
        match read_yaml(bundles.scenario_text(path, MOST_MEGABYTES)).value:
            case {"name": str(name)}:
                return shorten(name, TEASER, placeholder=" …"), where
    return path.stem, where


class Card(QFrame):
    def __init__(self, navigator: Navigator, path: Path, title: str, facts: str, tip: str) -> None:
        super().__init__()
        self.setToolTip(tooltip(tip))
        self.path = path
        self.setProperty("role", "card")
        self._picture = QLabel(scaledContents=True)
        buttons = QHBoxLayout()
        buttons.addWidget(button("Play", partial(navigator.play, path), primary=True))
        buttons.addWidget(button("Watch", partial(navigator.watch, path)))
        buttons.addWidget(button("Edit", partial(navigator.edit, path)))
        words = QVBoxLayout()
        words.setSpacing(4)
        words.setContentsMargins(12, 2, 12, 12)
        words.addWidget(label(title, "heading", wrap=True))
        words.addWidget(label(facts, "hint", wrap=True))
        words.addStretch()
        words.addLayout(buttons)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._picture)
        layout.addLayout(words)

    def setFixedWidth(self, width: int) -> None:
        super().setFixedWidth(width)
        self._picture.setFixedHeight(width * covers.SIZE[1] // covers.SIZE[0])

    def show_cover(self) -> bool:
        """Whether there is one yet."""
        if (cover := covers.kept_cover(self.path)).exists():
            self._picture.setPixmap(QPixmap(cover))
        return cover.exists()


class StartScreen(Mode):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._scroll = scrolling(QWidget())
        self.setCentralWidget(self._scroll)
        self._grids: list[tuple[QGridLayout, Sequence[QFrame]]] = []
        self._bare: list[Card] = []
        self._most_battles: int | None = MOST_BATTLES
        # One cover at a time, so that the screen answers clicks between them.
        self._painter = QTimer(self, interval=50)
        self._painter.timeout.connect(self._draw_next_cover)

    def shown(self) -> None:
        page = QWidget()
        layout = QVBoxLayout(page)
        layout.setSpacing(GAP)
        layout.setContentsMargins(MARGIN, MARGIN // 2, MARGIN, MARGIN)
        layout.addLayout(self._header())
        self._grids, lately, games = [], self._recent_cards(), self._shipped_cards()
        layout.addLayout(jumps := QHBoxLayout())
        self._add_cards(layout, "Unfinished", self._unfinished())
        self._add_cards(layout, "Recent", lately)
        for title, cards in games.items():
            heading = self._add_cards(layout, title, cards)
            jumps.addWidget(button(title, partial(self._scroll_to, heading)))
        jumps.addStretch()
        layout.addStretch()
        self._scroll.setWidget(page)
        self._arrange()
        self._bare = [card for card in chain(lately, *games.values()) if not card.show_cover()]
        self._painter.start()

    def covered(self) -> None:
        self._painter.stop()

    def settle(self) -> None:
        while self._bare:
            self._draw_next_cover()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _header(self) -> QHBoxLayout:
        words, row, go = QVBoxLayout(), QHBoxLayout(), self.navigator
        words.setSpacing(0)
        words.addWidget(label("Highground", "title"))
        words.addWidget(label("Build a table, fight on it, or watch a battle.", "hint"))
        row.addLayout(words, stretch=1)
        row.addWidget(button("Learn to play", self._learn, primary=True))
        row.addWidget(button("Replays", self._show_replays, "filmstrip"))
        row.addWidget(button("New scenario", partial(go.edit, None), "file-outline"))
        row.addWidget(button("New hulk", partial(new_hulk, go), "floor-plan"))
        row.addWidget(button("Import…", go.import_files, "import"))
        row.addWidget(button("Open…", go.browse, "folder-open-outline"))
        return row

    def _unfinished(self) -> list[QFrame]:
        """Edits and battles that a crash, or the player, left behind."""
        go = self.navigator
        edits = [
            self._offer(
                f"Unsaved changes to {e.title}", "Recover", partial(go.edit, e.path), e.discard
            )
            for e in recoverable()
        ]
        battles = resumable()
        offers = [
            self._offer(battle.title, "Resume", partial(go.play, battle.path), battle.discard)
            for battle in battles[: self._most_battles]
        ]
        if more := len(battles) - len(offers):
            offers.append(frame := QFrame())
            QVBoxLayout(frame).addWidget(button(f"Show {more} more", self._show_every_battle))
        return edits + offers

    def _show_every_battle(self) -> None:
        self._most_battles = None
        QTimer.singleShot(0, self, self.shown)

    def _discard(self, discard: Callable[[], None]) -> None:
        if ask(self, "Discard", "Discard it for good?", "Discard", "Keep") == "Discard":
            discard()
            QTimer.singleShot(0, self, self.shown)  # the button that was clicked goes with the page

    def _learn(self) -> None:
        from app.play import tutorial

        tutorial.start(self.navigator)

    def _show_replays(self) -> None:
        from app.watch.library import show_library

        show_library(self, self.navigator)

    def _offer(
        self, text: str, verb: str, open_it: Callable[[], None], discard: Callable[[], None]
    ) -> QFrame:
        frame = QFrame()
        frame.setProperty("role", "card")
        column, row = QVBoxLayout(frame), QHBoxLayout()
        column.addWidget(label(text, wrap=True), stretch=1)
        column.addLayout(row)
        row.addWidget(button(verb, open_it, primary=True))
        row.addWidget(button("Discard", partial(self._discard, discard)))
        return frame

    def _recent_cards(self) -> list[Card]:
        paths = []
        for path in recent.paths():
            with suppress(BadFile):  # a bundle that has been damaged since
                paths += [] if is_record(path) else [path]
        return [Card(self.navigator, path, *_described(path), str(path)) for path in paths[:4]]

    def _shipped_cards(self) -> dict[str, list[Card]]:
        """By the title of their game."""
        paths, games = shipped.paths(), {title: list[Card]() for title in RULE_SETS.values()}
        for each in shipped.listings():
            facts = shorten(f"{each.models} models. {each.briefing}", TEASER, placeholder=" …")
            card = Card(self.navigator, paths[each.name], each.title, facts, each.briefing)
            games[RULE_SETS[each.rules]].append(card)
        return games

    def _add_cards(self, layout: QVBoxLayout, title: str, cards: Sequence[QFrame]) -> QLabel:
        """Returns their heading."""
        heading = label(title, "heading")
        if cards:
            grid = QGridLayout()
            grid.setSpacing(GAP)
            grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
            layout.addWidget(heading)
            layout.addLayout(grid)
            self._grids.append((grid, cards))
        return heading

    def _scroll_to(self, heading: QLabel) -> None:
        self._scroll.verticalScrollBar().setValue(heading.y() - GAP)

    def _arrange(self) -> None:
        room = self.width() - 2 * MARGIN + GAP - self._scroll.verticalScrollBar().sizeHint().width()
        columns = max(room // (NARROWEST_CARD + GAP), 1)
        for grid, cards in self._grids:
            for index, card in enumerate(cards):
                card.setFixedWidth(max(room // columns - GAP, NARROWEST_CARD))
                grid.removeWidget(card)
                grid.addWidget(card, *divmod(index, columns))

    def _draw_next_cover(self) -> None:
        if not self._bare:
            self._painter.stop()
            return
        card = self._bare.pop(0)
        # Opening the file says what is wrong with it. Here it just goes without a picture.
        with suppress(BadFile, NoOpenGL, OSError):
            covers.draw_cover(card.path)
            card.show_cover()
