"""A battle's events, with keyframes so that any moment of it is quick to reach."""

from bisect import bisect_right
from collections.abc import Iterable

from engine.events import Event, PhaseBegan, after
from engine.state import State


class Timeline:
    """Moment n is the state after the first n events."""

    def __init__(self, opening: State, events: Iterable[Event] = ()) -> None:
        self.events: list[Event] = []
        self.latest = opening
        self._moments, self._keyframes = [0], [opening]
        self.extend(events)

    def __len__(self) -> int:
        return len(self.events)

    def extend(self, events: Iterable[Event]) -> None:
        for event in events:
            self.events.append(event)
            self.latest = event.apply(self.latest)
            if isinstance(event, PhaseBegan):
                self._moments.append(len(self.events))
                self._keyframes.append(self.latest)

    def state_at(self, moment: int) -> State:
        nearest = bisect_right(self._moments, moment) - 1
        return after(self._keyframes[nearest], self.events[self._moments[nearest] : moment])
