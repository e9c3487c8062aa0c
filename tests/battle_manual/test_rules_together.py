"""Where two rules meet: fields with transports, shells with riders, and the like."""

import pytest

from engine.events import CloudChanged, Left, Marked, PhaseBegan, Wounded
from engine.orders import Declare, Move, Shoot
from engine.rules.battle_manual.armoury import clouds, hooks
from engine.rules.battle_manual.fighting.bouts import plan_bout
from engine.rules.battle_manual.firing import guns
from engine.rules.battle_manual.firing.shooting import Nomination
from engine.rules.classic import burning, movement
from engine.rules.classic.combats import next_combat
from engine.rules.classic.overwatch import HOLD_FIRE
from engine.rules.classic.vehicles.transport import RIDING
from engine.templates import Template
from tests.battle_manual.manual_bench import Outcome, armed, game, off, shoot, staged
from tests.skirmish import unit

FAR = unit("b", "guardsman", (40, 44))
HIT, RIDER = 6, 1


def under(board, weapon, at, radius):
    Outcome(board, clouds.lay(board, weapon, Template((*at, 0), radius), 1), ())
    return board


def carried():
    board = staged([unit("r", "rhino", (10, 10)), unit("a", "space-marine", (10, 14))], FAR)
    return board.supposing(Left(("a.1",), "r.1"), PhaseBegan(1, 0, "movement"))


def against(blue, profile):
    """In base contact."""
    radii = sum(model.body.radius for model in staged(blue, off(9, profile)).state.models.values())
    board = staged(blue, unit("b", profile, (10, 10.02 + radii)))
    return board.supposing(PhaseBegan(1, 0, "hand-to-hand"))


def our_fighter(board):
    combat = next_combat(board)
    bout = plan_bout(board, combat, combat.opponents[0], 0)
    return bout.attacker if bout.attacker.id == "a.1" else bout.defender


def test_further_shots_do_not_pass_to_a_unit_in_better_cover():
    def victims(*terrain):
        board = staged(armed("storm-bolter"), [off(8), unit("c", "guardsman", (13.5, 21))], terrain)
        return Nomination(Shoot("a", "b")).plan(board).ids

    assert victims() == ["b.1", "c.1"]
    assert victims({"kind": "crater", "at": (14, 21.5), "size": (4, 4)}) == ["b.1"]


def test_a_saved_wound_on_a_rider_lets_sustained_fire_go_on():
    board = staged(armed("storm-bolter"), unit("b", "marine-bike", (10, 18)))
    assert len(shoot(board, HIT, RIDER, 6, 6, 1).needs) == 4  # the 1 jams it


def test_a_round_that_misfires_is_not_used_up():
    board = staged(armed("heavy-plasma", profile="space-marine"), off(7))
    outcome = shoot(board, 1, 1, 2, 2, 4, weapon="heavy-plasma-max")
    assert "misfires" in outcome.log and not outcome.board.state.marks.get("recharging")


def test_a_flame_rolls_once_to_set_a_vehicle_alight():
    board = staged(armed("flamer"), unit("b", "marine-bike", (10, 16)))
    assert not shoot(board, 6, 1, 1, 3).has("burning", "b.1")


def test_a_short_charge_is_no_rapid_target():
    play = game(unit("a", "guardsman", (10, 10)), unit("b", "genestealer", (10, 14)))
    play.give(Declare("a", "overwatch")).skip_to("declarations", side=1)
    play.give(Declare("b", "charge")).give(play.prompt.default)
    assert "rapid" not in play.offer("a", "Fire").details()[0]


def test_a_fast_vehicle_cannot_go_on_overwatch():
    play = game([unit("a", "predator", (10, 6)), unit("c", "guardsman", (20, 6))], FAR)
    play.battle.intervene([Marked("combat speed", {"a.1": 1})])
    assert "too fast" in play.refusal(Declare("a", "overwatch"))


def test_a_unit_that_breaks_off_does_not_walk_first():
    blue = [unit("a", "space-marine", (10, 20), (10, 18)), unit("c", "guardsman", (30, 6))]
    play = game(blue, unit("b", "gretchin", (10, 21))).give(Declare("a", "break off"))
    walk = Move("a", "walk", {"a.2": ((10, 18, 0), (10, 17.5, 0))})
    assert "breaking off" in play.skip_to("movement").refusal(walk)


