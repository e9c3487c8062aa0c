"""The shooting sequence, saves, reactions and weapon types."""

import pytest

from engine.events import Landed, Wounded
from engine.odds import mean
from engine.orders import Shoot
from tests.skirmish import unit
from tests.waffle.staging import Game, file, row, shooting

ONE, FAR = [(20, 10)], [(20, 25)]
MANY = file(5, 25)  # which can lose one without a Morale check
BLAST = {"blast": "small"}


def wall(height, kind="wall", y=23.5):
    return {"kind": kind, "at": [20, y], "length": 12, "height": height}


@pytest.mark.parametrize(("skill", "need"), [(1, "6+"), (2, "5+"), (3, "4+"), (5, "2+")])
def test_to_hit_is_seven_less_ballistic_skill(skill, need):
    assert Game(ONE, FAR, us={"ballistic_skill": skill}).shoot(1).needs("to hit") == [need]


def test_ballistic_skill_above_five_re_rolls_a_miss():
    game = Game(ONE, FAR, us={"ballistic_skill": 7}).shoot(1, 4)
    assert game.rolls() == [("to hit", "2+"), ("to hit, re-rolled", "5+")]


@pytest.mark.parametrize(
    ("strength", "need"),
    [(7, "2+"), (6, "2+"), (5, "3+"), (4, "4+"), (3, "5+"), (2, "6+"), (1, "6+")],
)
def test_to_wound_goes_by_strength_and_toughness(strength, need):
    assert Game(ONE, FAR, gun={"strength": strength}).shoot(6, 1).needs("to wound") == [need]


def test_toughness_four_above_strength_cannot_be_wounded():
    assert shooting(ONE, FAR, them={"toughness": 8}).kills == (1,)


def test_wounds_are_rolled_against_the_majority_toughness():
    red = [unit("b", "them", {"profile": "runt", "at": (20, 24)}, (20, 26), (20, 28))]
    assert Game(ONE, red).shoot(6, 3).needs("to wound") == ["4+"]


def test_only_models_in_range_and_in_sight_fire():
    block = {"kind": "block", "at": [23, 12], "size": [2, 1, 4]}
    game = Game([(20, 10), (23, 10), (20, 7.5)], [(21.5, 33.5)], terrain=block)
    assert game.shoot(1).needs("to hit") == ["3+"]
    assert "out of range" in shooting(ONE, [(20, 36)]).reason
    assert "can see" in shooting([(23, 10)], [(23, 20)], terrain=block).reason


def test_the_closest_model_takes_each_wound_until_he_falls():
    game = Game(ONE, [(20, 28), (20, 25), (20, 26.5)], them={"wounds": 2}, gun={"shots": 3})
    game.shoot(*[6] * 6)
    assert [game.wounds(f"b.{n}") for n in (1, 2, 3)] == [2, 0, 1]


def test_a_model_out_of_sight_cannot_be_wounded():
    block = {"kind": "block", "at": [23, 23.5], "size": [3, 1, 4]}
    odds = shooting([(22, 10)], [(20, 25), (23, 25)], terrain=block, gun={"shots": 6})
    assert len(odds.kills) == 2


def test_each_weapon_is_rolled_to_its_end_before_the_next():
    blue = [unit("a", "us", (20, 10), {"at": (22, 10), "weapons": ["lasgun"]}, (24, 10))]
    game = Game(blue, MANY).shoot(6, 6, 1, 1, 6, 1)
    stages = [purpose for purpose, _ in game.rolls()]
    assert stages == ["to hit", "to hit", "to wound", "to wound", "to hit", "to wound"]


@pytest.mark.parametrize(("skill", "need"), [(5, "5+"), (4, "5+"), (3, "6+"), (1, "6+"), (8, "3+")])
def test_snap_shots_halve_ballistic_skill(skill, need):
    game = Game(ONE, FAR, us={"ballistic_skill": skill}, gun={"kind": "heavy"})
    assert game.walk(1).shoot(1).needs("to hit") == [need]


@pytest.mark.parametrize("gun", [{"kind": "heavy", **BLAST}, {"kind": "ordnance"}])
def test_blasts_and_ordnance_cannot_be_snap_fired(gun):
    assert "No weapon" in Game(ONE, FAR, gun=gun).walk(1).refusal(Shoot("a", "b"))


def test_strength_ten_wounds_without_a_roll_as_if_on_a_six():
    rending = {"strength": 10, "special": ["rending"]}
    game = Game(ONE, FAR, gun=rending, them={"toughness": 7, "save": 2}).shoot(6)
    assert not game.alive("b")
    assert Game(ONE, FAR, gun=rending, them={"toughness": 8}).shoot(6, 1).needs("to wound") == [
        "2+"
    ]
    assert Game(ONE, FAR, gun={"strength": 9}).shoot(6, 1).needs("to wound") == ["2+"]


