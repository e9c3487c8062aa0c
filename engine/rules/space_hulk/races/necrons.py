"""Necrons: Self Repair, the Resurrection Orb and Phase Out."""

from collections.abc import Iterator
from enum import IntEnum

from engine.actions import Action, mark, roll
from engine.events import Noted, Wounded
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.assault import CAUSE, PSYCHIC_BLAST
from engine.rules.space_hulk.codex import AUTOMATIC, Board, force_of, name_of, troop_of, unit_of
from engine.rules.space_hulk.effects import burn
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.extras.devices import lying
from engine.rules.space_hulk.extras.power_fields import FIELD
from engine.rules.space_hulk.harm import leaves_a_body, lose
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.registry import RULES, STEPS, TALLIES, Rule, register
from engine.rules.space_hulk.scene import footprint, moved, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart
from models.geometry import Point
from models.hulk.plan import Square, covered, span_of

FALLEN = "fallen"  # on a casualty that may yet return: its `Remains`
PHASED_OUT = "phased out"  # on sides
REACH = 6  # squares, to a Necron of its type, an orb or a generator
SPYDER_REACH = 12


class Remains(IntEnum):
    NONE = 0
    WRECKED = 1  # only an orb lets it roll
    FACE_DOWN = 2
    FACE_UP = 3


WORDS = {Remains.WRECKED: "wrecked", Remains.FACE_DOWN: "down", Remains.FACE_UP: "regenerating"}


def fallen(board: Board, side: int | None = None) -> dict[str, Remains]:
    state = board.state
    return {
        id: Remains(int(value))
        for id, value in state.marks.get(FALLEN, {}).items()
        if side in (None, state.side_of(id)) and not state.models[id].wounds
    }


def _is_near(board: Board, model: str, squares: tuple[Square, ...], reach: int = REACH) -> bool:
    own = footprint(board, model)
    return any(a[2] == b[2] and apart(a, b) <= reach for a in own for b in squares)


def _remains(board: Board, model: str, killer: str | None, cause: str) -> Remains:
    """What a killing blow leaves. Anything that kills without a roll stops Self Repair."""
    lists, gun, troop = (
        board.catalogue.no_repair,
        board.catalogue.weapons.get(cause),
        troop_of(board, model),
    )
    if not leaves_a_body(board, killer, cause):
        return Remains.NONE
    if gun:
        final = cause in lists.shots or not gun.kills or troop.killed_on(gun) == AUTOMATIC
    elif cause == CAUSE and killer:
        slayer = board.state.models[killer]
        final = any(id in lists.blows for id in (slayer.profile, *slayer.weapons))
    else:
        final = cause != PSYCHIC_BLAST
    if not final:
        return Remains.FACE_DOWN
    return Remains.WRECKED if _orbs(board, model) else Remains.NONE


def _orbs(board: Board, model: str) -> list[str]:
    """The bearers on its side. An orb works until its Lord is beyond repair."""
    side = board.state.side_of(model)
    bearers = (model, *in_play(board, side), *fallen(board, side))
    return [id for id in bearers if has(board, id, "resurrection-orb")]


@register(RULES, "resurrection-orb")
class ResurrectionOrb(Rule):
    """Self Repair asks for it."""


@register(RULES, "repairs-alone")
class RepairsAlone(Rule):
    """Self Repair asks for it."""


@register(RULES, "tomb-spyder")
class TombSpyder(Rule):
    """Self Repair and Phase Out ask for it."""


@register(RULES, "self-repair")
class SelfRepair(Rule):
    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        if troop_of(board, model).repairs_on and board.state.models[model].fell_at:
            yield from clear(board.state, Mark.ON_WATCH, [model])
            yield from mark(FALLEN, [model], _remains(board, model, killer, cause).value)

    def shot_lands(self, board: Board, shot: Shot) -> Action[None]:
        """A section effect finishes those who are face down, and sets back those face up."""
        gun, down = board.catalogue.weapons[shot.weapon], fallen(board)
        if not (down and gun.fills_section and gun.kills) or gun.knocks_down:
            return
        area = set(shots.area_of(board, shot))
        for model, remains in down.items():
            if not area.isdisjoint(footprint(board, model)):
                left = _remains(board, model, shot.firer, shot.weapon)
                yield from _become(
                    board, model, left if remains is Remains.FACE_UP else Remains.NONE
                )

    def labels(self, board: Board) -> Iterator[tuple[Point, str]]:
        for id, remains in fallen(board).items():
            if at := board.state.models[id].fell_at:
                yield at, WORDS[remains].capitalize()


