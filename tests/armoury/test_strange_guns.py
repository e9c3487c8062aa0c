"""Missiles, launchers, needles, webs, gravitons, maggots, acid, serum and the beamer."""

import pytest

from engine.actions import mark
from engine.events import Landed, Marked, Rolled
from engine.rules.battle_manual.armoury.conditions import SOUND, Ail
from engine.rules.battle_manual.armoury.webs import STRUGGLING
from engine.rules.battle_manual.firing.firers import stations_of, usable
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.condition import Token
from engine.rules.classic.vehicles.datafax import Damage
from tests.armoury.proving_ground import HIT, Range, foe
from tests.skirmish import kills, unit

FIGURES = {  # against a Marine, of Toughness 4 and a 4+ save: to wound, to save, and the radius
    "frag-missile": ("4+", "5+", 2),
    "krak-missile": ("2+", None, 0),
    "melta-missile": ("2+", None, 1),
    "auxiliary-grenade-launcher": ("5+", "5+", 2),
    "auxiliary-grenade-launcher-krak": ("2+", None, 0),
    "pack-grenade-launcher": ("5+", "5+", 2),
    "pack-grenade-launcher-krak": ("2+", None, 0),
}


@pytest.mark.parametrize("weapon", FIGURES)
def test_each_warhead_has_its_figures(weapon):
    wound, save, radius = FIGURES[weapon]
    game = Range(weapon, foe("space-marine")).fire(HIT, 6, *[1] * bool(save))
    assert (game.needs(), game.alive()) == (["4+", wound, *[save] * bool(save)], [])
    assert [each.template.radius for each in game.latest(Landed)] == [radius] * bool(radius)


def test_an_auxiliary_launcher_fires_in_place_of_a_gun_and_a_pack_launcher_as_well():
    for launcher, shots in (("auxiliary-grenade-launcher", 1), ("pack-grenade-launcher", 2)):
        game = Range("lasgun", foe("guardsman", {"at": (10, 16), "weapons": ["lasgun", launcher]}))
        assert len(stations_of(game.board, "foe.1")) == shots
    assert Range("pack-grenade-launcher", foe("guardsman", (10, 22))).plan().attacks[0].need == 5


@pytest.mark.parametrize(
    ("weapon", "to_hit"), [("needle-pistol", "2+"), ("needle-sniper-rifle", "3+")]
)
def test_a_needle_is_save_or_die(weapon, to_hit):
    game = Range(weapon, foe("marine-captain")).fire(HIT, 3)
    assert (game.needs(), game.alive()) == ([to_hit, "5+"], [])
    assert Range(weapon, foe("hybrid")).fire(HIT).alive() == []


@pytest.mark.parametrize("profile", ["genestealer", "tyranid-warrior"])
def test_only_a_needles_laser_harms_those_whom_toxin_spares(profile):
    game = Range("needle-pistol", foe(profile)).fire(HIT, 1)
    assert game.latest(Rolled)[1].purpose == "to wound"


def test_a_web_holds_with_no_roll_and_is_broken_on_9_with_strength():
    game = Range("web-pistol", foe("space-marine", (10, 14))).fire(HIT)
    assert not (game.can().moves or game.can().shoots or game.can().fights)
    assert game.turn(1).use(STRUGGLING, "foe", 4, 4).needs() == ["5+", "4+"]
    assert not list(STRUGGLING.deeds(game.board, "foe"))
    assert game.turn(1).use(STRUGGLING, "foe", 5).can() == SOUND


def test_a_failed_struggle_wounds_unless_saved():
    game = Range("web-pistol", foe("space-marine", (10, 14))).fire(HIT)
    assert game.turn(1).use(STRUGGLING, "foe", 4, 2).alive() == []


def test_a_friend_with_a_web_gun_has_solvent():
    red = foe("guardsman", (10, 14), {"at": (11.5, 15), "weapons": ["web-pistol"]})
    assert Range("web-pistol", red).fire(HIT, 1).turn(1).can() == SOUND


