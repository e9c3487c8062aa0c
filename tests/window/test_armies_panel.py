import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

import scenarios
from app.edit.armies import recruiting
from app.edit.armies.panel import ArmiesPanel
from app.edit.armies.recruiting import fill_budget
from app.edit.armies.unit_editor import RankRow
from editor.ranks import Rank, ranks_of, with_ranks
from editor.rewriting import replaced
from engine.armies import cost_of
from engine.muster import muster
from engine.rules import rule_set
from models.miniatures import SCHEMES
from scenarios.armies import Army, write_army
from tests.skirmish import line, scenario, unit
from tests.window.panel_bench import (
    Bench,
    choose_file,
    click,
    click_row,
    in_next_dialog,
    pick,
    press,
    shown,
    type_in,
)

CODEX = rule_set("second-edition").catalogue()
SQUADS = line("a", "guardsman", 3, 5), line("b", "ork-boy", 2, 45)


def armies(qtbot, start=None):
    return shown(qtbot, ArmiesPanel(Bench(start or scenario(*SQUADS))))


def give(row, weapon):
    row.menu.aboutToShow.emit()
    next(each for each in row.menu.actions() if each.text().startswith(weapon)).trigger()


def test_recruiting_totals_points_and_hands_each_new_unit_to_the_mouse(qtbot):
    panel = armies(qtbot, scenario())

    def recruit(dialog):
        pick(dialog.troops.army, "Orks")
        item = dialog.troops.list.item(0)
        assert "Ork Boy · 12 points\nM4  WS3" in item.text()
        qtbot.waitUntil(lambda: item.icon().pixmap(8).toImage().pixelColor(4, 4).alpha() > 0)
        click(dialog.troops.add_button)
        assert dialog.total.text() == "61 points"
        give(dialog.editor.rows[0], "Power fist")
        assert dialog.total.text() == "71 points"
        click(dialog.copy_button)
        click(dialog.done_button)

    in_next_dialog(recruit)
    click(panel.recruit_button)
    bench = panel.bench
    assert panel.total.text() == "142 points · 10 models"
    assert [unit.id for _, unit in bench.placing] == ["ork-boy-squad"]
    bench.document.apply(
        replaced(panel.scenario, {("sides", 0, "units", 0, "at"): (9, 9)}), "Place"
    )
    qtbot.waitUntil(lambda: len(bench.placing) == 2)
    assert bench.placing[1][1].id == "ork-boy-squad-2"


def test_changing_a_placed_squad_keeps_its_models_where_they_stand(qtbot):
    panel = armies(qtbot)
    before = panel.bench.document.board.state.models
    click(panel.editor.add_button)
    give(panel.editor.rows[1], "Lascannon")
    after = panel.bench.document.board.state.models
    assert all(after[id] == before[id] for id in before)
    assert after["a.4"].at and "lascannon" in after["a.4"].weapons
    assert not panel.bench.document.problems
    panel.bench.document.undo()
    panel.bench.document.undo()
    assert (panel.total.text(), len(panel.editor.rows)) == ("30 points · 3 models", 1)


def test_a_unit_is_left_to_deploy_or_held_in_reserve(qtbot):
    panel = armies(qtbot)
    pick(panel.arrival.way, "In reserve")
    pick(panel.arrival.reserve.fields["zone"], "the left edge")
    assert "arrives on turn 2, at the left edge" in panel.units.item(0).text()
    pick(panel.arrival.way, "Deploys at the start")
    unit = panel.scenario.sides[0].units[0]
    assert not unit.reserve and not panel.bench.document.board.members("a") and unit.size == 3
    pick(panel.arrival.way, "On the table")
    assert panel.bench.placing == [(0, unit)]


def test_sides_are_added_named_painted_and_removed(qtbot):
    panel = armies(qtbot, scenario(*SQUADS, objectives=[{"id": "o", "at": (9, 9), "side": "Blue"}]))
    type_in(panel.livery.name.fields["name"], "Red")
    assert "repeated" in panel.trouble.text() and panel.scenario.sides[0].name == "Blue"
    type_in(panel.livery.name.fields["name"], "<b>Cadians")
    assert panel.scenario.first == panel.scenario.objectives[0].side == "<b>Cadians"
    pick(panel.livery.scheme, "Rust")
    pick(panel.livery.scheme, "Its own colours")
    type_in(panel.livery.colours.fields["trim"], "#010203")
    assert panel.scenario.scheme(0) == SCHEMES["rust"].but(trim="#010203")
    click(panel.add_side)
    assert panel.sides.combo.currentText() == "Side 3"
    for _ in range(3):
        click(panel.remove_side)
    assert not panel.scenario.sides and not panel.recruit_button.isVisible()


