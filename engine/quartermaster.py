"""Chooses an army: a commander, a core of ordinary squads, some support, and then specialists."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from random import Random

from engine.armies import (
    EITHER,
    AnyCatalogue,
    breaches,
    cost_of,
    excesses,
    filled,
    free_id,
    is_large,
    kits,
    mainstay,
    off_the_table,
    on_offer,
    taken,
    usual_sizes,
    usual_unit,
)
from engine.dice import stream
from engine.mission.terms import Budget
from engine.rules import rule_set
from engine.setup import MAX_MODELS, MAX_SIDES, ModelSetup, Scenario, UnitSetup

DRAFTS = 4  # armies drawn up, of which the most varied that spends enough is taken
ENOUGH = 0.96  # of the budget
# Shares of the budget, which are suggested figures.
COMMANDER_SHARE = 0.3  # at most
HEROES_SHARE = 0.3  # at most, for all of them
CORE_SHARE = 0.25  # at least
SUPPORT_SHARE = 0.4  # at most
POINTS_PER_HERO = 600  # besides the first
POINTS_PER_REPEAT = 1500  # for which one more unit of the same specialists may be taken
MODELS_PER_SPECIALIST = 5
MOST_COMPULSORY = 3  # core units bought because the rule set's army list demands them
MOST_MODELS = MAX_MODELS // MAX_SIDES


def fill_budgets(scenario: Scenario, seed: int) -> Scenario:
    """With every budget that has to be spent by the AI. Raises `Invalid` if one can buy nothing."""
    catalogue = rule_set(scenario.rules).catalogue(scenario.house_rules)
    for index, side in enumerate(scenario.sides):
        if side.budget and side.must_buy:
            army = choose_army(side.budget, catalogue, stream(seed, "army", index))
            scenario = filled(scenario, index, army)
    return scenario


def choose_army(budget: Budget, catalogue: AnyCatalogue, chance: Random) -> list[UnitSetup]:
    """Units of one army that keep to the budget. There are none if it can buy none."""
    offered = on_offer(budget, catalogue)
    armies = sorted({catalogue.profiles[id].army for id in offered})
    for army in chance.sample(armies, len(armies)):
        troops = [id for id in offered if catalogue.profiles[id].army == army]
        drafts = [_Draft(budget, catalogue, troops, chance) for _ in range(DRAFTS)]
        whole = [draft for draft in drafts if not breaches(draft.units, budget, catalogue)]
        if whole and (best := max(whole, key=_Draft.merit).units):
            return best
    return []


class _Draft:
    def __init__(
        self, budget: Budget, catalogue: AnyCatalogue, troops: list[str], chance: Random
    ) -> None:
        self.budget, self.catalogue, self.troops, self.chance = budget, catalogue, troops, chance
        self.profiles = catalogue.profiles
        self.units: list[UnitSetup] = []
        self._bought, self._spent = Counter[str](), Counter[str]()  # by main troop
        self._buy_the_required()
        self._complete()

    def merit(self) -> tuple[float, int]:
        repeats = self._bought.total() - len(self._bought)
        return min(self._spent.total(), ENOUGH * self.budget.points), -repeats

    def _complete(self) -> None:
        sergeants = {id for profile in self.profiles.values() for id in profile.led_by}
        heroes = [id for id in self.troops if id not in sergeants and self._is_hero(id)]
        others = [id for id in self.troops if id not in heroes and not self.profiles[id].leader]
        support = [id for id in others if is_large(self.profiles[id])]
        squads = [id for id in others if id not in support]
        soldier = mainstay(self.profiles[self.troops[0]].army, squads, self.catalogue)
        core = [soldier] if soldier else []
        most = 1 + self.budget.points // POINTS_PER_REPEAT

        commanders = [id for id in heroes if self.profiles[id].is_commander]
        self._spend(commanders, COMMANDER_SHARE, units=1)
        for _ in range(MOST_COMPULSORY):
            if soldier and self._falls_short():
                self._buy(soldier, CORE_SHARE * self.budget.points)
        self._spend(core, until=CORE_SHARE)
        self._spend(support, SUPPORT_SHARE * self.chance.uniform(0.5, 1), each=most)
        self._spend(heroes, HEROES_SHARE, units=1 + self.budget.points // POINTS_PER_HERO, each=1)
        self._spend([id for id in squads if id != soldier], each=most)
        for rest in (core, squads or support or self.troops):
            if self._spent.total() < ENOUGH * self.budget.points:
                self._spend(rest)

    def _falls_short(self) -> bool:
        return any(self.catalogue.shortfalls([kits(unit, self.catalogue) for unit in self.units]))

    def _is_hero(self, id: str) -> bool:
        return bool(self.profiles[id].leader or self.profiles[id].is_character)

    def _spend(
        self,
        troops: list[str],
        share: float = 1,
        *,
        until: float = 1,
        units: float = inf,
        each: float = inf,
    ) -> None:
        """On these troops, who take at most a `share` of the points, `until` they have that much.

        There are at most so many `units` of them in all, and so many of `each`.
        """
        left, points = list(troops), self.budget.points
        while left and sum(self._bought[id] for id in troops) < units:
            if (spent := sum(self._spent[id] for id in troops)) >= until * points:
                return
            troop = self.chance.choice(left)
            if self._bought[troop] >= each or not self._buy(troop, share * points - spent):
                left.remove(troop)

    def _buy(self, troop: str, purse: float) -> bool:
        purse = min(purse, self.budget.points - self._spent.total())
        if self.profiles[troop].points > purse:
            return False
        return any(self._add(troop, unit, purse) for unit in self._offers(troop))

    def _add(self, troop: str, unit: UnitSetup, purse: float = inf) -> bool:
        if (cost := cost_of([unit], self.catalogue)) > purse:
            return False
        id = free_id(unit.id, [other.id for other in self.units])
        units = [*self.units, off_the_table(unit).but(id=id)]
        too_many = sum(unit.size for unit in units) > MOST_MODELS
        if too_many or excesses(units, self.budget, self.catalogue):
            return False
        self.units = units
        self._bought[troop] += 1
        self._spent[troop] += cost
        return True

    def _buy_the_required(self) -> None:
        for limit, least in self.budget.least.items():
            for _ in range(least - taken(self.units, limit, self.catalogue)):
                for model in self._counted_by(limit.split(EITHER)):
                    troop = model.profile or ""
                    if self._add(troop, UnitSetup(id=troop, models=(model,))):
                        break

    def _counted_by(self, ids: list[str]) -> list[ModelSetup]:
        """The models that are any of these troops or bear any of these weapons, cheapest first."""
        found = [
            (troop, tuple(dict.fromkeys((*profile.weapons, *[id] * (id != troop)))))
            for troop, profile in ((troop, self.profiles[troop]) for troop in self.troops)
            for id in ids
            if id in (troop, *profile.weapons, *(profile.wargear or ()))
        ]
        found.sort(key=lambda kit: self.catalogue.cost(*kit))
        return [ModelSetup(profile=troop, weapons=weapons) for troop, weapons in found]

    def _offers(self, troop: str) -> Iterator[UnitSetup]:
        """Ever smaller and plainer units."""
        profile = self.profiles[troop]
        small, large = usual_sizes(profile)
        first = self.chance.choice([small, large, large])
        limits = self.budget.most.items()
        full = [limit for limit, most in limits if taken(self.units, limit, self.catalogue) >= most]
        still_open = [
            id for id in self.troops if not any(id in each.split(EITHER) for each in full)
        ]
        for size in range(first, (small if self.units else profile.squad[0]) - 1, -1):
            plain = usual_unit(troop, self.catalogue, still_open, size)
            if not is_large(profile):
                armed = max(size // MODELS_PER_SPECIALIST, 1) + (plain.models[0].profile != troop)
                better = tuple(self._armed(model.profile or "") for model in plain.models[:armed])
                yield plain.model_copy(update={"models": better + plain.models[armed:]})
            yield plain

    def _armed(self, id: str) -> ModelSetup:
        """With a better weapon from its list, which a trooper takes in place of his first."""
        profile, weapons = self.profiles[id], self.catalogue.weapons
        choices = [w for w in profile.wargear or () if weapons[w].points]
        if not (choices := [weapon for weapon in choices if weapon not in profile.weapons]):
            return ModelSetup(profile=id)
        (weapon,) = self.chance.choices(choices, [weapons[w].points ** 0.5 for w in choices])
        kept = (
            profile.weapons if profile.leader or weapons[weapon].is_extra else profile.weapons[1:]
        )
        return ModelSetup(profile=id, weapons=(weapon, *kept))
