"""Random things for a hand to do. Each is a few single events, sent as the platform sends them."""

from functools import partial
from string import ascii_uppercase, digits

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QWidget,
)

from app.window.table_view import TableView

Key, Button, Modifier = Qt.Key, Qt.MouseButton, Qt.KeyboardModifier
TYPED_INTO = (QLineEdit, QPlainTextEdit, QAbstractSpinBox)
CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSlider, QComboBox, QTabBar, *TYPED_INTO)
MODIFIERS = [Modifier.NoModifier] * 9 + [
    Modifier.ShiftModifier,
    Modifier.ControlModifier,
    Modifier.AltModifier,
]
NAMED = "Escape Return Tab Space Delete Backspace Up Down Left Right PageUp PageDown Home End "
RARER = "F1 F2 Plus Minus BracketLeft BracketRight Comma Period"
KEYS = [Key[f"Key_{name}"] for name in (*(NAMED * 2 + RARER).split(), *ascii_uppercase, *digits)]
NUMBERS = ["0", "1", "2", "3", "6", "12", "25", "-1", "0.01", "1,5", "999999", "1e9", "nan", "2d6"]
WORDS = ["", " ", "No", "<b>&x", "a/b", "../x", "Żółć 戦", "{0} %s", "#ff0000", "[1, 2]", "x" * 300]


