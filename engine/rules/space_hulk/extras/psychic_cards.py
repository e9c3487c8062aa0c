"""Drawing and playing psychic attack cards, and the markers that they leave."""

import dataclasses
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from engine.actions import Action, Intent, Offer, roll
from engine.activities import Deed
from engine.blame import owing_to
from engine.events import CloudChanged, Noted
from engine.orders import Declare
from engine.rules.space_hulk import effects, psychic
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.asking import aimed_deed
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, name_of, troop_of
from engine.rules.space_hulk.marks import clear, count_up
from engine.rules.space_hulk.points import pay
from engine.rules.space_hulk.registry import (
    CARD_EFFECTS,
    RULES,
    STEP_NEEDS,
    STEPS,
    Rule,
    register,
)
from engine.rules.space_hulk.scene import grid_of, markers_on, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has
from models.geometry import Point
from models.hulk.plan import Square

DRAWN_OVER = 2  # cards beyond the size of the hand
HASTENED = "action points from Warp Time"
STASIS, JINX, VORTEX = "stasis", "jinx", "vortex"


@register(RULES, "aegis-hood")
class AegisHood(Rule):
    """`psychic.gets_through` asks for it."""


@register(RULES, "force-weapon")
class ForceWeapon(Rule):
    def bolster(self, board: Board, fighter: Fighter, foe: str) -> Action[Fighter]:
        model = fighter.model
        if not has(board, model, "force-weapon"):
            return fighter
        yield from clear(board.state, psychic.CHANNELLED, [model])
        thwarted = psychic.silenced(board, model) or psychic.nullified(board, foe, "force weapon")
        if thwarted or fighter.flank != "front":
            return fighter
        return (yield from psychic.channel(board, fighter))


@register(RULES, "psychic-cards")
class PsychicCards(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.stand and actor.troop.psyker:
            for name in dict.fromkeys(psychic.hand_of(actor.board, actor.side)):
                card = actor.board.catalogue.psychic_cards.get(name)
                if card and card.effect:
                    effect = CARD_EFFECTS[card.effect](actor.board, actor.model, card)
                    yield _Casting(actor, name, effect).deed()

    def labels(self, board: Board) -> Iterator[tuple[Point, str]]:
        names = {card.weapon: name for name, card in board.catalogue.psychic_cards.items()}
        clouds = board.state.clouds.values()
        return ((cloud.at, names[cloud.weapon]) for cloud in clouds if cloud.weapon in names)

    def saves(self, board: Board, model: str, killer: str | None, cause: str) -> Action[bool]:
        if _is_under(board, model, STASIS):
            yield Noted(f"Nothing can harm {name_of(board, model)} in stasis.")
            return True
        return (yield from psychic.plays_aura(board, model))

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        frozen = any(_is_under(board, id, STASIS) for id in (fighter.model, foe))
        return dataclasses.replace(fighter, can_kill=False) if frozen else fighter

    def refusal(self, board: Board, model: str, action: str) -> str:
        return "It is frozen in stasis." * _is_under(board, model, STASIS)

    def eludes(self, board: Board, model: str) -> bool:
        return _is_under(board, model, STASIS)

    def unready(self, board: Board, model: str, weapon: str) -> str:
        jinxed = "Its gun is jinxed." * _is_under(board, model, JINX)
        return self.refusal(board, model, "fire") or jinxed

    def obstacle(self, board: Board, shot: Shot) -> str:
        return "That square is frozen in stasis." * (STASIS in markers_on(board, shot.square))

    def action_points(self, board: Board, model: str, points: int) -> int:
        return points + int(board.state.mark(HASTENED, model))

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, HASTENED)
        yield from clear(board.state, psychic.CAST)


def _is_under(board: Board, model: str, marker: str) -> bool:
    stand = scene_of(board).stands.get(model) if board.state.clouds else None
    return bool(stand and any(marker in markers_on(board, at) for at in stand.squares))


