"""Mirrored ruins, what a battle on decks keeps and shows, and what the monkey has found."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

import scenarios
from app.edit.scenario_panel import ShortList
from app.play.start import StartPage
from editor import house_rules
from editor.motion import Motion
from editor.pieces import moved_piece
from engine.rules import RULE_SETS, rule_set
from engine.session import Alertness
from engine.setup import Scenario
from models.terrain.building import Building
from models.terrain.bunker import Bunker
from models.terrain.ruin import Ruin
from scenarios.checks import check
from scenarios.records import read_save, write_save
from tests.play.hand import hands_fixture  # noqa: F401

FLIP = Motion(pivot=(12, 12), flip=True)
BREACHES = [{"wall": "left", "offset": 1}, {"wall": "front", "offset": -1}]


def built(piece):
    ridge = {"hills": [{"at": (12, 9), "radius": 9, "height": 1}]}
    return Scenario(table={"size": (24, 24), "ground": ridge}, terrain=[piece]).lazy_table()


def test_a_flipped_ruin_blocks_sight_as_its_mirror_image():
    ruin = Ruin(at=(7, 12), facing=25, size=(7, 6), floors=3, seed=4, breaches=BREACHES)
    starts, ends = np.random.default_rng(1).uniform((0, 6, 0), (14, 18, 9), (2, 4000, 3))
    blocked = built(ruin).blocked(starts, ends)
    mirrored = [points * (-1, 1, 1) + (24, 0, 0) for points in (starts, ends)]
    assert 0.1 < blocked.mean() < 0.9
    assert (built(moved_piece(ruin, FLIP)).blocked(*mirrored) == blocked).all()


@pytest.mark.parametrize("kind", [Ruin, Building, Bunker])
def test_flipping_moves_breaches_and_ways_across_and_twice_changes_nothing(kind):
    piece = kind(at=(7, 12), size=(7, 6), breaches=BREACHES)
    flipped = moved_piece(piece, FLIP)
    assert [(each.wall, each.offset) for each in flipped.breaches] == [("right", 1), ("front", 1)]
    assert moved_piece(flipped, FLIP) == piece
    if kind is not Bunker:
        assert next(each.wall for each in flipped.layout() if each.climbs) == "right"


def test_a_save_keeps_the_clock_and_the_interrupt_setting(hands, tmp_path):
    hand = hands(scenarios.load("first-boarding").but(options={"timer": True}))
    while not hand.desk.console.clock.isVisible():
        hand.desk._give(hand.battle.prompt.default)
        hand.wait()
    whole, console = hand.desk.console.clock.text(), hand.desk.console
    console.alertness.setCurrentIndex(index := console.alertness.findData(Alertness.ALWAYS))
    console.alertness.activated.emit(index)
    hand.desk.tick()
    session = hand.desk.session
    write_save(path := tmp_path / "a.hgsave", session.battle, session.players, session.minutes)
    left, again = console.clock.text(), hands(read_save(path)).desk
    again._clock.stop()
    assert again.console.alertness.currentData() is Alertness.ALWAYS
    assert whole > left >= again.console.clock.text()


def test_check_notices_blips_with_no_entry():
    hulk = scenarios.load("first-boarding")
    assert not check(hulk)
    found = check(hulk.but(decks=[hulk.decks[0].but(entries=())]))
    assert any("Genestealers has blips" in each.message for each in found)


def test_a_side_of_blips_has_no_empty_line_on_the_start_page(qtbot):
    qtbot.addWidget(page := StartPage(scenarios.load("first-boarding"), ()))
    shown = [each for each in page.seats[1].findChildren(QLabel) if not each.isHidden()]
    assert all(each.text() or not each.pixmap().isNull() for each in shown)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_entry_of_a_catalogue_in_use_has_a_name_and_can_be_put_back(rules):
    scenario = Scenario(rules=rules)
    getattr(catalogue := rule_set(rules).catalogue(), "guns", None)  # as a battle does
    found = house_rules.entries(catalogue)
    assert {path[0] for path in found} <= type(catalogue).model_fields.keys()
    assert all(entry.name for entry in found.values())
    for entry in [each for path, each in found.items() if path[-1].isdecimal()][:3]:
        assert house_rules.with_entry(scenario, entry) == scenario


def test_a_short_list_settles_at_every_width(qtbot):
    class Counted(ShortList):
        fits = 0

        def _fit(self):
            self.fits += 1
            if self.fits < 50:  # where it would overflow the stack
                super()._fit()

    qtbot.addWidget(page := QWidget())
    (lines := Counted(90)).setParent(page)
    lines.show_lines(["When turn 3 ends, the Guard wins if it holds the chapel", "One more line"])
    page.show()
    for width in (*range(60, 400), *range(400, 60, -1)):
        lines.fits = 0
        lines.resize(width, lines.height())
        QApplication.processEvents()
        assert lines.fits < 12, width
