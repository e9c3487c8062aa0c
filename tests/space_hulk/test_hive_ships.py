"""A hive ship's tiles, sphincters and acid blobs."""

import pytest

from engine.events import HandChanged, Marked
from engine.orders import Choose, Declare, IllegalOrder, Pass
from engine.problems import Invalid
from engine.rules.space_hulk import psychic
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.scene import scene_of
from tests.space_hulk.staging import LEFT, Hulk, blip, marine, model, scenario, stealer
from tests.space_hulk.test_orks import recruit_plays

GUT = "aaaaaaaaaaaa"
CHAMBER = "aaaaaaaaa\n" * 5


def ship(*forces, plan=GUT, **keys):
    return Hulk(plan, *forces, hive="a", **keys)


def is_open(game, *at):
    return scene_of(game.board).interior.fittings[(*at, 0)].open


def blob(*at):
    return model("blob", "acid-blob", *at)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"hive": "x"}, "no section 'x'"),
        ({"hive": "a", "sphincters": [[2, 0]]}, "not in a section that 'hive' names"),
        ({"acid_cells": [[0, 0]]}, "not in a section that 'hive' names"),
    ],
)
def test_sphincters_and_acid_cells_belong_on_hive_tiles(keys, message):
    with pytest.raises(Invalid, match=message):
        scenario("aabb", [marine("m", 1, 0)], [stealer("s", 3, 0)], **keys)


def test_a_sphincter_is_open_only_while_someone_is_in_it_or_beside_it():
    game = ship([marine("m", 0, 0)], [stealer("s", 9, 0)], sphincters=[[2, 0]])
    with pytest.raises(IllegalOrder):
        game.shoot("m", "s")
    states = []
    for column in (1, 2, 3, 4):
        game.move("m", column, 0)
        states.append(is_open(game, 2, 0))
    assert (states, game.ap("m")) == ([True, True, True, False], 0)


def test_a_sphincter_that_opens_shows_the_blip_beyond():
    game = ship([marine("m", 0, 0)], [blip("b", 9, 0)], sphincters=[[2, 0]], hides={"b": 1})
    game.move("m", 1, 0)
    game.settle()
    assert game.model("b").profile == "genestealer"


@pytest.mark.parametrize("steps_first", [False, True])
def test_a_tyranid_shoots_through_a_sphincter_which_stays_open_for_the_reply(steps_first):
    foes = [marine("m", 9, 0, facing=LEFT)]
    game = ship([model("t", "termagant", 0, 0)], foes, sphincters=[[5, 0]])
    game.rule(Marked(Mark.ON_WATCH, {"m.1": 1}))
    if steps_first:
        game.move("t", 1, 0)
    game.shoot("t", "m", dice=[1, 6, 1])
    assert (game.alive("t"), is_open(game, 5, 0)) == (False, False)


def test_a_carnifex_takes_one_square_in_the_hive_and_four_outside():
    plan = "bbaaacc\nbb...cc\n.......\nz"
    game = ship([model("t", "carnifex", 0, 0)], [marine("m", 0, 3)], plan=plan)
    game.do("t", "squeeze")
    game.move("t", 4, 0)
    assert scene_of(game.board).stands["t.1"].squares == ((4, 0, 0),)
    with pytest.raises(IllegalOrder):
        game.move("t", 5, 0)
    game.do("t", "squeeze")
    assert (game.at("t"), scene_of(game.board).stands["t.1"].span, game.ap("t")) == ((5, 0), 2, 2)


def test_a_section_effect_covers_three_squares_by_three():
    brood = [stealer("s", 5, 1), stealer("t", 6, 2)]
    game = ship([marine("m", 0, 2, weapons=["heavy-flamer"])], brood, plan=CHAMBER)
    game.shoot("m", (4, 2), dice=[2])
    assert (game.alive("s"), game.alive("t")) == (False, True)
    burning = scene_of(game.board).interior.effects
    assert set(burning) == {(x, y, 0) for x in (3, 4, 5) for y in (1, 2, 3)}


def test_a_vortex_does_not_wander_through_a_shut_sphincter():
    game = ship([model("z", "zoanthrope", 0, 0)], [marine("m", 11, 0)], sphincters=[[8, 0]])
    game.rule(HandChanged(psychic.HAND, 0, ("Vortex",)))
    game.give(Declare("z", "cast vortex", at=scene_of(game.board).grid.point((7, 0, 0))))
    game.end_turn(dice=[6])
    assert set(scene_of(game.board).interior.effects) == {(4, 0, 0), (5, 0, 0), (6, 0, 0)}


