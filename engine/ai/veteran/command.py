"""What one unit should do with the offers that it has."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from engine.actions import Intent, Offer, Prompt, aimed
from engine.ai.positions import nearest_enemy_point
from engine.ai.recruit import advised
from engine.ai.veteran.attacks import Attack, best_attack, gain_of, weighed, why_attack, why_valued
from engine.ai.veteran.deploying import deploy
from engine.ai.veteran.duties import Duty, Journey, duties_of, progress
from engine.ai.veteran.manoeuvre import Course, Manoeuvre
from engine.ai.veteran.marching import order_for, why_move, why_stay
from engine.ai.veteran.outlook import Outlook, foes_near
from engine.ai.veteran.posts import better_post
from engine.ai.veteran.proving import STILL, bands
from engine.ai.veteran.situation import Situation
from engine.board import Board
from engine.odds import mean
from engine.readiness import Advice
from engine.table.formation import Squad
from models.geometry import Point, as_points, lengths

BRAWLING = 0.6  # the weight of the rounds of a fight after the first
SPARED = 0.4  # of the fire that a unit is under, by being in a fight
WATCHING = 0.75  # of a shot at where the enemy is expected
PATIENCE = 0.45  # of its best shot at that range, for which a unit on overwatch waits
RIDE_BEYOND = 26.0  # inches from the enemy and from its goal, beyond which a unit takes a lift


class Command:
    def __init__(self, situation: Situation, prompt: Prompt[Any], unit: str) -> None:
        self.situation, self.prompt, self.unit = situation, prompt, unit
        self.board, self.name = situation.board, situation.board.name(unit)
        self.offers = [offer for offer in prompt.offers(unit) if not offer.refusal]

    def advice(self) -> Advice | None:
        if deployment := self._offer(Intent.DEPLOY):
            return deploy(self.board, self.prompt, self.unit, deployment)
        if not self.board.members(self.unit):
            return self._valued()
        return self._strike() or self._watch() or self._ride() or self._move() or self._valued()

    def _all(self, *intents: Intent) -> list[Offer]:
        return [offer for offer in self.offers if offer.intent in intents]

    def _offer(self, intent: Intent) -> Offer | None:
        return next(iter(self._all(intent)), None)

    def _valued(self) -> Advice | None:
        return valued(self.board, self.unit, self.offers)

    @cached_property
    def _duty(self) -> Duty | None:
        return duties_of(self.situation).get(self.unit)

    @cached_property
    def _here(self) -> Outlook:
        at = self.situation.bodies(self.unit).at
        return Outlook(self.situation, self.unit, at, foes_near(self.situation, at.mean(axis=0)))

    def _plan(self, squads: list[Squad], may_shoot: bool = True, spare: float = 0) -> Manoeuvre:
        duty = self._duty or better_post(self.situation, self.unit, squads[0])
        return Manoeuvre(self.situation, self.unit, duty, squads, may_shoot, spare)

    @cached_property
    def _foreseen(self) -> tuple[Course, Course] | None:
        """Standing still, and the best that it could do, before any move is on offer."""
        if not (walkers := self.board.rules.walkers(self.board, self.unit)):
            return None
        ready = self.situation.ready(self.unit)
        faster = replace(walkers, allowances=walkers.allowances + ready.hurry - ready.walk)
        plan = self._plan([walkers, faster])
        courses = [plan.staying(), *plan.courses([True, False])]
        return courses[0], max(courses, key=lambda course: course.worth)

    def _strike(self) -> Advice | None:
        """The best of shooting, charging and whatever else takes the place of a shot."""
        shots = [offer for offer in self._all(Intent.ATTACK) if offer.odds]
        shot = best_attack(self.situation, self.unit, shots)
        if shot and self._holds_fire(shot):
            return None
        forgone = shot.gain if shot else 0
        if advice := self._charge(forgone if shots else None) or self._run_instead(forgone):
            return advice
        if not shot:
            return None
        rivals = [o for o in self.offers if o.worth and o.worth() > shot.gain]
        if rivals and (advice := valued(self.board, self.unit, rivals)):
            return advice
        offer = shot.offer
        order = next(aimed(offer.aim, offer.goals), None) if offer.aim else offer.order
        return Advice(order, why_attack(self.situation, self.unit, shot)) if order else None

    def _holds_fire(self, shot: Attack) -> bool:
        situation, ready, target = (
            self.situation,
            self.situation.ready(self.unit),
            shot.offer.target,
        )
        if ready.hidden and shot.gain < self._here.gunfire.mean() * 0.7:
            return True
        # A unit on overwatch that will be asked again waits for the target to show more of itself.
        again = any(not offer.worth for offer in self._all(Intent.OTHER))
        if not (ready.watching and again and shot.odds and target):
            return False
        gap = self.board.enemy_distances(self.unit)[target]
        best = situation.fire(self.unit, target)[STILL, 1, bands(np.array(gap))]
        return mean(shot.odds.kills) < PATIENCE * min(best, len(self.board.members(target)))

    def _charge(self, forgone: float | None) -> Advice | None:
        situation, charges = self.situation, self._all(Intent.CHARGE)
        if pressing := next(
            (offer for offer in charges if not offer.odds and not offer.worth), None
        ):
            foe = next(iter(self.board.enemy_distances(self.unit)))
            if pressing.order and situation.fight(self.unit, foe) > 0:
                return Advice(pressing.order, f"{self.name} presses on while it is winning.")
        attacks = [weighed(situation, self.unit, offer) for offer in charges]
        best = max((a for a in attacks if a.offer.order), key=self._charge_worth, default=None)
        if not best or (worth := self._charge_worth(best)) <= 0 or not best.offer.order:
            return None
        if forgone is None and best.offer.target in situation.enemies:
            odds = self.board.rules.shooting_odds(self.board, self.unit, best.offer.target)
            forgone = gain_of(situation, self.unit, best.offer.target, odds)
        if worth <= (forgone or 0):
            return None
        if not (best.odds and best.offer.target):
            return Advice(best.offer.order, why_attack(situation, self.unit, best))
        tally = f"kill {mean(best.odds.kills):.1f} and lose {mean(best.odds.losses):.1f}"
        return Advice(
            best.offer.order,
            f"{self.name} charges {self.board.name(best.offer.target)}: it should {tally}.",
        )

    def _charge_worth(self, charge: Attack) -> float:
        """With the fire that a fight would spare it, and what it would do to its duty."""
        situation, duty, target = self.situation, self._duty, charge.offer.target
        if not charge.odds or target not in situation.enemies:
            return charge.gain
        assert target
        if not mean(charge.odds.kills) + mean(charge.odds.losses):
            return 0
        worth = charge.gain + SPARED * (self._here.gunfire.mean() + self._here.assault.mean())
        if situation.goes_left(target):  # then the rest of both units will join in
            brawl = self.board.rules.melee_odds(self.board, self.unit, target)
            worth += BRAWLING * gain_of(situation, self.unit, target, brawl)
        if duty:
            ready, journey = situation.ready(self.unit), Journey(self.board, None, duty)
            ours, theirs = (situation.bodies(each).at for each in (self.unit, target))
            inches = situation.turns_after * ready.hurry
            contact = theirs[[lengths(theirs - ours.mean(axis=0)).argmin()]]
            marching = progress(
                situation, journey, ours, None, inches + ready.hurry * (not ready.spent)
            )
            fighting = progress(situation, journey, contact, None, inches / 2)
            worth -= duty.worth * max(marching.max() - fighting.max(), 0) * 0.7
        return round(float(worth), 6)

    def _run_instead(self, forgone: float) -> Advice | None:
        """Where a run is rolled for in place of a shot, and its way is chosen afterwards."""
        run = next((offer for offer in self._all(Intent.DASH) if offer.order), None)
        if not (run and run.order and (walkers := self.board.rules.walkers(self.board, self.unit))):
            return None
        ready = self.situation.ready(self.unit)
        inches = np.full(len(walkers.allowances), ready.hurry - ready.walk)
        plan = self._plan([replace(walkers, allowances=inches)], may_shoot=False)
        staying, course = plan.staying(), next(plan.courses([False]), None)
        if course and course.worth - staying.worth > forgone:
            return Advice(run.order, why_move(plan, course, staying, hurried=True))
        return None

    def _watch(self) -> Advice | None:
        """When the enemy is likely to walk into view, and that is better than anything now."""
        watch, situation = self._offer(Intent.WATCH), self.situation
        if not (watch and watch.order and any(map(situation.goes_left, situation.enemies))):
            return None
        coming = WATCHING * self._here.fire_of_all(STILL, ghosts=True).mean()
        if coming <= self._here.fire_of_all(STILL).mean() or not self._foreseen:
            return None
        staying, best = self._foreseen
        if staying.worth - staying.fire + coming <= best.worth:
            return None
        return Advice(
            watch.order, f"{self.name} goes on overwatch: the enemy must come into its view."
        )

    def _goal(self) -> Point | None:
        if self._duty:
            return as_points(self._duty.at[None])[0]
        return nearest_enemy_point(self.board, self.unit, self.situation.quarry)

    def _ride(self) -> Advice | None:
        """A transport is worth boarding if there is far to go, and time to get out again."""
        situation = self.situation
        lifts = [o for o in self._all(Intent.OTHER) if o.target in situation.own and not o.worth]
        lifts = [
            o
            for o in lifts
            if o.target and self.board.catalogue.profiles[situation.troop(o.target)[0]].seats
        ]
        if not (lifts and lifts[0].order and situation.turns_after >= 2 and (goal := self._goal())):
            return None
        nearest = min(self.board.enemy_distances(self.unit).values(), default=np.inf)
        march = lengths(situation.bodies(self.unit).at - goal).min()
        if min(nearest, march) < RIDE_BEYOND or self._here.fire_of_all(
            STILL
        ).mean() > 0.05 * situation.worth(self.unit):
            return None
        return Advice(lifts[0].order, f"{self.name} takes a lift: it has too far to walk.")

    def _move(self) -> Advice | None:
        if guided := next((o for o in self._all(Intent.MOVE) if o.worth and o.aim), None):
            return self._drive(guided)
        offers = [
            offer for offer in self._all(Intent.MOVE, Intent.DASH) if offer.aim and offer.squad
        ]
        if not offers:
            return None
        offers = sorted(offers, key=lambda offer: offer.intent is Intent.DASH)[:2]
        offers[1:1] = [o for o in self._all(Intent.OTHER) if o.squad and not o.squad.gait.jumps]
        ready, hold = self.situation.ready(self.unit), self._offer(Intent.HOLD)
        if (
            hold
            and hold.order
            and self.board.rules.well_placed(self.board, self.unit)
            and not self._duty
        ):
            return Advice(hold.order, f"{self.name} stays where it can do most harm.")
        walking = [offer.intent is not Intent.DASH for offer in offers]
        # Where running comes later in the turn, a walk now may yet be added to.
        spare = (ready.hurry - ready.walk) * all(walking) * ready.may_shoot
        plan = self._plan(
            [o.squad for o in offers if o.squad], walking[0] and ready.may_shoot, spare
        )
        staying = plan.staying()
        for course in sorted(plan.courses(walking), key=lambda course: -course.worth):
            offer = next(offer for offer in offers if offer.squad is course.squad)
            if leap := self._leap(plan, course):
                return leap
            if course.worth > staying.worth and (
                order := order_for(self.prompt, plan, course, offer)
            ):
                return Advice(order, why_move(plan, course, staying, offer.intent is Intent.DASH))
        return Advice(hold.order, why_stay(plan, staying)) if hold and hold.order else None

    def _leap(self, plan: Manoeuvre, course: Course) -> Advice | None:
        """A unit that would run, and can fly, flies."""
        flight = next((o for o in self._all(Intent.DASH) if o.aim and not o.squad), None)
        if not (
            flight and flight.aim and course.squad is plan.squads[-1] and (goal := self._goal())
        ):
            return None
        if lengths(course.places - goal).min() < 3 or course.fire:
            return None
        order = next(aimed(flight.aim, [goal]), None)
        return (
            Advice(
                order, f"{self.name} leaps toward {self._duty.name if self._duty else 'the enemy'}."
            )
            if order
            else None
        )

    def _drive(self, offer: Offer) -> Advice | None:
        """The rule set finds the way, and a line of fire along it."""
        assert offer.aim
        goals = filter(None, (self._goal(), *offer.goals))
        order = next(aimed(offer.aim, goals), None)
        aim = f"makes for {self._duty.name}" if self._duty else "looks for a line of fire"
        return Advice(order, f"{self.name} {aim}.") if order else None


def valued(board: Board[Any], unit: str | None, offers: list[Offer]) -> Advice | None:
    """Whatever the rule set reckons is worth most, of what has no odds to judge it by."""
    offers = sorted(
        (o for o in offers if o.worth), key=lambda o: -round(o.worth() if o.worth else 0, 6)
    )
    for offer in offers:
        if order := advised([offer]):
            return Advice(order, why_valued(board, unit, offer))
    return None
