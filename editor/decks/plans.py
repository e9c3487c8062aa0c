"""Edits to a ship's decks. Each gives a new scenario, or raises `Invalid`."""

from collections.abc import Collection, Iterable
from typing import Any

from editor.decks import berths, goals
from editor.rewriting import REMOVED, replaced, revised
from engine.problems import Invalid
from engine.setup import Scenario
from models.hulk.plan import (
    FIXTURE_KEYS,
    MOST_DECKS,
    Cell,
    Deck,
    Gate,
    Square,
    Start,
    plan_of,
    section_letters,
    way_out,
)

ON_SQUARES = (*FIXTURE_KEYS, "ladders", "pitfalls", "acid_cells")  # one of them to a square
GATES = ("entries", "exits")
OF_SECTIONS = ("hive", "stores")
ORGANS = ("sphincters", "acid_cells")  # which only a hive ship has
SHAFTS = {"ladders": 1, "pitfalls": -1}  # the way to the deck that each leads to


def with_floor(
    scenario: Scenario, deck: int, cells: Iterable[Cell], letter: str | None = None
) -> Scenario:
    """In a new section, unless one is named. Floor above or left of the plan moves all the rest."""
    cells, floors = list(cells), [each.letters() for each in scenario.decks]
    used = set(floors[deck].values())
    letter = letter or next(each for each in section_letters() if each not in used)
    floors[deck] |= dict.fromkeys(cells, letter)
    across, down = (-min(0, *(cell[axis] for cell in floors[deck])) for axis in (0, 1))
    return _refloored(scenario, floors, (across, down))


def without_floor(scenario: Scenario, deck: int, cells: Collection[Cell]) -> Scenario:
    floors = [each.letters() for each in scenario.decks]
    floors[deck] = {cell: letter for cell, letter in floors[deck].items() if cell not in cells}
    if not floors[deck]:
        raise Invalid.because("a deck needs at least one square")
    return _refloored(scenario, floors)


def with_deck(scenario: Scenario) -> Scenario:
    """A new one on top, which starts as a copy of the first section of the one below."""
    if len(scenario.decks) == MOST_DECKS:
        raise Invalid.because(f"a ship has at most {MOST_DECKS} decks")
    below = scenario.decks[-1].letters()
    first = {cell: "a" for cell, letter in below.items() if letter == min(below.values())}
    return revised(scenario, decks=(*scenario.decks, Deck(plan=plan_of(first))))


def without_top_deck(scenario: Scenario) -> Scenario:
    if len(scenario.decks) == 1:
        raise Invalid.because("a ship needs at least one deck")
    return _refloored(scenario, [each.letters() for each in scenario.decks[:-1]])


def with_fixture(scenario: Scenario, key: str, square: Square) -> Scenario:
    """In place of whatever was there. One that is there already is taken away."""
    number, cell, letter = square[2], square[:2], _letter_at(scenario, square)
    removing = cell in getattr(scenario.decks[number], key)
    if key in SHAFTS and not removing:
        scenario = _with_landing(scenario, cell, number + SHAFTS[key])
    deck = scenario.decks[number]
    lists: dict[str, Any] = {k: tuple(c for c in getattr(deck, k) if c != cell) for k in ON_SQUARES}
    lists[key] += () if removing else (cell,)
    if key in ORGANS and letter not in deck.hive:
        lists["hive"] = deck.hive + letter
    return _changed(scenario, number, lists)


def with_gate(scenario: Scenario, key: str, square: Square, side: str | None) -> Scenario:
    """An entry or an exit. One that is there already is taken away."""
    deck, cell = scenario.decks[square[2]], square[:2]
    _letter_at(scenario, square)
    if way_out(deck.letters(), cell) is None:
        raise Invalid.because("entries and exits go on a square beside a wall")
    others = tuple(gate for gate in getattr(deck, key) if gate.at != cell)
    new = [Gate(at=cell, side=side) if side else Gate(at=cell)] * (others == getattr(deck, key))
    return _changed(scenario, square[2], {key: (*others, *new)})


