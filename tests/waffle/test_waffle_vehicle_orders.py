"""Driving, firing from vehicles, riding in them, and Tank Shock."""

import math

import icepool
import pytest

from engine.events import Landed, Marked, Wounded
from engine.orders import Declare, Deploy, IllegalOrder, Move
from engine.rules.waffle.assault.routes import why_not_that_target
from engine.rules.waffle.machines.condition import Token
from tests.skirmish import line, unit
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial, gunner, riders

FOE = unit("foe", "guardsman", (24, 34))
WOOD = {"kind": "wood", "at": (24, 15), "size": (10, 3)}
THREE_GUNS = ["autocannon", "heavy-bolter", "heavy-bolter"]


def driving(profile, *friends, foes=(FOE,), terrain=(), house_rules=None, **keys):
    blue = [unit("taxi", profile, (24, 10), **keys), SPARE, *friends]
    return Trial(blue, [*foes, FAR_OFF], terrain, house_rules=house_rules or {})


def ahead(trial, inches, pace="drive"):
    return trial.step("taxi", 0, inches, pace)


def test_a_vehicle_goes_twelve_inches_and_a_heavy_one_six():
    trial = driving("rhino")
    assert "has 12" in trial.refusal(ahead(trial, 12.1))
    assert trial.give(ahead(trial, 12)).at("taxi.1") == (24, 22, 0)
    trial = driving("leman-russ")
    assert "has 6" in trial.refusal(ahead(trial, 6.1))


@pytest.mark.parametrize(
    ("profile", "pace", "inches", "steady"),
    [
        ("predator", "drive", 0, 3),
        ("predator", "drive", 6, 1),
        ("predator", "drive", 6.2, 0),
        ("trukk", "drive", 6, 3),
        ("wave-serpent", "skim", 12, 2),
        ("leman-russ", "drive", 6, 3),
        ("land-raider", "drive", 6, 2),
        ("land-raider", "drive", 12, 1),
        ("siege-tank", "drive", 12, 3),
    ],
)
def test_speed_limits_how_many_guns_fire_at_full_skill(profile, pace, inches, steady):
    trial = driving(profile, weapons=["lascannon", "autocannon", "heavy-bolter"])
    trial.give(ahead(trial, inches, pace)) if inches else trial.stand("taxi")
    assert trial.shots("taxi", "foe").count("snap shots") == 3 - steady


def test_the_gun_that_suits_the_target_is_the_steady_one():
    foes = [unit("tank", "rhino", (22, 34)), line("mob", "guardsman", 5, 34, x=26)]
    trial = driving("predator", foes=foes, weapons=["lascannon", "heavy-bolter"])
    trial.give(trial.step("taxi", 0, 3, "drive", facings={"taxi.1": 0}))
    assert "Lascannon (S9 AP2): hits on 3+" in trial.shots("taxi", "tank")
    assert "Heavy bolter (S5 AP4): hits on 3+" in trial.shots("taxi", "mob")


def test_ordnance_makes_the_other_guns_snap_fire():
    shots = (
        driving("leman-russ", foes=[line("mob", "space-marine", 5, 34, x=21)])
        .stand("taxi")
        .shots("taxi", "mob")
    )
    assert "Battle cannon" in shots and "hits on 6+ (snap shots)" in shots


def test_guns_fire_only_within_their_arcs_and_pivoting_is_not_moving():
    flank = unit("foe", "guardsman", (40, 10))
    trial = driving("chimera", foes=[flank]).stand("taxi")
    assert "Multi-laser" in trial.shots("taxi", "foe") and "bolter" not in trial.shots(
        "taxi", "foe"
    )
    shots = driving("chimera", foes=[flank]).go("taxi", "Pivot", (40, 10)).shots("taxi", "foe")
    assert "Heavy bolter" in shots and "snap" not in shots


