"""Steps 2 and 3 of the shooting sequence: which weapon each model fires, and what it needs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.dice import D3, Dice
from engine.frozen import Frozen
from engine.odds import mean
from engine.orders import IllegalOrder
from engine.rules.waffle.attacks.cover import Shelters, allows_cover, look
from engine.rules.waffle.attacks.plan import AUTOMATIC, Attack, Trial
from engine.rules.waffle.attacks.victims import Victims
from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import extensions, is_aloft
from engine.rules.waffle.firing import guns as gunnery
from engine.rules.waffle.firing.markers import Marker, place, scatter_of
from engine.rules.waffle.terms import Blow, Cover, Gun, Occasion
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import is_last_standing, is_vehicle, locked_with
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.sight import in_arc
from models.geometry import Bools
from models.words import at_least

OVERWATCH_RANGE = 1.0
STRAYS = 2  # a shot into combat that rolls this or less hits a friend


@dataclass(frozen=True)
class Preference:
    """How a unit chooses among its weapons."""

    weapon: str | None = None  # whoever can fire this one does
    light: bool = False  # only those that leave it free to charge
    alone: bool = False  # nothing else is fired


BEST = Preference()


class Shot(Frozen, frozen=True, eq=False):
    """One gun's part in a volley. With a `marker`, `attack` stands for the hits under each."""

    gun: Gun
    blow: Blow
    attack: Attack
    number: int
    snap: bool = False
    marker: Marker | None = None

    @property
    def to_hit(self) -> Trial | None:
        """None for what makes no such roll."""
        if self.marker:
            return self.marker.scatter.to_hit if self.marker.scatter else None
        return None if self.attack.to_hit is AUTOMATIC else self.attack.to_hit


