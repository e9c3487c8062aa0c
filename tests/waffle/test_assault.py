"""Charges, reactions, fights and their results."""

import pytest

from engine.events import Attacked, Marked, Wounded
from engine.orders import Declare, Shoot
from engine.rules.waffle.assault.routes import route
from tests.skirmish import unit
from tests.waffle.staging import Game, row

ONE, NEAR = [(20, 10)], [(20, 16)]  # five inches apart
MEEK = {"attacks": 0}
STOUT = {"attacks": 0, "wounds": 9}
CHART = """
    4 5 5 5 6 6 6 6 6 6
    3 4 4 5 5 5 6 6 6 6
    2 3 4 4 4 5 5 5 6 6
    2 3 3 4 4 4 4 5 5 5
    2 2 3 3 4 4 4 4 4 5
    2 2 3 3 3 4 4 4 4 4
    2 2 2 3 3 3 4 4 4 4
    2 2 2 3 3 3 3 4 4 4
    2 2 2 2 3 3 3 3 4 4
    1 1 1 1 3 3 3 3 3 4
"""


def locked(blue=ONE, red=((20, 11),), **keys):
    return Game(list(blue), list(red), **keys)


def fight(*dice, **keys):
    return locked(**keys).declare("activate", *dice)


def charging(blue=ONE, red=NEAR, **keys):
    """Red is deciding how to react."""
    return Game(blue, red, **keys).to_assault().declare("charge", target="b")


def test_a_charge_of_two_dice_arrives_or_moves_nobody():
    short = Game(ONE, NEAR).charge(2, 2)
    assert short.y("a.1") == 10 and "falls short" in short.log()
    assert Game(ONE, NEAR, them=MEEK).charge(2, 3, 1, 1).y("a.1") == 15


def test_no_charge_beyond_twelve_inches_or_at_what_is_unseen():
    assert Game(ONE, [(20, 23.1)]).stand().end_phase().prompt.side == 1
    block = {"kind": "block", "at": [20, 13], "size": [3, 1, 4]}
    red = [unit("b", "them", *NEAR), unit("e", "them", (28, 10))]
    game = Game(ONE, red, terrain=block).to_assault()
    assert "can see" in game.refusal(Declare("a", "charge", "b"))


def test_a_charge_is_measured_along_its_real_route():
    river = {"kind": "river", "at": [20, 13], "length": 6, "width": 2, "deep": True}
    game = Game(ONE, NEAR, terrain=river).charge(3, 3)
    assert int(game.needs("charge range")[0][:-1]) > 7 and game.y("a.1") == 10


def test_a_mixed_unit_is_measured_as_its_largest_though_only_a_short_one_could_arrive():
    mob = unit("a", "gretchin", (20, 12), {"at": (20, 9.5), "profile": "nob"})
    wall = {"kind": "wall", "at": [20, 16], "length": 36, "height": 2.3}
    game = Game([mob], [unit("b", "wraithlord", (20, 24))], terrain=wall)
    assert 10 < route(game.board, "a", "b").inches <= 12


def test_a_unit_that_fired_charges_only_its_target():
    red = [unit("b", "them", *NEAR), unit("e", "them", (28, 10))]
    assert "only the unit" in Game(ONE, red).shoot(1).refusal(Declare("a", "charge", "e"))


def test_difficult_terrain_takes_two_inches_off_and_chargers_strike_last_without_grenades():
    wood = {"kind": "wood", "at": [20, 15.5], "size": [8, 5]}
    game = Game(ONE, [(20, 14.4)], terrain=wood).charge(3, 3, 1, 1, 1)
    assert game.needs("charge range") == ["6+"]
    assert [attack.unit for attack in game.latest(Attacked)] == ["b", "a"]
    grenades = {"weapons": ["frag-grenade"], "initiative": 5}
    game = Game(ONE, [(20, 14.4)], terrain=wood, us=grenades).charge(3, 3, 1, 1, 1)
    assert [attack.unit for attack in game.latest(Attacked)] == ["a", "b"]


def test_overwatch_is_snap_shots_at_one_inch_and_causes_no_tests():
    red = [unit("b", "them", {"at": (20, 22.5), "weapons": ["gun"]})]
    gun = {"kind": "rapid-fire", "range": 4, "special": ["pinning"]}
    game = charging(row(2, 10), red, gun=gun).give(Shoot("b", "a"), 5, 1, 4, 1, 1)
    assert game.needs("to hit") == ["5+", "5+"] and game.alive("a") == [2]
    assert not game.needs("Morale check") + game.needs("Pinning test")


