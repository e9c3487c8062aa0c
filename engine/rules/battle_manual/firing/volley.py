"""The plan of one shooting action. Play rolls it, and previews add up its chances."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import TypedDict

import numpy as np

from engine.dice import Check
from engine.odds import Odds, either, total
from engine.rules.battle_manual.armoury.conditions import condition
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer, Gun
from engine.rules.battle_manual.firing.shots import (
    AreaShot,
    Attack,
    Shot,
    shot_harm,
    worth_of,
)
from engine.rules.battle_manual.firing.targeting import Aim
from engine.rules.battle_manual.firing.victims import Victims, after_shots, jam_chance
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow
from engine.rules.classic.hitting import COVER_MODIFIERS, covered
from engine.rules.classic.marks import Mark
from engine.rules.classic.throngs import EVERYONE, group
from engine.rules.classic.traits import WeaponTrait
from engine.rules.common.blast_odds import Marker, casualties
from engine.rules.common.contact import opponents
from engine.rules.common.harm import Harm
from engine.rules.common.markers import flame
from engine.rules.common.modifiers import Modifier
from engine.table.bodies import TOLERANCE
from engine.templates import Template
from models.geometry import Point, as_points

RAPID, VERY_RAPID = 10, 20  # inches moved
ON_THE_LINE = Check(4)


@dataclass(frozen=True, eq=False)
class Volley:
    board: Board  # as it was planned
    unit: str
    target: str | None
    attacks: Sequence[Attack]
    ids: Sequence[str] = ()  # of the victims, nearest first
    # Those who fire over or round their cover, each with the bearing that he leans on, if he does.
    showing: dict[str, float | None] = field(default_factory=dict)

    @cached_property
    def shots(self) -> list[Shot]:
        return [attack for attack in self.attacks if isinstance(attack, Shot)]

    @cached_property
    def areas(self) -> list[AreaShot]:
        return [attack for attack in self.attacks if isinstance(attack, AreaShot)]

    @cached_property
    def victims(self) -> Victims:
        return Victims.of(self.board, self.ids, any(shot.sustains for shot in self.shots))

    @cached_property
    def odds(self) -> Odds:
        if pair := next(iter(pairs(self.attacks)), None):
            hit, miss = (self.settling(pair, hits).odds for hits in (True, False))
            chance = pair[0].hit.chance
            kills = either(chance, hit.kills, miss.kills)
            losses = either(chance, hit.losses, miss.losses)
            wounds = hit.wounds and chance * hit.wounds + (1 - chance) * (miss.wounds or 0)
            return Odds(kills, losses, exact=hit.exact and miss.exact, wounds=wounds)
        spread, exact = after_shots(self.victims, self.shots)
        later = (rule.aftermath(self.board, a) for a in self.attacks for rule in a.gun.rules)
        markers: list[Marker] = [*self.areas, *filter(None, later)]
        odds = casualties(self.board, self.board.side(self.unit), self.ids, spread, markers)
        risks = [(1 - risk, risk) for risk in self._risks_to_firers()]
        losses = total([odds.losses, *risks]) if risks else odds.losses
        return odds.but(losses=losses, exact=odds.exact and exact)

    def settling(self, pair: Sequence[Attack], hits: bool) -> "Volley":
        """As it stands once the pair's one roll to hit is made."""
        return replace(
            self, attacks=[replace(a, settled=hits) if a in pair else a for a in self.attacks]
        )

    def _risks_to_firers(self) -> Iterator[float]:
        for index, shot in enumerate(self.shots):
            deadly = max((rule.jam_kills for rule in shot.gun.rules), default=0)
            if deadly and shot.sustains and not troop_of(self.board, shot.firer.id).vehicle:
                yield deadly * jam_chance(self.victims, self.shots[:index], shot)

    def worth(self) -> float:
        """In points, and quickly: scatter is left out."""
        lives, plain = dict[str, float](), [s for s in self.shots if s.reckoned is None]
        for left, chance in after_shots(self.victims, plain).spread.items():
            for id, wounds, full in zip(self.ids, left, self.victims.wounds, strict=True):
                lives[id] = lives.get(id, 0) + chance * wounds / full
        for area in (area for area in self.areas if area.reckoned is None):
            for id, share in area.toll().items():
                lives[id] = lives.get(id, 1) * max(1 - share, 0)
        toll = {id: 1 - left for id, left in lives.items()}
        reckoned = sum(attack.reckoned or 0 for attack in self.attacks)
        return worth_of(self.board, self.attacks[0].firer.id, toll) + reckoned

    def details(self) -> list[str]:
        counts = Counter(attack.describe() for attack in self.attacks)
        lines = [f"{count} × {text}" for text, count in counts.items()]
        lines += {attack.weapon.effect: None for attack in self.attacks if attack.weapon.effect}
        shown = f"{len(self.showing)} fire over or round cover, and can be shot at next turn."
        return lines + [shown] * bool(self.showing)

    def templates(self) -> tuple[list[Template], list[str]]:
        """Where its markers would lie if all hit, and who would be under them."""
        lobes = {lobe: None for area in self.areas for lobe in area.lobes(area.template)}
        return list(lobes), list({model: None for area in self.areas for model in area.on_target})


