"""Making up a scenario."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import AsJson, Rules, report
from app.cli.options import blaming_options, check_for_yaml, table_size
from app.seeds import seed_or_fresh
from models.words import counted


def generate(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .yaml file.")],
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same file.")
    ] = None,
    theme: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="grassland, ash-waste, desert, snow or city."),
    ] = None,
    symmetric: Annotated[
        bool, typer.Option("--symmetric", help="Make the table the same from both sides.")
    ] = False,
    size: Annotated[str, typer.Option(metavar="W,D", help="Inches wide and deep.")] = "72,48",
    points: Annotated[
        int | None, typer.Option(metavar="N", help="For each army; by default, to suit the table.")
    ] = None,
    stock: Annotated[
        bool, typer.Option("--stock", help="Use only the pieces in My Terrain.")
    ] = False,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Make up a table or a hulk, with a mission and two sides."""
    from engine.problems import validate
    from scenarios import generator
    from scenarios.stock import whole_stock
    from scenarios.writing import write

    check_for_yaml(output)
    sides = table_size(size)
    asked = {"seed": seed_or_fresh(seed), "theme": theme, "symmetric": symmetric, "size": sides}
    asked |= {"points": points} | ({"rules": rules} if rules else {})
    with blaming_options():
        recipe = validate(generator.Recipe, asked)
        owned = whole_stock() if stock else None
        scenario = generator.generate(recipe, owned)
    write(output, scenario)

    made = {
        "file": str(output),
        "name": scenario.name,
        "seed": recipe.seed,
        "theme": scenario.table.theme,
        "pieces": len(scenario.terrain),
        "models": sum(unit.size for _, unit in scenario.units()),
    }
    text = "Wrote {file}: {name} ({theme}, seed {seed}), with {pieces} pieces and {models} models."
    if owned and (spare := sum(each.quantity for each in owned) - len(scenario.terrain)):
        text += f" It leaves {counted(spare, 'piece')} of My Terrain in the box."
    if scenario.decks:
        made |= {"theme": "hulk", "squares": len(scenario.decks[0].letters())}
        force = f"{points} points to spend" if points else "{models} models"
        text = "Wrote {file}: {name} (seed {seed}), with {squares} squares and " + f"{force}."
    report(as_json, made, text.format(**made))
