"""The counters that the armoury leaves on models, and what each lets its bearer do."""

import math
from collections.abc import Iterator
from enum import StrEnum
from functools import reduce

from msgspec.structs import replace

from engine.actions import Action, mark
from engine.dice import Check
from engine.frozen import Frozen
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.marks import Tag
from engine.rules.classic.codex import kit_of
from engine.state import Model, State
from engine.templates import Cloud

WAITING, IN_FORCE = 1, 2
"""A counter that lasts for its bearer's next turn, before that has begun and once it has."""


class Ail(StrEnum):
    CHOKING = "choking"
    SCARED = "scared"
    DAZZLED = "dazzled"
    BLINDED = "blinded"
    VISOR_BURNT = "visor burnt"
    SEIZED = "seized"
    RAMPAGING = "rampaging"
    FROZEN = "frozen"
    LAGGING = "lagging"  # near a stasis loop, in a turn in which he does not fire
    WEBBED = "webbed"
    WEBBED_FOR_GOOD = "webbed for good"
    GUNS_FREED = "guns freed"  # how many, of a webbed vehicle
    WEIGHED_DOWN = "weighed down"
    SHRIEKING = "shrieking"
    BOGGED = "bogged"
    SLEWING = "slewing"  # the inches that a vehicle has yet to go, out of a tanglefoot field
    SLEW = "slew"  # and the facing, plus a full turn
    MISSILES_FIRED = "missiles fired"
    SPENT = "spent"  # on a weapon that is used once
    LAUNCHING = "launching"  # his Cyclone has been set off
    SALVO = "salvo"  # on a unit: how many missiles its Cyclones fire at once
    DRIVEN_ON = "driven on"  # he has made this turn's compulsory move
    LET_FLY = "let fly"  # or shot
    STRUGGLED = "struggled"
    # Hallucinations.
    SLOWED = "time crawls"
    SPIDERS = "spiders"
    LURKER = "lurker"
    DESERTER = "deserter"
    FLYING = "flying"
    SURROUNDED = "surrounded"
    BETRAYED = "betrayed"
    WEEPING = "weeping"
    LAUGHING = "laughing"


class Condition(Frozen, frozen=True):
    """What his player can have a model do."""

    moves: bool = True
    shoots: bool = True
    fights: bool = True
    fires_on: int = 0  # a score that he needs before he can fire
    weapon_skill: int | None = None  # in place of his own
    ballistic_skill: int | None = None
    loose: bool = False  # he is ignored for coherency
    armoured: bool = True
    untouchable: bool = False

    def __and__(self, other: "Condition") -> "Condition":
        def worse(*skills: int | None) -> int | None:
            return min((skill for skill in skills if skill is not None), default=None)

        return Condition(
            self.moves and other.moves,
            self.shoots and other.shoots,
            self.fights and other.fights,
            max(self.fires_on, other.fires_on),
            worse(self.weapon_skill, other.weapon_skill),
            worse(self.ballistic_skill, other.ballistic_skill),
            self.loose or other.loose,
            self.armoured and other.armoured,
            self.untouchable or other.untouchable,
        )


SOUND = Condition()
ROOTED = Condition(moves=False, loose=True)
WILD = Condition(moves=False, shoots=False, loose=True)
HELPLESS = WILD & Condition(fights=False, weapon_skill=0)

