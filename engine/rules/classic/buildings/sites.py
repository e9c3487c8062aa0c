"""Which pieces are buildings, and who is in them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import msgspec
import numpy as np

from engine.problems import Problem
from engine.rules.classic.buildings.schema import Buildings
from engine.rules.classic.codex import Board, troop_of
from engine.setup import Scenario
from engine.table.footing import STEP
from models.geometry import Bools, Floats, rotation
from models.spec import unknown
from models.terrain import KINDS
from models.terrain.architecture.roofed import Roofed
from models.terrain.architecture.storeyed import Storeyed
from models.terrain.bunker import Bunker
from models.terrain.piece import STOREY, Piece
from models.terrain.ruin import Ruin


@dataclass(frozen=True, eq=False)
class Site:
    """A piece that can be attacked or that has an inside, as it now stands."""

    id: str
    piece: Piece
    armour: int | None
    origin: Floats
    axes: Floats  # its own frame: across, along the facing, and up
    half: Floats  # of its footprint

    @property
    def name(self) -> str:
        return f"the {self.id.replace('-', ' ')}"

    @property
    def floors(self) -> int:
        """Of walls that can be breached."""
        return (
            self.piece.floors
            if isinstance(self.piece, Storeyed)
            else isinstance(self.piece, Bunker)
        )

    @property
    def intact(self) -> bool:
        """4.1: a ruin is ordinary terrain."""
        return isinstance(self.piece, Roofed | Bunker)

    @cached_property
    def circle(self) -> tuple[float, float, float]:
        """The x, y and radius of one that holds its footprint."""
        return float(self.origin[0]), float(self.origin[1]), math.hypot(*self.half)

    def local(self, points: Floats) -> Floats:
        return (points - self.origin) @ self.axes.T

    def holds(self, points: Floats) -> Bools:
        """Within its walls or on its roof."""
        local = self.local(points)
        above = local[:, 2] > (-STEP if len(self.piece.at) == 3 else -np.inf)
        return (abs(local[:, :2]) < self.half).all(axis=1) & above

    def roofs(self, points: Floats) -> Bools:
        return self.holds(points) & (points[:, 2] - self.origin[2] < self.floors * STOREY - STEP)


def damage_so_far(board: Board) -> bytes:
    """A key for remembering answers about the table, which does not keep old tables alive."""
    return msgspec.json.encode(board.state.terrain)


def sites(board: Board) -> list[Site]:
    table, armours = board.table, board.catalogue.buildings.armour

    def survey() -> list[Site]:
        found = []
        for id, piece in table.pieces.items():
            fallen = isinstance(piece, Ruin) and piece.rubble
            armour = None if fallen else armours.get(id, armours.get(piece.kind))
            origin, half = np.array(piece.origin(table.ground)), np.array(piece.footprint()) / 2
            found.append(Site(id, piece, armour, origin, rotation(piece.facing), half))
        return [site for site in found if site.armour or site.intact]

    return board.remember(("sites", damage_so_far(board)), survey)


def unknown_buildings(scenario: Scenario, buildings: Buildings) -> Iterator[Problem]:
    """An armour value that names no kind of piece, and none on this table, would do nothing."""
    known = [*KINDS, "mesh", *scenario.all_pieces()]
    for name in buildings.armour:
        if name not in known:
            where = ("house_rules", "buildings", "armour", name)
            yield Problem(unknown("piece or kind of piece", name, known), where)


def intact_sites(board: Board) -> list[Site]:
    question = ("intact sites", damage_so_far(board))
    return board.remember(question, lambda: [site for site in sites(board) if site.intact])


def around(points: Floats, among: Iterable[Site], inches: float = 0) -> list[Site]:
    """At least those whose footprints come this near to any of the points."""
    west, south = points[:, :2].min(axis=0, initial=np.inf).tolist()
    east, north = points[:, :2].max(axis=0, initial=-np.inf).tolist()

    def is_near(site: Site) -> bool:
        x, y, radius = site.circle
        gap = math.hypot(max(west - x, x - east, 0), max(south - y, y - north, 0))
        return gap <= radius + inches

    return list(filter(is_near, among))


def houses_around(board: Board, models: Sequence[str], inches: float = 0) -> list[Site]:
    """The intact buildings that any of the models may be in, or this near to."""
    if not (houses := intact_sites(board)):
        return []
    bodies = board.crowd.of(models)
    return around(bodies.at, houses, inches + bodies.radius.max(initial=0))


def indoors(board: Board, points: Floats) -> Bools:
    inside = np.zeros(len(points), bool)
    for site in around(points, intact_sites(board)):
        inside |= site.roofs(points)
    return inside


def house_of(board: Board, models: list[str]) -> Site | None:
    """The intact building that most of the models are inside, if any is in one."""
    if not (houses := houses_around(board, models)):
        return None
    counts = [int(site.roofs(board.crowd.of(models).at).sum()) for site in houses]
    return houses[counts.index(max(counts))] if max(counts) else None


def occupants(board: Board, site: Site) -> list[str]:
    """Those on its roof among them. Its damage table does nothing to vehicles."""

    def find() -> list[str]:
        within = np.flatnonzero(site.holds(board.crowd.bodies.at)).tolist()
        ids = (board.crowd.ids[index] for index in within)
        return [id for id in ids if not troop_of(board, id).vehicle]

    return board.crowd.while_still(("occupants", site.id), find)


def held_against(board: Board, side: int, site: Site) -> bool:
    return any(board.state.side_of(model) != side for model in occupants(board, site))
