"""Each of the veteran's habits, staged on a small table. Blue is the veteran, and Red is idle."""

from collections import defaultdict

import numpy as np
import pytest

from engine.ai import advise
from engine.ai.veteran.proving import MOVED, STILL, bands, kit_of, proving_ground
from engine.battle import Battle
from engine.events import Attacked, CloudChanged, Marked, Moved, PhaseBegan, Wounded
from engine.mission.objectives import standings
from engine.odds import mean
from engine.orders import Declare, Deploy, Move, Pass, Shoot
from engine.rules.common.drifting import swept_chance
from engine.templates import Cloud
from tests.skirmish import board, line, unit

RULE_SETS = ["second-edition", "battle-manual", "waffle"]
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


class Drill:
    """The veteran plays Blue for so many turns, while Red takes every default."""

    def __init__(self, *sides, play=1, until=None, prepared=(), **keys):
        self.battle = battle = Battle(board(*sides, **keys), 1)
        self.start, self.advice = battle.board.with_state(battle.state), []
        self.in_phase = defaultdict(list)
        while battle.prompt and battle.state.turn <= play:
            if prepared and battle.state.turn:
                battle.intervene(prepared)
                prepared = ()
            if battle.prompt.side:
                battle.answer(battle.prompt.default)
                continue
            self.advice.append(advice := advise(battle, "veteran"))
            self.in_phase[battle.state.phase].append(advice.order)
            if until and isinstance(advice.order, until):
                break
            battle.answer(advice.order)

    def at(self, unit):
        return self.battle.board.crowd.of(self.battle.board.members(unit)).at

    def orders(self, kind):
        return [advice.order for advice in self.advice if isinstance(advice.order, kind)]

    def declared(self):
        return [order.intention for order in self.orders(Declare)]

    def moved(self):
        return {model for order in self.orders(Move) for model in order.paths}

    def reasons(self):
        return " ".join(advice.reason for advice in self.advice)

    def attacks(self):
        return [
            e
            for e in self.battle.events
            if isinstance(e, Attacked) and e.unit in self.start.units_of(0)
        ]


def guns(id, weapon, *places):
    return unit(id, "space-marine", *places, weapons=[weapon])


def block(x, y, size):
    return {"kind": "block", "at": (x, y), "size": size}


@every_rule_set
@pytest.mark.parametrize("gap", [7, 22])
def test_what_it_knows_of_a_weapon_is_the_rules_own_odds(rules, gap):
    staged = board(
        guns("a", "boltgun", (13.2, 10)),
        line("x", "guardsman", 5, 11 + gap, pitch=1.6),
        rules=rules,
    )
    fire = proving_ground(staged).fire(kit_of(staged.state.models["a.1"]), "guardsman")
    true = mean(staged.rules.shooting_odds(staged, "a", "x").kills)
    assert true and fire[STILL, 0, bands(np.array(gap))] == pytest.approx(true, rel=0.01)
    assert fire[STILL, 2].sum() < fire[STILL, 0].sum() and not fire[STILL, 0, bands(np.array(25))]


@pytest.mark.parametrize(
    ("rules", "troop"),
    [("second-edition", "rapier"), ("battle-manual", "rapier"), ("battle-manual", "death-jester")],
)
def test_it_does_not_take_a_crewed_gun_or_a_slow_poison_for_harmless(rules, troop):
    staged = board(line("a", "guardsman", 1, 10), line("x", "guardsman", 1, 30), rules=rules)
    kit = troop, staged.catalogue.profiles[troop].weapons
    assert proving_ground(staged).fire(kit, "guardsman")[STILL, 0, bands(np.array(20))] > 0.2


def test_it_knows_a_house_rule_and_the_next_battle_does_not():
    def reach(**keys):
        staged = board(guns("a", "boltgun", (9, 9)), line("x", "guardsman", 1, 30), **keys)
        fire = proving_ground(staged).fire(("space-marine", ("boltgun",)), "guardsman")
        return bool(fire[MOVED, 0, bands(np.array(39))])

    assert reach(house_rules={"weapons": {"boltgun": {"range": [12, 40]}}}) and not reach()


