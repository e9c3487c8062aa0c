"""How the veteran plays for objectives and on the enemy's nerve. Blue is the veteran."""

import numpy as np
import pytest

from engine.ai import advise
from engine.ai.veteran.contest import Bid, Contest, best_plan
from engine.ai.veteran.journeys import ways_to
from engine.ai.veteran.outlook import Outlook
from engine.ai.veteran.placing import Stands
from engine.ai.veteran.situation import Situation
from engine.battle import Battle
from engine.events import Marked, Wounded
from engine.mission.objectives import standings
from engine.orders import Choose, Move, Shoot
from engine.readiness import Nerve
from engine.table.bodies import Body
from tests.ai.test_veteran import RULE_SETS, Drill, block, every_rule_set, guns
from tests.skirmish import board, line, unit

both_editions = pytest.mark.parametrize("rules", RULE_SETS[:2])


# Walls round (20, 22), with a gap that only a man can pass.
PEN = [(15, 22, (1, 11, 3)), (25, 22, (1, 11, 3)), (20, 27, (9, 1, 3)), (19, 17, (7, 1, 3))]


def flag(x, y, *z, id="flag", **keys):
    return {"id": id, "at": (x, y, *z), **keys}


def holders(drill):
    return [standing.side for standing in standings(drill.battle.board)]


def test_a_unit_is_relieved_so_that_it_can_take_what_only_it_can_reach():
    rich, poor = (Contest(worth, worth, [], (3, 3)) for worth in (500, 300))
    quick = {0: Bid(1, 0.9, 1, 10), 1: Bid(1, 0.9, 1, 10)}
    slow = {0: Bid(1, 0.8, 1, 10)}
    assert best_plan([rich, poor], [quick, slow]) == [1, 0]
    assert best_plan([poor], [{0: Bid(1, 0.9, 1, 10, cost=280)}]) == [None]


def test_an_objective_is_worth_most_to_whoever_would_be_first_at_the_flag():
    contest = Contest(300, 300, [Bid(1, 1, 0, 10)], (1, 1))
    early, late = (contest.worth([Bid(1, 1, first, 10)]) for first in (1, 0))
    assert (early, late) == pytest.approx((600 * 0.85, 600 * 0.15))


@both_editions
def test_it_takes_a_free_flag_before_one_that_the_enemy_stands_on(rules):
    flags = [flag(14, 20, id="held"), flag(37, 20, id="free")]
    keys = {"objectives": flags, "turns": 2, "rules": rules}
    drill = Drill(
        line("a", "guardsman", 3, 10, x=23),
        line("x", "space-marine", 3, 20, x=12.5),
        play=2,
        **keys,
    )
    assert holders(drill) == [1, 0]


def test_it_sets_out_sooner_where_it_will_not_be_allowed_to_run():
    """A walk and then a run would do, but nobody runs within 8 inches of the enemy."""

    def pace(*bystanders):
        squad, mob = line("a", "space-marine", 2, 10, x=20), line("x", "guardsman", 5, 4, x=30)
        keys = {"objectives": [flag(20, 22, points=1)], "turns": 2, "until": Move}
        broken = [Marked("broken", {each["id"]: 1}) for each in bystanders]
        return Drill(squad, [mob, *bystanders], prepared=broken, **keys).orders(Move)[0].pace

    assert (pace(), pace(unit("y", "gretchin", (20, 27)))) == ("walk", "run")


def test_it_holds_its_fire_to_reach_a_flag_with_its_reserve_move():
    squad, far = line("a", "guardsman", 3, 10, x=20), line("x", "space-marine", 3, 34, x=30)
    drill = Drill(squad, far, objectives=[flag(20, 20)], turns=1, rules="battle-manual")
    assert holders(drill) == [0] and not drill.attacks()
    assert "so as to move again" in drill.reasons()


@both_editions
def test_it_holds_a_flag_from_beneath_when_there_is_no_time_to_climb(rules):
    gantry = {"kind": "gantry", "at": (24, 20), "size": (10, 3), "seed": 1}
    keys = {"objectives": [flag(24, 20, 3.3, radius=4)], "turns": 1, "rules": rules}
    drill = Drill(line("a", "guardsman", 2, 13, x=23), line("x", "gretchin", 1, 47), gantry, **keys)
    assert holders(drill) == [0] and drill.at("a")[:, 2].max() < 1


@every_rule_set
def test_a_vehicle_parks_on_a_flag_as_time_runs_out(rules):
    keys = {"objectives": [flag(20, 22, radius=1)], "turns": 2, "rules": rules}
    drill = Drill(unit("a", "rhino", (20, 8)), line("x", "guardsman", 2, 30, x=20), play=2, **keys)
    assert holders(drill) == [0] and "drives for “flag”" in drill.reasons()


