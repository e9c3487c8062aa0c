"""Waffle's special rules from Agile to Vortex, and the base rules that they name."""

from pathlib import Path

import pytest

from engine.events import Attacked, Landed, Marked
from engine.orders import Declare, Shoot
from engine.rules import waffle
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.traits import CONFERS, Trait
from tests.skirmish import kills, unit
from tests.waffle.staging import Game, file, row, shooting
from tests.waffle.test_assault import MEEK, NEAR, ONE, STOUT, beaten, charging, fight, fleeing

FAR, MANY = [(20, 25)], file(5, 25)
BLAST = {"blast": "small"}
BLOCK = {"kind": "block", "at": [20, 14], "size": [8, 1, 5]}


def rule(*names, **more):
    return {"special": list(names), **more}


def armed(*names, red=FAR, them=None, **gun):
    return Game(ONE, red, gun=rule(*names, **gun), them=them)


def giant():
    us = rule("agile", kind="gargantuan", weapons=["gun", "lasgun"])
    return Game(ONE, [(20, 20)], us=us).stand()


def test_agile_fires_everything_or_one_weapon_and_runs():
    assert "Run" not in giant().shoot(1, 1, 1).labels()
    assert giant().shoot(1, group="specialists", weapon="gun").labels() == ["Run"]


def test_agile_runs_twice_or_once_and_charges():
    once = giant().declare("run", 3).end_phase()
    assert once.labels() == ["Run"] and "Charge" in once.end_phase().labels()
    assert giant().declare("run", 3).end_phase().declare("run", 3).end_phase().prompt.side == 1


@pytest.mark.parametrize(("rules", "need"), [(["jink"], "4+"), (["jink", "agile-flyer"], "3+")])
def test_jink_is_declared_first_and_an_agile_flyer_adds_one(rules, need):
    game = Game(ONE, FAR, them=rule(*rules, weapons=["gun"])).shoot().choose("jink", 6, 6, 4)
    assert game.needs("cover save") == [need]
    assert game.end_phase().shoot(1, 6, 1, unit="b", target="a").needs("to hit") == ["5+"]


def test_a_barrage_fired_blind_scatters_in_full_and_pins():
    game = Game(ONE, FAR, gun=rule("barrage", **BLAST), terrain=BLOCK).shoot(6, 3, 3, 3, 1, 1)
    assert game.latest(Landed)[0].template.at[0] == 26 and game.needs("Pinning test")
    seen = armed("barrage", **BLAST).shoot(6, 3, 3, 3, 1, 1)
    assert seen.latest(Landed)[0].template.at[0] == 22


def test_a_barrage_wounds_from_its_centre_and_may_fire_within_its_least_range():
    wall = {"kind": "wall", "at": [20, 23.5], "length": 8, "height": 1}
    red = [(20, 25), (20, 26.8), (20, 28.6), (20, 31), (20, 33.5)]
    game = Game(ONE, red, gun=rule("barrage", least_range=24, **BLAST), terrain=wall)
    assert game.shoot(1, 4, 1, 1, 1, 1).alive("b") == [1, 3, 4, 5]
    assert "No weapon" in shooting(ONE, FAR, gun={"least_range": 20}).reason


def test_blind_is_an_initiative_test_that_leaves_skills_at_one_until_the_unit_has_acted():
    assert not armed("blind").shoot(6, 1, 4).has("blinded", "b")
    game = armed("blind", them={"weapons": ["lasgun"]}).shoot(6, 1, 5).end_phase()
    assert game.shoot(1, 6, 1, unit="b", target="a").needs("to hit") == ["6+"]
    assert not game.has("blinded", "b")


def test_the_blinded_are_hit_as_skill_one_and_fall_back_one_die():
    game = Game(ONE, NEAR, gun=rule("blind"), them=MEEK).shoot(6, 1, 6).end_phase()
    assert game.charge(6, 6, 1, 1).needs("to hit") == ["2+", "2+"]
    game = armed("blind", red=file(2, 25)).shoot(6, 6, 6).end_phase(6, 6, 4)
    assert game.y("b.2") == 30.5


