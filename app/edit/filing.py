"""Saving, autosaving, and noticing when something else writes to the file."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QFrame

from app.battle.wording import sentence
from app.edit import recovery
from app.window import recent
from app.window.layouts import row
from app.window.widgets import ask, button, label, path_to_save, tell
from editor.document import Document
from editor.rewriting import revised
from editor.storage import Storage
from engine.setup import Scenario, Side
from scenarios import BadFile
from scenarios.prefabs import file_name

CHECK_MS = 2000
BLANK = Scenario(sides=(Side(name="Blue"), Side(name="Red")))


def finish_typing() -> None:
    """A field reports what was typed into it when the focus leaves, which a shortcut skips."""
    if focused := QApplication.focusWidget():
        focused.clearFocus()
        focused.setFocus()


def _is_blank(scenario: Scenario) -> bool:
    """A new table or hulk, which holds nothing of the user's to lose."""
    if not scenario.decks:
        return scenario == BLANK.but(rules=scenario.rules)
    from scenarios.generator.hulk import blank

    return scenario == blank()


class Filing(QFrame):
    """It is also the banner that shows while the file on disk differs from the one in hand."""

    changed = Signal()
    said = Signal(str)

    def __init__(self, source: Path | Scenario | None) -> None:
        """Raises `BadFile`."""
        adopted = source if isinstance(source, Path) and source.suffix == recovery.SUFFIX else None
        if isinstance(source, Path):
            storage, scenario = Storage.recover(source) if adopted else Storage.open(source)
        else:
            scenario = source or BLANK
            storage = Storage(saved=scenario if _is_blank(scenario) else BLANK)
        super().__init__()
        self.storage, self.document = storage, Document(scenario)
        self._autosave = recovery.Autosave(adopted)
        self._autosaved: Scenario | None = scenario if adopted else None
        self._unsaved: Scenario | None = None  # the last that could not be autosaved
        self._noticed: bytes | None = None
        self._overruled: bytes | None = None

        self.setProperty("role", "card")
        self.notice = label(wrap=True)
        self.reload_button = button("Load theirs", self.reload)
        self.keep_button = button("Keep mine", self._keep_mine)
        row(self, self.notice, self.reload_button, self.keep_button, margin=8).setStretch(0, 1)
        self.hide()
        self._timer = QTimer(self, interval=CHECK_MS)
        self._timer.timeout.connect(self.check)
        self._timer.start()

    @property
    def is_modified(self) -> bool:
        return not self.storage.is_saved(self.document.scenario)

    def title(self) -> str:
        name = self.storage.path.name if self.storage.path else self.document.scenario.name
        return name + "*" * self.is_modified

    def save(self) -> bool:
        """Returns whether it was saved."""
        if not (path := self.storage.path):
            return self.save_as()
        if self.storage.changed_on_disk() not in (None, self._overruled):
            text = f"Another program has changed {path.name} since it was opened here."
            answer = ask(self, "Save", text, "Save as…", "Overwrite it", "Cancel")
            if answer != "Overwrite it":
                return answer == "Save as…" and self.save_as()
        return self._save_to(path)

    def save_as(self) -> bool:
        finish_typing()
        folder = recent.folder()
        suggested = self.storage.path or folder / file_name(self.document.scenario.name)
        path = path_to_save(self, "Save the scenario", suggested, "Scenarios (*.yaml *.yml)")
        if path and (scenario := self.document.scenario).name == BLANK.name != path.stem.title():
            name = path.stem.replace("-", " ")[:200]
            self.document.apply(revised(scenario, name=sentence(name)), "Name the scenario")
        return path is not None and self._save_to(path)

    def may_close(self) -> bool:
        finish_typing()
        if self.is_modified:
            text = f"Save the changes to {self.title().rstrip('*')}?"
            answer = ask(self, "Unsaved changes", text, "Save", "Discard", "Cancel")
            if answer == "Cancel" or (answer == "Save" and not self.save()):
                return False
        self._timer.stop()
        with suppress(BadFile):  # it will only be offered again
            self._autosave.discard()
        return True

    def close_down(self) -> None:
        """Unless `may_close` has agreed, unsaved work is left to be recovered."""
        if self._timer.isActive():
            self._timer.stop()
            self.autosave()
        self._autosave.release()

    def check(self) -> None:
        self.autosave()
        text = self.storage.changed_on_disk()
        if text is None:
            self._noticed = None
            self.hide()
        elif text != self._noticed:
            self._noticed = text
            self.notice.setText("Another program has changed this file, and so have you.")
            self.reload_button.setEnabled(True)
            self.show() if self.is_modified else self.reload()

    def autosave(self) -> bool:
        """Returns whether the work is safe. After a failure it tries again each time."""
        scenario = self.document.scenario
        if scenario is self._autosaved:
            return True
        try:
            if self.is_modified:
                self._autosave.write(self.storage.snapshot(scenario))
            else:
                self._autosave.discard()
        except BadFile as error:
            if scenario is not self._unsaved:
                self.said.emit(f"Autosave failed: {error}")
            self._unsaved = scenario
            return not self.is_modified
        self._autosaved = scenario
        return True

    def reload(self) -> None:
        """As one more edit, so that it can be undone."""
        try:
            if (text := self.storage.changed_on_disk()) is not None:
                self.document.apply(self.storage.reload(text), "Load from disk")
                self.said.emit("The file changed on disk, and has been loaded again.")
        except BadFile as error:
            self.notice.setText(f"The file changed on disk and cannot be read: {error.messages[0]}")
            self.reload_button.setEnabled(False)  # until the file changes again
            self.show()
            return
        self.hide()
        self.changed.emit()

    def _keep_mine(self) -> None:
        self._overruled, self.storage.saved, self._autosaved = self._noticed, None, None
        self.hide()
        self.changed.emit()

    def _save_to(self, path: Path) -> bool:
        finish_typing()
        try:
            self.storage.save(self.document.scenario, path)
        except BadFile as error:
            self.autosave()
            text = f"{error}\n\nYour work is still open here, and any earlier file is unharmed."
            tell(self, "The scenario was not saved", text)
            return False
        self._autosaved = None
        self.check()
        recent.remember(path)
        self.changed.emit()
        self.said.emit(f"Saved {path}")
        return True
