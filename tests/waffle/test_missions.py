"""Armies, Warlords, reserves, Deep Strike, objectives and the night."""

import math

import pytest

from engine.armies import breaches
from engine.battle import Battle
from engine.events import Rolled, Wounded
from engine.mission.objectives import all_objectives, holder
from engine.mission.terms import Budget
from engine.muster import muster
from engine.orders import Deploy, Move
from engine.problems import Invalid, validate
from engine.rules.waffle.assault.routes import why_it_cannot_charge
from engine.rules.waffle.attacks.cover import Shelters
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import any_has
from engine.setup import Scenario, UnitSetup
from scenarios.checks import check
from tests.skirmish import scenario, unit
from tests.waffle.staging import Game, keys, row, staged

ONE, FAR = [(20, 10)], [(20, 40)]


def squads(profile, number, count=10):
    return [{"id": f"{profile}-{n}", "profile": profile, "count": count} for n in range(number)]


def army_warnings(units, **more):
    blue = {"name": "Blue", "units": units, "zone": {"at": [24, 8], "size": [48, 16]}}
    sides = [blue, {"name": "Red", "units": squads("gretchin", 1)}]
    data = {"rules": "waffle", "table": {"size": [48, 48]}, "sides": sides, **more}
    findings = check(validate(Scenario, data))
    return [finding.message for finding in findings if "Detachment" in finding.message]


CORE = squads("marine-captain", 1, 1) + squads("space-marine", 3)


def test_a_combined_arms_detachment_has_its_limits():
    assert not army_warnings(CORE + squads("devastator", 3, 5))
    (warning,) = army_warnings(CORE + squads("devastator", 4, 5))
    assert "may take 3 Heavy Support, not 4" in warning
    assert "must take 1 HQ, not 0" in army_warnings(squads("space-marine", 4))[0]
    assert "may take 2 Flyer, not 3" in army_warnings(CORE + squads("gunship", 3, 1))[0]


def test_a_small_army_needs_no_compulsory_choices():
    assert not army_warnings(squads("terminator", 1, 5))


def test_another_army_is_an_allied_detachment():
    allies = squads("guard-captain", 1, 1) + squads("guardsman", 2)
    assert not army_warnings(CORE + allies)
    (warning,) = army_warnings(CORE + squads("scout", 2) + allies + squads("ogryn", 2, 3))
    assert "Allied Detachment of Imperial Guard may take 1 Elites, not 2" in warning


def test_a_bought_army_must_keep_to_its_detachment():
    units = [validate(UnitSetup, each) for each in squads("devastator", 4)]
    found = breaches(units, Budget(points=2000), staged(ONE, FAR).catalogue)
    assert len(found) == 3  # too much Heavy Support, no HQ and no Troops


def test_a_siege_gives_the_attacker_more_heavy_support_and_needs_a_fortification():
    heavy = CORE + squads("devastator", 4, 5)
    assert not army_warnings(heavy, options={"attacker": "Blue"})
    defending = {"options": {"attacker": "Red"}}
    assert "must take 1 Fortification" in army_warnings(CORE, **defending)[0]
    bunkers = [{"kind": "bunker", "at": [8 + 10 * n, 8]} for n in range(4)]
    assert not army_warnings(CORE, terrain=bunkers[:3], **defending)
    assert "may take 3 Fortification" in army_warnings(CORE, terrain=bunkers, **defending)[0]


def test_only_battle_brothers_share_a_unit():
    staged([unit("a", "guardsman", (20, 10), {"profile": "marine-captain", "at": (22, 10)})], FAR)
    with pytest.raises(Invalid, match="not Battle Brothers"):
        staged([unit("a", "ork-boy", (20, 10), {"profile": "marine-captain", "at": (22, 10)})], FAR)


def test_one_eye_open_troubles_only_the_ally_who_is_desperate():
    game = Game([unit("a", "space-marine", (20, 10)), unit("c", "ork-boy", (26, 10))], FAR)
    assert game.labels("a") == ["One Eye Open"] and "Move" in game.labels("c")
    assert game.declare("activate", 1).prompt.side == 1
    game = Game([unit("a", "space-marine", (20, 10)), unit("c", "ork-boy", (26, 10))], FAR)
    assert "Move" in game.declare("activate", 2).labels()


def led(trait, blue=ONE, red=FAR, dice=(), **rest):
    """Blue's Warlord has this trait."""
    written = scenario(**keys(blue, red, **rest))
    own = written.sides[0].but(options={"trait": trait})
    return Game.of(written.but(sides=(own, written.sides[1])), dice)


