"""Core 6: fighting the hand-to-hand phase, and following up."""

from engine.actions import Action, Intent, Offer, Prompt, ask, choose, mark, roll
from engine.events import Attacked, Marked, Noted
from engine.odds import mean
from engine.orders import IllegalOrder, Move, Order, Pass
from engine.rules.second_edition.closing import into_contact
from engine.rules.second_edition.codex import Board, troop_of, weapons_of
from engine.rules.second_edition.combat import (
    Bout,
    Combat,
    Fighter,
    combat_chances,
    combats,
    dice_score,
    plan_bout,
)
from engine.rules.second_edition.contact import contacts, unengaged
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.movement import as_order, carry_out, checked, move_offer
from engine.rules.second_edition.paces import Pace, squad


def next_combat(board: Board) -> Combat | None:
    fought = board.state.marks.get(Mark.FOUGHT, {}).keys()
    waiting = {pair: across for pair, across in contacts(board).items() if fought.isdisjoint(pair)}
    return next(iter(combats(board, waiting)), None)


def fight(board: Board, combat: Combat) -> Action[None]:
    models, lone, waiting = board.state.models, combat.lone, list(combat.opponents)
    expected = round(mean(combat_chances(board, combat)[0]), 3)
    lines = tuple((foe, lone) for foe in waiting)
    yield Attacked("hand-to-hand", models[waiting[0]].unit, models[lone].unit, lines, expected)
    yield from mark(Mark.FOUGHT, [lone, *waiting])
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
        kit = ", ".join(weapon.name.lower() for weapon in weapons_of(board, model))
        kinds.setdefault(f"{troop_of(board, model).name} ({kit or 'unarmed'})", model)
    question = "Who fights next? Each later fighter gains a die and +1."
    options = {model: label for label, model in kinds.items()}
    return (yield from choose(board.state.side_of(waiting[0]), question, options))


def _bout(board: Board, bout: Bout) -> Action[None]:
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
    name = troop_of(board, fighter.id).name
    kept, again = fighter.hand.split((yield from roll(f"{name} attacks", fighter.hand.dice)))
    return dice_score([*kept, *(yield from roll("parried", again))])


def _describe(board: Board, fighter: Fighter) -> str:
    modifiers = ", ".join(map(str, fighter.modifiers))
    return troop_of(board, fighter.id).name + (f" ({modifiers})" if modifiers else "")


def follow_up(board: Board, unit: str) -> Action[None]:
    """6.3: those who struck down their last opponent may move 2 inches, even into contact."""
    victors = [m for m in board.state.units[unit].models if board.state.mark(Mark.VICTOR, m)]
    yield Marked(Mark.VICTOR, dict.fromkeys(victors, 0))
    models = [model for model in unengaged(board, unit) if model in victors]
    if not models or board.state.mark(Mark.BROKEN, unit):
        return
    offers = [move_offer(board, "Follow up", Intent.MOVE, models, Pace.FOLLOW_UP)]
    if paths := into_contact(board, board.side(unit), squad(board, models, Pace.FOLLOW_UP)):
        order = as_order(unit, Pace.FOLLOW_UP, [models[i] for i in paths], list(paths.values()))
        offers.append(Offer("Engage the next enemy", Intent.CHARGE, order))

    def accept(order: Order) -> Action[None] | None:
        if isinstance(order, Pass):
            return None
        if not isinstance(order, Move) or (order.unit, order.pace) != (unit, Pace.FOLLOW_UP):
            raise IllegalOrder(f"{board.name(unit)} may follow up, or stay.")
        return carry_out(board, order, checked(board, order, models))

    question = f'{board.name(unit)}: {len(models)} may follow up 2".'
    prompt = Prompt(
        board.side(unit), question, accept, Pass(), "Stay", lambda u: offers if u else [], [unit]
    )
    if move := (yield from ask(prompt)):
        yield from move
