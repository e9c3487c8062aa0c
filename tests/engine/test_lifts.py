"""A recruit takes a lift when he has far to go, under any rules."""

import pytest

from engine.ai import play_out
from engine.battle import Battle
from engine.events import Left
from tests.skirmish import board, line, unit

every_rule_set = pytest.mark.parametrize("rules", ["second-edition", "battle-manual", "waffle"])


def fought(rules, flag):
    """The transport is listed first, and is the nearer to the enemy."""
    blue = [unit("taxi", "rhino", (6, 7)), line("squad", "space-marine", 3, 3.5, x=4)]
    keys = {"objectives": [{"id": "flag", "at": flag}], "turns": 5, "table": {"size": (72, 60)}}
    battle = Battle(board(blue, unit("x", "gretchin", (70, 58)), rules=rules, **keys), 0)
    play_out(battle, ["recruit", "recruit"])
    return battle, [event for event in battle.events if isinstance(event, Left)]


@every_rule_set
def test_a_recruit_rides_to_a_far_objective_and_gets_out_there(rules):
    battle, boardings = fought(rules, (8, 44))
    assert len(boardings) == 1
    assert all(model.at and model.at[1] > 30 for model in battle.state.survivors("squad"))


@every_rule_set
def test_a_recruit_does_not_board_where_he_would_be_set_down_at_once(rules):
    assert not fought(rules, (8, 18))[1]