def test_a_template_scores_d3_hits_in_overwatch_and_a_blast_none():
    game = charging(them={"weapons": ["flamer"]}).give(Shoot("b", "a"), 2, 1, 1, 1, 1)
    assert len(game.needs("to wound")) == 2
    assert "Overwatch" not in charging(them={"weapons": ["frag-missile"]}).labels("b")


def test_a_unit_may_fall_back_from_a_charge():
    game = charging().declare("fall back", 2, 2, 4, 4, unit="b")
    assert game.needs("charge range") == ["9+"] and game.has("falling back", "b")


def test_one_reaction_to_a_charge_a_turn_and_none_when_locked():
    blue = [unit("a", "us", *ONE), unit("c", "us", (26, 16))]
    red = [unit("b", "them", *NEAR), unit("e", "them", (40, 45))]
    game = charging(blue, red, them={"weapons": ["gun"]}).give(Shoot("b", "a"), 1, 1, 1)
    game.stand("e").finish().to_assault("c").declare("charge", 1, 1, unit="c", target="b")
    game = locked([unit("a", "us", (26, 11)), unit("c", "us", *ONE)], them={"weapons": ["gun"]})
    assert "falls short" in game.to_assault().declare("charge", 1, 1, target="b").log()


def fleeing(**keys):
    """Red is falling back, and Blue about to declare a charge."""
    game = Game(keys.pop("blue", ONE), keys.pop("red", NEAR), **keys)
    game.battle.intervene([Marked("falling back", {"b": 1})])
    return game.to_assault()


def test_a_fleeing_unit_that_is_charged_tests_to_regroup_on_its_leadership():
    game = fleeing(them=MEEK).declare("charge", 4, 4, 1, 1, target="b")
    assert not game.has("falling back", "b") and game.y("b.1") == 16


def test_one_that_fails_falls_back_and_if_caught_takes_a_hit_from_each_charger():
    game = fleeing(blue=row(2, 10), them=STOUT | {"special": ["stubborn"]})
    game.declare("charge", 6, 6, 1, 1, 6, 6, 4, 4, 1, 1, 1, 1, target="b")
    assert game.y("b.1") == 18 and game.wounds("b.1") == 7
    assert "Blue 2, Red 0" in game.log()


def test_a_fiery_charge_shoots_for_the_bonus_attack_and_counts_toward_the_result():
    game = Game(ONE, NEAR, them=STOUT, options={"fiery_charge": True}).charge(6, 6)
    game.choose("fire", 3, 4, 1)
    assert game.needs("to hit") == ["3+", "4+"] and "Blue 1, Red 0" in game.log()


def test_rage_keeps_one_attack_in_a_fiery_charge_and_heavier_guns_make_none():
    keys = {"them": STOUT, "options": {"fiery_charge": True}}
    game = Game(ONE, NEAR, us={"special": ["rage"]}, **keys).charge(6, 6)
    assert game.choose("fire", 1, 1, 1).needs("to hit") == ["3+", "4+", "4+"]
    assert Game(ONE, NEAR, gun={"kind": "rapid-fire"}, **keys).charge(6, 6, 1, 1).choosing()


def test_the_to_hit_chart_is_waffles_own():
    rows = [tuple(map(int, line.split())) for line in CHART.strip().splitlines()]
    assert list(locked().board.catalogue.charts.to_hit) == rows
    assert fight(1, us={"weapon_skill": 3}, them=MEEK | {"weapon_skill": 6}).needs("to hit") == [
        "5+"
    ]
    assert fight(1, us={"weapon_skill": 10}, them=MEEK).rolls() == [("to wound", "4+")]


def test_higher_initiative_strikes_first_and_equals_strike_together():
    assert fight(6, 6, 1, us={"initiative": 5}).alive("a") == [1]
    both = fight(6, 6, 6, 6)
    assert both.alive("a") == both.alive("b") == []


def test_attacks_add_one_for_charging_and_one_for_two_weapons():
    two = {"weapons": ["blade", "blade"], "attacks": 2}
    assert len(fight(1, 1, 1, us=two, them=MEEK).rolls()) == 3
    assert len(Game(ONE, NEAR, us=two, them=MEEK).charge(6, 6, *[1] * 4).needs("to hit")) == 4