@every_rule_set
def test_heavy_weapons_climb_to_see_over_a_wall(rules):
    ruin = {"kind": "ruin", "at": (24, 9), "size": (8, 6), "floors": 2, "damage": 0.2, "seed": 1}
    screen = {"kind": "wall", "at": (24, 18), "length": 47, "height": 2.2}
    team = guns("team", "heavy-bolter", (23, 4), (25, 4))
    drill = Drill(
        team, line("x", "guardsman", 10, 40, x=17), [ruin, screen], play=3, turns=6, rules=rules
    )
    assert (drill.at("team")[:, 2] > 2.5).all()
    assert "floor" in drill.reasons() and drill.attacks()


@every_rule_set
def test_a_heavy_weapon_with_a_target_keeps_still(rules):
    team = guns("team", "heavy-bolter", (20, 8), (22, 8))
    cover = {"kind": "crater", "at": (26, 10)}
    drill = Drill(team, line("x", "guardsman", 8, 38, x=16), cover, rules=rules, play=1)
    assert not drill.moved() and drill.attacks()


@every_rule_set
def test_it_advances_through_dead_ground(rules):
    """The flag is straight ahead, and a step to the left puts a long block between it and guns."""
    scouts = line("scouts", "guardsman", 2, 6, x=12, weapons=["laspistol"])
    battery = guns("x", "heavy-bolter", (44, 10), (44, 12), (44, 14), (44, 16))
    flag = {"id": "flag", "at": (13, 26), "points": 1}
    keys = {"objectives": [flag], "turns": 5, "rules": rules}
    screen = block(15.5, 19, (1, 21, 3))
    drill = Drill(scouts, {**battery, "facing": 270}, screen, **keys)
    assert drill.battle.board.rules.sighting(drill.start, "x", "scouts").visible
    assert not drill.battle.board.rules.sighting(drill.battle.board, "x", "scouts").visible
    assert drill.at("scouts")[:, 1].min() > 8.5 and "dead ground" in drill.reasons()


@pytest.mark.parametrize("rules", RULE_SETS[:2])
def test_it_sets_overwatch_where_the_enemy_must_come_into_view(rules):
    team = guns("team", "heavy-bolter", (23, 6), (25, 6))
    mob, flag = line("x", "ork-boy", 3, 33, x=19), {"id": "flag", "at": (28, 26)}
    drill = Drill(team, mob, block(20, 30, (9, 2, 4)), objectives=[flag], turns=2, rules=rules)
    assert drill.declared() == ["overwatch"]


def test_it_keeps_out_of_a_lane_that_is_covered_by_overwatch():
    def crosses(*prepared):
        runner = line("runner", "guardsman", 2, 10, x=20, weapons=["laspistol"])
        battery = guns("x", "heavy-bolter", (24, 40), (25.5, 40), (22.5, 40), (27, 40))
        walls = [block(14, 13, (17, 1, 4)), block(33.5, 13, (17, 1, 4))]
        flag = {"id": "flag", "at": (42, 10), "points": 2}
        keys = {"objectives": [flag], "turns": 4, "prepared": prepared}
        return Drill(runner, battery, walls, until=Move, **keys).orders(Move)[0].paths

    assert max(path[-1][0] for path in crosses().values()) > 26
    assert all(path[-1][0] < 23 for path in crosses(Marked("overwatch", {"x": 1})).values())


@every_rule_set
def test_it_finishes_a_mauled_unit_before_scratching_a_fresh_one(rules):
    team = guns("team", "heavy-bolter", (23, 8), (25, 8))
    fresh, mauled = (
        line("fresh", "guardsman", 10, 30, x=8),
        line("mauled", "guardsman", 10, 30, x=26.5),
    )
    losses = [Wounded(f"mauled.{n}", 0, "") for n in range(3, 11)]
    calm = Marked("tested", {"mauled": 1}), Marked("mustered", {"mauled": 2})
    drill = Drill(team, [fresh, mauled], prepared=[*losses, *calm], until=Shoot, rules=rules)
    assert drill.orders(Shoot)[0].target == "mauled"


@every_rule_set
@pytest.mark.parametrize(
    ("ours", "theirs", "charges"),
    [("genestealer", "guardsman", True), ("guardsman", "genestealer", False)],
)
def test_it_charges_only_to_its_advantage(rules, ours, theirs, charges):
    drill = Drill(line("a", ours, 4, 10), line("x", theirs, 4, 15), rules=rules)
    assert ("charge" in drill.declared()) == charges