def test_a_warlord_rolls_on_every_table_and_chooses():
    game = Game(ONE, FAR, us={"leader": True}, options={"warlord_traits": True}, dice=(1, 2, 3))
    names = [game.prompt.default_label, *(offer.label for offer in game.prompt.offers(None))]
    assert {name.split(":")[0] for name in names} == {
        "Conqueror of Cities",
        "Pathfinder",
        "Tenacious",
    }
    assert "has Tenacious" in game.choose("tenacious").log()


def test_a_side_may_name_its_warlord_and_a_wrong_name_is_refused():
    written = scenario(**keys([unit("a", "marine-captain", *ONE), unit("c", "us", (25, 10))], FAR))

    def naming(id):
        return written.but(sides=(written.sides[0].but(options={"warlord": id}), written.sides[1]))

    assert Battle(muster(naming("c")), 0).state.mark("warlord", "c.1")
    with pytest.raises(Invalid, match="unknown unit of this side 'b'"):
        muster(naming("b"))


def test_conqueror_of_cities_helps_in_ruins_alone():
    ruin = {"kind": "ruin", "at": [20, 12], "size": [8, 8], "floors": 1}
    game = led("conqueror-of-cities", [(20, 12)], terrain=ruin)
    assert Shelters(game.board, ["a.1"]).given_by(0).save == 3
    assert len(game.walk(1, 1, 1, 1).latest(Rolled)[0].faces) == 3
    wood = {"kind": "wood", "at": [20, 12], "size": [8, 8]}
    game = led("conqueror-of-cities", [(20, 12)], terrain=wood)
    assert len(game.walk(1, 1, 1).latest(Rolled)[0].faces) == 2


def test_master_of_ambush_lets_the_warlord_and_three_units_infiltrate():
    blue = [{"id": f"u{n}", "profile": "us"} for n in range(5)]
    game = led("master-of-ambush", blue).choose("u1").choose("u2").choose("u4")
    assert list(game.prompt.units) == ["u3"]
    assert "Infiltrators" in game.give(game.prompt.default).question


def in_reserve(**more):
    return [unit("a", "us", *ONE), {"id": "r", "profile": "us", "reserve": {}, **more}]


def test_reserves_are_rolled_for_as_an_activation_from_the_second_turn():
    game = Game(in_reserve(), FAR)
    assert "r" not in game.prompt.units
    game.next_turn(6, 1).declare("activate", 2, unit="r")
    assert (game.needs("Reserve Roll"), game.prompt.side) == (["3+"], 1)
    game.next_turn(6, 1).declare("activate", 3, unit="r")
    assert "table edge" in game.refusal(Deploy("r", ((30, 8, 0),), 0))
    game.give(Deploy("r", ((30, 5, 0),), 0))
    assert game.has("may not charge", "r") and game.state.phase == "shooting"


def test_reserves_come_without_a_roll_in_the_fourth_turn():
    game = Game(in_reserve(), FAR, turns=5).next_turn(6, 1).next_turn(1, 6, 1).next_turn(1, 6, 1)
    assert "arrives" in game.declare("activate", unit="r").question


def test_a_unit_may_be_held_in_reserve_in_place_of_deploying():
    game = Game([unit("a", "us", *ONE), {"id": "r", "profile": "us"}], FAR)
    assert game.labels("r") == ["Deploy", "From its own edge"]
    assert game.declare("own_edge", unit="r").has("in reserve", "r")


def test_a_side_with_only_reserves_loses_at_the_end_of_the_turn():
    game = Game(in_reserve(), FAR)
    game.battle.intervene([Wounded("a.1", 0, "test")])
    assert not game.state.over
    assert game.next_turn().state.winner == 1


def test_strategic_genius_seizes_on_five_and_re_rolls_reserves():
    assert led("strategic-genius", first=None, dice=(1, 6, 5)).prompt.side == 0
    game = led("strategic-genius", in_reserve()).next_turn(6, 1).declare("activate", 1, unit="r")
    assert "arrives" in game.choose("again", 3).question


def test_divide_to_conquer_takes_one_off_the_enemys_reserve_rolls_while_he_lives():
    red = [unit("b", "them", *FAR), {"id": "r", "profile": "them", "reserve": {}}]
    game = led("divide-to-conquer", row(2, 10), red).next_turn(1, 6)
    assert game.declare("activate", 3, unit="r").needs("Reserve Roll") == ["4+"]
    game.battle.intervene([Wounded("a.1", 0, "test")], set_dice=())
    game.stand("a", 1, 1).next_turn(1, 6)
    assert game.declare("activate", 1, unit="r").needs("Reserve Roll") == ["3+"]


