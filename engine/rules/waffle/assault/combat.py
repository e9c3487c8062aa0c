"""The Fight sub-phase: one round of one combat, step by Initiative step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from engine.actions import Action, mark
from engine.events import Attacked, Marked
from engine.odds import mean
from engine.rules.common.contact import opponents
from engine.rules.common.marks import clear
from engine.rules.waffle.assault import blows
from engine.rules.waffle.assault.closing import fighting, pile_in
from engine.rules.waffle.assault.results import Result, settle
from engine.rules.waffle.attacks.plan import Attack, Toll
from engine.rules.waffle.attacks.victims import Victims
from engine.rules.waffle.codex import Board, kit_of
from engine.rules.waffle.firing.exchange import dazzle
from engine.rules.waffle.marks import FOR_ONE_FIGHT, Mark
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import locked_with, touched

CAUSE: Final = "hand-to-hand"


@dataclass
class _Onslaught:
    """What one unit does to another at one step."""

    unit: str
    victims: Victims
    attacks: list[tuple[str, Attack]]
    blinds: bool = False


def must_fight(board: Board, unit: str) -> bool:
    """A vehicle that cannot be locked starts no fight, unless it has charged."""
    if board.state.mark(Mark.FOUGHT, unit):
        return False
    if board.state.mark(Mark.CHARGING, unit) and board.state.mark(Mark.CHARGED, unit):
        return True
    return bool(locked_with(board, unit))


def combat_of(board: Board, unit: str) -> dict[str, list[str]]:
    """Every unit in its fight, with the foes of each, even those that the charge wiped out."""
    hurt = [u for u in board.state.marks.get(Mark.TALLY, {}) if board.side(u) != board.side(unit)]
    units = [unit, *hurt]
    for each in units:
        units += [foe for foe in touched(board).get(each, ()) if foe not in units]
    foes = {each: list(touched(board).get(each, ())) for each in units}
    for victim in hurt:
        if victim not in foes[unit]:
            foes[unit].append(victim)
            foes[victim].append(unit)
    return foes


def fight(board: Board, unit: str) -> Action[None]:
    foes = combat_of(board, unit)
    result = Result(board, foes)
    yield from mark(Mark.FOUGHT, [unit])
    styles = _choose_styles(board, foes)
    steps = {blows.FASTEST, blows.SLOWEST, *(style.initiative for style in styles.values())}
    for step in sorted(steps, reverse=True):
        now = [model for model, style in styles.items() if style.initiative == step]
        for each in foes:
            yield from pile_in(board, each, foes[each], now)
        for onslaught in _plan_step(board, foes, {model: styles[model] for model in now}, step):
            yield from _resolve(board, onslaught)
    yield from settle(board, result, styles)
    yield from clear(board, *FOR_ONE_FIGHT)
    yield Marked(Mark.VETERAN_OF, {each: float(bool(locked_with(board, each))) for each in foes})
    concussed = board.state.marks.get(Mark.CONCUSSED, {})
    if recovering := {model: left - 1 for model, left in concussed.items() if model in styles}:
        yield Marked(Mark.CONCUSSED, recovering)


def _choose_styles(board: Board, foes: Mapping[str, Sequence[str]]) -> dict[str, blows.Style]:
    """Each model picks its weapon for the unit that it is likeliest to strike."""
    styles = {}
    for unit, theirs in foes.items():
        present = [foe for foe in theirs if board.members(foe)]
        if not board.members(unit) or not present:
            continue
        victims = {foe: blows.in_harms_way(board, foe, unit) for foe in present}
        charging, supported = bool(board.state.mark(Mark.CHARGING, unit)), fighting(board, unit)
        for model in board.members(unit):
            foe = _foe_of(board, supported[model]) if model in supported else present[0]
            styles[model] = blows.best_style(board, model, victims[foe], charging)
    return styles


def _foe_of(board: Board, model: str) -> str:
    return board.state.models[opponents(board, model)[0]].unit


def _plan_step(
    board: Board, foes: Mapping[str, Sequence[str]], styles: Mapping[str, blows.Style], step: int
) -> list[_Onslaught]:
    """All are planned before any is rolled, since the blows of one step are simultaneous."""
    planned: dict[tuple[str, str], _Onslaught] = {}
    for unit in foes:
        crashing = step == blows.FASTEST and board.state.mark(Mark.CHARGING, unit)
        stomping = step == blows.SLOWEST and any(
            kit_of(board, m).type.stomp for m in board.members(unit)
        )
        if not (crashing or stomping) and not any(model in styles for model in board.members(unit)):
            continue
        for model, front in fighting(board, unit).items():
            if (key := (unit, _foe_of(board, front))) not in planned:
                planned[key] = _Onslaught(unit, blows.in_harms_way(board, key[1], unit), [])
            onslaught, victims = planned[key], planned[key].victims
            in_front = crashing and model == front
            if in_front and (impact := blows.hammer_of_wrath(board, model, victims)):
                onslaught.attacks.append((model, impact))
            if (style := styles.get(model)) and style.attacks:
                onslaught.attacks.append((model, blows.strike(board, model, style, victims)))
                onslaught.blinds |= Trait.BLIND in style.blow.traits
            if stomping and model == front and (trampling := blows.stomp(board, model, victims)):
                onslaught.attacks.append((model, trampling))
    return [onslaught for onslaught in planned.values() if onslaught.attacks]


def _resolve(board: Board, onslaught: _Onslaught) -> Action[None]:
    victims, attacks, toll = onslaught.victims, [attack for _, attack in onslaught.attacks], Toll()
    if not any(victims.left()):
        return
    standing = (model for model, _ in onslaught.attacks if board.state.models[model].wounds)
    lines = tuple(
        (model, next(iter(opponents(board, model)), victims.ids[0]))
        for model in dict.fromkeys(standing)
    )
    expected = round(mean(victims.odds(attacks).kills), 4)
    yield Attacked(CAUSE, onslaught.unit, victims.unit, lines, expected)
    yield from victims.suffer(attacks, CAUSE, toll)
    if onslaught.blinds and toll.hits and board.members(victims.unit):
        yield from dazzle(board, victims.unit)
