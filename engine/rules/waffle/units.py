"""What the rules ask about models and units."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from engine.actions import Action, mark
from engine.events import Wounded
from engine.rules.common.contact import contacts
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.extension import Extension, forbidden, overriding
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import Act
from engine.rules.waffle.traits import Trait

COHERENCY = 2.0
STAND_OFF = 1.0  # from any enemy, unless charging


def has(board: Board, model: str, trait: str) -> bool:
    """Of its own, or granted for the time being."""
    if trait in kit_of(board, model).traits:
        return True
    givers = _givers(board, trait)
    return bool(givers) and any(each.grants(board, model, trait) for each in givers)


def may_be_lent(board: Board, trait: str) -> bool:
    """Whether anyone could now have it whose kit does not."""
    return bool(_givers(board, trait))


def _givers(board: Board, trait: str) -> Sequence[Extension]:
    of_any, by_trait = board.for_now("givers", lambda: _all_givers(board))
    return by_trait.get(trait, of_any)


def _all_givers(board: Board) -> tuple[list[Extension], dict[str, list[Extension]]]:
    """Those that may grant any trait, and all that may grant each of some."""
    offered = {each: each.gifts(board) for each in overriding(board, Extension.grants)}
    of_any = [each for each, gifts in offered.items() if gifts is None]
    by_trait: dict[str, list[Extension]] = {}
    for each, gifts in offered.items():
        for trait in gifts or ():
            by_trait.setdefault(trait, of_any.copy()).append(each)
    return of_any, by_trait


def living(board: Board, unit: str) -> list[str]:
    """On the table or not."""
    return board.members(unit) or [model.id for model in board.state.survivors(unit)]


def any_has(board: Board, unit: str, trait: str) -> bool:
    if may_be_lent(board, trait):
        return any(has(board, model, trait) for model in living(board, unit))
    return trait in board.crowd.while_unhurt(
        ("traits", unit),
        lambda: frozenset().union(*(kit_of(board, model).traits for model in living(board, unit))),
    )


def all_have(board: Board, unit: str, trait: str) -> bool:
    models = living(board, unit)
    return bool(models) and all(has(board, model, trait) for model in models)


def is_vehicle(board: Board, unit: str) -> bool:
    return bool(troop_of(board, board.state.units[unit].models[0]).vehicle)


def is_character(board: Board, model: str) -> bool:
    return board.state.models[model].leader or Trait.CHARACTER in kit_of(board, model).traits


def majority(values: Iterable[int]) -> int:
    """The commonest, and of those the highest."""
    counts = Counter(values)
    return max(counts, key=lambda value: (counts[value], value))


def leadership(board: Board, unit: str) -> int:
    return max(own_leadership(board, model) for model in living(board, unit))


def own_leadership(board: Board, model: str) -> int:
    changes = (each.leadership(board, model) for each in overriding(board, Extension.leadership))
    return min(max(troop_of(board, model).leadership + sum(changes), 0), 10)


def initiative(board: Board, unit: str) -> int:
    return max(troop_of(board, model).initiative for model in living(board, unit))


def skill(board: Board, model: str, usual: int) -> int:
    """A Weapon or Ballistic Skill, which is 1 while its unit is blinded."""
    blinded = board.state.mark(Mark.BLINDED, board.state.models[model].unit)
    return min(usual, 1) if blinded else usual


def touched(board: Board) -> Mapping[str, list[str]]:
    """For each unit in base contact with an enemy, those enemy units."""

    def find() -> dict[str, list[str]]:
        models, found = board.state.models, dict[str, list[str]]()
        for pair in contacts(board):
            for own, other in (pair, pair[::-1]):
                foes = found.setdefault(models[own].unit, [])
                foes += {models[other].unit}.difference(foes)
        return found

    return board.crowd.remember("touched", find)


def locked_with(board: Board, unit: str) -> list[str]:
    if unit not in touched(board) or forbidden(board, unit, Act.BE_LOCKED):
        return []
    return [foe for foe in touched(board)[unit] if not forbidden(board, foe, Act.BE_LOCKED)]


def until_it_has_acted(board: Board, name: str, unit: str, bearer: str = "") -> Action[None]:
    """A mark that lasts to the end of the unit's next activation, and not of one under way."""
    state = board.state
    under_way = state.mark(Mark.MOVED, unit) and not state.mark(Mark.FINISHED, unit)
    activations = 2 if under_way or state.mark(Mark.ACTIVE, unit) else 1
    return mark(name, [bearer or unit], activations)


def fire_apart(board: Board, unit: str) -> Action[None]:
    """Notes a shot before its volley, which is as much a choice not to run."""
    return mark(Mark.FIRED_APART, [unit], board.state.mark(Mark.FIRED_APART, unit) + 1)


def times_fired(board: Board, unit: str) -> float:
    return board.state.mark(Mark.FIRED, unit) + board.state.mark(Mark.FIRED_APART, unit)


def destroy(board: Board, unit: str, cause: str) -> Action[None]:
    """With whatever it carries, if it never reached the table."""
    carriers = () if board.members(unit) else board.state.units[unit].models
    for model in board.state.models.values():
        if model.wounds and (model.unit == unit or model.aboard in carriers):
            yield Wounded(model.id, 0, cause)


def is_last_standing(board: Board, model: str) -> bool:
    """For a Final Shot or Blow: the last of several, on his last wound, and no hero."""
    found = board.state.models[model]
    alone = len(living(board, found.unit)) == 1 < len(board.state.units[found.unit].models)
    return alone and found.wounds == 1 and not has(board, model, Trait.INDEPENDENT_CHARACTER)


def number_of(board: Board, unit: str) -> int:
    """Its place among all units, from 1, by which a mark can refer to it."""
    return list(board.state.units).index(unit) + 1


def wounds_of(board: Board, unit: str) -> int:
    """All that its models have left."""
    return sum(model.wounds for model in board.state.survivors(unit))
