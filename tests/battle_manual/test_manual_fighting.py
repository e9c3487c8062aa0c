"""Hand-to-hand combat and its weapons. Red's model throws first."""

import pytest

from engine.campaign import _survivors
from engine.events import Marked, Rolled
from engine.orders import Choose, Declare
from engine.rules.classic.wandering import stagger
from tests.battle_manual.manual_bench import armed, brawl, dummy, game, off, staged
from tests.performing import perform
from tests.skirmish import unit

CHARGED = Marked("charging", {"a": 1}), Marked("speed", {"a.1": 3})


def duel(*weapons, foe=("knife",), profile="guardsman", **keys):
    return staged(armed(*weapons, profile=profile), off(0, weapons=list(foe)), **keys)


def against_a_dummy(*weapons, profile="guardsman", **figures):
    """He has a guardsman's skill and Initiative."""
    rules = dummy(initiative=3, **figures)
    return staged(armed(*weapons, profile=profile), off(0, "ork-boy", weapons=["knife"]), **rules)


def thrown(outcome):
    return [len(each.faces) for each in outcome.of(Rolled) if each.purpose.endswith("attacks")]


def test_the_winner_hits_once_for_each_point_and_each_hit_is_saved_once():
    fight = brawl(against_a_dummy("knife"), 2, 5, *[5, 1, 1] * 3)
    assert ": 3 hit" in fight.log
    assert fight.wounds("b.1") == 17


def test_only_the_highest_die_counts_and_a_weapon_in_each_hand_adds_a_die():
    fight = brawl(duel("knife", "laspistol"), 5, 6, 6, 1)
    assert (thrown(fight), ": 1 hit" in fight.log) == ([1, 2], True)


def test_a_tie_goes_to_initiative_for_one_hit_or_else_is_a_draw():
    assert "draw" in brawl(duel("knife"), 4, 4).log
    assert "by Initiative: 1 hit" in brawl(duel("knife", profile="guardian"), 4, 4, 1).log


def test_a_sword_has_the_highest_die_rolled_again_and_the_next_may_stand():
    fight = brawl(duel("sword", foe=("knife", "laspistol")), 6, 4, 2, 4)
    assert "draw" in fight.log
    assert "draw" in brawl(duel("sword"), 3, 3).log


def test_a_fumbled_die_goes_to_the_opponent_who_rolls_it_and_adds_one():
    fight = brawl(duel("knife", foe=("knife", "laspistol")), 1, 5, 2, 6, 1, 1)
    assert ": 2 hit" in fight.log
    parried = brawl(duel("sword"), 6, 1, 2, 2, 1, 1, 1)
    assert ": 3 hit" in parried.log


@pytest.mark.parametrize(
    ("marks", "words"),
    [(CHARGED, "+1 charging"), ((Marked("frenzied", {"a": 1}),), "+2 frenzied")],
)
def test_charging_adds_one_and_frenzy_two(marks, words):
    margin = int(words[1])
    fight = brawl(duel("knife").supposing(*marks), 3, 3, *[1] * margin)
    assert f"{words}), beats" in fight.log


def test_higher_ground_adds_one_and_mere_size_nothing():
    step = {"kind": "block", "at": (10, 9), "size": (3, 3, 0.5)}
    board = staged(armed("knife", at=(10, 10, 0.5)), off(0, weapons=["knife"]), step)
    assert "+1 higher up" in brawl(board, 3, 3, 1).log
    assert "higher" not in brawl(duel("knife", profile="space-marine"), 3, 3, 1).log


def test_charging_over_an_obstacle_costs_no_movement_but_one_off_the_score():
    wall = {"kind": "wall", "at": (10, 14), "length": 30, "height": 1.1}
    play = game(armed("knife"), off(7.9, weapons=["knife"]), wall).give(Declare("a", "charge"))
    assert "+1 charging" in play.give(Choose("stand"), 3, 4).log()
    play = game(armed("knife"), off(3.7, weapons=["knife"]), wall).give(Declare("a", "charge"))
    assert "-1 obstacle" in play.give(Choose("stand"), 3, 3).log()


def test_an_improvised_attack_is_at_minus_one_unless_it_has_claws():
    assert "-1 improvised" in brawl(duel("lasgun"), 3, 3, 1).log
    assert "improvised" not in brawl(duel(profile="hormagaunt"), 4, 3, 3, 1).log


def test_a_combat_blade_strikes_with_its_guns_figures_at_minus_one():
    fight = brawl(against_a_dummy("boltgun", "combat-blade"), 3, 5, 4, 6, 6)
    assert ("-1 improvised" in fight.log, fight.needs) == (True, ["4+", "4+"])


def test_each_later_opponent_gains_a_die_and_one():
    three = unit("b", "guardsman", (10, 11), (9, 10), (11, 10), weapons=["knife"])
    fight = brawl(staged(armed("knife"), three), 4, 4, 3, 2, 4, 2, 2, 2, 4)
    assert thrown(fight) == [1, 1, 2, 1, 3, 1]
    assert fight.log.count("draw") == 3


