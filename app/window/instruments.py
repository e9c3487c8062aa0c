"""The measuring tools that every mode has. They ask the engine, and change nothing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

import numpy as np

from app.view import overlays
from app.view.stage import Stage
from app.window.deck_sight import DeckSight
from engine.board import Board
from engine.sighting import arcs_of
from engine.table.bodies import Bodies, Body
from engine.table.sight import Sight, eyes, sight_map
from models.geometry import Point, as_points
from models.terrain.piece import Cover

LAYER = "instrument"
STAND_IN = Body()  # who is supposed to stand at a bare point


@dataclass(frozen=True)
class Spot:
    """What is under the pointer."""

    point: Point  # on the terrain
    piece: str | None
    model: str | None

    def subject(self, board: Board[Any]) -> str | Point:
        """The model there if it is on the table, or else the point."""
        model = board.state.models.get(self.model or "")
        return model.id if model and model.at else self.point

    def body(self, board: Board[Any]) -> Bodies:
        """The model there, or an ordinary one standing at the point."""
        ids = self.ids(board)
        return board.crowd.of(ids) if ids else Bodies.of([self.point], [STAND_IN])

    def ids(self, board: Board[Any]) -> list[str]:
        """Of the model there, if one is."""
        return [subject] if isinstance(subject := self.subject(board), str) else []


class Instrument:
    """`click` and `hover` draw what they find, and return it in words."""

    name: str
    icon: str
    key: str
    tip: str
    measures = False  # whether it tells distances

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.anchor: Spot | None = None

    def click(self, board: Board[Any], spot: Spot) -> str:
        self.anchor = spot
        return self.hover(board, spot)

    def hover(self, board: Board[Any], spot: Spot) -> str:
        return ""

    def put_down(self) -> None:
        self.anchor = None
        self.stage.set_overlay(LAYER, [])

    def _tell(self, drawn: list[overlays.Overlay], words: str) -> str:
        self.stage.set_overlay(LAYER, drawn)
        return words


class Span(Instrument, ABC):
    """Reads from the spot that was clicked to the one under the pointer."""

    measures = True

    def hover(self, board: Board[Any], spot: Spot) -> str:
        if not self.anchor:
            return ""
        if surveyor := board.rules.surveyor:
            ends = self.anchor.subject(board), spot.subject(board)
            return self._on_decks(DeckSight(board, surveyor), *ends)
        return self._on_table(board, self.anchor, spot)

    @abstractmethod
    def _on_decks(self, decks: DeckSight, start: str | Point, end: str | Point) -> str: ...

    @abstractmethod
    def _on_table(self, board: Board[Any], anchor: Spot, spot: Spot) -> str: ...


class Tape(Span):
    name, icon, key = "Ruler", "ruler", "M"
    tip = "Click a model or a point, then point at another to measure."

    def _on_decks(self, decks: DeckSight, start: str | Point, end: str | Point) -> str:
        return self._tell(*decks.tape(start, end))

    def _on_table(self, board: Board[Any], anchor: Spot, spot: Spot) -> str:
        start, end = (self._end(board, each) for each in (anchor, spot))
        inches, (here, there) = float(start.gaps(end)[0, 0]), as_points((start + end).at)
        ring = overlays.Ring(here, inches + float(start.radius[0]), overlays.YELLOW, dashed=True)
        self.stage.set_overlay(LAYER, [ring, overlays.Ruler(here, there, text=f'{inches:.1f}"')])
        rise = there[2] - here[2]
        level = (
            f', {abs(rise):.1f}" {"higher" if rise > 0 else "lower"}' if abs(rise) >= 0.05 else ""
        )
        return f'{inches:.2f}"{level}'

    @staticmethod
    def _end(board: Board[Any], spot: Spot) -> Bodies:
        """Models are measured from the edges of their bases."""
        return spot.body(board) if spot.model else Bodies.of([spot.point], [Body(0, 0)])


class SightTest(Span):
    name, icon, key = "Line of sight", "ray-start-arrow", "L"
    tip = "Click a model or a point, then point at what it should see."

    def _on_decks(self, decks: DeckSight, start: str | Point, end: str | Point) -> str:
        return self._tell(*decks.line(start, end))

    def _on_table(self, board: Board[Any], anchor: Spot, spot: Spot) -> str:
        viewer, target = anchor.body(board), spot.body(board)
        sight = board.crowd.look(viewer, target, anchor.ids(board))
        exposed, cover = self._by_the_rules(board, anchor, spot, sight)
        seen = exposed > 0
        pieces = sight.terrain_in_the_way()
        models = [board.crowd.models[board.crowd.ids[i]] for i in sight.bystanders_in_the_way()]
        blockers = pieces + sorted({board.name(model.unit) for model in models})

        words = f"{exposed:.0%} exposed" if seen else "Out of sight"
        words += " under these rules" * (not seen and bool(sight.visible[0, 0]))
        words += f", {cover.name.lower()} cover" if cover else ""
        colour = overlays.RED if not seen else overlays.ORANGE if cover else overlays.GREEN
        start, end = as_points(eyes(viewer + target))
        drawn: list[overlays.Overlay] = [overlays.SightLine(start, end, colour, dashed=not seen)]
        drawn += [overlays.Highlight(piece) for piece in pieces if piece in board.table.shapes]
        self.stage.set_overlay(LAYER, [*drawn, overlays.Label(end, words, colour)])
        behind = f", behind {', '.join(blockers)}" if blockers else ""
        return f'{words} at {viewer.gaps(target)[0, 0]:.1f}"{behind}'

    @staticmethod
    def _by_the_rules(
        board: Board[Any], anchor: Spot, spot: Spot, true: Sight
    ) -> tuple[float, Cover]:
        """The share exposed and the cover. Between two units, they are what a shot would find."""
        ids = [*anchor.ids(board), *spot.ids(board)]
        if len(units := dict.fromkeys(board.state.models[id].unit for id in ids)) == 2:
            ours, theirs = map(board.members, units)
            view, pair = (
                board.rules.sight(board, ours, theirs),
                (ours.index(ids[0]), theirs.index(ids[1])),
            )
            return float(view.exposed[pair]), Cover(view.cover[pair])
        viewer, target = anchor.body(board), spot.body(board)
        if board.rules.in_view(board, viewer, target, true.visible, anchor.ids(board))[0, 0]:
            return float(true.exposed[0, 0]), Cover(true.cover[0, 0])
        return 0, Cover.NONE


class SightMap(Instrument):
    name, icon, key = "Sight map", "eye-outline", "V"
    tip = "Point anywhere to light up all that is seen from there. Click to pin or unpin."

    def click(self, board: Board[Any], spot: Spot) -> str:
        self.anchor = None if self.anchor else spot
        return self._draw(board, spot)

    def hover(self, board: Board[Any], spot: Spot) -> str:
        return (
            "Pinned. Click to follow the pointer again." if self.anchor else self._draw(board, spot)
        )

    def _draw(self, board: Board[Any], spot: Spot) -> str:
        if surveyor := board.rules.surveyor:
            return self._tell(*DeckSight(board, surveyor).field(spot.subject(board)))
        viewer, lattice = spot.body(board), board.table.lattice
        places = lattice.points[lattice.clearance(STAND_IN).stands]
        ids, soldiers = spot.ids(board), Bodies.alike(places, STAND_IN)
        seen = sight_map(
            board.table, viewer, soldiers, board.crowd.bodies, board.crowd.clouds_for(ids)
        )
        (seen,) = board.rules.in_view(board, viewer, soldiers, seen[None], ids)
        drawn: list[overlays.Overlay] = [
            overlays.Field(places[seen], colour=overlays.YELLOW),
            overlays.Marker(as_points(eyes(viewer))[0], "diamond"),
        ]
        if spot.model:
            at, facing = as_points(viewer.at)[0], board.state.models[spot.model].facing
            for bearing, degrees in dict.fromkeys(arcs_of(board, spot.model)):
                drawn.append(overlays.Arc(at, facing + bearing, degrees, 6, overlays.WHITE))
        self.stage.set_overlay(LAYER, drawn)
        return f"A soldier would be seen on {np.mean(seen):.0%} of the table."


class EyeView(Instrument):
    name, icon, key = "Model's-eye view", "account-eye-outline", "I"
    tip = "Click a model to look through its eyes. Right-drag looks round."

    def click(self, board: Board[Any], spot: Spot) -> str:
        camera = self.stage.camera
        if not camera.first_person:
            self._left_from = camera.goal
        facing = board.state.models[spot.model].facing if spot.model else camera.goal.facing
        self.anchor = spot
        camera.look_from(eyes(spot.body(board))[0], facing)
        return ""

    def put_down(self) -> None:
        if self.anchor and self.stage.camera.first_person:
            self.stage.camera.go_to(self._left_from)
        super().put_down()
