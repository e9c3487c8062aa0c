"""Those with guns advance with care, cover the way that the enemy must come, and keep watch."""

from collections.abc import Iterator
from contextlib import suppress

from engine.odds import mean
from engine.orders import Declare, IllegalOrder, Order, Shoot
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.fronts import PRESSED, Front
from engine.rules.space_hulk.ai.tasks import turning
from engine.rules.space_hulk.codex import unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.movement import order_for
from engine.rules.space_hulk.routes import FAR, Route, Walker
from engine.rules.space_hulk.scene import is_clear
from engine.rules.space_hulk.shooting import cost_to_fire, guns_of
from engine.table.grid import apart, in_fire_arc, turn_towards
from models.hulk.plan import Square

POUNCE = 6  # squares, from which an enemy can be on him in one turn
KEPT_BACK = 1  # command points, for clearing a jam
WORTH_AMMUNITION = 0.6  # expected kills


def wishes(actor: Actor, errand: goals.Errand) -> Iterator[Order]:
    board, unit = actor.board, actor.unit
    if actor.marked(Mark.ON_WATCH):
        return
    if actor.marked(Mark.JAMMED):
        yield Declare(unit, "clear-jam")
    front = Front(actor, errand)
    saved = actor.costs.get("overwatch", 0) if front.is_worth_watching else 0
    # Command points go on a move only to round it off, or against the clock.
    spare = actor.points - actor.action_points - KEPT_BACK
    hurried = front.gap <= PRESSED or actor.action_points or front.late
    funds = actor.action_points + (max(min(spare, 2), 0) if hurried else 0)
    yield from best_shots(actor, funds - saved * front.rushed if front.gap > 1 else actor.points)
    if front.rushed and front.threats and front.gap <= POUNCE + 1:
        yield from barrier(actor, errand, front.danger)
    if any(shots.shots_left(board, actor.model, id) == 0 for id in guns_of(board, actor.model)):
        yield Declare(unit, "reload")
    if route := front.better_post() if front.holds else _advance(front, funds - saved):
        yield order_for(actor, route)
    if stand := actor.stand:
        lanes, ahead = front.lanes, front.lanes[stand.turn]
        if max(lanes) > ahead and (front.holds or not (ahead or front.late)):
            yield turning(actor, lanes.index(max(lanes)))
        if saved and ahead:
            yield Declare(unit, "overwatch")
    yield from best_shots(actor, funds)


def _advance(front: Front, funds: int) -> Route:
    """He stops at the first square from which he can fire at guns, or at what he must wreck."""
    actor, errand, scene = front.actor, front.errand, front.actor.scene
    if funds <= 0:
        return ()
    route = Walker(actor).towards(errand.steps, funds)
    if errand.kind == "wreck" and goals.is_vital(actor.board, actor.model):
        route = _sheltered(actor, route)
    foes = [] if front.rushed or front.duels or front.late else scene.foes(actor.side)
    targets = [scene.stands[id].square for id in foes]
    targets += [mark.square for mark in goals.marks_for(actor.board, actor.model)]
    for count, step in enumerate(route if targets else (), 1):
        if step.kind == "move" and step.square not in scene.occupants:
            view = scene.interior.view(step.square, step.turn)
            ahead = (at for at in targets if at in view and in_fire_arc(step.square, step.turn, at))
            if any(is_clear(view[at], scene.blocking) for at in ahead):
                return route[:count]
    return route


def _sheltered(actor: Actor, route: Route) -> Route:
    """One whom the mission needs stays out of sight while there are others to clear the way."""
    board, scene = actor.board, actor.scene
    own = scene.friends(actor.side)
    alone = all(goals.is_vital(board, id) for id in own)
    if alone or not actor.stand or scene.is_seen(actor.side, actor.stand.square):
        return route
    while route and scene.is_seen(actor.side, route[-1].square):
        route = route[:-1]
    return route if route and route[-1].kind == "move" else ()


def reactions(actor: Actor) -> Iterator[Order]:
    """He leaves overwatch alone, since any action would end it."""
    if actor.marked(Mark.JAMMED):
        yield Declare(actor.unit, "clear-jam")
    elif actor.stand and not actor.marked(Mark.ON_WATCH):
        here, scene = actor.stand.square, actor.scene
        seen = scene.foes_seen(actor.model)
        squares = sorted((scene.stands[id].square for id in seen), key=lambda at: apart(here, at))
        if squares and not in_fire_arc(here, actor.stand.turn, squares[0]):
            yield turning(actor, turn_towards(here, squares[0]))
        yield from best_shots(actor, 0)
        if squares and apart(here, squares[0]) > 1:
            yield Declare(actor.unit, "overwatch")
        yield from best_shots(actor, actor.points)


def _thrift(actor: Actor, shot: shots.Shot) -> float:
    """The kills that a shot must promise to be worth its ammunition."""
    assert actor.stand
    near = apart(actor.stand.square, shot.square) <= POUNCE
    return WORTH_AMMUNITION / (3 if near else 1)


def barrier(actor: Actor, errand: goals.Errand, danger: dict[Square, int]) -> Iterator[Order]:
    """Flames across the way by which the enemy is about to come, unless he must go that way."""
    board, scene, stand = actor.board, actor.scene, actor.stand
    assert stand
    here, gap = stand.square, danger[stand.square]
    view = scene.interior.view(here, stand.turn)
    ways = [at for at in view if danger.get(at, FAR) + apart(here, at) <= gap]
    if errand.presses:
        ways = [at for at in ways if errand.steps.get(at, FAR) > errand.steps.get(here, FAR)]
    for weapon, gun in guns_of(board, actor.model).items():
        for square in sorted(ways, key=danger.__getitem__) if gun.lingers else ():
            if gun.area == "section" and square not in scene.interior.effects:
                area = shots.area_of(board, shots.Shot(actor.model, weapon, square))
                held = (scene.stands[scene.occupants[at]] for at in area if at in scene.occupants)
                if all(each.side != actor.side for each in held):
                    yield Shoot(actor.unit, None, weapon=weapon, at=scene.grid.point(square))


def best_shots(actor: Actor, funds: int) -> Iterator[Order]:
    """The likeliest to kill, and of those the nearest. None that endangers a friend,
    and none with the only weapon that can do what the mission asks.
    """
    board, scene, stand, found = actor.board, actor.scene, actor.stand, []
    foes = scene.foes_seen(actor.model) if stand else []
    needed = goals.needed_for(board, actor.model) if foes else set()
    for weapon, gun in guns_of(board, actor.model).items() if foes else ():
        if not needed.isdisjoint(gun.kills):
            continue
        if cost_to_fire(actor, gun) > max(funds, 0) or gun.area == "own-section":
            continue
        for foe in foes:
            with suppress(IllegalOrder):
                odds = shots.odds_of(board, shot := shots.plan_at(board, actor.model, weapon, foe))
                scarce = shots.shots_left(board, actor.model, weapon) is not None
                gain = round(mean(odds.kills) / max(gun.uses, 1), 6)
                if gun.knocks_down and gun.area == "target":
                    gain = sum(hit.chance for hit in shots.hits_of(board, shot)) / 2
                if stand and not mean(odds.losses) and gain > scarce * _thrift(actor, shot):
                    found.append((-gain, apart(stand.square, shot.square), weapon, foe))
    for *_, weapon, foe in sorted(found):
        yield Shoot(actor.unit, unit_of(board, foe), weapon=weapon)
