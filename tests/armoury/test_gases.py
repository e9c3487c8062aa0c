"""Choke, hallucinogen, scare, toxin, virus, photon flash and haywire."""

import pytest

from engine.events import Attacked
from engine.rules.battle_manual.armoury.conditions import SOUND, Ail
from engine.rules.battle_manual.armoury.delusions import hallucinate
from engine.rules.battle_manual.armoury.groping import GROPING
from engine.rules.battle_manual.armoury.wild_shots import sees
from engine.rules.battle_manual.marks import Tag
from engine.rules.classic.vehicles.datafax import Damage
from tests.armoury.proving_ground import EAST, HIT, NORTH, SOUTH, WEST, Range, foe
from tests.skirmish import unit

STAYS = 2
SEALED = ("space-marine", "dire-avenger", "terminator", "harlequin", "rhino", "marine-dreadnought")
MASKED = ("guardsman", "scout", "guardian", "squat")
BARE, ALIEN = ("ork-boy", "gretchin"), ("genestealer", "tyranid-warrior")
NEEDS = {  # masked, bare and alien
    "choke": (3, 3, 3),
    "hallucinogen": (4, 4, 4),
    "scare": (2, 2, 2),
    "toxin": (3, 2, None),
    "virus": (3, 3, None),
}


@pytest.mark.parametrize("gas", NEEDS)
def test_each_gas_affects_each_kind_of_troop_on_its_score(gas):
    groups = zip((MASKED, BARE, ALIEN, (*SEALED, "avatar")), (*NEEDS[gas], None), strict=True)
    for profiles, need in groups:
        for profile in profiles:
            game = Range(f"{gas}-grenade", foe(profile)).fire(HIT, *[need - 1] if need else [])
            assert game.needs()[1:] == [f"{need}+"] * bool(need), profile
            assert game.alive() == [1]
            assert game.can() == SOUND


def test_choking_lasts_until_the_cloud_moves_off():
    game = Range("choke-grenade").fire(HIT, 3)
    assert not (game.can().moves or game.can().shoots or game.can().fights)
    assert game.can().loose
    assert game.sees("firer.1", "foe.1")
    assert game.turn(1, STAYS).has(Ail.CHOKING)
    assert game.turn(0, 6, EAST, 4).can() == SOUND


def test_gas_catches_those_who_stay_in_it_or_walk_in():
    game = Range("toxin-grenade", foe("guardsman", (10, 16), (13, 16))).fire(HIT, 2)
    assert game.turn(1, STAYS, 3).alive() == [2]
    assert game.walk("foe.2", (10.5, 16), 3).alive() == []


def test_toxin_kills_outright_whatever_the_wounds():
    game = Range("toxin-grenade", foe("warboss"))
    assert game.plan().odds.kills[1] > 0.5 * 5 / 6
    assert game.fire(HIT, 2).alive() == []


def test_a_virus_spreads_from_each_victim_until_nobody_is_in_reach():
    red = [
        foe("guardsman", (10, 16), (14, 16), (18, 16), (25, 16)),
        unit("m", "space-marine", (12, 19)),
    ]
    game = Range("virus-grenade", red).fire(HIT, 3, 4, 4, 4, 4, 6)
    assert (game.alive(), game.alive("m"), game.cloud) == ([4], [1], None)


def test_a_virus_spreads_to_friends_and_is_resisted_on_a_3():
    assert Range("virus-grenade").fire(HIT, 3, 6, 3).alive("firer") == [1]
    assert Range("virus-grenade").fire(HIT, 3, 6, 4, 1).alive("firer") == []


def test_a_rare_grenade_is_thrown_once():
    game = Range("virus-grenade").fire(HIT, 1).turn(0)
    assert "its only one is gone" in game.order().expected(game.board)