class _Casting:
    def __init__(self, actor: Actor, name: str, effect: psychic.Effect) -> None:
        self.actor, self.board, self.name, self.effect = actor, actor.board, name, effect
        self.card, self.intention = effect.card, f"cast {name.lower()}"
        self.aims = [at for at in effect.aims() if not psychic.in_miasma(actor.board, at)]

    def deed(self) -> Deed:
        actor = self.actor
        label, like = f"{self.name} ({self.card.cost} AP)", Declare(actor.unit, self.intention)
        if refusal := self._refusal():
            return Deed.refused(label, Intent.OTHER, like, refusal)
        foreseen = type(self.effect)(actor.known, actor.model, self.card)
        worths = {square: foreseen.worth(square) for square in self.aims}
        for square in [square for square in worths if worths[square] > 0]:
            if psychic.is_futile(actor.known, actor.side, self.name, foreseen.squares(square)):
                worths[square] = 0
        best = sorted(self.aims, key=lambda square: -worths[square])
        about = [(self.effect.__doc__ or "").strip()]
        offer: dict[str, Any] = {"worth": lambda: worths[best[0]], "details": about.copy}
        if actor.stand and best == [actor.stand.square]:
            return Deed(Offer(label, Intent.OTHER, like, **offer), lambda _: self._cast(best[0]))
        complaint = f"{self.name} cannot be cast at that square."
        return aimed_deed(actor, self.intention, label, best, complaint, self._cast, **offer)

    def _refusal(self) -> str:
        actor = self.actor
        if troop_of(self.board, actor.model).psyker < self.card.level:
            return f"That needs a psyker of level {self.card.level}."
        refusal = psychic.silenced(self.board, actor.model) or actor.refusal("cast", self.card.cost)
        return refusal or "There is nothing to cast it at." * (not self.aims)

    def _cast(self, aim: Square) -> Action[None]:
        board, model = self.board, self.actor.model
        yield from pay(board, model, self.card.cost)
        yield from psychic.discard(board, self.actor.side, [self.name])
        yield from count_up(board.state, psychic.CAST, model)
        yield Noted(f"{name_of(board, model)} casts {self.name}.", self.actor.unit)
        squares = self.effect.squares(aim)
        if (yield from psychic.gets_through(board, model, self.name, squares, self.card.suit)):
            yield from self.effect.take(aim)
        yield from self.actor.aftermath(board, model)


@register(STEPS, "draw psychic cards")
def draw_cards(board: Board, side: int) -> Action[None]:
    if size := psychic.hand_size(board, side):
        yield from psychic.deal(board, side, size + DRAWN_OVER - len(psychic.hand_of(board, side)))


@register(STEPS, "discard psychic cards")
def discard_cards(board: Board, side: int) -> Action[None]:
    hand = psychic.hand_of(board, side)
    if size := psychic.hand_size(board, side):
        yield from psychic.give_up(board, side, len(hand) - size)
    else:
        yield from psychic.discard(board, side, hand)


@register(STEPS, "move vortices")
def move_vortices(board: Board, side: int) -> Action[None]:
    """Each goes to one of the sections that touch its own, at random."""
    grid = grid_of(board)
    for id, cloud in board.state.clouds.items():
        own = set(map(grid.square, cloud.spread)) if cloud.weapon == VORTEX else set()
        shut = scene_of(board).interior.sphincters
        beyond = {at for square in own - shut for at in grid.neighbours[square]} - own - shut
        if sections := sorted({tuple(sorted(grid.section(at))) for at in beyond}):
            face = 1
            if len(sections) > 1:
                (face,) = yield from roll("for the vortex's path", sides=len(sections))
            squares = sections[face - 1]
            spread = tuple(map(grid.point, squares))
            yield Noted("The vortex moves on.")
            yield CloudChanged(id, replace(cloud, at=spread[0], spread=spread))
            # In a hive ship a section is the squares round one, so the shot must be at that one.
            centre = next(at for at in squares if set(grid.section(at)) == set(squares))
            yield from effects.land(board, shot := Shot(None, VORTEX, centre))
            yield from owing_to(cloud.by, effects.strike_squares(board, shot, squares))


@register(STEPS, "psychic decay")
def roll_for_decay(board: Board, side: int) -> Action[None]:
    cards = {card.weapon: card for card in board.catalogue.psychic_cards.values()}
    for id, cloud in board.state.clouds.items():
        if (card := cards.get(cloud.weapon)) and card.decays_on:
            (face,) = yield from roll(
                f"for the {cloud.weapon} to last", need=f"{card.decays_on + 1}+"
            )
            if face <= card.decays_on:
                yield CloudChanged(id, replace(cloud, fading=True))


@register(STEPS, "psychic dispersal")
def disperse(board: Board, side: int) -> Action[None]:
    for id, cloud in board.state.clouds.items():
        if cloud.fading:
            yield Noted(f"The {cloud.weapon} disperses.")
            yield CloudChanged(id, None)


STEP_NEEDS.update(
    dict.fromkeys(
        (
            "draw psychic cards",
            "discard psychic cards",
            "move vortices",
            "psychic decay",
            "psychic dispersal",
        ),
        "psychic-cards",
    )
)
