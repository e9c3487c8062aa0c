"""Which unit has the credit for a death.

An attack or a move names its unit, so what follows it in the same action needs no more. Other
harm says in its `by` whose doing it is: a unit's, or that of whoever did some earlier harm.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from engine.actions import Action, Result
from engine.events import Attacked, Event, Marked, Moved, Wounded
from engine.timeline import Step


def whoever_marked(name: str, bearer: str) -> str:
    """The `by` for what comes of a counter, such as the flames on a model."""
    return f"{bearer}/{name}"


def whoever_wounded(victim: str) -> str:
    """The `by` for what comes of the latest wound to a model or a unit, such as a wreck's blast."""
    return f"{victim}/"


def owing_to(by: str, action: Action[Result]) -> Action[Result]:
    """The action, with `by` on each of its wounds and counters that has none.

    From an attack onward, such as overwatch on a staggering walker, they are the attack's.
    """
    reply: Any = None
    while True:
        try:
            step = action.send(reply)
        except StopIteration as end:
            result: Result = end.value
            return result
        if isinstance(step, Attacked):
            by = ""
        elif by and isinstance(step, Wounded | Marked) and not step.by:
            step = replace(step, by=by)
        reply = yield step


class Blame:
    """Follows a battle beat by beat, and remembers who did the harm that may tell later."""

    def __init__(self) -> None:
        self._doers: list[str] = []  # the units that have acted in this action, the latest first
        self._earlier: dict[str, Sequence[str]] = {}  # by the `by` that would refer to them

    def begin_action(self) -> None:
        self._doers = []

    def kills(self, beat: Sequence[Step]) -> Iterator[tuple[str, str]]:
        """Each model that an enemy killed in this beat, and that enemy's unit."""
        present = self._present(beat[0].event)
        for step in beat:
            if not isinstance(event := step.event, Wounded | Marked):
                continue
            hands = self._earlier.get(event.by, [event.by]) if event.by else present
            if isinstance(event, Marked):
                marked = (bearer for bearer, value in event.values.items() if value)
                self._earlier |= {whoever_marked(event.name, each): hands for each in marked}
                continue
            state, victim = step.before, step.before.models[event.model]
            self._earlier |= {whoever_wounded(each): hands for each in (victim.id, victim.unit)}
            side, units = state.side_of(victim.id), state.units
            killer = next((id for id in hands if id in units and units[id].side != side), None)
            if killer and victim.wounds and not event.wounds_left:
                yield victim.id, killer

    def _present(self, lead: Event) -> Sequence[str]:
        """Those with a hand in a beat, as by a ram or a pursuit, the likeliest first."""
        if isinstance(lead, Attacked) and lead.kind == "hand-to-hand" and lead.target:
            self._doers = [lead.target, *self._doers]
        if isinstance(lead, Attacked | Moved):
            self._doers = [lead.unit, *self._doers]
        if isinstance(lead, Attacked) and lead.kind != "hand-to-hand":
            return [lead.unit]  # so a gun that bursts on overwatch is no kill for the charger
        return self._doers
