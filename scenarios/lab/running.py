"""Sharing a trial's games out, and gathering them in."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from pathlib import Path

from engine.problems import Invalid
from scenarios.errors import BadFile
from scenarios.lab import fighting
from scenarios.lab.crews import Cores, Crew
from scenarios.lab.game import Game
from scenarios.lab.journal import Journal
from scenarios.lab.results import Results
from scenarios.lab.trial import LabError, Trial, edition

MOST_GAMES = 100_000
MOST_FAULTS = 10
MOST_LOSSES = 5  # of workers in a row, with no game finished in between
GAMES_PER_HAND = 2  # so that a worker finds its next game waiting
PATIENCE = 0.1  # seconds between looks at whether the run has been cancelled


class Run:
    """One thread may `fight` while others ask for its `results` or `cancel` it."""

    def __init__(self, trial: Trial, games: int, folder: Path | None = None) -> None:
        """With a `folder`, each game is kept there as it ends, and any found there are taken up."""
        if not 1 <= games <= MOST_GAMES:
            raise LabError(f"a run has from 1 to {MOST_GAMES:,} games, not {games:,}")
        self.trial, self.wanted = trial, games
        self.hands: int | None = None  # how many games its crew can fight at once, when known
        self._journal = Journal(folder, trial) if folder else None
        kept = self._journal.read() if self._journal else []
        self._games = {game.number: game for game in kept}
        self._unkept = deque[Game]()
        self.not_kept = ""  # why, if some of its games are not on disk
        self._faults: dict[int, str] = {}
        self._cancelled = threading.Event()

    @property
    def done(self) -> int:
        return sum(number <= self.wanted for number in list(self._games))

    @property
    def results(self) -> Results:
        """Of the games so far, in order of their numbers."""
        games = [game for number, game in sorted(self._games.copy().items())]
        wanted = tuple(game for game in games if game.number <= self.wanted)
        return Results(self.trial, wanted, self.wanted, dict(sorted(self._faults.copy().items())))

    def fight(
        self, crew: Crew | None = None, heard: Callable[[], object] = lambda: None
    ) -> Results:
        """The games still missing, unless it is cancelled. `heard` is told of all progress.

        Raises `LabError`, and `Invalid` if the scenario cannot be played. No game is lost by that.
        """
        crew, losses = crew or Cores(), 0
        self._faults = {}
        try:
            while self._missing() and not self._cancelled.is_set():
                before = len(self._games)
                with crew.hired() as executor:
                    self._share_out(crew, executor, heard)
                losses = 0 if len(self._games) > before else losses + 1
                if losses == MOST_LOSSES:
                    raise LabError(
                        "the workers keep dying. They may be short of memory, or a script may "
                        "have started the run outside `if __name__ == '__main__':`"
                    )
        finally:
            self._cancelled.clear()
        return self.results

    def cancel(self) -> None:
        """`fight` returns soon, with what there is. It can be called again to go on."""
        self._cancelled.set()

    def tidy_up(self) -> None:
        """Once the results are safe, a complete run needs nothing on disk."""
        if self._journal and self.done == self.wanted == len(self._games):
            self._journal.discard()

    def _missing(self) -> list[int]:
        numbers = range(1, self.wanted + 1)
        return [n for n in numbers if n not in self._games and n not in self._faults]

    def _share_out(self, crew: Crew, executor: Executor, heard: Callable[[], object]) -> None:
        """Until all are fought, the run is cancelled, or a lost worker calls for a new executor."""
        waiting, packed = deque(self._missing()), fighting.pack(self.trial)
        under_way: dict[Future[Game], int] = {}
        while (waiting or under_way) and not self._cancelled.is_set():
            if (hands := crew.hands()) != self.hands:
                self.hands = hands
                heard()
            while waiting and len(under_way) < GAMES_PER_HAND * max(hands, 1):
                try:
                    future = executor.submit(fighting.fight, edition(), packed, waiting[0])
                except BrokenExecutor:
                    return
                under_way[future] = waiting.popleft()
            ended = wait(under_way, PATIENCE, FIRST_COMPLETED).done
            sound = [self._take_in(crew, under_way.pop(future), future) for future in ended]
            if ended:
                heard()
            if not all(sound):
                return

    def _take_in(self, crew: Crew, number: int, future: Future[Game]) -> bool:
        """False if the game was lost with its worker."""
        if future.cancelled() or ((error := future.exception()) and crew.lost_a_worker(error)):
            return False
        if isinstance(error, Invalid | LabError):
            raise error
        if isinstance(error, ImportError):
            raise LabError(f"a worker lacks Highground or one of its libraries ({error})")
        if error:
            self._faults[number] = f"{type(error).__name__}: {error}"
            if len(self._faults) >= MOST_FAULTS:
                raise LabError(f"{MOST_FAULTS} games failed, the last with {self._faults[number]}")
            return True
        self._games[number] = game = future.result()
        self._keep(game)
        return True

    def _keep(self, game: Game) -> None:
        """The run goes on if that fails, and tries again after the next game."""
        if not self._journal:
            return
        self._unkept.append(game)
        try:
            while self._unkept:
                self._journal.add(self._unkept[0])
                self._unkept.popleft()
            self.not_kept = ""
        except BadFile as error:
            self.not_kept = f"The games could not be kept for another day. {error}"


def simulate(trial: Trial, games: int, crew: Crew | None = None) -> Results:
    """On all of this machine's cores, unless there is a `crew`."""
    return Run(trial, games).fight(crew)
