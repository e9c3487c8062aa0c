"""Grenades and missiles that leave something on the table."""

import re
from pathlib import Path

import numpy as np
import pytest

from app import cloud_looks
from engine.events import Landed, Rolled
from engine.rules.battle_manual.armoury.clouds import lay
from engine.rules.battle_manual.armoury.conditions import SOUND, Ail, drawn_combat
from engine.rules.battle_manual.armoury.crossing import hazards
from engine.rules.battle_manual.armoury.groping import GROPING
from engine.rules.classic.vehicles.collisions import plan_rush, rush
from engine.rules.classic.vehicles.condition import Band
from engine.rules.classic.vehicles.wrecks import next_consequence
from engine.templates import Template
from engine.yaml_text import read_yaml
from tests.armoury.proving_ground import EAST, HIT, NORTH, Range, foe
from tests.skirmish import kills, unit

SPOT, TRUE = (10, 16, 0), 1
BEYOND = foe("guardsman", (10, 24))


def laid(weapon, *dice, red=BEYOND, **keys):
    return Range(weapon, red, **keys).fire(*dice, at=SPOT)


def test_a_thrown_screen_scatters_on_a_2_by_up_to_half_the_throw():
    assert laid("blind-grenade", TRUE).cloud.at == SPOT
    assert laid("blind-grenade", 2, 2, EAST).cloud.at == (12, 16, 0)
    assert laid("smoke-grenade", 6, 6, EAST).cloud.at == pytest.approx((12.625, 16, 0))


def test_blind_blocks_all_sight_and_smoke_only_that_of_orks_and_tyranids():
    for profile, blinded in (
        ("space-marine", 0),
        ("guardsman", 0),
        ("ork-boy", 1),
        ("genestealer", 1),
    ):
        assert not laid("blind-grenade", TRUE, red=foe(profile, (10, 24))).sees("foe.1", "firer.1")
        smoke = laid("smoke-grenade", TRUE, red=foe(profile, (10, 24)))
        assert (smoke.sees("foe.1", "firer.1"), smoke.sees("firer.1", "foe.1")) == (not blinded, 1)


@pytest.mark.parametrize(
    ("weapon", "first", "shrunk"),
    [("blind-grenade", TRUE, 1.5), ("smoke-grenade", TRUE, 1.5), ("blind-missile", HIT, 1)],
)
def test_a_cloud_fades_stays_shrinks_or_drifts(weapon, first, shrunk):
    game = laid(weapon, first)
    for face in (2, 3, 4):
        assert (game.turn(1, face).cloud.at, game.cloud.radius) == (SPOT, 2)
    assert game.turn(0, 5).cloud.radius == shrunk
    assert game.turn(1, 5).turn(0, 5).turn(1, 5).cloud.radius == 0.5
    assert game.turn(0, 6, EAST, 3).cloud.at == (13, 16, 0)
    assert game.turn(1, 1).cloud
    assert not game.turn(0).cloud


@pytest.mark.parametrize(
    ("gas", "radii"), [("choke", [2, 1, 0.5, 0.5]), ("toxin", [3.5, 3, 2.5, 2])]
)
def test_choke_halves_where_toxin_loses_half_an_inch(gas, radii):
    rules = {"weapons": {f"{gas}-grenade": {"blast": 4}}}
    game = Range(f"{gas}-grenade", foe("space-marine"), house_rules=rules).fire(HIT)
    assert [game.turn(1, 5).cloud.radius for _ in radii] == radii


def test_those_in_a_blind_field_grope_and_draw_every_combat():
    game = laid("blind-grenade", TRUE, red=foe("guardsman", (10, 19))).turn(1, 2)
    assert game.walk("foe.1", (10, 15)).at()[1] > 17
    assert (game.can().moves, drawn_combat(game.board, "foe.1", "firer.1")) == (False, True)
    assert game.turn(1, 2).use(GROPING, "foe", EAST).at()[0] == 12


def test_smoke_hinders_only_those_whom_it_blinds():
    for profile, moves in (("ork-boy", False), ("guardsman", True)):
        game = laid("smoke-grenade", TRUE, red=foe(profile, (10.5, 17)))
        assert (game.can().moves, drawn_combat(game.board, "foe.1")) == (moves, False)


