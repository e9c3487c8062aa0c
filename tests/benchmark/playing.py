"""Feedback under the mouse for a squad of ten: planning and odds, before anything is drawn."""

import os
import tempfile
from functools import partial
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

import scenarios
from engine.ai import decide
from engine.battle import Battle
from engine.muster import muster
from scenarios.records import Save
from tests.benchmark.budget import Budget, cpu_seconds

SQUAD, POINTS = "first-squad", 120
BUDGETS = {
    "dragging ten models, odds included, median": Budget(at_most=16),
    "the same, ninth decile": Budget(),
    "the same with its overlays built, median": Budget(),
    "pointing at a target, odds included, median": Budget(at_most=16),
}


def in_the_thick_of_it(phase):
    """Turn 2 of chapel-hill, with the squad still whole and every enemy in range."""
    scenario = scenarios.load("chapel-hill")
    for seed in range(50):
        battle = Battle(muster(scenario, scenario.build_table()), seed)
        while battle.prompt and battle.state.turn <= 2:
            state = battle.state
            whole = len(state.survivors(SQUAD)) == 10 and SQUAD in battle.prompt.units
            if (state.turn, state.active, state.phase) == (2, 0, phase) and whole:
                return Save(battle, ("person", "person"), rewound=False)
            battle.answer(decide(battle, "recruit"))
    raise AssertionError("the squad never reaches turn 2 whole")


def pointing_seconds(phase, places, overlays=True):
    from tests.play.hand import Hand

    hand = Hand(in_the_thick_of_it(phase))
    hand.commander.select(SQUAD)
    if not overlays:
        hand.view.stage.set_figures = hand.view.stage.set_overlay = lambda *_: None
    seconds = []
    for place in places(hand.commander):
        taken = cpu_seconds(partial(hand.point_at, place))
        if hand.commander.draft or hand.commander.considered:  # not if a friend was in the way
            seconds.append(taken)
    hand.close()
    return seconds


def open_ground_and_cover(commander):
    return Random(1).sample(commander.tool.aimed.squad.reachable().tolist(), POINTS)


def each_enemy_in_turn(commander):
    return [commander.board.members(unit)[0] for unit in commander.tool.targets]


def measure(tick_seconds):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    _application = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, HIGHGROUND_HOME=home):
        built = pointing_seconds("movement", open_ground_and_cover)
        aims = pointing_seconds("shooting", each_enemy_in_turn)
        drags = pointing_seconds("movement", open_ground_and_cover, overlays=False)
    figures = [median(drags), quantiles(drags, n=10)[-1], median(built), median(aims)]
    return {name: seconds / tick_seconds for name, seconds in zip(BUDGETS, figures, strict=True)}