def test_princeps_of_deceit_makes_three_enemy_units_test_for_pinning():
    red = [unit(f"e{n}", "them", (10 + 5 * n, 40)) for n in range(4)]
    game = led("princeps-of-deceit", red=red).choose("e0").choose("e1").choose("e3", *[1] * 6)
    assert len(game.needs("Pinning test")) == 3


def test_a_stand_in_trait_reaches_friends_within_twelve_inches():
    blue = [unit("a", "us", *ONE), unit("c", "us", (33, 10)), unit("d", "us", (34, 12))]
    board = led("driving", blue).board
    assert [any_has(board, id, Trait.FRENZY) for id in "acdb"] == [True, True, False, False]


@pytest.mark.parametrize(("face", "x"), [(2, 3), (3, 45)])
def test_outflankers_come_on_from_a_flank_by_the_die(face, x):
    game = Game(in_reserve(), FAR, us={"special": ["outflank"]}).choose("OUTFLANK")
    game.next_turn(6, 1).declare("activate", 3, face, unit="r")
    assert game.give(Deploy("r", ((x, 30, 0),), 0)).at("r.1") == (x, 30, 0)


def test_infiltrators_deploy_last_by_the_enemys_distance_and_sight_and_cannot_charge_at_once():
    block = {"kind": "block", "at": [30, 31], "size": [8, 1, 5]}
    blue = [{"id": "a", "profile": "us"}]
    game = Game(blue, [(30, 40)], us={"special": ["infiltrate"]}, terrain=block)
    for place in ((18, 28, 0), (30, 27.5, 0)):
        assert "if unseen" in game.refusal(Deploy("a", (place,), 0))
    assert game.prompt.accept(Deploy("a", ((10, 36, 0),), 0))
    game.give(Deploy("a", ((30, 26, 0),), 0))
    assert why_it_cannot_charge(game.board, "a") == "it has only just infiltrated"


@pytest.mark.parametrize(("kind", "inches"), [("infantry", 6), ("bike", 12)])
def test_scouts_redeploy_six_inches_or_twelve_and_keep_twelve_from_the_enemy(kind, inches):
    game = Game(ONE, [(20, 26)], us={"special": ["scout"], "kind": kind})
    assert f"of the {inches}" in game.refusal(game.step("a", inches + 0.1, 0, "scout"))
    assert 'least 12"' in game.refusal(game.step("a", 0, 3.5, "scout"))
    assert game.give(game.step("a", inches, 0, "scout")).choosing()


def test_scouts_of_both_sides_roll_off_and_then_alternate():
    scout = {"special": ["scout"]}
    blue = [unit("a", "us", *ONE), unit("c", "us", (30, 10))]
    game, order = Game(blue, FAR, us=scout, them=scout, dice=(1, 6)).choose("second"), []
    while not game.choosing():
        order.append(game.prompt.side)
        game.end_phase()
    assert order == [0, 1, 0]


def test_scouts_confer_the_rule_on_their_dedicated_transport_and_may_outflank():
    blue = [
        unit("ride", "rhino", *ONE),
        {"id": "a", "profile": "scout", "count": 5, "aboard": "ride"},
    ]
    assert list(Game(blue, FAR).prompt.units) == ["ride"]
    assert (
        "Outflank" in Game([{"id": "a", "profile": "us"}], FAR, us={"special": ["scout"]}).labels()
    )


def dropping(count=1, red=FAR, **rest):
    game = Game(in_reserve(count=count), red, us={"special": ["deep-strike"]}, **rest)
    return game.choose("DEEP_STRIKE").next_turn(6, 1).declare("activate", 3, unit="r")


def drop(game, x, y, *dice):
    return game.give(game.offer("r", "Deep Strike").aim((x, y, 0)), *dice)


def test_a_deep_strike_scatters_and_forms_rings_in_base_contact():
    game = drop(dropping(9), 30, 25, 6, 3, 2, 3)
    gaps = [math.dist(game.at("r.1"), game.at(f"r.{n}")) for n in range(2, 10)]
    assert game.at("r.1") == (35, 25, 0)
    assert gaps == pytest.approx([1] * 6 + [2] * 2, abs=0.02)


