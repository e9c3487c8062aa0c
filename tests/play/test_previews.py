"""Forecasts, taking cover and drafts, against what then happens."""

from random import Random

import numpy as np
import pytest

import scenarios
from app.play.drafts import Drafter
from app.play.odds_panel import bars
from app.play.prospects import of_offer
from app.play.tools import gather
from engine.actions import Intent, Offer
from engine.battle import Battle
from engine.muster import muster
from engine.odds import mean
from engine.orders import Declare, Move, Pass
from tests.skirmish import Skirmish, line, unit

WALL = {"kind": "wall", "at": (14, 14), "length": 9, "height": 1}
FAR_OFF = line("x", "ork-boy", 1, 46)


def forecast(game, order):
    return game.battle.rules.forecast(game.board, order)


def drafter(game, unit, label="Move"):
    return Drafter(game.board, game.prompt, unit, game.offer(unit, label))


def test_the_odds_from_a_spot_are_those_of_the_shots_that_follow():
    blue = line("a", "space-marine", 5, 10)
    game = Skirmish(blue, line("x", "ork-boy", 6, 24), WALL).skip_to("movement")
    order = game.step("a", 0, 3)
    seen = forecast(game, order)
    assert seen.cost == pytest.approx(3) and seen.seen == {"x": 6}
    # Having moved, five fire once at short range: 2+ to hit, 4+ to wound, and no save.
    assert mean(seen.shot_at("x").kills) == pytest.approx(5 * 5 / 6 / 2)
    game.give(order).skip_to("shooting")
    assert seen.shot_at("x") == game.offer("a", "Shoot").odds()
    game.skip_to("shooting", side=1)
    assert seen.reply.kills == pytest.approx(game.offer("x", "Shoot").odds().kills)
    assert mean(seen.reply.kills) > 0


def test_fire_that_could_wound_but_not_kill_is_still_foreseen():
    hero, sniper = unit("a", "warboss", (10, 10)), unit("x", "guardsman", (10, 28))
    game = Skirmish(hero, sniper).skip_to("movement")
    reply = forecast(game, game.step("a", 0, 1)).reply
    assert not mean(reply.kills) and reply.wounds > 0


def test_a_hidden_unit_is_warned_when_a_move_would_give_it_away():
    blue = line("a", "guardsman", 2, 13, x=12)
    game = Skirmish(blue, line("x", "ork-boy", 6, 26), WALL)
    game.skip_to("movement").give(Declare("a", "hide")).skip_to("movement", turn=2)
    along, away = forecast(game, game.step("a", 1, 0)), forecast(game, game.step("a", 0, -2))
    assert not along.warnings and not mean(along.reply.kills)
    assert "out of hiding" in away.warnings[0] and mean(away.reply.kills)
    assert not game.give(game.step("a", 0, -2)).has("hidden", "a")


def test_a_run_forecasts_no_shot():
    game = Skirmish(line("a", "space-marine", 2, 4), line("x", "ork-boy", 2, 28))
    game.skip_to("movement")
    assert "ran" in forecast(game, game.step("a", 0, 7, "run")).shot_at("x").reason


def test_a_leap_is_forecast_with_its_cost_and_the_shot_from_where_it_lands():
    screen = {"kind": "block", "at": (12, 13), "size": (12, 1, 2.5)}
    blue = line("a", "assault-marine", 3, 10)
    game = Skirmish(blue, line("x", "ork-boy", 6, 24), screen).skip_to("movement")
    draft = drafter(game, "a", "Leap").aimed((11.5, 18, 0))
    storey = game.board.catalogue.charts.leap_per_storey
    assert draft.forecast.cost == pytest.approx(8 + storey, abs=0.5)
    assert draft.forecast.seen == {"x": 6} and not draft.forecast.falls
    game.give(draft.order).skip_to("shooting")
    assert draft.forecast.shot_at("x") == game.offer("a", "Shoot").odds()


def test_a_fall_is_forecast_with_its_odds():
    block = {"kind": "block", "at": (10, 10), "size": (3, 3, 3)}
    game = Skirmish(unit("a", "guardsman", (10, 10.5, 3)), FAR_OFF, block).skip_to("movement")
    (fall,) = drafter(game, "a", "Jump").aimed((10, 13, 0)).forecast.falls
    # Strength 3 wounds Toughness 3 on 4+, and flak armour saves on a 6.
    assert (fall.inches, fall.death) == (3, pytest.approx(1 / 2 * 5 / 6))


def test_the_exposed_stretch_begins_where_overwatch_first_asks():
    screen = {"kind": "block", "at": (8, 20), "size": (8, 1, 4)}
    game = Skirmish(unit("a", "guardsman", (12, 8)), unit("x", "ork-boy", (9.5, 22)), screen)
    game.give(Declare("a", "overwatch")).skip_to("movement", side=1)
    assert not forecast(game, game.step("x", -3, 0)).exposures
    order = game.step("x", 4, 0)
    ((watcher, (stretch,)),) = ((e.watcher, e.stretches) for e in forecast(game, order).exposures)
    game.give(order)
    assert game.prompt.side == 0 and watcher == "a"
    assert 10 < stretch[0][0] < game.at("x.1")[0] <= stretch[0][0] + 0.75


