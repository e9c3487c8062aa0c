"""Sight, nominating, hitting, scatter, sustained fire and overwatch, with scripted dice."""

import numpy as np
import pytest

from engine.battle import Battle
from engine.events import Attacked, Marked, PieceChanged
from engine.orders import Declare, Move, Pass, Shoot
from engine.rules import rule_set
from tests.battle_manual.manual_bench import (
    ARROW,
    HIT_FACE,
    armed,
    battery,
    game,
    off,
    shoot,
    staged,
)  # fmt: skip
from tests.skirmish import line, unit

RULES = rule_set("battle-manual")
FIRE = Shoot("a", "b")
STEP_UP = {"kind": "block", "at": (10, 10), "size": (3, 3, 1)}


def wall(y, kind="wall"):
    return {"kind": kind, "at": (10, y), "length": 8}


def sees(*sides, **keys):
    board = staged(*sides, **keys)
    visible = RULES.sighting(board, "a", "b").visible
    assert visible == (not RULES.shooting_odds(board, "a", "b").reason)
    return visible


@pytest.mark.parametrize("kind", ["wall", "hedge", "sandbags"])
def test_a_low_obstacle_blocks_sight_on_level_ground_but_not_from_higher_up(kind):
    assert not sees(armed("lasgun"), off(14), wall(17, kind))
    assert sees(armed("lasgun", at=(10, 10, 1)), off(14), [wall(17, kind), STEP_UP])
    board = staged(armed("lasgun", at=(10, 10, 1)), off(14), [wall(17, kind), STEP_UP])
    assert RULES.sighting(board, "b", "a").visible
    board = staged(armed("lasgun"), off(14), wall(17, kind) | {"id": "it"})
    assert RULES.sighting(board, "a", "b").blocked_by == ["it"]


def test_a_moves_forecast_sees_what_a_shot_would():
    play = game(armed("lasgun"), off(14), wall(15)).skip_to("movement")
    assert not RULES.forecast(play.board, play.step("a", 0, 1)).seen
    assert RULES.forecast(play.board, play.step("a", 0, 4)).seen == {"b": 1}


def test_a_planner_takes_it_that_those_behind_an_obstacle_will_show_themselves():
    for y, open_line in ((11, True), (17, False), (24, True)):
        board = staged(armed(), off(14), wall(y))
        ours, theirs = board.crowd.of(["a.1"]), board.crowd.of(["b.1"])
        assert RULES.unhindered(board, ours, theirs, np.ones((1, 1), bool)).all() == open_line


def test_whoever_fires_from_cover_can_be_shot_at_until_his_next_turn():
    play = game(armed("lasgun"), off(14), wall(11))
    assert not RULES.sighting(play.board, "b", "a").visible
    play.skip_to("shooting").give(play.offer("a", "Shoot from cover").order, 1)
    play.skip_to("shooting", side=1).give(Shoot("b", "a"), 5)
    assert play.rolls() == [("to hit", "6+")]
    assert not RULES.sighting(play.skip_to("movement", turn=2).board, "b", "a").visible


def test_those_behind_cover_may_keep_their_heads_down_while_the_rest_fire():
    squad = unit("a", "guardsman", (13, 10), (15.5, 10))
    play = game(squad, unit("b", "guardsman", (14, 25)), wall(11)).skip_to("shooting")
    play.give(Declare("a", "heads down", "b"), 1)
    assert play.latest(Attacked)[0].lines == (("a.2", "b.1"),)
    assert not play.has("exposed", "a.1")


def test_a_model_at_a_corner_leans_out_and_is_then_a_target_in_hard_cover():
    corner = {"kind": "block", "at": (8.5, 12), "size": (4, 2, 4)}
    play = game(armed("lasgun"), off(14), corner)
    assert not RULES.sighting(play.board, "b", "a").visible
    play.skip_to("shooting").give(FIRE, 1)
    assert play.has("leaning", "a.1") == 91
    play.skip_to("shooting", side=1).give(Shoot("b", "a"), 5)
    assert play.rolls() == [("to hit", "6+")]
    assert not sees(armed("lasgun"), off(14), corner | {"at": (10, 12)})


def test_a_wood_is_seen_two_inches_into_and_never_through():
    wood = {"kind": "wood", "at": (10, 25), "size": (10, 10)}
    assert shoot(staged(armed("lasgun"), off(10.5), wood), 1).needs == ["4+"]
    assert not sees(armed("lasgun"), off(12), wood)
    assert sees(armed("lasgun", at=(10, 28.5)), off(28), wood)
    assert not sees(armed("lasgun"), off(20), wood | {"at": (10, 20), "size": (8, 1.5)})


