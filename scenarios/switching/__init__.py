"""Moving a scenario to another rule set, with an account of all that cannot go with it."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.armies import cost_of, unknown_troops
from engine.muster import check_names
from engine.problems import Invalid, Problem
from engine.rules import rule_set
from engine.setup import Scenario
from models.terrain.piece import Piece
from scenarios.switching import forces, terms
from scenarios.switching.changes import Change, Kind, Picks, setting
from scenarios.switching.house_rules import carried_over
from scenarios.switching.stand_ins import StandIns

__all__ = ["Change", "Kind", "Picks", "Switch", "played_under", "switch"]


@dataclass(frozen=True, eq=False)
class Switch:
    scenario: Scenario  # under the new rules
    changes: tuple[Change, ...]
    stand_ins: StandIns


def switch(scenario: Scenario, rules: str, picks: Picks | None = None) -> Switch:
    """`picks` overrule the suggested stand-ins. Raises `Invalid` between tables and decks."""
    before, after = rule_set(scenario.rules), rule_set(rules)
    if before.on_decks != after.on_decks:
        needs, has = ("decks", "a table") if after.on_decks else ("a table", "decks")
        message = f"{rules} is played on {needs}, and this scenario has {has}"
        raise Invalid.because(message, ("rules",))
    try:
        old = before.catalogue(scenario.house_rules)
    except Invalid:  # they may have been written for the new rules
        old = before.catalogue()
    house_rules, changes = carried_over(scenario.house_rules, after)
    stand_ins = StandIns(old, after.catalogue(house_rules), picks or {})
    name = scenario.house_rules_name if house_rules else None
    moved = _with(scenario, rules=rules, house_rules=house_rules, house_rules_name=name)

    army = forces.Reenlistment(moved, stand_ins)
    looks = {id: look for id, look in moved.miniatures.items() if id in stand_ins.new.profiles}
    changes += [
        Change(Kind.MINIATURE, ("miniatures", id), stand_ins.name(Kind.TROOP, id), "dropped")
        for id in moved.miniatures
        if id not in looks
    ]
    terrain, disowned = _terrain_for(moved, stand_ins)
    moved = _with(moved, sides=army.sides, miniatures=looks, terrain=terrain)
    agreed = terms.Terms(moved, stand_ins, army.renumbered)
    moved = _with(moved, sides=agreed.sides, options=agreed.options, triggers=agreed.triggers)
    check_names(moved)
    changes += [*disowned, *army.changes, *agreed.changes, *_prices(scenario, moved, stand_ins)]
    changes += _usual_options(scenario, moved)
    ordered = sorted(changes, key=lambda change: list(Kind).index(change.kind))
    return Switch(moved, tuple(ordered), stand_ins)


def played_under(scenario: Scenario, rules: str) -> tuple[Scenario, list[Problem]]:
    """For one game, with whatever is left out of it. Its armies must go over as they are.

    If they cannot, it raises `Invalid` with everything that has no equivalent.
    """
    if rules == scenario.rules:
        return scenario, []
    made = switch(scenario, rules)
    losses = [change for change in made.changes if change.kind is not Kind.NOTE]
    listed = [Problem(f"{each.kind.noun} {each}", each.where) for each in losses]
    if any(change.kind in (Kind.TROOP, Kind.WEAPON, Kind.UNIT) for change in losses):
        refusal = (
            f"{rules} has no equivalent for what follows; `highground switch` would convert it"
        )
        raise Invalid([Problem(refusal), *listed])
    return made.scenario, [Problem(f"under {rules}, {each.message}", each.where) for each in listed]


def _with(scenario: Scenario, **parts: object) -> Scenario:
    """What has not changed is left as it was written."""
    return scenario.but(**{key: new for key, new in parts.items() if new != dict(scenario)[key]})


def _terrain_for(scenario: Scenario, stand_ins: StandIns) -> tuple[tuple[Piece, ...], list[Change]]:
    """A statue or a container belongs to nobody, if the new rules lack its army."""
    armies = {profile.army for profile in stand_ins.new.profiles.values()}
    terrain, changes = list(scenario.terrain), []
    for index, (id, piece) in enumerate(scenario.pieces().items()):
        if (army := getattr(piece, "army", None)) and army not in armies:
            terrain[index], where = piece.but(army=None), ("terrain", index, "army")
            changes.append(Change(Kind.PIECE, where, f"{id} of the {army}", "of no army"))
    return tuple(terrain), changes


def _usual_options(before: Scenario, after: Scenario) -> Iterator[Change]:
    """Those that the scenario leaves to the rule set, where the two rule sets differ."""
    was, now = (dict(rule_set(each.rules).options({})) for each in (before, after))
    for key in was:
        if key in now and key not in before.options and was[key] != now[key]:
            fate = f"these rules have {setting(key, now[key])}"
            yield Change(Kind.NOTE, ("options",), setting(key, was[key]), fate)


def _prices(before: Scenario, after: Scenario, stand_ins: StandIns) -> Iterator[Change]:
    for number, (was, now) in enumerate(zip(before.sides, after.sides, strict=True)):
        if not unknown_troops(was.units, stand_ins.old):
            old, new = cost_of(was.units, stand_ins.old), cost_of(now.units, stand_ins.new)
            if old != new:
                lack = f"the army of {was.name} cost {old} points"
                yield Change(Kind.NOTE, ("sides", number), lack, f"it costs {new}")
