"""Chaos Terminators and Dreadnoughts."""

import pytest

from engine.orders import IllegalOrder
from engine.rules import rule_set
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.harm import knock_prone
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import command_points_for
from engine.rules.space_hulk.scene import scene_of
from tests.space_hulk.staging import LEFT, UP, Hulk, model, stealer

HALL = "\n".join(["aaaabbbbccccdddd"] * 4)
BOLTERS, CANNON, FLAMER = "twin-heavy-bolters", "mounted-assault-cannon", "mounted-heavy-flamer"
MISSILES, PLASMA = "mounted-missile-launcher", "mounted-heavy-plasma"


def dreadnought(*mounts, at=(0, 1), profile="chaos-dreadnought", **keys):
    return model("d", profile, *at, weapons=[BOLTERS, *mounts] if mounts else None, **keys)


@pytest.mark.parametrize(
    ("profile", "points"), [("chaos-dreadnought", 4), ("long-legged-dreadnought", 6)]
)
def test_a_dreadnought_covers_four_squares_and_pays_two_to_turn(profile, points):
    plan = "aaaa\naaaabbb\naaaa"
    game = Hulk(plan, [dreadnought(profile=profile)], [stealer("s", 6, 1)])
    with pytest.raises(IllegalOrder):
        game.move("d", 3, 1)
    game.do("d", "turn left")
    assert game.ap("d") == points - 2 and len(scene_of(game.board).stands["d.1"].squares) == 4


def test_a_dreadnought_has_command_points_only_while_another_chaos_marine_lives():
    for own, points in (([], 0), ([model("t", "chaos-terminator", 0, 0)], 3)):
        game = Hulk(HALL, [dreadnought(), *own], [stealer("s", 15, 0)])
        game.command(3)
        assert command_points_for(game.board, "d.1") == points


def test_only_its_heavy_bolters_fire_on_the_move_and_its_mounts_never_run_dry_or_blow_up():
    game = Hulk(HALL, [dreadnought()], [stealer("s", 15, 1)])
    game.move("d", 1, 1)
    assert {"Heavy bolters (0 AP)", "Mounted assault cannon (1 AP)"} <= game.offers("d").keys()
    for _ in range(6):
        game.next_round()
        for _ in range(2):
            game.shoot("d", "s", "mounted-full-auto", dice=[1, 1, 1])
    assert game.alive("d")


def test_its_heavy_plasma_fires_on_maximal_once_a_turn():
    game = Hulk(HALL, [dreadnought(PLASMA)], [stealer("s", 15, 1)])
    for _ in range(2):
        game.command(6)
        game.shoot("d", "s", "mounted-maximal", dice=[1])
        with pytest.raises(IllegalOrder, match="recharging"):
            game.shoot("d", "s", "mounted-maximal")
        game.next_round()


def test_a_dreadnought_is_never_prone_and_leaves_four_squares_of_rubble():
    game = Hulk(
        HALL,
        [model("m", "space-marine", 9, 1, facing=LEFT, weapons=["lascannon"])],
        [dreadnought()],
    )
    assert not list(knock_prone(game.board, "d.1"))
    game.shoot("m", "d", dice=[1, 2])
    rubble = {
        at[:2] for at, f in scene_of(game.board).interior.fittings.items() if f.kind == "rubble"
    }
    assert rubble == {(0, 1), (1, 1), (0, 2), (1, 2)}


@pytest.mark.parametrize(
    ("mounts", "front_rank", "next_rank"),
    [
        ((CANNON, FLAMER, MISSILES, PLASMA), ["", "1", "2", ""], ["1", "b1234", "b1234", "2"]),
        ((CANNON, FLAMER), ["", "1", "2", ""], ["1", "b12", "b12", "2"]),
    ],
)
def test_each_mount_has_the_fire_arc_of_the_diagram(mounts, front_rank, next_rank):
    own = dreadnought(*mounts, at=(3, 3), facing=UP)
    game = Hulk("\n".join(["a" * 8] * 5), [own], [stealer("s", 0, 4)])

    def guns(column, row):
        aimed = (shots.Shot("d.1", id, (column, row, 0)) for id in (BOLTERS, *mounts))
        return "".join(
            name
            for name, shot in zip("b1234", aimed, strict=False)
            if not shots.obstacle(game.board, shot)
        )

    four = len(mounts) == 4
    assert [guns(column, 3) for column in (1, 2, 5, 6)] == front_rank
    assert [guns(column, 2) for column in (1, 3, 4, 6)] == next_rank
    assert [guns(column, 2) for column in (2, 5)] == (["123", "124"] if four else ["b12", "b12"])


