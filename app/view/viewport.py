"""The widget that shows a stage. It steers the camera, and leaves the left button to its owner."""

import time
from dataclasses import dataclass

from PIL import Image
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFont,
    QFontMetrics,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from app.view.stage import NoOpenGL, Stage
from app.view.steering import PointUnder, Steering
from models.geometry import Floats

REST_MS = 140  # of stillness, before the quick frame is replaced by the full one
FRAME_MS = 12
FLICKER_MS = 80  # between frames of flames and pulses
LONGEST_STEP = 0.2  # seconds
DRAG_PIXELS = 4

Button = Qt.MouseButton
Modifier = Qt.KeyboardModifier
Pixel = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Pointer:
    """The mouse, as a ray into the table. `pixel` is in the units of `Camera.project`."""

    origin: Floats
    direction: Floats
    pixel: Pixel
    shift: bool = False
    ctrl: bool = False
    alt: bool = False
    down: bool = False  # the left button


def qt_lettering(text: str, size: int) -> Image.Image:
    """Qt shapes any script, and finds a font for each character."""
    font = QFont()
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.DemiBold)
    width, height = QFontMetrics(font).horizontalAdvance(text) + 2, round(size * 1.3)
    mask = QImage(width, height, QImage.Format.Format_Alpha8)
    mask.fill(0)
    with QPainter(mask) as painter:
        painter.setFont(font)
        painter.drawText(mask.rect(), Qt.AlignmentFlag.AlignCenter, text)
    return Image.frombytes(
        "L", (width, height), bytes(mask.bits()), "raw", "L", mask.bytesPerLine()
    )


