"""Dark Eldar. Expected values are the rule text's, or the stand-ins for its lost tables."""

import pytest
from pytest import approx

from engine.ai import decide
from engine.decks import SecretRoll
from engine.events import HandChanged, PhaseBegan
from engine.orders import Choose, Declare, IllegalOrder
from engine.rules.space_hulk import assault
from engine.rules.space_hulk.extras.defensive_stance import STANCE
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.races.dark_eldar import DRUGS
from tests.invariants import fight_checked
from tests.space_hulk.staging import LEFT, RIGHT, Hulk, board, marine, model, stealer
from tests.space_hulk.warbands import skirmish

LONG = "a" * 20


def warrior(id, *at, **keys):
    return model(id, "dark-eldar-warrior", *at, **keys)


def drugged(doses, *args, **keys):
    """The first side is Dark Eldar, and has taken these."""
    game = Hulk(*args, **keys)
    game.rule(HandChanged(DRUGS, 0, doses))
    return game


def sober(*args, **keys):
    return drugged((), *args, **keys)


def dosed(monkeypatch, *faces):
    """Two Warriors at the start of a turn in which these secret dice will be rolled."""
    game = Hulk(LONG, [stealer("s", 19, 0)], [warrior("w", 0, 0), warrior("x", 1, 0)])
    left, roll = list(faces), game.battle._roll
    monkeypatch.setattr(
        game.battle, "_roll", lambda r: (left.pop(0),) if isinstance(r, SecretRoll) else roll(r)
    )
    game.default()
    return game


def test_the_dark_eldar_turn_opens_with_drugs():
    game = sober(LONG, [warrior("w", 0, 0)], [stealer("s", 19, 0)])
    game.end_turn()
    steps = [e.phase for e in game.battle.events if isinstance(e, PhaseBegan) and not e.side]
    assert steps == ["combat drugs", "actions", "section effects", "clear markers"]


def test_a_warrior_has_five_action_points_and_no_command_points():
    game = sober(LONG, [warrior("w", 0, 0)], [stealer("s", 19, 0)])
    game.command(3)
    with pytest.raises(IllegalOrder, match="cannot get there"):
        game.move("w", 6, 0)
    game.move("w", 5, 0)


def test_fleet_of_foot_gives_eight_points_for_moving_and_doors_alone():
    game = sober(LONG, [model("w", "wych", 0, 0)], [stealer("s", 7, 0)], doors=[[2, 0]])
    game.do("w", "fleet")
    assert game.ap("w") == 8
    game.move("w", 6, 0)
    assert game.ap("w") == 1
    for barred in (lambda: game.shoot("w", "s"), lambda: game.do("w", "assault", "s")):
        with pytest.raises(IllegalOrder, match="only move"):
            barred()


@pytest.mark.parametrize("action", ["overwatch", "stance"])
def test_fleet_of_foot_cannot_end_on_guard_or_follow_another_action(action):
    game = sober(LONG, [model("w", "wych", 1, 0), warrior("x", 0, 0)], [stealer("s", 19, 0)])
    game.do("w", "fleet")
    with pytest.raises(IllegalOrder, match="only move"):
        game.do("w", action)
    game.do("x", "overwatch")
    with pytest.raises(IllegalOrder):
        game.do("x", "fleet")


def test_a_free_turn_earns_no_free_shot():
    game = sober(LONG, [warrior("w", 0, 0, facing=0)], [stealer("s", 9, 0)])
    game.do("w", "turn right")
    game.shoot("w", "s", dice=[1])
    assert game.ap("w") == 4


@pytest.mark.parametrize(("gap", "runs"), [(19, True), (8, False)])
def test_a_recruit_is_fleet_only_far_from_the_enemy(gap, runs):
    game = sober(LONG, [warrior("w", 0, 0)], [stealer("s", gap, 0)])
    assert (decide(game.battle, "recruit") == Declare("w", "fleet")) == runs