# Strength, the sides of the damage die, and the save modifier.
BLADES = {
    "knife": (3, 0, 0),
    "axe": (3, 0, 0),
    "sword": (3, 0, 0),
    "chainsword": (4, 0, -1),
    "bonesword": (6, 0, -2),
    "chainfist": (10, 4, -6),
    "power-axe": (6, 0, -3),
    "power-fist": (8, 0, -5),
    "power-maul": (5, 0, -3),
    "power-sword": (5, 0, -3),
    "hunting-lance": (6, 0, -2),
    "force-axe": (5, 0, -2),
    "nemesis-weapon": (6, 0, -3),
    "witch-blade": (5, 0, -2),
    "bolt-pistol": (4, 0, -1),
    "plasma-pistol": (6, 0, -1),
}


@pytest.mark.parametrize("blade", BLADES)
def test_each_blade_wounds_and_pierces_by_its_figures(blade):
    strength, sides, modifier = BLADES[blade]
    fight = brawl(against_a_dummy(blade, toughness=strength), 2, 3, 4, 1, 1, *[sides] * bool(sides))
    assert fight.needs == ["4+", f"{3 - modifier}+"]
    assert fight.wounds("b.1") == 20 - (sides or 1)


def test_a_model_uses_its_own_strength_where_that_is_higher():
    rules = dummy(toughness=6, weapon_skill=7, initiative=7)
    board = staged(
        armed("chainsword", profile="genestealer"), off(0, "ork-boy", weapons=["knife"]), **rules
    )
    assert brawl(board, 2, 3, 2, 2, 2, 4, 6, 6).needs == ["4+", "6+"]


def test_a_power_axe_takes_both_hands_and_a_power_sword_one():
    assert thrown(brawl(duel("power-axe", "laspistol"), 3, 3)) == [1, 1]
    assert thrown(brawl(duel("power-sword", "laspistol"), 3, 3, 3)) == [1, 2]


@pytest.mark.parametrize("blade", ["force-sword", "force-staff"])
def test_a_force_weapon_adds_its_psykers_mastery_and_always_wounds_a_daemon(blade):
    board = against_a_dummy(blade, profile="codicier", toughness=7, weapon_skill=5)
    assert brawl(board, 3, 3, 4, 6, 6).needs == ["4+", "7+"]
    board = against_a_dummy(blade, profile="codicier", weapon_skill=5, special=["daemon"])
    assert brawl(board, 3, 3).wounds("b.1") == 19


def test_a_thunder_hammer_always_wounds_and_always_penetrates():
    fight = brawl(against_a_dummy("thunder-hammer", toughness=10), 2, 3, 1, 1, 5)
    assert (fight.needs, fight.wounds("b.1")) == (["8+"], 15)
    tank = staged(armed("thunder-hammer"), off(1.7, "land-raider"))
    assert brawl(tank, 4).dead == ["b.1"]


def test_a_storm_shield_saves_on_five_before_armour_whatever_the_modifier():
    board = duel("power-fist", foe=("knife", "storm-shield"))
    fight = brawl(board, 2, 3, 2, 5)
    assert (fight.needs, fight.dead) == (["2+", "5+"], [])


def test_lightning_claws_are_a_pair_and_tear_armour_harder_with_two_hits():
    fight = brawl(against_a_dummy("lightning-claws", toughness=8), 2, 3, 2, 4, 1, 1, 3)
    assert (thrown(fight), fight.needs, fight.wounds("b.1")) == ([1, 2], ["4+", "8+"], 17)
    moving = Marked("slow speed", {"b.1": 1})
    tank = brawl(
        staged(armed("lightning-claws"), off(1.7, "land-raider")).supposing(moving), *[1] * 8
    )
    assert [(len(each.faces), each.sides) for each in tank.of(Rolled)][:2] == [(3, 6), (1, 20)]
    walker = staged(armed("lightning-claws"), off(0.7, "ork-dreadnought"))
    single = brawl(walker, 2, 2, 2, 2, 5, 5, 1, 1, 1)
    assert [each.sides for each in single.of(Rolled)][-3:] == [6, 3, 20]


def test_a_harlequins_kiss_passes_fields_and_its_victim_saves_or_dies():
    rules = dummy(initiative=3, toughness=10)
    board = staged(
        armed("harlequins-kiss"), off(0, "ork-boy", weapons=["knife", "storm-shield"]), **rules
    )
    fight = brawl(board, 2, 3, 1, 1)
    assert (fight.needs, fight.dead) == (["3+"], ["b.1"])


def kissing():
    board = staged(armed("harlequins-kiss"), off(1.3, "rhino"))
    return board.supposing(Marked("slow speed", {"b.1": 1}))


