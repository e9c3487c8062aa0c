"""What a model's-eye picture reveals is what the rules say the model can see."""

import numpy as np

from app.view.stage import Stage
from engine.table.bodies import Bodies, Body
from engine.table.sight import Sight, eyes
from engine.table.terrain import Terrain
from models.geometry import bearing
from models.ground import Ground, Hill, Tabletop
from models.terrain import KINDS
from tests.view.staging import TROOPER, changed, shot, trooper

BODY = Body(TROOPER.radius, TROOPER.height)
PIECES = {
    "ruin": KINDS["ruin"](at=(6, 12), size=(6, 6), floors=2, facing=180),
    "wall": KINDS["wall"](at=(13, 13), length=5, height=0.8),
    "block": KINDS["block"](at=(17.5, 12), size=(2, 2, 3)),
}
VIEWERS = [(6, 6), (13, 8), (20, 6)]
TARGETS = [(x, 16.5) for x in range(2, 24, 2)]


def target_pixels(stage, viewer, target):
    """How much of the target's red paint shows, above the ankles that the rules ignore."""
    stage.set_figures({"viewer": trooper(*viewer)})
    without = shot(stage)
    stage.set_figures({"viewer": trooper(*viewer), "target": trooper(*target)})
    picture = shot(stage)
    ankles = int(stage.camera.project(np.add(target, (0, 0, 0.2 * BODY.height)))[1])
    return (changed(without, picture) & (picture[..., 0] > 1.8 * picture[..., 1]))[:ankles].sum()


def test_the_share_of_a_target_in_the_picture_is_the_share_exposed():
    hills = (Hill(at=(22, 12), radius=3, height=1.6),)
    ground = Tabletop(size=(24, 24), ground=Ground(hills=hills)).build()
    shapes = {name: piece.build(ground, "city") for name, piece in PIECES.items()}
    viewers, targets = (
        Bodies.alike(np.column_stack([spots, ground.height_at(np.array(spots))]), BODY)
        for spots in (VIEWERS, TARGETS)
    )
    exposed = Sight(Terrain(ground, PIECES, shapes), viewers, targets).exposed

    pictured = np.zeros_like(exposed)
    with Stage("low") as table, Stage("low") as bare:
        table.set_ground(ground, "city")
        table.set_pieces(shapes)
        for row, column in np.ndindex(exposed.shape):
            ends = tuple(viewers.at[row]), tuple(targets.at[column])
            for stage in (table, bare):
                stage.camera.look_from(eyes(viewers)[row], bearing(*ends))
            pictured[row, column] = target_pixels(table, *ends) / target_pixels(bare, *ends)

    hidden, whole = exposed == 0, exposed == 1
    assert min(hidden.sum(), whole.sum(), (~hidden & ~whole).sum()) >= 4
    assert pictured[hidden].max() < 0.1  # a gun or a shoulder is not the body
    assert pictured[~hidden].min() > 0
    assert pictured[whole].min() > 0.6
    assert abs(pictured - exposed).mean() < 0.1
