"""Sight, shooting, overwatch, section effects and close assault."""

from itertools import product

import pytest
from pytest import approx

from engine.actions import Roll
from engine.events import Marked
from engine.orders import Choose, IllegalOrder
from engine.rules.space_hulk import assault
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.shots import shots_left
from engine.table.grid import Grid
from tests.space_hulk.staging import LEFT, RIGHT, UP, Hulk, board, marine, scenario, stealer

ROOM = "\n".join(["aaaaa"] * 5)
LONG = "a" * 16
SECTIONS = "aaabbbbccc"
FLAMER, CANNON = ["heavy-flamer"], ["assault-cannon"]


def duel(gap=5, plan=LONG, weapons=None, more=(), **keys):
    return Hulk(plan, [marine("m", 0, 0, weapons=weapons)], [stealer("s", gap, 0), *more], **keys)


def watching(gap, **keys):
    game = duel(gap, **keys)
    game.do("m", "overwatch")
    game.end_turn()
    return game


@pytest.mark.parametrize(
    ("at", "reason"),
    [((4, 2), ""), ((4, 0), ""), ((3, 0), "fire arc"), ((2, 0), "fire arc"), ((1, 0), "sight")],
)
def test_a_model_sees_its_front_half_and_fires_into_its_front_quarter(at, reason):
    staged = board(ROOM, [marine("m", 2, 2)], [stealer("s", *at)])
    odds = staged.rules.shooting_odds(staged, "m", "s")
    assert reason in odds.reason
    assert odds.kills == approx((1,) if reason else (25 / 36, 11 / 36))


def test_walls_and_models_block_sight():
    staged = board(
        "aaaa\n...a\n...a",
        [marine("m", 0, 0)],
        [stealer(id, *at) for id, at in (("near", (1, 0)), ("behind", (2, 0)), ("round", (3, 2)))],
    )
    seen = {id: staged.rules.sighting(staged, "m", id) for id in ("near", "behind", "round")}
    assert [each.visible for each in seen.values()] == [True, False, False]
    assert (seen["behind"].blocked_by, seen["round"].squares) == (["near.1"], 3)
    assert "deck-0" in seen["round"].blocked_by


def test_sight_is_the_same_both_ways():
    grid = Grid(scenario("aa.aaa\naaaa.a\na.aaaa\naaa.aa").decks)
    assert all(
        (b in grid.lines(a)) == (a in grid.lines(b)) for a, b in product(grid.floor, repeat=2)
    )
    assert (2, 2, 0) in grid.lines((0, 0, 0))


def test_sustained_fire_adds_one_a_shot_up_to_three():
    game = duel()
    game.command(2)
    for highest in (5, 4, 3, 2, 2):
        game.shoot("m", "s", dice=[highest, 1])
        assert game.alive("s")
    game.shoot("m", "s", dice=[3, 1])
    assert not game.alive("s")


def test_a_shot_on_the_move_is_free_and_never_sustained():
    game = duel()
    game.shoot("m", "s", dice=[1, 2])
    game.move("m", 1, 0)
    game.shoot("m", "s", dice=[5, 5])
    assert game.ap("m") == 2
    game.shoot("m", "s", dice=[5, 5])
    assert (game.ap("m"), game.alive("s")) == (1, True)


def test_overwatch_fires_after_every_action_within_twelve_squares():
    game = watching(15)
    game.move("s", 13, 0)
    game.move("s", 10, 0, dice=[5, 4, 5, 4, 1, 6])
    assert not game.alive("s")


def test_a_double_jams_a_storm_bolter_on_overwatch_but_the_shot_counts():
    game = watching(5, more=[stealer("t", 6, 0)])
    game.move("s", 4, 0, dice=[6, 6])
    game.move("t", 4, 0)
    assert (game.alive("s"), game.marked("m", Mark.JAMMED)) == (False, 1)
    game.end_turn()
    with pytest.raises(IllegalOrder, match="jam"):
        game.shoot("m", "t")
    game.do("m", "clear-jam")
    game.shoot("m", "t", dice=[2, 2])
    assert (game.ap("m"), game.marked("m", Mark.JAMMED)) == (2, 0)


def test_overwatch_ends_with_the_enemys_turn_an_action_or_an_assault():
    game = watching(5)
    assert game.marked("m", Mark.ON_WATCH)
    game.end_turn()
    assert not game.marked("m", Mark.ON_WATCH)
    game.do("m", "overwatch")
    game.move("m", 1, 0)
    assert not game.marked("m", Mark.ON_WATCH)
    game = watching(1)
    game.do("s", "assault", "m", dice=[1, 2, 3, 3])
    assert not game.marked("m", Mark.ON_WATCH)


