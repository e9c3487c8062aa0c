"""The command line. Each command imports what it needs when it runs, so that --help is quick."""

import atexit
import gc
import io
import os
import sys

import typer

from app.cli import (
    battle,
    check,
    exporting,
    generate,
    importing,
    listing,
    measuring,
    render,
    report,
    schema,
    simulate,
    switch,
    windows,
)
from app.cli.common import UserError
from scenarios.errors import BadFile, complaint

# Our matrices are too small to share out, so more threads only spin. Read when numpy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
NEW_OBJECTS_PER_COLLECTION = 50_000  # at Python's 700, start-up keeps searching its own modules

cli = typer.Typer(
    help="Build 3D wargame tables, play refereed battles on them, and watch AI or replayed games.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
cli.callback(invoke_without_command=True)(windows.start)
cli.command()(windows.edit)
cli.command()(windows.play)
cli.command()(windows.watch)
cli.command("list")(listing.list_scenarios)
cli.command()(check.check)
cli.command()(generate.generate)
cli.command()(switch.switch)
cli.command()(measuring.sight)
cli.command()(measuring.odds)
cli.command()(battle.battle)
cli.command()(simulate.simulate)
cli.command()(render.render)
cli.command()(report.report)
cli.command("import")(importing.import_file)
cli.command("my-terrain")(importing.my_terrain)
cli.command()(exporting.export)
cli.command()(schema.schema)


def main() -> None:
    gc.set_threshold(NEW_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)  # or Python searches every module for garbage on its way out
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows would give a pipe its old code page
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        cli(prog_name="highground")
    except (BadFile, UserError) as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(complaint(error))
