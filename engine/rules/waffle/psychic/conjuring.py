"""The Malefic conjurations."""

from functools import partial

from engine.actions import Action, choose, mark
from engine.events import Enlisted, Noted, Wounded
from engine.orders import IllegalOrder
from engine.rules.common.lookups import cost_of, worth_of_each
from engine.rules.waffle.attacks.wounds import wound
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission import reserves
from engine.rules.waffle.mission.deep_strike import Tether, deep_strike
from engine.rules.waffle.psychic import warp
from engine.rules.waffle.psychic.schema import Power
from engine.rules.waffle.psychic.spells import Effect
from engine.rules.waffle.psychic.warp import Warp
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import has, living
from engine.state import Model, Unit
from engine.table.bodies import TOLERANCE

NEWCOMERS_WORTH = 0.15  # of their points, for each turn that is left


def _how_many(board: Board, power: Power, troop: str) -> int:
    profile = board.catalogue.profiles[troop]
    return min(max(power.points // max(profile.points, 1), 1), profile.squad[1])


def _cost(board: Board, power: Power, troop: str) -> int:
    return _how_many(board, power, troop) * board.catalogue.profiles[troop].points


def _offerings(board: Board, psyker: str, power: Power) -> dict[str, str]:
    """Who could pay for a Sacrifice: the cheapest model in reach of each unit, cheapest first."""
    state, crowd = board.state, board.crowd
    gaps = dict(zip(crowd.ids, crowd.of([psyker]).gaps(crowd.bodies)[0].tolist(), strict=True))
    near = [
        state.models[id]
        for id, gap in gaps.items()
        if gap <= power.range + TOLERANCE and state.side_of(id) == state.side_of(psyker)
    ]
    near = [m for m in near if not troop_of(board, m.id).vehicle and m.id not in warp.blanks(board)]
    near.sort(key=lambda model: (cost_of(board, model.id), model.leader))
    picks = {model.unit: model.id for model in reversed(near) if model.id != psyker}
    chosen = (model for model in near if model.id == psyker or picks[model.unit] == model.id)
    return {m.id: f"{troop_of(board, m.id).name} ({board.name(m.unit)})" for m in chosen}


def _possessed(board: Board, psyker: str) -> list[str]:
    """A Brotherhood of Psykers goes together."""
    shared = has(board, psyker, Trait.BROTHERHOOD)
    return living(board, board.state.models[psyker].unit) if shared else [psyker]


def _price(board: Board, psyker: str, power: Power) -> float:
    if power.price == "a-wound":
        victim = next(iter(_offerings(board, psyker, power)))
        return troop_of(board, victim).points / troop_of(board, victim).wounds
    each = worth_of_each(board, board.state.models[psyker].unit)
    health = board.state.models[psyker].wounds / troop_of(board, psyker).wounds
    return each * health * len(_possessed(board, psyker)) * (power.price == "the-psyker")


def _enlist(board: Board, side: int, troop: str, count: int) -> Action[str]:
    profile, units = board.catalogue.profiles[troop], board.state.units
    number = next(n for n in range(1, len(units) + 2) if f"conjured-{n}" not in units)
    id = f"conjured-{number}"
    models = tuple(f"{id}.{index + 1}" for index in range(count))
    unit = Unit(id, f"{profile.name} {number}", side, models, count * profile.points)
    for model in models:
        yield Enlisted(
            unit, Model(model, id, troop, profile.weapons, profile.body, profile.wounds, None, 0)
        )
    return id


def _conjure(board: Board, psyker: str, power: Power) -> Action[None]:
    side, source, profiles = (
        board.state.side_of(psyker),
        board.crowd.of([psyker]),
        board.catalogue.profiles,
    )
    options = {id: f"{_how_many(board, power, id)} × {profiles[id].name}" for id in power.conjures}
    dearest = max(power.conjures, key=partial(_cost, board, power))
    troop = yield from choose(side, f"What does {power.name} conjure?", options, dearest)
    if power.price == "a-wound":
        victim = yield from choose(side, "Who suffers the wound?", _offerings(board, psyker, power))
        yield from wound(board, victim, "sacrifice", saves=False)
    for model in _possessed(board, psyker) if power.price == "the-psyker" else ():
        yield Wounded(model, 0, "possession")
    unit = yield from _enlist(board, side, troop, _how_many(board, power, troop))
    yield Noted(f"The warp opens for {options[troop]}.", unit)
    yield from mark(Warp.CONJURED, [unit])
    if (yield from deep_strike(board, unit, Tether(source, power.range))):
        yield from reserves.arrived(board, unit, dropped=True)
    elif living(board, unit):
        yield from reserves.hold_back(board, unit, reserves.Entry.DEEP_STRIKE)
        yield from mark(Mark.ONGOING, [unit])
        yield from mark(Mark.ACTIVATED, [unit])


def conjuration(board: Board, psyker: str, power: Power) -> Effect:
    model = board.state.models[psyker]
    if model.aboard or board.state.mark(Warp.CONJURED, model.unit):
        raise IllegalOrder("Nobody conjures from a transport, or in the turn that he was conjured.")

    def worth() -> float:
        turns = max(board.scenario.turns - board.state.turn, 0) + 1
        most = max(_cost(board, power, troop) for troop in power.conjures)
        return most * NEWCOMERS_WORTH * turns - _price(board, psyker, power)

    price = {
        "nothing": [],
        "a-wound": [f'A friend within {power.range:g}" suffers a wound.'],
        "the-psyker": ["The psyker is lost. If he fails the test he suffers Perils of the Warp."],
    }
    notes = [f'A new unit arrives by Deep Strike within {power.range:g}".', *price[power.price]]
    return Effect(partial(_conjure, board, psyker, power), worth, lambda: notes)
