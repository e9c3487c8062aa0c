"""The AI's vehicles are not left behind the scenery."""

from random import Random

import pytest

from engine.ai import play_out, take_turn
from engine.battle import Battle
from engine.muster import muster
from scenarios.checks.survey import Survey
from scenarios.generator.forces import deploy
from tests import skirmish

FOE = skirmish.unit("foe", "guardsman", (24, 44))


def block(x, y, width, depth):
    return {"kind": "block", "at": (x, y), "size": (width, depth, 6)}


def pen(x, y, size):
    """It has doors for a soldier."""
    half = size / 2
    sides = [block(x + east, y, 0.5, size) for east in (-half, half)]
    return sides + [block(x + 1, y + north, size - 2, 0.5) for north in (-half, half)]


@pytest.mark.parametrize("profile", ["chimera", "battlewagon"])
def test_a_driver_with_nothing_in_sight_backs_out_of_a_dead_end(profile):
    yard = [block(24, 16, 16, 1), block(16, 12, 1, 9), block(32, 12, 1, 9)]
    board = skirmish.board([skirmish.unit("tank", profile, (24, 12))], [FOE], yard, turns=4)
    battle, furthest = Battle(board, seed=0), 0
    while battle.prompt:
        if battle.prompt.side:
            battle.answer(battle.prompt.default)
        else:
            take_turn(battle, "recruit")
        furthest = max(furthest, abs(battle.state.models["tank.1"].at[0] - 24))
    assert furthest > 9


@pytest.mark.parametrize("player", ["recruit", "veteran"])
def test_the_ai_does_not_deploy_a_tank_in_a_pen(player):
    tank = {"id": "tank", "profile": "chimera"}
    flag = [{"id": "flag", "at": (24, 8)}]
    battle = Battle(skirmish.board([tank], [FOE], pen(24, 8, 12), objectives=flag), seed=0)
    while not battle.state.models["tank.1"].at:
        take_turn(battle, player)
    assert abs(battle.state.models["tank.1"].at[0] - 24) > 6


def test_a_tank_is_deployed_in_a_pen_that_is_the_whole_of_its_zone():
    scenario = skirmish.scenario([{"id": "tank", "profile": "chimera"}], [FOE], pen(24, 8, 12))
    penned = scenario.sides[0].but(zone={"at": (24, 8), "size": (10, 10)})
    play_out(
        battle := Battle(muster(scenario.but(sides=(penned, scenario.sides[1]))), 0),
        ["recruit"] * 2,
    )
    assert battle.state.models["tank.1"].at


def test_the_generator_does_not_stand_a_tank_in_a_pen():
    tanks = ([{"id": id, "profile": "chimera"}] for id in ("tank", "foe"))
    scenario = skirmish.scenario(*tanks, pen(24, 8, 12))
    deployed = deploy(Survey(scenario, scenario.lazy_table()), Random(0))
    assert abs(muster(deployed).state.models["tank.1"].at[0] - 24) > 6