def test_the_scared_run_for_cover_until_they_roll_a_5():
    wall = {"kind": "wall", "at": [10, 20], "length": 6}
    game = Range("scare-grenade", terrain=wall).fire(HIT, 2).turn(1, 4).compelled()
    sheltered = game.at()
    assert sheltered[1] > 20
    assert not game.can().shoots
    assert game.turn(1, 4).compelled().at() == sheltered
    assert game.turn(1, 5).can() == SOUND


def test_the_scared_leave_the_table_where_there_is_no_cover():
    game = Range("scare-grenade").fire(HIT, 2).turn(1, 1).compelled()
    assert game.at()[0] == pytest.approx(2, abs=0.3)
    assert game.turn(1, 1).compelled().alive() == []


def deluded(face, *more, red=None, **keys):
    return Range("hallucinogen-grenade", red, **keys).fire(HIT, 4, face, *more)


def test_hallucination_1_is_shrugged_off_on_a_4_or_rolled_again():
    assert deluded(1, 4).can() == SOUND
    assert deluded(1, 3, 9).has(Ail.WEEPING)


@pytest.mark.parametrize(("face", "need"), [(2, 4), (3, 6), (4, 6)])
def test_hallucinations_2_to_4_wear_off(face, need):
    game = deluded(face).turn(1, need - 1)
    assert not game.can().moves
    assert game.turn(1, need).can() == SOUND


def test_hallucination_4_fires_at_the_nearest_cover_and_whoever_is_in_it():
    wood = {"kind": "wood", "id": "copse", "at": [20, 16], "size": [3, 3]}
    game = deluded(4, terrain=wood).turn(1, 1).compelled()
    assert game.latest(Attacked)[0].piece == "copse"
    red = [foe(), unit("lurker", "gretchin", (19, 16))]
    game = deluded(4, red=red, terrain=wood).turn(1, 1).compelled(6, 6)
    assert game.alive("lurker") == []


def test_hallucination_5_deserts_without_arms_or_armour():
    game = deluded(5)
    assert (game.state.models["foe.1"].weapons, game.can().armoured) == ((), False)
    assert game.turn(1).compelled().turn(1).compelled().alive() == []


def test_hallucination_6_flaps_about_until_he_leaves_the_table():
    game = deluded(6).turn(1).compelled(WEST)
    assert (game.at(), game.state.models["foe.1"].weapons) == ((6, 16, 0), ())
    assert game.turn(1).compelled(WEST).turn(1).compelled(WEST).alive() == []


def test_hallucination_7_moves_and_fires_at_random():
    game = deluded(7).turn(1).compelled(NORTH, EAST)
    assert (game.at(), "at nothing" in game.log()) == ((10, 20, 0), True)
    assert game.turn(1).compelled(NORTH, SOUTH, 6, 6).alive("firer") == []


def test_hallucination_8_shoots_his_nearest_comrade_with_his_best_weapon():
    red = foe("guardsman", {"at": (10, 16), "weapons": ["laspistol", "meltagun"]}, (13, 16))
    game = deluded(8, red=red).turn(1).compelled(6, 2)
    assert game.alive() == [1]


def test_hallucination_9_weeps_for_the_rest_of_the_game():
    game = deluded(9).turn(1).compelled().turn(1).compelled()
    assert (game.at(), game.can().shoots) == ((10, 16, 0), False)


def test_hallucination_10_runs_laughing_at_the_nearest_model():
    game = deluded(10).turn(1).compelled()
    assert game.at() == (10, 11, 0)


@pytest.mark.parametrize(
    ("profile", "row"), [("ork-boy", "dbbbbb"), ("guardsman", "---ddb"), ("terminator", "-----d")]
)
def test_a_flash_dazzles_or_blinds_by_the_eyes_protection(profile, row):
    for face, result in enumerate(row, 1):
        game = Range("photon-flash-grenade", foe(profile)).fire(HIT, face)
        assert (game.has(Ail.DAZZLED), game.has(Ail.BLINDED)) == (result == "d", result == "b")
        assert game.has(Tag.RUINED, "foe.1/targeter")


