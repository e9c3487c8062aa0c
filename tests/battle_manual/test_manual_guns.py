"""Each gun's figures and rules. Expected values are from the Manual and its stand-in table."""

import pytest

from engine.events import Marked, Rolled
from engine.orders import Declare, Shoot
from engine.rules import rule_set
from tests.battle_manual.manual_bench import (
    ARROW,
    armed,
    battery,
    dummy,
    game,
    off,
    shoot,
    staged,
)  # fmt: skip
from tests.skirmish import line, unit

RULES = rule_set("battle-manual")
# Short and long range, their modifiers, Strength, damage dice as (count, sides), save modifier.
GUNS = {
    "autopistol": (8, 16, 2, 0, 3, None, 0),
    "bolt-pistol": (8, 16, 2, 0, 4, None, -1),
    "laspistol": (8, 16, 2, -1, 3, None, 0),
    "stub-gun": (8, 16, 0, -1, 3, None, 0),
    "plasma-pistol": (6, 18, 2, -1, 6, None, -1),
    "shuriken-pistol": (6, 12, 2, 0, 4, None, -2),
    "autogun": (12, 32, 1, 0, 3, None, -1),
    "lasgun": (12, 24, 1, 0, 3, None, -1),
    "boltgun": (12, 24, 1, 0, 4, None, -1),
    "storm-bolter": (12, 24, 1, 0, 4, None, -1),
    "shuriken-catapult": (12, 24, 1, 0, 4, None, -2),
    "musket": (12, 24, 0, -1, 3, None, -1),
    "fleshborer": (8, 16, 1, 0, 4, None, 0),
    "meltagun": (6, 12, 1, 0, 8, (1, 6), -4),
    "plasma-gun": (6, 24, 1, 0, 7, None, -2),
    "assault-cannon": (12, 32, 1, 0, 8, (1, 10), -3),
    "autocannon": (20, 72, 0, 0, 8, (1, 6), -3),
    "heavy-bolter": (20, 40, 0, 0, 5, (1, 4), -2),
    "heavy-stubber": (20, 40, 0, 0, 4, None, -1),
    "lascannon": (20, 60, 0, 0, 9, (2, 6), -6),
    "multi-laser": (20, 60, 1, 0, 6, (1, 4), -1),
    "multi-melta": (12, 24, 1, 0, 8, (2, 12), -4),
    "heavy-plasma-low": (20, 40, 0, 0, 7, (1, 4), -2),
    "heavy-plasma-max": (20, 72, 0, 0, 10, (1, 10), -6),
    "shuriken-cannon": (20, 40, 1, 0, 5, (1, 4), -2),
    "laser-destroyer": (18, 72, 1, 0, 9, (2, 10), -6),
}
SUSTAINED = {
    "plasma-pistol", "storm-bolter", "shuriken-catapult", "plasma-gun", "assault-cannon",
    "autocannon", "heavy-bolter", "heavy-stubber", "multi-laser", "shuriken-cannon",
}  # fmt: skip
SLOW = {
    "musket", "meltagun", "autocannon", "heavy-bolter", "heavy-stubber", "lascannon",
    "multi-laser", "multi-melta", "heavy-plasma-low", "heavy-plasma-max", "laser-destroyer",
}  # fmt: skip


@pytest.mark.parametrize("gun", GUNS)
def test_each_gun_hits_wounds_and_pierces_by_its_figures(gun):
    short, long, near, far, strength, damage, modifier = GUNS[gun]
    keys = dummy(toughness=strength) | {"table": {"size": (24, 90)}}
    board = staged(armed(gun), off(short, "ork-boy"), **keys)
    moved = board.supposing(Marked("speed", {"a.1": 1}))
    assert bool(RULES.shooting_odds(moved, "a", "b").reason) == (gun in SLOW)

    count, sides = damage or (0, 0)
    shot = shoot(board, 6, 4, 1, 1, *[2] * count, *[6, 1] * (gun in SUSTAINED))
    assert shot.needs[:3] == [f"{4 - near}+", "4+", f"{3 - modifier}+"]
    assert shot.wounds("b.1") == 20 - (2 * count or 1)
    assert [e.sides for e in shot.of(Rolled) if e.purpose == "wounds"] == [sides] * bool(count)

    board = staged(armed(gun), off(long, "ork-boy"), **keys)
    assert shoot(board, 6, 1).needs[0] == f"{4 - far}+"
    board = staged(armed(gun), off(long + 0.1, "ork-boy"), **keys)
    assert "out of range" in RULES.shooting_odds(board, "a", "b").reason


