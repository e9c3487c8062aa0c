"""The movement phase and the reserve move, for models on foot."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import compress

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Marked
from engine.orders import Move
from engine.rules.battle_manual.armoury.crossing import hazards
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import FIRE_ARC, guns_of
from engine.rules.battle_manual.firing.guns import must_stand_to_fire
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.moving.paces import RESERVE, in_reserve
from engine.rules.battle_manual.special import Knack
from engine.rules.battle_manual.squads import able
from engine.rules.classic.codex import has, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import checked
from engine.rules.classic.paces import Pace, squad
from engine.rules.classic.travel import travel
from engine.rules.classic.vehicles.condition import is_driven
from engine.rules.classic.vehicles.squadrons import guns_of_battery, manning
from engine.rules.common.marks import first_reason
from engine.rules.common.moves import could_jump, final_facings, squad_offer, turning_offer
from engine.table.sight import in_arc
from engine.table.walking import Walk
from models.geometry import degrees_apart

_CANNOT_MOVE = {
    Mark.ACTED: "it has moved",
    Mark.CHARGING: "it charged",
    Mark.OVERWATCH: "it is on overwatch",
    Mark.BROKEN: "it is routing",
    Mark.DAUNTED: "it is rooted by fear",
    Mark.WITHDRAWING: "it is breaking off",
    Mark.FLED: "it broke off",
}


def movers(board: Board, unit: str) -> list[str]:
    """A support weapon goes only with a crewman."""
    models, guns = able(board, unit), guns_of_battery(board, unit)
    if not models or (board.state.phase == RESERVE and not in_reserve(board, models).any()):
        return []
    manned = manning(board, unit, models)
    return [model for model in models if model not in guns or model in manned]


def _why_not(board: Board, unit: str) -> str:
    held = "it fired, or the enemy is near" if board.state.phase == RESERVE else "it is held"
    reason = first_reason(board, unit, _CANNOT_MOVE) or ("" if movers(board, unit) else held)
    return reason and f"{board.name(unit)} cannot move: {reason}."


def may_move(board: Board, unit: str) -> bool:
    return not is_driven(board, unit) and not _why_not(board, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not board.members(unit) or is_driven(board, unit):
        return
    if reason := _why_not(board, unit):
        yield Deed.refused("Move", Intent.MOVE, Move(unit, Pace.WALK), reason)
        return
    spotters = _spotters(board, unit, models := movers(board, unit))

    def act(order: Move) -> Action[None]:
        alone = order.paths and {*order.paths, *order.facings} <= set(spotters)
        return _move(board, order, checked(board, order, spotters if alone else models))

    def going(label: str, intent: Intent, pace: Pace, who: list[str]) -> Deed:
        walkers = squad(board, who, pace)
        if peril := hazards(board, who):  # routes go round it, though an order may go through
            usual = walkers.barred
            walkers = replace(walkers, barred=lambda points: usual(points) | peril(points))
        offer = squad_offer(label, intent, unit, pace, who, walkers)
        return Deed(offer, act, Move(unit, pace))

    yield going("Move", Intent.MOVE, Pace.WALK, models)
    if spotters:
        yield going("Move the spotter", Intent.OTHER, Pace.WALK, spotters)
    if could_jump(board, models) and not guns_of_battery(board, unit):
        yield going("Jump down", Intent.OTHER, Pace.JUMP, models)
    yield Deed(turning_offer(board, unit, Pace.WALK, models), act)
    yield Deed(Offer("Stand", Intent.HOLD, Move(unit, Pace.WALK)), act)


WALKING = Activity(may_move, _deeds)


def _spotters(board: Board, unit: str, models: list[str]) -> list[str]:
    manned = manning(board, unit, models)
    if not any(has(board, gun, Knack.SPOTTER) for gun in manned):
        return []
    return [model for model in models if model not in (*manned, *manned.values())]


def _loses_a_shot_by_turning(board: Board, model: str) -> bool:
    guns = guns_of(board, model).values()
    slow = any("move-or-fire" in gun.weapon.special for gun in guns)
    return slow and must_stand_to_fire(board, model)


def facings_for(board: Board, order: Move, walks: dict[str, Walk]) -> dict[str, float]:
    """One who would lose his shot by it is not turned unasked while he has an enemy in his arc."""
    facings, models = final_facings(board, order, walks), board.state.models
    if board.state.phase == RESERVE:
        rooted = compress(walks, ~in_reserve(board, list(walks)))
        facings |= {model: models[model].facing for model in rooted}
    for model in walks:
        unasked = model not in order.paths and model not in order.facings
        if unasked and _loses_a_shot_by_turning(board, model):
            card, crowd = troop_of(board, model).vehicle, board.crowd
            arc = card.mounts[0].arc if card and card.mounts else FIRE_ARC
            enemies = crowd.enemies_of(board.side(order.unit))
            if in_arc(crowd.of([model]), crowd.facings([model]), enemies, arc).any():
                facings[model] = models[model].facing
    return facings


def turned(board: Board, facings: dict[str, float]) -> Marked:
    models = board.state.models
    return Marked(
        Tag.TURNED,
        {id: 1 for id, to in facings.items() if degrees_apart(to, models[id].facing) > 1},
    )


def _move(board: Board, order: Move, walks: dict[str, Walk]) -> Action[None]:
    """A reserve move's inches add to those of the first, for whoever shoots at the unit."""
    earlier, facings = board.state.marks.get(Mark.SPEED, {}), facings_for(board, order, walks)
    yield from mark(Mark.ACTED, [order.unit])
    if (turning := turned(board, facings)).values:
        yield turning
    yield from travel(board, order.unit, Pace(order.pace), walks, facings)
    if going := [id for id, walk in walks.items() if walk.cost > 0.01]:
        now = board.state.marks.get(Mark.SPEED, {})
        if summed := {id: earlier[id] + now.get(id, 0) for id in going if id in earlier}:
            yield Marked(Mark.SPEED, {id: round(inches, 2) for id, inches in summed.items()})
