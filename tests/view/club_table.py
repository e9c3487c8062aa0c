"""A busy table made from shapes alone, for the frame benchmark and for looking at."""

from dataclasses import replace

import numpy as np

from app.view.stage import Figure, Stage
from models.ground import Ground, Hill, Light, Tabletop, Theme
from models.heightfield import Heightfield
from models.miniatures import SCHEMES, Miniature
from models.terrain import KINDS
from models.terrain.piece import Shape

HILLS = (Hill(at=(36, 26), radius=13, height=3.2), Hill(at=(62, 38), radius=8, height=3))
PIECES = [
    *({"kind": "ruin", "at": at, "size": (8, 6), "floors": 3, "facing": 25 * n}
      for n, at in enumerate([(36, 27), (13, 33), (57, 18), (22, 17)])),
    *({"kind": "wood", "at": at} for at in [(7, 19), (50, 34), (66, 26), (25, 34)]),
    *({"kind": "wall", "at": at, "facing": 20 * n - 30}
      for n, at in enumerate([(33, 14), (44, 15), (8, 27), (47, 24), (64, 13)])),
    *({"kind": "crater", "at": at} for at in [(17, 25), (55, 27)]),
]  # fmt: skip


def ground() -> Heightfield:
    return Tabletop(ground=Ground(hills=HILLS, rolling=1.2, seed=3)).build()


def pieces(on: Heightfield, theme: Theme = "grassland") -> dict[str, Shape]:
    return {
        f"piece-{seed}": KINDS[given["kind"]](**given, seed=seed).build(on, theme)
        for seed, given in enumerate(PIECES)
    }


def figures(on: Heightfield, count: int) -> dict[str, Figure]:
    """Two armies in squads of ten, along the long edges."""

    placed = {}
    for number in range(count):
        squad, file = divmod(number, 10)
        slot, side = divmod(squad, 2)
        x = 3 + (slot * 3 % 10) * 6.8 + file % 4 * 1.4 + file // 4 * 0.5
        y = 4 + slot % 3 * 1.5 + file // 4 * 1.5
        y = 48 - y if side else y
        natural = Miniature.natural(
            ("marine", "ork")[side], SCHEMES["crimson" if side else "cobalt"]
        )
        miniature = replace(natural, leader=file == 0, variant=file)
        at = (x, y, float(on.height_at(np.array([x, y]))))
        placed[f"model-{number}"] = Figure(miniature, at, 180 * side + file * 7 - 30)
    return placed


def lay_out(stage: Stage, models: int, theme: Theme = "grassland", light: Light = "day") -> None:
    table = ground()
    stage.set_ground(table, theme, light)
    stage.set_pieces(pieces(table, theme))
    stage.set_figures(figures(table, models))
