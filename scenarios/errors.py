"""The one error that reading or writing any of our files raises."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from models.words import abridged

MOST_SHOWN = 20


class BadFile(Exception):
    """Each message names the file, the line where there is one, and the cause."""

    def __init__(self, path: Path | str, causes: Iterable[tuple[int | None, str]]) -> None:
        causes = list(causes)
        super().__init__(path, causes)  # which is what unpickling passes back
        self.messages = [located(path, line, cause) for line, cause in causes]

    def __str__(self) -> str:
        return "\n".join(abridged(self.messages, MOST_SHOWN))

    @classmethod
    def because(cls, path: Path | str, cause: str, line: int | None = None) -> "BadFile":
        return cls(path, [(line, cause)])


def located(path: Path | str, line: int | None, cause: str) -> str:
    return f"{path}, line {line}: {cause}" if line else f"{path}: {cause}"


def complaint(error: OSError) -> str:
    """In a user's words, for one that no reader or writer has explained."""
    cause = error.strerror or str(error)
    return located(error.filename, None, cause) if error.filename else cause


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turns the system's complaints about a file into `BadFile`."""
    try:
        yield
    except OSError as error:
        raise BadFile.because(path, f"cannot be {doing}: {error.strerror or error}") from error
