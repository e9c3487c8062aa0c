"""A phase's prompt works out who has yet to act only as far as it is asked."""

from engine.actions import Intent, Offer, mark
from engine.activities import Activity, Deed, phase_prompt
from engine.events import Marked
from engine.orders import Declare
from tests.skirmish import board, line


def resting(asked):
    def open_to(board, unit):
        asked.append(unit)
        return not board.state.mark("rested", unit)

    def deeds(board, unit):
        offer = Offer("Rest", Intent.OTHER, Declare(unit, "rest"))
        yield Deed(offer, lambda _: mark("rested", [unit]))

    blue = [line(id, "guardsman", 2, y) for id, y in (("a", 4), ("b", 8), ("c", 12))]
    field = board(blue, [line("x", "gretchin", 2, 30)]).supposing(Marked("rested", {"a": 1}))
    return field, phase_prompt(field, ["a", "b", "c"], [Activity(open_to, deeds)], "Rest?", "No")


def test_each_unit_is_looked_at_once_and_only_when_wanted():
    _, prompt = resting(asked := [])
    assert next(prompt.waiting()) == "b" and asked == ["a", "b"]
    assert prompt.units == ["b", "c"] and asked == ["a", "b", "c"]


def test_its_units_are_those_of_the_moment_when_it_was_asked():
    field, prompt = resting([])
    field.state = Marked("rested", {"c": 1}).apply(field.state)
    assert prompt.units == ["b", "c"]
