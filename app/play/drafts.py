"""An order that is being aimed and adjusted, and has not been given yet."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace

from engine.actions import Intent, Offer, Prompt
from engine.board import Board
from engine.forecast import Forecast
from engine.orders import Deploy, IllegalOrder, Move, Order
from engine.table.footing import set_down
from engine.table.walking import Path
from models.geometry import Floats, Point, as_points, bearing, lengths, rotation, turn_between

FINEST_TURN = 0.5  # degrees
HANDLE_GAP = 1.4  # inches from the foremost base to the handle that turns the squad


@dataclass(frozen=True, eq=False)
class Draft:
    """One with a `refusal` cannot be given."""

    board: Board[Any]
    unit: str
    offer: Offer
    goal: Point
    order: Order | None
    refusal: str = ""
    in_cover: bool = False

    @cached_property
    def forecast(self) -> Forecast | None:
        if not isinstance(self.order, Move) or self.refusal:
            return None
        return self.board.rules.forecast(self.board, self.order)

    @cached_property
    def stances(self) -> dict[str, tuple[Point, float]]:
        """Where each of the unit's models would end, and its facing."""
        order, state = self.order, self.board.state
        if isinstance(order, Deploy):
            placed = zip(state.survivors(order.unit), order.places, strict=False)
            return {model.id: (place, order.facing) for model, place in placed}
        if not isinstance(order, Move):
            return {}
        models = (self.forecast.after.state if self.forecast else state).survivors(order.unit)
        paths = {} if self.forecast else order.paths  # the rules may foresee a move cut short
        ends = {m.id: paths[m.id][-1] if m.id in paths else m.at for m in models}
        facings = {model.id: model.facing for model in models} | order.facings
        return {model: (end, facings[model]) for model, end in ends.items() if end}

    @property
    def price(self) -> str:
        """What the move costs, in the rule set's own terms or else in inches."""
        forecast = self.forecast
        return (forecast.price or f'{forecast.cost:.1f}"' * bool(forecast.cost)) if forecast else ""

    @property
    def adjustable(self) -> bool:
        movable = isinstance(self.order, Move) and self.offer.squad
        return bool(movable or isinstance(self.order, Deploy))

    @property
    def centre(self) -> Floats:
        return np.mean([place for place, _ in self.stances.values()], axis=0)

    @property
    def handle(self) -> Point:
        """Just ahead of the squad, the way that it faces."""
        places, facings = zip(*self.stances.values(), strict=True)
        usual = np.sum([rotation(facing)[1] for facing in facings], axis=0)
        ahead = rotation(bearing((0, 0), tuple(usual)))[1]
        radii = [self.board.state.models[model].body.radius for model in self.stances]
        front = ((np.array(places) - self.centre) @ ahead + radii).max() + HANDLE_GAP
        return as_points((self.centre + ahead * front + (0, 0, 0.3))[None])[0]


