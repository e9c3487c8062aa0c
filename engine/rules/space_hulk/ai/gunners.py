"""Those with guns advance with care, cover the way that the enemy must come, and keep watch."""

from collections.abc import Iterator
from contextlib import suppress

from engine.odds import mean
from engine.orders import Declare, IllegalOrder, Order, Shoot
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.tasks import turning
from engine.rules.space_hulk.codex import unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.movement import order_for
from engine.rules.space_hulk.options import race_of
from engine.rules.space_hulk.routes import FAR, Route, Walker
from engine.rules.space_hulk.scene import is_clear
from engine.rules.space_hulk.shooting import cost_to_fire, guns_of
from engine.table.grid import apart, in_fire_arc, turn_towards
from models.hulk.plan import Square

WARY = 12  # steps from the enemy, within which he saves the points for overwatch
PRESSED = 4  # and within which he stands his ground
CAREFUL_PACE = 2  # squares a turn
KEPT_BACK = 1  # command points, for clearing a jam
WORTH_AMMUNITION = 0.6  # expected kills


def wishes(actor: Actor, errand: goals.Errand) -> Iterator[Order]:
    board, stand, unit = actor.board, actor.stand, actor.unit
    if actor.marked(Mark.ON_WATCH):
        return
    if actor.marked(Mark.JAMMED):
        yield Declare(unit, "clear-jam")
    threats, guards = goals.threats(board, actor.side), bool(stand) and errand.kind == "guard"
    danger = actor.scene.grid.steps_to(threats or goals.foes_entries(board, actor.side))
    gap = danger.get(stand.square, FAR) if stand else FAR
    lanes = (
        _lanes(actor, danger) if gap < FAR and (guards or (threats and gap <= WARY)) else [0] * 4
    )
    watchful = any(gun.overwatch for gun in guns_of(board, actor.model).values())
    late, rushed = _is_late(actor, errand), _fears_a_rush(actor)
    wary = watchful and any(lanes) and (rushed or guards or gap <= PRESSED)
    saved = actor.costs.get("overwatch", 0) if wary else 0
    # Command points go on a move only to round it off, or against the clock.
    spare = actor.points - actor.action_points - KEPT_BACK
    hurried = gap <= PRESSED or actor.action_points or late
    funds = actor.action_points + (max(min(spare, 2), 0) if hurried else 0)
    yield from _shots(actor, funds - saved * rushed if gap > 1 else actor.points)
    if any(shots.shots_left(board, actor.model, id) == 0 for id in guns_of(board, actor.model)):
        yield Declare(unit, "reload")
    holds = any(lanes) and gap <= (PRESSED if rushed and not late else 1)
    holds = holds or (guards and (rushed or gap > PRESSED * 2))
    if not holds and funds > saved and (route := _advance(actor, errand, funds - saved, rushed)):
        yield order_for(actor, route)
    if stand and max(lanes) > lanes[stand.turn] and (holds or not (lanes[stand.turn] or late)):
        yield turning(actor, lanes.index(max(lanes)))
    if stand and wary and lanes[stand.turn] and gap <= WARY + WARY // 2:
        yield Declare(unit, "overwatch")
    yield from _shots(actor, funds)


def _fears_a_rush(actor: Actor) -> bool:
    """Blips bring claws, against which he must stand and keep watch. Guns he can close with."""
    sides = range(len(actor.board.state.sides))
    return any(race_of(actor.board, side).blip for side in sides if side != actor.side)


def _advance(actor: Actor, errand: goals.Errand, funds: int, rushed: bool) -> Route:
    """Against guns he stops at the first square from which he can fire."""
    route, scene = Walker(actor).towards(errand.steps, funds), actor.scene
    targets = [] if rushed else [scene.stands[id].square for id in scene.foes(actor.side)]
    if errand.kind == "wreck":
        targets += [mark.square for mark in goals.marks_for(actor.board, actor.model)]
    for count, step in enumerate(route if targets else (), 1):
        if step.kind == "move" and step.square not in scene.occupants:
            view = scene.interior.view(step.square, step.turn)
            ahead = (at for at in targets if at in view and in_fire_arc(step.square, step.turn, at))
            if any(is_clear(view[at], scene.blocking) for at in ahead):
                return route[:count]
    return route


def reactions(actor: Actor) -> Iterator[Order]:
    """He leaves overwatch alone, since any action would end it."""
    if actor.marked(Mark.JAMMED):
        yield Declare(actor.unit, "clear-jam")
    elif actor.stand and not actor.marked(Mark.ON_WATCH):
        here, scene = actor.stand.square, actor.scene
        seen = [id for id in scene.foes(actor.side) if scene.sees_model(actor.model, id)]
        squares = sorted((scene.stands[id].square for id in seen), key=lambda at: apart(here, at))
        if squares and not in_fire_arc(here, actor.stand.turn, squares[0]):
            yield turning(actor, turn_towards(here, squares[0]))
        yield from _shots(actor, 0)
        if squares and apart(here, squares[0]) > 1:
            yield Declare(actor.unit, "overwatch")
        yield from _shots(actor, actor.points)


def _is_late(actor: Actor, errand: goals.Errand) -> bool:
    """Only on the way out is the whole distance known."""
    board = actor.board
    if errand.kind != "leave":
        return errand.presses and errand.kind != "seal"
    turns_left = board.scenario.turns - board.state.turn
    return goals.steps_left(board, actor.model) > CAREFUL_PACE * turns_left or not _fears_a_rush(
        actor
    )


def _lanes(actor: Actor, danger: dict[Square, int]) -> list[int]:
    """For each facing, how many squares he would cover that lie between him and the enemy."""
    scene, stand = actor.scene, actor.stand
    assert stand
    here, gap = stand.square, danger[stand.square]
    ways = [
        square
        for square, line in scene.grid.lines(here).items()
        if danger.get(square, FAR) + apart(here, square) <= gap + 1
        and is_clear(line, scene.blocking)
        and not (
            square in scene.occupants and scene.stands[scene.occupants[square]].side == actor.side
        )
    ]
    return [sum(in_fire_arc(here, turn, square) for square in ways) for turn in range(4)]


def _shots(actor: Actor, funds: int) -> Iterator[Order]:
    """The likeliest to kill, and of those the nearest. None that endangers a friend,
    and none with the only weapon that can do what the mission asks.
    """
    board, scene, stand, found = actor.board, actor.scene, actor.stand, []
    foes = [id for id in scene.foes(actor.side) if stand and scene.sees_model(actor.model, id)]
    marks = goals.marks_for(board, actor.model) if foes else []
    needed = {mark.rules.hit_as for mark in marks if not mark.rules.breaks_on}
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
                if stand and not mean(odds.losses) and gain > scarce * WORTH_AMMUNITION:
                    found.append((-gain, apart(stand.square, shot.square), weapon, foe))
    for *_, weapon, foe in sorted(found):
        yield Shoot(actor.unit, unit_of(board, foe), weapon=weapon)
