"""Driving, ramming, transports, squadrons and batteries."""

import math

import pytest

from engine.armies import breaches
from engine.mission.terms import Budget
from engine.orders import Declare, Deploy, Move, Shoot
from engine.problems import Invalid
from engine.rules import rule_set
from engine.setup import UnitSetup
from tests import skirmish
from tests.skirmish import Skirmish, kills, line, unit

SLOW, COMBAT, FAST = "slow speed", "combat speed", "fast speed"
FAR_OFF = unit("far", "ork-boy", (46, 46), weapons=[])
ESCORT = unit("escort", "guardsman", (2, 2), weapons=[])  # keeps the movement phase open


def driving(profile="rhino", *terrain, red=(), blue=(), at=(24, 4), **keys):
    own = [unit("tank", profile, at, weapons=[]), ESCORT, *blue]
    return Skirmish(own, [FAR_OFF, *red], terrain, **keys).skip_to("movement")


def route(game, pace, *legs, facing=None):
    """Each leg is a heading and a length."""
    path = [game.at("tank.1")]
    for heading, inches in legs:
        x, y, z = path[-1]
        angle = math.radians(heading)
        path.append((x + inches * math.sin(angle), y + inches * math.cos(angle), z))
    return Move("tank", pace, {"tank.1": tuple(path)}, {} if facing is None else {"tank.1": facing})


def next_turn(game, *dice):
    return game.skip_to("movement", *dice, turn=game.state.turn + 1)


def test_a_vehicle_moves_within_its_band_and_changes_one_band_a_turn():
    game = driving()
    assert 'at most 8"' in game.refusal(route(game, SLOW, (0, 8.1)))
    assert 'more than 8"' in game.refusal(route(game, COMBAT, (0, 8)))
    assert "can reach only combat speed" in game.refusal(route(game, FAST, (0, 20)))
    next_turn(game.give(route(game, COMBAT, (0, 18))))
    assert "can slow only to slow speed" in game.refusal(Move("tank", "stationary"))
    game.give(route(game, FAST, (0, 19)))
    assert game.at("tank.1") == (24, 41, 0) and game.has("speed", "tank.1") == 19


def test_a_vehicle_that_has_halted_starts_again_at_slow_speed():
    game = next_turn(driving().give(Move("tank", "stationary")))
    assert "can reach only slow speed" in game.refusal(route(game, COMBAT, (0, 10)))


def test_a_point_just_too_near_for_its_speed_is_overshot_in_a_straight_line():
    game = driving()
    game.give(game.offer("tank", "Combat speed").aim((24, 11.5, 0)))
    assert game.at("tank.1") == (24, 12.05, 0) and game.state.models["tank.1"].facing == 0


def test_turning_is_free_when_slow_twice_at_combat_speed_and_once_when_fast():
    game = driving(at=(24, 10))
    assert game.give(route(game, SLOW, (180, 4), (90, 4), facing=0)).at("tank.1") == (28, 6, 0)
    next_turn(game)
    assert "turns twice" in game.refusal(route(game, COMBAT, (45, 3), (0, 3), (-10, 3)))
    assert "turns twice" in game.refusal(route(game, COMBAT, (50, 9), facing=40))
    next_turn(game.give(route(game, COMBAT, (-45, 5), (0, 4))))
    assert "turns once" in game.refusal(route(game, FAST, (0, 10), (46, 9)))
    game.give(route(game, FAST, (0, 10), (45, 9)))
    assert game.state.models["tank.1"].facing == 45


def test_a_vehicle_without_orders_slows_by_one_band_and_rolls_on():
    game = driving("marine-bike")
    next_turn(game.give(route(game, FAST, (0, 16)))).end_phase()
    assert game.at("tank.1") == (24, 30.5, 0) and game.has(COMBAT, "tank.1")


def test_a_vehicle_that_cannot_stop_in_time_crashes():
    walls = [{"kind": "block", "at": (x, 30), "size": (1, 12, 4)} for x in (21, 27)]
    game = driving("rhino", *walls, {"kind": "block", "at": (24, 36), "size": (6, 1, 4)})
    next_turn(game.give(route(game, COMBAT, (0, 9))))
    next_turn(game.give(route(game, FAST, (0, 19)))).end_phase(2, 1, 1)
    assert "crashes into the terrain" in game.log() and not game.has(COMBAT, "tank.1")


