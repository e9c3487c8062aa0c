"""What every psychic card and power shares: the hand, and the duel of Force cards.

A psyker is a troop with a `psyker` level. A rule silences one by refusing the action 'psychic'.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from engine.actions import Action, choose
from engine.decks import draw
from engine.events import CloudChanged, HandChanged, Noted
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, Card, name_of, troop_of, unit_of
from engine.rules.space_hulk.marks import Mark, count_up
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.scene import markers_on, scene_of
from engine.rules.space_hulk.specials import has, objection, rules_with
from models.hulk.plan import Square

HAND = "psychic cards"
AURA, FORCE = "Aura", "Force"  # a Force card's name is its suit's, and then this
CAST = "cards cast"  # on psykers, for this turn
CHANNELLED = "cards channelled"  # on psykers, in their latest close assault
MIASMA = "miasma"


@dataclass(frozen=True)
class Effect:
    """What a card does. It is aimed at a square, which for some is the caster's own."""

    board: Board
    caster: str
    card: Card

    def aims(self) -> Iterable[Square]:
        return [scene_of(self.board).stands[self.caster].square]

    def squares(self, aim: Square) -> Sequence[Square]:
        """Those whose models may resist it."""
        return ()

    def worth(self, aim: Square) -> float:
        """In enemies killed. It may use only what the caster's side knows."""
        raise NotImplementedError

    def take(self, aim: Square) -> Action[None]:
        raise NotImplementedError


def hand_of(board: Board, side: int) -> tuple[str, ...]:
    return board.state.hand(HAND, side)


def psykers_of(board: Board, side: int) -> list[str]:
    return [id for id in scene_of(board).friends(side) if troop_of(board, id).psyker]


def hand_size(board: Board, side: int) -> int:
    """The largest hand that one of its psykers brings, and a card for each other who brings one."""
    hands = [size for id in psykers_of(board, side) if (size := troop_of(board, id).hand)]
    size = max(hands) + len(hands) - 1 if hands else 0
    for rule in rules_with(board, Rule.hand_size):
        size = rule.hand_size(board, side, size)
    return size


def deal(board: Board, side: int, count: int) -> Action[None]:
    """Each side draws from a deck of its own, into which spent cards go straight back."""
    held, cards = hand_of(board, side), board.catalogue.psychic_cards
    deck = [name for name, card in cards.items() for _ in range(card.count - held.count(name))]
    if drawn := (yield from draw(deck, count)):
        yield HandChanged(HAND, side, (*held, *drawn))


def discard(board: Board, side: int, cards: Iterable[str]) -> Action[None]:
    left = list(hand_of(board, side))
    for card in cards:
        left.remove(card)
    if len(left) < len(hand_of(board, side)):
        yield HandChanged(HAND, side, tuple(left))


def least_useful(board: Board, side: int) -> list[str]:
    """Its hand, with cards beyond its psykers first and Auras last."""
    level = max((troop_of(board, id).psyker for id in psykers_of(board, side)), default=0)

    def use(name: str) -> int:
        card = board.catalogue.psychic_cards[name]
        if card.effect:
            return 1 + card.bonus if card.level <= level else 0
        return 10 if name == AURA else 1

    return sorted(hand_of(board, side), key=use)


def give_up(board: Board, side: int, count: int) -> Action[None]:
    """The player discards so many cards of his choice."""
    for _ in range(min(count, len(hand_of(board, side)))):
        options = {name: name for name in least_useful(board, side)}
        yield from discard(board, side, [(yield from choose(side, "Discard a card.", options))])


def in_miasma(board: Board, square: Square) -> bool:
    return MIASMA in markers_on(board, square)


def silenced(board: Board, model: str) -> str:
    """Why a model cannot now use cards or powers."""
    stand = scene_of(board).stands.get(model)
    if not stand or not troop_of(board, model).psyker:
        return "It is not a psyker on the board."
    if in_miasma(board, stand.square):
        return "It is in a miasma."
    return objection(board, model, "psychic")


def may_block(board: Board, model: str) -> bool:
    """With Force cards or a hood. Terror leaves a psyker only his Aura, unless a Pariah's."""
    state = board.state
    helpless = state.mark(Mark.TERRIFIED, model) and not state.mark(Mark.UNNERVED, model)
    return not (helpless or silenced(board, model))


