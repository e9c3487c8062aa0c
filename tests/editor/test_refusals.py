"""A gesture that can do nothing says why."""

from functools import partial

import pytest

from editor import commands
from editor.items import Item
from editor.tools.fitting import Fit
from editor.tools.placing import Muster, Place, Stamp, objective_tool
from engine.problems import Invalid
from engine.setup import UnitSetup
from models.terrain.building import Building
from tests.editor.rig import Rig, scenario, squad

MOVES = [partial(commands.turn, degrees=15), partial(commands.nudge, shift=(1, 0)), commands.flip]


@pytest.fixture
def rig():
    house = {"kind": "building", "id": "house", "at": (10, 12), "locked": True}
    guards = squad("guards", count=1, at=(28, 12), locked=True)
    return Rig(scenario(house, units=[guards, squad("waiting")]))


@pytest.mark.parametrize(
    ("selected", "tried", "reason"),
    [
        ([], [*MOVES, commands.delete], "select something"),
        ([Item("unit", "waiting")], MOVES, "not on the table"),
        ([Item("unit", "waiting")], [commands.ungroup], "no group"),
        ([Item("piece", "house")], [*MOVES, commands.vary], "locked"),
    ],
)
def test_a_command_with_nothing_to_work_on_is_refused(rig, selected, tried, reason):
    rig.document.select(selected)
    for command in tried:
        with pytest.raises(Invalid, match=reason):
            command(rig.shop)


def test_pointing_at_something_locked_says_that_it_is(rig):
    for id, at in (("house", (10, 12)), ("guards", rig.places("guards")[0])):
        rig.click(at)
        assert not rig.selected and rig.tool.hint.startswith(f"{id} is locked")
    rig.use(Fit, "door")
    rig.click((10, 12))
    assert rig.tool.hint.startswith("house is locked")


@pytest.mark.parametrize("tool", ["piece", "copy", "unit", "objective"])
def test_a_click_on_the_room_round_the_table_puts_nothing_down(tool):
    rig = Rig(before := scenario())
    rig.tool = {
        "piece": lambda shop: Place(shop, Building(at=(0, 0))),
        "copy": lambda shop: Stamp(shop, scenario({"kind": "block", "at": (0, 0)}), once=True),
        "unit": lambda shop: Muster(shop, 0, UnitSetup(**squad())),
        "objective": objective_tool,
    }[tool](rig.shop)
    with pytest.raises(Invalid, match="off the table"):
        rig.click((18, -5))
    assert rig.scenario == before
    assert not any(vars(rig.tool.preview)[shown] for shown in ("ghosts", "rings", "models"))
    rig.click((18, 3))
    assert rig.scenario != before
