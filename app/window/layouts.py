"""Rows and columns of widgets, with no margin unless one is asked for."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

Layout = TypeVar("Layout", bound=QBoxLayout)


def column(owner: QWidget, *widgets: QWidget, spacing: int = 4, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(owner), widgets, spacing, margin)


def row(owner: QWidget, *widgets: QWidget, spacing: int = 4, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(owner), widgets, spacing, margin)


def side_by_side(*widgets: QWidget) -> QHBoxLayout:
    """A row to put inside another layout."""
    return _filled(QHBoxLayout(), widgets, spacing=4, margin=0)


def _filled(layout: Layout, widgets: tuple[QWidget, ...], spacing: int, margin: int) -> Layout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for widget in widgets:
        layout.addWidget(widget)
    return layout
