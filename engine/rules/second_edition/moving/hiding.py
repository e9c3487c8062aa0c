"""Core 4.5.2: hiding, spotting and detection."""

from collections.abc import Iterator, Mapping

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Moved, Noted
from engine.orders import Declare
from engine.rules.classic.buildings.sites import damage_so_far
from engine.rules.classic.codex import LARGE_BASE, has, is_vehicle, troop_of
from engine.rules.classic.guessing import enemies_within
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait
from engine.rules.classic.vehicles.squadrons import hiders
from engine.rules.common.contact import in_combat
from engine.rules.common.marks import first_reason, unmark
from engine.rules.second_edition.codex import Board
from engine.table.bodies import TOLERANCE, Bodies
from engine.table.clearance import SHELTER_REACH
from engine.table.footing import SKIN, beside_solid
from engine.table.sight import Sight, View
from engine.table.solids import UP
from engine.table.walking import Walk
from models.geometry import as_points
from models.terrain.piece import Cover

GUNSHOT = 72  # inches, beyond which it does not matter who has a unit in the open
DANGER = 36  # inches within which an enemy is worth hiding from
_HURRIED = "A unit that ran, charged, fled or is in combat cannot hide."
_CANNOT_HIDE = {
    Mark.RAN: _HURRIED,
    Mark.CHARGING: _HURRIED,
    Mark.FLED: _HURRIED,
    Mark.STUPID: "It is too confused to hide.",
}


def is_large(board: Board, model: str) -> bool:
    return board.state.models[model].body.radius >= LARGE_BASE


def is_concealed(board: Board, unit: str) -> bool:
    """Every model is in cover or right behind something, and no enemy has him in the open."""

    def judge() -> bool:
        if not _is_sheltered(board, unit):
            return False
        # The nearest enemies usually settle it.
        enemies = (board.members(enemy) for enemy in enemies_within(board, unit, GUNSHOT))
        views = (board.crowd.sight(viewers, hiders(board, unit)) for viewers in enemies)
        return not any(map(_in_the_open, views))

    return board.crowd.remember(("concealed", unit), judge)


def _is_sheltered(board: Board, unit: str) -> bool:
    bodies = board.crowd.of(hiders(board, unit))
    question = ("sheltered", damage_so_far(board), bodies.key)
    return board.remember(question, lambda: _all_sheltered(board, bodies))


def _all_sheltered(board: Board, bodies: Bodies) -> bool:
    sheltered = beside_solid(board.table, bodies.at, float(bodies.radius.max()) + SHELTER_REACH)
    model, area = board.table.areas.holding(bodies.at + UP * SKIN)
    sheltered[model[board.table.areas.cover[area] > 0]] = True
    return bool(sheltered.all())


def stays_concealed(board: Board, unit: str, walks: Mapping[str, Walk]) -> bool:
    """It would end concealed, and no enemy would have anyone in the open at any stride."""
    ends = {model: as_points(walk.points[-1:]) for model, walk in walks.items()}
    if not is_concealed(board.supposing(Moved(unit, "", ends, dict.fromkeys(ends, 0.0))), unit):
        return False
    crowd, crew = board.crowd, hiders(board, unit)
    trails = [(model, at) for model in crew if model in walks for at in walks[model].points[1:]]
    if not trails:
        return True
    models, places = zip(*trails, strict=True)
    strides, bystanders = crowd.of(models).moved_to(np.array(places)), crowd.apart_from(list(walks))
    enemies = (crowd.of(board.members(enemy)) for enemy in enemies_within(board, unit, GUNSHOT))
    views = (Sight(board.table, each, strides, bystanders, clouds=crowd.clouds) for each in enemies)
    return not any(map(_in_the_open, views))


def _in_the_open(view: Sight | View) -> bool:
    return bool((view.visible & (view.cover == Cover.NONE)).any())