def test_the_dazzled_have_skills_of_1_for_one_turn():
    game = Range("photon-flash-grenade").fire(HIT, 4).turn(1)
    assert (game.can().weapon_skill, game.can().ballistic_skill) == (1, 1)
    assert game.turn(0).can() == SOUND


def test_the_blinded_grope_about_for_a_full_turn_and_then_recover_on_a_5():
    game = Range("photon-flash-grenade").fire(HIT, 6).turn(1)
    assert (game.can().shoots, game.can().weapon_skill, game.can().loose) == (False, 1, True)
    assert game.use(GROPING, "foe", EAST).at() == (12, 16, 0)
    assert game.turn(1, 4).has(Ail.BLINDED)
    assert game.turn(1, 5).can() == SOUND


def test_haywire_spares_foot_troops_and_anything_on_a_2():
    assert Range("haywire-grenade", foe("space-marine")).fire(HIT).can() == SOUND
    for face in (1, 2):
        assert Range("haywire-grenade", foe("terminator")).fire(HIT, face).can() == SOUND


@pytest.mark.parametrize("face", [3, 4, 5])
def test_haywire_stops_a_terminator_or_unsteers_a_vehicle_for_a_turn(face):
    suit = Range("haywire-grenade", foe("terminator")).fire(HIT, face).turn(1).compelled()
    assert (suit.at(), suit.can().shoots) == ((10, 16, 0), False)
    assert suit.turn(0).can() == SOUND
    tank = Range("haywire-grenade", foe("rhino")).fire(HIT, face).turn(1)
    assert (tank.has(Damage.OUT_OF_CONTROL), tank.can().shoots) == (1, False)


def test_haywire_6_sends_it_on_a_rampage_that_goes_on_on_a_4():
    game = Range("haywire-grenade", foe("terminator")).fire(HIT, 6).turn(1).compelled(EAST, 1)
    assert (game.at(), game.latest(Attacked)[0].target) == ((14, 16, 0), "firer")
    assert game.turn(1, 4).has(Ail.RAMPAGING)
    assert game.turn(1, 3).can() == SOUND


def test_a_viruss_odds_follow_its_spread():
    def second_dies(x):
        game = Range("virus-grenade", foe("guardsman", (10, 17), (x, 17)))
        return game.plan().attacks[0].on_target.get("foe.2", 0)

    # The first dies on a 3+, spreads it 4" or more on a 4+, and the second catches it on a 4+.
    assert (second_dies(14), second_dies(20)) == (pytest.approx(2 / 3 / 2 / 2, abs=0.08), 0)


@pytest.mark.parametrize(("delusion", "wandering"), [(7, (NORTH, SOUTH)), (8, ())])
def test_the_deluded_cannot_fire_across_a_low_obstacle_unless_they_stand_at_it(delusion, wandering):
    def behind_sandbags(y):
        bags = {"kind": "sandbags", "at": (10, y), "length": 20}
        game = Range("hallucinogen-grenade", terrain=bags)
        return game.do(hallucinate(game.board, "foe.1"), delusion).turn(1)

    # Neither is near enough to fire over them. The first wanders four inches north.
    blind = behind_sandbags(13)
    assert not sees(blind.board, "foe.1", "firer.1")
    if wandering:
        assert "at nothing" in blind.compelled(*wandering).log()
    else:
        game = behind_sandbags(15).compelled(6, 6)
        assert game.alive("firer") == [] and game.has(Tag.EXPOSED)


def test_psyk_out_wounds_psykers_and_daemons_on_a_four_and_nobody_else():
    assert Range("psyk-out-grenade", foe("lexicanium")).fire(HIT, 4).alive() == []
    assert Range("psyk-out-grenade", foe("lexicanium")).fire(HIT, 3).alive() == [1]
    assert Range("psyk-out-grenade", foe("gretchin")).fire(HIT).alive() == [1]
    avatar = Range("psyk-out-grenade", foe("avatar"))
    wounds = avatar.state.models["foe.1"].wounds
    assert avatar.fire(HIT, 4).state.models["foe.1"].wounds == wounds - 1
