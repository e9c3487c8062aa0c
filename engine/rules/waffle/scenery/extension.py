"""Where scenery joins the rest of the rules."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

import numpy as np

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.events import Marked
from engine.mission.demolition import nearest_on_piece
from engine.mission.objectives import place
from engine.orders import Declare
from engine.rules.common.marks import clear
from engine.rules.interface import Sign
from engine.rules.waffle.codex import Board, Weapon, kit_of
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.firing.shooting import why_it_cannot_shoot
from engine.rules.waffle.machines.tactics import best_volley
from engine.rules.waffle.scenery import buildings, debris, emplacements, mysteries, targets
from engine.rules.waffle.scenery.debris import BASE_CONTACT, Prop
from engine.rules.waffle.scenery.schema import Walls
from engine.rules.waffle.terms import Gun, Step
from engine.rules.waffle.traits import Trait
from engine.setup import Objective
from models.geometry import Floats, Point, lengths

TORRENT = 12
OBJECTIVE_REACH = 3


def _is_flamer(weapon: Weapon) -> bool:
    return weapon.template and Trait.FLAME in weapon.traits and not weapon.torrent


def _may_stoke(board: Board, unit: str) -> bool:
    if not any(each.feeds_flames for each in debris.features(board).values()):
        return False
    armed = (m for m in board.members(unit) if any(map(_is_flamer, kit_of(board, m).carried)))
    flamers = any(debris.has_fuel(board, model) for model in armed)
    return flamers and not (board.state.mark(Prop.STOKED, unit) or why_it_cannot_shoot(board, unit))


def _stoking(board: Board, unit: str) -> Iterator[Deed]:
    def worth() -> float:
        foes, stoked = (
            list(board.enemy_distances(unit)),
            board.supposing(Marked(Prop.STOKED, {unit: 1})),
        )
        return best_volley(stoked, unit, foes)[0] - 1e-3

    if _may_stoke(board, unit):
        note = "Its flame weapons near the fuel become Heavy, with Torrent. Then it shoots."
        order = Declare(unit, "draw fuel")
        offer = Offer("Draw fuel", Intent.OTHER, order, worth=worth, details=lambda: [note])
        yield Deed(offer, lambda _: mark(Prop.STOKED, [unit]))


@lru_cache(maxsize=16)
def _stoked(weapon: Weapon) -> Weapon:
    return weapon.but(kind="heavy", torrent=TORRENT)


class Scenery(Extension):
    activities = {  # noqa: RUF012
        Step.SHOOTING: (
            emplacements.MANNING,
            Activity(_may_stoke, _stoking),
            targets.SHOOTING_AT_PIECES,
        ),
        Step.ASSAULT: (targets.STRIKING_AT_PIECES,),
    }

    def interruption(self, board: Board) -> Action[None] | None:
        if not (piece := next(iter(board.state.marks.get(Prop.DOOMED, ())), None)):
            return None
        if isinstance(walls := debris.structures(board).get(piece), Walls):
            return buildings.collapse(board, piece, walls)
        return debris.destroy(board, piece)

    def begin_turn(self, board: Board) -> Action[None]:
        yield from clear(board, Prop.SHOT)
        yield from emplacements.claim(board)

    def end_step(self, board: Board, unit: str, step: Step) -> Action[None]:
        yield from emplacements.claim(board)
        if step is Step.MOVEMENT:
            yield from debris.open_containers(board, unit)
            yield from mysteries.identify(board, unit)
        elif step is Step.SHOOTING:
            yield from clear(board, Prop.STOKED)
            yield from emplacements.fire_automatically(board, unit)

    def end_turn(self, board: Board) -> Action[None]:
        return emplacements.fire_the_rest(board)

    def saved_by(self, board: Board, model: str, piece: str, face: int) -> Action[None]:
        if face == 6:
            yield from debris.stray_shot(board, model, piece)

    def gifts(self, board: Board) -> list[str]:
        finds = chain(debris.opened(board), mysteries.identified(board))
        gifts = [trait for _, found in finds for trait in found.grants]
        return [*gifts, Trait.FEARLESS] if debris.statuary(board) else gifts

    def grants(self, board: Board, model: str, trait: str) -> bool:
        if trait == Trait.FEARLESS and debris.is_inspired(board, model):
            return True
        return debris.is_supplied(board, model, trait) or mysteries.bestows(board, model, trait)

    def adjust(self, board: Board, gun: Gun, target: str) -> Gun:
        stoked = board.state.marks.get(Prop.STOKED)
        drawing = stoked and gun.model and board.state.models[gun.model].unit in stoked
        if drawing and _is_flamer(gun.weapon) and debris.has_fuel(board, gun.model):
            return replace(gun, weapon=_stoked(gun.weapon))
        return gun

    def occupants(self, board: Board, objective: Objective) -> list[str]:
        """Those in a building near the marker, and those against one that has it on its roof."""
        question = ("pieces by", objective.at, board.table, board.state.destroyed)
        beside, beneath = board.remember(question, lambda: _pieces_by(board, objective))
        models = [model for piece in beside for model in buildings.garrison(board, piece)]
        models += (
            model for piece in beneath for model in debris.any_near(board, piece, BASE_CONTACT)
        )
        return list(dict.fromkeys(board.state.models[model].unit for model in models))

    def signs(self, board: Board) -> list[Sign]:
        state, words = board.state, dict[str, str]()
        for piece, side in state.marks.get(Prop.CLAIMED, {}).items():
            words[piece] = f"Guns: {state.sides[int(side) - 1]}"
        for piece, structure in debris.structures(board).items():
            if (left := debris.wounds_left(board, piece)) < structure.wounds:
                health = (
                    f"{left}/{structure.wounds} {'HP' if isinstance(structure, Walls) else 'W'}"
                )
                words[piece] = f"{words[piece]}, {health}" if piece in words else health
        signs = [
            Sign(_above(board, id), text) for id, text in words.items() if id in board.table.pieces
        ]
        for objective, found in mysteries.identified(board):
            x, y, z = place(board, objective)
            gifts = ", ".join(found.grants).replace("-", " ").title()
            signs += [Sign((x, y - objective.radius, z), gifts)] * bool(gifts)
        return signs


def _pieces_by(board: Board, objective: Objective) -> tuple[list[str], list[str]]:
    """The buildings that are near its marker, and the pieces that are beneath it.

    A roof's marker stays in the air when its building collapses, and is held from the ruin.
    """
    table, marker = board.table, np.array([board.place_of(objective)])
    beside, beneath = list[str](), list[str]()
    for piece in buildings.buildings(board):
        gap = lengths(nearest_on_piece(board, piece, marker) - marker)[0]
        if gap <= OBJECTIVE_REACH:
            on_top = gap < 0.01 and marker[0, 2] >= table.shapes[piece].floors[-1] > 1
            (beneath if on_top else beside).append(piece)
    if marker[0, 2] > table.ground.height_at(marker)[0] + 1:
        ruins = (piece for piece in board.state.destroyed if piece in table.pieces)
        beneath += (piece for piece in ruins if _is_over(board, piece, marker))
    return beside, beneath


def _is_over(board: Board, piece: str, marker: Floats) -> bool:
    return bool(lengths((nearest_on_piece(board, piece, marker) - marker)[:, :2])[0] < 0.01)


def _above(board: Board, piece: str) -> Point:
    x, y, *_ = board.table.pieces[piece].at
    return x, y, float(board.table.shapes[piece].solid.vertices[:, 2].max()) + 1
