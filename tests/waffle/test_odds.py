"""The odds shown are those of an independent oracle, and of the dice as they are rolled."""

from collections import Counter

import icepool
import pytest
from icepool import d3, d6

from engine.battle import Battle
from engine.dice import SeededDice
from engine.events import Wounded
from engine.odds import mean
from engine.orders import Declare, Move, Shoot
from engine.rules.waffle.assault.routes import ChargeRoll
from tests.skirmish import unit
from tests.waffle.staging import Game, file, row, shooting, staged

ONE = [(20, 10)]


def chances(die):
    return [float(die.probability(count)) for count in range(int(die.max_outcome()) + 1)]


def both(*stages):
    return icepool.map(lambda *passed: int(all(passed)), *stages)


def test_a_volley_through_three_saves_agrees_with_icepool():
    them = {"save": 4, "invulnerable_save": 5, "special": ["stealth", "feel-no-pain"], "wounds": 2}
    odds = shooting(row(3, 10), row(3, 20), gun={"kind": "rapid-fire", "strength": 5}, them=them)
    wound = both(d6 >= 3, d6 >= 3, d6 < 6, d6 < 4, d6 < 5, d6 < 5)
    assert odds.kills == pytest.approx(chances((6 @ wound) // 2))


def test_re_rolls_and_rending_agree_with_icepool():
    gun = {"shots": 4, "special": ["twin-linked", "shred", "rending"]}
    odds = shooting(ONE, row(4, 20), gun=gun, them={"save": 3})
    hit, wound = d6.reroll([1, 2], depth=1) >= 3, d6.reroll([1, 2, 3], depth=1)
    kill = icepool.map(lambda h, w, s: int(h and (w == 6 or (w >= 4 and s < 3))), hit, wound, d6)
    assert odds.kills == pytest.approx(chances(4 @ kill))


def test_a_destroyer_agrees_with_icepool():
    odds = shooting(ONE, [(20, 20)], gun={"shots": 2, "special": ["destroyer"]}, them={"wounds": 4})
    damage = d6.map(lambda face: 0 if face == 1 else d3 if face < 6 else d6 + 6)
    assert odds.kills == pytest.approx(chances((2 @ (both(d6 >= 3) * damage) >= 4) + 0))


def test_a_fight_over_two_initiative_steps_agrees_with_icepool():
    board = staged(row(3, 10), row(4, 20), us={"initiative": 5, "save": 3}, them={"attacks": 2})
    odds = board.rules.melee_odds(board, "a", "b")
    killed = 3 @ both(d6 >= 4, d6 >= 4)
    lost = killed.map(lambda dead: (2 * (4 - dead)) @ both(d6 >= 4, d6 >= 4, d6 < 3))
    assert odds.kills == pytest.approx(chances(killed))
    assert odds.losses == pytest.approx(chances(lost.clip(0, 3)))


def test_a_charges_odds_allow_for_falling_short():
    game = Game(ONE, [(20, 19)], them={"attacks": 0}).to_assault()
    arrives, kills = (2 @ d6 >= 8).probability(True), 1 - 0.75**2
    assert mean(game.offer("a", "Charge").odds().kills) == pytest.approx(float(arrives) * kills)


def test_a_fleet_charge_agrees_with_icepool():
    def best(first, second):
        ways = [2 @ d6 >= 9, max(first, second) + d6 >= 9]
        return first + second >= 9 or max(ways, key=lambda way: way.probability(True))

    expected = icepool.map(best, d6, d6).probability(True)
    assert ChargeRoll(9, fleet=True).chance == pytest.approx(float(expected))


def sampled(opening, orders, games):
    """The models of `b` and `a` that are dead once the attack's own dice are rolled."""
    kills, losses = Counter(), Counter()
    for seed in range(games):
        battle = Battle(opening, seed, SeededDice(seed))
        for order in orders:
            battle.answer(order)
        dead = [
            m
            for m in battle.state.models.values()
            if m.fell_to in ("shooting", "gets hot", "hand-to-hand")
        ]
        kills[sum(model.unit == "b" for model in dead)] += 1
        losses[sum(model.unit == "a" for model in dead)] += 1
    return kills, losses


def assert_agree(expected, counts):
    """Each count is within four standard errors."""
    games = counts.total()
    assert max(counts) < len(expected)
    for number, chance in enumerate(expected):
        assert (
            abs(counts[number] / games - chance)
            <= 4 * (chance * (1 - chance) / games) ** 0.5 + 1 / games
        )


STEADY = {"special": ["fearless", "slow-and-purposeful"]}
HERO = {"profile": "runt", "at": (21, 18.5), "leader": True, "weapons": ["power-fist"]}


@pytest.mark.parametrize(
    "gun",
    [
        {"shots": 4, "special": ["sniper", "gets-hot"]},
        {"blast": "small", "strength": 6},
        {"blast": "large", "kind": "ordnance", "special": ["twin-linked"]},
    ],
    ids=["snipers", "blast", "ordnance"],
)
def test_shooting_odds_agree_with_sampled_play(gun):
    wall = {"kind": "wall", "at": [19, 18], "length": 2, "height": 1}
    red = [unit("b", "them", HERO, *row(4, 20))]
    opening = staged([(20, 2)], red, gun=gun, them=STEADY | {"save": 5}, terrain=wall)
    odds = opening.rules.shooting_odds(opening, "a", "b")
    kills, losses = sampled(opening, [Move("a", "walk"), Shoot("a", "b")], 200)
    assert odds.exact == ("blast" not in gun)
    assert_agree(odds.kills, kills)
    assert_agree(odds.losses, losses)


def test_melee_odds_agree_with_sampled_play():
    blue = [
        unit(
            "a",
            "us",
            *row(2, 10, pitch=1),
            {"at": (22, 10), "weapons": ["power-fist"], "leader": True},
        )
    ]
    opening = staged(
        blue,
        row(3, 11, pitch=1),
        us=STEADY | {"save": 4},
        them=STEADY | {"attacks": 2, "initiative": 3},
    )
    odds = opening.rules.melee_odds(opening, "a", "b")
    kills, losses = sampled(opening, [Declare("a", "activate")], 120)
    assert_agree(odds.kills, kills)
    assert_agree(odds.losses, losses)


def test_a_final_shots_chain_is_added_up():
    game = Game(row(2, 10), file(3, 20), options={"final_shot": True})
    alone = game.board.supposing(Wounded("a.2", 0, "test"))
    kills = alone.rules.shooting_odds(alone, "a", "b").kills
    assert kills == pytest.approx([2 / 3, 2 / 9, 2 / 27, 1 / 27])
