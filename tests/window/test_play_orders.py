"""Giving single orders by mouse, and what is shown on the way."""

import math

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QToolButton

from app import staging
from app.play import desk, ruling
from app.view import overlays
from app.view.stage import Figure, Mark
from engine.actions import Intent, Offer, Prompt, ask, choose
from engine.events import Attacked, Left, Marked, Noted, Rolled, Wounded, digest
from engine.orders import Choose, IllegalOrder, Pass
from engine.rules import rule_set
from engine.session import PERSON, Standing
from engine.templates import Template
from scenarios.records import read_replay
from tests.play.hand import hands_fixture  # noqa: F401
from tests.skirmish import line, scenario, unit

PEOPLE = (PERSON, PERSON)
BLUE = [line("squad", "space-marine", 5, 10), line("spare", "space-marine", 2, 10, x=30)]
MOB = line("mob", "ork-boy", 10, 26)
SCREEN = {"kind": "block", "id": "screen", "at": (31, 14), "size": (14, 1, 4)}


@pytest.fixture
def moving(hands):
    hand = hands(scenario(BLUE, MOB, SCREEN), PEOPLE)
    hand.press("On to movement")
    return hand


def places(hand, unit):
    return np.array([model.at for model in hand.state.survivors(unit)])


def test_passengers_are_found_by_a_ring_round_their_transport(hands):
    riders = {"id": "riders", "profile": "guardsman", "count": 5, "aboard": "taxi"}
    hand = hands(scenario([unit("taxi", "chimera", (12, 10)), riders], MOB), PEOPLE)
    hand.press("On to movement")
    hand.pick("Riders")
    (ringed,) = [figure for figure in hand.drawn(Figure) if figure.ring is Mark.SELECTED]
    assert ringed.at == hand.state.models["taxi.1"].at
    assert "beside Taxi" in hand.desk.bar.hint.text()


def test_the_log_tells_overwatch_once_and_a_move_under_it_as_one_line(hands):
    hand = hands(
        scenario(line("guards", "guardsman", 2, 10), line("mob", "ork-boy", 1, 26)), PEOPLE
    )
    hand.press("Overwatch")
    hand.press("On to movement")
    hand.double_click((10, 23))
    waits = 0
    while hand.buttons("Wait a step"):
        hand.press("Wait a step")
        waits += 1
    assert waits > 1 and hand.log().count("on overwatch") == hand.log().count("Mob moves") == 1
    assert 'Mob moves 3".' in hand.log()


def test_the_game_master_finds_no_ghosts_on_the_table(moving):
    moving.drag("squad.1", (10, 13))
    moving.desk.commands.umpire.trigger()
    assert not any(figure.ghost for figure in moving.drawn(Figure))


def test_a_marker_that_a_whole_squad_has_is_shown_once(moving):
    name, badge = next(iter(moving.battle.rules.badges.items()))

    def bearers(*models):
        board = moving.battle.board.supposing(Marked(name, dict.fromkeys(models, 1)))
        return [id for id, figure in staging.figures(board).items() if badge in figure.badges]

    assert bearers("spare.1", "spare.2") == ["spare.1"]
    assert bearers("squad.2", "squad.3") == ["squad.2", "squad.3"]


def test_a_drag_shows_reach_paths_and_odds_and_moves_nothing_until_confirmed(moving):
    before = moving.state
    (reach,) = moving.drawn(overlays.Field)
    assert reach.points[:, 1].max() == 14
    moving.drag("squad.1", (10, 13))
    assert len(moving.drawn(overlays.Path)) == 5
    assert sum(figure.ghost for figure in moving.drawn(Figure)) == 5
    for words in ('Move: 3.0"', "Sees 10 of Mob", "A shot at Mob", "Return fire"):
        assert words in moving.prospect
    assert moving.state is before
    moving.click("spare.1")
    assert "Confirm or cancel" in moving.desk.bar.hint.text()
    moving.click((10, 13, 0.65))
    assert places(moving, "squad")[:, 1] == pytest.approx([13] * 5, abs=0.05)


def test_a_planned_squad_is_turned_and_adjusted_within_the_rules(moving):
    moving.drag("squad.3", (13, 12))
    moving.drag(moving.commander.draft.handle, (25, 12, 0.3))
    moving.drag((16, 12, 0.65), (16.5, 13))
    moving.drag((10, 12, 0.65), (7, 10))
    assert 'within 2"' in moving.desk.bar.hint.text()
    moving.press("Confirm")
    assert places(moving, "squad")[[0, 4], :2] == pytest.approx(
        np.array([(10, 12), (16.5, 13)]), abs=0.05
    )
    assert [m.facing for m in moving.state.survivors("squad")] == pytest.approx([90] * 5, abs=1)


def test_one_model_moves_alone_with_ctrl_and_shift_runs(moving):
    before = places(moving, "squad")
    moving.drag("squad.5", (17, 11), keys=Qt.ControlModifier)
    moving.press("Confirm")
    assert (places(moving, "squad") != before).any(axis=1).tolist() == [False] * 4 + [True]
    moving.drag("spare.1", (30, 3), keys=Qt.ShiftModifier)
    moving.press("Confirm")
    assert moving.state.mark("ran", "spare")


