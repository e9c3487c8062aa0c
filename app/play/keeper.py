"""A battle's files: its autosave, its replay, and the saves that a person asks for."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from app import folders
from app.battle.recording import file_stem, new_entry, unfinished_entry
from app.play import autosave
from app.window import recent
from app.window.widgets import ask, path_to_save, tell
from engine.session import Session
from scenarios import BadFile
from scenarios.disk import delete
from scenarios.records import SAVE_SUFFIX, Recorder, write_save

AUTOSAVE_MS = 500  # the longest that an order goes unsaved


class Keeper(QObject):
    """A file that cannot be written is reported, and never stops the game."""

    failed = Signal(str)

    def __init__(self, session: Session, owner: QWidget) -> None:
        super().__init__(owner)
        self._recorder: Recorder | None = None
        self._failure = ""  # why the last autosave failed
        self._session, self._owner = session, owner
        self.autosave_path = autosave.path_for(session.battle)
        self._timer = QTimer(self, singleShot=True, interval=AUTOSAVE_MS)
        self._timer.timeout.connect(self.autosave)

    @property
    def replay(self) -> Path | None:
        recorder = self._recorder
        return recorder.path if recorder and not recorder.failure else None

    def record(self, *, resumed: bool = False) -> None:
        """At the start, and whenever the session may have gone back, as after an undo."""
        session, battle, earlier = self._session, self._session.battle, self._recorder
        if earlier and earlier.battle is battle:
            return
        path = earlier.path if earlier else unfinished_entry(battle) if resumed else None
        self._recorder = Recorder(
            path or new_entry(battle),
            battle,
            session.players,
            session.minutes.boundaries,
            failed=lambda error: self.failed.emit(f"The replay is not being recorded. {error}"),
        )

    def autosave_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def autosave(self) -> bool:
        """Returns whether the battle is safe. One that is over needs only its replay."""
        self._timer.stop()
        battle, path = self._session.battle, self.autosave_path
        try:
            if battle.state.over and self._recorder and self._recorder.flush():
                with suppress(BadFile):
                    delete(path)
            else:
                self._write(path)
        except BadFile as error:
            if str(error) != self._failure:
                self.failed.emit(f"The battle is not being saved. {error}")
            self._failure = str(error)
            return False
        self._failure = ""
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
        text = f"The battle could not be saved where it usually is.\n\n{self._failure}"
        answer = ask(self._owner, "Leave the battle", text, "Save elsewhere…", "Lose it", "Stay")
        return self.save_as() if answer == "Save elsewhere…" else answer == "Lose it"

    def close(self) -> None:
        if self._timer.isActive():
            self.autosave()

    def _write(self, path: Path) -> None:
        session = self._session
        write_save(path, session.battle, session.players, session.minutes)
