"""python -m tests.reliability.soak FIRST [LAST]: one checked battle for each seed.

A seed alone fixes its table, players and dice, so the same command reproduces a failure.
"""

import argparse
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from random import Random

from app.battle.commentary import commentary
from app.watch.programme import Programme
from engine.ai import decide
from engine.analysis import Analysis
from engine.battle import Battle
from engine.events import digest
from engine.muster import muster
from engine.quartermaster import fill_budgets
from scenarios.records import Recorder, read_replay, read_save, write_save
from tests.invariants import MOST_DECISIONS, Invariants
from tests.reliability import tables

BATTLES_A_TABLE = 5
WEIGHTS = {"random": 10, "recruit": 9, "veteran": 1}
SHARE_RESUMED = SHARE_REPLAYED = 0.25
COMPARED = 12  # decisions, for which a resumed battle is fought beside the one that was saved
MOST_CPU_SECONDS = 300


@lru_cache(maxsize=1)
def table_for(number):
    scenario, words = tables.numbered(number)
    return scenario, scenario.build_table(), words


class Bout:
    def __init__(self, seed, folder):
        self.seed, self.folder, self.words = seed, folder, ""
        self.battle, self.done = None, []

    def fight(self):
        scenario, table, self.words = table_for(self.seed // BATTLES_A_TABLE)
        chance = Random(f"soak {self.seed}")
        self.players = chance.choices([*WEIGHTS], [*WEIGHTS.values()], k=len(scenario.sides))
        self.words += f", {' v '.join(self.players)}"
        self.done = [scenario.rules, *sorted(set(self.players))]
        self.battle = battle = Battle(muster(fill_budgets(scenario, self.seed), table), self.seed)
        Invariants(battle)
        resume_at = chance.randrange(80) if chance.random() < SHARE_RESUMED else None
        if replayed := chance.random() < SHARE_REPLAYED:
            Recorder(self.folder / "soak.hgreplay", battle, self.players)
        for decision in range(MOST_DECISIONS):
            if battle.prompt and decision == resume_at:
                self._resume()
            if not battle.prompt:
                break
            self._answer(battle)
        assert battle.state.over, "the battle does not end"
        if replayed:
            self._replay()

    def _answer(self, battle):
        battle.answer(decide(battle, self.players[battle.prompt.side]))

    def _resume(self):
        write_save(path := self.folder / "soak.hgsave", self.battle, self.players)
        save = read_save(path)
        assert not save.rewound, "the save does not resume where it was left"
        for _ in range(COMPARED):
            if self.battle.prompt:
                self._answer(self.battle)
                self._answer(save.battle)
        assert digest(save.battle.events) == digest(self.battle.events), "the save goes otherwise"
        self.done.append("resumed")

    def _replay(self):
        replay = read_replay(self.folder / "soak.hgreplay")
        assert digest(replay.timeline.events) == digest(self.battle.events), "the replay differs"
        assert replay.timeline.latest == self.battle.state, "the replay ends in another state"
        assert Programme(replay).lines
        assert commentary(replay.board, replay.timeline.events, self.seed % 2)
        Analysis(replay.board, replay.timeline)
        self.done.append("replayed")


@contextmanager
def cpu_limit(seconds):
    def give_up(*_):
        raise TimeoutError(f"the battle has taken {seconds} CPU seconds")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def soak(seeds):
    """The seeds that failed, and how many battles of each kind passed."""
    failed, passed = [], Counter()
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("error", RuntimeWarning)  # numpy's, of a number gone wrong
        for seed in seeds:
            bout = Bout(seed, Path(folder))
            try:
                with cpu_limit(MOST_CPU_SECONDS):
                    bout.fight()
                passed.update(["battles", *bout.done])
            except Exception:
                failed.append(seed)
                where = f" after {len(bout.battle.events)} events" if bout.battle else ""
                print(f"FAILED{where}: {bout.words}\n{traceback.format_exc(limit=-8)}", end="")
                print(f"Reproduce: python -m tests.reliability.soak {seed}\n", flush=True)
            if seed % 50 == 49:
                print(f"seed {seed}, {time.process_time():.0f} CPU seconds", flush=True)
    return failed, passed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int, nargs="?")
    asked = parser.parse_args()
    failed, passed = soak(range(asked.first, (asked.last or asked.first) + 1))
    print(f"Passed: {dict(passed)}\nFailed: {failed}\n{time.process_time():.0f} CPU seconds")
    sys.exit(bool(failed))
