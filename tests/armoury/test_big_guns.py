"""The Cyclone, the D-cannon and the mole mortar."""

import pytest

from engine.actions import mark
from engine.events import Landed
from engine.orders import Choose
from engine.rules.battle_manual.armoury import hooks
from engine.rules.battle_manual.armoury.conditions import Ail, missiles_left, was_hit
from engine.rules.battle_manual.armoury.cyclone import SETTING_SALVO
from engine.rules.battle_manual.armoury.mole import dig
from engine.rules.battle_manual.marks import Tag
from engine.rules.classic.vehicles.datafax import Damage
from engine.templates import Template
from tests.armoury.proving_ground import EAST, NORTH, SOUTH, WEST, Range, foe
from tests.skirmish import unit


def cyclone(red=None):
    return Range("cyclone", red or foe("guardsman", (10, 20), (12, 40)), firer="terminator")


def test_a_cyclone_fires_twelve_missiles_singly_or_in_salvoes():
    game = cyclone().fire(2, 1, mode="cyclone-missile").turn(0)
    game.use(SETTING_SALVO, "firer", answers=[Choose("10")]).fire(2, 1, mode="cyclone-salvo")
    assert (game.latest(Landed)[0].template.radius, missiles_left(game.board, "firer.1")) == (5, 1)
    assert "too few missiles" in game.turn(0).order(mode="cyclone-salvo").expected(game.board)
    assert game.fire(2, 2, mode="cyclone-missile").alive() == [2]
    assert "too few missiles" in game.turn(0).order(mode="cyclone-missile").expected(game.board)


def test_a_cyclone_loses_its_plus_1_with_its_targeter():
    game = cyclone()
    before = game.plan(mode="cyclone-missile").attacks[0].need
    game.do(mark(Tag.RUINED, ["firer.1/targeter"]))
    assert (before, game.plan(mode="cyclone-missile").attacks[0].need) == (1, 2)


def set_off(*dice, red=None, left=4):
    game = cyclone(red).do(mark(Ail.MISSILES_FIRED, ["firer.1"], 12 - left))
    game.do(was_hit(game.board, "firer.1"), 5, 6)
    game.do(hooks.next_consequence(game.board), *dice)
    assert (missiles_left(game.board, "firer.1"), hooks.next_consequence(game.board)) == (0, None)
    return game


def test_a_hit_sets_off_a_cyclone_only_on_11_or_12():
    game = cyclone()
    assert not hooks.next_consequence(game.do(was_hit(game.board, "firer.1"), 5, 5).board)


def test_the_catastrophic_launch_chart():
    blown_up = set_off(1, 2, red=foe("guardsman", (11.2, 10), (10, 20)))
    assert (blown_up.alive("firer"), blown_up.alive()) == ([], [2])
    assert set_off(2, 2).alive() == [2]
    assert set_off(3, 2).alive() == [1]
    ahead = set_off(4, 1, 2)
    assert (ahead.latest(Landed)[0].template.radius, ahead.alive()) == (2, [2])
    assert set_off(5, 2, 3, NORTH, 3, 3, 2).alive() == [2]
    assert set_off(5, 2, 3, WEST, 6, 6).alive() == [1, 2]
    assert set_off(6, EAST, NORTH, 2, SOUTH, left=3).alive() == [2]


TWICE_ROUND = (EAST, 2, WEST, 2)  # the two scatters cancel out
START = (20, 30)


def d_cannon(*dice, red=None, **keys):
    game = Range(
        "d-cannon", red or foe("terminator", START), "d-cannon-platform", crew=(12, 9), **keys
    )
    return game.fire(*dice)


def test_a_d_cannon_scatters_twice_with_no_roll_to_hit():
    assert d_cannon(EAST, 3, NORTH, 4).latest(Landed)[0].template.at == (23, 34, 0)


@pytest.mark.parametrize("face", [1, 2, 3, 4])
def test_distortion_destroys_on_1_to_4(face):
    assert d_cannon(*TWICE_ROUND, face).alive() == []


def test_distortion_catches_a_vehicle_only_on_a_4():
    assert d_cannon(*TWICE_ROUND, 3, red=foe("rhino", START)).alive() == [1]
    assert d_cannon(*TWICE_ROUND, 4, 1, red=foe("rhino", START)).alive() == []


