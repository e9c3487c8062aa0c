"""Power fields, proximity grenades and overwatch, where other rules meet them."""

from engine.orders import Choose
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.extras.proximity_grenades import ARMED, GRENADE
from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import DOWN, LEFT, UP, Hulk, blip, marine, model, stealer
from tests.space_hulk.test_necrons import regenerating
from tests.space_hulk.test_orks import boy, grot
from tests.space_hulk.test_rules_together import FIELD_KIT, HALL, cover, foe

SIDE_DOOR = f"{HALL}\n.........e"


def fielded(kit, foes, plan=HALL, **keys):
    """A field at [3, 0] stands between a Terminator on overwatch and the foes, who are to act."""
    watcher = marine("m", 0, 0, weapons=[*kit, "power-field-generator"])
    game = Hulk(plan, [watcher], foes, **keys)
    game.aim("m", "throw a field", 3, 0, dice=[3])
    game.do("m", "overwatch")
    game.end_turn()
    return game


def test_a_power_field_saves_a_watcher_his_round_at_a_false_ambush():
    ambush = [model("b", "ambush-blip", 9, 1), stealer("s", 11, 0)]
    game = fielded(["assault-cannon"], ambush, SIDE_DOOR, hides={"b": 0})
    game.move("b", 9, 0)
    assert shots.shots_left(game.board, "m.1", "assault-cannon") == 10


def test_overwatch_has_no_lane_past_a_power_field():
    game = fielded(["storm-bolter"], [stealer("s", 11, 0)])
    assert game.board.rules.surveyor.lanes(game.board) == {(1, 0, 0), (2, 0, 0)}


def test_a_store_may_be_searched_behind_a_power_field():
    game = fielded(["storm-bolter"], [model("c", "chaos-terminator", 10, 0)], stores="d")
    game.do("c", "search", dice=[1])


def test_a_gretchin_who_scatters_into_a_power_field_dies():
    orks = [boy("o", 1, 0, weapons=["shokk-attack-gun"]), grot("g", 0, 0)]
    game = Hulk(HALL, orks, [foe("m", "terminator", 5, 0, weapons=FIELD_KIT)])
    cover(game, "power-field-generator", [6])
    game.shoot("o", "m", dice=[1, 6])
    assert game.alive("m") and not game.alive("g")


def test_a_vortex_grenade_leaves_a_proximity_grenade_where_it_lies():
    thrower = model("h", "troupe-leader", 0, 0, weapons=["vortex-grenades"])
    game = Hulk(HALL, [thrower], [foe("m", "terminator", 11, 0, weapons=[GRENADE])])
    cover(game, GRENADE, [4])
    game.shoot("h", (4, 0))
    assert list(game.state.clouds) == [GRENADE]


def test_a_proximity_grenade_kills_for_its_own_side_among_three():
    sapper = marine("m", 3, 0, facing=LEFT, weapons=[GRENADE])
    game = Hulk(f"{HALL}.z", [sapper], [stealer("s", 5, 0)], [foe("c", "chaos-terminator", 13, 0)])
    game.do("m", "place a grenade")
    game.move("m", 1, 0)
    game.end_turn()
    game.move("s", 4, 0, dice=[6])
    assert [game.board.rules.casualty_points(game.board, side) for side in range(3)] == [1, 0, 0]


def test_terminus_kills_for_its_own_side_among_three():
    victim, third = foe("m", "space-marine", 3, 0, weapons=["crack-grenades"]), marine("c", 13, 0)
    game = Hulk(f"{HALL}.z", [model("s", "genestealer", 2, 0)], [victim], [third])
    game.mark(Mark.TERMINUS, "m.1")
    game.do("s", "assault", "m", dice=[6, 6, 6, 1, 6])
    assert [game.board.rules.casualty_points(game.board, side) for side in range(3)] == [1, 1, 0]


def converted(game, unit, *at):
    """The owner converts a blip that hides two, and puts the second on a square."""
    game.do(unit, "convert")
    game.default()
    game.aim("", "place", *at)


def test_a_model_that_is_converted_beside_a_grenade_sets_it_off():
    sapper = marine("m", 0, 0, facing=LEFT, weapons=[GRENADE])
    game = Hulk(HALL, [blip("b", 7, 0)], [sapper], hides={"b": 2})
    cover(game, GRENADE, [5])
    game.mark(ARMED, GRENADE)
    converted(game, "b", 6, 0)
    game.default(dice=[6])
    assert len(game.living(0)) == 1