@pytest.mark.parametrize("pointed_at", [(14, 13.2, 0), (14, 14, 1), (14, 13.8, 0.6)])
def test_a_squad_lines_its_own_side_of_a_wall_without_crossing_paths(pointed_at):
    game = Skirmish(line("a", "guardsman", 5, 10, x=11), FAR_OFF, WALL).skip_to("movement")
    draft = drafter(game, "a").aimed(pointed_at)
    ends = np.array([place for place, _ in draft.stances.values()])
    assert draft.in_cover and (ends[:, 1] == 13).all() and (np.diff(ends[:, 0]) > 0).all()
    assert not drafter(game, "a").aimed((14, 11.5, 0)).in_cover


def test_a_squad_sent_to_a_ruins_wall_mans_its_windows():
    ruin = {"kind": "ruin", "at": (14, 12), "size": (10, 6), "floors": 2, "seed": 4}
    game = Skirmish(line("a", "guardsman", 2, 12, x=14), FAR_OFF, ruin).skip_to("movement")

    def at_a_sill(seek_cover):
        """Looking out, the wall hides each model's thighs and not its eyes."""
        drafts = (
            drafter(game, "a").aimed((x, 14, 0), seek_cover=seek_cover) for x in (13, 15, 16, 17)
        )
        feet = np.array([place for draft in drafts for place, _ in draft.stances.values()])
        thighs, eyes = feet + np.array([0, 0, 0.5]), feet + np.array([0, 0, 1.17])
        out, blocked = np.array([0, 2, 0]), game.board.table.blocked
        return blocked(thighs, thighs + out) & ~blocked(eyes, eyes + out)

    assert at_a_sill(True).all() and not at_a_sill(False).all()


def test_reach_is_a_circle_in_the_open_and_climbs_stairs():
    game = Skirmish(unit("a", "guardsman", (20, 20)), FAR_OFF).skip_to("movement")
    points = game.offer("a", "Move").squad.reachable()
    grid = np.arange(-8, 9) / 2
    assert len(points) == (np.hypot(*np.meshgrid(grid, grid)) <= 4).sum()

    battle = Battle(muster(scenarios.load("first-battle")), 1)
    while battle.state.phase != "movement":
        battle.answer(Pass())
    heights = battle.prompt.offers("gunners")[0].squad.reachable()[:, 2]
    assert heights.min() == 0 and heights.max() == 3


def test_every_draft_round_the_ruins_is_legal_or_says_why():
    battle, chance = Battle(muster(scenarios.load("chapel-hill")), 1), Random(1)
    while (battle.prompt.side, battle.state.phase) != (0, "movement"):
        battle.answer(battle.prompt.default)
    lined = 0
    for name in battle.prompt.units:
        run = next(o for o in battle.prompt.offers(name) if o.intent is Intent.DASH)
        plans = Drafter(battle.board, battle.prompt, name, run)
        for goal in chance.sample(run.squad.reachable().tolist(), 25):
            draft = plans.aimed(tuple(goal))
            assert not draft.refusal and draft.forecast.cost <= 8.005
            lined += draft.in_cover
            moved = plans.adjusted(draft, f"{name}.1", tuple(goal))
            assert isinstance(moved.order, Move)
            assert moved.refusal or moved.stances[f"{name}.2"][0] == draft.stances[f"{name}.2"][0]
    assert lined


def test_no_offer_is_lost_when_labels_repeat():
    offers = [
        Offer("Throw", Intent.ATTACK, Pass(), target="x"),
        Offer("Throw", Intent.ATTACK, Pass(), target="y"),
        Offer("Throw", Intent.ATTACK, aim=lambda _: Pass()),
        Offer("Throw", Intent.ATTACK, Pass(), target="x"),
        Offer("Throw", Intent.OTHER, Pass()),
        Offer("Throw", Intent.OTHER, Pass()),
    ]
    tools = gather(offers)
    assert [len(tool.offers) for tool in tools] == [3, 1, 1, 1]
    assert {offer for tool in tools for offer in tool.offers} == set(offers)


def test_the_bars_hold_the_whole_distribution():
    assert bars((1.0,)) == bars((0.999, 0.001)) == {"0": 1}
    assert bars((0.5, 0.4, 0.097, 0.003)) == pytest.approx({"0": 0.5, "1": 0.4, "2+": 0.1})
    many = bars((0.001,) * 10 + (0.09,) * 11)
    assert sum(many.values()) == pytest.approx(1) and max(many.values()) < 0.3


@pytest.mark.parametrize(("chance", "article"), [(83, "an"), (8, "an"), (11, "an"), (17, "a")])
def test_an_offers_details_are_put_into_good_english(chance, article):
    board = Skirmish(line("a", "space-marine", 1, 4), FAR_OFF).board
    offer = Offer("Charge", Intent.CHARGE, details=lambda: [f"It has a {chance}% chance"])
    assert of_offer(board, offer, True).notes == [f"It has {article} {chance}% chance"]
