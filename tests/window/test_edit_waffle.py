"""Waffle's Warlords, sieges and detachments in the editor."""

from PySide6.QtCore import Qt

from app.edit.armies.panel import ArmiesPanel
from app.edit.house_rules.book import Book
from app.edit.mission.panel import MissionPanel
from editor.edits import rewritten
from editor.items import Item
from editor.missions import with_side
from editor.rewriting import revised
from tests.skirmish import line, scenario
from tests.window.panel_bench import Bench, click, click_row, pick, shown


def bench(heavy=1):
    blue = [line(f"guns-{n}", "devastator", 2, 2 + 2 * n) for n in range(heavy)]
    return Bench(scenario(blue, line("mob", "ork-boy", 2, 45), rules="waffle"))


def test_a_warlord_his_trait_and_the_attacker_are_picked_from_lists(qtbot):
    panel = shown(qtbot, MissionPanel(bench()))
    pick(panel.sections["Briefing"].options.fields["attacker"], "Red")
    click(panel.tabs["Sides"])
    sides = panel.sections["Sides"]
    click_row(sides.list, 1)
    pick(sides.options.fields["warlord"], "Mob")
    pick(sides.options.fields["trait"], "master-of-ambush")
    assert sides.scenario.sides[1].options == {"warlord": "mob", "trait": "master-of-ambush"}
    assert sides.scenario.options == {"attacker": "Red"} and not sides.scenario.sides[0].options


def test_the_armies_panel_says_what_breaks_the_detachment(qtbot):
    assert not shown(qtbot, ArmiesPanel(bench(3))).breaches.isVisible()
    breaches = shown(qtbot, ArmiesPanel(bench(4))).breaches
    assert breaches.isVisible() and "may take 3 Heavy Support, not 4" in breaches.text()


def test_the_attacker_and_the_warlord_follow_a_change_of_name():
    start = bench().document.scenario.but(options={"attacker": "Red"})
    horde = revised(start.sides[1], name="Horde", options={"warlord": "mob"})
    renamed = with_side(start, 1, horde)
    renamed, _ = rewritten(renamed, Item("unit", "mob"), revised(horde.units[0], id="lads"))
    assert renamed.options == {"attacker": "Horde"}
    assert renamed.sides[1].options == {"warlord": "lads"}


def test_warlord_traits_are_listed_under_one_branch_with_no_complaint_from_qt(qtbot, capfd):
    tree = shown(qtbot, Book(bench())).tree
    (traits,) = tree.findItems("Warlord traits", Qt.MatchFlag.MatchExactly)
    assert all(traits.child(row).text(0) for row in range(traits.childCount()))
    assert "Cannot copy-convert" not in capfd.readouterr().err
