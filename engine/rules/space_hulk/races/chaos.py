"""Chaos Dreadnoughts: the arc of each mount, volleys, command points and wreckage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from engine.actions import Action, Intent
from engine.activities import Deed
from engine.events import Noted, PieceChanged
from engine.orders import Declare
from engine.rules.space_hulk import blips, bursts, shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, Codex, name_of, unit_of
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.registry import LIST_RULES, RULES, Kits, Rule, register
from engine.rules.space_hulk.scene import footprint, is_clear, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import in_fire_arc, relative
from models.hulk.plan import Square, fixture_id

MOST_MOUNTS = 4


@dataclass(frozen=True)
class Mount:
    """A gun, and the places that it fires from. A target must be in the arc of every place."""

    modes: tuple[str, ...]
    places: tuple[tuple[Square, ...], ...]


def mounts_of(board: Board, model: str) -> list[Mount]:
    """Four take a square each, rear left first. Two take a side each. The bolters lie between."""
    stand, weapons = scene_of(board).stands[model], board.catalogue.weapons
    carried = board.state.models[model].weapons
    squares = sorted(stand.squares, key=lambda at: relative(stand.square, stand.turn, at))
    heavy = [id for id in carried if "mounted" in weapons[id].special]
    places = [(at,) for at in squares] if len(heavy) > 2 else [(*squares[::2],), (*squares[1::2],)]
    mounts = [Mount((id,), tuple(places)) for id in carried if id not in heavy]
    for id, place in zip(heavy, places, strict=False):
        mounts.append(Mount((id, *weapons[id].modes), (place,)))
    return mounts


def bears(board: Board, mount: Mount, shot: Shot) -> bool:
    """The Dreadnought's own bulk hides nothing from it."""
    scene = scene_of(board)
    stand = scene.stands[shot.firer or ""]
    arcs = [[at for at in own if in_fire_arc(at, stand.turn, shot.square)] for own in mount.places]
    lines = (scene.grid.lines(eye).get(shot.square) for eyes in arcs for eye in eyes)
    blocking = scene.blocking.difference(stand.squares)
    sees = any(line is not None and is_clear(line, blocking) for line in lines)
    return shot.weapon in mount.modes and all(arcs) and sees


@register(RULES, "mounted")
class Mounted(Rule):
    """`mounts_of` asks for it."""


@register(RULES, "dreadnought")
class Dreadnought(Rule):
    def may_command(self, board: Board, model: str, may: bool) -> bool:
        if not has(board, model, "dreadnought"):
            return may
        side = board.state.side_of(model)
        own = scene_of(board).friends(side)
        return may and any(not has(board, id, "dreadnought") for id in own)

    def obstacle(self, board: Board, shot: Shot) -> str:
        if not shot.firer or not has(board, shot.firer, "dreadnought"):
            return ""
        covers = any(bears(board, mount, shot) for mount in mounts_of(board, shot.firer))
        return "That gun cannot be brought to bear." * (not covers)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model = actor.board, actor.model
        if not actor.stand or actor.interrupting or not has(board, model, "dreadnought"):
            return
        found = bursts.open_shots(board, model, shooting.guns_of(board, model))
        for cost in sorted({board.catalogue.weapons[shot.weapon].cost for shot in found}):
            yield actor.deed(
                "fire",
                "Volley",
                cost,
                partial(_volley, board, model, cost),
                Intent.OTHER,
                Declare(actor.unit, f"volley {cost}"),
                worth=partial(_worth, actor.known, found, cost),
                details=partial(list, [f"Each gun in turn has {cost} AP to fire with."]),
            )

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        if has(board, model, "dreadnought"):
            scene = scene_of(board)
            for square in footprint(board, model):
                if square not in scene.interior.fittings:
                    wreck = {"kind": "rubble", "at": scene.grid.point(square), "open": False}
                    yield PieceChanged(fixture_id("rubble", square), wreck)


def _worth(board: Board, found: Sequence[Shot], points: int) -> float:
    """The best shot of each gun that it could fire, for each action point."""
    best: dict[str, float] = {}
    for shot in found:
        gun = board.catalogue.weapons[shot.weapon]
        if gun.cost <= points:
            gain, source = bursts.gain(shots.odds_of(board, shot)), gun.fed_by or shot.weapon
            best[source] = max(best.get(source, 0), gain * (points // max(gun.cost, 1)))
    return sum(best.values()) / max(points, 1)


def _volley(board: Board, model: str, points: int) -> Action[None]:
    """A gun that is left for another has finished."""
    yield Noted(f"{name_of(board, model)} fires a volley.", unit_of(board, model))
    mounts, weapons = mounts_of(board, model), board.catalogue.weapons
    left, current = dict.fromkeys(range(len(mounts)), points), None
    while True:
        owners = {
            shot: number
            for number in sorted(left, key=lambda number: number == current)
            for shot in bursts.open_shots(board, model, mounts[number].modes)
            if max(weapons[shot.weapon].cost, 1) <= left[number]
            and bears(board, mounts[number], shot)
        }
        question = "Choose the volley's next shot. A gun that you leave has finished."
        if not (shot := (yield from bursts.pick_shot(board, question, list(owners)))):
            return
        previous, current = current, owners[shot]
        if previous not in (None, current):
            left = {number: own for number, own in left.items() if number != previous}
            yield from clear(board.state, Mark.AIM)
            shot = Shot(model, shot.weapon, shot.square)
        left[current] -= max(weapons[shot.weapon].cost, 1)
        yield from shooting.take_shot(board, model, shot, 0, steady=True)
        yield from blips.look_again(board)


@register(LIST_RULES, "dreadnought mounts")
def too_many_mounts(codex: Codex, army: Kits) -> Iterator[str]:
    for profile, kit in army:
        if sum("mounted" in codex.weapons[id].special for id in kit) > MOST_MOUNTS:
            yield f"A {codex.profiles[profile].name} has at most {MOST_MOUNTS} mounts."