def test_a_grenade_is_thrown_at_least_three_squares():
    game = ship([marine("m", 0, 0, weapons=["plasma-grenades"])], [stealer("s", 4, 0)])
    with pytest.raises(IllegalOrder, match="3 to 8"):
        game.shoot("m", (2, 0))
    game.shoot("m", (3, 0), dice=[4])
    assert not game.alive("s")


def test_an_acid_blob_replaces_a_blip_on_a_far_cell_and_there_are_at_most_three():
    options = {1: {"race": "tyranids", "blips": {"each_turn": 1}}}
    cells = [[column, 0] for column in range(6, 12)]
    game = ship([marine("m", 0, 0)], [], options=options, acid_cells=cells, entries=[[11, 0]])
    for _ in range(3):
        game.give(Pass())
        game.give(Choose("blob"))
        game.settle()
        game.end_turn()
    assert [game.at(each.unit) for each in game.living(1)] == [(7, 0), (8, 0), (9, 0)]
    game.end_turn()
    assert [each.profile for each in game.living(1)] == ["acid-blob"] * 3 + ["blip"]


def test_an_acid_blob_pays_one_to_dissolve_anyone_and_goes_with_him():
    for victim in ("m", "s"):
        game = ship([blob(3, 0), stealer("s", 2, 0)], [marine("m", 4, 0)])
        game.do("blob", "dissolve", victim)
        assert (game.alive(victim), game.model("blob").at) == (False, None)


def test_an_aura_dissolves_only_the_blob():
    game = ship([blob(3, 0), stealer("s", 0, 0)], [model("m", "magus", 4, 0)])
    game.rule(HandChanged(psychic.HAND, 1, ("Aura",)))
    game.do("blob", "dissolve", "m")
    game.give(Choose("Aura"))
    assert (game.alive("m"), game.model("blob").at) == (True, None)


def test_only_a_section_effect_harms_an_acid_blob_and_it_needs_no_roll():
    marines = [
        marine("m", 0, 0, weapons=["assault-cannon", "grenade-launcher"]),
        marine("n", 5, 0, facing=LEFT),
    ]
    game = ship(marines, [blob(4, 0)])
    with pytest.raises(IllegalOrder):
        game.shoot("m", "blob")
    game.do("n", "assault", "blob")
    assert game.alive("blob")
    game.shoot("m", (3, 0), "grenade-launcher")
    assert not game.alive("blob")


def test_recruit_sends_an_acid_blob_at_the_enemy():
    game = ship(
        [blob(0, 0), stealer("s", 13, 0)], [marine("m", 6, 0, facing=LEFT)], plan=GUT + ".z"
    )
    recruit_plays(game)
    assert not game.alive("m")


def test_an_acid_blob_keeps_to_hive_tiles():
    game = ship([blob(0, 0)], [marine("m", 3, 0)], plan="aaabbb")
    game.move("blob", 2, 0)
    with pytest.raises(IllegalOrder):
        game.do("blob", "dissolve", "m")
    game = ship([blob(0, 0)], [marine("m", 5, 0)], plan="aaabbb")
    with pytest.raises(IllegalOrder):
        game.move("blob", 3, 0)


def test_a_blip_may_be_drawn_in_place_of_an_acid_blob():
    options = {1: {"race": "tyranids", "blips": {"each_turn": 1}}}
    game = ship([marine("m", 0, 0)], [], options=options, acid_cells=[[9, 0]], entries=[[11, 0]])
    game.give(Pass())
    game.pick("blip")
    assert [each.profile for each in game.living(1)] == ["blip"]


def test_an_acid_blob_is_one_of_a_limited_total():
    options = {1: {"race": "tyranids", "blips": {"each_turn": 1, "total": 1}}}
    cells = [[8, 0], [9, 0]]
    game = ship([marine("m", 0, 0)], [], options=options, acid_cells=cells, entries=[[11, 0]])
    game.give(Pass())
    game.pick("blob")
    game.settle()
    game.next_round()
    assert [each.profile for each in game.living(1)] == ["acid-blob"]
