"""A model's figures and weapons in a player's words."""

from collections.abc import Iterator

from engine.rules.space_hulk import shots
from engine.rules.space_hulk.codex import Board, troop_of, weapons_of
from engine.rules.space_hulk.points import costs_of
from engine.rules.space_hulk.wording import blows_in_words, weapon_figures
from engine.rules.surveyor import Datasheet
from models.words import counted, spaced

MOVES = {"forward": "forward", "backward": "back", "sideways": "sideways", "turn": "turn"}


def datasheet(board: Board, model: str) -> Datasheet:
    troop, costs = troop_of(board, model), costs_of(board, model)
    figures = {"AP": (str(troop.action_points), "Action points each turn")}
    if not troop.blip:
        for title, blows in (("Front", troop.assault.front), ("Side", troop.assault.side)):
            meaning = f"Close assault to the {title.lower()}, before weapons: the best die counts"
            figures[title] = blows_in_words(blows) or "–", meaning
    moves = ", ".join(f"{words} {costs[way]}" for way, words in MOVES.items() if way in costs)
    special = spaced(", ".join(troop.special)).capitalize()
    notes = [f"AP to move: {moves}."] * bool(moves) + [f"{special}."] * bool(special)
    weapons = [
        (weapon.name, " · ".join(_figures(board, model, id)))
        for id, weapon in weapons_of(board, model).items()
    ]
    return Datasheet(figures, " ".join(notes), weapons)


def _figures(board: Board, model: str, id: str) -> Iterator[str]:
    yield from weapon_figures(board.catalogue.weapons[id])
    if (left := shots.shots_left(board, model, id)) is not None:
        yield f"{counted(left, 'shot')} left"
