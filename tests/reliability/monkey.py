"""python -m tests.reliability.monkey MODE... [--seed N] [--minutes M]: random input to the window.

Each seed is one round on one scenario. It fixes the gestures, but not how they fall between the
window's own timers and threads, so a failure also prints the last of them.
"""

import argparse
import faulthandler
import os
import re
import sys
import threading
import time
import traceback
from collections import Counter, deque
from itertools import count
from pathlib import Path
from random import Random

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import shiboken6
from PySide6.QtCore import QEvent, QEventLoop, QThread, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

import scenarios
from app.faults import reported
from app.window.mode import settings
from app.window.shell import Shell
from app.window.style import apply_style
from engine.ai import take_turn
from engine.battle import Battle
from engine.muster import muster
from engine.quartermaster import fill_budgets
from engine.session import PERSON
from scenarios import BadFile
from scenarios.records import Save
from tests.reliability import cage, tables
from tests.reliability.gestures import Gestures

MODES = ("edit", "play", "watch")
HANG_CPU_SECONDS, HANG_SECONDS = 40, 600
SHARE_PAINTED = 0.1  # of gestures, after which the main window is drawn
LONGEST_STRAY = 25  # gestures in another mode, or in one dialog
# What the offscreen platform cannot do, and what QTest says of a window that has shrunk.
HARMLESS = re.compile("This plugin does not support|occurs outside target window")


class Watchdog(threading.Thread):
    """Ends the process if the window's thread spins or sticks. It is fed at each event."""

    def __init__(self):
        super().__init__(daemon=True)
        self._clock = time.pthread_getcpuclockid(threading.get_ident())
        self.feed(None)
        self.start()

    def feed(self, round):
        self._fed = round, time.clock_gettime(self._clock), time.monotonic()

    def run(self):
        while True:
            time.sleep(1)
            round, cpu, wall = self._fed
            spun = time.clock_gettime(self._clock) - cpu > HANG_CPU_SECONDS
            if round and (spun or time.monotonic() - wall > HANG_SECONDS):
                round.fail("The window hangs.")
                faulthandler.dump_traceback()
                os._exit(1)


