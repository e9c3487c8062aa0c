"""`recruit` reaches for each strange weapon where it would do some good."""

import pytest

from engine.ai import decide
from engine.battle import Battle
from engine.events import Attacked
from tests.skirmish import board, line, unit

MOB, SUITS = line("foe", "ork-boy", 6, 17, pitch=1.2), line("foe", "terminator", 3, 16, pitch=1.2)
TARGETS = {
    **dict.fromkeys(("choke", "hallucinogen", "photon-flash", "scare", "toxin", "plasma"), MOB),
    **dict.fromkeys(("haywire", "stasis", "vortex", "rad", "tanglefoot"), SUITS),
    "smoke": line("foe", "ork-boy", 6, 30, weapons=["boltgun"]),
    "virus": line("foe", "ork-boy", 6, 20.5, pitch=1.2),
}


def weapons_fired(carried, red):
    models = ((10, 10), {"at": (12, 10), "weapons": carried}, (14, 10))
    blue = unit("squad", "space-marine", *models, weapons=["boltgun"])
    battle = Battle(board(blue, red, rules="battle-manual", options={"pre_measuring": True}), 1)
    while battle.prompt and battle.state.active == 0:
        shooting = battle.state.phase == "shooting"
        battle.answer(decide(battle, "recruit") if shooting else battle.prompt.default)
    return [event.weapon for event in battle.events if isinstance(event, Attacked)]


@pytest.mark.parametrize("filling", TARGETS)
def test_one_man_throws_his_grenade_before_the_rest_fire(filling):
    fired = weapons_fired(["laspistol", f"{filling}-grenade"], TARGETS[filling])
    assert fired[0].lower() == f"{filling.replace('-', ' ')} grenade"


def test_gas_is_not_wasted_on_sealed_armour():
    assert weapons_fired(["boltgun", "choke-grenade"], SUITS) == [""]