@pytest.mark.parametrize(("profile", "inches"), [("rhino", 6), ("trukk", 12), ("land-speeder", 18)])
def test_flat_out_takes_the_place_of_shooting(profile, inches):
    trial = (
        driving(profile).stand("taxi").go("taxi", "Flat out", (1, 10) if inches > 6 else (24, 40))
    )
    assert math.dist(trial.at("taxi.1"), (24, 10, 0)) == pytest.approx(inches, abs=0.05)
    assert not trial.has("active", "taxi")
    assert "Flat out" not in driving("leman-russ").stand("taxi").labels("taxi")


def test_difficult_terrain_is_dangerous_to_a_vehicle_and_a_skimmer_passes_over():
    trial = driving("rhino", terrain=WOOD)
    trial.give(ahead(trial, 11), 1)
    assert trial.has(Token.IMMOBILISED, "taxi.1") and trial.hull("taxi") == 2
    trial = driving(
        "land-speeder", terrain=[WOOD, {"kind": "block", "at": (24, 17), "size": (8, 1, 4)}]
    )
    assert trial.give(ahead(trial, 11, "skim")).at("taxi.1") == (24, 21, 0)
    trial = driving("siege-tank", terrain=WOOD)  # Move Through Cover
    assert trial.give(ahead(trial, 11)).hull("taxi") == 9


def test_a_hull_does_not_drive_through_its_friends():
    trial = driving("rhino", unit("friend", "guardsman", (24, 14)))
    assert trial.refusal(ahead(trial, 10))


def test_a_squadron_keeps_within_four_inches():
    trial = Trial(unit("taxi", "leman-russ", (20, 10), (26, 10)), FOE)
    paths = {"taxi.2": ((26, 10, 0), (29, 10, 0))}
    assert 'within 4"' in trial.refusal(Move("taxi", "drive", paths))


def test_smoke_gives_a_cover_save_once_a_battle():
    trial = (
        driving("predator", foes=[gunner("lascannon", (24, 34))])
        .stand("taxi")
        .take("taxi", "Smoke")
    )
    trial.shoot("gunner", "taxi", 6, 6, 5)
    assert trial.needs("cover save") == ["5+"] and trial.hull("taxi") == 3
    trial.until("taxi", 6, 1).stand("taxi")
    assert "Smoke" not in trial.labels("taxi") and not trial.has(Token.SMOKE, "taxi")


def test_a_skimmer_may_jink():
    trial = (
        driving("land-speeder", foes=[gunner("lascannon", (24, 34))]).stand("taxi").finish("taxi")
    )
    trial.shoot("gunner", "taxi").choose("jink", 6, 6, 4)
    assert trial.needs("cover save") == ["4+"] and trial.hull("taxi") == 2


def test_the_machine_spirit_fires_one_gun_at_another_target():
    foes = [FOE, unit("tank", "rhino", (34, 30))]
    trial = driving("land-raider", foes=foes)
    trial.give(trial.step("taxi", 0, 12, "drive", facings={"taxi.1": 0}))
    trial.take("taxi", "Fire the right twin lascannon", 3, 1, target="tank")
    assert trial.needs("to hit") == ["3+"]
    assert not any("apart" in label for label in trial.labels("taxi"))
    assert (
        trial.shots("taxi", "foe").count("snap shots")
        == 2
        == len(trial.offer("taxi", "Shoot", "foe").details())
    )


def test_a_super_heavy_fires_each_gun_at_its_own_target():
    trial = driving("siege-tank", foes=[FOE, unit("tank", "rhino", (34, 30))]).stand("taxi")
    trial.take("taxi", "Fire the right lascannon", 1, target="tank")
    trial.take("taxi", "Fire the left lascannon", 1, target="foe")
    assert "Lascannon" not in trial.shots("taxi", "foe") and "snap" not in trial.shots(
        "taxi", "foe"
    )