@pytest.mark.parametrize("name", ["bladestorm", "bulletstorm", "gausstorm"])
@pytest.mark.parametrize(("gap", "need", "saves"), [(18.1, "6+", 1), (18, "5+", 1), (6, "3+", 0)])
def test_storm_weapons_gain_strength_every_six_inches_and_ap_within_six(name, gap, need, saves):
    game = armed(name, red=[(20, 11 + gap)], them={"toughness": 6, "save": 4, "wounds": 2}, ap=5)
    game.shoot(6, 6, *[1] * saves)
    assert game.needs("to wound") == [need]


def test_a_storm_salvo_on_the_move_counts_from_its_shorter_range():
    game = armed("bladestorm", red=[(20, 23)], kind="salvo", shots=2, moving_shots=1)
    assert game.walk(1).shoot(6, 1).needs("to wound") == ["4+"]


def test_a_charge_weapon_adds_two_initiative_and_serves_only_on_the_charge():
    keys = {"blade": rule("charge", strength_modifier=2), "them": {"initiative": 5}}
    game = Game(ONE, NEAR, **keys).charge(6, 6, 6, 1, 1, 1)
    assert game.latest(Attacked)[0].unit == "a" and game.needs("to wound") == ["2+"]
    later = game.declare("activate", 1, 6, 1, 6, 1, unit="b")
    assert later.latest(Attacked)[0].unit == "b" and later.needs("to wound") == ["4+"]


def test_a_counter_attack_stops_short_and_fights_as_if_it_had_charged():
    game = charging(them=rule("counterattack")).declare(
        "counter-attack", 6, 1, 1, *[1] * 4, unit="b"
    )
    assert 12 <= game.y("b.1") < 12.8 and len(game.needs("to hit")) == 4
    assert "Counter-attack" not in charging().labels("b")


def test_the_courageous_regroup_at_once_and_act_as_usual():
    game = armed(red=file(2, 25), them=rule("courageous")).shoot(6, 6).end_phase(6, 6, 1, 1)
    assert game.declare("activate", unit="b").walk(-6, unit="b").y("b.2") == 22.5


def test_the_courageous_ignore_fear_and_stay_locked_when_swept():
    assert "may react" in charging(us=rule("fear"), them=rule("courageous")).question
    game = beaten(2, 1, 6, 6, 6, 1, them=rule("courageous"))
    assert game.wounds("b.1") == 7 and game.labels("b") == ["Fight"]


def test_dodge_fails_against_blasts_and_templates():
    dodger = rule("dodge")
    assert armed(them=dodger).shoot(6, 6, 5).needs("invulnerable save") == ["5+"]
    assert not armed(them=dodger, **BLAST).shoot(6, 6).alive("b")


def test_one_who_looks_out_for_a_character_cannot_dodge():
    red = [unit("b", "them", {"at": (20, 23.5), "leader": True}, *MANY)]
    assert 2 not in Game(ONE, red, them={"dodge_save": 4}).shoot(6, 6, 4).alive("b")


def test_fear_is_a_test_whose_failure_forces_a_fall_back():
    game = Game(ONE, NEAR, us=rule("fear")).to_assault()
    assert game.declare("charge", 4, 5, 2, 2, 1, 1, target="b").y("b.1") == 20
    game = Game(ONE, NEAR, us=rule("fear")).to_assault().declare("charge", 4, 4, target="b")
    assert "may react" in game.question


def test_the_fearless_take_no_tests_and_neither_dive_nor_flee():
    fearless = rule("fearless", weapons=["gun"])
    game = armed("pinning", red=file(2, 25), them=fearless).shoot(6, 6)
    assert game.labels("b") == ["Return fire"] and not game.end_phase().rolls()
    assert charging(us=rule("fear"), them=fearless).labels("b") == ["Overwatch"]
    assert beaten(2, 1, them=rule("fearless")).labels("b") == ["Fight"]


def test_becoming_fearless_cancels_going_to_ground():
    game = Game(ONE, FAR, us=rule("fearless"))
    game.battle.intervene([Marked("gone to ground", {"a": 1})])
    assert "Move" in game.labels()


