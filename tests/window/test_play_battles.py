"""Whole battles, and the road from the start page to the result, by mouse alone."""

import threading
from collections import Counter
from random import Random

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel, QPushButton

import scenarios
from app.play import autosave, tutorial
from app.play.match import Waiting
from app.view import overlays
from app.window.start import StartScreen
from engine import overrides
from engine.actions import Intent
from engine.ai import PLAYERS
from engine.events import Attacked, Moved, digest
from engine.problems import Invalid
from engine.session import PERSON
from scenarios.records import Save, read_replay, read_save, write_save
from tests.play.hand import Navigator, hands_fixture  # noqa: F401
from tests.skirmish import line, scenario


def fight(hand):
    """Charges whenever it can, shoots whatever it can, and otherwise makes for the enemy."""
    for _ in range(1500):
        if hand.desk.match.waiting is Waiting.NOTHING:
            return
        if hand.buttons("I am ready"):
            hand.press("I am ready")
            continue
        commander, events = hand.commander, len(hand.battle.events)
        tool, board = commander.tool, commander.board
        if tool and tool.targets and tool.usable:
            target = next(unit for unit, offer in tool.targets.items() if offer.order)
            hand.press(board.name(target))
        elif tool and tool.intent is Intent.MOVE:
            enemy = next(iter(board.enemy_distances(commander.unit)))
            hand.double_click(board.crowd.of(board.members(enemy)).at[0] + (0.9, 0.9, 0))
        if len(hand.battle.events) == events:
            hand.click_widget(hand.desk.bar.default)
    raise AssertionError("the battle never ended")


def deeds(hand, side):
    own = (e for e in hand.battle.events if isinstance(e, Moved | Attacked))
    own = [event for event in own if hand.state.units[event.unit].side == side]
    return Counter(event.pace if isinstance(event, Moved) else event.kind for event in own)


def texts(hand):
    return [label.text() for label in hand.mode.findChildren(QLabel) if label.isVisible()]


def test_a_person_fights_chapel_hill_against_the_ai(hands):
    hand = hands(scenarios.load("chapel-hill"))
    fight(hand)
    assert hand.state.over and deeds(hand, 0)["walk"] >= 4 and deeds(hand, 0)["shooting"] >= 4
    assert deeds(hand, 1)["shooting"]
    assert any(text.startswith(("Victory for", "A draw")) for text in texts(hand))
    assert not autosave.resumable()
    hand.press("Watch the replay")
    ((call, path),) = hand.navigator.calls
    assert call == "watch" and digest(read_replay(path).timeline.events) == digest(
        hand.battle.events
    )


def test_two_people_move_shoot_and_charge(hands):
    blue = [line("a", "space-marine", 5, 12), line("b", "space-marine", 3, 12, x=22)]
    red = [line("x", "ork-boy", 10, 27), line("y", "ork-boy", 6, 29, x=28)]
    hand = hands(scenario(blue, red), (PERSON, PERSON))
    fight(hand)
    for side in (0, 1):
        assert deeds(hand, side)["walk"] and deeds(hand, side)["shooting"]
    both = deeds(hand, 0) + deeds(hand, 1)
    assert both["charge"] and both["hand-to-hand"] and hand.state.over


def fumble(hand, chance):
    """Picks any unit and any of its orders, and uses it on any target or near any likely point."""
    commander = hand.commander
    if able := [unit for unit in commander.prompt.units if commander.can_act(unit)]:
        commander.select(chance.choice(able))
    tools = [tool for tool in commander.tools if tool.usable]
    if not tools or chance.random() < 0.1:
        return ""
    hand.point_at(chance.choice(commander.board.crowd.ids or [(9, 9)]))
    if (tool := chance.choice(tools)) is not commander.tool:
        commander.use(tool)
    if commander.tool is tool and tool.aimed:
        hand.double_click(chance.choice(tool.aimed.goals or [(24, 24)]))
    elif commander.tool is tool:
        commander.consider(offer := chance.choice([o for o in tool.offers if o.order]))
        commander.carry_out(offer)
    hand.wait()
    return tool.label


