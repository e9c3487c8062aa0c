"""Where two rules meet: emplaced guns, transports, psykers, morale and multiple combats."""

import pytest

from engine.events import Attacked, Marked, Moved, Wounded
from engine.orders import Choose, Deploy, Pass, Shoot
from engine.rules.waffle.assault.routes import why_it_cannot_charge
from engine.rules.waffle.firing.guns import ready_guns
from engine.rules.waffle.firing.volley import plan_volley
from engine.rules.waffle.mission import warlords
from engine.rules.waffle.psychic.casting import CASTING
from engine.rules.waffle.terms import Occasion
from engine.rules.waffle.turn import waiting
from engine.rules.waffle.units import has, leadership, locked_with
from tests.skirmish import kills, line, unit
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial, riders
from tests.waffle.staging import Game, row

ALLOW = Choose("allow")
MOB = line("mob", "ork-boy", 5, 22, x=21)


def loaded(game, order, *dice, then=6):
    """Gives the order with these dice first, and then as many of one face as it takes."""
    game._latest = len(game.battle.events)
    game.dice.faces += [*dice, *[then] * 80]
    game.battle.answer(order)
    game.dice.faces.clear()
    return game


def bunker(gun, foe):
    piece = {"kind": "bunker", "id": "bunker", "at": (24, 10), "guns": [gun]}
    return Trial([unit("garrison", "guardsman", (24, 10)), SPARE], [foe, FAR_OFF], piece)


def test_automatic_fire_passes_from_one_casualty_to_the_next():
    game = bunker("heavy-bolter", line("mob", "gretchin", 20, 28, x=9)).stand("garrison")
    assert len(game.end_phase(*[6] * 6).alive("mob")) == 17


def test_each_automatic_hit_takes_its_hull_point():
    game = bunker("autocannon", unit("tank", "rhino", (24, 28))).stand("garrison")
    assert game.end_phase(6, 6, 4, 4).hull("tank") == 1


def test_losses_in_an_assault_call_for_no_test_whatever_causes_them():
    places = {"at": (24, 10), "weapons": ["melta-bomb"]}, (22.5, 10), (25.5, 10), (21, 10)
    red = [unit("tank", "rhino", (24, 14)), FAR_OFF]
    game = Trial([unit("a", "guardsman", *places), SPARE], red).stand("a").end_phase()
    loaded(game, game.offer("a", "Charge", "tank").order, *[6] * 17, 1, 1)
    assert len(game.alive("a")) == 2 and not game.has("active", "a")
    assert not game.needs("Morale check")
    assert kills(game) == {"a": 1, "tank": 2}


def test_a_unit_that_regroups_as_it_is_charged_makes_no_reaction():
    game = Game(row(1, 10), [unit("b", "guardsman", *row(2, 20)), FAR_OFF]).to_assault()
    game.battle.intervene([Marked("falling back", {"b": 1})])
    game.declare("charge", 1, 1, 1, 1, target="b")
    assert "B regroups. A falls short." in game.log()


def smite_from_a_rhino(*others):
    blue = [unit("taxi", "rhino", (24, 10)), riders("librarian", 1, id="seer"), *others]
    game = Trial(blue, [MOB, FAR_OFF], dice=[3]).stand("seer").take("seer", "Smite", target="mob")
    game.choose(1, 4)
    return loaded(game, ALLOW, then=1).finish("seer")


def test_witchfire_from_a_transport_holds_it_to_combat_speed():
    assert "Cruising speed" not in smite_from_a_rhino().until("taxi").labels("taxi")


def test_witchfire_takes_a_fire_point():
    game = smite_from_a_rhino(riders()).until("riders").stand("riders")
    assert game.shots("riders", "mob").startswith("2 × Boltgun")  # one, firing rapidly


def test_a_blank_saps_only_the_psyker_and_his_roll_for_the_turn():
    squad = unit("a", "space-marine", (22, 10), {"at": (23.5, 10), "profile": "librarian"})
    game = Trial([squad, SPARE], [unit("blank", "null-assassin", (24, 18))], dice=[3])
    assert (leadership(game.board, "a"), warlords.command(game.board, 0)) == (8, 10 - 3)


def test_a_blank_in_a_transport_reaches_out_from_its_hull():
    red = [unit("taxi", "rhino", (24, 20)), riders("null-assassin", 1)]
    game = Trial([unit("seer", "librarian", (24, 10))], red, dice=[3])
    assert leadership(game.board, "seer") == 7


