"""Hybrids, the Patriarch and the mutants."""

import pytest

from engine.rules.space_hulk.assault import fighter
from engine.rules.space_hulk.marks import COMMAND_POINTS
from engine.rules.space_hulk.points import command_points_for
from tests.space_hulk.staging import LEFT, Hulk, marine, model, stealer

SPLIT = "aaaabbbbcccccccccc"


def test_a_brood_has_command_points_only_for_hybrids_and_while_one_lives():
    game = Hulk(
        SPLIT, [model("h", "hybrid", 1, 0), stealer("s", 0, 0)], [marine("m", 9, 0, facing=LEFT)]
    )
    assert 1 <= int(game.hands(COMMAND_POINTS)[0][0]) <= 6
    game.command(2)
    assert [command_points_for(game.board, id) for id in ("h.1", "s.1")] == [2, 0]
    game.end_turn()
    game.command(0)
    game.shoot("m", "h", dice=[4, 1])
    game.end_turn()
    assert game.hands(COMMAND_POINTS)[-2] == ()


def test_a_patriarch_gives_a_die_plus_two_command_points():
    game = Hulk(SPLIT, [model("p", "patriarch", 0, 0)], [stealer("s", 17, 0)])
    for _ in range(15):
        game.next_round()
    rolled = {int(cards[0]) for cards in game.hands(COMMAND_POINTS)} - {0}
    assert rolled <= set(range(3, 9)) and max(rolled) > 6


@pytest.mark.parametrize(
    ("profile", "front", "left", "right", "rear", "commanded", "spits"),
    [
        ("mutant-warrior", (3, 3, 2), (2, 2, 1), (2, 2, 1), (2, 1, 0), True, True),
        ("mutant-genestealer", (4, 2, 2), (3, 1, 1), (3, 1, 1), (3, 0, 0), False, False),
        ("genestealer-tyranid", (2, 0, 0), (1, 0, 0), (1, 0, 0), (1, 0, 0), True, True),
        ("tyranid-genestealer", (3, 2, 2), (2, 1, 1), (2, 1, 1), (2, 0, 0), True, False),
        ("deathspitter-genestealer", (1, 0, 0), (1, 0, 0), (1, 0, 0), (1, 0, 0), False, True),
        ("right-bonesword-genestealer", (2, 1, 1), (2, 0, 0), (1, 1, 1), (2, 0, 0), False, False),
        ("left-bonesword-genestealer", (2, 1, 1), (1, 1, 1), (2, 0, 0), (2, 0, 0), False, False),
    ],
)
def test_mutants_fight_as_printed(profile, front, left, right, rear, commanded, spits):
    game = Hulk(SPLIT, [model("x", profile, 0, 0)], [marine("m", 5, 0)])
    blows = (
        fighter(game.board, "x.1", "m.1", flank) for flank in ("front", "left", "right", "rear")
    )
    assert [(each.dice, each.plus, each.parries) for each in blows] == [front, left, right, rear]
    game.command(1)
    assert (game.ap("x"), command_points_for(game.board, "x.1")) == (6, commanded)
    assert any("Death Spitter" in label for label in game.offers("x")) == spits
