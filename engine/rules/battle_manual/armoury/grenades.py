"""The special rules of grenades, and of the missiles that carry the same fillings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.actions import Action, mark
from engine.decks import SecretRoll
from engine.dice import D6, Check, Dice
from engine.mission.objectives import standings
from engine.mission.wrecking import displace, leave_scar
from engine.odds import Chances, total
from engine.rules.battle_manual.armoury import clouds, gases, vortex
from engine.rules.battle_manual.armoury.conditions import Ail, around, condition
from engine.rules.battle_manual.armoury.effects import NOTHING, Effect, afflict, hit_all, toll
from engine.rules.battle_manual.armoury.schema import Gas
from engine.rules.battle_manual.armoury.troops import gap, near, protection
from engine.rules.battle_manual.armoury.valuing import area_worth, whole_worth
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Gun
from engine.rules.battle_manual.firing.scatter import Stray
from engine.rules.battle_manual.firing.shots import AreaShot, Attack
from engine.rules.battle_manual.special import Knack, Landings, SpecialRule
from engine.rules.classic.codex import kit_of
from engine.rules.classic.damage import Blow, usual_harm
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import place_of, value_of
from engine.rules.common.markers import CLOCK, Under, random_facing, under
from engine.rules.common.places import toward_the_enemy
from engine.templates import Template
from models.geometry import Point, bearing, rotation
from models.terrain.scars import Clearing

DRIFTS = Check(2)  # a thrown screen
BOWS = frozenset(("arrows", "quarrels"))
SCREEN_AHEAD = 4  # inches toward the enemy


class Warhead(SpecialRule):
    """It leaves its weapon's `payload`, if that has one. The AI values it by `cost`."""

    lingering_risk = 0.0  # inches more than its marker within which the AI minds its own men

    def burst(self, board: Board, area: AreaShot, template: Template) -> Action[None]:
        return clouds.lay(board, area.gun.id, template, board.state.models[area.firer.id].unit)

    def cost(self, board: Board, area: AreaShot, victim: str) -> float:
        """In points, to someone whom it catches."""
        return toll(board, area.harm_to(board, victim), victim)

    def worth(self, board: Board, attack: Attack) -> float | None:
        if not isinstance(attack, AreaShot):
            return None
        cost, radius = partial(self.cost, board, attack), attack.template.radius
        worth = area_worth(board, attack, cost, radius)
        side = board.state.side_of(attack.firer.id)
        near_by = near(board, attack.template.at, radius + self.lingering_risk)
        at_risk = (id for id in near_by if self.lingering_risk and board.state.side_of(id) == side)
        return worth - 0.1 * sum(map(cost, at_risk))


class Filled(Warhead):
    """A hit does whatever `effect` says."""

    def __init__(self, effect: Callable[[Board, str], Harm], lingering_risk: float = 0) -> None:
        self._effect, self.lingering_risk = effect, lingering_risk

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        return self._effect(board, victim)


def gas(name: Gas, lingering_risk: float = 0) -> Filled:
    return Filled(partial(gases.breathed, gas=name), lingering_risk)


class Virus(SpecialRule):
    """Its odds and its preview take in everyone whom it might spread to."""

    strikes = False

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        return gases.doomed(board, victim)

    def caught(self, board: Board, area: AreaShot, templates: Sequence[Template]) -> list[Under]:
        return gases.outbreaks(board, area.template.at, templates)

    def burst(self, board: Board, area: AreaShot, template: Template) -> Action[None]:
        (caught,) = under(board, [template])
        caught = {
            id: chance for id, chance in caught.items() if not condition(board, id).untouchable
        }
        return hit_all(board, caught, partial(gases.breathed, board, gas="virus"), "virus")

    def worth(self, board: Board, attack: Attack) -> float | None:
        return whole_worth(board, attack) if isinstance(attack, AreaShot) else None


def frozen(board: Board, victim: str) -> Effect:
    return Effect(_freeze, hampers=0.4)


def _freeze(board: Board, victim: str) -> Action[None]:
    return afflict(board, victim, Ail.FROZEN, "caught in the time loop")


class Plasma(Warhead):
    at_ground, lingering_risk = True, 2.0


class ThrowsClear(SpecialRule):
    """Those who live through a plasma missile's blast are flung out of it."""

    def burst(self, board: Board, area: AreaShot, template: Template) -> Action[None]:
        for model in near(board, template.at, template.radius):
            at, body = board.state.models[model].at, board.state.models[model].body
            if at and not board.state.mark(Ail.FROZEN, model):
                source = area.origin if at[:2] == template.at[:2] else template.at
                out = rotation(bearing(source, at))[1] * (template.radius + body.radius + 0.05)
                x, y, _ = (template.at + out).tolist()
                yield from displace(board, model, (x, y, at[2]))


@dataclass(frozen=True)
class Radiation:
    """Its Strength is rolled for each hit."""

    dice: tuple[Dice, ...]
    hits: tuple[Harm, ...]  # at each Strength from 1 to 10

    def _at(self, strength: int) -> Harm:
        return self.hits[min(max(strength, 1), len(self.hits)) - 1]

    def wounds(self, most: int) -> Chances:
        chances = np.zeros(most + 1)
        for strength, chance in enumerate(total(die.chances() for die in self.dice)):
            chances += chance * np.array(self._at(strength).wounds(most))
        return tuple(chances.tolist())

    def inflict(self, board: Board, victim: str, cause: str) -> Action[None]:
        strength = 0
        for die in self.dice:
            strength += yield from die.roll("Strength of the radiation")
        yield from self._at(strength).inflict(board, victim, "radiation")