MARSH = {"kind": "marsh", "at": (24, 9), "size": (20, 3)}
LOW_WALL = {"kind": "wall", "at": (24, 8), "length": 20, "height": 1}
HIGH_WALL = {"kind": "wall", "at": (24, 8), "length": 20, "height": 2}
WOOD = {"kind": "wood", "at": (24, 9), "size": (20, 3)}
RIVER = {"kind": "river", "at": (24, 9), "length": 40, "width": 3, "deep": True}


@pytest.mark.parametrize(
    ("profile", "piece", "slowly", "quickly"),
    [
        ("rhino", MARSH, "", "only at slow speed"),
        ("rhino", LOW_WALL, "", "Only a tracked vehicle at slow"),
        ("rhino", HIGH_WALL, "solid", "solid"),
        ("rhino", RIVER, "cannot cross", "cannot cross"),
        ("war-buggy", MARSH, "", "only at slow speed"),
        ("war-buggy", LOW_WALL, "Only a tracked", "Only a tracked"),
        ("land-speeder", HIGH_WALL, "", ""),
        ("land-speeder", RIVER, "", ""),
        ("land-speeder", WOOD, "woods", "woods"),
    ],
)
def test_each_motive_type_has_its_own_terrain(profile, piece, slowly, quickly):
    for pace, inches, refusal in ((SLOW, 8, slowly), (COMBAT, 12, quickly)):
        game = driving(profile, piece)
        order = route(game, pace, (0, inches))
        if refusal:
            assert refusal in game.refusal(order)
        else:
            assert game.give(order).at("tank.1") == (24, 4 + inches, 0)


def test_a_tank_crosses_a_deep_river_by_the_bridge():
    river, bridge = RIVER | {"at": (24, 13)}, {"kind": "bridge", "at": (24, 13), "size": (6, 10)}
    game = driving("rhino", river, bridge)
    assert game.give(route(game, COMBAT, (0, 9))).at("tank.1")[2] == pytest.approx(1.4, abs=0.1)
    assert next_turn(game).give(route(game, SLOW, (0, 8))).at("tank.1") == (24, 21, 0)


def test_only_a_skimmer_passes_over_models():
    picket = [unit("picket", "ork-boy", (24, 9), weapons=[])]
    game = driving(red=picket)
    assert "Unless it rams" in game.refusal(route(game, COMBAT, (0, 12)))
    game = driving("falcon", red=picket)
    assert "Unless it rams" in game.refusal(route(game, SLOW, (0, 8)))
    assert game.give(route(game, COMBAT, (0, 12))).at("tank.1") == (24, 16, 0)


@pytest.mark.parametrize("label", ["Slow", "Combat", "Fast"])
def test_whatever_is_aimed_is_legal_and_forecast(label):
    terrain = [{"kind": "ruin", "at": (24, 20)}, MARSH | {"at": (36, 14)}]
    bikes = line("bikes", "warbike", 3, 6, x=20, pitch=2.5)
    game = Skirmish(bikes, FAR_OFF, terrain).skip_to("movement")
    offer = game.offer("bikes", label)
    for goal in [(x, y, 0) for x in (0, 15, 24, 40) for y in (2, 12, 20, 47)]:
        game.prompt.accept(order := offer.aim(goal))
        ends = game.board.rules.forecast(game.board, order).after.state.models
        assert all(ends[model].at == path[-1] for model, path in order.paths.items())
    assert len(offer.squad.reachable()) > 100


def test_a_vehicle_goes_to_the_very_point_where_it_can():
    assert driving().offer("tank", "Combat").aim((30.3, 17.1, 0)).paths["tank.1"][-1] == (
        30.3,
        17.1,
        0,
    )


def test_a_bike_speeds_up_two_bands_and_may_risk_skid_turns():
    game = next_turn(driving("marine-bike").give(Move("tank", "stationary")))
    sharp = route(game, COMBAT, (45, 4), (0, 4), (-45, 4))
    assert "skid" in game.board.rules.forecast(game.board, sharp).warnings[0]
    assert game.give(sharp, 2).at("tank.1") == (24, 13.657, 0)
    game = driving("marine-bike")
    assert game.give(sharp, 1, 2, 3, 3).at("tank.1") == (24, 9, 0)