def test_every_unit_on_the_losing_side_tests_though_its_own_foe_is_dead():
    blue = [unit("a", "us", (20, 20)), unit("bait", "runt", (20, 22))]
    red = [unit("b", "them", (20, 21)), unit("c", "guardsman", (20, 23))]
    game = Game(blue, red, us={"attacks": 4, "weapons": []}, them={"wounds": 9, "attacks": 0})
    loaded(game, game.offer("a", "Fight").order)
    loaded(game, Choose("fight"), 1, 1)
    assert not game.alive("bait") and len(game.needs("Morale check")) == 2


def farseer():
    red = [line("mob", "guardsman", 10, 22, x=18), FAR_OFF]
    return Trial([unit("seer", "farseer", (24, 10)), SPARE], red, dice=[3]).stand("seer")


def test_a_psyker_who_must_snap_fire_cannot_shriek():
    board = farseer().suppose(Marked("gone to ground", {"seer": 1}))
    offers = [deed.offer for deed in CASTING.deeds(board, "seer") if deed.offer.target == "mob"]
    assert "snap fire" in next(each for each in offers if "Shriek" in each.label).refusal


def test_the_victims_of_a_shriek_may_react():
    game = farseer().take("seer", "Psychic Shriek", target="mob").choose(1, 4)
    assert "may react" in game.give(ALLOW, 3, 3, 3).prompt.question


def by_a_crate(gun, y):
    crate = {"kind": "container", "id": "crate", "at": (24, 20), "guns": [gun], "army": "Orks"}
    red = [unit("foe", "guardsman", (30, 14)), FAR_OFF]
    return Trial([unit("a", "space-marine", (24, y)), SPARE], red, crate)


def test_a_heavy_gun_that_is_manned_after_a_move_snap_fires():
    game = by_a_crate("autocannon", 14)
    game.give(game.step("a", 0, 4)).take("a", "Man the", 1, 1, target="foe")
    assert set(game.needs("to hit")) == {"5+"}


def test_manning_an_assault_weapon_leaves_the_charge_open():
    game = by_a_crate("storm-bolter", 18).stand("a").take("a", "Man the", 1, 1, target="foe")
    assert not why_it_cannot_charge(game.board, "a")


def test_terror_does_not_linger_onto_a_test_that_another_unit_causes():
    blue = [unit("a", "us", (20, 10)), unit("c", "space-marine", (26, 10))]
    game = Game(blue, [unit("b", "them", *row(8, 25)), FAR_OFF], us={"special": ["terror"]})
    game.shoot(6, 6).finish().stand("far").finish().stand("c")
    loaded(game, Shoot("c", "b"), 6, 6, then=1).finish(1, 1)
    assert game.needs("Morale check") == ["8 or less"]


def test_a_gun_fired_apart_binds_the_charge_to_its_target():
    red = [unit("foe", "guardsman", (20, 20)), unit("other", "guardsman", (28, 20))]
    game = Trial([unit("titan", "war-engine", (24, 10)), SPARE], red).stand("titan")
    game.take("titan", "Fire the heavy stubber apart", 1, 1, 1, target="foe").end_phase()
    assert game.offer("titan", "Charge", "other").refusal
    assert not game.offer("titan", "Charge", "foe").refusal


def test_a_psykers_blessing_ends_as_he_joins_a_unit():
    squad, gunner = line("a", "space-marine", 3, 8.5, x=22.5), unit("c", "space-marine", (30, 10))
    game = Trial([unit("seer", "librarian", (24, 10)), squad, gunner], [FAR_OFF], dice=[3])
    game.stand("seer").take("seer", "Prescience", target="c").choose(2, 4, 4)
    game.give(ALLOW).dice.faces += [6, 1, 3]
    while game.state.turn < 2:
        game.battle.answer(game.prompt.default)
    assert game.has("blessed", "c") and not game.take("a", "Take in").has("blessed", "c")


def test_the_slow_and_purposeful_fire_heavy_weapons_steadily_from_a_moving_transport():
    rules = {"profiles": {"space-marine": {"special": ["slow-and-purposeful"]}}}
    blue = [unit("taxi", "rhino", (24, 8)), riders(count=1, weapons=["heavy-bolter"])]
    game = Trial(blue, [MOB, FAR_OFF], house_rules=rules).go("taxi", "Combat speed", (24, 12))
    assert "3+" in game.finish("taxi").until("riders").stand("riders").shots("riders", "mob")


def test_shock_tactics_give_no_deep_strike_to_flyers():
    blue = [unit("a", "guardsman", (5, 5)), {"id": "jet", "profile": "gunship", "reserve": {}}]
    board = Trial(blue, [FAR_OFF], options={"attacker": "Blue", "shock_tactics": True}).board
    assert has(board, "a.1", "deep-strike") and not has(board, "jet.1", "deep-strike")


def test_a_flyer_that_is_given_no_order_is_said_to_fly_on():
    game = Trial([unit("jet", "gunship", (24, 5))], [FAR_OFF])
    assert game.prompt.default_label == "Fly straight on: Jet"


