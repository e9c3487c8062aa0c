"""Importing files of a usual size and a print file, and editing with that on the table."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image

from tests.benchmark.budget import Budget, command_seconds, cpu_seconds

BUDGETS = {
    "import a 1025 × 1025 heightmap, from process start": Budget(at_most=2000),
    "import 20,000 triangles of STL, from process start": Budget(at_most=2000),
    "import 20,000 triangles of GLB, from process start": Budget(at_most=2000),
    "import 2,000,000 triangles of STL, from process start": Budget(),
    "drag step of that mesh": Budget(at_most=8),
    "drop that mesh: until staged": Budget(at_most=50),
}


def boulder(triangles):
    """A lumpy ball about 100 millimetres across."""
    import trimesh

    n = round((triangles / 2) ** 0.5) + 1
    u, v = np.meshgrid(np.linspace(0, 2 * np.pi, n), np.linspace(0.001, np.pi - 0.001, n))
    radius = 50 + 6 * np.sin(7 * u) * np.sin(9 * v) + 0.5 * np.sin(40 * u) * np.sin(50 * v)
    points = radius * [np.sin(v) * np.cos(u), np.sin(v) * np.sin(u), np.cos(v)]
    first = (np.arange(n - 1)[:, None] * n + np.arange(n - 1)).reshape(-1, 1)
    faces = (first + np.array([0, n, 1, 1, n, n + 1])).reshape(-1, 3)
    return trimesh.Trimesh(points.reshape(3, -1).T, faces, process=False)


def measure(tick_seconds):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        waves = np.sin(np.arange(1025) / 40) * 30_000 + 32_000
        Image.fromarray(np.minimum.outer(waves, waves).astype(np.uint16)).save(folder / "a.png")
        boulder(20_000).export(folder / "a.stl")
        boulder(20_000).apply_scale(0.001).export(folder / "a.glb")
        boulder(2_000_000).export(folder / "print.stl")
        out = folder / "out.yaml"
        seconds = [
            median(command_seconds("import", folder / file, "-o", out) for _ in range(repeats))
            for file, repeats in (("a.png", 3), ("a.stl", 3), ("a.glb", 3), ("print.stl", 1))
        ]
        seconds += json.loads(subprocess.check_output([sys.executable, "-m", __name__, out]))
    return dict(zip(BUDGETS, (each / tick_seconds for each in seconds), strict=True))


def main(scenario):
    """The window runs in a process of its own."""
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    from tests.editor.desk import Desk

    QApplication([])
    desk, steps, drops = Desk(Path(scenario)), [], []
    desk.mode.settle()
    for number in range(7):
        path = np.linspace((36, 24, 2), (44 + number, 30, 2), 8)
        desk.press(*path[:2])
        for at in path[2:]:
            steps.append(cpu_seconds(lambda at=at: desk.mouse(QEvent.MouseMove, at, down=True)))
        drops.append(cpu_seconds(lambda at=at: desk.mouse(QEvent.MouseButtonRelease, at)))
        assert desk.scenario.terrain[0].at != (36, 24)
        desk.mode.commands.undo.trigger()
    desk.close()
    print(json.dumps([median(steps), median(drops)]))


if __name__ == "__main__":
    main(sys.argv[1])