def pairs(attacks: Sequence[Attack]) -> list[list[Attack]]:
    """The unlike guns of each twin mount, where both have still to roll to hit."""
    by_station: dict[str, list[Attack]] = {}
    for attack in attacks:
        if attack.firer.paired and attack.need is not None and attack.settled is None:
            by_station.setdefault(attack.firer.station, []).append(attack)
    return [pair for pair in by_station.values() if pair[1:]]


def plan_volley(
    board: Board,
    aim: Aim,
    extra: Sequence[Modifier] = (),
    speed: float | None = None,
    stretch: float = 1,
) -> Volley:
    """`speed` replaces the distance that the target moved. It may have no attacks."""
    return _Planner(board.with_state(board.state), aim, extra, speed, stretch).volley()


class _Planner:
    def __init__(
        self, board: Board, aim: Aim, extra: Sequence[Modifier], speed: float | None, stretch: float
    ) -> None:
        self.board, self.aim, self.cover = board, aim, aim.cover().tolist()
        self.unit = board.state.models[aim.firers[0].id].unit
        ranges = np.where(aim.clear, aim.distance / stretch, np.inf).round(3)
        ranges[ranges > np.array([[f.reach + TOLERANCE] for f in aim.firers])] = np.inf
        self.ranges: list[list[float]] = ranges.tolist()
        nearest = ranges.min(axis=0)
        self.ids = [aim.targets[i] for i in nearest.argsort(kind="stable") if nearest[i] < np.inf]
        if aim.into_combat:
            foes = (foe for model in self.ids for foe in opponents(board, model))
            self.ids = list(dict.fromkeys([*self.ids, *foes]))
        moved = speed or next((board.state.mark(Mark.SPEED, id) for id in self.ids), 0)
        pace = (
            Modifier("very rapid target", -2)
            if moved > VERY_RAPID
            else Modifier("rapid target", -1)
        )
        self.shared = [*extra, *[pace] * (moved >= RAPID)]
        self._first = EVERYONE  # the victims that a first shot can fall on
        if bystanders := self._bystanders(stretch):
            self._first, self.ids = group(range(len(self.ids))), self.ids + bystanders
        models = [board.state.models[id] for id in self.ids]
        self._plated = any(board.catalogue.profiles[model.profile].vehicle for model in models)
        self._kinds: Sequence[Hashable] = [
            (m.profile, m.weapons, condition(board, m.id)) for m in models
        ]
        self._harms: dict[Hashable, tuple[Harm, ...]] = {}

    def _bystanders(self, stretch: float) -> list[str]:
        """Models of other enemy units, in no better cover, to whom further shots could pass."""
        board, crowd, target = self.board, self.board.crowd, self.aim.target
        passing = {f: max(_passes_on(board, gun) for gun in f.guns) for f in self.aim.firing}
        firers = [firer for firer, inches in passing.items() if inches]
        if not firers or not self.ids or self.aim.into_combat:
            return []
        side, reach = board.side(self.unit), max(passing.values()) + TOLERANCE
        near = crowd.of(self.ids).gaps(crowd.enemies_of(side)).min(axis=0) <= reach
        ids, found = list(compress(crowd.enemy_ids(side), near)), []
        allowed_for = min(
            c for c, r in zip(self.cover, self.ranges, strict=True) if min(r) < np.inf
        )
        for unit in dict.fromkeys(crowd.models[id].unit for id in ids):
            if unit == target or (aim := Aim(board, firers, unit, "", stretch)).into_combat:
                continue
            if aim.clear.any() and aim.cover()[aim.clear.any(axis=1)].max() <= allowed_for:
                seen = np.flatnonzero(aim.clear.any(axis=0))
                found += [aim.targets[index] for index in seen if aim.targets[index] in ids]
        return found

    def volley(self) -> Volley:
        aim, attacks, showing = self.aim, list[Attack](), {}
        for index in (i for i, ranges in enumerate(self.ranges) if min(ranges) < np.inf):
            options = [a for gun in aim.firers[index].guns if (a := self._attack(index, gun))]
            if options:
                best = (
                    max(options, key=lambda a: round(a.worth(), 9)) if options[1:] else options[0]
                )
                attacks.append(best)
                if aim.shows[index]:
                    showing[best.firer.id] = aim.lean_of(index)
        for pair in pairs(attacks):
            worse = max(pair, key=lambda attack: attack.need or 0)
            attacks = [
                replace(a, need=worse.need, modifiers=worse.modifiers) if a in pair else a
                for a in attacks
            ]
        # Single shots are rolled first, and then blasts and flames.
        attacks.sort(key=lambda attack: isinstance(attack, AreaShot))
        return Volley(self.board, self.unit, aim.target, attacks, self.ids, showing)

    def _attack(self, index: int, gun: Gun) -> Attack | None:
        firer, ranges = self.aim.firers[index], self.ranges[index]
        least = max((rule.least_range for rule in gun.rules), default=0)
        most = firer.ranges(gun)[1] + TOLERANCE
        marks = [mark for mark, inches in enumerate(ranges) if least <= inches <= most]
        if not marks or not all(rule.at_models for rule in gun.rules):
            return None
        mark, template = min(marks, key=ranges.__getitem__), None
        if gun.weapon.covers_an_area:
            mark, template = self._best_placing(firer, gun, ranges, marks)
        target, cover = self.aim.targets[mark], self.cover[index]
        extra = [COVER_MODIFIERS[cover], *self.shared]
        basis = plan_attack(self.board, firer, gun, target, ranges[mark], extra)
        if self.aim.on_line[index]:
            basis["checks"] += (("on the line of the arc", ON_THE_LINE),)
        if template:
            return AreaShot(**basis, template=template)
        harms, single = (
            self._harms_of(firer, gun, cover),
            self.board.state.mark(Mark.SHORT_BURSTS, self.unit),
        )
        sustains, among = gun.weapon.sustained_fire and not single, self._first
        spare = 0
        if gun.weapon.shots > 1:
            gaps = self.board.crowd.of([target]).gaps(self.board.crowd.of(self.ids))[0]
            near = gaps <= self.board.catalogue.charts.shots_reach + TOLERANCE
            spare = group(near.nonzero()[0].tolist())
            among &= spare
        chain = EVERYONE
        if sustains and basis["need"] is None:  # it cannot miss, but only at short range
            gaps = self.board.crowd.of([firer.id]).gaps(self.board.crowd.of(self.ids))[0]
            chain = group((gaps <= firer.ranges(gun)[0] + TOLERANCE).nonzero()[0].tolist())
        on_mark = harms[self.ids.index(target)]
        return Shot(
            **basis,
            harms=harms,
            on_mark=on_mark,
            sustains=sustains,
            among=among,
            spare=spare,
            chain=chain,
        )

    def _harms_of(self, firer: Firer, gun: Gun, cover: int) -> tuple[Harm, ...]:
        """On foot, and with no special rule, those who are alike suffer alike."""
        board, origin = self.board, self.board.state.models[firer.id].at
        if (
            key := (gun.id, firer.troop.strength, self._plated and (origin, cover))
        ) not in self._harms:
            blow = Blow.shot(gun.weapon, firer.troop)
            apart = self._plated or any(rule.changes_harm for rule in gun.rules)
            known: dict[Hashable, Harm] = {} if apart else board.remember(("harms", blow), dict)
            kinds = self.ids if apart else self._kinds
            for kind, victim in zip(kinds, self.ids, strict=True):
                known[kind] = known.get(kind) or shot_harm(board, victim, blow, origin, cover)
            self._harms[key] = tuple(known[kind] for kind in kinds)
        return self._harms[key]

    def _best_placing(
        self, firer: Firer, gun: Gun, ranges: list[float], marks: list[int]
    ) -> tuple[int, Template]:
        """On whichever model in view catches the most enemies and the fewest friends."""
        board, side = self.board, self.board.side(self.unit)
        aims = as_points(board.crowd.of([self.aim.targets[mark] for mark in marks]).at)
        templates = tuple(
            marker_for(board, firer, gun, at, ranges[mark])
            for mark, at in zip(marks, aims, strict=True)
        )
        spared = firer.id if gun.weapon.template else ""
        scores = [
            sum(c * (-2 if board.state.side_of(id) == side else 1) for id, c in found.items())
            for found in covered(board, templates, spared)
        ]
        best = max(range(len(marks)), key=lambda i: (scores[i], -ranges[marks[i]]))
        return marks[best], templates[best]


