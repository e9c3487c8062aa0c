"""What is wrong with a table, or unfair about it. docs/checks.md lists each check."""

from collections.abc import Callable, Iterable

from engine.problems import Invalid
from engine.setup import Scenario
from engine.table.table import Table
from models.words import counted
from scenarios.checks import decks, fairness, house_rules, mission, pieces, reach, slits, troops
from scenarios.checks.finding import Finding, Fix, Severity
from scenarios.checks.survey import Survey

__all__ = ["CHECKS", "Finding", "Fix", "Severity", "check", "tally"]

CHECKS: tuple[Callable[[Survey], Iterable[Finding]], ...] = (
    troops.misplaced,
    troops.unsupported,
    troops.stranded,
    troops.incoherent,
    pieces.floating,
    pieces.overhanging,
    slits.slits,
    reach.unreachable_floors,
    reach.unreachable_objectives,
    reach.parted_sides,
    fairness.missing_opponents,
    fairness.useless_budgets,
    fairness.unlisted_armies,
    fairness.cramped_zones,
    fairness.uneven_points,
    fairness.uneven_cover,
    mission.absent_reserves,
    mission.cramped_arrivals,
    mission.idle_rules,
    house_rules.idle_entries,
)
ON_DECKS = (
    decks.misplaced,
    decks.idle_keys,
    decks.cut_off,
    decks.blocked_gates,
    fairness.missing_opponents,
    fairness.useless_budgets,
    fairness.unlisted_armies,
    mission.absent_reserves,
    mission.idle_rules,
)


def check(scenario: Scenario, table: Table | None = None) -> list[Finding]:
    """Errors first. `table` is the scenario's, if it is built already."""
    try:
        survey = Survey(scenario, table or scenario.lazy_table())
    except Invalid as error:
        return [Finding(Severity.ERROR, each.message, each.where) for each in error.problems]
    checks = ON_DECKS if scenario.decks else CHECKS
    found = [finding for each in checks for finding in each(survey)]
    return sorted(found, key=lambda finding: not finding.is_error)


def tally(errors: int, warnings: int) -> str:
    counts = {"error": errors, "warning": warnings}
    words = [counted(count, what) for what, count in counts.items() if count]
    return ", ".join(words) or "no problems found"
