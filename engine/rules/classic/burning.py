"""Models on fire, and the friends who beat out the flames."""

from collections.abc import Iterator

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Activity, Deed
from engine.blame import owing_to, whoever_marked
from engine.dice import Check
from engine.events import Noted
from engine.orders import Declare
from engine.rules.classic.codex import Board, edition, has, troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import Trait
from engine.rules.classic.wandering import wander
from engine.rules.common.contact import engaged
from engine.table.bodies import TOLERANCE

BURNS_OUT = 6
ARMS_LENGTH = 1.0


def alight(board: Board, side: int) -> list[str]:
    burning = board.state.marks.get(Mark.BURNING, {})
    return [m for m in burning if board.state.models[m].at and board.state.side_of(m) == side]


def is_ablaze(board: Board, model: str) -> bool:
    """It burns, and is not one of those who can ignore the flames."""
    state = board.state
    return bool(state.mark(Mark.BURNING, model)) and not (
        has(board, model, Trait.IGNORES_FIRE)
        or state.mark(Mark.FRENZIED, state.models[model].unit)
        or troop_of(board, model).vehicle
    )


def fire_tests(board: Board) -> Action[None]:
    """At the start of its own turn. Those who can ignore the flames still take the hit."""
    for model in alight(board, board.state.active):
        if not board.state.models[model].at:  # shot down as a friend staggered
            continue
        unit, name = board.state.models[model].unit, troop_of(board, model).name
        stricken = is_ablaze(board, model)
        out = (yield from roll("fire test", need=f"{BURNS_OUT}", about=model)) == (BURNS_OUT,)
        words = "stops burning" if out else "burns"
        yield Noted(f"{board.name(unit)}: a {name} {words}{edition(board).fire_chart_note}.", unit)
        if out:
            yield from mark(Mark.BURNING, [model], 0)
        else:
            strength = int(board.state.mark(Mark.BURNING, model))
            # A flamer's save modifier is one worse than its Strength would give.
            blow = Blow(strength, Blow.plain(strength).save_modifier - 1, area=True)
            burn = harm(board, model, blow).inflict(board, model, "fire")
            yield from owing_to(whoever_marked(Mark.BURNING, model), burn)
        if board.state.models[model].wounds and stricken:
            yield from mark(Mark.BUSY, [model])
            if not (out or model in engaged(board) or edition(board).is_held(board, model)):
                yield from wander(board, [model])


def _helpers(board: Board, unit: str, victim: str) -> list[str]:
    state, burning = board.state, board.state.marks.get(Mark.BURNING, {})
    if any(
        state.mark(name, unit) for name in (Mark.BROKEN, Mark.OVERWATCH, Mark.CHARGING, Mark.STUPID)
    ):
        return []
    free = [
        m
        for m in edition(board).able(board, unit)
        if m not in burning and not state.mark(Mark.FIRED, m)
    ]
    gaps = board.crowd.of(free).gaps(board.crowd.of([victim]))[:, 0]
    return [model for model, gap in zip(free, gaps, strict=True) if gap <= ARMS_LENGTH + TOLERANCE]


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    for victim in alight(board, board.side(unit)):
        if helpers := _helpers(board, unit, victim):
            yield _beating(board, unit, victim, helpers)
            return


def _beating(board: Board, unit: str, victim: str, helpers: list[str]) -> Deed:
    check = Check(BURNS_OUT - edition(board).lone_helper_bonus - (len(helpers) - 1))

    def act(_: Declare) -> Action[None]:
        yield from mark(Mark.BUSY, helpers)
        if (yield from check.roll("to beat out the flames", unit)):
            yield from mark(Mark.BURNING, [victim], 0)
            yield Noted(f"{board.name(unit)} beats out the flames.", unit)

    offer = Offer(
        "Beat out the flames",
        Intent.OTHER,
        Declare(unit, "beat out flames"),
        worth=lambda: check.chance * troop_of(board, victim).points - 3 * len(helpers),
        details=lambda: [f"{len(helpers)} can help, on a {check}. They do nothing more this turn."],
    )
    return Deed(offer, act)


BEATING_FLAMES = Activity(lambda board, unit: any(_deeds(board, unit)), _deeds)
