"""Shooting at vehicles, fighting them, and what becomes of them."""

from collections import Counter
from contextlib import suppress

import icepool
import pytest

from engine.actions import Roll
from engine.dice import SeededDice
from engine.events import Landed, Marked, Rolled
from engine.rules.waffle.firing.guns import ready_guns
from engine.rules.waffle.firing.volley import plan_volley
from engine.rules.waffle.machines.condition import Token
from engine.rules.waffle.terms import Occasion
from tests.skirmish import line, unit
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial, gunner, riders

HIT = 6


def target(profile="predator", at=(24, 30), **keys):
    return unit("tank", profile, at, **keys)


def with_gun(*special, at=(24, 10), tank=None, **figures):
    gun = {"name": "Gun", "range": 48, "strength": 8, "special": list(special), **figures}
    house_rules = {"weapons": {"gun": gun}}
    return Trial([gunner("gun", at), SPARE], [tank or target(), FAR_OFF], house_rules=house_rules)


def lascannon(tank=None, *more, **keys):
    return Trial([gunner("lascannon"), SPARE], [tank or target(), FAR_OFF, *more], **keys)


@pytest.mark.parametrize(
    ("at", "struck"),
    [
        ((24, 10), "front armour 13"),
        ((30.8, 20), "front armour 13"),  # the diagonal of a hull 0.7 as wide as long is at 35°
        ((31.2, 20), "side armour 11"),
        ((10, 30), "side armour 11"),
        ((24, 44), "rear armour 10"),
    ],
)
def test_the_diagonals_of_a_hull_divide_its_facings(at, struck):
    trial = with_gun(at=at).shoot("gunner", "tank", HIT, 1)
    assert trial.rolls()[-1][0] == f"to penetrate {struck}"


@pytest.mark.parametrize(("dice", "hull", "shaken"), [((3,), 3, 0), ((4,), 2, 0), ((5, 1), 2, 1)])
def test_equalling_the_armour_glances_and_beating_it_penetrates(dice, hull, shaken):
    trial = lascannon().shoot("gunner", "tank", HIT, *dice)
    assert (trial.hull("tank"), trial.has(Token.SHAKEN, "tank.1")) == (hull, shaken)


@pytest.mark.parametrize(
    ("ap", "profile", "face", "mark"),
    [
        (3, "predator", 3, Token.SHAKEN),
        (3, "predator", 4, Token.STUNNED),
        (3, "predator", 6, Token.IMMOBILISED),
        (2, "predator", 5, Token.IMMOBILISED),
        (1, "predator", 4, Token.IMMOBILISED),
        (3, "trukk", 5, Token.IMMOBILISED),
    ],
)
def test_the_damage_table_rises_with_ap_and_for_an_open_top(ap, profile, face, mark):
    trial = with_gun(ap=ap, tank=target(profile)).shoot("gunner", "tank", HIT, 6, face)
    assert trial.has(mark, "tank.1") and trial.hull("tank") == 2


def test_a_shaken_vehicle_snap_fires_and_a_stunned_one_also_stands_until_it_has_acted():
    trial = lascannon().shoot("gunner", "tank", HIT, 6, 3).until("tank")
    assert trial.offer("tank", "Move").refusal == "Tank cannot move: its crew are stunned."
    trial.take("tank", "Activate")
    assert "hits on 5+ (snap shots)" in trial.shots("tank", "gunner")
    assert not trial.finish("tank").has(Token.STUNNED, "tank.1")


def test_a_random_weapon_is_destroyed_and_with_none_left_it_is_immobilised():
    armed = target(weapons=["autocannon", "heavy-bolter"])
    trial = lascannon(armed).shoot("gunner", "tank", HIT, 6, 4, 2).until("tank").stand("tank")
    assert "Autocannon" in trial.shots("tank", "gunner")
    assert "Heavy bolter" not in trial.shots("tank", "gunner")
    trial = with_gun(shots=2).shoot("gunner", "tank", HIT, HIT, 6, 5, 6, 5)
    assert trial.has(Token.IMMOBILISED, "tank.1") and trial.hull("tank") == 1


def test_being_immobilised_twice_costs_one_more_hull_point():
    assert with_gun(shots=2).shoot("gunner", "tank", HIT, HIT, 6, 6, 6, 6).hull("tank") == 0


def test_a_wreck_is_terrain_and_its_survivors_get_out_and_test_for_pinning():
    trial = Trial(
        [gunner("gun"), SPARE],
        [target("rhino"), riders("guardsman", aboard="tank")],
        house_rules={"weapons": {"gun": {"name": "Gun", "range": 48, "strength": 8, "shots": 3}}},
    )
    trial.shoot("gunner", "tank", HIT, HIT, HIT, 3, 3, 3, 3, 4)
    assert trial.board.table.pieces["wreck of tank.1"].kind == "wreck"
    assert len(trial.board.members("riders")) == 5
    assert trial.needs("Pinning test") == ["7 or less"]


