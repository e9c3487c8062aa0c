"""Converting a scenario to another rule set."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import AsJson, ScenarioName, UserError, report
from app.cli.options import check_for_yaml, check_known


def switch(
    scenario: ScenarioName,
    rules: Annotated[str, typer.Option(metavar="NAME", help="The rule set to switch to.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Without it, nothing is written."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List what another rule set lacks of a scenario, and write it with stand-ins."""
    from engine.muster import try_muster
    from engine.rules import RULE_SETS
    from scenarios import switching
    from scenarios.reading import read
    from scenarios.writing import write_derived

    check_known("--rules", "rule set", rules, RULE_SETS)
    if output:
        check_for_yaml(output)
    file = read(scenario)
    if output and output.exists() and output.samefile(file.path):
        raise UserError(f"{output}: name another file, so that the original is kept")
    with file.blamed():
        made = switching.switch(file.scenario, rules)
    _, problems = try_muster(made.scenario, made.scenario.lazy_table())
    if output:
        write_derived(output, made.scenario, file.source)

    lines, changes = [], []
    for kind in switching.Kind:
        found = [change for change in made.changes if change.kind is kind]
        lines += [kind.value, *(f"  {change}" for change in found)] if found else []
        changes += [{"kind": kind.noun, "what": c.lack, "fate": c.fate} for c in found]
    errors = [problem.message for problem in problems]
    lines += ["To mend afterwards", *(f"  {error}" for error in errors)] if errors else []
    lines += [] if lines else ["Everything in this scenario has an equivalent."]
    lines += [f"Wrote {output}" if output else "Nothing was written: add -o FILE for that."]
    data = {"file": output and str(output), "changes": changes, "errors": errors}
    report(as_json, data, "\n".join(lines))
