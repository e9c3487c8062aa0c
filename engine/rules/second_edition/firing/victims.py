"""Core 5.1.7, 5.2.1, 5.7 and 7.3: whom each hit of a volley falls on."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.dice import ONE
from engine.rules.classic.codex import is_character
from engine.rules.classic.throngs import Wounds
from engine.rules.common.contact import opponents
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.shots import Shot
from engine.table.bodies import TOLERANCE, Bodies

SUSTAINED_SPREAD = 4  # inches from a burst's first hit

Pools = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, eq=False)
class Victims:
    """A hit falls at random on one of the pools, by their numbers, and there on the nearest.

    A squad is one pool. Each character with it is another, and so are friends locked with it.
    """

    ids: tuple[str, ...]
    wounds: Wounds
    pools: Pools
    bodies: Bodies

    @classmethod
    def of(
        cls, board: Board, nearest_first: Sequence[str], company: Sequence[str], into_combat: bool
    ) -> "Victims":
        models, ids = board.state.models, [*nearest_first, *company]
        if into_combat:
            ids += [foe for model in nearest_first for foe in opponents(board, model)]
        ids = list(dict.fromkeys(ids))
        pools: dict[str, list[int]] = {}
        for index, id in enumerate(ids):
            pools.setdefault(id if is_character(board, id) else models[id].unit, []).append(index)
        wounds = tuple(models[id].wounds for id in ids)
        return cls(tuple(ids), wounds, tuple(map(tuple, pools.values())), board.crowd.of(ids))

    def next_hit(self, shot: Shot, left: Wounds, first: int | None = None) -> list[tuple[int, int]]:
        """Who may take it, with his odds in shares.

        A burst's later hits stay near its `first`, and off those who are harder to hit than he.
        Single wounds are shared out before anyone takes a second.
        """
        found, shared = [], shot.weapon.damage == ONE and max(self.wounds, default=0) > 1
        harder = () if first is None or first in shot.harder else shot.harder
        for pool in self.pools if first is None else self._near[first]:
            if alive := [i for i in pool if left[i] and i not in harder]:
                victim = min(alive, key=lambda i: self.wounds[i] - left[i]) if shared else alive[0]
                found.append((victim, len(alive)))
        return found

    def layout(self, shot: Shot) -> Hashable:
        """All that `next_hit` goes by. Where they stand matters only to a shot of several hits."""
        several = shot.burst.sustained_dice or shot.burst.barrels > 1
        spread = (self._near, shot.harder) if several else None
        return self.wounds, self.pools, shot.weapon.damage == ONE, spread

    @cached_property
    def _near(self) -> tuple[Pools, ...]:
        """For each victim, the part of each pool that a burst can spread to from him."""
        near = (self.bodies.gaps(self.bodies) <= SUSTAINED_SPREAD + TOLERANCE).tolist()
        return tuple(tuple(tuple(i for i in pool if row[i]) for pool in self.pools) for row in near)
