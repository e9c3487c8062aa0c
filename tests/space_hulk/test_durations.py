"""What lasts a turn ends with it, what is spent stays spent, and what returns is alive."""

from engine.orders import Pass
from engine.rules.space_hulk import assault, psychic, shots
from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import LEFT, Hulk, marine, model, stealer
from tests.space_hulk.test_dark_eldar import sober
from tests.space_hulk.test_missions import count
from tests.space_hulk.test_necrons import regenerating
from tests.space_hulk.test_new_rules import LINE, armed, haunted, nest, walled
from tests.space_hulk.test_orks import boy
from tests.space_hulk.test_tyranids import beast, brain, shot_squigs


def test_command_points_spent_last_turn_do_not_come_off_the_new_roll():
    game = Hulk(LINE, [marine("m", 0, 0)], [stealer("s", 17, 0)])
    game.command(2)
    game.move("m", 6, 0)
    assert game.cp() == 0
    game.next_round()
    game.command(3)
    assert game.cp() == 3


def test_a_model_that_has_got_over_terror_fires_at_the_same_creature():
    game = haunted(marine("m", 0, 0))
    game.end_turn()
    game.move("s", 9, 0)
    game.end_turn()
    game.do("m", "overwatch")
    game.end_turn()
    game.move("s", 8, 0, facing=LEFT, dice=[6, 1])
    assert not game.alive("s")


def test_a_model_that_is_knocked_prone_loses_overwatch():
    game = Hulk(LINE, [model("p", "chief-librarian", 0, 0)], [marine("t", 5, 0, facing=LEFT)])
    game.hold("Assail")
    game.mark(Mark.ON_WATCH, "t.1")
    game.aim("p", "cast assail", 5, 0)
    assert (game.marked("t", Mark.PRONE), game.marked("t", Mark.ON_WATCH)) == (1, 0)


def test_a_phase_field_works_again_next_turn():
    game = Hulk(LINE, [model("h", "trouper", 0, 0, weapons=["phase-field"])], [stealer("s", 17, 0)])
    game.aim("h", "phase", 2, 0)
    game.next_round()
    game.aim("h", "phase", 4, 0)
    assert game.at("h") == (4, 0)


def test_fleet_of_foot_lasts_one_turn():
    game = sober(LINE, [model("w", "wych", 0, 0)], [stealer("s", 17, 0)])
    game.do("w", "fleet")
    game.next_round()
    assert game.ap("w") == 5


def test_a_cheer_lasts_one_turn():
    game = Hulk("aaa.z", [boy("o", 1, 0), boy("p", 0, 0)], [stealer("s", 4, 0)])
    game.do("o", "cheer", "p")
    game.next_round()
    assert (game.ap("o"), game.ap("p")) == (5, 5)


def test_a_hive_tyrant_casts_again_next_turn():
    game = brain([beast("hive-tyrant", 1, 0)], [marine("m", 3, 0)], "aa.z")
    for _ in range(2):
        game.next_round()
        game.hold("Prescience")
        game.do("t", "cast prescience")
    assert game.cp() == 3


def test_a_shroud_goes_out_as_its_lord_ends_his_turn():
    lord = model("lord", "necron-lord", 0, 0, weapons=["nightmare-shroud"])
    game = Hulk(LINE, [lord], [marine("m", 5, 0)])
    game.do("lord", "shroud")
    assert "Nightmare shroud (1 AP)" not in game.offers("lord")
    game.end_turn()
    game.do("m", "turn about")
    assert (game.marked("m", Mark.TERRIFIED), game.ap("m")) == (0, 2)


def test_a_death_step_is_not_kept_for_the_next_turn_or_past_a_turn_on_the_spot():
    def victor():
        game = Hulk(
            "aaa\naaa.z", [model("h", "solitaire", 0, 0)], [stealer("s", 1, 0), stealer("t", 4, 1)]
        )
        game.do("h", "assault", "s", dice=[6, 6, 1, 1, 1])
        return game

    (turned := victor()).do("h", "turn right")
    (later := victor()).next_round()
    later.move("h", 1, 0)
    assert ["Death Step (0 AP)" in game.offers("h") for game in (victor(), turned, later)] == [
        True,
        False,
        False,
    ]


