"""The Tyranids' psychic cards, the Zoanthrope's four powers, and the Hive Tyrant's part in them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.actions import Action, Intent, choose, mark
from engine.activities import Deed
from engine.events import Attacked, Noted
from engine.odds import Odds, mean
from engine.orders import Declare
from engine.rules.space_hulk import effects, psychic, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.asking import aimed_deed
from engine.rules.space_hulk.codex import Board, Hidden, force_of, name_of, troop_of, unit_of
from engine.rules.space_hulk.extras.psychic_cards import discard_cards
from engine.rules.space_hulk.extras.terror import can_be_terrified
from engine.rules.space_hulk.marks import BADGES, clear
from engine.rules.space_hulk.registry import RULES, STEP_NEEDS, STEPS, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart
from models.hulk.plan import Square

HORROR, SCREAMING, FIELD = "the Horror", "screaming", "warp field"
SCREAMED = "screamed in turn"
BLAST = "warp-blast"
HORROR_COST, HORROR_RANGE = 6, 12
SCREAM_COST, SCREAM_CARDS = 8, 4
BLAST_CARDS, FIELD_COST, TYRANT_CARDS = 3, 4, 2

BADGES.update({HORROR: "The Horror", SCREAMING: "Screaming", FIELD: "Warp field"})
STEP_NEEDS.update(dict.fromkeys(("discard unwanted cards", "refill the hand"), "psychic-cards"))


@register(STEPS, "discard unwanted cards")
def discard_unwanted(board: Board, side: int) -> Action[None]:
    yield from discard_cards(board, side)
    while hand := psychic.least_useful(board, side):
        options = {"keep": "Keep the rest"} | {name: name for name in hand}
        if (name := (yield from choose(side, "Discard a card, to draw anew?", options))) == "keep":
            return
        yield from psychic.discard(board, side, [name])


@register(STEPS, "refill the hand")
def refill(board: Board, side: int) -> Action[None]:
    lacking = psychic.hand_size(board, side) - len(psychic.hand_of(board, side))
    yield from psychic.deal(board, side, lacking)


@register(RULES, "hive-tyrant")
class HiveTyrant(Rule):
    def hand_size(self, board: Board, side: int, size: int) -> int:
        present = any(has(board, id, "hive-tyrant") for id in psychic.psykers_of(board, side))
        return size + TYRANT_CARDS * bool(size and present)

    def refusal(self, board: Board, model: str, action: str) -> str:
        if action != "psychic" or not has(board, model, "hive-tyrant"):
            return ""
        if not psychic.hand_size(board, board.state.side_of(model)):
            return "It can use cards only while another psyker holds them."
        return (
            "It has used its card for this turn." if board.state.mark(psychic.CAST, model) else ""
        )


@register(RULES, "bears-the-horror")
class TheHorror(Rule):
    def terrifies(self, board: Board, source: str, victim: str, does: bool) -> bool:
        return does or bool(board.state.mark(HORROR, source) and not has(board, victim, "fearless"))


@register(RULES, "zoanthrope")
class Zoanthrope(Rule):
    brings = ("terror",)

    def revealed(self, board: Board, blip: str, hidden: list[Hidden]) -> Action[list[Hidden]]:
        side, troops = board.state.side_of(blip), board.catalogue.profiles
        hands = [
            troops[e.profile].hand for e in hidden if "zoanthrope" in troops[e.profile].special
        ]
        if hands and not psychic.hand_size(board, side):
            yield from psychic.deal(board, side, hands[0] - len(psychic.hand_of(board, side)))
        return hidden

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        """The dead too, since Squigs grow back."""
        own = force_of(board, side)
        for name in (HORROR, SCREAMING, FIELD):
            yield from clear(board.state, name, own)

    def after_action(self, board: Board, model: str) -> Action[None]:
        if stand := scene_of(board).stands.get(model):
            if psychic.in_miasma(board, stand.square):
                yield from clear(board.state, HORROR, [model])
            elif board.state.mark(FIELD, model):
                yield from psychic.dispel(board, stand.square)

    def refusal(self, board: Board, model: str, action: str) -> str:
        state = board.state
        if action != "psychic":
            return ""
        if state.mark(FIELD, model):
            return "It is wrapped in its warp field."
        screamers = (id for id in state.marks.get(SCREAMING, ()) if state.models[id].at)
        deafened = any(state.side_of(id) != state.side_of(model) for id in screamers)
        return "The psychic scream drowns out its powers." if deafened else ""

    def nullifies(self, board: Board, model: str, power: str) -> bool:
        return power != "force weapon" and bool(board.state.mark(FIELD, model))

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit | None:
        shielded = board.state.mark(FIELD, hit.target) and psychic.is_psychic(board, shot.weapon)
        return None if shielded else hit

    def shot_odds(self, board: Board, shot: Shot, odds: Odds) -> Odds:
        """One enemy who nullifies a Warp Blast saves the whole section."""
        if shot.weapon != BLAST or not shot.firer:
            return odds
        side, squares = board.state.side_of(shot.firer), shots.area_of(board, shot)
        return Odds() if psychic.is_futile(board, side, "Warp Blast", squares) else odds

    def shuns(self, board: Board, model: str, square: Square) -> bool:
        return bool(board.state.mark(FIELD, model)) and psychic.in_miasma(board, square)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model = actor.board, actor.model
        if actor.stand and has(board, model, "zoanthrope") and not psychic.silenced(board, model):
            powers = _Powers(actor, actor.stand.square)
            yield from powers.blasts()
            yield from powers.horrors()
            yield powers.scream()
            yield powers.field()


class _Powers:
    def __init__(self, actor: Actor, square: Square) -> None:
        self.actor, self.board, self.scene, self.square = actor, actor.board, actor.scene, square
        self.hand = len(psychic.hand_of(actor.board, actor.side))
        self.foes = actor.scene.foes(actor.side)
        self.psykers = [id for id in self.foes if troop_of(self.board, id).psyker]

    def _deed(
        self,
        label: str,
        order: Declare,
        price: tuple[int, int],
        effect: Callable[[], Action[None]],
        **offer: Any,
    ) -> Deed:
        """The `price` is in action points and cards."""
        actor, (cost, cards) = self.actor, price
        if cards > self.hand:
            return Deed.refused(label, Intent.OTHER, order, f"It needs more cards: {cards}.")

        def cast() -> Action[None]:
            yield Noted(f"{name_of(self.board, actor.model)} uses {label}.", actor.unit)
            if cards == self.hand:
                yield from psychic.discard(
                    self.board, actor.side, psychic.hand_of(self.board, actor.side)
                )
            else:
                yield from psychic.give_up(self.board, actor.side, cards)
            yield from effect()

        details = [f"Cards to discard: {cards}."] * bool(cards)
        return actor.deed("psychic", label, cost, cast, order=order, details=details.copy, **offer)

    def _reaches(self, square: Square, reach: int) -> bool:
        return apart(self.square, square) <= reach and self.scene.sees(self.actor.model, square)

    def blasts(self) -> Iterator[Deed]:
        """At each enemy in sight, and at any square."""
        actor, reach = self.actor, self.board.catalogue.weapons[BLAST].range or FAR
        assert actor.stand
        view = self.scene.view(actor.stand, self.square).keys() - self.scene.interior.shut
        squares = sorted(at for at in view if self._reaches(at, reach))
        foes = {id: at for at in squares if (id := self.scene.occupants.get(at)) in self.foes}
        for foe, square in foes.items():
            yield self._blast(square, unit_of(self.board, foe or ""))

        def cast(square: Square) -> Action[None]:
            deed = self._blast(square, None)
            assert deed.act
            return deed.act(deed.offer.order)

        if squares and (first := self._blast(squares[0], None)).act:
            label, complaint = first.offer.label, f"Choose an open square in sight, within {reach}."
            yield aimed_deed(actor, BLAST, label, squares, complaint, cast, Intent.ATTACK)

    def _blast(self, square: Square, target: str | None) -> Deed:
        board, shot = self.board, Shot(self.actor.model, BLAST, square)
        odds = partial(shots.odds_of, self.actor.known, shot)
        return self._deed(
            "Warp Blast",
            Declare(self.actor.unit, BLAST, target),
            (board.catalogue.weapons[BLAST].cost, BLAST_CARDS),
            partial(_blast, board, shot, target),
            intent=Intent.ATTACK,
            target=target,
            odds=odds,
            worth=lambda: mean(odds().kills) - 2 * mean(odds().losses),
        )

    def horrors(self) -> Iterator[Deed]:
        board = self.board
        for id, stand in self.scene.stands.items():
            fit = stand.side == self.actor.side and has(board, id, "bears-the-horror")
            if (
                fit
                and not (board.state.mark(HORROR, id) or psychic.in_miasma(board, stand.square))
                and self._reaches(stand.square, HORROR_RANGE)
            ):
                yield self._deed(
                    f"The Horror on {name_of(board, id)}",
                    Declare(self.actor.unit, "horror", unit_of(board, id)),
                    (HORROR_COST, 0),
                    partial(mark, HORROR, [id]),
                    worth=partial(self._dread, id),
                )

    def _dread(self, bearer: str) -> float:
        """The enemies who would be struck at once, or as it comes on."""
        board, stands = self.board, self.scene.stands
        steps = self.scene.grid.steps_to((stands[bearer].square,))
        near = (id for id in self.foes if steps.get(stands[id].square, FAR) <= HORROR_COST)
        return 0.4 * sum(can_be_terrified(board, id) for id in near)

    def scream(self) -> Deed:
        actor, turn = self.actor, self.board.state.turn
        label, order = "Psychic Scream", Declare(actor.unit, "scream")
        if 0 < actor.marked(SCREAMED) >= turn - 1:
            return Deed.refused(label, Intent.OTHER, order, "It cannot scream two turns running.")

        def scream() -> Action[None]:
            yield from mark(SCREAMING, [actor.model])
            yield from mark(SCREAMED, [actor.model], turn)

        price = SCREAM_COST, SCREAM_CARDS
        return self._deed(label, order, price, scream, worth=lambda: 0.3 * len(self.psykers))

    def field(self) -> Deed:
        actor = self.actor
        return self._deed(
            "Warp Field",
            Declare(actor.unit, "warp field"),
            (FIELD_COST, max(self.hand, 1)),
            partial(mark, FIELD, [actor.model]),
            worth=lambda: 0.2 * any(self.scene.sees(id, self.square) for id in self.psykers),
        )


def _blast(board: Board, shot: Shot, target: str | None) -> Action[None]:
    assert shot.firer
    if (
        yield from psychic.gets_through(board, shot.firer, "Warp Blast", shots.area_of(board, shot))
    ):
        expected = round(mean(shots.odds_of(board, shot).kills), 4)
        spot, fixture = (None, None) if target else shots.spot_of(board, shot)
        unit, lines = unit_of(board, shot.firer), () if target else ((shot.firer, ""),)
        yield Attacked("psychic", unit, target, lines, expected, piece=fixture, at=spot)
        yield from effects.resolve(board, shot)