@pytest.mark.parametrize(
    ("profile", "struck"),
    [("dark-eldar-warrior", True), ("wych", True), ("sybarite", False), ("succubus", False)],
)
def test_sybarites_and_succubi_are_immune_to_terror(profile, struck):
    masked = model("h", "trouper", 9, 0, weapons=["dread-mask"])
    game = sober(LONG, [model("w", profile, 0, 0, facing=270, weapons=[])], [masked])
    game.do("w", "turn right")
    assert bool(game.marked("w", Mark.TERRIFIED)) == struck


def test_a_wych_turns_to_face_an_attack_from_behind_and_may_kill():
    game = Hulk(LONG, [stealer("s", 0, 0, facing=RIGHT)], [model("w", "wych", 1, 0)])
    game.do("s", "assault", "w", dice=[1, 1, 5, 1, 6])
    assert (game.alive("s"), game.model("w").facing) == (False, LEFT)


def test_a_wych_in_defensive_stance_adds_one_in_the_enemys_turn():
    game = sober(LONG, [model("w", "wych", 0, 0), warrior("x", 5, 0)], [stealer("s", 1, 0)])
    with pytest.raises(IllegalOrder):
        game.do("x", "stance")
    game.do("w", "stance")
    game.end_turn()
    game.do("s", "assault", "w", dice=[1, 1, 5, 1, 4])
    assert game.alive("w") and game.alive("s")
    game.end_turn()
    assert not game.marked("w", STANCE)


def test_an_assault_cannon_misses_a_wych_only_on_three_ones_and_then_on_four():
    cannon = marine("m", 0, 0, weapons=["assault-cannon"])
    game = Hulk(LONG, [cannon], [model("w", "wych", 5, 0)])
    game.shoot("m", "w", dice=[1, 1, 1])
    assert game.board.rules.shooting_odds(game.board, "m", "w").kills[0] == approx(1 / 1296)
    game.shoot("m", "w", dice=[1, 1, 1, 2])
    assert not game.alive("w")


@pytest.mark.parametrize(
    ("weapon", "gap", "chance"),
    [
        ("blaster", 12, 4 / 6),
        ("blaster", 13, 0),
        ("dark-lance", 19, 5 / 6),
        ("splinter-pistol", 12, 1 / 6),
        ("splinter-pistol", 13, 0),
        ("splinter-rifle", 19, 1 / 6),
        ("splinter-cannon", 19, 11 / 36),
    ],
)
def test_dark_eldar_guns_against_a_terminator(weapon, gap, chance):
    staged = board(LONG, [warrior("w", 0, 0, weapons=[weapon])], [marine("m", gap, 0)])
    assert staged.rules.shooting_odds(staged, "w", "m").kills[0] == approx(1 - chance)


@pytest.mark.parametrize(("weapon", "dice"), [("dark-lance", [2]), ("splinter-cannon", [1, 6])])
def test_a_lance_or_cannon_fires_on_the_move_but_hampers_close_assault(weapon, dice):
    game = sober(LONG, [warrior("w", 0, 0, weapons=[weapon])], [stealer("s", 9, 0)])
    assert assault.fighters(game.board, "w.1", "s.1")[0].plus == -3
    game.move("w", 1, 0)
    game.shoot("w", "s", dice=dice)
    assert (game.alive("s"), game.ap("w")) == (False, 4)


def test_a_splinter_pistols_blade_adds_one():
    staged = board(LONG, [warrior("w", 0, 0, weapons=["splinter-pistol"])], [stealer("s", 1, 0)])
    assert assault.fighters(staged, "w.1", "s.1")[0].plus == -1


@pytest.mark.parametrize(("gun", "lives"), [("splinter-pistol", True), ("splinter-rifle", False)])
def test_a_splinter_pistol_has_less_firepower_than_the_rifle(gun, lives):
    game = sober(LONG, [warrior("w", 0, 0, weapons=[gun])], [stealer("s", 5, 0)])
    for _ in range(2):
        game.shoot("w", "s", dice=[5])
    assert game.alive("s") == lives


