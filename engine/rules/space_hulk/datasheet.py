"""A model's figures and weapons in a player's words."""

from collections.abc import Iterator, Mapping

from engine.rules.space_hulk import shots
from engine.rules.space_hulk.codex import AUTOMATIC, Blows, Board, troop_of, weapons_of
from engine.rules.space_hulk.points import costs_of
from engine.rules.surveyor import Datasheet
from models.words import counted

MOVES = {"forward": "forward", "backward": "back", "sideways": "sideways", "turn": "turn"}
AREAS = {"section": "a whole section", "arc": "all in its arc", "own-section": "its own section"}


def datasheet(board: Board, model: str) -> Datasheet:
    troop, costs = troop_of(board, model), costs_of(board, model)
    figures = {"AP": (str(troop.action_points), "Action points each turn")}
    if not troop.blip:
        for title, blows in (("Front", troop.assault.front), ("Side", troop.assault.side)):
            meaning = f"Close assault to the {title.lower()}, before weapons: the best die counts"
            figures[title] = _blows(blows), meaning
    moves = ", ".join(f"{words} {costs[way]}" for way, words in MOVES.items() if way in costs)
    special = ", ".join(troop.special).replace("-", " ").capitalize()
    notes = [f"AP to move: {moves}."] * bool(moves) + [f"{special}."] * bool(special)
    weapons = [
        (weapon.name, " · ".join(_figures(board, model, id)))
        for id, weapon in weapons_of(board, model).items()
    ]
    return Datasheet(figures, " ".join(notes), weapons)


def _blows(blows: Blows) -> str:
    dice = f"{blows.dice}D6" * bool(blows.dice) + f"{blows.plus:+}" * bool(blows.plus)
    return ", ".join(filter(None, [dice, *["parry"] * blows.parries])) or "–"


def _needs(kills: Mapping[str, int]) -> Iterator[str]:
    """Such as "blip, stealer on 6+"."""
    for need in dict.fromkeys(kills.values()):
        kinds = ", ".join(kind for kind in kills if kills[kind] == need).replace("-", " ")
        yield f"{kinds} {'outright' if need == AUTOMATIC else f'on {need}+'}"


def _figures(board: Board, model: str, id: str) -> Iterator[str]:
    weapon = board.catalogue.weapons[id]
    if weapon.kills:
        reach = f"range {weapon.range}" if weapon.range else "any range"
        yield f"{weapon.cost} AP, {weapon.dice}D6, {AREAS.get(weapon.area, reach)}"
        if weapon.range and weapon.area in AREAS:
            yield reach
        yield "kills " + "; ".join(_needs(weapon.kills))
    if (left := shots.shots_left(board, model, id)) is not None:
        yield f"{counted(left, 'shot')} left"
    if weapon.assault.front != Blows():
        yield f"assault {_blows(weapon.assault.front)}"
    flags = [f for f in ("overwatch", "sustained", "move_and_fire", "jams") if getattr(weapon, f)]
    if traits := ", ".join([*flags, *weapon.special]):
        yield traits.replace("_", " ").replace("-", " ")
