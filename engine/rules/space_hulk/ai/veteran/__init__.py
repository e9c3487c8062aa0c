"""How a veteran plays on decks, from his own side's view.

Each model weighs every square and facing that it can reach by the exact odds of its shots and
blows, and of the enemy's. The mission's tasks and the races' tricks are those of a plain soldier.
"""

from collections.abc import Iterator
from typing import Any

from engine.actions import Prompt
from engine.legality import is_legal
from engine.odds import percent
from engine.orders import Declare, Order, Shoot
from engine.readiness import Advice
from engine.rules.space_hulk import ai, entries, reinforcements, shots
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals, gunners, tasks
from engine.rules.space_hulk.ai.fronts import Front
from engine.rules.space_hulk.ai.veteran import broods, errands
from engine.rules.space_hulk.ai.veteran.plans import Plan, Planner
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.movement import order_for
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.points import command_points
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import grid_of
from engine.rules.space_hulk.shooting import guns_of

# What a command point is worth while others have yet to act, and once all have.
SHARED, LEFT_OVER = 0.06, 0.01


def counsel(board: Board, prompt: Prompt[Any]) -> Advice:
    if not prompt.units or prompt.side != board.state.active:
        order = ai.advise(board, prompt)
        # Any other answer than the default is an ambush.
        arrives = prompt.question == reinforcements.WHICH_ENTRY and order == prompt.default
        entry = broods.best_entry(board, prompt) if arrives else None
        return entry or Advice(order, _plainly(board, prompt, order))
    for actor, fresh in ai.next_to_act(board, prompt, errands.foremost):
        if advice := _first_legal(prompt, _wishes(actor, SHARED)):
            return advice
        if fresh:
            name = name_of(board, actor.model)
            return Advice(Declare(actor.unit, "finish"), f"{name} stays: no square is better.")
    for unit in prompt.units if command_points(board, prompt.side) else ():
        more = _has_a_use_for_more(actor := actor_of(board, unit))
        if more and (advice := _first_legal(prompt, _wishes(actor, LEFT_OVER))):
            return advice
    return Advice(prompt.default, "Everyone has done what is worth doing this turn.")


def _first_legal(prompt: Prompt[Any], advices: Iterator[Advice]) -> Advice | None:
    return next((advice for advice in advices if is_legal(prompt, advice.order)), None)


def _has_a_use_for_more(actor: Actor) -> bool:
    scene = actor.scene
    if not (actor.stand and actor.points) or actor.marked(Mark.ON_WATCH):
        return False
    pressed = goals.errand_of(actor.board, actor.side, actor.model).presses
    return pressed or bool(scene.foes_seen(actor.model))


def _plainly(board: Board, prompt: Prompt[Any], order: Order) -> str:
    unit = getattr(order, "unit", None)
    offers = prompt.offers(unit if unit in prompt.units else None)
    label = next((offer.label for offer in offers if offer.order == order), "")
    if unit in prompt.units and unit:
        how = f": “{label}”" if label else ""  # a step, a turn or a shot at a square has none
        return f"{board.name(unit)} spends command points on the enemy in view{how}."
    return f"“{label or prompt.default_label}”: nothing else open is worth as much."


def _wishes(actor: Actor, price: float) -> Iterator[Advice]:
    """What a model would like to do next, best first."""
    board, name = actor.board, name_of(actor.board, actor.model)
    offers = ai.special_offers(actor)
    for offer, order in ai.worth_doing(offers):
        yield Advice(order, f"{name} chooses “{offer.label}”, which is worth most now.")
    errand = errands.errand_of(board, actor.side, actor.model)
    yield from (Advice(o, f"{name} sees to the mission.") for o in tasks.wishes(actor, errand))
    yield from _sealing(actor) if errand.kind == "fight" else ()
    if why := _why_by_the_book(actor):
        yield from (Advice(order, f"{name} {why}.") for order in ai.wishes(actor, errand))
    elif actor.troop.blip:
        yield from broods.blip_wishes(actor, errand)
    else:
        yield from _upkeep(actor, errand)
        settled = actor.marked(Mark.ON_WATCH)  # anything more would cancel what it has paid for
        if actor.points and not settled and (plan := Planner(actor, errand, price).best()):
            yield from _first_step(actor, plan, errand)


def _sealing(actor: Actor) -> Iterator[Advice]:
    """Those who lurk under a model's feet cannot come on, and could wait there for ever."""
    board, stand = actor.board, actor.stand
    if not (stand and "seal" in actor.costs and options_of(board, actor.side).seals):
        return
    for number, way in enumerate(grid_of(board).entries, 1):
        sides = map(board.state.side_of, entries.lurkers(board, number))
        if way.square == stand.square and any(side != actor.side for side in sides):
            reason = f"{name_of(board, actor.model)} shuts out those who lurk at {way.name}."
            errand = goals.Errand("seal", {stand.square: 0})
            yield from (Advice(order, reason) for order in tasks.wishes(actor, errand))


