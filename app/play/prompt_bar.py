"""Under the table: what is being asked, how to answer it, and the buttons that move things on."""

import textwrap

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from app.battle.grammar import grammatical
from app.play.commander import Commander
from app.window.style import MUTED, TROUBLE
from app.window.widgets import ComboBox, caption, icon, label, set_role, tooltip
from engine.actions import Intent
from engine.session import Standing, places_in_bulk

STANDING_ORDERS = {
    Standing.ASK: "ask me each time",
    Standing.FIRE: "fire at the first chance",
    Standing.GOOD_SHOT: "fire once a kill is likely",
    Standing.HOLD: "hold fire",
}


class PromptBar(QFrame):
    """Its height never changes, so the table is never resized under the mouse."""

    def __init__(self, measuring: bool, shared: bool) -> None:
        """On a `shared` screen, each question names its side."""
        super().__init__()
        self._shared = shared
        self.question, self.hint = label(role="heading"), label(role="hint", wrap=True)
        self.question.setMinimumWidth(1)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.hint.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.undo = _button("Undo", "Take back the last order (Ctrl+Z)", "undo")
        self.advise = _button("Hint", "What would a veteran do? (F1)", "lightbulb-on-outline")
        self.cancel = _button("Cancel", "Drop this order (right click, Esc)")
        self.confirm = _button("Confirm", "Give this order (Enter)", primary=True)
        self.deploy_all = _button("Place them all for me", "Deploy the whole army")
        self.default = _button("", "", primary=True)
        self.skip = _button("Skip", "Skip to the next decision (Space)", "skip-next")
        self.routine = QCheckBox("Always")
        self.routine.setToolTip(tooltip("Give this answer without asking again"))
        self.standing = ComboBox()
        self.standing.setToolTip(tooltip("Standing order for shots in the enemy's turn"))
        for standing, words in STANDING_ORDERS.items():
            if measuring or standing is not Standing.GOOD_SHOT:
                self.standing.addItem(f"Overwatch: {words}", standing)

        row = QHBoxLayout()
        row.addWidget(self.undo)
        row.addWidget(self.advise)
        # Neither Skip nor Confirm is ever replaced by a button that a late click would regret.
        self._passing: list[QWidget] = [self.standing, self.skip, self.cancel, self.confirm]
        self._passing += [self.routine, self.deploy_all, self.default]
        for widget in self._passing:
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(widget)
        row.insertStretch(row.indexOf(self.cancel))
        layout = QVBoxLayout(self)
        layout.setSpacing(2)
        layout.setContentsMargins(8, 5, 8, 6)
        layout.addWidget(self.question)
        layout.addWidget(self.hint)
        layout.addLayout(row)
        self._usual: list[QWidget] = []
        self._show_only()
        self.setMinimumWidth(1)  # a long answer is clipped, and widens nothing

    def show_waiting(self, text: str, *, skippable: bool) -> None:
        self.question.setText(text)
        self._say("Click the table to skip this, or press Space to skip ahead." * skippable)
        self._show_only(*[self.skip] * skippable)

    def show_prompt(self, commander: Commander, standing: Standing | None) -> None:
        """`standing` is the side's standing order, where that has a bearing on the prompt."""
        prompt, tool = commander.prompt, commander.tool
        assert prompt
        state = commander.board.state
        question = f"{state.sides[prompt.side]}: " * self._shared + grammatical(
            prompt.question, state
        )
        self.question.setText(question)
        self.question.setToolTip(tooltip(question))
        self.default.setText(caption(textwrap.shorten(prompt.default_label, 48, placeholder="…")))
        self.default.setToolTip(tooltip(f"{prompt.default_label} (Ctrl+Enter)"))
        # In yellow, an answer for another unit would be taken for the selected one's.
        is_apt = not commander.unit or commander.default_unit in (None, commander.unit)
        set_role(self.default, "primary" if is_apt else "")
        self.routine.setChecked(False)
        self.standing.setCurrentIndex(self.standing.findData(standing))
        shown: list[QWidget] = [self.default]
        shown += [self.standing] * bool(standing) + [self.routine] * (not prompt.units)
        deploying = tool and tool.intent is Intent.DEPLOY
        shown += [self.deploy_all] * bool(deploying and places_in_bulk(commander.board))
        self._usual = shown
        self.show_aim(commander)

    def show_aim(self, commander: Commander) -> None:
        pinned = commander.pinned
        self._show_only(*([self.cancel, self.confirm, self.default] if pinned else self._usual))
        self.default.setEnabled(not pinned)
        trouble = commander.trouble or (commander.draft.refusal if commander.draft else "")
        self._say(trouble or commander.hint or _hint(commander), trouble=bool(trouble))

    def explain(self, text: str) -> None:
        self._say(text)

    def complain(self, text: str) -> None:
        self._say(text, trouble=True)

    def _say(self, text: str, *, trouble: bool = False) -> None:
        if (text := f"! {text}" if trouble else text) != self.hint.text():
            self.hint.setText(text)
            self.hint.setStyleSheet(f"QLabel {{ color: {TROUBLE if trouble else MUTED}; }}")

    def _show_only(self, *shown: QWidget) -> None:
        for widget in self._passing:
            widget.setVisible(widget in shown)


