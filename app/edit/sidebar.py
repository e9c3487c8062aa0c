"""A dock of tabs at one side of the table."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTabWidget, QWidget

from app.window.widgets import caption, scrolling


class Sidebar(QTabWidget):
    """Each page scrolls if it does not fit, so that none can force the window to grow."""

    def __init__(self, pages: Mapping[str, QWidget], width: int) -> None:
        super().__init__(documentMode=True)
        self.pages, self._least_width = dict(pages), width
        self.setStyleSheet("QTabBar::tab { padding: 6px 5px; }")
        self.tabBar().setExpanding(True)
        for title, page in pages.items():
            self.addTab(scrolling(page), caption(title))

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._least_width, self.tabBar().sizeHint().width()), 120)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    @property
    def title(self) -> str:
        return list(self.pages)[self.currentIndex()]

    def turn_to(self, title: object) -> None:
        if title in self.pages:
            self.setCurrentIndex(list(self.pages).index(str(title)))