CRATE = {"kind": "container", "id": "crate", "at": (24, 20), "army": "Orks"}


def until(game, done, then=1):
    """Takes every default. Blue wins any roll-off."""
    while not done():
        last = game.state.marks.get("active") and len(waiting(game.board)) == 1
        loaded(game, game.prompt.default, *[6, 1] * bool(last), then=then)
    return game


def test_a_unit_takes_one_pinning_test_for_all_of_one_enemys_guns():
    blue = [unit("a", "siege-tank", (24, 8), weapons=["sniper-rifle", "sniper-rifle"]), SPARE]
    game = Trial(blue, [line("mob", "space-marine", 5, 30, x=21), FAR_OFF]).stand("a")
    loaded(game, game.offer("a", "Fire the", "mob").order, then=1)
    assert game.needs("Pinning")
    assert not loaded(game, game.offer("a", "Shoot", "mob").order, then=1).needs("Pinning")


def test_a_unit_may_attack_the_piece_that_it_shot_at_and_no_other():
    def after_shooting(label, target=None):
        blue = [unit("a", "space-marine", (24, 18.1), weapons=["bolt-pistol", "power-fist"]), SPARE]
        game = Trial(blue, [unit("foe", "guardsman", (24, 10)), FAR_OFF], CRATE).stand("a")
        return loaded(game, game.offer("a", label, target).order, then=1).labels("a")

    assert after_shooting("Shoot the crate") == ["Attack the crate"]
    assert after_shooting("Shoot", "foe") == ["Charge"]


def test_passengers_shoot_at_a_piece():
    blue = [unit("taxi", "rhino", (24, 8)), riders(count=1, weapons=["lascannon"])]
    game = Trial(blue, [FAR_OFF], CRATE).stand("riders").take("riders", "Shoot the crate", 1)
    assert game.latest(Attacked)[0].lines == (("taxi.1", ""),)


def test_a_buildings_guns_fire_though_its_sides_last_unit_dies_before_it_acts():
    piece = {"kind": "bunker", "id": "bunker", "at": (24, 10), "guns": ["heavy-bolter"]}
    blue = [unit("a", "guardsman", (2, 2)), unit("c", "guardsman", (40, 24))]
    game = Trial(blue, [unit("foe", "space-marine", (24, 28))], piece)
    game.battle.intervene([Marked("claimed", {"bunker": 1})])
    game.stand("a").until("foe").battle.intervene([Wounded("c.1", 0, "shooting")])
    until(game.stand("foe"), lambda: game.state.turn > 1 or game.needs("to hit"))
    assert "fires by itself at Foe" in game.log()


def test_a_vehicle_that_is_watching_its_allies_does_not_move():
    game = Trial([unit("tank", "predator", (24, 10)), unit("c", "ork-boy", (28, 10))], [FAR_OFF])
    assert not game.take("tank", "One Eye", 1).has("active", "tank")


def test_a_deep_striker_keeps_the_facing_that_it_was_given():
    blue = [{"id": "a", "profile": "land-speeder", "reserve": {}}, SPARE]
    game = Trial(blue, [FAR_OFF], hiding=True).choose("DEEP_STRIKE")
    until(game, lambda: game.state.turn == 2).take("a", "Roll for reserves", 6)
    assert loaded(game, Deploy("a", ((24, 30, 0),), 180), then=1).state.models["a.1"].facing == 180


def test_nobody_gets_out_after_a_deep_strike_and_a_dash():
    game = Trial([unit("taxi", "rhino", (24, 10)), riders()], [FAR_OFF])
    game.battle.intervene([Marked("dropped", {"taxi": 1}), Marked("flat out", {"taxi": 1})])
    assert "moved more than" in game.offer("riders", "Get out").refusal


def test_survivors_of_a_wreck_do_not_charge_and_feel_the_terror_of_its_wrecker():
    blue = [unit("a", "siege-tank", (24, 6), weapons=["lascannon"]), SPARE]
    game = Trial(blue, [unit("taxi", "rhino", (24, 20)), riders("guardsman"), FAR_OFF])
    game.battle.intervene([Wounded("taxi.1", 1, "shooting")])
    loaded(game.stand("a"), Shoot("a", "taxi"), 6, 2, then=1)
    assert game.needs("Pinning") == ["6 or less"] and why_it_cannot_charge(game.board, "riders")


def with_a_captain():
    squad = unit("a", "space-marine", (22.5, 10), {"at": (24, 10), "profile": "marine-captain"})
    return Trial([squad, SPARE], [unit("foe", "ork-boy", (24, 18)), FAR_OFF])


