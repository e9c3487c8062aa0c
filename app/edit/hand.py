"""The tool in hand: it gets the pointer, and what it would do is drawn and put into words."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from app.edit.canvas import Canvas
from app.window.table_view import Touch
from editor.document import Change
from editor.tools.selecting import Select
from editor.tools.tool import Preview, Tool
from editor.workshop import Ray
from engine.problems import Invalid

LINGER_MS = 70


class Hand(QObject):
    hinted = Signal(str)
    refused = Signal(str)
    emptied = Signal()  # the Select tool is back in hand
    menu_wanted = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.canvas, self.shop = canvas, canvas.shop
        self.selector = Select(self.shop)
        self.tool: Tool = self.selector
        self._ray: Ray | None = None
        self._held = QTimer(self, interval=LINGER_MS)
        self._held.timeout.connect(self._linger)
        canvas.pressed.connect(lambda touch: self._point(self.tool.press, touch))
        canvas.moved.connect(lambda touch: self._point(self.tool.move, touch))
        canvas.released.connect(lambda touch: self._point(self.tool.release, touch))
        canvas.double_clicked.connect(lambda touch: self._point(self.tool.double_click, touch))
        canvas.cancelled.connect(self._right_click)
        canvas.viewport.left.connect(self._leave)
        self.shop.document.listen(self._follow)

    def take_up(self, tool: Tool | None) -> None:
        """With None, the Select tool."""
        old, self.tool = self.tool, tool or self.selector
        self._guarded(old.cancel)
        self.canvas.put_down_instrument()
        self.canvas.show_selection(with_handles=not tool)
        self.canvas.viewport.setCursor(
            Qt.CursorShape.CrossCursor if tool else Qt.CursorShape.ArrowCursor
        )
        if not tool:
            self.emptied.emit()
        self.attempt(lambda: None)

    def attempt(self, work: Callable[[], object]) -> bool:
        """Does something that may be refused, and shows the outcome. Returns if it was done."""
        done = self._guarded(work)
        if (ray := self._ray) and not self.tool.spent and not self.canvas.is_measuring:
            self._guarded(lambda: self.tool.move(ray))
        self._show()
        return done

    def escape(self) -> None:
        """Each press undoes one more level: a drag, then the tool, then the selection."""
        self.attempt(self._step_out)

    def _step_out(self) -> None:
        if self.canvas.is_measuring:
            self.canvas.put_down_instrument()
        elif not self.tool.cancel():
            if self.tool is self.selector:
                self.shop.document.select([])
            else:
                self.take_up(None)

    def _right_click(self) -> None:
        if self.tool is not self.selector or self.tool.pressed:
            self.escape()
            return
        if self._ray:
            self.selector.select_under(self._ray)
        self.menu_wanted.emit()

    def _point(self, use: Callable[[Ray], None], touch: Touch) -> None:
        pointer = touch.pointer
        self._ray = ray = Ray(
            pointer.origin, pointer.direction, pointer.pixel, pointer.shift, pointer.ctrl
        )
        self._guarded(lambda: use(ray))
        if self.tool.pressed:
            self._held.start()  # again, so that only a pointer at rest lingers
        else:
            self._held.stop()
        self._show()

    def _linger(self) -> None:
        before = self.tool.preview
        self.tool.linger()
        if self.tool.preview is not before:
            self._show()

    def _leave(self) -> None:
        if not self.tool.pressed:
            self._ray = None
            self.canvas.show_preview(Preview())

    def _guarded(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except Invalid as error:
            self.refused.emit(str(error).splitlines()[0])
            return False
        return True

    def _show(self) -> None:
        if self.tool.spent:
            self.take_up(None)
        else:
            self.canvas.show_preview(self.tool.preview if self._ray else Preview())
            self.hinted.emit(self.tool.hint)

    def _follow(self, change: Change) -> None:
        if Change.SCENARIO in change:
            self.tool.interrupt()
            self.canvas.show_board(self.shop.board)
            if self.tool.spent:
                self.take_up(None)
        else:
            self.canvas.show_selection()