def test_a_model_blocks_sight_on_level_ground_but_not_for_the_high_or_the_huge():
    runt = unit("runt", "gretchin", (10, 17))
    assert not sees([armed("lasgun"), runt], off(14))
    assert sees([armed("lasgun", at=(10, 10, 1)), runt], off(14), STEP_UP)
    assert sees([unit("a", "marine-dreadnought", (10, 10)), runt], off(14))


def test_soft_cover_is_minus_one_and_hard_cover_minus_two():
    for kind, need in (("hedge", "5+"), ("wall", "6+")):
        board = staged(armed("lasgun"), off(14), wall(24, kind))
        assert shoot(board.supposing(Marked("exposed", {"b.1": 1})), 1).needs == [need]


def test_a_crater_is_hard_cover_even_from_its_lip():
    crater = {"kind": "crater", "at": (10, 13), "size": (7, 7)}
    assert RULES.sighting(staged(armed("lasgun"), off(2), crater), "a", "b").cover == "hard"


def test_the_arc_is_ninety_degrees_and_a_target_on_its_line_needs_a_four():
    def at(x):
        return staged(armed("lasgun"), unit("b", "guardsman", (x, 20)))

    assert shoot(at(19), 1).needs == ["4+"]
    assert shoot(at(20.3), 3).needs == ["4+"]
    assert shoot(at(20.3), 4, 1).needs == ["4+", "4+"]
    assert "outside the arc" in RULES.shooting_odds(at(21), "a", "b").reason


@pytest.mark.parametrize(
    ("skill", "inches", "dice", "needs"),
    [(10, 0, [1], ["2+"]), (3, 9.9, [1], ["4+"]), (3, 10, [1], ["5+"]), (3, 20, [1], ["5+"]),
     (3, 21, [1], ["6+"]), (2, 21, [6, 3], ["6+", "4+"]), (1, 21, [6, 4], ["6+", "5+"])],
)  # fmt: skip
def test_to_hit_goes_by_skill_and_the_targets_speed(skill, inches, dice, needs):
    rules = {"profiles": {"guardsman": {"ballistic_skill": skill}}}
    board = staged(armed("lasgun"), off(20), house_rules=rules)
    assert shoot(board.supposing(Marked("speed", {"b.1": inches})), *dice).needs == needs


def test_nine_to_hit_needs_two_sixes_and_ten_cannot_be_done():
    rules = {"profiles": {"guardsman": {"ballistic_skill": 1}}}
    fast = Marked("speed", {"b.1": 21})
    nine = staged(armed("musket"), off(20), house_rules=rules).supposing(fast)
    assert shoot(nine, 6, 5).needs == ["6+", "6+"]
    ten = staged(armed("ripper-gun"), off(8), house_rules=rules).supposing(fast)
    assert not shoot(ten).needs


def test_a_vehicle_at_fast_speed_fires_at_minus_one():
    board = staged(unit("a", "rhino", (10, 8)), off(20)).supposing(Marked("fast speed", {"a.1": 1}))
    assert shoot(board, 1).needs == ["4+"]


def test_every_target_is_nominated_before_any_shot_is_rolled():
    blue = [armed("lasgun"), unit("c", "guardsman", (14, 10))]
    play = game(blue, [off(10), unit("d", "guardsman", (40, 45))], options={}).skip_to("shooting")
    assert not RULES.allows_measuring(play.board)
    play.give(FIRE)
    assert "has fired" in play.refusal(FIRE)
    play.give(Shoot("c", "b"), 3, 4)
    assert "has no target left" in play.log()


def test_a_nominated_shot_that_is_out_of_range_misses():
    play = game(armed("lasgun"), off(26), options={}).skip_to("shooting").give(FIRE)
    assert "wastes" in play.log()
    assert "26.0" not in play.log()
    assert play.alive("b")


def test_losses_are_the_nearest_but_a_specialist_takes_his_share_at_random():
    gunner = {"at": (13, 23), "weapons": ["plasma-gun"]}
    squad = unit("b", "guardsman", (11.5, 22), (10, 21), gunner)
    assert shoot(staged(armed("lasgun"), squad), 4, 2, 4).dead == ["b.2"]
    assert shoot(staged(armed("lasgun"), squad), 4, 3, 4).dead == ["b.3"]


