"""The plan of one shooting action. Play rolls it, and previews add up its chances."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from engine.dice import IMPOSSIBLE, Check
from engine.odds import Chances, Odds, listed, mean
from engine.rules.second_edition.codex import Board, Weapon, troop_of
from engine.rules.second_edition.damage import Harm, harm
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.special import Modifier
from engine.rules.second_edition.targeting import Aim, Firer, permitted
from engine.table.bodies import TOLERANCE
from models.geometry import Floats
from models.terrain.piece import Cover

FAST, VERY_FAST = 10, 20  # inches moved


def to_hit(need: int) -> Check:
    """5.1: a 1 always misses; 7, 8 and 9 need a 6 and then 4+, 5+ and 6."""
    if need <= 6:
        return Check(max(need, 2))
    return Check(6, then=Check(need - 3)) if need <= 9 else IMPOSSIBLE


@dataclass(frozen=True)
class Burst:
    """How one firer's hits come about."""

    hit: Check
    shots: int
    sustained_dice: int
    faces: tuple[int, ...]  # hits for each face of a sustained-fire die; 0 is a jam

    def hits(self) -> Chances:
        return _hit_chances(self)


@lru_cache(maxsize=1024)
def _hit_chances(burst: Burst) -> Chances:
    """A jam does not stop the other dice of its shot, but does stop any later shot."""
    on_hit: dict[tuple[int, bool], float] = {(0 if burst.sustained_dice else 1, False): 1}
    for _ in range(burst.sustained_dice):
        before, on_hit = on_hit, defaultdict(float)
        for (hits, jammed), chance in before.items():
            for face in burst.faces:
                on_hit[hits + face, jammed or not face] += chance / len(burst.faces)

    outcomes: dict[tuple[int, bool], float] = {(0, False): 1}
    for _ in range(burst.shots):
        before, outcomes = outcomes, defaultdict(float)
        for (hits, jammed), chance in before.items():
            hit = 0 if jammed else burst.hit.chance
            outcomes[hits, jammed] += chance * (1 - hit)
            for (more, jams), then in on_hit.items():
                outcomes[hits + more, jams] += chance * hit * then
    totals: dict[int, float] = defaultdict(float)
    for (hits, _), chance in outcomes.items():
        totals[hits] += chance
    return listed(totals)


@dataclass(frozen=True, eq=False)
class Shot:
    firer: str
    aimed_at: str
    weapon: Weapon
    modifiers: tuple[Modifier, ...]
    burst: Burst
    harms: tuple[Harm, ...]  # to each of the volley's victims


@dataclass(frozen=True, eq=False)
class Volley:
    unit: str
    target: str
    victims: tuple[str, ...]  # 7.3: those that can be hit, nearest first
    wounds: tuple[int, ...]
    shots: tuple[Shot, ...]

    @cached_property
    def odds(self) -> Odds:
        """Every hit goes to the nearest survivor, so wounds lost so far say who is dead."""
        lost = np.zeros(sum(self.wounds) + 1)
        lost[0] = 1
        for shot in self.shots:
            lost = lost @ _transitions(shot.burst, shot.harms, self.wounds)
        dead = np.searchsorted(np.cumsum(self.wounds), np.arange(len(lost)), side="right")
        return Odds(kills=tuple(np.bincount(dead, lost).tolist()))

    def details(self) -> list[str]:
        def line(shot: Shot) -> str:
            why = ", ".join(map(str, shot.modifiers))
            hit = "cannot hit" if shot.burst.hit is IMPOSSIBLE else f"hits on {shot.burst.hit}"
            twice = f", {shot.burst.shots} shots each" if shot.burst.shots > 1 else ""
            return f"{shot.weapon.name}{twice}: {hit}" + (f" ({why})" if why else "")

        return [f"{count} × {text}" for text, count in Counter(map(line, self.shots)).items()]


@lru_cache(maxsize=1024)
def _transitions(burst: Burst, harms: tuple[Harm, ...], wounds: tuple[int, ...]) -> Floats:
    """The chance that one firer takes the target from each number of wounds lost to each other."""
    one_hit, lost = np.identity(sum(wounds) + 1), 0
    for each, full in zip(harms, wounds, strict=True):
        for left in range(full, 0, -1):
            one_hit[lost, lost : lost + left + 1] = each.wounds(left)
            lost += 1
    result, some_hits = np.zeros_like(one_hit), np.identity(len(one_hit))
    for chance in burst.hits():
        result += chance * some_hits
        some_hits = some_hits @ one_hit
    return result


def plan_volley(
    board: Board,
    unit: str,
    firers: Sequence[Firer],
    target: str,
    extra: Sequence[Modifier] = (),
    speed: float | None = None,
) -> Volley:
    """Raises `IllegalOrder` if nobody may shoot. `speed` replaces the distance the target moved."""
    aim = Aim(board, firers, target)
    firing = np.flatnonzero(permitted(board, unit, aim))
    ranges = np.where(aim.clear, aim.distance, np.inf)
    nearest = ranges[firing].min(axis=0).round(3)
    victims = [aim.targets[i] for i in nearest.argsort(kind="stable") if np.isfinite(nearest[i])]
    state = board.state
    shared = [*extra, *_speed(state.mark(Mark.SPEED, victims[0]) if speed is None else speed)]
    wounds = tuple(state.models[victim].wounds for victim in victims)
    harms: dict[tuple[int, int], tuple[Harm, ...]] = {}

    def shot(index: int, gun: Weapon) -> Shot:
        firer, troop = firers[index].id, troop_of(board, firers[index].id)
        rules, long = troop.rules + gun.rules, aim.nearest[index] > gun.range[0] + TOLERANCE
        cover = Cover(aim.cover[index])
        possible = [
            Modifier("long range" if long else "short range", gun.to_hit[int(long)]),
            Modifier(f"{cover.name.lower()} cover", -cover),
            *shared,
            *(rule.to_hit() for rule in rules),
        ]
        modifiers = tuple(modifier for modifier in possible if modifier and modifier.value)
        need = 7 - troop.ballistic_skill - sum(modifier.value for modifier in modifiers)
        shots = 1 + sum(rule.extra_shots(state, firer, gun) for rule in rules)
        burst = Burst(
            to_hit(need), shots, gun.sustained_fire, board.catalogue.charts.sustained_fire
        )
        strength = gun.strength or troop.strength
        if (key := (id(gun), strength)) not in harms:
            harms[key] = tuple(
                harm(board, troop_of(board, victim), strength, gun.save_modifier, gun.damage)
                for victim in victims
            )
        return Shot(firer, aim.targets[ranges[index].argmin()], gun, modifiers, burst, harms[key])

    def best_shot(index: int) -> Shot:
        guns = [g for g in firers[index].guns if aim.nearest[index] <= g.range[1] + TOLERANCE]
        options = [shot(index, gun) for gun in guns]
        return options[0] if len(options) == 1 else max(options, key=worth)

    def worth(option: Shot) -> float:
        return mean(option.burst.hits()) * mean(option.harms[0].wounds(wounds[0]))

    return Volley(unit, target, tuple(victims), wounds, tuple(map(best_shot, firing.tolist())))


def _speed(inches: float) -> list[Modifier]:
    if inches > VERY_FAST:
        return [Modifier("very fast target", -2)]
    return [Modifier("fast target", -1)] if inches >= FAST else []
