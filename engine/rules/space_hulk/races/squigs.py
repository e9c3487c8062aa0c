"""Squigs: a carpet of small mouths that slips underfoot, eats rubble, and grows back."""

from collections.abc import Iterator

from engine.actions import Action, mark
from engine.events import Noted, PieceChanged, Wounded
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.assault import CAUSE, PSYCHIC_BLAST, was_cut_down
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import destroy, knock_prone
from engine.rules.space_hulk.marks import Mark, clear, count_up
from engine.rules.space_hulk.races.acid_blobs import BLOB
from engine.rules.space_hulk.races.hive_ships import work_sphincters
from engine.rules.space_hulk.registry import RULES, STEP_NEEDS, STEPS, Rule, register
from engine.rules.space_hulk.scene import grid_of, moved, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has
from models.geometry import Point
from models.hulk.plan import Square, covered

REGROWING = "regenerating"  # the starts of its side's turns to go
GNAWING = "on rubble"  # on "squigs/rubble"


def _remains(board: Board) -> dict[str, Square]:
    models, regrowing = board.state.models, board.state.marks.get(REGROWING, ())
    return {id: grid_of(board).square(at) for id in regrowing if (at := models[id].fell_at)}


def _is_flesh(board: Board, model: str) -> bool:
    return troop_of(board, model).race != "necrons" and not has(board, model, "dreadnought")


@register(RULES, "squigs")
class Squigs(Rule):
    def passes(self, board: Board, model: str, other: str) -> bool:
        one, two = (board.catalogue.races[troop_of(board, id).race] for id in (model, other))
        kin = one.of_the_hive and two.of_the_hive
        allied = kin and board.state.side_of(model) == board.state.side_of(other)
        underfoot = allied and (has(board, model, "squigs") or has(board, other, "squigs"))
        return underfoot and not (has(board, model, BLOB) or has(board, other, BLOB))

    def after_assault(self, board: Board, attacker: str, defender: str, lead: int) -> Action[None]:
        winner, loser = (attacker, defender) if lead > 0 else (defender, attacker)
        fed = was_cut_down(board, loser) and _is_flesh(board, loser)
        if fed and has(board, winner, "squigs"):
            yield from mark(Mark.DONE, [winner])

    def after_action(self, board: Board, model: str) -> Action[None]:
        scene = scene_of(board)
        if model not in scene.stands or not has(board, model, "squigs"):
            return
        under = scene.interior.fittings.get(scene.stands[model].square)
        meal = f"{model}/{under.id}" if under and under.rules.slows else None
        for each in list(board.state.marks.get(GNAWING, ())):
            if each.startswith(f"{model}/") and each != meal:
                yield from clear(board.state, GNAWING, [each])
                yield PieceChanged(each.rpartition("/")[2], None)
        if meal:
            yield from mark(GNAWING, [meal])

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        weapon = board.catalogue.weapons.get(cause)
        aimed = cause in (CAUSE, PSYCHIC_BLAST) or (weapon and not weapon.fills_section)
        if aimed and has(board, model, "squigs"):
            yield from mark(REGROWING, [model], 2)

    def shot_lands(self, board: Board, shot: Shot) -> Action[None]:
        gun = board.catalogue.weapons[shot.weapon]
        harms = gun.kills and not gun.knocks_down and "spares-the-hive" not in gun.special
        if harms and gun.fills_section and (remains := _remains(board)):
            area = shots.area_of(board, shot)
            yield from clear(board.state, REGROWING, [id for id in remains if remains[id] in area])

    def labels(self, board: Board) -> Iterator[tuple[Point, str]]:
        for square in _remains(board).values():
            yield grid_of(board).point(square), "Squigs regrowing"


STEP_NEEDS["regenerate squigs"] = "squigs"


@register(STEPS, "regenerate squigs")
def regenerate(board: Board, side: int) -> Action[None]:
    for squigs, square in _remains(board).items():
        if board.state.side_of(squigs) != side:
            continue
        if board.state.mark(REGROWING, squigs) > 1:
            yield from count_up(board.state, REGROWING, squigs, -1)
            continue
        if occupant := scene_of(board).occupants.get(square):
            yield from _oust(board, occupant, squigs, square)
        if scene_of(board).is_free(square):
            unit = unit_of(board, squigs)
            yield from clear(board.state, REGROWING, [squigs])
            yield from clear(board.state, Mark.PRONE, [squigs])
            yield Noted(f"{name_of(board, squigs)} grows back.", unit)
            yield Wounded(squigs, 1, "regeneration")
            yield moved(board, squigs, "deploy", [square], 0)
    yield from work_sphincters(board)


def _oust(board: Board, model: str, squigs: str, square: Square) -> Action[None]:
    """It is pushed to a square beside, and eaten if there is none."""
    scene, side = scene_of(board), board.state.side_of(squigs)
    stand = scene.stands[model]

    def fits(corner: Square) -> bool:
        squares = covered(corner, stand.span)
        return all(at != square and (scene.is_free(at) or at in stand.squares) for at in squares)

    free = [] if stand.carriage else list(filter(fits, scene.grid.neighbours[stand.square]))
    if not free:
        yield from destroy(board, model, squigs, "squigs")
        return
    question = f"Squigs grow back under {name_of(board, model)}. Where does it go?"
    yield moved(board, model, "walk", [(yield from pick_square(board, side, question, free))])
    if stand.side != side:
        yield from knock_prone(board, model)
