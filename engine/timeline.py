"""A battle's events, with keyframes so that any moment of it is quick to reach."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from msgspec import Struct

from engine.events import (
    Attacked,
    Ended,
    Event,
    Left,
    Moved,
    Noted,
    PhaseBegan,
    Rolled,
    Scored,
    after,
)
from engine.state import State

KEYFRAME_GAP = 32  # events


@dataclass(frozen=True, slots=True)
class Step:
    """One event in its place. `moment` is the one just after it."""

    moment: int
    event: Event
    before: State
    after: State

    @property
    def starts_a_turn(self) -> bool:
        """Any side's."""
        return (self.before.turn, self.before.active) != (self.after.turn, self.after.active)


class Reason(Struct, frozen=True):
    """Why an AI gave an order. It is no event: a battle is the same with or without it."""

    moment: int  # at which the order was given
    side: int
    text: str


class Timeline:
    """Moment n is the state after the first n events."""

    def __init__(self, opening: State, events: Iterable[Event] = ()) -> None:
        self.events: list[Event] = []
        self.latest = opening
        self.boundaries = [0]  # the moments between actions, from which a battle can go on
        self.reasons: list[Reason] = []  # in order
        self._keyframes = [opening]
        self.extend(events)

    def __len__(self) -> int:
        return len(self.events)

    def extend(self, events: Iterable[Event]) -> None:
        """Adds one or more whole actions."""
        for event in events:
            self.latest = event.apply(self.latest)
            self.events.append(event)
            if len(self.events) % KEYFRAME_GAP == 0:
                self._keyframes.append(self.latest)
        if len(self.events) > self.boundaries[-1]:
            self.boundaries.append(len(self.events))

    def state_at(self, moment: int) -> State:
        nearest = moment // KEYFRAME_GAP
        return after(self._keyframes[nearest], self.events[nearest * KEYFRAME_GAP : moment])

    def boundary_before(self, moment: int) -> int:
        """The start of the action under way, or the moment itself if none is."""
        return self.boundaries[bisect_right(self.boundaries, moment) - 1]

    def beats(self, start: int = 0, end: int | None = None) -> Iterator[list[Step]]:
        """The events between two moments, in runs that are shown and told together.

        A beat is a move, an attack with its dice and wounds, or a test of nerve with what comes of
        it. It never spans two actions.
        """
        state, beat = self.state_at(start), list[Step]()
        for moment, event in enumerate(self.events[start:end], start):
            if beat and (opens_a_beat(event) or self.boundary_before(moment) == moment):
                yield beat
                beat = []
            beat.append(Step(moment + 1, event, state, state := event.apply(state)))
        if beat:
            yield beat


def actions(events: Sequence[Event], boundaries: Iterable[int]) -> list[Sequence[Event]]:
    """The events, cut at whichever of the boundaries lie within them."""
    cuts = {0, len(events), *(moment for moment in boundaries if 0 < moment < len(events))}
    return [events[start:end] for start, end in pairwise(sorted(cuts))]


def opens_a_beat(event: Event) -> bool:
    if isinstance(event, Moved):
        return event.pace != "fall"  # which belongs with whatever caused it
    if isinstance(event, Rolled):
        return event.tests_nerve  # which follows from the losses before it
    if isinstance(event, Noted):
        return event.afresh
    return isinstance(event, PhaseBegan | Attacked | Left | Scored | Ended)
