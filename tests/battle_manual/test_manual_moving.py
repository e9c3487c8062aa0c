"""Movement, reserve moves, routs, psychology, and moving support weapons."""

import pytest

from engine.events import Marked, PhaseBegan, Wounded
from engine.orders import Choose, Declare, Move, Shoot
from engine.rules import rule_set
from tests.battle_manual.manual_bench import armed, battery, game, off, staged
from tests.skirmish import line, unit

RULES = rule_set("battle-manual")
FAIL, PASS = (4, 4), (3, 4)  # against a Leadership of 7
MARSH = {"kind": "marsh", "at": (10, 16), "size": (20, 10)}


def test_a_turn_is_movement_shooting_hand_to_hand_reserve_move_and_rally():
    play = game(armed("lasgun"), off(20)).skip_to("declarations", side=1)
    assert [each.phase for each in play.latest(PhaseBegan)][2:7] == [
        "movement", "shooting", "hand-to-hand", "reserve move", "rally",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("profile", "kit", "inches"),
    [
        ("guardsman", ["lasgun"], 4),
        ("guardsman", ["heavy-bolter"], 3),
        ("guardsman", ["lascannon"], 2),
        ("guardsman", ["lascannon", "suspensors"], 4),
        ("space-marine", ["lascannon"], 4),
        ("terminator", ["assault-cannon"], 2),
        ("rough-rider", ["autocannon"], 8),
        ("squat", ["heavy-flamer"], 1),
    ],
)
def test_heavy_weapons_slow_those_on_foot_without_suspensors(profile, kit, inches):
    play = game(armed(*kit, profile=profile), off(30)).skip_to("movement")
    assert "needs" in play.refusal(play.step("a", 0, inches + 0.1))
    assert play.give(play.step("a", 0, inches)).at("a.1")[1] == 10 + inches


def test_difficult_ground_is_half_rate_and_an_obstacle_costs_half_the_move():
    play = game(armed(at=(10, 14)), off(30), MARSH).skip_to("movement")
    assert "needs 4.2" in play.refusal(play.step("a", 0, 2.1))
    play = game(armed(), off(30), {"kind": "wall", "at": (10, 11), "height": 1.5}).skip_to(
        "movement"
    )
    assert "needs 4.1" in play.refusal(play.step("a", 0, 2.1))


def test_a_squad_keeps_within_two_inches_and_closes_up_when_it_has_come_apart():
    play = game(line("a", "guardsman", 2, 10), off(30)).skip_to("movement")
    assert 'within 2"' in play.refusal(Move("a", "walk", {"a.1": ((10, 10, 0), (8, 10, 0))}))
    apart = unit("a", "guardsman", (10, 10), (11.5, 10), (17, 10))
    assert game(apart, off(30)).skip_to("movement").end_phase().at("a.3")[0] < 14.6


def test_those_who_have_not_fired_make_a_reserve_move_and_their_inches_add_up():
    play = game(armed("lasgun", profile="ogryn"), off(30)).skip_to("movement")
    play.give(play.step("a", 0, 6)).skip_to("reserve move").give(play.step("a", 0, 6))
    assert (play.at("a.1")[1], play.has("speed", "a.1")) == (22, 12)
    play = game(armed("lasgun"), off(20)).skip_to("shooting").give(Shoot("a", "b"), 1)
    assert play.state.active == 1


def test_those_who_move_in_reserve_keep_coherency_with_those_who_fired():
    pair = unit("a", "guardsman", (10, 10), {"at": (11.5, 10), "weapons": ["knife"]})
    play = game(pair, off(20)).skip_to("shooting").give(Shoot("a", "b"), 1)
    assert "has 0" in play.refusal(play.step("a", 0, 1))
    assert 'within 2"' in play.refusal(Move("a", "walk", {"a.2": ((11.5, 10, 0), (15, 10, 0))}))
    play.give(play.offer("a", "Move").aim((30, 10, 0)))
    assert play.at("a.1") == (10, 10, 0)
    assert 12.5 <= play.at("a.2")[0] <= 13


def test_no_reserve_move_is_made_within_four_inches_of_an_enemy_or_a_router():
    def may(blue, red, *marks):
        reserve = PhaseBegan(1, 0, "reserve move")
        return RULES.may_move(staged(blue, red).supposing(reserve, *marks), "a")

    assert may(armed(), off(4.1))
    assert not may(armed(), off(4))
    friends = [armed(), unit("c", "guardsman", (14, 10))]
    assert may(friends, off(20))
    assert not may(friends, off(20), Marked("broken", {"c": 1}))


