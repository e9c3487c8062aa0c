"""Cover saves, from the true share of each model that is hidden from each firer."""

from collections.abc import Sequence

import numpy as np

from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import extensions
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import NO_COVER, NO_SAVE, Blow, Cover
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import any_has
from engine.table.bodies import Bodies, Body
from engine.table.sight import Sight
from engine.table.solids import UP
from models.terrain.piece import Cover as Shelter

JINK, BEST = 4, 2
_BURST = Body(0, 0.6)  # the eye of an explosion, just above where it lands


def look(board: Board, viewers: Bodies, targets: Sequence[str], own: Sequence[str] = ()) -> Sight:
    """Neither the firers' own unit nor the target's is in the way."""
    crowd = board.crowd

    def cast() -> Sight:
        others = crowd.apart_from([*own, *targets])
        return Sight(board.table, viewers, crowd.of(targets), others, clouds=crowd.clouds)

    key = ("look", viewers.at.tobytes(), viewers.height.tobytes(), tuple(targets), tuple(own))
    return crowd.remember(key, cast)


class Shelters:
    """What protects some models of one unit, wherever the fire comes from."""

    def __init__(self, board: Board, models: Sequence[str]) -> None:
        self._board, self._unit = board, board.state.models[models[0]].unit
        state, unit, areas = board.state, self._unit, board.table.areas
        self._stealthy = any_has(board, unit, Trait.STEALTH)
        self._shrouded = any_has(board, unit, Trait.SHROUDED)
        self._at_home_in_ruins = any_has(board, unit, Trait.RUIN_FIGHTER)
        self._grounded = bool(state.mark(Mark.GROUNDED, unit))
        jinking = state.mark(Mark.JINKING, unit)
        self._jink = JINK - any_has(board, unit, Trait.AGILE_FLYER) if jinking else NO_SAVE
        self._jink = min(self._jink, *(each.screen(board, unit) for each in extensions(board)))
        self._standing_in: list[int | None] = [None] * len(models)
        which, area = areas.holding(board.crowd.of(models).at + UP * 0.1)
        for model, each in zip(which.tolist(), area.tolist(), strict=True):
            if areas.cover[each] != Shelter.NONE:
                self._standing_in[model] = int(areas.piece[each])
        self._known: dict[tuple[int | None, int | None, bool], Cover] = {}

    def from_each(self, sight: Sight, sees_in_the_dark: Sequence[bool]) -> list[tuple[Cover, ...]]:
        """For each of the sight's viewers, the cover of each model."""
        hidden, piece = sight.screens
        enough = (hidden >= self._board.catalogue.charts.hidden_for_cover).tolist()
        return [
            tuple(
                self._cover(screen if covered else None, area, night_vision)
                for covered, screen, area in zip(row, pieces, self._standing_in, strict=True)
            )
            for row, pieces, night_vision in zip(
                enough, piece.tolist(), sees_in_the_dark, strict=True
            )
        ]

    def _cover(self, screen: int | None, area: int | None, night_vision: bool) -> Cover:
        if (key := (screen, area, night_vision)) not in self._known:
            dark = self._board.state.marks.get(Mark.NIGHT) and not night_vision
            bonus = self._stealthy + 2 * bool(self._shrouded or dark) + self._grounded
            covers = [
                Cover(self._jink),
                *(self.given_by(i) for i in (screen, area) if i is not None),
            ]
            best = min(covers, key=lambda cover: cover.save)
            self._known[key] = Cover(max(best.save - bonus, BEST), best.piece)
        return self._known[key]

    def given_by(self, index: int) -> Cover:
        """By its place in the table's names, where -1 stands for models."""
        table, charts = self._board.table, self._board.catalogue.charts
        if index < 0 or not (piece := table.pieces.get(name := table.names[index])):
            return Cover(charts.other_cover)
        if table.covers[index] == Shelter.NONE and index not in table.areas.piece:
            return NO_COVER
        stealth = self._at_home_in_ruins and not self._stealthy and piece.kind == "ruin"
        feature = self._board.catalogue.scenery.get(piece.kind)
        save = feature.cover if feature else charts.cover.get(piece.kind, charts.other_cover)
        return Cover(save - stealth, name)


def allows_cover(blow: Blow) -> bool:
    return not blow.melee and Trait.IGNORES_COVER not in blow.traits


def covers_from(board: Board, models: Sequence[str], blow: Blow, burst: bool) -> tuple[Cover, ...]:
    """Against a blow that has an origin: a `burst` there, or else a soldier standing there."""
    if not blow.origin or not allows_cover(blow) or not board.state.models[models[0]].at:
        return ()
    source = Bodies.alike(np.array([blow.origin]), _BURST if burst else Body())
    night_vision = Trait.NIGHT_VISION in blow.traits
    return Shelters(board, models).from_each(look(board, source, models), [night_vision])[0]
