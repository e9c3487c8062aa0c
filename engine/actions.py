"""The steps that an action yields to the driver: events, dice rolls and prompts.

An action is a short generator. It nests others with `yield from`, holds ids, and reads the board
again after every yield. None outlives the action that started it.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import Struct

from engine.catalogue import Weapon
from engine.events import Event, Marked
from engine.frozen import Frozen
from engine.odds import Odds
from engine.orders import Choose, IllegalOrder, Order
from engine.table.formation import Squad
from engine.templates import Template
from models.geometry import Floats, Point

Result = TypeVar("Result")


class Roll(Struct, frozen=True):
    purpose: str
    count: int = 1
    sides: int = 6
    need: str = ""
    about: str | None = None  # the unit or model that tests, saves or suffers, for the log to name


class Intent(Enum):
    """What kind of thing an offer is, which is all that the window and the AI need to know."""

    DEPLOY = auto()
    MOVE = auto()
    DASH = auto()  # a longer move that gives up attacking
    HOLD = auto()
    WATCH = auto()  # waiting to attack in the enemy's turn
    CHARGE = auto()
    ATTACK = auto()
    OTHER = auto()


class Offer(Frozen, frozen=True, eq=False):
    """One thing that a player could do: a ready `order`, or one to `aim` at a point, or neither
    and a `refusal` that says why.
    """

    label: str
    intent: Intent
    order: Order | None = None
    aim: Callable[[Point], Order] | None = None
    goals: Sequence[Point] = ()  # some sensible points to aim at
    target: str | None = None  # a unit
    piece: str | None = None  # of terrain, where that is the target
    refusal: str = ""
    odds: Callable[[], Odds] | None = None
    # Where there are no odds to go by: the points that the rule set reckons it is worth.
    worth: Callable[[], float] | None = None
    details: Callable[[], list[str]] = list
    warnings: Sequence[str] = ()  # of what a player would be sorry to have overlooked
    routes: Sequence[Sequence[Point]] = ()  # where an order that is no `Move` would take the unit
    # For an order of this offer: where its templates would lie, and who would be under them.
    templates: Callable[[Order], tuple[list[Template], list[str]]] | None = None
    # For an order that has been aimed: an offer of just that, with its own odds and details.
    once_aimed: Callable[[Any], "Offer"] | None = None
    squad: Squad | None = None  # who would move, for showing their reach
    area: Callable[[], Floats] | None = None  # or else the lattice's points that it may be aimed at
    # What an attack would use, one for each firer, which unlike `details` give no range away.
    weapons: Callable[[], list[Weapon]] = list


class Prompt(Frozen, Generic[Result], frozen=True, eq=False):
    """A decision for one side."""

    side: int
    question: str
    # Raises IllegalOrder, or returns what the action needs to go on. It changes nothing.
    accept: Callable[[Order], Result]
    default: Order
    default_label: str
    # The offers for one of `units`, or for None those that concern no unit in particular.
    offers: Callable[[str | None], list[Offer]]
    roster: Sequence[str] = ()  # the units that it may concern
    # A unit's offers without the lesser ones, such as a part of another, where that is quicker.
    main_offers: Callable[[str | None], list[Offer]] | None = None
    is_ready: Callable[[str], bool] = bool  # whether one of the roster has yet to act

    @property
    def units(self) -> list[str]:
        return list(self.waiting())

    def waiting(self) -> Iterator[str]:
        """Its `units`, each looked at only when it is wanted, for an army may have very many."""
        return filter(self.is_ready, self.roster)

    def candidates(self) -> Iterator[Order]:
        """A finite list of legal orders, the default first."""
        yield self.default
        for unit in (None, *self.units):
            for offer in self.offers(unit):
                if offer.order:
                    yield offer.order
                elif offer.aim:
                    yield from aimed(offer.aim, offer.goals)


Action = Generator[Event | Roll | Prompt[Any], Any, Result]


def aimed(aim: Callable[[Point], Result], goals: Iterable[Point]) -> Iterator[Result]:
    """The orders for whichever of the goals can be aimed at."""
    for goal in goals:
        try:
            yield aim(goal)
        except IllegalOrder:
            continue


def roll(
    purpose: str, count: int = 1, sides: int = 6, need: str = "", about: str | None = None
) -> Action[tuple[int, ...]]:
    return (yield Roll(purpose, count, sides, need, about)) if count else ()


def ask(prompt: Prompt[Result]) -> Action[Result]:
    return (yield prompt)


def choose(
    side: int, question: str, options: Mapping[str, str], advised: str | None = None
) -> Action[str]:
    """Asks for one of the options, given with their labels. The first is the default.

    The AI takes that too, unless another is `advised`.
    """
    first, *rest = options
    if not rest:
        return first

    def accept(order: Order) -> str:
        if isinstance(order, Choose) and order.option in options:
            return order.option
        raise IllegalOrder(f"Choose one of: {', '.join(options.values())}.")

    offers = [
        Offer(options[each], Intent.OTHER, Choose(each), worth=partial(float, each == advised))
        for each in rest
    ]
    return (yield Prompt(side, question, accept, Choose(first), options[first], lambda _: offers))


def one_by_one(*actions: Action[object]) -> Action[None]:
    """Whatever they return is dropped."""
    for action in actions:
        yield from action


def mark(name: str, bearers: Iterable[str], value: float = 1) -> Action[None]:
    if values := dict.fromkeys(bearers, value):
        yield Marked(name, values)
