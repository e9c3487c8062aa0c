"""Core 5.0: who is ready to shoot, and with what."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine.orders import FireGroup, IllegalOrder
from engine.rules.classic.buildings.marks import SiteMark
from engine.rules.classic.burning import is_ablaze
from engine.rules.classic.codex import is_character, is_specialist, kit_of, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.classic.vehicles.gunners import gunners
from engine.rules.classic.vehicles.squadrons import manning
from engine.rules.common.modifiers import Modifier
from engine.rules.second_edition.codex import Board, Troop, Weapon
from engine.rules.second_edition.psychic.marks import WarpMark
from engine.rules.second_edition.special import SpecialRule
from engine.rules.second_edition.squads import able

FIRE_ARC = 90
JAM = "a jam is being cleared"


@dataclass(eq=False)
class Firer:
    id: str
    station: str  # what bears its marks: the model, or "model/station" for a vehicle's gunner
    troop: Troop
    guns: dict[str, Weapon]  # those that he can fire now, by id
    rules: tuple[SpecialRule, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    arc: float = FIRE_ARC
    bearing: float = 0  # of the middle of his arc, from the model's facing
    may_turn: bool = False
    free_choice: bool = False  # 5.2.1: he need not shoot at the nearest target
    stretch: float = 1  # how much further than they do he thinks that his guns carry

    def ranges(self, gun: Weapon) -> tuple[float, float]:
        short, long = gun.ranges(self.troop.strength)
        return short * self.stretch, long * self.stretch

    @cached_property
    def reach(self) -> float:
        return max(self.ranges(gun)[1] for gun in self.guns.values())


def guns_of(board: Board, model: str) -> Mapping[str, Weapon]:
    """Grenades among them."""
    return kit_of(board, model).guns


def ready_firers(
    board: Board,
    unit: str,
    group: FireGroup = "all",
    weapon: str | None = None,
    *,
    on_overwatch: bool = False,
) -> list[Firer]:
    """Those who could shoot now. Raises `IllegalOrder` with the reason if nobody can.

    Grenades and smoke are used only when they are named.
    """
    question = (unit, group, weapon, on_overwatch)
    return board.for_now(("firers", question), lambda: _ready(board, *question))


def _ready(
    board: Board, unit: str, group: FireGroup, weapon: str | None, on_overwatch: bool
) -> list[Firer]:
    firers, reason = [], "it is in hand-to-hand combat, or otherwise busy"
    free_models = [m for m in able(board, unit) if not (on_overwatch and is_ablaze(board, m))]
    manned = manning(board, unit, free_models).items()
    crews = {gun: man for gun, man in manned if not board.state.mark(Mark.SPEED, gun)}
    for model in free_models:
        if group != "all" and is_specialist(board, model) != (group == "specialists"):
            continue
        kit = kit_of(board, model)
        if kit.troop.vehicle or model in crews.values():
            mounted, reason = _gunners(board, model, weapon, crews.get(model))
            swivels = on_overwatch and _may_swivel(board, model)
            firers += [replace(firer, may_turn=True) for firer in mounted] if swivels else mounted
            continue
        guns = {
            id: gun
            for id, gun in kit.guns.items()
            if id == weapon or (not weapon and not gun.only_when_named)
        }
        usable, why_not = usable_guns(board, model, guns if kit.troop.ballistic_skill else {})
        if not usable:
            reason = why_not
            continue
        turns = (rule.turns_on_overwatch for gun in usable.values() for rule in gun.rules)
        free = is_character(board, model) and all(gun.kind != "heavy" for gun in kit.carried)
        may_turn = on_overwatch and all(turns)
        firers.append(
            Firer(model, model, kit.troop, usable, kit.rules, may_turn=may_turn, free_choice=free)
        )
    if not firers:
        raise IllegalOrder(f"{board.name(unit)} cannot shoot: {reason}.")
    for name, counter, sign in (("guided", WarpMark.GUIDED, 1), ("rattled", SiteMark.RATTLED, -1)):
        if value := sign * int(board.state.mark(counter, unit)):
            firers = [replace(f, modifiers=(*f.modifiers, Modifier(name, value))) for f in firers]
    return firers


def _gunners(
    board: Board, model: str, weapon: str | None, crewman: str | None
) -> tuple[list[Firer], str]:
    """A firer for each of a vehicle's guns that is ready, and why if none is."""
    firers, reason = [], "no gun is manned and ready"
    for each in gunners(board, model, weapon, crewman):
        guns, reason = usable_guns(board, each.station, each.guns)
        if guns:
            aim = (each.modifiers, each.arc, each.bearing)
            firers.append(Firer(model, each.station, each.troop, guns, (), *aim))
    return firers, reason


def _may_swivel(board: Board, model: str) -> bool:
    """5.8.2: a walker turns as troops do, until its first shot ends its overwatch."""
    card, state = troop_of(board, model).vehicle, board.state
    watching = state.mark(Mark.OVERWATCH, state.models[model].unit)
    walks = card and card.motive == "walker" and not state.mark(Damage.IMMOBILE, model)
    return bool(watching and walks)


def misfire(gun: Weapon) -> Mark:
    """5.3.1: a launcher that blows up is lost with all its modes, but grenades are apart."""
    return Mark.NO_GRENADES if gun.kind == "grenade" else Mark.MISFIRED


def usable_guns(
    board: Board, station: str, guns: Mapping[str, Weapon]
) -> tuple[dict[str, Weapon], str]:
    """Those of the guns that can be fired now, and why if none can."""
    state = board.state
    if state.mark(Mark.FIRED, station):
        return {}, "it has fired"
    usable, reason = {}, "nobody has anything to shoot with"
    for id, gun in guns.items():
        # One with a jam may use another weapon if he is told to. Left to himself, he clears it.
        clearing = len(guns) > 1 and state.mark(Mark.JAMMED, station)
        if ban := why_not_fired(board, station, gun) or JAM * bool(clearing):
            reason = ban
        else:
            usable[id] = gun
    return usable, reason


def why_not_fired(board: Board, station: str, gun: Weapon) -> str:
    state = board.state
    if (gun.blast or gun.kind in ("heavy", "grenade")) and state.mark(misfire(gun), station):
        return "the weapon has blown up"
    bans = (rule.forbids_firing(state, station) for rule in gun.rules)
    return max(bans, default="") or JAM * bool(
        gun.sustained_fire and state.mark(Mark.JAMMED, station)
    )
