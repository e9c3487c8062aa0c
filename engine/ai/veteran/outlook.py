"""What a unit could do from each of many places, and what could be done to it there.

All of the sight that it needs is two batches of rays: the enemy's at the places, and back.
"""

from functools import cached_property

import numpy as np

from engine.ai.veteran.foes import foes_near
from engine.ai.veteran.proving import BANDS, MOVED, STILL, Kit, bands
from engine.ai.veteran.situation import Situation
from engine.table.bodies import Bodies, Body
from engine.table.sight import SAMPLES, Sight
from models.geometry import Bools, Floats, Ints

_HEAD_AND_KNEES = SAMPLES[[0, 7, 9]]
# The chance that an enemy picks this unit: as his only target, as his nearest, and otherwise.
PICKED_ALONE, PICKED_FIRST, PICKED_LATER = 1.0, 0.6, 0.3
UNSEEN = 0.35  # the share of a shot at a hidden or engaged unit that may come off later
GLIMPSE = 0.5  # of a volley, that is lost as the part of its target in view shrinks to nothing
# The shares that come of the fire that it can see coming, and of all that is in range. They are
# fitted to battles: the enemy often runs instead, and as often finds a line that was not foreseen.
FORESEEN, UNFORESEEN = 0.5, 0.1
ROUNDS = 1.5  # times its first round, that a whole fight is worth
LATER = 0.6  # what a blow is worth a turn later


