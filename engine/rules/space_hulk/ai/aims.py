"""What a mission asks of a side, read from its scenario."""

from dataclasses import dataclass

from engine.mission import terms
from engine.mission.measures import written_objectives
from engine.mission.objectives import open_to
from engine.rules.space_hulk.codex import Board
from engine.rules.space_hulk.deploying import zone_squares
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.scene import grid_of
from models.hulk.plan import Square


@dataclass(frozen=True)
class Aims:
    exits: tuple[Square, ...]  # that it may use
    escapes: bool
    seals: bool
    fetches: bool
    wrecks: frozenset[str]  # the ids of fixtures
    ground: tuple[Square, ...]  # to stand on
    quarry: frozenset[str]  # enemy models

    @property
    def attacks(self) -> bool:
        tasks = self.escapes, self.seals, self.fetches, self.wrecks, self.ground, self.quarry
        return any(tasks)


def aims_of(board: Board, side: int) -> Aims:
    return board.remember(("aims", side), lambda: _read(board, side))


def _read(board: Board, side: int) -> Aims:
    grid, name, options = grid_of(board), board.state.sides[side], options_of(board, side)
    wanted = [rule.when for rule in board.scenario.triggers if _favours(rule, name)]
    counted = {w.of for w in wanted if isinstance(w, terms.CountReached) and w.side == name}
    own = [each for each in written_objectives(board) if open_to(board, each, side)]
    pieces = {each.piece for each in own if each.piece}
    pieces |= {w.piece for w in wanted if isinstance(w, terms.PieceDestroyed)}
    zones = [w.zone for w in wanted if isinstance(w, terms.ZoneEntered) and w.side in (None, name)]
    ground = [square for zone in zones for square in zone_squares(board, zone, side)]
    ground += [grid.square(each.at) for each in own if each.kind == "hold"]
    units = {w.unit for w in wanted if isinstance(w, terms.UnitDestroyed)}
    quarry = {w.model for w in wanted if isinstance(w, terms.ModelDestroyed)}
    quarry |= {id for id in board.state.models if id.rpartition(".")[0] in units}
    exits = tuple(way.square for way in grid.exits if way.admits(name))
    return Aims(
        exits,
        escapes=bool(exits) and "escaped" in counted,
        seals="entries-sealed" in counted,
        fetches=options.carries and any(each.kind == "carry" for each in own),
        wrecks=frozenset(pieces),
        ground=tuple(ground),
        quarry=frozenset(quarry),
    )


def _favours(rule: terms.Trigger, side: str) -> bool:
    return any(
        (isinstance(effect, terms.End) and effect.winner == side)
        or (isinstance(effect, terms.Score) and effect.side == side and effect.points > 0)
        for effect in rule.then
    )