def test_a_defensive_stance_ends_a_models_turn_and_is_no_help_once_he_is_prone():
    guard = model("h", "trouper", 0, 0, weapons=["harlequin-power-sword"])
    game = Hulk(LINE, [guard], [stealer("s", 1, 0)])
    game.do("h", "stance")
    assert game.ap("h") == 0
    game.end_turn()
    game.mark(Mark.PRONE, "h.1")
    assert assault.fighters(game.board, "s.1", "h.1")[1].plus == -1


def test_a_necron_that_returns_is_alive_and_no_longer_a_kill():
    game = regenerating()
    assert count(game, "kills") == 1
    game.end_turn()
    assert (game.alive("n"), count(game, "kills")) == (True, 0)


def test_squigs_that_grow_back_are_alive_and_no_longer_a_kill():
    game = shot_squigs()
    assert count(game, "kills") == 1
    game.end_turn()
    game.next_round()
    assert (game.alive("t"), count(game, "kills")) == (True, 0)


def test_a_power_field_generator_is_thrown_once():
    game = walled(stealer("s", 9, 0))
    assert not [label for label in game.offers("m") if label.startswith("Throw")]


def test_each_proximity_grenade_that_is_placed_is_one_of_five():
    game = Hulk(LINE, [armed("proximity-grenades")], [stealer("s", 17, 0)])
    game.do("m", "place a grenade")
    assert shots.shots_left(game.board, "m.1", "proximity-grenades") == 4


def test_a_false_ambush_costs_the_watcher_a_round():
    gunner, ambush = marine("m", 0, 0, weapons=["assault-cannon"]), model("b", "ambush-blip", 3, 1)
    game = Hulk("aaaa\n...b", [gunner], [ambush], hides={"b": 0})
    game.do("m", "overwatch")
    game.end_turn()
    game.move("b", 3, 0, dice=[1, 2, 3])
    assert shots.shots_left(game.board, "m.1", "assault-cannon") == 9


def test_a_looted_gun_keeps_what_its_owner_had_spent():
    foes = [model("h", "hybrid", 1, 0, weapons=["plasma-gun"]), stealer("s", 17, 0)]
    game = Hulk(LINE, [model("g", "gretchin", 0, 0)], foes)
    game.mark(Mark.RECHARGING, "h.1/plasma-gun", 2)
    game.shoot("g", "h", dice=[6])
    game.move("g", 1, 0)
    game.do("g", "loot", "h", dice=[6])
    assert shots.unready(game.board, "g.1", "plasma-gun") == "It is recharging."


def test_a_side_whose_last_psyker_is_dead_gives_up_its_cards():
    own = [model("p", "lexicanium", 1, 0), marine("m", 0, 0)]
    game = Hulk(LINE, own, [stealer("s", 2, 0)])
    game.hold("Scan")
    game.end_turn()
    game.do("s", "assault", "p")
    game.default(dice=[6, 6, 6, 1])
    game.end_turn()
    assert (game.alive("p"), psychic.hand_of(game.board, 0)) == (False, ())


def test_the_hive_may_discard_any_card_and_then_fills_its_hand():
    game = brain(foes=[marine("m", 2, 0)], plan="a.z")
    game.end_turn()
    game.give(Pass())
    game.pick("Scan")
    assert psychic.hand_of(game.board, 0) == ("Assail", "Jinx", "Blast")
    game.pick("keep")
    assert len(psychic.hand_of(game.board, 0)) == 4


def test_last_turns_attacker_no_longer_surrounds():
    game = nest()
    game.next_round()
    game.do("two", "assault", "c", dice=[3, 3, 3, 1])
    assert game.alive("c")
