"""Fighting the games of a trial. This is the part that runs on a worker."""

import pickle
import threading
import time
from functools import lru_cache
from pathlib import Path

from engine.ai import play_out
from engine.battle import Battle
from engine.board import Board
from engine.muster import muster
from engine.quartermaster import fill_budgets
from engine.timeline import Timeline
from scenarios.lab.game import Game, summed_up
from scenarios.lab.trial import LabError, Trial, edition
from scenarios.records import Recorder

# A Dask worker may have many threads. They would share a table's caches, and gain nothing.
_ONE_AT_A_TIME = threading.Lock()


class Arena:
    """A trial's table, built once for all of its games."""

    def __init__(self, trial: Trial) -> None:
        """Raises `Invalid`."""
        self.trial = trial
        self._opening = muster(trial.scenario, trial.scenario.build_table())

    def fight(self, number: int, replay: Path | None = None) -> Game:
        """Raises `Invalid`, and `BadFile` if the replay cannot be written."""
        trial, opening = self.trial, self._opening
        seed, players = trial.seed_of(number), trial.players_of(number)
        scenario = trial.scenario.model_copy(update={"first": trial.starter_of(number)})
        if any(side.must_buy for side in scenario.sides):
            board = muster(fill_budgets(scenario, seed), opening.table)
        else:
            board = Board(scenario, opening.catalogue, opening.table, opening.state)

        began, timeline = time.process_time(), Timeline(board.state)
        battle = Battle(board, seed)
        battle.listen(lambda events, _: timeline.extend(events))
        if replay:
            Recorder(replay, battle, players)
        play_out(battle, players)
        spent = time.process_time() - began
        listed = opening.state.units
        return summed_up(
            board, timeline, listed, number=number, seed=seed, players=players, cpu_seconds=spent
        )


def pack(trial: Trial) -> bytes:
    """All that a worker needs: it reads none of the client's files."""
    return pickle.dumps(trial)


def fight(clients_edition: str, packed: bytes, number: int) -> Game:
    if clients_edition != edition():
        raise LabError("a worker has another version of Highground; install the same one on all")
    with _ONE_AT_A_TIME:
        return _arena(packed).fight(number)


@lru_cache(maxsize=2)
def _arena(packed: bytes) -> Arena:
    return Arena(pickle.loads(packed))


def record(trial: Trial, game: Game, path: Path) -> None:
    """Fights a game again to write its replay, which spares a run from keeping them all."""
    if Arena(trial).fight(game.number, path).digest != game.digest:
        path.unlink()
        raise LabError(f"game {game.number} goes differently here than on the machine it ran on")