class Outlook:
    """Each answer is for the whole unit, as if all of it stood at each of the places."""

    def __init__(self, situation: Situation, unit: str, places: Floats, near: Floats) -> None:
        """It heeds the enemies who are nearest to the middle of the points `near`."""
        foes = foes_near(situation, near.mean(axis=0))
        self.situation, self.unit, self.places, self.foes = situation, unit, places, foes
        board = situation.board
        bodies = [model.body for model in board.state.survivors(unit)]
        there = Bodies.alike(places, Body(max(bodies).radius, max(b.height for b in bodies)))
        self.gaps = there.gaps(foes.bodies)
        self._bands, self._columns = bands(self.gaps), np.arange(len(foes.bodies))
        key = ("outlook", unit, places.tobytes(), foes.bodies.at.tobytes())
        self.seen, self._own_cover, self._sees, self._their_cover = board.crowd.remember(
            key, lambda: _look(situation, there, foes.bodies)
        )
        self._ready = [situation.ready(enemy) for enemy in foes.units]
        self.nearest = foes.each(np.where(foes.ghost, np.inf, self.gaps), np.minimum)

    def _hits(self, kit: Kit, stance: int, ghosts: bool) -> Floats:
        """(places, enemy units): the points that one model expects to destroy."""
        situation, foes = self.situation, self.foes
        fire = [situation.ground.fire(kit, situation.troop(e)[0])[stance] for e in foes.units]
        kills = np.array(fire)[foes.unit, self._their_cover, self._bands]
        worth = [situation.each(enemy) for enemy in foes.units]
        # Cover is averaged over those in view, and a unit that is barely seen is barely hurt.
        columns = foes.ghost == ghosts
        seen, all_of = (foes.each(c * 1.0, np.add) for c in (self._sees & columns, columns[None]))
        typical = foes.each(kills * (self._sees & columns), np.add) / seen.clip(1)
        return typical * (1 - GLIMPSE * (1 - seen / all_of)) * worth

    def fire(self, stance: int, ghosts: bool = False, later: bool = False) -> dict[Kit, Floats]:
        """What one model of each kit adds, when the unit picks one target from each place."""
        kits = self.situation.kits(self.unit)
        if not self.foes.units:
            return {kit: np.zeros(len(self.places)) for kit in kits}
        elusive = np.array([ready.hidden or ready.engaged for ready in self._ready])
        chance = np.where(elusive, UNSEEN * (1 + ghosts) * (later or ghosts), 1)
        hits = {kit: self._hits(kit, stance, ghosts) * chance for kit in kits}
        whole = np.sum([count * hits[kit] for kit, count in kits.items()], axis=0)
        most = [self.situation.worth(enemy) for enemy in self.foes.units]
        wasted = 1 + (whole / most) ** 2 / 2  # on those who have fallen already
        hits, whole = {kit: each / wasted for kit, each in hits.items()}, whole / wasted
        # The rules may insist on the nearest target.
        best = np.round(whole, 6).argmax(axis=1)
        nearest = np.where(whole > 0, self.nearest, np.inf).argmin(axis=1)
        rows = np.arange(len(self.places))
        return {kit: (each[rows, best] + each[rows, nearest]) / 2 for kit, each in hits.items()}

    @property
    def aims(self) -> Floats:
        """From each place, the nearest enemy in view, or the place itself if there is none."""
        if not self.foes.units:
            return self.places
        gaps = np.where(self._sees & ~self.foes.ghost, self.gaps.round(3), np.inf)
        nearest = self.foes.bodies.at[gaps.argmin(axis=1)]
        return np.where(np.isfinite(gaps).any(axis=1, keepdims=True), nearest, self.places)

    def fire_of_all(self, stance: int, ghosts: bool = False, later: bool = False) -> Floats:
        kits, fire = self.situation.kits(self.unit), self.fire(stance, ghosts, later)
        return np.sum([count * fire[kit] for kit, count in kits.items()], axis=0)

    @cached_property
    def _their_fire(self) -> Floats:
        """(columns, still or moved, cover, band): our models that each expects to remove."""
        fire, (profile, _) = self.situation.ground.fire, self.situation.troop(self.unit)
        return np.array([sum(fire(kit, profile) for kit in kits) for kits in self.foes.kits])

    @cached_property
    def _incoming(self) -> Floats:
        """(places, columns): our models that each would remove, were all of them in view there."""
        foes = self.foes
        walk = np.array([ready.walk for ready in self._ready])[foes.unit] * ~foes.ghost
        still, closing = (
            self._their_fire[self._columns, stance, self._own_cover, bands(gaps)] * self.seen
            for stance, gaps in ((STILL, self.gaps), (MOVED, self.gaps - walk))
        )
        return np.maximum(still * ~foes.ghost, closing)

    def _standing_and_moving(self, kills: Floats) -> tuple[Floats, Floats]:
        """From columns to enemy units: as each stands, and where it may move to."""
        foes = self.foes
        return foes.each(kills * ~foes.ghost, np.add), foes.each(kills * foes.ghost, np.add)

    def _rivals(self, shooting: bool) -> Floats:
        """For each enemy unit, the gap to the nearest other target that he has."""
        situation, foes, crowd = self.situation, self.foes, self.situation.board.crowd
        others = situation.nearest(self.places.mean(axis=0), situation.side)
        others = [
            u for u in others if u != self.unit and not (shooting and situation.ready(u).hidden)
        ]
        friends = crowd.of([model for unit in others for model in crowd.units[unit][::3]])
        gaps = friends.gaps(foes.bodies)
        if shooting and len(friends):
            key = ("in view", *others, foes.bodies.at.tobytes())
            seen = crowd.remember(key, lambda: _sees_heads(situation, foes.bodies, friends))
            in_range = self._their_fire[self._columns, STILL, 0, bands(gaps)] > 0
            gaps = np.where(seen.T & in_range, gaps, np.inf)
        return foes.each(gaps.min(axis=0, initial=np.inf)[None], np.minimum)

    def _attention(self, shooting: bool) -> Floats:
        """(places, enemy units): the chance that each is free to attack, and picks this unit."""
        situation, foes, rivals = self.situation, self.foes, self._rivals(shooting)
        picked = np.where(self.nearest <= rivals, PICKED_FIRST, PICKED_LATER)
        able = [
            bool(situation.goes_left(enemy) or ready.watching)
            * (UNSEEN if ready.engaged or situation.fleeing(enemy) else 1)
            for enemy, ready in zip(foes.units, self._ready, strict=True)
        ]
        return np.where(np.isinf(rivals), PICKED_ALONE, picked) * able

    @cached_property
    def _picked(self) -> Floats:
        return self._attention(shooting=True)

    @cached_property
    def _unforeseen(self) -> Floats:
        """(places, enemy units): what each could do by finding a line of fire that it lacks."""
        foes, walk = self.foes, np.array([ready.walk for ready in self._ready])
        # Each ghost stands for the whole of its unit.
        still, closing = (
            self._their_fire[foes.ghost][range(len(walk)), stance, 0, bands(gaps)]
            for stance, gaps in ((STILL, self.nearest), (MOVED, self.nearest - walk))
        )
        return np.maximum(still, closing)

    def _peril(self, kills: Floats, in_view: Floats, unforeseen: Floats, picked: Floats) -> Floats:
        """From (rows, columns) of kills, and (rows, enemy units) of the rest."""
        standing, moving = self._standing_and_moving(kills)
        kills = np.maximum(standing, (standing + moving) / 2)
        kills /= np.hypot(1, kills / in_view.clip(1))  # only those in view can fall
        kills = FORESEEN * kills + UNFORESEEN * unforeseen.clip(max=self._everyone)
        return self.situation.worth_of_peril(self.unit, (kills * picked).sum(axis=1))

    @property
    def _everyone(self) -> Floats:
        return np.array(self.situation.left(self.unit))

    @cached_property
    def gunfire(self) -> Floats:
        """The points that the unit expects to lose to the enemy's next shots."""
        if not self.foes.units:
            return np.zeros(len(self.places))
        return self._peril(self._incoming, self._everyone, self._unforeseen, self._picked)

    def gunfire_on(self, chosen: Ints | slice = slice(None)) -> float:
        """The same, for a squad on several places. One model in view draws the whole volley."""
        if not self.foes.units:
            return 0
        kills = self._incoming[chosen]
        count = (kills > 0).sum(axis=0)
        typical = (kills.sum(axis=0) / count.clip(1) + kills.max(axis=0)) / 2
        typical *= 1 - GLIMPSE * (1 - count / len(kills))
        in_view, picked = (
            self.foes.each(np.sign(kills)).sum(axis=0),
            self._picked[chosen].max(axis=0),
        )
        return float(
            self._peril(typical[None], in_view, self._unforeseen[chosen].mean(0), picked)[0]
        )

    @cached_property
    def overwatch(self) -> Floats:
        """The points that it expects to lose to those who wait, if it passes by."""
        if not any(watching := [ready.watching for ready in self._ready]):
            return np.zeros(len(self.places))
        standing, _ = self._standing_and_moving(self._incoming)
        kills = (standing @ np.array(watching, float)).clip(max=self.situation.left(self.unit))
        return kills * self.situation.each(self.unit)

    @cached_property
    def covered(self) -> Bools:
        """Whether no enemy has the place in the open."""
        return ~(self.seen & (self._own_cover == 0) & ~self.foes.ghost).any(axis=1)

    @cached_property
    def assault(self) -> Floats:
        """The points that it expects to lose by being charged."""
        situation, danger = self.situation, np.zeros(len(self.places))
        for column, (enemy, ready) in enumerate(zip(self.foes.units, self._ready, strict=True)):
            within = (ready.charge + 1 - self.nearest[:, column]).clip(0, 2) / 2
            if ready.charge and within.any() and (gain := situation.fight(enemy, self.unit)) > 0:
                danger += ROUNDS * gain * within * self._attention(shooting=False)[:, column]
        return danger.clip(max=situation.worth(self.unit))

    def prospect(self, turns: int) -> Floats:
        """The pull of the best attack that it could come within reach of in so many turns."""
        situation, best = self.situation, np.zeros(len(self.places))
        for column, enemy in enumerate(self.foes.units if turns else ()):
            ready, gaps = situation.ready(self.unit), self.nearest[:, column]
            kills = situation.fire(self.unit, enemy)[STILL, 1, :-1]
            by_band = kills.clip(max=situation.left(enemy)) * situation.each(enemy)
            # The worth of each range at which it could fight, and of the fight at close quarters.
            blows = [
                (by_band[band], BANDS[band] - 1)
                for band in np.flatnonzero(np.diff(by_band, append=0) < 0)
            ]
            if ready.charge and gaps.min() < ready.charge + turns * ready.hurry:
                blows.append((ROUNDS * situation.fight(self.unit, enemy), ready.charge - 2))
            for worth, reach in blows:
                delay = (gaps - reach).clip(0) / max(ready.hurry, 1)
                best = np.maximum(best, worth * LATER**delay * (turns + 0.5 - delay).clip(0.1, 1))
        return best