def _why_by_the_book(actor: Actor) -> str:
    """Why a model does as a plain soldier would, if it does."""
    if actor.marked(Mark.PRONE):
        return "gets up"
    if actor.marked(Mark.SOLO) and not actor.marked(Mark.PERFORMED):
        return "goes for the assault that his Solo demands"
    bulky = actor.stand and (actor.stand.span > 1 or actor.stand.carriage)
    return "uses its bulk, and needs no cunning" if bulky else ""


def _upkeep(actor: Actor, errand: goals.Errand) -> Iterator[Advice]:
    """What comes before any plan: a jam, a free shot, an empty gun, or a way to set alight."""
    board, name = actor.board, name_of(actor.board, actor.model)
    guns = guns_of(board, actor.model)
    if not guns or not actor.stand:
        return
    if actor.marked(Mark.JAMMED):
        yield Advice(Declare(actor.unit, "clear-jam"), f"{name} clears the jam before all else.")
    for order in gunners.best_shots(actor, 0) if actor.marked(Mark.STEPPED) else ():
        yield Advice(order, f"{name} takes the free shot that comes with a step.")
    if any(gun.lingers for gun in guns.values()):
        front = Front(actor, errand)
        if front.rushed and front.threats and front.gap <= gunners.POUNCE + 1:
            for order in gunners.barrier(actor, errand, front.danger):
                yield Advice(order, f"{name} sets the enemy's way alight, to bar it for a turn.")
    if any(shots.shots_left(board, actor.model, id) == 0 for id in guns):
        yield Advice(Declare(actor.unit, "reload"), f"{name} reloads an empty gun.")


def _first_step(actor: Actor, plan: Plan, errand: goals.Errand) -> Iterator[Advice]:
    """The rest of the plan is made afresh once the dice have had their say."""
    board, name, stands = actor.board, name_of(actor.board, actor.model), actor.scene.stands
    if plan.route:
        count = plan.quiet + (plan.route[plan.quiet - 1].kind == "door")
        reason = f"{name} {_why_move(actor, plan, errand)}."
        yield from (
            Advice(order_for(actor, plan.route[:n]), reason) for n in (count, len(plan.route))
        )
    elif target := plan.strike.target:
        unit = unit_of(board, target.id) if target.id in stands else None
        at = None if unit else actor.scene.grid.point(target.square)
        whom = board.name(unit) if unit else "the objective"
        reason = f"{name} fires on {whom}, at {percent(target.chance)} or better."
        yield Advice(Shoot(actor.unit, unit, weapon=target.weapon, at=at), reason)
        yield from (
            Advice(order, reason) for order in gunners.best_shots(actor, actor.action_points)
        )
    elif foe := plan.strike.victim:
        reason = f"{name} assaults {name_of(board, foe)}: nothing else promises as much."
        yield Advice(Declare(actor.unit, "assault", unit_of(board, foe)), reason)
    if plan.watch:
        reason = f"{name} goes on overwatch, covering the way that the enemy must come."
        yield Advice(Declare(actor.unit, "overwatch"), reason)
    elif not plan.route and errand.kind != "guard" and _is_walled_in(actor):
        yield Advice(Declare(actor.unit, "break"), f"{name} breaks what is in the way.")


def _is_walled_in(actor: Actor) -> bool:
    """By something ahead that will not open. A door that it has chosen to leave shut is cover."""
    scene = actor.scene
    ahead = scene.ahead_of(actor.model) if actor.stand and actor.action_points else ()
    fittings = (scene.interior.fittings[at] for at in ahead if at in scene.interior.shut)
    return any(not (each.rules.opens and "door" in actor.costs) for each in fittings)


def _why_move(actor: Actor, plan: Plan, errand: goals.Errand) -> str:
    board, end = actor.board, plan.route[-1]
    if (foe := plan.strike.victim) and not plan.strike.target:
        stand = actor.scene.stands[foe]
        flank = " from the flank" * ((end.turn + 2) % 4 != stand.turn)
        return f"closes to assault {name_of(board, foe)}{flank}"
    if plan.strike.target or (plan.quiet < len(plan.route) and guns_of(board, actor.model)):
        return "moves to bring its gun to bear"
    if plan.watch:
        return "takes a post with a better lane for overwatch"
    here = actor.stand.square if actor.stand else None
    if errand.steps.get(end.square, FAR) < errand.steps.get(here or end.square, FAR) or not here:
        unseen = not actor.scene.is_seen(actor.side, end.square)
        aim = "presses on with the mission" if errand.presses else "closes in"
        return aim + ", out of sight" * unseen
    return f"moves to where its risk is least, at {percent(plan.risk)}"
