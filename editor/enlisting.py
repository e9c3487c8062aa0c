"""Adding an army that may be for another rule set."""

from editor.missions import with_new_side, with_side
from engine.mission.terms import Budget
from engine.muster import check_names
from engine.problems import Invalid, Problem
from engine.rules import RULE_SETS
from engine.setup import Scenario
from scenarios.armies import Army
from scenarios.switching import played_under


def with_imported_army(scenario: Scenario, army: Army, side: int) -> tuple[Scenario, list[Problem]]:
    """The scenario takes the army's rules, and this gives what it loses by that. Raises `Invalid`.

    A side past the last is a new one, named for the army.
    """
    lost = list[Problem]()
    if army.rules != scenario.rules:
        try:
            scenario, lost = played_under(scenario, army.rules)
            check_names(scenario)
        except Invalid as error:
            cause = (
                f"this army is for {RULE_SETS[army.rules]}, which this scenario cannot change to"
            )
            advice = "Save the army, and load it in a scenario for those rules"
            raise Invalid.because(f"{cause}: {error.problems[0].message}. {advice}") from None
    if side == len(scenario.sides):
        scenario = with_new_side(scenario)
        if all(other.name != army.name for other in scenario.sides):
            scenario = with_side(scenario, side, scenario.sides[side].but(name=army.name))
    if (own := scenario.sides[side]).budget == Budget() and not own.units:
        # A new table's stand-in for an army, which would otherwise be spent on top of this one.
        scenario = with_side(scenario, side, own.but(budget=None))
    check_names(scenario := army.joined_to(scenario, side))
    return scenario, lost
