"""Who fights the games: this machine's cores or a Dask cluster, each behind an `Executor`."""

import gc
import logging
import multiprocessing
import os
import pickle
import signal
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from scenarios.lab.trial import LabError

MOST_JOBS = 61  # which is all that a process pool can have on Windows
CONNECT_SECONDS = 5
NEW_OBJECTS_PER_COLLECTION = 50_000


class Crew(ABC):
    @abstractmethod
    def hired(self) -> AbstractContextManager[Executor]:
        """Leaving the context abandons whatever games are under way. Raises `LabError`."""

    @abstractmethod
    def hands(self) -> int:
        """How many games can be fought at once, just now."""

    @abstractmethod
    def lost_a_worker(self, error: BaseException) -> bool:
        """Whether this is why a game failed, so that it should be fought again."""


def usable_cores() -> int:
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(found or 1, MOST_JOBS)


class Cores(Crew):
    """A process for each core. Each starts afresh, as a fork would copy Qt's and Embree's locks."""

    def __init__(self, jobs: int | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise LabError(f"a run needs at least one job, not {jobs}")
        self._jobs = min(jobs or usable_cores(), MOST_JOBS)

    @contextmanager
    def hired(self) -> Iterator[Executor]:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or each would spin on every core
        context = multiprocessing.get_context("spawn")
        theirs, ours = context.Pipe(duplex=False)
        # Ours closes first, which ends the workers, so the pool has nothing to wait for.
        with theirs, ProcessPoolExecutor(self._jobs, context, _start, (theirs,)) as pool, ours:
            yield pool

    def hands(self) -> int:
        return self._jobs

    def lost_a_worker(self, error: BaseException) -> bool:
        return isinstance(error, BrokenExecutor)


def _start(lifeline: Connection) -> None:
    """A worker ends when its line closes, as it does even if the program is killed."""

    def hold_on() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the run decides what Ctrl+C means
    gc.set_threshold(NEW_OBJECTS_PER_COLLECTION)
    threading.Thread(target=hold_on, daemon=True).start()


class Cluster(Crew):
    """Workers may join and leave during a run."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            cure = "run `pip install -e '.[cluster]'` in your clone"
            raise LabError(f"a scheduler needs Dask, which is not installed: {cure}") from None
        if not address.strip():  # Dask would start a cluster of its own
            raise LabError("the scheduler's address is empty")
        self._dask: Any = distributed
        self._address = address.strip()
        self._client: Any = None

    @contextmanager
    def hired(self) -> Iterator[Executor]:
        # It logs a traceback for each failure that it also raises.
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._dask.comm.resolve_address(self._address)  # a client that fails here cannot close
            client = self._dask.Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, OverflowError) as error:
            reason = f"no Dask scheduler answers at {self._address} ({error})"
            raise LabError(reason) from None
        self._client = client
        try:
            yield _Sealed(client.get_executor(pure=False))
        finally:
            client.close()

    def hands(self) -> int:
        with suppress(OSError):
            if self._client.status == "running":
                return sum(self._client.nthreads().values())
        raise LabError(f"the scheduler at {self._address} has gone away")

    def lost_a_worker(self, error: BaseException) -> bool:
        """The scheduler gives a lost game to another worker itself, but only a few times."""
        return isinstance(error, self._dask.KilledWorker)


class _Sealed(Executor):
    """Its tasks are plain bytes until they run, so the scheduler needs no Highground, and a
    worker that lacks it reports an error instead of dying.
    """

    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        def game(task: bytes) -> Any:  # nested, so that Dask sends its code and not its name
            return pickle.loads(task)()

        return self._executor.submit(game, pickle.dumps(partial(fn, *args, **kwargs)))
