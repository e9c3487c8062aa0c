from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from app.view import overlays as o
from app.view.captions import nudges
from app.view.stage import Mark
from models.ground import Ground, Hill, Tabletop
from models.terrain.piece import Shape
from tests.view.staging import (
    SIZE,
    box,
    changed,
    changed_near,
    colour_at,
    flat_ground,
    house,
    shot,
    trooper,
)

LATTICE = flat_ground().mesh.vertices
CUBE = Shape(box((3, 3, 0), (6, 6, 2)))
# An overlay, a point that it must mark, and one that it must leave alone.
CASES = [
    (o.Path(((2, 2, 0), (2, 12, 0), (12, 12, 0))), (7, 12, 0), (7, 7, 0)),
    (o.SightLine((2, 2, 1), (20, 20, 5), o.RED), (11, 11, 3), (11, 5, 0)),
    (o.Ruler((2, 4, 0), (22, 4, 0)), (6.5, 4, 0), (6, 8, 0)),
    (o.Ring((12, 12), 6), (18, 12, 0), (12, 12, 0)),
    (o.Arc((12, 12), 90, 90, 8, o.RED), (19.6, 12, 0), (12, 19, 0)),
    (o.Disc((6, 16), 3), (6, 16, 0), (10, 16, 0)),
    (o.Teardrop((12, 12), 270), (5, 12, 0), (19, 12, 0)),
    (o.Zone((12, 12), (18, 4), facing=30), (18.9, 8, 0), (18.9, 16, 0)),
    (o.Marker((5, 9, 0), "diamond"), (5, 9, 0), (9, 9, 0)),
    (o.Flag((12, 12, 0), radius=3), (12.4, 12, 2.5), (4, 12, 0)),
    (o.Label((12, 8, 0), "Стрелки <b>"), (12, 9.5, 0), (12, 5, 0)),
    (o.Puff((8, 8, 2), 2), (8, 8, 2), (16, 8, 0)),
    (o.Dome((8, 8, 0), 2), (8, 8, 1), (12, 8, 0)),
    (o.Dome((8, 8, 0), 2, o.BLUE, form="plasma"), (9.7, 8, 0), (10.9, 8, 0)),
    (o.Field(LATTICE[LATTICE[:, 0] < 8]), (4, 12, 0), (9, 12, 0)),
    (o.Ghost(CUBE, offset=(10, 0, 0)), (14.5, 4.5, 2), (4.5, 4.5, 2)),
]


@pytest.mark.parametrize(("item", "on", "off"), CASES, ids=[type(c[0]).__name__ for c in CASES])
def test_an_overlay_shows_in_its_place_until_it_is_cleared(stage, item, on, off):
    bare = shot(stage)
    stage.set_overlay("tool", [item])
    assert stage.is_current(*SIZE)  # the table beneath is not drawn again
    marked = shot(stage)
    assert changed_near(stage, bare, marked, on)
    assert not changed_near(stage, bare, marked, off)
    stage.set_overlay("tool", [])
    assert (shot(stage) == bare).all()


def test_overlays_with_nothing_to_them_draw_nothing(stage):
    bare, spot = shot(stage), (5, 5, 0)
    empty = [o.Path(()), o.Path((spot, spot)), o.SightLine(spot, spot), o.Label(spot, " ")]
    stage.set_overlay("tool", [*empty, o.Field(LATTICE[:0]), o.Highlight("no such piece")])
    assert (shot(stage) == bare).all()


def test_rings_and_paths_lie_on_a_hill(stage):
    hill = Ground(hills=(Hill(at=(12, 12), radius=10, height=4),))
    stage.set_ground(Tabletop(size=(24, 24), ground=hill).build())
    bare = shot(stage)
    for item in (o.Ring((2, 12), 10), o.Path(((1, 12, 0), (23, 12, 0)))):
        stage.set_overlay("tool", [item])
        assert changed_near(stage, bare, shot(stage), (12, 12, 4))


