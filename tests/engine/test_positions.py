from engine.ai.positions import has_long_guns
from engine.events import Marked
from engine.rules.waffle.marks import Mark
from tests.skirmish import board, unit


def test_a_gun_that_has_fired_is_still_a_long_gun():
    gunner = unit("a", "space-marine", (5, 5), weapons=["lascannon"])
    start = board(gunner, unit("x", "gretchin", (40, 40)), rules="waffle")
    assert has_long_guns(start.supposing(Marked(Mark.FIRED, {"a.1": 1})), "a")
