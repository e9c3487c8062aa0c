"""Parts of a mission that can never come into play."""

from collections.abc import Iterator

from engine.mission import terms
from engine.mission.presence import still_to_come
from engine.mission.reserves import arrival_zone
from engine.setup import Scenario
from scenarios.checks.finding import Finding, Severity, warning
from scenarios.checks.survey import Survey


def absent_reserves(survey: Survey) -> Iterator[Finding]:
    for where, unit in survey.scenario.units():
        if not unit.reserve or still_to_come(survey.board, unit.id):
            continue
        if unit.reserve.turn:
            why = _too_late(survey.scenario, unit.reserve.turn)
            yield warning(f"unit {unit.id} never arrives: {why}", (*where, "reserve"))
        elif not survey.rules.rolls_for_reserves:
            why = "give it a 'turn', or a rule to 'reinforce' with it"
            yield warning(f"unit {unit.id} never arrives: {why}", (*where, "reserve"))


def cramped_arrivals(survey: Survey) -> Iterator[Finding]:
    for where, unit in survey.scenario.units():
        if unit.reserve:
            zone = arrival_zone(survey.board, unit.id)
            if not survey.has_room(zone, survey.board.state.survivors(unit.id)):
                message = f"zone {unit.reserve.zone} has no room for unit {unit.id} to arrive"
                yield Finding(Severity.ERROR, message, (*where, "reserve"), survey.point(zone.at))


def idle_rules(survey: Survey) -> Iterator[Finding]:
    for index, trigger in enumerate(survey.scenario.triggers):
        if why := _why_it_never_holds(survey.scenario, trigger.when):
            yield warning(f"rule {index + 1} can never fire: {why}", ("triggers", index, "when"))


def _too_late(scenario: Scenario, turn: int) -> str:
    return f"the battle ends with turn {scenario.turns}, before turn {turn}"


def _why_it_never_holds(scenario: Scenario, condition: terms.Condition) -> str:
    match condition:
        case terms.TurnBegins(turn=turn) | terms.TurnEnds(turn=turn) if turn > scenario.turns:
            return _too_late(scenario, turn)
        case terms.ObjectiveWon(objective=id):
            objective = next(each for each in scenario.objectives if each.id == id)
            leaves_the_ship = objective.kind == "carry" and scenario.decks
            if objective.kind != "destroy" and not (objective.to or leaves_the_ship):
                return f"objective {id} is neither destroyed nor carried 'to' a zone"
        case terms.ZoneEntered(side=str() as name, unit=str() as id):
            side = next(each for each in scenario.sides if each.name == name)
            if all(unit.id != id for unit in side.units):
                return f"unit {id} is not of the side {name}"
    return ""
