"""Adding up a volley's chances. Single shots are resolved first, and then blasts and flames."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from engine.odds import Odds
from engine.rules.common.blast_odds import Spread, casualties
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.shots import AreaShot, Burst, Shot
from engine.rules.second_edition.firing.victims import Victims, Wounds


def volley_odds(
    board: Board, side: int, victims: Victims, shots: Sequence[Shot], areas: Sequence[AreaShot]
) -> Odds:
    return casualties(board, side, victims.ids, _after_shots(victims, shots), areas)


def _after_shots(victims: Victims, shots: Sequence[Shot]) -> Spread:
    """Firers with the same dice share their working, so a squad costs little more than one."""
    spread: Spread = {victims.wounds: 1.0}
    steps: dict[tuple[Burst, int, frozenset[int]], _Step] = {}
    for shot in shots:
        if (kind := (shot.burst, id(shot.harms), shot.harder)) not in steps:
            steps[kind] = _shared(_Step(victims, shot))
        step = steps[kind]
        jammed: Spread = defaultdict(float)
        for _ in range(shot.burst.shots):
            before, spread = spread, defaultdict(float)
            for left, chance in before.items():
                for (after, jams), then in step.from_wounds(left):
                    (jammed if jams else spread)[after] += chance * then
        for left, chance in jammed.items():
            spread[left] += chance
    return spread


class _Step:
    """What one shot makes of any state of the victims. A jam stops the firer's later shots."""

    def __init__(self, victims: Victims, shot: Shot) -> None:
        self._victims, self._shot = victims, shot
        self.from_wounds, self._results = cache(self._work_out), cache(self._possible_results)
        self._all_that_matters = (victims.layout(shot), shot.burst, shot.harms)

    def __hash__(self) -> int:
        return hash(self._all_that_matters)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Step) and self._all_that_matters == other._all_that_matters

    def _work_out(self, left: Wounds) -> list[tuple[tuple[Wounds, bool], float]]:
        outcomes = self._shot.burst.outcomes()
        results: dict[tuple[Wounds, bool], float] = defaultdict(float)
        so_far: dict[tuple[Wounds, int | None], float] = {(left, None): 1.0}
        for hits in range(max(outcomes)[0] + 1):
            so_far = self._one_more_hit(so_far) if hits else so_far
            for jams in (False, True):
                for (after, _), chance in so_far.items() if (hits, jams) in outcomes else ():
                    results[after, jams] += chance * outcomes[hits, jams]
        return [(result, chance) for result, chance in results.items() if chance]

    def _possible_results(self, victim: int, wounds: int) -> list[tuple[int, float]]:
        chances = enumerate(self._shot.harms[victim].wounds(wounds))
        return [(wounds - lost, chance) for lost, chance in chances if chance]

    def _one_more_hit(
        self, before: dict[tuple[Wounds, int | None], float]
    ) -> dict[tuple[Wounds, int | None], float]:
        after: dict[tuple[Wounds, int | None], float] = defaultdict(float)
        for (left, first), chance in before.items():
            options = self._victims.next_hit(self._shot, left, first)
            shares = sum(share for _, share in options)
            if not options:
                after[left, first] += chance
            for victim, share in options:
                for remaining, then in self._results(victim, left[victim]):
                    now = (*left[:victim], remaining, *left[victim + 1 :])
                    after[now, victim if first is None else first] += chance * then * share / shares
        return after


@lru_cache(maxsize=512)
def _shared(step: _Step) -> _Step:
    """An equal step that has done its working already, as it has while a squad is dragged."""
    return step
