"""Core 10.2.1: a vehicle's guns, each with its own gunner and arc."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from engine.orders import Shoot
from engine.rules.common.modifiers import Modifier
from engine.rules.second_edition.codex import Board, Troop, Weapon, troop_of
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.special import Trait
from engine.rules.second_edition.vehicles import condition
from engine.rules.second_edition.vehicles.condition import Band, Token, band_of
from engine.rules.second_edition.vehicles.datafax import Damage, Mounting

if TYPE_CHECKING:
    from engine.rules.second_edition.firing.shots import AreaShot, Shot

_SILENCED = (Damage.GUN_LOST, Damage.GUNNER_DEAD, Token.STALLED)


@dataclass(frozen=True)
class Gunner:
    station: str
    troop: Troop
    guns: dict[str, Weapon]
    arc: float
    bearing: float
    modifiers: tuple[Modifier, ...]


def gunners(
    board: Board, model: str, wanted: str | None = None, crewman: str | None = None
) -> Iterator[Gunner]:
    """Those whose guns work. `wanted` is a weapon or a mount; a support weapon needs a crewman."""
    if not (card := troop_of(board, model).vehicle):
        return
    state = board.state
    towed = card.motive == "platform"
    if state.mark(Token.STALLED, model) or (
        towed and (not crewman or state.mark(Mark.SPEED, model))
    ):
        return
    troop = troop_of(board, crewman) if crewman else condition.as_damaged(board, model).troop
    speed = Modifier("firing at fast speed", -(band_of(board, model) is Band.FAST))
    for mount, weapon in zip(card.mounts, state.models[model].weapons, strict=False):
        station = condition.station(model, mount)
        guns = _guns(board, mount, weapon, wanted)
        if guns and troop.ballistic_skill and not any(state.mark(n, station) for n in _SILENCED):
            jammed = state.mark(Damage.TURRET_JAMMED, station)
            arc = min(mount.arc, board.catalogue.vehicle_charts.jammed_arc) if jammed else mount.arc
            yield Gunner(station, troop, guns, arc, mount.bearing, (speed,))


def _guns(board: Board, mount: Mounting, weapon: str, wanted: str | None) -> dict[str, Weapon]:
    weapons = board.catalogue.weapons
    return {
        id: _linked(weapons[id]) if mount.linked else weapons[id]
        for id in weapons[weapon].modes or [weapon]
        if weapons[id].ranges(1)[1]
        and (wanted == id or (wanted in (None, mount.name) and weapons[id].cloud != "smoke"))
    }


@lru_cache(maxsize=256)
def _linked(gun: Weapon) -> Weapon:
    return gun.model_copy(
        update={"name": f"Linked {gun.name.lower()}", "special": (*gun.special, Trait.LINKED)}
    )


def single_gunners(board: Board, unit: str, target: str) -> list[tuple[str, Shoot]]:
    """Where a unit has several mounts, a labelled order for each to fire by itself."""
    cards = [card for model in board.members(unit) if (card := troop_of(board, model).vehicle)]
    names = dict.fromkeys(mount.name for card in cards for mount in card.mounts)
    orders = [(f"Fire the {name}", Shoot(unit, target, weapon=name)) for name in names]
    return orders if len(orders) > 1 else []


def worth_firing(attacks: list["Shot | AreaShot"], wounds: int) -> list["Shot | AreaShot"]:
    """A gunner who could not hurt the target saves his shot for another, unless none could."""
    idle = [a for a in attacks if a.firer.station != a.firer.id and not a.worth(wounds)]
    return [attack for attack in attacks if attack not in idle] or attacks


def strike_as_one(board: Board, gun: Weapon, victims: Sequence[str]) -> bool:
    """Linked barrels share one location. Sustained fire scatters its hits as usual."""
    single = Trait.LINKED in gun.special and not gun.sustained_fire and not gun.covers_an_area
    return single and all(troop_of(board, victim).vehicle for victim in victims)