class Viewport(QWidget):
    """Repaints itself whenever its stage or camera changes, and at no other time.

    Without OpenGL it shows `problem`, emits nothing, and `stage` raises `NoOpenGL`.
    """

    pressed = Signal(Pointer)
    moved = Signal(Pointer)
    released = Signal(Pointer)
    double_clicked = Signal(Pointer)  # in place of the second `pressed`
    cancelled = Signal()  # a right click with no drag
    left = Signal()  # the mouse went off the widget
    cutaway_changed = Signal()  # by the keys
    first_painted = Signal()  # the cue for work that should not delay the first picture

    def __init__(self, parent: QWidget | None = None, quality: str | None = None) -> None:
        super().__init__(parent)
        self.setMinimumSize(160, 120)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.problem: str | None = None
        try:
            self._stage = stage = Stage(quality)
        except NoOpenGL as error:
            self.problem = str(error)
            self.setEnabled(False)
            return
        self.point_under: PointUnder = stage.camera.ground_under
        self._steering = Steering(stage, lambda *ray: self.point_under(*ray))
        self._band: QRectF | None = None
        self._camera_press: QPointF | None = None
        self._camera_dragged = False
        self._refining = self._painted = False
        self._stepped_at = 0.0
        self._motion = QTimer(self, interval=FRAME_MS)
        self._motion.timeout.connect(self._step)
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._refine)
        self._flicker = QTimer(self, interval=FLICKER_MS)
        self._flicker.timeout.connect(self._animate)
        self._flicker.start()
        stage.use_lettering(qt_lettering)
        stage.on_change = self._changed
        self.destroyed.connect(lambda: stage.close())
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    @property
    def stage(self) -> Stage:
        if self.problem:
            raise NoOpenGL(self.problem)
        return self._stage

    def set_rubber_band(self, corners: tuple[Pixel, Pixel] | None) -> None:
        """Show the rectangle of a box selection, or with None hide it."""
        self._band = corners and QRectF(*(QPointF(*corner) for corner in corners)).normalized()
        self.update()

    def finish(self) -> None:
        """End any glide and bring the picture to its best now, as before a screenshot."""
        if not self.problem:
            self._stage.camera.resize(self.width(), self.height())
            self._stage.camera.settle()
            self._stage.draw(*self._pixel_size(), finished=True)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.problem:
                painter.fillRect(self.rect(), QColor("#1d1f23"))
                painter.setPen(QColor("#e8e6e0"))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self.problem)
                return
            self._paint_stage(painter)
            if not self._painted:
                self._painted = True
                self.first_painted.emit()
            if self._band is not None:
                painter.setPen(QPen(QColor("white"), 1, Qt.PenStyle.DashLine))
                painter.setBrush(QColor(255, 255, 255, 36))
                painter.drawRect(self._band)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.problem:
            self._stage.camera.resize(self.width(), self.height())

    def hideEvent(self, event: QHideEvent) -> None:
        if self._painted and not event.spontaneous():  # as when another mode covers this one
            self._stage.rest()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Button.LeftButton:
            self.pressed.emit(self._pointer(event))
        elif event.button() in (Button.RightButton, Button.MiddleButton):
            shift = bool(event.modifiers() & Modifier.ShiftModifier)
            self._steering.grab(
                event.position(), panning=shift or event.button() == Button.MiddleButton
            )
            self._camera_press, self._camera_dragged = event.position(), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Button.LeftButton:
            self.double_clicked.emit(self._pointer(event))
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.problem:
            return
        if self._camera_press is None:
            self.moved.emit(self._pointer(event))
            return
        travelled = (event.position() - self._camera_press).manhattanLength()
        self._camera_dragged |= travelled > DRAG_PIXELS
        if self._camera_dragged:
            self._steering.drag(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Button.LeftButton:
            self.released.emit(self._pointer(event))
        elif self._camera_press is not None:
            self._camera_press = None
            if event.button() == Button.RightButton and not self._camera_dragged:
                self.cancelled.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.left.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._steering.scroll(event)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
            and not self.problem
        ):
            self._steering.zoom(max(1 + event.value(), 0.1), event.position())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() and event.key() in self._steering.held:
            return
        cutaway = self._stage.cutaway
        chord = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
        if event.modifiers() & chord or not self._steering.press(event.key()):
            event.ignore()
        elif cutaway != self._stage.cutaway:
            self.cutaway_changed.emit()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() in self._steering.held:
            self._steering.held.remove(event.key())
        else:
            # Shift renames keys, so one may come up under another name than it went down with.
            self._steering.held.clear()
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._steering.held.clear()

    def _pointer(self, event: QMouseEvent) -> Pointer:
        pixel, keys = (event.position().x(), event.position().y()), event.modifiers()
        return Pointer(
            *self._stage.camera.ray(*pixel),
            pixel,
            shift=bool(keys & Modifier.ShiftModifier),
            ctrl=bool(keys & Modifier.ControlModifier),
            alt=bool(keys & Modifier.AltModifier),
            down=bool(event.buttons() & Button.LeftButton),
        )

    def _pixel_size(self) -> tuple[int, int]:
        ratio = self.devicePixelRatioF()
        return round(self.width() * ratio), round(self.height() * ratio)

    def _paint_stage(self, painter: QPainter) -> None:
        stage, size = self._stage, self._pixel_size()
        stage.camera.resize(self.width(), self.height())
        stage.camera.eased = True  # not sooner, so that the first frame is where it was told to be
        changed = not stage.is_current(*size)
        refining, self._refining = self._refining and not changed, False
        pixels = stage.draw(*size, finished=refining)
        image = QImage(pixels.data, *size, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self.devicePixelRatioF())
        painter.drawImage(0, 0, image)
        if not stage.is_finished and (changed or not self._rest.isActive()):
            self._rest.start(REST_MS)

    def _animate(self) -> None:
        if self.isVisible():
            self._stage.set_clock(time.monotonic())

    def _refine(self) -> None:
        self._refining = True
        self.update()

    def _is_moving(self) -> bool:
        camera = self._stage.camera
        return bool(self._steering.held) or camera.pose != camera.goal

    def _changed(self) -> None:
        if self._is_moving() and not self._motion.isActive():
            self._stepped_at = time.monotonic()
            self._motion.start()
        self.update()

    def _step(self) -> None:
        before, self._stepped_at = self._stepped_at, time.monotonic()
        self._steering.advance(min(self._stepped_at - before, LONGEST_STEP))
        if not self._is_moving():
            self._motion.stop()
        self.update()
