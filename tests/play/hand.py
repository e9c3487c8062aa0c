"""A hand on the mouse. It reads the screen's models to know where things are, and only clicks."""

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEnterEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from app.play.match import Waiting
from app.play.mode import PlayMode
from app.window.mode import settings
from engine.session import PERSON

LEFT, NO_BUTTON, NO_KEYS = Qt.LeftButton, Qt.NoButton, Qt.NoModifier


class Navigator:
    def __init__(self):
        self.calls = []

    def __getattr__(self, name):
        return lambda *sources: self.calls.append((name, *sources))


class Hand:
    """The table is laid out and picked as in the window, but never painted unless asked."""

    def __init__(self, source, players=(PERSON, "recruit"), seed=1, speed=0.0, begin=True):
        settings().setValue("play/speed", speed)
        self.navigator, self.clicks = Navigator(), 0
        self.mode = PlayMode(self.navigator, source, seed)
        self.view = self.mode.view
        self.view.viewport.setUpdatesEnabled(False)
        self.mode.resize(1280, 700)
        self.mode.show()
        if self.mode.start:
            for seat, player in zip(self.mode.start.seats, players, strict=True):
                seat.player.setCurrentIndex(seat.player.findData(player))
            if begin:
                self.press("Begin the battle")
        self.wait()
        self.clicks = 0

    def close(self):
        self.mode.closing()
        self.mode.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)

    @property
    def desk(self):
        return self.mode.desk

    @property
    def commander(self):
        return self.desk.commander

    @property
    def battle(self):
        return self.desk.session.battle

    @property
    def state(self):
        return self.battle.state

    @property
    def prospect(self):
        shown = self.desk.sidebar.odds.prospect
        return " ".join([shown.title, *shown.warnings, *shown.charts, *shown.notes])

    def log(self):
        return " ".join(line.text for line in self.desk.sidebar.log.lines)

    def drawn(self, kind):
        layers = self.view.stage._layers._layers.values()
        return [item for layer in layers for item in layer if isinstance(item, kind)]

    def wait(self):
        """Until it is a person's move, through the real event loop."""
        for _ in range(20_000):
            QApplication.processEvents()
            if not self.desk or self.desk.match.waiting is not Waiting.AI:
                QApplication.processEvents()  # a panel that was just rebuilt has yet to be shown
                self.view.stage.camera.settle()
                return
            QTest.qWait(1)
        raise AssertionError("the AI never finished")

    def buttons(self, text=""):
        shown = (b for b in self.mode.findChildren(QPushButton) if b.isVisible() and b.isEnabled())
        return [button for button in shown if button.text().startswith(text)]

    def press(self, text):
        """A button, or an entry in the menu of one."""
        found = self.buttons(text)
        menus = (button.menu() for button in self.buttons() if button.menu())
        for menu in () if found else menus:
            if entry := next((a for a in menu.actions() if a.text().startswith(text)), None):
                menu.show()
                self.click_widget(menu, menu.actionGeometry(entry).center())
                return
        assert found, f"no {text!r} among {[button.text() for button in self.buttons()]}"
        self.click_widget(found[0])

    def hover(self, text):
        """Over an order or a target, even one that is greyed."""
        shown = (b for b in self.desk.orders.findChildren(QPushButton) if b.isVisible())
        button = next(each for each in shown if each.text().startswith(text))
        QApplication.sendEvent(button, QEnterEvent(QPointF(), QPointF(), QPointF()))

    def words(self, panel):
        return [each.text() for each in panel.findChildren(QLabel) if each.isVisible()]

    def click_widget(self, widget, *where):
        self.clicks += 1
        QTest.mouseClick(widget, LEFT, NO_KEYS, *where)
        self.wait()

    def pick(self, name):
        """In the list of units."""
        units = self.desk.orders.units
        (item,) = units.findItems(f"{name} (", Qt.MatchStartsWith)
        units.scrollToItem(item)
        self.click_widget(units.viewport(), units.visualItemRect(item).center())

    def place(self, what):
        """A point as it is, or the chest of a model."""
        if not isinstance(what, str):
            return (*what, 0)[:3]
        model = self.state.models[what]
        return np.add(model.at, (0, 0, model.body.height / 2))

    def point_at(self, what, keys=NO_KEYS):
        self._send(QEvent.MouseMove, what, NO_BUTTON, NO_BUTTON, keys)

    def click(self, what, keys=NO_KEYS):
        self.drag(what, keys=keys)

    def double_click(self, what):
        self.click(what)
        self._send(QEvent.MouseButtonDblClick, what, LEFT, LEFT, NO_KEYS)
        self._send(QEvent.MouseButtonRelease, what, LEFT, NO_BUTTON, NO_KEYS)
        self.wait()

    def drag(self, start, *through, keys=NO_KEYS):
        self.clicks += 1
        places = [self.place(each) for each in (start, *through)]
        self._send(QEvent.MouseButtonPress, places[0], LEFT, LEFT, keys)
        for place in places[1:]:
            self._send(QEvent.MouseMove, place, NO_BUTTON, LEFT, keys)
        self._send(QEvent.MouseButtonRelease, places[-1], LEFT, NO_BUTTON, keys)
        self.wait()

    def _send(self, kind, what, button, held, keys):
        pixel = QPointF(*self.view.stage.camera.project(self.place(what))[:2])
        event = QMouseEvent(kind, pixel, pixel, button, held, keys)
        QApplication.sendEvent(self.view.viewport, event)


@pytest.fixture(name="hands")
def hands_fixture(qtbot):
    """Makes hands, and clears their windows away. An error in any slot fails the test."""
    made = []
    yield lambda *arguments, **keys: made.append(Hand(*arguments, **keys)) or made[-1]
    for hand in made:
        hand.close()
