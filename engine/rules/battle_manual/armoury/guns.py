"""The special rules of the stranger guns."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

import numpy as np

from engine.actions import Action
from engine.dice import D6, Check
from engine.rules.battle_manual.armoury import beamer, distortion, shells
from engine.rules.battle_manual.armoury.effects import blow_of, hit_all, toll
from engine.rules.battle_manual.armoury.grenades import Warhead
from engine.rules.battle_manual.armoury.schema import in_band
from engine.rules.battle_manual.armoury.valuing import Aftermath, signed, whole_worth
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer
from engine.rules.battle_manual.firing.shots import AreaShot, Attack, Shot
from engine.rules.battle_manual.special import Landings, SpecialRule
from engine.rules.classic.codex import is_vehicle
from engine.rules.classic.damage import Blow, harm
from engine.rules.common.harm import Harm
from engine.rules.common.markers import CLOCK, PARTLY_UNDER, Under, random_facing, shifted, under
from engine.rules.common.modifiers import Modifier
from engine.templates import Template
from models.geometry import Point, rotation


class Shell(SpecialRule):
    """A hit does whatever `effect` says, or the usual where that is None."""

    def __init__(self, effect: Callable[[Board, str, Blow, Point | None], Harm | None]) -> None:
        self._effect = effect

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm | None:
        return self._effect(board, victim, blow, origin)


class Disabling(Shell, Warhead):
    """One whose odds show no casualties, so the AI must be told its worth."""

    def worth(self, board: Board, attack: Attack) -> float | None:
        if isinstance(attack, AreaShot) or not attack.aimed_at:
            return super().worth(board, attack)
        blow = Blow.shot(attack.weapon, attack.firer.troop)
        hit = harm(board, attack.aimed_at, blow, attack.origin)
        return attack.made * attack.hit.chance * toll(board, hit, attack.aimed_at)


class Hellfire(SpecialRule):
    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        return shells.dissolved(board, victim, blow, origin)

    def aftermath(self, board: Board, attack: Attack) -> Aftermath | None:
        if not isinstance(attack, Shot) or not (victim := attack.aimed_at):
            return None
        if not isinstance(attack.on_mark, shells.Acid):
            return None
        saved = attack.on_mark.wounds(1)[0] - 1 + attack.on_mark.bite
        splashes = Check(board.catalogue.armoury.hellfire_splash_on).chance
        if saved <= 1e-9 or not (near := dict.fromkeys(shells.by_acid(board, victim), splashes)):
            return None
        return Aftermath(attack.made * attack.hit.chance * saved, near, shells.burnt)


class Splash(SpecialRule):
    """A deathspitter's maggot bursts over those near its victim, wounded or not."""

    def _splashed(self, board: Board, victim: str) -> Under:
        reach = len(board.catalogue.armoury.splash.radius.chances()) - 1
        return dict.fromkeys(shells.beside(board, victim, reach), PARTLY_UNDER.chance)

    def after_hit(self, board: Board, attack: Attack, victim: str) -> Action[None]:
        blow = blow_of(board.catalogue.armoury.splash)
        splash = partial(harm, board, blow=blow, origin=attack.origin)
        return hit_all(board, self._splashed(board, victim), splash, "shooting")

    def aftermath(self, board: Board, attack: Attack) -> Aftermath | None:
        if not attack.aimed_at or not (splashed := self._splashed(board, attack.aimed_at)):
            return None
        splash = partial(harm, blow=blow_of(board.catalogue.armoury.splash), origin=attack.origin)
        return Aftermath(attack.made * attack.hit.chance, splashed, splash)

    def worth(self, board: Board, attack: Attack) -> float | None:
        if not (target := attack.aimed_at):
            return None
        blow = blow_of(board.catalogue.armoury.splash)
        hits = [(id, chance, blow) for id, chance in self._splashed(board, target).items()]
        hits.append((target, 1, Blow.shot(attack.weapon, attack.firer.troop)))
        return attack.hit.chance * sum(
            chance * signed(board, attack.firer.id, id, toll(board, harm(board, id, hit), id))
            for id, chance, hit in hits
        )


class Conversion(SpecialRule):
    razes = True

    def to_hit(
        self, board: Board, firer: Firer, target: str | None, inches: float
    ) -> Modifier | None:
        return beamer.agility(board, target)

    def radius(self, board: Board, firer: Firer, inches: float) -> float:
        return in_band(board.catalogue.armoury.beamer.radius, inches)

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        return beamer.converted(board, victim, blow, origin)

    def burst(self, board: Board, area: AreaShot, template: Template) -> Action[None]:
        return beamer.eat_into_buildings(board, template)


class Distortion(SpecialRule):
    """It needs no roll to hit, and scatters D6 inches twice."""

    delivers = True

    def land(self, board: Board, area: AreaShot) -> Action[Template | None]:
        legs = []
        for _ in range(2):
            legs.append(((yield from random_facing("scatter")), (yield from D6.roll("inches"))))
        return _strayed(board, area, [legs])[0]

    def landings(self, area: AreaShot) -> Landings:
        """A fixed sample, in which each first leg and each second comes up equally often."""
        legs = list(product(range(0, 360, 360 // CLOCK), range(1, 7))) * 2
        seconds = np.random.RandomState(0).permutation(len(legs)).tolist()
        ways = [[first, legs[second]] for first, second in zip(legs, seconds, strict=True)]
        return [(1 / len(ways), template) for template in _strayed(area.board, area, ways)]

    def caught(self, board: Board, area: AreaShot, templates: Sequence[Template]) -> list[Under]:
        def chance(id: str, covered: float) -> float:
            return (
                PARTLY_UNDER.chance if is_vehicle(board, board.state.models[id].unit) else covered
            )

        return [{id: chance(id, c) for id, c in each.items()} for each in under(board, templates)]

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        return distortion.distorted(board, victim)

    def burst(self, board: Board, area: AreaShot, template: Template) -> Action[None]:
        return distortion.distort_buildings(board, template)

    def worth(self, board: Board, attack: Attack) -> float | None:
        return whole_worth(board, attack) if isinstance(attack, AreaShot) else None


def _strayed(
    board: Board, area: AreaShot, ways: Sequence[Sequence[tuple[float, int]]]
) -> list[Template]:
    east, north, _ = np.array([sum(rotation(f)[1] * n for f, n in legs) for legs in ways]).T
    facings, inches = np.degrees(np.arctan2(east, north)), np.hypot(east, north)
    return [
        Template(at, area.template.radius)
        for at in shifted(board, area.template.at, facings, inches)
    ]
