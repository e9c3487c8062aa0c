"""What a mission asks of its players, in words."""

from collections.abc import Iterable, Iterator
from typing import Any

from app.battle.glossary import glossary
from editor import house_rules
from engine.board import Board
from engine.mission.objectives import all_objectives
from engine.mission.terms import End, Objective, Score, Trigger
from engine.mission.wording import objective_words, trigger_words
from engine.setup import Scenario
from models.words import abridged, counted

MOST_HOUSE_RULES = 6


def briefing(board: Board[Any]) -> str:
    """The author's story, and under it how the battle is won."""
    terms = "\n".join(f"• {line}" for line in how_to_win(board))
    return f"{board.scenario.briefing.strip()}\n\n{terms}".strip()


def how_to_win(board: Board[Any]) -> list[str]:
    """Messages and reinforcements are left out, because the author may mean them to surprise."""
    scenario, deciding = board.scenario, deciding_rules(board.scenario)
    objectives = all_objectives(board) if scenario.victory.objectives else []
    prizes = (f"{objective_words(each)}.{_how(board, each)}" for each in objectives if each.points)
    return [*prizes, *terms_of(board, deciding), *_house_rules(board)]


def deciding_rules(scenario: Scenario) -> Iterator[Trigger]:
    """The when/then rules that score or end the battle, without their other effects."""
    for trigger in scenario.triggers:
        if effects := tuple(each for each in trigger.then if isinstance(each, End | Score)):
            yield trigger.model_copy(update={"then": effects})


def _how(board: Board[Any], objective: Objective) -> str:
    if not (piece := board.table.pieces.get(objective.piece or "")):
        return ""
    near = f'within {objective.reach:g}" of the {piece.kind.replace("-", " ")}'
    return f" Once a turn, a unit {near} may demolish it on a roll of {objective.need}+."


def _house_rules(board: Board[Any]) -> list[str]:
    scenario, catalogue = board.scenario, board.catalogue
    if not scenario.house_rules:
        return []
    entries = house_rules.standard_entries(scenario) | house_rules.entries(catalogue)
    departures = house_rules.departures(scenario, catalogue).items()
    new = [entries[path].name for path, told in departures if told == [house_rules.NEW]]
    changed = [(entries[path].name, told) for path, told in departures if told != [house_rules.NEW]]
    lines = [f"House rule for {name}: {'; '.join(told)}." for name, told in changed]
    additions = [f"New by house rule: {', '.join(abridged(new, MOST_HOUSE_RULES))}."] * bool(new)
    return abridged(lines, MOST_HOUSE_RULES) + additions


def terms_of(board: Board[Any], triggers: Iterable[Trigger]) -> Iterator[str]:
    scenario, victory = board.scenario, board.scenario.victory
    first = f" The first turn goes to {scenario.first}." if scenario.first else ""
    yield f"The battle lasts {counted(scenario.turns, 'turn')}.{first}"
    if victory.casualties:
        yield "Enemy losses earn victory points."
    if victory.first_to:
        yield f"The first side to lead with {victory.first_to} points wins at once."
    if victory.last_standing:
        yield "The last side with models left wins at once."
    yield from board.rules.terms(board)
    missions, terms = board.rules.missions(board.catalogue), glossary(board)
    for side in scenario.sides:
        if side.mission:
            text = f" {terms[side.mission].text}" if side.mission in terms else ""
            yield f"{side.name}: {missions[side.mission]}.{text}"
    yield from (trigger_words(scenario, trigger) for trigger in triggers)
    if scenario.house_rules_name:
        yield f"House rules: {scenario.house_rules_name}."
