"""Core 6: fighting the hand-to-hand phase."""

from engine.actions import Action, choose, mark, roll
from engine.dice import Check
from engine.events import Attacked, Noted, Wounded
from engine.odds import mean
from engine.rules.common.contact import contacts
from engine.rules.second_edition.codex import Board, kit_of, troop_of
from engine.rules.second_edition.fighting.combat import (
    Bout,
    Combat,
    Fighter,
    combat_chances,
    combats,
    dice_score,
    forgetful,
    plan_bout,
)
from engine.rules.second_edition.marks import Mark

REMEMBERS = Check(4)


def next_combat(board: Board) -> Combat | None:
    fought = board.state.marks.get(Mark.FOUGHT, {}).keys()
    waiting = {pair: across for pair, across in contacts(board).items() if fought.isdisjoint(pair)}
    return next(iter(combats(board, waiting)), None)


def fight(board: Board, combat: Combat, breaking_away: str | None = None) -> Action[None]:
    """Those from whom a unit is `breaking_away` still have their round with anyone else."""
    models, lone, waiting = board.state.models, combat.lone, list(combat.opponents)
    expected = round(mean(combat_chances(board, combat)[0]), 3)
    lines = tuple((foe, lone) for foe in waiting)
    yield Attacked("hand-to-hand", models[waiting[0]].unit, models[lone].unit, lines, expected)
    spent = (model for model in (lone, *waiting) if breaking_away in (None, models[model].unit))
    yield from mark(Mark.FOUGHT, spent)
    for model in forgetful(board, combat):
        remembers = yield from REMEMBERS.roll(f"{troop_of(board, model).name} remembers to fight")
        yield from mark(Mark.FORGOT, [model], int(not remembers))
    for earlier in range(len(waiting)):
        foe = yield from _next_to_fight(board, waiting)
        waiting.remove(foe)
        yield from _bout(board, plan_bout(board, foe, lone, earlier, foe in combat.across_obstacle))
        if not board.state.models[lone].wounds:
            yield from mark(Mark.VICTOR, [foe])
            return
    if not any(board.state.models[foe].wounds for foe in combat.opponents):
        yield from mark(Mark.VICTOR, [lone])


def _next_to_fight(board: Board, waiting: list[str]) -> Action[str]:
    """6.2: the outnumbering player picks. Models that are alike are not worth asking about."""
    kinds: dict[str, str] = {}
    for model in waiting:
        kit = ", ".join(weapon.name.lower() for weapon in kit_of(board, model).carried)
        kinds.setdefault(f"{troop_of(board, model).name} ({kit or 'unarmed'})", model)
    question = "Who fights next? Each later fighter gains a die and +1."
    options = {model: label for label, model in kinds.items()}
    return (yield from choose(board.state.side_of(waiting[0]), question, options))


def _bout(board: Board, bout: Bout) -> Action[None]:
    if helpless := [side.id for side in (bout.defender, bout.attacker) if side.helpless]:
        yield Wounded(helpless[0], 0, "hand-to-hand")  # 6.1.5
        return
    attack = yield from _throw(board, bout.attacker)
    defence = yield from _throw(board, bout.defender)
    hits = bout.hits(attack, defence)
    winner, loser = (bout.attacker, bout.defender) if hits >= 0 else (bout.defender, bout.attacker)
    outcome = f"beats {_describe(board, loser)} by {abs(hits)}" if hits else "fights to a draw"
    yield Noted(f"{_describe(board, winner)} {outcome}.", board.state.models[winner.id].unit)
    for _ in range(abs(hits)):
        if board.state.models[loser.id].wounds:
            yield from winner.harm.inflict(board, loser.id, "hand-to-hand")


def _throw(board: Board, fighter: Fighter) -> Action[int]:
    hand = fighter.hand
    faces = yield from roll(f"{troop_of(board, fighter.id).name} attacks", hand.dice)
    good = [face for face in faces if face >= hand.rerolls_below]
    kept, again = hand.split([*good, *(yield from roll("hatred", len(faces) - len(good)))])
    return dice_score([*kept, *(yield from roll("parried", again))])


def _describe(board: Board, fighter: Fighter) -> str:
    modifiers = ", ".join(map(str, fighter.modifiers))
    return troop_of(board, fighter.id).name + (f" ({modifiers})" if modifiers else "")
