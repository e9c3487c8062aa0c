"""How each kind of event looks while it happens."""

from typing import Any

from app.battle.acts.act import Act, Frame
from app.battle.acts.blasts import Blast, Collapse, Drift, Flame, Upheaval
from app.battle.acts.doors import Slide
from app.battle.acts.fighting import Clash, Hurt, Volley
from app.battle.acts.moving import March
from engine import events as ev
from engine.board import Board
from models.terrain.scars import SCARS

__all__ = ["Act", "Frame", "act_for"]


def act_for(event: ev.Event, before: Board[Any], after: Board[Any]) -> Act | None:
    """None for an event with nothing to see."""
    act: Act
    match event:
        case ev.Moved():
            act = March(event, before, after)
        case ev.Attacked(kind="hand-to-hand"):
            act = Clash(event, before, after)
        case ev.Attacked():
            act = Volley(event, before, after)
        case ev.Landed(template):
            act = (Flame if template.length else Blast)(event, before, after)
        case ev.Wounded():
            act = Hurt(event, before, after)
        case ev.PieceChanged() if event.destroyed or event.changes is None:
            act = Collapse(event, before, after)
        case ev.PieceChanged(changes={"open": _}):
            act = Slide(event, before, after)
        case ev.PieceChanged(changes={"kind": kind} as scar) if kind in SCARS:
            act = Upheaval(SCARS[kind].model_validate(scar), before, after)
        case ev.CloudChanged():
            act = Drift(event, before, after)
        case _:
            return None
    return act if act.places() else None
