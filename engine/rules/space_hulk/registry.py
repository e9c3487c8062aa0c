"""Where races, wargear and missions register what their data names.

Every module in `races` and `extras` is imported with the rule set, so a new one edits no list.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

from engine.actions import Action
from engine.activities import Deed

if TYPE_CHECKING:
    from engine.rules.space_hulk.actor import Actor
    from engine.rules.space_hulk.assault import Fighter
    from engine.rules.space_hulk.codex import Board
    from engine.rules.space_hulk.shots import Hit, Shot

Entry = TypeVar("Entry")


class Rule:
    """A special rule overrides some of these hooks.

    It is asked about every model once anything in the battle names it, so it tells for itself
    whom it concerns, usually with `specials.has`. It keeps nothing: what lasts goes in marks.
    """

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

    def hit(self, board: "Board", shot: "Shot", hit: "Hit") -> "Hit":
        return hit

    def fighter(self, board: "Board", fighter: "Fighter", foe: str) -> "Fighter":
        """`foe` is a model's id or a fixture's."""
        return fighter

    def deeds(self, actor: "Actor") -> Iterator[Deed]:
        """More things to do. The AI takes any whose offer has a `worth` above 0."""
        yield from ()

    # Reactions.

    def set_up(self, board: "Board") -> Action[None]:
        yield from ()

    def turn_begins(self, board: "Board", side: int) -> Action[None]:
        yield from ()

    def after_action(self, board: "Board", model: str) -> Action[None]:
        """After blips in sight are converted, and before overwatch."""
        yield from ()

    def after_roll(self, board: "Board", shot: "Shot", faces: tuple[int, ...]) -> Action[None]:
        """After the dice against one target, and their result."""
        yield from ()

    def after_assault(
        self, board: "Board", attacker: str, defender: str, lead: int
    ) -> Action[None]:
        """`lead` is the attacker's score less the defender's."""
        yield from ()

    def saves(self, board: "Board", model: str, killer: str | None, cause: str) -> Action[bool]:
        """Whether it escapes a killing blow. The odds do not count this."""
        yield from ()
        return False

    def after_death(
        self, board: "Board", model: str, killer: str | None, cause: str
    ) -> Action[None]:
        """The model's `fell_at` is where it stood. `cause` is a weapon's id, or 'close assault'."""
        yield from ()


RULES: dict[str, type[Rule]] = {}
STEPS: dict[str, Callable[["Board", int], Action[None]]] = {}
"""The steps of a turn, each given the side whose turn it is."""
TALLIES: dict[str, Callable[["Board", int], int]] = {}
"""What a mission can count for a side."""


def register(registry: dict[str, Entry], name: str) -> Callable[[Entry], Entry]:
    def add(entry: Entry) -> Entry:
        assert name not in registry, f"'{name}' is registered twice"
        registry[name] = entry
        return entry

    return add
