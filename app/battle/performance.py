"""A run of events as a pure function of time, for the window and for films alike."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from app import staging
from app.battle.acts import Act, Frame, act_for
from app.battle.commentary import has_a_heading
from app.battle.viewpoint import seen
from app.view.stage import Mark, Stage
from engine import events as ev
from engine.board import Board
from engine.state import State
from engine.timeline import Step, Timeline
from models.geometry import Point, as_points

LAYER = "performance"
INSTANT = 1e-6  # seconds: even a silent event has a time of its own
TO_READ_A_NOTE, TO_READ_A_HEADING, TO_ROLL = 0.9, 1.2, 0.035
LETTERS_A_SECOND, LONGEST_READ = 25, 6.0
PANNING, LONGEST_PAN = 14.0, 1.0  # inches a second, and seconds
MOST_ROLLING, MOST_READING = 1.2, 3.0  # seconds for all the dice, and notes, of one beat


@dataclass(eq=False)
class Scene:
    """A beat that takes time, from one moment and second to another."""

    first: int
    last: int
    start: float
    end: float
    state: State  # once its first event has happened
    acts: list[tuple[float, Act]] = field(default_factory=list)  # each with its start


class Performance:
    """`board` is as the timeline opens. A `viewer` is shown only what that side knew.

    An `unhurried` one leaves time for a camera to reach each scene, and for its outcome to be read.
    """

    def __init__(
        self,
        board: Board[Any],
        timeline: Timeline,
        viewer: int | None = None,
        unhurried: bool = False,
    ) -> None:
        self.board, self.timeline, self.viewer, self.unhurried = board, timeline, viewer, unhurried
        self._focus: Point | None = None  # of the latest scene
        self.duration = 0.0
        self.scenes: list[Scene] = []
        self._times: list[float] = []  # when each event takes effect
        self._still: Frame | None = None
        self._rings: Mapping[str, Mark] = {}
        self.catch_up()

    @classmethod
    def of(cls, board: Board[Any], events: Iterable[ev.Event], viewer: int | None = None) -> Self:
        """Of events that follow on from this board."""
        return cls(board, Timeline(board.state, events), viewer)

    def catch_up(self) -> None:
        """Takes in whatever the timeline has gained."""
        for beat in self.timeline.beats(len(self._times)):
            self._schedule(beat)

    def moment_at(self, seconds: float) -> int:
        return bisect_left(self._times, seconds)

    def seconds_at(self, moment: int) -> float:
        """The last instant of a moment, when all that led up to it has been shown."""
        return self._times[moment] if moment < len(self._times) else self.duration

    def scene_at(self, seconds: float) -> Scene | None:
        """The one under way, or else the last to have ended."""
        index = bisect_left(self.scenes, seconds, key=lambda scene: scene.start)
        return self.scenes[index - 1] if index else None

    def scene_after(self, seconds: float) -> Scene | None:
        """The first that has yet to end."""
        index = bisect_right(self.scenes, seconds, key=lambda scene: scene.end)
        return self.scenes[index] if index < len(self.scenes) else None

    def frame(self, seconds: float) -> Frame:
        still = self._at_rest(self.moment_at(seconds))
        frame = Frame(still.moment, still.board, dict(still.figures))
        scene = self.scene_at(seconds)
        for start, act in scene.acts if scene else ():
            if start < seconds < start + act.lasts:
                act.draw(frame, seconds - start)
        return frame

    def show(self, stage: Stage, seconds: float) -> Frame:
        frame = self.frame(seconds)
        staging.set_table(stage, frame.board)
        present(stage, frame)
        stage.set_clock(seconds)
        return frame

    def ring(self, rings: Mapping[str, Mark]) -> None:
        """Marks these models or units in every frame from now on."""
        self._rings, self._still = rings, None

    def _at_rest(self, moment: int) -> Frame:
        if not self._still or self._still.moment != moment:
            board = seen(self.board, self.timeline.state_at(moment), self.viewer)
            self._still = Frame(moment, board, staging.figures(board, self._rings))
        return self._still

    def _schedule(self, beat: list[Step]) -> None:
        clock = self.duration
        scene = Scene(beat[0].moment - 1, beat[-1].moment, clock, clock, beat[0].after)
        counts = Counter(type(step.event) for step in beat)
        acts = [self._act(step) for step in beat]
        if self.unhurried:
            clock += self._time_to_arrive(acts)
        for step, act in zip(beat, acts, strict=True):
            self._times.append(clock)
            if act:
                scene.acts.append((clock, act))
                scene.end = max(scene.end, clock + act.lasts)
            clock += max(
                act.holds if act else _pause(self.board, step, counts[type(step.event)]), INSTANT
            )
        if self.unhurried and (counts[ev.Rolled] or has_a_heading(self.board, beat[0])):
            clock += TO_READ_A_NOTE
        self.duration = scene.end = max(scene.end, clock)
        if scene.end - scene.start > TO_ROLL / 2:
            self.scenes.append(scene)

    def _time_to_arrive(self, acts: Iterable[Act | None]) -> float:
        if not (places := [at for act in acts if act for at in act.places()]):
            return 0.0
        last, (self._focus,) = self._focus, as_points(np.mean([places], axis=1))
        return (
            min(0.2 + math.dist(last, self._focus) / PANNING, LONGEST_PAN) if last else LONGEST_PAN
        )

    def _act(self, step: Step) -> Act | None:
        if isinstance(step.event, ev.Rolled | ev.Marked):
            return None  # most events are these, and a viewer's board costs something
        before, after = (seen(self.board, s, self.viewer) for s in (step.before, step.after))
        return act_for(step.event, before, after)


def present(stage: Stage, frame: Frame) -> None:
    """All that moves, on a stage that has the frame's table."""
    stage.set_pieces({**frame.board.table.shapes, **{n: s for n, (s, _) in frame.wreckage.items()}})
    for name, (_, offset) in frame.wreckage.items():
        stage.move_piece(name, offset)
    stage.set_figures(frame.figures)
    staging.set_clouds(stage, frame.board, frame.clouds)
    stage.set_overlay(LAYER, frame.effects)


def _pause(board: Board[Any], step: Step, alike: int) -> float:
    """The seconds given to an event that has words or dice, and nothing to see on the table.

    It shares them with those `alike` in its beat.
    """
    match step.event:
        case ev.Rolled():
            return min(TO_ROLL, MOST_ROLLING / alike)
        case ev.Noted() | ev.FirstTurnWon() | ev.Left():
            return min(TO_READ_A_NOTE, MOST_READING / alike)
        case ev.Announced(text):
            return min(TO_READ_A_NOTE + len(text) / LETTERS_A_SECOND, LONGEST_READ)
    return TO_READ_A_HEADING if has_a_heading(board, step) else 0.0
