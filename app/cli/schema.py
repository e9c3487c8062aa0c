"""Printing the JSON Schema of the files that people type."""

import json
from typing import Annotated

import typer

from app.cli.common import AsJson


def schema(
    army: Annotated[bool, typer.Option("--army", help="Of army files instead.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print the JSON Schema of scenario files, for a text editor to check them by."""
    from scenarios.schema import army_schema, scenario_schema

    described = army_schema() if army else scenario_schema()
    typer.echo(json.dumps(described, indent=None if as_json else 1))
