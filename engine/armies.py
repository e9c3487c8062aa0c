"""Buying an army within a budget."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from engine.catalogue import Catalogue, Profile
from engine.mission.terms import Budget
from engine.problems import Invalid, Problem, Where
from engine.rules import rule_set
from engine.setup import ModelSetup, Scenario, UnitSetup
from models.spec import unknown

AnyCatalogue = Catalogue[Any, Any]
EITHER = " or "  # joins the troops and weapons that one limit counts together

LARGE_BASE = 0.9  # inches of radius
LONE_POINTS = 100  # what costs this much usually fights alone
CREW = 2  # for each gun


def kits(unit: UnitSetup, catalogue: AnyCatalogue) -> list[tuple[str, tuple[str, ...]]]:
    """The profile and weapons of each of a unit's models."""
    return [
        (profile, catalogue.profiles[profile].weapons if weapons is None else weapons)
        for profile, weapons, number in _entries(unit)
        for _ in range(number)
    ]


def _entries(unit: UnitSetup) -> list[tuple[str, tuple[str, ...] | None, int]]:
    """Its roster without a copy of each model, as the AI prices hundreds of units."""
    return [
        (m.profile or unit.profile or "", unit.weapons if m.weapons is None else m.weapons, m.count)
        for m in unit.models
    ] or [(unit.profile or "", unit.weapons, unit.size)]


def cost_of(units: Iterable[UnitSetup], catalogue: AnyCatalogue) -> int:
    counted = Counter(kit for unit in units for kit in kits(unit, catalogue))
    return sum(number * catalogue.cost(*kit) for kit, number in counted.items())


def main_profile(unit: UnitSetup, catalogue: AnyCatalogue) -> str:
    """Leaders aside, a gun before its crew, and otherwise the commonest."""
    counts = Counter(profile for profile, _ in kits(unit, catalogue))
    troops = catalogue.profiles
    return max(counts, key=lambda id: (not troops[id].leader, is_crewed(id, catalogue), counts[id]))


def is_crewed(profile: str, catalogue: AnyCatalogue) -> bool:
    """Whether it cannot be a unit without others to serve it."""
    return bool(catalogue.why_not_a_unit([profile]))


def is_large(profile: Profile) -> bool:
    """A vehicle, a gun or a monster."""
    return profile.radius >= LARGE_BASE


def mainstay(army: str, troops: Iterable[str], catalogue: AnyCatalogue) -> str | None:
    """An army's ordinary soldier: the first of its list who is among these troops."""
    listed = ((id, catalogue.profiles[id]) for id in troops)
    return next((id for id, p in listed if p.army == army and not (p.leader or is_large(p))), None)


