"""The list of a side's units, left of the table."""

from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from app.battle.viewpoint import carrier, units_in_order
from app.play.commander import Commander
from app.window.style import ACCENT, INK, MUTED, ON_ACCENT
from app.window.widgets import tooltip
from engine.actions import Intent
from engine.board import Board
from engine.state import Unit

MOST_ROWS = 7  # before the list scrolls
SHORT_LABEL = 14  # letters
MARGIN, GAP = 3, 8  # pixels
NAMES_SHARE = 0.6  # of a row that has no room for both a name and a status
UNIT = Qt.ItemDataRole.UserRole


def fitted(name: str, status: str, metrics: QFontMetrics, width: int) -> tuple[str, str]:
    """Shortened to share a row. A status loses its start, because its end says who may act."""
    room = max(width - GAP - metrics.horizontalAdvance(status), round(width * NAMES_SHARE))
    name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)
    left = width - GAP - metrics.horizontalAdvance(name) + 1  # advances are rounded
    return name, metrics.elidedText(status, Qt.TextElideMode.ElideLeft, left)


class _Row(QStyledItemDelegate):
    """Paints a name and its status. In columns, one long status would shorten every name."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        box = option.rect.adjusted(MARGIN, 0, -MARGIN, 0)
        status = index.sibling(index.row(), 1).data() or ""
        name, status = fitted(index.data(), status, option.fontMetrics, box.width())
        ink, muted = index.data(Qt.ItemDataRole.ForegroundRole).color(), QColor(MUTED)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(ACCENT))
            ink = muted = QColor(ON_ACCENT)
        painter.setPen(ink)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, name)
        painter.setPen(muted)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, status)


class UnitList(QTreeWidget):
    """Every unit of the side, on the table or not, with whether it has yet to act."""

    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setColumnHidden(1, True)
        self.setItemDelegate(_Row(self))
        self.itemClicked.connect(lambda item: self.picked.emit(item.data(0, UNIT)))

    def show_units(self, commander: Commander, side: int) -> None:
        state, scrolled = commander.board.state, self.verticalScrollBar().value()
        self.clear()
        for id, unit in units_in_order(commander.board).items():
            if id in commander.kits or (unit.side == side and state.survivors(id)):
                ready = commander.is_due(id)
                texts = [_title(commander.board, unit), _status(commander, id)]
                item = QTreeWidgetItem(self, texts)
                item.setData(0, UNIT, id)
                item.setToolTip(0, tooltip("\n".join(filter(None, texts))))
                item.setForeground(0, QColor(INK if ready else MUTED))
                if id == commander.unit:
                    self.setCurrentItem(item)
        rows = min(self.topLevelItemCount(), MOST_ROWS)
        self.setFixedHeight(max(rows * self.sizeHintForRow(0), 0) + 4)
        self.verticalScrollBar().setValue(scrolled)
        if current := self.currentItem():
            self.scrollToItem(current)


def _title(board: Board[Any], unit: Unit) -> str:
    """On decks a squad's models are only numbered, so each is told by its rank or weapon."""
    if not board.rules.on_decks:
        return f"{unit.name} ({len(board.state.survivors(unit.id))})"
    model = board.state.models[unit.models[0]]
    profile, weapons = board.catalogue.profiles[model.profile], board.catalogue.weapons
    special = (weapons[id].name for id in model.weapons if id not in profile.weapons)
    told = "leader" if model.leader else next(special, "").lower()
    return f"{unit.name}, {told}" if told and unit.name[-1:].isdigit() else unit.name


def _status(commander: Commander, unit: str) -> str:
    board, state = commander.board, commander.board.state
    badges = board.rules.badges
    if surveyor := board.rules.surveyor:
        model = state.units[unit].models[0]
        marks = [text for name, text in badges.items() if state.mark(name, model)]
        aboard = board.members(unit) or unit in commander.kits or model in surveyor.waiting(board)
        points = surveyor.action_points(board, model) if aboard else 0
        return " · ".join(marks + [f"{points} AP"] * bool(points))
    words = [text for name, text in badges.items() if state.mark(name, unit)]
    if carrier(state, unit):
        words.append("Aboard")
    elif not board.members(unit) and not words:  # a badge such as Reserve says as much
        words.append("Off table")
    tools = commander.kits.get(unit, [])
    aims = [each.target for each in commander.nominations if each.unit == unit]
    if aims:
        words.append(f"Aims at {board.name(aims[0])}" if aims[0] and not aims[1:] else "Aiming")
    if commander.is_due(unit):
        words.append("To act")
    elif aims:
        pass  # that the rest of it has no shot would read as if none had been chosen
    elif usable := [tool.label for tool in tools if tool.usable]:
        words.append(f"{usable[0]}?" if len(usable[0]) <= SHORT_LABEL else "May act")
    elif any(tool.targets and tool.intent is Intent.ATTACK for tool in tools):
        words.append("No shot")
    return " · ".join(words)
