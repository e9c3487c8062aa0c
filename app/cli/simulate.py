"""The balance lab with no window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.common import (
    AsJson,
    Players,
    Rules,
    ScenarioName,
    Seed,
    UserError,
    named_players,
    report,
)
from app.cli.options import side_number
from app.seeds import seed_or_fresh

if TYPE_CHECKING:
    from scenarios.lab import Results, Run, Trial
    from scenarios.lab.results import Heat
    from scenarios.reading import ScenarioFile

INTERRUPTED = 130  # the shell's own status for Ctrl+C
HEAT_PITCH = 62  # degrees, which is steep enough to see behind walls


def _file(help: str, *names: str, kind: str) -> Any:
    return typer.Option(*names, metavar=f"FILE.{kind}", help=help)


def simulate(
    scenario: ScenarioName,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to fight.")] = 40,
    players: Players = None,
    swap: Annotated[bool, typer.Option("--swap", help="Players change sides each game.")] = False,
    alternate_first: Annotated[
        bool, typer.Option("--alternate-first", help="The sides take turns to start.")
    ] = False,
    against: Annotated[
        str | None, typer.Option(metavar="SCENARIO", help="An earlier version to compare with.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", min=1, help="Processes. By default, one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    output: Annotated[
        Path | None, _file("Every figure, or a row a game.", "--output", "-o", kind="json|csv")
    ] = None,
    units: Annotated[Path | None, _file("A row for each unit.", kind="csv")] = None,
    rates: Annotated[Path | None, _file("The win rates and their intervals.", kind="csv")] = None,
    deaths: Annotated[Path | None, _file("A heat map of where models died.", kind="png")] = None,
    firing: Annotated[Path | None, _file("A heat map of where they fired.", kind="png")] = None,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="The heat maps show only this side.")
    ] = None,
    replay: Annotated[Path | None, _file("Record one of the games.", kind="hgreplay")] = None,
    game: Annotated[int, typer.Option(metavar="N", min=1, help="The one to record.")] = 1,
    rules: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Fight many AI battles, to see how fair a scenario is.

    If it is interrupted, the same command goes on from the games that it has.
    """
    from app.lab import terminal
    from scenarios import lab
    from scenarios.lab.exporting import summary
    from scenarios.reading import read

    _check_file("--output", output, ".json", ".csv")
    for option, path in (("--units", units), ("--rates", rates)):
        _check_file(option, path, ".csv")
    for option, path in (("--deaths", deaths), ("--firing", firing)):
        _check_file(option, path, ".png")
    _check_file("--replay", replay, ".hgreplay")
    if replay and game > games:
        raise UserError(f"--game: there is no game {game} among {games}")
    if jobs and scheduler is not None:
        raise UserError("--jobs is for this machine; a cluster has as many as it has workers")

    files = [read(name, rules) for name in (scenario, against) if name is not None]
    for file in files[1:]:
        file.muster()  # a fault in it should not wait for the other's games
    shown = side_number(side, [each.name for each in files[0].scenario.sides])
    runs: list[Run] = []
    try:
        crew = lab.Cores(jobs) if scheduler is None else lab.Cluster(scheduler)
        trials = [_trial(file, players, swap, alternate_first) for file in files]
        runs = _runs(trials, games, seed)
        ended = True
        for file, run in zip(files, runs, strict=True):
            with file.blamed():
                ended = ended and terminal.fight(run, crew)
    except lab.LabError as error:
        raise UserError(f"{error}{_kept(runs)}") from None

    results, earlier = runs[0].results, runs[1].results if against else None
    if as_json:
        report(as_json, summary(results, earlier), "")
    else:
        terminal.show(results, earlier)
    whole = output and output.suffix.lower() == ".json"
    writers: list[tuple[Path | None, Callable[[Path, Results], None]]] = [
        (output, partial(lab.write_json, against=earlier) if whole else lab.write_games),
        (units, lab.write_units),
        (rates, lab.write_rates),
        (deaths, partial(_draw, kind="deaths", side=shown)),
        (firing, partial(_draw, kind="firing", side=shown)),
        (replay if ended else None, lambda path, results: results.record(game, path)),
    ]
    try:
        for path, write in writers:
            if path and results.games:
                write(path, results)
    except lab.LabError as error:
        raise UserError(f"--replay: {error}") from None
    _conclude(runs, ended)


def _check_file(option: str, path: Path | None, *suffixes: str) -> None:
    """Now, and not after an hour of games."""
    if path and path.suffix.lower() not in suffixes:
        raise UserError(f"{option}: name a {' or '.join(suffixes)} file, not {path}")
    if path and not path.parent.is_dir():
        raise UserError(f"{option}: there is no folder {path.parent}")


def _trial(file: "ScenarioFile", players: str | None, swap: bool, alternate: bool) -> "Trial":
    from scenarios.lab import Trial

    names = named_players(players, len(file.scenario.sides))
    with file.blamed():
        return Trial(file.scenario, tuple(names), swap=swap, alternate_first=alternate)


def _runs(trials: list["Trial"], games: int, seed: int | None) -> list["Run"]:
    """With no seed given, an unfinished run of the same trial supplies it."""
    from app import folders
    from scenarios.lab import Run
    from scenarios.lab.journal import unfinished_seed

    folder = folders.home() / "lab"
    seed = seed_or_fresh(unfinished_seed(folder, trials[0]) if seed is None else seed)
    return [Run(replace(trial, seed=seed), games, folder) for trial in trials]


def _kept(runs: list["Run"]) -> str:
    from models.words import counted

    if cause := next((run.not_kept for run in runs if run.not_kept), ""):
        return f"\n{cause}"
    done = sum(run.done for run in runs)
    return f"\nKept: {counted(done, 'game')}. The same command goes on from there." if done else ""


def _conclude(runs: list["Run"], ended: bool) -> None:
    faults = [
        f"Game {number} (seed {run.trial.seed_of(number)}) broke down and is left out: {fault}"
        for run in runs
        for number, fault in run.results.faults.items()
    ]
    if not ended:
        typer.echo("\n".join([*faults, f"Interrupted.{_kept(runs)}"]), err=True)
        raise typer.Exit(INTERRUPTED)
    if faults:
        raise UserError("\n".join(faults))
    for run in runs:
        run.tidy_up()


def _draw(path: Path, results: "Results", kind: "Heat", side: int | None) -> None:
    from app.cli.render import STILL_SIZE, drawing
    from app.lab import heat
    from app.pictures import save_picture
    from app.staging import set_table
    from engine.muster import muster

    board = muster(results.trial.scenario)
    with drawing() as stage:
        set_table(stage, board)
        stage.set_overlay(heat.LAYER, heat.heat_map(board, results.heat(kind, side)))
        stage.camera.resize(*STILL_SIZE)
        stage.camera.whole_table(0, HEAT_PITCH)
        save_picture(stage.picture(*STILL_SIZE), path)
