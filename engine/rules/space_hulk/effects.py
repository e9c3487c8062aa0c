"""What a shot does when it lands, and the section effects that stay behind."""

from collections.abc import Iterable

from engine.actions import Action, mark
from engine.blame import owing_to
from engine.events import CloudChanged, Landed, Noted
from engine.rules.space_hulk import blips, shots
from engine.rules.space_hulk.codex import Board, name_of, unit_of
from engine.rules.space_hulk.harm import destroy, knock_prone
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import STEPS, Rule, register
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import rules_with
from engine.templates import Cloud, Template
from models.hulk.plan import SQUARE, Square


def resolve(board: Board, shot: Shot) -> Action[tuple[int, ...]]:
    """Rolls against all that it reaches. Returns the faces rolled against the first."""
    gun, rolls = board.catalogue.weapons[shot.weapon], []
    yield from land(board, shot)
    if gun.area == "arc":
        tried: tuple[str, ...] = ()
        while shot.firer in scene_of(board).stands and (hit := shots.next_hit(board, shot, tried)):
            tried = (*tried, hit.target)
            rolls.append((yield from strike(board, shot, hit)))
            yield from blips.convert_seen(board)
        return rolls[0] if rolls else ()
    hits = shots.hits_of(board, shot)
    if gun.area != "target":
        yield Landed(Template(scene_of(board).grid.point(shot.square), SQUARE))
    yield from _linger(board, shot)
    for hit in hits:
        # One death may have brought about another.
        if (now := shots.hit_on(board, shot, hit.square)) and now.target == hit.target:
            rolls.append((yield from strike(board, shot, hit)))
    return rolls[0] if rolls else ()


def land(board: Board, shot: Shot) -> Action[None]:
    """What it does before any dice, as to those who lie fallen where it lands."""
    for rule in rules_with(board, Rule.shot_lands):
        yield from rule.shot_lands(board, shot)


def strike(board: Board, shot: Shot, hit: Hit) -> Action[tuple[int, ...]]:
    knocks_down = board.catalogue.weapons[shot.weapon].knocks_down
    purpose = "to knock down" if knocks_down else "to kill"
    destroyed, faces = yield from hit.roll(purpose, hit.target)
    if destroyed and knocks_down:
        yield from knock_prone(board, hit.target)
    elif destroyed:
        yield from destroy(board, hit.target, shot.firer, shot.weapon)
    yield from after_roll(board, shot, faces)
    return faces


def after_roll(board: Board, shot: Shot, faces: tuple[int, ...]) -> Action[None]:
    for rule in rules_with(board, Rule.after_roll):
        yield from rule.after_roll(board, shot, faces)


def strike_squares(board: Board, shot: Shot, squares: Iterable[Square]) -> Action[None]:
    """Rolls once against whatever is on them, for a blast of a shape of its own."""
    struck = set[str]()
    for square in squares:
        if (hit := shots.hit_on(board, shot, square)) and hit.target not in struck:
            struck.add(hit.target)
            yield from strike(board, shot, hit)


def _linger(board: Board, shot: Shot) -> Action[None]:
    if board.catalogue.weapons[shot.weapon].lingers and shot.firer:
        id = yield from leave_marker(board, shot, shots.area_of(board, shot))
        yield from mark(Mark.CAUSED_BY, [id], board.state.side_of(shot.firer) + 1)


def leave_marker(board: Board, shot: Shot, squares: Iterable[Square]) -> Action[str]:
    """Returns its id. Fresh flames take the place of old ones, whatever lit them."""
    grid, squares = scene_of(board).grid, sorted(squares)
    kind = board.catalogue.weapons[shot.weapon].lingers or "fire"
    id = f"{kind if kind == 'fire' else shot.weapon} at {squares[0]}"
    spread = tuple(map(grid.point, squares))
    at, by = grid.point(shot.square), unit_of(board, shot.firer) if shot.firer else ""
    yield CloudChanged(id, Cloud(kind, at, SQUARE / 2, shot.weapon, spread=spread, by=by))
    return id


def burn(board: Board, model: str) -> Action[None]:
    """A model in a section effect rolls against it again."""
    scene = scene_of(board)
    squares = scene.stands[model].squares if model in scene.stands else ()
    if square := next((each for each in squares if each in scene.interior.effects), None):
        cloud = board.state.clouds[scene.interior.effects[square]]
        shot = Shot(None, cloud.weapon, square)
        if hit := shots.hit_on(board, shot, square):
            caught = f"{name_of(board, model)} is in the {board.substance(cloud)}."
            yield Noted(caught, unit_of(board, model), afresh=True)
            yield from owing_to(cloud.by, strike(board, shot, hit))


@register(STEPS, "section effects")
def burn_survivors(board: Board, side: int) -> Action[None]:
    for model in list(scene_of(board).stands) if board.state.clouds else ():
        yield from burn(board, model)


def lift_effects(board: Board, side: int) -> Action[None]:
    for id, owner in board.state.marks.get(Mark.CAUSED_BY, {}).items():
        if owner == side + 1:
            yield CloudChanged(id, None)
            yield from mark(Mark.CAUSED_BY, [id], 0)
