"""Facing, charging and fleeing when a unit has more than one enemy to think of."""

from engine.events import Marked
from engine.orders import Declare, Move
from engine.rules.common.moves import face_the_enemy
from tests.skirmish import Skirmish, unit

LOCKED = unit("b", "ork-boy", (10, 9))  # with whoever stands at (10, 10)


def half_in_combat(free, *red):
    return Skirmish(unit("a", "guardsman", (10, 10), free), [LOCKED, *red])


def facings(game):
    game.skip_to("movement").give(Move("a", "walk"))
    return [game.state.models[id].facing for id in ("a.1", "a.2")]


def test_one_who_stands_faces_a_free_enemy_in_range_before_a_nearer_one_in_combat():
    assert facings(half_in_combat((10, 12), unit("c", "ork-boy", (10, 22))))[1] == 0


def test_he_faces_the_combat_when_no_free_enemy_is_in_range():
    assert facings(half_in_combat((10, 12), unit("c", "ork-boy", (10, 46))))[1] == 180


def test_a_charger_faces_the_one_in_combat_whom_he_has_reached():
    blue = [unit("a", "guardsman", (10, 5)), unit("f", "guardsman", (10, 10))]
    game = Skirmish(blue, [LOCKED, unit("c", "ork-boy", (25, 8))])
    assert face_the_enemy(game.board, "a", {"a.1": ((10.0, 8.0, 0.0),)}) == {"a.1": 0}


def test_a_charge_is_offered_against_the_unit_that_it_would_meet():
    game = half_in_combat((10, 12), unit("c", "nob", (10, 18)))
    assert game.offer("a", "Charge").target == "c"


def test_a_charge_is_out_of_reach_if_only_those_in_combat_are_near():
    assert '10.0" away' in half_in_combat((10, 20)).offer("a", "Charge").refusal


def test_a_charge_that_falls_short_keeps_to_the_enemy_nearest_to_those_who_run():
    blue = [unit("a", "guardsman", (10, 10), (10, 24)), unit("x", "guardsman", (46, 2))]
    red = [LOCKED, unit("c", "ork-boy", (10, 35))]
    game = Skirmish(blue, red, options={"pre_measuring": False})
    assert game.give(Declare("a", "charge")).has("charged at", "a/c")


def test_a_nearer_watcher_who_is_not_charged_shoots_without_the_penalty():
    red = [unit("w", "guardsman", (7, 10), facing=90), unit("c", "ork-boy", (10, 17))]
    game = Skirmish(unit("a", "guardsman", (10, 10)), red)
    declared = Marked("charging", {"a": 1}), Marked("charged at", {"a/c": 1})
    game.battle.intervene([Marked("overwatch", {"w": 1}), *declared])
    assert "charging the firer" not in " ".join(game.offer("w", "Fire").details())