def test_fleet_re_rolls_a_poor_run_and_the_lower_die_of_a_short_charge():
    assert 'run 6"' in Game(ONE, FAR, us=rule("fleet")).stand().declare("run", 2, 6).question
    game = Game(ONE, [(20, 19)], us=rule("fleet"), them=MEEK).charge(6, 1, 2, 1, 1)
    assert game.y("a.1") == 18


def test_jump_troops_that_walked_re_roll_the_whole_charge():
    game = Game(ONE, [(20, 19)], us={"kind": "jump"}, them=MEEK).charge(6, 1, 4, 4, 1, 1)
    assert game.y("a.1") == 18


def test_jump_troops_charge_over_a_wall_unless_they_have_flown():
    def before_a_wall():
        wall = {"kind": "block", "at": [20, 14], "size": [30, 1, 0.6]}
        screen = unit("screen", "them", *row(21, 12.5, x=10, pitch=1.05))
        red = [unit("b", "them", (20, 17)), screen]
        return Game([(20, 10), (20, 8)], red, us={"kind": "jump"}, them=MEEK, terrain=wall)

    game = before_a_wall().charge(3, 3, 1, 1)
    assert game.y("a.1") == 16 and game.y("a.2") > 8
    flown = before_a_wall()
    flown.battle.intervene([Marked(Mark.JUMPED, {"a": 1})])
    assert "No way to it" in flown.to_assault().refusal(Declare("a", "charge", "b"))


def test_jump_troops_that_charge_into_a_crater_lose_two_inches_and_test_for_danger():
    crater = {"kind": "crater", "at": [20, 17]}
    game = Game(ONE, [(20, 17)], us={"kind": "jump"}, them=MEEK, terrain=crater).charge(4, 4, 1)
    assert game.needs("charge range") == ["8+"] and not game.alive("a")


def test_frenzy_runs_on_the_higher_of_two_dice_and_adds_d3_to_a_sweep():
    assert 'run 5"' in Game(ONE, FAR, us=rule("frenzy")).stand().declare("run", 5, 2).question
    game = beaten(2, 1, 6, 6, 1, 3, 5, 4, 2, 2, 1, us=rule("frenzy"))  # 5 + 1 + 3 against 4 + 5
    assert game.wounds("b.1") == 6


def test_gets_hot_wounds_the_firer_on_a_one_and_his_armour_may_save_him():
    assert not armed("gets-hot").shoot(1).alive("a")
    assert Game(ONE, FAR, us={"save": 3}, gun=rule("gets-hot", ap=2)).shoot(1, 3).alive("a")
    assert armed("gets-hot").shoot(2).alive("a")


def test_gets_hot_without_a_roll_to_hit_is_rolled_first_and_loses_the_shot():
    game = armed("gets-hot", kind="ordnance", **BLAST).shoot(1)
    assert not game.alive("a") and not game.latest(Landed)


@pytest.mark.parametrize("dice", [(1, 6, 1), (2, 1), (1, 1)])
def test_gets_hot_wounds_once_for_a_one_on_either_roll(dice):
    game = Game(ONE, FAR, us={"wounds": 3}, gun=rule("gets-hot", "twin-linked"))
    assert game.shoot(*dice).wounds("a.1") == 2


@pytest.mark.parametrize("us", [rule("hatred"), {"hates": ["Plain"]}, {"hates": ["them"]}])
def test_hatred_re_rolls_misses_in_the_first_round_only(us):
    game = fight(1, 1, us=us, them=MEEK)
    assert game.needs("to hit, re-rolled") == ["4+"]
    assert not game.declare("activate", 1, 6, 1, unit="b").needs("to hit, re-rolled")


def test_hatred_is_of_the_named_foe_alone_and_ignores_his_fear():
    assert len(fight(1, us={"hates": ["Orks"]}, them=MEEK).rolls()) == 1
    assert "may react" in charging(us=rule("fear"), them={"hates": ["us"]}).question


def test_the_immobile_cannot_move_and_take_a_wound_when_forced_to():
    game = Game(ONE, FAR, us=rule("immobile"))
    assert "immobile" in game.refusal(game.step("a", 0, 1))
    game = armed(red=file(2, 25), them=rule("immobile")).shoot(6, 6).end_phase(6, 6)
    assert not game.alive("b")


