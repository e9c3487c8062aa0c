"""Those who carry both gun and blade charge when the odds of the assault favour them."""

from collections.abc import Iterator
from contextlib import suppress

from engine.odds import Odds, mean
from engine.orders import Declare, IllegalOrder, Order, Shoot
from engine.rules.space_hulk import assault, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.codex import Board, unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.movement import order_for
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR, Step, Walker, cost_of
from engine.rules.space_hulk.scene import Scene, moved
from engine.rules.space_hulk.shooting import guns_of
from engine.table.grid import beside
from models.hulk.plan import Square, covered

FAIR = 0.9  # kills for each death, at which an assault is worth making
WORTH_TRIPPING = 0.6  # enemies expected to fall


@register(RULES, "duellist")
class Duellist(Rule):
    """It changes no rule. The AI asks for it."""


def wishes(actor: Actor) -> Iterator[Order]:
    """Nothing, if it had better use its gun."""
    free = not (actor.marked(Mark.ON_WATCH) or actor.objection("assault"))
    if free and (first := next(charge(actor), None)):
        yield from _tripping_shots(actor)
        yield first


def foes_around(scene: Scene, side: int, square: Square, turn: int = 0) -> dict[str, int]:
    """Those that could be assaulted from a square, each with the way to face, from `turn` on."""
    turns = ((turn + quarter) % 4 for quarter in (0, 1, 3, 2))
    found = ((scene.occupants.get(beside(square, each)), each) for each in turns)
    stands = scene.stands
    return {id: way for id, way in found if id and stands[id].side != side and not stands[id].blip}


def odds_from(board: Board, model: str, square: Square, turn: int, foe: str) -> Odds:
    there = moved(board, model, "walk", [square], turn)
    return assault.odds_of(board.supposing(there), model, foe)


def charge(actor: Actor) -> Iterator[Order]:
    """The next order of each favourable assault that it has the points for."""
    board, scene, stand = actor.board, actor.scene, actor.stand
    steps = goals.striking_steps(board, actor.side)
    spare = actor.action_points - actor.costs.get("assault", FAR)
    if spare < 0 or (stand and steps.get(stand.square, FAR) > 2 * spare):
        return
    if stand and stand.span > 1:
        yield from _wide_charge(actor, spare)
        return
    route = Walker(actor).towards(steps, spare)
    if not (place := route[-1] if route else stand):
        return
    for foe, turn in foes_around(scene, actor.side, place.square, place.turn).items():
        odds = odds_from(board, actor.model, place.square, turn, foe)
        if mean(odds.kills) <= FAIR * mean(odds.losses):
            continue
        if route:
            yield order_for(actor, route)
        elif turn != place.turn:
            yield order_for(actor, (Step("turn", place.square, turn, 0),))
        else:
            yield Declare(actor.unit, "assault", unit_of(board, foe))


def _wide_charge(actor: Actor, spare: int) -> Iterator[Order]:
    """A model on four squares is a monster, and fears no odds."""
    assert actor.stand
    scene, walker = actor.scene, Walker(actor)
    for corner in (actor.stand.square, *walker.reach()):
        for square in covered(corner, actor.stand.span):
            for foe, turn in foes_around(scene, actor.side, square).items():
                route = walker.to(corner, turn)
                if route == ():
                    yield Declare(actor.unit, "assault", unit_of(actor.board, foe))
                elif route and cost_of(route) <= spare:
                    yield order_for(actor, route)


def _tripping_shots(actor: Actor) -> Iterator[Order]:
    """Never among friends, and only if it will still have the points to charge."""
    board, scene, stand = actor.board, actor.scene, actor.stand
    steps = goals.striking_steps(board, actor.side)
    for weapon, gun in guns_of(board, actor.model).items() if stand else ():
        assert stand
        if not gun.knocks_down or steps.get(stand.square, FAR) + gun.cost >= actor.action_points:
            continue
        for foe in scene.foes(actor.side):
            with suppress(IllegalOrder):
                hits = shots.hits_of(board, shots.plan_at(board, actor.model, weapon, foe))
                upright = [hit for hit in hits if not board.state.mark(Mark.PRONE, hit.target)]
                safe = all(scene.stands[hit.target].side != actor.side for hit in hits)
                if safe and sum(hit.chance for hit in upright) >= WORTH_TRIPPING:
                    yield Shoot(actor.unit, unit_of(board, foe), weapon=weapon)