def test_a_flamer_burns_a_section_but_not_behind_its_shut_door():
    more = [stealer("t", 4, 0), stealer("u", 6, 0)]
    game = duel(3, SECTIONS, FLAMER, more, doors=[[5, 0]])
    assert game.offers("m")["Heavy flamer (2 AP)"].aim
    odds = game.board.rules.shooting_odds(game.board, "m", "s")
    assert odds.kills == approx((1 / 36, 10 / 36, 25 / 36))
    game.shoot("m", "s", dice=[2, 1])
    assert [game.alive(id) for id in "stu"] == [False, True, True]
    assert shots_left(game.board, "m.1", "heavy-flamer") == 5


def test_flames_bar_entry_and_sight_until_their_owners_next_turn():
    game = duel(8, SECTIONS, FLAMER)
    with pytest.raises(IllegalOrder, match="own section"):
        game.shoot("m", (2, 0))
    game.shoot("m", (4, 0))
    assert not game.board.rules.sighting(game.board, "m", "s").visible
    game.end_turn()
    with pytest.raises(IllegalOrder):
        game.move("s", 6, 0)
    game.end_turn()
    assert not game.state.clouds


def test_a_survivor_rolls_again_at_the_end_of_a_turn_and_for_each_burning_square():
    game = duel(5, SECTIONS, FLAMER)
    game.shoot("m", "s", dice=[1])
    game.end_turn(dice=[1])
    game.move("s", 3, 0, dice=[1, 2])
    assert not game.alive("s")


def test_a_flamer_runs_dry_and_needs_a_shot_left_to_self_destruct():
    game = duel(2, SECTIONS, FLAMER, [stealer("t", 9, 0)])
    game.rule(Marked(Mark.FIRED, {"m.1/heavy-flamer": 6}))
    for weapon in ("heavy-flamer", "flamer-self-destruct"):
        with pytest.raises(IllegalOrder):
            game.shoot("m", None, weapon)
    game.rule(Marked(Mark.FIRED, {"m.1/heavy-flamer": 5}))
    game.shoot("m", None, "flamer-self-destruct")
    assert [game.alive(id) for id in "mst"] == [False, False, True]


def test_a_heavy_flamer_comes_with_one_reload():
    game = duel(5, SECTIONS, FLAMER)
    game.rule(Marked(Mark.FIRED, {"m.1/heavy-flamer": 6}))
    game.do("m", "reload")
    assert (game.ap("m"), shots_left(game.board, "m.1", "heavy-flamer")) == (0, 6)
    game.next_round()
    game.rule(Marked(Mark.FIRED, {"m.1/heavy-flamer": 12}))
    assert not any("Reload" in label for label in game.offers("m"))


def test_an_assault_cannon_reloads_once_and_may_then_blow_up():
    game = duel(5, SECTIONS, CANNON)
    game.rule(Marked(Mark.FIRED, {"m.1/assault-cannon": 9}))
    game.shoot("m", "s", dice=[2, 2, 2])
    game.next_round()
    game.do("m", "reload")
    assert (game.ap("m"), shots_left(game.board, "m.1", "assault-cannon")) == (0, 10)
    game.next_round()
    game.shoot("m", "s", dice=[2, 2, 2])
    assert not game.alive("m")


def test_full_auto_goes_on_to_whatever_each_kill_exposes():
    game = duel(3, LONG, CANNON, [stealer("t", 4, 0), stealer("u", 5, 0)])
    (offer,) = (o for o in game.prompt.offers("m") if o.label.startswith("Full") and o.target)
    kill = 26 / 27
    assert offer.odds().kills == approx((1 - kill, kill * (1 - kill), kill**2 / 27, kill**3))
    game.shoot("m", "s", "assault-cannon-full-auto", dice=[3, 1, 1, 2, 2, 1])
    assert [game.alive(id) for id in "stu"] == [False, True, True]
    assert shots_left(game.board, "m.1", "assault-cannon") == 5


def test_a_plasma_gun_sits_out_its_owners_next_turn():
    game = duel(weapons=["plasma-gun"])
    game.shoot("m", "s", dice=[3])
    for _ in range(2):
        with pytest.raises(IllegalOrder, match="recharging"):
            game.shoot("m", "s")
        game.next_round()
    game.shoot("m", "s", dice=[4])
    assert not game.alive("s")