class Gestures:
    def __init__(self, chance):
        self.chance = chance

    def next_in(self, window):
        """What it is in words, and its events."""
        if isinstance(window, QMenu):
            return self._choose_from(window)
        views = [view for view in window.findChildren(TableView) if _in_reach(view, window)]
        weights = {self._use_a_control: 30, self._press_a_key: 10, self._go_anywhere: 3}
        if views:
            weights[partial(self._use_the_table, views[0])] = 35
            weights[self._use_a_shortcut] = 8
        if window.findChild(QMenuBar):
            weights[self._open_a_menu] = 4
        return self.chance.choices([*weights], [*weights.values()])[0](window)

    def _use_a_control(self, window):
        found = [w for w in window.findChildren(QWidget) if isinstance(w, CONTROLS)]
        if not (usable := [each for each in found if _in_reach(each, window)]):
            return self._go_anywhere(window)
        weights = [_appeal(each) for each in usable]
        _scroll_to(control := self.chance.choices(usable, weights)[0])
        area = control.rect()
        if isinstance(control, QAbstractButton):
            name = control.text() or control.toolTip()[:40]
            area.setWidth(min(area.width(), 20))  # a tick box's margin is dead
            return f"click '{name}'", self._click(window, control.mapTo(window, area.center()))
        if isinstance(control, QAbstractItemView) and self.chance.random() < 0.6:
            area.setHeight(min(area.height(), 90))
        at, name = control.mapTo(window, self._point_in(area)), type(control).__name__
        if isinstance(control, TYPED_INTO):
            text = self.chance.choice(NUMBERS * 2 + WORDS)
            return f"type {text[:20]!r} in {name}", self._click(window, at) + self._type(
                window, text
            )
        return self._mouse(window, at, control.mapTo(window, self._point_in(area)), name)

    def _use_the_table(self, view, window):
        ends = (view.viewport.mapTo(window, self._on_the_table(view)) for _ in range(2))
        return self._mouse(window, *ends, "the table")

    def _on_the_table(self, view):
        """Mostly on a model or near one, where a click means something."""
        chance, area = self.chance, view.viewport.rect()
        places = [model.at for model in view.board.state.models.values() if model.at]
        if len(view.focus) and chance.random() < 0.5:
            places = view.focus.tolist()
        if places and chance.random() < 0.8:
            (x, y, z), spread = chance.choice(places), chance.choice([0, 3])
            aim = chance.gauss(x, spread), chance.gauss(y, spread), z + 0.4
            across, down, _ = view.stage.camera.project(aim).clip(-1e4, 1e4)
            if area.contains(point := QPoint(round(across), round(down))):
                return point
        return self._point_in(area)

    def _go_anywhere(self, window):
        ends = (self._point_in(window.rect()) for _ in range(2))
        return self._mouse(window, *ends, "the window")

    def _mouse(self, window, at, to, name):
        chance, handle = self.chance, window.windowHandle()
        kind = chance.choices(["click", "double click", "drag", "wheel"], [10, 1.5, 4, 1.5])[0]
        button = chance.choices(
            [Button.LeftButton, Button.RightButton, Button.MiddleButton], [12, 2, 1]
        )[0]
        keys = chance.choice(MODIFIERS)
        events = self._click(window, at, button, keys)
        if kind == "double click":
            events[1:] = [partial(QTest.mouseDClick, handle, button, keys, at)]
        elif kind == "drag":
            between = [partial(QTest.mouseMove, handle, point) for point in ((at + to) / 2, to)]
            if chance.random() < 0.15:  # a key in the middle of a drag
                between[1:1] = chance.choice([self._press_a_key, self._use_a_shortcut])(window)[1]
            events[2:] = [*between, partial(QTest.mouseRelease, handle, button, keys, to)]
        elif kind == "wheel":
            turn = QPoint(0, 120 * chance.choice([-3, -1, 1, 3]))
            events[1:] = [partial(QTest.wheelEvent, handle, QPointF(at), turn, QPoint(), keys)]
        return f"{kind} ({button.name}, {keys.name}) on {name} at {at.toTuple()}", events

    def _click(self, window, at, button=Button.LeftButton, keys=Modifier.NoModifier):
        handle = window.windowHandle()
        return [
            partial(QTest.mouseMove, handle, at),
            partial(QTest.mousePress, handle, button, keys, at),
            partial(QTest.mouseRelease, handle, button, keys, at),
        ]

    def _type(self, window, text):
        """Pasted, since a key event can only carry Latin letters."""
        QApplication.clipboard().setText(text)
        last = self.chance.choice([Key.Key_Return, Key.Key_Tab, Key.Key_Shift])
        keys = [(Key.Key_A, Modifier.ControlModifier), (Key.Key_Delete,)]
        keys += [(Key.Key_V, Modifier.ControlModifier), (last,)]
        return [partial(QTest.keyClick, window.windowHandle(), *each) for each in keys]

    def _press_a_key(self, window):
        key, keys = self.chance.choice(KEYS), self.chance.choice(MODIFIERS)
        sends = (QTest.keyPress, QTest.keyRelease)
        events = [partial(send, window.windowHandle(), key, keys) for send in sends]
        return f"press {key.name} ({keys.name})", events

    def _use_a_shortcut(self, window):
        menus = [menu for menu in window.findChildren(QMenu) if menu.title() != "&File"]
        entries = [a for m in menus for a in m.actions() if a.isEnabled() and a.shortcut().count()]
        if not entries:
            return self._press_a_key(window)
        chord = (entry := self.chance.choice(entries)).shortcut()[0]
        press = partial(
            QTest.keyClick, window.windowHandle(), chord.key(), chord.keyboardModifiers()
        )
        return f"shortcut of '{entry.text()}'", [press]

    def _open_a_menu(self, window):
        bar = window.menuBar()
        entry = self.chance.choice(bar.actions())
        at = bar.mapTo(window, bar.actionGeometry(entry).center())
        return f"open '{entry.text()}'", self._click(window, at)

    def _choose_from(self, menu):
        if not (entries := [a for a in menu.actions() if a.isEnabled() and a.text()]):
            return "escape", [partial(QTest.keyClick, menu.windowHandle(), Key.Key_Escape)]
        entry = self.chance.choices(entries, [_appeal(each) for each in entries])[0]
        return f"choose '{entry.text()}'", self._click(menu, menu.actionGeometry(entry).center())

    def _point_in(self, area: QRect):
        return QPoint(*(self.chance.randrange(max(side, 1)) for side in area.size().toTuple()))


def _appeal(control):
    """Lists and main buttons lead to more than their number suggests. Leaving ends a round."""
    if isinstance(control, QAbstractItemView | QTabBar) or control.property("role") == "primary":
        return 4
    return 0.05 if control.property("text") in ("Back", "&Back", "&Quit") else 1


def _in_reach(widget, window):
    return widget.isVisible() and widget.isEnabled() and widget.window() is window


def _scroll_to(widget):
    parent = widget.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget, 0, 0)
        parent = parent.parentWidget()
