import pickle
from collections import Counter
from concurrent.futures import BrokenExecutor

import pytest

import scenarios
from app.lab.heat import heat_map
from engine.ai import play_out
from engine.battle import Battle
from engine.events import Attacked, digest
from engine.muster import muster
from engine.problems import Invalid, Problem
from engine.quartermaster import fill_budgets
from engine.setup import Scenario
from scenarios import BadFile
from scenarios.lab import LabError, Run, Trial, fighting, simulate
from scenarios.lab.journal import Journal, unfinished_seed
from scenarios.records import read_replay
from tests.lab.trials import Threads, digests, skirmish

BUYERS = skirmish(
    sides=[{"name": army, "budget": {"points": 200, "army": army}} for army in ("Orks", "Eldar")]
)


def fought_alone(trial, number):
    seed = trial.seed_of(number)
    battle = Battle(muster(fill_budgets(trial.scenario, seed)), seed)
    play_out(battle, trial.players_of(number))
    return battle


@pytest.mark.parametrize("scenario", [skirmish(), BUYERS, "first-boarding"], ids=["a", "b", "c"])
def test_a_game_on_a_used_table_is_the_battle_of_its_seed_and_all_is_counted(scenario):
    scenario = scenarios.load(scenario) if isinstance(scenario, str) else scenario
    trial = Trial(scenario, ("recruit", "recruit"), seed=3)
    results = simulate(trial, 3, Threads())
    battles = [fought_alone(trial, number) for number in (1, 2, 3)]
    assert digests(results) == [(n, digest(b.events)) for n, b in enumerate(battles, 1)]

    for side, name in enumerate(trial.sides):
        assert results.wins_by_side[name].count == sum(b.state.winner == side for b in battles)
        dead = sum(battle.state.casualties(side) for battle in battles)
        services = [s for game in results.games for s in game.services if s.side == side]
        assert sum(service.models - service.survivors for service in services) == dead
        assert sum(results.heat("deaths", side).values()) == dead
    shots = [e for b in battles for e in b.events if isinstance(e, Attacked)]
    firers = sum(len(dict(shot.lines)) for shot in shots if shot.kind != "hand-to-hand")
    assert sum(results.heat("firing").values()) >= firers > 0


def test_a_unit_returns_the_points_that_it_kills():
    trial = Trial(skirmish(), ("recruit", "recruit"))
    results = simulate(trial, 4, Threads())
    rifles, mob = results.units
    dead = sum(game.casualties[1] for game in results.games)
    troops = muster(trial.scenario).catalogue.profiles
    assert dead and mob.survival == pytest.approx(1 - dead / 24)
    worth = dead * troops["ork-boy"].points / (12 * troops["space-marine"].points)
    assert rifles.return_on_points == pytest.approx(worth)


def test_a_unit_that_costs_nothing_is_counted_when_it_lives_through_a_quiet_game():
    free = {"profiles": {"ork-boy": {"points": 0}}}
    quiet = skirmish(marines=1, turns=1, house_rules=free, table={"size": [24, 90]})
    far = quiet.sides[1].units[0].model_copy(update={"at": (12, 85)})
    apart = quiet.but(sides=(quiet.sides[0], quiet.sides[1].model_copy(update={"units": (far,)})))
    _, mob = simulate(Trial(apart), 1, Threads()).units
    assert (mob.points, mob.survival, mob.return_on_points) == (0, 1, None)


def test_players_and_the_first_turn_rotate_apart():
    trial = Trial(skirmish(first="Red"), ("recruit", "random"), swap=True, alternate_first=True)
    results = simulate(trial, 4, Threads())
    pairings = {(game.players[0], game.first) for game in results.games}
    assert pairings == {(player, side) for player in ("recruit", "random") for side in (0, 1)}
    won = Counter(g.players[g.winner] for g in results.games if g.winner is not None)
    assert {name: rate.count for name, rate in results.wins_by_player.items() if rate.count} == won


def test_the_table_is_built_once(monkeypatch):
    built, build = [], Scenario.lazy_table
    monkeypatch.setattr(Scenario, "lazy_table", lambda *args: built.append(1) or build(*args))
    simulate(Trial(BUYERS, seed=77), 3, Threads())
    assert len(built) == 1


def test_a_cancelled_run_goes_on_from_its_journal_even_if_a_line_was_cut(tmp_path):
    trial = Trial(skirmish(), seed=5)
    run = Run(trial, 5, tmp_path)
    assert len(run.fight(Threads(3), lambda: run.done == 3 and run.cancel()).games) == 3
    run.tidy_up()
    path = Journal(tmp_path, trial).path
    path.write_bytes(path.read_bytes()[:-20])

    assert unfinished_seed(tmp_path, Trial(skirmish())) == 5
    assert Run(Trial(skirmish(orks=5), seed=5), 5, tmp_path).done == 0
    again = Run(trial, 5, tmp_path)
    assert again.done == 2
    assert digests(again.fight(Threads(3))) == digests(simulate(trial, 5, Threads()))
    assert Run(trial, 5, tmp_path).done == 5
    again.tidy_up()
    assert not path.exists()


def failing(monkeypatch, error, numbers):
    fight = fighting.fight

    def perhaps(edition, packed, number):
        if number in numbers:
            raise error
        return fight(edition, packed, number)

    monkeypatch.setattr(fighting, "fight", perhaps)


def test_a_game_that_breaks_down_is_reported_and_spares_the_rest(monkeypatch):
    failing(monkeypatch, KeyError("x"), {2})
    results = simulate(Trial(skirmish()), 3, Threads())
    assert [game.number for game in results.games] == [1, 3] and not results.is_complete
    assert results.faults == {2: "KeyError: 'x'"}


@pytest.mark.parametrize(
    ("error", "words"),
    [(BrokenExecutor(), "keep dying"), (KeyError(), "10 games failed"), (ImportError(), "lacks")],
)
def test_a_run_that_gets_nowhere_stops(monkeypatch, error, words):
    failing(monkeypatch, error, range(100))
    with pytest.raises(LabError, match=words):
        simulate(Trial(skirmish()), 50, Threads())


def test_a_worker_of_another_version_is_refused():
    with pytest.raises(LabError, match="another version"):
        fighting.fight("other", fighting.pack(Trial(skirmish())), 1)


@pytest.mark.parametrize("error", [BadFile("a", [(3, "b"), (None, "c")]), Invalid([Problem("d")])])
def test_errors_cross_between_processes(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), vars(copy)) == (str(error), vars(error))


def test_any_game_becomes_its_replay(tmp_path):
    results = simulate(Trial(BUYERS, alternate_first=True), 2, Threads())
    results.record(2, path := tmp_path / "x.hgreplay")
    assert digest(read_replay(path).timeline.events) == results.games[1].digest
    with pytest.raises(LabError, match="game 3 has not been fought"):
        results.record(3, path)


def test_heat_stays_on_its_own_floor_and_peaks_where_the_count_does():
    board = muster(skirmish(terrain=[{"kind": "block", "at": [5, 10], "size": [4, 4, 3]}]))
    (field,) = heat_map(board, {(5, 10, 3): 9, (18, 10, 0): 1})
    assert field.points[field.values.argmax()].tolist() == pytest.approx([5, 10, 3])
    below = field.points[:, 2] < 1
    assert field.values[below].max() == pytest.approx(1 / 3) and field.points[below, 0].min() > 15
