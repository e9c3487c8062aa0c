"""What a driven vehicle may do in its Movement phase, and going flat out."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from msgspec.structs import replace as amended

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Marked
from engine.orders import Move
from engine.rules.common.marks import SPEED
from engine.rules.common.moves import KeepAway, squad_offer, turning_offer
from engine.rules.waffle.codex import Board
from engine.rules.waffle.machines import condition, flying, tactics
from engine.rules.waffle.machines.condition import Token, card_of
from engine.rules.waffle.machines.schema import Type
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.flight import Flight
from engine.rules.waffle.moving.paces import Pace, any_of, on_a_bridge, squad
from engine.rules.waffle.moving.travel import Footing, checked, footing, footing_of, travel
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import any_has, locked_with
from engine.table.formation import Squad
from engine.table.walking import Walk
from models.geometry import Bools, Floats

DRIVE, SKIM, PIVOT = "drive", "skim", "pivot"
LOW_OBSTACLE = 1  # inches: the most that a hull mounts


@dataclass(frozen=True)
class Gear:
    """A move of up to so many inches, on the ground or skimming over it."""

    inches: float
    offer: Offer
    pace: str
    walks: Callable[[Move], Mapping[str, Walk]]  # raises IllegalOrder


def going_over(board: Board, routes: Mapping[str, Floats]) -> Footing:
    """A bridge is open ground, although a hull may brush its parapets."""
    off_bridges = {model: points[~on_a_bridge(board, points)] for model, points in routes.items()}
    return footing(board, {model: points for model, points in off_bridges.items() if len(points)})


def underfoot(board: Board, order: Move, walks: Mapping[str, Walk]) -> Footing:
    if order.pace == SKIM:
        return footing_of(board, walks, Pace.LEAP)
    return going_over(
        board, {model: walk.points for model, walk in walks.items() if walk.cost > 0.01}
    )


def movers(board: Board, unit: str) -> list[str]:
    return [model for model in board.members(unit) if not condition.why_halted(board, model)]


def top_speed(board: Board, unit: str) -> float:
    """One whose passengers have already fired keeps to the speed at which they could."""
    card, charts = card_of(board, board.members(unit)[0]), board.catalogue.vehicle_charts
    held = card.is_a(Type.HEAVY) or board.state.mark(Token.FIRED_FROM, unit)
    return charts.combat_speed if held else charts.cruising_speed


def convoy(board: Board, models: list[str], inches: float) -> Squad:
    """Hulls keep to the ground and bridges, and do not drive through their friends."""
    plain, crowd = squad(board, models, Pace.WALK, inches), board.crowd
    side, ground = board.state.side_of(models[0]), board.table.ground
    friends = [id for id in crowd.ids if board.state.side_of(id) == side and id not in models]
    level = (plain.bodies.at[:, 2] - ground.height_at(plain.bodies.at)).max()

    def off_the_road(points: Floats) -> Bools:
        high = points[:, 2] - ground.height_at(points) > max(LOW_OBSTACLE, level) + 0.1
        return high & ~on_a_bridge(board, points)

    bars = [plain.barred, off_the_road]
    if friends:
        own, theirs = (plain.bodies, plain.gait.body), crowd.of(friends)
        bars.append(KeepAway(board.table, *own, theirs, (0, 0), inches))
    return replace(plain, barred=any_of(bars), impassable=off_the_road)


def _gear(board: Board, models: list[str], label: str, intent: Intent, inches: float) -> Gear:
    if card_of(board, models[0]).is_a(Type.SKIMMER, Type.HOVER):
        flight = Flight(board, models, Pace.LEAP, inches)
        skim = flight.offer(label, intent).but(aim=lambda at: amended(flight.aim(at), pace=SKIM))
        return Gear(inches, skim, SKIM, flight.walks)
    hulls, unit = convoy(board, models, inches), board.state.models[models[0]].unit
    offer = squad_offer(label, intent, unit, DRIVE, models, hulls)
    return Gear(inches, offer, DRIVE, lambda order: checked(order, models, hulls))


def gears(board: Board, unit: str) -> list[Gear]:
    """The slower first. Its speed is that of the distance that it really goes."""
    models, charts = movers(board, unit), board.catalogue.vehicle_charts
    hover = "Hover at " if card_of(board, models[0]).is_a(Type.HOVER) else ""
    speeds = {"combat speed": charts.combat_speed, "cruising speed": charts.cruising_speed}
    flown = board.state.mark(SPEED, models[0])  # by a flyer, in coming on
    return [
        _gear(board, models, f"{hover}{name}".capitalize(), Intent.MOVE, inches - flown)
        for name, inches in speeds.items()
        if flown < inches <= top_speed(board, unit)
    ]


def _drive(board: Board, order: Move, walks: Mapping[str, Walk]) -> Action[None]:
    unit = order.unit
    yield from mark(Mark.MOVED, [unit])
    yield from mark(Token.HOVERING, [unit] * condition.is_zooming(board, unit))
    yield from travel(board, order, walks, underfoot(board, order, walks))
    yield _further(board, walks)


def _further(board: Board, walks: Mapping[str, Walk]) -> Marked:
    state = board.state
    return Marked(SPEED, {m: round(state.mark(SPEED, m) + w.cost, 2) for m, w in walks.items()})


def _standing(board: Board, unit: str) -> Iterator[Deed]:
    """Turning on the spot is not moving."""
    models = movers(board, unit)
    still = squad(board, models, Pace.WALK, 0)

    def turn(order: Move, walks: Mapping[str, Walk]) -> Action[None]:
        yield from mark(Mark.MOVED, [unit])
        if order.facings:
            yield from travel(board, order, walks)

    def act(order: Move) -> Action[None]:
        return turn(order, checked(order, models, still))

    if condition.is_driven(board, unit):
        yield Deed(Offer("Stand", Intent.HOLD, Move(unit, PIVOT)), act)
    offer = turning_offer(board, unit, PIVOT, models).but(label="Pivot")
    yield Deed(offer, act, Move(unit, PIVOT))


def _may_move(board: Board, unit: str) -> bool:
    on_table = condition.unit_card(board, unit) and board.members(unit)
    return bool(on_table) and not board.state.mark(Mark.MOVED, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_move(board, unit):
        return
    lead, driven = board.members(unit)[0], condition.is_driven(board, unit)
    card, able = card_of(board, lead), movers(board, unit)
    if card.is_a(Type.FLYER):
        if condition.is_zooming(board, unit) or able:
            yield from flying.zooming(board, lead)
        if not card.is_a(Type.HOVER) or (not able and condition.is_zooming(board, unit)):
            return
    if not able:
        refusal = f"{board.name(unit)} cannot move: {condition.why_halted(board, lead)}."
        yield from [Deed.refused("Move", Intent.MOVE, Move(unit, DRIVE), refusal)] * driven
        return
    if driven:
        yield from _driving(board, unit)
    if not (condition.is_zooming(board, unit) or locked_with(board, unit)):
        yield from _standing(board, unit)


def _driving(board: Board, unit: str) -> Iterator[Deed]:
    if not (every := gears(board, unit)):
        return
    fastest = every[-1]

    def act(order: Move) -> Action[None]:
        return _drive(board, order, fastest.walks(order))

    def is_risky(order: Move) -> bool:
        return bool(order.paths and underfoot(board, order, fastest.walks(order)).endangered)

    like = Move(unit, fastest.pace)
    for gear in every:
        note = f'Up to {gear.inches:g}". {tactics.firepower_in_words(board, unit, gear.inches)}'
        yield Deed(gear.offer.but(details=partial(list, [note])), act, like)
    if board.state.mark(Token.FIRED_FROM, unit):
        reason = "Its passengers have fired, which holds it to combat speed."
        yield Deed.refused("Cruising speed", Intent.MOVE, like, reason)
    if not card_of(board, board.members(unit)[0]).is_a(Type.FLYER):
        aims = {gear.inches: gear.offer.aim for gear in every if gear.offer.aim}
        yield Deed(
            tactics.drivers_choice(board, unit, Move(unit, PIVOT), aims, is_risky), act, like
        )


DRIVING = Activity(_may_move, _deeds)


def flat_out_inches(board: Board, unit: str) -> float:
    card, inches = card_of(board, board.members(unit)[0]), board.catalogue.vehicle_charts.flat_out
    if card.is_a(Type.HEAVY, Type.SUPER_HEAVY) or any_has(board, unit, Trait.SLOW_AND_PURPOSEFUL):
        return 0
    if card.is_a(Type.HOVER) or (card.is_a(Type.FAST) and card.is_a(Type.SKIMMER)):
        return inches.fast_skimmer
    return inches.fast if card.is_a(Type.FAST) else inches.normal


def _may_hurry(board: Board, unit: str) -> bool:
    spent = (Mark.FIRED, Mark.FIRED_APART, Token.FIRED_FROM, Token.SHOCKED)
    if not condition.is_driven(board, unit) or any(board.state.mark(n, unit) for n in spent):
        return False
    return bool(movers(board, unit) and flat_out_inches(board, unit))


def _hurrying(board: Board, unit: str) -> Iterator[Deed]:
    if not _may_hurry(board, unit):
        return
    models = movers(board, unit)
    if condition.is_zooming(board, unit):
        yield flying.burning(board, models[0])
        return
    gear = _gear(board, models, "Flat out", Intent.DASH, flat_out_inches(board, unit))

    def go(order: Move, walks: Mapping[str, Walk]) -> Action[None]:
        yield from mark(Token.FLAT_OUT, [unit])
        yield from mark(Mark.FIRED, [unit])
        yield from travel(board, order, walks, underfoot(board, order, walks))
        yield _further(board, walks)

    note = f'Up to {gear.inches:g}" more. Neither it nor its passengers shoot.'
    offer = gear.offer.but(
        goals=[*tactics.destination(board, unit), *gear.offer.goals],
        worth=partial(tactics.haste, board, unit, gear.inches),
        details=lambda: [note],
    )
    yield Deed(offer, lambda order: go(order, gear.walks(order)), Move(unit, gear.pace))


FLAT_OUT = Activity(_may_hurry, _hurrying)
