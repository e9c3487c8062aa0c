"""What a unit may do in place of shooting or charging: run, turbo-boost, or thrust."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Activity, Deed
from engine.orders import Declare, Move
from engine.rules.common.lookups import worth_of_each
from engine.rules.common.moves import squad_offer
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.flight import Flight
from engine.rules.waffle.moving.movement import flight_of, walks_at_all, why_it_is_held
from engine.rules.waffle.moving.paces import Pace, mobile, squad
from engine.rules.waffle.moving.travel import checked, offer_move, travel
from engine.rules.waffle.terms import Act
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import all_have, any_has, times_fired
from engine.table.walking import Walk

POOR_RUN = 3  # which a Fleet unit rolls again
RUN_WORTH = 0.02  # of the unit's points: a poorer shot than that is given up for ground
CHARGE_RANGE = 12


def run_distance(board: Board, unit: str) -> Action[int]:
    dice = 1 + any_has(board, unit, Trait.FRENZY)
    inches = max((yield from roll("inches run", dice, about=unit)))
    if inches <= POOR_RUN and all_have(board, unit, Trait.FLEET):
        inches = max((yield from roll("inches run, re-rolled", dice, about=unit)))
    return inches


def why_it_cannot_run(board: Board, unit: str) -> str:
    if any_has(board, unit, Trait.SLOW_AND_PURPOSEFUL):
        return "it is Slow and Purposeful"
    return why_it_is_held(board, unit, Act.RUN)


def _has_a_run_left(board: Board, unit: str) -> bool:
    """An Agile unit may run after firing one weapon, or else run twice."""
    state = board.state
    if not walks_at_all(board, unit) or state.mark(Mark.BOOSTED, unit):
        return False
    used = state.mark(Mark.RAN, unit) + times_fired(board, unit)
    if used and all_have(board, unit, Trait.AGILE):
        return used < 2 and state.mark(Mark.FIRED, unit) == state.mark(Mark.FIRED_ONE, unit)
    return not used


def _run_worth(board: Board, unit: str) -> float:
    """Nothing, where it would cost a likely charge."""
    gap = next(iter(board.enemy_distances(unit).values()), CHARGE_RANGE)
    keeps = all_have(board, unit, Trait.AGILE) and not board.state.mark(Mark.RAN, unit)
    if gap < 0.75 * CHARGE_RANGE and not keeps:
        return 0
    return RUN_WORTH * worth_of_each(board, unit) * len(board.members(unit))


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not _has_a_run_left(board, unit):
        return
    models, order = mobile(board, unit), Declare(unit, "run")
    boost = min((kit_of(board, model).type.boost for model in models), default=0)
    if reason := why_it_cannot_run(board, unit):
        yield Deed.refused("Run", Intent.DASH, order, f"{board.name(unit)} cannot run: {reason}.")
    elif boost:
        yield _boosting(board, unit, models, boost)
    else:
        worth = partial(_run_worth, board, unit)
        offer = Offer("Run", Intent.DASH, order, worth=worth, details=lambda: ['Up to D6".'])
        yield Deed(offer, lambda _: _run(board, unit))


def _run(board: Board, unit: str) -> Action[None]:
    yield from mark(Mark.RAN, [unit], board.state.mark(Mark.RAN, unit) + 1)
    inches = yield from run_distance(board, unit)
    yield from offer_move(board, unit, Pace.RUN, inches, f'{board.name(unit)} may run {inches}".')


def _boosting(board: Board, unit: str, models: list[str], inches: float) -> Deed:
    def go(order: Move, walks: dict[str, Walk]) -> Action[None]:
        yield from mark(Mark.BOOSTED, [unit])
        yield from travel(board, order, walks)

    if flight_of(board, models):
        flight = Flight(board, models, Pace.LEAP, inches)
        offer = flight.offer("Turbo-boost", Intent.DASH)
        return Deed(offer, lambda order: go(order, flight.walks(order)), Move(unit, Pace.LEAP))
    movers = squad(board, models, Pace.BOOST, inches)
    offer = squad_offer("Turbo-boost", Intent.DASH, unit, Pace.BOOST, models, movers)
    return Deed(
        offer, lambda order: go(order, checked(order, models, movers)), Move(unit, Pace.BOOST)
    )


RUNNING = Activity(_has_a_run_left, _deeds)


def _may_thrust(board: Board, unit: str) -> bool:
    spent = (Mark.THRUST, Mark.CHARGED)
    if any(board.state.mark(name, unit) for name in spent) or not board.members(unit):
        return False
    shot = times_fired(board, unit) or board.state.mark(Mark.RAN, unit)
    if shot and board.state.mark(Mark.DROPPED, unit):  # it has one phase or the other
        return False
    jets = all(kit_of(board, model).type.thrust for model in board.members(unit))
    return jets and not why_it_is_held(board, unit)


def _thrust_deeds(board: Board, unit: str) -> Iterator[Deed]:
    if _may_thrust(board, unit):
        offer = Offer("Thrust", Intent.OTHER, Declare(unit, "thrust"), worth=lambda: 0.01)
        yield Deed(offer, lambda _: _thrust(board, unit))


def _thrust(board: Board, unit: str) -> Action[None]:
    dice = kit_of(board, board.members(unit)[0]).type.thrust
    assert dice
    yield from mark(Mark.THRUST, [unit])
    inches = yield from dice.roll("inches of thrust", unit)
    question = f'{board.name(unit)} may thrust {inches}".'
    yield from offer_move(board, unit, Pace.THRUST, inches, question)


THRUSTING = Activity(_may_thrust, _thrust_deeds)
