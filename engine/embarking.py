"""Units that start the battle aboard a transport."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from engine.catalogue import Catalogue
from engine.problems import Problem
from engine.setup import Scenario
from engine.state import Model, Unit
from models.spec import unknown


def embark(
    scenario: Scenario,
    catalogue: Catalogue[Any, Any],
    units: Mapping[str, Unit],
    models: Mapping[str, Model],
) -> tuple[dict[str, Model], list[Problem]]:
    """The models, with each such unit in the first of the named unit's vehicles that has room."""
    seated, taken, problems = dict(models), Counter[str](), []
    for where, setup in scenario.units():
        if not setup.aboard:
            continue
        unit = units[setup.id]
        needs = [catalogue.profiles[models[id].profile].seats_taken for id in unit.models]
        own = {id: other for id, other in units.items() if other.side == unit.side}
        free = {
            id: catalogue.profiles[models[id].profile].seats - taken[id]
            for id in (own[setup.aboard].models if setup.aboard in own else ())
        }
        if setup.aboard not in own:
            trouble = unknown("unit of this side", setup.aboard, own)
        elif setup.reserve or any(models[id].at for id in unit.models):
            trouble = (
                "a unit that is aboard goes with its transport, so it has no 'at' or 'reserve'"
            )
        elif not all(needs):
            trouble = f"unit {unit.id} cannot ride in a transport"
        elif carrier := next((id for id, seats in free.items() if seats >= sum(needs)), None):
            taken[carrier] += sum(needs)
            seated |= {id: replace(models[id], aboard=carrier) for id in unit.models}
            continue
        else:
            room = f"{setup.aboard} has {max(free.values())} free"
            trouble = f"unit {unit.id} needs {sum(needs)} seats, and {room}"
        problems.append(Problem(trouble, (*where, "aboard")))
    return seated, problems
