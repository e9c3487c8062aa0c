"""The guided first battle: a coach who watches what the player does, a lesson at a time."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from app.play.commander import Commander
from app.view import overlays
from app.view.stage import Stage
from app.window.mode import Navigator
from app.window.widgets import button, label
from engine.actions import Intent
from engine.setup import Scenario
from models.geometry import Point
from scenarios import shipped

SCENARIO, TITLE, LAYER = "first-battle", "First Battle", "coach"
SQUAD, GUNNERS, SENTRY, HIDDEN, DUG_IN = "rifles", "gunners", "sentry", "lurkers", "wall-mob"
WALL: Point = (14.0, 9.6, 0.0)
UPSTAIRS: Point = (21.7, 10.0, 3.0)
DROP: Point = (7.8, 7.5, 0.0)


@dataclass(frozen=True)
class Lesson:
    title: str
    text: str
    learnt: Callable[[Commander], bool]
    unit: str | None = None  # which is selected when it begins
    pointer: Point | None = None


def _offers(commander: Commander, intent: Intent) -> bool:
    return any(tool.intent is intent for tools in commander.kits.values() for tool in tools)


def _has_acted(unit: str) -> Callable[[Commander], bool]:
    return lambda commander: not commander.is_due(unit) or _is_shooting(commander)


def _is_shooting(commander: Commander) -> bool:
    return _offers(commander, Intent.ATTACK)


def _points_at_a_hidden_enemy(commander: Commander) -> bool:
    return (commander.hovered or "").startswith(HIDDEN)


LESSONS = (
    Lesson(
        "The turn",
        "Each turn you declare charges and overwatch, then move, then shoot. Nobody needs to "
        "hide or charge yet, so click the yellow button under the table until you can move.",
        lambda commander: _offers(commander, Intent.MOVE),
    ),
    Lesson(
        "Moving into cover",
        "The blue ground is as far as the Rifles can walk. Drag them to the white square: "
        "they line the wall, and the odds on the right follow your hand. Let go, and confirm.",
        _has_acted(SQUAD),
        SQUAD,
        WALL,
    ),
    Lesson(
        "Higher ground",
        "From above you see over walls, and fight at +1 hand to hand. Drag the Gunners up "
        "the stairs to the white square. See whom they see from there, and confirm.",
        _has_acted(GUNNERS),
        GUNNERS,
        UPSTAIRS,
    ),
    Lesson(
        "Falling",
        "Jumping is the quick way down, and it can kill. Choose “Jump down” for the Sentry and "
        "point at the white square to read the odds. Then risk it, or choose “Stand”.",
        _has_acted(SENTRY),
        SENTRY,
        DROP,
    ),
    Lesson(
        "On to shooting",
        "A unit that ends its move in cover may hide, and then cannot be shot at until it fires. "
        "Yours are about to fire, so click “End movement”.",
        _is_shooting,
    ),
    Lesson(
        "Line of sight",
        "A model can shoot only at what its own eyes see. Point at the Lurkers, behind the "
        "big block on the left: dashed red lines are blocked.",
        _points_at_a_hidden_enemy,
        SQUAD,
    ),
    Lesson(
        "Cover",
        "Press R over any enemy for a ruling card: the firer's own view, and every modifier. "
        "The Wall mob is in hard cover, which is −2 to hit. Click it to fire.",
        lambda commander: not commander.is_due(SQUAD),
        SQUAD,
    ),
    Lesson(
        "Over to you",
        "Shoot with the rest, or click “End shooting”. The Orks will come for the flag: be nearest "
        "to it after turn 3. Ctrl+Z takes an order back.",
        lambda commander: commander.board.state.turn > 1,
    ),
)


def start(navigator: Navigator) -> None:
    navigator.play(shipped.paths()[SCENARIO])


def is_guided(scenario: Scenario) -> bool:
    units = {unit.id for _, unit in scenario.units()}
    return scenario.name == TITLE and units >= {SQUAD, GUNNERS, SENTRY, HIDDEN, DUG_IN}


class Coach(QFrame):
    """The lessons are for the first side's first turn, and end with it."""

    def __init__(self, commander: Commander, stage: Stage) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.number, self._commander, self._stage = 0, commander, stage
        self._title, self._text = label(role="heading"), label(wrap=True)
        self._text.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        grid = QGridLayout(self)
        grid.setVerticalSpacing(2)
        grid.setContentsMargins(10, 4, 8, 6)
        grid.addWidget(self._title, 0, 0)
        grid.addWidget(self._text, 1, 0, 1, 3)
        grid.setColumnStretch(0, 1)
        for column, (text, step) in enumerate({"Next": 1, "End the lessons": len(LESSONS)}.items()):
            skip = button(text, lambda step=step: self._teach(self.number + step))  # type: ignore[misc]
            skip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            grid.addWidget(skip, 0, column + 1)
        # Queued, so that the coach acts only once the screen has settled.
        commander.chose.connect(self._watch, Qt.ConnectionType.QueuedConnection)
        commander.aimed.connect(self._watch, Qt.ConnectionType.QueuedConnection)
        self._teach(0)

    def _watch(self) -> None:
        commander, number = self._commander, self.number
        if not commander.prompt or number == len(LESSONS):
            return
        if commander.board.state.turn > 1 or commander.board.state.active:
            number = len(LESSONS)
        while number < len(LESSONS) and LESSONS[number].learnt(commander):
            number += 1
        if number != self.number:
            self._teach(number)

    def _teach(self, number: int) -> None:
        self.number = min(number, len(LESSONS))
        self._stage.set_overlay(LAYER, [])
        if self.number == len(LESSONS):
            self.hide()
            return
        lesson, commander = LESSONS[number], self._commander
        self._title.setText(f"{number + 1} of {len(LESSONS)}: {lesson.title}")
        self._text.setText(lesson.text)
        if lesson.unit and lesson.unit != commander.unit and commander.can_act(lesson.unit):
            commander.select(lesson.unit)
        if at := lesson.pointer:
            self._stage.set_overlay(LAYER, [overlays.Marker(at, "square", size=16)])
