"""Core 11.5 and 11.7: hand-to-hand attacks on walls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed, phase_prompt, take_one
from engine.events import Noted
from engine.mission.demolition import nearest_on_piece
from engine.odds import percent
from engine.orders import Declare
from engine.rules.classic.buildings.bombardment import chance_through, gets_through
from engine.rules.classic.buildings.marks import SiteMark
from engine.rules.classic.buildings.sites import Site, held_against, houses_around, intact_sites
from engine.rules.classic.buildings.wrecking import breach, new_breach, penetrations
from engine.rules.classic.damage import Blow
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.armour import Penetration
from engine.rules.classic.vehicles.condition import as_damaged
from engine.rules.second_edition.buildings.bombardment import ON_THE_PIECE
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.hiding import reveal
from engine.rules.second_edition.squads import able
from models.geometry import Point, as_points, lengths

ARMS_LENGTH = 0.6  # inches from a base to the wall, since buttresses keep it from touching
_IDLE = (Mark.BROKEN, Mark.STUPID, Mark.OVERWATCH)


@dataclass(frozen=True)
class Breaker:
    model: str
    weapon: str  # its name
    attacks: int
    penetration: Penetration
    through: float  # the chance that one attack penetrates
    at: Point  # on the wall


def _breakers(board: Board, unit: str, site: Site) -> list[Breaker]:
    """Those outside who have not fought, are at a stretch of wall, and could break it."""
    models = [model for model in able(board, unit) if not board.state.mark(Mark.FOUGHT, model)]
    if not site.armour or not models or any(board.state.mark(name, unit) for name in _IDLE):
        return []
    bodies, found = board.crowd.of(models), []
    walls = nearest_on_piece(board, site.id, bodies.at)
    near = (lengths(walls - bodies.at) <= bodies.radius + ARMS_LENGTH) & ~site.holds(bodies.at)
    for index in np.flatnonzero(near).tolist():
        kit, (at,) = as_damaged(board, models[index]), as_points(walls[[index]] + (0, 0, 0.5))
        blows = {w.name: Blow.struck(w, kit.troop) for w in kit.carried if w.kind == "melee"}
        blows[kit.troop.name] = Blow.plain(kit.troop.strength)
        dice = {name: Penetration.of(blow) for name, blow in blows.items()}
        chances = {name: chance_through(each, site.armour) for name, each in dice.items()}
        best, attacks = max(chances, key=chances.__getitem__), kit.troop.attacks
        if chances[best] and attacks and new_breach(board, site, at):
            found.append(Breaker(models[index], best, attacks, dice[best], chances[best], at))
    return found


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    for site in houses_around(board, board.members(unit), ARMS_LENGTH + ON_THE_PIECE):
        if breakers := _breakers(board, unit, site):
            yield _deed(board, unit, site, breakers)


def _deed(board: Board, unit: str, site: Site, breakers: Sequence[Breaker]) -> Deed:
    chance = 1 - float(np.prod([(1 - each.through) ** each.attacks for each in breakers]))
    notes = [f"Armour {site.armour}: {percent(chance)} to open a breach. Every Attack hits."]
    notes += [f"{b.attacks} × {b.weapon}: {percent(b.through)} penetrate" for b in breakers]
    offer = Offer(
        f"Break into {site.name}",
        Intent.OTHER,
        Declare(unit, f"break into {site.id}"),
        piece=site.id,
        worth=lambda: chance * held_against(board, board.side(unit), site),
        details=lambda: notes,
    )
    return Deed(offer, lambda _: _strike(board, unit, site, breakers))


def _strike(board: Board, unit: str, site: Site, breakers: Sequence[Breaker]) -> Action[None]:
    """They stop at the first breach, which harms nobody but weakens the building."""
    yield from reveal(board, unit)
    yield from mark(Mark.FOUGHT, (breaker.model for breaker in breakers))
    yield Noted(f"{board.name(unit)} attacks the wall of {site.name}.", unit)
    for breaker in (each for each in breakers for _ in range(each.attacks)):
        if (yield from gets_through(unit, breaker.weapon, breaker.penetration, site)):
            yield from mark(SiteMark.PENETRATED, [site.id], penetrations(board, site) + 1)
            yield Noted(f"{board.name(unit)} breaches {site.name} (stand-in chart).", unit)
            yield from breach(board, site, breaker.at)
            return


def break_in(board: Board) -> Action[bool]:
    """Once the fighting is over. Returns False when the player has no more walls to attack."""
    if not intact_sites(board):
        return False
    units, question = board.units_of(board.state.active), "Attack a wall, to open a breach."
    walls = Activity(lambda board, unit: next(_deeds(board, unit), None), _deeds)
    return (yield from take_one(phase_prompt(board, units, [walls], question, "Leave the walls")))
