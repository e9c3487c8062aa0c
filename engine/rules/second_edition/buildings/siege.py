"""Core 11.3: the offers to shoot at buildings."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import islice

import numpy as np

from engine.actions import Intent, Offer, aimed
from engine.activities import Activity, Deed
from engine.mission.demolition import nearest_on_piece, wanted_down
from engine.odds import percent
from engine.orders import Declare, IllegalOrder
from engine.rules.classic.buildings.bombardment import Bombardment, aim_points, chance_through
from engine.rules.classic.buildings.sites import Site, around, damage_so_far, held_against, sites
from engine.rules.classic.codex import kit_of
from engine.rules.classic.damage import Blow
from engine.rules.classic.vehicles.armour import Penetration
from engine.rules.common.lookups import place_of
from engine.rules.common.places import named_point
from engine.rules.second_edition.buildings.bombardment import (
    ON_THE_PIECE,
    Salvo,
    bombard,
    penetration_of,
    plan,
)
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.firers import Firer, ready_firers
from engine.rules.second_edition.firing.shooting import CANNOT_SHOOT, SHOOTING
from models.geometry import Point, lengths

MOST_NAMED = 3  # of the buildings that the enemy holds, have an offer of their own
WORTH_WAITING = 0.05  # of a unit's own points, for the AI


def _breakers(board: Board, unit: str) -> dict[str, bool]:
    """Its weapons that could penetrate the weakest building, and whether each is a grenade."""

    def find() -> dict[str, bool]:
        armours = [site.armour for site in sites(board) if site.armour]
        kits = [kit_of(board, model) for model in board.state.units[unit].models]
        return {
            id: gun.kind == "grenade"
            for kit in (kits if armours else ())
            for id, gun in kit.weapons.items()
            if gun.ranges(1)[1] and gun.cloud != "smoke"
            if chance_through(Penetration.of(Blow.shot(gun, kit.troop)), min(armours))
        }

    return board.remember(("breakers", board.state.units[unit].models, damage_so_far(board)), find)


def _firers(board: Board, unit: str) -> list[Firer]:
    """Those who are ready, each with only such guns and grenades."""
    breakers, found = _breakers(board, unit), dict[str, Firer]()
    if not breakers or any(board.state.mark(name, unit) for name in CANNOT_SHOOT):
        return []
    for weapon in (None, *filter(breakers.get, breakers)):
        with suppress(IllegalOrder):
            for firer in ready_firers(board, unit, weapon=weapon):
                guns = found[firer.station].guns if firer.station in found else {}
                if guns := guns | {id: gun for id, gun in firer.guns.items() if id in breakers}:
                    found[firer.station] = replace(firer, guns=guns)
    return list(found.values())


def _in_range(board: Board, firers: Sequence[Firer], targets: Sequence[Site]) -> list[Site]:
    """It errs toward yes."""
    ours, reach = board.crowd.of([f.id for f in firers]), max(firer.reach for firer in firers)
    return around(ours.at, targets, reach + ours.radius.max() + ON_THE_PIECE)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    """One for each building that there is reason to shoot at, and a minor one for any at all."""
    if not board.members(unit) or not (firers := _firers(board, unit)):
        return
    side, targets = board.side(unit), [site for site in sites(board) if site.armour]
    in_range, here = _in_range(board, firers, targets), place_of(board, firers[0].id)[:2]
    by_distance = sorted(in_range, key=lambda site: round(math.dist(site.circle[:2], here), 3))
    held = list(islice(filter(partial(held_against, board, side), by_distance), MOST_NAMED))
    for site in in_range:
        tempting = site in held or wanted_down(board, side, site.id)
        if tempting and (deed := _at_one(board, unit, firers, site)):
            yield deed
    yield _at_any(board, unit, firers, targets)


SHOOTING_AT_BUILDINGS = Activity(SHOOTING.open_to, _deeds)


def has_a_siege(board: Board, unit: str) -> bool:
    """From where it stands, its shots at a whole building or its mission's are worth the wait."""
    side, least = board.side(unit), WORTH_WAITING * board.state.units[unit].points
    if not (firers := _firers(board, unit)):
        return False
    for site in _in_range(board, firers, sites(board)):
        tempting = wanted_down(board, side, site.id) or (
            site.intact and held_against(board, side, site)
        )
        if site.armour and tempting:
            planned = partial(plan, board, unit, firers, site)
            usual = next(aimed(planned, aim_points(board, tuple(f.id for f in firers), site)), None)
            if usual and round(usual.worth(), 6) >= least:
                return True
    return False


def _deed(
    board: Board, offer: Offer, like: Declare, planned: Callable[[Point], Bombardment[Salvo]]
) -> Deed:
    def checked(at: Point | None) -> Bombardment[Salvo]:
        return planned(named_point(at, "Name a point on the building to aim at."))

    def aim(at: Point) -> Declare:
        return Declare(like.unit, like.intention, at=checked(at).at)

    return Deed(offer.but(aim=aim), lambda order: bombard(board, checked(order.at)), like)


def _at_one(board: Board, unit: str, firers: Sequence[Firer], site: Site) -> Deed | None:
    planned = cache(partial(plan, board, unit, firers, site))
    if not (
        usual := next(aimed(planned, aim_points(board, tuple(f.id for f in firers), site)), None)
    ):
        return None
    offer = Offer(
        f"Shoot at {site.name}",
        Intent.ATTACK,
        goals=[usual.at],
        piece=site.id,
        odds=usual.odds,
        worth=cache(usual.worth),
        details=usual.details,
    )
    return _deed(board, offer, Declare(unit, f"shoot at piece {site.id}"), planned)


def _at_any(board: Board, unit: str, firers: Sequence[Firer], targets: Sequence[Site]) -> Deed:
    def planned(at: Point) -> Bombardment[Salvo]:
        gaps = [lengths(nearest_on_piece(board, s.id, np.array([at])) - at)[0] for s in targets]
        if min(gaps) > ON_THE_PIECE:
            raise IllegalOrder("Aim at a building or a ruin.")
        return plan(board, unit, firers, targets[gaps.index(min(gaps))], at)

    def details() -> list[str]:
        guns = {gun.name: penetration_of(f, gun) for f in firers for gun in f.guns.values()}
        armours = {site.armour for site in targets if site.armour}
        return ["It is a large target. Only guns that could penetrate fire."] + [
            f"{name}: {percent(chance_through(dice, armour))} of hits penetrate armour {armour}."
            for name, dice in guns.items()
            for armour in sorted(armours)
        ]

    offer = Offer("Shoot at any building", Intent.ATTACK, details=details)
    return _deed(board, offer, Declare(unit, "shoot at a building"), planned).but(minor=True)