def test_the_volley_of_the_worked_example():
    brood = [stealer("a", 5, 1), stealer("b", 6, 2), stealer("c", 7, 3), stealer("e", 9, 1)]
    warriors = [model(f"w{n}", "mutant-warrior", 12 + n, 1) for n in range(3)]
    game = Hulk(HALL, [dreadnought(CANNON, FLAMER, MISSILES, PLASMA)], brood + warriors)
    game.do("d", "volley 3")
    game.pick(f"{BOLTERS} at a", dice=[6, 1, 1, 2])
    game.pick(f"{BOLTERS} at b", dice=[5, 1, 1, 2])
    game.pick(f"{BOLTERS} at b", dice=[5, 1, 1, 2])
    game.pick("mounted-maximal at e", dice=[2])
    for target, die in (("w0", 5), ("w0", 5), ("w1", 6)):
        game.pick(f"{CANNON} at {target}", dice=[die, 1, 2])
    game.pick(f"{MISSILES} at w2", dice=[3])
    assert [offer.order.option for offer in game.prompt.offers(None)] == [f"{FLAMER} at c"]
    game.pick(f"{FLAMER} at c", dice=[2])
    assert not game.living(1) and game.ap("d") == 1


def test_a_gun_that_is_left_during_a_volley_has_finished():
    game = Hulk(HALL, [dreadnought()], [stealer("s", 9, 1)])
    game.do("d", "volley 2")
    game.pick(f"{BOLTERS} at s", dice=[1, 1, 1, 1])
    game.pick(f"{CANNON} at s", dice=[4, 4, 4])
    with pytest.raises(IllegalOrder):
        game.pick(f"{BOLTERS} at s")


@pytest.mark.parametrize(("dice", "jams"), [([1, 2, 2, 3], False), ([1, 2, 3, 3], True)])
def test_either_heavy_bolter_jams_both_and_silences_every_gun(dice, jams):
    game = Hulk(HALL, [dreadnought()], [stealer("s", 9, 1)])
    assert [label for label in game.offers("d") if "Overwatch" in label] == ["Overwatch (2 AP)"]
    game.do("d", "overwatch")
    game.end_turn()
    game.move("s", 8, 1, dice=dice)
    assert (
        bool(game.marked("d", Mark.JAMMED))
        == jams
        == bool(shots.unready(game.board, "d.1", CANNON))
    )


def test_a_dreadnought_is_bought_with_at_most_four_mounts():
    codex = rule_set("space-hulk").catalogue({})
    assert not codex.breaches([[("chaos-dreadnought", (BOLTERS, *[CANNON] * 4))]])
    assert codex.breaches([[("chaos-dreadnought", (CANNON,) * 5)]])


def test_a_combi_weapon_is_a_bolter_and_six_shots_of_flame():
    own = model("t", "chaos-terminator", 0, 0, weapons=["combi-bolter-flamer"])
    game = Hulk(HALL, [own], [stealer("s", 15, 0)])
    game.shoot("t", "s", dice=[5])
    game.command(20)
    for _ in range(6):
        game.shoot("t", (4, 0), "light-flamer")
    with pytest.raises(IllegalOrder, match="ammunition"):
        game.shoot("t", (4, 0), "light-flamer")
    assert not any("Reload" in label for label in game.offers("t"))


@pytest.mark.parametrize(("face", "lives"), [(4, True), (5, False)])
def test_a_reaper_autocannon_can_kill_the_largest_targets(face, lives):
    own = model("t", "chaos-captain", 0, 0, weapons=["reaper-autocannon"])
    game = Hulk(HALL, [own], [model("c", "carnifex", 6, 0), stealer("s", 15, 0)])
    game.shoot("t", "c", dice=[1, face])
    assert game.alive("c") == lives


def test_a_reaper_autocannon_rolls_two_dice_and_cannot_keep_watch():
    own = model("t", "chaos-terminator", 0, 0, weapons=["reaper-autocannon"])
    game = Hulk(HALL, [own], [stealer("s", 15, 0)])
    assert not any("Overwatch" in label for label in game.offers("t"))
    game.shoot("t", "s", dice=[1, 3])
    assert not game.alive("s")
