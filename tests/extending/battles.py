"""Plays the examples of docs/extending.md. It is run in a copy of the project that has them."""

from math import isclose

from engine.orders import Shoot
from models.terrain import KINDS
from tests.battle_manual import manual_bench
from tests.skirmish import Skirmish, unit
from tests.space_hulk.staging import Hulk, marine, stealer
from tests.waffle.staging import Game, shooting

SPARE = unit("spare", "gretchin", (46, 46), weapons=[])  # keeps the battle going


def marksmen(profile):
    return {"house_rules": {"profiles": {profile: {"special": ["marksman"]}}}}


def duel(weapon, inches):
    firer = unit("a", "guardsman", (10, 10), weapons=[weapon])
    return firer, [unit("b", "guardsman", (10, 11 + inches)), SPARE]


def kill_chance(staged, unit="a", target="b"):
    return 1 - staged.rules.shooting_odds(staged, unit, target).kills[0]


def a_weapon():
    game = Skirmish(*duel("long-las", 30)).skip_to("shooting").give(Shoot("a", "b"), 4, 3)
    assert game.rolls() == [("to hit", "4+"), ("to wound", "3+")]
    assert not game.alive("b")


def a_rule_in_second_edition():
    game = Skirmish(*duel("lasgun", 20), **marksmen("guardsman")).skip_to("shooting")
    assert isclose(kill_chance(game.board), 4 / 6 * 3 / 6)
    assert not game.give(Shoot("a", "b"), 3, 4).alive("b")


def a_rule_in_the_battle_manual():
    staged = manual_bench.staged(*duel("lasgun", 20), **marksmen("guardsman"))
    assert isclose(kill_chance(staged), 4 / 6 * 3 / 6)
    assert manual_bench.shoot(staged, 3, 4).dead == ["b.1"]


def a_rule_in_waffle():
    ours, theirs, marksman = [(20, 10)], [(20, 24), (20, 26)], {"special": ["marksman"]}
    assert Game(ours, theirs).shoot(1).needs("to hit") == ["3+"]
    assert Game(ours, theirs, us=marksman).shoot(1).needs("to hit") == ["2+"]
    assert isclose(shooting(ours, theirs, us=marksman).kills[1], 5 / 6 * 3 / 6)


def a_rule_in_space_hulk():
    game = Hulk("aaaaaa", [marine("m", 0, 0)], [stealer("s", 4, 0)], keys=marksmen("terminator"))
    assert isclose(kill_chance(game.board, "m", "s"), 1 - (4 / 6) ** 2)
    game.shoot("m", "s", dice=[5, 1])
    assert not game.alive("s")


def a_terrain_piece():
    assert list(KINDS)[-1] == "standing-stone"
    stone = {"kind": "standing-stone", "at": (10, 20)}
    firer, targets = duel("lasgun", 20)
    beside = unit("beside", "guardsman", (16, 10))
    game = Skirmish([firer, beside], targets, stone).skip_to("shooting")
    assert game.board.rules.sighting(game.board, "a", "b").blocked_by == ["standing-stone-1"]
    assert "line of sight" in game.refusal(Shoot("a", "b"))
    assert not game.give(Shoot("beside", "b"), 4, 4).alive("b")


if __name__ == "__main__":
    a_weapon()
    a_rule_in_second_edition()
    a_rule_in_the_battle_manual()
    a_rule_in_waffle()
    a_rule_in_space_hulk()
    a_terrain_piece()