@pytest.mark.parametrize(("profile", "face", "need"), [("chimera", 6, "3+"), ("trukk", 5, "4+")])
def test_an_explosion_hits_those_near_and_each_passenger(profile, face, need):
    near, beyond = unit("near", "gretchin", (28, 30)), unit("beyond", "gretchin", (19.5, 30))
    trial = lascannon(target(profile), near, beyond, riders("guardsman", 2, "tank"))
    trial.shoot("gunner", "tank", HIT, 6, face, 2, 1, 1, 1, 1, 1)
    assert [event.template.radius for event in trial.latest(Landed)] == [pytest.approx(3.8)]
    assert trial.needs("to wound") == ["2+", need, need]
    assert "wreck of tank.1" not in trial.board.table.pieces


def test_a_hidden_hull_has_a_cover_save_after_the_roll_to_penetrate():
    wall = {"kind": "wall", "at": (24, 26), "length": 8, "height": 1}
    trial = lascannon(terrain=wall).shoot("gunner", "tank", HIT, 6, 4)
    assert trial.needs("cover save") == ["4+"] and trial.hull("tank") == 3


@pytest.mark.parametrize(
    ("special", "figures", "dice", "hull"),
    [
        ("melta", {"range": 36}, (2, 3), 2),
        ("melta", {"range": 24}, (4,), 3),
        ("armourbane", {}, (1, 4), 2),
        ("lance", {}, (4,), 2),
        ("rending", {"strength": 6}, (6, 1), 2),
        ("sunder", {}, (1, 5), 2),
        ("gauss", {"strength": 4}, (6,), 2),
        ("destroyer", {}, (1,), 3),
        ("destroyer", {}, (2, 2), 1),
        ("destroyer", {}, (6, 1), 0),
        (None, {"kind": "ordnance"}, (1, 5), 2),
        (None, {"strength": 1, "haywire": [4, 6]}, (3,), 3),
        (None, {"strength": 1, "haywire": [4, 6]}, (5,), 2),
        (None, {"strength": 1, "haywire": [4, 6]}, (6, 1), 2),
    ],
)
def test_special_rules_against_armour(special, figures, dice, hull):
    trial = with_gun(*filter(None, [special]), **figures).shoot("gunner", "tank", HIT, *dice)
    assert trial.hull("tank") == hull


def test_a_barrage_strikes_the_side_armour():
    trial = with_gun("barrage", blast="small").shoot("gunner", "tank", 1, 3)
    assert trial.rolls()[-1][0] == "to penetrate side armour 11" and trial.hull("tank") == 2


def test_a_super_heavy_only_loses_hull_points_and_ends_in_a_catastrophe():
    trial = lascannon(target("siege-tank")).shoot("gunner", "tank", HIT, 6, 5)
    assert trial.hull("tank") == 8 and not trial.has(Token.IMMOBILISED, "tank.1")
    assert lascannon(target("siege-tank")).shoot("gunner", "tank", HIT, 6, 6, 3).hull("tank") == 5
    trial = with_gun("destroyer", tank=target("siege-tank")).shoot("gunner", "tank", HIT, 6, 3, 4)
    assert [event.template.radius for event in trial.latest(Landed)] == [pytest.approx(3.3 + 6)]


def test_a_vehicle_makes_no_reaction_but_a_walker_turns_to_make_one():
    trial = lascannon().shoot("gunner", "tank", HIT, 1)
    assert "may react" not in trial.prompt.question
    walker = target("marine-dreadnought", facing=0)
    trial = with_gun(tank=walker).shoot("gunner", "tank", HIT, 1)
    assert trial.labels("tank") == ["Return fire"]
    trial = with_gun(tank=walker).shoot("gunner", "tank", HIT, 6, 6)
    assert "may react" not in trial.prompt.question  # immobilised, and facing away


def charging(profile, *marks):
    """A captain with a power fist, whose three attacks and one for charging are at Strength 8."""
    hero = unit("hero", "marine-captain", (24, 26), weapons=["power-fist"])
    trial = Trial([hero, SPARE], [target(profile, weapons=[]), FAR_OFF])
    trial.board.state = trial.suppose(*(Marked(name, {"tank.1": 1}) for name in marks)).state
    return trial.stand("hero").give(trial.prompt.default)


def test_a_fight_strikes_the_rear_of_a_vehicle_which_is_never_locked():
    trial = charging("predator").take("hero", "Charge", 6, 6, 2, 1, 1, 1, 2)
    assert trial.needs("to hit") == ["2+"] * 4
    assert trial.needs("to penetrate rear armour 10") == ["2+"]
    assert trial.hull("tank") == 2 and "Combat speed" in trial.until("tank").labels("tank")


def test_an_immobilised_vehicle_is_hit_automatically():
    trial = charging("predator", Token.IMMOBILISED).take("hero", "Charge", 6, 6, 1, 1, 1, 1)
    assert not trial.needs("to hit") and len(trial.needs("to penetrate rear")) == 4


