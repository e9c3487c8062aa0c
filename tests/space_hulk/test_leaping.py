"""The Harlequin's Leap and the Hormagaunt's, clause by clause."""

import pytest

from engine.events import Attacked
from engine.orders import IllegalOrder
from engine.rules.space_hulk.extras.terror import HARDENED
from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import DOWN, LEFT, RIGHT, Hulk, blip, marine, model
from tests.space_hulk.test_necrons import lay

HALL = "a" * 16 + ".z"
ROOM = "aaaaa.z\n" + "aaaaa\n" * 4
CROSSING = "....b\naaaab\n....b"  # from (0, 1), only the middle of b is in sight
LEAPERS = ["trouper", "hormagaunt"]
MISS, KILL, JAM = [1, 2], [6, 1], [2, 2]


def in_the_hall(profile, friends=(), foes=(), **keys):
    """The leaper faces along it from (0, 0), and the enemy is out of the way."""
    return Hulk(HALL, [model("h", profile, 0, 0), *friends], [marine("far", 17, 0), *foes], **keys)


def watched(plan, leaper, *watchers, **keys):
    game = Hulk(plan, [leaper], list(watchers), **keys)
    for watcher in watchers:
        game.mark(Mark.ON_WATCH, f"{watcher['id']}.1")
    return game


def crossing(profile, *watchers, **keys):
    return watched(CROSSING, model("h", profile, 4, 0, facing=DOWN, **keys), *watchers)


def firers(game):
    return [event.unit for event in game.battle.events if isinstance(event, Attacked)]


def refuses(game, *square, match=None):
    with pytest.raises(IllegalOrder, match=match):
        game.aim("h", "leap", *square)
    return game.ap("h")


@pytest.mark.parametrize("profile", LEAPERS)
@pytest.mark.parametrize("fixture", ["crates", "rubble"])
def test_a_leap_clears_a_crate_or_rubble_for_two_points(profile, fixture):
    game = in_the_hall(profile, **{fixture: [[1, 0]]})
    game.aim("h", "leap", 2, 0)
    assert (game.at("h"), game.ap("h")) == ((2, 0), 4)


def test_a_leap_may_land_on_rubble_for_no_more_points():
    game = in_the_hall("hormagaunt", rubble=[[2, 0]])
    game.aim("h", "leap", 2, 0)
    assert (game.at("h"), game.ap("h")) == ((2, 0), 4)


@pytest.mark.parametrize("friend", ["genestealer", "termagant", "blip"])
def test_a_hormagaunt_leaps_a_genestealer_a_tyranid_or_a_blip(friend):
    game = in_the_hall("hormagaunt", [model("f", friend, 1, 0)])
    game.aim("h", "leap", 2, 0)
    assert (game.at("h"), game.at("f")) == ((2, 0), (1, 0))


@pytest.mark.parametrize("profile", LEAPERS)
@pytest.mark.parametrize("column", [1, 2])
def test_no_leap_goes_over_or_into_an_enemy_a_shut_door_or_flames(profile, column):
    lay(burning := in_the_hall(profile), "heavy-flamer", column)
    shut = in_the_hall(profile, doors=[[column, 0]])
    held = in_the_hall(profile, foes=[marine("m", column, 0)])
    assert [refuses(game, 2, 0) for game in (burning, shut, held)] == [6, 6, 6]


@pytest.mark.parametrize("profile", LEAPERS)
def test_a_leap_lands_on_no_friend_and_no_crate(profile):
    taken, piled = in_the_hall(profile, [blip("b", 2, 0)]), in_the_hall(profile, crates=[[2, 0]])
    assert (refuses(taken, 2, 0), refuses(piled, 2, 0)) == (6, 6)


@pytest.mark.parametrize("profile", LEAPERS)
def test_a_leap_goes_through_an_open_door(profile):
    game = in_the_hall(profile, doors=[[1, 0]])
    game.do("h", "door", "door-1-0")
    game.aim("h", "leap", 2, 0)
    assert game.at("h") == (2, 0)


@pytest.mark.parametrize("profile", LEAPERS)
def test_a_leap_clears_one_square_and_no_wall(profile):
    walled = Hulk("a.b.z", [model("h", profile, 0, 0)], [marine("far", 4, 0)])
    assert [refuses(in_the_hall(profile), column, 0) for column in (1, 3)] == [6, 6]
    assert refuses(walled, 2, 0) == 6


def test_a_harlequin_cannot_leap_through_the_corner_of_two_walls():
    game = Hulk("aa..z\naa\n..b", [model("h", "trouper", 0, 0)], [marine("far", 4, 0)])
    assert refuses(game, 2, 2) == 6


@pytest.mark.parametrize("end", [(0, 0), (2, 0), (4, 0), (0, 2), (0, 4), (2, 4), (4, 4)])
def test_a_harlequin_leaps_every_way_and_a_hormagaunt_only_ahead(end):
    harlequin, gaunt = (
        Hulk(ROOM, [model("h", profile, 2, 2)], [marine("far", 6, 0)]) for profile in LEAPERS
    )
    harlequin.aim("h", "leap", *end)
    assert (harlequin.at("h"), harlequin.model("h").facing) == (end, RIGHT)
    assert refuses(gaunt, *end) == 6


@pytest.mark.parametrize("profile", LEAPERS)
def test_a_leap_needs_two_points_and_a_model_on_its_feet(profile):
    (tired := in_the_hall(profile)).move("h", 5, 0)
    (prone := in_the_hall(profile)).mark(Mark.PRONE, "h.1")
    assert refuses(tired, 7, 0, match="takes 2 AP") == 1
    assert refuses(prone, 2, 0, match="stand up") == 6


