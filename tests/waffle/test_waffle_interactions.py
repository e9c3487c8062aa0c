"""Where two of Waffle's rules meet."""

import pytest

from engine.events import Marked
from engine.orders import Move
from engine.rules.waffle.assault import blows
from engine.rules.waffle.attacks.victims import Victims
from engine.rules.waffle.mission import tactical
from engine.rules.waffle.moving.running import THRUSTING
from engine.rules.waffle.traits import Trait, with_conferred
from engine.rules.waffle.units import has
from tests.skirmish import unit
from tests.waffle.motor_pool import FAR_OFF, SPARE, Trial, gunner
from tests.waffle.staging import Game, staged

CRATE = {"kind": "container", "id": "crate", "at": (24, 20)}
FLAG = {"id": "flag", "at": (24, 12)}


def test_every_unit_type_and_every_rule_of_the_text_has_a_troop_that_brings_it():
    codex = staged([(20, 10)], [(20, 20)]).catalogue
    troops = codex.profiles.values()
    assert {troop.kind for troop in troops} == set(codex.unit_types)
    arms = {id for troop in troops for id in (*troop.weapons, *(troop.wargear or ()))}
    kits = [codex.kit(id, troop.weapons).traits for id, troop in codex.profiles.items()]
    brought = set().union(*kits, *(codex.weapons[id].traits for id in arms))
    brought |= with_conferred(tuple(g for t in codex.warlord_traits.values() for g in t.gifts))
    brought |= {trait for power in codex.powers.values() for trait in power.grants}
    by_a_figure = {Trait.DODGE, Trait.SKYFIRE, Trait.IGNORES_COVER, Trait.INSTANT_DEATH}
    of_the_base_game = {Trait.GAUSS, Trait.EXTREMELY_BULKY}
    assert set(Trait) - brought <= by_a_figure | of_the_base_game
    assert any(troop.dodge_save for troop in troops)


def test_a_unit_that_has_manned_a_gun_cannot_run_and_its_gunner_still_returns_fire():
    armed = CRATE | {"guns": ["autocannon"], "army": "Orks"}
    trial = Trial(
        [unit("squad", "space-marine", (24, 18)), SPARE],
        [unit("foe", "guardsman", (38, 14)), FAR_OFF],
        armed,
    )
    assert "Run" in trial.stand("squad").labels("squad")
    trial.take("squad", "Man the", 1, 1, target="foe")
    assert not trial.has("active", "squad")
    assert "Return fire" in trial.shoot("foe", "squad", 6, 1).labels("squad")


def test_an_agile_walker_that_fires_a_gun_apart_runs_once_and_does_not_charge():
    trial = Trial(
        [unit("titan", "war-engine", (24, 10)), SPARE], unit("foe", "guardsman", (24, 22))
    )
    trial.stand("titan").take("titan", "Fire the heavy stubber apart", 1, 1, 1, target="foe")
    trial.take("titan", "Run", 1).take("titan", "Stay")
    assert not {"Run", "Charge"} & set(trial.labels("titan"))


def test_a_vehicle_that_repairs_itself_does_not_also_go_flat_out():
    trial = Trial([SPARE, unit("taxi", "rhino", (24, 30))], [gunner("lascannon"), FAR_OFF])
    trial.stand("spare").finish("spare").shoot("gunner", "taxi", 6, 1)
    trial.until("taxi").stand("taxi")
    assert "Flat out" in trial.labels("taxi")
    assert "Flat out" not in trial.take("taxi", "Repair", 6).labels("taxi")


def test_a_jet_pack_that_deep_strikes_shoots_or_thrusts_but_not_both():
    def after(*marks):
        board = staged([(20, 10)], [(20, 20)], us={"kind": "jet-pack"})
        return list(THRUSTING.deeds(board.supposing(*(Marked(m, {"a": 1}) for m in marks)), "a"))

    assert after("dropped") and after("fired")
    assert not after("dropped", "fired") and not after("dropped", "ran")


def test_plasma_gets_hot_when_it_is_fired_at_a_piece():
    trial = Trial([gunner("plasma-pistol"), SPARE], FAR_OFF, CRATE).stand("gunner")
    assert not trial.take("gunner", "Shoot the crate", 1, 2).alive("gunner")


def test_the_odds_against_a_piece_count_the_firer_whom_plasma_may_kill():
    trial = Trial([gunner("plasma-pistol"), SPARE], FAR_OFF, CRATE).stand("gunner")
    save = trial.board.catalogue.profiles[trial.state.models["gunner.1"].profile].save
    odds = trial.offer("gunner", "Shoot the crate").odds()
    assert odds.losses[1] == pytest.approx(1 / 6 * (save - 1) / 6)


def test_a_lance_is_no_second_weapon_when_it_cannot_be_used():
    game = Game([unit("a", "guardsman", (20, 10))], [unit("b", "rough-rider", (20, 14))])
    lines = game.to_assault().offer("a", "Charge").details()
    assert any(line.startswith("1 × Close combat weapon of B") for line in lines)


