import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from app.view.camera import GROUND_CLEARANCE, Camera, Pose, box_corners
from models.ground import Ground, Hill, Tabletop

HILLY = Tabletop(ground=Ground(hills=(Hill(at=(36, 24), radius=14, height=9),))).build()
quickly = settings(max_examples=40, deadline=None)
places = st.tuples(st.floats(0, 72), st.floats(0, 48), st.floats(0, 10))
poses = st.builds(Pose, places, st.floats(0, 360), st.floats(25, 90), st.floats(10, 150))
pixels = st.tuples(st.floats(0, 1600), st.floats(0, 900))
sizes = st.tuples(st.integers(300, 3000), st.integers(300, 3000))


def camera_at(pose=None, ground=None):
    camera = Camera()
    camera.ground = ground
    camera.go_to(pose or Pose())
    return camera


def point_under(camera, pixel):
    origin, direction = camera.ray(*pixel)
    return origin + direction * camera.pose.distance


def test_facing_zero_has_x_to_the_right_and_y_up_the_picture():
    middle, east, north = camera_at().project([(0, 0, 0), (5, 0, 0), (0, 5, 0)])
    assert middle == pytest.approx((800, 450, 60))
    assert east[0] > 800
    assert north[1] < 450


@quickly
@given(poses, pixels)
def test_a_ray_projects_back_to_its_pixel(pose, pixel):
    camera = camera_at(pose)
    assert camera.project(point_under(camera, pixel))[:2] == pytest.approx(pixel, abs=1e-6)


@quickly
@given(poses, pixels, pixels)
def test_panning_keeps_the_grabbed_point_under_the_cursor(pose, start, end):
    camera = camera_at(pose)
    grabbed = point_under(camera, start)
    camera.pan(grabbed, *end)
    assert camera.project(grabbed)[:2] == pytest.approx(end, abs=1e-5)


@quickly
@given(poses, pixels, st.floats(0.3, 3))
def test_zooming_keeps_the_point_under_the_cursor(pose, pixel, factor):
    camera = camera_at(pose)
    point = point_under(camera, pixel)
    depth = camera.project(point)[2]
    camera.zoom(factor, point)
    assert camera.project(point) == pytest.approx((*pixel, depth / factor), abs=1e-5)


@quickly
@given(poses, pixels, st.floats(-200, 200), st.floats(-100, 100))
def test_orbiting_keeps_the_pivot_still(pose, pixel, turn, tip):
    camera = camera_at(pose)
    pivot = point_under(camera, pixel)
    camera.orbit(turn, tip, pivot)
    assert camera.project(pivot)[:2] == pytest.approx(pixel, abs=1e-5)
    assert 0 < camera.pose.pitch <= 90


@quickly
@given(poses, st.lists(places, min_size=1, max_size=6), sizes)
def test_framed_points_stay_in_the_picture_when_it_is_resized(pose, points, size):
    camera = camera_at(pose)
    camera.frame(points)
    camera.resize(*size)
    seen = camera.project(points)
    assert (seen > 0).all()
    assert (seen[:, :2] < size).all()


@quickly
@given(sizes)
def test_the_whole_table_fits_and_fills_any_picture(size):
    camera = camera_at(ground=HILLY)
    camera.resize(*size)
    camera.whole_table()
    corners = camera.project(box_corners((0, 0, 0), (72, 48, 0)))[:, :2] / size
    assert ((corners > 0) & (corners < 1)).all()
    assert np.ptp(corners, axis=0).max() > 0.78


@quickly
@given(poses, st.lists(st.tuples(st.floats(-90, 90), st.floats(0.5, 9)), max_size=6))
def test_the_eye_never_goes_under_the_ground(pose, moves):
    camera = camera_at(pose, HILLY)
    camera.eased = True
    for angle, amount in moves:
        camera.orbit(angle, -abs(angle))
        camera.slide(angle / 90, amount / 9)
        camera.zoom(amount)
        camera.advance(0.05)
        eye = camera.pose.eye
        assert eye[2] >= HILLY.height_at(eye) + GROUND_CLEARANCE - 1e-9


@quickly
@given(poses, pixels)
def test_the_ground_under_a_ray_is_on_the_ground(pose, pixel):
    camera = camera_at(pose, HILLY)
    point = camera.ground_under(*camera.ray(*pixel))
    assume(point is not None)
    assert point[2] == pytest.approx(HILLY.height_at(point), abs=1e-3)


def test_a_glide_takes_the_short_way_round_and_arrives():
    camera = camera_at(Pose(facing=350))
    camera.eased = True
    camera.go_to(Pose(facing=10))
    camera.advance(0.02)
    assert 350 < camera.pose.facing < 360
    for _ in range(40):
        camera.advance(0.02)
    assert camera.pose == camera.goal


def test_a_models_eye_view_turns_on_the_spot_until_zoomed_out_of():
    camera = camera_at(ground=HILLY)
    camera.look_from((5, 5, 1.2), 90)
    assert camera.project((15, 5, 1.2)) == pytest.approx((800, 450, 10))
    camera.orbit(40, -20, pivot=(30, 30, 0))
    assert camera.pose.eye == pytest.approx((5, 5, 1.2))
    camera.zoom(0.8)
    assert not camera.first_person
