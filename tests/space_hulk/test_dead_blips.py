"""Blips that die unconverted: what they count for, and who learns what they hid."""

import pytest

import scenarios
from app.battle.progress import counts
from engine.battle import Battle
from engine.decks import FACE_DOWN
from engine.dice import ScriptedDice
from engine.events import HandChanged, Wounded
from engine.muster import muster
from engine.orders import Pass, Shoot
from engine.rules.space_hulk.blips import blips_left, enlist
from engine.rules.space_hulk.scene import grid_of, moved
from tests.space_hulk.staging import Hulk, blip, marine, model

BURNS, SURVIVES = (2,), (1,)


def reaching(of, side, count=40):
    return {"kind": "count-reached", "of": of, "side": side, "count": count}


def mission(when=None, unless=None, scored=False):
    rules = [{"when": when, "unless": unless, "then": [{"kind": "end", "winner": "A"}]}]
    return {
        "victory": {"last_standing": False, "casualties": scored},
        "triggers": rules * bool(when),
    }


def flamed(face, keys, dice=BURNS, profile="blip", options=None):
    """Blip b is round the corner in the section that is flamed, and c is safe elsewhere."""
    brood = [model("b", profile, 3, 1), blip("c", 0, 3)]
    flamer = [marine("m", 0, 0, weapons=["heavy-flamer"])]
    plan, hides = "aabb\n...b\n\nc", {"b": face, "c": 2}
    game = Hulk(plan, flamer, brood, hides=hides, keys=keys, options={1: options or {}})
    game.shoot("m", (3, 0), dice=dice)
    return game


def tally(game, viewer=0):
    return counts(game.battle.view(viewer), 0)


def test_a_burned_blip_is_turned_over_so_that_both_sides_read_the_same_tally():
    game = flamed(3, mission(reaching("kills", "A")))
    assert tally(game, 0) == tally(game, 1) == "Kills: 3 of 40"
    assert game.notes() == ["B is turned over: 3 × Genestealer."]
    assert game.battle.view(0).state.hand("c", 1) == (FACE_DOWN,)


@pytest.mark.parametrize(
    "keys",
    [
        mission(scored=True),
        mission(reaching("losses", "B")),
        mission({"kind": "turn-ends", "turn": 9}, unless=reaching("kills", "A")),
    ],
)
def test_a_score_or_any_rule_that_counts_the_dead_turns_a_blip_over(keys):
    assert flamed(2, keys).notes() == ["B is turned over: 2 × Genestealer."]


@pytest.mark.parametrize("when", [None, reaching("losses", "A"), reaching("kills", "B")])
def test_a_dead_blip_that_no_rule_counts_keeps_its_secret(when):
    one, three = (flamed(face, mission(when)) for face in (1, 3))
    for game in (one, three):
        game.end_turn()
    assert (one.alive("b"), one.notes()) == (False, [])
    assert one.battle.view(0).state == three.battle.view(0).state


def test_a_blip_that_survives_the_flames_stays_face_down_until_they_kill_it():
    game = flamed(3, mission(reaching("kills", "A")), SURVIVES)
    assert (tally(game), game.notes()) == ("Kills: 0 of 40", [])
    game.end_turn(dice=BURNS)
    assert tally(game) == "Kills: 3 of 40"


def test_a_burned_lettered_blip_counts_as_its_models():
    letters = {"G": [{"profile": "termagant", "count": 3}]}
    options = {"blips": {"set": "expanded", "letters": letters}}
    game = flamed("G", mission(reaching("kills", "A")), options=options)
    assert (tally(game), game.notes()) == ("Kills: 3 of 40", ["B is turned over: 3 × Termagant."])


def test_a_burned_ork_blip_counts_as_one():
    game = flamed("Ork", mission(reaching("kills", "A")), profile="ork-blip", dice=(6, 6))
    assert (tally(game), game.notes()) == (
        "Kills: 1 of 40",
        ["B is turned over: it counts as one."],
    )


@pytest.mark.parametrize(("face", "kills", "left"), [(0, 0, 30), (1, 1, 29)])
def test_a_burned_ambush_counts_only_if_it_was_real(face, kills, left):
    keys, options = mission(reaching("kills", "A")), {"blips": {"total": 30}}
    game = flamed(face, keys, profile="ambush-blip", options=options)
    assert (tally(game), blips_left(game.board, 1)) == (f"Kills: {kills} of 40", left)


@pytest.mark.parametrize(("face", "winner"), [("2", None), ("G", 0)])
def test_slow_the_swarm_ends_as_a_burned_blip_makes_the_fortieth_kill(face, winner):
    dice = ScriptedDice()
    dice.faces = [1]  # command points
    battle = Battle(muster(scenarios.load("slow-the-swarm")), 1, dice)
    while battle.state.phase != "actions" or battle.prompt.default != Pass():
        battle.answer(battle.prompt.default)
    board, grid = battle.board, grid_of(battle.board)
    dead = [enlist(board, 1, f"s{n}", "Stealer", "genestealer") for n in range(37)]
    battle.intervene(
        [
            *dead,
            *(Wounded(each.model.id, 0, "") for each in dead),
            moved(board, "north.3", "deploy", [(8, 2, 0)], 3),
            enlist(board, 1, "b", "Blip", "blip", at=grid.point((5, 1, 0))),
            HandChanged("b", 1, (face,)),
        ]
    )
    dice.faces = [6]
    battle.answer(Shoot("north.3", None, weapon="light-flamer", at=grid.point((5, 2, 0))))
    assert (battle.state.over, battle.state.winner) == (winner is not None, winner)
    assert counts(battle.view(0), 0) == f"Kills: {39 if winner is None else 40} of 40"
