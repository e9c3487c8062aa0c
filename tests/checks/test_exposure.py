import numpy as np
import pytest

from engine.setup import Scenario
from scenarios.checks.exposure import exposure


def seen(*terrain, zone=((18, 2), (32, 4)), size=(36, 24)):
    """The share of the zone that sees the place nearest to a point."""
    side = {"name": "South", "zone": dict(zip(("at", "size"), zone, strict=True))}
    data = {"table": {"size": size}, "terrain": terrain, "sides": [side]}
    found = exposure(Scenario.model_validate(data), 0)
    return lambda *point: found.shares[np.linalg.norm(found.points - point, axis=1).argmin()]


def test_a_wall_hides_what_is_behind_it_from_the_share_of_the_zone_that_it_screens():
    share = seen({"kind": "wall", "at": [9, 12], "length": 18, "height": 4})
    assert share(9, 8, 0) == 1
    assert share(3, 13, 0) == 0
    # From straight behind the wall's end, exactly the eastern half of the zone is in view.
    assert share(18, 20, 0) == pytest.approx(0.5, abs=0.07)


@pytest.mark.parametrize("size", [(36, 24), (120, 60)])
def test_a_roof_is_exposed_above_ground_that_is_not(size):
    wall = {"kind": "wall", "at": [18, 12], "length": 36, "height": 2}
    share = seen(wall, {"kind": "block", "at": [18, 18], "size": [4, 4, 5]}, size=size)
    assert (share(18, 16.5, 5), share(12, 18, 0)) == (1, 0)


def test_woods_hide_as_they_do_in_play():
    share = seen({"kind": "wood", "at": [18, 12], "size": [20, 8]}, zone=((18, 2), (4, 2)))
    assert (share(18, 20, 0), share(18, 8.5, 0)) == (0, 1)


def test_a_zone_off_the_table_sees_nothing():
    assert seen(zone=((60, 2), (4, 4)))(18, 12, 0) == 0