class Aim:
    """Some guns and one target, measured once. Raises `IllegalOrder` if it is out of range."""

    def __init__(
        self, board: Board, unit: str, guns: Sequence[Gun], target: str, occasion: Occasion
    ) -> None:
        self.board = board.with_state(board.state)  # as it is before any shot is fired
        self.unit, self.target, self.occasion = unit, target, occasion
        guns = gunnery.trained(board, guns, target)
        self.guns = [gun for gun in guns if gun.skill or gun.weapon.template]
        if not occasion.is_reaction:
            self.guns = [gun for gun in self.guns if not gunnery.is_unready(gun)]
        if not self.guns:
            raise IllegalOrder(f"{board.name(unit)} has nothing that it can fire.")
        sources = dict.fromkeys((gun.at, gun.body) for gun in self.guns)
        self._sources = {source: index for index, source in enumerate(sources)}
        viewers, members = Bodies.of(*zip(*self._sources, strict=True)), board.members(target)
        gaps = viewers.gaps(board.crowd.of(members))
        closest = gaps.min(axis=0).round(3).argsort(kind="stable")
        ids, gaps = [members[index] for index in closest.tolist()], gaps[:, closest]
        self._gaps = np.full_like(gaps, OVERWATCH_RANGE) if occasion is Occasion.OVERWATCH else gaps
        if self._gaps.min() > gunnery.longest_reach(board, self.guns):
            raise out_of_range(gaps.min())

        own = [*board.members(unit), *{gun.carrier: None for gun in self.guns if gun.carrier}]
        self._sight, self._viewers = look(board, viewers, ids, own), viewers
        self._seen = tuple(np.flatnonzero(self._sight.visible.any(axis=0)).tolist())
        if not self._seen and not any(Trait.BARRAGE in gun.weapon.traits for gun in self.guns):
            raise IllegalOrder("Nobody can see it.")
        self.victims, self.locked_with = Victims(board, ids), locked_with(board, target)
        self.into_combat = bool(self.locked_with) and occasion is not Occasion.FIERY_CHARGE
        self._aloft = is_aloft(board, target)
        self._snap = occasion.is_reaction or self.into_combat
        self._unsteady = gunnery.has_unsteady_hands(board, unit)
        self._covers: dict[bool, list[tuple[Cover, ...]]] = {}
        self._shots: dict[Gun, Shot | None] = {}
        self._nearest = np.where(self._sight.visible, self._gaps, np.inf).min(axis=1).tolist()

    def shots(self, wish: Preference = BEST) -> list[Shot]:
        """Markers first, and then weapon by weapon. Raises `IllegalOrder` if there are none."""
        by_model: dict[str, list[Gun]] = {}
        for gun in self.guns:
            if self._is_wanted(gun, wish):
                by_model.setdefault(gun.model or gun.slot, []).append(gun)
        chosen, thrown = list[Shot](), False
        for guns in by_model.values():
            picked = self._pick([gun for gun in guns if not (thrown and gun.weapon.grenade)], wish)
            thrown |= any(shot.gun.weapon.grenade for shot in picked)
            chosen += picked
        asked = [shot for shot in chosen if shot.gun.id == wish.weapon]
        if not chosen or (wish.weapon and not asked):
            arc = ", in its arc" * any(gun.arc for gun in self.guns)
            raise IllegalOrder(f"No weapon that can be fired has it in range{arc} and in sight.")
        names = list(dict.fromkeys(shot.gun.id for shot in (*asked, *chosen)))
        chosen.sort(key=lambda shot: (not shot.marker, names.index(shot.gun.id)))
        return asked[:1] if wish.alone else chosen

    def _is_wanted(self, gun: Gun, wish: Preference) -> bool:
        if wish.light and not gun.weapon.is_light:
            return self.occasion is not Occasion.FIERY_CHARGE and frees_to_charge(self.board, gun)
        return not gun.weapon.grenade or gun.id == wish.weapon

    def _pick(self, guns: list[Gun], wish: Preference) -> list[Shot]:
        """One model's best. A gunslinger's pistols count as one weapon."""
        pistols_last = sorted(guns, key=lambda gun: gun.weapon.kind == "pistol")
        shots = list[Shot]()
        for gun in pistols_last:
            outclassed = gun.id != wish.weapon and len(guns) == 2 and _outclassed(gun, shots)
            if not outclassed and (shot := self._shot(gun)):
                shots.append(shot)
        if len(shots) < 2:
            return shots
        worth = {shot: self._promise(shot) + 1000 * (shot.gun.id == wish.weapon) for shot in shots}
        slots: dict[str, Shot] = {}
        for shot in sorted(shots, key=lambda shot: -worth[shot]):
            slots.setdefault(shot.gun.slot, shot)
        pistols = [shot for shot in slots.values() if shot.gun.weapon.kind == "pistol"]
        options = [[shot] for shot in slots.values() if shot not in pistols[:2]] + [pistols[:2]]
        options.sort(key=lambda option: -sum(map(worth.__getitem__, option)))
        return [shot for option in options[: guns[0].most] for shot in option]

    def _promise(self, shot: Shot) -> float:
        hits = shot.number * mean(shot.marker.hits(self.board)) if shot.marker else 1
        return round(shot.attack.promise(self.victims.wounds) * hits, 6)

    def _shot(self, gun: Gun) -> Shot | None:
        if gun not in self._shots:
            self._shots[gun] = self._plan(gun)
        return self._shots[gun]

    def _plan(self, gun: Gun) -> Shot | None:
        board, weapon, source = self.board, gun.weapon, self._sources[gun.at, gun.body]
        gap, bearing, indirect = self._nearest[source], self._sight.visible[source], False
        if gun.arc or weapon.least_range or gunnery.cannot_snap(gun):
            bearing, indirect = self._bearing(gun, source)
            gap = float(self._gaps[source, bearing].min(initial=np.inf))
        if gap > gunnery.reach(board, gun) + TOLERANCE:
            return None
        blow = gunnery.blow_of(board, gun, gap)
        snap = self._must_snap(gun, blow)
        if snap and self.occasion is Occasion.SUPPRESSION:
            return None
        covers = self._covers_from(source, blow)
        if weapon.template and self.occasion is Occasion.OVERWATCH:
            wall = self.victims.attack(blow, D3, order=self._seen)
            return Shot(gun, blow, wall, 1, snap)
        if (snap and gunnery.cannot_snap(gun)) or (self._aloft and blow.area):
            return None
        number = gunnery.shots(board, gun, gap)
        to_hit = gunnery.to_hit(gun.skill, snap=snap, reroll=Trait.TWIN_LINKED in blow.traits)
        if blow.area:
            aims = [self.victims.ids[index] for index in np.flatnonzero(bearing).tolist()]
            scatter = scatter_of(gun, blow, to_hit, gap, indirect)
            marker = place(board, board.side(self.unit), gun, self.target, aims, scatter)
            attack = self.victims.attack(blow, Dice(plus=1), covers=covers)
            return Shot(gun, blow, attack, number, marker=marker) if marker else None
        to_hit = Trial(max(to_hit.need, STRAYS + 1)) if self.into_combat else to_hit
        count, final = Dice(plus=number), self._is_a_final_shot(gun)
        attack = self.victims.attack(blow, count, to_hit, covers, self._seen, chains=final)
        return Shot(gun, blow, attack, number, snap)

    def _is_a_final_shot(self, gun: Gun) -> bool:
        allowed = self.board.options.final_shot and not gunnery.cannot_snap(gun)
        wounds = allowed and gun.model and not self.victims.armoured
        return bool(wounds) and is_last_standing(self.board, gun.model)

    def _bearing(self, gun: Gun, source: int) -> tuple[Bools, bool]:
        """The models that it could be aimed at, and whether that is by indirect fire."""
        gaps, targets = self._gaps[source], self.board.crowd.of(self.victims.ids)
        within = gaps <= gunnery.reach(self.board, gun) + TOLERANCE
        if gun.arc:
            within &= in_arc(self._viewers[[source]], np.array(gun.arc[:1]), targets, gun.arc[1])[0]
        direct = within & self._sight.visible[source] & (gaps >= gun.weapon.least_range)
        lobbed = Trait.BARRAGE in gun.weapon.traits and not direct.any()
        return (within, True) if lobbed else (direct, False)

    def _must_snap(self, gun: Gun, blow: Blow) -> bool:
        shaky = self._unsteady and gun.model  # one that fires by itself has no nerves
        if gun.snap or self._snap or shaky or (gun.moved and gunnery.is_heavy(gun)):
            return True
        if Trait.SKYFIRE in blow.traits and not self._aloft:
            return not any(each.skims(self.board, self.target) for each in extensions(self.board))
        return self._aloft and Trait.SKYFIRE not in blow.traits

    def _covers_from(self, source: int, blow: Blow) -> tuple[Cover, ...]:
        if not allows_cover(blow):
            return ()
        if (sees := Trait.NIGHT_VISION in blow.traits) not in self._covers:
            shelters = Shelters(self.board, self.victims.ids, night_vision=sees)
            self._covers[sees] = shelters.from_each(self._sight)
        return self._covers[sees][source]


def out_of_range(gap: float) -> IllegalOrder:
    return IllegalOrder(f"It is out of range, at {at_least(gap)}.")


def _outclassed(gun: Gun, shots: Sequence[Shot]) -> bool:
    """Whether it is a plain pistol beside a rifle that hits as hard. It saves planning its shot."""
    pistol = gun.weapon
    if pistol.kind != "pistol" or pistol.special or gun.most > 1 or not shots:
        return False
    rifle = shots[0].gun.weapon
    alike = rifle.kind == "rapid-fire" and not rifle.special and rifle.shots >= pistol.shots
    return alike and (rifle.strength, rifle.ap) == (pistol.strength, pistol.ap)


def frees_to_charge(board: Board, gun: Gun) -> bool:
    if gun.weapon.is_light or not gun.model:
        return True
    unit = board.state.models[gun.model].unit
    return is_vehicle(board, unit) or gunnery.is_relentless(board, gun.model)