def test_gets_hot_glances_a_vehicle_or_destroys_a_gun_that_rolls_no_hit():
    trial = driving("predator", weapons=["plasma-gun"]).shoot("taxi", "foe", 1, 3)
    assert trial.hull("taxi") == 2 and not trial.has(Token.GUN_LOST, "taxi.1/0")
    hot = {"weapons": {"battle-cannon": {"special": ["gets-hot"]}}}
    trial = driving("predator", weapons=["battle-cannon"], house_rules=hot).shoot(
        "taxi", "foe", 1, 3
    )
    assert trial.hull("taxi") == 2 and trial.has(Token.GUN_LOST, "taxi.1/0")


def damaged(trial, *events):
    trial.board.state = trial.suppose(*events).state
    return trial


def test_repair_adds_the_hull_points_or_wounds_left_to_a_die():
    broken = Wounded("taxi.1", 2, "test"), Marked(Token.IMMOBILISED, {"taxi.1": 1})
    trial = damaged(driving("rhino").stand("taxi").finish("taxi"), *broken).until("taxi", 6, 1)
    trial.take("taxi", "Activate").take("taxi", "Repair its drive", 4)
    assert trial.needs("to repair") == ["4+"] and not trial.has(Token.IMMOBILISED, "taxi.1")
    trial = damaged(driving("predator", unit("smith", "techmarine", (26.4, 10))), broken[0])
    need = 6 - trial.state.models["smith.1"].wounds
    assert trial.stand("smith").take("smith", "Repair Taxi: hull", need).hull("taxi") == 3


def test_an_immobile_vehicle_cannot_move_and_loses_a_hull_point_for_being_immobilised():
    fixed = {"profiles": {"predator": {"special": ["immobile"]}}}
    trial = driving("predator", foes=[gunner("lascannon", (24, 34))], house_rules=fixed)
    assert "immobilised" in trial.offer("taxi", "Move").refusal
    assert (
        trial.take("taxi", "Activate").finish("taxi").shoot("gunner", "taxi", 6, 6, 5).hull("taxi")
        == 1
    )


# Transports.


def test_passengers_get_out_within_six_inches_of_a_door_and_do_not_charge():
    trial = driving("chimera", riders("guardsman", 1), foes=[unit("foe", "guardsman", (24, 22))])
    assert "of a door" in trial.refusal(Deploy("riders", ((24, 17, 0),), 0))
    trial.give(Deploy("riders", ((24, 15.5, 0),), 0)).give(trial.prompt.default)
    assert "Charge" not in trial.labels("riders")


@pytest.mark.parametrize("profile", ["trukk", "land-raider"])
def test_troops_charge_from_an_open_topped_or_assault_vehicle(profile):
    trial = driving(profile, riders(), foes=[unit("foe", "guardsman", (24, 22))])
    trial.go("riders", "Get out", (24, 22)).give(trial.prompt.default)
    assert "Charge" in trial.labels("riders")


def test_nobody_gets_out_after_more_than_combat_speed():
    trial = driving("rhino", riders())
    trial.give(ahead(trial, 7)).until("riders")
    assert 'more than 6"' in trial.offer("riders", "Get out").refusal


def test_boarding_needs_seats_brotherhood_and_a_door_in_reach():
    def boarding(*units):
        return driving("chimera", *units).offer("squad", "Board")

    assert boarding(line("squad", "guardsman", 3, 4, x=22)).order
    assert "of a door" in boarding(unit("squad", "guardsman", (24, 19))).refusal
    assert (
        "13 would be needed"
        in boarding(line("squad", "guardsman", 3, 4, x=22), riders("guardsman", 10)).refusal
    )
    assert (
        "14 would be needed"
        in boarding(
            line("squad", "terminator", 2, 4, x=23, pitch=2), riders("guardsman", 10)
        ).refusal
    )
    assert "Battle Brothers" in boarding(unit("squad", "guardian", (24, 5))).refusal
    trial = driving("chimera", line("squad", "guardsman", 3, 4, x=22)).take("squad", "Board")
    assert {model.aboard for model in trial.state.survivors("squad")} == {"taxi.1"}