class Rad(Warhead):
    """Its radius is rolled in secret, so the marker that is shown is only its least."""

    at_ground, strikes, lingering_risk = True, False, 3.0

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        hits = (usual_harm(board, victim, blow.but(strength=s), origin) for s in range(1, 11))
        return Radiation(board.catalogue.armoury.rad_strength, tuple(hits))

    def caught(self, board: Board, area: AreaShot, templates: Sequence[Template]) -> list[Under]:
        radii = board.catalogue.armoury.rad_radius.chances()
        return [
            {
                id: sum(radii[int(gap(board, id, at)) + 1 :])
                for id in near(board, at, len(radii) - 1)
            }
            for at in (template.at for template in templates)
        ]

    def burst(self, board: Board, area: AreaShot, template: Template) -> Action[None]:
        dice = board.catalogue.armoury.rad_radius
        faces = (yield SecretRoll("rad radius", dice.count, dice.sides)) if dice.count else ()
        true = Template(template.at, sum(faces) + dice.plus)
        caught = dict.fromkeys(near(board, true.at, true.radius), 1.0)
        yield from hit_all(board, caught, partial(area.harm_to, board), "radiation")
        yield from super().burst(board, area, true)


class Vortex(Warhead):
    at_ground, strikes, lingering_risk = True, False, 4.0

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        return Effect(vortex.swallow, deadly=1)

    def caught(self, board: Board, area: AreaShot, templates: Sequence[Template]) -> list[Under]:
        touched = (vortex.touched(board, vortex.void(t.at, t.radius)) for t in templates)
        return [{id: 1.0 if wholly else 0.5 for id, wholly in each.items()} for each in touched]

    def burst(self, board: Board, area: AreaShot, template: Template) -> Action[None]:
        yield from super().burst(board, area, template)
        yield from vortex.devour(board, vortex.void(template.at, template.radius))


class Harmless(Warhead):
    at_ground, strikes, only_when_named = True, False, True

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        return NOTHING


class Tanglefoot(Harmless):
    def cost(self, board: Board, area: AreaShot, victim: str) -> float:
        tangled = any(cloud.kind == "tanglefoot" for cloud in around(board.state, victim))
        return 0 if tangled else 0.06 * value_of(board, victim)


class AntiPlant(Harmless):
    def burst(self, board: Board, area: AreaShot, template: Template) -> Action[None]:
        if board.table.on_table(np.array([template.at]))[0]:
            yield from leave_scar(board, Clearing(at=template.at[:2], radius=template.radius))

    def cost(self, board: Board, area: AreaShot, victim: str) -> float:
        areas = board.table.areas
        _, which = areas.holding(np.array([place_of(board, victim)]))
        return 0.15 * value_of(board, victim) * bool(areas.obscures[which].any())


class Screen(Harmless):
    """Smoke or a blind field, which the AI puts between itself and an enemy who can see it."""

    at_models = False

    def goals(self, board: Board, unit: str) -> Sequence[Point]:
        return toward_the_enemy(board, unit, SCREEN_AHEAD)

    def worth(self, board: Board, attack: Attack) -> float:
        state, payload = board.state, attack.weapon.payload
        unit = state.models[attack.firer.id].unit
        enemy, distance = next(iter(board.enemy_distances(unit).items()), (None, 0))
        screened = any(
            gap(board, attack.firer.id, c.at) < 2 * SCREEN_AHEAD for c in state.clouds.values()
        )
        if (
            not enemy
            or not payload
            or screened
            or distance > max(board.rules.gun_ranges(board, enemy))
        ):
            return 0
        if not board.crowd.sight(board.members(enemy), board.members(unit)).visible.any():
            return 0
        if payload.cloud != "smoke":  # it would stop its own side short of a flag
            flags = (gap(board, attack.firer.id, each.at) for each in standings(board))
            return 0.02 * state.units[unit].points * all(far > 3 * SCREEN_AHEAD for far in flags)
        blinded = board.catalogue.armoury.smoke_blinds
        theirs, ours = (protection(board, board.members(u)[0]) in blinded for u in (enemy, unit))
        return state.units[unit].points * theirs * (0.02 if ours else 0.1)


class Drifting(SpecialRule):
    """A thrown screen needs no roll to hit. It lands true on a 1, and otherwise goes D6 inches."""

    delivers = True

    def land(self, board: Board, area: AreaShot) -> Action[Template | None]:
        if not (yield from DRIFTS.roll("to scatter")):
            return area.template
        inches = yield from D6.roll("inches of scatter")
        return area.astray([Stray((yield from random_facing("scatter")), inches)])[0]

    def landings(self, area: AreaShot) -> Landings:
        strays = [Stray(hour * 360 / CLOCK, n) for hour in range(CLOCK) for n in range(1, 7)]
        astray = ((DRIFTS.chance / len(strays), at) for at in area.astray(strays))
        return [(1 - DRIFTS.chance, area.template), *astray]


class Fitted(SpecialRule):
    """A launcher that is carried as well as a gun, and switched to."""

    only_when_named = True

    def forbids_firing(self, board: Board, model: str, gun: Gun) -> str:
        carried = (name for weapon in kit_of(board, model).carried for name in weapon.special)
        archer = Knack.AUXILIARY not in gun.weapon.special and not BOWS.isdisjoint(carried)
        return "a launcher cannot be fitted to a bow" if archer else ""


class OneUse(SpecialRule):
    only_when_named = True

    def forbids_firing(self, board: Board, model: str, gun: Gun) -> str:
        return "its only one is gone" if board.state.mark(Ail.SPENT, gun.holder) else ""

    def after_firing(self, board: Board, attack: Attack) -> Action[None]:
        return mark(Ail.SPENT, [attack.gun.holder])
