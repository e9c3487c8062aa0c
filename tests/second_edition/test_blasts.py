"""Core 5.3 to 5.6, and the clouds and flames of the weapon rules."""

import math

import pytest
from icepool import d6

from engine.events import Landed
from engine.orders import Declare, Shoot
from engine.rules import rule_set
from engine.sighting import sighting
from tests.second_edition.test_odds import chances, sampled
from tests.skirmish import Skirmish, board, kills, line, unit

RULES = rule_set("second-edition")
HIT, MISS, KILL, GRAZE = 6, 1, 6, 1
MISFIRE, NORTH, EAST = 6, 12, 3
SPARE = unit("spare", "gretchin", (46, 46), weapons=["autopistol"])
RESERVE = unit("reserve", "guardsman", (2, 2), weapons=["laspistol"], facing=270)
FIRE = Shoot("a", "b")


def gunner(weapon, at=(10, 10), profile="guardsman"):
    return unit("a", profile, at, weapons=[weapon])


def crowd(*places):
    """Gretchin, who have no save, with enough friends out of the arc not to need a break test."""
    return unit("b", "gretchin", *places, *((30 + 1.1 * i, 8) for i in range(14)), weapons=[])


def shooting(blue, red, *terrain):
    blue, red = (side if isinstance(side, list) else [side] for side in (blue, red))
    return Skirmish([*blue, RESERVE], [*red, SPARE], terrain).skip_to("shooting")


def dead(game):
    return [number for number in range(1, 5) if number not in game.alive("b")]


def landed(game):
    return game.latest(Landed)[0].template.at


def test_5_3_a_blast_hits_those_wholly_under_it_and_those_partly_under_on_a_four():
    game = shooting(gunner("frag-missile"), crowd((10, 30), (10, 31.5), (12.2, 30), (10, 34.1)))
    templates, covered = game.offer("a", "Shoot", "b").templates(FIRE)
    assert (templates[0].at, templates[0].radius) == ((10, 30, 0), 2)
    assert covered == ["b.1", "b.2", "b.3"]
    assert dead(game.give(FIRE, HIT, KILL, KILL, 3)) == [1, 2]


def test_5_3_walls_and_floors_shield_what_is_behind_them():
    wall = {"kind": "wall", "at": (10, 30.8), "height": 3}
    block = {"kind": "block", "at": (8.2, 29.5), "size": (2, 2, 3)}
    game = shooting(gunner("frag-missile"), crowd((10, 30), (10, 31.5), (8.6, 30, 3)), wall, block)
    assert len(game.offer("a", "Shoot", "b").templates(FIRE)[1]) == 1


def test_5_3_1_a_miss_scatters_by_the_artillery_die():
    game = shooting(gunner("frag-missile"), crowd((10, 30))).give(FIRE, MISS, 2, EAST)
    assert landed(game) == (14, 30, 0)


def test_5_3_1_it_scatters_no_more_than_half_the_range():
    game = shooting(gunner("frag-missile"), crowd((10, 19))).give(FIRE, MISS, 5, NORTH)
    assert landed(game) == (10, 23, 0)


def test_5_3_1_a_misfire_with_an_arrow_is_a_dud():
    game = shooting(gunner("frag-missile"), crowd((10, 30))).give(FIRE, MISS, MISFIRE, 3)
    assert (game.latest(Landed), "dud" in game.log()) == ([], True)


def test_5_3_1_a_misfire_with_a_hit_bursts_on_the_firer_and_wrecks_the_weapon():
    game = shooting(gunner("frag-missile"), unit("b", "gretchin", (10, 30))).give(
        FIRE, MISS, MISFIRE, 1, GRAZE
    )
    assert landed(game) == (10, 10, 0)
    assert (
        "blown up" in RULES.shooting_odds(game.skip_to("movement", turn=2).board, "a", "b").reason
    )