def test_a_field_gives_each_floor_its_own_value(stage):
    stage.set_pieces({"house": house()})
    stage.camera.frame([(12, 10, 1)], facing=0, pitch=25, margin=5)
    points = np.concatenate([LATTICE, LATTICE + np.array([0, 0, 3])])
    ramp = ("#ff0000", "#00ff00")
    stage.set_overlay("map", [o.Field(points, points[:, 2] / 3, ramp=ramp, opacity=1)])
    picture = shot(stage)
    assert colour_at(stage, picture, (13, 10, 0)) == pytest.approx((255, 0, 0), abs=6)
    assert colour_at(stage, picture, (13, 10, 3)) == pytest.approx((0, 255, 0), abs=6)


@pytest.mark.parametrize(
    ("item", "floors"),
    [
        (o.Flag((12, 12, 0), radius=3), [0]),
        (o.Flag((12, 12, 3), radius=3), [3]),
        (o.Zone((12, 12), (6, 6), colour=o.RED), [0]),
        (o.Ring((12, 12), 3), [0, 3]),
    ],
)
def test_objectives_and_zones_keep_to_their_floor_but_ranges_reach_all(stage, item, floors):
    stage.set_pieces({"house": house()})
    stage.camera.frame([(12, 10, 1)], facing=0, pitch=25, margin=5)
    bare = shot(stage)
    stage.set_overlay("tool", [item])
    marked = shot(stage)
    arc = [(12 + along, 9.05) for along in (-0.6, -0.3, 0.3, 0.6)]
    shown = [z for z in (0, 3) if any(changed_near(stage, bare, marked, (*xy, z)) for xy in arc)]
    assert shown == floors


def test_labels_at_one_point_all_show_whole(stage):
    bare = shot(stage)
    labels = [o.Label((12, 8, 0), text) for text in ("Broken", "Hidden", "Overwatch")]
    alone = 0
    for label in labels:
        stage.set_overlay("tool", [label])
        alone += changed(bare, shot(stage)).sum()
    stage.set_overlay("tool", labels)
    assert changed(bare, shot(stage)).sum() > 0.95 * alone


@pytest.mark.parametrize("seed", range(5))
def test_no_two_captions_overlap_however_crowded(seed):
    boxes = np.random.default_rng(seed).uniform((200, 200, 20, 16), (600, 400, 120, 22), (150, 4))
    found = list(nudges(boxes.tolist()))
    placed = [
        (x + nudge[0] - width / 2, y - nudge[1] - height, x + nudge[0] + width / 2, y - nudge[1])
        for (x, y, width, height), nudge in zip(boxes, found, strict=True)
        if nudge
    ]
    assert found[0] == (0, 0)
    assert len(placed) > 40
    for one, other in combinations(placed, 2):
        assert (np.maximum(one[:2], other[:2]) >= np.minimum(one[2:], other[2:])).any()


def test_a_badge_keeps_off_the_ranks_behind_its_model(stage):
    stage.camera.frame([(12, 12, 0)], pitch=50, margin=8)
    ranks = {str(n): trooper(12, 11 + 1.2 * n, squad="a") for n in range(3)}
    stage.set_figures(ranks)
    bare = shot(stage)
    stage.set_figures(ranks | {"0": trooper(12, 11, squad="a", badges=("Overwatch",))})
    plate = np.flatnonzero(changed(bare, shot(stage)).sum(axis=1) > 10)  # rows, without its thread
    assert plate.max() <= stage.camera.project((12, 13.4, ranks["2"].miniature.height))[1]


@pytest.mark.parametrize("caption", ["flag", "badge"])
def test_a_flags_name_and_a_badge_keep_off_another_units_models(stage, caption):
    stage.camera.frame([(12, 12, 0)], pitch=50, margin=16)
    behind = 15.5 if caption == "flag" else 14
    rank = {str(n): trooper(10 + n, behind, squad="b") for n in range(5)}

    def captioned(text, figures):
        stage.set_overlay("flag", [o.Flag((12, 12, 0), o.YELLOW, text * (caption == "flag"), 0)])
        own = trooper(12, 12, squad="a", badges=(text * (caption == "badge"),))
        stage.set_figures(figures | {"own": own})
        return shot(stage)

    def plate(figures):
        drawn = changed(captioned("", figures), captioned("Crossroads · Orks", figures))
        return np.flatnonzero(drawn.sum(axis=1) > 10)  # rows, without its thread

    alone, crowded = plate({}), plate(rank)
    chests = round(stage.camera.project((12, behind, 1))[1])
    assert chests in alone and crowded.max() < chests


