"""The ship at one moment: who and what is on each square, and who can see it."""

from collections.abc import Callable, Container, Iterable
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from engine.crowd import Answer
from engine.events import Moved
from engine.rules.space_hulk.codex import Board, Feature, troop_of
from engine.table.grid import Grid, Line, apart, beside, in_fire_arc, relative
from models.hulk.plan import Square, covered, fixture_id, span_of

VIEWS = 20_000  # that a battle remembers


class Fitting(NamedTuple):
    id: str
    kind: str
    square: Square
    open: bool
    rules: Feature


class Stand(NamedTuple):
    """A model on the board."""

    side: int
    square: Square  # its top left one
    turn: int  # its facing, in quarter turns from up the page
    squares: tuple[Square, ...]
    span: int
    blip: bool
    carriage: bool = False
    sight: str = "front"
    of_the_hive: bool = False
    low: bool = False
    vermin: bool = False


def grid_of(board: Board) -> Grid:
    return board.remember("grid", lambda: Grid(board.scenario.decks))


def is_clear(line: Line, blocked: Container[Square]) -> bool:
    """Loops, since a battle spends much of its time here."""
    for gap in line:
        for square in gap:
            if square not in blocked:
                break
        else:
            return False
    return True


def _fittings_of(board: Board) -> dict[Square, Fitting]:
    """The scenario's, as the battle has left them."""
    grid = grid_of(board)
    pieces: dict[str, dict[str, Any] | None] = {
        fixture_id(kind, at): {"kind": kind, "at": grid.point(at), "open": kind == "bulkhead"}
        for kind, at in grid.fixtures()
    }
    for id, change in board.state.terrain.items():
        pieces[id] = change and (pieces.get(id) or {}) | change
    fittings: dict[Square, Fitting] = {}
    for id, piece in pieces.items():
        if piece:
            square, rules = grid.square(piece["at"]), board.catalogue.features[piece["kind"]]
            fittings[square] = Fitting(id, piece["kind"], square, piece["open"], rules)
    return fittings


class Interior:
    """Fixtures and section effects. It lasts until one of them changes."""

    def __init__(self, board: Board) -> None:
        self.terrain, self.clouds = board.state.terrain, board.state.clouds
        self.grid = grid = grid_of(board)
        self.fittings = _fittings_of(board)
        weapons = board.catalogue.weapons
        markers = [
            (grid.square(at), id, weapons[cloud.weapon])
            for id, cloud in self.clouds.items()
            for at in cloud.spread
        ]
        for square, _, weapon in markers:
            if weapon.sticks_doors and (door := self.fittings.get(square)):
                self.fittings[square] = door._replace(rules=door.rules.but(opens=False))
        # A harmless barrier comes last, so that flames over it open no way in.
        markers.sort(key=lambda marker: not marker[2].kills)
        self.effects = {square: id for square, id, weapon in markers if weapon.bars}
        self.rubble = {each.square for each in self.fittings.values() if each.rules.slows}
        closed = [each for each in self.fittings.values() if not each.open]
        self.shut = {each.square for each in closed if each.rules.blocks_movement}
        barriers = (at for at, _, weapon in markers if weapon.bars and not weapon.kills)
        self.solid = self.shut.union(barriers)  # even to one who appears out of the warp
        self.hindrances = self.shut | self.rubble
        self.opaque = {each.square for each in closed if each.rules.blocks_sight}.union(
            square for square, _, weapon in markers if weapon.obscures
        )
        self.sphincters = {each.square for each in closed if each.rules.living}  # those shut
        self.veils = self.sphincters - self.effects.keys()
        self.answers: dict[object, Any] = {}  # to questions that depend on nothing else
        # A door that opens elsewhere in the ship changes no view from here.
        self._view_past = board.remember(
            "views", lambda: lru_cache(VIEWS)(partial(_view_past, grid))
        )
        self._views: dict[tuple[Square, int | None, bool], dict[Square, Line]] = {}

    def view(self, eye: Square, turn: int | None, of_the_hive: bool = False) -> dict[Square, Line]:
        """What a model would see if no other were in the way. With no `turn`, it sees all round."""
        if (key := (eye, turn, of_the_hive)) not in self._views:
            crossed = self.grid.crossed(eye)
            veils = crossed & self.veils if of_the_hive else frozenset()
            self._views[key] = self._view_past(eye, turn, crossed & self.opaque, veils)
        return self._views[key]


