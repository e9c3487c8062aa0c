"""Where two rules meet, and where the Manual parts from 2nd edition in a few words."""

import numpy as np
import pytest

from engine.events import Marked, Rolled
from engine.orders import Shoot
from engine.rules import rule_set
from engine.rules.battle_manual.armoury.conditions import missiles_left
from engine.rules.battle_manual.firing.shooting import Nomination
from engine.rules.battle_manual.obstacles import obstacles_of
from engine.table.bodies import Bodies, Body
from tests.armoury.proving_ground import HIT, Range, foe
from tests.battle_manual.manual_bench import (
    ARROW,
    armed,
    battery,
    brawl,
    dummy,
    game,
    off,
    shoot,
    staged,
)
from tests.battle_manual.test_manual_fighting import duel, thrown
from tests.battle_manual.test_manual_shooting import FIRE, wall, watched
from tests.skirmish import line, unit

RULES = rule_set("battle-manual")
SPOT = (10, 16, 0)


def test_every_weapon_can_be_bought_by_some_troop_that_may_have_it():
    codex = RULES.catalogue()
    lists = [[(id, (*troop.weapons, *troop.wargear))] for id, troop in codex.profiles.items()]
    on_sale = {id for ((_, ids),) in lists for id in ids}
    modes = {mode for id in on_sale for mode in codex.weapons[id].modes}
    assert on_sale | modes == set(codex.weapons)
    assert not list(codex.breaches(lists))


@pytest.mark.parametrize(
    ("vehicle", "blinded"),
    [("rhino", 0), ("marine-dreadnought", 0), ("marine-bike", 0), ("jetbike", 0), ("warbike", 1)],
)
def test_smoke_blinds_no_vehicle_but_an_open_one_of_the_orks(vehicle, blinded):
    smoke = Range("smoke-grenade", foe(vehicle, (10, 26))).fire(1, at=SPOT)
    assert smoke.sees("foe.1", "firer.1") == (not blinded)


@pytest.mark.parametrize(
    ("vehicle", "needs"),
    [("marine-bike", []), ("land-speeder", []), ("jetbike", ["3+"]), ("warbike", ["2+"])],
)
def test_an_open_vehicle_breathes_gas_as_its_crew_would(vehicle, needs):
    gassed = Range("toxin-grenade", foe(vehicle)).fire(HIT, *[1] * len(needs))
    assert gassed.needs()[1:] == needs


def nominated(gun, inches, terrain=(), profile="guardsman", mode=None):
    play = game(armed(gun, profile=profile), off(inches), terrain, options={}).skip_to("shooting")
    return play.give(Shoot("a", "b", weapon=mode))


def test_a_shot_that_falls_short_is_used_up_and_shows_its_firer():
    assert nominated("plasma-gun", 26).has("recharging", "a.1/plasma-gun")
    assert nominated("vortex-grenade", 9, mode="vortex-grenade").has("spent", "a.1/vortex-grenade")
    assert nominated("lasgun", 26, wall(11)).has("exposed", "a.1")
    far = {"table": {"size": (24, 100)}, "options": {}}
    play = game(armed("cyclone", profile="terminator"), off(75), **far).skip_to("shooting")
    assert missiles_left(play.give(Shoot("a", "b", weapon="cyclone-missile")).board, "a.1") == 11


def test_one_who_is_out_of_range_uses_up_his_shot_while_his_comrade_hits():
    pair = unit("a", "guardsman", (10, 12), {"at": (11.5, 10), "weapons": ["plasma-gun"]})
    play = game(pair, off(25), options={}).skip_to("shooting").give(FIRE, 1)
    assert play.has("recharging", "a.2/plasma-gun")


def test_one_knocked_over_by_overwatch_loses_his_next_movement_phase():
    play = watched(off(5), blue=armed("solid-shot")).end_phase()
    play.give(play.step("b", 3, 0)).give(FIRE, 6, 1, 6)
    assert play.skip_to("declarations", turn=2).has("prone", "b.1")
    assert not play.skip_to("shooting", side=1, turn=2).has("prone", "b.1")


def test_a_hand_bow_is_no_pistol():
    assert thrown(brawl(duel("knife", "hand-bow"), 3, 3)) == [1, 1]


