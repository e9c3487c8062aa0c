"""What a scenario can say about its mission and each side."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from engine.problems import Problem, Where, validate
from engine.rules.space_hulk.codex import Board, Codex, Hidden, Race
from engine.rules.space_hulk.registry import RULES
from engine.setup import Scenario
from models.spec import Name, Spec, one_of, unknown

Count = Annotated[int, Field(ge=0, le=20)]
Turn = Annotated[int, Field(ge=1, le=100)]


class Find(Spec):
    """What a search of a weapon store turns up."""

    weapon: Name
    reload: bool = Field(False, description="It is a reload for the weapon, and not the weapon.")


class SetUp(Spec):
    """Limits on where a side places its models. Each of a deck's `starts` is one area."""

    by_squads: bool = Field(False, description="A unit's models go in one area, or entry area.")
    every_area: bool = Field(False, description="No area may be left empty.")
    leaders_apart: bool = Field(False, description="No two leaders share an area, psykers aside.")
    scattered: Count = Field(
        0,
        description="So many go in one area, the enemy places as many, then the rest.",
    )


class Withheld(Spec):
    count: Count = Field(0, title="How many")
    of: tuple[Name, ...] = Field(
        (), title="From letters", description="Left out, any of the side's letters."
    )


class Blips(Spec):
    set: Name | None = Field(None, title="Blip set", description="Left out, that of its race.")
    start: Count = Field(0, title="At the start", description="Those that lurk before turn 1.")
    each_turn: Count = Field(0, description="Those that arrive in each of its turns.")
    from_turn: dict[Turn, Count] = Field({}, description="Changes to the number each turn.")
    total: Annotated[int, Field(ge=0, le=1000)] | None = None
    ambush: bool = Field(False, description="One a turn may be an ambush blip.")
    apart: Literal["never", "at-the-start", "always"] = Field(
        "never",
        title="Split up",
        description="When those that arrive together take different entry areas.",
    )
    must_enter: bool = Field(
        False, title="No lurking", description="Those that do not come on at once are lost."
    )
    withheld: Withheld = Field(
        Withheld(), title="Left out at random", description="Lettered blips taken out at random."
    )
    letters: dict[Name, tuple[Hidden, ...]] = Field(
        {}, title="What each hides", description="Others are left out of the set."
    )

    def in_turn(self, turn: int) -> int:
        begun = [first for first in self.from_turn if first <= turn]
        return self.from_turn[max(begun)] if begun else self.each_turn


class Options(Spec):
    first_by_lot: bool = Field(
        False, description="A die decides who starts, unless a side is named."
    )
    finds: dict[Annotated[int, Field(ge=1, le=6)], Find] = Field(
        {}, description="What each score of a die finds in a deck's stores."
    )
    timer: bool = Field(
        False,
        description="A person playing Marines has 2 minutes a turn, and 30 s for each leader.",
    )


class SideOptions(Spec):
    race: Name | None = Field(None, description="Left out, that of its first model.")
    blips: Blips = Blips()
    first_turn: Turn = Field(1, description="It sits out the turns before this.")
    set_up: SetUp = SetUp()
    casualties: Count = Field(
        0, title="Losses at the start", description="Models that it must give up before the battle."
    )
    must_enter: Count = Field(
        0, title="Entrants a turn", description="If fewer come on in a turn, its lurkers are lost."
    )
    lurks_until: Turn | None = Field(None, description="After this turn its lurkers are lost.")
    leaves: Literal["freely", "carrying"] = Field(
        "freely", description="Whether only the bearer of an objective may take an exit."
    )
    retreats_at: Count | None = Field(None, description="It may leave once this few are left.")
    carries: bool = Field(True, title="May carry things", description="It may pick up objectives.")
    seals: bool = Field(True, title="May seal entries", description="It may seal entry areas.")
    special: tuple[Annotated[str, one_of("special rule", RULES)], ...] = ()


def side_options(scenario: Scenario, side: int) -> SideOptions:
    return validate(SideOptions, scenario.sides[side].options, ("sides", side, "options"))


def options_of(board: Board, side: int) -> SideOptions:
    return board.remember(("options", side), lambda: side_options(board.scenario, side))


def race_id(scenario: Scenario, codex: Codex, side: int) -> str | None:
    written = scenario.sides[side]
    profiles = [model.profile for unit in written.units for _, model in unit.roster()]
    troops = [codex.profiles[id] for id in profiles if id and id in codex.profiles]
    if written.budget:
        troops += [each for each in codex.profiles.values() if each.army == written.budget.army]
    return side_options(scenario, side).race or (troops[0].race if troops else None)


def race_of(board: Board, side: int) -> Race:
    """A side with nothing to field takes no turns, so any race will do for it."""
    races = board.catalogue.races
    id = board.remember(("race", side), lambda: race_id(board.scenario, board.catalogue, side))
    return races[id or next(iter(races))]


def problems_of(scenario: Scenario, codex: Codex, side: int) -> Iterator[Problem]:
    """Raises `Invalid` if the options are not even of the right shape."""
    where: Where = ("sides", side, "options")
    blips, race = side_options(scenario, side).blips, race_id(scenario, codex, side)
    if race and race not in codex.races:
        yield Problem(unknown("race", race, codex.races), (*where, "race"))
    elif blips != Blips() and not (race and codex.races[race].blip):
        yield Problem("this side has blips, so it needs a 'race' that uses them", (*where, "blips"))
    finds = {} if side else validate(Options, scenario.options, ("options",)).finds
    for weapon in (find.weapon for find in finds.values() if find.weapon not in codex.weapons):
        yield Problem(unknown("weapon", weapon, codex.weapons), ("options", "finds"))
    if blips.set and blips.set not in codex.blip_sets:
        yield Problem(unknown("blip set", blips.set, codex.blip_sets), (*where, "blips", "set"))
    name = blips.set or (codex.races[race].blip_set if race and race in codex.races else "")
    yield from _letter_problems(blips, codex, name, (*where, "blips"))


def warnings_of(scenario: Scenario, side: int) -> Iterator[Problem]:
    blips, name = side_options(scenario, side).blips, scenario.sides[side].name
    due = blips.start or blips.each_turn or any(blips.from_turn.values())
    admitted = any(gate.side in (None, name) for deck in scenario.decks for gate in deck.entries)
    if due and not (admitted or blips.ambush):
        where = ("sides", side, "options", "blips")
        yield Problem(f"{name} has blips, but no entry lets them in", where)


def _letter_problems(blips: Blips, codex: Codex, name: str, where: Where) -> Iterator[Problem]:
    draws = (blips.start or blips.each_turn or blips.from_turn) and name in codex.blip_sets
    for letter in (each for each in blips.withheld.of if each not in blips.letters):
        yield Problem(f"blip {letter} is not among the 'letters'", (*where, "withheld"))
    for letter, models in blips.letters.items():
        face = letter.rpartition(" ")[0] or letter  # a row of a blip table ends in its score
        if draws and face not in codex.blip_sets[name]:
            message = f"the {name} set has no blip {face}, so it would never be drawn"
            yield Problem(message, (*where, "letters", letter))
        for index, model in enumerate(models):
            inner = (*where, "letters", letter, index)
            if model.profile not in codex.profiles:
                yield Problem(unknown("profile", model.profile, codex.profiles), inner)
            elif codex.profiles[model.profile].blip:
                yield Problem("a blip cannot hide another blip", inner)
            for weapon in model.weapons or ():
                if weapon not in codex.weapons:
                    yield Problem(unknown("weapon", weapon, codex.weapons), inner)
