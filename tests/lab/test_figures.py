import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from scipy.stats import binomtest

from app.lab import sheets
from scenarios import lab
from scenarios.lab.rates import Rate, Shift
from tests.lab.trials import game, results_of, skirmish


@given(st.integers(1, 500), st.floats(0, 1))
def test_intervals_agree_with_scipy(games, share):
    wins = round(games * share)
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert Rate(wins, games).interval == pytest.approx(tuple(expected), abs=1e-6)


def test_a_shift_has_the_interval_of_newcombes_example():
    shift = Shift(Rate(48, 80), Rate(56, 70))
    assert shift.interval == pytest.approx((0.0524, 0.3339), abs=1e-4)
    assert shift.is_clear and str(shift) == "+20 (+5 to +33)"
    assert not Shift(Rate(0, 0), Rate(9, 9)).is_clear


def test_a_strong_side_that_mostly_starts_is_no_first_turn_advantage():
    results = results_of(*[game(0, first=0)] * 30, *[game(0, first=1)] * 10)
    assert results.starter_wins == Rate(30, 40)
    assert [shift.size for shift in results.first_turn.values()] == [0, 0]


def test_starting_is_an_advantage_if_the_starter_wins():
    results = results_of(*[game(side, first=side) for side in (0, 1)] * 10, game(None))
    assert results.starter_wins == Rate(20, 20) and results.draws == Rate(1, 21)
    assert all(shift.is_clear and shift.size > 0.9 for shift in results.first_turn.values())


def test_endings_tell_an_early_rout_from_a_draw_on_the_clock():
    routs = [replace(game(1), turns=1, casualties=(3, 1)), replace(game(1), casualties=(3, 3))]
    assert sheets.endings(results_of(*routs, game(None))) == sheets.Sheet(
        ("Winner", "Turns", "Full", "Dead"),
        [("Red", "1.5", "1/2", "3–2"), ("Draw", "2.0", "1/1", "0–0")],
    )
    scored = sheets.endings(results_of(game(0, score=(4, 1)), game(0, score=(6, 1))))
    assert (scored.headings[-1], scored.rows[0][-1]) == ("Score", "5–1")


def test_the_square_law_gives_back_the_points_that_an_army_lacks():
    # 500² − 400² = 300², so 500 against 300 of the same troops ends with 400 against none.
    handicap = results_of(*[game(0, fielded=(500, 300), lost=(100, 300))] * 10).handicap
    assert (handicap.side, handicap.points, handicap.interval) == ("Red", 200, (200, 200))


def test_a_head_start_levels_the_games_decided_on_points():
    games = [game(0, score=(lead, 0), on_points=True) for lead in range(1, 10)]
    handicap = results_of(*games).handicap
    assert (handicap.points, handicap.victory_points) == (None, 5)
    assert handicap.advice == "Give Red a start of 5 victory points."


def test_points_are_no_cure_for_a_side_that_wins_the_fighting_and_loses_the_mission():
    handicap = results_of(*[game(0, lost=(80, 10))] * 10).handicap
    assert (handicap.side, handicap.points, handicap.victory_points) == ("Red", None, None)
    assert "mission" in handicap.advice


def test_no_army_points_are_suggested_on_losses_that_may_be_luck():
    games = [game(0, lost=(20, 60))] * 5 + [game(0, lost=(50, 20))] * 5
    assert results_of(*games).handicap.points is None


def test_no_handicap_for_chance_or_for_unequal_players():
    assert results_of(*[game(0, lost=(10, 50))] * 6, *[game(1)] * 4).handicap.side is None
    rout = [game(0, lost=(20, 50))] * 20
    assert results_of(*rout, players=("recruit", "random")).handicap.side is None
    assert results_of(*rout, players=("recruit", "random"), swap=True).handicap.side == "Red"


def test_versions_are_compared_by_side_even_if_one_is_renamed():
    before = results_of(*[game(0)] * 20)
    after = results_of(*[game(1)] * 20, scenario=skirmish(names=("Blue", "Green")))
    changes = lab.compare(before, after)
    assert {name: shift.size for name, shift in changes.wins.items()} == {"Blue": -1, "Green": 1}
    assert changes.verdict == "A real difference: fewer wins for Blue, more wins for Green."
    assert all(was and now for was, now in changes.units)
    assert lab.compare(before, before).verdict.startswith("No difference")


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@SUM(A1)", "\t=1", 'a;=1,"é\n=2'])
@pytest.mark.parametrize("write", [lab.write_games, lab.write_units, lab.write_rates])
def test_names_are_inert_in_csv_and_exact_in_json(tmp_path, name, write):
    scenario = skirmish()
    odd = scenario.sides[0].model_copy(update={"name": name})
    results = results_of(game(0), scenario=scenario.but(sides=(odd, scenario.sides[1])))
    write(tmp_path / "x.csv", results)
    with (tmp_path / "x.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert (name if name[0] == "a" else f"'{name}") in cells
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
    lab.write_json(tmp_path / "x.json", results)
    assert json.loads((tmp_path / "x.json").read_bytes())["wins_by_side"] == {name: 1, "Red": 0}