def test_a_web_pistol_unsteers_an_open_vehicle_and_does_nothing_to_a_closed_one():
    assert Range("web-pistol", foe("warbike", (10, 14))).fire(HIT).has(Damage.OUT_OF_CONTROL)
    assert Range("web-pistol", foe("rhino", (10, 15))).fire(HIT).can() == SOUND


def test_a_heavy_webber_webs_all_under_its_marker():
    game = Range("heavy-webber", foe("ork-boy", (10, 16), (11.2, 16))).fire(HIT)
    assert set(game.state.marks[Ail.WEBBED]) == {"foe.1", "foe.2"}


@pytest.mark.parametrize(("speed", "need"), [(4, 3), (8, 4), (12, 5), (16, 6), (17, None)])
def test_a_web_holds_a_vehicle_by_its_speed(speed, need):
    for face in (need - 1, need) if need else (None,):
        game = Range("heavy-webber", foe("rhino"))
        game.board.state = Marked(Mark.SPEED, {"foe.1": speed}).apply(game.state)
        assert game.fire(HIT, *[face] * bool(need)).has(Ail.WEBBED) == (bool(need) and face == need)


def test_the_vehicle_escape_chart():
    game = Range("heavy-webber", foe("predator")).fire(HIT, 3)
    for face in (2, 3, 4):
        assert game.turn(1, face).compelled().has(Token.DRIVEN)
        assert not game.can().shoots
    game.turn(1, 5).compelled()
    assert (game.can().shoots, game.can().moves) == (True, False)
    assert len(game.state.marks[Token.STALLED]) == len(game.state.models["foe.1"].weapons) - 1
    assert game.turn(1, 6).can() == SOUND
    assert Range("heavy-webber", foe("rhino")).fire(HIT, 3).turn(1, 1).turn(1).has(Ail.WEBBED)


def test_a_graviton_gun_roots_the_living_who_then_fire_on_a_4():
    game = Range("graviton-gun", foe("terminator")).fire(HIT).turn(1).turn(1)
    assert (game.can().moves, game.can().shoots, game.can().fires_on) == (False, True, 4)


def test_a_graviton_gun_rolls_damage_on_a_vehicle_at_plus_1():
    game = Range("graviton-gun", foe("rhino")).fire(HIT, 1, 1)
    card = game.board.catalogue.profiles["rhino"].vehicle
    table = game.board.catalogue.vehicle_charts.damage[card.locations[0].table]
    assert table.result(2).text in game.log()
    assert table.result(2) != table.result(1)


def test_a_deathspitter_splashes_those_within_2_inches_even_if_it_fails_to_wound():
    red = foe("guardsman", (10, 16), (12.9, 16), (7.1, 16.1), (10, 19.2))
    game = Range("deathspitter", red).fire(HIT, 1, 4, 4, 5, 3)
    assert (game.needs(), game.alive()) == (["3+", "2+", "4+", "4+", "6+", "4+"], [1, 3, 4])


def test_hellfire_wounds_on_a_2_for_d6_and_splashes_if_it_is_saved():
    game = Range("heavy-bolter-hellfire", foe("carnifex")).fire(HIT, 2, 1, 5, mode="hellfire-shell")
    assert game.state.models["foe.1"].wounds == game.board.catalogue.profiles["carnifex"].wounds - 5
    red = foe("space-marine", (10, 16), (12, 16), (8, 16.1))
    game = Range("hellfire-shell", red).fire(HIT, 2, 4, 6, 2, 5)
    assert (game.needs(), game.alive()) == (["4+", "2+", "4+", "6+", "4+", "6+"], [1, 3])
    assert Range("hellfire-shell", foe("rhino")).fire(HIT).alive() == [1]


def shrieking():
    red = foe("guardsman", (10, 16), (10, 17.1))
    return Range("shrieker-cannon", red).fire(HIT, 2, mode="shrieker-shell")


