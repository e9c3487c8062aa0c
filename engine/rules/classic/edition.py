"""What the two editions do alike as rule sets, and what their shared mechanics ask of each."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from engine.actions import Action, mark
from engine.board import Board
from engine.catalogue import overridden, read_folder
from engine.dice import Check
from engine.odds import Odds
from engine.orders import Move
from engine.problems import Problem
from engine.rules.classic import combats, damage, victory
from engine.rules.classic.buildings.sites import unknown_buildings
from engine.rules.classic.codex import Rulebook, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.overwatch import Passage, Shot
from engine.rules.classic.paces import KEEP_AWAY, STAND_OFF, Pace, squad
from engine.rules.classic.vehicles.condition import is_driven
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.classic.vehicles.tactics import gives_lifts
from engine.rules.common.contact import contacts
from engine.rules.common.deployment import zone
from engine.rules.common.harm import Harm
from engine.rules.common.marks import first_reason
from engine.rules.interface import RuleSet
from engine.setup import Scenario, Zone
from engine.table.formation import Squad
from engine.table.solids import FAR
from engine.table.walking import Walk
from models.geometry import Bools, Point

SHARED_DATA = Path(__file__).parent / "data"

Book = TypeVar("Book", bound=Rulebook[Any, Any])
Walks = Mapping[str, Walk]

_STOPPING = (Damage.IMMOBILE, Damage.OUT_OF_CONTROL, Damage.HALTED, Damage.STAGGERING)


class Edition(RuleSet[Book]):
    stand_off = STAND_OFF
    cannot_shoot: Mapping[Mark, str]  # the marks that forbid it, each with its reason
    fire_chart_note = ""  # said in the log after each fire test
    lone_helper_bonus = 0  # to beat out flames. Each further helper adds 1.

    @cached_property
    def _data(self) -> dict[str, Any]:
        return overridden(read_folder(self.data_folder), read_folder(SHARED_DATA))

    def side_problems(self, scenario: Scenario, catalogue: Book, side: int) -> Iterator[Problem]:
        yield from super().side_problems(scenario, catalogue, side)
        if not side:  # it is said once
            yield from unknown_buildings(scenario, catalogue.buildings)

    def zone(self, board: Board[Book], side: int) -> Zone:
        return zone(board, side)

    def melee_odds(self, board: Board[Book], unit: str, target: str) -> Odds:
        return combats.melee_odds(board, unit, target)

    def combat_odds(self, board: Board[Book], unit: str) -> Odds:
        return combats.odds_for(board, unit, combats.combats(board, contacts(board)))

    def allows_measuring(self, board: Board[Book]) -> bool:
        return board.options.pre_measuring

    def fall_odds(self, board: Board[Book], model: str, inches: float) -> Odds:
        return damage.fall_odds(board, model, inches)

    def fall(self, board: Board[Book], model: str, inches: float) -> Action[None]:
        return damage.fall(board, model, inches)

    def casualty_points(self, board: Board[Book], side: int) -> int:
        return victory.casualty_points(board, side)

    def free_hands(self, board: Board[Book], unit: str) -> list[str]:
        """A mission's task takes the place of a model's shooting."""
        if board.state.phase != "shooting" or first_reason(board, unit, self.cannot_shoot):
            return []
        on_foot = (model for model in self.able(board, unit) if not troop_of(board, model).vehicle)
        return [model for model in on_foot if not board.state.mark(Mark.FIRED, model)]

    def walkers(self, board: Board[Book], unit: str) -> Squad | None:
        models = [] if is_driven(board, unit) else self.able(board, unit)
        return squad(board, models, Pace.WALK) if models else None

    def occupy(self, board: Board[Book], model: str) -> Action[None]:
        return mark(Mark.FIRED, [model])

    def arrived(self, board: Board[Book], unit: str) -> Action[None]:
        yield from mark(Mark.MUSTERED, [unit], len(board.members(unit)))
        yield from self.set_down(board, board.members(unit))

    def steady(self, board: Board[Book], unit: str) -> bool:
        return not board.state.mark(Mark.BROKEN, unit)

    def gives_lifts(self, board: Board[Book], unit: str) -> bool:
        return gives_lifts(board, unit)

    # Moving.

    @abstractmethod
    def able(self, board: Board[Book], unit: str) -> list[str]:
        """Its models that are free to move."""

    @abstractmethod
    def may_move(self, board: Board[Book], unit: str) -> bool:
        """On foot, in this phase."""

    @abstractmethod
    def squad(
        self, board: Board[Book], models: Sequence[str], pace: Pace, inches: float | None
    ) -> Squad: ...

    def why_barred(self, board: Board[Book], order: Move) -> str:
        return KEEP_AWAY

    def is_timed(self, board: Board[Book], unit: str, pace: Pace) -> bool:
        """Whether the inches of this move count as its models' speed."""
        return pace is not Pace.FOLLOW_UP

    def seen_speed(self, rate: float, walks: Walks) -> float:
        """What overwatch takes for the distance moved."""
        return rate

    def rate(self, board: Board[Book], models: Sequence[str], pace: Pace) -> float:
        """The most that they could go."""
        return min(troop_of(board, model).pace for model in models) * pace.rate

    def beyond_a_charge(self, board: Board[Book], chargers: list[str], side: int) -> Bools | None:
        """Which of the side's enemies they may not charge."""
        return None

    def break_cover(self, board: Board[Book], unit: str) -> Action[None]:
        yield from ()

    @abstractmethod
    def set_off(self, board: Board[Book], unit: str, pace: Pace, walks: Walks) -> Action[Walks]:
        """As a move begins. Returns the walks, which something may have cut short."""

    def waylay(self, board: Board[Book], walks: Walks, stride: int) -> Action[Walks] | None:
        """What awaits the movers at this stride, if anything. It returns the walks cut short."""
        return None

    def is_held(self, board: Board[Book], model: str) -> bool:
        """By something that a hit has done to it."""
        return any(board.state.mark(name, model) for name in _STOPPING)

    def falters(self, board: Board[Book], unit: str) -> Action[bool]:
        """Whether its losses stop it part of the way."""
        yield from ()
        return False

    @abstractmethod
    def passed(self, board: Board[Book], walks: Walks) -> Action[None]:
        """What befalls models for where they have walked."""

    def set_down(
        self, board: Board[Book], models: Iterable[str], origins: Mapping[str, Point] | None = None
    ) -> Action[None]:
        """What befalls models for where they have been put, from their `origins` or from above."""
        places = {id: at for id in models if (at := board.state.models[id].at)}
        drops = {id: Walk.on_the_spot(at) for id, at in places.items()}
        for id, walk in drops.items():
            walk.points[0] = origins[id] if origins else walk.points[0] + (0, 0, FAR)
        return self.passed(board, drops)

    def is_sealed(self, board: Board[Book], vehicle: str) -> bool:
        """Whether nobody can get out of it."""
        return False

    # Attacking.

    @abstractmethod
    def overwatch(
        self, board: Board[Book], watcher: str, target: str, passage: Passage | None
    ) -> list[Shot]:
        """The shots that a unit on overwatch may choose from at this moment."""

    @abstractmethod
    def combat_chances(self, board: Board[Book], combat: combats.Combat) -> combats.Casualties: ...

    def harm(self, board: Board[Book], victim: str, blow: damage.Blow, at: Point | None) -> Harm:
        return damage.usual_harm(board, victim, blow, at)

    def armour_save(self, board: Board[Book], victim: str, blow: damage.Blow) -> Check:
        return troop_of(board, victim).armour_save(blow.save_modifier, area=blow.area)