@pytest.mark.parametrize(
    ("profile", "reach"), [("guardsman", 8), ("space-marine", 10), ("ogryn", 12)]
)
def test_5_4_a_grenade_is_thrown_twice_strength_plus_two_up_to_twelve(profile, reach):
    def reason(gap):
        thrower = gunner("frag-grenade", profile=profile)
        y = 10.5 + gap + RULES.catalogue().profiles[profile].radius
        return RULES.shooting_odds(board(thrower, crowd((10, y))), "a", "b").reason

    assert (reason(reach), "out of range" in reason(reach + 0.1)) == ("", True)


def test_5_4_a_grenade_scatters_half_as_far_whatever_the_range():
    game = shooting(gunner("frag-grenade"), crowd((10, 15)))
    assert landed(game.give(Shoot("a", "b", weapon="frag-grenade"), MISS, 5, EAST)) == (15, 15, 0)


def test_flak_armour_is_better_against_blasts():
    game = shooting(gunner("frag-missile"), unit("b", "guardsman", (10, 30)))
    assert game.give(FIRE, HIT, KILL, 6).rolls()[-1] == ("to save", "6+")


def throw(game, weapon, *dice, at=(10, 16, 0)):
    return game.give(Shoot("a", None, weapon=weapon, at=at), *dice)


def test_5_5_the_ground_is_hit_on_a_six_and_a_misfire_is_only_a_dud():
    def smoke():
        return shooting(gunner("smoke-grenade"), crowd((10, 30)))

    assert throw(smoke(), "smoke-grenade", 6, 3).rolls()[0] == ("to hit", "6+")
    assert "dud" in throw(smoke(), "smoke-grenade", 5, MISFIRE, 1).log()
    assert "out of range" in smoke().refusal(
        Shoot("a", None, weapon="smoke-grenade", at=(10, 25, 0))
    )


@pytest.mark.parametrize(
    ("dice", "after"),
    [((2,), ((10, 16, 0), 2)), ((5,), ((10, 16, 0), 1)), ((6, EAST, 4), ((14, 16, 0), 2))],
)
def test_smoke_blocks_sight_and_rolls_for_its_fate_each_turn(dice, after):
    game = throw(shooting(gunner("smoke-grenade"), crowd((10, 30))), "smoke-grenade", 6, *dice)
    (cloud,) = game.state.clouds.values()
    assert (cloud.at, cloud.radius) == after
    seen = game.board.crowd.sight(["a.1"], ["b.1"]).exposed[0, 0]
    assert (seen == 0) == (after == ((10, 16, 0), 2))


def test_smoke_that_fades_is_gone_after_that_turn():
    game = throw(
        shooting(gunner("smoke-grenade"), unit("b", "gretchin", (10, 30))), "smoke-grenade", 6, 1
    )
    assert game.state.clouds
    assert not game.skip_to("declarations", turn=2).state.clouds
    assert sighting(game.board, "a", "b").visible


def test_a_plasma_ball_remains_shrinks_and_hits_those_inside_or_entering():
    game = shooting(gunner("plasma-grenade"), [crowd((10, 16)), unit("c", "gretchin", (12.9, 16))])
    throw(game, "plasma-grenade", 6, GRAZE, 2, KILL)
    assert (dead(game), [cloud.radius for cloud in game.state.clouds.values()]) == ([1], [1])
    assert game.skip_to("movement", side=1).give(game.step("c", -4, 0), KILL).alive("c") == []
    assert kills(game) == {"a": 2}


def test_5_6_a_template_needs_no_roll_to_hit_and_ignores_cover():
    wall = {"kind": "wall", "at": (10, 16), "height": 0.7}
    game = shooting(gunner("flamer"), crowd((10, 17), (10, 18.2), (10, 19.3), (13, 17)), wall)
    game.give(FIRE, KILL, KILL, 4, KILL)
    assert [purpose for purpose, _ in game.rolls()][:3] == [
        "to wound",
        "to wound",
        "partly under the marker",
    ]
    assert dead(game) == [1, 2, 3]


