"""The odds against icepool, an independent oracle, and against play itself."""

import random
from collections import Counter

import icepool
import pytest
from icepool import d6

from engine.actions import Prompt, Roll
from engine.muster import muster
from engine.odds import mean, patiently
from engine.orders import Shoot
from engine.rules import rule_set
from engine.rules.battle_manual.fighting.melee import fight
from engine.rules.battle_manual.firing import victims
from engine.rules.battle_manual.firing.gunfire import fire
from engine.rules.battle_manual.firing.shooting import Nomination
from engine.rules.classic.combats import next_combat
from scenarios import load
from tests.battle_manual.manual_bench import armed, battery, off, staged
from tests.invariants import fight_checked
from tests.skirmish import line, unit

RULES = rule_set("battle-manual")
TRIALS = 500


def test_a_chain_of_sustained_fire_by_hand():
    # Against one 5+ save: a saved wound brings another shot at 3+.
    again = (4 / 6 * 1 / 2 * 4 / 6) / (1 - 4 / 6 * 1 / 2 * 2 / 6)
    first = 1 / 2 * 1 / 2 * (4 / 6 + 2 / 6 * again)
    board = staged(armed("storm-bolter"), off(14, "space-marine"))
    assert RULES.shooting_odds(board, "a", "b").kills == pytest.approx((1 - first, first))
    # Against no save, each kill brings a shot at 5+ on the next.
    odds = RULES.shooting_odds(
        staged(armed("storm-bolter"), line("b", "gretchin", 3, 25)), "a", "b"
    )
    one, more = 1 / 2 * 4 / 6, 2 / 6 * 4 / 6
    expected = (1 - one, one * (1 - more), one * more * (1 - more), one * more * more)
    assert odds.kills == pytest.approx(expected)