def test_a_deep_striker_has_moved_and_may_shoot_or_charge_but_not_both():
    game = drop(dropping(gun={"kind": "assault", "special": ["heavy"]}), 20, 35, 1)
    assert "cannot do that" in game.refusal(Move("r", "walk"))
    assert game.shoot(1, unit="r").needs("to hit") == ["5+"]
    assert drop(dropping(), 20, 35, 1).shoot(1, unit="r").prompt.side == 1
    assert "Charge" in drop(dropping(), 20, 35, 1).end_phase().labels("r")


def test_deep_strikers_find_difficult_terrain_dangerous_and_land_under_a_ruins_floors():
    ruin = {"kind": "ruin", "at": [30, 25], "size": [8, 8], "floors": 3}
    assert drop(dropping(terrain=ruin), 30, 25, 1, 2).at("r.1")[2] < 1
    assert not drop(dropping(terrain=ruin), 30, 25, 1, 1).alive("r")


def test_deep_strikers_land_on_a_buildings_roof():
    game = drop(dropping(terrain={"kind": "building", "at": [30, 25], "size": [8, 8]}), 30, 25, 1)
    assert game.at("r.1")[2] > 2


@pytest.mark.parametrize("aim", [(14, 40), (44, 25), (15, 10)], ids=["enemy", "edge", "friend"])
def test_a_mishap_of_one_destroys_the_unit(aim):
    assert not drop(dropping(), *aim, 6, 3, 2, 3, 1).alive("r")


def test_a_misplaced_unit_is_put_down_by_the_opponent_without_scatter():
    game = drop(dropping(), 44, 25, 6, 3, 2, 3, 3)
    assert game.prompt.side == 1
    assert drop(game, 2, 46).at("r.1") == (2, 46, 0)


def test_a_delayed_unit_comes_next_turn_without_a_roll():
    game = drop(dropping(), 44, 25, 6, 3, 2, 3, 4).next_turn(6, 1)
    assert "Deep Strike" in game.declare("activate", unit="r").question


def test_every_model_needs_deep_strike_and_some_units_must():
    mixed = {"id": "a", "profile": "us", "models": [{}, {"profile": "runt"}]}
    assert "Deep Strike" not in Game([mixed], FAR, us={"special": ["deep-strike"]}).labels()
    blue = [unit("c", "runt", *ONE), {"id": "a", "profile": "us"}]
    assert Game(blue, FAR, us={"special": ["deep-strike-only"]}).has("in reserve", "a") == 3


def test_passengers_give_their_transport_no_deep_strike():
    blue = [
        {"id": "ride", "profile": "land-raider"},
        {"id": "a", "profile": "terminator", "aboard": "ride"},
    ]
    assert "Deep Strike" not in Game(blue, FAR).labels("ride")


def test_shock_tactics_let_the_attackers_infantry_jetbikes_and_skimmers_deep_strike():
    troops = ("guardsman", "jetbike", "land-speeder", "marine-bike", "rhino")
    blue = [{"id": id, "profile": id} for id in troops]
    game = Game(
        blue,
        [{"id": "b", "profile": "them"}],
        dice=(6, 1),
        options={"attacker": "Blue", "shock_tactics": True},
    )
    game.choose("near")
    assert [id for id in troops if "Deep Strike" in game.labels(id)] == list(troops[:3])
    assert "Deep Strike" not in game.give(game.prompt.default).labels("b")


def held_by(blue, red, **rest):
    board = staged(blue, red, objectives=[{"id": "flag", "at": [20, 20]}], **rest)
    return holder(board, all_objectives(board)[0])


def test_an_objective_is_held_from_three_inches_if_no_enemy_is_as_near():
    assert held_by([(20, 16.5)], FAR) == 0
    assert held_by([(20, 16.4)], FAR) is None
    assert held_by([(20, 20)], [(20, 23.4)]) is None


def test_objective_secured_holds_against_those_who_lack_it():
    assert held_by([(20, 20)], [(20, 23.4)], them={"special": ["objective-secured"]}) == 1


def test_a_point_for_each_unit_destroyed_and_one_for_first_blood():
    red = [unit("b", "them", (20, 45)), unit("e", "runt", (40, 45))]
    game = Game(ONE, red, options={"secondary_objectives": True})
    game.battle.intervene([Wounded("e.1", 0, "test")])
    assert game.state.score == (2, 0)


def test_the_enemy_warlord_and_his_zone_are_a_point_each():
    blue = [unit("a", "us", (20, 34)), unit("c", "runt", (20, 2)), unit("d", "runt", (24, 2))]
    red = [unit("b", "them", (20, 45), (22, 45), (24, 45), (26, 45), (28, 45))]
    game = Game(blue, red, options={"secondary_objectives": True})
    assert game.walk(3).shoot(6, 6).finish().state.score == (2, 0)


