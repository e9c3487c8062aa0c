"""A unit at a glance: its picture, characteristics, weapons and markers."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from statistics import mode
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout, QWidget

from app import staging
from app.battle.glossary import special_rules
from app.battle.profiles import (
    STAT_LINE,
    WEAPON_LINE,
    cards,
    kit,
    modes,
    particulars,
    stat_line,
    weapon_line,
)
from app.battle.viewpoint import carrier
from app.battle.wording import initials, listed, sentence, spoken, tallied
from app.view.thumbnails import thumbnail
from app.window.widgets import label, pixmap, tooltip
from engine.board import Board
from engine.catalogue import Profile, Weapon
from engine.rules.surveyor import Datasheet
from engine.state import Model
from models.miniatures import Miniature

PORTRAIT = 60  # pixels


@lru_cache(maxsize=128)
def _portrait(miniature: Miniature) -> QPixmap:
    picture = pixmap(thumbnail(miniature, PORTRAIT * 2))
    picture.setDevicePixelRatio(2)
    return picture


class UnitCard(QFrame):
    """It grows with its unit's weapons, so it suits a scroll area."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(8, 8, 8, 8)
        self._content: QWidget = label("Click a model to see its unit.", "hint", wrap=True)
        self._layout.addWidget(self._content, alignment=Qt.AlignmentFlag.AlignTop)
        self._shown: object = None

    def show_unit(self, board: Board[Any], unit: str | None, model: str | None = None) -> None:
        """`model` is the one whose picture and figures are shown: by default a typical one."""
        state = board.state
        if unit is None or unit not in state.units or not state.units[unit].models:
            if self._shown:
                self._shown = None
                self._replace(label("Click a model to see its unit.", "hint", wrap=True))
            return
        members, living = state.units[unit].models, [m.id for m in state.survivors(unit)]
        models = [state.models[id] for id in living or members]
        usual = mode(each.profile for each in models)
        typical = next(each for each in models if each.profile == usual)
        subject = state.models[model] if model and model in members else typical
        markers = [
            text
            for name, text in board.rules.badges.items()
            if any(state.mark(name, bearer) for bearer in (unit, *living))
        ]
        surveyor = board.rules.surveyor
        sheet = surveyor and surveyor.datasheet(board, subject.id)
        company = _company(board, subject, living)
        shown = (subject.id, subject.profile, subject.wounds, living, markers, sheet, company)
        if shown != self._shown:
            self._shown = shown
            self._replace(_card(board, subject, living, markers))

    def _replace(self, content: QWidget) -> None:
        self._layout.replaceWidget(self._content, content)
        self._content.setParent(None)
        self._content = content


def _company(board: Board[Any], model: Model, living: list[str]) -> str:
    """Who else is in the unit, or aboard it. The figures on show are only one model's."""
    state, profiles = board.state, board.catalogue.profiles
    kinds = (state.models[id].profile for id in living)
    others = tallied(profiles[kind].name for kind in kinds if kind != model.profile)
    riders = [unit.name for id, unit in state.units.items() if carrier(state, id) == model.unit]
    told = ((lead, names) for lead, names in (("With", others), ("Carrying", riders)) if names)
    return " ".join(f"{lead} {listed(names)}." for lead, names in told)