@pytest.mark.parametrize(("leaper", "other"), [("trouper", "wych"), ("hormagaunt", "termagant")])
def test_others_cannot_leap(leaper, other):
    game = in_the_hall(leaper, [model("f", other, 5, 0)])
    assert ["Leap (2 AP)" in game.offers(unit) for unit in "hf"] == [True, False]


def test_a_hormagaunt_leaps_a_watched_square_unshot():
    game = crossing("hormagaunt", marine("m", 0, 1))
    game.aim("h", "leap", 4, 2)
    assert (game.at("h"), firers(game)) == ((4, 2), [])


@pytest.mark.parametrize(("profile", "shots"), [("trouper", 2), ("hormagaunt", 1)])
@pytest.mark.parametrize(("facing", "end"), [(LEFT, 3), (RIGHT, 7)])
def test_down_a_corridor_only_a_harlequin_is_shot_in_the_air_too(profile, shots, facing, end):
    game = watched(HALL, model("h", profile, 5, 0, facing=facing), marine("m", 0, 0))
    game.aim("h", "leap", end, 0, dice=MISS * shots)
    assert firers(game) == ["m"] * shots


def test_a_shot_in_the_air_keeps_to_the_range_of_overwatch():
    near, far = (watched(HALL, model("h", "trouper", x, 0), marine("m", 0, 0)) for x in (11, 12))
    near.aim("h", "leap", 13, 0, dice=MISS)
    far.aim("h", "leap", 14, 0)
    assert (firers(near), firers(far)) == (["m"], [])


def test_a_gun_that_jams_on_a_harlequin_in_the_air_does_not_fire_as_he_lands():
    game = watched(HALL, model("h", "trouper", 5, 0), marine("m", 0, 0))
    game.aim("h", "leap", 3, 0, dice=JAM)
    assert (firers(game), game.marked("m", Mark.JAMMED)) == (["m"], 1)


def between_two(dice):
    plan = "....b\naaaabcccc\n....b"
    watchers = marine("m", 0, 1), marine("n", 8, 1, facing=LEFT)
    game = watched(plan, model("h", "trouper", 4, 0), *watchers)
    game.aim("h", "leap", 4, 2, dice=dice)
    return game


def test_every_watcher_fires_at_a_harlequin_in_the_air_until_he_is_dead():
    assert firers(between_two(MISS + MISS)) == ["m", "n"]
    assert firers(between_two(KILL)) == ["m"]


def test_a_watcher_killed_by_his_neighbours_cannon_takes_no_shot_at_a_leap():
    watchers = marine("m", 0, 0, weapons=["assault-cannon"]), marine("n", 0, 1)
    hot = {1: {"special": ["hot-cannons"]}}
    game = watched("abbbbb\nabbbbb", model("h", "trouper", 5, 0), *watchers, options=hot)
    game.aim("h", "leap", 3, 0, dice=[1, 1, 1])
    assert (firers(game), game.alive("n"), game.alive("h")) == (["m"], False, True)


def test_a_power_field_stops_a_shot_at_a_harlequin_in_the_air():
    watcher = marine("m", 0, 0, weapons=["storm-bolter", "power-field-generator"])
    game = watched(HALL, model("h", "trouper", 6, 0), watcher)
    lay(game, "power-field-generator", 2)
    game.aim("h", "leap", 4, 0)
    assert firers(game) == []


@pytest.mark.parametrize(
    ("profile", "dice", "struck"), [("terminator", [], 1), ("terminator-sergeant", MISS, 0)]
)
def test_a_dread_mask_seen_in_the_air_strikes_terror_before_the_shot(profile, dice, struck):
    game = crossing("shadowseer", marine("m", 0, 1, profile=profile), weapons=["dread-mask"])
    game.aim("h", "leap", 4, 2, dice=dice)
    assert (game.marked("m", Mark.TERRIFIED), len(firers(game))) == (struck, 1 - struck)


def test_one_who_has_known_terror_fires_at_a_dread_mask_in_the_air():
    game = crossing("shadowseer", marine("m", 0, 1), weapons=["dread-mask"])
    game.mark(HARDENED, "m.1")
    game.aim("h", "leap", 4, 2, dice=MISS)
    assert firers(game) == ["m"]


@pytest.mark.parametrize(("profile", "worth"), [("hormagaunt", 1), ("trouper", 0)])
def test_the_ai_leaps_a_watched_square_only_if_that_saves_it_a_shot(profile, worth):
    game = watched(HALL, model("h", profile, 8, 0, facing=LEFT), marine("m", 0, 0))
    assert game.offers("h")["Leap (2 AP)"].worth() == worth


@pytest.mark.parametrize(("foe", "worth"), [(15, 1), (0, 0)])
def test_the_ai_leaps_a_crate_only_towards_its_goal(foe, worth):
    game = Hulk(HALL, [model("h", "hormagaunt", 5, 0)], [marine("m", foe, 0)], crates=[[6, 0]])
    assert game.offers("h")["Leap (2 AP)"].worth() == worth


def test_the_ai_leaps_a_friend_only_once_he_has_finished():
    game = in_the_hall("hormagaunt", [model("f", "termagant", 1, 0)], [marine("m", 15, 0)])
    assert game.offers("h")["Leap (2 AP)"].worth() == 0
    game.do("f", "finish")
    assert game.offers("h")["Leap (2 AP)"].worth() == 1