def test_the_panel_follows_the_selection(qtbot):
    panel = armies(qtbot)
    panel.bench.select(("sides", 1, "units", 0, "models", 1))
    assert (panel.sides.combo.currentText(), panel.total.text()) == ("Red", "24 points · 2 models")


def test_an_army_is_saved_and_loaded_on_another_table(qtbot, monkeypatch, tmp_path):
    choose_file(monkeypatch, path := tmp_path / "army.yaml")
    home = scenarios.load("blow-the-bridge")
    click(armies(qtbot, home).save_button)
    away = armies(qtbot, scenario())
    click(away.load_button)
    assert cost_of(away.scenario.sides[0].units, CODEX) == cost_of(home.sides[0].units, CODEX)
    assert away.scenario.scheme(0) == home.scheme(0)
    path.write_text("name: A\nunits: [{id: a, profile: nub}]")
    told = []
    in_next_dialog(lambda box: told.append(box.text()))
    click(away.load_button)
    assert "line 2: unknown profile 'nub'" in told[0]


def test_a_side_becomes_a_budget(qtbot):
    panel = armies(qtbot)
    click(panel.is_budget.box)
    fields = panel.budget_form.fields
    type_in(fields["points"], "750")
    pick(fields["army"], "Orks")
    click(fields["banned"].add_button)
    pick(fields["banned"].entries[0], "Warboss")
    click(fields["most"].add_button)
    what, number = fields["most"].entries[0].parts
    pick(what, "Lascannon")
    qtbot.waitUntil(number.isVisible)
    type_in(number, "1")
    budget = panel.scenario.sides[0].budget
    assert (budget.points, budget.army, budget.banned) == (750, "Orks", ("warboss",))
    assert budget.most == {"lascannon": 1}


def spend(qtbot, use):
    start = replaced(scenario(), {("sides", 0, "budget"): {"points": 100, "army": "Orks"}})
    in_next_dialog(use)
    return fill_budget(shown(qtbot, QWidget()), start, 0)


def test_a_budget_cannot_be_overspent(qtbot):
    def buy(dialog):
        assert not dialog.done_button.isEnabled()
        click(dialog.troops.add_button)
        click(dialog.troops.add_button)
        assert "22 too many" in dialog.trouble.text() and not dialog.done_button.isEnabled()
        click_row(dialog.roster, 0)
        click(dialog.remove_button)
        assert dialog.total.text() == "61 of 100 points"
        click(dialog.done_button)

    side = spend(qtbot, buy).sides[0]
    assert (side.budget, len(side.units)) == (None, 1)
    assert spend(qtbot, lambda dialog: press(dialog, "Cancel")) is None


@pytest.mark.parametrize("how", ["Choose for me", "Load an army…"])
def test_a_budget_is_filled_by_the_ai_or_from_a_file(qtbot, monkeypatch, tmp_path, how):
    choose_file(monkeypatch, path := tmp_path / "army.yaml")
    write_army(path, Army.of(scenario(line("mob", "ork-boy", 8, 5)), 0))
    units = spend(qtbot, lambda d: (press(d, how), click(d.done_button))).sides[0].units
    assert 50 <= cost_of(units, CODEX) <= 100


def test_a_loaded_army_brings_its_own_troops_to_a_budget(qtbot, monkeypatch, tmp_path):
    choose_file(monkeypatch, path := tmp_path / "army.yaml")
    yoof = {"profiles": {"yoof": {"name": "Yoof", "army": "Orks", "points": 9}}}
    units = [{"id": "mob", "profile": "yoof", "count": 10}]
    write_army(path, Army(name="Yoofs", units=units, house_rules=yoof))

    def load(dialog):
        press(dialog, "Load an army…")
        assert dialog.total.text() == "90 of 100 points"
        assert dialog.troops.list.findItems("Yoof", Qt.MatchFlag.MatchStartsWith)
        click(dialog.done_button)

    assert muster(spend(qtbot, load)).state.units["mob"].points == 90