@pytest.mark.parametrize(("gun", "lives"), [("shredder", False), ("grenade-launcher", True)])
def test_a_shredder_is_better_than_a_grenade_against_terminators(gun, lives):
    game = sober("aaabbb", [warrior("w", 0, 0, weapons=[gun])], [model("t", "terminator", 3, 0)])
    game.shoot("w", "t", dice=[5])
    assert game.alive("t") == lives


def test_a_shredder_rolls_against_everyone_in_a_section():
    brood = [stealer("s", 3, 0), stealer("t", 4, 0)]
    game = sober("aaabbb", [warrior("w", 0, 0, weapons=["shredder"])], brood)
    game.shoot("w", "s", dice=[3, 4])
    assert (game.alive("s"), game.alive("t")) == (True, False)


@pytest.mark.parametrize("weapon", ["splinter-rifle", "splinter-cannon"])
def test_a_splinter_jam_ends_overwatch_and_clears_itself(weapon):
    game = sober(LONG, [warrior("w", 0, 0, weapons=[weapon])], [stealer("s", 9, 0)])
    game.do("w", "overwatch")
    game.end_turn()
    game.move("s", 8, 0, dice=[1, 2])
    game.move("s", 6, 0, dice=[2, 2])
    assert game.marked("w", Mark.JAMMED) and not game.marked("w", Mark.ON_WATCH)
    game.end_turn()
    assert not game.marked("w", Mark.JAMMED)


def test_speed_and_strength_add_two_each():
    game = drugged(("Speed", "Strength"), LONG, [warrior("w", 0, 0)], [stealer("s", 1, 0)])
    assert game.ap("w") == 7
    game.do("w", "assault", "s", dice=[4, 1, 1, 3])
    assert not game.alive("s")


def test_accuracy_and_toughness_shift_shots_by_two_and_the_odds_keep_the_secret():
    foes = [marine("m", 5, 0, facing=LEFT), marine("n", 6, 0, facing=LEFT)]
    game = drugged(("Accuracy", "Toughness"), LONG, [warrior("w", 0, 0)], foes)
    game.shoot("w", "m", dice=[4])
    assert not game.alive("m")
    game.end_turn(dice=[])
    (shot,) = [offer for offer in game.prompt.offers("n") if offer.odds]
    assert shot.odds().kills[1] == approx(3 / 4)
    game.shoot("n", "w", dice=[5, 4])
    assert game.alive("w")
    assert "Combat drugs" not in game.board.rules.surveyor.secrets(game.board, 1)


def test_two_doses_combine_and_awareness_is_one_command_point(monkeypatch):
    game = dosed(monkeypatch, 2, 6)
    game.give(Choose("take"))
    assert game.board.rules.surveyor.secrets(game.board, 1)["Combat drugs"] == "Speed"
    game.give(Choose("take"))
    game.move("x", 9, 0)
    assert (game.ap("x"), game.cp(1)) == (0, 0)


def test_the_same_roll_twice_is_an_overdose_for_all(monkeypatch):
    game = dosed(monkeypatch, 3, 3)
    game.give(Choose("take"))
    game.give(Choose("take"))
    assert not game.living(1)


def test_drugs_wear_off_at_the_next_turn():
    game = drugged(("Speed",), LONG, [warrior("w", 0, 0)], [stealer("s", 19, 0)])
    game.end_turn()
    game.default()
    game.give(Choose("no"))
    assert game.ap("w") == 5


@pytest.mark.parametrize("player", ["random", "recruit"])
def test_dark_eldar_battles_keep_to_the_rules(player):
    assert fight_checked(skirmish("dark eldar", "marines", turns=4), 1, [player]).state.over