@pytest.mark.parametrize(
    ("dice", "driver", "gunner"),
    [((1, 2), 0, 1), ((2, 4, 3), 1, 0), ((4, 3, 3), 0, 0), ((5, 1, 2), 0, 1)],
)
def test_a_kiss_that_pierces_a_vehicle_rolls_for_its_crew(dice, driver, gunner):
    fight = brawl(kissing(), 6, 6, *dice)
    assert (fight.has("driver-dead", "b.1"), fight.has("gunner-dead", "b.1")) == (driver, gunner)


def test_a_kiss_rolls_sixes_again_against_armour_and_a_six_kills_the_whole_crew():
    assert "stops" in brawl(kissing(), 6, 5).log
    assert brawl(kissing(), 6, 6, 6).dead == ["b.1"]
    parked = kissing().supposing(Marked("slow speed", {"b.1": 0}))
    assert brawl(parked, 3, 6, 3, 6).dead == ["b.1"]


def test_digital_lasers_shoot_before_the_first_round_only_and_at_most_eight():
    board = against_a_dummy("knife", *["digital-laser"] * 9)
    fight = brawl(board, 4, 5, 1, 1, *[1] * 7, 3, 3)
    assert (fight.needs[:3], fight.wounds("b.1")) == (["4+", "5+", "4+"], 19)
    later = against_a_dummy("knife", "digital-laser").supposing(Marked("locked", {"a.1": 1}))
    assert not brawl(later, 3, 3).needs


def test_a_mandiblaster_wounds_on_a_die_above_toughness_at_minus_two():
    fight = brawl(against_a_dummy("knife", "mandiblaster"), 4, 5, 1, 1, 3, 3)
    assert (fight.needs, fight.wounds("b.1")) == (["4+", "5+", "5+"], 19)


def test_a_banshee_mask_leaves_the_charged_no_skill_no_shot_and_no_flight():
    red = [off(6, weapons=["laspistol"]), unit("c", "gretchin", (40, 45))]
    play = game(armed("knife", "banshee-mask"), red)
    play.battle.intervene([Marked("overwatch", {"b": 1})])
    play.give(Declare("a", "charge"), 2, 6)
    assert "+1 charging), draws with B, on 6 (+6 best die)." in play.log()
    assert "+3 Weapon Skill), draws with A, on 6 (+3 best" in play.end_phase().end_phase(3, 3).log()


def test_a_lance_adds_two_when_it_charges_and_is_spent_after_one_round():
    board = duel("hunting-lance").supposing(*CHARGED)
    assert "draw" in brawl(board, 5, 3).log
    board = board.supposing(Marked("fought", {"a.1": 0, "b.1": 0}), Marked("charging", {"a": 0}))
    assert "-1 improvised" in brawl(board, 3, 3, 1).log


def test_a_power_mauls_victim_is_back_for_the_next_battle():
    for weapon, back in (("power-maul", 1), ("power-sword", 0)):
        fight = brawl(duel(weapon), 2, 3, 2)
        assert fight.dead == ["b.1"]
        assert len(list(_survivors(fight.board, "Red"))) == back


def test_each_attack_hits_a_vehicle_where_its_attacker_likes_with_a_die_more_if_it_is_still():
    def dice(*marks):
        board = staged(armed("krak-grenade"), off(1.3, "rhino")).supposing(*marks)
        fight = brawl(board, *[1] * (3 - len(marks)))
        return len(fight.of(Rolled)), "holds" in fight.log

    assert dice() == (3, True)
    assert dice(Marked("slow speed", {"b.1": 1})) == (2, True)


def test_heavy_weapons_serve_in_hand_to_hand_only_against_vehicles():
    assert brawl(staged(armed("lascannon"), off(1.3, "rhino")), 6, 6, 6, 6, 4).dead == ["b.1"]
    assert brawl(against_a_dummy("knife", "lascannon"), 2, 3, 1).needs == ["5+"]


def test_a_model_that_staggers_into_an_enemy_is_in_combat_without_charging():
    board = staged(armed("knife"), off(2, weapons=["knife"]))
    perform(board, stagger(board, ["a.1"], 0))
    assert "charging" not in brawl(board, 3, 3).log


def test_vehicles_do_not_charge():
    play = game([unit("a", "rhino", (10, 10))], off(4))
    assert "cannot do that" in play.refusal(Declare("a", "charge"))


def test_a_victor_follows_up_two_inches_and_a_new_contact_waits_for_the_next_turn():
    red = [off(0, weapons=["knife"]), unit("c", "guardsman", (10, 12.8))]
    play = game(armed("knife"), red).end_phase(3, 2, 4, 1)
    play.give(play.offer("a", "Engage").order)
    assert play.at("a.1")[1] == pytest.approx(11.8, abs=0.01)
    assert not play.rolls()


def test_breaking_off_costs_a_round_at_no_skill_and_then_runs_at_double_rate():
    play = game(armed("knife", at=(10, 20)), unit("b", "guardsman", (10, 21), weapons=["knife"]))
    play.give(Declare("a", "break off"), 5, 2)
    assert "draw" in play.log()
    assert play.at("a.1")[1] == pytest.approx(12, abs=0.3)
    assert not play.has("broken", "a")
