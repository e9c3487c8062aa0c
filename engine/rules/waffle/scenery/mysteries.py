"""Mysterious Objectives, whose table is a stand-in."""

from collections.abc import Iterator

from engine.actions import Action, mark, roll
from engine.dice import D3
from engine.events import Noted
from engine.mission.objectives import all_objectives, place
from engine.rules.waffle.attacks.hits import hit_unit
from engine.rules.waffle.codex import Board
from engine.rules.waffle.scenery import debris
from engine.rules.waffle.scenery.debris import BASE_CONTACT, Prop
from engine.rules.waffle.scenery.schema import Mystery
from engine.setup import Objective
from engine.table.bodies import TOLERANCE, Bodies, Body
from models.geometry import Point


def mysterious(board: Board) -> list[Objective]:
    """Of those that are held: all by the option, or else any at a container of no army."""
    held = [each for each in all_objectives(board) if each.kind == "hold"]
    if board.options.mysterious_objectives:
        return held
    return [each for each in held if _is_at_a_crate(board, place(board, each))]


def _is_at_a_crate(board: Board, at: Point) -> bool:
    def find() -> bool:
        marker, crates = Bodies.of([at], [Body(0, 0)]), debris.mysterious_containers(board)
        return any(debris.gaps_to(board, crate, marker)[0] <= BASE_CONTACT for crate in crates)

    return board.remember(("at a crate", at, board.table), find)


def identified(board: Board) -> Iterator[tuple[Objective, Mystery]]:
    if faces := board.state.marks.get(Prop.IDENTIFIED):
        table = board.catalogue.mysterious_objectives
        for objective in (each for each in all_objectives(board) if each.id in faces):
            yield objective, table[int(faces[objective.id]) - 1]


def _is_near(board: Board, models: list[str], objective: Objective) -> bool:
    marker = Bodies.of([place(board, objective)], [Body(0, 0)])
    return bool(
        models and marker.gaps(board.crowd.of(models)).min() <= objective.radius + TOLERANCE
    )


def identify(board: Board, unit: str) -> Action[None]:
    """The first unit to end its Movement phase near one rolls for it."""
    table = board.catalogue.mysterious_objectives
    for objective in mysterious(board):
        known = board.state.mark(Prop.IDENTIFIED, objective.id)
        if known or not _is_near(board, board.members(unit), objective):
            continue
        (face,) = yield from roll("Mysterious Objective", sides=len(table))
        found = table[face - 1]
        yield from mark(Prop.IDENTIFIED, [objective.id], face)
        yield Noted(f"{board.name(unit)} searches {objective.title}: {found.text}.", unit)
        if found.trap:
            yield from hit_unit(board, unit, D3, debris.blow_of(found.trap), "explosion")


def bestows(board: Board, model: str, trait: str) -> bool:
    """On the whole of any unit that is near."""
    return any(
        trait in found.grants
        and _is_near(board, board.members(board.state.models[model].unit), objective)
        for objective, found in identified(board)
    )
