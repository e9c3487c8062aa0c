"""Who overwatch fires at, and when sustained fire, reloading and full auto do not apply."""

import pytest

from engine.orders import IllegalOrder
from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import RIGHT, Hulk, marine, model, stealer
from tests.space_hulk.test_leaping import KILL, firers

LINE = "a" * 10
CANNON = ["assault-cannon"]


def test_overwatch_stops_once_its_target_is_dead():
    watchers = [marine("m", 0, 0), marine("n", 0, 1)]
    game = Hulk(f"{LINE}\n{LINE}", watchers, [stealer("s", 5, 0)])
    for watcher in "mn":
        game.do(watcher, "overwatch")
    game.end_turn()
    game.move("s", 4, 0, dice=KILL)
    assert firers(game) == ["m"]


def test_a_watcher_holds_his_fire_at_a_friend_whom_the_enemy_sees_act():
    game = Hulk(LINE, [marine("m", 0, 0), marine("n", 3, 0)], [stealer("s", 9, 0)])
    game.do("m", "overwatch")
    game.move("n", 4, 0)
    assert (game.at("n"), firers(game)) == ((4, 0), [])


def test_a_gun_without_sustained_fire_gains_nothing_from_its_last_shot():
    game = Hulk(LINE, [model("h", "hybrid", 0, 0)], [stealer("s", 5, 0)])
    for _ in range(2):
        game.shoot("h", "s", dice=[5])
    assert game.alive("s")


def test_overwatch_gains_nothing_from_earlier_sustained_fire():
    game = Hulk(LINE, [stealer("s", 5, 0)], [marine("m", 0, 0)])
    game.mark(Mark.ON_WATCH, "m.1")
    game.mark(Mark.AIM, "m.1/storm-bolter/s.1", 3)
    game.move("s", 4, 0, dice=[5, 1])
    assert game.alive("s")


def test_only_an_empty_gun_reloads_and_only_a_jam_is_cleared():
    game = Hulk(LINE, [marine("m", 0, 0, weapons=CANNON)], [stealer("s", 5, 0)])
    game.mark(Mark.FIRED, "m.1/assault-cannon", 9)
    assert not [label for label in game.offers("m") if label.startswith(("Reload", "Clear"))]
    game.mark(Mark.FIRED, "m.1/assault-cannon", 10)
    assert [label for label in game.offers("m") if label.startswith("Reload")]


def test_full_auto_spares_whoever_is_in_sight_but_outside_the_arc():
    foes = [stealer("ahead", 3, 0), stealer("wide", 1, 2)]
    game = Hulk("aaaa\n" * 3, [marine("m", 0, 0, weapons=CANNON)], foes)
    game.shoot("m", "ahead", "assault-cannon-full-auto", dice=[6, 1, 2])
    assert (game.alive("ahead"), game.alive("wide")) == (False, True)


def test_an_open_door_cannot_be_shot():
    game = Hulk(LINE, [marine("m", 0, 0)], [stealer("s", 9, 0)], doors=[[1, 0], [5, 0]])
    game.do("m", "door", "door-1-0")
    with pytest.raises(IllegalOrder, match="nothing there"):
        game.shoot("m", (1, 0))


def test_a_blast_that_leaves_no_flames_may_be_fired_into_its_own_section():
    game = Hulk(LINE, [marine("m", 0, 0, weapons=["grenade-launcher"])], [stealer("s", 5, 0)])
    game.shoot("m", "s", dice=[4, 4])
    assert (game.alive("m"), game.alive("s")) == (True, False)


def test_flames_go_out_once_the_side_that_lit_them_is_gone():
    flamer, behind = marine("m", 1, 0, weapons=["heavy-flamer"]), stealer("s", 0, 0, facing=RIGHT)
    game = Hulk("aabb.z", [flamer], [behind], [marine("n", 5, 0)])
    game.shoot("m", (3, 0))
    game.end_turn()
    game.do("s", "assault", "m", dice=[6, 6, 6, 1])
    assert game.state.clouds
    game.end_turn()
    assert (game.state.active, dict(game.state.clouds)) == (2, {})
