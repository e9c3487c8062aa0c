"""Placing a side's models in its starting areas, and finding room for those that do not fit."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from engine.actions import Action, choose, mark
from engine.events import Noted
from engine.mission.zones import inside, zone_named
from engine.rules.space_hulk import blips, entries
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.codex import Board, name_of, troop_of
from engine.rules.space_hulk.harm import lose
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import grid_of, moved, scene_of
from engine.table.grid import beside
from models.hulk.plan import Square, covered, span_of

Area = tuple[Square, ...]


def start_areas(board: Board, side: int) -> list[Area]:
    floor = grid_of(board).floor
    return [
        tuple(at for at in floor if at[2] == number and floor[at] in start.sections)
        for number, deck in enumerate(board.scenario.decks)
        for start in deck.starts
        if start.side == board.state.sides[side]
    ]


def zone_squares(board: Board, zone: str, side: int) -> Area:
    """On every deck."""
    grid = grid_of(board)
    within = inside(zone_named(board, zone, side), np.array([grid.point(at) for at in grid.floor]))
    return tuple(at for at, is_in in zip(grid.floor, within, strict=True) if is_in)


class Deployment:
    """By default models are spread between the areas, each as near its way out as there is room."""

    def __init__(self, board: Board, side: int, areas: Sequence[Area]) -> None:
        self.board, self.side, self.areas = board, side, areas
        self.limits, grid = options_of(board, side).set_up, grid_of(board)
        taken = {square for area in areas for square in area}
        taken.update(way.square for way in entries.open_entries(board, side).values())
        self.way_out = grid.steps_to(tuple(at for at in grid.floor if at not in taken))

    def place(self, models: Sequence[str]) -> Action[None]:
        if self.limits.scattered:
            yield from self._scatter(list(models))
            return
        groups = [[model] for model in models]
        if self.limits.by_squads:
            groups = [list(squad) for _, squad in groupby(models, lambda id: id.rpartition(".")[0])]
        groups.sort(key=lambda group: self.limits.leaders_apart and not self._is_led(group))
        for number, group in enumerate(groups):
            fills = self.limits.every_area and len(groups) - number <= len(self._empty())
            areas = self._empty() if fills else self.areas
            if self.limits.leaders_apart and self._is_led(group):
                areas = [area for area in areas if not self._is_led(self._held(area))] or areas
            yield from self._place_together(group, areas, self.side)

    def _scatter(self, models: list[str]) -> Action[None]:
        for placer in (self.side, (self.side + 1) % len(self.board.state.sides)):
            group = []
            for _ in range(min(self.limits.scattered, len(models))):
                options = {id: name_of(self.board, id) for id in models}
                group.append((yield from choose(placer, "Who goes in the next room?", options)))
                models.remove(group[-1])
            yield from self._place_together(group, self._empty() or self.areas, placer)
        yield from self._place_together(models, self._empty() or self.areas, self.side)

    def _held(self, area: Area) -> list[str]:
        occupants = scene_of(self.board).occupants
        return [occupants[square] for square in area if square in occupants]

    def _empty(self) -> list[Area]:
        return [area for area in self.areas if not self._held(area)]

    def _is_led(self, models: list[str]) -> bool:
        """By a Sergeant or a Captain. A Librarian leads no squad."""
        board = self.board
        return any(
            board.state.models[id].leader and not troop_of(board, id).psyker for id in models
        )

    def _place_together(self, group: list[str], areas: Sequence[Area], placer: int) -> Action[None]:
        """The first model's square settles the area. Those that do not fit go in any other."""
        roomy = [area for area in areas if self._has_room(area, group)]
        areas, entry = sorted(roomy or areas, key=lambda area: len(self._held(area))), None
        for model in group:
            free = self._free(model, areas) or self._free(model, self.areas)
            if not free and self._may_lurk(model):
                entry = yield from self._lurk(model, entry)
            elif free := free or self._just_outside(model, areas):
                areas = [self._nearest_area((yield from self._stand(model, free, placer)))]
            else:
                yield Noted(f"There is no room for {name_of(self.board, model)}.")
                yield from lose(self.board, model)

    def _span(self, model: str) -> int:
        return span_of(troop_of(self.board, model).radius)

    def _has_room(self, area: Area, group: list[str]) -> bool:
        needed = sum(self._span(model) ** 2 for model in group)
        return sum(map(scene_of(self.board).is_free, area)) >= needed

    def _nearest_area(self, square: Square) -> Area:
        steps = grid_of(self.board).steps_to((square,))
        return min(
            self.areas, key=lambda area: min((steps.get(at, FAR) for at in area), default=FAR)
        )

    def _just_outside(self, model: str, areas: Sequence[Area]) -> list[Square]:
        """The free squares nearest to full areas, short of those where another side starts."""
        grid, sides = grid_of(self.board), self.board.state.sides
        theirs = {at for name in sides if name != sides[self.side] for at in grid.starts(name)}
        steps = grid.steps_to(tuple(at for area in areas for at in area))
        free = self._free(model, [tuple(at for at in steps if at not in theirs)])
        nearest = min((steps[at] for at in free), default=0)
        return [at for at in free if steps[at] == nearest]

    def _free(self, model: str, areas: Sequence[Area]) -> list[Square]:
        scene, span = scene_of(self.board), self._span(model)
        squares = (at for area in areas for at in sorted(area, key=self._depth))
        return [at for at in squares if all(map(scene.is_free, covered(at, span)))]

    def _depth(self, square: Square) -> int:
        return self.way_out.get(square, len(self.way_out))

    def _stand(self, model: str, free: list[Square], placer: int) -> Action[Square]:
        board = self.board
        square = yield from pick_square(board, placer, f"Place {name_of(board, model)}.", free)
        out = min(range(4), key=lambda turn: self._depth(beside(square, turn)))
        options = {"out": "Towards the way out"} | blips.FACINGS
        choice = yield from choose(self.side, "Which way does it face?", options)
        turn = out if choice == "out" else int(choice)
        yield moved(board, model, "deploy", [square], turn)
        return square

    def _may_lurk(self, model: str) -> bool:
        return bool(entries.open_entries(self.board, self.side)) and self._span(model) == 1

    def _lurk(self, model: str, entry: int | None) -> Action[int]:
        """In the entry area that its squad has taken, if it has."""
        board, ways = self.board, entries.open_entries(self.board, self.side)
        if entry is None:
            numbers = sorted(ways, key=lambda number: len(entries.lurkers(board, number)))
            options = {str(number): ways[number].name for number in numbers}
            question = f"Where does {name_of(board, model)} come aboard?"
            entry = int((yield from choose(self.side, question, options)))
        yield from mark(Mark.LURKING, [model], entry)
        return entry
