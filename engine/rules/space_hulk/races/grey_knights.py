"""Grey Knights: Nemesis weapons and the Psychic Blast."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, Intent
from engine.activities import Deed
from engine.events import Attacked
from engine.odds import Odds, mean
from engine.orders import Declare
from engine.rules.space_hulk import assault, psychic, shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import PSYCHIC_BLAST
from engine.rules.space_hulk.codex import Board, Codex, unit_of
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import exhaust
from engine.rules.space_hulk.registry import LIST_RULES, RULES, Kits, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has

BLAST_RANGE = 12
STRIKE = "nemesis-strike"
WORTH_A_TURN = 0.6  # the chance of a kill for which the AI ends a Grey Knight's turn
UNLED_KNIGHTS = 2


def _strikes_back(board: Board, model: str) -> bool:
    standing = has(board, model, "nemesis") and not board.state.mark(Mark.PRONE, model)
    return standing and not shots.unready(board, model, STRIKE)


@register(RULES, "nemesis")
class Nemesis(Rule):
    """It fires into an attacker who has only drawn."""

    def assault_fallout(
        self, board: Board, attacker: str, defender: str, draw: float, odds: Odds
    ) -> Odds:
        if not _strikes_back(board, defender):
            return odds
        return assault.bloodier(odds, 0, draw * shots.chance_against(board, STRIKE, attacker))

    def after_assault(self, board: Board, attacker: str, defender: str, lead: int) -> Action[None]:
        scene = scene_of(board)
        if not lead and defender in scene.stands and _strikes_back(board, defender):
            ahead = [at for at in scene.ahead_of(defender) if scene.occupants.get(at) == attacker]
            for square in ahead[:1]:
                yield from shooting.fire(board, Shot(defender, STRIKE, square))


@register(RULES, "psychic-blast")
class PsychicBlast(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, scene = actor.board, actor.model, actor.scene
        if not actor.stand or not has(board, model, "psychic-blast"):
            return
        for foe in scene.foes(actor.side):
            ranges = (scene.range_to(model, square) or FAR for square in scene.stands[foe].squares)
            if min(ranges) <= BLAST_RANGE and _can_harm(board, model, foe):
                yield self._at(actor, foe)

    def _at(self, actor: Actor, foe: str) -> Deed:
        board, target = actor.board, unit_of(actor.board, foe)
        order = Declare(actor.unit, "psychic blast", target)
        empty = "It needs at least one card." * (not psychic.hand_of(board, actor.side))
        if refusal := psychic.silenced(board, actor.model) or empty:
            return Deed.refused(PSYCHIC_BLAST, Intent.ATTACK, order, refusal)
        odds = partial(_blast_odds, actor.known, actor.model, foe)
        return actor.deed(
            "cast",
            PSYCHIC_BLAST,
            1,
            partial(_blast, board, actor.model, foe),
            Intent.ATTACK,
            order,
            target=target,
            odds=odds,
            worth=lambda: (odds().kills[1] - WORTH_A_TURN) * (actor.action_points <= 2),
            details=lambda: ["The odds are for laying down every card but Auras. His turn ends."],
        )


def _can_harm(board: Board, knight: str, foe: str) -> bool:
    within_reach = assault.fighter(board, knight, foe, "front").can_kill
    return within_reach and not psychic.nullified(board, foe, PSYCHIC_BLAST)


def _blast_odds(board: Board, knight: str, foe: str) -> Odds:
    cards, hand = board.catalogue.psychic_cards, psychic.hand_of(board, board.state.side_of(knight))
    one, other = assault.face_to_face(board, knight, foe)
    bonus = sum(cards[name].bonus for name in hand if name != psychic.AURA)
    hooded = has(board, foe, "aegis-hood") and psychic.may_block(board, foe)
    squares = scene_of(board).stands[foe].squares
    stopped = hooded or psychic.is_futile(
        board, board.state.side_of(knight), PSYCHIC_BLAST, squares
    )
    win = 0 if stopped else assault.chance_to_win(replace(one, plus=one.plus + bonus), other)
    return Odds((1 - win, win))


def _blast(board: Board, knight: str, foe: str) -> Action[None]:
    units, expected = (unit_of(board, knight), unit_of(board, foe)), _blast_odds(board, knight, foe)
    yield Attacked("psychic", *units, ((knight, foe),), round(mean(expected.kills), 4))
    one, other = assault.face_to_face(board, knight, foe)
    one = yield from psychic.channel(board, one, fewest=1)
    squares = scene_of(board).stands[foe].squares
    unblocked = yield from psychic.gets_through(board, knight, PSYCHIC_BLAST, squares)
    if unblocked and (yield from assault.contest(board, one, other)) > 0:
        yield from destroy(board, foe, knight, PSYCHIC_BLAST)
    yield from exhaust(board, knight)


@register(LIST_RULES, "grey knights")
def sergeant_needed(codex: Codex, army: Kits) -> Iterator[str]:
    profiles = [profile for profile, _ in army]
    if profiles.count("grey-knight") > UNLED_KNIGHTS and "grey-knight-sergeant" not in profiles:
        yield f"More than {UNLED_KNIGHTS} Grey Knights need a Grey Knight Sergeant."