def test_a_crew_that_falls_back_loses_its_immobile_guns():
    red = [unit("b", "runt", (20, 25), (20, 26.5), (20, 28), {"profile": "them", "at": (22, 28)})]
    game = armed(red=red, them=rule("immobile"), shots=2).shoot(*[6] * 4).end_phase(6, 6, 1, 1)
    assert (game.alive("b"), kills(game)) == ([3], {"a": 3})


def test_melta_re_rolls_to_wound_within_half_range():
    assert armed("melta", red=[(20, 23)]).shoot(6, 1, 1).needs("to wound, re-rolled") == ["4+"]
    assert not armed("melta", red=[(20, 23.1)]).shoot(6, 1).needs("to wound, re-rolled")


def test_pinning_tests_a_unit_that_is_shot_at_and_a_failure_dives_for_cover():
    game = armed("pinning").shoot(1, 4, 5, 3)
    assert 'may run 3"' in game.question and game.end_phase().has("gone to ground", "b")
    assert not armed("pinning").shoot(1, 4, 4).has("gone to ground", "b")


def test_a_pinned_unit_that_has_reacted_cannot_run_and_one_that_is_down_is_not_tested():
    game = armed("pinning")
    game.battle.intervene([Marked("has reacted to shooting", {"b": 1})])
    assert game.shoot(1, 6, 6).has("gone to ground", "b")
    game = armed("pinning")
    game.battle.intervene([Marked("gone to ground", {"b": 1})])
    assert len(game.shoot(1).rolls()) == 1


def test_a_unit_that_is_never_pinned_may_still_dive():
    assert armed("pinning", them=rule("never-pinned")).shoot(6, 1).labels("b") == ["Dive for cover"]


def test_slow_and_purposeful_shoots_as_if_still_and_charges_but_never_runs_or_reacts():
    game = Game(ONE, [(20, 20)], us=rule("slow-and-purposeful"), gun={"kind": "heavy"}).walk(2)
    assert "Run" not in game.labels()
    assert game.shoot(1).needs("to hit") == ["3+"] and "Charge" in game.labels()
    assert armed(them=rule("slow-and-purposeful", weapons=["gun"])).shoot(6, 1).choosing()


def test_slow_and_purposeful_makes_no_sweeping_advance():
    game = beaten(2, 1, 6, 6, 2, 2, 1, us=rule("slow-and-purposeful"))
    assert game.wounds("b.1") == 7


def test_a_sniper_wounds_on_four_re_rolls_against_the_frail_and_pins():
    game = armed("sniper", them={"toughness": 9}).shoot(3, 3, 1, 1)
    assert game.rolls()[1:] == [("to wound", "4+"), ("Pinning test", "8 or less")]
    assert armed("sniper").shoot(3, 1, 1, 1, 1).needs("to wound, re-rolled") == ["4+"]


@pytest.mark.parametrize("bearer", ["gun", "us"])
def test_a_snipers_six_picks_its_victim_and_a_six_to_wound_rends(bearer):
    red = [unit("b", "them", *MANY, {"at": (20, 32.5), "weapons": ["lascannon"]})]
    game = Game(ONE, red, them={"save": 2}, **{bearer: rule("sniper")}).shoot(6, 6, 1, 1)
    assert game.alive("b") == [1, 2, 3, 4, 5]


def test_terror_takes_one_off_every_test_that_it_causes_and_brings_fear():
    terror = rule("terror")
    game = Game(ONE, file(4, 25), us=terror, gun=rule("pinning")).shoot(6, 6, 1, 1)
    assert game.needs("Pinning test") == ["7 or less"]
    assert game.end_phase(1, 1).needs("Morale check") == ["7 or less"]
    game = fleeing(us=terror).declare("charge", 1, 1, 1, 1, target="b")
    assert game.needs("Regroup test") == ["7 or less"]
    game = Game(ONE, file(2, 16), us=terror).to_assault().declare("charge", 1, 1, target="b")
    assert game.needs("Fear test") == ["7 or less"]
    assert beaten(3, 2, 1, 1, us=terror).needs("Morale check") == ["6 or less"]