def test_a_score_of_one_takes_an_extra_die_and_misses_on_all_ones():
    """The figures of the text's two examples, on a troop that is hit as its Wych is."""
    frail = {"house_rules": {"profiles": {"genestealer": {"hit_as": "hybrid", "harder": -1}}}}
    game = duel(5, SECTIONS, FLAMER, keys=frail)
    assert game.board.rules.shooting_odds(game.board, "m", "s").kills[0] == approx(1 / 36)
    game = duel(5, SECTIONS, CANNON, keys=frail)
    game.shoot("m", "s", dice=[1, 1, 1])
    assert game.board.rules.shooting_odds(game.board, "m", "s").kills[0] == approx(1 / 1296)
    game.shoot("m", "s", dice=[1, 1, 1, 1])
    game.shoot("m", "s", dice=[1, 1, 1, 2])
    assert not game.alive("s")


def test_a_six_destroys_a_door_by_shot_or_by_claw():
    game = duel(5, doors=[[2, 0], [4, 0]])
    game.shoot("m", (2, 0), dice=[6, 1])
    game.end_turn()
    game.do("s", "break", dice=[5, 5, 5])
    game.do("s", "break", dice=[1, 6, 1])
    assert game.state.destroyed == ("door-2-0", "door-4-0")


def brawl(facing=RIGHT, **keys):
    return Hulk("aaa", [stealer("s", 1, 0)], [marine("m", 0, 0, facing=facing, **keys)])


@pytest.mark.parametrize(
    ("dice", "alive"), [([1, 5, 2, 4], "s"), ([4, 1, 1, 4], "sm"), ([3, 3, 3, 4], "m")]
)
def test_the_higher_best_die_kills_and_a_tie_does_nothing(dice, alive):
    game = brawl()
    game.do("s", "assault", "m", dice=dice)
    assert "".join(id for id in "sm" if game.alive(id)) == alive


def test_a_defender_who_faces_away_cannot_kill_but_may_turn():
    game = brawl(facing=UP)
    game.do("s", "assault", "m", dice=[1, 1, 1, 6])
    game.give(Choose("turn"))
    assert (game.alive("s"), game.model("m").facing) == (True, RIGHT)


def test_only_the_square_ahead_is_assaulted_and_a_genestealers_back_has_two_dice():
    game = Hulk(ROOM, [marine("m", 0, 0)], [stealer("s", 1, 0, facing=RIGHT), stealer("t", 1, 1)])
    with pytest.raises(IllegalOrder):
        game.do("m", "assault", "t")
    game.do("m", "assault", "s", dice=[5, 4, 4])
    assert not game.alive("s")


def test_a_sergeant_adds_one_and_his_sword_parries_to_the_front():
    sergeant = {"profile": "terminator-sergeant", "weapons": ["power-sword"]}
    game = brawl(**sergeant)
    game.do("s", "assault", "m", dice=[6, 3, 1, 3, 2])
    assert not game.alive("s")
    game = brawl(facing=LEFT, **sergeant)
    game.do("s", "assault", "m", dice=[6, 3, 1, 3])
    assert not game.alive("m")


def test_a_prone_model_fights_as_if_from_behind():
    game = brawl()
    game.rule(Marked(Mark.PRONE, {"m.1": 1}))
    game.do("s", "assault", "m", dice=[1, 1, 1, 6])
    assert game.alive("s")


def test_a_genestealer_beats_a_terminator_as_often_as_the_dice_say():
    game = brawl()
    odds = game.board.rules.melee_odds(game.board, "s", "m")
    assert (odds.kills[1], odds.losses[1]) == approx((855 / 1296, 225 / 1296))


def test_the_odds_of_a_parried_assault_are_those_of_playing_every_roll():
    game = brawl(weapons=["power-sword", "storm-shield"])
    fighters = assault.fighters(game.board, "s.1", "m.1")

    def chance_to_win(rolls):
        action, replies, reply = assault.contest(game.board, *fighters), iter(rolls), None
        try:
            while True:
                step = action.send(reply)
                reply = next(replies, None) if isinstance(step, Roll) else None
                if isinstance(step, Roll) and not reply:
                    throws = list(product(range(1, 7), repeat=step.count))
                    return sum(chance_to_win([*rolls, each]) for each in throws) / len(throws)
        except StopIteration as end:
            return end.value > 0

    assert assault.odds_of(game.board, "s.1", "m.1").kills[1] == approx(chance_to_win([]))
