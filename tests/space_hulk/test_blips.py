"""Blips, entry areas, and what each side is allowed to know."""

from collections import Counter

import pytest

import scenarios
from app.battle.commentary import commentary
from engine.ai import decide
from engine.battle import Battle
from engine.events import HandChanged, Noted
from engine.muster import muster
from engine.orders import Choose, IllegalOrder
from engine.rules.space_hulk import blips
from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import LEFT, Hulk, blip, marine, model

# A corridor, with a room round the corner at its far end.
CORNER = """
    aaaaab..
    .....b..
    .....b..
    ....ccc.
    ....ccc.
    ....ccc.
"""
LONG = "a" * 12 + "\n...........b" * 2


def brood(**blips):
    return {1: {"race": "genestealers", "blips": blips}}


def their_turn(*args, **keys):
    game = Hulk(*args, **keys)
    game.end_turn()
    return game


def test_a_blip_moves_any_way_for_one_but_never_into_sight_or_beside_an_enemy():
    game = their_turn(CORNER, [marine("m", 0, 0)], [blip("b", 6, 5)])
    game.move("b", 5, 1)
    assert game.ap("b") == 2
    with pytest.raises(IllegalOrder, match="sight"):
        game.move("b", 5, 0)
    game = their_turn(CORNER, [marine("m", 2, 0, facing=LEFT)], [blip("b", 5, 1)])
    game.move("b", 4, 0)
    with pytest.raises(IllegalOrder, match="next to him"):
        game.move("b", 3, 0)


def test_a_blip_that_has_not_acted_converts_with_full_action_points():
    game = their_turn(
        CORNER, [marine("m", 0, 0)], [blip("b", 5, 4), blip("c", 5, 1)], hides={"b": 3}
    )
    game.do("b", "convert")
    game.default()
    assert game.prompt.side == 1
    game.settle()
    assert [game.ap(id) for id in ("b", "bb", "bc")] == [6, 6, 6]
    assert (game.at("b"), game.model("b").profile) == ((5, 4), "genestealer")
    game.move("c", 5, 2)
    with pytest.raises(IllegalOrder, match="already acted"):
        game.do("c", "convert")


def test_voluntary_conversion_places_none_in_sight_and_loses_the_rest():
    game = their_turn(CORNER, [marine("m", 0, 0)], [blip("b", 5, 1)], hides={"b": 3})
    game.do("b", "convert")
    game.settle()
    assert sorted(game.at(each.unit) for each in game.living(1)) == [(5, 1), (5, 2)]


def test_a_blip_that_is_seen_converts_at_once_and_its_enemy_places_it():
    game = Hulk(CORNER, [marine("m", 4, 0)], [blip("b", 5, 3)], hides={"b": 2})
    game.move("m", 5, 2, facing=180)
    assert (game.prompt.side, game.at("m")) == (1, (5, 1))
    game.give(Choose("1"))
    assert (game.prompt.side, game.model("b").facing) == (0, 90)
    game.settle()
    assert [each.profile for each in game.living(1)] == ["genestealer"] * 2


def test_a_blip_that_reveals_itself_by_a_door_has_no_actions_left():
    forces = [marine("m", 0, 0)], [blip("b", 5, 0), blip("c", 5, 5)]
    game = their_turn(CORNER, *forces, doors=[[4, 0]], hides={"b": 1})
    game.do("b", "door", "door-4-0")
    game.settle()
    assert (game.model("b").profile, game.ap("b")) == ("genestealer", 0)


def test_a_flamer_burns_blips_unseen():
    flamer = marine("m", 0, 0, weapons=["heavy-flamer"])
    game = Hulk(CORNER, [flamer], [blip("b", 5, 2)])
    game.shoot("m", (5, 0), dice=[2])
    assert not game.alive("b")


def test_the_standard_set_is_drawn_without_replacement_and_then_made_anew():
    entries = [[column, 2] for column in range(8)]
    plan = "a\n.\nbbbbbbbb"
    game = their_turn(
        plan, [marine("m", 0, 0)], [], entries=entries, options=brood(start=20, each_turn=2)
    )
    faces = [blips.face_of(game.board, each.id) for each in game.living(1)]
    assert (Counter(faces[:21]), len(faces)) == ({"1": 8, "2": 4, "3": 9}, 22)


def test_a_lettered_blip_hides_what_the_mission_says():
    letters = {"A": [{"profile": "genestealer", "weapons": ["lasgun"], "count": 2}]}
    options = brood(set="expanded", letters=letters)
    game = their_turn(
        CORNER, [marine("m", 0, 0)], [blip("b", 5, 4)], options=options, hides={"b": "A"}
    )
    game.do("b", "convert")
    game.settle()
    assert [each.weapons for each in game.living(1)] == [("lasgun",)] * 2


