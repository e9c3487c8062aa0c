"""What to run, and where."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QSizePolicy, QWidget

from app.battle.wording import spoken
from app.edit.fields import Choice
from app.edit.lab.widgets import elided
from app.seeds import SEEDS
from app.window.layouts import side_by_side
from app.window.widgets import SpinBox, label, tooltip
from engine.ai import PLAYERS
from engine.setup import MAX_SIDES, Scenario
from scenarios.lab import Trial
from scenarios.lab.crews import usable_cores

USUAL_GAMES, MOST_GAMES = 40, 5000
USUAL_PLAYER = "veteran"
NAME_WIDTH = 110  # pixels, past which a side's name is cut short


class Settings(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.games = SpinBox(minimum=1, maximum=MOST_GAMES, value=USUAL_GAMES, singleStep=10)
        self.seed = SpinBox(minimum=0, maximum=SEEDS - 1, value=1)
        self.players = [Choice(lambda: {n: spoken(n) for n in PLAYERS}) for _ in range(MAX_SIDES)]
        self._names = [label() for _ in self.players]
        self.swap, self.alternate = QCheckBox("Swap players"), QCheckBox("Take turns to start")
        self.scheduler = QLineEdit(clearButtonEnabled=True)
        self.scheduler.setPlaceholderText("This computer")
        self.cores = SpinBox(minimum=1, maximum=usable_cores(), value=usable_cores())
        self.scheduler.textChanged.connect(lambda text: self.cores.setDisabled(bool(text.strip())))
        tips = {
            self.seed: "The same seed gives the same games.",
            self.swap: "The players change sides after each game.",
            self.alternate: "Whatever the scenario says, so that the first turn can be measured.",
            self.cores: "Fewer leave this computer free for other work. The results are the same.",
            self.scheduler: "For a Dask cluster, its scheduler's address: tcp://host:8786",
        }
        for widget, tip in tips.items():
            widget.setToolTip(tooltip(tip))

        self._form = QFormLayout(self, verticalSpacing=4, horizontalSpacing=8)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.addRow("Games", side_by_side(self.games, label(" Seed"), self.seed))
        for name, player in zip(self._names, self.players, strict=True):
            player.set(USUAL_PLAYER)
            player.edited.connect(self.changed)
            self._form.addRow(name, player)
        self._form.addRow("Run on", side_by_side(self.scheduler, label(" Cores"), self.cores))
        self._form.addRow(side_by_side(self.swap, self.alternate))
        for number in (self.games, self.seed):
            number.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            number.valueChanged.connect(self.changed)
        for box in (self.swap, self.alternate):
            box.toggled.connect(self.changed)

    def show_sides(self, names: list[str]) -> None:
        for index, title in enumerate(self._names):
            self._form.setRowVisible(title, index < len(names))
        for title, name in zip(self._names, names, strict=False):
            title.setText(elided(title, name, NAME_WIDTH))
            title.setToolTip(tooltip(f"Who plays {name}"))

    def crew(self) -> str | int:
        return self.scheduler.text().strip() or self.cores.value()

    def trial(self, scenario: Scenario) -> Trial:
        """Raises `Invalid`."""
        players = tuple(choice.get() for choice in self.players[: len(scenario.sides)])
        swap, alternate = self.swap.isChecked(), self.alternate.isChecked()
        return Trial(scenario, players, self.seed.value(), swap, alternate)