def into_a_throng(count):
    """Two assault cannon at a block of variously armed gretchin, with another mob among them."""
    places = [(10 + 1.2 * (n % 6), 22 + 1.2 * (n // 6)) for n in range(count)]
    kits = (["autogun"], ["lasgun"], ["knife"])
    models = [{"at": at, "weapons": kits[n % 3]} for n, at in enumerate(places)]
    red = [unit("b", "gretchin", *models[::2]), unit("c", "gretchin", *models[1::2])]
    board = staged(line("a", "space-marine", 2, 14, weapons=["assault-cannon"]), red)
    return Nomination(Shoot("a", "b")).plan(board)


def test_chains_too_many_to_count_are_sampled_and_the_odds_say_so():
    volley = into_a_throng(36)
    assert not volley.odds.exact
    assert len(victims.after_shots(volley.victims, volley.shots).spread) < 3000
    assert_agree(volley.odds.kills, played(volley.board, lambda b: fire(b, volley, "shooting")))


def test_sampling_chains_hardly_moves_the_odds(monkeypatch):
    counted = into_a_throng(11).odds
    monkeypatch.setattr(victims, "MOST_CHAINS", 10)
    monkeypatch.setattr(victims, "_after", victims._after.__wrapped__)
    sampled = into_a_throng(11).odds
    assert (counted.exact, sampled.exact) == (True, False)
    assert sampled.kills == pytest.approx(counted.kills, abs=2e-3)
    with patiently():
        assert into_a_throng(11).odds == counted


def test_sampling_neither_gathers_nor_spreads_the_wounds_of_tough_victims(monkeypatch):
    def odds():
        kits = (["autogun"], ["lasgun"], ["knife"], ["sword"])
        mob = [{"at": (7 + 1.2 * n, 20), "weapons": kits[n % 4]} for n in range(8)]
        tough = {"profiles": {"gretchin": {"wounds": 3}}}
        blue = line("a", "space-marine", 10, 10, weapons=["boltgun"])
        board = staged(blue, unit("b", "gretchin", *mob), house_rules=tough)
        return RULES.shooting_odds(board, "a", "b")

    counted = odds()
    monkeypatch.setattr(victims, "MOST_STATES", 10)
    monkeypatch.setattr(victims, "_after", victims._after.__wrapped__)
    assert (counted.exact, odds().exact) == (True, False)
    assert mean(odds().kills) == pytest.approx(mean(counted.kills), rel=0.02)


def test_a_bout_with_fumbles_against_icepool():
    def margin(ours, theirs, gift, gift_back):
        own = (ours != 1) * ours if theirs != 1 else max((ours != 1) * ours, gift) + 1
        his = (theirs != 1) * theirs if ours != 1 else max((theirs != 1) * theirs, gift_back) + 1
        return own - his

    hits = icepool.map(margin, d6, d6, d6, d6).map(lambda won_by: max(won_by, 0))
    slain = float((hits @ ((d6 >= 4) & (d6 < 6)) > 0).probability(True))
    odds = RULES.melee_odds(staged(armed("knife"), off(5, weapons=["knife"])), "a", "b")
    assert (odds.kills[1], odds.losses[1]) == pytest.approx((slain, slain))


def played(board, begin):
    """How often each number of Red's models dies."""
    chance, deaths = random.Random(1), Counter()
    for _ in range(TRIALS):
        now = board.with_state(board.state)
        action, reply = begin(now), None
        while (step := next(iter(_sent(action, reply)), None)) is not None:
            reply = None
            if isinstance(step, Roll):
                reply = tuple(chance.randint(1, step.sides) for _ in range(step.count))
            elif isinstance(step, Prompt):
                reply = step.accept(step.default)
            else:
                now.state = step.apply(now.state)
        deaths[now.state.casualties(1)] += 1
    return deaths


def _sent(action, reply):
    try:
        return [action.send(reply)]
    except StopIteration:
        return []


def assert_agree(chances, deaths):
    spread = sum(c * (n - mean(chances)) ** 2 for n, c in enumerate(chances)) ** 0.5
    seen = sum(n * count for n, count in deaths.items()) / TRIALS
    assert sum(chances) == pytest.approx(1)
    assert seen == pytest.approx(mean(chances), abs=3.5 * spread / TRIALS**0.5)


MIXED = unit(
    "b", "ork-boy", (10, 22), (11.5, 22), {"at": (8.5, 22), "profile": "warboss"}, (13, 23)
)


@pytest.mark.parametrize(
    ("blue", "red"),
    [
        (line("a", "guardsman", 2, 10, weapons=["heavy-bolter"]), MIXED),
        (battery("a", "tarantula", 10, 10, gun_weapons=["autocannon"]), off(14, "rhino")),
        (battery("a", "grav-platform", 10, 10), MIXED),
        (armed("multi-melta"), MIXED),
    ],
    ids=["chains", "linked at a vehicle", "six shots", "scatter"],
)
def test_shooting_odds_agree_with_play(blue, red):
    volley = Nomination(Shoot("a", "b")).plan(board := staged(blue, red))
    assert_agree(volley.odds.kills, played(board, lambda now: fire(now, volley, "shooting")))


def test_combat_odds_agree_with_play():
    pair = unit("b", "ork-boy", (10, 11), (11, 10), weapons=["sword", "bolt-pistol"])
    board = staged(unit("a", "striking-scorpion", (10, 10)), pair)
    combat = next_combat(board)
    assert_agree(RULES.combat_chances(board, combat)[1], played(board, lambda b: fight(b, combat)))


@pytest.mark.parametrize(
    "name", ["chapel-hill", "mirror-match", "thornwood", "the-delving", "plague-of-gaunt-street"]
)
def test_the_shipped_scenarios_play_to_the_end(name):
    board = muster(load(name).but(rules="battle-manual"))
    state = fight_checked(board, 1, ["recruit", "random"]).state
    assert state.over
    assert state.casualties(0) + state.casualties(1)