@pytest.mark.parametrize("seed", range(3))
def test_any_army_can_be_fumbled_to_the_end(hands, seed):
    zones = {"Blue": (24, 14), "Red": (24, 34)}
    sides = [
        {"name": name, "budget": {"points": 500}, "zone": {"at": at, "size": (40, 10)}}
        for name, at in zones.items()
    ]
    ruin = {"kind": "ruin", "at": (24, 16), "size": (8, 6), "floors": 2}
    options = {"strategy_cards": seed % 3 == 1, "pre_measuring": seed % 3 != 2}
    setup = scenario(terrain=ruin, turns=2, options=options).but(sides=sides)
    hand, chance, used = hands(setup, (PERSON, PERSON), seed), Random(seed), set()
    while hand.desk.match.waiting is not Waiting.NOTHING:
        if hand.buttons("I am ready"):
            hand.press("I am ready")
            continue
        prompt = hand.battle.prompt
        label = fumble(hand, chance)
        if hand.battle.prompt is prompt:
            hand.commander.cancel()
            hand.click_widget(hand.desk.bar.default)
        else:
            used.add(label)
    assert len(used) >= 5


def test_moving_a_squad_and_shooting_with_it_takes_five_clicks(hands):
    blue = [line("other", "space-marine", 2, 10, x=30), line("squad", "space-marine", 5, 10)]
    hand = hands(scenario(blue, line("mob", "ork-boy", 10, 26)))
    hand.press("On to movement")
    hand.drag("squad.3", (13, 13))
    hand.press("Confirm")
    hand.press("End movement")
    hand.click("mob.4")
    assert hand.clicks == 5
    assert hand.state.models["squad.3"].at == pytest.approx((13, 13, 0), abs=0.05)
    assert [(e.unit, e.target) for e in hand.battle.events if isinstance(e, Attacked)] == [
        ("squad", "mob")
    ]


def test_the_window_runs_while_the_ai_thinks(hands, monkeypatch):
    thinking, go = threading.Event(), threading.Event()

    def ponder(board, prompt, chance):
        thinking.set()
        assert go.wait(20)
        return prompt.default

    monkeypatch.setitem(PLAYERS, "ponderer", ponder)
    hand = hands(
        scenario(line("a", "guardsman", 2, 5), line("x", "ork-boy", 2, 45)), (PERSON, "ponderer")
    )
    hand.press("On to movement")
    hand.desk.bar.default.click()
    assert thinking.wait(20)
    QTest.qWait(20)
    hand.point_at("x.1")
    assert hand.desk.match.waiting is Waiting.AI and hand.commander.hovered == "x.1"

    # Undoing now throws the thought away.
    hand.desk.undo()
    go.set()
    QTest.qWait(50)
    assert (hand.state.turn, hand.state.active, hand.state.phase) == (1, 0, "movement")


def test_a_show_takes_time_and_can_be_skipped(hands):
    hand = hands(scenario(line("a", "guardsman", 2, 5), line("x", "ork-boy", 2, 45)), speed=0.5)
    assert hand.desk.match.waiting is Waiting.SHOW and not hand.buttons("On to movement")
    hand.click((30, 20))
    hand.press("On to movement")
    hand.double_click((11, 8))
    assert hand.desk.match.waiting is Waiting.SHOW and "Turn 2" not in hand.log()
    hand.press("Skip")
    assert hand.desk.match.waiting is Waiting.PERSON and "Turn 2: Blue" in hand.log()


def test_armies_are_bought_and_deployed_by_hand_or_by_themselves(hands, monkeypatch):
    from app.edit.armies import recruiting

    bought = scenario(
        [{"id": name, "profile": "guardsman", "count": 5} for name in ("one", "two", "three")]
    )
    monkeypatch.setattr(recruiting.Recruiting, "ask", lambda _: bought.sides[0].units)
    sides = [
        {"name": name, "budget": {"points": 200}, "zone": {"at": (24, y), "size": (40, 12)}}
        for name, y in (("Blue", 6), ("Red", 42))
    ]
    hand = hands(bought.but(sides=sides), begin=False)
    hand.press("Choose the army")
    hand.press("Begin the battle")
    assert hand.commander.unit == "one" and len(hand.drawn(overlays.Zone)) == 2
    hand.click((24, 26))
    assert "no room" in hand.desk.bar.hint.text() and not hand.buttons("Confirm")
    hand.click((10, 6))
    hand.drag(hand.commander.draft.handle, (20, 6, 0.3))
    hand.press("Confirm")
    placed = hand.state.survivors("one")
    assert np.mean([model.at for model in placed], axis=0) == pytest.approx((10, 6, 0), abs=0.1)
    assert placed[0].facing == pytest.approx(90, abs=1)
    hand.press("Place them all")
    assert hand.state.turn == 1 and all(model.at for model in hand.state.models.values())
    assert {unit.side for unit in hand.state.units.values()} == {0, 1}


