"""Cover saves, from the true share of each model that is hidden from each firer."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.rules.waffle.codex import Board
from engine.rules.waffle.extension import Extension, overriding
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import NO_COVER, NO_SAVE, Blow, Cover
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import any_has
from engine.table.bodies import Bodies, Body
from engine.table.sight import Sight
from engine.table.solids import UP
from models.terrain.piece import Cover as Shelter

JINK, BEST = 4, 2
_NOTHING = -2  # in place of a piece's index
_BURST = Body(0, 0.6)  # the eye of an explosion, just above where it lands


def look(board: Board, viewers: Bodies, targets: Sequence[str], own: Sequence[str] = ()) -> Sight:
    """Neither the firers' own unit nor the target's is in the way."""
    crowd = board.crowd

    def cast() -> Sight:
        others = crowd.apart_from([*own, *targets])
        return Sight(board.table, viewers, crowd.of(targets), others, clouds=crowd.clouds)

    question = ("look", tuple(targets), tuple(own), viewers.key, crowd.clouds.key)
    return crowd.while_still(question, cast)


class Shelters:
    """What protects some models of one unit, wherever the fire comes from."""

    def __init__(self, board: Board, models: Sequence[str], *, night_vision: bool = False) -> None:
        state, areas = board.state, board.table.areas
        self._board, unit = board, state.models[models[0]].unit
        self._stealthy = any_has(board, unit, Trait.STEALTH)
        dark = state.marks.get(Mark.NIGHT) and not night_vision
        shrouded = bool(dark) or any_has(board, unit, Trait.SHROUDED)
        down = bool(state.mark(Mark.GROUNDED, unit)) and not state.mark(Mark.JUST_PINNED, unit)
        self._bonus = self._stealthy + 2 * shrouded + down
        self._at_home_in_ruins = any_has(board, unit, Trait.RUIN_FIGHTER)
        jinking = state.mark(Mark.JINKING, unit)
        jink = JINK - any_has(board, unit, Trait.AGILE_FLYER) if jinking else NO_SAVE
        screens = (each.screen(board, unit) for each in overriding(board, Extension.screen))
        self._own = Cover(min([jink, *screens]))
        self._standing_in = [_NOTHING] * len(models)
        which, area = areas.holding(board.crowd.of(models).at + UP * 0.1)
        for model, each in zip(which.tolist(), area.tolist(), strict=True):
            if areas.cover[each] != Shelter.NONE.value:
                self._standing_in[model] = int(areas.piece[each])

    def from_each(self, sight: Sight) -> list[tuple[Cover, ...]]:
        """For each of the sight's viewers, the cover of each model."""
        (hidden, piece), cover = sight.screens, cache(self._cover)
        enough = hidden >= self._board.catalogue.charts.hidden_for_cover
        screens = np.where(enough, piece, _NOTHING).tolist()
        return [tuple(map(cover, row, self._standing_in)) for row in screens]

    def _cover(self, screen: int, area: int) -> Cover:
        covers = [self._own, *(self.given_by(i) for i in (screen, area) if i != _NOTHING)]
        best = min(covers, key=lambda cover: cover.save)
        return Cover(max(best.save - self._bonus, BEST), best.piece)

    def given_by(self, index: int) -> Cover:
        """By its place in the table's names, where -1 stands for models."""
        table, charts = self._board.table, self._board.catalogue.charts
        if index < 0 or not (piece := table.pieces.get(name := table.names[index])):
            return Cover(charts.other_cover)
        if table.covers[index] == Shelter.NONE.value and index not in table.areas.piece:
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
    shelters = Shelters(board, models, night_vision=Trait.NIGHT_VISION in blow.traits)
    return shelters.from_each(look(board, source, models))[0]
