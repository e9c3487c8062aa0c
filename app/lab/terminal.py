"""A run in the terminal: its progress as it goes, and its results at the end."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from app.battle.wording import listed
from app.lab import sheets
from models.words import counted
from scenarios.lab import Crew, Results, Run, compare

PAUSE = 0.25  # seconds between updates, each of which reads every game


def fight(run: Run, crew: Crew) -> bool:
    """Whether it ran to its end. Progress goes to standard error."""
    console, stopped, due = Console(stderr=True), False, 0.0
    name = TextColumn("{task.description}", markup=False)
    columns = (BarColumn(20), MofNCompleteColumn(), TimeRemainingColumn(), name)
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = progress.add_task("Starting…", total=run.wanted, completed=run.done)

    def show() -> None:
        nonlocal due
        if run.hands == 0:
            console.print(sheets.WAITING)
        elif console.is_terminal and time.monotonic() > due and (results := run.results).games:
            due = time.monotonic() + PAUSE
            rates = (f"{_plain(side)} {rate}" for side, rate in results.wins_by_side.items())
            progress.update(task, completed=len(results.games), description="  ".join(rates))

    def stop(*_: object) -> None:
        nonlocal stopped
        stopped = True
        run.cancel()

    if run.done:
        note = f"Going on from {counted(run.done, 'game')} kept with seed {run.trial.seed}."
        console.print(note, highlight=False)
    with _on_interruption(stop), progress:
        run.fight(crew, show)
    return not stopped


@contextmanager
def _on_interruption(handler: Callable[..., None]) -> Iterator[None]:
    before = {each: signal.signal(each, handler) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for each, earlier in before.items():
            signal.signal(each, earlier)


def show(results: Results, against: Results | None) -> None:
    console, trial = Console(), results.trial

    def say(text: str, style: str = "") -> None:
        console.print(Text(_plain(text), style))

    def section(title: str, text: str, *tables: sheets.Sheet) -> None:
        console.print()
        say(title, "bold")
        for table in (_table(sheet) for sheet in tables if sheet.rows):
            console.print(table)
        if text:
            say(text)

    games = counted(len(results.games), "game") + f" of {results.wanted}" * (
        not results.is_complete
    )
    players = listed(list(dict.fromkeys(trial.players))) + ", swapping sides" * trial.swap
    say(f"{trial.scenario.name}: {games}, played by {players} (seed {trial.seed}).", "bold")
    if not results.games:
        return
    console.print(_table(sheets.wins(results)))
    section("How games ended", sheets.endings_in_words(results), sheets.endings(results))
    words = sheets.first_turn_in_words(results, "Try --alternate-first.")
    section("First turn", words, sheets.first_turn(results))
    section("Units", sheets.RETURN, sheets.units(results))
    section("Handicap", f"{results.handicap.advice} {sheets.handicap_method(results)}".strip())
    if against and against.games:
        changes = compare(against, results)
        title = f"Against {counted(len(against.games), 'game')} of {against.trial.scenario.name}"
        section(title, changes.verdict, sheets.changed_wins(changes), sheets.changed_units(changes))


def _table(sheet: sheets.Sheet) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for index, heading in enumerate(sheet.headings):
        table.add_column(heading, justify="right" if index and heading != "Side" else "left")
    for row in sheet.rows:
        table.add_row(*(Text(_plain(cell)) for cell in row))
    return table


def _plain(text: str) -> str:
    """A name cannot steer the terminal."""
    return "".join(each if each.isprintable() else " " for each in text)
