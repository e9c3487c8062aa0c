"""The window's memory over 50 loads and battles, in a process of its own."""

import gc
import json
import subprocess
import sys
from pathlib import Path
from statistics import mean

from tests.benchmark.budget import Budget

ROUNDS, LAP = 50, 10
BUDGETS = {
    "the window's peak over 50 loads and battles": Budget("MB", at_most=1000),
    "after the first ten": Budget("MB"),
    "growth from the second ten to the last": Budget("MB", at_most=25),
    "tables, boards, stages and modes left alive": Budget("objects", at_most=0),
}


def megabytes(kind):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def lap_of_scenarios():
    """Of every rule set. Each lap is the same, so that any growth is a leak."""
    from engine.rules import RULE_SETS
    from scenarios import shipped

    by_rules = [[each.name for each in shipped.listings() if each.rules == r] for r in RULE_SETS]
    names = [own[index] for index in range(LAP) for own in by_rules if index < len(own)]
    return [shipped.paths()[name] for name in ["chapel-hill", *names][:LAP]]


def load_and_fight(shell, path, watching):
    """Opens it in the editor, fights it from there to the end, and goes back to the start."""
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    def draw():
        shell.mode.settle()
        QApplication.processEvents()
        shell.mode.view.viewport.finish()

    shell.edit(path)
    draw()
    scenario = shell.mode.document.scenario
    if watching:
        shell.watch(scenario)
        shell.mode.settle()
        transport = shell.mode.transport
        transport.player.seek(transport.programme.performance.duration)
    else:
        shell.play(scenario)
        for seat in shell.mode.start.seats:
            seat.player.setCurrentIndex(seat.player.findData("recruit"))
        shell.mode.start.begun.emit()
    draw()
    assert shell.mode.view.board.state.over
    shell.back()
    shell.back()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def survivors():
    from app.view.stage import Stage
    from app.window.mode import Mode
    from engine.board import Board
    from engine.table.table import Table

    gc.collect()
    return [each for each in gc.get_objects() if isinstance(each, Table | Board | Stage | Mode)]


def main(rounds):
    from PySide6.QtWidgets import QApplication

    from app.cli import NEW_OBJECTS_PER_COLLECTION
    from app.window.mode import settings
    from app.window.shell import SIZE, Shell

    gc.set_threshold(NEW_OBJECTS_PER_COLLECTION)  # as the command line has it
    _application = QApplication([])
    settings().setValue("watch/player", "recruit")
    (shell := Shell()).showNormal()
    shell.resize(SIZE)
    paths, sizes, alive = lap_of_scenarios(), [], 0
    for number in range(rounds):
        load_and_fight(shell, paths[number % LAP], watching=number % 2)
        sizes.append(megabytes("VmRSS"))
        print(f"{paths[number % LAP].stem}: {sizes[-1]:.0f} MB", file=sys.stderr, flush=True)
        alive = alive or len(survivors())  # the start screen, and the stage for thumbnails
    growth = mean(sizes[-LAP:]) - mean(sizes[LAP : 2 * LAP] or sizes)
    figures = [megabytes("VmHWM"), sizes[:LAP][-1], growth, len(survivors()) - alive]
    print(json.dumps(figures))
    shell.abandon()


def measure(tick_seconds):
    command = [sys.executable, "-m", "tests.benchmark.memory", str(ROUNDS)]
    done = subprocess.run(command, check=True, capture_output=True)
    return dict(zip(BUDGETS, json.loads(done.stdout), strict=True))


if __name__ == "__main__":
    main(int(sys.argv[1]))