def _become(board: Board, model: str, remains: Remains) -> Action[None]:
    words = WORDS.get(remains, "beyond repair")
    yield Noted(f"{name_of(board, model)} is {words}.", unit_of(board, model))
    yield from mark(FALLEN, [model], remains.value)


def repair_roll(board: Board, model: str) -> int | None:
    """The score that a fallen Necron needs, or None if it may not try."""
    state, scene, need = board.state, scene_of(board), troop_of(board, model).repairs_on
    orbs = (footprint(board, id) for id in _orbs(board, model))
    if state.mark(FALLEN, model) == Remains.WRECKED and not any(
        _is_near(board, model, orb) for orb in orbs
    ):
        return None
    working = (each for each in scene.interior.fittings.values() if each.id not in state.destroyed)
    if need and _is_near(board, model, tuple(f.square for f in working if f.rules.revives)):
        return need - 1
    own = in_play(board, state.side_of(model))
    kin = (id for id in own if state.models[id].profile == state.models[model].profile)
    helped = any(_is_near(board, model, footprint(board, id)) for id in kin)
    spyders = (footprint(board, id) for id in own if has(board, id, "tomb-spyder"))
    helped = helped or any(_is_near(board, model, each, SPYDER_REACH) for each in spyders)
    return need if helped or has(board, model, "repairs-alone") else None


@register(STEPS, "self repair")
def roll_to_repair(board: Board, side: int) -> Action[None]:
    """Each has one chance, and all take it at the same moment."""
    for model, need in {id: repair_roll(board, id) for id in fallen(board, side)}.items():
        purpose = f"Self Repair of {name_of(board, model)}"
        if not need:
            alone = f"{name_of(board, model)} has nothing near enough to help it repair itself."
            yield Noted(alone, unit_of(board, model), aside=True)
        mended = need and (yield from roll(purpose, need=f"{need}+"))[0] >= need
        yield from _become(board, model, Remains.FACE_UP if mended else Remains.NONE)


@register(STEPS, "regenerate")
def regenerate(board: Board, side: int) -> Action[None]:
    for model, remains in fallen(board, side).items():
        if remains is not Remains.FACE_UP:
            continue
        if not (squares := _room_for(board, model)):
            yield from _become(board, model, Remains.NONE)
            continue
        name, body = name_of(board, model), board.state.models[model]
        square = yield from pick_square(board, side, f"Where does {name} rise?", squares)
        yield Noted(f"{name} has repaired itself, and lies prone.", body.unit)
        yield from clear(board.state, FALLEN, [model])
        yield Wounded(model, 1, "Self Repair")
        yield moved(board, model, "deploy", [square])
        yield from mark(Mark.PRONE, [model])
        yield from burn(board, model)


def _room_for(board: Board, model: str) -> list[Square]:
    """Where it fell, even in flames, or if that is blocked the squares beside it."""
    scene, fell = scene_of(board), footprint(board, model)[0]
    span = span_of(board.state.models[model].body.radius)
    taken = {*scene.occupants, *scene.interior.shut, *lying(board, FIELD)}

    def fits(corner: Square) -> bool:
        return all(at in scene.grid.floor and at not in taken for at in covered(corner, span))

    if fits(fell):
        return [fell]
    around = filter(fits, scene.grid.neighbours[fell])
    return sorted(around, key=lambda square: square in scene.interior.effects)


@register(STEPS, "phase out")
def phase_out(board: Board, side: int) -> Action[None]:
    """At a quarter of its strength or less. It counts those who repair themselves, bar Spyders."""
    state = board.state
    force = force_of(board, side)
    menders = (id for id in force if troop_of(board, id).repairs_on)
    counted = [id for id in menders if not has(board, id, "tomb-spyder")]
    left = [id for id in counted if state.models[id].wounds and not state.mark(Mark.GONE, id)]
    if counted and 4 * len(left) <= len(counted):
        yield Noted(f"{state.sides[side]}: the whole force phases out.")
        yield from clear(state, FALLEN, force)
        yield from mark(PHASED_OUT, [state.sides[side]])
        for model in in_play(board, side):
            yield from lose(board, model)


@register(TALLIES, "phased-out")
def phased_out(board: Board, side: int) -> int:
    return int(board.state.mark(PHASED_OUT, board.state.sides[side]))