@pytest.mark.parametrize(("profile", "firers"), [("rhino", 2), ("trukk", 5)])
def test_one_passenger_fires_from_each_fire_point(profile, firers):
    trial = driving(profile, riders()).shoot("riders", "foe", *[1] * firers)
    assert trial.needs("to hit") == ["3+"] * firers


def test_a_transport_with_no_fire_points_lets_nobody_shoot():
    assert not driving("land-raider", riders()).stand("riders").has("active", "riders")


@pytest.mark.parametrize(
    ("weapon", "inches", "need"),
    [
        ("lascannon", 0, "3+"),
        ("lascannon", 3, "5+"),
        ("storm-bolter", 6, "3+"),
        ("storm-bolter", 7, "5+"),
    ],
)
def test_passengers_count_as_moving_and_snap_fire_at_cruising_speed(weapon, inches, need):
    trial = driving("rhino", riders(count=1, weapons=[weapon]))
    trial.give(ahead(trial, inches)) if inches else trial.stand("taxi")
    assert f"hits on {need}" in trial.until("riders").stand("riders").shots("riders", "foe")


def test_firing_out_and_smoke_or_going_flat_out_exclude_each_other():
    trial = driving("rhino", riders()).shoot("riders", "foe", 1, 1).until("taxi")
    assert "Cruising speed" not in trial.labels("taxi")
    assert not {"Smoke", "Flat out"} & set(trial.stand("taxi").labels("taxi"))
    for deed in (lambda t: t.take("taxi", "Smoke"), lambda t: t.go("taxi", "Flat out", (24, 14))):
        trial = deed(driving("rhino", riders()).stand("taxi")).until("riders")
        assert (
            "its transport" in trial.board.rules.shooting_odds(trial.board, "riders", "foe").reason
        )


def test_a_flamer_fired_from_a_fire_point_spares_its_transport():
    trial = driving(
        "rhino", riders(count=1, weapons=["flamer"]), foes=[unit("foe", "gretchin", (24, 17))]
    )
    trial.shoot("riders", "foe", 6)
    assert trial.latest(Landed) and not trial.alive("foe") and trial.hull("taxi") == 3


def test_a_vehicle_that_deep_strikes_counts_as_cruising():
    skimmer = {"id": "taxi", "profile": "land-speeder", "weapons": THREE_GUNS, "reserve": {}}
    trial = Trial([skimmer, SPARE], FOE)
    trial.choose("DEEP_STRIKE").until("taxi", 6, 1).take("taxi", "Roll for reserves", 6)
    trial.give(Deploy("taxi", ((24, 20, 0),), 0), 1)
    assert trial.has("speed", "taxi.1") == 12


# Flyers.


def test_a_flyer_starts_in_reserve_and_zooms_on():
    trial = Trial([{"id": "taxi", "profile": "gunship"}, SPARE], FAR_OFF)
    assert trial.has("in reserve", "taxi")
    trial.until("taxi", 6, 1).take("taxi", "Roll for reserves", 3).give(trial.prompt.default)
    assert "Zoom" in trial.labels("taxi")


def test_each_flyer_of_a_flight_is_a_unit_of_its_own():
    trial = Trial([{"id": "jets", "profile": "gunship", "count": 2}, SPARE], FAR_OFF)
    assert list(trial.state.marks["in reserve"]) == ["jets", "jets.2"]


def test_a_flyer_zooms_from_18_to_36_inches_after_one_turn_of_up_to_90_degrees():
    trial = driving("gunship", terrain={"kind": "block", "at": (24, 16), "size": (8, 2, 6)})
    assert 'from 18" to 36"' in trial.refusal(ahead(trial, 17, "zoom"))
    assert 'from 18" to 36"' in trial.refusal(ahead(trial, 36.5, "zoom"))
    assert "90°" in trial.refusal(trial.step("taxi", 19, -2, "zoom"))
    trial.give(trial.step("taxi", 19, 0, "zoom"))
    assert (trial.at("taxi.1"), trial.state.models["taxi.1"].facing) == ((43, 10, 0), 90)