def test_shots_into_a_combat_fall_at_random_on_both_sides():
    blue = [armed("lasgun"), unit("friend", "guardsman", (11, 21))]
    assert shoot(staged(blue, off(10)), 4, 2, 4).dead == ["friend.1"]
    assert "hand-to-hand" in RULES.shooting_odds(staged(blue, off(10)), "b", "a").reason


def test_a_blast_hits_those_wholly_under_and_those_on_its_edge_on_a_four():
    squad = unit("b", "gretchin", (10, 31), (11.3, 31), (8, 31), (14, 31))
    shot = shoot(staged(armed("multi-melta"), squad), 4, 2, 2, 3)
    assert (shot.landed, shot.dead) == ([(10, 31)], ["b.1", "b.2"])


def test_a_miss_scatters_one_die_on_an_arrow_and_two_on_a_hit_up_to_half_the_range():
    def lands(inches, *dice):
        return shoot(staged(armed("multi-melta"), off(inches)), 1, *dice).landed

    assert lands(20, ARROW, 5, 3) == [(15, 31)]
    assert lands(20, HIT_FACE, 3, 4, 12) == [(10, 38)]
    assert lands(10, HIT_FACE, 5, 6, 3) == [(15, 21)]


@pytest.mark.parametrize(
    ("dice", "landed", "mark"),
    [
        ((1, 1), [(10, 10)], "ruined"),
        ((2, 5), [(10, 15)], None),
        ((3,), [], "dud jam"),
        ((4,), [], None),
        ((5,), [], None),
        ((6, 4, 6, 3, 5), [(15, 14)], None),
    ],
)
def test_a_double_on_a_hit_rolls_on_the_dud_table(dice, landed, mark):
    shot = shoot(staged(armed("multi-melta"), off(20)), 1, HIT_FACE, 2, 2, *dice)
    assert shot.landed == landed
    marks = [name for name in ("ruined", "dud jam") if shot.has(name, "a.1/multi-melta")]
    assert marks == [mark] * bool(mark)


def test_a_dud_jam_is_mended_on_a_four_as_a_turn_spent_standing_ends():
    play = game(armed("multi-melta"), off(20)).skip_to("shooting").give(FIRE, 1, HIT_FACE, 2, 2, 3)
    play.skip_to("reserve move", turn=2).end_phase(4)
    assert not play.has("dud jam", "a.1/multi-melta")


def test_sustained_fire_goes_on_while_it_wounds_easier_on_the_same_target_and_harder_on_the_next():
    marines = unit("b", "space-marine", (10, 25), (12.5, 25), (20, 25))
    shot = shoot(staged(armed("storm-bolter"), marines), 4, 4, 5, 3, 4, 1, 5, 4, 1)
    assert shot.needs[::3] == ["4+", "3+", "5+"]
    assert shot.dead == ["b.1", "b.2"]
    assert len(shoot(staged(armed("storm-bolter"), marines), 4, 3).needs) == 2


def test_sustained_fire_passes_to_another_unit_within_four_inches_but_never_begins_there():
    red = [off(14, "gretchin"), unit("c", "gretchin", (14, 24)), unit("d", "gretchin", (4, 25))]
    board = staged(armed("storm-bolter"), red)
    one, more = 1 / 2 * 4 / 6, 2 / 6 * 4 / 6
    assert RULES.shooting_odds(board, "a", "b").kills[2] == pytest.approx(one * more)
    assert shoot(board, 4, 3, 5, 3).dead == ["b.1", "c.1"]


def test_a_battle_saved_among_its_nominations_resumes_there():
    def sides():
        return staged([armed("lasgun"), unit("c", "guardsman", (14, 10))], off(10), options={})

    battle = Battle(sides(), 1)
    for order in (Pass(), Pass(), FIRE):
        battle.answer(order)
    resumed, whole = Battle.resume(sides(), 1, battle.progress())
    for each in (battle, resumed):
        each.answer(Pass())
    assert whole
    assert resumed.events == battle.events
    assert any(isinstance(event, Attacked) for event in resumed.events)


def test_a_one_after_the_first_shot_jams_until_a_four_is_rolled_standing_still():
    play = game(armed("storm-bolter"), off(14, "space-marine")).skip_to("shooting")
    assert not play.give(FIRE, 1).has("jammed", "a.1/storm-bolter")
    assert play.skip_to("shooting", turn=2).give(FIRE, 4, 4, 5, 1).has("jammed", "a.1/storm-bolter")
    play.skip_to("movement", turn=3).give(play.step("a", 0, 1))
    play.skip_to("movement", turn=4).end_phase(4)
    assert not play.offer("a", "Shoot").refusal