def _card(board: Board[Any], model: Model, living: list[str], markers: list[str]) -> QWidget:
    unit, profile = board.state.units[model.unit], board.catalogue.profiles[model.profile]
    health = f", {model.wounds} of {profile.wounds} {profile.wound_name}s"
    hurt = health if 0 < model.wounds < profile.wounds else ""
    head = QGridLayout()
    head.setHorizontalSpacing(8)
    head.setVerticalSpacing(0)
    head.addWidget(QLabel(pixmap=_portrait(staging.miniature(board, model))), 0, 0, 3, 1)
    head.addWidget(label(unit.name, "heading", wrap=True), 0, 1)
    surveyor, strength = board.rules.surveyor, f"{unit.points} points"
    if not surveyor and (len(unit.models) > 1 or not living):
        strength = f"{len(living)} of {len(unit.models)} left · {strength}"
    head.addWidget(label(strength, "hint", wrap=True), 1, 1)
    if (troop := profile.name + hurt).lower() != unit.name.lower():
        head.addWidget(label(troop, wrap=True), 2, 1)
    head.setColumnStretch(1, 1)

    card = QWidget()
    column = QVBoxLayout(card)
    column.setSpacing(3)
    column.setContentsMargins(0, 0, 0, 0)
    column.addLayout(head)
    if company := _company(board, model, living):
        column.addWidget(label(company, wrap=True))
    if markers:
        column.addWidget(label(" · ".join(markers), "trouble", wrap=True))
    if surveyor:
        _add_datasheet(column, surveyor.datasheet(board, model.id))
        return card
    rules = board.scenario.rules
    column.addLayout(_stat_grid(profile))
    if special := particulars(profile):
        column.addWidget(_explained(label(sentence(special), "hint", wrap=True), rules, profile))
    column.addLayout(_chart_grid(profile.chart))
    for line in cards(profile):
        column.addWidget(label(sentence(line), wrap=True))
    column.addLayout(_weapon_grid(board, living or [model.id]))
    return card


def _add_datasheet(column: QVBoxLayout, sheet: Datasheet) -> None:
    column.addLayout(_figure_grid(sheet.figures))
    column.addWidget(label(sheet.notes, "hint", wrap=True))
    for name, figures in sheet.weapons:
        column.addWidget(label(name, wrap=True))
        if figures:
            column.addWidget(label(figures, "hint", wrap=True))


def _explained(words: QLabel, rules: str, item: Profile | Weapon) -> QLabel:
    if terms := special_rules(rules, item):
        words.setToolTip(tooltip("\n\n".join(map(str, terms))))
        words.setCursor(Qt.CursorShape.WhatsThisCursor)
    return words


def _weapon_grid(board: Board[Any], models: list[str]) -> QGridLayout:
    """Each weapon's name, and under it its figures in columns, and then each of its modes."""
    rules, weapons = board.scenario.rules, list[tuple[str, Weapon]]()
    for number, weapon in kit(board, models):
        weapons += [(f"{number} ×", weapon), *(("•", each) for each in modes(board, weapon))]
    grid = QGridLayout()
    grid.setSpacing(0)
    grid.setContentsMargins(0, 4, 0, 0)

    def add_row(cells: Iterable[str]) -> None:
        row = grid.rowCount()
        for column, cell in enumerate(cells):
            grid.addWidget(label(cell, "hint"), row, column, Qt.AlignmentFlag.AlignCenter)

    columns = next(filter(None, (weapon_line(weapon) for _, weapon in weapons)), {})
    add_row(WEAPON_LINE[name] for name in columns)
    for lead, weapon in weapons:
        special = particulars(weapon)
        title = label(f"{lead} {weapon.name}" + f" ({special})" * bool(special), wrap=True)
        title.setContentsMargins(0, 3, 0, 0)
        grid.addWidget(
            _explained(title, rules, weapon), grid.rowCount(), 0, 1, max(len(columns), 1)
        )
        add_row(weapon_line(weapon).values())
    return grid


def _chart_grid(rows: list[tuple[str, ...]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            words = label(cell) if row else label(cell, "hint")
            grid.addWidget(words, row, column, Qt.AlignmentFlag.AlignCenter)
    return grid


def _stat_grid(profile: Profile) -> QGridLayout:
    titles = STAT_LINE | {"wounds": initials(profile.wound_name)}
    meanings = {"wounds": f"{sentence(profile.wound_name)}s"}
    figures = {
        titles[name]: (value, meanings.get(name, spoken(name)))
        for name, value in stat_line(profile).items()
    }
    grid = _figure_grid(figures)
    grid.setHorizontalSpacing(5)
    return grid


def _figure_grid(figures: Mapping[str, tuple[str, str]]) -> QGridLayout:
    """Each title over its value, with its meaning as their tooltip."""
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    for column, (title, (value, meaning)) in enumerate(figures.items()):
        for row, cell in enumerate((label(title, "hint"), label(value, "heading"))):
            cell.setToolTip(tooltip(meaning))
            grid.addWidget(cell, row, column, Qt.AlignmentFlag.AlignCenter)
    return grid
