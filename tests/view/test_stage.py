import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from app.view.cutting import CUT_COLOUR, cut_away
from app.view.looks import LOOKS
from app.view.pieces import trimmed
from app.view.stage import Stage
from app.view.thumbnails import thumbnail
from models.ground import Ground, Hill, Light, Tabletop, Theme
from models.heightfield import Going, Surface
from models.mesh import Finish
from models.terrain import KINDS
from models.terrain.piece import Area, Shape
from tests.view.staging import (
    SIZE,
    TROOPER,
    box,
    changed,
    changed_near,
    colour_at,
    flat_ground,
    house,
    shot,
    trooper,
)

DOWN = np.array([0, 0, -1.0])
TO_SUN = LOOKS.lights["day"].axes[2]


def shadow_of(point):
    return point - TO_SUN * point[2] / TO_SUN[2]


def test_a_shadow_falls_away_from_the_sun_and_follows_its_piece(stage):
    stage.camera.top_down()
    bare = shot(stage)
    stage.set_pieces({"tower": Shape(box((8, 11, 0), (10, 13, 5)))})
    spot = shadow_of(np.array([9, 12, 4.0]))

    def brightness(point):
        return colour_at(stage, shot(stage), point).sum() / colour_at(stage, bare, point).sum()

    assert brightness(spot) < 0.7
    assert brightness((4, 10, 0)) > 0.95
    stage.move_piece("tower", (0, -7, 0))
    assert brightness(spot) > 0.95
    assert brightness(spot - (0, 7, 0)) < 0.7


def test_a_figure_that_walked_has_its_shadow_back_at_rest(stage):
    stage.camera.frame([(12, 12, 0)], pitch=90, margin=3)
    bare = shot(stage)
    for x in (10, 11, 12):
        stage.set_figures({"one": trooper(x, 12)})
        stage.draw(*SIZE)
    spot = shadow_of(np.array([12, 12, 0.9]))
    assert colour_at(stage, shot(stage), spot).sum() < 0.75 * colour_at(stage, bare, spot).sum()


def test_the_cutaway_hides_upper_floors_with_their_figures(stage):
    stage.set_pieces({"house": house()})
    stage.set_figures({"up": trooper(11, 12, 3, badges=("OW",)), "down": trooper(11, 12)})
    stage.camera.top_down()
    above = np.array([11, 12, 20.0])
    whole = shot(stage)
    assert colour_at(stage, whole, (14, 14, 3)).argmax() == 2
    assert stage.figure_under(above, DOWN) == "up"

    stage.cutaway = 1
    cut = shot(stage)
    assert colour_at(stage, cut, (14, 14, 0)).argmax() != 2
    assert stage.figure_under(above, DOWN) == "down"
    assert stage.is_cut_away("house", 3)
    assert not stage.is_cut_away("house", 1)
    stage.set_figures({"down": trooper(11, 12)})
    assert not changed(cut, shot(stage)).any()


@pytest.mark.parametrize("storeys", [1, 2])
def test_a_cut_ruin_is_capped_so_that_it_is_still_a_closed_solid(storeys):
    built = KINDS["ruin"](at=(12, 12), floors=3, facing=30).build(flat_ground(), "city")
    mesh = cut_away(Shape(built.solid, floors=built.floors), storeys, None)
    corners = mesh.vertices[mesh.faces]
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2
    cap = (mesh.colours[mesh.faces[:, 0]] == CUT_COLOUR).all(axis=1)
    assert corners[..., 2].max() < built.floors[storeys]
    assert areas[cap, 2].sum() > 1
    assert areas.sum(axis=0) == pytest.approx((0, 0, 0), abs=0.02)