def test_5_2_2_most_of_those_under_a_marker_must_be_of_the_target():
    others = unit("c", "gretchin", (10, 31.2), (11, 31))
    assert "Most of those" in shooting(
        [gunner("frag-missile"), unit("d", "guardsman", (12, 10))], [crowd((10, 30)), others]
    ).refusal(FIRE)


def alight(*fire_test, red=None):
    game = shooting(gunner("flamer"), red or unit("b", "gretchin", (10, 17)))
    return game.give(FIRE, GRAZE, 4, *fire_test)


def test_a_survivor_of_flames_may_catch_fire_and_then_burns_and_staggers():
    game = alight(5, GRAZE, EAST)
    assert (game.has("burning", "b.1"), game.at("b.1")) == (4, (14, 17, 0))
    assert "busy" in game.skip_to("movement", side=1).refusal(game.step("b", 0, 1))


def test_one_who_burns_to_death_counts_for_whoever_set_him_alight():
    game = alight(5, KILL)
    assert (game.state.models["b.1"].fell_to, kills(game)) == ("fire", {"a": 1})


def test_a_six_puts_the_fire_out_but_the_turn_is_lost():
    game = alight(6)
    assert (game.has("burning", "b.1"), game.has("busy", "b.1"), game.at("b.1")) == (
        0,
        1,
        (10, 17, 0),
    )


def test_tyranids_and_terminators_fight_on_in_flames():
    game = alight(5, GRAZE, red=unit("b", "termagant", (10, 17)))
    assert (game.has("burning", "b.1"), game.has("busy", "b.1"), game.at("b.1")) == (
        4,
        0,
        (10, 17, 0),
    )


def test_friends_beat_out_flames_instead_of_shooting():
    friends = unit("c", "gretchin", (15.5, 17.5), (14, 18.5))
    game = alight(5, GRAZE, EAST, red=[unit("b", "gretchin", (10, 17)), friends])
    game.skip_to("movement", side=1).give(Declare("c", "beat out flames"), 5)
    assert (game.rolls()[0][1], game.has("burning", "b.1"), game.has("busy", "c.2")) == ("5+", 0, 1)


def test_a_deathspitter_splashes_those_near_its_victim():
    game = shooting(gunner("deathspitter"), crowd((10, 30), (11.5, 30.5))).give(FIRE, HIT, 2, 4, 4)
    assert [need for _, need in game.rolls()] == ["4+", "2+", "4+", "4+"]


def test_a_flames_odds_are_exact():
    squad = unit("b", "space-marine", (10, 17), (10, 18.2), (10, 19.3))
    odds = RULES.shooting_odds(board(gunner("flamer"), squad), "a", "b")
    whole = (d6 >= 4) & (d6 < 5)
    assert odds.exact
    assert odds.kills == chances(2 @ whole + 1 @ (whole & (d6 >= 4)), 3)


@pytest.mark.parametrize("launchers", [1, 3])
def test_the_sampled_odds_of_blasts_match_play(launchers):
    blue = line("a", "guardsman", launchers, 10, weapons=["frag-missile"])
    opening = board(
        blue, {"id": "b", "profile": "gretchin", "count": 8, "at": (10, 24), "weapons": []}
    )
    odds = RULES.shooting_odds(opening, "a", "b")
    played, _ = sampled(opening, "shooting", FIRE, games=400)
    assert not odds.exact
    assert math.fsum(odds.kills) == pytest.approx(1)
    assert [played[count] for count in range(len(odds.kills))] == pytest.approx(
        odds.kills, abs=0.06
    )


def test_5_9_linked_flamers_hit_twice():
    linked = {"weapons": {"flamer": {"special": ["linked"]}}}
    game = Skirmish([gunner("flamer"), RESERVE], [crowd((10, 17)), SPARE], house_rules=linked)
    odds = game.skip_to("shooting").offer("a", "Shoot", "b").odds()
    assert odds.kills[1] == pytest.approx(1 - (1 / 3) ** 2)
    assert dead(game.give(FIRE, GRAZE, KILL)) == [1]