def test_an_entry_area_holds_three_blips_which_pay_one_to_enter():
    game = their_turn(LONG, [marine("m", 0, 0)], [], entries=[[11, 2]], options=brood(each_turn=5))
    assert len(game.living(1)) == 3
    game.move("blip-1", 11, 2)
    assert (game.ap("blip-1"), game.marked("blip-1", Mark.LURKING)) == (5, 0)
    game.do("blip-2", "convert")
    assert (game.model("blip-2").profile, game.model("blip-2").at) == ("genestealer", None)


@pytest.mark.parametrize(("column", "points"), [(5, 6), (6, 0)])
def test_arrivals_lurk_for_a_turn_within_six_squares_of_an_enemy(column, points):
    forces = [marine("m", column, 0)], [blip("b", 0, 0)]
    game = their_turn(LONG, *forces, entries=[[11, 2]], options=brood(each_turn=1))
    assert game.ap("blip-2") == points
    game.next_round()
    assert game.ap("blip-2") == 6


def test_blips_change_in_number_by_the_turn_and_run_out():
    options = brood(each_turn=2, from_turn={2: 1}, total=4)
    game = their_turn(LONG, [marine("m", 0, 0)], [], entries=[[11, 2], [11, 1]], options=options)
    counts = []
    for _ in range(4):
        counts.append(len(game.living(1)))
        game.next_round()
    assert counts == [2, 3, 4, 4]


def test_sealing_an_entry_loses_its_lurkers_and_ends_its_arrivals():
    keys = {"entries": [[11, 0]], "options": brood(start=2, each_turn=1), "keys": {"victory": {}}}
    game = Hulk("a" * 12, [marine("m", 10, 0)], [], **keys)
    with pytest.raises(IllegalOrder):
        game.do("m", "seal")
    game.move("m", 11, 0)
    game.do("m", "seal")
    assert (game.ap("m"), game.marked("blip-1", Mark.GONE), game.state.winner) == (1, 1, 0)
    assert game.board.rules.tallies()["entries-sealed"](game.board, 0) == 1


def test_an_ambush_blip_starts_unseen_and_over_six_squares_off_and_only_two_are_in_play():
    game = Hulk(CORNER, [marine("m", 0, 0)], [], options=brood(each_turn=1, ambush=True))
    for _ in range(3):
        game.next_round()
    squares = [game.at(each.unit) for each in game.living(1)]
    assert len(squares) == 2
    assert all(row >= 3 for _, row in squares)


def test_a_false_ambush_walks_into_sight_and_still_jams_a_gun():
    game = Hulk(CORNER, [marine("m", 0, 0)], [model("b", "ambush-blip", 5, 1)], hides={"b": 0})
    game.do("m", "overwatch")
    game.end_turn()
    game.move("b", 5, 0, dice=[3, 3])
    assert (game.marked("b", Mark.GONE), game.marked("m", Mark.JAMMED)) == (1, 1)
    assert game.state.casualties(1) == 0


def what_the_marines_meet(opening, seed, face, brood_orders=None):
    """Up to the moment when blip 2 is revealed. It hides `face`, and its side plays as given."""
    battle, met, orders, swapped = Battle(opening, seed), [], [], False
    while battle.prompt:
        if not swapped and battle.prompt.units and "blip-2" in battle.state.units:
            battle.intervene([HandChanged("blip-2", 1, (face,))])
            swapped = True
        if swapped and not battle.state.hand("blip-2", 1):
            break
        prompt = battle.prompt
        if prompt.side == 0:
            order = decide(battle, "recruit")
            met.append((battle.view(0).state, prompt.question, list(prompt.candidates()), order))
        else:
            order = brood_orders[len(orders)] if brood_orders else decide(battle, "recruit")
            orders.append(order)
        battle.answer(order)
    reveals = (
        n for n, e in enumerate(battle.events) if isinstance(e, Noted) and "2 is rev" in e.text
    )
    told = commentary(opening, battle.events[: next(reveals, None)], viewer=0)
    return met, [line.text for line in told], orders


@pytest.mark.parametrize("seed", [1, 2])
def test_what_an_unconverted_blip_holds_changes_nothing_that_the_marines_see_or_do(seed):
    opening = muster(scenarios.load("first-boarding"))
    met, told, orders = what_the_marines_meet(opening, seed, "1")
    assert (met, told) == what_the_marines_meet(opening, seed, "3", orders)[:2]
    assert sum("blip-2" in state.units for state, *_ in met) >= 5
