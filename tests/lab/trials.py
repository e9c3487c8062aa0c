"""Small scenarios, made-up games, and a crew that needs no processes."""

import threading
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import contextmanager

from engine.setup import Scenario
from scenarios.lab import Crew, Results, Trial
from scenarios.lab.game import Game, Service


def skirmish(marines=3, orks=6, names=("Blue", "Red"), **more):
    squads = [
        {"id": "rifles", "profile": "space-marine", "count": marines, "at": [12, 4]},
        {"id": "mob", "profile": "ork-boy", "count": orks, "at": [12, 15], "facing": 180},
    ]
    sides = [{"name": name, "units": [unit]} for name, unit in zip(names, squads, strict=True)]
    data = {"name": "Skirmish", "turns": 2, "table": {"size": [24, 20]}, "sides": sides}
    return Scenario.model_validate(data | more)


class Threads(Crew):
    """Each game waits for a `permit`, if it is given a number of them."""

    def __init__(self, permits=10**6):
        self.permit = threading.Semaphore(permits)

    @contextmanager
    def hired(self):
        crew = self

        class Pool(ThreadPoolExecutor):
            def submit(self, work, *args):
                return super().submit(lambda: crew.permit.acquire(timeout=5) and work(*args))

        pool = Pool(1)
        try:
            yield pool
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            self.permit.release()

    def hands(self):
        return 1

    def lost_a_worker(self, error):
        return isinstance(error, BrokenExecutor)


def game(winner, first=0, score=(0, 0), fielded=(100, 100), lost=(0, 0), on_points=False):
    services = tuple(
        Service(side, id, id, True, 1, 1, fielded[side], lost[side])
        for side, id in enumerate(("rifles", "mob"))
    )
    players = ("recruit", "recruit")
    return Game(1, 0, players, first, winner, on_points, 2, score, (0, 0), "", 0, services, (), ())


def results_of(*games, scenario=None, **terms):
    return Results(Trial(scenario or skirmish(), **terms), games, len(games))


def digests(results):
    return [(game.number, game.digest) for game in results.games]
