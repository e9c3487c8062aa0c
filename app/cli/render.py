"""Pictures and films with no window."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.cli.common import AsJson, Players, Rules, Seed, UserError, report
from app.cli.options import check_known, side_number

if TYPE_CHECKING:
    from app.view.stage import Stage
    from app.watch.film import Reel
    from app.watch.programme import Programme
    from engine.board import Board
    from scenarios.records import Replay

STILL_SIZE = (1600, 900)
SMALLEST, LARGEST = 64, 4096  # pixels
MOMENTS = "start, end, a turn's number for its start, or a time on the timeline such as 1:25"
CAMERAS = "table, top, director, a unit's id, or FACING,PITCH"

Quality = Annotated[str | None, typer.Option(metavar="NAME", help="low, medium or high.")]


def render(
    source: Annotated[str, typer.Argument(metavar="SCENARIO|REPLAY")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help=".png or .mp4.")],
    at: Annotated[
        str | None, typer.Option(metavar="MOMENT", help=f"To picture or film from: {MOMENTS}.")
    ] = None,
    until: Annotated[str, typer.Option(metavar="MOMENT", help="Where a film stops.")] = "end",
    camera: Annotated[str | None, typer.Option(metavar="VIEW", help=f"{CAMERAS}.")] = None,
    size: Annotated[str | None, typer.Option(metavar="WIDTHxHEIGHT", help="In pixels.")] = None,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Show only what this side knew.")
    ] = None,
    speed: Annotated[float, typer.Option(min=0.25, max=64, help="Of a film.")] = 2,
    fps: Annotated[int | None, typer.Option(min=1, max=60, help="Of a film.")] = None,
    quality: Quality = None,
    players: Players = None,
    rules: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Draw a scenario or a replay as a picture, or film its battle."""
    from app.watch.film import USUAL_FPS, USUAL_SIZES, Reel
    from app.watch.programme import Programme

    filming = output.suffix.lower() == ".mp4"
    if not filming and output.suffix.lower() != ".png":
        raise UserError(f"{output}: name a .png or .mp4 file")
    chosen = _size(size, filming) if size else None
    replay = replay_of(source, players, rules, seed, fight=filming or at is not None)
    programme = Programme(replay, side_number(side, replay.board.state.sides))
    start = _seconds(programme, "--at", at or ("start" if filming else "end"))
    with drawing(quality) as stage:
        pixels = chosen or (USUAL_SIZES[stage.quality] if filming else STILL_SIZE)
        written: dict[str, object] = {"file": str(output), "size": pixels}
        if filming:
            fps = fps or USUAL_FPS[stage.quality]
            reel = Reel(start, _seconds(programme, "--until", until), pixels, speed, fps)
            _film(stage, programme, reel, camera or "director", output)
            written |= {"frames": reel.frames, "seconds": reel.frames / fps, "seed": replay.seed}
        else:
            _still(stage, programme, start, pixels, camera or "table", output)
    report(as_json, written, f"Wrote {output}")


def write_picture(board: "Board[Any]", output: Path) -> None:
    from app.pictures import save_picture
    from app.staging import set_board

    with drawing() as stage:
        set_board(stage, board)
        save_picture(stage.picture(*STILL_SIZE), output)


@contextmanager
def drawing(quality: str | None = None) -> Iterator["Stage"]:
    from app.view.quality import QUALITIES
    from app.view.stage import NoOpenGL, Stage

    if quality:
        check_known("--quality", "quality", quality, QUALITIES)
    try:
        with Stage(quality) as stage:
            yield stage
    except NoOpenGL as error:
        raise UserError(str(error)) from None


def replay_of(
    source: str, players: str | None, rules: str | None, seed: int | None, fight: bool = True
) -> "Replay":
    """A record as it is. A scenario is fought by the AI, or else left as it is set up."""
    from tempfile import TemporaryDirectory

    from app.cli import battle
    from engine.timeline import Timeline
    from scenarios.reading import find, read
    from scenarios.records import REPLAY_SUFFIX, Replay, is_record, read_replay

    if is_record(path := find(source)):
        return read_replay(path)
    if not fight:
        board = read(path, rules).muster()
        return Replay(board, Timeline(board.state), players=(), seed=0)
    with TemporaryDirectory() as folder:
        battle.fight(source, players, record := Path(folder, f"battle{REPLAY_SUFFIX}"), rules, seed)
        return read_replay(record)


def _still(
    stage: "Stage",
    programme: "Programme",
    seconds: float,
    size: tuple[int, int],
    camera: str,
    output: Path,
) -> None:
    from app.pictures import save_picture
    from app.watch.film import direct_a_still

    board = programme.performance.show(stage, seconds).board
    stage.camera.resize(*size)
    if camera == "director":
        direct_a_still(stage, programme, seconds)
    else:
        _aim(stage, board, camera)()
    save_picture(stage.picture(*size), output)


def _film(stage: "Stage", programme: "Programme", reel: "Reel", camera: str, output: Path) -> None:
    from rich.console import Console
    from rich.progress import track

    from app.watch.film import film

    if reel.end < reel.start:
        raise UserError("--until comes before --at")
    board = programme.performance.frame(reel.start).board
    aim = None if camera == "director" else _aim(stage, board, camera)
    frames = film(stage, programme, reel, output, aim)
    for _ in track(frames, "Filming", reel.frames, console=Console(stderr=True), transient=True):
        pass


def _aim(stage: "Stage", board: "Board[Any]", view: str) -> Callable[[], None]:
    from app.battle.viewpoint import unit_places

    camera = stage.camera
    if view in ("table", "top"):
        return camera.top_down if view == "top" else camera.whole_table
    if view in board.state.units:
        if not (places := unit_places(board.state, view)):
            raise UserError(f"--camera: {board.name(view)} is not on the table at that moment")
        return lambda: camera.frame(places, pitch=32, margin=3)
    angles = re.fullmatch(r"(-?\d{1,3}(?:\.\d+)?), ?(\d{1,2}(?:\.\d+)?)", view)
    if not angles or not 3 <= float(angles[2]) <= 90:
        units = ", ".join(board.state.units)
        raise UserError(
            f"--camera: '{view}' should be {CAMERAS} with a pitch from 3 to 90. Units: {units}"
        )
    return lambda: camera.whole_table(float(angles[1]), float(angles[2]))


def _size(text: str, filming: bool) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.lower())
    if not found or not all(SMALLEST <= int(side) <= LARGEST for side in found.groups()):
        limits = f"each from {SMALLEST} to {LARGEST}"
        raise UserError(
            f"--size: '{text}' should be a width and height such as 1920x1080, {limits}"
        )
    width, height = map(int, found.groups())
    if filming and (width % 2 or height % 2):
        raise UserError("--size: a film's width and height must be even")
    return width, height


def _seconds(programme: "Programme", option: str, moment: str) -> float:
    from app.battle.wording import clock

    end = programme.performance.duration
    if moment in ("start", "end"):
        return end if moment == "end" else 0.0
    if re.fullmatch(r"\d{1,4}", moment):
        if span := next((span for span in programme.spans if span.turn == int(moment)), None):
            return span.start
        last = programme.replay.timeline.latest.turn
        raise UserError(f"{option}: there is no turn {moment}; the battle stops in turn {last}")
    if not (time := re.fullmatch(r"(\d{1,4}):([0-5]\d(?:\.\d+)?)", moment)):
        raise UserError(f"{option}: '{moment}' should be {MOMENTS}")
    if (seconds := 60 * int(time[1]) + float(time[2])) > end:
        raise UserError(f"{option}: the battle stops at {clock(end)}")
    return seconds
