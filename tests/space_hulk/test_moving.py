"""Squares, action points, command points, doors, decks and the order of play."""

import pytest

from engine import overrides
from engine.battle import Battle
from engine.events import Marked, Noted, PhaseBegan
from engine.orders import IllegalOrder
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import command_points
from tests.space_hulk.staging import LEFT, RIGHT, UP, Hulk, board, marine, model, stealer

ROOM = "\n".join(["aaaaaaaaa"] * 5) + "\n.........\nz"
FAR_OFF = [stealer("far", 0, 6)]
LINE = "aaaaaaaaa\n.........\nz"
APART = [stealer("far", 0, 2)]


@pytest.mark.parametrize(
    ("to", "facing", "cost"),
    [
        ((5, 2), RIGHT, 1),
        ((5, 1), RIGHT, 1),
        ((3, 2), RIGHT, 2),
        ((3, 3), RIGHT, 2),
        ((4, 2), UP, 1),
        ((4, 2), LEFT, 2),
        ((4, 1), UP, 2),
        ((4, 1), RIGHT, 3),
    ],
)
def test_a_terminator_pays_by_the_action_point_table(to, facing, cost):
    game = Hulk(ROOM, [marine("m", 4, 2)], FAR_OFF)
    game.move("m", *to, facing=facing)
    assert (game.at("m"), game.model("m").facing, game.ap("m")) == (to, facing, 4 - cost)


def test_a_genestealer_sidesteps_and_turns_once_for_nothing():
    game = Hulk(ROOM, [stealer("s", 4, 2)], [marine("far", 0, 6)])
    game.move("s", 4, 1, facing=LEFT)
    game.do("s", "turn left")
    assert game.ap("s") == 5
    game.do("s", "turn left")
    assert game.ap("s") == 4
    game.do("s", "turn about")
    assert (game.ap("s"), game.model("s").facing) == (3, LEFT)


def test_a_move_that_cannot_be_paid_for_changes_nothing():
    game = Hulk(LINE, [marine("m", 0, 0)], APART)
    before = game.state
    with pytest.raises(IllegalOrder, match="cannot get there"):
        game.move("m", 5, 0)
    assert game.state is before


def test_one_model_to_a_square_and_no_squeezing_between_two():
    plan = "aa.\naa.\n...\nz"
    friends = [marine("m", 0, 0), marine("b", 1, 0), marine("c", 0, 1)]
    game = Hulk(plan, friends, [stealer("far", 0, 3)])
    for square in ((1, 0), (1, 1)):
        with pytest.raises(IllegalOrder):
            game.move("m", *square)


def test_leaving_a_model_forfeits_its_action_points():
    game = Hulk(ROOM, [marine("m", 0, 0), marine("n", 0, 1)], FAR_OFF)
    game.move("m", 1, 0)
    game.move("n", 1, 1)
    assert (game.ap("m"), game.ap("n")) == (0, 3)
    game.next_round()
    assert game.ap("m") == 4


def test_a_command_point_is_an_action_point_for_any_marine():
    game = Hulk(ROOM, [marine("m", 0, 0), marine("n", 0, 1)], FAR_OFF)
    game.command(3)
    game.move("m", 5, 0)
    game.move("n", 1, 1)
    game.move("m", 6, 0)
    assert (game.cp(), game.ap("n")) == (1, 3)
    with pytest.raises(IllegalOrder):
        game.move("m", 8, 0)


@pytest.mark.parametrize(("profile", "bonus"), [("terminator", 0), ("terminator-captain", 2)])
def test_command_points_are_a_secret_die_and_a_captain_adds_two(profile, bonus):
    opening = board(LINE, [marine("m", 0, 0, profile=profile)], APART)
    battles = [Battle(opening, seed) for seed in range(40)]
    assert {command_points(b.view(0), 0) - bonus for b in battles} == {1, 2, 3, 4, 5, 6}
    assert len({repr(battle.view(1).state) for battle in battles}) == 1