def shot_up(*dice, profile="rhino", **keys):
    """At combat speed at (24, 14), it is hit from the side by a lascannon."""
    gun = unit("gun", "space-marine", (40, 14), weapons=["lascannon"], facing=270)
    own = [unit("tank", profile, (24, 4), weapons=[]), ESCORT]
    game = Skirmish(own, [gun, unit("b", "ork-boy", (2, 10))], **keys).skip_to("movement")
    game.give(route(game, COMBAT, (0, 10))).skip_to("shooting", side=1)
    return game.give(Shoot("gun", "tank"), 6, *dice)


@pytest.mark.parametrize(("veer", "end"), [(2, (19.05, 18.95)), (3, (24, 21)), (5, (28.95, 18.95))])
def test_a_vehicle_with_a_smashed_track_runs_out_of_control_and_stops_for_good(veer, end):
    game = next_turn(shot_up(1, 6, 6, 6, 2), 3, 4, veer)
    assert game.at("tank.1") == (*end, 0) and "out of control (stand-in chart)" in game.log()
    assert "immobile" in next_turn(game).refusal(route(game, SLOW, (0, 1)))


def test_a_gunner_takes_over_from_a_dead_driver():
    game = next_turn(shot_up(2, 6, 6, 6, 1), 1, 1, 3)
    assert game.has("gunner-dead", "tank.1/twin bolters")
    assert next_turn(game).give(route(game, SLOW, (0, 2))).at("tank.1") == (24, 18, 0)


def test_a_vehicle_out_of_control_crashes_into_terrain_and_takes_its_own_ram():
    block = {"kind": "block", "at": (24, 22), "size": (8, 2, 3)}
    game = next_turn(shot_up(2, 6, 6, 6, 1, terrain=block), 6, 6, 3, 2, 1, 1)
    assert "the hull holds (9 against front armour 20)" in game.log()
    assert 18.5 < game.at("tank.1")[1] <= 19.2 and not game.has(COMBAT, "tank.1")


def test_a_slowed_vehicle_brakes_to_slow_speed():
    game = next_turn(shot_up(1, 6, 6, 6, 1))
    assert "holds it to slow" in game.refusal(route(game, COMBAT, (0, 10)))


def test_an_erratic_bike_tests_each_turn_to_keep_control():
    game = next_turn(shot_up(4, 6, 6, 6, 3, profile="warbike"), 4)
    assert game.at("tank.1") == (24, 14, 0)
    assert next_turn(shot_up(4, 6, 6, 6, 3, profile="warbike"), 3, 1, 1, 3).at("tank.1")[1] == 16


def test_a_burning_hull_runs_on_before_it_explodes():
    game = shot_up(2, 6, 6, 6, 5, 2, 3, 4)
    assert game.board.table.pieces["wreck of tank.1"].at == (24, 19)


def test_models_on_foot_dodge_a_ram_on_their_initiative():
    mob = unit("mob", "ork-boy", (24, 10), (25, 11.5), (27, 12), (28.5, 12), (30, 12), weapons=[])
    game = driving(red=[mob])
    # Each fails to dodge on a 3 or more, and is then wounded on a 2 or more with no save.
    each = 4 / 6 * 5 / 6
    assert game.offer("tank", "Ram").odds().kills == pytest.approx(
        [(1 - each) ** 2, 2 * each * (1 - each), each**2]
    )
    game.give(Declare("tank", "ram", "mob"), 2, 3, 2)
    assert game.alive("mob") == [1, 3, 4, 5] and game.at("tank.1") == (24, 22, 0)


def test_a_squadron_rams_together():
    mob = unit("mob", "ork-boy", (20, 14), (26, 14), weapons=[])
    game = Skirmish(line("bikes", "warbike", 2, 4, x=20, pitch=6, weapons=[]), [mob, FAR_OFF])
    game.skip_to("movement").give(Declare("bikes", "ram", "mob"), 1, 3, 3, 1, 1)
    assert game.alive("mob") == [1] and game.at("bikes.2") == (26, 34, 0)


def test_a_rammer_brakes_for_a_wall_once_it_has_gone_far_enough():
    block = {"kind": "block", "at": (24, 20), "size": (8, 2, 3)}
    game = driving("rhino", block, red=[unit("mob", "ork-boy", (24, 10), weapons=[])])
    game.give(Declare("tank", "ram", "mob"), 1)
    assert 16.5 < game.at("tank.1")[1] <= 17.2 and "crashes" not in game.log()