def test_the_cutaway_makes_the_leaves_of_woods_translucent(stage):
    canopy = box((9, 9, 3), (15, 15, 4), (0.1, 0.1, 0.9), Finish.FOLIAGE)
    wood = Area((12, 12), (6, 6), 0, 0, 4, obscures=True)

    def blueness():
        _, green, blue = colour_at(stage, shot(stage), (12, 12, 4))
        return blue - green

    bare = blueness()
    stage.set_pieces({"wood": Shape(ornament=canopy, areas=(wood,))})
    solid = blueness()
    stage.cutaway = 1
    assert 0.2 < (blueness() - bare) / (solid - bare) < 0.6

    stage.camera.frame([(12, 12, 1)], pitch=90, margin=3)
    stage.set_figures({"one": trooper(12, 12)})
    under_leaves = colour_at(stage, shot(stage), (12, 12, 1))
    stage.set_pieces({})
    assert under_leaves == pytest.approx(colour_at(stage, shot(stage), (12, 12, 1)), abs=12)


def test_a_hidden_figure_shows_as_a_silhouette_in_its_sides_colour(stage):
    stage.set_pieces({"wall": Shape(box((6, 9, 0), (18, 10, 5)))})
    stage.camera.frame([(12, 12, 1)], facing=0, pitch=10, margin=2)
    empty = shot(stage)
    stage.set_figures({"one": trooper(12, 12)})
    red, green, blue = colour_at(stage, shot(stage), (12, 12, 0.85))
    assert red > max(green, blue) + 30
    stage.silhouettes = False
    assert not changed(empty, shot(stage)).any()


def test_a_figure_has_a_silhouette_behind_a_hill_and_behind_a_dragged_piece(stage):
    hill = Ground(hills=(Hill(at=(5, 10), radius=4, height=4),))
    stage.set_ground(Tabletop(size=(24, 24), ground=hill).build())
    stage.set_pieces({"wall": Shape(box((14, 20, 0), (22, 21, 5)))})
    stage.move_piece("wall", (0, -8, 0))
    stage.set_figures({"one": trooper(5, 16), "other": trooper(18, 16)})
    for x in (5, 18):
        stage.camera.frame([(x, 16, 1)], facing=0, pitch=15, margin=4)
        stage.silhouettes = False
        hidden = shot(stage)
        stage.silhouettes = True
        assert changed_near(stage, hidden, shot(stage), (x, 16, 0.85))


def test_the_foot_of_a_wall_is_darker_than_the_open_ground_in_the_same_sun(stage):
    stage.camera.frame([(12, 12, 0)], facing=60, pitch=40, margin=3)
    bare = shot(stage)
    stage.set_pieces({"wall": Shape(box((12, 6, 0), (13, 18, 3)))})
    walled = shot(stage)
    foot, away = (
        colour_at(stage, walled, spot).sum() / colour_at(stage, bare, spot).sum()
        for spot in ((11.85, 12, 0), (9.5, 12, 0))
    )
    assert foot < 0.92
    assert away > 0.98


def test_the_finished_frame_has_smooth_edges_and_the_quick_one_need_not(stage):
    stage.set_ground(None)
    stage.set_pieces({"slab": Shape(box((0, 0, 0), (9, 9, 0.1), (1, 1, 1), Finish.GLOW))})
    stage.camera.resize(*SIZE)
    stage.camera.frame([(0, 0, 0), (9, 9, 0)], facing=20, pitch=90, margin=3)
    quick, finished = stage.draw(*SIZE)[..., 0].copy(), stage.render(*SIZE)[..., 0]
    part_covered = [((each > 70) & (each < 200)).sum() for each in (quick, finished)]
    assert part_covered[1] > part_covered[0] + 150


def test_sculpting_shows_and_leaves_the_camera_alone(stage):
    stage.camera.frame([(12, 12, 3)], facing=0, pitch=4, margin=6)
    level, pose = shot(stage), stage.camera.pose
    hill = Ground(hills=(Hill(at=(12, 12), radius=8, height=6),))
    stage.set_ground(Tabletop(size=(24, 24), ground=hill).build())
    assert changed_near(stage, level, shot(stage), (12, 12, 5))
    assert stage.camera.pose == pose


