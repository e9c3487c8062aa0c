"""What a click or a drag across a deck's squares does, for each of the editor's brushes."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from editor.decks import goals, plans
from engine.problems import Invalid
from engine.setup import Scenario
from models.hulk.plan import Cell, Layout, Square


@dataclass(frozen=True)
class Stroke:
    start: Square
    end: Square
    side: str | None = None  # whose entry, exit or starting area it makes
    extends: bool = False  # the section that it starts in, where it would make a new one

    @property
    def deck(self) -> int:
        return self.start[2]

    def point(self) -> list[Cell]:
        return [self.end[:2]]

    def box(self) -> list[Cell]:
        return list(product(self._between(0), self._between(1)))

    def elbow(self) -> list[Cell]:
        """The longer way first, and then round the corner."""
        columns, rows = self._between(0), self._between(1)
        row, column = (self.start[1], self.end[0])
        if len(rows) > len(columns):
            row, column = self.end[1], self.start[0]
        return list({*((c, row) for c in columns), *((column, r) for r in rows)})

    def _between(self, axis: int) -> range:
        low, high = sorted((self.start[axis], self.end[axis]))
        return range(low, high + 1)


@dataclass(frozen=True)
class Brush:
    name: str
    icon: str
    hint: str
    apply: Callable[[Scenario, Stroke], Scenario]
    cells: Callable[[Stroke], list[Cell]] = Stroke.point
    sided: bool = False


def _is_off_the_table(ship: Layout, square: Square) -> bool:
    return not all(0 < at < size for at, size in zip(ship.point(square), ship.size, strict=False))


def _laid(scenario: Scenario, stroke: Stroke, cells: list[Cell]) -> Scenario:
    if stroke.start == stroke.end and _is_off_the_table(Layout(scenario.decks), stroke.start):
        raise Invalid.because("that is off the table: drag to lay floor there")
    own = scenario.decks[stroke.deck].letters().get(stroke.start[:2])
    return plans.with_floor(scenario, stroke.deck, cells, own if stroke.extends else None)


def _corridor(scenario: Scenario, stroke: Stroke) -> Scenario:
    floor = scenario.decks[stroke.deck].letters()
    if not (cells := [cell for cell in stroke.elbow() if cell not in floor]):
        raise Invalid.because("there is floor there already")
    return _laid(scenario, stroke, cells)


def _floor_in_box(scenario: Scenario, stroke: Stroke) -> list[Cell]:
    floor = scenario.decks[stroke.deck].letters()
    if not (cells := [cell for cell in stroke.box() if cell in floor]):
        raise Invalid.because("there is no floor there")
    return cells


def _room(scenario: Scenario, stroke: Stroke) -> Scenario:
    return _laid(scenario, stroke, stroke.box())


def _section(scenario: Scenario, stroke: Stroke) -> Scenario:
    return _laid(scenario, stroke, _floor_in_box(scenario, stroke))


def _erase(scenario: Scenario, stroke: Stroke) -> Scenario:
    return plans.without_floor(scenario, stroke.deck, set(_floor_in_box(scenario, stroke)))


def _fixture(key: str, name: str, icon: str, about: str = "") -> Brush:
    hint = f"Click a square to put one there, or to take it away. {about}".strip()
    return Brush(name, icon, hint, lambda scenario, s: plans.with_fixture(scenario, key, s.end))


def _gate(key: str, name: str, icon: str) -> Brush:
    hint = "Click a square beside a wall to put one there, or to take it away."
    return Brush(
        name, icon, hint, lambda whole, s: plans.with_gate(whole, key, s.end, s.side), sided=True
    )


def _area(key: str, name: str, icon: str, what: str) -> Brush:
    hint = f"Click a section to make it {what}, or to change it back."
    return Brush(name, icon, hint, lambda scenario, s: plans.with_section_as(scenario, key, s.end))


EXTEND = "With Shift it extends the section that you start in."
BRUSHES: dict[str, tuple[Brush, ...]] = {
    "Floor": (
        Brush("Corridor", "road-variant", f"Drag it out. {EXTEND}", _corridor, Stroke.elbow),
        Brush("Room", "square-outline", f"Drag from corner to corner. {EXTEND}", _room, Stroke.box),
        Brush(
            "Section",
            "select-group",
            f"Drag over floor to make it one section. {EXTEND}",
            _section,
            Stroke.box,
        ),
        Brush("Erase", "eraser", "Drag over the floor to take away.", _erase, Stroke.box),
        _area("hive", "Hive", "virus-outline", "part of a hive ship"),
    ),
    "Fixtures": (
        _fixture("doors", "Door", "door"),
        _fixture("bulkheads", "Bulkhead", "gate", "It starts open."),
        _fixture("crates", "Crate", "cube-outline"),
        _fixture("rubble", "Rubble", "dots-hexagon"),
        _fixture("ladders", "Ladder", "ladder", "It climbs to the deck above."),
        _fixture("pitfalls", "Pitfall", "arrow-down-box", "It drops to the deck below."),
        _fixture("sphincters", "Sphincter", "camera-iris", "Its section joins the hive."),
        _fixture("acid_cells", "Acid cell", "water-outline", "Its section joins the hive."),
    ),
    "Mission": (
        _gate("entries", "Entry", "location-enter"),
        _gate("exits", "Exit", "location-exit"),
        Brush(
            "Start area",
            "flag-outline",
            "Click a section for the side to set up in, or click it again to take it back.",
            lambda scenario, stroke: plans.with_start(scenario, stroke.end, stroke.side),
            sided=True,
        ),
        Brush(
            "Objective",
            "flag-variant",
            "Click a fixture to be destroyed, or a square for something to be carried off.",
            lambda scenario, stroke: goals.with_objective(scenario, stroke.end),
        ),
        Brush(
            "Zone",
            "vector-rectangle",
            "Drag out an area for when/then rules to watch. The Mission tab names or removes it.",
            lambda scenario, stroke: goals.with_zone(scenario, stroke.start, stroke.end),
            Stroke.box,
        ),
        _area("stores", "Store", "treasure-chest", "a store to be searched"),
        _fixture("idols", "Idol", "chess-bishop"),
        _fixture("generators", "Generator", "flash"),
    ),
}
