"""The AI players. Each is a pure function of its side's view, the prompt and a random stream."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from engine.actions import Prompt
from engine.ai.random_player import choose_at_random
from engine.ai.recruit import choose_as_recruit
from engine.ai.veteran import advise_as_veteran
from engine.battle import Battle
from engine.board import Board
from engine.dice import stream
from engine.orders import Order
from engine.readiness import Advice
from models.spec import unknown

Player = Callable[[Board[Any], Prompt[Any], Random], Order | Advice]
"""One that gives its reasons answers with `Advice`."""


def _advise_as_regular(board: Board[Any], prompt: Prompt[Any], chance: Random) -> Order | Advice:
    """Half of its decisions are a veteran's, and half a recruit's."""
    return PLAYERS["veteran" if chance.random() < 0.5 else "recruit"](board, prompt, chance)


PLAYERS: dict[str, Player] = {
    "veteran": advise_as_veteran,
    "regular": _advise_as_regular,
    "recruit": choose_as_recruit,
    "random": choose_at_random,
}
DIFFICULTIES = {"veteran": "hard", "regular": "medium", "recruit": "easy"}
DEFAULT_PLAYER = "recruit"  # of the command line
DEFAULT_OPPONENT = "veteran"  # in the window


def title(player: str) -> str:
    return player.capitalize() + (f" ({DIFFICULTIES[player]})" if player in DIFFICULTIES else "")


def advise(battle: Battle, player: str, prompt: Prompt[Any] | None = None) -> Advice:
    """The stream depends only on where the battle is, so a reloaded one goes on the same."""
    prompt = prompt or battle.agenda()
    chance = stream(battle.seed, "player", prompt.side, len(battle.events))
    answer = PLAYERS[player](battle.view(prompt.side), prompt, chance)
    return answer if isinstance(answer, Advice) else Advice(answer)


def decide(battle: Battle, player: str) -> Order:
    return advise(battle, player).order


def hint(battle: Battle, unit: str | None = None) -> Advice:
    """The veteran's advice to whoever must answer, about this unit if it has anything to do."""
    prompt = battle.agenda()
    units = sorted(prompt.units, key=lambda each: each != unit)
    return advise(battle, "veteran", prompt.but(roster=units))


def take_turn(battle: Battle, player: str) -> None:
    """Gives the player's next order, and leaves its reason in the battle's record."""
    advice = advise(battle, player)
    battle.answer(advice.order, advice.reason)


def play_out(battle: Battle, players: Sequence[str]) -> None:
    """Fights the battle to its end, with one player for each side, or one for all."""
    sides = len(battle.state.sides)
    players = [*players] * sides if len(players) == 1 else players
    if len(players) < sides:
        raise ValueError(f"{sides} sides need as many players, or one for all, not {len(players)}")
    if strangers := [name for name in players if name not in PLAYERS]:
        raise ValueError(unknown("player", strangers[0], PLAYERS))
    while battle.prompt:
        take_turn(battle, players[battle.prompt.side])
