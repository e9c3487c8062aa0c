"""Shooting at a building that the enemy holds, or that the mission wants down.

Each gun that could penetrate has one roll to hit. A blast harms only the building.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from engine.actions import Action, Intent, Offer, aimed, mark
from engine.activities import Deed
from engine.events import Attacked, Landed
from engine.mission.demolition import wanted_down
from engine.odds import Chances, mean
from engine.orders import Declare, IllegalOrder, Shoot
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer, Gun
from engine.rules.battle_manual.firing.offers import Commit
from engine.rules.battle_manual.firing.shooting import Nomination, may_shoot, named_guns
from engine.rules.battle_manual.firing.shots import Attack
from engine.rules.battle_manual.firing.targeting import can_bear
from engine.rules.battle_manual.firing.volley import plan_attack
from engine.rules.classic.buildings import bombardment
from engine.rules.classic.buildings.bombardment import Bombardment, chance_through
from engine.rules.classic.buildings.sites import Site, around, held_against, sites
from engine.rules.classic.buildings.wrecking import penetrate
from engine.rules.classic.damage import Blow
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.armour import Penetration
from engine.templates import Template
from models.geometry import Point

OVERHANG = 2  # inches outside its footprint that a point on a building may be measured to


@dataclass(frozen=True, eq=False)
class Salvo(Attack):
    penetration: Penetration
    through: float

    def hits(self) -> Chances:
        hit = self.made * self.hit.chance
        return (1 - hit, *[0.0] * (self.barrels - 1), hit)


def _penetration(gun: Gun, inches: float = 0) -> Penetration:
    if any(rule.razes for rule in gun.rules):
        return Penetration((), 0, certain=True)
    return Penetration.of(Blow(gun.weapon.strength or 0, damage=gun.weapon.damage), inches)


@lru_cache(maxsize=1024)
def _could_penetrate(gun: Gun, armour: int) -> bool:
    """A weapon that is used only when it is named is not used on a building."""
    return not gun.weapon.only_when_named and chance_through(_penetration(gun), armour) > 0


def _salvo(board: Board, firer: Firer, armour: int, inches: float) -> Salvo | None:
    guns = [gun for gun in firer.guns if inches <= firer.ranges(gun)[1]]
    chances = {gun: chance_through(_penetration(gun, inches), armour) for gun in guns}
    if not (gun := max(filter(chances.get, guns), key=chances.__getitem__, default=None)):
        return None
    basis = plan_attack(board, firer, gun, None, inches)
    return Salvo(**basis, penetration=_penetration(gun, inches), through=chances[gun])


def _plan(
    board: Board, unit: str, site: Site, stations: Collection[str] = ()
) -> Bombardment[Salvo]:
    """At the first point on it that a gun can be laid on. Raises `IllegalOrder`."""
    armour, board = site.armour or 0, board.with_state(board.state)
    firers = Nomination(Shoot(unit, None), stations=stations).firers(board)
    firers = [f for f in firers if any(_could_penetrate(gun, armour) for gun in f.guns)]
    ours = board.crowd.of(ids := tuple(firer.id for firer in firers))

    def at_point(at: Point) -> Bombardment[Salvo]:
        spot = bombardment.spot_before(ours, at)
        distance, in_range, in_arc = can_bear(board, firers, spot)
        if not (able := (in_range & in_arc)[:, 0] & ~site.holds(ours.at)).any():
            raise IllegalOrder
        seeing = np.flatnonzero(able & board.crowd.look(ours, spot, ids).visible[:, 0]).tolist()
        best = (_salvo(board, firers[i], armour, float(distance[i, 0])) for i in seeing)
        if not (salvoes := [salvo for salvo in best if salvo]):
            raise IllegalOrder
        return Bombardment(board, unit, site, at, salvoes)

    points = bombardment.aim_points(board, ids, site) if firers else ()
    if not (planned := next(aimed(at_point, points), None)):
        raise IllegalOrder(f"No gun that could hurt {site.name} can bear on it.")
    return planned


def at_buildings(commit: Commit, board: Board, unit: str) -> Iterator[Deed]:
    if not may_shoot(board, unit) or not (targets := [s for s in sites(board) if s.armour]):
        return
    weakest = min(site.armour or 0 for site in targets)
    guns = named_guns(board, unit).values()
    if not (heavy := [gun for gun in guns if _could_penetrate(gun, weakest)]):
        return
    side, ours = board.side(unit), board.crowd.of(board.members(unit))
    reach = max(gun.weapon.ranges(10)[1] for gun in heavy) + ours.radius.max() + OVERHANG
    for site in around(ours.at, targets, reach):
        tempting = held_against(board, side, site) or wanted_down(board, side, site.id)
        if tempting and any(_could_penetrate(gun, site.armour or 0) for gun in heavy):
            try:
                yield _deed(commit, board, _plan(board, unit, site))
            except IllegalOrder:
                continue


def _deed(commit: Commit, board: Board, planned: Bombardment[Salvo]) -> Deed:
    site, stations = planned.site, [salvo.firer.station for salvo in planned.salvoes]
    offer = Offer(
        f"Shoot at {site.name}",
        Intent.ATTACK,
        Declare(planned.unit, f"shoot at piece {site.id}"),
        piece=site.id,
        odds=planned.odds,
        worth=cache(planned.worth),
        details=planned.details,
    )
    return Deed(offer, lambda _: commit(stations, site.name, _fire(board, planned, stations)))


def _fire(board: Board, nominated: Bombardment[Salvo], stations: list[str]) -> Action[None]:
    unit, site = nominated.unit, nominated.site
    if site.id in board.state.destroyed:
        return
    try:
        planned = _plan(board, unit, site, stations)
    except IllegalOrder:
        return
    yield Attacked("shooting", unit, None, (), round(mean(planned.odds().kills), 3), piece=site.id)
    yield from mark(Mark.FIRED, stations)
    for salvo in planned.salvoes:
        if site.id in board.state.destroyed or not (yield from salvo.is_made()):
            continue
        if (yield from salvo.hit.roll("to hit")):
            yield Landed(Template(planned.at, bombardment.FLASH))
            for _ in range(salvo.barrels):
                through = bombardment.gets_through(unit, salvo.weapon.name, salvo.penetration, site)
                if (yield from through) and not (yield from penetrate(board, site, planned.at)):
                    break
        for rule in salvo.gun.rules:
            yield from rule.after_firing(board, salvo)
