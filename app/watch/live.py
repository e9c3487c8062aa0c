"""A battle that the AI fights in the background, while the window shows it."""

from queue import SimpleQueue
from threading import Event as Flag
from threading import Thread

from app.battle.recording import new_entry
from app.seeds import seed_or_fresh
from engine.ai import take_turn
from engine.battle import Battle
from engine.board import Board
from engine.events import Event
from engine.muster import muster
from engine.quartermaster import fill_budgets
from engine.setup import Scenario
from engine.timeline import Timeline
from scenarios.records import Recorder, Replay


class LiveBattle:
    """Raises `Invalid` for a scenario that cannot be fought. Only `collect` changes `replay`."""

    def __init__(self, scenario: Scenario, player: str, seed: int | None = None) -> None:
        seed = seed_or_fresh(seed)
        scenario = fill_budgets(scenario, seed)
        board = muster(scenario, scenario.lazy_table())
        self.replay = Replay(board, Timeline(board.state), (player,) * len(scenario.sides), seed)
        # The thread has a board of its own, since boards remember things.
        self._battle = Battle(Board(scenario, board.catalogue, board.table, board.state), seed)
        self._news: SimpleQueue[list[Event] | Exception] = SimpleQueue()
        self._battle.listen(lambda events, _: self._news.put(list(events)))
        self._stopping = Flag()
        self._thread = Thread(target=self._fight, daemon=True)

    def record(self) -> Recorder:
        """Into the user's library. The battle goes on whether or not that works."""
        battle = self._battle
        return Recorder(new_entry(battle), battle, self.replay.players, failed=lambda _: None)

    def start(self) -> None:
        self._thread.start()

    @property
    def running(self) -> bool:
        """Whether there may be more to collect."""
        return self._thread.is_alive() or not self._news.empty()

    def collect(self) -> bool:
        """Adds what has been fought to the replay, and raises whatever stopped the battle."""
        before = len(self.replay.timeline)
        while not self._news.empty():
            if isinstance(news := self._news.get(), Exception):
                raise news
            self.replay.timeline.extend(news)
        heard = self.replay.timeline.reasons
        heard += self._battle.reasons[len(heard) :]
        return len(self.replay.timeline) > before

    def wait(self) -> None:
        self._thread.join()

    def stop(self) -> None:
        self._stopping.set()
        self.wait()

    def _fight(self) -> None:
        battle, players = self._battle, self.replay.players
        try:
            while battle.prompt and not self._stopping.is_set():
                take_turn(battle, players[battle.prompt.side])
        except Exception as error:  # the window's thread reports it
            self._news.put(error)