def test_a_scenario_with_one_army_says_why_it_cannot_begin(hands):
    hand = hands(scenario(line("a", "guardsman", 2, 5)))
    assert not hand.desk and "two sides with units" in hand.mode.start.trouble.text()


@pytest.mark.parametrize("secrets", [False, True])
def test_the_screen_is_handed_over_only_when_there_are_secrets(hands, secrets):
    setup = scenario(line("a", "guardsman", 2, 5), line("x", "ork-boy", 2, 45))
    hand = hands(setup, (PERSON, PERSON), begin=False)
    if secrets:
        hand.mode.start.options.fields["strategy_cards"].findChild(QCheckBox).click()
    hand.press("Begin the battle")
    called, masked = [], False
    while hand.state.turn < 2:
        if hand.buttons("I am ready"):
            assert not hand.view.isVisible() and not hand.desk.commands.undo.isEnabled()
            called.append(hand.mode.curtain.title.text())
            hand.press("I am ready")
        side = hand.battle.prompt.side
        assert hand.view.board.state == hand.battle.view(side).state
        masked |= hand.view.board.state != hand.state
        hand.click_widget(hand.desk.bar.default)
    assert masked == secrets
    assert called == ["Hand over to Blue", "Hand over to Red"] * secrets


def test_a_killed_battle_is_resumed_from_its_autosave(hands, qtbot):
    blue = [line("a", "guardsman", 2, 5), line("b", "guardsman", 2, 5, x=30)]
    hand = hands(scenario(blue, line("x", "ork-boy", 2, 45), name="<b>Ford</b>"))
    hand.press("On to movement")
    hand.double_click((11, 8))
    qtbot.waitUntil(lambda: not hand.desk.keeper._timer.isActive())
    (kept,) = autosave.resumable()
    assert kept.title.startswith("<b>Ford</b> (Warhammer 40,000 2nd edition), turn 1, left on")

    again = hands(read_save(kept.path))
    assert again.state == hand.state and again.log() == hand.log()
    assert again.commander.unit == "b" and again.mode.may_close()
    assert [each.path for each in autosave.resumable()] == [kept.path]
    kept.path.write_bytes(b"rubbish")
    (damaged,) = autosave.resumable()
    assert damaged.title.startswith(kept.path.stem)
    damaged.discard()
    assert not autosave.resumable()


def test_a_replay_keeps_every_action_apart_through_an_undo_and_a_reload(hands):
    def actions(hand):
        return read_replay(hand.desk.keeper.replay).timeline.boundaries

    blue = [line("a", "space-marine", 2, 10), line("b", "space-marine", 2, 10, x=20)]
    hand = hands(scenario(blue, line("x", "ork-boy", 3, 24)), (PERSON, PERSON))
    hand.press("On to movement")
    hand.double_click((11, 13))
    before = actions(hand)
    hand.double_click((21, 13))
    hand.press("Undo")
    assert len(before) > 3 and actions(hand) == before

    hand.desk.keeper.autosave()
    path = hand.desk.keeper.autosave_path
    assert actions(hands(read_save(path))) == read_replay(path).timeline.boundaries == before


def test_the_camera_of_a_resumed_battle_is_behind_where_its_side_began(hands):
    hand = hands(scenario(line("a", "space-marine", 1, 10), line("x", "ork-boy", 1, 24)))
    hand.desk.session.overrule(overrides.move(hand.battle.board, "a.1", (30, 24, 0)))
    resumed = hands(Save(hand.battle, (PERSON, "recruit"), rewound=False))
    assert resumed.view.stage.camera.pose.facing == 0


def test_a_save_with_an_unknown_player_is_refused(hands):
    hand = hands(scenario(line("a", "guardsman", 2, 5), line("x", "ork-boy", 2, 45)))
    with pytest.raises(Invalid, match="unknown player 'recrut'; did you mean 'recruit'"):
        hands(Save(hand.battle, (PERSON, "recrut"), rewound=False))