def test_a_six_never_dodges():
    game = driving(red=[unit("mob", "genestealer", (24, 10))])
    assert not game.give(Declare("tank", "ram", "mob"), 6, 2).alive("mob")


def test_vehicles_that_collide_each_take_the_others_ram():
    game = driving(red=[unit("wagon", "battlewagon", (24, 14), facing=90, weapons=[])])
    game.give(Declare("tank", "ram", "wagon"), 2, 1, 9, 2, 1, 9)
    assert "Wagon: the hull holds (17 against side or rear armour 18)" in game.log()
    assert "Tank: the hull holds (18 against front armour 20)" in game.log()
    assert game.at("tank.1") == (24, 10, 0) and not game.has(COMBAT, "tank.1")


def squad(**keys):
    return {"id": "squad", "profile": "space-marine", "count": 2, "weapons": [], **keys}


def out_at(*ys):
    return Deploy("squad", tuple((24, y, 0) for y in ys), 0)


def test_passengers_leave_with_the_share_of_the_move_that_the_vehicle_left():
    game = driving(blue=[squad(aboard="tank")])
    game.give(route(game, SLOW, (0, 6)))  # a quarter of their 4 inches, and 3 for the hatches
    assert 'within 4" of the hull' in game.refusal(out_at(15, 16.4))
    game.give(out_at(15, 16.3))
    assert not game.state.models["squad.1"].aboard and game.has("speed", "squad.1")
    assert "it has moved" in game.refusal(game.step("squad", 1, 0))


def test_leaving_at_speed_wounds_on_a_four():
    game = driving(blue=[squad(aboard="tank", count=3)])
    game.give(route(game, COMBAT, (0, 10))).give(out_at(17, 18, 19), 3, 4, 3, 4, 2, 2, 2)
    assert game.alive("squad") == [1, 2]


def test_a_squad_boards_a_slow_transport_that_it_can_reach_and_fits_in():
    board = Declare("squad", "board tank.1")
    game = driving(blue=[unit("squad", "space-marine", (28, 4), (29.5, 4))]).give(board)
    assert game.state.models["squad.2"].aboard == "tank.1" and not game.board.members("squad")
    assert "only just boarded" in game.refusal(out_at(7, 8))
    game = driving(blue=[unit("squad", "space-marine", (29.5, 4), (32, 4))])
    assert "able to reach" in game.refusal(board)
    game = driving("falcon", blue=[line("squad", "ogryn", 4, 8, x=22, pitch=1.7)])
    assert "6 seats, and 8" in game.refusal(board)
    game = driving(blue=[unit("squad", "space-marine", (27, 14))])
    assert "too fast" in game.give(route(game, COMBAT, (0, 10))).refusal(board)


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"aboard": "tnak"}, "did you mean 'tank'"),
        ({"aboard": "far"}, "unknown unit of this side"),
        ({"aboard": "tank", "count": 11}, "needs 11 seats, and tank has 10 free"),
        ({"aboard": "tank", "at": (10, 10)}, "has no 'at'"),
        ({"aboard": "tank", "profile": "carnifex"}, "cannot ride"),
        ({"count": None, "models": [{}, {"profile": "rhino"}]}, "cannot share a unit"),
        ({"profile": "rapier"}, "needs a crew"),
    ],
)
def test_a_unit_that_cannot_be_so_is_refused_with_the_reason(keys, complaint):
    with pytest.raises(Invalid, match=complaint):
        skirmish.board([unit("tank", "rhino", (24, 4)), squad(**keys)], FAR_OFF)


def test_a_squadron_travels_at_one_speed():
    game = Skirmish(line("bikes", "warbike", 2, 4, pitch=3), FAR_OFF).skip_to("movement")
    order = game.step("bikes", 0, 10, COMBAT)
    lagging = Move("bikes", COMBAT, order.paths | {"bikes.2": ((13, 4, 0), (13, 9, 0))})
    assert 'more than 8"' in game.refusal(lagging)
    assert game.give(order).has(COMBAT, "bikes.2")


def test_a_squadron_shares_out_hits_and_takes_no_break_test():
    gun = unit("gun", "space-marine", (10, 10), weapons=["heavy-bolter"])
    game = Skirmish(gun, line("bikes", "warbike", 3, 20, pitch=2, weapons=[])).skip_to("shooting")
    game.give(Shoot("gun", "bikes"), 6, 1, 1, 1, 6, 1, 6)
    assert game.alive("bikes") == [3] and not game.has("tested", "bikes")


