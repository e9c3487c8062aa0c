"""Core 11.1: spending a whole move on going up or down one floor."""

from collections.abc import Iterator

from engine.actions import Action, Intent, mark
from engine.activities import Activity, Deed
from engine.orders import IllegalOrder, Move
from engine.rules.classic.buildings.sites import Site, intact_sites
from engine.rules.classic.marks import Mark
from engine.rules.classic.movement import carry_out, checked, move_offer
from engine.rules.classic.paces import Pace
from engine.rules.common.moves import as_order
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.movement import may_move
from engine.rules.second_edition.squads import able
from engine.table.footing import STEP
from engine.table.walking import Walk
from models.geometry import Point
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.piece import STOREY

NOTE = "Point at the floor above or below. It takes the whole move, wherever the stairs are."


def _home(board: Board, unit: str) -> Site | None:
    """The building that the whole of a unit that may move is in or on, if it has a way up."""
    houses = [
        s for s in intact_sites(board) if isinstance(s.piece, Storeyed) and s.piece.levels() > 1
    ]
    if not houses or not board.members(unit) or not may_move(board, unit) or not able(board, unit):
        return None
    at = board.crowd.of(board.members(unit)).at
    return next((site for site in houses if site.holds(at).all()), None)


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if not (site := _home(board, unit)):
        return
    models = able(board, unit)
    offer, (x, y, _) = (
        move_offer(board, "Change floor", Intent.OTHER, models, Pace.STOREY),
        site.origin,
    )
    height = board.crowd.of(models).at[:, 2].mean()
    floors = [
        z for z in board.table.shapes[site.id].floors if STEP < abs(z - height) < STOREY + STEP
    ]

    def walks(order: Move) -> dict[str, Walk]:
        found = checked(board, order, models)
        if all(
            abs(walk.points[-1, 2] - walk.points[0, 2]) < STOREY - STEP for walk in found.values()
        ):
            raise IllegalOrder("Nobody would reach another floor.")
        return found

    def aim(goal: Point) -> Move:
        assert offer.squad
        walks(order := as_order(unit, Pace.STOREY, models, offer.squad.plan(goal)))
        return order

    def climb(order: Move, found: dict[str, Walk]) -> Action[None]:
        yield from mark(Mark.ACTED, [unit])
        yield from carry_out(board, order, found)

    goals = [(float(x), float(y), floor) for floor in floors]
    changing = offer.but(aim=aim, goals=goals, details=lambda: [NOTE])
    yield Deed(changing, lambda order: climb(order, walks(order)), Move(unit, Pace.STOREY))


CHANGING_FLOOR = Activity(_home, _deeds)
