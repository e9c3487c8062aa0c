"""The parts of a volley's plan: single shots, and blasts and flames."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product

import numpy as np

from engine.dice import CERTAIN, IMPOSSIBLE, Check
from engine.frozen import Frozen
from engine.odds import mean
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.hitting import covered, to_hit
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import WeaponTrait
from engine.rules.classic.vehicles.armour import against_armour
from engine.rules.common.harm import Harm
from engine.rules.common.markers import CLOCK, PARTLY_UNDER, SCATTER_DIE_HITS, Under, shifted
from engine.rules.common.modifiers import Modifier
from engine.rules.second_edition.codex import Board, Weapon
from engine.rules.second_edition.firing.firers import Firer
from engine.templates import Template
from models.geometry import Point


class Burst(Frozen, frozen=True):
    """How one firer's hits come about."""

    hit: Check
    shots: int = 1
    barrels: int = 1  # 5.9: linked weapons hit or miss together
    sustained_dice: int = 0  # for each barrel
    faces: tuple[int, ...] = ()  # hits for each face of a sustained-fire die; 0 is a jam

    def count(self, rolled: tuple[int, ...]) -> tuple[int, int]:
        """The hits and the jams of one shot that hit, from its sustained-fire dice."""
        results = [self.faces[face - 1] for face in rolled] or [self.barrels]
        return sum(results), results.count(0)

    def outcomes(self) -> Mapping[tuple[int, bool], float]:
        """For one shot: the chance of each number of hits, with a jam and without."""
        return _outcomes(self)

    @property
    def mean_hits(self) -> float:
        return self.shots * sum(hits * chance for (hits, _), chance in self.outcomes().items())


@lru_cache(maxsize=1024)
def _outcomes(burst: Burst) -> dict[tuple[int, bool], float]:
    chances = {(0 if burst.sustained_dice else burst.barrels, False): burst.hit.chance}
    for _ in range(burst.sustained_dice * burst.barrels):
        before, chances = chances, {}
        for ((hits, jammed), chance), face in product(before.items(), burst.faces):
            key = (hits + face, jammed or not face)
            chances[key] = chances.get(key, 0) + chance / len(burst.faces)
    chances[0, False] = chances.get((0, False), 0) + 1 - burst.hit.chance
    return chances


Rolls = tuple[tuple[Modifier, ...], Burst]


def plan_rolls(
    board: Board, firer: Firer, gun: Weapon, long: bool, others: Sequence[Modifier], *, twin: bool
) -> Rolls:
    """`others` are the target's modifiers. Linked barrels that are `twin` strike as one."""
    state, rules = board.state, (*firer.rules, *gun.rules)
    possible = [
        Modifier("long range" if long else "short range", gun.to_hit[long]),
        *others,
        *firer.modifiers,
        *(rule.to_hit() for rule in rules),
    ]
    modifiers = tuple(modifier for modifier in possible if modifier and modifier.value)
    hit = to_hit(7 - firer.troop.ballistic_skill - sum(each.value for each in modifiers))
    if gun.template or (WeaponTrait.POINT_BLANK in gun.special and not long):
        modifiers, hit = (), CERTAIN
    most_dice = int(state.mark(Mark.SHORT_BURSTS, state.models[firer.id].unit))
    return modifiers, Burst(
        hit,
        shots=1 + sum(rule.extra_shots(state, firer.station, gun) for rule in rules),
        barrels=1 + (WeaponTrait.LINKED in gun.special and not twin),
        sustained_dice=min(gun.sustained_fire, most_dice or gun.sustained_fire),
        faces=board.catalogue.charts.sustained_fire,
    )


@dataclass(frozen=True, eq=False)
class Attack:
    firer: Firer
    aimed_at: str | None
    weapon: Weapon
    modifiers: tuple[Modifier, ...]
    burst: Burst

    def describe(self) -> str:
        hit, why = self.burst.hit, ", ".join(map(str, self.modifiers))
        twice = f", {self.burst.shots} shots each" if self.burst.shots > 1 else ""
        words = {IMPOSSIBLE: "cannot hit", CERTAIN: "needs no roll"}.get(hit, f"hits on {hit}")
        return f"{self.weapon.name}{twice}: {words}" + (f" ({why})" if why else "")


