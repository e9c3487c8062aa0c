"""Questions about a scenario as it is set up."""

import math
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.common import AsJson, Rules, ScenarioName, Seed, UserError, report

if TYPE_CHECKING:
    from engine.board import Board
    from engine.odds import Chances

From = Annotated[str, typer.Argument(metavar="FROM", help="A unit's id.")]


def sight(
    scenario: ScenarioName,
    unit: From,
    target: Annotated[str, typer.Argument(metavar="TO", help="Another unit's id.")],
    rules: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Say what one unit can see of another."""
    board = _board(scenario, rules, unit, target)
    seen = board.rules.sighting(board, unit, target)
    lines = [
        f'{unit} {"can" if seen.visible else "cannot"} see {target}, {seen.distance:.1f}" off.'
    ]
    if seen.visible:
        cover = "no" if seen.cover == "none" else seen.cover
        arc = "within" if seen.in_arc else "outside"
        lines.append(f"It is {seen.exposed:.0%} exposed, in {cover} cover, {arc} the arc of fire.")
    if seen.blocked_by:
        lines.append(f"In the way: {', '.join(seen.blocked_by)}.")
    report(as_json, asdict(seen), "\n".join(lines))


def odds(
    scenario: ScenarioName,
    unit: From,
    target: Annotated[str | None, typer.Argument(metavar="[TO]", help="The target's id.")] = None,
    melee: Annotated[bool, typer.Option("--melee", help="One round of hand-to-hand.")] = False,
    fall: Annotated[
        float | None, typer.Option(metavar="INCHES", min=0, help="The first model falls so far.")
    ] = None,
    rules: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact odds of shooting, of a round of hand-to-hand, or of a fall."""
    from app.battle.wording import ESTIMATED, sentence
    from engine.odds import patiently
    from engine.rules import rule_set

    if (target is None) == (fall is None) or (melee and target is None):
        raise UserError("give either a target, with or without --melee, or --fall INCHES")
    if fall is not None and not math.isfinite(fall):
        raise UserError("--fall: give a finite number of inches")
    board = _board(scenario, rules, unit, *([target] if target else []))
    referee = rule_set(board.scenario.rules)
    if target is None:
        found = referee.fall_odds(board, board.members(unit)[0], fall or 0)
    else:
        with patiently():
            found = (referee.melee_odds if melee else referee.shooting_odds)(board, unit, target)

    data: dict[str, object] = {"kills": found.kills, "exact": found.exact}
    lines = [found.reason] if found.reason else _chart("Killed", found.kills)
    if found.wounds is not None:
        data[found.wound_name.replace(" ", "_") + "s"] = found.wounds
        lines.insert(0, f"{sentence(found.wound_name)}s: {found.wounds:.2f} on average")
    if melee:
        data["losses"] = found.losses
        lines += _chart("Lost", found.losses)
    if found.reason:
        data["reason"] = found.reason
    if not found.exact:
        lines.append(ESTIMATED)
    report(as_json, data, "\n".join(lines))


def _chart(title: str, chances: "Chances") -> list[str]:
    from engine.odds import mean

    rows = [
        f"{count:4}  {chance:6.1%}  {'#' * round(40 * chance)}"
        for count, chance in enumerate(chances)
        if chance >= 0.0005
    ]
    return [f"{title}: {mean(chances):.2f} on average", *rows]


def _board(scenario: str, rules: str | None, *units: str) -> "Board[Any]":
    from models.spec import unknown
    from scenarios import BadFile
    from scenarios.reading import read

    file = read(scenario, rules)
    board = file.muster()
    for unit in units:
        if unit not in board.state.units:
            raise BadFile.because(file.path, unknown("unit", unit, board.state.units))
        if not board.members(unit):
            raise BadFile.because(file.path, f"unit {unit} does not start on the table")
    if len(set(units)) < len(units):
        raise UserError("FROM and TO must be different units")
    return board
