"""Steps of a drag, and whole edits, from the mouse's event to the stage, before any drawing.

The window runs in a process of its own, so that the other topics are measured without Qt.
"""

import json
import subprocess
import sys
import time
from statistics import median

import numpy as np

import scenarios
from tests.benchmark.budget import Budget, cpu_seconds

TABLES = {"chapel-hill": 1, "10 × pieces": 10}
STEPS = ["brush step", "drag step of a ruin", "drag step of a squad"]
EDITS = ["end a brush stroke", "drop a ruin", "drop a squad", "place a crater"]
# The second figure for each edit adds rebuilding its shapes, standing the armies and the panels.
WORK = (
    dict.fromkeys(STEPS, 8)
    | {f"{edit}: edit and undo entry": 50 for edit in EDITS}
    | {f"{edit}: until staged": None for edit in [*EDITS, "undo"]}
)
BUDGETS = {
    f"{work}, {table}": Budget(at_most=most) for table in TABLES for work, most in WORK.items()
}
REPEATS = 7


def crowded(scenario, times):
    """The copies are strewn over the table, except where the armies and the measurements are."""
    draw, copies = np.random.default_rng(0), []
    for piece in scenario.terrain * (times - 1):
        x = draw.uniform(1, 22) + draw.choice([0, 49])
        copies.append(piece.but(id=None, at=(round(x, 1), round(draw.uniform(17, 31), 1))))
    return scenario.but(terrain=(*scenario.terrain, *copies))


def timed(desk):
    from PySide6.QtCore import QEvent

    seconds, heard = {work: [] for work in WORK}, []
    desk.mode.document._listeners.insert(0, lambda _: heard.append(time.process_time()))

    def drag(step, edit, start, end):
        path = np.linspace(start, end, 8)
        desk.press(*path[:2])
        for at in path[2:]:
            move = lambda at=at: desk.mouse(QEvent.Type.MouseMove, at, down=True)  # noqa: E731
            seconds.get(step, []).append(cpu_seconds(move))
        heard.clear()
        began = time.process_time()
        desk.mouse(QEvent.Type.MouseButtonRelease, end)
        seconds[f"{edit}: until staged"].append(time.process_time() - began)
        seconds[f"{edit}: edit and undo entry"].append(heard[0] - began)
        seconds["undo: until staged"].append(cpu_seconds(desk.mode.commands.undo.trigger))

    soldier = desk.mode.document.board.state.models["first-squad.1"].at
    for step in np.arange(REPEATS) / 2:  # each edit is a new one, which nothing remembers
        desk.mode.toolbox.tools.actions()[0].trigger()
        drag("drag step of a ruin", "drop a ruin", (38, 22), (38 + step, 28))
        drag("drag step of a squad", "drop a squad", soldier, np.add(soldier, (step, 9, 0)))
        desk.mode.toolbox.tools.actions()[3].trigger()
        drag("brush step", "end a brush stroke", (30, 12), (42 + step, 15))
        desk.take("crater")
        drag(None, "place a crater", (30, 3), (35 + step, 7))
    return [median(each) for each in seconds.values()]


def measure(tick_seconds):
    seconds = json.loads(subprocess.check_output([sys.executable, "-m", "tests.benchmark.editing"]))
    return dict(zip(BUDGETS, (each / tick_seconds for each in seconds), strict=True))


def main():
    from PySide6.QtWidgets import QApplication

    from tests.editor.desk import Desk

    QApplication([])
    seconds = []
    for times in TABLES.values():
        desk = Desk(crowded(scenarios.load("chapel-hill"), times))
        desk.mode.settle()
        seconds += timed(desk)
        desk.close()
    print(json.dumps(seconds))


if __name__ == "__main__":
    main()
