"""Fighting a battle with no window."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.common import (
    AsJson,
    Players,
    Rules,
    ScenarioName,
    Seed,
    named_players,
    report,
)
from app.seeds import seed_or_fresh

if TYPE_CHECKING:
    from engine.battle import Battle


def battle(
    scenario: ScenarioName,
    players: Players = None,
    replay: Annotated[Path | None, typer.Option(metavar="FILE", help="Record it here.")] = None,
    rules: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Fight one battle between AI players."""
    from engine.events import digest

    fought, cpu_seconds = fight(scenario, players, replay, rules, seed)
    state = fought.state
    result = {
        "winner": None if state.winner is None else state.sides[state.winner],
        "turns": state.turn,
        "score": dict(zip(state.sides, state.score, strict=True)),
        "casualties": {name: state.casualties(side) for side, name in enumerate(state.sides)},
        "digest": digest(fought.events),
        "cpu_seconds": round(cpu_seconds, 4),
        "seed": fought.seed,
    }
    report(as_json, result, summary(fought))


def fight(
    scenario: str, players: str | None, replay: Path | None, rules: str | None, seed: int | None
) -> tuple["Battle", float]:
    """The finished battle, and the CPU seconds that it took once its table was built."""
    from engine.ai import play_out
    from engine.battle import Battle
    from engine.muster import muster
    from engine.quartermaster import fill_budgets
    from scenarios import BadFile
    from scenarios.reading import read
    from scenarios.records import Recorder, is_replay

    file = read(scenario, rules)
    if replay and replay.is_file() and replay.stat().st_size and not is_replay(replay):
        raise BadFile.because(replay, "this is not a replay, so it will not be overwritten")
    seed = seed_or_fresh(seed)
    with file.blamed():
        bought = fill_budgets(file.scenario, seed)
        board = muster(bought, bought.build_table())
        began = time.process_time()
        fought = Battle(board, seed)
    names = named_players(players, len(board.state.sides))
    if replay:
        Recorder(replay, fought, names)
    play_out(fought, names)
    return fought, time.process_time() - began


def summary(fought: "Battle") -> str:
    from app.battle.wording import verdict
    from models.words import counted

    state, name = fought.state, fought.board.scenario.name
    lines = [f"{verdict(state)} in turn {state.turn} of {name} (seed {fought.seed}).", state.ending]
    for side, name in enumerate(state.sides):
        score, lost = counted(state.score[side], "point"), counted(state.casualties(side), "model")
        lines.append(f"  {name}: {score}, {lost} lost")
    return "\n".join(lines)
