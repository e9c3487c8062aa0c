from PySide6.QtCore import QEventLoop, QTimer

from app.window.shell import Shell


def within_loops(depth, deed):
    loop = QEventLoop()
    QTimer.singleShot(
        0, lambda: (within_loops(depth - 1, deed) if depth > 1 else deed(), loop.quit())
    )
    loop.exec()


def test_a_mode_is_not_left_while_one_of_its_dialogs_has_yet_to_return(qtbot):
    shell = Shell()
    qtbot.addWidget(shell)
    shell.edit(None)
    editor = shell.mode
    within_loops(2, shell.back)
    assert shell.mode is editor
    within_loops(1, shell.back)
    assert shell.mode is not editor
