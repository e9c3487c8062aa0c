"""The editor's picture of a ship: one deck at a time, with its sections and starting areas."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np

from app import staging
from app.view import overlays
from app.view.stage import Mark
from app.window.deck_sight import square_on
from app.window.table_view import TableView, Touch
from editor.document import Change, Document
from models.hulk.plan import SQUARE, Cell, Layout, Square

ROOM_TO_PAINT = 22  # squares


class DeckCanvas(TableView):
    def __init__(self, document: Document) -> None:
        self.document, self.ship = document, Layout(document.scenario.decks)
        super().__init__(document.board)
        self._lettered = False
        self.cut_away(1)
        self.viewport.cutaway_changed.connect(self.show_areas)
        document.listen(self._follow)
        self._show()

    @property
    def deck(self) -> int:
        """The highest that is drawn, which is the one that is edited."""
        count = len(self.ship.decks)
        return min(self.stage.cutaway or count, count) - 1

    def cut_away(self, storeys: int | None) -> None:
        super().cut_away(storeys)
        self.show_areas()

    def frame_whole(self, spare: float = 0.0) -> None:
        """A small ship is left room to grow."""
        super().frame_whole(max(ROOM_TO_PAINT - self.ship.columns, 0) / 2 * SQUARE + spare)

    def square_at(self, touch: Touch) -> Square | None:
        """On or off the plan."""
        ray = touch.pointer.origin, touch.pointer.direction
        return square_on(self.board.table, self.ship, self.deck, *ray)

    def show_letters(self, shown: bool) -> None:
        self._lettered = shown
        self.show_areas()

    def show_areas(self) -> None:
        self.stage.set_overlay("areas", self._areas())

    def show_stroke(self, cells: Iterable[Cell], words: str = "", at: Square = (0, 0, 0)) -> None:
        points = [self.ship.point((*cell, self.deck)) for cell in cells]
        tiles = overlays.Tiles(tuple(points), SQUARE, "fill", overlays.YELLOW, afloat=True)
        self.stage.set_overlay("tool", [tiles, overlays.Label(self.ship.point(at), words)])

    def _follow(self, change: Change) -> None:
        if not self.document.scenario.decks:  # another program has made the file a table's
            return
        old, pose = self.ship, self.stage.camera.goal
        self.ship = Layout(self.document.scenario.decks)
        self._show()
        if old.size != self.ship.size:  # the table has changed, but the picture should not jump
            drift = np.subtract(self.ship.point(_shift(old, self.ship)), old.point((0, 0, 0)))
            self.stage.camera.go_to(pose.aimed_at(pose.target + drift), at_once=True)

    def _show(self) -> None:
        board, selection = self.document.board, self.document.selection
        self.show_board(board, {item.id: Mark.SELECTED for item in selection})
        chosen = {item.id for item in selection}
        places = [m.at for m in board.state.models.values() if m.at and chosen & {m.id, m.unit}]
        self.focus = np.reshape(places, (-1, 3))
        self.show_areas()

    def _areas(self) -> Iterator[overlays.Overlay]:
        layout, deck = self.ship, self.ship.decks[self.deck]
        sections = defaultdict[str, list[Square]](list)
        for cell, letter in deck.letters().items():
            sections[letter].append((*cell, self.deck))
        named: list[tuple[str, str, overlays.Pattern]] = [
            (start.sections, f"Start: {start.side}", "corners") for start in deck.starts
        ]
        named += [(letter, "Store", "hatch") for letter in deck.stores]
        for letters, words, pattern in named:
            squares = [square for letter in letters for square in sections[letter]]
            yield staging.tiles(self.board, squares, pattern, overlays.GREEN)
            # On the area's own floor, where it hides no corridor, and clear of its letter.
            x, y, z = layout.point(squares[len(squares) // 2])
            yield overlays.Label((x, y - SQUARE * self._lettered, z), words, overlays.GREEN)
        for letter, squares in sections.items() if self._lettered else ():
            yield overlays.Label(layout.point(squares[len(squares) // 2]), letter)


def _shift(old: Layout, new: Layout) -> Square:
    """Where the old plan's corner now is. A plan grows or shrinks at one end or the other."""

    def overlap(shift: Cell) -> int:
        return sum((c + shift[0], r + shift[1], deck) in new.floor for c, r, deck in old.floor)

    return *max(product((0, new.columns - old.columns), (0, new.rows - old.rows)), key=overlap), 0
