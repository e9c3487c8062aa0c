"""Chooses an army: a commander, squads with their leaders, and a few better weapons."""

from collections.abc import Iterator
from random import Random

from engine.armies import (
    EITHER,
    AnyCatalogue,
    breaches,
    cost_of,
    excesses,
    filled,
    free_id,
    off_the_table,
    on_offer,
    taken,
)
from engine.dice import stream
from engine.mission.terms import Budget
from engine.rules import rule_set
from engine.setup import MAX_MODELS, MAX_SIDES, ModelSetup, Scenario, UnitSetup

DRAFTS = 4  # armies drawn up, of which the one that spends most is taken
USUAL_SQUAD = (5, 10)
COMMANDER_SHARE = 0.25  # of the budget, at most
MODELS_PER_SPECIALIST = 5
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
        drafts = [_Draft(budget, catalogue, troops, chance).complete() for _ in range(DRAFTS)]
        whole = [units for units in drafts if not breaches(units, budget, catalogue)] or [[]]
        if best := max(whole, key=lambda units: (cost_of(units, catalogue), len(units))):
            return best
    return []


class _Draft:
    def __init__(
        self, budget: Budget, catalogue: AnyCatalogue, troops: list[str], chance: Random
    ) -> None:
        self.budget, self.catalogue, self.troops, self.chance = budget, catalogue, troops, chance
        self.profiles = catalogue.profiles
        self.units: list[UnitSetup] = []

    def complete(self) -> list[UnitSetup]:
        for limit, least in self.budget.least.items():
            for _ in range(least - taken(self.units, limit, self.catalogue)):
                any(self._buy(m.profile or "", [m]) for m in self._counted_by(limit.split(EITHER)))
        leaders = [id for id in self.troops if self.profiles[id].leader]
        sergeants = {id for profile in self.profiles.values() for id in profile.led_by}
        most = COMMANDER_SHARE * self.budget.points
        heroes = [id for id in leaders if id not in sergeants and self.profiles[id].points <= most]
        if heroes:
            hero = self.chance.choice(heroes)
            self._buy(hero, [self._armed(hero)])
        rank_and_file = [id for id in self.troops if id not in leaders] or leaders
        while rank_and_file:
            # Those with a leader of their own are an army's mainstay.
            weights = [3 if self.profiles[id].led_by else 1 for id in rank_and_file]
            (troop,) = self.chance.choices(rank_and_file, weights)
            if not any(self._buy(troop, models) for models in self._squads(troop)):
                rank_and_file.remove(troop)
        return self.units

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

    def _squads(self, troop: str) -> Iterator[list[ModelSetup]]:
        """Ever smaller and plainer squads."""
        profile = self.profiles[troop]
        fewest, most = profile.squad
        small, large = (min(max(size, fewest), most) for size in USUAL_SQUAD)
        leaders = [id for id in profile.led_by if id in self.troops][:1]
        first = self.chance.choice([small, large, large])
        for size in range(first, (small if self.units else fewest) - 1, -1):
            plain = [ModelSetup(profile=troop)] * size
            head = [self._armed(id) for id in leaders if size > 1]
            specialists = [self._armed(troop) for _ in range(max(size // MODELS_PER_SPECIALIST, 1))]
            for chosen in (head + specialists, head, []):
                yield (chosen + plain)[:size]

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

    def _buy(self, troop: str, models: list[ModelSetup]) -> bool:
        wanted = troop if len(models) == 1 else f"{troop}-squad"
        id = free_id(wanted, [unit.id for unit in self.units])
        units = [*self.units, off_the_table(UnitSetup(id=id, models=tuple(models)))]
        too_many = sum(unit.size for unit in units) > MOST_MODELS
        if too_many or excesses(units, self.budget, self.catalogue):
            return False
        self.units = units
        return True
