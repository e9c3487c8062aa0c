"""Blast clouds and plasma balls, from one player's turn to the next."""

from msgspec.structs import replace

from engine.actions import Action, roll
from engine.blame import owing_to
from engine.events import CloudChanged, Noted
from engine.rules.classic.clouds import drifted, swollen
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.common.markers import is_hit, under
from engine.rules.second_edition.codex import Board
from engine.templates import Cloud, Template

SHRINKAGE = 0.5  # inches of radius


def stir(board: Board) -> Action[None]:
    """At the start of each player's turn. What was fading is gone, and the rest roll for it."""
    for id, before in board.state.clouds.items():
        if before.kind == "warp light":  # a Gate's marker stays as long as its power does
            continue
        cloud = None if before.fading else (yield from _fate(board, before))
        if cloud != before:
            yield CloudChanged(id, cloud)
        if cloud and cloud.kind == "plasma":
            for model, chance in under(board, [Template(cloud.at, cloud.radius)])[0].items():
                if board.state.models[model].at and (yield from is_hit(chance)):
                    yield from scorch(board, cloud, model)


def scorch(board: Board, cloud: Cloud, model: str) -> Action[None]:
    blow = Blow.shot(board.catalogue.weapons[cloud.weapon], troop_of(board, model))
    burn = harm(board, model, blow, cloud.at).inflict(board, model, "plasma")
    yield from owing_to(cloud.by, burn)


def _fate(board: Board, cloud: Cloud) -> Action[Cloud | None]:
    (face,) = yield from roll(f"for the {cloud.kind}")
    fate = getattr(board.catalogue.charts, cloud.kind)[face - 1]
    yield Noted(f"The {cloud.kind} {fate} (stand-in chart).")
    match fate:
        case "fades":
            return replace(cloud, fading=True)
        case "swells":
            return (yield from swollen(cloud))
        case "halves":
            return replace(cloud, radius=cloud.radius / 2)
        case "shrinks":
            return (
                replace(cloud, radius=cloud.radius - SHRINKAGE)
                if cloud.radius > SHRINKAGE
                else None
            )
        case "drifts":
            return (yield from drifted(board, cloud))
    return cloud if fate == "stays" else None
