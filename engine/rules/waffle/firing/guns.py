"""Which guns a unit can fire, and how well."""

from collections.abc import Iterable, Sequence

from engine.actions import Action, mark
from engine.rules.common.marks import SPEED
from engine.rules.waffle.attacks.plan import Trial
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.extension import Extension, overriding
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import Blow, Gun, Occasion
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import any_has, has, is_vehicle, skill
from engine.table.bodies import TOLERANCE

STORM_BAND = 6  # inches
# The rules of a model that pass to whatever it shoots with.
_HANDED_ON = frozenset(
    (Trait.BLIND, Trait.IGNORES_COVER, Trait.PRECISION_SHOTS, Trait.SKYFIRE, Trait.STRIKEDOWN)
)
# Those that it may have only for the time being, and what each gives to its shots.
_LENT = {
    Trait.TWIN_LINKED: Trait.TWIN_LINKED,
    Trait.PRESCIENT: Trait.TWIN_LINKED,
    Trait.NIGHT_VISION: Trait.NIGHT_VISION,
}
_SNIPING = frozenset((Trait.SNIPER, Trait.PINNING, Trait.RENDING))
UNSTEADY = (Mark.GROUNDED, Mark.FALLING_BACK, Mark.REGROUPED, Mark.SNAP_SHOTS)


def is_relentless(board: Board, model: str) -> bool:
    """He shoots as if he had stood still, and may charge afterwards."""
    purposeful = any_has(board, board.state.models[model].unit, Trait.SLOW_AND_PURPOSEFUL)
    return purposeful or has(board, model, Trait.RELENTLESS)


def fires_on_the_move(board: Board, model: str) -> bool:
    return bool(board.state.mark(SPEED, model)) and not is_relentless(board, model)


def own_guns(board: Board, model: str, carrier: str = "") -> list[Gun]:
    """Everything that a model carries, fired from where it stands or from its `carrier`."""
    kit, state = kit_of(board, model), board.state
    source = state.models[carrier or model]
    if not source.at or not kit.guns or state.mark(Mark.OCCUPIED, model):
        return []
    aim, most = skill(board, model, kit.troop.ballistic_skill), kit.type.guns * kit.troop.riders
    moved = fires_on_the_move(board, model)
    return [
        Gun(
            model,
            id,
            weapon,
            aim,
            f"{model}/{slot}",
            source.at,
            source.body,
            most,
            moved=moved,
            carrier=carrier,
        )
        for slot, ways in enumerate(kit.guns)
        for id, weapon in ways.items()
    ]


def ready_guns(board: Board, unit: str, occasion: Occasion) -> Sequence[Gun]:
    def find() -> list[Gun]:
        for extension in overriding(board, Extension.guns):
            if (guns := extension.guns(board, unit, occasion)) is not None:
                return guns
        return [gun for model in board.members(unit) for gun in own_guns(board, model)]

    return board.for_now(("guns", unit, occasion), find)


def take_fire_points(board: Board, firers: Iterable[str]) -> Action[None]:
    """For those of them who are aboard a transport."""
    return mark(Mark.AT_A_FIRE_POINT, (m for m in firers if m and board.state.models[m].aboard))


def trained(board: Board, guns: Sequence[Gun], target: str) -> Sequence[Gun]:
    """As they are when aimed at the target."""
    for extension in overriding(board, Extension.adjust):
        guns = [extension.adjust(board, gun, target) for gun in guns]
    return guns


def is_unsteady(board: Board, unit: str) -> bool:
    """Whether it is held to snap shots."""
    return any(board.state.mark(name, unit) for name in UNSTEADY)


def has_unsteady_hands(board: Board, unit: str) -> bool:
    """A vehicle marks its own guns `snap`, since a machine spirit may spare one."""
    return is_unsteady(board, unit) and not is_vehicle(board, unit)


def is_heavy(gun: Gun) -> bool:
    return gun.weapon.kind in ("heavy", "ordnance", "primary") or Trait.HEAVY in gun.weapon.traits


def is_unready(gun: Gun) -> bool:
    """A Heavy Rapid Fire weapon cannot be fired on the move, even as snap shots."""
    return gun.moved and gun.weapon.kind == "rapid-fire" and Trait.HEAVY in gun.weapon.traits


def cannot_snap(gun: Gun) -> bool:
    weapon = gun.weapon
    return bool(weapon.blast or weapon.template) or weapon.kind in ("ordnance", "primary")


def reach(board: Board, gun: Gun) -> float:
    weapon = gun.weapon
    if weapon.template:
        return weapon.torrent + board.catalogue.charts.template[0]
    return weapon.range / 2 if weapon.kind == "salvo" and gun.moved else weapon.range


def longest_reach(board: Board, guns: Sequence[Gun]) -> float:
    """No target further off than this is in range."""
    return max(reach(board, gun) for gun in guns) + TOLERANCE


def shots(board: Board, gun: Gun, gap: float) -> int:
    weapon = gun.weapon
    if weapon.kind == "rapid-fire":
        return weapon.shots * (2 if gap <= weapon.range / 2 + TOLERANCE else 1)
    return weapon.moving_shots if weapon.moving_shots and gun.moved else weapon.shots


def to_hit(ballistic_skill: int, *, snap: bool = False, reroll: bool = False) -> Trial:
    """A snap shot has half the skill. From 6 up, a miss is rolled again."""
    ballistic_skill = max(ballistic_skill // 2, 1) if snap else ballistic_skill
    return Trial(max(7 - ballistic_skill, 2), min(12 - ballistic_skill, 7)).with_reroll(reroll)


def blow_of(board: Board, gun: Gun, gap: float) -> Blow:
    """One hit from it at this range."""
    weapon, traits = gun.weapon, set(gun.weapon.traits)
    kit = kit_of(board, gun.model) if gun.model else None
    if kit:
        traits |= _HANDED_ON & kit.traits
        traits |= _SNIPING if Trait.SNIPER in kit.traits else set()
        traits.update(given for own, given in _LENT.items() if has(board, gun.model, own))
    if weapon.template:
        traits.add(Trait.IGNORES_COVER)
    strength, ap = weapon.strength_for(kit.troop.strength if kit else 1), weapon.ap
    most = reach(board, gun)
    if Trait.BLADESTORM in weapon.traits:
        strength = min(strength + int((most - gap + TOLERANCE) // STORM_BAND), 10)
        ap = max((ap or 7) - 1, 1) if gap <= STORM_BAND + TOLERANCE else ap
    close = gap <= most / 2 + TOLERANCE
    return Blow.of(
        weapon, strength=strength, ap=ap, traits=frozenset(traits), close=close, origin=gun.at
    )