def test_a_refused_target_gives_its_reason_and_a_card_that_can_be_saved(
    moving, monkeypatch, tmp_path
):
    moving.press("End movement")
    assert {figure.ring for figure in moving.drawn(Figure)} == {Mark.SELECTED, Mark.TARGET}
    moving.pick("Spare")
    moving.click("mob.9")
    assert not any(isinstance(event, Attacked) for event in moving.battle.events)
    card = moving.mode.findChild(ruling.RulingCard)
    assert "no line of sight" in card.ruling.prospect.warnings[0]
    notes = " ".join(card.ruling.prospect.notes)
    assert "0% exposed" in notes and "In the way: the screen" in notes
    assert f'Range: {math.hypot(30 - 23.5, 16) - 1:.1f}"' in notes
    monkeypatch.setattr(ruling, "path_to_save", lambda *_: tmp_path / "card.png")
    moving.press("Save as image")
    picture = np.array(Image.open(tmp_path / "card.png").convert("RGB"), float)
    red, _, blue = picture[250:330, 500:620].mean(axis=(0, 1))
    assert red > blue + 25, "the blocker is picked out in yellow"


def test_the_last_shot_can_still_be_ruled_on(moving):
    moving.press("End movement")
    moving.point_at("mob.1")
    promised = moving.desk.sidebar.odds.prospect
    assert len(moving.drawn(overlays.SightLine)) == 5
    moving.click("mob.1")
    assert moving.desk.last_shot().prospect.charts == promised.charts


def test_undo_is_free_until_dice_fall_and_keeps_the_replay_in_step(moving, monkeypatch):
    answers, start = ["Leave it", "We agree"], moving.state
    monkeypatch.setattr(desk, "ask", lambda *_: answers.pop(0))
    moving.double_click((13, 12))
    moving.press("Undo")
    assert moving.state == start and "move" not in moving.log() and len(answers) == 2

    moving.press("End movement")
    moving.click("mob.1")
    moving.press("Undo")
    assert "fires" in moving.log()
    moving.press("Undo")
    assert "fires" not in moving.log() and "by agreement" in moving.log()
    moving.click("mob.1")
    recorded = read_replay(moving.desk.keeper.replay).timeline.events
    assert digest(recorded) == digest(moving.battle.progress().events)
    assert sum(isinstance(event, Attacked) for event in recorded) == 1


def test_overwatch_is_warned_of_and_a_standing_order_spares_the_questions(hands):
    hand = hands(scenario(BLUE[:1], MOB), PEOPLE)
    hand.press("Overwatch")
    hand.press("On to movement")
    hand.drag("mob.1", (10, 23))
    assert "overwatch from Squad" in hand.prospect
    assert any(path.dashed and path.colour == overlays.RED for path in hand.drawn(overlays.Path))
    hand.press("Confirm")
    assert hand.desk.bar.question.text().startswith("Blue: Squad is on overwatch")
    hand.press("Wait a step")
    combo = hand.desk.bar.standing
    combo.setCurrentIndex(combo.findData(Standing.FIRE))
    combo.activated.emit(combo.currentIndex())
    assert "fires from overwatch" in hand.log()


def test_an_order_with_one_target_is_given_by_its_own_button(hands):
    hand = hands(scenario(BLUE[:1], line("mob", "ork-boy", 3, 16)), PEOPLE)
    assert "lost" in hand.buttons("Mob")[0].text() and len(hand.drawn(overlays.Path)) == 1
    hand.press("Charge")
    assert "Squad charges" in hand.log()


def test_the_game_master_is_recorded_in_the_log(moving):
    def tool(name):
        (found,) = (b for b in moving.desk.umpire.findChildren(QToolButton) if b.text() == name)
        moving.click_widget(found)

    moving.desk.commands.umpire.trigger()
    moving.wait()
    moving.drag("mob.10", (30, 20))
    assert moving.state.models["mob.10"].at == pytest.approx((30, 20, 0), abs=0.01)
    tool("Remove")
    moving.click("mob.9")
    moving.desk.umpire.dice.setText("six")
    tool("Set dice")
    assert "such as 6 6 1" in moving.desk.bar.hint.text()
    moving.desk.umpire.dice.setText("1, 2 1")
    tool("Set dice")
    assert moving.log().count("The game master") == 3 and not moving.state.models["mob.9"].wounds
    tool("Done")
    moving.press("End movement")
    moving.click("mob.1")
    assert [e.faces for e in moving.battle.events if isinstance(e, Rolled)][:3] == [
        (1,),
        (2,),
        (1,),
    ]