def test_a_vehicle_out_of_coherency_counts_as_destroyed():
    def points(gap):
        board = skirmish.board(ESCORT, line("pair", "land-speeder", 2, 30, pitch=2.6 + gap))
        return board.rules.casualty_points(board, 0)

    assert (points(6), points(6.1)) == (0, 1)


def test_light_vehicles_and_guns_must_be_bought_in_squadrons_and_batteries():
    def objections(profile, *sizes, crew=()):
        units = [
            UnitSetup(id=f"u{n}", models=[{"profile": profile, "count": size}, *crew])
            for n, size in enumerate(sizes)
        ]
        return " ".join(
            breaches(units, Budget(points=5000), rule_set("second-edition").catalogue())
        )

    assert not objections("war-buggy", 1) and not objections("war-buggy", 2, 2)
    assert "formed into squadrons" in objections("war-buggy", 2, 1)
    assert "at most 2 squadrons, not 3" in objections("war-buggy", 2, 2, 2)
    assert not objections("rhino", 1, 1) and not objections("warbike", 1, 1)
    crew = [{"profile": "guardsman", "count": 4}]
    assert "formed into batteries" in objections("rapier", 1, 1, crew=crew)
    assert not objections("rapier", 2, crew=crew)


def battery(*crew, y=10):
    return unit("guns", "guardsman", {"profile": "rapier", "at": (24, y)}, *crew, weapons=None)


def test_a_support_weapon_is_fired_by_a_crewman_within_four_inches():
    def details(*crew):
        game = Skirmish(battery(*crew), unit("mob", "ork-boy", (24, 20))).skip_to("shooting")
        return " ".join(game.offer("guns", "Shoot").details())

    assert details((24, 4.7)) == "1 × Lascannon: hits on 4+"
    assert "Lascannon" not in details((28, 6))


def test_a_batterys_crew_stay_by_it_and_it_cannot_move_and_fire():
    game = Skirmish(battery((24, 7)), unit("mob", "ork-boy", (24, 30))).skip_to("movement")
    straying = Move("guns", "walk", {"guns.2": ((24, 7, 0), (24, 4.4, 0))})
    assert 'crew within 4" of a gun' in game.refusal(straying)
    game.give(game.step("guns", 1, 0))
    game.skip_to("shooting")
    assert [line.split(":")[0] for line in game.offer("guns", "Shoot").details()] == ["1 × Lasgun"]


def crew_under_fire(*crew):
    red = [unit("gun", "space-marine", (24, 2), weapons=["meltagun"], facing=0)]
    blue = [battery(*crew), unit("other", "guardsman", (46, 46))]
    return Skirmish(blue, [*red, unit("b", "ork-boy", (46, 30), facing=0)], first="Red").skip_to(
        "shooting", side=1
    )


def test_a_battery_tests_at_plus_two_and_abandons_its_guns_when_it_runs():
    crew = (24, 7), (26, 9), (22, 9)
    game = crew_under_fire(*crew).give(Shoot("gun", "guns"), 6, 6, 4, 5)
    assert "holds its nerve" in game.log()
    game = crew_under_fire(*crew).give(Shoot("gun", "guns"), 6, 6, 5, 5, 4, 4)
    assert game.at("guns.1") == (24, 10, 0) and game.at("guns.3")[1] > 13


def test_a_support_weapon_is_lost_with_the_last_of_its_crew():
    game = crew_under_fire((24, 7)).give(Shoot("gun", "guns"), 6, 6)
    assert (game.alive("guns"), kills(game)) == ([], {"gun": 2})


def test_only_the_crew_of_a_battery_hide():
    wood = {"kind": "wood", "at": (28, 10), "size": (4, 4)}
    game = Skirmish(
        battery((28, 11)), unit("gun", "space-marine", (28, 30), weapons=["lascannon"]), wood
    )
    game.skip_to("movement").give(Declare("guns", "hide")).skip_to("shooting", side=1)
    game.give(Shoot("gun", "guns"), 6, 1, 1, 1, 1, 4)
    assert game.has("gun-faulty", "guns.1") and game.alive("guns") == [1, 2]