@given(
    st.lists(
        st.tuples(st.sampled_from(["nob", "ork-boy"]), st.integers(1, 4), st.booleans()),
        min_size=1,
        max_size=5,
    )
)
def test_ranks_make_the_unit_that_they_describe(rows):
    ranks = [Rank(id, ("axe",) if armed else None, count) for id, count, armed in rows]
    unit = with_ranks(scenario(*SQUADS).sides[1].units[0], ranks)
    wanted = [(rank.profile, rank.weapons) for rank in ranks for _ in range(rank.count)]
    assert [(m.profile, m.weapons) for _, m in unit.roster()] == wanted
    assert with_ranks(unit, ranks_of(unit)) == unit


def test_a_gun_comes_with_its_crew_and_cannot_be_recruited_without(qtbot):
    panel, seen = armies(qtbot, scenario()), []

    def recruit(dialog):
        dialog.troops.search.setText("rapier")
        click(dialog.troops.add_button)
        seen.append((dialog.troops.list.item(0).text(), dialog.done_button.isEnabled()))
        click(dialog.editor.rows[1].remove)
        seen.append((dialog.trouble.text(), dialog.done_button.isEnabled()))

    in_next_dialog(recruit)
    click(panel.recruit_button)
    (card, at_first), (trouble, at_last) = seen
    assert "WS" not in card
    assert "needs a crew" in trouble
    assert (at_first, at_last) == (True, False)


def test_a_squad_is_put_aboard_a_transport_and_taken_off_again(qtbot):
    panel = armies(qtbot, scenario([SQUADS[0], unit("bus", "chimera", (30, 10))]))
    pick(panel.arrival.way, "Aboard Bus")
    assert (panel.scenario.sides[0].units[0].aboard, panel.bench.document.problems) == ("bus", [])
    assert panel.units.item(0).text().endswith("aboard bus")
    pick(panel.arrival.way, "Deploys at the start")
    assert panel.scenario.sides[0].units[0].aboard is None
    click_row(panel.units, 1)
    assert panel.arrival.way.combo.count() == 3


@pytest.mark.parametrize("by_key", [True, False])
def test_escape_or_closing_asks_before_it_drops_a_recruited_army(qtbot, monkeypatch, by_key):
    answers = ["Go back", "Discard"]
    monkeypatch.setattr(recruiting, "ask", lambda *_: answers.pop(0))
    qtbot.addWidget(parent := QWidget())
    dialog = recruiting.Recruiting(parent, scenario(), 0)

    def stays_open():
        dialog.show()
        qtbot.keyClick(dialog.troops.search, Qt.Key.Key_Escape) if by_key else dialog.close()
        return dialog.isVisible()

    assert not stays_open()
    dialog.troops.add_button.click()
    assert [stays_open(), stays_open(), answers] == [True, False, []]


def test_a_search_for_an_army_finds_all_of_its_troops(qtbot):
    qtbot.addWidget(parent := QWidget())
    troops = recruiting.Recruiting(parent, scenario(), 0).troops
    troops.search.setText("orks")
    assert troops.list.findItems("Warboss", Qt.MatchFlag.MatchStartsWith)


def test_wargear_that_does_not_fit_its_button_ends_in_an_ellipsis(qtbot):
    qtbot.addWidget(row := RankRow(strict=False))
    row.show_rank(Rank("space-marine", ("boltgun", "bolt-pistol", "power-fist") * 2), CODEX, [])
    row.resize(240, 60)
    row.show()
    assert row.wargear.text().endswith("…")
    row.resize(780, 60)
    assert row.wargear.text().endswith("Power fist")


def test_a_rule_follows_its_model_when_the_rank_before_him_grows(qtbot):
    hq = unit("hq", "guardsman", (10, 5), models=[{}, {"profile": "commissar"}])
    rule = {"when": {"kind": "model-destroyed", "model": "hq.2"}, "then": [{"kind": "end"}]}
    panel = armies(qtbot, scenario(hq, SQUADS[1], triggers=[rule]))
    panel.editor.rows[0].edited.emit(Rank("guardsman", count=3))
    assert panel.scenario.triggers[0].when.model == "hq.4"


def test_a_search_names_the_army_of_a_troop_from_another(qtbot):
    dialog = shown(qtbot, recruiting.Recruiting(None, scenario(*SQUADS), 1))
    for words, heading in {"ork boy": "Ork Boy ·", "guardsman": "Guardsman (Imperial"}.items():
        dialog.troops.search.setText(words)
        assert dialog.troops.list.item(0).text().startswith(heading)