@every_rule_set
def test_it_takes_a_lift_to_a_far_objective_and_gets_out_there(rules):
    squad = line("squad", "space-marine", 3, 3.5, x=4)
    flag, table = {"id": "flag", "at": (8, 44)}, {"size": (72, 48)}
    keys = {"objectives": [flag], "turns": 5, "table": table, "rules": rules}
    drill = Drill(
        [squad, unit("taxi", "rhino", (6, 7))], line("x", "gretchin", 1, 46, x=70), play=5, **keys
    )
    assert "takes a lift" in drill.reasons()
    assert drill.at("squad")[:, 1].min() > 30


@every_rule_set
def test_it_throws_a_grenade_where_that_beats_its_gun(rules):
    thrower = unit("a", "guardsman", (20, 10), weapons=["laspistol", "frag-grenade"])
    huddle = unit("x", "gretchin", *((19 + n % 3, 16 + n // 3) for n in range(9)))
    flag = {"id": "flag", "at": (20, 10.5), "radius": 0.5}
    drill = Drill(thrower, huddle, objectives=[flag], until=Shoot, turns=1, rules=rules)
    assert drill.orders(Shoot)[0].weapon == "frag-grenade"


@pytest.mark.parametrize(
    ("rules", "psyker"), [("second-edition", "chief-librarian"), ("waffle", "librarian")]
)
def test_a_psyker_uses_his_powers(rules, psyker):
    drill = Drill(
        unit("a", psyker, (20, 10)), line("x", "ork-boy", 8, 24, x=15), play=3, rules=rules
    )
    assert any(not isinstance(order, Pass) for order in drill.in_phase["psychic"])


@every_rule_set
@pytest.mark.parametrize(("turns", "goes"), [(5, False), (1, True)])
def test_a_gun_leaves_its_target_for_the_flag_only_as_time_runs_out(rules, turns, goes):
    team = guns("team", "heavy-bolter", (20, 8), (22, 8))
    flag = {"id": "flag", "at": (28, 6), "points": 2}
    drill = Drill(
        team,
        line("x", "guardsman", 10, 38, x=14),
        block(28, 9, (9, 1, 4)),
        objectives=[flag],
        turns=turns,
        rules=rules,
    )
    assert (standings(drill.battle.board)[0].side == 0) == goes


@every_rule_set
def test_it_deploys_guns_upstairs_and_riflemen_in_cover_near_the_flag(rules):
    ruin = {"kind": "ruin", "at": (14, 7), "size": (8, 6), "floors": 2, "damage": 0.2, "seed": 1}
    screen = {"kind": "wall", "at": (14, 18), "length": 27, "height": 2.2}
    sandbags = {"kind": "wall", "at": (35, 11), "length": 8}
    blue = [
        {"id": "team", "profile": "space-marine", "weapons": ["heavy-bolter"], "count": 2},
        {"id": "rifles", "profile": "guardsman", "count": 4},
    ]
    red, flag = line("x", "guardsman", 10, 40, x=10), {"id": "flag", "at": (36, 24)}
    drill = Drill(blue, red, [ruin, screen, sandbags], objectives=[flag], play=0, rules=rules)
    assert len(drill.orders(Deploy)) == 2
    assert (drill.at("team")[:, 2] > 2.5).all()
    sighting = drill.battle.board.rules.sighting(drill.battle.board, "x", "rifles")
    assert sighting.cover != "none" or not sighting.visible
    assert abs(drill.at("rifles").mean(axis=0)[:2] - (35, 10)).max() < 3


def test_moves_are_not_made_for_nothing():
    drill = Drill(
        line("a", "guardsman", 3, 10),
        line("x", "guardsman", 1, 47, x=47),
        objectives=[{"id": "flag", "at": (11.5, 10)}],
        turns=1,
        table={"size": (72, 48)},
    )
    assert not any(
        isinstance(e, Moved) and any(len(p) > 1 and p[0] != p[-1] for p in e.paths.values())
        for e in drill.battle.events
    )
    assert "holds “flag”" in drill.reasons()


@every_rule_set
@pytest.mark.parametrize("kind", ["carry", "destroy"])
def test_it_runs_the_missions_errands(rules, kind):
    details = {"to": "home"} if kind == "carry" else {"piece": "shed", "need": 1}
    task = {"id": "task", "kind": kind, "at": (24, 19), **details}
    shed = {**block(24, 21, (3, 3, 2)), "id": "shed"}
    squad, far = line("a", "guardsman", 3, 10, x=20), line("x", "gretchin", 1, 47, x=47)
    drill = Drill(squad, far, shed, objectives=[task], play=4, rules=rules)
    assert drill.battle.state.token("task").won_by == 0


@pytest.mark.parametrize("weapon", ["shrieker-cannon", "web-pistol", "graviton-gun"])
def test_a_weapon_that_disables_is_not_reckoned_to_remove_more_than_stand_before_it(weapon):
    sides = line("a", "guardsman", 1, 10), line("x", "guardsman", 1, 30)
    ground = proving_ground(board(*sides, rules="battle-manual"))
    assert 0 < ground.fire(("guardsman", (weapon,)), "space-marine").max() < 5


def vortex_at(rules, x, y):
    weapon = {"battle-manual": "vortex-grenade", "waffle": "distortion-cannon"}[rules]
    laid = CloudChanged("v", Cloud("vortex", (x, y, 0), 1.5, weapon, by="a"))
    return [laid, *[Marked("vortex", {"v": 1})] * (rules == "waffle")]


@pytest.mark.parametrize("rules", ["battle-manual", "waffle"])
def test_it_steps_away_from_a_vortex_that_may_drift_over_it(rules):
    sides = guns("a", "heavy-bolter", (20, 10)), line("x", "gretchin", 3, 34, x=19, weapons=[])
    assert not Drill(*sides, rules=rules).moved()
    drill = Drill(*sides, rules=rules, prepared=vortex_at(rules, 22.2, 10))
    assert np.linalg.norm(drill.at("a")[0] - (22.2, 10, 0)) > 4
    assert "vortex" in drill.reasons()


def test_it_ignores_a_vortex_that_will_not_move_again():
    sides = guns("a", "heavy-bolter", (20, 10)), line("x", "gretchin", 3, 34, x=19, weapons=[])
    laid = vortex_at("waffle", 22.2, 10)
    assert not Drill(*sides, rules="waffle", turns=1, prepared=laid).moved()


def test_the_risk_from_a_battle_manual_vortex_follows_its_chart():
    """It flares to 3" on a 10, grows by half an inch on a 7, and goes at most 6" on an 8."""
    staged = board(guns("a", "heavy-bolter", (20, 10)), rules="battle-manual", turns=1)
    staged = staged.supposing(PhaseBegan(1, 0, "movement"), *vortex_at("battle-manual", 10, 10))
    places = np.array([(10 + apart, 10, 0) for apart in (2.4, 2.6, 3.4, 3.6, 7.9, 8.1)])
    risk = staged.rules.vortex_risk(staged, "a", places)
    assert risk[0] - risk[1] > 0.1 < risk[2] - risk[3] and risk[4] > 0 == risk[5]


@pytest.mark.parametrize("apart", [2.5, 4, 6.5, 9])
def test_the_chance_of_being_swept_agrees_with_trying_every_heading(apart):
    angles = np.linspace(0, 2 * np.pi, 3600)
    headings = np.c_[np.cos(angles), np.sin(angles)]
    nearest = (apart * headings[:, :1]).clip(0, 5) * headings
    touched = np.linalg.norm(nearest - (apart, 0), axis=1) < 2
    (chance,) = swept_chance(np.array([apart]), 2, (0, 0, 0, 0, 0, 1))
    assert chance == pytest.approx(touched.mean(), abs=0.002)


def partly_engaged(rules, fighting, waiting):
    """Three of four marines are in contact. The last could charge an enemy who is not."""
    ours = line("a", "space-marine", 4, 10, pitch=2)
    theirs = unit("x", fighting, (10, 11), (12, 11), (14, 11), {"at": (16, 13), "profile": waiting})
    return Drill(ours, theirs, rules=rules, until=Declare, options={"pre_measuring": True})


@pytest.mark.parametrize("rules", ["second-edition", "battle-manual"])
@pytest.mark.parametrize(
    ("fighting", "waiting", "charges"),
    [("gretchin", "warboss", False), ("genestealer", "gretchin", True)],
)
def test_a_charge_by_a_unit_in_combat_is_judged_by_what_it_adds(rules, fighting, waiting, charges):
    drill = partly_engaged(rules, fighting, waiting)
    assert drill.start.rules.readiness(drill.start, "a").engaged
    assert ("charge" in drill.declared()) == charges
