import pytest
from PySide6.QtCore import Qt

from app.edit.house_rules.panel import HouseRulesPanel
from editor import house_rules
from editor.rewriting import replaced
from tests.skirmish import line, scenario
from tests.window.panel_bench import (
    Bench,
    choose_file,
    click,
    in_next_dialog,
    pick,
    shown,
    type_in,
)


def opened(qtbot):
    start = scenario(line("a", "guardsman", 3, 5), line("b", "ork-boy", 2, 45))
    return shown(qtbot, HouseRulesPanel(Bench(start)))


@pytest.fixture
def panel(qtbot):
    click((panel := opened(qtbot)).edit_button)
    return panel


def look_up(qtbot, book, name):
    (item,) = book.tree.findItems(name, Qt.MatchFlag.MatchRecursive)
    book.tree.setCurrentItem(item)
    qtbot.waitUntil((book.form or book.grid).isVisible)
    return book.form and book.form.fields


def test_a_profile_is_overridden_and_only_the_difference_is_kept(qtbot, panel):
    fields = look_up(qtbot, book := panel.book, "Ork Boy")
    type_in(fields["toughness"], "5")
    type_in(fields["save"], " ")
    assert panel.scenario.house_rules == {
        "profiles": {"ork-boy": {"toughness": 5, "save": "unset"}}
    }
    assert panel.bench.document.board.catalogue.profiles["ork-boy"].save is None
    assert panel.list.item(0).text() == "Ork Boy: toughness 4 → 5; save 6 → none"
    assert book.tree.currentItem().text(0) == "Ork Boy (changed)"
    pick(fields["weapons"].entries[0], "Lascannon")
    assert "lascannon" in panel.bench.document.board.state.models["b.1"].weapons
    click(book.reset_button)
    assert (panel.scenario.house_rules, fields["toughness"].get()) == ({}, "4")


def test_a_chart_is_edited_as_a_table(qtbot, panel):
    look_up(qtbot, book := panel.book, "To wound")
    book.grid.item(2, 3).setText("4+")
    assert panel.bench.document.board.catalogue.charts.to_wound[2][3] == 4
    assert book.differences.text() == "Row 3, column 4: 5 → 4"
    book.grid.item(0, 0).setText("often")
    assert "whole number" in book.trouble.text() and book.grid.item(0, 0).text() == "4"


def test_a_new_troop_cannot_be_deleted_while_it_is_fielded(qtbot, panel):
    look_up(qtbot, book := panel.book, "Ork Boy")
    in_next_dialog(lambda dialog: (dialog.setTextValue("Mad Dok"), dialog.accept()))
    click(book.copy_button)
    assert book.tree.currentItem().text(0) == "Mad Dok (new)"
    fielded = replaced(panel.scenario, {("sides", 1, "units", 0, "profile"): "mad-dok"})
    panel.bench.document.apply(fielded, "Field him")
    click(book.reset_button)
    assert panel.scenario == fielded and "mad-dok" in book.trouble.text()
    panel.bench.document.undo()
    click(book.reset_button)
    assert not panel.scenario.house_rules


def test_every_entry_has_a_page_that_holds_the_standard(qtbot, panel):
    """One of each shape, whatever the rule set's schema has grown to."""
    entries = house_rules.standard_entries(panel.scenario)
    for entry in entries.values():
        assert house_rules.with_entry(panel.scenario, entry) == panel.scenario
    for entry in {(type(each.owner), each.field): each for each in entries.values()}.values():
        panel.open_book(entry.path)
        if form := panel.book.form:
            assert form.validated() == entry.owner
        else:
            assert panel.book.grid.rowCount()


def test_a_named_set_is_saved_and_loaded(qtbot, panel, monkeypatch, tmp_path):
    choose_file(monkeypatch, tmp_path / "club.yaml")
    type_in(look_up(qtbot, panel.book, "Lasgun")["damage"], "d3")
    type_in(panel.name, "Club night")
    click(panel.save_button)
    click((other := opened(qtbot)).load_button)
    assert other.name.get() == "Club night"
    assert str(other.bench.document.board.catalogue.weapons["lasgun"].damage) == "D3"
    click(other.clear_button)
    assert (other.scenario.house_rules, other.scenario.house_rules_name) == ({}, None)


def test_the_book_opens_at_a_troop_of_the_scenario(panel):
    assert panel.book.title.text() == "Guardsman"


def test_a_search_turns_to_what_it_finds_and_hides_the_rest(panel):
    book = panel.book
    book.search.setText("termag")
    sections = map(book.tree.topLevelItem, range(book.tree.topLevelItemCount()))
    assert [each.text(0) for each in sections if not each.isHidden()] == ["Profiles"]
    assert book.title.text() == "Termagant"
    book.search.clear()
    assert not book.tree.topLevelItem(1).isHidden() and book.title.text() == "Termagant"