def test_a_walker_fights_and_is_struck_on_the_front_but_for_sixes():
    trial = charging("marine-dreadnought").take(
        "hero", "Charge", 6, 6, 1, 1, 1, 1, 3, 6, 1, 1, 1, 1
    )
    struck = [name for name, _ in trial.rolls() if "penetrate" in name]
    assert struck == ["to penetrate front armour 12", "to penetrate rear armour 10"]
    assert trial.until("tank").labels("tank") == ["Fight"]
    assert trial.board.rules.shooting_odds(trial.board, "spare", "tank").reason


def test_an_immobilised_walker_is_struck_on_the_rear():
    trial = charging("marine-dreadnought", Token.IMMOBILISED)
    trial.take("hero", "Charge", 6, 6, 1, 1, 1, 1, 3, 1, 1, 1, 1)
    assert trial.needs("to penetrate rear armour 10")


def test_a_penetrating_hit_counts_as_two_wounds_in_a_fight():
    trial = charging("marine-dreadnought").take(
        "hero", "Charge", 6, 6, 1, 1, 1, 1, 3, 1, 1, 1, 5, 1
    )
    assert trial.hull("tank") == 2 and "Blue 2, Red 0" in trial.log()


@pytest.mark.parametrize(
    ("profile", "sides"), [("blood-chariot", 3), ("marine-dreadnought", 3), ("war-engine", 6)]
)
def test_chariots_and_walkers_charge_and_sweep_with_several_hits(profile, sides):
    mob = line("mob", "guardsman", 14, 16, x=16, pitch=1.2, weapons=[])
    trial = Trial([unit("car", profile, (24, 10)), SPARE], [mob, FAR_OFF]).stand("car")
    trial.give(trial.prompt.default).dice.faces += [3] * 200
    trial.battle.answer(trial.offer("car", "Charge").order)
    while trial.has("active", "car"):
        trial.battle.answer(trial.prompt.default)
    # A super-heavy walker first rolls for its Stomp.
    swept = [roll for roll in trial.latest(Rolled) if "hits" in roll.purpose]
    assert [(roll.sides, roll.faces) for roll in swept[profile == "war-engine" :]] == [
        (sides, (3,))
    ]


def exact_kill(shots, strength, bonus, armour, hull, guns):
    """By icepool, straight from the table."""

    def one_shot(state, to_hit, penetration, damage):
        left, weapons, mobile = state
        score, result = strength + penetration, damage + bonus
        if left <= 0 or to_hit < 3 or score < armour:
            return state
        if score == armour or result <= 4:
            return left - 1, weapons, mobile
        if result == 5 and weapons:
            return left - 1, weapons - 1, mobile
        return (left - 1 - (not mobile), weapons, False) if result <= 6 else (0, 0, False)

    state = icepool.Die([(hull, guns, True)])
    for _ in range(shots):
        state = icepool.map(one_shot, state, icepool.d6, icepool.d6, icepool.d6, star=False)
    return float(state.map(lambda each: each[0] <= 0, star=False).probability(True))


@pytest.mark.parametrize(
    ("profile", "ap", "bonus", "armour", "hull", "guns"),
    [
        ("predator", 3, 0, 13, 3, 1),
        ("rhino", 2, 1, 11, 3, 1),
        ("trukk", 1, 3, 10, 3, 1),
        ("land-raider", 2, 1, 14, 4, 3),
    ],
)
@pytest.mark.parametrize("shots", [1, 2, 5])
def test_the_odds_against_a_vehicle_agree_with_icepool(
    profile, ap, bonus, armour, hull, guns, shots
):
    board = with_gun(strength=9, ap=ap, shots=shots, tank=target(profile)).board
    odds = board.rules.shooting_odds(board, "gunner", "tank")
    assert odds.exact
    assert sum(odds.kills[1:]) == pytest.approx(exact_kill(shots, 9, bonus, armour, hull, guns))


def test_played_attacks_agree_with_their_odds():
    """With a re-roll, Rending and a second vehicle behind the first."""
    squadron = unit("tank", "trukk", (24, 30), (29, 30))
    opening = with_gun("rending", "sunder", strength=5, ap=2, shots=6, tank=squadron).board
    guns, samples, kills = ready_guns(opening, "gunner", Occasion.SHOOTING), 600, Counter()
    dice = SeededDice(1)
    for _ in range(samples):
        board = opening.with_state(opening.state)
        steps, answer = plan_volley(board, "gunner", guns, "tank").resolve(board), None
        with suppress(StopIteration):
            while True:
                step, answer = steps.send(answer), None
                if isinstance(step, Roll):
                    answer = tuple(dice.next_face(step.sides) for _ in range(step.count))
                else:
                    board.state = step.apply(board.state)
        kills[2 - len(board.members("tank"))] += 1
    odds = opening.rules.shooting_odds(opening, "gunner", "tank").kills
    assert [kills[n] / samples for n in range(3)] == pytest.approx(odds, abs=0.05)


def test_an_explosion_s_hits_are_not_heaped_on_the_first_passenger():
    trial = lascannon(target("chimera"), riders("ogryn", 2, "tank"))
    trial.shoot("gunner", "tank", HIT, 6, 6, 1, 6, 1, 6, 1, 1, 1)
    assert [trial.state.models[f"riders.{n}"].wounds for n in (1, 2)] == [2, 2]
