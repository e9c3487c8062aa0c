"""What each topic of the benchmark declares, and its stopwatch."""

import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Budget:
    unit: str = "ticks"
    at_most: float | None = None
    at_least: float | None = None

    def is_met(self, figure):
        too_much = self.at_most is not None and figure > self.at_most
        return not too_much and (self.at_least is None or figure >= self.at_least)


def cpu_seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def median_seconds(work, repeats=9):
    return median(cpu_seconds(work) for _ in range(repeats))


def command_seconds(*arguments):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    subprocess.run([sys.executable, "-m", "app", *arguments], check=True, capture_output=True)
    return spent() - before
