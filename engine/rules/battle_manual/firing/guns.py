"""The special rules of ordinary guns, and mending those that jam."""

from dataclasses import replace

import numpy as np

from engine.actions import Action, mark, roll
from engine.dice import Check, Dice
from engine.events import Noted, Wounded
from engine.mission.wrecking import displace
from engine.rules.battle_manual.armoury.conditions import condition
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.firing.firers import Firer, Gun
from engine.rules.battle_manual.firing.gunfire import tell
from engine.rules.battle_manual.firing.shots import Attack
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.special import Knack, SpecialRule
from engine.rules.classic.codex import edition, has, troop_of
from engine.rules.classic.damage import Blow, usual_harm
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.armour import Penetration, Strike
from engine.rules.classic.vehicles.condition import is_platform
from engine.rules.common.contact import engaged
from engine.rules.common.harm import Harm
from engine.rules.common.modifiers import Modifier
from models.geometry import Point, as_points, bearing, rotation

GOOD_ARMOUR, ARROW_BONUS = 4, 2
RECHARGE_TURNS = 2


def has_moved(board: Board, model: str) -> bool:
    return bool(board.state.mark(Mark.SPEED, model) or board.state.mark(Tag.TURNED, model))


def must_stand_to_fire(board: Board, model: str) -> bool:
    """Riders, vehicles and stable platforms fire anything on the move."""
    troop = troop_of(board, model)
    if is_platform(board, model):
        return not has(board, model, Knack.STABLE)
    return not troop.vehicle and not troop.mount


class MoveOrFire(SpecialRule):
    """Even turning on the spot is a move."""

    def forbids_firing(self, board: Board, model: str, gun: Gun) -> str:
        moved = has_moved(board, model) and must_stand_to_fire(board, model)
        return "a move-or-fire weapon has moved or turned" if moved else ""


class NeedsCharge(SpecialRule):
    """It cannot fire while another of the weapon's modes recharges."""

    def forbids_firing(self, board: Board, model: str, gun: Gun) -> str:
        return "the weapon is recharging" if board.state.mark(Mark.RECHARGING, gun.holder) else ""


class Recharge(NeedsCharge):
    """It misses its owner's next two turns."""

    def after_firing(self, board: Board, attack: Attack) -> Action[None]:
        yield from mark(Mark.RECHARGING, [attack.gun.holder], RECHARGE_TURNS + 1)


class Volatile(SpecialRule):
    """An assault cannon that jams is useless, and on a 6 it kills whoever holds it."""

    jam_kills = 1 / 6

    def on_jam(self, board: Board, attack: Attack) -> Action[None]:
        yield from mark(Mark.JAMMED, [attack.gun.holder], 0)
        yield from mark(Tag.RUINED, [attack.gun.holder])
        explodes = (yield from roll("not to explode", need="5 or less")) == (6,)
        yield tell(board, attack, "explodes" if explodes else "is beyond repair")
        if explodes and not troop_of(board, attack.firer.id).vehicle:
            yield Wounded(attack.firer.id, 0, "burst gun")


class VehicleMounted(SpecialRule):
    def forbids_firing(self, board: Board, model: str, gun: Gun) -> str:
        return "" if troop_of(board, model).vehicle else "the weapon must be mounted on a vehicle"


class Targeter(SpecialRule):
    def to_hit(
        self, board: Board, firer: Firer, target: str | None, inches: float
    ) -> Modifier | None:
        lost = board.state.mark(Tag.RUINED, f"{firer.id}/targeter")
        return None if lost else Modifier("targeter", 1)


class Arrows(SpecialRule):
    """Carapace armour or better saves at +2, and against a vehicle there is only a D6 or so."""

    def __init__(self, penetration: int) -> None:
        self._penetration = Penetration((Dice(1),), penetration)

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        if (troop_of(board, victim).save or 7) <= GOOD_ARMOUR:
            blow = blow.but(save_modifier=blow.save_modifier + ARROW_BONUS)
        hit = usual_harm(board, victim, blow, origin)
        return replace(hit, penetration=self._penetration) if isinstance(hit, Strike) else hit


class KnockBack(SpecialRule):
    """Whoever lives through a shotgun's hit is driven back, over an edge if there is one."""

    def after_hit(self, board: Board, attack: Attack, victim: str) -> Action[None]:
        at, charts = board.state.models[victim].at, board.catalogue.charts
        if not at or troop_of(board, victim).vehicle:
            return
        away = rotation(bearing(attack.origin, at))[1]
        trail = at + away * np.linspace(charts.knock_back, 0, 9)[:, None]
        chest, reach = np.array([0, 0, 0.5]), board.state.models[victim].body.radius
        starts = np.tile(at + chest, (len(trail), 1))
        clear = ~board.table.blocked(starts, trail + chest + away * reach)
        if clear[:-1].any():
            yield from displace(board, victim, as_points(trail[clear])[0])
            yield from edition(board).set_down(board, [victim], {victim: at})
        alive = board.state.models[victim].at
        if alive and (yield from Check(charts.knocked_over_on).roll("to be knocked over", victim)):
            yield from mark(Tag.PRONE, [victim])


GUN_RULES: dict[str, SpecialRule] = {
    "arrows": Arrows(0),
    "knock-back": KnockBack(),
    "move-or-fire": MoveOrFire(),
    "needs-charge": NeedsCharge(),
    "quarrels": Arrows(1),
    "recharge": Recharge(),
    "targeter": Targeter(),
    "vehicle-mounted": VehicleMounted(),
    "volatile": Volatile(),
}


def mend(board: Board, name: str) -> Action[None]:
    """Each of the active side's jams of this kind, if its bearer has stood still and not fired."""
    state, mends = board.state, Check(board.catalogue.charts.mends_on)
    for holder in state.marks.get(name, {}):
        model = state.model_at(holder)
        busy = state.mark(Mark.FIRED, model.id) or state.mark(Mark.FIRED, holder)
        idle = not (busy or has_moved(board, model.id) or model.id in engaged(board))
        ours = model.at and state.side_of(model.id) == state.active
        able = ours and condition(board, model.id).shoots
        if able and idle and (yield from mends.roll("to mend a jam", model.id)):
            yield from mark(name, [holder], 0)
            yield Noted(f"{board.name(model.unit)} mends a jammed weapon.", model.unit)