def test_command_points_buy_one_action_after_each_enemy_action_seen():
    game = Hulk(LINE, [marine("m", 0, 0)], [stealer("s", 8, 0), *APART])
    game.command(2)
    game.end_turn()
    game.do("far", "turn left")
    assert game.prompt.side == 1
    game.move("s", 5, 0)
    assert (game.prompt.side, game.at("s")) == (0, (7, 0))
    with pytest.raises(IllegalOrder, match="one action"):
        game.move("m", 2, 0)
    game.shoot("m", "s", dice=[1, 2])
    assert Noted("M spends 1 command point.", "m", aside=True) in game.battle.events
    assert (game.cp(), game.at("s")) == (1, (6, 0))
    game.move("m", 1, 0)
    game.shoot("m", "s", dice=[6, 2])
    assert (game.cp(), game.alive("s")) == (0, False)


def test_a_door_blocks_until_it_is_opened_from_a_front_square():
    game = Hulk(LINE, [marine("m", 0, 0)], [stealer("s", 5, 0)], doors=[[2, 0]])
    with pytest.raises(IllegalOrder):
        game.do("m", "door", "door-2-0")
    game.move("m", 1, 0)
    assert not game.board.rules.sighting(game.board, "m", "s").visible
    game.do("m", "door", "door-2-0")
    assert game.board.rules.sighting(game.board, "m", "s").visible
    assert (game.ap("m"), game.board.table.pieces["door-2-0"].open) == (2, True)


def test_a_route_opens_doors_and_none_shuts_on_a_model():
    game = Hulk(LINE, [marine("m", 1, 0), marine("n", 0, 0)], APART, doors=[[2, 0]])
    game.move("m", 2, 0)
    assert game.ap("m") == 2
    game.move("n", 1, 0)
    with pytest.raises(IllegalOrder, match="in the way"):
        game.do("n", "door", "door-2-0")


def test_a_shut_bulkhead_stays_shut_until_a_chain_fist_cuts_it():
    cutter = marine("m", 1, 0, weapons=["storm-bolter", "chain-fist"])
    game = Hulk(LINE, [cutter], APART, bulkheads=[[2, 0]])
    game.do("m", "door", "bulkhead-2-0")
    for attempt in (lambda: game.do("m", "door", "bulkhead-2-0"), lambda: game.shoot("m", (2, 0))):
        with pytest.raises(IllegalOrder):
            attempt()
    game.do("m", "cut")
    assert (game.state.destroyed, game.ap("m")) == (("bulkhead-2-0",), 2)


def test_rubble_costs_one_more_and_a_crate_bars_the_way():
    game = Hulk(LINE, [marine("m", 0, 0)], APART, rubble=[[1, 0]], crates=[[2, 0]])
    game.move("m", 1, 0)
    assert game.ap("m") == 2
    with pytest.raises(IllegalOrder):
        game.move("m", 2, 0)
    game.shoot("m", (2, 0), dice=[6, 1])
    game.move("m", 2, 0)


def test_a_ladder_joins_two_decks():
    game = Hulk(LINE, [marine("m", 0, 0)], APART, ladders=[[1, 0]], decks=[{"plan": ".bb"}])
    game.move("m", 1, 0, 1)
    assert (game.at("m"), game.ap("m")) == ((1, 0, 1), 1)


@pytest.mark.parametrize(("die", "ends"), [(2, (1, 0)), (3, (2, 0, 1))])
def test_a_pitfall_may_drop_a_terminator_prone_on_the_deck_below(die, ends):
    above = {"plan": "bbb", "pitfalls": [[1, 0]]}
    game = Hulk(LINE, [marine("m", 0, 0, 1)], APART, decks=[above])
    game.move("m", 2, 0, 1, dice=[die])
    assert (game.at("m"), bool(game.marked("m", Mark.PRONE))) == (ends, die == 2)


