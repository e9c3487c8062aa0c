import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from app.view import gl
from app.view.overlays import Marker
from app.view.viewport import REST_MS, Viewport
from tests.view.staging import SIZE, flat_ground, house

Button, Key, Modifier = Qt.MouseButton, Qt.Key, Qt.KeyboardModifier
HERE, THERE = QPoint(120, 140), QPoint(190, 120)


@pytest.fixture
def view(qtbot):
    made = Viewport(quality="low")
    qtbot.add_widget(made)
    made.stage.set_ground(flat_ground())
    made.resize(*SIZE)
    with qtbot.wait_exposed(made):
        made.show()
    return made


def ground_at(view, pixel):
    return view.point_under(*view.stage.camera.ray(pixel.x(), pixel.y()))


def pixel_of(view, point):
    return QPointF(*view.stage.camera.project(point)[:2]).toPoint()


def drag(qtbot, view, button, keys=Modifier.NoModifier):
    qtbot.mousePress(view, button, keys, HERE)
    qtbot.mouseMove(view, THERE)
    qtbot.mouseRelease(view, button, keys, THERE)


def scroll(view, device, pixels, angle):
    at, phase = QPointF(HERE), Qt.ScrollPhase.NoScrollPhase
    source = Qt.MouseEventSource.MouseEventNotSynthesized
    event = QWheelEvent(
        at, at, pixels, angle, Button.NoButton, Modifier.NoModifier, phase, False, source, device
    )
    QApplication.sendEvent(view, event)


def test_it_finishes_its_picture_and_then_draws_nothing_until_a_change(qtbot, view):
    stage = view.stage
    qtbot.wait_until(lambda: stage.is_finished)
    drawn = stage.frames_drawn
    qtbot.mouseMove(view, HERE)
    view.repaint()
    qtbot.wait(2 * REST_MS)
    assert stage.frames_drawn == drawn
    stage.set_overlay("tool", [Marker((5, 5, 0), "square", "#ff00ff")])
    qtbot.wait_until(lambda: stage.frames_drawn == drawn + 1)
    assert view.grab().toImage().pixelColor(pixel_of(view, (5, 5, 0))).name() == "#ff00ff"


def test_a_hidden_one_gives_up_its_buffers_and_comes_back_the_same(view):
    view.stage.set_pieces({"house": house()})
    view.finish()
    before, buffers = view.grab().toImage(), [p.buffer for p in view.stage._renderer._passes]
    view.hide()
    assert {tuple(buffer.size) for buffer in buffers} == {(1, 1)}
    view.show()
    view.finish()
    assert view.grab().toImage() == before


def test_the_left_button_is_passed_on_as_rays(qtbot, view):
    heard, pose = [], view.stage.camera.pose
    for signal in (view.pressed, view.moved, view.released):
        signal.connect(heard.append)
    drag(qtbot, view, Button.LeftButton, Modifier.ShiftModifier)
    assert [(each.pixel, each.down) for each in heard[-3:]] == [
        (HERE.toTuple(), True),
        (THERE.toTuple(), True),
        (THERE.toTuple(), False),
    ]
    assert heard[-1].shift
    assert pixel_of(view, heard[-1].origin + heard[-1].direction * 9) == THERE
    assert view.stage.camera.pose == pose


def test_a_right_click_cancels_and_a_right_drag_orbits_the_point_under_it(qtbot, view):
    with qtbot.wait_signal(view.cancelled):
        qtbot.mouseClick(view, Button.RightButton, pos=HERE)
    pivot = ground_at(view, HERE)
    with qtbot.assert_not_emitted(view.cancelled):
        drag(qtbot, view, Button.RightButton)
    assert view.stage.camera.pose.facing > 10
    assert pixel_of(view, pivot) == HERE


@pytest.mark.parametrize(
    "how", [(Button.MiddleButton,), (Button.RightButton, Modifier.ShiftModifier)]
)
def test_panning_carries_whatever_was_grabbed(qtbot, view, how):
    view.point_under = lambda origin, direction: origin + direction * 25
    grabbed = ground_at(view, HERE)
    drag(qtbot, view, *how)
    assert pixel_of(view, grabbed) == THERE


