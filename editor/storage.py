"""The file that a document came from: what it held, and whether it still does."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from engine.problems import Invalid, validate
from engine.setup import Scenario
from scenarios import bundles, likenesses, shipped
from scenarios.campaign import folder_of
from scenarios.disk import read_bytes, write_atomically
from scenarios.errors import BadFile
from scenarios.reading import MOST_MEGABYTES, parse, read
from scenarios.writing import dumped, plain


@dataclass
class Storage:
    path: Path | None = None  # None until it is first saved
    source: bytes | None = None  # the text that it was read from, or last saved as
    saved: Scenario | None = None
    opened: Path | None = None  # even if it is a bundle, which is never saved over

    @property
    def folders(self) -> list[Path]:
        """Where its sequels may be. Saving it elsewhere leaves them behind."""
        return [folder_of(file) for file in (self.path, self.opened) if file]

    @classmethod
    def open(cls, path: Path) -> tuple[Self, Scenario]:
        """A shipped scenario, or one in a bundle, opens as an untitled copy. Raises `BadFile`."""
        file = read(path)
        own = not file.path.resolve().is_relative_to(shipped.FOLDER.resolve())
        own = own and not bundles.is_bundle(file.path)
        path = file.path.absolute()
        return cls(path if own else None, file.source, file.scenario, path), file.scenario

    def is_saved(self, scenario: Scenario) -> bool:
        return scenario is self.saved or scenario == self.saved

    def save(self, scenario: Scenario, path: Path) -> None:
        """Raises `BadFile`, with the old file and this record as they were."""
        text = (
            self.source
            if self.source and self.is_saved(scenario)
            else dumped(scenario, self.source)
        )
        parse(text, path)  # a file that would not open again must not replace one that does
        write_atomically(path, text)
        with suppress(BadFile):  # they are still in the bundle that they came from
            likenesses.keep_all(scenario)
        self.path, self.source, self.saved = path.absolute(), text, scenario

    def changed_on_disk(self) -> bytes | None:
        """What the file now holds, if something else has written to it."""
        try:
            text = read_bytes(self.path, MOST_MEGABYTES) if self.path else None
        except BadFile:
            return None  # with the file gone or out of reach, there is nothing to load or to lose
        return text if text != self.source else None

    def reload(self, text: bytes) -> Scenario:
        """Raises `BadFile`."""
        assert self.path
        self.saved = parse(text, self.path).scenario
        self.source = text
        return self.saved

    def snapshot(self, scenario: Scenario) -> bytes:
        """All that is needed to carry on after a crash. JSON, since that is quick to write."""
        record = {
            "title": scenario.name,
            "path": self.path and str(self.path),
            "opened": self.opened and str(self.opened),
            "source": self.source and self.source.decode("latin-1"),
            "scenario": plain(scenario),
        }
        return json.dumps(record).encode()

    @classmethod
    def recover(cls, snapshot: Path) -> tuple[Self, Scenario]:
        """Raises `BadFile`."""
        try:
            record = json.loads(read_bytes(snapshot, 8 * MOST_MEGABYTES))
            path, source, opened = record["path"], record["source"], record.get("opened")
            storage = cls(path and Path(path), source and source.encode("latin-1"))
            storage.opened = opened and Path(opened)
            return storage, validate(Scenario, record["scenario"])
        except (ValueError, KeyError, TypeError, AttributeError, Invalid) as error:
            raise BadFile.because(snapshot, f"this autosave is damaged: {error}") from None