def _passes_on(board: Board, gun: Gun) -> float:
    """How far from one target its next may be."""
    charts, weapon = board.catalogue.charts, gun.weapon
    return max(
        charts.sustained_reach * weapon.sustained_fire, charts.shots_reach * (weapon.shots > 1)
    )


def marker_for(board: Board, firer: Firer, gun: Gun, at: Point, inches: float) -> Template:
    if gun.weapon.template:
        return flame(board, firer.id, at, *gun.weapon.template)
    radii = (rule.radius(board, firer, inches) for rule in gun.rules)
    return Template(at, next(filter(None, radii), gun.weapon.blast))


class Basis(TypedDict):
    """The fields that every `Attack` has."""

    board: Board
    firer: Firer
    gun: Gun
    aimed_at: str | None
    inches: float
    modifiers: tuple[Modifier, ...]
    need: int | None
    checks: tuple[tuple[str, Check], ...]


def plan_attack(
    board: Board,
    firer: Firer,
    gun: Gun,
    target: str | None,
    inches: float,
    extra: Sequence[Modifier] = (),
) -> Basis:
    """A flame, and a ripper gun at short range, cannot miss."""
    weapon, long = gun.weapon, inches > firer.ranges(gun)[0] + TOLERANCE
    possible = [
        Modifier("long range" if long else "short range", weapon.to_hit[long]),
        *extra,
        *firer.modifiers,
        *(rule.to_hit(board, firer, target, inches) for rule in gun.rules),
    ]
    modifiers = tuple(modifier for modifier in possible if modifier and modifier.value)
    need: int | None = 7 - firer.skill - sum(each.value for each in modifiers)
    blind_luck = any(rule.delivers for rule in gun.rules)
    if weapon.template or blind_luck or (WeaponTrait.POINT_BLANK in weapon.special and not long):
        modifiers, need = (), None
    checks = (("to fire at all", Check(firer.fires_on)),) if firer.fires_on else ()
    return {
        "board": board,
        "firer": firer,
        "gun": gun,
        "aimed_at": target,
        "inches": inches,
        "modifiers": modifiers,
        "need": need,
        "checks": checks,
    }
