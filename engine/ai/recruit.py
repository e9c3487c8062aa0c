"""A plain soldier, who knows no rule set: he reads the prompt's offers and their odds.

He runs the mission's errands or goes for the nearest enemy, takes long guns to an upper floor,
makes the attack with the best expected damage, and charges when the odds favour it.
"""

import math
from itertools import islice
from random import Random
from typing import Any

import numpy as np

from engine.actions import Intent, Offer, Prompt, aimed
from engine.ai.errands import quarry
from engine.ai.lifts import take_a_lift
from engine.ai.positions import centre_of, errand_for, firing_post, nearest_enemy_point
from engine.board import Board
from engine.odds import mean
from engine.orders import Move, Order
from engine.rules.common.lookups import worth_of_each
from engine.table.formation import Squad
from models.geometry import Point, lengths

# A unit stands and shoots if it expects to destroy this share of its own worth.
WORTH_STANDING_FOR = 0.1
ARRIVED = 1.5  # inches from its goal
BOUNTY = 3  # how much more a unit is worth when the mission wants it dead
LOOKS_AT = 2  # of the nearest enemy units, when judging what it could shoot
ANYTHING = 1e-6  # points


def choose_as_recruit(board: Board[Any], prompt: Prompt[Any], chance: Random) -> Order:
    if order := board.rules.advise(board, prompt, chance) or take_a_lift(board, prompt):
        return order
    for unit in prompt.waiting():
        offers = [each for each in (prompt.main_offers or prompt.offers)(unit) if not each.refusal]
        if board.members(unit) and (order := _Orders(board, unit, offers).best()):
            return order
        if order := advised(offers):
            return order
    return advised(prompt.offers(None)) or prompt.default


def advised(offers: list[Offer]) -> Order | None:
    """Whatever the rule set reckons is worth most, of what has no odds to judge it by."""
    valued = [(offer.worth(), offer) for offer in offers if offer.worth]
    for worth, offer in sorted(valued, key=lambda pair: -round(pair[0], 6)):
        order = next(aimed(offer.aim, offer.goals), None) if offer.aim else offer.order
        if worth > 0 and order:
            return order
    return None


def _could_be_walked(order: Order, walkers: Squad) -> bool:
    """Such as a run that must stop short of the enemy, which would give up a shot for nothing."""
    if not isinstance(order, Move):
        return False
    paths, stride = list(order.paths.values()), walkers.allowances.min()
    short = all(math.dist(path[0], path[-1]) <= stride for path in paths)
    return short and all(walk.cost <= stride for walk in walkers.measure(paths))


