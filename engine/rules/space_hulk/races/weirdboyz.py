"""Weirdboyz: their wild hands of cards and their two powers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, Intent, mark, roll
from engine.activities import Deed
from engine.events import Attacked, Noted
from engine.odds import Odds
from engine.orders import Declare
from engine.rules.space_hulk import effects, psychic, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, name_of, unit_of, weapons_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import clear
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.races.minderz import distraction, those_with
from engine.rules.space_hulk.races.orks import WAAAGH_CAST, cheers_for, is_orkoid, waaagh_worth
from engine.rules.space_hulk.registry import RULES, STEPS, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart

BURSTA, DRAW = "brain-bursta", "weirdboy cards"
WAAAGH, LEFT_OUT = "Waaagh", "left out of the Waaagh"  # on sides, and on models
WAAAGH_COST = 7


@register(STEPS, DRAW)
def draw_cards(board: Board, side: int) -> Action[None]:
    if weirdboyz := those_with(board, side, "weirdboy"):
        yield from _new_hand(board, side, len(weirdboyz) > 1)


def _new_hand(board: Board, side: int, more: int) -> Action[None]:
    yield from psychic.discard(board, side, psychic.hand_of(board, side))
    (face,) = yield from roll("for the Weirdboy's cards")
    yield Noted(f"{board.state.sides[side]} draw psychic cards: {face + more}.")
    yield from psychic.deal(board, side, face + more)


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
        if psychic.silenced(board, model) or actor.objection("cast"):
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
    stopped = psychic.in_miasma(board, shot.square) or distraction(board, actor.model, shot.square)
    if shots.hit_on(board, shot, shot.square) and not stopped:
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
    yield from effects.resolve(board, shot)
    if (yield from roll("to keep his head", need="2+")) == (1,):
        yield Noted(f"The head of {name_of(board, weirdboy)} explodes.", unit_of(board, weirdboy))
        yield from destroy(board, weirdboy, None, BURSTA)


def _waaagh(board: Board, weirdboy: str) -> Action[None]:
    side, stands = board.state.side_of(weirdboy), scene_of(board).stands
    yield from psychic.discard(board, side, psychic.hand_of(board, side))
    yield Noted(f"{name_of(board, weirdboy)} lets loose the Waaaaaaaagh!", unit_of(board, weirdboy))
    own = scene_of(board).friends(side)
    cut_off = [id for id in own if psychic.in_miasma(board, stands[id].square)]
    yield from mark(LEFT_OUT, [weirdboy, *cut_off])
    for name in (WAAAGH, WAAAGH_CAST):
        yield from mark(name, [board.state.sides[side]])
