"""Keeps the monkey to a folder of its own, away from the network and from other programs."""

import os
import shutil
import tempfile
from contextlib import ExitStack, chdir, contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from app.view.quality import QUALITIES, Effort
from scenarios import BadFile
from scenarios.lab import Cores, LabError

STORED = Path(__file__).parent / "stored"
SKETCHY = Effort(20_000, 1, shadow_taps=1, occlusion_pairs=2, occlusion_scale=0.5, detail=0.1)


def _no_cluster(address):
    raise LabError("no Dask scheduler answers")


def _no_film(stage, programme, reel, path):
    yield
    raise BadFile.because(path, "ffmpeg is another program")


def _refuse(*arguments, **_):
    raise AssertionError(f"the window reached outside: {arguments}")


@contextmanager
def cage(chance):
    """Yields the folder, which is stocked with a file of each kind."""
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    cheap = replace(QUALITIES["low"], moving=SKETCHY, resting=SKETCHY, shadow_map=256)
    with tempfile.TemporaryDirectory() as name, chdir(name), ExitStack() as stack:
        folder = Path(name).resolve()
        shutil.copytree(STORED, folder / "files")
        homes = {"HOME": name, "XDG_CONFIG_HOME": name, "HIGHGROUND_HOME": str(folder / "home")}
        for each in (
            patch.dict(os.environ, homes),
            patch.dict(QUALITIES, dict.fromkeys(QUALITIES, cheap)),
            patch("app.window.covers.draw_cover", lambda path: None),  # a second each
            patch("app.watch.film.film", _no_film),
            patch("PySide6.QtGui.QDesktopServices.openUrl", lambda url: True),
            patch("app.edit.lab.notebook.Cluster", _no_cluster),
            patch("app.edit.lab.notebook.Cores", lambda *_: Cores(1)),
            patch("app.edit.lab.settings.USUAL_GAMES", 2),
            patch("app.edit.lab.settings.USUAL_PLAYER", "random"),
            patch("app.view.lettering._font_file_with", lambda characters: None),
            patch("subprocess.Popen.__init__", _refuse),
            patch("socket.socket.connect", _refuse),
            patch("secrets.randbelow", chance.randrange),
        ):
            stack.enter_context(each)
        yield folder


def answer(dialog: QFileDialog, folder, chance):
    """A file dialog gets no random clicks, which could lead anywhere. Returns words and a deed."""
    if chance.random() < 0.2:
        return "cancel the file dialog", [dialog.reject]
    files = sorted(path.name for path in (folder / "files").iterdir() if path.is_file())
    suiting = [name for name in files if f"*{Path(name).suffix}" in dialog.selectedNameFilter()]
    name = chance.choice(suiting if suiting and chance.random() < 0.8 else files)
    if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
        name = chance.choice(["saved", "saved again", "Żółć & <b>"])

    def choose():
        dialog.setDirectory(str(folder / "files"))
        dialog.findChild(QLineEdit, "fileNameEdit").setText(name)
        if all(Path(path).resolve().is_relative_to(folder) for path in dialog.selectedFiles()):
            dialog.accept()

    return f"answer '{dialog.windowTitle()}' with {name}", [choose]
