"""Seeking in the watch mode, short of drawing the table, and the size of a replay."""

import os
import random
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import numpy as np
from PySide6.QtWidgets import QApplication

import scenarios
from app.watch.mode import WatchMode
from engine.ai import play_out
from engine.battle import Battle
from engine.events import Moved, Wounded
from engine.muster import muster
from engine.timeline import Timeline
from scenarios.records import Recorder, Replay, read_replay
from tests.benchmark.budget import Budget, cpu_seconds

BUDGETS = {
    "slowest of 100 seeks in chapel-hill": Budget(at_most=30),
    "the same in a battle ten times as long": Budget(at_most=30),
    "a chapel-hill replay": Budget("KB", at_most=300),
}
SEEKS = 100


def recorded(path):
    battle, players = Battle(muster(scenarios.load("chapel-hill")), 1), ["recruit"] * 2
    Recorder(path, battle, players)
    play_out(battle, players)
    return read_replay(path)


def lengthened(replay, times):
    """Its actions over and over, each time once the dead have been set on their feet again."""
    timeline, longer = replay.timeline, Timeline(replay.board.state)
    actions = [timeline.events[a:b] for a, b in pairwise(timeline.boundaries)]
    opening = replay.board.state.models.values()
    revival = [Wounded(model.id, model.wounds, "") for model in opening]
    revival += [Moved(m.unit, "deploy", {m.id: (m.at,)}, {m.id: m.facing}) for m in opening]
    for action in [*actions[:-1], revival] * (times - 1) + actions:
        longer.extend(action)
    return Replay(replay.board, longer, replay.players, replay.seed)


def slowest_seek(replay):
    """Each is the better of two tries, so that a collection of garbage is not blamed on it."""
    mode = WatchMode(mock.Mock(), replay)
    chance, duration = random.Random(1), mode.transport.programme.performance.duration
    times = [chance.uniform(0, duration) for _ in range(SEEKS)]

    def seek(seconds):
        mode.transport.seek(seconds)
        mode.sidebar.log.doItemsLayout()

    tries = [[cpu_seconds(partial(seek, seconds)) for seconds in times] for _ in range(2)]
    mode.closing()
    return np.min(tries, axis=0).max()


def measure(tick_seconds):
    with (
        TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, HIGHGROUND_HOME=folder, QT_QPA_PLATFORM="offscreen"),
    ):
        _application = QApplication.instance() or QApplication([])
        replay = recorded(path := Path(folder, "battle.hgreplay"))
        figures = [
            slowest_seek(replay) / tick_seconds,
            slowest_seek(lengthened(replay, 10)) / tick_seconds,
            path.stat().st_size / 1000,
        ]
    return dict(zip(BUDGETS, figures, strict=True))
