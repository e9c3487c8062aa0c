"""Slow work in a process of its own, which can be stopped, and may crash without harm."""

import multiprocessing
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from scenarios.errors import BadFile


@dataclass(frozen=True)
class Step:
    share: float
    doing: str


@dataclass(frozen=True)
class Done:
    result: Any


def working(
    what: str, work: Callable[..., Any], *arguments: Any
) -> Generator[Step | Done | None, None, None]:
    """Yields each step, None at short intervals while there is none, and last of all `Done`.

    `work` is given a `progress` as well. Closing this ends the process. Raises `BadFile`.
    """
    context = multiprocessing.get_context("spawn")  # a fork would copy the window's threads
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(theirs, work, arguments), daemon=True)
    process.start()
    theirs.close()
    try:
        message = None
        while not isinstance(message, Done):
            if isinstance(message := ours.recv() if ours.poll(0.015) else None, BadFile):
                raise message
            yield message
    except (EOFError, OSError):
        raise BadFile.because(what, "its reader crashed, or ran out of memory") from None
    finally:
        process.kill()
        process.join()
        ours.close()


def _serve(pipe: Connection, work: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    with suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            pipe.send(Done(work(*arguments, progress=lambda *step: pipe.send(Step(*step)))))
        except BadFile as error:
            pipe.send(error)