@pytest.mark.parametrize("margin", [3, 6, 12, 24])
def test_a_lone_models_badge_stays_at_its_head(stage, margin):
    stage.camera.frame([(12, 12, 0)], pitch=50, margin=margin)
    stage.set_figures({"one": trooper(12, 12, squad="a", badges=("Warlord",))})
    shot(stage)
    (badge,) = stage._layers._captions.values()
    assert badge.nudge[0] == 0 and badge.nudge[1] < badge.size[1]


def test_a_wide_caption_goes_further_to_clear_figures_than_a_digit_does():
    column = np.array([[(250, 240), (350, 300)]], float)
    assert list(nudges([(300, 300, 16, 16)], figures=column)) == [(0, 0)]
    assert list(nudges([(300, 300, 100, 16)], figures=column)) == [(0, 66)]


def test_a_zones_name_keeps_off_a_model_in_its_middle(stage):
    stage.set_figures({"one": trooper(12, 12)})
    zone, chest = o.Zone((12, 12), (20, 20), 0, o.RED), (12, 12, 1)
    stage.set_overlay("zone", [zone])
    bare = shot(stage)
    stage.set_overlay("zone", [replace(zone, text="Orks")])
    plate = np.flatnonzero(changed(bare, shot(stage)).sum(axis=1) > 10)
    assert plate.max() < stage.camera.project(chest)[1]


def test_a_highlight_stays_on_its_piece_when_that_is_rebuilt(stage):
    stage.set_pieces({"cube": CUBE, "house": house()})
    stage.set_overlay("selection", [o.Highlight("cube")])
    stage.set_pieces({"cube": Shape(box((17, 3, 0), (20, 6, 2))), "house": house()})
    marked = shot(stage)
    stage.set_overlay("selection", [])
    assert changed_near(stage, marked, shot(stage), (18.5, 4.5, 2))
    assert not changed_near(stage, marked, shot(stage), (12, 12, 3))


def test_the_rings_of_figures_differ_in_shape(stage):
    stage.camera.frame([(12, 12, 0)], pitch=90, margin=1)
    pictures = []
    for ring in (None, *Mark):
        stage.set_figures({"one": trooper(12, 12, ring=ring)})
        pictures.append(shot(stage))
    shapes = [changed(pictures[0], picture) for picture in pictures[1:]]
    for one, other in combinations(shapes, 2):
        assert (one ^ other).sum() > 0.25 * (one | other).sum()


@pytest.mark.parametrize("dress", [{"badges": ("Broken",)}, {"ghost": True}, {"tilt": 80}])
def test_badges_ghosts_and_toppling_show(stage, dress):
    stage.camera.frame([(12, 12, 1)])
    stage.set_figures({"one": trooper(12, 12)})
    plain = shot(stage)
    stage.set_figures({"one": trooper(12, 12, **dress)})
    assert changed(plain, shot(stage)).sum() > 300


@pytest.mark.parametrize("share", [0.01, 0.99])
def test_a_label_at_the_side_of_the_picture_shows_whole(stage, share):
    bare, camera, shown = shot(stage), stage.camera, []
    for across in (0.5, share):
        origin, direction = camera.ray(camera.size[0] * across, camera.size[1] / 2)
        stage.set_overlay("tool", [o.Label(tuple(origin + 20 * direction), "Smugglers' run")])
        shown.append(changed(bare, shot(stage)).any(axis=0).sum())
    assert shown[1] == pytest.approx(shown[0], abs=2)


@pytest.mark.parametrize("y", [105, 125, 150])
def test_captions_at_the_top_of_the_picture_are_not_pushed_out_of_it(y):
    found = list(nudges([(300, y, 80, 20)] * 4, top=100))
    assert all(y - rise - 20 >= 100 for _, rise in found)
