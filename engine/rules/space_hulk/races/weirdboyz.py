"""Weirdboyz: their wild hands of cards, their two powers, and their Minderz."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from functools import partial

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Deed
from engine.events import Attacked, Noted
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.space_hulk import effects, psychic, shots
from engine.rules.space_hulk.activation import actor_of, in_play
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import Fighter, assault_deeds
from engine.rules.space_hulk.codex import Board, Codex, name_of, troop_of, unit_of, weapons_of
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import BADGES, clear
from engine.rules.space_hulk.movement import follow
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.races.orks import WAAAGH_CAST, cheers_for, is_orkoid, waaagh_worth
from engine.rules.space_hulk.registry import LIST_RULES, RULES, STEPS, Kits, Rule, register
from engine.rules.space_hulk.routes import FAR, Route, Walker
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart, beside
from models.hulk.plan import Square

BURSTA, DRAW = "brain-bursta", "weirdboy cards"
WAAAGH, LEFT_OUT = "Waaagh", "left out of the Waaagh"  # on sides, and on models
PANIC, MOOD = "panicking", "out of control"
WAAAGH_COST, MINDERZ = 7, 2

BADGES[MOOD] = "Out of control"


class Mood(IntEnum):
    FROZEN = 1
    FLEEING = 2
    BERSERK = 3
    ENTRANCED = 4
    SULKING = 5


MOODS = {
    Mood.FROZEN: "stands frozen",
    Mood.FLEEING: "will only run to the nearest Ork",
    Mood.BERSERK: "will only go for the nearest enemy",
    Mood.ENTRANCED: "will only use his powers",
    Mood.SULKING: "will not use his powers",
}


def _with(board: Board, side: int, special: str) -> list[str]:
    stands = scene_of(board).stands
    return [id for id in stands if stands[id].side == side and has(board, id, special)]


@register(STEPS, DRAW)
def draw_cards(board: Board, side: int) -> Action[None]:
    if weirdboyz := _with(board, side, "weirdboy"):
        yield from _new_hand(board, side, len(weirdboyz) > 1)


def _new_hand(board: Board, side: int, more: int) -> Action[None]:
    yield from psychic.discard(board, side, psychic.hand_of(board, side))
    (face,) = yield from roll("for the Weirdboy's cards")
    yield Noted(f"{board.state.sides[side]} draw psychic cards: {face + more}.")
    yield from psychic.deal(board, side, face + more)


@register(LIST_RULES, "minderz")
def minderz_needed(codex: Codex, army: Kits) -> Iterator[str]:
    specials = [name for profile, _ in army for name in codex.profiles[profile].special]
    if specials.count("minder") < MINDERZ * specials.count("weirdboy"):
        yield "Each Weirdboy needs two Minderz."


def _in_frenzy(board: Board, model: str | None) -> bool:
    state = board.state
    if not state.marks.get(WAAAGH) or not model or model not in state.models:
        return False
    roused = state.mark(WAAAGH, state.sides[state.side_of(model)])
    return bool(roused and is_orkoid(board, model) and not state.mark(LEFT_OUT, model))


@register(RULES, "weirdboy")
class Weirdboy(Rule):
    brings = ("minder",)

    def set_up(self, board: Board) -> Action[None]:
        """A side whose blips may hide one has cards from the start too."""
        for side in range(len(board.state.sides)):
            blips = options_of(board, side).blips
            hidden = DRAW in race_of(board, side).turn and (blips.start or blips.in_turn(1))
            if hidden or any(has(board, id, "weirdboy") for id in in_play(board, side)):
                yield from _new_hand(board, side, 0)

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, WAAAGH, [board.state.sides[side]])

    def action_points(self, board: Board, model: str, points: int) -> int:
        return points + _in_frenzy(board, model)

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        return replace(fighter, plus=fighter.plus + _in_frenzy(board, fighter.model))

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit:
        if _in_frenzy(board, hit.target):
            hit = replace(hit, need=min(max(hit.need, 1) + 1, 6))
        if shot.firer and _in_frenzy(board, shot.firer):
            hit = replace(hit, need=hit.need - (shot.weapon in weapons_of(board, shot.firer)))
        return hit

    def terrifies(self, board: Board, source: str, victim: str, does: bool) -> bool:
        return does and not _in_frenzy(board, victim)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, stand = actor.board, actor.model, actor.stand
        if not (stand and has(board, model, "weirdboy") and psychic.hand_of(board, actor.side)):
            return
        if psychic.silenced(board, model):
            return
        row = board.catalogue.weapons[BURSTA]
        for foe in actor.scene.foes(actor.side):
            seen = [at for at in actor.scene.stands[foe].squares if actor.scene.sees(model, at)]
            if near := [at for at in seen if apart(stand.square, at) <= (row.range or FAR)]:
                yield from _bursta_deeds(actor, Shot(model, BURSTA, near[0]), foe)
        if not board.state.mark(WAAAGH_CAST, board.state.sides[actor.side]):
            label, order = "Waaaaaaaagh!", Declare(actor.unit, "waaagh")
            if not cheers_for(board, model):
                yield Deed.refused(label, Intent.OTHER, order, "He must be cheered on.")
                return
            cast, worth = partial(_waaagh, board, model), partial(waaagh_worth, board, model)
            yield actor.deed("psychic", label, WAAAGH_COST, cast, order=order, worth=worth)


def _bursta_deeds(actor: Actor, shot: Shot, foe: str) -> Iterator[Deed]:
    board, unit = actor.board, unit_of(actor.board, foe)
    if shots.hit_on(board, shot, shot.square) and not _distraction(board, actor.model, shot.square):
        yield actor.deed(
            "psychic",
            "Brain Bursta",
            board.catalogue.weapons[BURSTA].cost,
            partial(_burst, board, shot, foe),
            Intent.ATTACK,
            Declare(actor.unit, BURSTA, unit),
            target=unit,
            odds=lambda: Odds((0, 1), (5 / 6, 1 / 6)),
            worth=lambda: 1 + board.state.units[unit].points / 100,
            details=lambda: ["It takes the whole hand of cards. Only an Aura saves the target."],
        )


def _burst(board: Board, shot: Shot, foe: str) -> Action[None]:
    assert shot.firer
    weirdboy, side = shot.firer, board.state.side_of(shot.firer)
    yield from psychic.discard(board, side, psychic.hand_of(board, side))
    yield Attacked("psychic", unit_of(board, weirdboy), unit_of(board, foe), ((weirdboy, foe),), 1)
    if psychic.nullified(board, foe, "Brain Bursta"):
        yield Noted("The Brain Bursta comes to nothing.", unit_of(board, weirdboy))
    else:
        yield from effects.resolve(board, shot)
    if (yield from roll("to keep his head", need="2+")) == (1,):
        yield Noted(f"The head of {name_of(board, weirdboy)} explodes.", unit_of(board, weirdboy))
        yield from destroy(board, weirdboy, None, BURSTA)


def _waaagh(board: Board, weirdboy: str) -> Action[None]:
    side, stands = board.state.side_of(weirdboy), scene_of(board).stands
    yield from psychic.discard(board, side, psychic.hand_of(board, side))
    yield Noted(f"{name_of(board, weirdboy)} lets loose the Waaaaaaaagh!", unit_of(board, weirdboy))
    own = (id for id in stands if stands[id].side == side)
    cut_off = [id for id in own if psychic.in_miasma(board, stands[id].square)]
    yield from mark(LEFT_OUT, [weirdboy, *cut_off])
    for name in (WAAAGH, WAAAGH_CAST):
        yield from mark(name, [board.state.sides[side]])


def _is_minded(board: Board, weirdboy: str) -> bool:
    scene, minderz = scene_of(board), _with(board, board.state.side_of(weirdboy), "minder")
    return any(scene.sees_model(weirdboy, id) or scene.sees_model(id, weirdboy) for id in minderz)


def _quarry(board: Board, weirdboy: str) -> dict[Square, int] | None:
    """The steps to the nearest of those whom his mood drives him towards."""
    mood, scene = board.state.mark(MOOD, weirdboy), scene_of(board)
    if mood not in (Mood.FLEEING, Mood.BERSERK) or weirdboy not in scene.stands:
        return None
    own = scene.stands[weirdboy]
    if mood == Mood.BERSERK:
        others = [id for id in scene.foes(own.side) if not troop_of(board, id).blip]
    else:
        mob = (id for id in _with(board, own.side, "cheering-on") if is_orkoid(board, id))
        others = [id for id in mob if id != weirdboy and not has(board, id, "gretchin")]
    away = scene.grid.steps_to((own.square,))
    nearest = min(others, key=lambda id: away.get(scene.stands[id].square, FAR), default=None)
    return scene.grid.steps_to(scene.stands[nearest].squares) if nearest else {}


def _distraction(board: Board, weirdboy: str, square: Square) -> str:
    steps = _quarry(board, weirdboy)
    return "He goes only for the nearest enemy." if steps and steps.get(square) != 0 else ""


def _driven_route(actor: Actor) -> Route:
    """Towards his quarry, ending face to face if it can."""
    steps, stand = _quarry(actor.board, actor.model), actor.stand
    if not (steps and stand) or actor.refusal("move", 0):
        return ()
    ends = {beside(at, t): (t + 2) % 4 for at, left in steps.items() if not left for t in range(4)}
    ends = {at: turn for at, turn in ends.items() if at in actor.scene.grid.floor}
    walker = Walker(actor)
    routes = [route for at in ends if (route := walker.to(at, ends[at])) is not None]
    return min(routes, key=len) if routes else walker.towards(steps, actor.points)


@register(RULES, "minder")
class Minderz(Rule):
    def actions_end(self, board: Board, side: int) -> Action[None]:
        for weirdboy in _with(board, side, "weirdboy"):
            yield from _obey_mood(board, weirdboy)
        alone = [id for id in _with(board, side, "weirdboy") if not _is_minded(board, id)]
        yield from mark(PANIC, alone)

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        for weirdboy in _with(board, side, "weirdboy"):
            panics = board.state.mark(PANIC, weirdboy) and not _is_minded(board, weirdboy)
            yield from clear(board.state, PANIC, [weirdboy])
            yield from clear(board.state, MOOD, [weirdboy])
            if panics and (face := (yield from roll("for the unminded Weirdboy"))[0]) in MOODS:
                text = f"{name_of(board, weirdboy)} is out of control: he {MOODS[Mood(face)]}."
                yield Noted(text, unit_of(board, weirdboy))
                yield from mark(MOOD, [weirdboy], face)

    def after_action(self, board: Board, model: str) -> Action[None]:
        for weirdboy in list(board.state.marks.get(MOOD, ())):
            if not board.state.models[weirdboy].at or _is_minded(board, weirdboy):
                yield from clear(board.state, MOOD, [weirdboy])

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        if killer and board.state.mark(MOOD, killer) == Mood.BERSERK:
            yield from mark(MOOD, [killer], int(Mood.FROZEN))

    def refusal(self, board: Board, model: str, action: str) -> str:
        if not (mood := board.state.mark(MOOD, model)):
            return ""
        walking = action in ("move", "turn", "door", "stand")
        psychic_act = action in ("psychic", "cast")
        defending = psychic_act and board.state.side_of(model) != board.state.active
        allowed = {
            Mood.FROZEN: defending,
            Mood.FLEEING: walking or defending,
            Mood.BERSERK: action not in ("cheer", "overwatch", "leave", "seal"),
            Mood.ENTRANCED: psychic_act or action == "be cheered",
            Mood.SULKING: not psychic_act,
        }[Mood(int(mood))]
        return "" if allowed else f"He is out of control, and {MOODS[Mood(int(mood))]}."

    def obstacle(self, board: Board, shot: Shot) -> str:
        return _distraction(board, shot.firer, shot.square) if shot.firer else ""

    def shuns(self, board: Board, model: str, square: Square) -> bool:
        if not board.state.mark(MOOD, model) or not (steps := _quarry(board, model)):
            return False
        return steps.get(square, FAR) > steps.get(scene_of(board).stands[model].square, FAR)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.marked(MOOD) and (route := _driven_route(actor)):
            order = Declare(actor.unit, "stampede")
            offer = Offer("Let him run", Intent.OTHER, order, worth=lambda: 0.5)
            yield Deed(offer, lambda _: follow(actor, route))


def _obey_mood(board: Board, weirdboy: str) -> Action[None]:
    """One whom his player has left standing goes by himself."""
    if not board.state.mark(MOOD, weirdboy) or not board.state.models[weirdboy].at:
        return
    actor = actor_of(board, unit := unit_of(board, weirdboy))
    if route := _driven_route(actor):
        yield from follow(actor, route)
    while board.state.mark(MOOD, weirdboy) == Mood.BERSERK and board.state.models[weirdboy].at:
        deed = next(assault_deeds(actor_of(board, unit)), None)
        if not (deed and deed.act and deed.offer.target):
            return
        yield from deed.act(deed.offer.order)
