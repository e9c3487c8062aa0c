"""A battle's files: its autosave, its replay, and the saves that a person asks for."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from app import folders
from app.battle.recording import file_stem, record
from app.play import autosave
from app.window import recent
from app.window.widgets import ask, path_to_save, tell
from engine.session import Session
from scenarios import BadFile
from scenarios.records import SAVE_SUFFIX, write_save

AUTOSAVE_MS = 500  # the longest that an order goes unsaved


class Keeper(QObject):
    """A file that cannot be written is reported, and never stops the game."""

    failed = Signal(str)

    def __init__(self, session: Session, owner: QWidget) -> None:
        super().__init__(owner)
        self.replay: Path | None = None
        self._session, self._owner = session, owner
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_MS)
        self._timer.timeout.connect(self.autosave)

    def record(self) -> None:
        """At the start, and after an undo to bring the replay back into step."""
        session = self._session
        try:
            self.replay = record(
                session.battle, session.players, self.replay, session.minutes.boundaries
            )
        except BadFile as error:
            self.failed.emit(f"The replay is not being recorded. {error}")

    def autosave_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def autosave(self) -> bool:
        """Returns whether the battle is safe. One that is over needs no save."""
        self._timer.stop()
        battle = self._session.battle
        path = autosave.path_for(battle)
        try:
            if battle.state.over:
                path.unlink(missing_ok=True)
            else:
                self._write(path)
        except (BadFile, OSError) as error:
            self.failed.emit(f"The battle is not being saved. {error}")
            return False
        return True

    def save_as(self) -> bool:
        battle = self._session.battle
        name = f"{file_stem(battle.board.scenario.name)}-turn-{battle.state.turn}{SAVE_SUFFIX}"
        kinds = f"Saved battles (*{SAVE_SUFFIX})"
        path = path_to_save(self._owner, "Save the battle", folders.folder("saves") / name, kinds)
        if not path:
            return False
        try:
            self._write(path)
        except BadFile as error:
            tell(self._owner, "The battle was not saved", str(error))
            return False
        recent.remember(path)
        return True

    def may_leave(self) -> bool:
        if self.autosave():
            return True
        text = "The battle could not be saved where it usually is."
        answer = ask(self._owner, "Leave the battle", text, "Save elsewhere…", "Lose it", "Stay")
        return self.save_as() if answer == "Save elsewhere…" else answer == "Lose it"

    def close(self) -> None:
        if self._timer.isActive():
            self.autosave()

    def _write(self, path: Path) -> None:
        session = self._session
        write_save(path, session.battle, session.players, session.minutes)