def test_a_necron_that_rises_beside_a_grenade_sets_it_off():
    game = regenerating(weapons=["storm-bolter", GRENADE])
    cover(game, GRENADE, [5])
    game.mark(ARMED, GRENADE)
    game.end_turn(dice=[6, 1])
    assert not game.alive("n") and not game.state.clouds


def test_a_model_that_is_converted_behind_a_horror_is_struck_at_once():
    orks = [model("b", "ork-blip", 1, 0)]
    game = Hulk(HALL, orks, [model("t", "hive-tyrant", 6, 0)], opening=[1], hides={"b": "Ork"})
    game.do("b", "convert", dice=[1])
    game.default()
    assert game.marked("b", Mark.TERRIFIED)


def test_a_model_that_is_converted_shows_up_a_rival_blip():
    game = Hulk(HALL, [blip("b", 1, 0)], [blip("r", 6, 0)], hides={"b": 1, "r": 1})
    game.do("b", "convert")
    game.pick("1")
    game.settle()
    assert game.model("r").profile == "genestealer"


def test_a_model_that_is_converted_beside_a_sphincter_opens_it():
    forces = [blip("b", 3, 0)], [marine("m", 13, 0)]
    game = Hulk(f"{HALL}.z", *forces, hive="abcd", sphincters=[[5, 0]], hides={"b": 2})
    converted(game, "b", 4, 0)
    game.settle()
    assert game.state.terrain["sphincter-5-0"]["open"]


def cyclone_watching(foes, plan=HALL, **keys):
    game = Hulk(plan, [marine("c", 0, 0, profile="cyclone-terminator")], foes, **keys)
    game.do("c", "overwatch", "cyclone-quick-shot")
    game.end_turn()
    return game


def test_a_cyclone_is_asked_about_a_missile_only_when_it_has_a_shot():
    game = cyclone_watching([foe("t", "hive-tyrant", 9, 1)], SIDE_DOOR)
    game.move("t", 9, 0)
    assert game.marked("c", Mark.TERRIFIED) and game.prompt.side == 1
    game = cyclone_watching([foe("x", "chaos-terminator", 9, 0)])
    game.move("x", 8, 0)
    game.pick("fire", dice=[1])
    game.shoot("x", "c", dice=[1, 2])
    assert game.prompt.side == 1


def test_a_cyclone_may_keep_its_missile_from_a_harlequin_in_the_air():
    plan = f".........e\n{HALL}\n.........f"
    watcher = marine("c", 0, 1, profile="cyclone-terminator")
    game = Hulk(plan, [watcher], [model("h", "trouper", 9, 0, facing=DOWN)])
    game.do("c", "overwatch", "cyclone-quick-shot")
    game.end_turn()
    game.aim("h", "leap", 9, 2)
    game.give(Choose("drop"))
    assert game.alive("h") and shots.shots_left(game.board, "c.1", "cyclone-crack") == 6


def test_a_false_ambush_draws_a_cyclones_last_missile_and_then_its_storm_bolter():
    ambush = [model("b", "ambush-blip", 9, 1), stealer("s", 11, 0)]
    game = cyclone_watching(ambush, SIDE_DOOR, hides={"b": 0})
    game.mark(Mark.FIRED, "c.1/cyclone-crack", 5)
    game.move("b", 9, 0, dice=[1])
    game.move("s", 10, 0, dice=[6, 1])
    assert not game.alive("s")


def test_a_gunner_may_set_overwatch_again_after_his_tarantula_is_assaulted():
    gunner = marine("m", 0, 0, profile="tarantula-gunner")
    game = Hulk(f"{HALL}\naaa", [gunner], [stealer("s", 1, 1, facing=UP)])
    game.do("m", "overwatch")
    game.command(2)
    game.end_turn()
    game.do("s", "assault", "m-gun", dice=[1, 1, 1])
    game.do("m", "overwatch")
    assert game.marked("m-gun", Mark.ON_WATCH)


def test_a_lictor_under_an_empty_ambush_blip_draws_one_shot():
    ambush = [model("b", "ambush-blip", 9, 1), stealer("s", 11, 0)]
    keys = {"hides": {"b": 0}, "options": {1: {"special": ["lictor-ambush"]}}}
    game = Hulk(SIDE_DOOR, [marine("m", 0, 0, weapons=["assault-cannon"])], ambush, **keys)
    game.do("m", "overwatch")
    game.end_turn()
    game.move("b", 9, 0, dice=[1])
    game.default(dice=[1, 2, 3])
    assert game.model("b").profile == "lictor"
    assert shots.shots_left(game.board, "m.1", "assault-cannon") == 9
