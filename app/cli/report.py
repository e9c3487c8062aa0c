"""Writing a battle up."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli import common
from app.cli.common import AsJson, Players, Rules, Seed, UserError
from app.cli.render import Quality, drawing, replay_of


def report(
    source: Annotated[
        str, typer.Argument(metavar="REPLAY", help="Or a scenario, for the AI to fight first.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.html")],
    quality: Quality = None,
    players: Players = None,
    rules: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Write an illustrated battle report, as one page."""
    from app.report.page import write_page

    if output.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"{output}: name a .html file")
    replay = replay_of(source, players, rules, seed)
    with drawing(quality) as stage:
        write_page(stage, replay, output)
    written = {"file": str(output), "bytes": output.stat().st_size, "seed": replay.seed}
    common.report(as_json, written, f"Wrote {output}")