def test_a_unit_may_keep_to_single_shots():
    play = game(armed("storm-bolter"), off(14, "space-marine")).skip_to("shooting")
    play.give(play.offer("a", "Single shots").order).give(FIRE, 4, 4, 5)
    assert len(play.rolls()) == 3


def test_turning_on_the_spot_stops_a_move_or_fire_weapon_and_standing_does_not():
    play = game(armed("lascannon"), unit("b", "guardsman", (14, 30))).skip_to("movement")
    assert not play.give(Move("a", "walk")).offer("a", "Shoot").refusal
    play.skip_to("movement", turn=2)
    turn = Move("a", "walk", facings={"a.1": 10})
    assert RULES.forecast(play.board, turn).warnings
    assert play.give(turn).state.phase == "reserve move"


def test_riders_and_dreadnoughts_fire_heavy_weapons_on_the_move():
    for profile in ("rough-rider", "ork-dreadnought"):
        board = staged(armed("heavy-bolter", profile=profile), off(14))
        assert not RULES.shooting_odds(
            board.supposing(Marked("speed", {"a.1": 3})), "a", "b"
        ).reason


def watched(red, terrain=(), blue=None):
    play = game(blue or armed("lasgun"), red, terrain).give(Declare("a", "overwatch"))
    return play.skip_to("declarations", side=1)


def test_overwatch_fires_once_during_the_enemys_move():
    play = watched(off(26)).end_phase()
    play.give(play.step("b", 0, -4))
    assert play.prompt.side == 0
    assert 24 < play.at("b.1")[1] - 10 <= 25
    play.give(FIRE, 1)
    assert (play.rolls(), play.at("b.1")[1]) == ([("to hit", "4+")], 33)
    assert not play.has("overwatch", "a")


def test_overwatch_may_fire_on_those_who_stand_still_and_lapses_with_the_next_turn():
    play = watched(off(20)).end_phase().end_phase()
    assert "on overwatch" in play.prompt.question
    assert play.end_phase().has("overwatch", "a")
    assert not play.skip_to("declarations", turn=2).has("overwatch", "a")


def test_overwatch_is_at_minus_one_against_chargers_and_those_who_take_cover():
    play = watched(off(6)).give(Declare("b", "charge"))
    play.give(play.prompt.default)
    assert "-1 charging the firer" in play.offer("a", "Fire").details()[0]
    play = watched(off(20), {"kind": "wood", "at": (10, 36), "size": (8, 8)}).end_phase()
    play.give(play.step("b", 0, 2))
    assert "-1 entering cover" in play.offer("a", "Fire").details()[0]


def test_a_mover_who_is_knocked_back_or_webbed_by_overwatch_goes_no_further():
    for gun, dice, y in (("solid-shot", (6, 1, 1), 18), ("web-pistol", (6,), 16)):
        play = watched(off(5), blue=armed(gun)).end_phase()
        assert play.give(play.step("b", 3, 0)).give(FIRE, *dice).at("b.1") == (10, y, 0)


def test_being_shot_at_always_ends_overwatch():
    play = watched(off(20)).skip_to("shooting", side=1).give(Shoot("b", "a"), 1)
    assert "loses overwatch" in play.log()


def test_a_stray_blast_ends_overwatch():
    board = staged(armed("multi-melta"), [off(20), unit("c", "guardsman", (15, 31))])
    shot = shoot(board.supposing(Marked("overwatch", {"c": 1})), 1, ARROW, 5, 3, 1)
    assert not shot.has("overwatch", "c")


def test_each_model_on_overwatch_has_its_own_shot_and_only_within_its_arc():
    pair = unit("a", "guardsman", (10, 10), {"at": (12, 10), "facing": 180})
    play = watched(off(20), blue=pair).end_phase().end_phase().give(FIRE, 1)
    assert play.latest(Attacked)[0].lines == (("a.1", "b.1"),)
    assert play.has("overwatch", "a")


def test_the_optional_rule_keeps_fire_on_the_nearest_target_of_its_sort():
    def reason(nearer, *marks, terrain=(), rule=True):
        options = {"pre_measuring": True, "nearest_target": rule}
        red = [off(20), unit("c", nearer, (15, 20))]
        board = staged(armed("lasgun"), red, terrain, options=options).supposing(*marks)
        return RULES.shooting_odds(board, "a", "b").reason

    assert "is nearer" in reason("guardsman")
    assert not reason("guardsman", rule=False)
    assert not reason("rhino")
    assert not reason("guardsman", Marked("broken", {"c": 1}))
    assert not reason("guardsman", terrain={"kind": "wood", "at": (16, 21), "size": (4, 4)})