def shot_up(models, *dice):
    red = line("b", "guardsman", models, 25)
    return game(armed("lasgun"), red).skip_to("shooting").give(Shoot("a", "b"), 4, 4, *dice)


def test_a_third_lost_to_shooting_calls_for_a_rout_test():
    assert "nerve" not in shot_up(4).log()
    assert "holds its nerve" in shot_up(3, *PASS).log()


def test_a_routed_unit_goes_four_inches_at_once_then_at_double_rate_and_may_rally():
    play = shot_up(3, *FAIL, *PASS)
    assert [words in play.log() for words in ('flees 4"', 'flees 8"', "rallies")] == [True] * 3
    assert play.at("b.2")[1] == pytest.approx(37, abs=0.8)
    assert not play.has("broken", "b")


def test_routers_who_reach_the_edge_leave_the_table():
    red = [unit("b", "guardsman", (10, 44)), unit("c", "guardsman", (40, 30))]
    play = game(armed("lasgun"), red)
    play.battle.intervene([Marked("broken", {"b": 1})])
    assert Wounded("b.1", 0, "flight") in play.skip_to("movement", side=1).latest(Wounded)


def beaten(*dice):
    red = unit(
        "b", "guardsman", (10, 11), (11.5, 11.5), (13, 11.5), (14.5, 11.5), weapons=["knife"]
    )
    return game(armed("knife"), red).end_phase(3, 2, 4, 1, *dice)


def test_losing_a_round_of_hand_to_hand_calls_for_a_rout_test():
    assert "holds its nerve" in beaten(*PASS).log()


def routed_in_contact():
    red = unit("b", "guardsman", (10, 11), (11, 10), weapons=["knife"])
    return game(armed("knife"), red).end_phase(2, 3, 4, 1, 3, 2, 4, *FAIL)


def test_winners_pursue_unless_they_pass_a_leadership_test():
    assert "holds its ground" in routed_in_contact().give(Choose("hold"), *PASS, *FAIL).log()
    assert "gives chase" in routed_in_contact().give(Choose("hold"), *FAIL, *FAIL).log()
    assert "gives chase" in routed_in_contact().give(Choose("pursue"), *FAIL).log()


def test_winners_pursue_though_they_have_killed_every_foe_who_touched_them():
    red = unit("b", "guardsman", (10, 11), (11.5, 11.5), weapons=["knife"])
    play = game(armed("knife"), red).end_phase(3, 2, 4, 1, *FAIL)
    assert play.alive("b") == [2]
    assert "gives chase" in play.give(Choose("pursue")).log()


def test_pursuers_must_charge_and_routers_who_are_caught_fight_at_skill_one():
    play = game(armed("knife"), off(6, weapons=["knife"]), first="Red")
    play.skip_to("reserve move", side=1)
    play.dice.faces += [*FAIL, 3, 6, *PASS]
    play.battle.intervene([Marked("pursuing", {"a": 1}), Marked("broken", {"b": 1})])
    assert "draws with B, on 7 (+6 best die, +1 Weapon Skill)" in play.log()


def test_a_charged_unit_may_run_away():
    play = game(armed("knife"), off(6)).give(Declare("a", "charge")).give(Choose("run"), *FAIL)
    assert "falls short" in play.log()
    assert play.has("broken", "b")


def test_fear_takes_a_cool_test_to_charge_or_to_stand():
    play = game(armed("knife"), off(6, "ogryn")).give(Declare("a", "charge"), *FAIL)
    assert "dares not charge" in play.log()
    play = game(armed("knife", profile="ogryn"), off(10))
    assert "is routed" in play.give(Declare("a", "charge"), *FAIL, *FAIL).log()


def test_a_frenzied_unit_fails_a_cool_test_near_the_enemy_and_must_charge():
    calm = game(armed("axe", profile="madboy"), off(7), dice=(2, 2))
    assert not calm.has("frenzied", "a")
    wild = game(armed("axe", profile="madboy"), off(7), dice=(2, 3))
    assert (wild.has("frenzied", "a"), wild.has("charging", "a")) == (1, 1)
    assert not game(armed("axe", profile="madboy"), off(8.1)).has("frenzied", "a")


def test_the_sides_deploy_in_standard_zones_and_a_die_each_decides_who_starts():
    squads = [{"id": id, "profile": "guardsman", "count": 3} for id in "ab"]
    play = game(*squads, first=None, dice=(5, 2))
    play.skip_to("declarations", 2, 5, side=1)
    assert play.at("a.1")[1] <= 12 and play.at("b.1")[1] >= 36


