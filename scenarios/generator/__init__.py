"""Seeded, themed tables with armies on them. docs/checks.md describes what it makes."""

from collections.abc import Callable, Sequence
from typing import Annotated, get_args

from pydantic import Field

from engine.dice import stream
from engine.problems import Invalid, Problem
from engine.rules import RULE_SETS, rule_set
from engine.setup import FORMAT, Scenario
from models.ground import Tabletop, Theme
from models.spec import MAX_TABLE_SIDE, Spec, one_of
from models.terrain.piece import Piece
from scenarios.checks import check
from scenarios.checks.survey import Survey
from scenarios.generator import city, country, forces, hulk, mission, stocked
from scenarios.generator.draft import Draft
from scenarios.generator.landscaping import landscape
from scenarios.generator.scenery import Kit
from scenarios.stock import Owned

LAYOUTS: dict[str, Callable[[Draft], None]] = {
    "crossroads": country.crossroads,
    "river": country.river,
    "trenches": country.trenches,
    "streets": city.streets,
    "canal": city.canal,
}
THEMES: tuple[Theme, ...] = get_args(Theme)
LEAST_SIDE, MOST_POINTS, MOST_SEED = 24, 10_000, 2**63 - 1
ATTEMPTS = 12
TABLES_TO_AN_ARMY = 4  # then others are chosen, as a horde may not fit where an elite would
STOCKED_CHOICES = 3
TURNS = 5

Inches = Annotated[float, Field(ge=LEAST_SIDE, le=MAX_TABLE_SIDE)]


class Recipe(Spec):
    seed: Annotated[int, Field(ge=0, le=MOST_SEED)]
    theme: Theme | None = None  # the seed chooses
    symmetric: bool = False
    size: tuple[Inches, Inches] = (72, 48)
    points: Annotated[int, Field(ge=1, le=MOST_POINTS)] | None = None  # a side
    rules: Annotated[str, one_of("rule set", RULE_SETS)] = "second-edition"

    @property
    def budget(self) -> int:
        """By default 600 points on a standard table, and less on a narrow or shallow one."""
        width, depth = self.size
        return self.points or max(round(width * min(depth, 48) / 288) * 50, 150)


def generate(recipe: Recipe, stock: Sequence[Owned] | None = None) -> Scenario:
    """One in which `check` finds nothing. Raises `Invalid` if the armies cannot be fielded.

    With a `stock`, it has only those pieces, and so may leave `check` something to warn of.
    """
    if stock is not None:
        _check_stock(recipe, stock)
    if rule_set(recipe.rules).on_decks:
        return _hulk(recipe)
    warned: list[tuple[int, Scenario]] = []
    seed, catalogue = recipe.seed, rule_set(recipe.rules).catalogue()
    theme = recipe.theme or stream(seed, "theme").choice(THEMES)
    bare = Scenario(format=FORMAT, rules=recipe.rules, turns=TURNS)
    for attempt in range(ATTEMPTS):
        if attempt % TABLES_TO_AN_ARMY == 0:
            armies = forces.recruit(bare, catalogue, recipe.budget, stream(seed, "armies", attempt))
        kit = Kit(stream(seed, theme, attempt).getrandbits(64))
        draft = Draft(kit, theme, recipe.size, recipe.symmetric)
        top, pieces = _scenery(draft, stock)
        scenario = armies.but(table=top, terrain=tuple(pieces))
        survey = Survey(scenario, scenario.lazy_table())
        if deployed := forces.deploy(survey, kit):
            scenario = deployed.but(objectives=mission.objectives(draft, survey))
            if not (findings := check(scenario, survey.table)):
                return mission.told(draft, scenario, seed)
            if stock and not findings[0].is_error:
                warned.append((len(findings), mission.told(draft, scenario, seed)))
        if len(warned) == STOCKED_CHOICES:
            break
    if warned:
        return min(warned, key=lambda each: each[0])[1]
    size = "{:g} × {:g}".format(*recipe.size)
    trouble = f"Armies of {recipe.budget} points do not fit on a table of {size}"
    raise Invalid.because(f"{trouble}; choose fewer points or a larger table.")


def _scenery(draft: Draft, stock: Sequence[Owned] | None) -> tuple[Tabletop, list[Piece]]:
    if stock is None:
        LAYOUTS[draft.kit.choice(draft.style.layouts)](draft)
        return landscape(draft)
    stocked.lay_out(draft, stock)
    if not draft.scenery:
        raise Invalid.because("nothing in My Terrain fits on a table of this size", ("stock",))
    pieces = [piece for each in draft.scenery for piece in each.pieces]
    return Tabletop(size=draft.size, theme=draft.theme), pieces


def _check_stock(recipe: Recipe, stock: Sequence[Owned]) -> None:
    most = max((owned.quantity for owned in stock), default=0)
    for is_wrong, cause in (
        (rule_set(recipe.rules).on_decks, "this is for tables, and not for a ship's decks"),
        (not most, "My Terrain is empty; import some meshes into it first"),
        (recipe.symmetric and most < 2, "a symmetric table needs two of something in My Terrain"),
    ):
        if is_wrong:
            raise Invalid.because(cause, ("stock",))


def _hulk(recipe: Recipe) -> Scenario:
    for key in ("theme", "symmetric"):
        if getattr(recipe, key):
            raise Invalid.because("this is for tables, and not for a ship's decks", (key,))
    scenario = hulk.generate(recipe.seed, recipe.size, recipe.points).but(rules=recipe.rules)
    if errors := [finding.problem for finding in check(scenario) if finding.is_error]:
        raise Invalid([Problem(each.message, ("points",)) for each in errors])
    return scenario