def test_a_building_that_the_enemy_holds_can_be_shot_down():
    ruin = {"kind": "ruin", "id": "hab", "at": (10, 30), "size": (6, 6), "floors": 2}
    play = game(armed("lascannon"), off(19), ruin).skip_to("shooting")
    play.give(play.offer("a", "Shoot at the hab").order, 4, 6, 3, 3, 6, 6)
    assert play.latest(PieceChanged)[-1].destroyed


def test_an_empty_building_is_a_target_only_if_the_mission_wants_it_down():
    def offered(*objectives):
        ruin = {"kind": "ruin", "id": "hab", "at": (10, 30), "size": (6, 6), "floors": 2}
        play = game(armed("lascannon"), off(5, "gretchin"), ruin, objectives=objectives)
        return "Shoot at the hab" in [o.label for o in play.skip_to("shooting").prompt.offers("a")]

    assert offered({"id": "raze", "kind": "destroy", "piece": "hab", "at": (10, 30)})
    assert not offered()


def test_a_support_weapon_is_picked_from_its_crew_only_at_short_range():
    target = battery("b", "rapier", 10, 22)
    assert shoot(staged(armed("lasgun"), target), 4, 4, manner="at the crew").dead == ["b.2"]
    assert shoot(
        staged(armed("lascannon"), target), 4, 1, 1, 1, 1, manner="at the weapon"
    ).dead == ["b.1"]
    far = battery("b", "rapier", 10, 30)
    assert "wastes" in shoot(staged(armed("lasgun"), far), manner="at the crew").log
    assert shoot(staged(armed("lasgun"), far), 4, 3, 4).dead == ["b.2"]


def test_a_support_weapon_has_armour_ten():
    target = battery("b", "rapier", 10, 22)
    assert "holds" in shoot(staged(armed("boltgun"), target), 4, 5, manner="at the weapon").log
    assert shoot(staged(armed("boltgun"), target), 4, 6, 1, manner="at the weapon").dead == ["b.1"]


def test_a_rapier_has_an_arc_of_forty_five_degrees_and_needs_a_crewman_within_four_inches():
    def fires(gun, red, *dice):
        return "wastes" not in shoot(staged(gun, red), *dice, weapon="gun").log

    assert fires(battery("a", "rapier", 10, 10), off(15), 1)
    assert not fires(battery("a", "rapier", 10, 10), unit("b", "guardsman", (19, 25)))
    far_crew = unit("a", "guardsman", {"at": (10, 10), "profile": "rapier"}, (15.6, 10))
    assert not fires(far_crew, off(15))


def test_a_support_weapon_without_crew_is_lost():
    crew = unit("b", "guardsman", {"at": (10, 22), "profile": "rapier"}, (12, 22))
    play = game(armed("lasgun"), [crew, line("c", "gretchin", 1, 45)]).skip_to("shooting")
    assert not play.give(Declare("a", "at the crew", "b"), 4, 4).alive("b")


def test_a_shot_is_not_blamed_on_sight_when_those_in_view_are_out_of_range():
    screen = {"kind": "wall", "at": (10, 20), "length": 1.5, "height": 3}
    foes = unit("b", "guardsman", (10, 33.5), (12.5, 35.1))
    reason = RULES.shooting_odds(staged(armed("lasgun"), foes, screen), "a", "b").reason
    assert "seen of it is out of range" in reason


def test_a_unit_that_loses_overwatch_in_its_own_turn_still_does_nothing_in_it():
    play = game(armed("lasgun"), unit("b", "guardsman", (10, 30), weapons=["lasgun"]))
    play.skip_to("declarations", side=1).give(Declare("b", "overwatch"))
    play.skip_to("declarations", turn=2).give(Declare("a", "overwatch"))
    play.give(Shoot("b", "a"), 1)
    assert "loses overwatch" in play.log()
    assert (play.state.active, play.state.phase) == (1, "declarations")


def test_the_log_says_why_a_hopeless_shot_rolls_no_die():
    assert "cannot hit" not in shoot(staged(armed("lasgun"), off(20)), 1).log
    blind = {"profiles": {"guardsman": {"ballistic_skill": 1}}}
    wild = {"weapons": {"lasgun": {"to_hit": [-4, -4]}}}
    assert "cannot hit" in shoot(staged(armed("lasgun"), off(20), house_rules=blind | wild)).log
