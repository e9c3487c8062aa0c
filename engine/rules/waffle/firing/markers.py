"""Placing blast markers and templates, and where they scatter to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from engine.actions import Action
from engine.dice import Dice
from engine.events import Landed
from engine.odds import Chances, listed
from engine.rules.common.markers import (
    CLOCK,
    SCATTER_DIE_HITS,
    random_facing,
    scatter_die_hits,
    shifted,
    under,
)
from engine.rules.waffle.attacks.hits import hits_by_unit
from engine.rules.waffle.attacks.plan import Throw, Trial
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.terms import Blow, Gun
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import locked_with
from engine.table.bodies import TOLERANCE
from engine.templates import Template
from models.geometry import Point, as_points, bearing, lengths, rotation

SHORT_SCATTER = 6  # inches of range, up to which only one die is rolled


@dataclass(frozen=True)
class Scatter:
    """A blast that rolls `to_hit` moves on a miss. One that does not, moves on an arrow."""

    dice: Dice
    less: int = 0
    to_hit: Trial | None = None
    again: bool = False  # with no roll to hit, the scatter dice may be thrown again

    def inches(self, rolled: int) -> int:
        return max(rolled - self.less, 1 if self.to_hit else 0)

    def chances(self) -> dict[int, float]:
        """Of each distance."""
        stays = self.to_hit.chance if self.to_hit else SCATTER_DIE_HITS / 6
        chances = defaultdict(float, {0: stays})
        for rolled, chance in enumerate(self.dice.chances()):
            if chance:
                chances[self.inches(rolled)] += (1 - stays) * chance
        return chances

    def drift(self, board: Board, at: Point) -> Action[Point]:
        """Where it comes down, once any roll to hit has missed."""
        if not self.to_hit and (yield from scatter_die_hits()):
            return at
        facing = yield from random_facing("scatter")
        inches = self.inches((yield from self.dice.roll("inches of scatter")))
        return shifted(board, at, np.array([facing]), np.array([inches]))[0] if inches else at


def lobbed(gun: Gun, blow: Blow, indirect: bool = False) -> Scatter | None:
    """For a blast that makes no roll to hit."""
    if gun.weapon.kind not in ("ordnance", "primary") and Trait.BARRAGE not in blow.traits:
        return None
    return Scatter(Dice(2), 0 if indirect else gun.skill, again=Trait.TWIN_LINKED in blow.traits)


def scatter_of(gun: Gun, blow: Blow, to_hit: Trial, gap: float, indirect: bool) -> Scatter | None:
    if gun.weapon.template:
        return None
    dice = Dice(1 if gap <= SHORT_SCATTER + TOLERANCE else 2)
    return lobbed(gun, blow, indirect) or Scatter(dice, gun.skill, to_hit)


@dataclass(frozen=True, eq=False)
class Marker:
    """A template, or a blast as it is aimed."""

    template: Template
    target: str
    caught: tuple[str, ...]  # where it is placed
    spared: str = ""
    scatter: Scatter | None = None

    def hits(self, board: Board) -> Chances:
        """The chance of each number of hits on the target."""
        placed = hits_by_unit(board, self.caught).get(self.target, 0)
        if not (scatter := self.scatter):
            return listed({placed: 1})
        chances, distances = defaultdict[int, float](float), scatter.chances()
        question = ("scatter", self.template, self.target, tuple(distances))
        round_the_clock = board.crowd.remember(question, lambda: self._strays(board, distances))
        for inches, chance in distances.items():
            for hits in round_the_clock.get(inches, [0 if inches else placed] * CLOCK):
                chances[hits] += chance / CLOCK
        if scatter.again:
            missed = chances[0]
            chances = defaultdict(float, {n: p * (missed + bool(n)) for n, p in chances.items()})
        return listed(chances)

    def _strays(self, board: Board, distances: Iterable[int]) -> dict[int, list[int]]:
        """For each distance from which it could still reach the target, its hits at each hour."""
        members, at = board.members(self.target), self.template.at
        bodies, riders = board.crowd.of(members), {m: troop_of(board, m).riders for m in members}
        furthest = (lengths(bodies.at - at) + bodies.radius).max() + self.template.radius
        if not (near := [inches for inches in distances if 0 < inches <= furthest]):
            return {}
        hours = np.tile(np.arange(CLOCK) * 360 / CLOCK, len(near))
        places = shifted(board, at, hours, np.repeat(near, CLOCK))
        found = under(board, [replace(self.template, at=place) for place in places])
        hits = np.array([sum(riders.get(model, 0) for model in caught) for caught in found])
        hits *= board.table.on_table(np.array(places))
        return dict(zip(near, hits.reshape(-1, CLOCK).tolist(), strict=True))

    def land(self, board: Board, throw: Throw | None) -> Action[tuple[Template, list[str]] | None]:
        """Where it lands after this roll to hit, and on whom. None if that is off the table."""
        landed, aimed_at = self.template, self.template.at
        if (scatter := self.scatter) and not (throw and throw.passed):
            for _ in range(1 + scatter.again):
                landed = replace(landed, at=(yield from scatter.drift(board, aimed_at)))
                if self.target in hits_by_unit(board, under(board, [landed])[0]):
                    break
        if not board.table.on_table(np.array([landed.at]))[0]:
            return None
        yield Landed(landed, None if landed.at == aimed_at else aimed_at)
        return landed, list(under(board, [landed], self.spared)[0])


def place(
    board: Board, side: int, gun: Gun, target: str, aims: Sequence[str], scatter: Scatter | None
) -> Marker | None:
    """Over whichever of the `aims` covers most of the target, and no friend nor anyone locked."""
    points, charts = as_points(board.crowd.of(aims).at), board.catalogue.charts
    if gun.weapon.blast:
        templates = [Template(at, charts.blasts[gun.weapon.blast] / 2) for at in points]
    else:
        templates = [_flame(gun, at, *charts.template) for at in points]
    spared = (gun.carrier or gun.model) * gun.weapon.template
    best, most = None, 0
    for template, caught in zip(templates, under(board, templates, spared), strict=True):
        hits = hits_by_unit(board, caught)
        forbidden = any(board.side(unit) == side or locked_with(board, unit) for unit in hits)
        if not forbidden and hits.get(target, 0) > most:
            best, most = Marker(template, target, tuple(caught), spared, scatter), hits[target]
    return best


def _flame(gun: Gun, toward: Point, length: float, width: float) -> Template:
    """Its point touches the firer, or with Torrent is as far out as brings its bulge on the aim."""
    facing, gap = bearing(gun.at, toward), float(lengths(np.subtract(toward, gun.at)[:2]))
    out = min(max(gap - gun.body.radius - length * 0.6, 0), gun.weapon.torrent)
    start = gun.at + rotation(facing)[1] * (gun.body.radius * 0.98 + out)
    start[2] += (toward[2] - gun.at[2]) * out / max(gap, 1e-6)
    return Template(as_points(start[None])[0], width / 2, length, facing)