def test_torrent_lays_the_template_up_to_twelve_inches_away():
    flame = {"template": True, "range": 0}
    assert len(Game(ONE, file(3, 27), gun=flame | {"torrent": 12}).shoot(1, 1, 1).rolls()) == 3
    assert "out of range" in shooting(ONE, [(20, 27)], gun=flame | {"torrent": 6}).reason


def vortex():
    red = [unit("b", "them", (20, 25)), unit("e", "them", (26, 25))]
    return armed("vortex", red=red, **BLAST).shoot(6, 1).end_phase()


def test_a_vortex_stays_impassable_and_hits_whatever_it_passes_over():
    game = vortex()
    assert "vortex" in game.refusal(game.step("e", -5, 0))
    game.next_turn(6, 1, 3, 4, 3, 1, 2)
    assert not game.alive("e") and next(iter(game.state.clouds.values())).at[0] == 27
    assert kills(game) == {"a": 1}


def test_a_vortex_collapses_on_a_double():
    assert not vortex().next_turn(6, 1, 3, 3).state.clouds


def test_destroyer_does_nothing_on_a_one_d3_on_two_to_five_and_allows_no_save_on_a_six():
    them = {"wounds": 12, "toughness": 10, "invulnerable_save": 4, **rule("feel-no-pain")}
    assert armed("destroyer", them=them).shoot(6, 1).wounds("b.1") == 12
    assert armed("destroyer", them=them).shoot(6, 2, 1, 3).wounds("b.1") == 9
    assert armed("destroyer", them=them).shoot(6, 6, 2).wounds("b.1") == 4


def test_eternal_warrior_loses_one_wound_to_instant_death():
    assert (
        armed("instant-death", them=rule("eternal-warrior", wounds=3)).shoot(6, 6).wounds("b.1")
        == 2
    )
    assert not armed("instant-death", them={"wounds": 3}).shoot(6, 6).alive("b")


def test_feel_no_pain_is_a_five_up_but_not_against_instant_death():
    assert armed(them=rule("feel-no-pain")).shoot(6, 6, 5).alive("b")
    assert not armed(them=rule("feel-no-pain"), strength=8).shoot(6, 6).alive("b")


def test_furious_charge_adds_strength_and_rage_an_attack():
    game = Game(ONE, NEAR, us=rule("furious-charge", "rage"), them=MEEK).charge(6, 6, 6, 1, 1, 1)
    assert game.needs("to wound") == ["3+"]


def test_hammer_of_wrath_is_an_automatic_hit_at_initiative_ten():
    game = Game(ONE, NEAR, us=rule("hammer-of-wrath", initiative=1), them={"initiative": 9})
    assert not game.charge(6, 6, 4, 1).alive("b")


@pytest.mark.parametrize(
    ("gun", "need"), [(rule("gauss"), "6+"), (rule("rending"), "6+"), ({"poisoned": 4}, "4+")]
)
def test_gauss_rending_and_poison_wound_whatever_the_toughness(gun, need):
    assert Game(ONE, FAR, gun=gun, them={"toughness": 9}).shoot(6, 1).needs("to wound") == [need]


def test_shred_re_rolls_to_wound_and_twin_linked_to_hit():
    assert not armed("shred", "twin-linked").shoot(1, 3, 1, 4).alive("b")


def test_relentless_fires_as_if_still_and_may_charge():
    game = Game(ONE, [(20, 20)], us=rule("relentless"), gun={"kind": "heavy"}).walk(2).shoot(1)
    assert game.needs("to hit") == ["3+"] and "Charge" in game.labels()


def test_smash_is_ap_two_or_one_blow_at_double_strength():
    assert not fight(6, 6, 1, us=rule("smash"), them=MEEK | {"save": 2}).alive("b")
    game = fight(6, 1, us=rule("smash", attacks=2), them=MEEK | {"toughness": 7})
    assert game.needs("to wound") == ["3+"]


