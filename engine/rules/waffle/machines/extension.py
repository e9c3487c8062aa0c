"""Where vehicles join the rest of the rules."""

from dataclasses import replace

from engine.actions import Action, mark, roll
from engine.events import Marked
from engine.forecast import Forecast
from engine.orders import Move
from engine.readiness import Readiness
from engine.rules.common.deployment import yet_to_deploy
from engine.rules.common.harm import Harm
from engine.rules.common.marks import SPEED, clear, drop
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.machines import armour, condition, damage, driving, duties, flying, gunnery
from engine.rules.waffle.machines.condition import Token, unit_card
from engine.rules.waffle.machines.damage import Soundness
from engine.rules.waffle.machines.repairs import REPAIR
from engine.rules.waffle.machines.schema import Type
from engine.rules.waffle.machines.shock import SHOCK
from engine.rules.waffle.machines.transport import RIDING
from engine.rules.waffle.machines.wrecks import next_wreck
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission import reserves
from engine.rules.waffle.moving.forecast import forecast
from engine.rules.waffle.moving.paces import Pace
from engine.rules.waffle.terms import NO_SAVE, Act, Blow, Cover, Gun, Occasion, Step

BURNS_OUT = 3  # a vehicle suffers from Gets Hot on this or less


class Machines(Extension):
    activities = {  # noqa: RUF012
        Step.MOVEMENT: (driving.DRIVING, SHOCK, RIDING),
        Step.SHOOTING: (duties.SPLIT_FIRE, driving.FLAT_OUT, duties.SMOKE, REPAIR),
    }
    badges = condition.BADGES

    def interruption(self, board: Board) -> Action[None] | None:
        return next_wreck(board)

    def set_up(self, board: Board) -> Action[None]:
        """A flyer starts in reserve, unless the scenario has placed it."""
        yield from flying.break_formations(board)
        for unit in yet_to_deploy(board):
            if condition.is_zooming(board, unit):
                yield from reserves.hold_back(board, unit, reserves.Entry.OWN_EDGE)

    def begin_turn(self, board: Board) -> Action[None]:
        return clear(board, *condition.FOR_ONE_TURN)

    def begin_activation(self, board: Board, unit: str) -> Action[None]:
        return drop(board, unit, Token.SMOKE)

    def end_step(self, board: Board, unit: str, step: Step) -> Action[None]:
        state = board.state
        if step is Step.MOVEMENT and condition.is_zooming(board, unit):
            for model in board.members(unit):
                if state.mark(SPEED, model) <= reserves.WALKED_ON:
                    yield from flying.fly_on(board, model)
        firers = (state.models[id] for id in state.marks.get(Mark.AT_A_FIRE_POINT, ()))
        carriers = (state.models[model.aboard].unit for model in firers if model.aboard)
        yield from mark(
            Token.FIRED_FROM, (u for u in carriers if not state.mark(Token.FIRED_FROM, u))
        )

    def end_activation(self, board: Board, unit: str) -> Action[None]:
        state = board.state
        for name in (Token.SHAKEN, Token.STUNNED):
            models = (model for model in state.units[unit].models if state.mark(name, model))
            if left := {model: state.mark(name, model) - 1 for model in models}:
                yield Marked(name, left)

    def arrived(self, board: Board, unit: str, dropped: bool) -> Action[None]:
        """A flyer comes on, and has the rest of its move. Passengers may no more charge than it."""
        members = board.members(unit)
        for carrier in members if unit_card(board, unit) and not dropped else ():
            yield from mark(Mark.NO_CHARGE, condition.units_aboard(board, carrier))
        if condition.is_zooming(board, unit) and not dropped:
            yield from mark(Mark.MOVED, [unit], 0)
        elif dropped and (card := unit_card(board, unit)) and not card.is_a(Type.WALKER):
            yield from mark(SPEED, members, board.catalogue.vehicle_charts.cruising_speed)

    def forbids(self, board: Board, unit: str, act: Act) -> str:
        if not (card := unit_card(board, unit)):
            carrier = condition.carrier_of(board, unit) if act is Act.SHOOT else None
            return gunnery.why_passengers_cannot_fire(board, carrier) if carrier else ""
        halted = (condition.why_halted(board, model) for model in board.members(unit))
        match act:
            case Act.MOVE | Act.RUN | Act.CHARGE | Act.FOLLOW:
                return next(filter(None, halted), "")
            case Act.JINK:
                stuck = any(condition.is_immobile(board, model) for model in board.members(unit))
                return "it is immobilised" * stuck
            case Act.BE_LOCKED:
                return "it is a vehicle" * (not card.is_a(Type.WALKER, Type.CHARIOT))
            case Act.REACT:
                return "it is too cumbersome" * (not card.is_a(Type.WALKER))
            case Act.SCORE:
                return "it is zooming" * condition.is_zooming(board, unit)
        return ""

    def guns(self, board: Board, unit: str, occasion: Occasion) -> list[Gun] | None:
        if unit_card(board, unit):
            members = board.members(unit)
            return [gun for model in members for gun in gunnery.mounted(board, model, occasion)]
        carrier = condition.carrier_of(board, unit)
        return gunnery.from_fire_points(board, unit, carrier) if carrier else None

    def adjust(self, board: Board, gun: Gun, target: str) -> Gun:
        mounted = gun.model and troop_of(board, gun.model).vehicle
        return gunnery.trained_on(board, gun, target) if mounted else gun

    def is_aloft(self, board: Board, unit: str) -> bool:
        return condition.is_zooming(board, unit)

    def skims(self, board: Board, unit: str) -> bool:
        return bool((card := unit_card(board, unit)) and card.is_a(Type.SKIMMER, Type.FLYER))

    def harm(self, board: Board, victim: str, blow: Blow, cover: Cover) -> Harm:
        return armour.strike(board, victim, blow, cover)

    def soundness(self, board: Board, model: str) -> int:
        return armour.soundness(board, model)

    def steps_to_a_hull_point(self, board: Board, model: str) -> int:
        return Soundness.steps(len(condition.mounted_guns(board, model)))

    def screen(self, board: Board, unit: str) -> int:
        smoking = board.state.mark(Token.SMOKE, unit)
        return board.catalogue.vehicle_charts.smoke_save if smoking else NO_SAVE

    def overheat(self, board: Board, gun: Gun, rolled_to_hit: bool) -> Action[None] | None:
        return _overheat(board, gun, rolled_to_hit) if troop_of(board, gun.model).vehicle else None

    def imperilled(self, board: Board, model: str) -> Action[None] | None:
        if not troop_of(board, model).vehicle:
            return None
        return damage.penetrate(board, model, "immobilised", "dangerous terrain")

    def skill_to_be_hit(self, board: Board, unit: str) -> int | None:
        if not (card := unit_card(board, unit)) or card.is_a(Type.WALKER, Type.CHARIOT):
            return None
        return int(not all(condition.is_immobile(board, model) for model in board.members(unit)))

    def forecast(self, board: Board, order: Move) -> Forecast | None:
        """As for the nearest of the usual paces."""
        hurrying = board.state.phase == Step.SHOOTING
        ground = Pace.BOOST if hurrying else Pace.WALK
        alike = {
            driving.DRIVE: ground,
            driving.PIVOT: ground,
            driving.SKIM: Pace.LEAP,
            flying.ZOOM: Pace.SWOOP,
            flying.BURN: Pace.SWOOP,
        }
        if order.pace not in alike:
            return None
        return forecast(board, Move(order.unit, alike[order.pace], order.paths, order.facings))

    def readiness(self, board: Board, unit: str, usual: Readiness) -> Readiness:
        if not condition.is_driven(board, unit):
            return usual
        if not driving.movers(board, unit):
            return replace(usual, walk=0, hurry=0, charge=0)
        charts = board.catalogue.vehicle_charts
        walk = charts.zooming[0] if condition.is_zooming(board, unit) else charts.combat_speed
        hurry = max(driving.top_speed(board, unit) + driving.flat_out_inches(board, unit), walk)
        walked = Marked(SPEED, dict.fromkeys(board.members(unit), walk))
        return replace(usual, walk=walk, hurry=hurry, charge=0, walked=(walked,))


def _overheat(board: Board, gun: Gun, rolled_to_hit: bool) -> Action[None]:
    (face,) = yield from roll("to keep its gun", need=f"{BURNS_OUT + 1}+")
    index = int(gun.slot.removesuffix(gunnery.APART).rpartition("/")[2])
    if face <= BURNS_OUT and rolled_to_hit:
        yield from damage.suffer(board, gun.model, damage.Effect(1), "gets hot")
    elif face <= BURNS_OUT:
        yield from damage.penetrate(board, gun.model, "weapon-destroyed", "gets hot", index)