def nullified(board: Board, model: str, power: str) -> bool:
    return any(rule.nullifies(board, model, power) for rule in rules_with(board, Rule.nullifies))


def _foes_on(board: Board, side: int, squares: Sequence[Square]) -> list[str]:
    scene = scene_of(board)
    there = dict.fromkeys(scene.occupants[at] for at in squares if at in scene.occupants)
    return [id for id in there if scene.stands[id].side != side]


def is_futile(board: Board, side: int, power: str, squares: Sequence[Square]) -> bool:
    """Whether a Miasma on these squares, or a foe there who is proof against it, would stop it."""
    proof = (nullified(board, foe, power) for foe in _foes_on(board, side, squares))
    return any(in_miasma(board, at) for at in squares) or any(proof)


def gets_through(
    board: Board, caster: str, power: str, squares: Sequence[Square], suit: str | None = None
) -> Action[bool]:
    """Whether an attack on these squares beats the hoods and Force cards of the psykers there.

    Without a `suit`, any Force card will do. An Aura is played later, against the kill itself.
    """
    side = board.state.side_of(caster)
    if is_futile(board, side, power, squares):
        yield Noted(f"The {power} comes to nothing.", unit_of(board, caster))
        return False
    defenders = [id for id in _foes_on(board, side, squares) if may_block(board, id)]
    hoods = [id for id in defenders if has(board, id, "aegis-hood")][:1]
    while defenders:
        if hoods:
            yield Noted(f"{name_of(board, hoods.pop())} has a free Force against the {power}.")
        elif not (yield from _force(board, defenders[0], suit, f"Block the {power}?")):
            break
        if not (yield from _force(board, caster, suit, f"Drive the {power} home?")):
            yield Noted(f"The {power} is blocked.", unit_of(board, caster))
            return False
    return True


def _force(board: Board, psyker: str, suit: str | None, question: str) -> Action[bool]:
    side, cards = board.state.side_of(psyker), board.catalogue.psychic_cards
    fits = [n for n in hand_of(board, side) if n.endswith(FORCE) and suit in (None, cards[n].suit)]
    return (yield from _answer(board, psyker, fits, question))


def plays_aura(board: Board, model: str) -> Action[bool]:
    """Whether a psyker saves himself from something with an Aura."""
    if AURA not in hand_of(board, board.state.side_of(model)):
        return False
    return (yield from _answer(board, model, [AURA], f"Save {name_of(board, model)}?"))


def _answer(board: Board, psyker: str, cards: list[str], question: str) -> Action[bool]:
    if silenced(board, psyker):
        return False
    side, options = board.state.side_of(psyker), {name: f"Play {name}" for name in cards}
    if (name := (yield from choose(side, question, options | {"no": "Keep the cards"}))) == "no":
        return False
    yield from discard(board, side, [name])
    yield Noted(f"{name_of(board, psyker)} plays {name}.", unit_of(board, psyker))
    return True


def channel(board: Board, fighter: Fighter, fewest: int = 0) -> Action[Fighter]:
    """The psyker lays down cards one at a time, and adds their bonuses to his score."""
    model, laid, cards = fighter.model, 0, board.catalogue.psychic_cards
    side = board.state.side_of(model)
    while hand := least_useful(board, side):
        options = {name: f"{name} (+{cards[name].bonus})" for name in hand}
        options = options if laid < fewest else {"no": "No more cards"} | options
        advised = hand[0] if fighter.plus < 4 and hand[0] != AURA else None
        question = f"{name_of(board, model)} has {fighter.plus:+}. Add a card?"
        if (name := (yield from choose(side, question, options, advised))) == "no":
            break
        yield from discard(board, side, [name])
        yield Noted(f"{name_of(board, model)} lays down {name}.", unit_of(board, model))
        fighter, laid = replace(fighter, plus=fighter.plus + cards[name].bonus), laid + 1
    yield from count_up(board.state, CHANNELLED, model, laid - board.state.mark(CHANNELLED, model))
    return fighter


def is_psychic(board: Board, weapon: str) -> bool:
    cards = board.catalogue.psychic_cards.values()
    return board.catalogue.weapons[weapon].psychic or any(card.weapon == weapon for card in cards)


def dispel(board: Board, square: Square) -> Action[None]:
    """Lifts every psychic marker on a square."""
    for weapon, id in markers_on(board, square).items():
        if is_psychic(board, weapon):
            yield CloudChanged(id, None)
