"""Taking a table out: as a 3D file, a printed plan or a bundle."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from app.cli.common import AsJson, Rules, UserError, report

KINDS = {".glb": "table", ".pdf": "plan", ".zip": "bundle"}


def export(
    source: Annotated[
        str, typer.Argument(metavar="SCENARIO", help="Or a save or a replay, for a bundle.")
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", help="A .glb table, a .pdf plan or a .zip bundle."
        ),
    ],
    originals: Annotated[
        bool, typer.Option("--originals", help="Include imported meshes in full, not coarse.")
    ] = False,
    stock: Annotated[
        bool, typer.Option("--stock", help="Mark on the plan what My Terrain lacks.")
    ] = False,
    paper: Annotated[str | None, typer.Option(metavar="SIZE", help="a4 or letter.")] = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Write the table as GLB, a plan for setting it up as PDF, or a bundle to share as zip."""
    if not (kind := KINDS.get(output.suffix.lower())):
        raise UserError(f"{output}: end its name in .glb, .pdf or .zip")
    if kind != "plan" and (stock or paper):
        raise UserError("--stock and --paper are for a .pdf plan")
    if kind == "plan" and originals:
        raise UserError("--originals is for a .glb table or a .zip bundle")
    if (paper := (paper or "a4").lower()) not in ("a4", "letter"):
        raise UserError(f"--paper: choose a4 or letter, not '{paper}'")
    if kind == "bundle":
        facts = _bundle(source, output, rules, originals)
    elif kind == "table":
        facts = _table(source, output, rules, originals)
    else:
        facts = _plan(source, output, rules, stock, "a4" if paper == "a4" else "letter")
    text = "\n".join([f"Wrote {output}.", *facts["notes"]])
    report(as_json, {"kind": kind, "file": str(output)} | facts, text)


def _coarse(scenario: Any, originals: bool) -> list[str]:
    from scenarios.likenesses import sculptures

    note = "It holds a coarse solid of each imported mesh. --originals includes them in full."
    return [note] if sculptures(scenario) and not originals else []


def _bundle(source: str, output: Path, rules: str | None, originals: bool) -> dict[str, Any]:
    from scenarios import BadFile, bundles, bundling, campaign, records
    from scenarios.reading import find, read
    from scenarios.writing import dumped

    path = find(source)
    if output.exists() and path.exists() and output.samefile(path):
        raise BadFile.because(output, "this is the bundle being read; choose another name")
    if records.is_record(path):
        scenario = records.read_replay(path).board.scenario
        suffix = records.SAVE_SUFFIX if records.names_a_save(path) else records.REPLAY_SUFFIX
        record = bundles.contents(path, records.MOST_MEGABYTES)
        packed = bundling.pack_record(output, scenario, record, suffix, originals=originals)
    else:
        file = read(source, rules)
        scenario, folder = file.scenario, campaign.folder_of(file.path)
        text = dumped(scenario, file.source)
        packed = bundling.pack_scenario(output, scenario, text, [folder], originals=originals)
    notes = [*packed.notes, *_coarse(scenario, originals)]
    return {"files": packed.files, "originals": packed.originals, "notes": notes}


def _table(source: str, output: Path, rules: str | None, originals: bool) -> dict[str, Any]:
    from app.report.glb import write_glb
    from scenarios.reading import read

    board = read(source, rules).muster()
    triangles = write_glb(output, board, originals=originals)
    return {"triangles": triangles, "notes": _coarse(board.scenario, originals)}


def _plan(
    source: str, output: Path, rules: str | None, in_stock: bool, paper: Literal["a4", "letter"]
) -> dict[str, Any]:
    from app.report.plan import write_plan
    from scenarios.reading import read
    from scenarios.stock import quantities, shortfalls, whole_stock

    board, stock = read(source, rules).muster(), whole_stock() if in_stock else []
    write_plan(output, board, quantities(board.scenario, stock) if in_stock else None, paper)
    lacking = shortfalls(board.scenario, stock) if in_stock else ()
    return {"notes": [finding.message for finding in lacking]}
