"""The Tyranids' psykers and command points."""

import pytest

from engine.events import HandChanged
from engine.orders import IllegalOrder
from engine.rules.space_hulk import psychic
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import command_points, command_points_for
from tests.space_hulk.staging import LEFT, Hulk, blip, marine, model
from tests.space_hulk.test_orks import HALL
from tests.space_hulk.test_tyranids import beast, brain, facing_marine

TYRANT = beast("hive-tyrant", 10, 0)  # who brings command points


def test_a_zoanthrope_is_dealt_four_cards_as_it_is_converted():
    options = {0: {"race": "tyranids", "blips": {"letters": {"A": [{"profile": "zoanthrope"}]}}}}
    game = Hulk("aa.z", [blip("b", 0, 0)], [marine("m", 3, 0)], options=options, hides={"b": "A"})
    assert not psychic.hand_of(game.board, 0)
    game.do("b", "convert")
    game.settle()
    assert len(psychic.hand_of(game.board, 0)) == 4


def test_the_horror_makes_a_gaunt_strike_terror_until_the_next_tyranid_turn():
    foes = [facing_marine(8, 0), facing_marine(11, 0, id="n")]
    game = brain([beast("termagant", 2, 0)], foes, doors=[[4, 0], [9, 0]])
    game.do("z", "horror", "t")
    assert (game.ap("z"), game.marked("m", Mark.TERRIFIED)) == (0, 0)
    game.move("t", 4, 0)
    assert game.marked("m", Mark.TERRIFIED)
    game.next_round()
    assert not game.marked("t", "the Horror")


@pytest.mark.parametrize("warrior", ["tyranid-warrior", "mutant-warrior"])
def test_a_mutant_warrior_bears_the_horror_as_any_warrior_does(warrior):
    game = brain([beast(warrior, 2, 0)], [facing_marine(8, 0)])
    game.do("z", "horror", "t")
    assert game.marked("t", "the Horror")


def test_a_scream_takes_eight_points_and_four_cards_and_silences_enemy_psykers():
    game = brain([TYRANT], [model("magus", "magus", 11, 0)])
    with pytest.raises(IllegalOrder, match="8 AP"):
        game.do("z", "scream")
    game.command(2)
    game.do("z", "scream")
    assert psychic.hand_of(game.board, 0) == ()
    assert "scream" in psychic.silenced(game.board, "magus.1")
    game.next_round()
    game.command(2)
    assert not psychic.silenced(game.board, "magus.1")
    with pytest.raises(IllegalOrder, match="two turns running"):
        game.do("z", "scream")


def test_a_scream_ends_with_the_zoanthrope():
    game = brain(
        [TYRANT],
        [model("magus", "magus", 11, 0), facing_marine(9, 0, profile="terminator-sergeant")],
    )
    game.command(2)
    game.do("z", "scream")
    game.end_turn()
    game.shoot("m", "z", dice=[6, 1])
    assert not psychic.silenced(game.board, "magus.1")


def test_warp_blast_takes_four_points_and_three_cards_and_hits_a_section():
    game = brain(foes=[marine("m", 7, 0), marine("n", 8, 0), marine("o", 9, 0)])
    game.do("z", "warp-blast", "m")
    game.default()
    game.default()
    game.default(dice=[2, 2])
    assert [each.unit for each in game.living(1)] == ["o"]
    assert (game.ap("z"), len(psychic.hand_of(game.board, 0))) == (2, 1)


def test_a_zoanthropes_free_force_blocks_a_warp_blast():
    game = brain(foes=[beast("zoanthrope", 7, 0)])
    game.do("z", "warp-blast", "t")
    game.settle()
    assert game.alive("t")


def test_a_warp_field_stops_powers_but_not_bullets_and_bars_its_own():
    foes = [
        model("w", "weirdboy", 5, 0, facing=LEFT, weapons=["boltgun"]),
        model("n", "minder", 6, 0, facing=LEFT),
    ]
    game = brain(foes=foes, opening=[1])
    game.do("z", "warp field")
    assert (game.ap("z"), psychic.hand_of(game.board, 0)) == (2, ())
    assert psychic.silenced(game.board, "z.1")
    game.end_turn(dice=[1])
    with pytest.raises(IllegalOrder):
        game.do("w", "brain-bursta", "z")
    assert game.alive("z")
    game.shoot("w", "z", dice=[6])
    assert not game.alive("z")


@pytest.mark.parametrize(("psyker", "cards"), [("patriarch", 8), ("zoanthrope", 6), ("lictor", 0)])
def test_a_hive_tyrant_adds_two_to_a_hand_but_makes_none(psyker, cards):
    game = Hulk(
        "aa.z", [beast("hive-tyrant", 0, 0), beast(psyker, 1, 0, id="p")], [marine("m", 3, 0)]
    )
    assert len(psychic.hand_of(game.board, 0)) == cards


def test_a_hive_tyrant_casts_one_card_a_turn():
    game = brain([beast("hive-tyrant", 1, 0)], [marine("m", 13, 0)], HALL + ".z")
    game.rule(HandChanged(psychic.HAND, 0, ("Prescience",) * 2))
    game.do("t", "cast prescience")
    with pytest.raises(IllegalOrder, match="its card for this turn"):
        game.do("t", "cast prescience")


@pytest.mark.parametrize(("leader", "rolls"), [("hive-tyrant", range(3, 9)), ("lictor", [0])])
def test_only_a_hive_tyrant_brings_command_points_and_gaunts_cannot_spend_them(leader, rolls):
    hive = [
        beast(leader, 0, 0),
        beast("tyranid-warrior", 1, 0, id="w"),
        beast("termagant", 2, 0, id="g"),
    ]
    game, seen = Hulk("aaa.z", hive, [marine("m", 4, 0)]), set()
    for _ in range(18):
        game.end_turn()
        game.give(game.prompt.default)
        seen.add(command_points(game.board, 0))
    assert seen <= set(rolls)
    game.command(3)
    assert [command_points_for(game.board, id) for id in ("w.1", "g.1")] == [3, 0]