class Round:
    def __init__(self, mode, seed, folder, watchdog, seen):
        self.mode, self.seed, self.words = mode, seed, ""
        self.gestures = deque(maxlen=14)
        self.made = 0
        self._folder, self._watchdog, self._seen = folder, watchdog, seen
        self._chance = Random(f"{mode} {seed}")
        self._hand = Gestures(self._chance)
        self._events, self._sending = deque(), []
        self._strayed = 0
        self._ending = self._failed = False

    def fail(self, what):
        """It ends the round. Each kind of failure is printed once."""
        if self._failed:
            return
        self._ending = self._failed = True
        kind = re.sub(r"[\d.]+", "", "".join(what.splitlines()[-4:-1]) or what)
        self._seen[kind] += 1
        if self._seen[kind] == 1:
            last = "".join(f"\n  {gesture}" for gesture in self.gestures)
            print(f"FAILED on {self.words} after {self.made} gestures:{last}\n{what}")
            print(f"Reproduce: python -m tests.reliability.monkey {self.mode} --seed {self.seed}\n")

    def run(self, most, path):
        self._most = most
        sys.excepthook = lambda _kind, error, _trace: self._caught(error)
        threading.excepthook = lambda fault: self._caught(fault.exc_value)
        sys.unraisablehook = lambda fault: self._caught(fault.exc_value)
        qInstallMessageHandler(self._warned)
        settings().setValue("watch/player", self._chance.choice(["random", "recruit"]))
        self._shell = shell = Shell()
        with reported():
            getattr(shell, self.mode)(self._source(path))
        self._own = shell.mode
        shell.showNormal()
        shell.resize(1000, 640)
        self._loop = QEventLoop()
        QTimer.singleShot(0, self._step)
        self._loop.exec()
        shell.abandon()
        shell.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._watchdog.feed(None)

    def _source(self, path):
        """Half of the battles that are played are joined part-way, to reach their later phases."""
        chance = self._chance
        scenario, self.words = (scenarios.load(path), path) if path else tables.numbered(self.seed)
        if self.mode != "play" or chance.random() < 0.25:
            return scenario
        battle = Battle(muster(fill_budgets(scenario, self.seed)), self.seed)
        for _ in range(chance.randrange(120)):
            if battle.prompt:
                take_turn(battle, "recruit")
        players = [chance.choice([PERSON, PERSON, "random", "recruit"]) for _ in scenario.sides]
        players[battle.prompt.side if battle.prompt else 0] = PERSON
        return Save(battle, tuple(players), rewound=False)

    def _caught(self, error):
        if not isinstance(error, BadFile):  # which the window explains to the user
            self.fail("".join(traceback.format_exception(error, limit=-12)))

    def _warned(self, kind, _context, text):
        calls = traceback.format_stack(limit=5)[:-1]
        # An icon asked for at no size, as when a form is drawn before it has been laid out.
        harmless = HARMLESS.search(text) or "qtawesome" in calls[-1]
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not harmless:
            self.fail(f"{''.join(calls)}Qt warns: {text}\n\n")

    def _step(self):
        """An event that opens a dialog does not return until later steps have closed it."""
        depth = QThread.currentThread().loopLevel(), QApplication.activeModalWidget()
        blocked = self._sending and self._sending[-1] == depth
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        self._ending |= self.made >= self._most or not self._shell.isVisible()
        if self._ending and not (self._events or self._sending or front):
            self._loop.quit()
            return
        QTimer.singleShot(2, self._step)
        if blocked:
            return
        self._watchdog.feed(self)
        if not self._events:
            self._plan(front)
        send = self._events.popleft()
        if all(map(shiboken6.isValid, getattr(send, "args", ())[:1])):
            self._sending.append(depth)
            try:
                send()
            finally:
                self._sending.pop()

    def _way_out(self, front):
        """Closing a question gives its safe answer, which may be to stay."""
        if isinstance(front, QMessageBox):
            return self._chance.choice(front.buttons()).click
        return front.close if front else lambda: self._ending or self._shell.back()

    def _plan(self, front):
        shell, chance = self._shell, self._chance
        self._ending |= not shell.isVisible() or not shiboken6.isValid(self._own)
        self._strayed = (
            self._strayed + 1 if self._ending or front or shell.mode is not self._own else 0
        )
        if self._ending or self._strayed > LONGEST_STRAY:
            words, events = "leave", [self._way_out(front)]
            self._strayed = LONGEST_STRAY - 3
        elif isinstance(front, QFileDialog):
            words, events = cage.answer(front, self._folder, chance)
        else:
            loose = [w for w in QApplication.topLevelWidgets() if w.isVisible() and w.parent()]
            window = front or chance.choice([shell] * 3 + loose[:1])
            window.activateWindow()
            words, events = self._hand.next_in(window)
            shell.setUpdatesEnabled(chance.random() < SHARE_PAINTED)
        self.made += 1
        self.gestures.append(words)
        self._events += events


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="+", choices=MODES)
    parser.add_argument("--seed", type=int, default=0, help="of the first round")
    parser.add_argument("--minutes", type=float, default=0, help="in each mode; else one round")
    parser.add_argument("--gestures", type=int, default=250, help="the most in a round")
    parser.add_argument("--scenario", type=Path, help="a file, in place of each seed's own")
    asked = parser.parse_args()
    path = asked.scenario and asked.scenario.resolve()
    faulthandler.enable()
    sys.stdout.reconfigure(line_buffering=True)
    apply_style(application := QApplication([]))
    application.setQuitOnLastWindowClosed(False)
    watchdog, seen, dice = Watchdog(), Counter(), Random()
    with cage.cage(dice) as folder:
        for mode in asked.modes:
            made, end = 0, time.monotonic() + 60 * asked.minutes
            for seed in count(asked.seed):
                dice.seed(seed)
                (round := Round(mode, seed, folder, watchdog, seen)).run(asked.gestures, path)
                made += round.made
                print(f"{mode} {seed}: {round.made} gestures on {round.words}")
                if time.monotonic() > end:
                    break
            print(f"{mode}: {made} gestures in all, {time.process_time():.0f} CPU seconds so far")
    print(f"{seen.total()} failures of {len(seen)} kinds")
    return bool(seen)


if __name__ == "__main__":
    sys.exit(main())
