"""A mission's terms in plain words."""

from engine.mission import terms
from engine.mission.terms import Condition, Effect, Objective, Reserve, Trigger
from engine.setup import Scenario


def zone_words(name: str) -> str:
    if name in terms.EDGES:
        return f"the {name.replace('-', ' ')}"
    return "its own deployment zone" if name == terms.HOME else name


def model_words(scenario: Scenario, model: str) -> str:
    unit, _, number = model.rpartition(".")
    return f"model {number} of {_unit(scenario, unit)}"


def trigger_words(scenario: Scenario, trigger: Trigger) -> str:
    unless = f", unless {_condition(scenario, trigger.unless)} first" if trigger.unless else ""
    then = "; ".join(_effect(scenario, effect) for effect in trigger.then)
    stop = "" if then.endswith("”") else "."
    return f"When {_condition(scenario, trigger.when)}{unless}: {then}{stop}"


def ending_words(scenario: Scenario, trigger: Trigger) -> str:
    """For a rule that has ended the battle."""
    return f"The mission ends when {_condition(scenario, trigger.when)}."


def objective_words(objective: Objective) -> str:
    task = f"{objective.kind.capitalize()} {objective.title}"
    task += f" to {zone_words(objective.to)}" if objective.to else ""
    prize = f"{objective.points} {_points(objective.points)}"
    return f"{task}: {prize}" + (f" to {objective.side}" if objective.side else "")


def reserve_words(reserve: Reserve) -> str:
    when = f"on turn {reserve.turn}" if reserve.turn else "when a rule calls it"
    return f"arrives {when}, at {zone_words(reserve.zone)}"


def _points(number: int) -> str:
    return "point" if abs(number) == 1 else "points"


def _unit(scenario: Scenario, id: str) -> str:
    return next((unit.title for _, unit in scenario.units() if unit.id == id), id)


def _condition(scenario: Scenario, condition: Condition) -> str:
    match condition:
        case terms.TurnBegins(turn=turn):
            return f"turn {turn} begins"
        case terms.TurnEnds(turn=turn):
            return f"turn {turn} ends"
        case terms.ZoneEntered(zone=zone, side=side, unit=unit):
            who = _unit(scenario, unit) if unit else f"a unit of {side}" if side else "any unit"
            return f"{who} enters {zone_words(zone)}"
        case terms.PieceDestroyed(piece=piece):
            return f"{piece} is destroyed"
        case terms.UnitDestroyed(unit=unit):
            return f"{_unit(scenario, unit)} is destroyed"
        case terms.SideDestroyed(side=side):
            return f"no model of {side} is left"
        case terms.ModelDestroyed(model=model):
            return f"{model_words(scenario, model)} is killed"
        case terms.CountReached(of="kills", side=side, count=count):
            return f"the kills of {side} reach {count}"
        case terms.CountReached(of="losses", side=side, count=count):
            return f"the losses of {side} reach {count}"
        case terms.CountReached(of="escaped", side=side, count=count):
            return f"{count} of {side} {'has' if count == 1 else 'have'} escaped"
        case terms.CountReached(of=name, side=side, count=count):
            return f"“{name.replace('-', ' ').capitalize()}” reaches {count} for {side}"
        case terms.ObjectiveWon(objective=objective, side=side):
            return f"{objective} is won" + (f" by {side}" if side else "")


def _effect(scenario: Scenario, effect: Effect) -> str:
    match effect:
        case terms.Reinforce(unit=unit):
            return f"{_unit(scenario, unit)} arrives"
        case terms.Score(side=side, points=points):
            return f"{points:+} {_points(points)} to {side}"
        case terms.Message(text=text):
            return f"say “{text}”"
        case terms.End(draw=True):
            return "the battle is drawn"
        case terms.End(winner=winner):
            return f"victory for {winner}" if winner else "the battle ends on points"