def usual_unit(
    profile: str, catalogue: AnyCatalogue, troops: Sequence[str], size: int | None = None
) -> UnitSetup:
    """With its leader or its crew, if they are among `troops`. By default, the smallest usual."""
    troop = catalogue.profiles[profile]
    if is_crewed(profile, catalogue) and (crew := mainstay(troop.army, troops, catalogue)):
        guns = max((size or 0) // (1 + CREW), 1)
        models = [profile] * guns + [crew] * guns * CREW
    else:
        size = size or usual_sizes(troop)[0]
        leaders = [id for id in troop.led_by if id in troops and size > 1][:1]
        models = leaders + [profile] * (size - len(leaders))
    noun = (
        "battery" if is_crewed(profile, catalogue) else "squadron" if is_large(troop) else "squad"
    )
    entries = tuple(ModelSetup(profile=id) for id in models)
    return UnitSetup(id=f"{profile}-{noun}" if len(models) > 1 else profile, models=entries)


def usual_sizes(troop: Profile) -> tuple[int, int]:
    """Of a small unit and of a large one."""
    fewest, most = troop.squad
    if troop.leader or troop.seats or troop.points >= LONE_POINTS:
        small = large = 1
    elif is_large(troop):
        small = large = 3
    else:
        small, large = 5, 10 if fewest <= 5 else 2 * fewest
    return min(max(small, fewest), most), min(max(large, fewest), most)


def on_offer(budget: Budget, catalogue: AnyCatalogue) -> list[str]:
    """The profiles that a budget may be spent on."""
    return [
        id
        for id, profile in catalogue.profiles.items()
        if profile.for_sale
        and budget.army in (None, profile.army)
        and (not budget.allowed or id in budget.allowed)
        and id not in budget.banned
        and budget.most.get(id) != 0
    ]


def unknown_troops(units: Iterable[UnitSetup], catalogue: AnyCatalogue) -> list[str]:
    """A complaint for each profile and weapon that the catalogue lacks."""
    complaints = []
    for profile, weapons, _ in (entry for unit in units for entry in _entries(unit)):
        if profile not in catalogue.profiles:
            complaints.append(unknown("profile", profile, catalogue.profiles))
        lacking = (weapon for weapon in weapons or () if weapon not in catalogue.weapons)
        complaints += [unknown("weapon", weapon, catalogue.weapons) for weapon in lacking]
    return list(dict.fromkeys(complaints))


def breaches(units: Sequence[UnitSetup], budget: Budget, catalogue: AnyCatalogue) -> list[str]:
    """Every reason that a budget cannot buy these units, in a player's words."""
    if lacking := unknown_troops(units, catalogue):
        return lacking
    too_few = [
        f"{_named(limit, catalogue)}: at least {least} must be taken, not {number}."
        for limit, least in budget.least.items()
        if (number := taken(units, limit, catalogue)) < least
    ]
    too_few += catalogue.shortfalls([kits(unit, catalogue) for unit in units])
    return excesses(units, budget, catalogue) + too_few


def limits_in_words(budget: Budget, catalogue: AnyCatalogue) -> list[str]:
    """Those that a budget sets on the numbers of a troop or a weapon."""
    bounds = {"at least": budget.least, "at most": budget.most}
    lines = []
    for limit in budget.least | budget.most:
        terms = [f"{words} {of[limit]}" for words, of in bounds.items() if limit in of]
        if budget.least.get(limit) == budget.most.get(limit):
            terms = [f"exactly {budget.most[limit]}"]
        lines.append(f"{_named(limit, catalogue)}: {' and '.join(terms)}.")
    return lines


def taken(units: Iterable[UnitSetup], limit: str, catalogue: AnyCatalogue) -> int:
    """The models that a limit counts."""
    ids, models = set(limit.split(EITHER)), (kit for u in units for kit in kits(u, catalogue))
    return sum(not ids.isdisjoint((profile, *weapons)) for profile, weapons in models)


def _named(limit: str, catalogue: AnyCatalogue) -> str:
    ids = limit.split(EITHER)
    return EITHER.join((catalogue.profiles.get(id) or catalogue.weapons[id]).name for id in ids)


def excesses(units: Sequence[UnitSetup], budget: Budget, catalogue: AnyCatalogue) -> list[str]:
    """The breaches that buying more would not mend."""
    reasons, offered = [], on_offer(budget, catalogue)
    if (cost := cost_of(units, catalogue)) > budget.points:
        reasons.append(f"It costs {cost} points, which is {cost - budget.points} too many.")
    for unit in units:
        reasons += list_breaches(unit, catalogue)
        for profile, _, _ in _entries(unit):
            if profile not in offered:
                reasons.append(f"{catalogue.profiles[profile].name} cannot be chosen here.")
    reasons += catalogue.breaches(kits(unit, catalogue) for unit in units)
    for limit, most in budget.most.items():
        if (number := taken(units, limit, catalogue)) > most:
            name = _named(limit, catalogue)
            reasons.append(f"{name}: at most {most} may be taken, not {number}.")
    return list(dict.fromkeys(reasons))


def misfits(units: Iterable[UnitSetup], catalogue: AnyCatalogue) -> list[str]:
    """Why the rules cannot field any of these units, whoever chose them."""
    return [
        f"{unit.title}: {reason}."
        for unit in units
        if (reason := catalogue.why_not_a_unit(profile for profile, _, _ in _entries(unit)))
    ]


def list_breaches(unit: UnitSetup, catalogue: AnyCatalogue) -> list[str]:
    """Where a unit departs from the army list. Only a unit that is bought has to keep to it."""
    main, reasons = catalogue.profiles[main_profile(unit, catalogue)], misfits([unit], catalogue)
    fewest, most = main.squad
    if not fewest <= unit.size <= most:
        sizes = f"{fewest} to {most} models" if fewest < most else f"exactly {most}"
        reasons.append(f"{unit.title}: a {main.name} unit has {sizes}, not {unit.size}.")
    for id, weapons in dict.fromkeys(kits(unit, catalogue)):
        profile = catalogue.profiles[id]
        reasons += [
            f"{unit.title}: {profile.name} cannot take {catalogue.weapons[weapon].name}."
            for weapon in weapons
            if profile.wargear is not None and weapon not in (*profile.weapons, *profile.wargear)
        ]
    return list(dict.fromkeys(reasons))


def unknown_in_budget(budget: Budget, catalogue: AnyCatalogue, where: Where) -> list[Problem]:
    armies = {profile.army for profile in catalogue.profiles.values()}
    troops, either = catalogue.profiles, [*catalogue.profiles, *catalogue.weapons]
    named: list[tuple[Where, str, str, Collection[str]]] = [
        *([(("army",), "army", budget.army, armies)] if budget.army else []),
        *((("allowed", n), "profile", id, troops) for n, id in enumerate(budget.allowed)),
        *((("banned", n), "profile", id, troops) for n, id in enumerate(budget.banned)),
        *(
            ((key, limit), "profile or weapon", id, either)
            for key in ("most", "least")
            for limit in getattr(budget, key)
            for id in limit.split(EITHER)
        ),
    ]
    return [
        Problem(unknown(what, name, known), (*where, *inner))
        for inner, what, name, known in named
        if name not in known
    ]


def free_id(wanted: str, used: Container[str | None]) -> str:
    """The one wanted, unless it is used: then mob-2, mob-3…"""
    stem = re.sub(r"-\d+$", "", wanted)[:190]
    numbered = (f"{stem}-{number}" for number in count(2))
    return next(id for id in numbered if id not in used) if wanted in used else wanted


def off_the_table(unit: UnitSetup) -> UnitSetup:
    """Without anything that ties it to one table. Models that are then alike are counted."""
    entries: list[Any] = []
    for model in unit.models:
        loose = model.model_dump(exclude={"at", "facing", "count"}, exclude_none=True)
        if entries and entries[-1][0] == loose:
            entries[-1][1] += model.count
        else:
            entries.append([loose, model.count])
    ties = {"at", "facing", "reserve", "aboard", "models", "group", "locked", "hidden"}
    kept = unit.model_dump(exclude=ties, exclude_none=True)
    models = [loose | ({"count": number} if number > 1 else {}) for loose, number in entries]
    return UnitSetup.model_validate(kept | ({"models": models} if models else {}))


def enlisted(scenario: Scenario, side: int, units: Iterable[UnitSetup]) -> Scenario:
    """With more units on a side, under ids that no other unit has."""
    used, added = {unit.id for _, unit in scenario.units()}, []
    for unit in units:
        used.add(id := free_id(unit.id, used))
        added.append(unit.but(id=id))
    sides = list(scenario.sides)
    sides[side] = sides[side].but(units=(*sides[side].units, *added))
    return scenario.but(sides=tuple(sides))


def filled(scenario: Scenario, side: int, units: Sequence[UnitSetup]) -> Scenario:
    """With a side's budget spent on these units. Raises `Invalid` if it cannot buy them."""
    budget, sides = scenario.sides[side].budget, list(scenario.sides)
    assert budget, "the side has no budget"
    reasons = breaches(units, budget, rule_set(scenario.rules).catalogue(scenario.house_rules))
    kept = () if budget.ready_made else sides[side].units
    if not units and not kept:
        reasons.append(f"{sides[side].name} needs at least one unit.")
    if reasons:
        raise Invalid(Problem(reason, ("sides", side, "budget")) for reason in reasons)
    sides[side] = sides[side].but(budget=None, units=kept)
    return enlisted(scenario.but(sides=tuple(sides)), side, map(off_the_table, units))


def with_budget(scenario: Scenario, side: int, points: int) -> Scenario:
    """With another sum to spend. A ready-made army sheds its last models until it is paid for.

    If it cannot, the side has none, and must buy.
    """
    budget, sides = scenario.sides[side].budget, list(scenario.sides)
    assert budget, "the side has no budget"
    budget, units = budget.but(points=max(points, 1)), list(sides[side].units)
    catalogue = rule_set(scenario.rules).catalogue(scenario.house_rules)
    while budget.ready_made and cost_of(units, catalogue) > budget.points:
        units = next(_one_fewer(units, budget, catalogue), [])
    sides[side] = sides[side].but(budget=budget, units=tuple(units))
    return scenario.but(sides=tuple(sides))


def _one_fewer(
    units: list[UnitSetup], budget: Budget, catalogue: AnyCatalogue
) -> Iterator[list[UnitSetup]]:
    """The armies that lack one model and have all that they must, the last unit's first."""
    for index, unit in reversed(list(enumerate(units))):
        models = [model for _, model in unit.roster()]
        for gone in reversed(range(len(models))):
            rest = tuple(models[:gone] + models[gone + 1 :])
            smaller = [unit.but(count=None, models=rest)] if rest else []
            army = units[:index] + smaller + units[index + 1 :]
            if all(taken(army, limit, catalogue) >= n for limit, n in budget.least.items()):
                yield army
