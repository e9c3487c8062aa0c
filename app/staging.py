"""Puts a board on a stage: its table, its miniatures and its mission's markers."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from app import cloud_looks
from app.battle.wording import initials, spoken
from app.view import overlays
from app.view.stage import Figure, Mark, Stage
from engine.board import Board
from engine.mission.objectives import Standing, standings
from engine.mission.zones import zones_in_play
from engine.state import Model
from engine.templates import Cloud
from models.colours import legible
from models.geometry import Point
from models.hulk.plan import DECK_RISE, SQUARE, Square
from models.miniatures import Miniature

MOST_BADGES = 3  # over one model. The last of them counts any more, which its card lists.
DECK_PITCH = 63.0  # steep enough to see over the walls


def miniature(board: Board[Any], model: Model) -> Miniature:
    catalogue, unit = board.catalogue, board.state.units[model.unit]
    looks = (catalogue.weapons[weapon].look for weapon in model.weapons)
    return Miniature(
        catalogue.profiles[model.profile].look,
        tuple(look for look in looks if look),
        board.scenario.scheme(unit.side),
        model.body.radius,
        model.body.height,
        model.leader,
        variant=int(model.id.rpartition(".")[2]),
        figurine=board.scenario.miniatures.get(model.profile),
    )


def badges(board: Board[Any], model: Model) -> tuple[str, ...]:
    """Its own markers. The unit's, and any that all its models have, go on the first alone."""
    state, members, shown = board.state, board.members(model.unit), []
    for name, label in board.rules.badges.items():
        own = state.mark(name, model.id)
        shared = own and all(state.mark(name, member) for member in members)
        if (own and not shared) or (
            members[0] == model.id and (own or state.mark(name, model.unit))
        ):
            shown.append(label)
    if len(shown) > MOST_BADGES:
        shown[MOST_BADGES - 1 :] = [f"+{len(shown) - MOST_BADGES + 1}"]
    troop = board.catalogue.profiles[model.profile]
    health = f"{model.wounds}/{troop.wounds} {initials(troop.wound_name)}"
    return (*shown, health) if model.wounds < troop.wounds else tuple(shown)


def figures(board: Board[Any], rings: Mapping[str, Mark] | None = None) -> dict[str, Figure]:
    """A figure for each model on the table. `rings` is by model id or by unit id."""
    rings, surveyor = rings or {}, board.rules.surveyor
    shown = {
        id: Figure(
            miniature(board, model),
            model.at,
            model.facing,
            rings.get(id) or rings.get(model.unit),
            badges(board, model),
            squad=model.unit,
        )
        for id, model in board.state.models.items()
        if model.at
    }
    if not surveyor:
        return shown
    for id, (at, facing) in surveyor.waiting(board).items():
        model = board.state.models[id]
        shown[id] = Figure(miniature(board, model), at, facing, rings.get(model.unit))
    return {
        id: replace(
            figure,
            badges=(*map(str, filter(None, [surveyor.action_points(board, id)])), *figure.badges),
            pulsing=surveyor.is_unidentified(board, id),
        )
        for id, figure in shown.items()
    }


def flags(board: Board[Any]) -> list[overlays.Overlay]:
    """The mission's zones, and its objectives as they now stand."""
    areas: list[overlays.Overlay] = [
        overlays.Zone(zone.at, zone.size, 0, overlays.YELLOW, spoken(name), dashed=True)
        for name, zone in zones_in_play(board).items()
    ]
    return areas + [
        overlays.Flag(
            each.at,
            overlays.YELLOW if each.side is None else board.scenario.scheme(each.side).primary,
            _flag_text(board, each),
            each.radius,
        )
        for each in standings(board)
    ]


def _flag_text(board: Board[Any], standing: Standing) -> str:
    """It is short, because it hangs where the fighting is thickest."""
    objective, status = standing.objective, standing.status
    if objective.kind == "hold" and standing.side is not None:
        status = board.state.sides[standing.side]
    return " · ".join(filter(None, (spoken(objective.id), status)))


def zones(board: Board[Any]) -> list[overlays.Overlay]:
    rules, scenario = board.rules, board.scenario
    if rules.surveyor:
        starts = (rules.surveyor.grid(board).starts(side.name) for side in scenario.sides)
        return [tiles(board, squares, "corners", overlays.GREEN) for squares in starts]
    areas = [rules.zone(board, side) for side in range(len(scenario.sides))]
    return [
        overlays.Zone(area.at, area.size, 0, scenario.scheme(index).primary, side.name, dashed=True)
        for index, (side, area) in enumerate(zip(scenario.sides, areas, strict=True))
    ]


def tiles(
    board: Board[Any], squares: Iterable[Square], pattern: overlays.Pattern, colour: str
) -> overlays.Tiles:
    """Some of the squares of a board's decks."""
    assert board.rules.surveyor
    centres = map(board.rules.surveyor.grid(board).point, sorted(squares))
    return overlays.Tiles(tuple(centres), SQUARE, pattern, colour)


def lanes(board: Board[Any]) -> list[overlays.Overlay]:
    surveyor = board.rules.surveyor
    if not surveyor:
        return []
    return [replace(tiles(board, surveyor.lanes(board), "hatch", overlays.RED), opacity=0.6)]


def whole_ship(board: Board[Any]) -> list[Point]:
    """Every square, and the signs outside the entries and exits. A table has none."""
    if not (surveyor := board.rules.surveyor):
        return []
    grid = surveyor.grid(board)
    return [*map(grid.point, grid.floor), *(sign.at for sign in board.rules.signs(board))]


def set_table(stage: Stage, board: Board[Any]) -> None:
    """Everything but the figures."""
    table = board.table
    stage.set_ground(table.ground, table.tabletop.theme, board.rules.light(board))
    stage.set_pieces(table.shapes)
    stage.set_overlay("mission", flags(board))
    stage.set_overlay("lanes", lanes(board))
    set_signs(stage, board)


def set_signs(stage: Stage, board: Board[Any]) -> None:
    """And clouds. Those on a deck that is cut away go with it."""
    top = _highest_shown(stage, board)
    sides = range(len(board.state.sides))
    inks = {None: overlays.WHITE} | {n: legible(board.scenario.scheme(n).primary) for n in sides}
    signs = [
        overlays.Label(sign.at, sign.text, inks[sign.side]) for sign in board.rules.signs(board)
    ]
    stage.set_overlay("signs", [sign for sign in signs if sign.at[2] < top])
    set_clouds(stage, board, {})


def set_clouds(stage: Stage, board: Board[Any], changing: Mapping[str, Cloud]) -> None:
    top, clouds = _highest_shown(stage, board), {**board.state.clouds, **changing}
    parts = (part for cloud in clouds.values() for part in cloud_looks.drawn(cloud))
    stage.set_overlay("clouds", [part for part in parts if part.at[2] < top])


def _highest_shown(stage: Stage, board: Board[Any]) -> float:
    return stage.cutaway * DECK_RISE if stage.cutaway and board.scenario.decks else math.inf


def set_board(stage: Stage, board: Board[Any], rings: Mapping[str, Mark] | None = None) -> None:
    set_table(stage, board)
    stage.set_figures(figures(board, rings))
