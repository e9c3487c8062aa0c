"""How near a battle is to the counts that its mission watches."""

from typing import Any

from app.battle.wording import scoreline, sentence, spoken
from engine.board import Board
from engine.mission.marks import MissionMark
from engine.mission.objectives import standings
from engine.mission.terms import CountReached
from models.words import counted


def counts(board: Board[Any], side: int) -> str:
    """Such as "Escaped: 1 of 2 · Losses: 0 of 4", each against the highest that is watched for."""
    goals: dict[str, int] = {}
    for trigger in board.scenario.triggers:
        for clause in (trigger.when, trigger.unless):
            if isinstance(clause, CountReached) and clause.side == board.state.sides[side]:
                goals[clause.of] = max(clause.count, goals.get(clause.of, 0))
    told, tallies = [], board.rules.tallies()
    for name, goal in goals.items():
        if name in tallies:
            now = tallies[name](board, side)
            told.append(f"{sentence(name.replace('-', ' '))}: {now} of {goal}")
    return " · ".join(told)


def keeps_score(board: Board[Any]) -> bool:
    """Many a mission on decks is won or lost outright, with no victory points."""
    scenario = board.scenario
    scored = scenario.victory.casualties or scenario.objectives or any(board.state.score)
    return bool(scored or not scenario.decks)


def earnings(board: Board[Any], side: int) -> list[tuple[str, int]]:
    """Each source of the points that the side would score if the battle ended now."""
    victory, rules, state = board.scenario.victory, board.rules, board.state
    held = [each.objective for each in standings(board) if each.side == side and victory.objectives]
    parts = [
        *((spoken(objective.id), objective.points) for objective in held),
        ("Enemy losses", rules.casualty_points(board, side) if victory.casualties else 0),
        ("The mission", rules.mission_points(board, side)),
        ("Awarded in play", int(state.mark(MissionMark.AWARDED, state.sides[side]))),
    ]
    return [part for part in parts if part[1]]


def sources_of_points(board: Board[Any], side: int) -> str:
    state, parts = board.state, earnings(board, side)
    whole = counted(sum(points for _, points in parts), "victory point")
    whole += "" if state.over else " if it ended now"
    lines = [whole, *(f"{name}: {points}" for name, points in parts)]
    behind = sum(points for _, points in parts) != state.score[side]
    return "\n".join(lines + ["The score catches up as this turn ends."] * behind)


def standing(board: Board[Any]) -> str:
    """The score, or where there is none the counts. It may be empty."""
    if keeps_score(board):
        return scoreline(board.state)
    told = ((name, counts(board, side)) for side, name in enumerate(board.state.sides))
    return "; ".join(f"{name} ({words.lower()})" for name, words in told if words)