def test_the_ground_shown_for_a_zoom_is_ahead_and_from_18_to_36_inches_off():
    trial = driving("gunship")
    (zoom,) = (offer for offer in trial.prompt.offers("taxi") if offer.label == "Zoom")
    shown = {(x, y) for x, y, _ in zoom.area().tolist()}
    assert {(24, 28), (24, 40), (43, 10)} <= shown
    assert shown.isdisjoint({(24, 27), (24, 47), (43, 9)})


def test_a_zooming_flyer_that_is_given_no_order_flies_on_or_leaves():
    trial = driving("gunship", foes=[unit("foe", "guardsman", (10, 14))])
    assert trial.give(trial.prompt.default).at("taxi.1") == (24, 28, 0)
    trial = driving("gunship").take("taxi", "Fly off")
    assert trial.has("ongoing reserve", "taxi") and not trial.at("taxi.1")


def test_only_snap_shots_and_skyfire_hit_a_zooming_flyer_until_it_hovers():
    foes = [gunner("autocannon", (24, 38)), gunner("flakk-missile", (26, 34), id="flak")]
    trial = (
        driving("gunship", foes=foes).go("taxi", "Zoom", (24, 30)).finish("taxi").stand("gunner")
    )
    assert "snap shots" in trial.shots("gunner", "taxi")
    assert "cannot be charged" in why_not_that_target(trial.board, "gunner", "taxi")
    assert "hits on 3+" in trial.until("flak").stand("flak").shots("flak", "taxi")
    trial = driving("gunship", foes=foes).go("taxi", "Hover at combat", (24, 14)).finish("taxi")
    assert "hits on 3+" in trial.stand("gunner").shots("gunner", "taxi")


def test_a_flyer_has_skyfire_against_another():
    trial = driving("gunship", foes=[unit("foe", "gunship", (24, 44))]).go("taxi", "Zoom", (24, 29))
    assert "snap" not in trial.shots("taxi", "foe")


@pytest.mark.parametrize(("face", "crashes"), [(2, True), (3, False)])
def test_an_immobilised_flyer_is_stunned_or_crashes(face, crashes):
    trial = Trial([gunner("lascannon"), SPARE], [unit("jet", "gunship", (24, 30)), FAR_OFF])
    trial.shoot("gunner", "jet").choose("steady", 6, 6, 5, face)
    assert ("crashes" in trial.log(), bool(trial.has(Token.STUNNED, "jet.1"))) == (
        crashes,
        not crashes,
    )


# Tank Shock.


def shocking(y=19, profile="guardsman", tank="rhino", *friends):
    return driving(tank, *friends, foes=[line("mob", profile, 5, y, x=21)])


def test_tank_shock_hits_for_each_point_by_which_an_initiative_check_is_failed():
    trial = shocking().take("taxi", "Slam", 1, 1, 5, 5, 1, target="mob")
    assert trial.rolls()[:2] == [("Morale check", "7 or less"), ("Initiative check", "3 or less")]
    assert trial.needs("to save") == ["5+", "5+"] and len(trial.alive("mob")) == 4


def test_grinding_rolls_its_ap():
    trial = shocking(profile="space-marine").take("taxi", "Grind", 1, 1)
    trial.choose("aside", 5, 3, 3)
    assert trial.needs("to wound") == ["3+"] and len(trial.alive("mob")) == 4


