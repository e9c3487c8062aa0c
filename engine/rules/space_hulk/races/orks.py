"""The Ork mob: cheering on, looting, and blips that nobody knows until they are converted."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.actions import Action, Intent, Offer, choose, mark, roll
from engine.activities import Deed
from engine.events import Enlisted, Noted
from engine.orders import Declare
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.blips import face_of
from engine.rules.space_hulk.codex import Board, Hidden, Weapon, name_of, troop_of, unit_of
from engine.rules.space_hulk.entries import steps_to_foes
from engine.rules.space_hulk.harm import leaves_a_body
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.movement import follow
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.points import has_acted
from engine.rules.space_hulk.psychic import hand_of, silenced
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import Walker, cost_of
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.specials import has
from models.geometry import Point
from models.hulk.plan import Square

CHEERING = "cheering on"  # on "cheerer/hero"
BODY = "unlooted"  # on those killed this turn
WAAAGH_CAST = "Waaagh cast"  # on sides
CLOSE, MOB = 10, 3  # the Waaagh is worth casting for so many Orks within so many steps of a foe
CHEER_POINTS, LOOT_COST, LOOTS_ON = 2, 2, 6


def is_orkoid(board: Board, model: str) -> bool:
    """An Ork or a Gretchin, and no longer a blip."""
    return has(board, model, "cheering-on") and not troop_of(board, model).blip


def has_target(board: Board, model: str) -> bool:
    return bool(scene_of(board).foes_seen(model))


def cheers_for(board: Board, model: str) -> int:
    return sum(each.endswith(f"/{model}") for each in board.state.marks.get(CHEERING, ()))


def waaagh_worth(board: Board, weirdboy: str) -> float:
    state, side = board.state, board.state.side_of(weirdboy)
    if state.mark(WAAAGH_CAST, state.sides[side]) or not hand_of(board, side):
        return 0
    near, stands = steps_to_foes(board, side), scene_of(board).stands
    own = (s for id, s in stands.items() if s.side == side and id != weirdboy)
    mob = sum(near.get(stand.square, CLOSE + 1) <= CLOSE for stand in own)
    return mob / 5 * (mob >= MOB)


@register(RULES, "cheering-on")
class CheeringOn(Rule):
    """It is offered to the hero, since the player has him in hand when he wants the points."""

    def action_points(self, board: Board, model: str, points: int) -> int:
        return points + CHEER_POINTS * cheers_for(board, model)

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, CHEERING)

    def after_action(self, board: Board, model: str) -> Action[None]:
        scene = scene_of(board)
        for cheer in list(board.state.marks.get(CHEERING, ())):
            cheerer, _, hero = cheer.partition("/")
            if not (scene.stands.keys() >= {cheerer, hero} and scene.sees_model(cheerer, hero)):
                yield from clear(board.state, CHEERING, [cheer])

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, hero, scene = actor.board, actor.model, actor.scene
        if not (actor.stand and is_orkoid(board, hero)) or actor.interrupting:
            return
        if actor.marked(Mark.DONE) or actor.objection("be cheered"):
            return
        for id, stand in scene.stands.items():
            idle = stand.side == actor.side and id != hero and not has_acted(board, id)
            if idle and is_orkoid(board, id) and scene.sees_model(id, hero):
                unit = unit_of(board, id)
                if not actor_of(board, unit).refusal("cheer", 1):
                    offer = Offer(
                        f"Get a cheer from {board.name(unit)} (+{CHEER_POINTS} AP)",
                        Intent.OTHER,
                        Declare(actor.unit, "cheer", unit),
                        worth=partial(_worth_cheering, actor, id),
                        details=lambda: ["He gives up his turn, and must keep this one in sight."],
                    )
                    yield Deed(offer, partial(_cheer, board, id, hero))


def _cheer(board: Board, cheerer: str, hero: str, _: object) -> Action[None]:
    text = f"{name_of(board, cheerer)} cheers {name_of(board, hero)} on."
    yield Noted(text, unit_of(board, cheerer))
    yield from mark(Mark.DONE, [cheerer])
    yield from mark(CHEERING, [f"{cheerer}/{hero}"])


def _worth_cheering(hero: Actor, cheerer: str) -> float:
    """One with no target of his own helps a friend who has one, or who could cast the Waaagh."""
    board = hero.board
    if has_target(board, cheerer):
        return 0
    fresh = not has_acted(board, hero.model) and not cheers_for(board, hero.model)
    if fresh and has(board, hero.model, "weirdboy") and not silenced(board, hero.model):
        return waaagh_worth(board, hero.model)
    return 0.1 * (not hero.action_points and has_target(board, hero.model))


@register(RULES, "gretchin")
class Looting(Rule):
    def turn_begins(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, BODY)

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        blown_up = killer == model  # and his bomb with him
        if leaves_a_body(board, killer, cause) and not blown_up:
            yield from mark(BODY, [model])

    def labels(self, board: Board) -> Iterator[tuple[Point, str]]:
        state = board.state
        looters = scene_of(board).friends(state.active)
        for body in state.marks.get(BODY, ()):
            at = state.models[body].fell_at
            if at and any(_loot_on(board, looter, body) for looter in looters):
                yield at, "Loot"

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, stand = actor.board, actor.stand
        for body in board.state.marks.get(BODY, ()) if not actor.interrupting else ():
            at, items = board.state.models[body].fell_at, _loot_on(board, actor.model, body)
            if stand and at and items:
                yield from _looting_deeds(actor, body, actor.scene.grid.square(at))


def _looting_deeds(actor: Actor, body: str, square: Square) -> Iterator[Deed]:
    """To loot it, or to go to it with the points left to do so."""
    assert actor.stand
    board, name, unit = actor.board, name_of(actor.board, body), unit_of(actor.board, body)
    guarded, worth = actor.scene.is_beside_foe(actor.side, square), partial(_greed, actor, body)
    if square == actor.stand.square:
        label, order = f"Loot {name}", Declare(actor.unit, "loot", unit)
        if guarded:
            yield Deed.refused(label, Intent.OTHER, order, "An enemy is beside the body.")
        else:
            loot = partial(_loot, board, actor.model, body)
            yield actor.deed("loot", label, LOOT_COST, loot, order=order, worth=worth)
    elif not (guarded or actor.refusal("loot", LOOT_COST)):
        route = Walker(actor).to(square, None)
        if route and cost_of(route) + LOOT_COST <= actor.points:
            label = f"Go to the body of {name} ({cost_of(route)} AP)"
            offer = Offer(label, Intent.OTHER, Declare(actor.unit, "scavenge", unit), worth=worth)
            yield Deed(offer, lambda _: follow(actor, route))


def _greed(actor: Actor, body: str) -> float:
    """One with a shot to take has better things to do."""
    board = actor.board
    if has_target(board, actor.model):
        return 0
    best = board.catalogue.weapons[_loot_on(board, actor.model, body)[0]]
    return 0.1 + best.points / 100


def _loot_on(board: Board, looter: str, body: str) -> list[str]:
    """The dearest first."""
    models, weapons = board.state.models, board.catalogue.weapons
    usable = set(troop_of(board, looter).loots) - set(models[looter].weapons)
    items = [id for id in models[body].weapons if id in usable]
    return sorted(items, key=lambda id: -weapons[id].points)


def _is_firearm(weapon: Weapon) -> bool:
    """As against a grenade, a shell or a bomb."""
    return weapon.move_and_fire and weapon.area == "target"


def _loot(board: Board, looter: str, body: str) -> Action[None]:
    yield from clear(board.state, BODY, [body])
    (face,) = yield from roll("to loot", need=str(LOOTS_ON))
    if face < LOOTS_ON:
        return
    weapons, model = board.catalogue.weapons, board.state.models[looter]
    options = {id: weapons[id].name for id in _loot_on(board, looter, body)}
    item = yield from choose(board.side(model.unit), "What does he take?", options)
    kept = [
        id for id in model.weapons if not _is_firearm(weapons[item]) or not _is_firearm(weapons[id])
    ]
    yield Noted(f"{name_of(board, looter)} loots: {weapons[item].name}.", model.unit)
    yield Enlisted(board.state.units[model.unit], replace(model, weapons=(item, *kept)))
    for mode in (item, *weapons[item].modes):
        for counter in (Mark.FIRED, Mark.RECHARGING):
            if value := board.state.mark(counter, f"{body}/{mode}"):
                yield from mark(counter, [f"{looter}/{mode}"], value)


@register(RULES, "haphazard-blips")
class HaphazardBlips(Rule):
    """A scenario's `letters` may replace any row of the race's table."""

    def revealed(self, board: Board, blip: str, hidden: list[Hidden]) -> Action[list[Hidden]]:
        table = board.catalogue.races[troop_of(board, blip).race].blip_table
        kind = face_of(board, blip)
        rows = {**table, **options_of(board, board.state.side_of(blip)).blips.letters}
        if not table or f"{kind} 1" not in rows:
            return hidden
        (face,) = yield from roll(f"for the {kind} blip")
        return [each for each in rows.get(f"{kind} {face}", ()) for _ in range(each.count)]
