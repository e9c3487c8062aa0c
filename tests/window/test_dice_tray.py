from app.battle.dice_tray import DiceTray
from app.battle.rolls import Handful
from engine.events import Rolled


def test_a_long_purpose_wraps_within_the_tray(qtbot):
    purpose = "Space Marines for the first turn, +5 for strategy"
    qtbot.addWidget(tray := DiceTray())
    tray.resize(200, 110)
    tray.show_dice([Handful(purpose, [Rolled(purpose, (4,))])])
    assert max(box.right() for _, box in tray._lay_out(20)) <= tray.width()
