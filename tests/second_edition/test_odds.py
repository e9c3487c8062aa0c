"""The exact odds against icepool, an independent oracle, and against play itself."""

from collections import Counter

import icepool
import pytest
from icepool import d, d6

from engine.battle import Battle
from engine.odds import patiently
from engine.orders import Pass, Shoot
from engine.rules import rule_set
from engine.rules.second_edition.firing import volley_odds
from tests.skirmish import board, line, unit

RULES = rule_set("second-edition")
SUSTAINED = icepool.Die([1, 1, 2, 2, 3, 0])


def chances(die, most):
    die = die.map(lambda count: min(int(count), most))
    return pytest.approx([float(die.probability(count)) for count in range(most + 1)], abs=1e-12)


def kills(blue, red):
    return RULES.shooting_odds(board(blue, red), "a", "b").kills


def huddle(profile):
    """Eight who are all within a burst's spread of each other."""
    return unit("b", profile, *((8 + 0.55 * index, 28 + index % 2) for index in range(8)))


def test_a_squad_of_lasguns():
    one = (d6 >= 4) & (d6 >= 5)
    assert kills(line("a", "guardsman", 10, 10), line("b", "ork-boy", 6, 28)) == chances(
        10 @ one, 6
    )


def test_sustained_fire_against_armour():
    kill = (d6 >= 3) & (d6 < 5)
    expected = (d6 >= 4).if_else((2 @ SUSTAINED) @ kill, 0)
    gunner = unit("a", "guardsman", (10, 10), weapons=["heavy-bolter"])
    assert kills(gunner, huddle("space-marine")) == chances(expected, 8)


def test_a_jam_stops_the_second_shot_of_rapid_fire():
    shot = (d6 >= 2).if_else(SUSTAINED.map({0: -1}), 0)
    hits = shot.map(lambda first: 0 if first < 0 else first + shot.map({-1: 0}))
    terminator = unit("a", "terminator", (10, 10))
    assert kills(terminator, huddle("guardsman")) == chances(hits @ (d6 >= 3), 8)


def test_several_wounds_on_one_model():
    per_hit = (d6 >= 4).if_else(d(4), 0)
    wounds = (d6 >= 4).if_else((2 @ SUSTAINED) @ per_hit, 0)
    gunner = unit("a", "guardsman", (10, 10), weapons=["heavy-bolter"])
    assert kills(gunner, unit("b", "warboss", (10, 28))) == chances(wounds >= 3, 1)


def test_bursts_into_a_throng_are_sampled_and_come_close_to_their_count(monkeypatch):
    def odds():
        mob = unit("b", "ork-boy", *((6 + 1.3 * (n % 6), 24 + 1.3 * (n // 6)) for n in range(12)))
        red = [mob, unit("c", "warboss", (14.5, 24))]
        guns = line("a", "space-marine", 2, 14, weapons=["assault-cannon"])
        return RULES.shooting_odds(board(guns, red), "a", "b")

    counted = odds()
    monkeypatch.setattr(volley_odds, "MOST_STATES", 10)
    monkeypatch.setattr(volley_odds, "_after", volley_odds._after.__wrapped__)
    estimate = odds()
    assert (counted.exact, estimate.exact) == (True, False)
    assert estimate.kills == pytest.approx(counted.kills, abs=5e-3)
    with patiently():
        assert odds() == counted


def test_a_marine_against_an_ork_in_hand_to_hand():
    def margin(marine, first, second):
        ork = max(first, second) + (first == second == 6) + 3 + (marine == 1)
        return (marine + 4 + (first == 1) + (second == 1) - ork) or 1

    won_by = icepool.map(margin, d6, d6, d6)
    slain = won_by.map(lambda hits: max(hits, 0)) @ (d6 >= 4)
    lost = won_by.map(lambda hits: max(-hits, 0)) @ ((d6 >= 4) & (d6 < 4))
    odds = RULES.melee_odds(
        board(unit("a", "space-marine", (5, 5)), unit("b", "ork-boy", (9, 9))), "a", "b"
    )
    assert (odds.kills, odds.losses) == (chances(slain, 1), chances(lost, 1))


@pytest.mark.parametrize(
    ("inches", "death"), [(0.9, 0), (3, 1 / 3 * 1 / 3), (4, 1 / 2 * 1 / 2), (11.9, 5 / 6), (12, 1)]
)
def test_a_marine_falling(inches, death):
    falling = board(unit("a", "space-marine", (5, 5)))
    assert RULES.fall_odds(falling, "a.1", inches).kills == pytest.approx((1 - death, death))


def sampled(opening, phase, order, games=1200):
    """The share of games with each number of casualties in Red's b, and in Blue's a."""
    red, blue = Counter(), Counter()
    for seed in range(games):
        battle = Battle(opening, seed)
        while battle.state.phase != phase:
            battle.answer(Pass())
        battle.answer(order)
        while battle.state.active == 0 and battle.prompt:
            battle.answer(battle.prompt.default)
        for tally, name in ((red, "b"), (blue, "a")):
            models = battle.state.units[name].models
            tally[len(models) - len(battle.state.survivors(name))] += 1 / games
    return red, blue


def test_shooting_in_play_matches_its_odds():
    weapons = [["heavy-bolter"], ["plasma-gun"], ["lasgun"]]
    blue = unit(
        "a", "guardsman", *({"at": (10 + 2 * i, 10), "weapons": w} for i, w in enumerate(weapons))
    )
    red = unit("b", "scout", (10, 30), {"at": (12, 28), "profile": "marine-captain"}, (14, 30))
    opening = board(blue, red)
    played, _ = sampled(opening, "shooting", Shoot("a", "b"))
    odds = RULES.shooting_odds(opening, "a", "b").kills
    assert [played[count] for count in range(len(odds))] == pytest.approx(odds, abs=0.035)


def test_a_multiple_combat_with_parries_in_play_matches_its_odds():
    blue = [unit("a", "guard-captain", (10, 11)), unit("c", "guardsman", (40, 2), weapons=[])]
    red = [unit("b", "space-marine", (10, 10), (11, 11), (9, 11)), unit("d", "gretchin", (40, 45))]
    opening = board(blue, red)
    killed, lost = sampled(opening, "movement", Pass(), games=600)
    odds = RULES.melee_odds(opening, "a", "b")
    assert [killed[count] for count in range(4)] == pytest.approx(odds.kills, abs=0.05)
    assert [lost[count] for count in range(2)] == pytest.approx(odds.losses, abs=0.05)
