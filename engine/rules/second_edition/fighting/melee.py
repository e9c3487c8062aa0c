"""Core 6: fighting the hand-to-hand phase."""

from engine.actions import Action, mark, roll
from engine.dice import Check
from engine.events import Wounded
from engine.rules.classic.codex import troop_of
from engine.rules.classic.combats import Combat, Throw, announce, fight_in_turn, verdict
from engine.rules.classic.marks import Mark
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.fighting.combat import (
    Bout,
    Fighter,
    forgetful,
    plan_bout,
    read_dice,
)

REMEMBERS = Check(4)


def fight(board: Board, combat: Combat, breaking_away: str | None = None) -> Action[None]:
    """Those from whom a unit is `breaking_away` still have their round with anyone else."""
    models, lone, waiting = board.state.models, combat.lone, combat.opponents
    yield announce(board, combat)
    spent = (model for model in (lone, *waiting) if breaking_away in (None, models[model].unit))
    yield from mark(Mark.FOUGHT, spent)
    for model in forgetful(board, combat):
        remembers = yield from REMEMBERS.roll(f"{troop_of(board, model).name} remembers to fight")
        yield from mark(Mark.FORGOT, [model], int(not remembers))

    def bout(foe: str, earlier: int) -> Action[None]:
        return _bout(board, plan_bout(board, foe, lone, earlier, foe in combat.across_obstacle))

    yield from fight_in_turn(board, combat, bout)


def _bout(board: Board, bout: Bout) -> Action[None]:
    if helpless := [side.id for side in (bout.defender, bout.attacker) if side.helpless]:
        yield Wounded(helpless[0], 0, "hand-to-hand")  # 6.1.5
        return
    attack = yield from _throw(board, bout.attacker)
    defence = yield from _throw(board, bout.defender)
    hits = bout.hits(attack.dice, defence.dice)
    winner, loser = (bout.attacker, bout.defender) if hits >= 0 else (bout.defender, bout.attacker)
    yield verdict(board, attack, defence, hits)
    for _ in range(abs(hits)):
        if board.state.models[loser.id].wounds:
            yield from winner.harm.inflict(board, loser.id, "hand-to-hand")


def _throw(board: Board, fighter: Fighter) -> Action[Throw]:
    hand = fighter.hand
    faces = yield from roll(f"{board.numbered(fighter.id)} attacks", hand.dice)
    good = [face for face in faces if face >= hand.rerolls_below]
    kept, again = hand.split([*good, *(yield from roll("hatred", len(faces) - len(good)))])
    return Throw(fighter, read_dice([*kept, *(yield from roll("parried", again))]))