@pytest.mark.parametrize(("damage", "stopped"), [(3, False), (4, True), (6, True)])
def test_death_or_glory_stops_the_tank_or_costs_the_model(damage, stopped):
    trial = shocking(17, "space-marine").take("taxi", "Slam", 1, 1)
    # A krak grenade penetrates on a 6, and then stuns, immobilises or explodes on 4 or 6.
    assert "krak grenade: 6%" in trial.labels(None)[0]
    trial.choose("glory", 6, damage)
    assert trial.needs("to penetrate front armour 11") == ["5+"]
    assert len(trial.alive("mob")) == 4 + stopped
    assert trial.at("taxi.1")[1] == pytest.approx(13.75 if stopped else 22, abs=0.3)


def test_death_or_glory_may_wreck_the_tank_and_needs_a_steady_unit():
    melta = unit("mob", "guardsman", (24, 17), weapons=["meltagun"])
    trial = driving("rhino", foes=[melta]).take("taxi", "Slam", 1, 1).choose("glory", 3, 3, 6, 1, 1)
    assert not trial.alive("taxi") and trial.alive("mob")
    trial = driving("rhino", foes=[melta]).take("taxi", "Slam", 6, 6, 1, 1)
    assert "falls back" in trial.log()


def test_a_squadron_makes_a_tank_shock_abreast_and_stops_together():
    def squadron(*friends):
        tanks = unit("taxi", "predator", (22, 10), (27, 10))
        return Trial([tanks, SPARE, *friends], [line("mob", "guardsman", 6, 15, x=21), FAR_OFF])

    trial = squadron().give(Declare("taxi", "slam", at=(22, 30, 0)), 1, 1)
    assert (trial.at("taxi.1"), trial.at("taxi.2")) == ((22, 22, 0), (27, 22, 0))
    assert trial.needs("Morale check") == ["7 or less"]
    trial = squadron(unit("friend", "guardsman", (27, 22)))
    trial.give(Declare("taxi", "slam", at=(22, 30, 0)), 1, 1)
    assert trial.at("taxi.1")[1] == trial.at("taxi.2")[1] == pytest.approx(18.7, abs=0.3)


def test_a_short_run_up_calls_for_no_initiative_check():
    trial = shocking(y=17).take("taxi", "Slam", 1, 1)
    assert trial.at("taxi.1") == (24, 22, 0) and len(trial.alive("mob")) == 5


def test_a_unit_that_fails_its_morale_check_falls_back_and_rallies_at_once():
    trial = shocking(y=17).take("taxi", "Slam", 6, 6, 4, 4)
    assert 'falls back 8"' in trial.log() and not trial.has("falling back", "mob")


def test_a_super_heavy_shocks_with_terror():
    trial = shocking(17, "guardsman", "siege-tank").take("taxi", "Slam", 1, 1)
    assert trial.needs("Morale check") == ["6 or less"]


def test_models_under_the_tank_step_clear_or_are_crushed():
    trial = shocking(y=17)
    trial.give(Declare("taxi", "slam", at=(24, 17, 0)), 1, 1)
    crowd, mob = trial.board.crowd, trial.board.members("mob")
    assert len(mob) == 5 and crowd.of(["taxi.1"]).gaps(crowd.of(mob)).min() >= 1
    assert len(crowd.of(mob).groups(2)) <= 2
    stuck = {"profiles": {"guardsman": {"special": ["immobile"]}}}
    trial = driving("rhino", foes=[unit("mob", "guardsman", (24, 17))], house_rules=stuck)
    assert not trial.give(Declare("taxi", "slam", at=(24, 17, 0)), 1, 1).alive("mob")


@pytest.mark.parametrize(
    "obstacle",
    [
        {"friends": [unit("friend", "guardsman", (24, 21.3))]},
        {"terrain": {"kind": "block", "at": (24, 22.8), "size": (12, 4, 5)}},
    ],
)
def test_a_tank_shock_stops_an_inch_short_of_friends_and_solid_terrain(obstacle):
    foes, terrain = [unit("mob", "guardsman", (24, 15))], obstacle.get("terrain", ())
    trial = driving("rhino", *obstacle.get("friends", ()), foes=foes, terrain=terrain)
    trial.take("taxi", "Slam", 1, 1)
    assert trial.at("taxi.1")[1] == pytest.approx(18, abs=0.6)


