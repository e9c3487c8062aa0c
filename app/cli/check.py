"""Checking a scenario's file and its table."""

from typing import Annotated

import typer

from app.cli.common import AsJson, Rules, ScenarioName, report


def check(
    scenario: ScenarioName,
    stock: Annotated[
        bool, typer.Option("--stock", help="Count each piece that My Terrain lacks as an error.")
    ] = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Find what is wrong with a scenario, or unfair in it. Exits with 1 if there are errors."""
    from scenarios import BadFile, checks
    from scenarios.campaign import folder_of, missing_sequels
    from scenarios.reading import read

    try:
        file = read(scenario, rules)
    except BadFile as error:
        errors, warnings = error.messages, []
    else:
        findings = [
            *checks.check(file.scenario),
            *missing_sequels(file.scenario, folder_of(file.path)),
        ]
        if stock:
            from scenarios.stock import shortfalls, whole_stock

            findings += shortfalls(file.scenario, whole_stock())
        findings.sort(key=lambda finding: file.lines.line_of(finding.where))
        errors = [file.explain(each.problem) for each in findings if each.is_error]
        warnings = [file.explain(each.problem) for each in findings if not each.is_error]

    lines = [f"error: {each}" for each in errors] + [f"warning: {each}" for each in warnings]
    lines.append(f"{scenario}: {checks.tally(len(errors), len(warnings))}")
    report(as_json, {"errors": errors, "warnings": warnings}, "\n".join(lines))
    raise typer.Exit(1 if errors else 0)