def test_a_game_of_variable_length_goes_on_for_a_three_and_then_a_four():
    game = Game(ONE, FAR, turns=3, options={"variable_length": True})
    assert game.next_turn(3, 6, 1).state.turn == 2
    assert game.next_turn(3).state.over


def test_night_shrouds_everyone_until_day_breaks_on_a_four():
    game = Game(ONE, [(20, 25)], options={"night_fighting": "daybreak"})
    assert game.shoot(6, 6, 5).needs("cover save") == ["5+"]
    assert game.next_turn(6, 1, 3).board.rules.light(game.board) == "night"
    assert game.next_turn(6, 1, 4).board.rules.light(game.board) == "dusk"
    assert not game.shoot(6, 6).alive("b")


def test_night_falls_on_a_four_from_the_second_turn_and_stays():
    game = Game(ONE, FAR, options={"night_fighting": "dusk"})
    assert not game.has("night", "table")
    assert game.next_turn(6, 1, 4).next_turn(6, 1).has("night", "table")


def test_players_who_declare_different_hours_roll_off():
    game = Game(ONE, FAR, options={"night_fighting": "declared"})
    assert game.choose("dusk").choose("daybreak", 1, 2).has("night", "table")
    game = Game(ONE, FAR, options={"night_fighting": "declared"})
    assert game.choose("none").choose("dusk").has("dusk", "table")


def test_a_night_attacker_has_the_say_and_sees_in_the_dark():
    game = led("night-attacker", red=row(5, 25), options={"night_fighting": "declared"})
    game.choose("daybreak").choose("dusk")
    assert game.has("night", "table") and not game.shoot(6, 6).needs("cover save")
    assert "day to break" in game.next_turn(6, 1).question


def tasked(*dice, red=FAR, **rest):
    flags = [{"id": "flag", "at": [20, 10], "points": 0}]
    return Game(ONE, red, objectives=flags, options={"tactical_objectives": 1}, dice=dice, **rest)


def test_a_tactical_objective_is_a_d66_that_scores_as_the_turn_ends():
    game = tasked(2, 1, 2, 1)
    assert game.board.rules.signs(game.board)[0].text == "1 VP: hold flag"
    assert game.next_turn(6, 1, 2, 1, 4, 3).state.score == (1, 0)  # 21 is not had twice


def test_an_objective_that_cannot_be_achieved_is_rolled_again():
    assert tasked(6, 2, 2, 2, 2, 1, 2, 1).has("tactical objective", "0/21")


def test_a_kill_counts_by_its_means():
    red = [unit("b", "them", (20, 25)), unit("e", "them", (40, 45))]
    rest = {"red": red, "victory": {"casualties": False}}
    assert tasked(5, 1, 2, 1, **rest).shoot(6, 6).next_turn(6, 1, 4, 3).state.score == (1, 0)
    assert tasked(5, 2, 2, 1, **rest).shoot(6, 6).next_turn(6, 1).state.score == (0, 0)


def test_results_eleven_to_sixteen_depend_on_the_warlords_army():
    game = tasked(1, 1, 1, 1, us={"army": "Orks"})
    orks, others = (sign.text for sign in game.board.rules.signs(game.board))
    assert (orks, others) == ("1 VP: destroy 1 enemy unit in a fight", "1 VP: destroy 1 enemy unit")


def test_one_tactical_objective_may_be_discarded_each_turn():
    game = tasked(5, 1, 2, 1).finish().stand("a").finish().stand("b").end_phase()
    assert game.choose("51").choose("keep", 6, 1, 4, 3).has("tactical objective", "0/43")


def drop_pod():
    blue = [
        unit("a", "us", *ONE),
        {"id": "r", "profile": "rhino", "reserve": {}},
        {"id": "riders", "profile": "space-marine", "count": 5, "aboard": "r"},
    ]
    written = keys(blue, FAR)
    written["house_rules"]["profiles"]["rhino"] = {"special": ["deep-strike"]}
    game = Game.of(scenario(**written))
    return game.choose("DEEP_STRIKE").next_turn(6, 1).declare("activate", 3, unit="r")


def test_a_transport_deep_strikes_whoever_is_aboard_and_they_share_its_mishap():
    assert drop(drop_pod(), 30, 25, 1).has("dropped", "riders")
    assert not drop(drop_pod(), 44, 25, 6, 3, 2, 3, 1).alive("riders")
