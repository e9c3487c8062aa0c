"""Adding up a volley's chances. Single shots are resolved first, and then blasts and flames."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from engine.odds import PATIENT, Odds
from engine.rules.classic.throngs import MOST_STATES, Aftermath, Course, Wounds, sampled
from engine.rules.common.blast_odds import Spread, casualties
from engine.rules.common.harm import wounds_left
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.shots import AreaShot, Burst, Shot
from engine.rules.second_edition.firing.victims import Victims

_Results = Callable[[Course], list[tuple[Course, float]]]


def volley_odds(
    board: Board, side: int, victims: Victims, shots: Sequence[Shot], areas: Sequence[AreaShot]
) -> Odds:
    steps: dict[tuple[Burst, int, frozenset[int]], _Step] = {}
    kinds = [(shot.burst, id(shot.harms), shot.harder) for shot in shots]
    for kind, shot in zip(kinds, shots, strict=True):
        # Firers with the same dice share their working, so a squad costs little more than one.
        steps[kind] = steps.get(kind) or _Step(victims, shot)
    spread, exact = _after(victims.wounds, tuple(steps[kind] for kind in kinds), PATIENT.get())
    odds = casualties(board, side, victims.ids, spread, areas)
    return odds if exact else odds.but(exact=False)


@lru_cache(maxsize=256)
def _after(wounds: Wounds, steps: tuple["_Step", ...], patient: bool) -> Aftermath:
    """It is asked the same again and again while a squad is dragged."""
    now, workings = Aftermath({wounds: 1.0}), {step: cache(step.results) for step in steps}
    for step in steps:
        now = step.followed(now, workings[step], patient)
    return now


def _one_more_hit(before: dict[Course, float], results: _Results) -> dict[Course, float]:
    after: dict[Course, float] = defaultdict(float)
    for course, chance in before.items():
        for result, then in results(course):
            after[result] += chance * then
    return after


class _Step:
    """What one firer makes of any state of the victims."""

    def __init__(self, victims: Victims, shot: Shot) -> None:
        self._victims, self._shot = victims, shot
        self._all_that_matters = (victims.layout(shot), shot.burst, shot.harms)
        self._hash = hash(self._all_that_matters)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Step) and self._all_that_matters == other._all_that_matters

    def followed(self, before: Aftermath, results: _Results, patient: bool) -> Aftermath:
        """A jam stops his later shots."""
        (spread, exact), outcomes = before, self._shot.burst.outcomes()
        jammed: Spread = defaultdict(float)
        for _ in range(self._shot.burst.shots):
            courses: dict[Course, float] = {(left, None): c for left, c in spread.items()}
            spread = defaultdict(float)
            for hits in range(max(outcomes)[0] + 1):
                courses = _one_more_hit(courses, results) if hits else courses
                if not patient and (len(courses) > MOST_STATES or not exact):
                    courses, exact = sampled(courses), False
                for jams, ended in ((False, spread), (True, jammed)):
                    if then := outcomes.get((hits, jams)):
                        for (left, _), chance in courses.items():
                            ended[left] += chance * then
        for left, chance in jammed.items():
            spread[left] += chance
        return Aftermath(spread, exact)

    def results(self, course: Course) -> list[tuple[Course, float]]:
        """Of one hit."""
        left, first = course
        options = self._victims.next_hit(self._shot, left, first)
        shares, results = sum(share for _, share in options), list[tuple[Course, float]]()
        for victim, share in options:
            for remaining, then in wounds_left(self._shot.harms[victim], 1, left[victim]).items():
                if then:
                    now = (*left[:victim], remaining, *left[victim + 1 :])
                    results.append(
                        ((now, victim if first is None else first), then * share / shares)
                    )
        return results or [(course, 1)]