def test_a_plasma_ball_burns_blocks_sight_and_follows_its_chart():
    game = Range("plasma-grenade", foe("space-marine", (10, 16), (10, 22))).fire(HIT, 3, 6)
    assert game.needs() == ["4+", "3+", "6+"]
    assert not game.sees("firer.1", "foe.2")
    assert game.turn(1, 2, 3, 4).alive() == [2]
    assert [game.cloud.radius, game.turn(0, 5).cloud.radius, game.turn(1, 3).cloud] == [
        1,
        0.5,
        None,
    ]
    assert not laid("plasma-grenade", HIT).turn(1, 6).cloud
    swollen = laid("plasma-grenade", HIT).turn(1, 1, 3)
    assert (swollen.cloud.radius, swollen.turn(0).cloud) == (4.5, None)


def test_a_plasma_missile_throws_survivors_clear_and_off_a_height():
    assert Range("plasma-missile").fire(HIT, 1).at()[1] == pytest.approx(18.05)
    block = {"kind": "block", "at": [10, 25], "size": [2, 2, 3]}
    game = Range("plasma-missile", foe("guardsman", (10, 24.6, 3)), terrain=block).fire(HIT, 1, 1)
    assert (game.at()[2], 'falls 3"' in game.log()) == (0, True)


def test_rad_has_a_secret_radius_and_hits_whoever_moves_in_it_for_good():
    game = Range("rad-grenade", foe("space-marine", (10, 16), (13, 16), (15, 16)))
    game.fire(HIT, 3, 1, 1, 5, 6, 4, 2)
    assert (game.needs(), game.alive()) == (["4+", "6+", "2+"], [1, 3])
    assert game.latest(Landed)[0].template.radius == 1
    radii = [game.board.rules.seen_by(game.state, side).clouds["rad 1"].radius for side in (0, 1)]
    assert radii == [3, 0]
    assert game.turn(1).walk("foe.1", (10, 17), 6, 4, 2).alive() == [3]
    assert game.sees("firer.1", "foe.3")


def test_stasis_freezes_those_in_it_until_it_fades():
    game = Range("stasis-grenade").fire(HIT)
    assert (game.can().moves, game.can().shoots, game.can().untouchable) == (False, False, True)
    for face in (3, 4, 5, 6):
        assert game.turn(1, face).has(Ail.FROZEN)
    for face in (1, 2):
        game = Range("stasis-grenade").fire(HIT).turn(1, face)
        assert (game.has(Ail.FROZEN), game.turn(0).has(Ail.FROZEN)) == (1, 0)


def test_near_a_stasis_loop_all_goes_at_half_rate():
    game = Range("stasis-grenade", foe("guardsman", (10, 16), (13, 15.9))).fire(HIT)
    assert [game.turn(1, 3).can("foe.2").shoots for _ in range(3)] == [False, True, False]
    assert [drawn_combat(game.turn(side, 3).board, "foe.2") for side in (0, 1)] == [False, True]
    assert game.walk("foe.2", (13, 19.9)).at("foe.2") == pytest.approx((13, 17.9, 0), abs=0.01)


def test_whoever_enters_a_stasis_loop_is_caught():
    game = Range("stasis-grenade", foe("guardsman", (10, 16), (12.8, 16))).fire(HIT)
    assert game.walk("foe.2", (11.2, 16.5)).has(Ail.FROZEN, "foe.2")


def test_tanglefoot_halves_movement_for_good():
    game = Range("tanglefoot-grenade").fire(HIT).turn(1).turn(0).turn(1)
    assert game.can() == SOUND
    assert game.walk("foe.1", (14, 16)).at() == (12, 16, 0)


@pytest.mark.parametrize(
    ("face", "facing"), [(1, 90), (2, 45), (3, 135), (4, 90), (5, 90), (6, 90)]
)
def test_a_vehicle_slews_as_it_leaves_tanglefoot(face, facing):
    game = laid("tanglefoot-grenade", HIT, red=foe("rhino", (11.5, 18)))
    game.do(rush(game.board, plan_rush(game.board, "foe.1", 90, 8, Band.SLOW)), face)
    assert game.state.models["foe.1"].facing == facing
    assert ("cannot be steered" in game.log()) == (face < 4)
    assert 15 < game.at()[0] < 19


def test_anti_plant_clears_a_wood_and_harms_nobody():
    wood = {"kind": "wood", "at": [10, 17], "size": [10, 4]}
    for weapon in ("anti-plant-grenade", "anti-plant-missile"):
        game = Range(weapon, BEYOND, terrain=wood)
        assert not game.sees("firer.1", "foe.1")
        assert game.fire(HIT, at=SPOT).sees("firer.1", "foe.1")
    assert Range("anti-plant-grenade").fire(HIT).alive() == [1]


