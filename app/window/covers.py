"""Pictures of scenario files for the start screen, drawn once and then kept."""

import hashlib
from pathlib import Path

from PIL import Image

from app import folders, staging
from app.pictures import jpeg
from app.view.camera import Pose
from app.view.stage import Stage
from engine.muster import try_muster
from scenarios.disk import delete, write_atomically
from scenarios.reading import read

SIZE = (560, 315)


def kept_cover(path: Path) -> Path:
    """Where the picture of this version of the file is, or will be."""
    return folders.folder("covers") / f"{_stem(path)}-{path.stat().st_mtime_ns}.jpg"


def keep_cover(path: Path, picture: Image.Image) -> None:
    """In place of those of the file's earlier versions. Raises `BadFile`."""
    forget_covers(path)
    write_atomically(kept_cover(path), jpeg(picture))


def forget_covers(path: Path) -> None:
    """Raises `BadFile`."""
    for cover in folders.folder("covers").glob(f"{_stem(path)}-*.jpg"):
        delete(cover)


def _stem(path: Path) -> str:
    return hashlib.sha256(bytes(path.resolve())).hexdigest()[:20]


def draw_cover(path: Path) -> None:
    """Raises `BadFile` or `NoOpenGL`."""
    scenario = read(path).scenario
    board, _ = try_muster(scenario, scenario.lazy_table())
    with Stage("low") as stage:
        staging.set_board(stage, board)
        stage.set_overlay("mission", [])
        stage.camera.resize(*SIZE)
        (width, depth), height = board.table.ground.size, board.table.ground.heights.mean()
        stage.silhouettes = False
        stage.camera.go_to(
            Pose((width / 2, depth * 0.47, height), 18, 36, 1.45 * min(depth, width / 1.5))
        )
        picture = stage.picture(SIZE[0] * 2, SIZE[1] * 2).resize(SIZE, Image.Resampling.LANCZOS)
    keep_cover(path, picture)
