"""The plan of one shooting action. Play rolls it, and previews add up its chances."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.odds import Odds
from engine.orders import IllegalOrder
from engine.rules.classic.codex import all_have, is_vehicle, troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.hitting import COVER_MODIFIERS, covered
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait, WeaponTrait
from engine.rules.common.harm import Harm
from engine.rules.common.markers import flame
from engine.rules.common.modifiers import Modifier
from engine.rules.second_edition.codex import Board, Weapon
from engine.rules.second_edition.firing.firers import Firer
from engine.rules.second_edition.firing.shots import (
    AreaShot,
    Attack,
    Rolls,
    Shot,
    plan_rolls,
)
from engine.rules.second_edition.firing.targeting import is_unseen, take_aim
from engine.rules.second_edition.firing.victims import Victims
from engine.rules.second_edition.firing.volley_odds import volley_odds
from engine.rules.second_edition.squads import companions
from engine.table.bodies import TOLERANCE
from engine.table.sight import HULL
from engine.templates import Template
from models.geometry import Point, as_points

FAST, VERY_FAST = 10, 20  # inches moved


@dataclass(frozen=True, eq=False)
class Volley:
    board: Board  # as it was planned
    unit: str
    target: str | None
    victims: Victims
    shots: tuple[Shot, ...]
    areas: tuple[AreaShot, ...] = ()

    @property
    def attacks(self) -> tuple[Attack, ...]:
        return (*self.shots, *self.areas)

    @cached_property
    def odds(self) -> Odds:
        side = self.board.side(self.unit)
        return volley_odds(self.board, side, self.victims, self.shots, self.areas)

    def details(self) -> list[str]:
        lines = Counter(attack.describe() for attack in self.attacks)
        return [f"{count} × {text}" for text, count in lines.items()]

    def templates(self) -> tuple[list[Template], list[str]]:
        """Where its markers would lie if all hit, and who would be under them."""
        caught = (model for area in self.areas for model in area.on_target)
        return list({area.template: None for area in self.areas}), list(dict.fromkeys(caught))


def plan_volley(
    board: Board,
    unit: str,
    firers: Sequence[Firer],
    target: str,
    extra: Sequence[Modifier] = (),
    speed: float | None = None,
) -> Volley:
    """Raises `IllegalOrder` if nobody may shoot. `speed` replaces the distance the target moved."""
    return _Planner(board.with_state(board.state), unit, firers, target, extra, speed).volley()


class _Planner:
    def __init__(
        self,
        board: Board,
        unit: str,
        firers: Sequence[Firer],
        target: str,
        extra: Sequence[Modifier],
        speed: float | None,
    ) -> None:
        self.board, self.unit, self.target = board, unit, target
        self.aim, self.firing = take_aim(board, unit, firers, target)
        self.ranges = np.where(self.aim.clear, self.aim.distance, np.inf)
        nearest = self.ranges[self.firing].min(axis=0).round(3)
        order = [i for i in nearest.argsort(kind="stable").tolist() if np.isfinite(nearest[i])]
        heroes = companions(board, target)
        company = [id for id in heroes if not is_unseen(board, unit, board.state.models[id].unit)]
        in_view = [self.aim.targets[i] for i in order]
        self.victims = Victims.of(board, in_view, company, self.aim.into_combat)
        first = self.victims.ids[0]
        moved = board.state.mark(Mark.SPEED, first) if speed is None else speed
        hull = is_vehicle(board, target) and board.state.models[first].body.radius >= HULL
        self.shared = [
            *extra,
            Modifier("very fast target", -2 * (moved > VERY_FAST)),
            Modifier("fast target", -(FAST <= moved <= VERY_FAST)),
            Modifier("large target", int(hull or all_have(board, target, Trait.MONSTROUS))),
        ]
        # Only armour plate cares which way a shot comes from.
        self._plated = any(troop_of(board, id).vehicle for id in self.victims.ids)
        self._likes = self.victims.ids if self._plated else _first_alike(board, self.victims.ids)
        self._splashes = Counter[str]()
        self._rolls: dict[Hashable, Rolls] = {}
        self._harms: dict[tuple[Harm, ...], tuple[Harm, ...]] = {}
        self._harms_by_gun: dict[Hashable, tuple[Harm, ...]] = {}

    def volley(self) -> Volley:
        best = (self._best_attack(index) for index in self.firing.tolist())
        attacks = _worth_firing([attack for attack in best if attack], self.victims.wounds[0])
        shots = tuple(attack for attack in attacks if isinstance(attack, Shot))
        areas = tuple(attack for attack in attacks if isinstance(attack, AreaShot))
        if not shots and not areas:
            name = self.board.name(self.target)
            raise IllegalOrder(f"Most of those under the marker must belong to {name}.")
        return Volley(self.board, self.unit, self.target, self.victims, shots, areas)

    def _best_attack(self, index: int) -> Shot | AreaShot | None:
        firer, distance = self.aim.firers[index], self.aim.nearest[index]
        guns = [gun for gun in firer.guns.values() if distance <= firer.ranges(gun)[1] + TOLERANCE]
        options = [attack for gun in guns if (attack := self._attack(index, gun))]
        if len(options) < 2:
            return next(iter(options), None)
        return max(options, key=lambda attack: round(attack.worth(self.victims.wounds[0]), 9))

    def _attack(self, index: int, gun: Weapon) -> Shot | AreaShot | None:
        firer = self.aim.firers[index]
        if not gun.covers_an_area and not gun.splash:
            mark = int(self.ranges[index].argmin())
            rolls = self._to_hit(index, gun, mark)
            harms, harder = self._harms_of(firer, gun), self._harder(index, gun)
            return Shot(firer, self.aim.targets[mark], gun, *rolls, harms, harder)
        if not (placed := self._best_placing(index, gun)):
            return None
        mark, template = placed
        limit = np.inf if gun.kind == "grenade" else float(self.ranges[index, mark]) / 2
        blind = is_unseen(self.board, self.unit, self.target)
        rolls = self._to_hit(index, gun, mark)
        return AreaShot(
            firer, self.aim.targets[mark], gun, *rolls, self.board, template, limit, blind
        )

    def _to_hit(self, index: int, gun: Weapon, mark: int) -> Rolls:
        """Most of a squad need the same rolls, which are worked out once."""
        firer, state = self.aim.firers[index], self.board.state
        long = bool(self.ranges[index, mark] > firer.ranges(gun)[0] + TOLERANCE)
        rules, cover = (*firer.rules, *gun.rules), int(self.aim.cover[index])
        shots = 1 + sum(rule.extra_shots(state, firer.station, gun) for rule in rules)
        key = (id(gun), firer.troop.ballistic_skill, rules, firer.modifiers, long, cover, shots)
        if key not in self._rolls:
            others = [COVER_MODIFIERS[cover], *self.shared]
            twin = self._twin(gun)
            self._rolls[key] = plan_rolls(self.board, firer, gun, long, others, twin=twin)
        return self._rolls[key]

    def _harder(self, index: int, gun: Weapon) -> frozenset[int]:
        """5.2.2: the victims out of a burst's sight, arc or range, in a worse range band, or in
        more cover than his roll allowed for.
        """
        if not gun.sustained_fire:
            return frozenset()
        (short, long), ranges = self.aim.firers[index].ranges(gun), self.ranges[index]
        easier_when_near = gun.to_hit[0] > gun.to_hit[1] or WeaponTrait.POINT_BLANK in gun.special
        reach = short if easier_when_near and ranges.min() <= short + TOLERANCE else long
        harder = (ranges > reach + TOLERANCE) | (self.aim.each_cover[index] > self.aim.cover[index])
        beyond = {self.aim.targets[i] for i in np.flatnonzero(harder)}
        return frozenset(i for i, victim in enumerate(self.victims.ids) if victim in beyond)

    def _twin(self, gun: Weapon) -> bool:
        return _strike_as_one(self.board, gun, self.victims.ids)

    def _harms_of(self, firer: Firer, gun: Weapon) -> tuple[Harm, ...]:
        """Equal ones are the same object, so that their odds are worked out once."""
        origin = self.board.state.models[firer.id].at if self._plated else None
        if (key := (id(gun), firer.troop.strength, origin)) not in self._harms_by_gun:
            blow = Blow.shot(gun, firer.troop)
            blow = blow.but(twin=True) if self._plated and self._twin(gun) else blow
            found = {
                like: harm(self.board, like, blow, origin) for like in dict.fromkeys(self._likes)
            }
            harms = tuple(found[like] for like in self._likes)
            self._harms_by_gun[key] = self._harms.setdefault(harms, harms)
        return self._harms_by_gun[key]

    def _best_placing(self, index: int, gun: Weapon) -> tuple[int, Template] | None:
        """5.2.2: on whichever model in view catches the most, if most are of the target unit."""
        board, firer = self.board, self.aim.firers[index]
        models = board.state.models
        reach = firer.ranges(gun)[1] + TOLERANCE
        marks = [
            m
            for m in self.ranges[index].argsort(kind="stable").tolist()
            if self.ranges[index, m] <= reach
        ]
        if gun.splash:  # at the nearest who is not already the mark of enough such shots
            targets = self.aim.targets
            marks.sort(key=lambda m: self._splashes[targets[m]] // models[targets[m]].wounds)
            self._splashes.update(targets[m] for m in marks[:1])
            del marks[1:]
        aims = as_points(board.crowd.of([self.aim.targets[mark] for mark in marks]).at)
        templates = tuple(_template(board, firer, gun, at) for at in aims)
        spared = firer.id if gun.template else ""
        caught = covered(board, templates, spared)
        best, best_score = None, -np.inf
        for mark, template, found in zip(marks, templates, caught, strict=True):
            own = [chance for id, chance in found.items() if models[id].unit == self.target]
            friends = sum(
                c for id, c in found.items() if board.state.side_of(id) == board.side(self.unit)
            )
            legal = gun.splash or 2 * len(own) >= len(found)
            if own and legal and sum(own) - 2 * friends > best_score:
                best, best_score = (mark, template), sum(own) - 2 * friends
        return best


def _first_alike(board: Board, victims: Sequence[str]) -> tuple[str, ...]:
    """For each, the first of them with his unit, troop and kit, who is hurt just as he is."""
    firsts, models = dict[Hashable, str](), (board.state.models[id] for id in victims)
    return tuple(firsts.setdefault((m.unit, m.profile, m.weapons), m.id) for m in models)


def _template(board: Board, firer: Firer, gun: Weapon, at: Point) -> Template:
    """5.6: a flame's point touches its firer's base."""
    if not gun.template:
        return Template(at, gun.splash.radius if gun.splash else gun.blast)
    return flame(board, firer.id, at, *gun.template)


def _worth_firing(attacks: list[Shot | AreaShot], wounds: int) -> list[Shot | AreaShot]:
    """A gunner who could not hurt the target saves his shot for another, unless none could."""
    idle = [a for a in attacks if a.firer.station != a.firer.id and not a.worth(wounds)]
    return [attack for attack in attacks if attack not in idle] or attacks


def _strike_as_one(board: Board, gun: Weapon, victims: Sequence[str]) -> bool:
    """Linked barrels share one location. Sustained fire scatters its hits as usual."""
    single = WeaponTrait.LINKED in gun.special and not gun.sustained_fire and not gun.covers_an_area
    return single and all(troop_of(board, victim).vehicle for victim in victims)