def test_each_kiss_kills_only_one_of_an_open_vehicles_crew():
    board = against(armed("harlequins-kiss", profile="harlequin"), "war-buggy")
    _, one, both = our_fighter(board).harm.wounds(2)
    assert one > 0.5 and not both


def test_an_empty_cyclone_is_no_use_against_a_hull():
    full = against(armed("storm-bolter", "cyclone", profile="cyclone-terminator"), "rhino")
    empty = full.supposing(Marked("missiles fired", {"a.1": 12}))
    assert our_fighter(full).harm.blow.strength == 8 > our_fighter(empty).harm.blow.strength


def test_no_first_strike_lands_in_a_blind_field():
    board = against(armed("chainsword", "mandiblaster", profile="striking-scorpion"), "guardsman")
    assert our_fighter(board).first_strikes
    assert not our_fighter(under(board, "blind-grenade", (10, 10.5), 2)).first_strikes


def test_a_walker_who_chokes_stops_in_the_gas():
    board = staged(armed("lasgun", profile="ogryn"), FAR).supposing(PhaseBegan(1, 0, "movement"))
    order = Move("a", "walk", {"a.1": ((10, 10, 0), (10, 15.9, 0))})
    walks = movement.checked(under(board, "choke-grenade", (10, 12.5), 1.5), order, ["a.1"])
    assert Outcome(board, movement.carry_out(board, order, walks), [6]).has("choking", "a.1")
    assert 11 < board.state.models["a.1"].at[1] < 12


def test_a_field_catches_those_who_are_set_down_in_it():
    board = under(carried(), "vortex-grenade", (10, 15), 1.5)
    (deed,) = RIDING.deeds(board, "a")
    assert Outcome(board, deed.act(deed.offer.aim((10, 15, 0))), ()).dead == ["a.1"]


def test_nobody_leaves_a_frozen_transport():
    board = under(carried(), "stasis-grenade", (10, 10), 2).supposing(Marked("frozen", {"r.1": 1}))
    (deed,) = RIDING.deeds(board, "a")
    assert "frozen" in deed.offer.refusal


def test_a_dead_mans_cyclone_still_finds_a_target():
    board = staged(armed("lasgun"), off(10, "cyclone-terminator"))
    board = board.supposing(Marked("launching", {"b.1": 1}), Wounded("b.1", 0, "shooting"))
    assert Outcome(board, hooks.next_consequence(board), [2, 6]).landed == [(10, 10)]


@pytest.mark.parametrize(
    ("gun", "mode", "dice"),
    [
        ("needle-sniper-rifle", None, []),
        ("heavy-bolter-hellfire", "hellfire-shell", [2, 1]),
        ("shrieker-cannon", "shrieker-shell", [6]),
    ],
)
def test_what_kills_the_living_reaches_a_rider(gun, mode, dice):
    board = staged(armed(gun), unit("b", "warbike", (10, 18)))
    assert shoot(board, HIT, RIDER, *dice, weapon=mode).dead == ["b.1"]


def test_the_helpless_neither_stagger_nor_mend_jams():
    marks = {"webbed": "a.1", "burning": "a.1", "jammed": "a.1/storm-bolter"}
    board = staged(armed("storm-bolter"), FAR).supposing(PhaseBegan(1, 0, "movement"))
    board = board.supposing(*(Marked(name, {bearer: 4}) for name, bearer in marks.items()))
    Outcome(board, burning.fire_tests(board), [3, 1])
    assert board.state.models["a.1"].at == (10, 10, 0)
    assert not Outcome(board, guns.mend(board, "jammed"), ()).events


def test_nobody_chokes_in_gas_that_a_blind_field_stops_him_short_of():
    board = staged(armed("lasgun", profile="ogryn"), FAR).supposing(PhaseBegan(1, 0, "movement"))
    under(under(board, "blind-grenade", (10, 12), 1), "choke-grenade", (10, 15.5), 1)
    order = Move("a", "walk", {"a.1": ((10, 10, 0), (10, 15.9, 0))})
    walked = movement.carry_out(board, order, movement.checked(board, order, ["a.1"]))
    assert not Outcome(board, walked, ()).has("choking", "a.1")


