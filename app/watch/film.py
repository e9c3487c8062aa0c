"""Stills and films of a battle, with no window."""

import math
import tempfile
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from app import staging
from app.battle.commentary import Tone
from app.battle.performance import Performance
from app.battle.progress import standing
from app.view.camera import Pose
from app.view.geoms import as_image
from app.view.lettering import PLATE, pillow_lettering
from app.view.overlays import WHITE, YELLOW
from app.view.stage import Stage
from app.watch.director import Director, Shot, shot_of, take
from app.watch.key_moments import KeyMoment
from app.watch.programme import Programme, brief
from engine.board import Board
from scenarios import BadFile
from scenarios.disk import write_atomically
from scenarios.errors import explained

LAST_LOOK = 2.5  # seconds for which a film holds its last picture
# By quality, since drawing without a graphics card takes a tenth of a second a frame.
USUAL_SIZES = {"low": (640, 360), "medium": (854, 480), "high": (1920, 1080)}
USUAL_FPS = {"low": 12, "medium": 15, "high": 30}
NO_FFMPEG = "films need ffmpeg, which `pip install -e '.[film]'` in your clone brings"


@dataclass(frozen=True)
class Reel:
    """Which part of a programme is filmed, and how."""

    start: float
    end: float
    size: tuple[int, int]
    speed: float
    fps: int

    @property
    def frames(self) -> int:
        return math.ceil(((self.end - self.start) / self.speed + LAST_LOOK) * self.fps)


def direct_a_still(stage: Stage, programme: Programme, seconds: float) -> None:
    """Puts the camera where the director would have it. The stage must have its table."""
    performance = programme.performance
    scene = performance.scene_at(seconds)
    if shot := scene and shot_of(performance, scene, stage.camera, Shot(Pose())):
        take(stage, shot)


def pose(stage: Stage, performance: Performance, seconds: float) -> Board[Any]:
    """Sets the stage for a photograph, with none of the players' markers."""
    frame = performance.show(stage, seconds)
    stage.set_figures({id: replace(f, badges=(), ring=None) for id, f in frame.figures.items()})
    stage.set_overlay("mission", [])
    if not frame.board.rules.on_decks:  # where the signs name the ways in and out
        stage.set_overlay("signs", [])
    stage.silhouettes, stage.cutaway = False, None
    return frame.board


def key_picture(
    stage: Stage, programme: Programme, moment: KeyMoment, size: tuple[int, int]
) -> Image.Image:
    """The most telling instant of a key moment."""
    performance = programme.performance
    seconds = performance.seconds_at(moment.start)
    scene = performance.scene_after(seconds)
    if scene and scene.acts:
        start, act = max(scene.acts, key=lambda each: each[1].spectacle)
        seconds = start + act.lasts * act.peak
    else:
        seconds = performance.seconds_at(moment.end)
    pose(stage, performance, seconds)
    stage.camera.resize(*size)
    direct_a_still(stage, programme, seconds)
    return stage.picture(*size)


def film(
    stage: Stage,
    programme: Programme,
    reel: Reel,
    path: Path,
    aim: Callable[[], None] | None = None,
) -> Generator[None, None, None]:
    """Yields after each frame. Raises `BadFile`, and writes nothing unless it is run to its end.

    `aim` fixes the camera, which the director has otherwise.
    """
    try:
        from imageio_ffmpeg import write_frames
    except ImportError:
        raise BadFile.because(path, NO_FFMPEG) from None
    if not path.resolve().parent.is_dir():
        raise BadFile.because(path, "cannot be written: there is no such folder")
    with explained(path, "written"), tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / "film.mp4"
        options = ["-crf", "27", "-preset", "veryfast", "-movflags", "+faststart"]
        with (
            suppress(OSError),
            closing(  # what it leaves behind says more than its broken pipe
                write_frames(
                    draft,
                    reel.size,
                    fps=reel.fps,
                    quality=None,
                    macro_block_size=2,
                    output_params=options,
                )
            ) as encoder,
        ):
            next(encoder)
            for picture in _pictures(stage, programme, reel, aim):
                encoder.send(picture.tobytes())
                yield
        write_atomically(path, _finished(draft, path))


def _finished(draft: Path, path: Path) -> bytes:
    """ffmpeg's failures are not passed on, so this looks for the index that it writes last."""
    film, at, boxes = draft.read_bytes() if draft.exists() else b"", 0, set()
    while size := int.from_bytes(film[at : at + 4]):
        boxes.add(film[at + 4 : at + 8])
        at += size
    if at == len(film) and b"moov" in boxes:
        return film
    with explained(draft.parent.parent, "used for the film's draft"), draft.open("ab") as file:
        file.write(bytes(2**20))  # which meets whatever is wrong with the disk
    raise BadFile.because(path, "cannot be written: ffmpeg stopped before the end of the film")


def _pictures(
    stage: Stage, programme: Programme, reel: Reel, aim: Callable[[], None] | None
) -> Iterator[Image.Image]:
    performance = programme.performance
    staging.set_table(stage, programme.replay.board)
    stage.camera.resize(*reel.size)
    opening = performance.show(stage, reel.start)
    director = Director(stage)
    if aim:
        aim()
    else:
        director.stand_back(opening.board)
    for number in range(reel.frames):
        seconds = min(reel.start + number * reel.speed / reel.fps, reel.end)
        frame = performance.show(stage, seconds)
        if not aim:
            director.follow(performance, seconds, 1 / reel.fps, reel.speed)
        picture = as_image(stage.draw(*reel.size, finished=True))
        state, lines = frame.board.state, programme.caption(frame.moment)
        turn = f"Turn {state.turn}" if state.turn else programme.replay.board.scenario.name
        head = "  ·  ".join(filter(None, (turn, standing(frame.board))))
        _letter(picture, [head], WHITE, at_foot=False)
        heading = bool(lines) and lines[0].tone is Tone.HEADING
        _letter(picture, brief(lines), YELLOW if heading else WHITE, at_foot=True)
        yield picture


def _letter(picture: Image.Image, texts: list[str], colour: str, at_foot: bool) -> None:
    size = max(picture.height // 34, 8)
    masks = [pillow_lettering(" ".join(text.split()), size) for text in texts]
    for mask in masks:
        mask.thumbnail((max(picture.width - 3 * size, 1), mask.height))
    pad, pen = size // 3, ImageDraw.Draw(picture, "RGBA")
    y = picture.height - size - sum(m.height + pad for m in masks) if at_foot else size
    for mask in masks:
        x = (picture.width - mask.width) // 2 if at_foot else size * 3 // 2
        plate = (
            x - 2 * pad,
            y - pad // 2,
            x + mask.width + 2 * pad,
            y + mask.height + pad // 2 - 1,
        )
        pen.rounded_rectangle(plate, pad, PLATE)
        picture.paste(colour, (x, y), mask)
        y += mask.height + pad
