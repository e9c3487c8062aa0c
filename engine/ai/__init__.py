"""The AI players. Each is a pure function of its side's view, the prompt and a random stream."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from engine.actions import Prompt
from engine.ai.random_player import choose_at_random
from engine.ai.recruit import choose_as_recruit
from engine.battle import Battle
from engine.board import Board
from engine.dice import stream
from engine.orders import Order

Player = Callable[[Board[Any], Prompt[Any], Random], Order]

PLAYERS: dict[str, Player] = {"recruit": choose_as_recruit, "random": choose_at_random}
DEFAULT_PLAYER = "recruit"


def decide(battle: Battle, player: str) -> Order:
    """The stream depends only on where the battle is, so a reloaded one goes on the same."""
    prompt = battle.prompt
    assert prompt, "the battle is over"
    chance = stream(battle.seed, "player", prompt.side, len(battle.events))
    return PLAYERS[player](battle.view(prompt.side), prompt, chance)


def play_out(battle: Battle, players: Sequence[str]) -> None:
    """Fights the battle to its end, with one player for each side."""
    while battle.prompt:
        battle.answer(decide(battle, players[battle.prompt.side]))
