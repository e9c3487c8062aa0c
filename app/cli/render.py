"""Pictures with no window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.common import AsJson, Rules, Seed, UserError, report

if TYPE_CHECKING:
    from engine.board import Board

SIZE = (1600, 900)


def render(
    source: Annotated[str, typer.Argument(metavar="SCENARIO|REPLAY")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .png file.")],
    rules: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Draw a scenario as it is set up, or a replay as it ended."""
    from scenarios.reading import find, read
    from scenarios.records import is_record, read_replay

    if output.suffix.lower() != ".png":
        raise UserError(f"{output}: name a .png file")
    if is_record(path := find(source)):
        replay = read_replay(path)
        board = replay.board.with_state(replay.timeline.latest)
    else:
        board = read(path, rules).muster()
    write_picture(board, output)
    report(as_json, {"file": str(output), "size": SIZE}, f"Wrote {output}")


def write_picture(board: "Board[Any]", output: Path) -> None:
    from io import BytesIO

    from app.staging import set_board
    from app.view.stage import NoOpenGL, Stage
    from scenarios.disk import write_atomically

    try:
        with Stage() as stage:
            set_board(stage, board)
            stage.picture(*SIZE).save(png := BytesIO(), "png")
    except NoOpenGL as error:
        raise UserError(str(error)) from None
    write_atomically(output, png.getvalue())