def test_the_wheel_and_a_pinch_zoom_to_the_cursor(qtbot, view):
    camera, mouse = view.stage.camera, QPointingDevice.primaryPointingDevice()
    point, at = ground_at(view, HERE), QPointF(HERE)
    depth = camera.project(point)[2]
    scroll(view, mouse, QPoint(), QPoint(0, 120))
    pinch = Qt.NativeGestureType.ZoomNativeGesture
    QApplication.sendEvent(view, QNativeGestureEvent(pinch, mouse, 2, at, at, at, 0.5, QPointF()))
    qtbot.wait_until(lambda: camera.pose == camera.goal)
    assert camera.project(point) == pytest.approx((*HERE.toTuple(), depth / 1.22 / 1.5), abs=0.1)


def test_two_fingers_pan(view):
    kind = (QInputDevice.DeviceType.TouchPad, QPointingDevice.PointerType.Finger)
    pad = QPointingDevice("pad", 99, *kind, QInputDevice.Capability.Scroll, 2, 1)
    point = ground_at(view, HERE)
    scroll(view, pad, THERE - HERE, QPoint(0, 120))
    assert pixel_of(view, point) == THERE


def test_a_held_key_slides_until_it_is_let_go_and_shortcuts_are_left_alone(qtbot, view):
    camera = view.stage.camera
    start = camera.pose
    qtbot.keyClick(view, Key.Key_D, Modifier.ControlModifier)
    assert camera.pose == start
    qtbot.keyPress(view, Key.Key_D)
    qtbot.wait_until(lambda: camera.pose.target[0] > start.target[0] + 3)
    qtbot.keyRelease(view, Key.Key_D)
    stopped = camera.pose
    qtbot.wait(60)
    assert camera.pose == stopped
    qtbot.keyClick(view, Key.Key_T)
    assert camera.goal.pitch == 90
    qtbot.keyClick(view, Key.Key_Home)
    assert camera.goal == start


def test_the_page_keys_step_through_the_storeys(qtbot, view):
    view.stage.set_pieces({"house": house()})
    seen = []
    view.cutaway_changed.connect(lambda: seen.append(view.stage.cutaway))
    for key in [Key.Key_PageDown] * 3 + [Key.Key_PageUp] * 3:
        qtbot.keyClick(view, key)
    assert seen == [2, 1, 2, None]


def test_the_rubber_band_is_drawn_over_the_picture(view):
    view.finish()
    before = view.grab().toImage().pixelColor(150, 130).lightness()
    view.set_rubber_band((THERE.toTuple(), HERE.toTuple()))
    assert view.grab().toImage().pixelColor(150, 130).lightness() > before + 8


def test_at_double_scale_markers_keep_their_place_and_apparent_size(view, monkeypatch):
    monkeypatch.setattr(view, "devicePixelRatioF", lambda: 2.0)
    view.stage.set_overlay("tool", [Marker((5, 5, 0), "dot", "#ff00ff", size=20)])
    view.finish()
    pixels = view.stage.draw(SIZE[0] * 2, SIZE[1] * 2)
    rows, columns = np.nonzero((pixels[..., :3] == (255, 0, 255)).all(axis=2))
    place = view.stage.camera.project((5, 5, 0))[:2]
    assert (columns.mean(), rows.mean()) == pytest.approx(place * 2, abs=1.5)
    assert 28 < np.ptp(columns) < 40


def test_without_opengl_it_says_so(qtbot, monkeypatch):
    def refuse():
        raise gl.NoOpenGL(gl.NO_OPENGL)

    monkeypatch.setattr(gl, "host", refuse)
    view = Viewport()
    qtbot.add_widget(view)
    view.show()
    qtbot.mouseClick(view, Button.RightButton)
    qtbot.keyClick(view, Key.Key_Home)
    assert "OpenGL 3.2" in view.problem
    image = view.grab().toImage()
    assert len(set(bytes(image.constBits()))) > 10  # there is text on it
    with pytest.raises(gl.NoOpenGL):
        _ = view.stage
