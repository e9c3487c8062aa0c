"""What the mission would have a side do: where to send units, and whom to kill."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.board import Board
from engine.mission import terms
from engine.mission.demolition import nearest_on_piece, sapper
from engine.mission.objectives import all_objectives, open_to, place
from engine.mission.presence import unspent
from engine.mission.terms import HOME, Condition, Objective, Trigger, Zone
from engine.mission.triggers import entrants
from engine.mission.zones import inside, nearest_inside, zone_named
from models.geometry import Floats, Point, as_points, lengths

WELL_INSIDE = 4  # inches, so that a whole squad is in a zone when its middle is
EVERYONE = 1000


@dataclass(frozen=True)
class Errand:
    goal: Callable[[Floats], Point]  # for a unit that starts from there
    urgent: bool = False  # it is done at once, and not just by the end of the battle
    units: Sequence[str] = ()  # the only ones that can run it
    most_units: int = 1
    done: Callable[[str], bool] | None = None  # has a unit arrived? Otherwise nearness decides
    fixed: bool = False  # the goal is the same from anywhere

    def distances(self, starts: Floats) -> Floats:
        return lengths(starts - [*map(self.goal, starts[:1] if self.fixed else starts)])

    @property
    def rank(self) -> tuple[bool, ...]:
        """Lower ones are manned first."""
        return not self.units, not self.urgent, self.most_units == EVERYONE


def errands(board: Board[Any], side: int) -> list[Errand]:
    found = [_for_objective(board, side, objective) for objective in all_objectives(board)]
    for condition, wanted in _stakes(board, side):
        if isinstance(condition, terms.ZoneEntered):
            found.append(_for_zone(board, side, condition, wanted))
    if ground := board.rules.aims(board, side).ground:
        found.append(_go_to(board, ground, most_units=EVERYONE))
    return [errand for errand in found if errand]


def quarry(board: Board[Any], side: int) -> list[str]:
    """The enemy units that the mission wants dead."""
    models = board.state.models
    units = [models[token.bearer].unit for token in board.state.tokens.values() if token.bearer]
    for condition, wanted in _stakes(board, side):
        if wanted and isinstance(condition, terms.UnitDestroyed):
            units.append(condition.unit)
        elif wanted and isinstance(condition, terms.ModelDestroyed):
            units.append(models[condition.model].unit)
    units += board.rules.aims(board, side).quarry
    return [unit for unit in units if board.side(unit) != side]


def _stakes(board: Board[Any], side: int) -> Iterator[tuple[Condition, bool]]:
    """The conditions that matter to a side, and whether it wants each to come about."""
    for _, trigger in unspent(board):
        if favour := _favour(board, side, trigger):
            yield trigger.when, favour > 0
            if trigger.unless:
                yield trigger.unless, favour < 0


def _favour(board: Board[Any], side: int, trigger: Trigger) -> float:
    name, favour = board.state.sides[side], 0.0
    for effect in trigger.then:
        if isinstance(effect, terms.End) and effect.winner:
            return 1 if effect.winner == name else -1
        if isinstance(effect, terms.Score):
            favour += effect.points if effect.side == name else -effect.points
        elif isinstance(effect, terms.Reinforce):
            favour += 1 if board.side(effect.unit) == side else -1
    return favour


def _go_to(board: Board[Any], zone: Zone, **details: Any) -> Errand:
    def there(unit: str) -> bool:
        return bool(inside(zone, board.crowd.of(board.members(unit)).at).all())

    return Errand(lambda at: nearest_inside(board, zone, at, WELL_INSIDE), done=there, **details)


def _for_zone(
    board: Board[Any], side: int, condition: terms.ZoneEntered, wanted: bool
) -> Errand | None:
    """It enters a zone that it wants entered, and guards one that the enemy must not enter."""
    units = [unit for unit in entrants(board, condition) if (board.side(unit) == side) == wanted]
    if not units:
        return None
    zone = zone_named(board, condition.zone, board.side(units[0]))
    if not wanted:
        return _go_to(board, zone)
    return _go_to(board, zone, urgent=True, units=units if condition.unit else (), most_units=2)


def _for_objective(board: Board[Any], side: int, objective: Objective) -> Errand | None:
    state, token = board.state, board.state.token(objective.id)
    if token.won_by is not None:
        return None
    if token.bearer and state.side_of(token.bearer) == side:
        unit = state.models[token.bearer].unit
        zone = zone_named(board, objective.to or HOME, side)
        return _go_to(board, zone, urgent=True, units=[unit]) if board.members(unit) else None
    at = place(board, objective)
    if objective.kind == "hold" or token.bearer or not open_to(board, objective, side):
        return Errand(lambda _: at, fixed=True)
    if objective.kind == "carry":
        return Errand(lambda _: at, urgent=True, done=lambda _: False, fixed=True)
    if objective.piece in state.destroyed:
        return None
    return Errand(
        lambda start: _beside(board, objective, start),
        urgent=True,
        most_units=2,
        done=lambda unit: bool(sapper(board, objective, board.members(unit))),
    )


def _beside(board: Board[Any], objective: Objective, start: Floats) -> Point:
    """Just short of the piece, so as not to be standing on it when it goes."""
    assert objective.piece
    edge = nearest_on_piece(board, objective.piece, start[None])[0]
    back = (start - edge) * (1, 1, 0)
    spot = edge + back * min(1, objective.reach / max(float(lengths(back)), 1e-6))
    spot[2] = max(spot[2], float(board.table.ground.height_at(spot)))
    return as_points(np.array([spot]))[0]
