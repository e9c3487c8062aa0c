"""Whole battles: invariants, determinism and saving."""

import numpy as np
import pytest

import scenarios
from engine.ai import decide, play_out
from engine.battle import Battle
from engine.events import Attacked, digest
from engine.muster import muster
from scenarios import shipped
from scenarios.records import read_save, write_save
from tests.invariants import fight_checked
from tests.skirmish import Skirmish, board, line, scenario, unit

RECRUITS = ["recruit", "recruit"]


@pytest.fixture(scope="module")
def chapel_hill():
    return muster(scenarios.load("chapel-hill"))


def fought(opening, seed, players=RECRUITS):
    play_out(battle := Battle(opening, seed), players)
    return battle


@pytest.mark.parametrize("name", shipped.paths())
@pytest.mark.parametrize("players", [["recruit", "random"], ["random", "recruit"]])
def test_every_shipped_scenario_is_fought_to_the_end(name, players):
    assert fight_checked(muster(scenarios.load(name)), 1, players).state.over


def test_the_seed_fixes_the_battle(chapel_hill):
    first, again, other = (digest(fought(chapel_hill, seed).events) for seed in (1, 1, 2))
    assert first == again != other


def test_recruits_climb_to_upper_floors_and_shoot_from_them(chapel_hill):
    battle, heights = fought(chapel_hill, 3), []
    state = battle.opening
    assert all(
        m.at[2] - chapel_hill.table.ground.height_at(np.array(m.at)) < 1
        for m in state.models.values()
    )
    for event in battle.events:
        if isinstance(event, Attacked) and event.kind == "shooting" and event.lines:
            at = np.array([state.models[firer].at for firer, _ in event.lines])
            heights += (at[:, 2] - chapel_hill.table.ground.height_at(at)).tolist()
        state = event.apply(state)
    assert sum(height > 2.5 for height in heights) >= 3


@pytest.mark.parametrize(("enemy_y", "pace"), [(20, "walk"), (30, "run")])
def test_a_recruit_runs_only_where_that_takes_him_further_than_a_walk(enemy_y, pace):
    """Nobody runs within 8" of an enemy."""
    blue, red = unit("a", "guardsman", (10, 10), weapons=[]), line("b", "terminator", 9, enemy_y, 4)
    order = decide(Skirmish(blue, red).skip_to("movement").battle, "recruit")
    assert order.pace == pace
    assert order.paths["a.1"][-1][1] > 13.9


@pytest.mark.parametrize("side", range(2))
def test_recruit_beats_random_from_either_side_of_an_even_table(side):
    """The dice give random about one game in fifteen."""
    players, opening = ["random", "random"], muster(scenarios.load("mirror-match"))
    players[side] = "recruit"
    winners = [fought(opening, seed, players).state.winner for seed in range(side, 8, 2)]
    assert winners.count(side) >= 3


def test_every_candidate_order_is_legal():
    battle = Battle(
        board(line("a", "space-marine", 3, 14), {"id": "b", "profile": "ork-boy", "count": 5}), 4
    )
    tried = 0
    while battle.prompt and battle.state.turn < 3:
        for order in battle.prompt.candidates():
            battle.prompt.accept(order)
            tried += 1
        battle.answer(decide(battle, "recruit"))
    assert tried > 50


def test_three_sides_take_turns():
    sides = [
        {"name": name, "units": [{"id": name, "profile": "guardsman", "count": 5}]}
        for name in "abc"
    ]
    battle = fight_checked(muster(scenario(sides=sides, first="b", turns=1)), 1, RECRUITS)
    begun = [e.side for e in battle.events if getattr(e, "phase", "") == "declarations"]
    assert begun == [1, 2, 0]


@pytest.mark.parametrize(("seed", "player"), [(1, "recruit"), (6, "random")])
def test_a_battle_reloaded_at_every_prompt_equals_one_played_straight_through(
    tmp_path, seed, player
):
    blue = [
        line("a", "space-marine", 4, 12),
        unit("c", "guardsman", (22, 12), weapons=["heavy-bolter"]),
    ]
    red = [line("b", "ork-boy", 8, 22), {"id": "d", "profile": "gretchin", "count": 4}]
    opening = board(blue, red, {"kind": "wall", "at": (12, 17), "height": 1})
    players, path = [player] * 2, tmp_path / "game.hgsave"
    battle, mid_action = Battle(opening, seed), 0
    while battle.prompt:
        battle.answer(decide(battle, player))
        write_save(path, battle, players)
        mid_action += bool(battle.progress().answers)
        save = read_save(path)
        assert not save.rewound
        battle = save.battle
    assert digest(battle.events) == digest(fought(opening, seed, players).events)
    assert mid_action or player == "recruit"