def test_files_that_cannot_be_written_do_not_stop_the_game(hands):
    blue = [line("a", "guardsman", 2, 5), line("b", "guardsman", 2, 5, x=30)]
    hand = hands(scenario(blue, line("x", "ork-boy", 2, 45)))
    for path in (hand.desk.keeper.replay, hand.desk.keeper.autosave_path):
        path.unlink(missing_ok=True)
        path.mkdir()
    hand.press("On to movement")
    assert not hand.desk.keeper.autosave()
    said = hand.desk.notice.text.text()
    assert "not being recorded" in said and "not being saved" in said
    hand.double_click((11, 8))
    assert hand.commander.unit == "b"


def test_the_guided_battle_can_be_followed_to_the_letter(hands):
    navigator = Navigator()
    tutorial.start(navigator)
    hand = hands(scenarios.load(navigator.calls[0][1]))
    coach = hand.mode.findChild(tutorial.Coach)

    def lesson():
        QApplication.processEvents()
        return tutorial.LESSONS[coach.number].title

    assert lesson() == "The turn"
    hand.press("Ready")
    hand.press("On to movement")
    assert lesson() == "Moving into cover"
    hand.drag("rifles.3", tutorial.WALL)
    assert "taking cover" in hand.prospect
    hand.press("Confirm")
    assert lesson() == "Higher ground"
    hand.drag("gunners.1", tutorial.UPSTAIRS)
    assert "Sees 11 of Wall mob" in hand.prospect
    hand.press("Confirm")
    assert [model.at[2] for model in hand.state.survivors("gunners")] == [3, 3]
    assert lesson() == "Falling"
    hand.press("Jump down")
    hand.point_at(tutorial.DROP)
    assert 'fall 5.0"' in hand.prospect
    hand.press("Stand")
    assert lesson() == "On to shooting"
    hand.press("End movement")
    assert lesson() == "Line of sight"
    hand.point_at("lurkers.2")
    assert all(line.dashed for line in hand.drawn(overlays.SightLine))
    assert lesson() == "Cover"
    hand.point_at("wall-mob.3")
    assert "-2 hard cover" in hand.prospect
    hand.click("wall-mob.3")
    assert lesson() == "Over to you"
    hand.press("End shooting")
    QApplication.processEvents()  # the coach looks a moment later
    assert not coach.isVisible()


def test_the_veteran_s_reasons_reach_the_replay_through_an_undo_and_a_reload(hands):
    blue = [line("a", "guardsman", 2, 5), line("b", "guardsman", 2, 5, x=30)]
    written = scenario(blue, line("x", "ork-boy", 2, 45), first="Red")
    hand = hands(written, (PERSON, "veteran"))
    assert (reasons := read_replay(hand.desk.keeper.replay).timeline.reasons)
    hand.press("On to movement")
    hand.press("Undo")
    assert read_replay(hand.desk.keeper.replay).timeline.reasons == reasons
    hand.desk.keeper.autosave()
    again = hands(read_save(autosave.resumable()[0].path))
    assert read_replay(again.desk.keeper.replay).timeline.reasons == reasons


def test_the_start_screen_can_list_every_unfinished_battle(hands, qtbot):
    for seed in range(6):
        written = scenario(line("a", "guardsman", 2, 5), line("x", "ork-boy", 2, 45))
        hands(written, seed=seed).desk.keeper.autosave()
    qtbot.addWidget(screen := StartScreen(Navigator()))
    screen.shown()
    screen.covered()

    def buttons(text):
        return [each for each in screen.findChildren(QPushButton) if each.text() == text]

    assert len(buttons("Resume")) == 4
    buttons("Show 2 more")[0].click()
    qtbot.waitUntil(lambda: len(buttons("Resume")) == 6)
    screen.covered()


def test_resuming_an_earlier_save_leaves_the_later_game_whole(hands, tmp_path):
    hand = hands(scenario(line("a", "guardsman", 2, 5), line("x", "ork-boy", 2, 45)))
    write_save(early := tmp_path / "early.hgsave", hand.battle, (PERSON, "recruit"))
    hand.press("On to movement")
    hand.double_click((11, 8))
    hand.desk.keeper.autosave()
    later = {path: path.read_bytes() for path in (hand.desk.keeper.replay, *autosaves())}
    hands(read_save(early)).desk.keeper.autosave()
    assert {path: path.read_bytes() for path in later} == later
    count = len(autosaves())
    hands(read_save(hand.desk.keeper.autosave_path)).desk.keeper.autosave()
    assert len(autosaves()) == count


def autosaves():
    return [each.path for each in autosave.resumable()]
