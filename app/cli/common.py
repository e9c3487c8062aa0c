"""The arguments and the output that commands share."""

import json
from typing import Annotated

import typer

ScenarioName = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A file, or the name of a shipped scenario.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Rules = Annotated[str | None, typer.Option(metavar="NAME", help="Play under another rule set.")]
Seed = Annotated[int | None, typer.Option(metavar="N", min=0, max=2**63 - 1, help="Fix the dice.")]
Players = Annotated[
    str | None,
    typer.Option(
        metavar="A,B",
        help="One for all sides, or one each in file order: veteran, regular, recruit or random.",
    ),
]


class UserError(Exception):
    """Ends the command with this message and no traceback."""


def report(as_json: bool, data: object, text: str) -> None:
    typer.echo(json.dumps(data) if as_json else text)


def named_players(players: str | None, sides: int) -> list[str]:
    from engine.ai import DEFAULT_PLAYER, PLAYERS
    from models.spec import unknown

    names = [name.strip() for name in (players or DEFAULT_PLAYER).split(",")]
    names *= sides if len(names) == 1 else 1
    for name in names:
        if name not in PLAYERS:
            raise UserError(f"--players: {unknown('player', name, PLAYERS)}")
    if len(names) != sides:
        raise UserError(f"--players: name one, or one for each of {sides} sides, not {len(names)}")
    return names
