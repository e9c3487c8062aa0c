"""What a side may declare, and whether its army keeps to its detachments."""

from collections.abc import Iterator
from dataclasses import replace

from engine.armies import kits
from engine.problems import Problem, validate
from engine.rules.waffle.codex import Codex
from engine.rules.waffle.options import Options, SideOptions
from engine.setup import Scenario, Zone
from models.spec import unknown


def problems(scenario: Scenario, catalogue: Codex, side: int) -> Iterator[Problem]:
    """It may also raise `Invalid`."""
    written, where = scenario.sides[side], ("sides", side, "options")
    wishes, options = (
        validate(SideOptions, written.options, where),
        validate(Options, scenario.options),
    )
    units, sides = [unit.id for unit in written.units], [each.name for each in scenario.sides]
    if wishes.warlord and wishes.warlord not in units:
        yield Problem(unknown("unit of this side", wishes.warlord, units), (*where, "warlord"))
    if wishes.trait and wishes.trait not in catalogue.warlord_traits:
        yield Problem(unknown("trait", wishes.trait, catalogue.warlord_traits), (*where, "trait"))
    if not side and options.attacker and options.attacker not in sides:
        yield Problem(unknown("side", options.attacker, sides), ("options", "attacker"))
    if not side and options.shock_tactics and not options.attacker:
        yield Problem("shock tactics need an 'attacker'", ("options", "shock_tactics"))


def warnings(scenario: Scenario, catalogue: Codex, side: int) -> Iterator[Problem]:
    """A fortification belongs to the side in whose zone it stands."""
    written, attacker = scenario.sides[side], validate(Options, scenario.options).attacker
    muster, lists = (
        catalogue.muster(kits(unit, catalogue) for unit in written.units),
        catalogue.army_list,
    )
    if attacker:
        forts = (piece for piece in scenario.terrain if piece.kind in lists.fortifications)
        held = sum(_is_inside(written.zone, piece.at) for piece in forts) if written.zone else 0
        attacks = written.name == attacker
        siege = lists.siege_attacker if attacks else lists.siege_defender
        muster = replace(muster, siege=siege, fortifications=0 if attacks else held)
    for breach in (*muster.excesses(), *muster.shortfalls()):
        yield Problem(f"in {written.name}, {breach[0].lower()}{breach[1:-1]}", ("sides", side))


def _is_inside(zone: Zone, at: tuple[float, ...]) -> bool:
    return all(abs(at[axis] - zone.at[axis]) <= zone.size[axis] / 2 for axis in (0, 1))
