"""Core 10.2.1: a vehicle's guns, each with its own gunner and arc."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic

from engine.board import Board as AnyBoard
from engine.orders import Shoot
from engine.rules.classic.codex import AnyTroop, AnyWeapon, Board, Rulebook, troop_of
from engine.rules.classic.traits import WeaponTrait
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.condition import Band, Token, band_of
from engine.rules.classic.vehicles.datafax import Damage, Mounting
from engine.rules.common.modifiers import Modifier

_SILENCED = (Damage.GUN_LOST, Damage.GUNNER_DEAD, Token.STALLED)


@dataclass(frozen=True)
class Gunner(Generic[AnyTroop, AnyWeapon]):
    station: str
    troop: AnyTroop
    guns: Mapping[str, AnyWeapon]
    arc: float
    bearing: float
    modifiers: tuple[Modifier, ...]
    paired: bool = False  # with another, unlike gun on the same mount


def gunners(
    board: AnyBoard[Rulebook[AnyTroop, AnyWeapon]],
    model: str,
    wanted: str | None = None,
    crewman: str | None = None,
    *,
    may_mix: bool = False,
) -> Iterator[Gunner[AnyTroop, AnyWeapon]]:
    """Those whose guns work. `wanted` is a weapon or a mount; a support weapon needs a crewman.

    With `may_mix`, a support weapon that is given two guns has one of each on its twin mount.
    """
    if not (card := troop_of(board, model).vehicle):
        return
    state = board.state
    if state.mark(Token.STALLED, model) or (card.motive == "platform" and not crewman):
        return
    troop = troop_of(board, crewman) if crewman else condition.as_damaged(board, model).troop
    speed = Modifier("firing at fast speed", -(band_of(board, model) is Band.FAST))
    weapons, mounts = state.models[model].weapons, card.mounts
    twin = card.motive == "platform" and len(mounts) == 1 and mounts[0].linked
    if paired := may_mix and twin and len(set(weapons[:2])) == 2:
        armed = [(mounts[0], guns) for guns in _unlike_guns(board, mounts[0], weapons[:2], wanted)]
    else:
        armed = [(m, _guns(board, m, id, wanted)) for m, id in zip(mounts, weapons, strict=False)]
    for mount, guns in armed:
        station = condition.station(model, mount)
        if guns and troop.ballistic_skill and not any(state.mark(n, station) for n in _SILENCED):
            jammed = state.mark(Damage.TURRET_JAMMED, station)
            arc = min(mount.arc, board.catalogue.vehicle_charts.jammed_arc) if jammed else mount.arc
            yield Gunner(station, troop, guns, arc, mount.bearing, (speed,), paired)


def _unlike_guns(
    board: AnyBoard[Rulebook[AnyTroop, AnyWeapon]],
    mount: Mounting,
    weapons: Sequence[str],
    wanted: str | None,
) -> list[Mapping[str, AnyWeapon]]:
    """Naming either fires both. The one that is named comes first."""
    single = mount.model_copy(update={"linked": False})
    named = {id: guns for id in weapons if (guns := _guns(board, single, id, wanted))}
    others = [_guns(board, single, id, None) for id in weapons if named and id not in named]
    return [*named.values(), *others]


def _guns(
    board: AnyBoard[Rulebook[AnyTroop, AnyWeapon]], mount: Mounting, weapon: str, wanted: str | None
) -> Mapping[str, AnyWeapon]:
    weapons = board.catalogue.weapons
    return {
        id: _linked(weapons[id]) if mount.linked else weapons[id]
        for id in weapons[weapon].modes or [weapon]
        if weapons[id].ranges(1)[1]
        and (wanted == id or (wanted in (None, mount.name) and not weapons[id].only_when_named))
    }


@lru_cache(maxsize=256)
def _linked(gun: Any) -> Any:
    return gun.model_copy(
        update={"name": f"Linked {gun.name.lower()}", "special": (*gun.special, WeaponTrait.LINKED)}
    )


def single_gunners(board: Board, unit: str, target: str) -> list[tuple[str, Shoot]]:
    """Where a unit has several mounts, a labelled order for each to fire by itself."""
    cards = [card for model in board.members(unit) if (card := troop_of(board, model).vehicle)]
    names = dict.fromkeys(mount.name for card in cards for mount in card.mounts)
    orders = [(f"Fire the {name}", Shoot(unit, target, weapon=name)) for name in names]
    return orders if len(orders) > 1 else []
