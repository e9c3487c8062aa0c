"""Carrying out a move, over difficult and dangerous terrain."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from engine.actions import Action, Intent, Offer, Prompt, ask
from engine.dice import Check
from engine.orders import IllegalOrder, Move, Order, Pass
from engine.rules.common.march import March
from engine.rules.common.moves import checked_walks, final_facings, squad_offer, walks_along
from engine.rules.waffle.attacks.wounds import wound
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.extension import extensions
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.moving.paces import Pace, ground, in_ruins, mobile, squad
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import STAND_OFF, any_has
from engine.table.formation import Squad
from engine.table.walking import Path, Walk
from models.geometry import Floats

DANGEROUS_TERRAIN = Check(2)
# Only its own Movement phase makes a model count as having moved.
_TIMED = (Pace.WALK, Pace.JUMP, Pace.LEAP, Pace.SWOOP)


@dataclass(frozen=True)
class Footing:
    """What the ground does to one move of a unit."""

    slowed: bool = False
    sure_footed: bool = False  # it has Move Through Cover, on this ground
    endangered: tuple[str, ...] = ()


def footing(board: Board, trodden: Mapping[str, Floats], *, landing: bool = False) -> Footing:
    """`trodden` has the points of each model's path. For one `landing`, difficult is dangerous."""
    if not trodden:
        return Footing()
    models, points = list(trodden), np.concatenate(list(trodden.values()))
    unit, body = board.state.models[models[0]].unit, board.state.models[models[0]].body
    difficult, dangerous = ground(board, points, body)
    struck_down = bool(board.state.mark(Mark.STRUCK_DOWN, unit))
    if not difficult.any():
        return Footing(slowed=struck_down)
    sure = any_has(board, unit, Trait.MOVE_THROUGH_COVER)
    if not sure and any_has(board, unit, Trait.RUIN_FIGHTER):
        sure = bool(in_ruins(board, points[difficult]).all())
    owner = np.repeat(np.arange(len(models)), [len(each) for each in trodden.values()])
    manner = np.array([kit_of(board, model).type.rough_ground for model in models])[owner]
    perilous = dangerous | (difficult & ((manner == "endangers") | landing))
    endangered = () if sure else tuple(models[i] for i in np.unique(owner[perilous]).tolist())
    return Footing(struck_down or bool((difficult & (manner == "slows")).any()), sure, endangered)


def footing_of(board: Board, walks: Mapping[str, Walk], pace: str) -> Footing:
    """One who flies meets the ground only where he takes off and lands."""
    moving = {model: walk.points for model, walk in walks.items() if walk.cost > 0.01}
    if pace in (Pace.SCOUT, Pace.SWOOP):
        return Footing()
    if pace == Pace.LEAP:
        ends = footing(board, {m: points[[0, -1]] for m, points in moving.items()}, landing=True)
        return Footing(endangered=ends.endangered)
    return footing(board, moving)


def brave(board: Board, models: Sequence[str]) -> Action[None]:
    """A dangerous terrain test for each."""
    for model in models:
        if board.state.models[model].wounds and not (
            yield from DANGEROUS_TERRAIN.roll("dangerous terrain", model)
        ):
            special = filter(None, (each.imperilled(board, model) for each in extensions(board)))
            yield from next(special, None) or wound(board, model, "dangerous terrain")


def travel(
    board: Board, order: Move, walks: Mapping[str, Walk], underfoot: Footing | None = None
) -> Action[None]:
    underfoot = underfoot or footing_of(board, walks, order.pace)
    facings = final_facings(board, order, walks)
    march = March(board, order.unit, order.pace, walks, facings, timed=order.pace in _TIMED)
    for stride in range(1, march.strides + 1):
        yield from march.take_falls(stride)
    yield from march.advance(march.strides)
    yield from brave(board, underfoot.endangered)


def follow(
    board: Board, pace: Pace, models: Sequence[str], movers: Squad, paths: Sequence[Path]
) -> Action[None]:
    """For moves that the rules plan themselves."""
    if any(len(set(path)) > 1 for path in paths):
        unit = board.state.models[models[0]].unit
        yield from travel(board, Move(unit, pace), walks_along(models, movers, paths))


def checked(order: Move, models: Sequence[str], movers: Squad) -> dict[str, Walk]:
    reason = (
        f'Only chargers may come within {STAND_OFF:g}" of an enemy, and nobody enters a vortex '
        "or ground that is too high or too low for him."
    )
    return checked_walks(order, models, movers, lambda: reason)


def offer_move(
    board: Board,
    unit: str,
    pace: Pace,
    inches: float,
    question: str,
    usual: tuple[str, Callable[[Squad], Sequence[Path]]] | None = None,
) -> Action[None]:
    """A move of a length that dice have set. By default it stays, or takes its `usual` paths."""
    if not (models := mobile(board, unit)):
        return
    movers = squad(board, models, pace, inches)

    def accept(order: Order) -> Action[None]:
        if isinstance(order, Pass):
            paths = usual[1](movers) if usual else movers.standing_still()
            return follow(board, pace, models, movers, paths)
        if not isinstance(order, Move) or (order.unit, order.pace) != (unit, pace):
            raise IllegalOrder(question)
        return travel(board, order, checked(order, models, movers))

    stay = Offer("Stay", Intent.OTHER if usual else Intent.HOLD, Move(unit, pace))
    offers = [squad_offer(f'Move {inches:g}"', Intent.MOVE, unit, pace, models, movers), stay]
    label = usual[0] if usual else "Stay here"
    prompt = Prompt(
        board.side(unit), question, accept, Pass(), label, lambda u: offers * (u == unit), [unit]
    )
    yield from (yield from ask(prompt))
