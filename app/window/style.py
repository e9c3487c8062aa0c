"""The window's colours."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

BACKGROUND, PANEL, RAISED, LINE = "#16181c", "#1f2227", "#2b2f36", "#3a3f48"
INK, MUTED, DIM = "#e8e6e0", "#a3a7ae", "#666b74"
ACCENT, ON_ACCENT, TROUBLE = "#e9b44c", "#1c1608", "#ff8a7a"

_SHEET = f"""
QLabel[role="title"] {{ font-size: 20pt; font-weight: 600; }}
QLabel[role="heading"] {{ font-size: 11pt; font-weight: 600; }}
QLabel[role="hint"] {{ color: {MUTED}; }}
QLabel[role="trouble"] {{ color: {TROUBLE}; }}
QFrame[role="card"] {{ background: {RAISED}; border-radius: 6px; }}
QPushButton {{
    background: {RAISED}; border: 1px solid {LINE}; border-radius: 4px; padding: 5px 12px;
}}
QPushButton:hover {{ border-color: {MUTED}; }}
QPushButton:checked {{ border: 2px solid {ACCENT}; padding: 4px 11px; font-weight: 600; }}
QPushButton[role="tight"] {{ padding-left: 1px; padding-right: 1px; }}
QPushButton[refused="true"] {{ color: {MUTED}; background: transparent; }}
QPushButton:disabled {{ color: {DIM}; background: transparent; }}
QPushButton[role="primary"]:enabled {{
    background: {ACCENT}; border-color: {ACCENT}; color: {ON_ACCENT}; font-weight: 600;
}}
QCheckBox::indicator:unchecked, QAbstractItemView::indicator:unchecked {{
    width: 11px; height: 11px; border: 1px solid {MUTED}; border-radius: 2px;
}}
QToolBar {{ border: none; spacing: 2px; padding: 2px; }}
QToolButton {{ border: 1px solid transparent; border-radius: 4px; padding: 3px; }}
QToolButton:hover {{ background: {RAISED}; }}
QToolButton:checked {{ background: {RAISED}; border-color: {ACCENT}; }}
/* The way to what a narrow bar has no room for. Qt draws its arrows in black. */
QToolButton#qt_toolbar_ext_button {{ background: {MUTED}; border: none; padding: 0; }}
/* Likewise the arrows of its own file dialog. */
#backButton:enabled, #forwardButton:enabled, #toParentButton:enabled {{ background: {MUTED}; }}
QMenuBar QToolButton {{ padding: 0 3px; }}
QTabBar::tab {{ color: {MUTED}; padding: 6px 10px; border-bottom: 2px solid transparent; }}
QTabBar::tab:hover {{ color: {INK}; }}
QTabBar::tab:selected {{ color: {INK}; background: {RAISED}; border-bottom-color: {ACCENT}; }}
QDockWidget::title {{ background: {RAISED}; padding: 4px 8px; }}
QAbstractItemView, QTextEdit, QPlainTextEdit {{ border: 1px solid {RAISED}; }}
QLabel[role="beckon"] {{
    background: {ACCENT}; color: {ON_ACCENT}; border-radius: 6px; padding: 6px 14px;
    font-weight: 600;
}}
QStatusBar {{ color: {MUTED}; }}
QStatusBar[role="answers"] {{ color: {ACCENT}; }}
QToolTip {{ background: {BACKGROUND}; color: {INK}; border: 1px solid {MUTED}; padding: 4px; }}
"""


def apply_style(application: QApplication) -> None:
    role, palette = QPalette.ColorRole, QPalette(QColor(RAISED), QColor(PANEL))
    colours = {
        BACKGROUND: [role.Base],
        PANEL: [role.AlternateBase],
        INK: [role.WindowText, role.Text, role.ButtonText],
        MUTED: [role.PlaceholderText],
        ACCENT: [role.Highlight, role.Link, role.Accent],
        ON_ACCENT: [role.HighlightedText],
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in colours[INK]:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(DIM))
    application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet(_SHEET)
