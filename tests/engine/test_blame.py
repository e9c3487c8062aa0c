"""The means of giving credit for deaths. Each rule's own test checks who gets it."""

from msgspec.structs import replace

from engine.actions import roll
from engine.battle import Battle
from engine.blame import owing_to, whoever_marked
from engine.events import Attacked, Marked, Wounded
from engine.rules.common.lookups import chief_killers
from engine.state import whole_side
from tests.performing import perform
from tests.skirmish import Skirmish, board, kills, line

DOOMED = whoever_marked("doomed", "b.1")


def named(action, *dice):
    staged = board(line("a", "guardsman", 1, y=5), line("b", "ork-boy", 3, y=15))
    return [event.by for event in perform(staged, action, *dice) if isinstance(event, Wounded)]


def falls(model):
    (face,) = yield from roll("to fall")
    yield Wounded(model, 0, "fall")
    return face


def test_the_nearest_cause_is_named_and_dice_and_results_pass_through():
    def both():
        assert (yield from owing_to("inner", falls("b.1"))) == 3
        yield from falls("b.2")

    assert named(owing_to("outer", both()), 3, 4) == ["inner", "outer"]


def test_sides_that_tie_for_the_most_kills_are_given_in_the_order_of_their_first_victims():
    (model,) = board(line("a", "guardsman", 1, y=5)).state.models.values()
    fallen = [replace(model, fell_by=side) for side in (None, None, None, 2, 0, 1, 0, 2)]
    assert (chief_killers(fallen), chief_killers(fallen[:3])) == ([2, 0], [])


def test_an_attack_that_interrupts_keeps_its_own_kills():
    def staggering():
        yield from falls("b.1")
        yield Attacked("overwatch", "a", "b", (), 0)
        yield Wounded("b.2", 0, "shooting")

    assert named(owing_to("earlier", staggering()), 1) == ["earlier", ""]


def three_sides():
    units = [line(id, "guardsman", 8, y) for id, y in (("a", 5), ("b", 20), ("c", 40))]
    sides = [{"name": each["id"], "units": [each]} for each in units]
    return Skirmish(sides=sides, first="a")


def credit(game):
    models = game.state.models.values()
    return {model.id: model.fell_by for model in models if not model.wounds}


def test_among_three_sides_a_delayed_death_scores_for_the_unit_that_has_the_credit():
    game = three_sides()
    game.battle.intervene([Attacked("overwatch", "c", "b", (), 0), Marked("doomed", {"b.1": 1})])
    game.skip_to("movement").battle.intervene([Wounded("b.1", 0, "fire", DOOMED)])
    assert (kills(game), credit(game)) == ({"c": 1}, {"b.1": 2})


def test_a_death_that_is_nobodys_doing_scores_for_nobody():
    game = three_sides()
    game.battle.intervene([Attacked("shooting", "a", "b", (), 0)])
    game.battle.intervene([Wounded("b.1", 0, "cowardice")])
    assert (kills(game), credit(game)) == ({}, {"b.1": None})


def test_a_death_by_a_card_scores_for_the_side_that_played_it():
    game = three_sides()
    game.battle.intervene([Wounded(id, 0, "Barrage", whole_side(2)) for id in ("b.1", "c.1")])
    assert (kills(game), credit(game)) == ({}, {"b.1": 2, "c.1": None})


def test_a_battle_that_is_resumed_remembers_who_did_the_harm():
    game = three_sides()
    game.battle.intervene([Attacked("overwatch", "c", "b", (), 0), Marked("doomed", {"b.1": 1})])
    game.battle.intervene([Marked("doomed", {"b.2": 1})])
    battle, _ = Battle.resume(game.board.with_state(game.battle.opening), 0, game.battle.progress())
    battle.intervene(
        [Wounded(id, 0, "fire", whoever_marked("doomed", id)) for id in ("b.1", "b.2")]
    )
    assert [battle.state.models[id].fell_by for id in ("b.1", "b.2")] == [2, None]
