"""Checks and exposure maps, worked out in a process of their own.

On a thread, their long calls into scipy and Embree would hold the interpreter from the window.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import TypeVar

from editor.deriving import Deriver
from engine.setup import Scenario
from scenarios.checks import Finding, check
from scenarios.checks.exposure import Exposure, exposure

Answer = TypeVar("Answer")

_DERIVER = Deriver()  # the worker's, so that it builds only the pieces that have changed


def findings(scenario: Scenario) -> list[Finding]:
    """Waits for the answer, as does `exposure_of`."""
    return _elsewhere(_findings, scenario)


def exposure_of(scenario: Scenario, side: int) -> Exposure:
    return _elsewhere(_exposure, scenario, side)


def _findings(scenario: Scenario) -> list[Finding]:
    return check(scenario, _DERIVER.table(scenario))


def _exposure(scenario: Scenario, side: int) -> Exposure:
    return exposure(scenario, side, _DERIVER.table(scenario))


def _elsewhere(work: Callable[..., Answer], *arguments: object) -> Answer:
    try:
        return _worker().submit(work, *arguments).result()
    except BrokenProcessPool:
        _worker.cache_clear()
        raise


@cache
def _worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _end_with_parent)


def _end_with_parent() -> None:
    """Or it would outlive an editor that was killed. Ctrl+C is the parent's to answer."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
