"""The means of giving credit for deaths. Each rule's own test checks who gets it."""

from msgspec.structs import replace

from engine.actions import roll
from engine.blame import owing_to
from engine.events import Attacked, Wounded
from engine.rules.common.lookups import chief_killers
from tests.performing import perform
from tests.skirmish import board, line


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