def with_start(scenario: Scenario, square: Square, side: str | None) -> Scenario:
    """The section there joins the side's starting area, or leaves it."""
    if not side:
        raise Invalid.because("choose the side that starts there")
    letter, starts = _letter_at(scenario, square), list(scenario.decks[square[2]].starts)
    own = [start for start in starts if start.side == side]
    if not own:
        starts.append(Start(side=side, sections=letter))
    elif start := next((each for each in own if letter in each.sections), None):
        rest = start.sections.replace(letter, "")
        starts[starts.index(start) : starts.index(start) + 1] = (
            [start.but(sections=rest)] if rest else []
        )
    else:
        starts[starts.index(own[-1])] = own[-1].but(sections=own[-1].sections + letter)
    return _changed(scenario, square[2], {"starts": tuple(starts)})


def with_section_as(scenario: Scenario, key: str, square: Square) -> Scenario:
    """The section there becomes part of the hive or a store, or ceases to be."""
    letter, named = _letter_at(scenario, square), getattr(scenario.decks[square[2]], key)
    changes = {key: named.replace(letter, "") if letter in named else named + letter}
    deck = scenario.decks[square[2]].model_copy(update=changes)
    return _changed(scenario, square[2], changes | _organs(deck, deck.letters()))


def _with_landing(scenario: Scenario, cell: Cell, deck: int) -> Scenario:
    if deck < 0:
        raise Invalid.because("the lowest deck has nothing to fall to")
    if deck == len(scenario.decks):
        return revised(scenario, decks=(*scenario.decks, Deck(plan=plan_of({cell: "a"}))))
    return (
        scenario if cell in scenario.decks[deck].letters() else with_floor(scenario, deck, [cell])
    )


def _refloored(scenario: Scenario, floors: list[dict[Cell, str]], shift: Cell = (0, 0)) -> Scenario:
    """Whatever has lost its square goes, and models that have lost theirs are set up in play."""
    decks = []
    for number, (deck, floor) in enumerate(zip(scenario.decks, floors, strict=False)):
        kept = _kept(deck, floor)
        for key, way in SHAFTS.items():
            landing = floors[number + way] if 0 <= number + way < len(floors) else {}
            kept[key] = tuple(cell for cell in kept[key] if cell in landing)
        kept |= {key: tuple(_moved(cell, shift) for cell in kept[key]) for key in ON_SQUARES}
        kept |= {key: tuple(g.but(at=_moved(g.at, shift)) for g in kept[key]) for key in GATES}
        kept["plan"] = plan_of({_moved(cell, shift): letter for cell, letter in floor.items()})
        decks.append(revised(deck, **{key: value or REMOVED for key, value in kept.items()}))
    if shift != (0, 0):
        scenario = goals.shifted(scenario, shift)
    return berths.shifted(revised(scenario, decks=tuple(decks)), shift)


def _kept(deck: Deck, floor: dict[Cell, str]) -> dict[str, Any]:
    def present(letters: str) -> str:
        return "".join(letter for letter in letters if letter in floor.values())

    kept: dict[str, Any] = {key: present(getattr(deck, key)) for key in OF_SECTIONS}
    kept |= {key: tuple(cell for cell in getattr(deck, key) if cell in floor) for key in ON_SQUARES}
    for key in GATES:
        standing = (gate for gate in getattr(deck, key) if gate.at in floor)
        kept[key] = tuple(gate for gate in standing if way_out(floor, gate.at) is not None)
    kept["starts"] = tuple(
        start.but(sections=letters) for start in deck.starts if (letters := present(start.sections))
    )
    return kept | _organs(deck, floor)


def _organs(deck: Deck, floor: dict[Cell, str]) -> dict[str, tuple[Cell, ...]]:
    living = {cell for cell, letter in floor.items() if letter in deck.hive}
    return {key: tuple(cell for cell in getattr(deck, key) if cell in living) for key in ORGANS}


def _changed(scenario: Scenario, deck: int, keys: dict[str, Any]) -> Scenario:
    return replaced(scenario, {("decks", deck, key): v or REMOVED for key, v in keys.items()})


def _letter_at(scenario: Scenario, square: Square) -> str:
    if not (letter := scenario.decks[square[2]].letters().get(square[:2])):
        raise Invalid.because("there is no floor there")
    return letter


def _moved(cell: Cell, shift: Cell) -> Cell:
    return cell[0] + shift[0], cell[1] + shift[1]