def test_a_gargantuan_creature_stomps_at_the_last_step():
    giant = {"kind": "gargantuan", "attacks": 0, "strength": 1}
    foes = {"attacks": 0, "toughness": 5, "save": 4}
    game = Game([(20, 10)], [(20, 13)], us=giant, them=foes | {"special": ["fearless"]})
    # Strength 1 cannot wound. Each of D6 hits at Strength 6 does on a 3+, and AP4 allows no save.
    survives = sum((1 / 3) ** hits for hits in range(1, 7)) / 6
    assert game.to_assault().offer("a", "Charge").odds().kills[0] == pytest.approx(survives)
    game.charge(3, 3, 2, 2, 3, 1)
    assert game.needs("to wound") == ["3+", "3+"] and not game.alive("b")


@pytest.mark.parametrize("first", ["hero", "guard"])
def test_an_attached_character_and_his_unit_are_a_point_each(first):
    hero, guard = ("marine-captain", "space-marine")
    order = (hero, guard) if first == "hero" else (guard, hero)
    led = unit(
        "b", "space-marine", *({"at": (20, 20 + 2 * n), "profile": p} for n, p in enumerate(order))
    )
    killer = {"strength": 10, "ap": 1, "special": ["destroyer"]}
    game = Game([unit("a", "us", (20, 10)), unit("c", "us", (24, 10))], [led, FAR_OFF], gun=killer)
    scored = []
    for firer in ("a", "c"):
        game.shoot(6, 6, *[1] * (first == "hero" and firer == "a"), unit=firer)
        game.dice.faces += [1, 1] * (firer == "a")
        while not (game.choosing() and game.state.active == 0) and firer == "a":
            game.battle.answer(game.prompt.default)
        scored.append(game.board.rules.casualty_points(game.board, 0))
    assert scored == [1, 2]


def test_a_walker_is_no_monster_to_a_trophy_hunter():
    def quarry(profile):
        board = staged([(20, 10)], [unit("b", profile, (20, 20))])
        return tactical._is_possible(board, 0, board.catalogue.tactical_objectives[66])

    assert quarry("carnifex") and not quarry("marine-dreadnought")


@pytest.mark.parametrize(
    ("profile", "highest"),
    [("guardsman", 2.5), ("marine-dreadnought", 2), ("carnifex", 2.5), ("blood-chariot", 1)],
)
def test_large_models_clamber_over_their_own_height_and_wheels_over_half(profile, highest):
    def climbs(height):
        block = {"kind": "block", "at": (24, 17), "size": (9, 8, height)}
        trial = Trial(unit("a", profile, (24, 10)), FAR_OFF, block)
        return trial.offer("a", "Move").aim((24, 15.5, height)).paths["a.1"][-1][2] == height

    assert climbs(highest) and not climbs(highest + 0.5)


@pytest.mark.parametrize("profile", ["guardsman", "marine-bike", "war-engine"])
def test_a_low_bridge_is_crossed_on_its_deck(profile):
    crossing = [
        {"kind": "river", "at": (24, 17), "length": 48, "deep": True},
        {"kind": "bridge", "at": (24, 17), "size": (5, 10), "hump": 1},
    ]
    trial = Trial(unit("a", profile, (24, 11)), FAR_OFF, crossing)
    path = trial.offer("a", "Move").aim((24, 17, 1)).paths["a.1"]
    assert path[-1][2] > 1 and all(z for _, y, z in path if y > 14)
    assert trial.refusal(
        Move("a", "walk", {"a.1": ((24, 11, 0), (24, 16, 0), (24, 16.545, 1.049))})
    )


def test_a_mysterious_objective_is_rolled_for_once_and_helps_whoever_is_near():
    squad = unit("squad", "guardsman", (24, 10), (24, 8))
    mystery = {"mysterious_objectives": True}
    trial = Trial([squad, SPARE], FAR_OFF, objectives=[FLAG], options=mystery).stand("squad", 5)
    assert has(trial.board, "squad.2", Trait.STEALTH) and not has(trial.board, "spare.1", "stealth")
    assert [sign.text for sign in trial.board.rules.signs(trial.board)] == ["Stealth"]
    trial.finish("squad").until("squad", 6, 1).stand("squad")
    mined = Trial([squad, SPARE], FAR_OFF, objectives=[FLAG], options=mystery)
    assert len(mined.stand("squad", 1, 1, 3, 4, 1, 1).alive("squad")) == 1


@pytest.mark.parametrize(("army", "dice"), [({}, [2]), ({"army": "Orks"}, [])])
def test_an_objective_at_a_container_of_no_army_is_mysterious(army, dice):
    flag = FLAG | {"at": (24, 18.5)}
    trial = Trial(
        [unit("squad", "guardsman", (24, 16)), SPARE], FAR_OFF, CRATE | army, objectives=[flag]
    )
    assert bool(trial.stand("squad", *dice).has("identified", "flag")) == bool(dice)


def test_a_targeting_relay_helps_shots_and_not_blows():
    red = [unit("foe", "guardsman", (24, 16)), FAR_OFF]
    mystery, blue = {"mysterious_objectives": True}, [unit("squad", "guardsman", (24, 10)), SPARE]
    trial = Trial(blue, red, objectives=[FLAG], options=mystery).stand("squad", 4)
    assert "re-rolled" in trial.shots("squad", "foe")
    assert str(blows.to_hit(trial.board, "squad.1", Victims(trial.board, ["foe.1"]))) == "4+"
