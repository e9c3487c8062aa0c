"""Whole battles, and how the recruit fights them."""

import pytest

import scenarios
from engine.ai import decide
from engine.events import digest
from engine.muster import muster
from engine.orders import Declare, Pass, Shoot
from scenarios.generator import Recipe, generate
from tests.invariants import fight_checked
from tests.skirmish import unit
from tests.waffle.staging import Game, row

GRENADE = Shoot("a", "b", weapon="frag-grenade")  # with the others' pistols


@pytest.mark.parametrize("name", ["chapel-hill", "mirror-match", "five-stones"])
def test_a_battle_ends_cleanly_and_the_same_each_time(name):
    board = muster(scenarios.load(name).but(rules="waffle", turns=2))
    first, second = (fight_checked(board, 1, ["recruit", "random"]) for _ in range(2))
    assert first.state.over and digest(first.events) == digest(second.events)


def test_a_generated_table_has_legal_armies_that_can_fight():
    made = generate(Recipe(seed=2, rules="waffle", size=(48, 36), points=520))
    assert fight_checked(muster(made.but(turns=1)), 1, ["recruit"]).state.over


def test_the_recruit_first_activates_the_unit_that_is_nearest_the_enemy():
    game = Game([unit("far", "us", (20, 3)), unit("near", "us", (20, 15))], [(20, 30)])
    assert decide(game.battle, "recruit").unit == "near"


def test_the_recruit_fires_pistols_where_a_charge_is_worth_more_than_rapid_fire():
    marines = [unit("a", "space-marine", *row(5, 10))]
    game = Game(marines, [unit("b", "fire-warrior", *row(8, 13.5))]).stand()
    assert decide(game.battle, "recruit") in (Declare("a", "shoot and charge", "b"), GRENADE)
    game = Game(marines, [unit("b", "genestealer", *row(8, 13.5))]).stand()
    assert decide(game.battle, "recruit") == Shoot("a", "b")


def test_the_recruit_runs_only_when_it_has_no_shot():
    assert decide(Game([(20, 3)], [(20, 40)]).stand().battle, "recruit") == Declare("a", "run")
    assert decide(Game([(20, 3)], [(20, 20)]).stand().battle, "recruit") == Shoot("a", "b")


def test_the_recruit_returns_fire_if_it_can_and_does_not_dive_for_nothing():
    armed = Game([(20, 10)], [(20, 25)], them={"weapons": ["gun"]}).shoot(6, 1)
    assert decide(armed.battle, "recruit") == Shoot("b", "a")
    assert decide(Game([(20, 10)], [(20, 25)]).shoot(6, 1).battle, "recruit") == Pass()


@pytest.mark.parametrize(
    ("charger", "answer"),
    [("genestealer", Declare("b", "fall back")), ("gretchin", Shoot("b", "a"))],
)
def test_the_recruit_flees_a_hopeless_fight_and_stands_against_a_weak_charge(charger, answer):
    game = Game([unit("a", charger, *row(10, 10))], [unit("b", "guardsman", *row(10, 14))])
    game.to_assault().declare("charge", target="b")
    assert decide(game.battle, "recruit") == answer


def test_the_recruit_makes_no_long_charge_into_heavy_overwatch():
    guns = [unit("b", "dire-avenger", *row(10, 22.5))]
    game = Game([unit("a", "hormagaunt", *row(10, 10))], guns).to_assault()
    assert decide(game.battle, "recruit") == Pass()