class _Orders:
    """What one unit should do with the offers that it has."""

    def __init__(self, board: Board[Any], unit: str, offers: list[Offer]) -> None:
        self.board, self.unit, self.offers = board, unit, offers
        self.rules, self.quarry = board.rules, quarry(board, board.side(unit))
        self._gains: dict[str, float] = {}

    def best(self) -> Order | None:
        return self._attack() or self._charge() or self._watch() or self._move()

    def _offer(self, intent: Intent) -> Offer | None:
        return next((offer for offer in self.offers if offer.intent is intent), None)

    def _hurry(self, goal: Point, walkers: Squad) -> Order | None:
        """A rule set lists its ways of hurrying from the slowest to the fastest."""
        aims = [o.aim for o in reversed(self.offers) if o.intent is Intent.DASH and o.aim]
        orders = (order for aim in aims for order in aimed(aim, [goal]))
        return next((order for order in orders if not _could_be_walked(order, walkers)), None)

    def _each_worth(self, unit: str) -> float:
        return worth_of_each(self.board, unit) * (BOUNTY if unit in self.quarry else 1)

    def _gain(self, offer: Offer) -> float:
        """Expected points destroyed, less those lost."""
        if offer.worth:
            return round(offer.worth(), 6)
        assert offer.odds and offer.target
        odds = offer.odds()
        killed = mean(odds.kills) * self._each_worth(offer.target)
        # Rounded, so that the last bits of a sum cannot choose differently on another processor.
        return round(killed - mean(odds.losses) * self._each_worth(self.unit), 6)

    def _attack(self) -> Order | None:
        attacks = [o for o in self.offers if o.intent is Intent.ATTACK and o.odds]
        if not (best := max(attacks, key=self._gain, default=None)) or self._gain(best) <= 0:
            return None
        # One that the rule set has valued is weighed against whatever else it has valued.
        return advised(self.offers) if best.worth else best.order

    def _can_destroy(self, points: float) -> bool:
        """Would it expect to destroy this much by shooting from where it stands?"""
        targets = islice(self.board.enemy_distances(self.unit), LOOKS_AT)
        return any(self._firepower(target) >= points for target in targets)

    def _firepower(self, target: str) -> float:
        if target not in self._gains:
            odds = self.rules.shooting_odds(self.board, self.unit, target)
            self._gains[target] = round(mean(odds.kills) * self._each_worth(target), 6)
        return self._gains[target]

    def _charge(self) -> Order | None:
        if not (charge := self._offer(Intent.CHARGE)) or self._on_urgent_errand():
            return None
        # One without odds presses on in a fight that has been won.
        if not charge.odds or (
            (gain := self._gain(charge)) > 0 and not self._can_destroy(2 * gain)
        ):
            return charge.order
        return None

    def _watch(self) -> Order | None:
        """In position with nothing to shoot at, it waits for the enemy to show himself."""
        watch = self._offer(Intent.WATCH)
        if not watch or self._on_urgent_errand():
            return None
        nearest = next(iter(self.board.enemy_distances(self.unit).values()), np.inf)
        in_range = nearest <= max(self.rules.gun_ranges(self.board, self.unit))
        idle = in_range and self._in_position() and not self._can_destroy(ANYTHING)
        return watch.order if idle else None

    def _on_urgent_errand(self) -> bool:
        return bool((errand := errand_for(self.board, self.unit)) and errand.urgent)

    def _objective(self) -> Point | None:
        errand = errand_for(self.board, self.unit)
        return errand.goal(centre_of(self.board, self.unit)) if errand else None

    def _in_position(self) -> bool:
        errand = errand_for(self.board, self.unit)
        if errand and errand.done:
            return errand.done(self.unit)
        post = firing_post(self.board, self.unit) or self._objective()
        at = self.board.crowd.of(self.board.members(self.unit)).at
        if post is None:
            return False
        level = abs(at[:, 2] - post[2]) < 0.5
        return bool(level.mean() >= 0.5 and lengths(at[level] - post).min() < ARRIVED)

    def _move(self) -> Order | None:
        guided = (o for o in self.offers if o.intent is Intent.MOVE and o.worth)
        if (offer := next(guided, None)) and offer.aim:  # the rule set finds the way for him
            return next(aimed(offer.aim, filter(None, (self._objective(), *offer.goals))), None)
        walk, hold = self._offer(Intent.MOVE), self._offer(Intent.HOLD)
        if not (walk and walk.aim and walk.squad and hold):
            return None
        board, unit = self.board, self.unit
        stride = float(walk.squad.allowances.min())
        if not stride or self._in_position() or self.rules.well_placed(board, unit):
            return hold.order
        post, objective = firing_post(board, unit), self._objective()
        if not (goal := post or objective or nearest_enemy_point(board, unit, self.quarry)):
            return hold.order
        good_shot = WORTH_STANDING_FOR * len(board.members(unit)) * self._each_worth(unit)
        climb = abs(goal[2] - walk.squad.bodies.at[:, 2]).mean() if post else 0
        distance = float(lengths(np.array(goal) - centre_of(board, unit))) + 2 * climb
        if self._on_urgent_errand():
            return (distance > stride + 1 and self._hurry(goal, walk.squad)) or walk.aim(goal)
        turns_left = board.scenario.turns - board.state.turn + 1
        pressed = goal is objective and distance > stride * (turns_left - 1)
        if not pressed and not (post and turns_left > 2) and self._can_destroy(good_shot):
            return hold.order
        late = goal is objective and distance > stride * turns_left + ARRIVED
        hurry = distance > stride and (post or late or not self._can_destroy(good_shot / 2))
        return (hurry and self._hurry(goal, walk.squad)) or walk.aim(goal)
