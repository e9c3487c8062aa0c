"""Core 11.3: the plan of a unit's shots at a building. Play rolls it, and the odds add it up."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.actions import Action, mark, roll
from engine.events import Attacked, Landed, Marked, Noted
from engine.mission.demolition import nearest_on_piece
from engine.odds import Chances, listed, mean
from engine.orders import IllegalOrder
from engine.rules.classic.buildings.bombardment import (
    FLASH,
    Bombardment,
    chance_through,
    gets_through,
    spot_before,
)
from engine.rules.classic.buildings.sites import Site
from engine.rules.classic.buildings.wrecking import penetrate
from engine.rules.classic.damage import Blow
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.armour import Penetration
from engine.rules.common.modifiers import Modifier
from engine.rules.second_edition.codex import Board, Weapon
from engine.rules.second_edition.firing.firers import Firer
from engine.rules.second_edition.firing.shots import Attack, plan_rolls
from engine.rules.second_edition.firing.targeting import can_bear
from engine.rules.second_edition.moving.hiding import reveal
from engine.table.bodies import TOLERANCE
from engine.templates import Template
from models.geometry import Point, lengths

ON_THE_PIECE = 0.7  # inches outside its footprint, to take in buttresses


def penetration_of(firer: Firer, gun: Weapon, inches: float = 0) -> Penetration:
    return Penetration.of(Blow.shot(gun, firer.troop), inches)


@dataclass(frozen=True, eq=False)
class Salvo(Attack):
    penetration: Penetration
    through: float  # the chance that a hit penetrates

    def hits(self) -> Chances:
        """A jam stops his later shots."""
        going, stopped = {0: 1.0}, defaultdict[int, float](float)
        for _ in range(self.burst.shots):
            before, going = going, defaultdict(float)
            for so_far, chance in before.items():
                for (hits, jams), then in self.burst.outcomes().items():
                    (stopped if jams else going)[so_far + hits] += chance * then
        return listed({n: going.get(n, 0) + stopped.get(n, 0) for n in (*going, *stopped)})


def plan(
    board: Board, unit: str, firers: Sequence[Firer], site: Site, at: Point
) -> Bombardment[Salvo]:
    """Only those fire who see the point and could penetrate. May raise `IllegalOrder`."""
    point, board = np.array([at], float), board.with_state(board.state)
    if not lengths(nearest_on_piece(board, site.id, point) - point)[0] <= ON_THE_PIECE:
        raise IllegalOrder(f"Aim at {site.name}.")
    ours = board.crowd.of([firer.id for firer in firers])
    spot = spot_before(ours, at)
    distance, in_range, in_arc = can_bear(board, firers, spot)
    able = ~site.holds(ours.at)[:, None]
    if not able.any():
        raise IllegalOrder(f"Nobody can shoot at {site.name} from inside it.")
    for test, fault in ((in_range, "out of range"), (in_arc, "outside the arc of fire")):
        if not (able := able & test).any():
            raise IllegalOrder(f"That point is {fault}.")
    if not (seeing := np.flatnonzero(able & board.crowd.look(ours, spot).visible).tolist()):
        raise IllegalOrder("No gun big enough can see that point.")
    best = (_best_salvo(board, firers[i], site, float(distance[i, 0])) for i in seeing)
    if not (salvoes := [salvo for salvo in best if salvo]):
        raise IllegalOrder(f"Nothing in range could get through armour {site.armour}.")
    return Bombardment(board, unit, site, at, salvoes)


def _best_salvo(board: Board, firer: Firer, site: Site, inches: float) -> Salvo | None:
    guns = [gun for gun in firer.guns.values() if inches <= firer.ranges(gun)[1] + TOLERANCE]
    salvoes = [_salvo(board, firer, gun, site, inches) for gun in guns]
    useful = {salvo: round(salvo.burst.mean_hits * salvo.through, 9) for salvo in salvoes}
    return max(filter(useful.get, useful), key=useful.__getitem__, default=None)


def _salvo(board: Board, firer: Firer, gun: Weapon, site: Site, inches: float) -> Salvo:
    """5.1.4: a building is a large target, and has no cover."""
    assert site.armour
    long, large = inches > firer.ranges(gun)[0] + TOLERANCE, Modifier("large target", 1)
    modifiers, burst = plan_rolls(board, firer, gun, long, [large], twin=False)
    penetration = penetration_of(firer, gun, inches)
    through = chance_through(penetration, site.armour)
    return Salvo(firer, None, gun, modifiers, burst, penetration, through)


def bombard(board: Board, planned: Bombardment[Salvo]) -> Action[None]:
    """A blast harms only the building, and one that misses is lost. Everyone has fired."""
    unit, site = planned.unit, planned.site
    yield from reveal(board, unit)
    expected = round(mean(planned.odds().kills), 3)
    yield Attacked("shooting", unit, None, (), expected, piece=site.id)
    yield Noted(f"The target is {site.name}, of armour {site.armour} (stand-in chart).", unit)
    yield from mark(Mark.FIRED, (salvo.firer.station for salvo in planned.salvoes))
    for salvo in planned.salvoes:
        if site.id not in board.state.destroyed:
            yield from _fire(board, planned, salvo)
        for rule in salvo.weapon.rules:
            yield from rule.after_firing(board.state, salvo.firer.station)


def _fire(board: Board, planned: Bombardment[Salvo], salvo: Salvo) -> Action[None]:
    burst, site, unit = salvo.burst, planned.site, planned.unit
    for _ in range(burst.shots):
        if site.id in board.state.destroyed or not (yield from burst.hit.roll("to hit")):
            continue
        rolled = yield from roll("sustained fire", burst.sustained_dice * burst.barrels)
        hits, jams = burst.count(rolled)
        if hits:
            yield Landed(Template(planned.at, FLASH))
        for _ in range(hits):
            through = yield from gets_through(unit, salvo.weapon.name, salvo.penetration, site)
            if through and not (yield from penetrate(board, site, planned.at)):
                break
        if jams:
            yield Marked(Mark.JAMMED, {salvo.firer.station: jams})
            yield Noted(f"{board.name(unit)}: the {salvo.weapon.name.lower()} jams.", unit)
            return
