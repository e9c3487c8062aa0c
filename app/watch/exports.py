"""Pictures, reports, films and bundles, as the window asks for them. Each may raise `BadFile`."""

import gzip
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QProgressDialog, QWidget

from app import pictures
from app.battle.recording import file_stem
from app.report.page import write_page
from app.view.stage import Stage
from app.watch import film
from app.watch.programme import Programme
from app.window import recent
from app.window.originals import wants_originals
from app.window.widgets import ask, path_to_save, tell
from scenarios.bundling import pack_record
from scenarios.records import REPLAY_SUFFIX, Replay, replay_text

PICTURE_WIDTH = 2400


def save_picture(parent: QWidget, stage: Stage, replay: Replay) -> None:
    """What the window shows, larger."""
    if path := _destination(parent, "Save this picture", replay, ".png"):
        width, height = stage.camera.size
        pictures.save_picture(stage.picture(PICTURE_WIDTH, PICTURE_WIDTH * height // width), path)
        stage.camera.resize(width, height)


def write_report(parent: QWidget, replay: Replay) -> None:
    if path := _destination(parent, "Write a battle report", replay, ".html"):
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            with Stage() as stage:
                write_page(stage, replay, path)
        finally:
            QGuiApplication.restoreOverrideCursor()
        _offer_to_open(parent, path)


def make_film(parent: QWidget, programme: Programme, speed: float) -> None:
    """The whole battle, at the speed that it is being watched at."""
    if not (path := _destination(parent, "Make a film", programme.replay, ".mp4")):
        return
    with Stage() as stage:
        size, fps = film.USUAL_SIZES[stage.quality], film.USUAL_FPS[stage.quality]
        reel = film.Reel(0, programme.performance.duration, size, speed, fps)
        progress = QProgressDialog(f"Filming at {speed:g}×…", "Cancel", 0, reel.frames, parent)
        progress.setWindowModality(Qt.WindowModality.WindowModal)
        progress.setMinimumDuration(0)
        with closing(progress), closing(film.film(stage, programme, reel, path)) as frames:
            for done, _ in enumerate(frames):
                progress.setValue(done)
                QGuiApplication.processEvents()
                if progress.wasCanceled():
                    return
    _offer_to_open(parent, path)


def write_bundle(parent: QWidget, replay: Replay) -> None:
    scenario = replay.board.scenario
    originals = wants_originals(parent, scenario)
    if originals is not None and (path := _destination(parent, "Export", replay, ".zip")):
        record = gzip.compress(replay_text(replay), mtime=0)
        packed = pack_record(path, scenario, record, REPLAY_SUFFIX, originals=originals)
        tell(parent, "Highground", "\n".join([f"{path.name} is ready.", *packed.notes]))


def _destination(parent: QWidget, title: str, replay: Replay, suffix: str) -> Path | None:
    suggested = recent.folder() / (file_stem(replay.board.scenario.name) + suffix)
    return path_to_save(parent, title, suggested, f"{suffix[1:].upper()} files (*{suffix})")


def _offer_to_open(parent: QWidget, path: Path) -> None:
    wanted = ask(parent, "Highground", f"{path.name} is ready.", "Open it", "Close") == "Open it"
    if wanted and not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        tell(parent, "Highground", f"No program was found to open it. It is saved as {path}")
