"""An endless, numbered supply of scenarios: every rule set, on shipped and generated tables."""

from random import Random

import scenarios
from engine.problems import Invalid
from engine.rules import RULE_SETS, rule_set
from scenarios import shipped
from scenarios.generator import Recipe, generate
from scenarios.switching import switch

SIZES = ((36, 36), (48, 48), (48, 48), (72, 48))


def numbered(number):
    """The scenario, and where it came from in words. The rule sets take turns."""
    lap, index = divmod(number, len(RULE_SETS))
    rules, chance = list(RULE_SETS)[index], Random(number)
    return (_generated if lap % 3 == 1 else _shipped)(rules, chance)


def _generated(rules, chance):
    while True:
        recipe = Recipe(seed=chance.randrange(10**6), rules=rules, size=chance.choice(SIZES))
        if not rule_set(rules).on_decks:
            recipe = recipe.but(symmetric=chance.random() < 0.2)
        try:
            return generate(recipe), f"generated {recipe.model_dump(exclude_defaults=True)}"
        except Invalid:  # its armies do not fit
            continue


def _shipped(rules, chance):
    """Mostly those written for these rules, and otherwise any that can be switched to them."""
    on_decks, listed = rule_set(rules).on_decks, shipped.listings()
    own = [each for each in listed if each.rules == rules]
    akin = [each for each in listed if rule_set(each.rules).on_decks == on_decks]
    chosen = chance.choice(own if own and chance.random() < 0.7 else akin)
    scenario = scenarios.load(chosen.name)
    if chosen.rules != rules:
        scenario = switch(scenario, rules).scenario
    return scenario, f"{chosen.name} under {rules}"
