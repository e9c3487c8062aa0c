"""The dialog that makes up a whole scenario, and shows it before it is taken."""

from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from app import staging
from app.battle.wording import spoken
from app.edit.background import Latest
from app.edit.bench import Bench
from app.seeds import SEEDS, seed_or_fresh
from app.view.viewport import Viewport
from app.window.layouts import side_by_side
from app.window.widgets import ComboBox, SpinBox, button, keep_enter_for_fields, label
from engine.board import Board
from engine.muster import muster
from engine.problems import Invalid
from engine.rules import rule_set
from engine.setup import Scenario
from models.spec import MAX_TABLE_SIDE
from models.words import counted
from scenarios.generator import LEAST_SIDE, MOST_POINTS, THEMES, Recipe, generate
from scenarios.stock import Owned, read_stock

PAUSE_MS = 200
FORM_WIDTH = 270


def generate_table(bench: Bench) -> None:
    dialog = GenerateDialog(bench.view, bench.document.scenario)
    if dialog.exec() and dialog.scenario:
        bench.document.apply(dialog.scenario, "Generate", select=())
        bench.view.frame_whole()
        bench.say(f"Generated {dialog.scenario.name}. Undo brings the old scenario back.")
    dialog.deleteLater()


class GenerateDialog(QDialog):
    """It starts from the size and the rule set of the scenario being edited."""

    def __init__(self, parent: QWidget | None, present: Scenario) -> None:
        super().__init__(parent)
        self.setWindowTitle("Generate a scenario")
        self.scenario: Scenario | None = None  # what the preview shows, while that is up to date
        self._rules = present.rules
        self._work = Latest(self, PAUSE_MS)

        self.theme = ComboBox()
        for theme in (None, *THEMES):
            self.theme.addItem(spoken(theme or "any"), theme)
        self.seed = _number(0, SEEDS - 1, seed_or_fresh())
        self.sides = [_number(LEAST_SIDE, MAX_TABLE_SIDE, s, 6, '"') for s in present.table.size]
        self.points = _number(0, MOST_POINTS, 0, 50)
        self.points.setSpecialValueText("To suit the table")
        self.symmetric = QCheckBox("The same from both sides")
        self._stock = read_stock()[0]
        self.stocked = QCheckBox("Only the pieces in My Terrain")
        self.stocked.setEnabled(bool(self._stock))
        self.heading, self.story = label(role="heading", wrap=True), label(role="hint", wrap=True)
        self.another = button("Another", lambda: self.seed.setValue(seed_or_fresh()), "dice-5")
        self.use = button("Use this", self.accept, primary=True)
        self.preview = Viewport(self)
        self._lay_out()

        for number in (self.seed, *self.sides, self.points):
            number.valueChanged.connect(self._generate)
        self.theme.currentIndexChanged.connect(self._generate)
        self.symmetric.toggled.connect(self._generate)
        self.stocked.toggled.connect(self._generate)
        self._work.answered.connect(self._show)
        self.finished.connect(self._work.close)
        self._generate()

    def recipe(self) -> Recipe:
        return Recipe(
            seed=self.seed.value(),
            theme=self.theme.currentData(),
            symmetric=self.symmetric.isChecked(),
            size=(self.sides[0].value(), self.sides[1].value()),
            points=self.points.value() or None,
            rules=self._rules,
        )

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.addRow("Theme", self.theme)
        form.addRow("Seed", side_by_side(self.seed, self.another))
        form.addRow("Size", side_by_side(*self.sides))
        form.addRow("Points a side", self.points)
        form.addRow(self.symmetric)
        form.addRow(self.stocked)
        for field in (self.theme, self.symmetric, self.stocked):
            form.setRowVisible(field, not rule_set(self._rules).on_decks)
        cancel = button("Cancel", self.reject)
        left = QWidget()
        left.setFixedWidth(FORM_WIDTH)
        column = QVBoxLayout(left)
        column.setContentsMargins(0, 0, 4, 0)
        column.addLayout(form)
        column.addWidget(self.heading)
        column.addWidget(self.story)
        column.addStretch()
        column.addWidget(
            label("It replaces the whole scenario, as one undo step.", "hint", wrap=True)
        )
        column.addLayout(side_by_side(cancel, self.use))
        layout = QHBoxLayout(self)
        layout.addWidget(left)
        layout.addWidget(self.preview, stretch=1)
        keep_enter_for_fields(self)
        self.resize(1040, 560)

    def _generate(self) -> None:
        recipe, self.scenario = self.recipe(), None
        self.use.setEnabled(False)
        self.heading.setText("Generating…")
        self.story.clear()
        stock = self._stock if self.stocked.isChecked() else None
        self._work.ask(lambda: _made(recipe, stock))

    def _show(self, made: Board[Any] | Invalid) -> None:
        if isinstance(made, Invalid):
            self.heading.setText("That cannot be done")
            self.story.setText(str(made))
            return
        self.scenario = made.scenario
        self.use.setEnabled(True)
        self.heading.setText(made.scenario.name)
        self.story.setText("\n\n".join([made.scenario.briefing, _armies(made)]))
        staging.set_board(self.preview.stage, made)
        self.preview.stage.set_overlay("zones", staging.zones(made))


def _made(recipe: Recipe, stock: list[Owned] | None) -> Board[Any] | Invalid:
    try:
        return muster(generate(recipe, stock))
    except Invalid as refusal:
        return refusal


def _armies(board: Board[Any]) -> str:
    lines = []
    for side, name in enumerate(board.state.sides):
        units = [unit for unit in board.state.units.values() if unit.side == side]
        models, points = sum(len(u.models) for u in units), sum(u.points for u in units)
        lines.append(f"{name}: {counted(models, 'model')}, {points} points")
    return "\n".join(lines)


def _number(least: int, most: float, value: float, step: int = 1, suffix: str = "") -> SpinBox:
    return SpinBox(
        minimum=least, maximum=int(most), value=round(value), singleStep=step, suffix=suffix
    )
