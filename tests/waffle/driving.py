"""One vehicle, with an enemy some way ahead of it."""

from tests.skirmish import unit
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial

FOE = unit("foe", "guardsman", (24, 34))
WOOD = {"kind": "wood", "at": (24, 15), "size": (10, 3)}
THREE_GUNS = ["autocannon", "heavy-bolter", "heavy-bolter"]


def driving(profile, *friends, foes=(FOE,), terrain=(), house_rules=None, **keys):
    blue = [unit("taxi", profile, (24, 10), **keys), SPARE, *friends]
    return Trial(blue, [*foes, FAR_OFF], terrain, house_rules=house_rules or {})


def ahead(trial, inches, pace="drive"):
    return trial.step("taxi", 0, inches, pace)
