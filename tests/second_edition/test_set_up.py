"""Core 1.1 and 1.3 to 1.5."""

import pytest

from engine.events import Marked, Wounded
from engine.orders import Choose, Deploy
from engine.rules import rule_set
from tests.skirmish import Skirmish, board, line, unit

RULES = rule_set("second-edition")
STANDARD = {"size": (72, 48)}
MARINES = {"id": "a", "profile": "space-marine", "count": 2}
ORKS = {"id": "b", "profile": "ork-boy", "count": 2}


def deploying(edge="near"):
    """Red wins the roll for zones."""
    return Skirmish(MARINES, ORKS, table=STANDARD, dice=(3, 3, 2, 5)).give(Choose(edge))


def test_1_1_the_higher_roll_chooses_a_zone_twelve_inches_from_the_centre_and_the_ends():
    game = Skirmish(MARINES, ORKS, table=STANDARD, dice=(3, 3, 2, 5))
    assert game.prompt.side == 1
    zones = [RULES.zone(game.give(Choose("near")).board, 1), RULES.zone(game.board, 0)]
    assert [(zone.at, zone.size) for zone in zones] == [((36, 6), (48, 12)), ((36, 42), (48, 12))]


@pytest.mark.parametrize(
    ("blue", "red", "middles"),
    [(24.5, 42, [6, 42]), (23, 6, [42, 6]), (30, None, [42, 6]), (None, 10, [42, 6])],
)
def test_of_two_sides_on_the_table_each_has_the_zone_behind_it(blue, red, middles):
    sides = (line(id, "guardsman", 2, y) if y else () for id, y in (("a", blue), ("b", red)))
    placed = board(*sides)
    assert [RULES.zone(placed, side).at[1] for side in (0, 1)] == middles


def test_1_3_the_lower_strategy_rating_deploys_first():
    game = deploying()
    assert game.prompt.units == ["b"]
    assert game.give(game.prompt.default).prompt.units == ["a"]


@pytest.mark.parametrize(
    ("second", "why"),
    [
        ((31, 11.6, 0), "zone"),
        ((30.5, 10, 0), "overlap"),
        ((34, 10, 0), 'within 2"'),
        ((32, 10, 1), "stand"),
    ],
)
def test_1_3_models_deploy_together_on_their_feet_and_inside_their_zone(second, why):
    assert why in deploying().refusal(Deploy("b", ((30, 10, 0), second), 0))


@pytest.mark.parametrize(("dice", "first"), [((1, 4), 1), ((2, 3), 0), ((1, 3, 6, 1), 0)])
def test_1_4_a_die_plus_strategy_rating_decides_who_starts(dice, first):
    blue, red = unit("a", "space-marine", (10, 10)), unit("b", "ork-boy", (10, 40))
    assert Skirmish(blue, red, first=None, dice=dice).state.active == first


def test_1_5_the_battle_ends_after_four_turns():
    game = Skirmish(unit("a", "guardsman", (10, 5)), unit("b", "guardsman", (10, 45)))
    while game.prompt:
        game.give(game.prompt.default)
    assert (game.state.over, game.state.turn, game.state.winner) == (True, 4, None)


@pytest.mark.parametrize(
    ("dead", "broken", "points"), [(4, 0, 0), (5, 0, 1), (10, 0, 3), (0, 1, 3)]
)
def test_1_5_a_squad_is_worth_a_point_a_hundred_when_destroyed_or_broken(dead, broken, points):
    opening = board(unit("a", "guardsman", (10, 5)), line("b", "space-marine", 10, 40))
    losses = [Wounded(f"b.{number + 1}", 0, "test") for number in range(dead)]
    after = opening.supposing(*losses, Marked("broken", {"b": broken}))
    assert RULES.casualty_points(after, 0) == points