def test_a_specialist_weapon_pairs_only_with_another_and_a_two_handed_one_with_none():
    fist = {"blade": rule("specialist", strength_times=2), "them": MEEK}
    assert len(fight(1, us={"weapons": ["blade", "laspistol"]}, **fist).rolls()) == 1
    assert len(fight(1, 1, us={"weapons": ["blade", "blade"]}, **fist).rolls()) == 2
    fight(1, us={"weapons": ["blade", "laspistol"]}, blade=rule("two-handed"), them=MEEK)


@pytest.mark.parametrize(("kind", "first"), [("infantry", "b"), ("monstrous", "a")])
def test_unwieldy_strikes_last_unless_a_monster_wields_it(kind, first):
    game = fight(1, 1, us={"kind": kind, "initiative": 5, "attacks": 1}, blade=rule("unwieldy"))
    assert game.latest(Attacked)[0].unit == first


def test_concussive_leaves_a_survivor_at_initiative_one_for_the_next_fight():
    game = fight(1, 6, 6, 1, 1, blade=rule("concussive"), them={"initiative": 5, "wounds": 3})
    assert game.declare("activate", 1, 1, 6, 1, unit="b").latest(Attacked)[0].unit == "a"
    assert game.declare("activate", 1, 1).latest(Attacked)[0].unit == "b"


@pytest.mark.parametrize(
    ("rules", "need"), [(["stealth"], "6+"), (["shrouded"], "5+"), (["stealth", "shrouded"], "4+")]
)
def test_stealth_and_shrouded_add_up_even_in_the_open(rules, need):
    assert armed(them=rule(*rules)).shoot(6, 6, 6).needs("cover save") == [need]
    assert not armed("ignores-cover", them=rule(*rules)).shoot(6, 6).alive("b")


def test_strikedown_makes_the_next_move_as_in_difficult_terrain():
    game = armed("strikedown", them=STOUT).shoot(6, 6).end_phase()
    assert 'slowed to 2"' in game.walk(5, 1, 2, unit="b").question


def test_stubborn_ignores_penalties():
    assert beaten(4, 1, 1, 1, them=rule("stubborn")).needs("Morale check") == ["8 or less"]


def swooping(red=((20, 16),), **keys):
    game = Game(ONE, list(red), us={"kind": "flying-monstrous", "wounds": 4}, **keys)
    assert "at least 12" in game.refusal(game.step("a", 0, 11, "swoop"))
    return game


def test_a_vector_strike_hits_a_unit_that_is_swooped_over_and_no_charge_follows():
    game = swooping(them={"save": 2, "wounds": 2})
    game.give(game.step("a", 0, 14, "swoop"), 4)
    assert game.wounds("b.1") == 1 and game.end_phase().prompt.side == 1


@pytest.mark.parametrize(("weapon", "need"), [("krak-missile", "5+"), ("flakk-missile", "3+")])
def test_only_skyfire_has_its_full_skill_against_what_swoops(weapon, need):
    game = swooping([(26, 30)], them={"weapons": [weapon]})
    game.give(game.step("a", 0, 14, "swoop")).finish().shoot(unit="b", target="a")
    assert game.choose("steady", 1, 6, 1).needs("to hit") == [need]


def test_a_wounded_swooper_is_grounded_on_a_one_or_two():
    game = swooping([(26, 30)], them={"weapons": ["gun"]})
    game.give(game.step("a", 0, 14, "swoop")).finish().stand("b").give(Shoot("b", "a"))
    game.choose("steady", 6, 6).end_phase(2, 1)
    assert not game.has("swooping", "a") and game.needs("to wound") == ["2+"]


def test_a_flying_monster_that_changes_its_mode_cannot_charge():
    game = swooping([(26, 30)])
    game.give(game.step("a", 0, 14, "swoop")).next_turn(6, 1)
    assert game.stand().end_phase().prompt.side == 1
    assert game.next_turn(6, 1).to_assault().prompt.accept(Declare("a", "charge", "b"))


def test_every_special_rule_is_read_by_some_rule():
    folder = Path(waffle.__file__).parent
    code = "".join(p.read_text() for p in folder.rglob("*.py") if p.name != "traits.py")
    unread = [t for t in Trait if f"Trait.{t.name}" not in code and t not in CONFERS]
    assert not unread