_AILMENTS: dict[str, tuple[str, Condition]] = {
    Ail.CHOKING: ("Choking", HELPLESS),
    Ail.SCARED: ("Scared", WILD),
    Ail.DAZZLED: ("Dazzled", Condition(weapon_skill=1, ballistic_skill=1)),
    Ail.BLINDED: ("Blinded", WILD & Condition(weapon_skill=1)),
    Ail.SEIZED: ("Haywire", HELPLESS),
    Ail.RAMPAGING: ("Rampaging", WILD),
    Ail.FROZEN: ("In stasis", HELPLESS & Condition(untouchable=True)),
    Ail.LAGGING: ("Time lag", Condition(shoots=False)),
    Ail.WEBBED: ("Webbed", HELPLESS),
    Ail.WEBBED_FOR_GOOD: ("Trapped", ROOTED),
    Ail.WEIGHED_DOWN: ("Weighed down", ROOTED),
    Ail.SHRIEKING: ("Shrieking", HELPLESS),
    Ail.BOGGED: ("Bogged", ROOTED),
    Ail.SLOWED: ("Time crawls", HELPLESS),
    Ail.SPIDERS: ("Spiders!", HELPLESS),
    Ail.LURKER: ("Jumpy", WILD),
    Ail.DESERTER: ("Deserting", WILD & Condition(armoured=False)),
    Ail.FLYING: ("Flying", WILD),
    Ail.SURROUNDED: ("Raving", WILD),
    Ail.BETRAYED: ("Paranoid", WILD),
    Ail.WEEPING: ("Weeping", HELPLESS),
    Ail.LAUGHING: ("Laughing", HELPLESS),
}
_AILING = frozenset(_AILMENTS)
BADGES = {name: label for name, (label, _) in _AILMENTS.items()}


def condition(board: Board, model: str) -> Condition:
    state = board.state
    if not state.clouds and _AILING.isdisjoint(state.marks):
        return SOUND
    found = [_AILMENTS[n][1] for n in _AILING.intersection(state.marks) if model in state.marks[n]]
    if state.clouds and is_lost(state, model):
        found.append(ROOTED)
    if not found:
        return SOUND
    if state.mark(Ail.WEIGHED_DOWN, model):
        found.append(Condition(fires_on=board.catalogue.armoury.fires_when_crushed_on))
    if state.mark(Ail.GUNS_FREED, model):
        found = [ROOTED if each is HELPLESS else each for each in found]
    return reduce(Condition.__and__, found)


def around(state: State, model: str, *, halo: bool = False) -> Iterator[Cloud]:
    """The clouds, or the halos, in which a model's feet are."""
    at = state.models[model].at
    for cloud in state.clouds.values() if at else ():
        if at and math.dist(at, cloud.at) < (cloud.halo if halo else cloud.radius):
            yield cloud


def disorients(cloud: Cloud, model: Model) -> bool:
    return cloud.kind == "blind" or not {model.profile, model.id}.isdisjoint(cloud.blinds or ())


def is_lost(state: State, model: str) -> bool:
    """In a cloud that he cannot see through."""
    return any(disorients(cloud, state.models[model]) for cloud in around(state, model))


def could_move_but_for(board: Board, model: str, ailment: str) -> bool:
    """And but for any cloud."""
    state = replace(board.state, marks={**board.state.marks, ailment: {}}, clouds={})
    return condition(board.with_state(state), model).moves and not state.mark(Tag.PRONE, model)


def drawn_combat(board: Board, *fighters: str) -> bool:
    """Always in a blind field or a stasis loop, and in every second round near a loop."""
    state = board.state
    if not state.clouds:
        return False
    return any(
        state.mark(Ail.FROZEN, model)
        or any(cloud.kind == "blind" for cloud in around(state, model))
        or (state.active != state.first and any(around(state, model, halo=True)))
        for model in fighters
    )


def missiles_left(board: Board, model: str) -> int:
    """In a Cyclone, if he has one."""
    if not any("cyclone" in gun.special for gun in kit_of(board, model).weapons.values()):
        return 0
    fired = board.state.mark(Ail.MISSILES_FIRED, model)
    return board.catalogue.armoury.cyclone.missiles - int(fired)


def was_hit(board: Board, model: str) -> Action[None]:
    """Any hit may set off a Cyclone, even one that has killed its bearer."""
    spared = any(board.state.mark(name, model) for name in (Ail.LAUNCHING, Ail.FROZEN))
    if not spared and missiles_left(board, model):
        goes_off = Check(board.catalogue.armoury.cyclone.goes_off_on, 2)
        if (yield from goes_off.roll("to set off the Cyclone")):
            yield from mark(Ail.LAUNCHING, [model])