def _button(text: str, tip: str, icon_name: str = "", *, primary: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setToolTip(tooltip(tip))
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setProperty("role", "primary" if primary else "")
    if icon_name:
        made.setIcon(icon(icon_name))
    return made


def _hint(commander: Commander) -> str:
    tool, draft, prompt = commander.tool, commander.draft, commander.prompt
    if commander.pinned and draft and draft.adjustable and len(draft.stances) == 1:
        return (
            "Click the planned model to confirm. Or drag the yellow diamond to turn it, or click "
            "somewhere else."
        )
    if commander.pinned and draft and draft.adjustable:
        return (
            "Click the planned squad to confirm. Or drag one of its models to adjust it, drag the "
            "yellow diamond to turn them all, or click somewhere else."
        )
    if commander.pinned:
        return "Confirm, or click somewhere else."
    if tool and tool.intent is Intent.DEPLOY:
        late = " Green dots suggest places." * bool(commander.board.state.turn)
        return f"Click where the unit should stand.{late}"
    if tool and tool.aimed and (ride := commander.on_the_table) and ride != commander.unit:
        return f"{tool.label}: click beside {commander.board.name(ride)}, which is ringed."
    if tool and tool.aimed and tool.aimed.squad and len(tool.aimed.squad.bodies) == 1:
        return "Drag it, or click where it should go. Page Down lifts off upper floors."
    if tool and tool.aimed and tool.aimed.squad and _is_vehicle(commander):
        return "Drag the squadron, or click where it should go."
    if tool and tool.aimed and tool.aimed.squad:
        return (
            "Drag the squad, or click where it should go. Point at a wall to line it or man its "
            "windows, or at an upper floor to climb. Page Down lifts off the floors above."
        )
    if tool and tool.aimed:
        return (
            f"{tool.label}: click {'a marked unit or ' * bool(tool.targets)}a point on the table."
        )
    if tool and tool.usable:
        return f"{tool.label}: point at a marked unit to weigh it up, and click it to go ahead."
    if commander.candidates:
        return "Click one of the ringed models, or choose on the left."
    if prompt and not prompt.units:
        return "Choose on the left. Tick “Always” to give the usual answer from now on."
    if any(tool.usable for tool in commander.tools):
        return "Choose an order on the left, pick another unit, or go on."
    return "Click a unit on the table or in the list. Those yet to act have dashed rings."


def _is_vehicle(commander: Commander) -> bool:
    board = commander.board
    models = board.state.survivors(commander.unit) if commander.unit else []
    return all(board.catalogue.profiles[model.profile].vehicle_summary for model in models)