class Drafter:
    """Makes drafts of one offer, and checks each against the prompt."""

    def __init__(self, board: Board[Any], prompt: Prompt[Any], unit: str, offer: Offer) -> None:
        assert offer.aim
        self.board, self.prompt, self.unit, self.offer = board, prompt, unit, offer
        self._aim = offer.aim
        self._latest: Draft | None = None

    def aimed(self, goal: Point, *, seek_cover: bool = True, shift: Floats | None = None) -> Draft:
        """A squad sent to a wall lines it. Anywhere else its middle goes to `goal + shift`."""
        try:
            if seek_cover and (draft := self._in_cover(goal)):
                return draft
            if shift is not None:
                moved = goal + shift
                moved[2] = self.board.table.ground.height_at(moved)
                (goal,) = as_points(moved[None])
            # A squad's planner has checked its own paths, and a drag cannot wait.
            return self._checked(goal, self._aim(goal), trusted=bool(self.offer.squad))
        except IllegalOrder as refusal:
            return Draft(self.board, self.unit, self.offer, goal, None, str(refusal))

    def standing_still(self) -> Draft | None:
        """For moving single models while the rest stay."""
        return self._checked(self._starts[0], self._no_move) if self._no_move else None

    def turned(self, draft: Draft, towards: Point) -> Draft:
        facing, order = bearing(tuple(draft.centre), towards), draft.order
        if isinstance(order, Deploy):
            turned = (order.places - draft.centre) @ rotation(facing - order.facing) + draft.centre
            body = max(model.body for model in self.board.state.survivors(order.unit))
            places = set_down(self.board.table, turned, body)
            if not np.isnan(places).any():
                wheeled = replace(order, places=as_points(places), facing=facing)
                if not (candidate := self._checked(draft.goal, wheeled)).refusal:
                    return candidate
            return self._checked(draft.goal, replace(order, facing=facing))
        assert isinstance(order, Move)
        return self._turned_toward(draft, order, facing)

    def _turned_toward(self, draft: Draft, order: Move, facing: float) -> Draft:
        """A vehicle that may not turn so far stops at its limit."""

        def facing_at(degrees: float) -> Draft:
            facings = dict.fromkeys(self._movers, round(degrees % 360, 1))
            return self._checked(draft.goal, replace(order, facings=facings))

        if not (wanted := facing_at(facing)).refusal:
            return wanted
        allowed = draft.stances[self._movers[0]][1]
        best, step = wanted, turn_between(allowed, facing) / 2
        while abs(step) > FINEST_TURN:
            if not (nearer := facing_at(allowed + step)).refusal:
                best, allowed = nearer, allowed + step
            step /= 2
        return best

    def faced(self, draft: Draft, facing: float) -> Draft:
        assert isinstance(draft.order, Move)
        facings = dict.fromkeys(draft.order.paths, facing)
        return self._checked(draft.goal, replace(draft.order, facings=facings))

    def adjusted(self, draft: Draft, model: str, goal: Point) -> Draft:
        """With one model sent somewhere else."""
        order = draft.order
        if isinstance(order, Deploy):
            places = tuple(goal if id == model else at for id, (at, _) in draft.stances.items())
            return self._checked(goal, replace(order, places=places))
        assert isinstance(order, Move) and self.offer.squad
        if model not in self._movers:
            return Draft(self.board, self.unit, self.offer, goal, order, "That model cannot move.")
        ends = np.array([draft.stances[id][0] for id in self._movers])
        (path,) = self.offer.squad.alone(self._movers.index(model), ends).plan(goal)
        return self._checked(goal, replace(order, paths=_moving(order.paths | {model: path})))

    @cached_property
    def _starts(self) -> tuple[Point, ...]:
        return as_points(self.offer.squad.bodies.at) if self.offer.squad else ()

    @cached_property
    def _movers(self) -> list[str]:
        """The ids of the offer's squad, in its order. Empty unless it is on the table."""
        members = self.board.members(self.unit)
        if not members:
            return []
        gaps = lengths(self.board.crowd.of(members).at - np.reshape(self._starts, (-1, 1, 3)))
        on_table = (gaps.min(axis=1) < 0.01).all()
        return [members[index] for index in gaps.argmin(axis=1)] if on_table else []

    @cached_property
    def _no_move(self) -> Move | None:
        try:
            order = self._aim(self._starts[0]) if self._movers else None
        except IllegalOrder:
            return None
        return replace(order, paths={}) if isinstance(order, Move) else None

    def _in_cover(self, goal: Point) -> Draft | None:
        squad, on_foot = self.offer.squad, self.offer.intent in (Intent.MOVE, Intent.DASH)
        if not (squad and on_foot and len(self._movers) > 1 and self._no_move):
            return None
        if not (paths := squad.take_cover(goal)):
            return None
        order = replace(self._no_move, paths=_moving(dict(zip(self._movers, paths, strict=True))))
        draft = self._checked(goal, order, in_cover=True)
        return None if draft.refusal else draft

    def _checked(
        self, goal: Point, order: Order, *, in_cover: bool = False, trusted: bool = False
    ) -> Draft:
        latest = self._latest  # beyond a squad's reach, or along a wall, many goals give one order
        if latest and latest.stances and (latest.order, latest.in_cover) == (order, in_cover):
            return latest
        try:
            if not trusted:
                self.prompt.accept(order)
        except IllegalOrder as refusal:
            return Draft(self.board, self.unit, self.offer, goal, order, str(refusal))
        self._latest = Draft(self.board, self.unit, self.offer, goal, order, in_cover=in_cover)
        return self._latest


def _moving(paths: dict[str, Path]) -> dict[str, Path]:
    return {model: path for model, path in paths.items() if len(set(path)) > 1}