def test_models_pile_in_and_fight_from_within_two_inches_of_a_comrade_in_contact():
    game = fight(1, 1, 1, blue=[(20, 10), (21, 8), (20, 5.5)], them=MEEK)
    assert game.y("a.2") > 9 and game.y("a.3") > 7


def test_a_fight_is_fought_at_each_of_its_units_activations():
    game = fight(1, 1)
    assert (game.prompt.side, game.labels("b")) == (1, ["Fight"])
    assert len(game.declare("activate", 1, 1, 6, 1, unit="b").needs("to hit")) == 2


def test_cover_gives_no_save_in_a_fight():
    wood = {"kind": "wood", "at": [20, 11], "size": [8, 8]}
    assert not fight(6, 6, 1, them=MEEK, terrain=wood).alive("b")


def test_a_final_blow_earns_another_with_each_wound():
    game = locked([(20, 10), (20, 8)], them=STOUT, options={"final_blow": True})
    game.battle.intervene([Wounded("a.2", 0, "test")])
    assert game.declare("activate", 6, 6, 6, 6, 1).wounds("b.1") == 7


def beaten(by, to=0, *then, **keys):
    """Blue wins a round by so many wounds to so many."""
    us = {"attacks": by, "wounds": 9, "initiative": 5} | keys.pop("us", {})
    them = {"attacks": to, "wounds": 9} | keys.pop("them", {})
    game = locked(us=us, them=them, **keys).declare(
        "activate", *[6] * 2 * (by + to), *then * bool(to)
    )
    return game if to else game.choose("fight", *then)


@pytest.mark.parametrize(
    ("by", "to", "need"), [(3, 2, 7), (4, 2, 6), (3, 1, 5), (8, 1, 2), (2, 0, 6)]
)
def test_the_losers_penalty_is_the_ratio_of_the_scores(by, to, need):
    assert beaten(by, to, 1, 1).needs("Morale check") == [f"{need} or less"]


def test_without_the_thresholds_the_penalty_is_the_difference():
    game = beaten(5, 2, 1, 1, options={"morale_thresholds": False})
    assert game.needs("Morale check") == ["5 or less"]


def test_a_draw_stays_locked():
    game = fight(6, 6, 6, 6, us={"wounds": 2}, them={"wounds": 2})
    assert game.labels("b") == ["Fight"]


def test_a_unit_that_cannot_hurt_its_foe_may_choose_to_fail():
    game = fight(6, 6, 1, us={"toughness": 8, "initiative": 5}, them={"wounds": 9})
    assert game.choose("flee", 1, 6, 3, 3, 1).has("falling back", "b")


def test_a_sweeping_advance_that_ties_scores_a_hit_for_each_model_and_the_rest_fall_back():
    game = beaten(2, 1, 6, 6, 2, 3, 4, 2, 2, 5)  # 5 + 2 against 4 + 3
    assert (game.wounds("b.1"), game.y("b.1")) == (6, 15)
    assert 'consolidate 5"' in game.question


def test_a_higher_total_gets_away_unhurt():
    game = beaten(2, 1, 6, 6, 2, 4, 2, 2, 5)
    assert game.wounds("b.1") == 7 and "gets away" in game.log()


def test_sweeping_hits_count_as_charging():
    game = beaten(2, 1, 6, 6, 6, 1, 1, 2, 2, 1, us={"special": ["furious-charge"]})
    assert game.needs("to wound") == ["4+"] * 3 + ["3+"]


def test_sweeping_hits_fall_at_random():
    game = locked(red=[(20, 11), (20, 13), (20, 15)], us={"initiative": 5}, them=MEEK)
    game.declare("activate", 6, 6).choose("flee", 6, 1, 2, 6, 1, 1, 1)
    assert game.alive("b") == [2]


@pytest.mark.parametrize(("kind", "face", "hits"), [("monstrous", 3, 3), ("gargantuan", 5, 5)])
def test_monsters_sweep_for_a_die_of_hits(kind, face, hits):
    game = beaten(
        2,
        1,
        *[1, 1] * (kind == "gargantuan"),  # a Stomp of one hit, which fails to wound
        *[6, 6, 6, 1, face],
        *[1] * hits,
        2,
        2,
        1,
        us={"kind": kind} | NUMB[kind],
        them={"special": ["eternal-warrior"]},
    )
    assert len(game.needs("to wound")) == 3 + hits + (kind == "gargantuan")


NUMB = {
    "monstrous": {},
    "gargantuan": {"toughness": 2, "special": ["eternal-warrior"]},
}  # Instant Death allows no Feel No Pain


