"""Core 5: what a unit may do in the shooting phase."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Marked
from engine.odds import Odds
from engine.orders import Declare, IllegalOrder, Order, Shoot
from engine.rules.classic.codex import is_specialist, troop_of
from engine.rules.classic.guessing import enemies_within, misjudgement
from engine.rules.classic.labels import GROUP_LABELS, shot_label
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.gunners import single_gunners
from engine.rules.common.contact import engaged
from engine.rules.common.marks import first_reason
from engine.rules.common.places import named_point, toward_the_enemy
from engine.rules.second_edition.codex import Board, Weapon
from engine.rules.second_edition.firing.firers import Firer, guns_of, ready_firers
from engine.rules.second_edition.firing.ground import plan_ground_shot
from engine.rules.second_edition.firing.gunfire import fall_short, fire, waste
from engine.rules.second_edition.firing.volley import Volley, plan_volley
from engine.rules.second_edition.nerve.morale import in_cover
from engine.table.bodies import TOLERANCE
from models.geometry import Point
from models.words import at_least

CANNOT_SHOOT = {
    Mark.BROKEN: "it is broken",
    Mark.RAN: "it ran",
    Mark.CHARGING: "it charged",
    Mark.OVERWATCH: "it is on overwatch",
    Mark.STUPID: "it is confused",
}
_ANY_RANGE = 1000
NEAREST = 4  # enemy units. Shots at any beyond are among a unit's main offers only as a last resort
SCREEN = 5  # inches toward the enemy, where a shot at the ground is suggested


def _firers(board: Board, order: Shoot) -> list[Firer]:
    if reason := first_reason(board, order.unit, CANNOT_SHOOT):
        raise IllegalOrder(f"{board.name(order.unit)} cannot shoot: {reason}.")
    return ready_firers(board, order.unit, order.group, order.weapon)


def plan(board: Board, order: Shoot, stretch: float = 1) -> Volley:
    """Raises `IllegalOrder` with the reason if the shot cannot be made."""
    firers = _firers(board, order)
    if stretch != 1:
        firers = [replace(firer, stretch=stretch) for firer in firers]
    if order.target is None:
        at = named_point(order.at, "Name a point on the table to aim at.")
        return plan_ground_shot(board, order.unit, firers, at)
    if not board.members(order.target) or board.side(order.target) == board.side(order.unit):
        raise IllegalOrder("The target must be an enemy unit on the table.")
    return plan_volley(board, order.unit, firers, order.target)


def _expected(board: Board, order: Shoot) -> Odds:
    """What the firers expect, which where they may not measure is not quite the truth."""
    try:
        return plan(board, order, misjudgement(board, order.unit)).odds
    except IllegalOrder as refusal:
        return Odds(reason=str(refusal))


def shooting_odds(board: Board, unit: str, target: str) -> Odds:
    """With its guns, or if it has nothing but grenades, with the first of those."""
    guns = _named_guns(board, unit)
    only_grenades = guns and all(gun.kind == "grenade" for gun in guns.values())
    return _expected(board, Shoot(unit, target, weapon=next(iter(guns)) if only_grenades else None))


def volley_offer(label: str, order: Order, volley: Volley) -> Offer:
    return Offer(
        label,
        Intent.ATTACK,
        order,
        target=volley.target,
        odds=lambda: volley.odds,
        details=volley.details,
        templates=(lambda _: volley.templates()) if volley.areas else None,
    )


def _named_guns(board: Board, unit: str) -> dict[str, Weapon]:
    return {id: gun for model in board.members(unit) for id, gun in guns_of(board, model).items()}


def _may_shoot(board: Board, unit: str) -> bool:
    fired = board.state.marks.get(Mark.FIRED, {})
    waiting = not all(map(fired.get, board.members(unit)))
    return waiting and not first_reason(board, unit, CANNOT_SHOOT)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if board.members(unit):
        guns = _named_guns(board, unit)
        yield from _aimed_deeds(board, unit, guns)
        yield from _ground_deeds(board, unit, guns)
        if not _reach(board, unit)[1]:
            yield from _burst_deeds(board, unit, guns)


def _aimed_deeds(
    board: Board, unit: str, guns: dict[str, Weapon], *, distant: bool = False
) -> Iterator[Deed]:
    members = board.members(unit)
    # Grenades and modes are offered by name, and so are the other guns of one who has a jam.
    carried = {id for model in members for id in board.state.models[model].weapons}
    carried -= {id for m in members if board.state.mark(Mark.JAMMED, m) for id in guns_of(board, m)}
    named = {id: gun for id, gun in guns.items() if gun.kind == "grenade" or id not in carried}
    reach, _ = _reach(board, unit)
    furthest = max([reach, *(gun.ranges(10)[1] for gun in named.values())])
    for target, distance in _targets(board, unit, furthest, distant):
        if distance <= reach:
            yield _whole_unit(board, unit, target)
        others = [
            (shot_label(gun), Shoot(unit, target, weapon=id))
            for id, gun in named.items()
            if gun.cloud != "smoke" and distance <= gun.ranges(10)[1]
        ]
        yield from (deed for label, order in others if (deed := _deed(board, label, order)).act)


def _targets(board: Board, unit: str, inches: float, distant: bool) -> Iterator[tuple[str, float]]:
    """Either the nearest few, and more until it can shoot at one, or else the `distant` rest."""
    enemies = iter(enemies_within(board, unit, inches).items())
    reach, has_a_shot = _reach(board, unit)[0], False
    for number, (target, distance) in enumerate(enemies, 1):
        if not distant:
            yield target, distance
        has_a_shot |= distance <= reach and bool(_whole_unit(board, unit, target).act)
        if has_a_shot and number >= NEAREST:
            break
    if distant:
        yield from enemies


def _whole_unit(board: Board, unit: str, target: str) -> Deed:
    return board.for_now(
        ("shoot", unit, target), lambda: _deed(board, "Shoot", Shoot(unit, target))
    )


def _lesser_deeds(board: Board, unit: str) -> Iterator[Deed]:
    """Distant targets, shots by some of a unit, and refusals beyond its reach."""
    if not (members := board.members(unit)):
        return
    yield from _aimed_deeds(board, unit, _named_guns(board, unit), distant=True)
    groups = GROUP_LABELS if len({is_specialist(board, model) for model in members}) > 1 else {}
    reach, refusal = _reach(board, unit)
    for target, distance in board.enemy_distances(unit).items():
        if distance > reach:
            reason = refusal or f"{board.name(target)} is out of range, at {at_least(distance)}."
            yield Deed.refused("Shoot", Intent.ATTACK, Shoot(unit, target), reason)
        elif _whole_unit(board, unit, target).act:
            parts = [(label, Shoot(unit, target, group)) for group, label in groups.items()]
            parts += single_gunners(board, unit, target)
            yield from (deed for label, order in parts if (deed := _deed(board, label, order)).act)


def _ground_deeds(board: Board, unit: str, guns: dict[str, Weapon]) -> Iterator[Deed]:
    nearest = next(iter(board.enemy_distances(unit).values()), np.inf)
    strength = troop_of(board, board.members(unit)[0]).strength
    for id, gun in guns.items():
        # A blast that could reach nobody is not worth holding the phase open for.
        useful = gun.cloud or nearest <= gun.ranges(strength)[1] + gun.blast
        if gun.blast and useful and (at_ground := _ground_deed(board, unit, id, gun)):
            yield at_ground


def _burst_deeds(board: Board, unit: str, guns: dict[str, Weapon]) -> Iterator[Deed]:
    """5.7: a standing order to roll fewer sustained-fire dice."""
    longest = max((gun.sustained_fire for gun in guns.values()), default=0)
    note = "Fewer dice give fewer hits and fewer jams. This holds until it is changed."
    for dice in range(1, longest + 1):
        limit = dice if dice < longest else 0
        if limit != board.state.mark(Mark.SHORT_BURSTS, unit):
            label = f"Bursts of {dice} {'die' if dice == 1 else 'dice'}"
            offer = Offer(label, Intent.OTHER, Declare(unit, label.lower()), details=lambda: [note])
            yield Deed(offer, partial(_limit_bursts, limit), minor=True)


def _limit_bursts(limit: int, order: Declare) -> Action[None]:
    return mark(Mark.SHORT_BURSTS, [order.unit], limit)


def _reach(board: Board, unit: str) -> tuple[float, str]:
    """How far off a target is worth planning a volley at, and why if none is."""
    try:
        furthest = max(firer.reach for firer in _firers(board, Shoot(unit, None)))
    except IllegalOrder as refusal:
        return -1, str(refusal)
    return furthest + TOLERANCE if board.options.pre_measuring else np.inf, ""


def _deed(board: Board, label: str, order: Shoot) -> Deed:
    measuring = board.options.pre_measuring
    try:
        volley = plan(board, order, 1 if measuring else _ANY_RANGE)
    except IllegalOrder as refusal:
        return Deed.refused(label, Intent.ATTACK, order, refusal)
    if measuring:
        return Deed(volley_offer(label, order, volley), lambda _: fire(board, volley, "shooting"))
    offer = Offer(
        label,
        Intent.ATTACK,
        order,
        target=order.target,
        odds=lambda: _expected(board, order),
        weapons=lambda: [attack.weapon for attack in volley.attacks],
    )
    return Deed(offer, lambda _: _fire_unmeasured(board, order, volley))


def _fire_unmeasured(board: Board, order: Shoot, declared: Volley) -> Action[None]:
    """5.2: everyone who was declared has fired, and whoever is out of range has missed."""
    stations = [attack.firer.station for attack in declared.attacks]
    firers = [firer for firer in _firers(board, order) if firer.station in stations]
    assert order.target
    try:
        volley = plan_volley(board, order.unit, firers, order.target)
    except IllegalOrder:
        yield from fall_short(board, declared)
    else:
        yield from fire(board, volley, "shooting")
        fired = {attack.firer.station for attack in volley.attacks}
        yield from waste(board, [a for a in declared.attacks if a.firer.station not in fired])


def _ground_deed(board: Board, unit: str, weapon: str, gun: Weapon) -> Deed | None:
    like = Shoot(unit, None, weapon=weapon)
    try:
        _firers(board, like)
    except IllegalOrder:
        return None
    planned: Callable[[Order], Volley] = cache(partial(plan, board))

    def aim(at: Point) -> Order:
        planned(order := Shoot(unit, None, weapon=weapon, at=at))
        return order

    offer = Offer(
        f"{shot_label(gun)} at the ground",
        Intent.ATTACK,
        aim=aim,
        worth=partial(_wants_a_screen, board, unit) if gun.cloud == "smoke" else None,
        goals=toward_the_enemy(board, unit, SCREEN),
        details=lambda: ["One model fires, and lands it on the very spot on a 6."],
        templates=lambda order: planned(order).templates(),
    )
    return Deed(offer, lambda order: fire(board, planned(order), "shooting"), like)


def _wants_a_screen(board: Board, unit: str) -> bool:
    """It stands in the open, and has no smoke near it yet."""
    gaps = board.crowd.of(board.members(unit)).gaps(board.crowd.clouds)
    return bool(gaps.min(initial=np.inf) > SCREEN) and not in_cover(board, unit)


SHOOTING = Activity(_may_shoot, _deeds)
OTHER_SHOTS = Activity(_may_shoot, _lesser_deeds, in_part=True)


def clear_jams(board: Board) -> Action[None]:
    """5.7: a model that sat out the shooting phase clears one jam."""
    state, cleared = board.state, dict[str, float]()
    for station, jams in state.marks.get(Mark.JAMMED, {}).items():
        model = state.model_at(station)
        busy = state.mark(Mark.FIRED, station) or model.id in engaged(board)
        busy = busy or state.mark(Mark.OVERWATCH, model.unit) or state.mark(Mark.BROKEN, model.unit)
        if board.side(model.unit) == state.active and not busy:
            cleared[station] = jams - 1
    if cleared:
        yield Marked(Mark.JAMMED, cleared)
