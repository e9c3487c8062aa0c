from functools import cache
from random import Random

import numpy as np
import pytest

from engine.ai import play_out
from engine.battle import Battle
from engine.muster import muster
from engine.problems import Invalid
from engine.quartermaster import fill_budgets
from engine.setup import Scenario
from scenarios.checks import check
from scenarios.checks.survey import Survey
from scenarios.generator import LAYOUTS, THEMES, Recipe, generate
from scenarios.generator.draft import Draft
from scenarios.generator.forces import deploy
from scenarios.generator.landscaping import landscape
from scenarios.generator.scenery import Kit
from scenarios.generator.themes import STYLES
from scenarios.reading import parse
from scenarios.writing import dumped


@cache
def made(**recipe):
    return generate(Recipe(**recipe))


def assert_symmetric(table):
    size = table.ground.size
    starts, ends = np.random.RandomState(0).uniform(0, (*size, 8), (2, 20_000, 3))
    turned = (points * (-1, -1, 1) + (*size, 0) for points in (starts, ends))
    # A ray or two may graze an edge, where single precision decides.
    assert (table.blocked(starts, ends) != table.blocked(*turned)).sum() <= 2
    assert (table.ground.surface == table.ground.surface[::-1, ::-1]).all()
    assert (table.ground.going == table.ground.going[::-1, ::-1]).all()


@pytest.mark.parametrize(("seed", "theme"), list(enumerate(THEMES)))
def test_each_theme_gives_a_clean_even_battle_that_finishes(seed, theme, tmp_path):
    scenario = parse(dumped(made(seed=seed, theme=theme)), tmp_path / "made.yaml").scenario
    board = muster(scenario)
    assert check(scenario, board.table) == []
    assert (scenario.table.theme, len(scenario.objectives)) == (theme, 3)
    assert len(scenario.terrain) >= 15
    assert all(side.name in scenario.briefing for side in scenario.sides)
    assert "the Chaos" not in scenario.briefing

    points = [sum(u.points for u in board.state.units.values() if u.side == s) for s in (0, 1)]
    assert 0.9 * max(points) <= min(points) <= max(points) <= 600
    for model in board.state.models.values():
        zone = scenario.sides[board.side(model.unit)].zone
        assert (abs(np.subtract(model.at[:2], zone.at)) < np.divide(zone.size, 2)).all()

    play_out(battle := Battle(board, seed), ["recruit"] * 2)
    assert battle.state.over


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_can_be_symmetric(layout):
    theme = next(theme for theme in THEMES if layout in STYLES[theme].layouts)
    draft = Draft(Kit(5), theme, (60, 44), symmetric=True)
    LAYOUTS[layout](draft)
    top, pieces = landscape(draft)
    assert len(pieces) >= 10
    assert_symmetric(Scenario(table=top, terrain=pieces).lazy_table())


@pytest.mark.parametrize(
    "compose",
    list(dict.fromkeys(each for style in STYLES.values() for each in style.centrepieces)),
    ids=lambda compose: compose.__name__,
)
def test_each_centrepiece_can_be_symmetric(compose):
    pieces = compose(Kit(1), True).moved((12, 12), 10).pieces
    assert_symmetric(Scenario(table={"size": (24, 24)}, terrain=pieces).lazy_table())


def test_a_symmetric_scenario_has_opposite_objectives():
    board = muster(made(seed=8, symmetric=True, size=(48, 36)))
    assert_symmetric(board.table)
    places = np.array([board.place_of(each) for each in board.scenario.objectives])
    assert places[[0, 2, 1]] == pytest.approx(places * (-1, -1, 1) + (48, 36, 0))


@pytest.mark.parametrize("size", [(24, 24), (44.3, 30.7), (24, 72), (96, 24)])
def test_awkward_sizes_pass(size):
    scenario = made(seed=1661, size=size)
    assert (scenario.table.size, check(scenario)) == (size, [])


def test_another_seed_gives_another_table():
    first, second = (made(seed=seed, theme="desert", size=(36, 24)) for seed in (1, 2))
    assert first.terrain != second.terrain


@pytest.mark.parametrize(("points", "words"), [(3, "allow more"), (1200, "do not fit")])
def test_armies_that_cannot_be_fielded_are_refused(points, words):
    with pytest.raises(Invalid, match=words):
        made(seed=1, size=(24, 24), points=points)


def test_a_lone_monster_is_written_where_it_fits_and_not_at_the_site_that_was_tried():
    rocks = [
        {"kind": "block", "at": (x, y), "size": (1, 1, 3)} for x in range(3, 24, 4) for y in (5, 19)
    ]
    sides = [{"name": name, "units": [{"id": name, "profile": "hive-tyrant"}]} for name in "ab"]
    scenario = Scenario(format=1, table={"size": (24, 24)}, terrain=rocks, sides=sides)
    deployed = deploy(Survey(scenario, scenario.lazy_table()), Random(0))
    assert len(muster(deployed).crowd.ids) == 2


def test_a_hulk_is_refused_if_its_points_cannot_buy_the_two_who_must_get_out():
    with pytest.raises(Invalid, match="budget"):
        made(seed=1, rules="space-hulk", points=199)  # a Terminator costs 100


@pytest.mark.parametrize("points", [200, 600, 3000])
def test_a_hulk_with_a_budget_can_be_won_while_two_are_left(points):
    scenario = made(seed=1, rules="space-hulk", points=points)
    for seed in range(5):
        assert sum(unit.size for unit in fill_budgets(scenario, seed).sides[0].units) >= 2
    assert b"losses" not in dumped(scenario)


@pytest.mark.parametrize("rules", ["second-edition", "battle-manual", "waffle"])
@pytest.mark.parametrize(("weapon", "upstairs"), [("boltgun", True), ("bolt-pistol", False)])
def test_only_a_squad_that_can_shoot_from_there_starts_upstairs(rules, weapon, upstairs):
    squad = {"profile": "space-marine", "count": 3, "weapons": [weapon]}
    roof = {"kind": "ruin", "at": (12, 4), "size": (9, 6)}
    sides = [{"name": name, "units": [squad | {"id": name}]} for name in "ab"]
    keys = {"rules": rules, "table": {"size": (24, 48)}, "terrain": [roof], "sides": sides}
    scenario = Scenario.model_validate(keys)
    board = muster(deploy(Survey(scenario, scenario.build_table()), Random(0)))
    assert (board.state.models["a.1"].at[2] > 2) == upstairs