def _sees_heads(situation: Situation, viewers: Bodies, targets: Bodies) -> Bools:
    board = situation.board
    return Sight(
        board.table, viewers, targets, samples=SAMPLES[:1], clouds=board.crowd.clouds
    ).visible


def _look(situation: Situation, there: Bodies, foes: Bodies) -> tuple[Bools, Ints, Bools, Ints]:
    """(places, columns): is it seen, in what cover; does it see, and into what cover."""
    board, shape = situation.board, (len(there), len(foes))
    sees, their_cover = np.zeros(shape, bool), np.zeros(shape, np.intp)
    if not len(foes):
        return sees, their_cover, sees, their_cover
    clouds = board.crowd.clouds
    theirs = Sight(board.table, foes, there, samples=_HEAD_AND_KNEES, clouds=clouds)
    seen = board.rules.unhindered(board, foes, there, theirs.visible)
    if (open := seen.any(axis=0)).any():
        ours = Sight(board.table, there[open], foes, samples=_HEAD_AND_KNEES, clouds=clouds)
        # What the rules hinder one way they hinder the other.
        hindered = (theirs.visible & ~seen).T[open]
        sees[open], their_cover[open] = ours.visible & ~hindered, ours.cover
    return seen.T, theirs.cover.T, sees, their_cover
