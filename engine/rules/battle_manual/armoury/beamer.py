"""The conversion beamer, which turns its victim's own mass against him."""

from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from engine.actions import Action, roll
from engine.dice import IMPOSSIBLE, Check, Dice
from engine.odds import Chances, total
from engine.rules.battle_manual.armoury.schema import in_band
from engine.rules.battle_manual.armoury.structures import structures_under
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.buildings.wrecking import penetrate
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow, Injury
from engine.rules.classic.vehicles.armour import Penetration, Strike, plan_strike
from engine.rules.common.harm import Harm
from engine.rules.common.modifiers import Modifier
from engine.templates import Template
from models.geometry import Point


def agility(board: Board, target: str | None) -> Modifier:
    """A vehicle's greatest move is its fast speed, and anyone else's his Movement."""
    most = 0.0
    if target:
        troop = troop_of(board, target)
        most = troop.vehicle.speed[-1] if troop.vehicle and troop.vehicle.driven else troop.pace
    return Modifier("slow to charge", in_band(board.catalogue.armoury.beamer.to_hit, most))


@dataclass(frozen=True)
class Conversion:
    """Several different locations of a vehicle are each struck."""

    strikes: tuple[Strike, ...]  # one for each location
    count: Dice

    def wounds(self, most: int) -> Chances:
        chances, shares = np.zeros(most + 1), [s.parts[0].location.faces for s in self.strikes]
        for count, chance in enumerate(self.count.chances()):
            for order in (
                permutations(range(len(shares)), min(count, len(shares))) if chance else ()
            ):
                faces = np.take(shares, order)
                odds = chance * np.prod(faces / (sum(shares) - faces.cumsum() + faces))
                for lost, then in enumerate(total(self.strikes[i].wounds(most) for i in order)):
                    chances[min(lost, most)] += odds * then
        return tuple(chances.tolist())

    @property
    def bite(self) -> float:
        return max(strike.bite for strike in self.strikes)

    def inflict(self, board: Board, victim: str, cause: str) -> Action[bool]:
        left, bit = list(self.strikes), False
        for _ in range((yield from self.count.roll("locations struck"))):
            if left and board.state.models[victim].wounds:
                faces = [each for each in left for _ in range(each.parts[0].location.faces)]
                (face,) = (yield from roll("hit location", sides=len(faces))) if left[1:] else (1,)
                left.remove(faces[face - 1])
                bit |= yield from faces[face - 1].inflict(board, victim, cause)
        return bit


def converted(board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
    chart = board.catalogue.armoury.beamer
    unmade = Injury(Check(chart.wounds_on), IMPOSSIBLE, blow.damage)
    if not troop_of(board, victim).vehicle:
        return unmade
    whole = plan_strike(board, victim, blow, origin, lambda *_: unmade)
    strikes = (
        replace(whole, parts=(part,), penetration=Penetration((dice,), 0))
        for part in whole.parts
        for dice in [in_band(chart.penetration, part.armour)]
    )
    return Conversion(tuple(strikes), chart.locations)


def eat_into_buildings(board: Board, template: Template) -> Action[None]:
    for site in structures_under(board, template):
        yield from penetrate(board, site, template.at)
