"""What each kind of power would do to each target, before any die is thrown."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from engine.actions import Action, mark
from engine.dice import ONE, Dice
from engine.events import Attacked, Noted
from engine.odds import Odds, listed, mean
from engine.orders import IllegalOrder
from engine.rules.common.lookups import worth_of_each
from engine.rules.waffle.attacks.cover import look
from engine.rules.waffle.attacks.hits import plan_hits
from engine.rules.waffle.attacks.plan import AUTOMATIC
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.extension import is_aloft
from engine.rules.waffle.firing.aiming import out_of_range
from engine.rules.waffle.firing.exchange import fire, react_to_shooting
from engine.rules.waffle.firing.guns import is_unsteady, take_fire_points
from engine.rules.waffle.firing.shooting import take_aim, volley_worth
from engine.rules.waffle.firing.volley import Volley
from engine.rules.waffle.machines import gunnery
from engine.rules.waffle.machines.chances import chances_of
from engine.rules.waffle.machines.condition import Speed, speed_of
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.psychic import warp
from engine.rules.waffle.psychic.schema import Power
from engine.rules.waffle.psychic.warp import Warp
from engine.rules.waffle.terms import Blow, Gun, Occasion
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import is_vehicle, leadership, locked_with, skill
from engine.table.bodies import TOLERANCE
from engine.templates import Template
from models.geometry import as_points
from models.words import counted

BLESSING_WORTH, WITHIN_A_FIGHT = 0.08, 36  # of a unit's points, with an enemy within so many inches
_UNEARTHLY = Blow(0, ap=1, traits=frozenset({Trait.IGNORES_COVER}))


@dataclass(frozen=True, eq=False)
class Effect:
    """What a power does once it has been manifested."""

    happen: Callable[[], Action[None]]
    worth: Callable[[], float]
    details: Callable[[], list[str]]
    odds: Callable[[], Odds] | None = None
    templates: tuple[list[Template], list[str]] | None = None


def _check_free_to_strike(board: Board, psyker: str) -> None:
    model = board.state.models[psyker]
    if locked_with(board, model.unit):
        raise IllegalOrder("The psyker is locked in combat.")
    if model.aboard and (reason := gunnery.why_passengers_cannot_fire(board, model.aboard)):
        raise IllegalOrder(f"It cannot reach out: {reason}.")
    placed = board.state.mark(Mark.AT_A_FIRE_POINT, psyker)
    if model.aboard and not (placed or gunnery.free_fire_points(board, model.aboard)):
        raise IllegalOrder("It cannot reach out: others have taken the fire points.")


def witchfire(board: Board, psyker: str, power: Power, target: str) -> Effect:
    _check_free_to_strike(board, psyker)
    assert power.weapon
    model, weapon = board.state.models[psyker], board.catalogue.weapons[power.weapon]
    source, aim = (
        board.state.models[model.aboard or psyker],
        troop_of(board, psyker).ballistic_skill,
    )
    assert source.at
    gun = Gun(
        psyker, power.weapon, weapon, skill(board, psyker, aim), power.name, source.at, source.body
    )
    if model.aboard:
        gun = gunnery.through_a_fire_point(board, replace(gun, carrier=model.aboard))
    aimed = take_aim(board, model.unit, [gun], target, Occasion.WITCHFIRE)
    volley = Volley(aimed, aimed.shots())
    templates, caught = volley.templates()
    if not set(caught).isdisjoint(warp.blanks(board)):
        raise IllegalOrder("A Blank would be under the template.")
    return Effect(
        partial(fire, board, volley),
        partial(volley_worth, board, volley),
        volley.details,
        lambda: volley.odds,
        (templates, caught) if templates else None,
    )


def _check_reach(board: Board, psyker: str, power: Power, target: str) -> None:
    source, members = warp.whereabouts(board, [psyker]), board.members(target)
    if (gap := source.gaps(board.crowd.of(members)).min()) > power.range + TOLERANCE:
        raise out_of_range(gap)


def shriek(board: Board, psyker: str, power: Power, target: str) -> Effect:
    _check_free_to_strike(board, psyker)
    if is_vehicle(board, target) or is_aloft(board, target) or locked_with(board, target):
        raise IllegalOrder(
            "It cannot touch a vehicle, or a unit that is aloft or locked in combat."
        )
    _check_reach(board, psyker, power, target)
    model, source = board.state.models[psyker], warp.whereabouts(board, [psyker])
    cruising = model.aboard and speed_of(board, model.aboard) is Speed.CRUISING
    if cruising or is_unsteady(board, model.unit):
        raise IllegalOrder("The psyker can only snap fire, and this takes no roll to hit.")
    own = [model.aboard] if model.aboard else board.members(model.unit)
    if not look(board, source, board.members(target), own).visible.any():
        raise IllegalOrder("The psyker cannot see it.")
    victims, hit = plan_hits(board, target, ONE, _UNEARTHLY.but(origin=as_points(source.at)[0]))
    attack, nerve = hit.but(to_wound=AUTOMATIC), leadership(board, target)

    def wounds() -> Action[int]:
        return max((yield from power.dice.roll(f"wounds, less Leadership {nerve}")) - nerve, 0)

    def odds() -> Odds:
        after = attack.after({victims.wounds: 1}, listed(chances_of(wounds)))
        return victims.odds_of(after)

    def happen() -> Action[None]:
        yield from take_fire_points(board, [psyker])
        lines = ((model.aboard or psyker, victims.ids[0]),)
        yield Attacked("psychic", model.unit, target, lines, round(mean(odds().kills), 4))
        count = yield from wounds()
        toll = f"{power.dice} less Leadership {nerve} comes to {counted(count, 'wound')}."
        yield Noted(toll, model.unit, aside=True)
        yield from victims.suffer([attack.but(count=Dice(plus=count))], "psychic")
        yield from react_to_shooting(board, target, model.unit)

    note = f"{power.dice} less Leadership {nerve} wounds, with no armour or cover saves."
    return Effect(
        happen, lambda: mean(odds().kills) * worth_of_each(board, target), lambda: [note], odds
    )


def blessing(board: Board, psyker: str, power: Power, target: str) -> Effect:
    model = board.state.models[psyker]
    if model.aboard and target != board.state.models[model.aboard].unit:
        raise IllegalOrder("From a transport it can bless only the transport.")
    _check_reach(board, psyker, power, target)
    if warp.is_smothered(board, board.members(target)):
        raise IllegalOrder(f'It is within {warp.BLANK_REACH}" of a Blank.')
    id = next(id for id, known in board.catalogue.powers.items() if known is power)

    def happen() -> Action[None]:
        yield from mark(Warp.SUSTAINED, [warp.Blessing(psyker, id, target).bearer])
        yield from mark(Warp.BLESSED, [target])
        yield Noted(f"{board.name(target)} has {power.name}.", target)

    def worth() -> float:
        gap = next(iter(board.enemy_distances(target).values()), WITHIN_A_FIGHT)
        wanted = gap < WITHIN_A_FIGHT and not board.state.mark(Warp.BLESSED, target)
        return wanted * BLESSING_WORTH * worth_of_each(board, target) * len(board.members(target))

    gains = ", ".join(power.grants).replace(Trait.PRESCIENT, "re-rolls of its misses")
    return Effect(happen, worth, lambda: [f"It has {gains} until the psyker's next activation."])