def why_it_cannot_hide(board: Board, unit: str) -> str:
    if reason := _why_not_anywhere(board, unit):
        return reason
    return "" if is_concealed(board, unit) else "Every model must be in cover to hide."


def _why_not_anywhere(board: Board, unit: str) -> str:
    if reason := first_reason(board, unit, _CANNOT_HIDE):
        return reason
    members = hiders(board, unit)  # 2.3 f
    too_big = (
        is_large(board, m) or troop_of(board, m).mount or has(board, m, Trait.NEVER_HIDES)
        for m in members
    )
    if is_vehicle(board, unit) or board.remember(("too big", *members), lambda: any(too_big)):
        return "It is too big to hide."
    return _HURRIED if in_combat(board, unit) else ""


def hide(board: Board, unit: str) -> Action[None]:
    yield from mark(Mark.HIDDEN, [unit])
    yield Noted(f"{board.name(unit)} hides.", unit)


def reveal(board: Board, unit: str) -> Action[None]:
    if board.state.mark(Mark.HIDDEN, unit):
        yield from mark(Mark.HIDDEN, [unit], 0)
        seekers = (_known_to(unit, side) for side in range(len(board.state.sides)))
        yield from unmark(board, Mark.DETECTED, [unit, *seekers])
        yield Noted(f"{board.name(unit)} breaks cover.", unit)


def spots(board: Board, unit: str, hidden: str) -> bool:
    """One of its models is within his Initiative, in inches, of a hidden model in his sight."""
    crowd, ours, theirs = board.crowd, board.members(unit), board.members(hidden)
    wits = np.array([[troop_of(board, model).initiative + TOLERANCE] for model in ours])
    near = crowd.of(ours).gaps(crowd.of(theirs)) <= wits
    return bool(near.any() and (near & crowd.sight(ours, theirs).visible).any())


def next_discovery(board: Board) -> Action[None] | None:
    """Spotters tell their whole side, and a hidden unit that is engaged is hidden no longer."""
    for unit in board.state.marks.get(Mark.HIDDEN, {}):
        if not board.members(unit):
            continue
        if in_combat(board, unit):
            return reveal(board, unit)
        near = (enemy for enemy, gap in board.enemy_distances(unit).items() if gap <= 10)
        for enemy in near:
            if not is_detected(board, unit, board.side(enemy)) and spots(board, enemy, unit):
                return detect(board, unit, board.side(enemy))
    return None


def _known_to(unit: str, side: int) -> str:
    return f"{unit}/{side}"


def is_detected(board: Board, unit: str, side: int) -> bool:
    return bool(board.state.mark(Mark.DETECTED, _known_to(unit, side)))


def detect(board: Board, unit: str, side: int) -> Action[None]:
    yield from mark(Mark.DETECTED, [unit, _known_to(unit, side)])
    yield Noted(f"{board.name(unit)} is detected by {board.state.sides[side]}.", unit)


def _may_hide(board: Board, unit: str) -> bool:
    unhidden = board.members(unit) and not board.state.mark(Mark.HIDDEN, unit)
    return bool(unhidden) and not _why_not_anywhere(board, unit) and _is_sheltered(board, unit)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    order = Declare(unit, "hide")
    if not board.members(unit) or board.state.mark(Mark.HIDDEN, unit) or is_vehicle(board, unit):
        return
    if reason := why_it_cannot_hide(board, unit):
        yield Deed.refused("Hide", Intent.OTHER, order, reason)
        return

    def worth() -> float:
        """It costs nothing, since the unit may still shoot and so come out again."""
        return any(gap < DANGER for gap in board.enemy_distances(unit).values())

    def act(_: Declare) -> Action[None]:
        if board.state.turn:
            yield from mark(Mark.ACTED, [unit])
        yield from hide(board, unit)

    note = "It cannot be shot at until it is spotted, shoots or leaves cover. This ends its move."
    yield Deed(Offer("Hide", Intent.OTHER, order, worth=worth, details=lambda: [note]), act)


HIDING = Activity(_may_hide, _deeds)
