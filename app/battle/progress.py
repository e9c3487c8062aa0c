"""How near a battle is to the counts that its mission watches."""

from collections import defaultdict
from typing import Any

from app.battle.wording import sentence
from engine.board import Board
from engine.mission.terms import CountReached


def counts(board: Board[Any], side: int) -> str:
    """Such as "Escaped: 1 of 2 · Losses: 0 of 4", each against the next number that matters."""
    marks = defaultdict[str, set[int]](set)
    for trigger in board.scenario.triggers:
        for clause in (trigger.when, trigger.unless):
            if isinstance(clause, CountReached) and clause.side == board.state.sides[side]:
                marks[clause.of].add(clause.count)
    told, tallies = [], board.rules.tallies()
    for name, numbers in marks.items():
        if name in tallies:
            now = tallies[name](board, side)
            goal = min((number for number in numbers if number > now), default=max(numbers))
            told.append(f"{sentence(name.replace('-', ' '))}: {now} of {goal}")
    return " · ".join(told)


def keeps_score(board: Board[Any]) -> bool:
    """Many a mission on decks is won or lost outright, with no victory points."""
    scenario = board.scenario
    scored = scenario.victory.casualties or scenario.objectives or any(board.state.score)
    return bool(scored or not scenario.decks)