def test_nobody_chokes_in_gas_that_a_web_stops_him_short_of():
    watcher = unit("w", "guardsman", (10, 22), weapons=["heavy-webber"], facing=180)
    play = game(watcher, unit("a", "ogryn", (10, 10)))
    play.give(Declare("w", "overwatch")).skip_to("movement", side=1)
    gassed = under(play.board.with_state(play.state), "choke-grenade", (10, 15.5), 1)
    play.battle.intervene([CloudChanged(*each) for each in gassed.state.clouds.items()])
    play.dice.faces += [6] * 9
    play.battle.answer(Move("a", "walk", {"a.1": ((10, 10, 0), (10, 15.9, 0))}))
    play.battle.answer(play.offer("w", "Fire").order)
    assert (play.state.models["a.1"].at, play.state.mark("choking", "a.1")) == ((10, 10, 0), 0)


def test_a_knock_back_within_a_cloud_is_no_new_exposure():
    board = under(staged(armed("shotgun"), off(3, "ogryn")), "toxin-grenade", (10, 15), 3)
    assert not shoot(board, HIT, 1, 1, weapon="solid-shot").dead


def test_overwatch_may_fire_at_those_who_make_for_a_hatch():
    riders = [unit("r", "rhino", (14, 10)), unit("a", "space-marine", (10, 12))]
    play = game(unit("w", "guardsman", (10, 22), facing=180), riders)
    play.give(Declare("w", "overwatch")).skip_to("movement", side=1)
    play.give(Declare("a", "board r.1"))
    assert "entering cover" in " ".join(play.offer("w", "Fire").details())


def watched_by(*weapons):
    watcher = unit("w", "guardsman", (10, 22), weapons=list(weapons), facing=180)
    play = game(watcher, unit("a", "ogryn", (10, 10)))
    return play.give(Declare("w", "overwatch")).skip_to("movement", side=1)


def test_overwatch_may_fire_before_a_walker_reaches_gas_and_rolls_for_it():
    play = watched_by("lasgun")
    gassed = under(play.board.with_state(play.state), "choke-grenade", (10, 13.5), 1)
    play.battle.intervene([CloudChanged(*each) for each in gassed.state.clouds.items()])
    play.give(play.step("a", 0, 5.9))
    assert play.at("a.1") == (10, 10, 0) and "on overwatch" in play.prompt.question
    play.give(HOLD_FIRE, 3)
    assert play.has("choking", "a.1") and 12.5 <= play.at("a.1")[1] < 13.5


def test_a_walker_chokes_after_overwatch_has_killed_his_mate():
    watcher = unit("w", "guardsman", (10, 22), weapons=["lasgun"], facing=180)
    play = game(watcher, unit("a", "gretchin", (10, 11), (11.5, 10)))
    play.give(Declare("w", "overwatch")).skip_to("movement", side=1)
    gassed = under(play.board.with_state(play.state), "choke-grenade", (11.5, 13), 1)
    play.battle.intervene([CloudChanged(*each) for each in gassed.state.clouds.items()])
    wound, no_rout, overcome, cloud_fades = 6, (1, 1), 6, 1
    play.give(play.step("a", 0, 3.9))
    play.give(Shoot("w", "a"), HIT, wound, *no_rout, overcome, cloud_fades)
    assert not play.at("a.1") and play.at("a.2")[1] < 13


@pytest.mark.parametrize(("fitted", "left"), [("auxiliary", False), ("pack", True)])
def test_a_launcher_fires_on_overwatch_in_place_of_a_gun_or_as_well(fitted, left):
    play = watched_by("lasgun", launcher := f"{fitted}-grenade-launcher")
    play.give(play.step("a", 0, 2))
    assert play.prompt.question == "W is on overwatch and can see A. Fire?"
    plain, named, _ = (offer.order for offer in play.prompt.offers("w"))
    assert (plain, named) == (Shoot("w", "a"), Shoot("w", "a", weapon=launcher))
    assert bool(play.give(named, HIT, 1).has("overwatch", "w")) == left


def test_no_grenade_is_thrown_on_overwatch():
    play = watched_by("lasgun", "frag-grenade")
    play.give(play.step("a", 0, 2))
    assert [offer.label for offer in play.prompt.offers("w")] == ["Fire", "Hold fire for this move"]
    assert "can only fire" in play.refusal(Shoot("w", "a", weapon="frag-grenade"))


def test_one_who_has_only_a_launcher_keeps_overwatch_and_is_foreseen():
    play = watched_by("pack-grenade-launcher")
    assert play.board.rules.forecast(play.board, play.step("a", 0, 2)).exposures
