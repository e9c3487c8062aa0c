"""Fighting the hand-to-hand phase."""

from functools import partial

from engine.actions import Action, mark
from engine.events import Marked, Noted
from engine.mission.marks import MissionMark
from engine.rules.battle_manual.armoury import conditions
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.fighting.attack_dice import roll_scores
from engine.rules.battle_manual.fighting.bouts import CAUSE, Fighter, in_hand, plan_bout
from engine.rules.battle_manual.marks import Tag
from engine.rules.battle_manual.special import Knack
from engine.rules.classic.combats import Combat, Throw, announce, fight_in_turn, verdict
from engine.rules.classic.marks import Mark
from engine.rules.common.harm import Harm


def fight(board: Board, combat: Combat) -> Action[None]:
    """A lance is used up by its first round, hit or miss."""
    fighters = (combat.lone, *combat.opponents)
    yield announce(board, combat)
    yield from mark(Mark.FOUGHT, fighters)
    ours, *others = (board.state.models[id].unit for id in (combat.lone, *combat.opponents))
    yield from mark(Tag.FOES, (key for foe in others for key in (f"{ours}/{foe}", f"{foe}/{ours}")))
    yield from fight_in_turn(board, combat, partial(_bout, board, combat))
    held = (each for model in fighters for each in in_hand(board, model).items())
    yield from mark(Tag.RUINED, [at for at, weapon in held if Knack.LANCE in weapon.special])


def _bout(board: Board, combat: Combat, foe: str, earlier: int) -> Action[None]:
    bout = plan_bout(board, combat, foe, earlier)
    pair = bout.attacker, bout.defender
    for striker, victim in (pair, pair[::-1]):
        for check, blow in striker.first_strikes:
            if _both_stand(board, pair) and (yield from check.roll("to hit before the combat")):
                yield from _hit(board, striker, victim.id, blow)
    if not _both_stand(board, pair):
        return
    names = [board.numbered(each.id) for each in pair]
    if bout.drawn:
        yield Noted(f"{names[0]} draws with {names[1]}: no blow can land in that field.")
        return
    scores = yield from roll_scores(names, [each.hand for each in pair])
    attack, defence = map(Throw, pair, scores)
    hits = bout.hits(attack.dice - defence.dice)
    winner, loser = pair if hits >= 0 else pair[::-1]
    yield verdict(board, attack, defence, hits)
    for _ in range(abs(hits)):
        if _both_stand(board, pair):
            yield from _hit(
                board, winner, loser.id, winner.flurry if abs(hits) > 1 else winner.harm
            )


def _both_stand(board: Board, pair: tuple[Fighter, Fighter]) -> bool:
    return all(board.state.models[each.id].at for each in pair)


def _hit(board: Board, striker: Fighter, victim: str, blow: Harm) -> Action[None]:
    """Each unit's wounds are tallied, to tell who has lost the round."""
    before = board.state.models[victim]
    yield from blow.inflict(board, victim, CAUSE)
    state, ours = board.state, board.state.models[striker.id].unit
    if lost := before.wounds - state.models[victim].wounds:
        tallies = {before.unit: lost, ours: -lost}
        yield Marked(Tag.BEATEN, {u: state.mark(Tag.BEATEN, u) + n for u, n in tallies.items()})
    if striker.stuns and not state.models[victim].wounds:
        yield from mark(MissionMark.RECOVERS, [victim])
        yield Noted(f"{board.name(before.unit)}: he is only knocked senseless.", before.unit)
    yield from conditions.was_hit(board, victim)