def test_ap_takes_a_save_away_or_leaves_it_whole():
    assert Game(ONE, MANY, gun={"ap": 4}, them={"save": 3}).shoot(6, 6, 3).needs("to save") == [
        "3+"
    ]
    assert Game(ONE, MANY, gun={"ap": 3}, them={"save": 3}).shoot(6, 6).alive("b") == [2, 3, 4, 5]


def test_cover_armour_and_invulnerable_saves_are_each_taken_once():
    game = Game(ONE, FAR, terrain=wall(1), them={"save": 3, "invulnerable_save": 5})
    game.shoot(6, 6, 3, 2, 5)
    assert game.rolls()[2:] == [
        ("cover save", "4+"),
        ("to save", "3+"),
        ("invulnerable save", "5+"),
    ]
    assert game.alive("b")


def test_saves_of_one_type_use_only_the_best():
    game = Game(ONE, FAR, them={"dodge_save": 4, "invulnerable_save": 5}).shoot(6, 6, 4)
    assert game.needs("invulnerable save") == ["4+"]


def test_cover_needs_a_quarter_of_the_model_hidden():
    bare = 2 / 3 * 1 / 2
    assert mean(shooting(ONE, FAR, terrain=wall(0.3)).kills) == pytest.approx(bare)
    assert mean(shooting(ONE, FAR, terrain=wall(0.8)).kills) == pytest.approx(bare / 2)
    assert mean(shooting(ONE, FAR, terrain=wall(0.8, y=11)).kills) == pytest.approx(bare)


def test_woods_and_other_units_give_a_five_up_but_a_units_own_models_none():
    wood = {"kind": "wood", "at": [20, 26.5], "size": [8, 4]}
    assert Game(ONE, FAR, terrain=wood).shoot(6, 6, 5).needs("cover save") == ["5+"]
    red = [unit("b", "them", (20, 25)), unit("screen", "gretchin", (20, 23.5))]
    assert Game(ONE, red).shoot(6, 6, 5).needs("cover save") == ["5+"]
    assert Game(file(2, 8), MANY).shoot(6, 1, 6).needs("cover save") == []


def test_double_strength_kills_outright():
    assert not Game(ONE, FAR, gun={"strength": 8}, them={"wounds": 3}).shoot(6, 2).alive("b")
    assert Game(ONE, FAR, gun={"strength": 7}, them={"wounds": 3}).shoot(6, 2).wounds("b.1") == 2


@pytest.mark.parametrize(
    ("special", "need"), [("character", "4+"), ("independent-character", "2+")]
)
def test_look_out_sir_passes_a_wound_to_a_comrade(special, need):
    red = [unit("b", "runt", {"profile": "them", "at": (20, 23.5)}, *MANY)]
    game = Game(ONE, red, them={"special": [special]}, gun={"ap": 1}).shoot(6, 6, 4)
    assert (game.needs("Look Out, Sir"), game.alive("b")) == ([need], [1, 3, 4, 5, 6])


def test_a_unit_that_is_hit_may_return_fire_with_snap_shots_and_still_shoot_later():
    game = Game(ONE, FAR, them={"weapons": ["gun"]}).shoot(6, 1)
    assert (game.prompt.side, game.labels("b")) == (1, ["Return fire", "Dive for cover"])
    game.give(Shoot("b", "a"), 5, 1)
    assert game.needs("to hit") == ["5+"] and game.choosing()  # the hit provoked nothing
    assert game.shoot(1, 6, 1, unit="b", target="a").needs("to hit") == ["3+"]


def test_a_unit_that_is_missed_cannot_react():
    assert Game(ONE, FAR, them={"weapons": ["gun"]}).shoot(1).choosing()


def test_only_one_reaction_to_shooting_a_turn():
    blue = [unit("a", "us", (20, 10)), unit("c", "us", (24, 10))]
    game = Game(blue, FAR, them={"weapons": ["gun"]}).shoot(6, 1).give(Shoot("b", "a"), 1)
    game.stand("b").finish().shoot(6, 1, 6, 1, unit="c")
    assert game.state.turn == 2


def test_diving_for_cover_is_a_run_and_then_a_better_save():
    blue = [unit("a", "us", (20, 10)), unit("c", "us", (24, 10))]
    red = [unit("b", "them", (20, 25)), unit("e", "them", (40, 45))]
    game = Game(blue, red).shoot(6, 1).declare("dive for cover", 3, unit="b")
    game.give(game.step("b", 3, 0, "run")).stand("e").finish()
    assert game.at("b.1")[0] == 23
    assert game.shoot(6, 6, 6, unit="c").needs("cover save") == ["6+"]


