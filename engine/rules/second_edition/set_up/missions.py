"""Core 1.2: mission cards, and the victory points that they add."""

from collections.abc import Callable

import numpy as np

from engine.actions import Action, mark, roll
from engine.events import Noted
from engine.mission.terms import Objective
from engine.mission.zones import inside
from engine.rules.classic.codex import has, is_character, is_vehicle, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.condition import Token
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.classic.vehicles.squadrons import in_formation
from engine.rules.classic.victory import Squad, enemy_squads, has_bested, models_of, squads_of
from engine.rules.common.deployment import zone
from engine.rules.common.lookups import cost_of, rivals
from engine.rules.interface import Aims
from engine.rules.second_edition.codex import Board, Codex
from engine.rules.second_edition.set_up.card_faces import Mission
from engine.state import Model

RANDOM = "random"
HAND_TO_HAND = "hand-to-hand"  # as the cause of a wound


def titles(catalogue: Codex) -> dict[str, str]:
    return {id: card.name for id, card in catalogue.missions.items()} | {RANDOM: "Draw a card"}


def mission_of(board: Board, side: int) -> Mission | None:
    held = board.state.marks.get(f"mission card {side}", {})
    return next((board.catalogue.missions[id] for id in held), None)


def choose_missions(board: Board) -> Action[None]:
    """Those who draw do so from the cards that nobody holds, while there are any."""
    cards = board.catalogue.missions
    taken = [side.mission for side in board.scenario.sides]
    for index, side in enumerate(board.scenario.sides):
        if (id := side.mission) == RANDOM:
            left = [card for card in cards if card not in taken] or list(cards)
            (face,) = yield from roll(f"{side.name} for a mission", sides=len(left))
            taken.append(id := left[face - 1])
        if id:
            yield from mark(f"mission card {index}", [id])
            yield Noted(f"The mission of {side.name} is {cards[id].name}. {cards[id].text}".strip())


def points(board: Board, side: int) -> int:
    if not (mission := mission_of(board, side)):
        return 0
    units = [unit for unit in board.state.units.values() if unit.side != side]
    models = [model for model in models_of(board, units) if has_bested(board, side, [model])]
    squads = (models_of(board, squad) for squad in enemy_squads(board, side))
    in_melee = sum(model.fell_to == HAND_TO_HAND for model in models if not model.wounds)
    ambushed = [model for model in models if _ambushed(board, side, model, mission.ambush_depth)]
    return (
        sum(_head_money(board, side, mission, enemy) for enemy in rivals(board, side))
        + mission.unit_destroyed * sum(not any(model.wounds for model in each) for each in squads)
        + mission.unit_in_enemy_zone * sum(_raiding(board, own) for own in squads_of(board, [side]))
        + mission.hand_to_hand_kills * (in_melee // mission.kills_needed)
        + mission.vehicle_ambushed * len(ambushed)
    )


def objectives(board: Board) -> list[Objective]:
    """Take and Hold's point is the middle of a standard table, and so of any other."""
    sides, (width, depth) = board.state.sides, board.scenario.table.size
    wanted = [
        Objective(id=mission.name, at=(width / 2, depth / 2), points=mission.centre_held, side=name)
        for side, name in enumerate(sides)
        if (mission := mission_of(board, side)) and mission.centre_held
    ]
    shared = len(wanted) == len(sides) and len({each.points for each in wanted}) == 1
    return [wanted[0].but(side=None)] if shared else wanted


def aims(board: Board, side: int) -> Aims:
    if not (mission := mission_of(board, side)):
        return Aims()
    enemies = rivals(board, side)
    marked = [model for enemy in enemies for model, _, _ in _wanted(board, mission, enemy)]
    quarry = tuple(dict.fromkeys(model.unit for model in marked if model.wounds))
    return Aims(quarry, zone(board, enemies[0]) if mission.unit_in_enemy_zone else None)


def commander(board: Board, side: int) -> Model | None:
    """The costliest model with the `commander` rule, or else the costliest character."""
    heroes = _characters(board, side)
    return _best(board, [m for m in heroes if has(board, m.id, Trait.COMMANDER)] or heroes)


def best_psyker(board: Board, side: int) -> Model | None:
    """The one of highest mastery, and of those the costliest."""
    psykers = [model for model in _army(board, side) if troop_of(board, model.id).mastery]
    return _best(board, psykers, lambda model: troop_of(board, model.id).mastery)


def _wanted(board: Board, mission: Mission, enemy: int) -> list[tuple[Model, int, int]]:
    """Each model with a price on his head, and the points for wounding and for killing him."""
    psyker = best_psyker(board, enemy)
    prices = [
        (commander(board, enemy), mission.commander_wounded, mission.commander_killed),
        (psyker, mission.psyker_wounded, mission.psyker_killed),
    ]
    if not psyker:
        notable = (
            m for m in _characters(board, enemy) if cost_of(board, m.id) >= mission.character_worth
        )
        prices += [(model, 0, mission.character_killed) for model in notable]
    return [(model, hurt, dead) for model, hurt, dead in prices if model and (hurt or dead)]


def _head_money(board: Board, side: int, mission: Mission, enemy: int) -> int:
    return sum(
        wounded if model.wounds else killed
        for model, wounded, killed in _wanted(board, mission, enemy)
        if model.wounds < troop_of(board, model.id).wounds and has_bested(board, side, [model])
    )


def _raiding(board: Board, squad: Squad) -> int:
    """1 for an unbroken squad above half strength with a model there; 1 for each whole vehicle."""
    state, unit = board.state, squad[0].id
    zones = [zone(board, enemy) for enemy in rivals(board, board.side(unit))]

    def has_arrived(model: Model) -> bool:
        at = state.models[model.aboard or model.id].at
        return bool(at) and any(inside(area, np.array([at]))[0] for area in zones)

    if is_vehicle(board, unit) and (members := board.members(unit)):
        kept = (state.models[id] for id in in_formation(board, members))
        whole = (model for model in kept if model.wounds == troop_of(board, model.id).wounds)
        return sum(has_arrived(m) and not state.mark(Token.DAMAGED, m.id) for m in whole)
    models = models_of(board, squad)
    left = [model for model in models if model.wounds and not state.mark(Mark.BROKEN, model.unit)]
    return int(2 * len(left) > len(models) > 1 and any(map(has_arrived, left)))


def _ambushed(board: Board, side: int, model: Model, depth: float) -> bool:
    """Wrecked or immobile near the side's edge: the one nearest to the middle of its zone."""
    if model.wounds and not board.state.mark(Damage.IMMOBILE, model.id):
        return False
    stopped = model.at if model.wounds else model.fell_at
    if not stopped or not troop_of(board, model.id).vehicle:
        return False
    size = np.array(board.scenario.table.size)
    home, wreck = np.array(zone(board, side).at), np.array(stopped[:2])
    return bool(np.r_[wreck, size - wreck][np.r_[home, size - home].argmin()] <= depth)


def _army(board: Board, side: int) -> list[Model]:
    return models_of(board, [unit for unit in board.state.units.values() if unit.side == side])


def _characters(board: Board, side: int) -> list[Model]:
    return [model for model in _army(board, side) if is_character(board, model.id)]


def _best(
    board: Board, models: list[Model], rank: Callable[[Model], int] = lambda _: 0
) -> Model | None:
    return max(models, key=lambda model: (rank(model), cost_of(board, model.id)), default=None)