def test_a_vortex_destroys_all_that_it_touches_and_blocks_sight():
    wall = {"kind": "wall", "at": [10, 17], "length": 10, "height": 3}
    red = foe("terminator", (10, 16), (11.9, 16), (10, 17.8), (10, 24))
    game = Range("vortex-grenade", red, terrain=wall).fire(HIT)
    assert game.alive() == [4]
    assert not game.sees("firer.1", "foe.4")
    assert not game.board.table.blocked(np.array([(10, 12, 0.5)]), np.array([(10, 22, 0.5)]))[0]


def test_the_vortex_chart():
    red = foe("terminator", (13, 16), (10, 19), (10, 30))
    assert [laid("vortex-grenade", HIT).turn(1, face).cloud for face in (1, 2, 3)] == [None] * 3
    game = laid("vortex-grenade", HIT, red=red)
    assert [game.turn(1, face).cloud.radius for face in (4, 5, 6, 7)] == [1.5, 1.5, 1.5, 2]
    assert (game.turn(0, 8, EAST, 6).cloud.at[:2], game.alive()) == ((16, 16), [2, 3])
    assert kills(game) == {"firer": 1}
    game.turn(1, 9, 8, NORTH, 4, 4)
    assert [cloud.at[:2] for cloud in game.state.clouds.values()] == [(16, 16), (16, 20)]
    game = laid("vortex-grenade", HIT, red=red).turn(1, 10)
    assert (game.cloud, game.alive()) == (None, [3])


def test_a_vortex_swallows_a_vehicle_under_its_centre_and_maims_one_that_it_grazes():
    assert Range("vortex-grenade", foe("land-raider", (10, 17))).fire(HIT).alive() == []
    game = laid("vortex-grenade", HIT, 1, red=foe("land-raider", (13.2, 16)))
    assert [roll.purpose for roll in game.latest(Rolled)] == ["to hit", "hit location"]


def test_routes_go_round_a_vortex_and_those_who_walk_in_are_lost():
    game = laid("vortex-grenade", HIT, red=foe("guardsman", (10, 19)))
    assert hazards(game.board, ["foe.1"])(np.array([SPOT, (14, 16, 0)])).tolist() == [True, False]
    assert game.walk("foe.1", (10, 17.6)).alive() == []


def test_the_ai_keeps_gas_off_its_own_men_and_off_sealed_armour():
    def worth(weapon, red, *friends):
        return Range(weapon, red, friends=friends).plan().worth()

    mob, by_them = foe("ork-boy", (10, 16), (11, 16.5)), ((9, 15.3), (11, 15))
    for weapon in ("toxin", "choke", "virus", "hallucinogen", "scare"):
        assert worth(f"{weapon}-grenade", mob) > 0 or weapon == "virus"
        assert worth(f"{weapon}-grenade", mob, unit("ours", "guardsman", *by_them)) < 0
    assert worth("toxin-grenade", mob, unit("ours", "space-marine", *by_them)) > 0
    assert worth("toxin-grenade", foe("space-marine")) <= 0


def test_no_two_fields_look_alike():
    weapons = Range("lasgun").board.catalogue.weapons.values()
    looks = [cloud_looks.LOOKS[kind] for kind in {w.payload.cloud for w in weapons if w.payload}]
    assert len({look.form for look in looks}) == len({look.colour for look in looks}) == 9
    assert {w.burst_look for w in weapons if w.burst_look} <= set(cloud_looks.BURSTS)


def test_a_swallowed_transport_leaves_no_wreck_and_no_passengers():
    riders = {"id": "riders", "profile": "space-marine", "count": 3, "aboard": "foe"}
    game = Range("vortex-grenade", [foe("rhino"), riders]).fire(HIT)
    assert (game.alive(), game.alive("riders"), next_consequence(game.board)) == ([], [], None)


def test_a_new_weapon_is_yaml_alone():
    page = (Path(__file__).parents[2] / "docs" / "battle-manual-armoury.md").read_text("utf-8")
    rules = read_yaml(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1].encode()).value
    game = Range("gas-shell", foe("space-marine"), **rules).fire(HIT, 6)
    assert (game.has(Ail.CHOKING), game.cloud.radius) == (1, 3)
    assert (game.turn(1, 1).cloud, game.can()) == (None, SOUND)


def test_a_flash_burns_out_the_visor_that_sees_through_smoke():
    smoke = Template((10, 13, 0), 2)
    for laid_first in (True, False):
        game = Range("photon-flash-grenade")
        steps = [
            (lay(game.board, "smoke-grenade", smoke, 0),),
            (game.order().resolve(game.board), HIT, 1),
        ]
        for step in steps if laid_first else steps[::-1]:
            game.do(*step)
        assert (game.sees("foe.1", "firer.1"), game.sees("firer.1", "foe.1")) == (False, True)
