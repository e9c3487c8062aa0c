"""The veteran's habits in Space Hulk, each beside what a recruit does in the same place."""

from engine.ai import advise
from engine.events import PhaseBegan
from engine.orders import Declare, Move, Shoot
from engine.rules import rule_set
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.scene import grid_of
from tests.space_hulk.staging import LEFT, RIGHT, Hulk, marine, scenario, stealer

BROOD = {0: {"race": "genestealers"}}


def end_of(game, order):
    (path,) = order.paths.values()
    return grid_of(game.board).square(path[-1])[:2]


def test_claws_go_round_a_watched_corridor_and_strike_from_the_flank():
    plan = "aaaa\nb..c\nbddc"
    game = Hulk(
        plan, [stealer("s", 0, 1, facing=180)], [marine("m", 3, 0, facing=LEFT)], options=BROOD
    )
    game.mark(Mark.ON_WATCH, "m.1")
    advice = advise(game.battle, "veteran")
    assert end_of(game, advice.order) == (3, 1) and "flank" in advice.reason
    assert end_of(game, advise(game.battle, "recruit").order) != (3, 1)


def test_a_lone_genestealer_waits_out_of_sight_of_a_long_corridor():
    plan = "aaaaaaaaaaaa\nb\nb\nb"
    game = Hulk(
        plan, [stealer("s", 0, 3, facing=0)], [marine("m", 11, 0, facing=LEFT)], options=BROOD
    )
    assert end_of(game, advise(game.battle, "veteran").order) == (0, 1)
    assert end_of(game, advise(game.battle, "recruit").order)[1] == 0


def test_command_points_that_are_left_over_go_on_more_shots():
    game = Hulk("aaaaaaaaaa", [marine("m", 0, 0)], [marine("x", 9, 0, facing=LEFT)])
    game.command(3)
    game.do("m", "finish")
    assert advise(game.battle, "veteran").order == Shoot("m", "x", weapon="storm-bolter")
    assert advise(game.battle, "recruit").order == game.prompt.default


def test_a_guard_turns_to_the_way_that_the_enemy_must_come_and_keeps_watch():
    plan = "aaaaaaaa\n.......b\n.......b"
    brood = {1: {"race": "genestealers", "blips": {"each_turn": 1}}}
    game = Hulk(
        plan, [marine("m", 1, 0, facing=180)], [stealer("s", 7, 2)], options=brood, entries=[[7, 2]]
    )
    orders = []
    while game.state.active == 0 and Declare("m", "overwatch") not in orders:
        orders.append(advise(game.battle, "veteran").order)
        game.give(orders[-1])
    assert isinstance(orders[0], Move) and orders[-1] == Declare("m", "overwatch")
    assert game.state.models["m.1"].facing == RIGHT


def test_a_side_whose_blips_have_no_way_in_is_warned_of():
    def warnings(**deck):
        brood = {1: {"race": "genestealers", "blips": {"start": 1}}}
        written = scenario("aaaa", [marine("m", 0, 0)], [], options=brood, **deck)
        rules = rule_set("space-hulk")
        return [each.message for each in rules.army_warnings(written, rules.catalogue(), 1)]

    assert warnings() == ["B has blips, but no entry lets them in"]
    assert warnings(entries=[{"at": [3, 0], "side": "A"}]) and not warnings(entries=[[3, 0]])


def test_it_takes_the_exit_by_which_a_beaten_enemy_could_slip_away():
    plan = "aaaaaaaaaaaaaab\n..............b\n..............b"
    forces = [marine("m", 3, 0, facing=LEFT)], [marine("x", 14, 2)]
    game = Hulk(plan, *forces, options={1: {"retreats_at": 1}}, exits=[[0, 0]])
    assert end_of(game, advise(game.battle, "veteran").order) == (0, 0)
    assert end_of(game, advise(game.battle, "recruit").order)[0] > 3


def test_a_guard_goes_hunting_once_the_clock_is_against_him():
    def advances(turn):
        brood = {1: {"race": "genestealers", "blips": {"each_turn": 1}}}
        plan, forces = (
            "a" * 24 + "\n" + "." * 23 + "b",
            ([marine("m", 0, 0)], [stealer("s", 23, 1)]),
        )
        game = Hulk(plan, *forces, options=brood, entries=[[23, 1]])
        game.rule(PhaseBegan(turn, 0, game.state.phase))
        return isinstance(advise(game.battle, "veteran").order, Move)

    assert advances(turn=19) and not advances(turn=2)


def test_it_seals_in_the_last_blips_that_lurk_under_its_feet():
    brood = {1: {"race": "genestealers", "blips": {"start": 2}}}
    game = Hulk("a" * 12, [marine("m", 11, 0)], [], options=brood, entries=[[11, 0]])
    assert advise(game.battle, "veteran").order == Declare("m", "seal")