def test_without_pre_measuring_no_figure_is_shown(hands):
    hand = hands(scenario(BLUE, MOB, options={"pre_measuring": False}), PEOPLE)

    def figures_shown():
        labels = [label.text for label in hand.drawn(overlays.Label)]
        words = " ".join([hand.prospect, *labels, *(button.text() for button in hand.buttons())])
        return [sign for sign in ('"', "kills", "lost", "range", "hits on") if sign in words]

    hand.press("On to movement")
    hand.drag("squad.1", (10, 13))
    assert "Sees 10 of Mob" in hand.prospect
    assert not figures_shown() and not hand.drawn(overlays.Field)
    hand.press("Confirm")
    hand.press("End movement")
    hand.point_at("mob.1")
    assert "Shoot: Mob" in hand.prospect and not figures_shown()
    (ruler,) = (each for each in hand.view.findChildren(QAction) if each.text() == "Ruler")
    assert not ruler.isEnabled()


def test_offers_that_the_mode_has_never_heard_of_are_playable(hands, monkeypatch):
    def shell(point):
        if point[0] > 40:
            raise IllegalOrder("That is out of bounds.")
        return Choose(f"shell {round(point[0])}")

    def blast(order):
        return [Template((float(order.option.split()[1]), 26, 0), 2)], ["mob.1", "mob.2"]

    offers = {
        None: [Offer("Play a card", Intent.OTHER, Choose("card"))],
        "squad": [
            Offer("Shell", Intent.ATTACK, aim=shell, templates=blast),
            Offer("Bless", Intent.OTHER, Choose("bless"), target="spare"),
            Offer("Hide", Intent.OTHER, refusal="There is no cover."),
        ],
        "crew": [Offer("Get out", Intent.OTHER, aim=lambda point: Choose("out"))],
    }

    def next_action(board):
        if board.members("crew"):
            yield Left(("crew.1",), aboard="spare.1")
        units = ["squad", "crew"]
        order = yield from ask(
            Prompt(0, "What now?", lambda o: o, Pass(), "Rest", offers.get, units)
        )
        if order == Pass():
            order = Choose((yield from choose(0, "Tea?", {"tea": "Yes", "none": "No, thanks"})))
        yield Noted(f"<{order.option}>")

    monkeypatch.setattr(rule_set("second-edition"), "next_action", next_action)
    hand = hands(scenario([*BLUE, unit("crew", "guardsman", (5, 5))], MOB), PEOPLE)
    assert not hand.buttons("Hide")
    hand.press("Shell")
    hand.point_at((44, 26))
    assert "out of bounds" in hand.prospect
    hand.point_at((11, 24))
    assert "Under the template: 2 of Mob" in hand.prospect
    assert [disc.at for disc in hand.drawn(overlays.Disc)] == [(11, 26, 0)]
    hand.double_click((11, 24))
    hand.press("Bless")
    hand.click("spare.1")
    hand.press("Play a card")
    hand.pick("Crew")
    assert hand.desk.orders.units.currentItem().text(1) == "Aboard · Get out?"
    hand.press("Get out")
    hand.double_click((20, 15))
    hand.press("Rest")
    hand.press("No, thanks")
    hand.press("Rest")
    hand.desk.bar.routine.click()
    hand.click_widget(hand.desk.bar.default)
    hand.press("Rest")
    assert hand.log().endswith("<shell 11> <bless> <card> <out> <none> <tea> <tea>")


def test_it_fits_a_small_screen_whatever_the_names(hands):
    long = "The <i>very</i> & long name of a unit " * 5
    blue = [line(f"u{n}", "space-marine", 2, 2 + 2 * n, name=long) for n in range(10)]
    hand = hands(scenario(blue, {**MOB, "name": long}, name=long, briefing=long * 20))
    for step in ("On to movement", "End movement"):
        hand.press(step)
        assert (hand.mode.width(), hand.mode.height()) == (1280, 700)
        assert hand.view.viewport.width() > 700


def test_the_card_and_the_list_count_the_models_that_are_on_show(hands):
    hand = hands(scenario(BLUE, MOB), PEOPLE, speed=0.25)
    match, orders = hand.desk.match, hand.desk.orders
    match.settle()
    hand.press("On to movement")
    match.settle()
    hand.pick("Squad")
    hand.desk._show_card()
    deaths = [Wounded(f"squad.{n}", 0, "shooting") for n in (1, 2)]
    hand.desk.session.overrule([Attacked("shooting", "mob", "squad", (), 0), *deaths])
    match.go_on()
    counts = []
    for seconds in np.linspace(0, match.player.performance.duration, 40):
        match.player.seek(seconds)
        counts.append(left := len(hand.view.board.state.survivors("squad")))
        assert orders.units.topLevelItem(0).text(0) == f"Squad ({left})"
        labels = orders.card.findChildren(QLabel)
        assert any(each.text().startswith(f"{left} of 5 left") for each in labels)
    assert set(counts) == {5, 4, 3}


def test_a_click_in_a_gap_of_a_marked_mob_attacks_it(moving):
    moving.press("End movement")
    moving.pick("Squad")
    moving.click(tuple(places(moving, "mob")[4] + (0, -5, 0)))
    assert not any(isinstance(event, Attacked) for event in moving.battle.events)
    moving.click(tuple(places(moving, "mob")[4] + (0, -0.9, 0)))
    assert any(isinstance(event, Attacked) for event in moving.battle.events)
