"""The user's recorded battles, each with its picture, date and result."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from app.battle.recording import recordings
from app.battle.wording import scoreline, verdict
from app.view.stage import NoOpenGL, Stage
from app.watch import exports
from app.watch.film import key_picture, pose
from app.watch.key_moments import weightiest
from app.watch.programme import Programme
from app.window import recent
from app.window.covers import forget_covers, keep_cover, kept_cover
from app.window.mode import Navigator
from app.window.style import RAISED
from app.window.widgets import ask, button, label, path_to_save, picture_icon, swatch
from scenarios import BadFile
from scenarios.disk import delete, read_bytes, write_atomically
from scenarios.records import MOST_MEGABYTES, REPLAY_SUFFIX, read_outcome, read_replay

PICTURE = (176, 99)
PATH = Qt.ItemDataRole.UserRole


def show_library(parent: QWidget, navigator: Navigator) -> None:
    library = Library(parent)
    chosen = library.chosen if library.exec() else None
    library.deleteLater()
    if chosen:
        navigator.watch(chosen)


class Library(QDialog):
    """It opens at once, and fills in one entry at a time between clicks."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Replay library")
        self.resize(720, 540)
        self.list = QListWidget()
        self.list.setIconSize(QSize(*PICTURE))
        self.list.setSpacing(3)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._empty = label("Every battle that you play or watch will be kept here.", "hint")
        self._buttons = [
            button("Watch", self.accept, primary=True),
            button("Write a report…", self._report),
            button("Save a copy…", self._copy),
            button("Delete", self._delete),
        ]
        row, column = QHBoxLayout(), QVBoxLayout(self)
        for each in self._buttons:
            row.addWidget(each)
        row.addStretch()
        row.addWidget(button("Close", self.reject))
        column.addWidget(self._empty)
        column.addWidget(self.list)
        column.addLayout(row)

        blank = swatch(RAISED, *PICTURE)
        for path in recordings():
            item = QListWidgetItem(blank, path.stem, self.list)
            item.setData(PATH, str(path))
        self.list.setCurrentRow(0)
        self.list.itemDoubleClicked.connect(self.accept)
        self._show_whether_empty()
        self._filling = self._fill()
        self._filler = QTimer(self, interval=10)
        self._filler.timeout.connect(lambda: next(self._filling, None))
        self.finished.connect(self._filler.stop)
        self._filler.start()

    @property
    def chosen(self) -> Path:
        return Path(self.list.currentItem().data(PATH))

    def settle(self) -> None:
        for _ in self._filling:
            pass

    def _fill(self) -> Iterator[None]:
        items = [self.list.item(row) for row in range(self.list.count())]
        for work in (_describe, _illustrate):
            for item in items:
                # Opening a replay says what is wrong with it. Here it goes without a picture.
                with suppress(BadFile, NoOpenGL, OSError):
                    work(item, Path(item.data(PATH)))
                yield
        self._filler.stop()

    def _show_whether_empty(self) -> None:
        self._empty.setVisible(not self.list.count())
        for each in self._buttons:
            each.setEnabled(bool(self.list.count()))

    def _report(self) -> None:
        exports.write_report(self, read_replay(self.chosen))

    def _copy(self) -> None:
        kinds = f"Replays (*{REPLAY_SUFFIX})"
        if path := path_to_save(self, "Save a copy", recent.folder() / self.chosen.name, kinds):
            write_atomically(path, read_bytes(self.chosen, MOST_MEGABYTES))

    def _delete(self) -> None:
        path = self.chosen
        if ask(self, "Delete", f"Delete {path.name} for good?", "Delete", "Keep it") == "Delete":
            with suppress(BadFile):
                forget_covers(path)
            delete(path)
            self.list.takeItem(self.list.currentRow())
            self._show_whether_empty()


def _describe(item: QListWidgetItem, path: Path) -> None:
    date = f"{datetime.fromtimestamp(path.stat().st_mtime):%d %B %Y, %H:%M}".lstrip("0")
    try:
        outcome = read_outcome(path)
    except BadFile:
        item.setText(f"{path.name}\n{date}\nIt cannot be read. Open it to see why.")
        return
    state, players = outcome.state, " v ".join(outcome.players)
    item.setText(f"{outcome.title}\n{date} · {players}\n{verdict(state)}\n{scoreline(state)}")


def _illustrate(item: QListWidgetItem, path: Path) -> None:
    if not (cover := kept_cover(path)).exists():
        programme, size = Programme(read_replay(path)), (PICTURE[0] * 2, PICTURE[1] * 2)
        with Stage("low") as stage:
            if best := weightiest(programme.key_moments, 1):
                picture = key_picture(stage, programme, best[0], size)
            else:
                pose(stage, programme.performance, programme.performance.duration)
                picture = stage.picture(*size)
        keep_cover(path, picture)
    item.setIcon(picture_icon(QPixmap(cover)))
