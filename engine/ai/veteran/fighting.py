"""Whether a unit shoots, charges, runs in place of either, or waits on overwatch."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

import numpy as np

from engine.actions import Intent, aimed
from engine.ai.veteran.attacks import Attack, best_attack, gain_of, valued, weighed, why_attack
from engine.ai.veteran.command import Command
from engine.ai.veteran.journeys import Journey
from engine.ai.veteran.marching import why_move
from engine.ai.veteran.proving import STILL, bands
from engine.odds import Odds, mean
from engine.readiness import Advice

BRAWLING = 0.6  # the weight of the rounds of a fight after the first
SPARED = 0.1  # of the fire that a unit is under, by being in a fight
FORESTALLED = 0.4  # of what it would lose by waiting to be charged
DIVERTED = 1.0  # the weight of what a charge would cost its duty
CRIPPLED = 1.5  # vehicles' worth of lasting damage that goes with each one lost in a ram
HOLDS_OUT = 0.6  # of a unit, that must fall before a fight with it is over
WATCHING = 0.75  # of a shot at where the enemy is expected
ON_THE_OFF_CHANCE = 0.02  # of its own worth, for an enemy who comes from where he is not expected
AMBUSH = 12.0  # inches within which he must be able to come
TARGETS_TRIED = 2  # of the nearest
PATIENCE = 0.45  # of its best shot at that range, for which a unit on overwatch waits
STAYS_HIDDEN = 0.7  # of the fire that it would draw, which a hidden unit's shot must be worth


def strike(command: Command) -> Advice | None:
    """The best of shooting, charging and whatever else takes the place of a shot."""
    situation, unit = command.situation, command.unit
    shots = [offer for offer in command.offered(Intent.ATTACK) if offer.odds]
    shot = best_attack(situation, unit, shots)
    if shot and (why := _why_hold_fire(command, shot)):
        command.excuse = f"{command.name} holds its fire, {why}."
        return None
    forgone = shot.gain if shot else 0
    if advice := _charge(command, forgone if shots else None) or _run_instead(command, forgone):
        return advice
    if shot and _hurries_on(command, forgone):
        command.excuse = f"{command.name} holds its fire, so as to move again."
        return None
    if not shot:
        return None
    if advice := valued(situation, unit, command.offers, above=shot.gain):
        return advice
    offer = shot.offer
    order = next(aimed(offer.aim, offer.goals), None) if offer.aim else offer.order
    return Advice(order, why_attack(situation, unit, shot)) if order else None


def _why_hold_fire(command: Command, shot: Attack) -> str:
    situation, target = command.situation, shot.offer.target
    if command.ready.hidden and shot.gain < STAYS_HIDDEN * command.here.gunfire_on():
        return "since staying hidden is worth more than the shot"
    # An offer to let the whole of a move pass means that otherwise it will be asked again.
    again = any(not offer.worth for offer in command.offered(Intent.OTHER))
    if not (command.ready.watching and again and shot.odds and target):
        return ""
    gap, left = command.board.enemy_distances(command.unit)[target], command.board.members(target)
    best = min(situation.fire(command.unit, target)[STILL, 1, bands(np.array(gap))], len(left))
    return "until more of the target is in view" * bool(mean(shot.odds.kills) < PATIENCE * best)


def _charge(command: Command, forgone: float | None) -> Advice | None:
    """`forgone` is the worth of the shot that is on offer beside it, if any is."""
    situation, board, unit = command.situation, command.board, command.unit
    charges = [offer for offer in command.offered(Intent.CHARGE) if offer.order]
    pressing = next((o.order for o in charges if not o.odds and not o.worth), None)
    winning = pressing and situation.fight(unit, next(iter(board.enemy_distances(unit)))) > 0
    if pressing and winning and not (situation.turns_after <= 1 and command.duty):
        return Advice(pressing, f"{command.name} presses on while the fight is going well.")
    attacks = [weighed(situation, unit, offer) for offer in charges]
    worths = {attack: _charge_worth(command, attack) for attack in attacks}
    best = max(worths, key=worths.__getitem__, default=None)
    if not (best and best.offer.order) or (worth := worths[best]) <= 0:
        return None
    target = best.offer.target
    if forgone is None and target in situation.enemies and command.ready.may_shoot:
        # Those who are not in a fight would more likely shoot at someone else.
        others = islice(board.enemy_distances(unit), TARGETS_TRIED * command.ready.engaged)
        forgone = _best_shot(command, dict.fromkeys((target, *others)))
    if worth <= (forgone or 0):
        return None
    if not (best.odds and target):
        return Advice(best.offer.order, why_attack(situation, unit, best))
    anyway = board.rules.combat_odds(board, unit)
    kills = max(mean(best.odds.kills) - mean(anyway.kills), 0)
    losses = max(mean(best.odds.losses) - mean(anyway.losses), 0)
    tally = f"kill {kills:.1f} and lose {losses:.1f}{' more' * command.ready.engaged}"
    deed = f"{'drives at' if situation.is_driven(unit) else 'charges'} {board.name(target)}"
    return Advice(best.offer.order, f"{command.name} {deed}, expecting to {tally}.")


def _charge_worth(command: Command, charge: Attack) -> float:
    """With the rounds to follow, the fire that a fight would spare it, and the cost to its duty."""
    situation, board, target = command.situation, command.board, charge.offer.target
    if not (charge.odds and target in situation.enemies):
        return charge.gain
    if not (mean(charge.odds.kills) or charge.odds.wounds or charge.gain > 0):
        return 0
    if situation.is_driven(command.unit):  # no fight follows a ram, but damage to the rammer may
        return charge.gain - CRIPPLED * mean(charge.odds.losses) * situation.each(command.unit)
    if command.ready.engaged:  # it is pinned and spared already, and that fight goes on regardless
        anyway = board.rules.combat_odds(board, command.unit)
        added = charge.gain - situation.worth_of_fight(command.unit, target, anyway)
        return round(added * (1 + BRAWLING * bool(situation.goes_left(target))), 6)
    worth = (
        charge.gain + SPARED * command.here.gunfire_on() + FORESTALLED * command.here.assault.mean()
    )
    if situation.goes_left(target):  # then the rest of both units will join in
        brawl = board.rules.melee_odds(board, command.unit, target)
        worth += BRAWLING * situation.worth_of_fight(command.unit, target, brawl)
    return round(float(worth + _diversion(command, target, charge.odds)), 6)


def _diversion(command: Command, target: str, odds: Odds) -> float:
    """What a charge does for its duty, or takes from it. A long fight pins it where it is."""
    situation = command.situation
    if not (duty := command.duty):
        return 0
    ours, theirs = (situation.bodies(each) for each in (command.unit, target))
    contact = theirs[[theirs.gaps(ours).min(axis=1).argmin()]]
    rounds = HOLDS_OUT * len(theirs) / max(mean(odds.kills), 0.1)
    afterwards = max(situation.turns_after - max(rounds - 2, 0) / 2, 0) * command.ready.hurry
    marching = Journey.of(situation, command.unit, duty, ours)
    fighting = Journey.of(situation, command.unit, duty, contact)
    gain = fighting.progress(situation, command.unit, afterwards).max()
    gain -= marching.progress(situation, command.unit, situation.inches_left(command.unit)).max()
    return duty.worth * DIVERTED * float(min(gain, gain / 2))


def _run_instead(command: Command, forgone: float) -> Advice | None:
    """Where a run is rolled for in place of a shot, and its way is chosen afterwards."""
    ready = command.ready
    if not (run := next((o.order for o in command.offered(Intent.DASH) if o.order), None)):
        return None
    for enemy, gap in list(command.board.enemy_distances(command.unit).items())[:1]:
        if gap < ready.charge - ready.walk:  # a run would cost it the charge as well
            forgone += max(command.situation.fight(command.unit, enemy), 0)
    why = _why_go_on(command, ready.hurry - ready.walk, forgone)
    return Advice(run, why) if why else None


def _hurries_on(command: Command, forgone: float) -> bool:
    """Where those who have not fired may move again later in the turn."""
    reacting = command.board.state.active != command.situation.side
    if reacting or not command.spare or command.offered(Intent.DASH):
        return False
    at_stake = command.duty or forgone < command.here.gunfire_on() + command.here.assault.max()
    return bool(at_stake and _why_go_on(command, command.spare, forgone))


def _why_go_on(command: Command, inches: float, forgone: float) -> str:
    """Nothing, unless going so much further is worth more than what it would give up."""
    if not (walkers := command.board.rules.walkers(command.board, command.unit)):
        return ""
    allowances = np.full(len(walkers.allowances), inches)
    plan = command.plan([replace(walkers, allowances=allowances)], may_shoot=False)
    staying, course = plan.staying(), next(plan.courses([False]), None)
    if course and course.worth - staying.worth > forgone:
        return why_move(plan, course, staying, hurried=True)
    return ""


def watch(command: Command) -> Advice | None:
    """When the enemy is likely to walk into view, and that is better than anything now."""
    situation, board, ready = command.situation, command.board, command.ready
    order = next((offer.order for offer in command.offered(Intent.WATCH)), None)
    if not (order and any(map(situation.goes_left, command.here.foes.units))):
        return None
    coming = WATCHING * command.here.fire_of_all(STILL, ghosts=True).mean()
    if not (now := command.here.fire_of_all(STILL).mean()) and _may_come_in_range(command):
        coming = max(coming, ON_THE_OFF_CHANCE * situation.worth(command.unit))
    if coming <= now or _is_on_its_way(command) or coming <= _shot_now(command):
        return None
    if not (walkers := board.rules.walkers(board, command.unit)):
        return None
    # No move is on offer yet, so it foresees the best that it would be giving up.
    faster = replace(walkers, allowances=walkers.allowances + ready.hurry - ready.walk)
    plan = command.plan([walkers, faster])
    staying = plan.staying()
    waiting = staying.worth - staying.fire + coming
    if any(course.worth >= waiting for course in (staying, *plan.courses([True, False]))):
        return None
    return Advice(order, f"{command.name} goes on overwatch: the enemy should come into view.")


def _is_on_its_way(command: Command) -> bool:
    duty = command.duty
    return bool(duty and not duty.is_reached(command.situation.bodies(command.unit)))


def _shot_now(command: Command) -> float:
    """By the rules' own odds, which know of shots round corners and over roofs."""
    board, unit = command.board, command.unit
    if board.rules.well_placed(board, unit):
        return np.inf
    return _best_shot(command, islice(board.enemy_distances(unit), TARGETS_TRIED))


def _best_shot(command: Command, targets: Iterable[str]) -> float:
    board, unit = command.board, command.unit
    odds = {target: board.rules.shooting_odds(board, unit, target) for target in targets}
    return max(gain_of(command.situation, unit, *each) for each in odds.items())


def _may_come_in_range(command: Command) -> bool:
    board, unit = command.board, command.unit
    enemy, gap = next(iter(board.enemy_distances(unit).items()))
    reach = min(max(board.rules.gun_ranges(board, unit)), AMBUSH)
    return gap <= reach + command.situation.ready(enemy).hurry