def _view_past(
    grid: Grid, eye: Square, turn: int | None, opaque: frozenset[Square], veils: frozenset[Square]
) -> dict[Square, Line]:
    """One of the hive sees through `veils`."""
    lines = grid.lines(eye)
    if veils:
        lines = {at: tuple(filter(veils.isdisjoint, each)) for at, each in lines.items()}
    return {
        square: line
        for square, line in lines.items()
        if (turn is None or relative(eye, turn, square)[0] >= 0) and is_clear(line, opaque)
    }


def _stand_of(board: Board, id: str) -> Stand:
    model, troop = board.state.models[id], troop_of(board, id)
    assert model.at
    square = grid_of(board).square(model.at, span := span_of(model.body.radius))
    turn = round(model.facing / 90) % 4
    squares = (square, beside(square, turn)) if troop.carriage else covered(square, span)
    return Stand(
        *(board.state.side_of(id), square, turn, squares, span, bool(troop.blip), troop.carriage),
        sight="none" if troop.blip else troop.sight,
        of_the_hive=board.catalogue.races[troop.race].of_the_hive,
        low=troop.low or troop.carriage,
        vermin=troop.vermin,
    )


class Scene:
    """It lasts until a model, a fixture or an effect changes."""

    def __init__(self, board: Board, earlier: "Scene | None") -> None:
        state = board.state
        self.interior: Interior = (
            earlier.interior if earlier and earlier.has_interior_of(board) else Interior(board)
        )
        self.models, self.grid = state.models, self.interior.grid
        before, stood = (earlier.models, earlier.stands) if earlier else ({}, {})
        new = {id for id, model in state.models.items() if before.get(id) is not model}
        self.stands: dict[str, Stand] = {
            id: _stand_of(board, id) if id in new else stood[id]
            for id, model in state.models.items()
            if model.at
        }
        self.occupants = {at: id for id, stand in self.stands.items() for at in stand.squares}
        self.blips = {id: stand for id, stand in self.stands.items() if stand.blip}
        self._about_foes: dict[int, dict[str, Any]] = {}
        if earlier and earlier.interior is self.interior and before.keys() <= state.models.keys():
            changed = set(map(state.side_of, new))
            known = earlier._about_foes.items()
            self._about_foes = {side: each for side, each in known if changed <= {side}}
        self.answers: dict[object, Any] = {}  # to questions that depend on nothing else

    @cached_property
    def blocking(self) -> set[Square]:
        """Sight."""
        solid = [stand.squares for stand in self.stands.values() if not stand.low]
        return self.interior.opaque.union(*solid)

    def about_foes(self, side: int, question: str, work_out: Callable[[], Answer]) -> Answer:
        """For answers that hold until one of a side's enemies, a fixture or an effect changes."""
        known = self._about_foes.setdefault(side, {})
        if question not in known:
            known[question] = work_out()
        answer: Answer = known[question]
        return answer

    def has_interior_of(self, board: Board) -> bool:
        interior, state = self.interior, board.state
        return interior.terrain is state.terrain and interior.clouds is state.clouds

    def is_free(self, square: Square) -> bool:
        """Could a model be put there?"""
        taken = square in self.occupants or square in self.interior.shut
        return square in self.grid.floor and not taken and square not in self.interior.effects

    def friends(self, side: int) -> list[str]:
        return [id for id, stand in self.stands.items() if stand.side == side]

    def foes(self, side: int) -> list[str]:
        found = (id for id, stand in self.stands.items() if stand.side != side)
        return self.about_foes(side, "ids", lambda: list(found))

    def view(self, stand: Stand, eye: Square) -> dict[Square, Line]:
        """From one of a model's squares, if no other model were in the way."""
        if stand.sight == "none":
            return {}
        turn = stand.turn if stand.sight == "front" else None
        return self.interior.view(eye, turn, stand.of_the_hive)

    def sees(self, viewer: str, square: Square) -> bool:
        stand = self.stands[viewer]
        for eye in stand.squares:
            line = self.view(stand, eye).get(square)
            if line is not None and is_clear(line, self.blocking):
                return True
        return False

    def places_of_foes(self, side: int) -> dict[Square, str]:
        def find() -> dict[Square, str]:
            return {at: id for id in self.foes(side) for at in self.stands[id].squares}

        return self.about_foes(side, "places", find)

    def sees_model(self, viewer: str, model: str) -> bool:
        return any(self.sees(viewer, square) for square in self.stands[model].squares)

    def range_to(self, firer: str, square: Square) -> int | None:
        """None unless the square is in sight and in the fire arc."""
        stand = self.stands[firer]
        if not self.sees(firer, square):
            return None
        eyes = [eye for eye in stand.squares if in_fire_arc(eye, stand.turn, square)]
        return min((apart(eye, square) for eye in eyes), default=None)

    def is_watched(self, side: int, square: Square) -> bool:
        """Whether any of a side's enemies would see it if no model were in the way."""
        eyes = self._eyes_on(side, square)
        return any(square in self.view(self.stands[self.occupants[at]], at) for at in eyes)

    def is_seen(self, side: int, square: Square) -> bool:
        """By any of a side's enemies."""
        return any(self.sees(self.occupants[at], square) for at in self._eyes_on(side, square))

    def viewers(self, side: int, squares: Iterable[Square]) -> list[str]:
        """A side's enemies who see any of these squares."""
        pairs = ((self.occupants[at], each) for each in squares for at in self._eyes_on(side, each))
        return self._in_order(side, {id for id, square in pairs if self.sees(id, square)})

    def foes_seen(self, viewer: str) -> list[str]:
        """The enemies that a model on the board sees."""
        side, squares = self.stands[viewer].side, self.stands[viewer].squares
        in_line = {at for own in squares for at in self._eyes_on(side, own)}
        return self._in_order(side, {self.occupants[at] for at in in_line if self.sees(viewer, at)})

    def _eyes_on(self, side: int, square: Square) -> set[Square]:
        """The enemy's squares that are in line with it, since sight goes both ways."""
        return self.places_of_foes(side).keys() & self.grid.lines(square).keys()

    def _in_order(self, side: int, foes: set[str]) -> list[str]:
        return [id for id in self.foes(side) if id in foes] if len(foes) > 1 else list(foes)

    def is_beside_foe(self, side: int, square: Square) -> bool:
        for other in self.grid.neighbours[square]:
            if other in self.occupants:
                stand = self.stands[self.occupants[other]]
                if stand.side != side and not stand.blip:
                    return True
        return False

    def ahead_of(self, model: str, *, corners: bool = False) -> list[Square]:
        """The squares straight ahead of a model, and perhaps those diagonally ahead."""
        stand = self.stands[model]
        turns = range(4) if stand.sight == "all-round" else (stand.turn,)
        found = (
            square
            for own in stand.squares
            for square in self.grid.neighbours[own]
            for turn in turns
            if (offset := relative(own, turn, square))[0] == 1 and (corners or not offset[1])
        )
        return [square for square in dict.fromkeys(found) if square not in stand.squares]