@both_editions
def test_a_vehicle_is_not_sent_to_a_flag_that_no_hull_can_reach(rules):
    pen = [block(x, y, size) for x, y, size in PEN]
    flags = [flag(20, 22, id="penned", points=5), flag(38, 20, id="open", points=3)]
    keys = {"objectives": flags, "terrain": pen, "turns": 2, "rules": rules}
    drill = Drill(unit("a", "rhino", (26, 10)), line("x", "gretchin", 1, 47), play=2, **keys)
    assert holders(drill) == [None, 0]


@both_editions
def test_a_mob_of_twenty_marches_at_full_pace(rules):
    mob = unit("a", "gretchin", *((16 + 1.3 * (n % 5), 3 + 1.3 * (n // 5)) for n in range(20)))
    keys = {"objectives": [flag(34, 28)], "turns": 5, "rules": rules}
    drill = Drill(mob, line("x", "gretchin", 1, 47, x=2), play=2, **keys)
    start = drill.start.crowd.of(drill.start.members("a")).at
    before, after = (
        np.linalg.norm(at - (34, 28, 0), axis=1).mean() for at in (start, drill.at("a"))
    )
    assert before - after > 15.5  # of two double moves of 4 inches


@pytest.mark.parametrize(("y", "throws"), [(13, False), (40, True)])
def test_a_blind_field_is_not_laid_on_the_way_to_a_flag(y, throws):
    thrower = unit("a", "guardsman", (20, 10), weapons=["blind-grenade"])
    keys = {"objectives": [flag(20, y)], "turns": 1, "rules": "battle-manual"}
    drill = Drill(thrower, line("x", "guardsman", 3, 28, x=19), **keys)
    assert bool(drill.orders(Shoot)) == throws


def test_a_shaken_unit_is_not_counted_on_to_advance():
    near, far = line("near", "space-marine", 2, 15, x=20), line("far", "guardsman", 2, 12, x=26)
    keys = {"objectives": [flag(22, 20)], "turns": 1, "prepared": [Marked("shaken", {"near": 1})]}
    assert holders(Drill([near, far], line("x", "gretchin", 1, 47), **keys)) == [0]


@every_rule_set
def test_it_shoots_the_unit_on_a_flag_in_the_last_turn(rules):
    team = guns("team", "heavy-bolter", (23, 8), (25, 8))
    idle, holder = (
        line("idle", "guardsman", 2, 30, x=16),
        line("holder", "guardsman", 2, 30, x=30.5),
    )
    keys = {"objectives": [flag(31, 30)], "turns": 1, "until": Shoot, "rules": rules}
    assert Drill(team, [idle, holder], **keys).orders(Shoot)[0].target == "holder"


def test_the_chance_of_failing_a_test_is_that_of_two_dice():
    assert [Nerve(leadership=most).fails for most in (7, 9, 12)] == pytest.approx(
        [15 / 36, 1 / 6, 0]
    )


@both_editions
def test_it_shoots_the_unit_that_is_one_loss_from_a_break_test(rules):
    """Both have lost as many, but only one of them in this turn."""
    rifles = guns("a", "boltgun", (24, 12))
    mobs = [line("early", "guardsman", 10, 26, x=8), line("late", "guardsman", 10, 26, x=26.5)]
    lost = {"second-edition": 2, "battle-manual": 3}[rules]
    losses = [Wounded(f"{id}.{n}", 0, "") for id in ("early", "late") for n in range(4, 4 + lost)]
    for calm, tottering in (("early", "late"), ("late", "early")):
        prepared = [*losses, Marked("mustered", {calm: 10 - lost})]
        drill = Drill(rifles, mobs, prepared=prepared, until=Shoot, rules=rules)
        assert drill.orders(Shoot)[0].target == tottering


def test_a_fight_is_worth_more_where_its_loser_may_rout():
    def worth(rules):
        staged = board(
            unit("a", "marine-captain", (20, 10)), line("x", "guardsman", 10, 14), rules=rules
        )
        situation = Situation(staged, 0)
        return situation.fight("a", "x") / situation.each("x")

    assert worth("battle-manual") > 1.5 * worth("second-edition")


def test_no_model_stands_in_a_friends_line_of_fire():
    """The two best places are one behind the other, and a third is beside them."""
    places = np.array([(10, 10, 0), (10, 11.2, 0), (11.2, 11.2, 0)], float)
    stands = Stands(places, [Body()] * 2, aims=np.tile((10.0, 30, 0), (3, 1)))
    worth = np.tile([1.0, 1.0, 0.8], (2, 1))
    assert sorted(stands.best(worth, coherency=2)) == [0, 1]
    chosen = stands.best(worth, coherency=2, fire=np.full((2, 3), 0.5))
    assert 2 in chosen and stands.clear_fire(chosen).tolist() == [1, 1]
    assert stands.clear_fire(np.array([0, 1])).tolist() == [0, 1]


def test_one_model_in_view_draws_more_than_his_share_of_fire():
    battery = line("x", "guardsman", 5, 26, x=20)
    staged = board(line("a", "guardsman", 5, 10, x=20), battery, block(15, 12, (8, 1, 4)))
    places = np.array([*((12 + n * 1.1, 10.8, 0) for n in range(4)), (22, 10.8, 0)], float)
    situation = Situation(staged, 0)
    outlook = Outlook(situation, "a", places, places)
    hidden, exposed = outlook.gunfire_on(np.arange(4)), outlook.gunfire_on(np.array([4] * 5))
    assert outlook.gunfire_on() - hidden > 0.3 * (exposed - hidden)


def test_an_outgunned_squad_hides_to_a_man():
    squad = line("a", "guardsman", 4, 8, x=20, weapons=["laspistol"])
    battery = guns("x", "heavy-bolter", *((18 + 2 * n, 36) for n in range(4)))
    wall = {"kind": "wall", "at": (22, 11), "length": 9}
    drill = Drill(squad, battery, wall, objectives=[flag(22, 9)])
    assert drill.battle.state.mark("hidden", "a")


@both_editions
def test_a_unit_with_nothing_better_to_do_goes_on_overwatch(rules):
    squad, mob = line("a", "guardsman", 3, 10, x=20), line("x", "guardsman", 3, 30, x=20)
    keys = {"objectives": [flag(21.5, 10), flag(21.5, 30, id="far")], "turns": 1, "rules": rules}
    assert Drill(squad, mob, block(22, 27, (20, 2, 4)), **keys).declared() == ["overwatch"]


def test_it_does_not_give_up_a_shot_in_reply_for_a_move_that_is_not_on_offer():
    squad, mob = line("a", "guardsman", 5, 10, x=20), line("x", "guardsman", 5, 30, x=20)
    keys = {"objectives": [flag(42, 10)], "turns": 3, "rules": "waffle", "first": "Red"}
    battle, replies = Battle(board(squad, mob, **keys), 1), []
    while battle.state.turn <= 1:
        advice = advise(battle, "recruit" if battle.prompt.side else "veteran")
        replies += [advice.reason] * (battle.prompt.side == 0 and battle.state.active == 1)
        battle.answer(advice.order)
    assert replies and not any("holds its fire" in reason for reason in replies)


def test_a_gun_that_fires_unseen_is_not_put_on_overwatch():
    mortar = unit("a", "mole-mortar", (20, 10), {"at": (21.8, 10), "profile": "squat"})
    mob = line("x", "guardsman", 5, 30, x=18)
    drill = Drill(mortar, mob, block(21, 27, (20, 2, 4)), rules="battle-manual")
    assert "overwatch" not in drill.declared() and "most harm" in drill.reasons()


def test_it_plans_its_two_moves_as_one():
    """Halfway is in the open, and it would not go there but for the shelter beyond."""
    runner, battery = unit("a", "guardsman", (20, 10)), line("x", "space-marine", 5, 28, x=17)
    drill = Drill(runner, battery, block(28.5, 11.2, (5, 1, 4)), rules="battle-manual")
    assert drill.at("a")[0, 0] > 26 and not drill.attacks()


def test_its_victors_try_not_to_pursue():
    victor, mob = unit("a", "space-marine", (20, 10)), unit("x", "guardsman", (20, 11))
    routed = [Marked(name, {"x": 1}) for name in ("broken", "routing")]
    drill = Drill(victor, mob, prepared=routed, rules="battle-manual")
    assert Choose("hold") in drill.orders(Choose) and Choose("pursue") not in drill.orders(Choose)


def test_ways_are_searched_only_round_the_goal_however_large_the_table():
    staged = board(
        unit("a", "guardsman", (9, 9)), line("x", "gretchin", 1, 30), table={"size": (24, 144)}
    )
    gait, points = staged.rules.walkers(staged, "a").gait, staged.table.lattice.points
    near, far = (ways_to(staged, gait, np.array([9.0, 9, 0]), 3, span) for span in (20, 100))
    assert points[np.isfinite(near), 1].max() < 50 < 120 < points[np.isfinite(far), 1].max()
    assert (near == far)[np.isfinite(near)].all()