def test_a_pistol_shoots_leaves_a_charge_open_and_counts_as_a_second_weapon():
    game = Game(ONE, [(20, 15)], gun={"kind": "pistol", "shots": 2}, them={"attacks": 0})
    assert game.shoot(1, 1).charge(6, 6, 1, 1, 1).needs("to hit") == ["4+"] * 3


def test_a_gunslinger_fires_both_pistols_and_others_only_one_gun():
    two = {"weapons": ["gun", "gun"]}
    assert len(Game(ONE, FAR, us=two, gun={"kind": "pistol"}).shoot(1, 1).rolls()) == 2
    assert len(Game(ONE, FAR, us=two).shoot(1).rolls()) == 1


@pytest.mark.parametrize(("y", "shots"), [(23, 4), (23.1, 2)])
def test_rapid_fire_doubles_at_half_range(y, shots):
    game = Game(ONE, [(20, y)], gun={"kind": "rapid-fire", "shots": 2})
    assert len(game.shoot(*[1] * shots).rolls()) == shots


def test_a_heavy_rapid_fire_weapon_is_not_fired_on_the_move():
    game = Game(ONE, [(20, 22)], gun={"kind": "rapid-fire", "special": ["heavy"]})
    assert "Shoot" not in game.walk(1).labels()
    game = Game(ONE, [(20, 22)], gun={"kind": "rapid-fire", "special": ["heavy"]})
    assert game.shoot(1, 1).needs("to hit") == ["3+", "3+"]


@pytest.mark.parametrize("kind", ["rapid-fire", "heavy", "ordnance"])
def test_heavier_weapons_forbid_a_charge(kind):
    game = Game(ONE, [(20, 20)], gun={"kind": kind, "range": 12}).shoot(1)
    assert game.prompt.side == 1


def test_a_unit_may_fire_only_its_light_weapons_so_as_to_charge():
    game = Game(ONE, [(20, 20)], us={"weapons": ["boltgun", "bolt-pistol"]}).stand()
    assert "Charge" in game.declare("shoot and charge", 1, target="b").labels()


def test_a_salvo_weapon_that_moves_has_fewer_shots_and_half_the_range():
    salvo = {"kind": "salvo", "shots": 4, "moving_shots": 2}
    assert len(Game(ONE, FAR, gun=salvo).shoot(1, 1, 1, 1).rolls()) == 4
    assert len(Game(ONE, FAR, gun=salvo).walk(3).shoot(1, 1).rolls()) == 2
    assert "out of range" in Game(ONE, FAR, gun=salvo).walk(1).refusal(Shoot("a", "b"))


def test_a_template_hits_all_that_it_touches_with_no_cover_and_spares_friends():
    flame = {"template": True, "range": 0}
    game = Game(ONE, file(3, 15), gun=flame, terrain=wall(0.8, y=14)).shoot(4, 4, 1)
    assert game.alive("b") == [3]
    blue = [unit("a", "us", (20, 10)), unit("c", "us", (20.6, 12.5))]
    assert "No weapon" in shooting(blue, [(20, 15)], gun=flame).reason


def test_one_model_of_a_unit_throws_a_grenade():
    game = Game(row(3, 10), [(21.5, 16)], us={"weapons": ["krak-grenade"]})
    assert len(game.shoot(1, weapon="krak-grenade").rolls()) == 1


def test_a_missile_launcher_has_three_missiles_to_choose_from():
    game = Game(ONE, FAR, us={"weapons": ["missile-launcher"]}).stand()
    assert {f"Shoot {kind} missile" for kind in ("frag", "krak", "flakk")} < set(game.labels())
    assert game.shoot(1, weapon="flakk-missile").needs("to hit") == ["5+"]


def landed(game):
    return game.latest(Landed)[0].template.at[:2]


def test_a_blast_that_hits_stays_and_covers_all_partly_under_it():
    game = Game(ONE, row(5, 25, pitch=1.9), gun=BLAST).shoot(3, 1, 1, 1)
    assert len(game.needs("to wound")) == 3


def test_a_blast_that_misses_scatters_less_ballistic_skill_but_at_least_an_inch():
    assert landed(Game(ONE, FAR, gun=BLAST).shoot(2, 3, 6, 4)) == (26, 25)
    assert landed(Game(ONE, FAR, gun=BLAST).shoot(2, 3, 1, 1, 1)) == (21, 25)


