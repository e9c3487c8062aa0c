import pytest

from engine.rules.waffle.machines.armour import Facing, Hit, Penetration


@pytest.mark.parametrize(("armour", "need"), [(10, "6+"), (11, "")])
def test_a_six_that_rending_may_yet_carry_through_is_not_told_as_a_failure(armour, need):
    rolling = Penetration(Facing.FRONT, armour, strength=4, rending=True).roll()
    assert next(rolling).need == need
    assert rolling.send((6,)).purpose == "Rending"
    with pytest.raises(StopIteration) as done:
        rolling.send((2,))
    assert done.value.value is Hit.PENETRATING