@dataclass(frozen=True, eq=False)
class Shot(Attack):
    harms: tuple[Harm, ...]  # to each of the volley's victims
    harder: frozenset[int] = frozenset()  # 5.2.2: those of them that its burst cannot spread to

    def describe(self) -> str:
        return super().describe() + against_armour(self.harms[0])

    def worth(self, wounds: int) -> float:
        return self.burst.mean_hits * mean(self.harms[0].wounds(wounds))


@dataclass(frozen=True, eq=False)
class AreaShot(Attack):
    """A blast, a flame, or a shot that splashes. It hits whoever is where it lands."""

    board: Board = field(repr=False)  # as it was planned
    template: Template  # where it lands on a hit
    most_scatter: float = np.inf
    blind: bool = False  # 4.5.2: at hidden troops, so that everyone is hit only on a 4+

    @property
    def scatters(self) -> bool:
        return bool(self.weapon.blast)

    @property
    def barrels(self) -> int:
        return self.burst.barrels

    def describe(self) -> str:
        hit = self.harm_to(self.board, self.aimed_at) if self.aimed_at else None
        return super().describe() + against_armour(hit)

    def harm_to(self, board: Board, victim: str) -> Harm:
        blow, splash = Blow.shot(self.weapon, self.firer.troop), self.weapon.splash
        if splash and victim != self.aimed_at:
            blow = Blow.plain(splash.strength)
        return harm(board, victim, blow, self._origin)

    def scattered(self, facings: list[float], artillery: list[int]) -> list[Template]:
        """5.3.1 and 5.4: a grenade goes half as far, and anything else at most half the range."""
        inches = np.array(artillery) / (2 if self.weapon.kind == "grenade" else 1)
        inches = np.minimum(inches, self.most_scatter)
        places = shifted(self.board, self.template.at, np.array(facings), inches)
        return [Template(at, self.template.radius) for at in places]

    @property
    def backfire(self) -> Template | None:
        """5.3.1 and 5.5: a weapon blows up on its firer, unless it was aimed at the ground."""
        return Template(self._origin, self.template.radius) if self.aimed_at else None

    def hit_by(self, board: Board, templates: list[Template]) -> list[Under]:
        spared = self.firer.id if self.weapon.template else ""
        if self.weapon.cloud == "smoke":
            return [{} for _ in templates]
        found = [models.copy() for models in covered(board, templates, spared)]
        for template, models in zip(templates, found, strict=True):
            if self.blind or self.weapon.splash:
                models.update(dict.fromkeys(models, PARTLY_UNDER.chance))
            aimed = template is self.template and not self.weapon.template and not self.blind
            if aimed and self.aimed_at and self.aimed_at in models:
                models[self.aimed_at] = 1
        return found

    @cached_property
    def on_target(self) -> Under:
        return self.hit_by(self.board, [self.template])[0]

    def landings(self) -> tuple[list[float], list[Under]]:
        """Every way that it can fall: the chance of each, and who is then under it."""
        hit = self.burst.hit.chance
        if not self.weapon.blast or hit == 1:
            return [hit, 1 - hit], [self.on_target, {}]
        faces = self.board.catalogue.charts.artillery
        rolls = [(hour * 360 / CLOCK, face) for hour in range(CLOCK) for face in faces if face]
        misfire = (1 - hit) * faces.count(0) / len(faces)
        backfires = [self.backfire] if self.backfire else []
        blows_up = misfire * SCATTER_DIE_HITS / 6 * len(backfires)
        astray = self.scattered([facing for facing, _ in rolls], [face for _, face in rolls])
        chances = [hit, misfire - blows_up, *[blows_up] * len(backfires)]
        chances += [(1 - hit) / CLOCK / len(faces)] * len(rolls)
        return chances, [self.on_target, {}, *self.hit_by(self.board, backfires + astray)]

    def worth(self, wounds: int) -> float:
        """The wounds expected on the enemy less those on friends, scatter aside."""
        state, side = self.board.state, self.board.state.side_of(self.firer.id)
        return self.burst.hit.chance * sum(
            chance
            * mean(self.harm_to(self.board, victim).wounds(state.models[victim].wounds))
            * (-1 if state.side_of(victim) == side else 1)
            for victim, chance in self.on_target.items()
        )

    @property
    def _origin(self) -> Point:
        at = self.board.state.models[self.firer.id].at
        assert at
        return at
