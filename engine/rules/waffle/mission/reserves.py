"""Reserves: holding units back, rolling for them, and bringing them on."""

from enum import IntEnum

from engine.actions import Action, ask, choose, mark, roll
from engine.dice import CERTAIN, Check
from engine.events import Noted
from engine.mission.landing import Landing
from engine.mission.reserves import arrival_zone
from engine.mission.terms import EDGES, HOME, Zone
from engine.mission.zones import zone_named
from engine.rules.common.marks import SPEED
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.extension import extensions
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission.allies import are_brothers
from engine.rules.waffle.mission.deep_strike import deep_strike
from engine.rules.waffle.mission.warlords import traits_of, warlord_of
from engine.rules.waffle.moving.retreat import home_edge
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import all_have, any_has

FIRST_ROLL, LAST_CHANCE, NEED = 2, 4, 3  # turns, and the score
WALKED_ON = 6  # inches that it counts as having moved


class Entry(IntEnum):
    OWN_EDGE = 1
    OUTFLANK = 2
    DEEP_STRIKE = 3


LABELS = {
    Entry.OWN_EDGE: "From its own edge",
    Entry.OUTFLANK: "Outflank",
    Entry.DEEP_STRIKE: "Deep Strike",
}


def entries(board: Board, unit: str) -> list[Entry]:
    """The ways in which it could come on. Passengers give a transport no Deep Strike."""
    if any_has(board, unit, Trait.DEEP_STRIKE_ONLY):
        return [Entry.DEEP_STRIKE]
    flanks = is_scout(board, unit) or any(
        any_has(board, unit, t) for t in (Trait.OUTFLANK, Trait.INFILTRATE)
    )
    drops = all_have(board, unit, Trait.DEEP_STRIKE)
    return [Entry.DEEP_STRIKE] * drops + [Entry.OWN_EDGE] + [Entry.OUTFLANK] * flanks


def _passengers(board: Board, unit: str) -> list[str]:
    own = board.state.units[unit].models
    return list({model.unit: None for model in board.state.models.values() if model.aboard in own})


def is_scout(board: Board, unit: str) -> bool:
    """A Dedicated Transport takes the rule from those aboard it."""
    dedicated = troop_of(board, board.state.units[unit].models[0]).role == "dedicated-transport"
    riders = _passengers(board, unit) if dedicated else ()
    return any(any_has(board, each, Trait.SCOUT) for each in (unit, *riders))


def hold_back(board: Board, unit: str, entry: Entry) -> Action[None]:
    yield from mark(Mark.RESERVE, [unit], entry.value)
    how = {Entry.OUTFLANK: ", to outflank", Entry.DEEP_STRIKE: ", to Deep Strike"}.get(entry, "")
    yield Noted(f"{board.name(unit)} waits in reserve{how}.", unit)


def choose_entry(board: Board, unit: str) -> Action[None]:
    options = {entry.name: LABELS[entry] for entry in entries(board, unit)}
    chosen = yield from choose(
        board.side(unit), f"How will {board.name(unit)} arrive from reserve?", options
    )
    yield from hold_back(board, unit, Entry[chosen])


def is_due(board: Board, unit: str) -> bool:
    state = board.state
    return bool(state.mark(Mark.RESERVE, unit)) and (
        state.turn >= FIRST_ROLL or bool(state.mark(Mark.ONGOING, unit))
    )


def _arrives(board: Board, unit: str) -> Action[bool]:
    state, side = board.state, board.side(unit)
    rivals = (
        t
        for n in range(len(state.sides))
        if n != side
        for t in traits_of(board, n, while_he_lives=True)
    )
    check = Check(NEED - sum(trait.enemy_reserves for trait in rivals))
    if state.turn >= LAST_CHANCE or state.mark(Mark.ONGOING, unit):
        check = CERTAIN
    passed = yield from check.roll("Reserve Roll", unit)
    genius = any(trait.rerolls_reserves for trait in traits_of(board, side, while_he_lives=True))
    if (
        genius
        and check is not CERTAIN
        and are_brothers(board, unit, state.models[warlord_of(board, side) or ""].unit)
    ):
        answers = [("again", "Roll again"), ("keep", "Keep the roll")]
        question = f"{board.name(unit)} {'will' if passed else 'will not'} arrive."
        if (yield from choose(side, question, dict(answers[:: -1 if passed else 1]))) == "again":
            passed = yield from check.roll("Reserve Roll, re-rolled", unit)
    return passed


def roll_for(board: Board, unit: str) -> Action[None]:
    """This is the unit's activation, whether or not it comes."""
    name, entry = board.name(unit), Entry(int(board.state.mark(Mark.RESERVE, unit)))
    if not (yield from _arrives(board, unit)):
        yield Noted(f"{name} stays in reserve.", unit)
        return
    dropping = entry is Entry.DEEP_STRIKE
    here = yield from deep_strike(board, unit) if dropping else _walk_on(board, unit, entry)
    waits = not here and bool(board.state.survivors(unit))
    yield from mark(Mark.ONGOING, [unit], int(waits))
    if not waits:
        yield from mark(Mark.RESERVE, [unit], 0)
    if here:
        yield from arrived(board, unit, dropped=dropping)


def arrived(board: Board, unit: str, *, dropped: bool = False) -> Action[None]:
    """That was its move. Only after a Deep Strike may it charge."""
    yield from mark(Mark.MOVED, [unit])
    yield from mark(SPEED, board.members(unit), WALKED_ON)
    yield from mark(Mark.DROPPED if dropped else Mark.NO_CHARGE, [unit, *_passengers(board, unit)])
    for extension in extensions(board) if board.members(unit) else ():
        yield from extension.arrived(board, unit, dropped)


def _walk_on(board: Board, unit: str, entry: Entry) -> Action[bool]:
    side, name = board.side(unit), board.name(unit)
    zone = yield from _edge_of_entry(board, unit, entry)
    landing = Landing(board, side, zone, "within a move of its table edge")
    if not (prompt := landing.prompt([unit], f"{name} arrives. Place it by the table's edge.")):
        yield Noted(f"{name} finds no room to arrive.", unit)
        return False
    yield (yield from ask(prompt))
    return True


def _edge_of_entry(board: Board, unit: str, entry: Entry) -> Action[Zone]:
    side = board.side(unit)
    home = home_edge(board, side, board.table.ground.mesh.vertices[0])
    if entry is not Entry.OUTFLANK:
        named = any(
            u.id == unit and u.reserve and u.reserve.zone != HOME for _, u in board.scenario.units()
        )
        return arrival_zone(board, unit) if named else zone_named(board, EDGES[home], side)
    flanks = dict(zip(("left", "right"), ((2, 3), (3, 2), (1, 0), (0, 1))[home], strict=True))
    (face,) = yield from roll("Outflank: 1-2 left, 3-4 right, 5-6 either", about=unit)
    options = {hand: f"The {hand} flank" for hand in flanks}
    hand = (
        ("left", "right")[face > 2]
        if face <= 4
        else (yield from choose(side, "Which flank?", options))
    )
    return zone_named(board, EDGES[flanks[hand]], side)