def test_victory_points_are_borrowed_from_second_edition():
    board = staged(armed(), line("b", "terminator", 2, 30))
    assert RULES.casualty_points(board.supposing(Wounded("b.1", 0, "")), 0) == 1


def test_falling_is_borrowed_from_second_edition():
    assert RULES.fall_odds(staged(armed()), "a.1", 3).kills[1] == pytest.approx(1 / 2 * 5 / 6)


def test_a_platform_goes_four_inches_and_only_a_rapier_takes_rough_ground_and_walls():
    wall = {"kind": "wall", "at": (10, 11.5), "length": 12}
    for terrain, north in ((MARSH, 2.2), (wall, 3)):
        play = game(battery("a", "tarantula", 10, 10), off(30), terrain).skip_to("movement")
        assert "blocked" in play.refusal(play.step("a", 0, north))
        play = game(battery("a", "rapier", 10, 10), off(30), terrain).skip_to("movement")
        assert play.give(play.step("a", 0, north)).at("a.1")[1] == 10 + north
    play = game(battery("a", "thudd-gun", 10, 10), off(30)).skip_to("movement")
    assert "needs" in play.refusal(play.step("a", 0, 4.1))


@pytest.mark.parametrize(
    ("gun", "weapon", "fires"),
    [
        ("tarantula", "lascannon", True),
        ("grav-platform", "scatter-laser", True),
        ("grav-platform", "lascannon", True),
        ("rapier", "laser-destroyer", False),
        ("thudd-gun", "thudd-shells", False),
    ],
)
def test_only_some_platforms_move_and_fire(gun, weapon, fires):
    board = staged(battery("a", gun, 10, 10, gun_weapons=[weapon]), off(30))
    moved = board.supposing(Marked("speed", {"a.1": 1}))
    assert (not RULES.shooting_odds(moved, "a", "b").reason) == fires


def towing(vehicle, y):
    play = game([battery("a", "thudd-gun", 10, 10), unit("c", vehicle, (10, y))], off(35))
    play.skip_to("movement").give(Move("c", "slow speed", {"c.1": ((10, y, 0), (10, y + 7, 0))}))
    return play, [offer for offer in play.prompt.offers("a") if offer.label.startswith("Be towed")]


def test_a_vehicle_that_is_no_bike_tows_a_weapon_from_within_an_inch():
    play, (offer,) = towing("rhino", 13.6)
    crowd = play.give(offer.order).board.crowd
    assert crowd.of(["a.1"]).gaps(crowd.of(["c.1"]))[0, 0] <= 1
    assert crowd.of(["a.1"]).gaps(crowd.of(["a.2", "a.3"])).max() <= 4
    assert not towing("rhino", 13.8)[1]
    assert not towing("marine-bike", 12.5)[1]


def test_a_crew_without_its_weapon_may_join_a_squad_or_another_crew():
    short_handed = unit("c", "guardsman", {"at": (16, 10), "profile": "rapier"}, (14, 10))
    play = game([battery("a", "rapier", 10, 10), short_handed], off(30)).skip_to("movement")
    points = sum(each.points for each in play.state.units.values())
    play.dice.faces += PASS
    play.battle.intervene([Wounded("a.1", 0, "shooting")])
    play.give(play.offer("a", "Join").order)
    assert (play.board.members("a"), len(play.board.members("c"))) == ([], 4)
    assert sum(each.points for each in play.state.units.values()) == points


def test_a_spotter_goes_where_he_likes_while_the_gunner_stays():
    rules = {"profiles": {"thudd-gun": {"special": ["spotter"]}}}
    play = game(battery("a", "thudd-gun", 10, 10), off(30), house_rules=rules).skip_to("movement")
    play.give(play.offer("a", "Move the spotter").aim((30, 10, 0)))
    assert (play.at("a.1")[0], play.at("a.3")[0]) == (10, pytest.approx(15.6, abs=0.2))


def test_vehicles_drive_by_speed_bands_and_stand_still_on_overwatch():
    play = game(unit("a", "rhino", (10, 10)), off(30)).skip_to("movement")
    play.give(Move("a", "combat speed", {"a.1": ((10, 10, 0), (10, 22, 0))}))
    assert (play.at("a.1")[1], play.has("speed", "a.1")) == (22, 12)
    play = game([unit("a", "rhino", (10, 10)), unit("c", "guardsman", (20, 10))], off(30))
    assert play.give(Declare("a", "overwatch")).skip_to("movement").prompt.units == ["c"]
