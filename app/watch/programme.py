"""A battle made ready to be shown: its performance, its commentary and its landmarks."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from app.battle.commentary import Line, Tone, narrate
from app.battle.grammar import grammatical
from app.battle.performance import Performance, Scene
from app.battle.rolls import Handful, handfuls
from app.watch.key_moments import KeyMoment, key_moments
from engine.events import Ended, PhaseBegan
from engine.timeline import Reason
from scenarios.records import Replay

# What the scenes of one step have in common.
STEPS: dict[str, Callable[[Scene], object]] = {
    "Action": lambda scene: scene.first,
    "Phase": lambda scene: (scene.state.turn, scene.state.active, scene.state.phase),
    "Turn": lambda scene: (scene.state.turn, scene.state.active),
}
A_HAIR = 0.01  # seconds


@dataclass(frozen=True)
class Span:
    """One side's turn, or the set-up, in seconds."""

    turn: int
    side: int
    start: float
    end: float


def brief(lines: Sequence[Line]) -> list[str]:
    """What is happening, and the latest word on how it is going."""
    return [line.text for line in [*lines[:1], *lines[1:][-1:]]]


class Programme:
    def __init__(self, replay: Replay, viewer: int | None = None) -> None:
        self.replay, self.viewer = replay, viewer
        self.performance = Performance(replay.board, replay.timeline, viewer, unhurried=True)
        self.lines: list[Line] = []
        self.reasons: list[Line] = []  # the AI's. A side knows only its own.
        self._told = self._reasons_heard = 0
        self._said: set[tuple[int, int, str, str]] = set()
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in whatever the replay has gained."""
        self.performance.catch_up()
        self.lines += narrate(self.replay.board, self.replay.timeline, self.viewer, self._told)
        self._told = len(self.replay.timeline)
        timeline = self.replay.timeline
        for each in timeline.reasons[self._reasons_heard :]:
            self._hear(each)
        self._reasons_heard = len(timeline.reasons)
        for stale in ("spans", "key_moments", "_stops"):
            self.__dict__.pop(stale, None)

    def _hear(self, reason: Reason) -> None:
        """Once a phase: a unit on overwatch is asked at every stride of an enemy's move."""
        if self.viewer not in (None, reason.side):
            return
        state = self.replay.timeline.state_at(reason.moment)
        saying = (state.turn, state.active, state.phase, reason.text)
        if saying not in self._said:
            self._said.add(saying)
            text = grammatical(reason.text, state)
            self.reasons.append(Line(text, Tone.DEED, reason.moment, reason.moment, reason.side))

    @cached_property
    def key_moments(self) -> list[KeyMoment]:
        return key_moments(self.replay.board, self.replay.timeline)

    @cached_property
    def spans(self) -> list[Span]:
        runs = (list(run) for _, run in groupby(self.performance.scenes, STEPS["Turn"]))
        return [Span(r[0].state.turn, r[0].state.active, r[0].start, r[-1].end) for r in runs]

    def lines_told(self, moment: int) -> int:
        return bisect_right(self.lines, moment, key=lambda line: line.moment)

    def reasons_told(self, moment: int) -> int:
        """Those of the orders that have begun to be carried out."""
        return bisect_left(self.reasons, moment, key=lambda line: line.moment)

    def reason(self, moment: int) -> str:
        """For the order that is being carried out, if the viewer may know it."""
        timeline = self.replay.timeline
        given = bisect_left(timeline.reasons, moment, key=lambda each: each.moment)
        if not given or self.viewer not in (None, timeline.reasons[given - 1].side):
            return ""
        reason = timeline.reasons[given - 1]
        since = timeline.events[reason.moment : moment]
        over = any(isinstance(event, PhaseBegan | Ended) for event in since)
        return "" if over else grammatical(reason.text, timeline.latest)

    def caption(self, moment: int) -> list[Line]:
        """What has been said so far of the latest beat that had words."""
        told = self.lines_told(moment)
        recent = self.lines[max(told - 8, 0) : told]
        return [line for line in recent if line.start == recent[-1].start]

    def dice(self, moment: int) -> tuple[Handful, ...]:
        """Those rolled so far in the latest beat that had words."""
        caption = self.caption(moment)
        return handfuls(self.replay.timeline.events[caption[0].start : moment]) if caption else ()

    def stop_after(self, seconds: float, step: str) -> float:
        stops = self._stops[step]
        return stops[min(bisect_right(stops, seconds + A_HAIR), len(stops) - 1)]

    def stop_before(self, seconds: float, step: str) -> float:
        stops = self._stops[step]
        return stops[max(bisect_left(stops, seconds - A_HAIR) - 1, 0)]

    @cached_property
    def _stops(self) -> dict[str, list[float]]:
        scenes, end = self.performance.scenes, self.performance.duration
        steps = dict(STEPS)
        if self.replay.board.rules.shares_turns:
            steps["Turn"] = lambda scene: scene.state.turn
        return {
            name: [0.0, *(next(run).start for _, run in groupby(scenes, key)), end]
            for name, key in steps.items()
        }