def test_the_displacement_chart():
    def displaced(*dice, **keys):
        return d_cannon(*TWICE_ROUND, *dice, **keys)

    assert displaced(5, 1, 2, 10).at() == (47.5, 22.8, 0)
    assert displaced(5, 2, EAST, 1, 2, 3, 4).at() == (30, 30, 0)
    assert displaced(5, 3, EAST, *[3] * 6).at() == (38, 30, 0)
    assert displaced(6, NORTH, 2, 3, 2, EAST, 1, 1, 1, 1).at() == (24, 35, 0)
    floored = displaced(5, 4, EAST, 2)
    assert (floored.at(), floored.has(Tag.PRONE)) == ((22, 30, 0), 1)
    dropped = displaced(5, 5, EAST, 1, 2, 2)
    assert (dropped.needs(), dropped.state.models["foe.1"].fell_at) == (["2+"], (23, 30, 0))
    buried = displaced(
        5, 6, EAST, 2, 3, 2, 4, red=[foe("squat", START), unit("by", "space-marine", (26, 30))]
    )
    assert (buried.needs(), buried.alive(), buried.alive("by")) == (["2+", "6+"], [], [])


def test_a_displaced_vehicle_may_be_overturned_or_dropped_on_troops():
    tank = d_cannon(*TWICE_ROUND, 4, 5, 4, EAST, 2, red=foe("predator", START))
    assert (tank.has(Damage.IMMOBILE), tank.has(Damage.GUN_LOST, "foe.1/turret gun")) == (1, 1)
    red = [foe("land-raider", START), unit("by", "terminator", (28, 30))]
    game = d_cannon(*TWICE_ROUND, 4, 5, 5, EAST, 4, 4, 4, 2, 1, 1, 1, red=red)
    assert game.alive("by") == []


def test_a_model_displaced_from_a_roof_falls():
    block = {"kind": "block", "at": START, "size": [2, 2, 3]}
    game = d_cannon(
        *TWICE_ROUND, 5, 2, EAST, 1, 1, 1, 1, 1, red=foe("squat", (*START, 3)), terrain=block
    )
    assert (game.at(), 'falls 3"' in game.log()) == ((24, 30, 0), True)


def test_a_d_cannon_bites_a_piece_out_of_a_building():
    house = {"kind": "building", "at": [20, 34.5]}
    game = d_cannon(*TWICE_ROUND, 1, 1, terrain=house)
    assert [piece.kind for piece in game.board.table.pieces.values()] == ["building", "void"]


POINT = (10, 30, 0)


def mortar(red=None, spotter=(12, 9), **keys):
    red = red or foe("space-marine", POINT[:2])
    return Range("mole-torpedoes", red, "mole-mortar", crew=spotter, **keys)


def test_a_mole_mortar_has_a_least_range_and_needs_one_of_its_crew_to_see():
    game = mortar()
    assert "too near" in game.order((10, 21, 0)).expected(game.board)
    wall = {"kind": "block", "at": [10, 14], "size": [10, 1, 4]}
    blind, spotted = mortar(terrain=wall), mortar(spotter=(20, 20), terrain=wall)
    assert "Nobody can see" in blind.order(POINT).expected(blind.board)
    assert spotted.plan(POINT).odds.kills[1] > 0


@pytest.mark.parametrize(
    ("dice", "radius", "wound", "crater"),
    [
        ((2,), 3, "5+", 0),
        ((3,), 2, "4+", 0),
        ((4,), 2, "4+", 0),
        ((5,), 1, "4+", 1),
        ((6, 3), 3, "5+", 1),
    ],
)
def test_the_mole_mortar_charts(dice, radius, wound, crater):
    game = mortar().fire(*dice, 6, 6, at=POINT)
    assert (game.latest(Landed)[0].template.radius, game.needs()) == (radius, [wound, "6+"])
    assert (game.at()[2] < 0, game.has(Tag.PRONE), game.can().shoots) == (crater, crater, True)


def test_a_torpedo_that_is_off_target_strays_and_rolls_again():
    game = mortar().fire(1, EAST, 2, 3, 1, NORTH, 1, 1, 3, at=POINT)
    assert game.latest(Landed)[0].template.at == (15, 32, 0)


def test_a_crater_brings_down_the_building_over_it():
    house = {"kind": "building", "id": "house", "at": [10, 33.6], "floors": 1}
    game = mortar(foe("space-marine", (10, 34, 3)), terrain=house).fire(5, 4, 1, at=POINT)
    assert (game.state.destroyed, game.at()[2] < 1) == (("house",), True)


@pytest.mark.parametrize(("vehicle", "need"), [("rhino", 4), ("war-buggy", 5)])
def test_a_vehicle_in_a_crater_is_stuck_until_it_rolls_clear(vehicle, need):

    game = mortar(foe(vehicle, POINT[:2]))
    game.do(dig(game.board, Template(POINT, 3)))
    assert not game.turn(1, need - 1).can().moves
    assert game.turn(1, need).can().moves
