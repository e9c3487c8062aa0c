"""Who is ready to shoot, and with what."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine.orders import FireGroup, IllegalOrder
from engine.rules.battle_manual.armoury.conditions import condition
from engine.rules.battle_manual.codex import Board, Troop, Weapon
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.special import Knack, SpecialRule
from engine.rules.battle_manual.squads import free
from engine.rules.classic.buildings.marks import SiteMark
from engine.rules.classic.burning import is_ablaze
from engine.rules.classic.codex import is_specialist, kit_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.gunners import gunners
from engine.rules.classic.vehicles.squadrons import manning
from engine.rules.common.modifiers import Modifier

FIRE_ARC = 90
_OUT_OF_ACTION = {
    Tag.RUINED: "the weapon is destroyed",
    Mark.JAMMED: "the weapon is jammed",
    Tag.DUD_JAM: "the weapon is jammed",
}


@dataclass(frozen=True, eq=False)
class Gun:
    id: str
    weapon: Weapon
    holder: str  # what bears its marks: "model/weapon as carried", or a vehicle's "model/mount"
    rules: tuple[SpecialRule, ...]  # its own, and then its bearer's


@dataclass(frozen=True, eq=False)
class Firer:
    id: str
    station: str  # what is marked as having fired: the model, or "model/…" for a further shot
    troop: Troop  # for a support weapon, its crewman's
    guns: tuple[Gun, ...]  # those that he can fire now
    skill: int
    modifiers: tuple[Modifier, ...] = ()
    arc: float = FIRE_ARC
    bearing: float = 0  # of the middle of his arc, from the model's facing
    fires_on: int = 0  # a score that he needs before he can fire at all
    crewman: str | None = None
    paired: bool = False  # one of two unlike guns on a twin mount, which share a station

    def is_mate_of(self, other: "Firer | None") -> bool:
        return bool(self.paired and other and other.station == self.station)

    def ranges(self, gun: Gun) -> tuple[float, float]:
        return gun.weapon.ranges(self.troop.strength)

    @cached_property
    def reach(self) -> float:
        return max(self.ranges(gun)[1] for gun in self.guns)


def stations_of(board: Board, model: str) -> Mapping[str, tuple[Gun, ...]]:
    """The guns of a model on foot, grenades among them, by the shot that each would use up."""
    found = board.state.models[model]
    return board.remember(
        ("stations", model, found.profile, found.weapons), lambda: _stations(board, model)
    )


def _stations(board: Board, model: str) -> dict[str, tuple[Gun, ...]]:
    """A Harlequin fires two weapons. A power glove leaves no hands for a two-handed gun."""
    kit, codex, stations = kit_of(board, model), board.catalogue, dict[str, tuple[Gun, ...]]()
    gloved = any(Knack.CRUSHING_GRIP in weapon.special for weapon in kit.carried)
    gloved &= Knack.BUILT_IN_GUNS not in kit.traits and not kit.troop.vehicle
    in_hand = 0
    for id, carried in zip(board.state.models[model].weapons, kit.carried, strict=True):
        guns = tuple(
            Gun(mode, weapon, f"{model}/{id}", (*codex.rules_by_weapon[mode], *kit.rules))
            for mode in carried.modes or [id]
            if (weapon := codex.weapons[mode]).ranges(1)[1]
        )
        auxiliary, station = Knack.AUXILIARY in carried.special, model
        if not guns or (gloved and not auxiliary and carried.kind in ("basic", "special", "heavy")):
            continue
        in_hand += (held := not auxiliary and carried.kind != "grenade")
        if auxiliary or (held and in_hand == 2 and Knack.TWO_GUNS in kit.traits):
            station = f"{model}/{'pack launcher' if auxiliary else 'other hand'}"
        stations[station] = stations.get(station, ()) + guns
    return stations


def guns_of(board: Board, model: str) -> dict[str, Gun]:
    return {gun.id: gun for guns in stations_of(board, model).values() for gun in guns}


def ready_firers(
    board: Board,
    unit: str,
    group: FireGroup = "all",
    weapon: str | None = None,
    nominated: Collection[str] = (),
) -> list[Firer]:
    """Those who could shoot now. Raises `IllegalOrder` with the reason if nobody can.

    `weapon` names a gun or a mount. With `nominated` stations, they are the ones who have not.
    """
    question = (unit, group, weapon, tuple(nominated))
    return board.for_now(("firers", question), lambda: _ready(board, *question))


def _ready(
    board: Board, unit: str, group: FireGroup, weapon: str | None, nominated: Collection[str]
) -> list[Firer]:
    firers, reason = [], "it is in hand-to-hand combat, or otherwise busy"
    watching = board.state.mark(Mark.OVERWATCH, unit)
    able = (model for model in free(board, unit) if condition(board, model).shoots)
    models = [model for model in able if not (watching and is_ablaze(board, model))]
    crews = manning(board, unit, models)
    for model in models:
        wanted = group == "all" or is_specialist(board, model) == (group == "specialists")
        if wanted and model not in crews.values():
            own, reason = usable(board, model, weapon, crews.get(model), nominated)
            firers += own
    if not firers:
        raise IllegalOrder(f"{board.name(unit)} cannot shoot: {reason}.")
    if board.state.mark(SiteMark.RATTLED, unit):
        return [replace(f, modifiers=(*f.modifiers, Modifier("rattled", -1))) for f in firers]
    return firers


def usable(
    board: Board,
    model: str,
    weapon: str | None = None,
    crewman: str | None = None,
    nominated: Collection[str] = (),
) -> tuple[list[Firer], str]:
    """A firer for each shot that a model has left, and why if there is none."""
    firers, reason = [], "nobody has anything to shoot with"
    for firer in _firers_of(board, model, weapon, crewman):
        fired = board.state.mark(Mark.FIRED, firer.station)
        if firer.station not in nominated if nominated else fired:
            reason = "it has fired"
        elif not any(bans := [_why_not(board, model, gun) for gun in firer.guns]):
            firers.append(firer)
        elif guns := tuple(gun for gun, ban in zip(firer.guns, bans, strict=True) if not ban):
            firers.append(replace(firer, guns=guns))
        else:
            reason = bans[0]
    return firers, reason


def _firers_of(
    board: Board, model: str, wanted: str | None, crewman: str | None
) -> Iterator[Firer]:
    troop, state = kit_of(board, model).troop, condition(board, crewman or model)
    if troop.vehicle:
        for each in gunners(board, model, wanted, crewman, may_mix=True):
            rules = board.catalogue.rules_by_weapon
            guns = tuple(Gun(id, w, each.station, (*rules[id],)) for id, w in each.guns.items())
            skill = state.ballistic_skill or each.troop.ballistic_skill
            aim = (each.modifiers, each.arc, each.bearing, state.fires_on, crewman)
            yield Firer(model, each.station, each.troop, guns, skill, *aim, paired=each.paired)
    elif troop.ballistic_skill:
        skill = state.ballistic_skill or troop.ballistic_skill
        question = (
            "firers",
            model,
            troop.name,
            board.state.models[model].weapons,
            wanted,
            skill,
            state.fires_on,
        )
        yield from board.remember(
            question, lambda: _on_foot(board, model, wanted, skill, state.fires_on)
        )


def _on_foot(
    board: Board, model: str, wanted: str | None, skill: int, fires_on: int
) -> list[Firer]:
    def picked(gun: Gun) -> bool:
        return gun.id == wanted if wanted else not gun.weapon.only_when_named

    troop, stations = kit_of(board, model).troop, stations_of(board, model).items()
    held = {station: tuple(filter(picked, guns)) for station, guns in stations}
    return [
        Firer(model, at, troop, guns, skill, fires_on=fires_on) for at, guns in held.items() if guns
    ]


def is_out_of_action(board: Board, holder: str) -> bool:
    """It is no use in hand-to-hand combat either."""
    return any(board.state.mark(name, holder) for name in (*_OUT_OF_ACTION, Mark.RECHARGING))


def _why_not(board: Board, model: str, gun: Gun) -> str:
    marks = board.state.marks
    for name, reason in _OUT_OF_ACTION.items():
        if gun.holder in marks.get(name, ()):
            return reason
    for rule in gun.rules:
        if reason := rule.forbids_firing(board, model, gun):
            return reason
    return ""
