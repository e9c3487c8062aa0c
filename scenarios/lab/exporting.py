"""Results as JSON and CSV. Writing raises `BadFile`."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from scenarios.disk import write_atomically
from scenarios.lab.comparing import compare
from scenarios.lab.game import Game
from scenarios.lab.rates import Rate, Shift
from scenarios.lab.results import Results, UnitFigures

PLACES = 4
FORMULA_STARTS = ("=", "+", "-", "@")


def summary(results: Results, against: Results | None = None) -> dict[str, Any]:
    """Plain data, with a comparison if there is an earlier version to set it `against`."""
    trial = results.trial
    data = {
        "scenario": trial.scenario.name,
        "rules": trial.scenario.rules,
        "seed": trial.seed,
        "players": trial.players,
        "swap": trial.swap,
        "alternate_first": trial.alternate_first,
        "games": len(results.games),
        "complete": results.is_complete,
        "draws": results.draws.count,
        "wins_by_side": {name: rate.count for name, rate in results.wins_by_side.items()},
        "wins_by_player": {name: rate.count for name, rate in results.wins_by_player.items()},
        "cpu_seconds": round(results.cpu_seconds, PLACES),
        "win_rates": {
            "sides": {name: _rate(rate) for name, rate in results.wins_by_side.items()},
            "players": {name: _rate(rate) for name, rate in results.wins_by_player.items()},
            "draws": _rate(results.draws),
        },
        "first_turn": {
            "starter_wins": _rate(results.starter_wins),
            "sides": {n: _shift(s, "later", "first") for n, s in results.first_turn.items()},
        },
        "endings": [asdict(ending) for ending in results.endings],
        "handicap": asdict(results.handicap),
        "units": [_unit(unit) for unit in results.units],
        "battles": [_game(trial.sides, game) for game in results.games],
        "faults": {str(number): fault for number, fault in results.faults.items()},
    }
    if against:
        changes = compare(against, results)
        data["against"] = summary(against)
        data["comparison"] = {
            "verdict": changes.verdict,
            "sides": {name: _shift(s, "before", "after") for name, s in changes.wins.items()},
            "draws": _shift(changes.draws, "before", "after"),
        }
    return data


def write_json(path: Path, results: Results, against: Results | None = None) -> None:
    """The summary, and each heat map as rows of x, y, z and a count for each side."""
    heat = {
        kind: {
            name: [[*at, count] for at, count in sorted(results.heat(kind, side).items())]
            for side, name in enumerate(results.trial.sides)
        }
        for kind in ("deaths", "firing")
    }
    write_atomically(path, json.dumps(summary(results, against) | {"heat": heat}).encode())


def write_games(path: Path, results: Results) -> None:
    _write_csv(path, [_game(results.trial.sides, game) for game in results.games])


def write_units(path: Path, results: Results) -> None:
    _write_csv(path, [_unit(unit) for unit in results.units])


def write_rates(path: Path, results: Results) -> None:
    first = results.first_turn
    groups = {
        "side wins": results.wins_by_side,
        "player wins": results.wins_by_player,
        "draws": {"": results.draws},
        "side wins going first": {name: shift.after for name, shift in first.items()},
        "side wins going later": {name: shift.before for name, shift in first.items()},
    }
    rows = [
        {"measure": measure, "name": name} | _rate(rate)
        for measure, rates in groups.items()
        for name, rate in rates.items()
    ]
    _write_csv(path, rows)


def _rate(rate: Rate) -> dict[str, Any]:
    figures = _interval("rate", rate.share, rate.interval, known=rate.of > 0)
    return {"count": rate.count, "of": rate.of} | figures


def _shift(shift: Shift, before: str, after: str) -> dict[str, Any]:
    figures = _interval("difference", shift.size, shift.interval, known=shift.is_known)
    rates = {before: _rate(shift.before), after: _rate(shift.after)}
    return rates | figures | {"clear": shift.is_clear}


def _interval(name: str, value: float, ends: Iterable[float], known: bool) -> dict[str, Any]:
    figures = zip((name, "low", "high"), (value, *ends), strict=True)
    return {key: round(figure, PLACES) if known else None for key, figure in figures}


def _unit(unit: UnitFigures) -> dict[str, Any]:
    figures = asdict(unit) | {"return_on_points": unit.return_on_points}
    return {key: round(v, PLACES) if isinstance(v, float) else v for key, v in figures.items()}


def _game(sides: list[str], game: Game) -> dict[str, Any]:
    return {
        "game": game.number,
        "seed": game.seed,
        "winner": None if game.winner is None else sides[game.winner],
        "first": sides[game.first],
        "turns": game.turns,
        "player": dict(zip(sides, game.players, strict=True)),
        "score": dict(zip(sides, game.score, strict=True)),
        "casualties": dict(zip(sides, game.casualties, strict=True)),
        "digest": game.digest,
    }


def _write_csv(path: Path, records: Iterable[Mapping[str, Any]]) -> None:
    """All text is quoted, so that no locale splits it at a semicolon."""
    rows, text = [_flat(record) for record in records], io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(rows[:1])
    writer.writerows(map(_inert, row.values()) for row in rows)
    write_atomically(path, text.getvalue().encode("utf-8-sig"))  # by which Excel knows UTF-8


def _flat(record: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in record.items():
        parts = value if isinstance(value, Mapping) else None
        flat |= {f"{key}: {name}": v for name, v in parts.items()} if parts else {key: value}
    return flat


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    risky = isinstance(cell, str) and (cell.startswith(FORMULA_STARTS) or cell[:1].isspace())
    return f"'{cell}" if risky else cell