def test_a_shrieker_victim_staggers_and_unnerves_those_near_him():
    game = shrieking().turn(1)
    assert (game.alive(), game.has(Mark.MUST_TEST, "foe")) == ([1, 2], 1)
    assert game.do(mark(Mark.MUST_TEST, ["foe"], 0)).compelled(1, 2, 9).at() == (7, 16, 0)
    assert not game.can().shoots
    assert Range("shrieker-shell", foe("rhino")).fire(HIT).can() == SOUND


@pytest.mark.parametrize("dice", [(3, 4), (5, 5)])
def test_a_shrieker_victim_bursts_on_a_7_or_a_double(dice):
    game = shrieking().turn(1)
    assert game.compelled(*dice, 4, 4, 1).alive() == []
    assert kills(game) == {"firer": 2}
    assert game.latest(Landed)[0].template.radius == 1


@pytest.mark.parametrize(("move", "need"), [(2, 4), (3, 5), (5, 6), (6, 7)])
def test_a_beamer_is_harder_to_aim_at_the_quick(move, need):
    rules = {"profiles": {"guardsman": {"move": move}}}
    game = Range("conversion-beamer", firer="space-marine", house_rules=rules)
    assert game.plan().attacks[0].need == need


@pytest.mark.parametrize(("inches", "radius"), [(10, 1.5), (20, 2), (30, 2.5), (35, 3)])
def test_a_beamers_blast_grows_with_the_range(inches, radius):
    game = Range("conversion-beamer", foe("squat", (10, 11 + inches)), firer="space-marine")
    (attack,) = game.plan().attacks
    assert (attack.template.radius, attack.need) == (radius, 5 + (inches > 20))


def test_a_beamer_wounds_on_a_3_with_no_save():
    game = Range("conversion-beamer", foe("terminator"), firer="space-marine").fire(6, 3)
    assert (game.needs(), game.alive()) == (["6+", "3+"], [])


@pytest.mark.parametrize(("armour", "dice"), [(4, 1), (8, 2), (11, 3), (14, 4), (15, 5)])
def test_a_beamer_strikes_d3_locations_with_more_dice_for_thicker_armour(armour, dice):
    places = [{"name": name, "faces": 2, "armour": [armour] * 2} for name in "abc"]
    card = {"locations": places, "mounts": []}
    rules = {"profiles": {"rhino": {"vehicle": card, "weapons": []}}}
    game = Range("conversion-beamer", foe("rhino"), firer="space-marine", house_rules=rules)
    hit = game.plan().attacks[0].harm_to(game.board, "foe.1")
    assert sum(hit.wounds(1)) == pytest.approx(1)
    game.fire(6, 4, 2, 1, *[1] * dice, 1, *[1] * dice)
    assert ("the a holds" in game.log(), "the b holds" in game.log()) == (True, True)


def test_a_beamer_always_damages_a_building():
    house = {"kind": "bunker", "id": "pillbox", "at": [10, 21]}
    red = [foe("squat", (10, 17.3)), unit("far", "squat", (40, 40))]
    game = Range("conversion-beamer", red, firer="space-marine", terrain=house).fire(6, 1, 6)
    assert game.state.destroyed == ("pillbox",)


def test_a_launcher_does_not_fit_a_bow():
    launcher = "auxiliary-grenade-launcher"
    game = Range("lasgun", foe("guardsman", {"at": (10, 16), "weapons": ["bow", launcher]}))
    assert usable(game.board, "foe.1", launcher) == ([], "a launcher cannot be fitted to a bow")


def test_two_pack_launchers_have_one_shot_between_them():
    weapons = ["lasgun", "pack-grenade-launcher", "pack-grenade-launcher-krak"]
    game = Range("lasgun", foe("guardsman", {"at": (10, 16), "weapons": weapons}))
    assert len(stations_of(game.board, "foe.1")) == 2
