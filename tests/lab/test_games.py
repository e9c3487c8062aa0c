"""What the lab keeps of a battle: who killed whom and where, and what decided it."""

import pytest
from msgspec.structs import replace

import scenarios
from engine import events as ev
from engine.blame import whoever_marked, whoever_wounded
from engine.mission.scoring import ON_POINTS
from engine.muster import muster
from engine.timeline import Timeline
from scenarios.lab import Trial
from scenarios.lab.fighting import Arena
from scenarios.lab.game import Spot, summed_up
from tests import skirmish as staged
from tests.lab.trials import skirmish

SHOT = ev.Attacked("shooting", "marines", "trukk", (("marines.1", "trukk.1"),), 0)


@pytest.fixture(scope="module")
def board():
    red = [staged.line("mob", "ork-boy", 4, y=17), staged.unit("trukk", "rhino", (30, 30))]
    return staged.board(staged.line("marines", "space-marine", 3, y=5), red)


def game_of(board, *actions):
    timeline = Timeline(board.state)
    for action in actions:
        timeline.extend(action)
    return summed_up(
        board, timeline, board.state.units, number=1, seed=0, players=(), cpu_seconds=0
    )


def kills(game):
    return {service.id: service.kills for service in game.services if service.kills}


def dies(model, cause, by=""):
    return ev.Wounded(model, 0, cause, by)


def test_passengers_die_where_their_vehicle_did_and_count_for_its_wrecker(board):
    game = game_of(
        board,
        [ev.Left(("mob.1", "mob.2"), "trukk.1")],
        [SHOT, dies("mob.1", "shooting"), dies("trukk.1", "shooting")],
        [dies("mob.2", "explosion", whoever_wounded("trukk.1"))],
    )
    assert game.deaths == (Spot(1, (30, 30, 0), 3),)
    assert kills(game) == {"marines": 3}


def test_a_death_counts_for_the_unit_that_it_names_only_if_that_is_an_enemy(board):
    fallen = [dies(id, "fall", "marines") for id in ("mob.1", "marines.1")]
    assert kills(game_of(board, [*fallen, dies("mob.2", "fall", "nobody")])) == {"marines": 1}


def test_the_credit_passes_down_a_chain_of_explosions(board):
    game = game_of(
        board,
        [SHOT, dies("trukk.1", "shooting")],
        [ev.Marked("burning", {"mob.1": 4}, whoever_wounded("trukk.1"))],
        [dies("mob.1", "fire", whoever_marked("burning", "mob.1"))],
        [dies("mob.2", "fire", whoever_marked("burning", "mob.2"))],
    )
    assert kills(game) == {"marines": 2}


def test_a_gun_that_bursts_on_overwatch_is_no_kill_for_the_charger(board):
    charge = ev.Moved("mob", "charge", {"mob.1": ((10, 17, 0), (10, 9, 0))}, {"mob.1": 180})
    fire = ev.Attacked("overwatch", "marines", "mob", (("marines.1", "mob.1"),), 0)
    assert kills(game_of(board, [charge, fire, dies("marines.1", "burst gun")])) == {}


def test_a_model_that_changes_its_shape_or_arms_is_counted_as_it_was_fielded():
    mission = scenarios.load("first-boarding")
    board = muster(mission)
    unit, was = board.state.units["flamer"], board.state.models["flamer.1"]
    changed = replace(was, profile="terminator-sergeant", weapons=())
    services = game_of(board, [ev.Enlisted(unit, changed)]).services
    assert [(each.id, each.points) for each in services] == [
        (each.id, each.points) for each in board.state.units.values()
    ]


def test_an_ending_is_on_points_by_its_flag_whatever_its_words(board):
    assert game_of(board, [ev.Ended(None, "Night falls.", on_points=True)]).on_points
    assert not game_of(board, [ev.Ended(None, f"Night falls, {ON_POINTS}")]).on_points


def ends(**how):
    return [{"when": {"kind": "turn-ends", "turn": 1}, "then": [{"kind": "end", **how}]}]


@pytest.mark.parametrize(
    ("terms", "on_points"),
    [
        ({"turns": 1}, True),
        ({"turns": 3, "triggers": ends()}, True),
        ({"turns": 1, "triggers": ends(draw=True)}, False),
        ({"turns": 1, "triggers": ends(winner="Blue")}, False),
        ({"turns": 3, "rules": "waffle", "options": {"variable_length": True}}, True),
    ],
    ids=["out of time", "a rule", "a draw", "a named winner", "variable length"],
)
def test_a_game_is_on_points_if_a_start_would_have_changed_its_winner(terms, on_points):
    victory = {"casualties": False, "last_standing": False}
    arena = Arena(Trial(skirmish(victory=victory, **terms)))
    assert {arena.fight(number).on_points for number in range(1, 5)} == {on_points}