@pytest.mark.parametrize(("gun", "radius"), [("multi-melta", 2), ("heavy-plasma-low", 1.5)])
def test_blast_radii(gun, radius):
    play = game(armed(gun), off(10)).skip_to("shooting")
    offer = play.offer("a", "Shoot")
    assert [each.radius for each in offer.templates(offer.order)[0]] == [radius]


@pytest.mark.parametrize("gun", ["bow", "hand-bow", "crossbow"])
def test_bows_give_good_armour_two_better_and_poor_armour_nothing(gun):
    assert shoot(staged(armed(gun), off(6, "space-marine")), 4, 6, 2).needs[2] == "2+"
    assert shoot(staged(armed(gun), off(6, "guardian")), 4, 6, 5).needs[2] == "5+"


@pytest.mark.parametrize(("gun", "least"), [("bow", 6), ("hand-bow", 6), ("crossbow", 5)])
def test_bows_penetrate_with_a_single_die(gun, least):
    thin = {
        "vehicle": {"locations": [{"name": "hull", "faces": 6, "armour": [6, 6]}], "mounts": []}
    }
    keys = {"house_rules": {"profiles": {"rhino": thin | {"weapons": []}}}}
    assert "holds" in shoot(staged(armed(gun), off(6, "rhino"), **keys), 6, least - 1).log
    assert shoot(staged(armed(gun), off(6, "rhino"), **keys), 6, least, 4).dead == ["b.1"]


def test_a_ripper_gun_cannot_miss_at_short_range_and_is_at_minus_two_beyond():
    ogryn = armed("ripper-gun", profile="ogryn", at=(10, 9.7))
    burst = shoot(staged(ogryn, line("b", "gretchin", 3, 14.5)), 3, 3)
    assert (burst.needs, burst.dead) == (["3+"] * 2, ["b.1", "b.2"])  # the third is beyond 4"
    assert shoot(staged(ogryn, off(8)), 5).needs == ["6+"]


def test_a_shotgun_knocks_back_two_inches_and_over_on_a_four():
    board = staged(armed("shotgun"), off(3, "ork-boy"))
    shot = shoot(board, 4, 3, 4, weapon="solid-shot")
    assert shot.needs == ["4+", "4+", "4+"]
    assert board.state.models["b.1"].at == (10, 16, 0)
    assert shot.has("prone", "b.1")
    scatter = shoot(staged(armed("shotgun"), off(18, "ork-boy")), 5, 4, 3, weapon="scatter-shot")
    assert scatter.needs == ["5+", "5+", "4+"]
    assert not scatter.has("prone", "b.1")


def test_a_shotgun_drives_its_victim_off_a_roof_but_not_through_a_wall_or_if_a_vehicle():
    roof = {"kind": "block", "at": (10, 12), "size": (4, 6, 3)}
    board = staged(armed("shotgun", at=(10, 10, 3)), unit("b", "ork-boy", (10, 14.2, 3)), roof)
    assert 'falls 3"' in shoot(board, 4, 1, 1, 1, weapon="solid-shot").log
    wall = {"kind": "wall", "at": (10, 15.5), "height": 2}
    board = staged(armed("shotgun"), off(3, "ork-boy"), wall)
    shoot(board, 4, 1, 1, weapon="solid-shot")
    assert 14 < board.state.models["b.1"].at[1] < 15
    board = staged(armed("shotgun"), off(4, "land-raider"))
    shoot(board, 4, weapon="solid-shot")
    assert board.state.models["b.1"].at == (10, 15, 0)


def test_a_model_knocked_over_spends_its_next_movement_phase_standing_up():
    play = game(armed("shotgun"), off(3, "ork-boy")).skip_to("shooting")
    play.give(Shoot("a", "b", weapon="solid-shot"), 4, 1, 6)
    assert play.end_phase().state.phase == "shooting"
    assert play.state.active == 1
    assert not play.has("prone", "b.1")


@pytest.mark.parametrize("gun", ["plasma-pistol", "plasma-gun"])
def test_plasma_takes_two_turns_to_recharge(gun):
    play = game(armed(gun, "laspistol"), off(5), turns=5).skip_to("shooting")
    play.give(Shoot("a", "b"), 1)
    for turn, name in ((2, "Las pistol"), (3, "Las pistol"), (4, "Plasma")):
        assert play.skip_to("shooting", turn=turn).offer("a", "Shoot").details()[0].count(name)