@pytest.mark.parametrize(("y", "dice"), [(17, (6,)), (17.1, (3, 3))])
def test_scatter_is_one_die_within_six_inches(y, dice):
    assert landed(Game(ONE, [(20, y)], gun=BLAST).shoot(2, 3, *dice)) == (22, y)


def test_ordnance_does_not_roll_to_hit_and_may_scatter_nothing():
    ordnance = {"kind": "ordnance", **BLAST}
    assert landed(Game(ONE, FAR, gun=ordnance).shoot(1, 1)) == (20, 25)
    assert landed(Game(ONE, FAR, gun=ordnance).shoot(6, 3, 2, 2, 1)) == (20, 25)
    assert landed(Game(ONE, FAR, gun=ordnance).shoot(6, 3, 5, 5)) == (26, 25)


def test_a_blast_is_never_placed_over_friends_but_may_scatter_onto_them():
    blue = [unit("a", "us", (20, 10)), unit("c", "us", (22.5, 25))]
    assert "No weapon" in shooting(blue, FAR, gun={"blast": "large"}).reason
    assert not Game(blue, FAR, gun=BLAST).shoot(1, 3, 3, 4, 6).alive("c")


def test_a_blast_that_scatters_off_the_table_is_lost():
    game = Game([(46, 10)], [(47.4, 25)], gun=BLAST).shoot(1, 3, 1, 1)
    assert "off the table" in game.log()


def test_a_twin_linked_blast_re_rolls_to_hit_and_ordnance_its_scatter():
    linked = {"special": ["twin-linked"], **BLAST}
    assert landed(Game(ONE, FAR, gun=linked).shoot(1, 3, 1)) == (20, 25)
    game = Game(ONE, FAR, gun=linked | {"kind": "ordnance"}).shoot(6, 3, 6, 6, 1, 1)
    assert landed(game) == (20, 25)


def test_suppressive_fire_hurts_nobody_but_tests_at_minus_one_a_wound():
    game = Game(ONE, file(4, 25), gun={"shots": 2}, options={"suppressive_fire": True}).stand()
    game.declare("suppress", 6, 6, 6, 6, 3, 4, 1, 1, target="b")
    assert game.needs("Morale check") == ["6 or less"]
    assert game.has("falling back", "b") and len(game.alive("b")) == 4


def test_suppressive_fire_is_an_option_and_takes_no_snap_shots():
    assert "Suppress" not in Game(ONE, FAR).stand().labels()
    game = Game(ONE, FAR, gun={"kind": "heavy"}, options={"suppressive_fire": True})
    assert "Suppress" not in game.walk(1).labels()


def test_shock_troops_ignore_suppressive_fire():
    game = Game(ONE, FAR, them={"special": ["shock-troops"]}, options={"suppressive_fire": True})
    assert not game.stand().declare("suppress", 6, 6, target="b").needs("Morale check")


def last_of_two(red=MANY, **keys):
    game = Game(row(2, 10), red, **keys)
    game.battle.intervene([Wounded("a.2", 0, "test")])
    return game.stand("a", 1, 1)


def test_a_final_shot_earns_another_with_each_wound():
    game = last_of_two(them={"save": 4}, options={"final_shot": True})
    assert game.shoot(6, 6, 6, 6, 6, 1, 1).needs("to hit") == ["3+"] * 3
    assert len(last_of_two().shoot(6, 6).needs("to hit")) == 1


@pytest.mark.parametrize("keys", [{"gun": BLAST}, {"us": {"special": ["independent-character"]}}])
def test_no_final_shot_for_blasts_or_heroes(keys):
    game = last_of_two(file(5, 25, pitch=2.5), options={"final_shot": True}, **keys)
    assert len(game.shoot(6, 6).needs("to hit")) == 1


def in_a_fight(**keys):
    blue = [unit("a", "us", (20, 10)), unit("c", "us", *row(4, 26))]
    return Game(blue, [(20, 25)], **keys)


def test_a_locked_unit_cannot_be_shot_at_unless_the_option_is_on():
    assert "locked in combat" in in_a_fight().stand().refusal(Shoot("a", "b"))


def test_shots_into_combat_are_snap_shots_whose_ones_and_twos_hit_friends():
    keys = {"options": {"shooting_into_combat": True}, "them": {"wounds": 3}}
    game = in_a_fight(gun={"shots": 3}, **keys).shoot(5, 3, 2, 4, 4, 1)
    assert game.needs("to hit") == ["5+"] * 3
    assert (game.wounds("b.1"), len(game.alive("c"))) == (2, 3)
    assert game.has("shot by friends", "c") and not game.needs("Morale check")


def test_a_locked_unit_cannot_shoot():
    opening = in_a_fight().board
    assert "locked in combat" in opening.rules.shooting_odds(opening, "c", "b").reason
