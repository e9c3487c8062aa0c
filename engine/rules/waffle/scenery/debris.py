"""Battlefield debris: what is near it, what a stray shot does to it, and its end."""

from collections.abc import Iterator
from enum import StrEnum

import numpy as np

from engine.actions import Action, mark, roll
from engine.dice import D3
from engine.events import Noted
from engine.mission.demolition import nearest_on_piece
from engine.mission.wrecking import change_piece
from engine.rules.waffle.attacks.hits import explode, hit_unit
from engine.rules.waffle.attacks.wounds import lone_hit
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.scenery.schema import Feature, Hit, Mystery, Structure, Walls
from engine.rules.waffle.terms import Blow
from engine.rules.waffle.traits import Trait
from engine.table.bodies import TOLERANCE, Bodies
from models.geometry import Floats, as_points, lengths

BASE_CONTACT = 0.5  # inches from a piece's outline, within which a base counts as touching it
SUPPLIES = 2  # inches from an opened container, within which its contents are of use


class Prop(StrEnum):
    # On pieces.
    DAMAGE = "piece damage"  # wounds lost
    DOOMED = "piece doomed"  # it goes once the attack under way is over
    CLAIMED = "claimed"  # the side, from 1
    OPENED = "opened"  # a mysterious container: the roll for what it holds
    IDENTIFIED = "identified"  # on a mysterious objective: the roll for what it is
    # For the turn.
    SHOT = "emplacement fired"  # on "piece/index"
    STOKED = "stoked"  # on units whose flame weapons draw on a fuel reserve


def features(board: Board) -> dict[str, Feature]:
    """By piece id, those that now stand."""
    table, known = board.table, board.catalogue.scenery
    return board.remember(
        ("features", table),
        lambda: {id: known[p.kind] for id, p in table.pieces.items() if p.kind in known},
    )


def structures(board: Board) -> dict[str, Structure | Walls]:
    """The profiles of the pieces that can be attacked."""
    present = features(board).items()
    return board.remember(
        ("structures", board.table),
        lambda: {id: own for id, each in present if (own := each.walls or each.structure)},
    )


def wounds_left(board: Board, piece: str) -> int:
    return structures(board)[piece].wounds - int(board.state.mark(Prop.DAMAGE, piece))


def named(piece: str) -> str:
    return "the " * (not piece[-1].isdigit()) + piece.replace("-", " ")


def gaps_to(board: Board, piece: str, bodies: Bodies) -> Floats:
    return lengths(nearest_on_piece(board, piece, bodies.at) - bodies.at) - bodies.radius


def near(board: Board, piece: str, inches: float) -> list[str]:
    """The models, other than vehicles, whose bases are so near to it."""
    return [model for model in any_near(board, piece, inches) if not troop_of(board, model).vehicle]


def any_near(board: Board, piece: str, inches: float) -> list[str]:
    crowd = board.crowd

    def find() -> list[str]:
        gaps = crowd.while_still(("gaps to", piece), lambda: gaps_to(board, piece, crowd.bodies))
        return [crowd.ids[index] for index in np.flatnonzero(gaps <= inches + TOLERANCE).tolist()]

    return crowd.while_still(("near a piece", piece, inches), find)


def blow_of(hit: Hit) -> Blow:
    return Blow(hit.strength, hit.ap, frozenset({Trait.IGNORES_COVER}))


def stray_shot(board: Board, model: str, piece: str) -> Action[None]:
    """After a cover save of 6. What it does waits until the volley is over."""
    feature = features(board).get(piece)
    if (
        not feature
        or not (feature.flammable or feature.arcs)
        or board.state.mark(Prop.DOOMED, piece)
    ):
        return
    (face,) = yield from roll(f"for {named(piece)} to hold", need="2+")
    if face == 1 and feature.flammable:
        yield from mark(Prop.DOOMED, [piece])
    elif face == 1 and feature.arcs:
        yield Noted(f"Power arcs from {named(piece)}.", board.state.models[model].unit)
        yield from lone_hit(board, model, blow_of(feature.arcs)).inflict(board, model, "explosion")


def destroy(board: Board, piece: str) -> Action[None]:
    """It is taken away first, so that it shields nobody from its own blast."""
    yield from mark(Prop.DOOMED, [piece], 0)
    if not (feature := features(board).get(piece)):
        return
    (centre,) = as_points(np.array([board.table.pieces[piece].origin(board.table.ground)]))
    yield from change_piece(board, piece, None)
    if feature.blast:
        yield Noted(f"The blast from {named(piece)} hits all who are near.", afresh=True)
        radius = board.catalogue.charts.blasts["large"] / 2
        yield from explode(board, centre, radius, blow_of(feature.blast), "explosion")


def statuary(board: Board) -> dict[str, float]:
    """The pieces that inspire, and from how far."""
    return board.remember(
        ("statuary", board.table),
        lambda: {id: each.inspires for id, each in features(board).items() if each.inspires},
    )


def is_inspired(board: Board, model: str) -> bool:
    """By statuary of its own army."""
    army, pieces = troop_of(board, model).army, board.table.pieces
    return any(
        getattr(pieces[piece], "army", None) == army and model in near(board, piece, inches)
        for piece, inches in statuary(board).items()
    )


def has_fuel(board: Board, model: str) -> bool:
    reserves = (
        (id, each.feeds_flames) for id, each in features(board).items() if each.feeds_flames
    )
    return any(model in near(board, piece, inches) for piece, inches in reserves)


def opened(board: Board) -> Iterator[tuple[str, Mystery]]:
    """Each container that has been opened and still stands, and what it turned out to hold."""
    for piece, face in board.state.marks.get(Prop.OPENED, {}).items():
        if feature := features(board).get(piece):
            yield piece, feature.mysteries[int(face) - 1]


def mysterious_containers(board: Board) -> list[str]:
    """Those that belong to no army."""
    pieces, present = board.table.pieces, features(board).items()
    return [id for id, each in present if each.mysteries and not getattr(pieces[id], "army", None)]


def open_containers(board: Board, unit: str) -> Action[None]:
    """Each is opened by the first unit to end a move against it."""
    for piece in mysterious_containers(board):
        if board.state.mark(Prop.OPENED, piece):
            continue
        if set(board.members(unit)).isdisjoint(near(board, piece, BASE_CONTACT)):
            continue
        plan, feature = board.table.pieces[piece], features(board)[piece]
        (face,) = yield from roll("Mysterious Terrain", sides=len(feature.mysteries))
        found = feature.mysteries[face - 1]
        yield from mark(Prop.OPENED, [piece], face)
        yield Noted(f"{board.name(unit)} opens {named(piece)}: {found.text}.", unit)
        if found.gun and not getattr(plan, "guns", True):
            yield from change_piece(board, piece, {"guns": [found.gun]})
        if found.trap:
            yield from hit_unit(board, unit, D3, blow_of(found.trap), "explosion")


def is_supplied(board: Board, model: str, trait: str) -> bool:
    """From an opened container that he is near."""
    return any(
        trait in found.grants and model in near(board, piece, SUPPLIES)
        for piece, found in opened(board)
    )