@pytest.mark.parametrize("trouble", ["jammed", "recharging"])
def test_a_pistol_that_cannot_fire_is_no_use_in_hand_to_hand(trouble):
    board = duel("knife", "plasma-pistol").supposing(Marked(trouble, {"a.1/plasma-pistol": 1}))
    assert brawl(board, 3, 4, 1).needs == ["4+"]


def test_a_haywire_grenade_serves_against_a_vehicle_and_a_ruined_gun_does_not():
    assert brawl(staged(armed("haywire-grenade"), off(1.7, "land-raider")), 3).has("seized", "b.1")
    board = staged(armed("lascannon"), off(1.7, "land-raider"))
    assert "too weak" in brawl(board.supposing(Marked("ruined", {"a.1/lascannon": 1}))).log


def test_a_scatter_laser_passes_to_another_unit_within_six_inches_of_its_first_target():
    red = [off(14, "gretchin"), unit("c", "gretchin", (16, 25)), unit("d", "gretchin", (2, 25))]
    board = staged(battery("a", "grav-platform", 10, 10), red)
    kill = 4 / 6 * 5 / 6  # 3+ at short range, and 2+ to wound
    fewer_than_two = (1 - kill) ** 6 + 6 * kill * (1 - kill) ** 5
    odds = Nomination(Shoot("a", "b", weapon="gun")).plan(board).odds
    assert odds.kills[2:] == pytest.approx((1 - fewer_than_two,))
    assert shoot(board, 3, 2, 3, 2, weapon="gun").dead == ["b.1", "c.1"]


def test_an_assault_cannons_odds_count_the_risk_to_its_bearer():
    # The first shot hits on 3+ and kills on 2+. The next jams on a 1, and bursts on a 6.
    board = staged(armed("assault-cannon"), line("b", "gretchin", 2, 20))
    assert RULES.shooting_odds(board, "a", "b").losses[1] == pytest.approx(4 / 6 * 5 / 6 / 36)
    # A Terminator saves on 5+, and each save brings another shot at 2+.
    board = staged(armed("assault-cannon"), off(9, "terminator"))
    first, again = 4 / 6 * 5 / 6 * 2 / 6, 5 / 6 * 5 / 6 * 2 / 6
    assert RULES.shooting_odds(board, "a", "b").losses[1] == pytest.approx(first / (1 - again) / 36)
    single = board.supposing(Marked("short bursts", {"a": 1}))
    assert RULES.shooting_odds(single, "a", "b").losses[0] == pytest.approx(1)


def test_a_tarantula_may_mount_missile_launchers_and_both_hit():
    board = staged(battery("a", "tarantula", 10, 10, gun_weapons=["missile-launcher"]), off(14))
    assert shoot(board, 4, 1, 1, weapon="krak-missile").needs == ["4+", "2+", "2+"]


def test_a_point_on_the_ground_is_seen_as_a_model_would_be():
    beyond = (10, 30, 0)
    hidden = Range("plasma-missile", foe("guardsman", (30, 40)), terrain=wall(14, "sandbags"))
    assert "Nobody can see" in hidden.order(beyond).expected(hidden.board)
    behind = Range("plasma-missile", foe("guardsman", (30, 40)), terrain=wall(11, "sandbags"))
    assert behind.fire(HIT, at=beyond).has("exposed", "firer.1")


def test_a_move_is_foreseen_to_end_where_a_field_will_stop_it():
    tangled = Range("tanglefoot-grenade").fire(HIT).turn(1)
    order = tangled.move("foe.1", (14, 16))
    foreseen = RULES.forecast(tangled.board, order)
    assert foreseen.after.state.models["foe.1"].at == (12, 16, 0)
    assert "cuts the move short" in foreseen.warnings[0]


def test_a_move_into_a_harmful_field_is_warned_of():
    for profile, warned in (("ork-boy", True), ("space-marine", False)):
        gas = Range("toxin-grenade", foe("space-marine"), friends=[unit("by", profile, (13, 17))])
        warnings = RULES.forecast(gas.fire(HIT).board, gas.move("by.1", (11, 17))).warnings
        assert ("It leads into the toxin." in warnings) == warned


def test_overwatch_is_not_foreseen_across_a_low_obstacle():
    for terrain, foreseen in (((), True), (wall(17), False)):
        play = watched(off(14), terrain).end_phase()
        assert bool(RULES.forecast(play.board, play.step("b", 0, 2)).exposures) == foreseen


