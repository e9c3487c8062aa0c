"""How vehicles, psykers, scenery and missions join in, without the core importing them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from engine.actions import Action
from engine.activities import Activity
from engine.forecast import Forecast
from engine.orders import Move
from engine.readiness import Readiness
from engine.rules.common.harm import Harm
from engine.rules.interface import Sign
from engine.rules.waffle.codex import Board
from engine.rules.waffle.terms import NO_SAVE, Act, Blow, Cover, Gun, Occasion, Step
from engine.setup import Objective


class Extension:
    """Every hook does nothing until it is overridden. `Waffle.extensions` lists them in order."""

    activities: Mapping[Step, Sequence[Activity]] = {}
    badges: Mapping[str, str] = {}

    # Moments.

    def interruption(self, board: Board) -> Action[None] | None:
        """Something that must happen before the next action, such as a wreck being abandoned."""
        return None

    def set_up(self, board: Board) -> Action[None]:
        """Once, before anyone deploys."""
        yield from ()

    def begin_turn(self, board: Board) -> Action[None]:
        yield from ()

    def end_turn(self, board: Board) -> Action[None]:
        yield from ()

    def begin_activation(self, board: Board, unit: str) -> Action[None]:
        """Once a turn for each unit, just before it moves. Its first order is already given."""
        yield from ()

    def end_step(self, board: Board, unit: str, step: Step) -> Action[None]:
        """For every step of every activation, before any Morale checks."""
        yield from ()

    def end_activation(self, board: Board, unit: str) -> Action[None]:
        """Once a turn for each unit, after its Assault phase."""
        yield from ()

    def arrived(self, board: Board, unit: str, dropped: bool) -> Action[None]:
        """It has come on from reserve, perhaps by Deep Strike, and may not move again."""
        yield from ()

    def saved_by(self, board: Board, model: str, piece: str, face: int) -> Action[None]:
        """A cover save that a piece gave has been passed with this face."""
        yield from ()

    # Questions. The first extension with an answer is heeded.

    def forbids(self, board: Board, unit: str, act: Act) -> str:
        """The reason, as a clause such as "it is stunned"."""
        return ""

    def gifts(self, board: Board) -> Collection[str] | None:
        """The only traits that `grants` need be asked about, as things stand. None for any."""
        return None

    def grants(self, board: Board, model: str, trait: str) -> bool:
        return False

    def leadership(self, board: Board, model: str) -> int:
        """A modifier. Those of all extensions add up."""
        return 0

    def guns(self, board: Board, unit: str, occasion: Occasion) -> list[Gun] | None:
        """All that a unit could fire, where it is no ordinary squad on the table."""
        return None

    def adjust(self, board: Board, gun: Gun, target: str) -> Gun:
        """Every extension sees every gun that is aimed. No range may depend on the target."""
        return gun

    def is_aloft(self, board: Board, unit: str) -> bool:
        """Zooming or swooping: only snap shots and Skyfire hit it, and no marker does."""
        return False

    def skims(self, board: Board, unit: str) -> bool:
        """Whether Skyfire has its full skill against it, though it is not aloft."""
        return False

    def harm(self, board: Board, victim: str, blow: Blow, cover: Cover) -> Harm | None:
        """What a hit does to a vehicle, for which nothing is rolled to wound."""
        return None

    def soundness(self, board: Board, model: str) -> int | None:
        """What stands for a vehicle's wounds in a plan: one number that only falls, to 0."""
        return None

    def steps_to_a_hull_point(self, board: Board, model: str) -> int:
        """Of a vehicle's `soundness`."""
        return 1

    def screen(self, board: Board, unit: str) -> int:
        """A cover save of its own, such as smoke gives."""
        return NO_SAVE

    def overheat(self, board: Board, gun: Gun, rolled_to_hit: bool) -> Action[None] | None:
        """What Gets Hot does, where it does not simply wound the firer."""
        return None

    def imperilled(self, board: Board, model: str) -> Action[None] | None:
        """What dangerous terrain does, where it does not simply wound."""
        return None

    def skill_to_be_hit(self, board: Board, unit: str) -> int | None:
        """The Weapon Skill that it counts as having when attacked. 0 is hit automatically."""
        return None

    def occupants(self, board: Board, objective: Objective) -> list[str]:
        """Units that count as near an objective, for being in or against a building."""
        return []

    def forecast(self, board: Board, order: Move) -> Forecast | None:
        """For paces of its own."""
        return None

    def readiness(self, board: Board, unit: str, usual: Readiness) -> Readiness:
        return usual

    def signs(self, board: Board) -> list[Sign]:
        return []


def extensions(board: Board) -> Sequence[Extension]:
    rules: Any = board.rules
    return rules.extensions


def overriding(board: Board, hook: Callable[..., object]) -> Sequence[Extension]:
    """The extensions with a hook of their own, for one that is asked too often to ask them all."""

    def find() -> list[Extension]:
        return [e for e in extensions(board) if getattr(type(e), hook.__name__) is not hook]

    return board.remember(hook, find)


def forbidden(board: Board, unit: str, act: Act) -> str:
    for extension in overriding(board, Extension.forbids):
        if reason := extension.forbids(board, unit, act):
            return reason
    return ""


def is_aloft(board: Board, unit: str) -> bool:
    return any(each.is_aloft(board, unit) for each in overriding(board, Extension.is_aloft))


def activities(board: Board, step: Step) -> Iterator[Activity]:
    for extension in extensions(board):
        yield from extension.activities.get(step, ())
