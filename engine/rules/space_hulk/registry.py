"""Where races, wargear and missions register what their data names.

Every module in `races` and `extras` is imported with the rule set, so a new one edits no list.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from engine.actions import Action
from engine.activities import Deed
from engine.odds import Odds
from models.geometry import Point
from models.hulk.plan import Square

if TYPE_CHECKING:
    from engine.rules.space_hulk.actor import Actor
    from engine.rules.space_hulk.assault import Fighter
    from engine.rules.space_hulk.codex import Board, Codex, Flank, Hidden
    from engine.rules.space_hulk.psychic import Effect
    from engine.rules.space_hulk.routes import Way
    from engine.rules.space_hulk.scene import Fitting
    from engine.rules.space_hulk.shots import Hit, Shot

Entry = TypeVar("Entry")
Kits = Sequence[tuple[str, tuple[str, ...]]]  # each model's profile and weapons


class Rule:
    """A special rule overrides some of these hooks.

    It is asked about every model once anything in the battle names it, so it tells for itself
    whom it concerns, usually with `specials.has`. It keeps nothing: what lasts goes in marks.
    """

    brings: tuple[str, ...] = ()  # other rules that come into play with it

    # Modifiers are pure, so that odds and routes agree with play.

    def action_points(self, board: "Board", model: str, points: int) -> int:
        return points

    def costs(self, board: "Board", model: str, costs: dict[str, int]) -> dict[str, int]:
        """Its column of the action point table. An action that is left out is barred."""
        return costs

    def may_command(self, board: "Board", model: str, may: bool) -> bool:
        return may

    def refusal(self, board: "Board", model: str, action: str) -> str:
        """Why it cannot now 'move', 'turn', 'fire', 'assault' or take another named action."""
        return ""

    def unready(self, board: "Board", model: str, weapon: str) -> str:
        """Why it cannot fire one of its weapons at anything."""
        return ""

    def obstacle(self, board: "Board", shot: "Shot") -> str:
        """Why a shot cannot be taken at a square that is in sight, arc and range."""
        return ""

    def screens(self, board: "Board", shot: "Shot") -> Iterable[Square]:
        """The squares that its section effect cannot spread into."""
        return ()

    def terrifies(self, board: "Board", source: str, victim: str, does: bool) -> bool:
        """Whether the sight of one model would strike terror into an enemy."""
        return does

    def hand_size(self, board: "Board", side: int, size: int) -> int:
        """Of psychic cards."""
        return size

    def nullifies(self, board: "Board", model: str, power: str) -> bool:
        """Whether a psychic attack that takes in this model comes to nothing."""
        return False

    def eludes(self, board: "Board", model: str) -> bool:
        """Whether a power that would move it can get no hold on it."""
        return False

    def assault_odds(self, board: "Board", attacker: str, defender: str, odds: Odds) -> Odds:
        """For an assault that `settles_assault` takes over."""
        return odds

    def shot_odds(self, board: "Board", shot: "Shot", odds: Odds) -> Odds:
        """For a shot from which more follows than its own roll."""
        return odds

    def assault_fallout(
        self, board: "Board", attacker: str, defender: str, draw: float, odds: Odds
    ) -> Odds:
        """Adds what a death, or a `draw` of this chance, does to the two who fight."""
        return odds

    def passes(self, board: "Board", model: str, other: str) -> bool:
        """Whether it may move through another model's square, without stopping there."""
        return False

    def shuns(self, board: "Board", model: str, square: Square) -> bool:
        """Whether it is barred from a square that is otherwise open."""
        return False

    def acts_through(self, board: "Board", model: str) -> Iterator[str]:
        """Other models that an enemy sees act when this one does."""
        yield from ()

    def hit(self, board: "Board", shot: "Shot", hit: "Hit") -> "Hit | None":
        """None if the target is immune."""
        return hit

    def fighter(self, board: "Board", fighter: "Fighter", foe: str) -> "Fighter":
        """`foe` is a model's id or a fixture's."""
        return fighter

    def flank(self, board: "Board", defender: str, flank: "Flank") -> "Flank":
        """On which it has the model that assaults it."""
        return flank

    def ways(self, actor: "Actor") -> Iterator["Way"]:
        """More kinds of step for its routes."""
        yield from ()

    def secrets(self, board: "Board", side: int) -> dict[str, str]:
        """What only this side knows, under a heading for each thing."""
        return {}

    def labels(self, board: "Board") -> Iterator[tuple[Point, str]]:
        """Words to show on the deck."""
        yield from ()

    def deeds(self, actor: "Actor") -> Iterator[Deed]:
        """More things to do. The AI takes any whose offer has a `worth` above 0."""
        yield from ()

    # Reactions.

    def set_up(self, board: "Board") -> Action[None]:
        yield from ()

    def turn_begins(self, board: "Board", side: int) -> Action[None]:
        yield from ()

    def actions_end(self, board: "Board", side: int) -> Action[None]:
        """The side has ended its main phase."""
        yield from ()

    def arrivals(self, board: "Board", side: int, count: int) -> Action[int]:
        """How many reinforcement blips are left to draw, after any that it takes the place of."""
        yield from ()
        return count

    def revealed(self, board: "Board", blip: str, hidden: "list[Hidden]") -> "Action[list[Hidden]]":
        """What a blip turns out to be as it is converted: one entry for each model."""
        yield from ()
        return hidden

    def view_changed(self, board: "Board") -> Action[None]:
        """A shot or a step of the turn may have brought a model into sight, or onto the deck."""
        yield from ()

    def after_action(self, board: "Board", model: str) -> Action[None]:
        """After blips in sight are converted, and before overwatch."""
        yield from ()

    def after_reactions(self, board: "Board", model: str) -> Action[None]:
        """After the overwatch and the command points that an action drew, and after Finish."""
        yield from ()

    def after_terror(self, board: "Board", victim: str, sources: Sequence[str]) -> Action[None]:
        """The sight of these models has struck him with it."""
        yield from ()

    def holds_fire(self, board: "Board", shot: "Shot") -> Action[bool]:
        """Whether a model on overwatch lets this shot go untaken."""
        yield from ()
        return False

    def shot_lands(self, board: "Board", shot: "Shot") -> Action[None]:
        """Before any of its dice."""
        yield from ()

    def after_roll(self, board: "Board", shot: "Shot", faces: tuple[int, ...]) -> Action[None]:
        """After the dice against one target, and their result."""
        yield from ()

    def settles_assault(self, board: "Board", attacker: str, defender: str) -> Action[bool]:
        """Whether it has decided an assault in some way of its own, in place of the usual round."""
        yield from ()
        return False

    def bolster(self, board: "Board", fighter: "Fighter", foe: str) -> "Action[Fighter]":
        """What a player adds to a fighter before the dice. The odds do not count this."""
        yield from ()
        return fighter

    def after_assault(
        self, board: "Board", attacker: str, defender: str, lead: int
    ) -> Action[None]:
        """`lead` is the attacker's score less the defender's."""
        yield from ()

    def saves(self, board: "Board", model: str, killer: str | None, cause: str) -> Action[bool]:
        """Whether it escapes a killing blow. The odds do not count this."""
        yield from ()
        return False

    def leaving(self, board: "Board", model: str) -> Action[None]:
        """It has paid to take an exit, and leaves if it is still alive afterwards."""
        yield from ()

    def after_breaking(self, board: "Board", fixture: "Fitting") -> Action[None]:
        yield from ()

    def after_death(
        self, board: "Board", model: str, killer: str | None, cause: str
    ) -> Action[None]:
        """The model's `fell_at` is where it stood. `cause` is a weapon's id, or 'close assault'."""
        yield from ()


RULES: dict[str, type[Rule]] = {}
STEPS: dict[str, Callable[["Board", int], Action[None]]] = {}
"""The steps of a turn, each given the side whose turn it is."""
STEP_NEEDS: dict[str, str] = {}
"""Steps that are left out of a battle in which nothing names a certain special rule."""
CARD_EFFECTS: dict[str, "type[Effect]"] = {}
LIST_RULES: dict[str, Callable[["Codex", Kits], Iterator[str]]] = {}
"""Objections to a bought force."""
TALLIES: dict[str, Callable[["Board", int], int]] = {}
"""What a mission can count for a side."""


def register(registry: dict[str, Entry], name: str) -> Callable[[Entry], Entry]:
    def add(entry: Entry) -> Entry:
        assert name not in registry, f"'{name}' is registered twice"
        registry[name] = entry
        return entry

    return add