def test_a_detached_character_who_has_fired_may_still_react():
    board = with_a_captain().take("a", "Detach").suppose(Marked("fired", {"a.2": 1}))
    assert ready_guns(board, "a.2", Occasion.OVERWATCH)


def test_an_infiltrator_cannot_charge_by_leaving_his_unit():
    game = with_a_captain()
    game.battle.intervene([Marked("infiltrated", {"a": 1})])
    assert "infiltrated" in why_it_cannot_charge(game.take("a", "Detach").board, "a.2")


def test_a_vehicle_against_a_building_holds_the_marker_on_its_roof():
    tower = {"kind": "tower", "id": "tower", "at": (24, 20), "floors": 2, "size": (4, 4)}
    flag = {"id": "flag", "at": (24, 20, 6)}
    board = Trial(
        [unit("a", "rhino", (24, 15.8)), SPARE], [FAR_OFF], tower, objectives=[flag]
    ).board
    assert board.rules.holders(board, board.scenario.objectives[0]) == [0]


def test_only_those_who_fire_take_fire_points():
    models = [{"weapons": ["lascannon"]}, {"weapons": ["bolt-pistol"]}]
    first = {"id": "a", "profile": "space-marine", "aboard": "taxi", "models": models}
    blue = [unit("taxi", "rhino", (24, 6)), first, riders(weapons=["lascannon"])]
    game = Trial(blue, [unit("foe", "rhino", (24, 40)), FAR_OFF]).shoot("a", "foe", 1)
    assert game.until("riders").stand("riders").shots("riders", "foe").startswith("1 × Lascannon")


def test_a_flyer_that_leaves_the_table_recovers_when_units_act_by_leadership():
    blue = [unit("jet", "gunship", (24, 40)), SPARE]
    game = Trial(blue, [FAR_OFF], options={"activation": "leadership"})
    game.battle.intervene([Marked("shaken", {"jet.1": 1})])
    assert not game.take("jet", "Fly off").has("shaken", "jet.1")


def test_a_buildings_kill_as_the_last_turn_ends_is_scored():
    piece = {"kind": "bunker", "id": "bunker", "at": (24, 10), "guns": ["heavy-bolter"]}
    blue = [unit("a", "guardsman", (2, 2)), unit("c", "guardsman", (40, 24))]
    red = [unit("foe", "gretchin", (24, 28)), unit("z", "guardsman", (46, 46))]
    game = Trial(blue, red, piece, turns=1, victory={"casualties": True})
    game.battle.intervene([Marked("claimed", {"bunker": 1})])
    game.stand("a").until("foe").battle.intervene([Wounded("c.1", 0, "shooting")])
    game.dice.faces += [6] * 40
    while game.prompt:
        game.battle.answer(game.prompt.default)
    assert game.state.score[0] == 1


def test_being_pinned_gives_no_cover_against_the_rest_of_that_enemys_fire():
    tank = unit("a", "siege-tank", (24, 8), weapons=["sniper-rifle", "sniper-rifle"])
    blue = [tank, unit("c", "guardsman", (34, 20)), SPARE]
    game = Trial(blue, [line("mob", "guardsman", 2, 30, x=23), FAR_OFF]).stand("a")
    game.take("a", "Fire the", 1, 6, 6, 1, target="mob").give(Pass())
    assert game.has("gone to ground", "mob") and "cover" not in game.shots("a", "mob")
    board = game.finish("a").board
    later = plan_volley(board, "c", ready_guns(board, "c", Occasion.SHOOTING), "mob")
    assert "cover 6+" in later.details()[0]


@pytest.mark.parametrize(
    ("profile", "steady"), [("land-raider", 1), ("predator", 0), ("siege-tank", 0)]
)
def test_a_machine_spirit_keeps_one_gun_steady_after_a_jink(profile, steady):
    game = Trial([unit("a", profile, (24, 8)), SPARE], [MOB, FAR_OFF])
    game.battle.intervene([Marked("snap shots", {"a": 1})])
    offers = [offer for offer in game.stand("a").prompt.offers("a") if offer.target == "mob"]
    aimed = {sum("snap" not in each for each in o.details()) for o in offers if not o.refusal}
    assert aimed == {steady}


def test_a_chariot_is_locked_in_combat_as_infantry_is():
    def locked(profile):
        game = Trial(
            [unit("a", profile, (24, 10)), SPARE], [unit("b", "ork-boy", (24, 20)), FAR_OFF]
        )
        reach = sum(game.state.models[id].body.radius for id in ("a.1", "b.1"))
        against = Moved("b", "walk", {"b.1": ((24, 10 + reach, 0),)}, {"b.1": 180})
        return locked_with(game.suppose(against), "a")

    assert (locked("blood-chariot"), locked("rhino")) == (["b"], [])