def test_a_cleared_wood_is_open_ground():
    wood = {"kind": "wood", "at": [10, 18], "size": [10, 6], "dense": True}
    jungle = Range("anti-plant-grenade", foe("guardsman", (30, 40)), terrain=wood)

    def going():
        table = jungle.board.table
        return table.going[table.ground.nearest_sample(np.array([SPOT, (13, 17, 0)]))].tolist()

    assert going() == [1, 1]
    jungle.fire(HIT, at=SPOT)
    assert going() == [0, 1]


def test_what_is_in_view_leaves_out_the_far_side_of_an_obstacle_unless_one_is_at_it():
    places = Bodies.alike(np.array([(10.0, 14, 0), (10, 18, 0), (10, 30, 0)]), Body())
    for y, seen in ((17, [True, False, False]), (11, [True] * 3)):
        board = staged(armed(), unit("b", "guardsman", (40, 40)), wall(y))
        found = RULES.in_view(board, board.crowd.of(["a.1"]), places, np.ones((1, 3), bool))
        assert found[0].tolist() == seen


@pytest.mark.parametrize(
    ("grenade", "kind", "breached"),
    [("anti-plant", "hedge", True), ("anti-plant", "wall", False), ("vortex", "wall", True)],
)
def test_a_breach_in_an_obstacle_opens_the_line_of_sight(grenade, kind, breached):
    far = foe("guardsman", (10, 28))
    breach = Range(f"{grenade}-grenade", far, terrain=wall(16.8, kind)).fire(HIT, at=SPOT)
    breach.turn(1, *[1] * (grenade == "vortex"))
    assert RULES.sighting(breach.board, "firer", "foe").visible == breached
    on_its_line = np.array([(10, 16.8, 0), (13, 16.8, 0)])
    assert obstacles_of(breach.board).astride(on_its_line).tolist() == [not breached, True]


def test_flames_do_not_catch_on_a_three():
    assert not shoot(staged(armed("flamer"), off(6)), 1, 3).has("burning", "b.1")


def test_a_tarantulas_unlike_guns_hit_or_miss_on_one_roll():
    def mixed():
        guns = battery("a", "tarantula", 10, 10, gun_weapons=["lascannon", "missile-launcher"])
        return staged(guns, off(14, "ork-boy"), **dummy(toughness=9))

    # Strength 9 wounds on a 4+, and the missile's 8 on a 5+.
    assert shoot(mixed(), 4, 1, 1, weapon="krak-missile").needs == ["4+", "5+", "4+"]
    assert shoot(mixed(), 3, weapon="krak-missile").needs == ["4+"]
    two = staged(
        battery("a", "tarantula", 10, 10, gun_weapons=["lascannon", "missile-launcher"]),
        unit("b", "guardsman", (10, 25), (12, 25)),
    )
    odds = Nomination(Shoot("a", "b", weapon="krak-missile")).plan(two).odds
    assert odds.kills[2] == pytest.approx(1 / 2 * (5 / 6) ** 2)


def test_a_tarantulas_missile_scatters_when_its_other_gun_misses():
    guns = battery("a", "tarantula", 10, 10, gun_weapons=["lascannon", "missile-launcher"])
    shot = shoot(staged(guns, off(14)), 3, ARROW, 3, 6, weapon="frag-missile")
    assert shot.landed == [(10, 22)] and not shot.dead


def test_the_crew_of_an_open_vehicle_have_a_cover_save_and_a_biker_has_none():
    def buggy():
        return staged(armed("lasgun"), off(14, "war-buggy"))

    assert shoot(buggy(), 4, 1, 4).wounds("b.1") == 2
    assert shoot(buggy(), 4, 1, 3, 5).wounds("b.1") == 1
    volley = Nomination(Shoot("a", "b")).plan(buggy())
    assert volley.shots[0].on_mark.wounds(2)[1] == pytest.approx(1 / 2 * 1 / 2 * 2 / 6)
    biker = shoot(staged(armed("lasgun"), off(14, "warbike")), 4, 1, 1)
    assert [roll.purpose for roll in biker.of(Rolled)] == ["to hit", "hit location", "to wound"]


def test_a_crew_has_hard_cover_only_once():
    crater = {"kind": "crater", "at": (10, 25)}
    shot = shoot(staged(armed("lasgun"), off(14, "war-buggy"), crater), 6, 1, 1)
    assert shot.needs == ["6+", "5+"]
