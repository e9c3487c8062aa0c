"""How chances are summed and told."""

import pytest

from engine.odds import mean, percent


@pytest.mark.parametrize(
    ("chance", "told"),
    [(0, "0%"), (1 / 216, "<1%"), (1 / 6, "17%"), (215 / 216, ">99%"), (1 - 1e-16, "100%")],
)
def test_only_what_is_certain_is_told_as_certain(chance, told):
    assert percent(chance) == told


def test_a_mean_does_not_hang_on_the_last_bits_of_its_sum():
    """Python 3.12 changed those, and with them what the AI chose and so a seed's battle."""
    assert mean((0.7, 0.1, 0.1, 0.1)) == mean((0.4, 0.6)) == 0.6
