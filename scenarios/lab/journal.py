"""The games of an unfinished run, kept on disk a line at a time."""

from contextlib import suppress
from pathlib import Path

import msgspec

from scenarios.disk import delete
from scenarios.errors import BadFile, explained
from scenarios.lab.game import Game
from scenarios.lab.trial import Trial

SUFFIX = ".jsonl"


class Journal:
    """Its name stands for the whole trial, so a changed scenario never takes up old games."""

    def __init__(self, folder: Path, trial: Trial) -> None:
        self.path = folder / f"{trial.family}_{trial.seed}{SUFFIX}"

    def read(self) -> list[Game]:
        """A line that a crash cut short is passed over, and its game fought again."""
        games = []
        with explained(self.path, "read"), suppress(FileNotFoundError, NotADirectoryError):
            for line in self.path.read_bytes().splitlines():
                with suppress(msgspec.MsgspecError, UnicodeError):
                    games.append(msgspec.json.decode(line, type=Game))
        return games

    def add(self, game: Game) -> None:
        with explained(self.path, "written"):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                file.write(b"\n" + msgspec.json.encode(game))  # clear of any line cut short

    def discard(self) -> None:
        with suppress(BadFile):  # left behind, it only spares the same run its games
            delete(self.path)


def unfinished_seed(folder: Path, trial: Trial) -> int | None:
    """That of the latest unfinished run that differs from this trial in nothing else."""
    paths = sorted(folder.glob(f"{trial.family}_*{SUFFIX}"), key=lambda path: path.stat().st_mtime)
    seeds = [seed for path in paths if (seed := path.stem.rpartition("_")[2]).isdecimal()]
    return int(seeds[-1]) if seeds else None