def test_heavy_plasma_recharges_only_after_full_power():
    board = staged(armed("heavy-plasma"), off(10, "ork-boy"), **dummy())
    assert not shoot(board, 6, 1, weapon="heavy-plasma-low").has("recharging", "a.1/heavy-plasma")
    board = staged(armed("heavy-plasma"), off(10, "ork-boy"), **dummy())
    shoot(board, 6, 1, weapon="heavy-plasma-max")
    rested = board.supposing(Marked("fired", {"a.1": 0}))
    assert "recharging" in RULES.shooting_odds(rested, "a", "b").reason


@pytest.mark.parametrize(("face", "dead"), [(5, []), (6, ["a.1"])])
def test_an_assault_cannon_that_jams_is_ruined_and_on_a_six_kills_its_bearer(face, dead):
    board = staged(armed("assault-cannon"), off(6, "ork-boy"), **dummy())
    shot = shoot(board, 6, 6, 6, 6, 1, face)
    assert shot.dead == dead
    assert shot.has("ruined", "a.1/assault-cannon")
    assert not shot.has("jammed", "a.1/assault-cannon")


def test_a_battle_cannon_fires_only_from_a_vehicle():
    carried = staged(armed("battle-cannon"), off(10))
    assert "mounted on a vehicle" in RULES.shooting_odds(carried, "a", "b").reason
    board = staged(unit("a", "leman-russ", (10, 8)), off(30, "ork-boy"), **dummy(toughness=8))
    shot = shoot(board, 4, 4, 1, 1, 3, 4, weapon="battle-cannon")
    assert (shot.needs, shot.wounds("b.1")) == (["4+", "4+", "6+"], 13)


@pytest.mark.parametrize(
    ("gun", "length", "strength", "save"),
    [("hand-flamer", 4, 4, "5+"), ("flamer", 8.5, 4, "5+"), ("heavy-flamer", 11, 5, "6+")],
)
def test_flamers_need_no_roll_to_hit_and_ignite_on_a_four(gun, length, strength, save):
    board = staged(armed(gun), off(length - 1.6, "ork-boy"), **dummy(toughness=strength))
    shot = shoot(board, 4, 6, 6, 4)
    assert (shot.needs, shot.has("burning", "b.1")) == (["4+", save, "4+"], strength)
    assert RULES.shooting_odds(staged(armed(gun), off(length + 0.1)), "a", "b").reason


def test_a_flamer_sets_a_vehicle_alight_and_it_drives_on():
    play = game(armed("heavy-flamer"), off(7, "land-raider")).skip_to("shooting")
    play.give(Shoot("a", "b"), 4, 4, 5)
    assert play.has("burning", "b.1") == 5
    assert not play.has("busy", "b.1")


@pytest.mark.parametrize(("dice", "burning"), [((5, 1, 12), 4), ((6,), 0)])
def test_the_fire_test_burns_again_or_goes_out_and_costs_the_turn(dice, burning):
    play = game(armed("flamer"), line("b", "ork-boy", 2, 17, pitch=2.9)).skip_to("shooting")
    play.give(Shoot("a", "b"), 1, 4, *dice)
    assert (play.has("burning", "b.1"), play.has("busy", "b.1")) == (burning, 1)
    assert (play.at("b.1") != (10, 17, 0)) == bool(burning)


def test_terminators_ignore_flames_but_take_the_hit():
    play = game(armed("flamer"), off(6, "terminator")).skip_to("shooting")
    play.give(Shoot("a", "b"), 1, 4, 5, 4, 4)
    assert play.rolls()[-2:] == [("to wound", "4+"), ("to save", "4+")]
    assert not play.has("busy", "b.1")


@pytest.mark.parametrize(("models", "need"), [(2, 5), (3, 4)])
def test_each_helper_adds_one_to_beat_out_flames(models, need):
    play = game(line("a", "guardsman", models, 10), off(30)).skip_to("movement")
    play.battle.intervene([Marked("burning", {"a.2": 4})])
    play.give(Declare("a", "beat out flames"), need)
    assert (play.rolls()[0][1], play.has("burning", "a.2")) == (f"{need}+", 0)


def test_a_targeter_adds_one():
    assert shoot(staged(armed("lasgun", "targeter"), off(20)), 1).needs == ["3+"]