def test_only_a_tank_that_really_moves_makes_a_tank_shock():
    assert not any("Shock" in label for label in shocking(tank="trukk").labels("taxi"))
    assert "pivoting is not enough" in shocking().refusal(Declare("taxi", "slam", at=(24, 10, 0)))


def test_a_ram_hits_each_vehicle_at_half_the_others_armour():
    trial = driving("leman-russ", foes=[unit("tank", "rhino", (24, 18))]).take("taxi", "Ram", 1)
    # 14 / 2 + 1 + 2 against 11, and 11 / 2 rounded up + 1, which cannot hurt 14.
    assert trial.rolls() == [("to penetrate front armour 11", "1+")] and trial.hull("tank") == 2


def test_the_odds_of_a_ram_give_the_hull_points_that_it_should_take():
    odds = driving("leman-russ", foes=[unit("tank", "rhino", (24, 18))]).offer("taxi", "Ram").odds()
    assert odds.wound_name == "hull point" and odds.wounds == pytest.approx(1)  # it needs 1+


def test_the_odds_of_a_tank_shock_agree_with_icepool():
    hits = icepool.d6.map(lambda face: max(face - 3, 0))
    dead = hits @ (icepool.d6 < 5)  # Strength 10 wounds by itself, and flak armour saves on 5+
    odds = shocking().offer("taxi", "Slam", "mob").odds()
    assert odds.kills == pytest.approx([float(dead.probability(n)) for n in range(4)])


def test_an_order_that_is_no_route_is_refused():
    with pytest.raises(IllegalOrder):
        driving("gunship").battle.answer(
            Move("taxi", "zoom", {"taxi.1": ((24, 10, 0), (math.nan, 30, 0))})
        )


@pytest.mark.parametrize("height", [1, 1.5, 2, 2.4])
def test_a_hull_does_not_climb_on_to_a_block(height):
    trial = driving("rhino", terrain={"kind": "block", "at": (24, 17), "size": (8, 8, height)})
    order = trial.offer("taxi", "Cruising speed").aim((24, 17, height))
    assert all(point[2] <= 1 for point in order.paths["taxi.1"])
    assert height <= 1 or trial.refusal(
        Move(
            "taxi",
            "drive",
            {"taxi.1": ((24, 10, 0), (24, 12.9, 0), (24, 13.1, height), (24, 17, height))},
        )
    )


def test_a_hull_sent_at_an_enemy_goes_round_a_wall_higher_than_itself():
    wall = {"kind": "block", "at": (27, 13), "size": (16, 1, 2)}
    trial = driving("rhino", foes=[unit("mob", "guardsman", (24, 22))], terrain=wall)
    x, y, _ = trial.offer("taxi", "Cruising speed").aim((24, 22, 0)).paths["taxi.1"][-1]
    assert x < 19 and y > 14
    assert "blocked" in trial.refusal(ahead(trial, 7))


def test_vehicles_drive_and_make_a_tank_shock_over_a_bridge():
    crossing = [
        {"kind": "river", "at": (24, 17), "length": 48, "deep": True},
        {"kind": "bridge", "at": (24, 17), "size": (5, 10), "hump": 1},
    ]
    trial = driving("rhino", terrain=crossing).go("taxi", "Cruising speed", (24, 17, 1))
    assert trial.at("taxi.1") == pytest.approx((24, 17, 1), abs=0.3)
    trial = driving("rhino", foes=[unit("mob", "guardsman", (24, 17, 1))], terrain=crossing)
    assert trial.take("taxi", "Slam", 1, 1).at("taxi.1")[1] == pytest.approx(22)