def markers_on(board: Board, square: Square) -> dict[str, str]:
    """The id of each marker on a square, by the weapon that left it."""
    clouds = board.state.clouds
    point = grid_of(board).point(square) if clouds else None
    return {cloud.weapon: id for id, cloud in clouds.items() if point in cloud.spread}


def footprint(board: Board, model: str) -> tuple[Square, ...]:
    """The squares under its base, where it stands or where it fell."""
    own = board.state.models[model]
    at, span = own.at or own.fell_at, span_of(own.body.radius)
    return covered(grid_of(board).square(at, span), span) if at else ()


def moved(
    board: Board, model: str, pace: str, squares: Iterable[Square], turn: int | None = None
) -> Moved:
    """Through these squares, which for a wide model are its top left ones."""
    grid, own = grid_of(board), board.state.models[model]
    path = tuple(grid.point(square, span_of(own.body.radius)) for square in squares)
    return Moved(
        own.unit, pace, {model: path}, {model: own.facing if turn is None else 90.0 * turn}
    )


def scene_of(board: Board) -> Scene:
    latest: list[Scene | None] = board.remember("scene", lambda: [None])
    scene = latest[0]
    if not (scene and scene.models is board.state.models and scene.has_interior_of(board)):
        scene = latest[0] = Scene(board, scene)
    return scene