def test_grenades_are_thrown_twice_strength_and_two_up_to_twelve_inches():
    for profile, reach in (("guardsman", 8), ("space-marine", 10), ("marine-captain", 12)):
        assert RULES.gun_ranges(staged(armed("frag-grenade", profile=profile)), "a") == [reach]
    assert RULES.gun_ranges(staged(armed("frag-grenade", profile="avatar")), "a") == [12]


def test_frag_and_krak_grenades():
    pair = unit("b", "ork-boy", (10, 17), (11.4, 17))
    frag = shoot(
        staged(armed("frag-grenade"), pair, **dummy()), 4, 5, 1, 1, 1, weapon="frag-grenade"
    )
    assert frag.needs == ["4+", "5+", "4+", "5+"]
    krak = shoot(
        staged(armed("krak-grenade"), pair, **dummy()), 4, 2, 1, 1, 5, weapon="krak-grenade"
    )
    assert (krak.needs, krak.wounds("b.1"), krak.wounds("b.2")) == (["4+", "2+", "6+"], 15, 20)
    board = staged(armed("frag-grenade"), off(6))
    assert shoot(board, 1, ARROW, 6, 3, weapon="frag-grenade").landed == [(13, 17)]


def test_a_scatter_laser_fires_six_shots_within_six_inches_of_the_first():
    targets = unit("b", "gretchin", (10, 25), (12.5, 25), (15, 25.5), (17.5, 26))
    shots = shoot(staged(battery("a", "grav-platform", 10, 10), targets), *[3, 2] * 3, weapon="gun")
    assert shots.dead == ["b.1", "b.2", "b.3"]
    board = staged(battery("a", "grav-platform", 10, 10), off(30, "ork-boy"), **dummy(toughness=6))
    assert shoot(board, *[1] * 5, 4, 4, 6, 6).needs == ["4+"] * 8


def test_a_tarantula_rolls_once_and_hits_twice_in_any_direction():
    board = staged(battery("a", "tarantula", 10, 40), off(10, "ork-boy"), **dummy(toughness=9))
    shot = shoot(board, 4, 4, 1, 1, 1, 2, 4, 1, 1, 3, 4)
    assert (shot.needs, shot.wounds("b.1")) == (["4+", *["4+", "9+"] * 2], 10)


def test_a_thudd_gun_lays_four_markers_side_by_side():
    board = staged(battery("a", "thudd-gun", 10, 10), off(20, "ork-boy"), **dummy(toughness=6))
    shot = shoot(board, 5, 4, 6, 6, weapon="gun")
    assert shot.landed == [(10, 31), (12, 31), (10, 33), (12, 33)]
    assert shot.needs == ["5+", "4+", "5+"]


def test_a_thudd_gun_fires_unseen_where_it_was_laid_a_turn_before():
    wall = {"kind": "block", "at": (10, 20), "size": (12, 2, 6)}
    play = game(battery("a", "thudd-gun", 10, 10), off(20), wall).skip_to("shooting")
    assert "cannot do that" in play.refusal(Shoot("a", None, weapon="thudd-shells", at=(10, 31, 0)))
    play.give(play.offer("a", "Lay for").aim((10, 31, 0))).skip_to("shooting", turn=2)
    assert "laid on" in play.refusal(Shoot("a", None, weapon="thudd-shells", at=(12, 31, 0)))
    play.give(play.offer("a", "Fire thudd gun where").aim((20, 20, 0)), 5, 2)
    assert not play.alive("b")


@pytest.mark.parametrize(
    "harlequin", ["harlequin", "great-harlequin", "death-jester", "harlequin-warlock"]
)
def test_a_harlequin_fires_two_weapons_and_others_one(harlequin):
    pistols = ("shuriken-pistol", "laspistol")
    assert len(shoot(staged(armed(*pistols, profile=harlequin), off(5)), 1, 1).needs) == 2
    assert len(shoot(staged(armed(*pistols), off(5)), 1).needs) == 1


def test_a_power_glove_leaves_no_hands_for_a_basic_weapon_except_on_a_terminator():
    kit = ("boltgun", "power-fist")
    assert RULES.gun_ranges(staged(armed(*kit, profile="space-marine")), "a") == [0]
    assert RULES.gun_ranges(staged(armed(*kit, profile="terminator")), "a") == [24]


def test_a_weapon_reserved_for_some_troops_is_objected_to_on_others():
    breaches = RULES.catalogue().breaches
    assert not list(breaches([[("ogryn", ("ripper-gun",))]]))
    assert list(breaches([[("guardsman", ("ripper-gun",))]])) == [
        "A Guardsman may not have a ripper gun."
    ]
