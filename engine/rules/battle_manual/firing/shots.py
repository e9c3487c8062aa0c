"""The parts of a volley's plan: single shots, and blasts and flames."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from engine.actions import Action
from engine.dice import CERTAIN, IMPOSSIBLE, Check
from engine.odds import mean
from engine.rules.battle_manual.codex import Board, Weapon
from engine.rules.battle_manual.firing.firers import Firer, Gun
from engine.rules.battle_manual.firing.scatter import Stray, stray_chances
from engine.rules.battle_manual.special import Landings, SpecialRule
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.hitting import covered, to_hit
from engine.rules.classic.throngs import EVERYONE, Group
from engine.rules.classic.traits import WeaponTrait
from engine.rules.classic.vehicles.armour import Strike, against_armour
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import place_of, worth_of_each
from engine.rules.common.markers import Under, shifted
from engine.rules.common.modifiers import Modifier
from engine.templates import Template
from models.geometry import Point, bearing
from models.terrain.piece import Cover

FRIENDS_MATTER = 2  # times as much as enemies, to the AI


def shot_harm(board: Board, victim: str, blow: Blow, origin: Point | None, cover: int) -> Harm:
    """Those in an open vehicle have hard cover, unless the roll to hit has allowed for that."""
    hit, card = harm(board, victim, blow, origin), troop_of(board, victim).vehicle
    if isinstance(hit, Strike) and card and card.has_gunners and cover < Cover.HARD:
        return replace(hit, cover=Check(board.catalogue.charts.occupants_covered_on))
    return hit


@dataclass(frozen=True, eq=False)
class Attack:
    board: Board = field(repr=False)  # as it was planned
    firer: Firer
    gun: Gun
    aimed_at: str | None
    inches: float
    modifiers: tuple[Modifier, ...]
    need: int | None  # to hit, or None if it cannot miss
    checks: tuple[tuple[str, Check], ...]  # each to be passed before it is made, with its purpose
    settled: bool | None = field(default=None, kw_only=True)  # by a roll shared with another gun

    @property
    def weapon(self) -> Weapon:
        return self.gun.weapon

    @property
    def hit(self) -> Check:
        return self.hit_at(0)

    def hit_at(self, modifier: int) -> Check:
        if self.settled is not None and not modifier:
            return CERTAIN if self.settled else IMPOSSIBLE
        return CERTAIN if self.need is None else to_hit(self.need - modifier)

    @property
    def made(self) -> float:
        """The chance that it is made at all."""
        return float(np.prod([check.chance for _, check in self.checks])) if self.checks else 1

    @property
    def barrels(self) -> int:
        return 1 + (WeaponTrait.LINKED in self.weapon.special)

    @property
    def origin(self) -> Point:
        return place_of(self.board, self.firer.id)

    def is_made(self) -> Action[bool]:
        for purpose, check in self.checks:
            if not (yield from check.roll(purpose)):
                return False
        return True

    def describe(self) -> str:
        why, shots = ", ".join(map(str, self.modifiers)), self.weapon.shots
        words = {IMPOSSIBLE: "cannot hit", CERTAIN: "needs no roll"}.get(self.hit)
        notes = [f"{shots} shots"] * (shots > 1) + ["sustained fire"] * self.weapon.sustained_fire
        notes += ["one roll for the pair"] * (self.firer.paired and self.need is not None)
        notes += [f"{check} {purpose}" for purpose, check in self.checks]
        text = ", ".join([self.weapon.name, *notes]) + ": " + (words or f"hits on {self.hit}")
        return text + (f" ({why})" if why else "")

    @cached_property
    def reckoned(self) -> float | None:
        """Its worth, if one of its special rules has a view on it."""
        worths = (rule.worth(self.board, self) for rule in self.gun.rules)
        return next((worth for worth in worths if worth is not None), None)

    def toll(self) -> dict[str, float]:
        """Roughly, the share of his wounds that each model would lose if nothing scattered."""
        raise NotImplementedError

    def worth(self) -> float:
        return (
            worth_of(self.board, self.firer.id, self.toll())
            if self.reckoned is None
            else self.reckoned
        )


def worth_of(board: Board, firer: str, toll: dict[str, float]) -> float:
    side_of, models = board.state.side_of, board.state.models
    return sum(
        share
        * worth_of_each(board, models[id].unit)
        * (-FRIENDS_MATTER if side_of(id) == side_of(firer) else 1)
        for id, share in toll.items()
    )


@dataclass(frozen=True, eq=False)
class Shot(Attack):
    harms: tuple[Harm, ...]  # to each of the volley's victims
    on_mark: Harm  # to the model that it is aimed at
    sustains: bool = False
    among: Group = EVERYONE  # the only victims that it can fall on
    spare: Group = 0  # or, once those are all dead, these
    chain: Group = EVERYONE  # those to whom its sustained fire can pass

    def describe(self) -> str:
        return super().describe() + against_armour(self.on_mark)

    def toll(self) -> dict[str, float]:
        assert self.aimed_at
        wounds = self.board.state.models[self.aimed_at].wounds
        hits = self.made * self.hit.chance * self.barrels * self.weapon.rate_of_fire
        return {self.aimed_at: hits * mean(self.on_mark.wounds(wounds)) / wounds}


@dataclass(frozen=True, eq=False)
class AreaShot(Attack):
    """A blast or a flame. It hits whoever is where it lands."""

    template: Template  # where it lands on a hit

    @property
    def scatters(self) -> bool:
        return not self.weapon.template

    @property
    def deliverer(self) -> SpecialRule | None:
        return next((rule for rule in self.gun.rules if rule.delivers), None)

    @property
    def most_scatter(self) -> float:
        return self.inches / 2

    def harm_to(self, board: Board, victim: str) -> Harm:
        return harm(board, victim, self._blow, self.origin)

    @cached_property
    def _blow(self) -> Blow:
        return Blow.shot(self.weapon, self.firer.troop).but(area=True)

    def astray(self, strays: Sequence[Stray]) -> list[Template | None]:
        """Where each would bring it down. No shot scatters more than half of its range."""
        found: dict[Stray, Point] = {}
        if plain := [stray for stray in strays if not stray.dud]:
            inches = np.minimum([stray.inches for stray in plain], self.most_scatter)
            facings = np.array([stray.facing for stray in plain])
            found |= zip(plain, shifted(self.board, self.template.at, facings, inches), strict=True)
        if duds := [s for s in strays if s.dud in ("explodes", "premature", "wild")]:
            line = np.radians(bearing(self.origin, self.template.at))
            turn, aside, forward = np.array([(s.facing, s.inches, s.forward) for s in duds]).T
            off_line = line + np.radians(turn)
            east = forward * np.sin(line) + aside * np.sin(off_line)
            north = forward * np.cos(line) + aside * np.cos(off_line)
            facings, inches = np.degrees(np.arctan2(east, north)), np.hypot(east, north)
            found |= zip(duds, shifted(self.board, self.origin, facings, inches), strict=True)
        return [Template(found[s], self.template.radius) if s in found else None for s in strays]

    def lobes(self, template: Template) -> list[Template]:
        """A thudd gun's markers touch in a square, beyond the first and to its right."""
        if self.weapon.bursts == 1:
            return [template]
        rank, file = np.divmod(np.arange(self.weapon.bursts), np.ceil(self.weapon.bursts**0.5))
        facings = bearing(self.origin, self.template.at) + np.degrees(np.arctan2(file, rank))
        places = shifted(
            self.board, template.at, facings, 2 * template.radius * np.hypot(rank, file)
        )
        return [Template(at, template.radius) for at in places]

    def hit_by(self, board: Board, templates: Sequence[Template]) -> list[Under]:
        """A marker on its target hits him, however big his base."""
        for rule in self.gun.rules if templates else ():
            if (own_way := rule.caught(board, self, templates)) is not None:
                return own_way
        if not templates or not all(rule.strikes for rule in self.gun.rules):
            return [{} for _ in templates]
        lobes = tuple(lobe for template in templates for lobe in self.lobes(template))
        spared = self.firer.id if self.weapon.template else ""
        found, bursts = [Under() for _ in templates], self.weapon.bursts
        for index, models in enumerate(covered(board, lobes, spared)):
            own = found[index // bursts]
            for id, chance in models.items():
                own[id] = max(chance, own.get(id, 0))
        for template, models in zip(templates, found, strict=True):
            if self.aimed_at in models and self.scatters and template == self.template:
                models[self.aimed_at or ""] = 1
        return found

    @cached_property
    def on_target(self) -> Under:
        return self.hit_by(self.board, [self.template])[0]

    def ways_down(self) -> Landings:
        if self.deliverer:
            return self.deliverer.landings(self)
        hit = self.hit.chance
        if not self.scatters or hit == 1:
            return [(hit, self.template), (1 - hit, None)]
        strays = stray_chances(self.board.catalogue.charts.duds)
        missed = zip(strays.values(), self.astray(list(strays)), strict=True)
        return [(hit, self.template), *(((1 - hit) * chance, at) for chance, at in missed)]

    def landings(self) -> tuple[list[float], list[Under]]:
        made = self.made
        ways = defaultdict[Template | None, float](float, {None: 1 - made})
        for chance, template in self.ways_down():
            ways[template] += chance * made
        nothing, *chances = ways.values()
        found = self.hit_by(self.board, [template for template in ways if template])
        caught = [(chance, models) for chance, models in zip(chances, found, strict=True) if models]
        nothing += sum(chances) - sum(chance for chance, _ in caught)
        return [max(nothing, 0), *(c for c, _ in caught)], [{}, *(models for _, models in caught)]

    def toll(self) -> dict[str, float]:
        models, hits = self.board.state.models, self.made * self.hit.chance * self.barrels
        return {
            id: hits * chance * mean(self.harm_to(self.board, id).wounds(left)) / left
            for id, chance in self.on_target.items()
            if (left := models[id].wounds)
        }
