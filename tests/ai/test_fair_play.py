"""The veteran sees only its side's view, never the dice to come, and a seed fixes its game."""

import pytest

import scenarios
from engine.ai import PLAYERS, advise, play_out, take_turn
from engine.ai.veteran import proving
from engine.battle import Battle
from engine.board import Board
from engine.dice import SeededDice
from engine.events import HandChanged, Rolled, digest
from engine.muster import muster
from engine.rules.space_hulk.marks import COMMAND_POINTS
from tests.invariants import Invariants
from tests.skirmish import board, line, unit
from tests.space_hulk.staging import Hulk, blip, marine, stealer

FREE_MEASURE = ["second-edition", "battle-manual", "waffle"]


def skirmish(rules):
    if rules == "space-hulk":
        return muster(scenarios.load("first-boarding"))
    gunner = {"at": (20, 8), "weapons": ["heavy-bolter"]}
    blue = [line("rifles", "guardsman", 3, 9), unit("team", "space-marine", gunner, (21.5, 8))]
    red = [line("mob", "ork-boy", 4, 26), {"id": "late", "profile": "gretchin", "count": 2}]
    terrain = [{"kind": "wall", "at": (14, 13), "length": 7}, {"kind": "crater", "at": (16, 19)}]
    flag = {"id": "flag", "at": (16, 19)}
    return board(
        blue, red, terrain, objectives=[flag], turns=3, table={"size": (32, 32)}, rules=rules
    )


every_game = pytest.mark.parametrize("rules", [*FREE_MEASURE, "space-hulk"])


@every_game
def test_every_decision_is_legal_has_a_one_line_reason_and_rolls_no_dice(rules):
    dice = SeededDice(3)
    battle = Battle(skirmish(rules), 3, dice)
    if rules in FREE_MEASURE:
        Invariants(battle)
    while battle.prompt:
        before = dice.rolled, battle.state, len(battle.events)
        advice = advise(battle, "veteran")
        assert (dice.rolled, battle.state, len(battle.events)) == before
        assert advice.reason.endswith(".") and "\n" not in advice.reason
        assert len(advice.reason) < 130
        battle.answer(advice.order)
    assert any(isinstance(event, Rolled) for event in battle.events)


@every_game
def test_other_dice_to_come_or_a_reload_change_no_order(rules):
    """At every other prompt a twin is set up afresh, with the same past and another future."""
    battle, asked, compared = Battle(skirmish(rules), 5), 0, 0
    table = battle.board.table
    while battle.prompt and asked < 30:
        progress = battle.progress()
        if asked % 2 and not progress.answers and not battle.events[len(progress.events) :]:
            old = battle.board
            fresh = Board(old.scenario, old.catalogue, table, battle.opening)
            twin = Battle(fresh, 6 + asked, SeededDice(99), progress.events)
            assert twin.state == battle.state
            assert advise(twin, "veteran") == advise(battle, "veteran")
            compared += 1
        take_turn(battle, "veteran")
        asked += 1
    assert compared >= 3


def test_a_seed_fixes_the_game_whatever_was_played_before():
    def fought():
        play_out(battle := Battle(skirmish("second-edition"), 2), ["veteran", "regular"])
        return digest(battle.events)

    after_others = fought()
    proving._standard.cache_clear()
    assert fought() == after_others


def test_what_a_blip_hides_changes_nothing_that_marines_do():
    def orders(hidden):
        plan = "aaaaaaaaaa\n.........b\n.........b"
        game = Hulk(
            plan, [marine("m", 3, 0), marine("n", 1, 0)], [blip("b", 9, 2)], hides={"b": hidden}
        )
        given = []
        while game.state.active == 0:
            given.append(advice := advise(game.battle, "veteran"))
            game.give(advice.order)
        return given

    assert orders(1) == orders(3) and len(orders(1)) > 2


def test_the_veteran_is_handed_its_sides_view_and_not_the_truth(monkeypatch):
    game = Hulk("aaaaaaaa", [marine("m", 0, 0)], [stealer("s", 7, 0)])
    game.rule(HandChanged(COMMAND_POINTS, 1, ("6",)))
    veteran, seen = PLAYERS["veteran"], []

    def spy(board, prompt, chance):
        seen.append(board.state.hand(COMMAND_POINTS, 1))
        return veteran(board, prompt, chance)

    monkeypatch.setitem(PLAYERS, "veteran", spy)
    advise(game.battle, "veteran")
    assert seen and "6" not in seen[0]