def two_on_one(**keys):
    blue = [unit("a", "us", (20, 10)), unit("c", "us", (21, 11))]
    return locked(blue, **keys)


def test_a_multiple_combat_totals_each_side_and_every_winner_sweeps():
    game = two_on_one(them={"wounds": 9, "initiative": 3})
    game.declare("activate", 6, 6, 6, 6, 1, 6, 6, 1, 2, 6, 4, 4, 2, 2, 1)
    assert game.needs("Morale check") == ["6 or less"] and game.wounds("b.1") == 5


def test_nobody_sweeps_while_one_of_its_foes_holds():
    game = two_on_one(them={"attacks": 1, "initiative": 5}, us={"wounds": 3})
    game.declare("activate", 6, 6, 1, 1, 6, 6, 1, 1, 2, 2)
    assert game.has("falling back", "a") and not game.has("falling back", "c")


def test_charging_two_units_forfeits_the_bonus_attack():
    red = [unit("b", "them", (19.5, 16)), unit("e", "them", (22, 16))]
    game = Game(row(2, 10), red, them=MEEK | {"special": ["slow-and-purposeful"]}).to_assault()
    game.declare("multiple charge", 6, 6, 1, 1, target="b")
    assert {attack.target for attack in game.latest(Attacked)} == {"b", "e"}


def test_higher_ground_adds_one_to_the_result():
    step = {"kind": "block", "at": [20, 8.6], "size": [6, 3.6, 0.8]}
    game = fight(1, 1, 1, 1, blue=[(20, 10, 0.8)], terrain=step)
    assert "Blue 1 (1 for higher ground), Red 0" in game.log()
    fight(1, 1, blue=[(20, 10, 0.8)], terrain=step, options={"higher_ground": False})


def test_a_grenade_is_one_attack_against_a_monster():
    game = fight(
        6,
        1,
        us={"attacks": 3, "weapons": ["melta-bomb"]},
        them=MEEK | {"kind": "monstrous", "toughness": 7},
    )
    assert game.needs("to wound") == ["3+"]


def test_riders_multiply_weapons_bonuses_and_hits_taken():
    bike = {"kind": "bike", "riders": 2, "weapons": ["gun", "gun"]}
    game = Game(ONE, NEAR, us=bike, them=MEEK).shoot(1, 1).charge(6, 6, 1, 1, 1, 1)
    assert game.rolls()[1:] == [("to wound", "4+")] + [("to hit", "4+")] * 3
    flamed = Game(ONE, NEAR, us={"weapons": ["flamer"]}, them=bike | {"wounds": 3}).shoot()
    assert flamed.choose("steady", 4, 4).wounds("b.1") == 1


def test_a_bike_with_two_riders_is_an_eternal_warrior_and_sweeps_twice():
    bike = {"kind": "bike", "riders": 2, "wounds": 3}
    game = Game(ONE, NEAR, gun={"strength": 8}, them=bike).shoot().choose("steady", 6, 6)
    assert game.wounds("b.1") == 2
    assert len(beaten(2, 1, 6, 6, 6, 1, 1, 1, 2, 2, 1, us=bike).needs("to wound")) == 5


def test_monstrous_creatures_fire_two_weapons_and_gargantuan_ones_all():
    three = {"weapons": ["gun"] * 3}
    assert len(Game(ONE, [(20, 30)], us=three | {"kind": "monstrous"}).shoot(1, 1).rolls()) == 2
    assert len(Game(ONE, [(20, 30)], us=three | {"kind": "gargantuan"}).shoot(1, 1, 1).rolls()) == 3


def test_gargantuan_creatures_have_waffles_special_rules():
    rules = "terror fearless feel-no-pain hammer-of-wrath move-through-cover relentless smash"
    kit = Game(ONE, NEAR, us={"kind": "flying-gargantuan"}).board.catalogue.kit("us", ())
    assert kit.traits == {*rules.split(), "strikedown", "vector-strike", "fear"}


def test_a_fiery_charge_that_shoots_itself_out_of_contact_still_joins_the_whole_fight():
    blue = [unit("a", "us", *ONE), unit("c", "us", (20, 19.5))]
    game = Game(blue, [(20, 16), (20, 18.5)], them=MEEK, options={"fiery_charge": True})
    game.charge(6, 6).choose("fire", 6, 6, 1, 1)
    assert {attack.unit for attack in game.latest(Attacked) if attack.kind != "shooting"} == {
        "a",
        "c",
    }