def test_paint_and_water_show_but_other_going_only_when_asked_for(stage):
    bare, ground = shot(stage), flat_ground()
    surface, going = ground.surface.copy(), ground.going.copy()
    surface[4:16, 4:16] = Surface.SNOW
    going[4:16, 30:44] = Going.WATER
    going[28:44, 16:32] = Going.IMPASSABLE
    stage.set_ground(replace(ground, surface=surface, going=going))
    painted = shot(stage)
    assert colour_at(stage, painted, (5, 5, 0)).min() > 180
    assert changed_near(stage, bare, painted, (18, 5, 0))
    assert not changed_near(stage, bare, painted, (12, 18, 0))
    stage.show_going = True
    assert changed_near(stage, painted, shot(stage), (12, 18, 0))


def test_every_theme_and_light_looks_different_and_can_be_played_in(stage):
    looks = [(theme, "day") for theme in get_args(Theme)]
    looks += [("grassland", light) for light in get_args(Light)[1:]]
    pictures = []
    for look in looks:
        stage.set_ground(flat_ground(), *look)
        pictures.append(shot(stage, (160, 120))[40:80, 55:105])
    assert min(picture.mean() for picture in pictures) > 40
    assert all(abs(one - other).mean() > 6 for one, other in combinations(pictures, 2))


def test_saying_the_same_again_draws_nothing(stage):
    ground, pieces = flat_ground(), {"house": house()}
    for _ in range(2):
        drawn = stage.frames_drawn
        stage.set_ground(ground)
        stage.set_pieces(dict(pieces))
        stage.set_figures({"one": trooper(3, 3, badges=("2",))})
        stage.render(*SIZE)
    assert stage.frames_drawn == drawn == 1


def test_figures_are_picked_nearest_first_and_ghosts_never(stage):
    stage.set_figures(
        {"far": trooper(5, 9), "near": trooper(5, 6), "ghost": trooper(5, 3, ghost=True)}
    )
    north = np.array([0, 1.0, 0])
    assert stage.figure_under(np.array([5, 0, 1.0]), north) == "near"
    assert stage.figure_under(np.array([5, 7.5, 1.0]), north) == "far"
    assert stage.figure_under(np.array([5, 0, 3.0]), north) is None
    assert stage.figure_under(np.array([6, 0, 1.0]), north) is None


@pytest.mark.parametrize("quality", ["low", "high"])
def test_another_stage_draws_the_same_table_and_closes_without_harm(stage, quality):
    first = shot(stage, (96, 64))
    with Stage(quality) as other:
        other.set_ground(flat_ground())
        assert abs(shot(other, (96, 64)) - first).mean() < 4
    shot(stage)
    assert not changed(first, shot(stage, (96, 64))).any()


def test_thumbnails_show_their_subjects():
    miniature, piece = (np.asarray(thumbnail(each, 48), int) for each in (TROOPER, house()))
    assert miniature.shape == (48, 48, 3)
    assert (miniature[..., 0] > miniature[..., 2] + 40).mean() > 0.05
    assert (piece[..., 2] > piece[..., 0] + 40).mean() > 0.05


def test_impossible_requests_are_refused(stage):
    with pytest.raises(ValueError, match="low, medium, high"):
        Stage("ultra")
    with pytest.raises(ValueError, match="sides must be"):
        stage.picture(0, 100)
    with pytest.raises(ValueError, match="at least one storey"):
        stage.cutaway = 0


def test_the_stage_needs_no_qt_and_says_what_to_install_without_opengl(request):
    script = (
        "import sys; from app.view import gl, stage; assert 'PySide6' not in sys.modules\n"
        "gl.PIPES = (); stage.Stage()"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=request.config.rootpath
    )
    assert "NoOpenGL: Highground cannot draw" in run.stderr
    assert "apt install" in run.stderr


def test_a_river_is_cut_off_at_the_edge_of_the_table():
    ground = Tabletop(size=(24, 24)).build()
    river = KINDS["river"](at=(2, 12), length=12, facing=20).build(ground, "grassland").ornament
    kept = trimmed(river, ground.size).vertices
    assert river.vertices[:, 0].min() < -4
    assert (kept[:, 0].min(), kept[:, 0].max()) == (0, river.vertices[:, 0].max())