def test_a_prone_model_must_pay_two_to_stand():
    game = Hulk(LINE, [marine("m", 0, 0)], APART)
    game.rule(Marked(Mark.PRONE, {"m.1": 1}))
    with pytest.raises(IllegalOrder, match="stand up"):
        game.move("m", 1, 0)
    game.do("m", "stand")
    game.move("m", 1, 0)
    assert game.ap("m") == 1


def test_a_wide_model_covers_four_squares_and_keeps_out_of_corridors():
    wide = {"house_rules": {"profiles": {"terminator": {"radius": 1.4}}}}
    game = Hulk("aaabbb\naaa...\n......\nz", [marine("m", 0, 0)], [stealer("s", 0, 3)], keys=wide)
    game.move("m", 1, 0)
    with pytest.raises(IllegalOrder):
        game.move("m", 2, 0)
    assert game.at("m") == (1, 0)


def test_sides_go_through_their_own_steps_in_order_and_may_join_late():
    forces = [marine("m", 0, 0)], [stealer("s", 2, 0)], [marine("n", 4, 0)]
    game = Hulk("a.b.c", *forces, options={1: {"first_turn": 2}})
    game.next_round()
    game.next_round()
    steps = [(e.turn, e.side, e.phase) for e in game.battle.events if isinstance(e, PhaseBegan)]
    turns = [step[:2] for step in steps if step[2] == "actions"]
    assert turns == [(1, 0), (1, 2), (2, 0), (2, 1), (2, 2), (3, 0)]
    brood = [step[2] for step in steps if step[:2] == (2, 1)]
    assert brood == ["reinforcements", "actions", "section effects", "clear markers"]


def test_a_squad_without_squares_sets_up_in_its_sections_and_the_rest_wait_outside():
    squad = model("squad", "terminator") | {"count": 3}
    deck = {"starts": [{"side": "A", "sections": "a"}], "entries": [[0, 0]]}
    game = Hulk("aabbb\n.....\nz", [squad], APART, **deck)
    assert (game.at("squad"), game.at("squad.2")) == ((1, 0), (0, 0))
    assert game.marked("squad.3", Mark.LURKING)
    assert game.model("squad").facing == RIGHT


def test_a_mission_counts_those_who_leave_by_an_exit():
    when = {"kind": "count-reached", "of": "escaped", "side": "A", "count": 2}
    keys = {"triggers": [{"when": when, "then": [{"kind": "end", "winner": "A"}]}]}
    game = Hulk(LINE, [marine("m", 8, 0), marine("n", 7, 0)], APART, exits=[[8, 0]], keys=keys)
    with pytest.raises(IllegalOrder):
        game.do("n", "leave")
    game.do("m", "leave")
    assert not game.state.over
    game.move("n", 8, 0)
    game.do("n", "leave")
    assert (game.state.over, game.state.winner) == (True, 0)


def test_the_game_master_moves_a_model_only_to_the_middle_of_a_square():
    game = Hulk(LINE, [marine("m", 0, 0)], APART)
    x, y, z = game.model("m").at
    with pytest.raises(IllegalOrder):
        overrides.move(game.board, "m.1", (x + 3, y - 1.5, 0))
    game.rule(*overrides.move(game.board, "m.1", (x + 3.4, y - 0.4, z)))
    assert game.model("m").at == (x + 3, y, z)


def test_a_move_stops_short_of_a_door_that_an_interrupt_has_shut():
    plan = "aaaaa\n...b.\nz"
    game = Hulk(
        plan,
        [marine("m", 3, 1, facing=UP)],
        [stealer("s", 1, 0, facing=RIGHT), *APART],
        bulkheads=[[4, 0]],
    )
    game.command(1)
    game.end_turn()
    game.move("s", 4, 0)
    game.do("m", "door", "bulkhead-4-0")
    assert game.at("s") == (3, 0)
