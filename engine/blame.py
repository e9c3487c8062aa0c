"""Which unit has the credit for a death.

An attack or a move names its unit, so what follows it in the same action needs no more. Other
harm says in its `by` whose doing it is: a unit's, or that of whoever did some earlier harm.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from engine.actions import Action, Result
from engine.events import Attacked, Event, Marked, Moved, Wounded
from engine.state import State
from engine.timeline import Step, opens_a_beat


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
    """Follows a battle event by event, and remembers who did the harm that may tell later."""

    def __init__(self) -> None:
        self._doers: list[str] = []  # the units that have acted in this action, the latest first
        self._present: Sequence[str] | None = None  # those with a hand in this beat, once begun
        self._earlier: dict[str, Sequence[str]] = {}  # by the `by` that would refer to them

    @classmethod
    def after(cls, state: State, signed: Iterable[Event]) -> "Blame":
        """Events that are `signed` need not be told apart into actions to be followed again."""
        blame = cls()
        for event in signed:
            blame.begin_action()
            blame._follow(event, state)
            state = event.apply(state)
        return blame

    def begin_action(self) -> None:
        self._doers, self._present = [], None

    def kills(self, beat: Sequence[Step]) -> Iterator[tuple[str, str]]:
        """Each model that an enemy killed in this beat, and that enemy's unit."""
        for step in beat:
            event, state = step.event, step.before
            hands = self._follow(event, state)
            if isinstance(event, Wounded) and not event.wounds_left:
                killer = state.enemy_among(hands, event.model)
                if killer and state.models[event.model].wounds:
                    yield event.model, killer

    def signed(self, event: Event, state: State) -> Event:
        """The next event. If it does harm, its `by` is the very unit, which a score can read."""
        hands = self._follow(event, state)
        if not hands or not isinstance(event, Wounded | Marked):
            return event
        bearer = event.model if isinstance(event, Wounded) else next(iter(event.values))
        victim = bearer.partition("/")[0]
        by = (victim in state.models and state.enemy_among(hands, victim)) or hands[0]
        self._remember(event, state, [by])
        return replace(event, by=by)

    def _follow(self, event: Event, state: State) -> Sequence[str]:
        """Those with a hand in the harm that it does, if any, the likeliest first."""
        if self._present is None or opens_a_beat(event):
            self._present = self._present_at(event)
        if not isinstance(event, Wounded | Marked):
            return ()
        hands = self._earlier.get(event.by, [event.by]) if event.by else self._present
        return hands if self._remember(event, state, hands) else ()

    def _remember(self, event: Wounded | Marked, state: State, hands: Sequence[str]) -> bool:
        """Returns whether there was anything to: a counter that is taken off does no harm."""
        if isinstance(event, Marked):
            names = [whoever_marked(event.name, id) for id, value in event.values.items() if value]
        else:
            names = [whoever_wounded(id) for id in (event.model, state.models[event.model].unit)]
        self._earlier |= dict.fromkeys(names, hands)
        return bool(names)

    def _present_at(self, lead: Event) -> Sequence[str]:
        """Those with a hand in a beat, as by a ram or a pursuit, the likeliest first."""
        if isinstance(lead, Attacked) and lead.kind == "hand-to-hand" and lead.target:
            self._doers = [lead.target, *self._doers]
        if isinstance(lead, Attacked | Moved):
            self._doers = [lead.unit, *self._doers]
        if isinstance(lead, Attacked) and lead.kind != "hand-to-hand":
            return [lead.unit]  # so a gun that bursts on overwatch is no kill for the charger
        return self._doers
