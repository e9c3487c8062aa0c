"""Core 9.3.1, 9.3.2 and 9.3.4: a power about to be used, and whom it can reach."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from engine.actions import Action, Intent, Offer, Prompt, ask
from engine.events import Noted
from engine.odds import Odds
from engine.orders import Declare, IllegalOrder, Order
from engine.rules.classic.codex import is_vehicle
from engine.rules.classic.labels import choose_model
from engine.rules.classic.vehicles.squadrons import crew_of
from engine.rules.common.lookups import place_of, value_of
from engine.rules.common.places import point_on_table
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.firing.targeting import is_unseen
from engine.rules.second_edition.psychic.schema import Power
from engine.table.bodies import TOLERANCE
from engine.templates import Template
from models.geometry import Point

PLACE = "place"


@dataclass(frozen=True, eq=False)
class Use:
    """One way to use a power. Its odds and its worth suppose that the power works."""

    target: str | None  # a unit
    affected: Sequence[str]  # the models that it might be used against
    resolve: Callable[[], Action[None]]
    worth: Callable[[], float]  # in points
    odds: Callable[[], Odds] | None = None
    notes: Sequence[str] = ()
    template: Template | None = None


@dataclass(frozen=True, eq=False)
class Cast:
    board: Board
    caster: str
    id: str
    force: int

    @property
    def power(self) -> Power:
        return self.board.catalogue.powers[self.id]

    @property
    def unit(self) -> str:
        return self.board.state.models[self.caster].unit

    @property
    def side(self) -> int:
        return self.board.side(self.unit)

    @property
    def at(self) -> Point:
        return place_of(self.board, self.caster)

    @property
    def range(self) -> float:
        return self.power.range * (self.force if self.power.most_force else 1)

    def within(self, models: Sequence[str], inches: float | None = None) -> list[str]:
        """Those of the models that are in range, nearest first."""
        crowd, reach = self.board.crowd, self.range if inches is None else inches
        gaps = crowd.of([self.caster]).gaps(crowd.of(models))[0].round(3)
        return [models[i] for i in gaps.argsort(kind="stable") if gaps[i] <= reach + TOLERANCE]

    def units(self, *, friends: bool, minds: bool = False) -> list[str]:
        """9.3.5: a power that works on `minds` passes vehicles by."""
        board = self.board
        units = board.units_of(self.side) if friends else board.enemy_distances(self.unit)
        return [unit for unit in units if not (minds and is_vehicle(board, unit))]

    def open_to_it(self, unit: str, *, minds: bool) -> list[str]:
        """A battery's guns have no minds."""
        return crew_of(self.board, unit) if minds else self.board.members(unit)

    def targets(self, *, friends: bool, minds: bool = False) -> Iterator[tuple[str, list[str]]]:
        """Each unit with those of its models that he can see in range, whichever way he faces."""
        board = self.board
        for unit in self.units(friends=friends, minds=minds):
            near = self.within(self.open_to_it(unit, minds=minds))
            if near and (friends or not is_unseen(board, self.unit, unit)):
                seen = board.crowd.sight([self.caster], near).visible[0]
                if models := [m for m, s in zip(near, seen, strict=True) if s or m == self.caster]:
                    yield unit, models

    def note(self, text: str, unit: str | None = None) -> Noted:
        return Noted(f"{self.power.name}: {text}", unit or self.unit)

    def pick(self, models: Sequence[str]) -> Action[str]:
        return choose_model(self.board, self.side, f"{self.power.name}: choose the model.", models)

    def ask_point(
        self, question: str, check: Callable[[Point], object], usual: Point, label: str
    ) -> Action[Point]:
        """`check` raises `IllegalOrder` for a point that will not do. It must pass `usual`."""

        def aim(at: Point | None) -> Declare:
            check(at := point_on_table(self.board, at))
            return Declare(self.unit, PLACE, at=at)

        def accept(order: Order) -> Point:
            if not isinstance(order, Declare) or (order.unit, order.intention) != (
                self.unit,
                PLACE,
            ):
                raise IllegalOrder(question)
            return usual if order.at is None else aim(order.at).at or usual

        offers = [Offer(self.power.name, Intent.MOVE, aim=aim, goals=[usual])]
        default, units = Declare(self.unit, PLACE), [self.unit]
        prompt = Prompt(
            self.side, question, accept, default, label, lambda u: offers * bool(u), units
        )
        return (yield from ask(prompt))


Effect = Callable[[Cast], Iterator[Use]]


def total_value(board: Board, models: Sequence[str]) -> int:
    return sum(value_of(board, model) for model in models)
