"""Core 9.3, and each power."""

import math
from random import Random

import icepool
import pytest
from icepool import d6

from engine.ai import decide
from engine.events import Landed, Marked, Moved, PhaseBegan, Wounded
from engine.odds import mean
from engine.orders import Choose, Declare, Move
from engine.rules.classic.damage import Blow, injury
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.condition import Band
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.second_edition.firing.shooting import shooting_odds
from engine.rules.second_edition.psychic.cards import SCANNED
from engine.rules.second_edition.psychic.marks import WarpMark
from tests.second_edition.test_psychic_phase import CODEX, FORCE, NULLIFY, foe, seance, seer, use
from tests.skirmish import line, unit

SPARE = unit("spare", "guardsman", (46, 46))


def casting(power, red, *events, blue=(), caster="warlock", their_cards=(), **keys):
    """Blue's psyker stands at (13, 10), with the Force for one power."""
    cards = [FORCE] * CODEX.powers[power].costs[-1]
    red = [*(red if isinstance(red, list) else [red]), SPARE]
    return seance([seer(caster), *blue], red, {"a.1": [power]}, cards, their_cards, *events, **keys)


def victim(y=17, profile="guardsman", **keys):
    return unit("t", profile, (13, y), **keys)


def sampled(game, order, trials):
    """The mean kills of the order's action, rolled many times from the same plan."""
    battle, start, chance, kills = game.battle, game.state, Random(1), 0
    for _ in range(trials):
        battle.board.state, reply = start, None
        action = battle.prompt.accept(order)
        while (step := _next(action, reply)) is not None:
            reply = None
            if hasattr(step, "apply"):
                battle.board.state = step.apply(battle.board.state)
            elif hasattr(step, "accept"):
                reply = step.accept(step.default)
            else:
                reply = tuple(chance.randint(1, step.sides) for _ in range(step.count))
        kills += battle.state.casualties(1)
    return kills / trials


def _next(action, reply):
    try:
        return action.send(reply)
    except StopIteration:
        return None


def test_range_is_measured_between_bases():
    assert casting("smite", victim(29)).offer("a", "Smite", "t").order
    assert casting("smite", victim(29.1)).state.phase == "declarations"


def test_a_target_must_be_in_sight_but_may_be_behind_him():
    wall = {"kind": "block", "at": (13, 14), "size": (6, 1, 4)}
    assert casting("smite", victim(), terrain=wall).state.phase == "declarations"
    assert casting("smite", victim(3)).offer("a", "Smite", "t").order


def test_any_model_may_be_picked_unless_it_is_hidden():
    squad = unit("t", "guardsman", (12, 24), {"at": (14, 24), "profile": "commissar"})
    game = casting("mind-war", [squad, unit("near", "guardsman", (9, 14))])
    use(game, "Mind War", "t").give(Choose("t.2"), 6, 5, 1, 1)
    assert game.alive("t") == [1]
    hidden = Marked(Mark.HIDDEN, {"t": 1})
    assert casting("smite", squad, hidden).state.phase == "declarations"


def test_a_power_of_one_turn_lasts_until_that_psychic_phase_comes_round_again():
    game = use(casting("fortune", victim(40)), "Fortune")
    game.dice.faces += [1]
    game.battle.intervene([PhaseBegan(1, 1, "psychic")])
    game.skip_to("declarations", turn=2)
    assert game.has(WarpMark.WARDED, "a")
    game.dice.faces += [1]
    game.battle.intervene([PhaseBegan(2, 0, "psychic")])
    assert not game.has(WarpMark.WARDED, "a") and not game.has(WarpMark.SUSTAINING, "a.1")


def test_a_lasting_power_ends_only_when_its_psyker_dies():
    friends = line("f", "space-marine", 2, 8)
    game = use(casting("force-dome", victim(40), blue=[friends]), "Force Dome")
    game.dice.faces += [1]
    game.battle.intervene([PhaseBegan(2, 0, "psychic")])
    game.skip_to("declarations", side=1)
    assert str(injury(game.board, "f.1", Blow(4)).save) == "2+"
    game.battle.intervene([Wounded("a.1", 0, "shooting")])
    assert str(injury(game.board, "f.1", Blow(4)).save) == "3+"


def test_powers_meet_a_vehicle_s_armour_and_those_of_the_mind_pass_it_by():
    tank = victim(20, "rhino")
    assert casting("mind-war", tank).state.phase == "declarations"
    # The hull's front is 20, and Strength 8 + D6 + D3 is at most 17. Its track is 15.
    game = use(casting("bolt-of-change", tank), "Bolt of Change", "t", 1, 5, 1)
    assert "14 against front armour 15" in game.log()


@pytest.mark.parametrize(
    ("power", "dice", "needs"),
    [
        ("hellfire", [4, 3], ["4+", "3+"]),
        ("smite", [1, 2], ["", "2+"]),
        ("scourging", [2, 2, 3], ["", "3+", "3+"]),
        ("holocaust", [2], ["2+"]),
        ("eldritch-storm", [3], ["3+"]),
        ("da-krunch", [2], ["2+"]),
        ("bolt-of-change", [2], ["2+"]),
        ("pink-fire", [3], ["3+"]),
        ("warp-blast", [2], ["2+"]),
        ("power-vomit", [4, 2], ["4+", "2+"]),
        ("destructor", [4, 2], ["3 or less", "2+"]),
        ("stream-of-corruption", [3, 2], ["2 or less", "2+"]),
        ("carmine-assassin", [3], ["2 or less"]),
        ("brain-bursta", [3], ["2 or less"]),
        ("mind-war", [3, 3], ["5 or less"]),
        ("destroy-mind", [5, 3, 3], ["5+", "5 or less"]),
    ],
)
def test_a_harmful_power_kills_on_its_own_figures(power, dice, needs):
    """The victim has Toughness 3, Initiative 3, Leadership 5 and no armour."""
    name = CODEX.powers[power].name
    game = use(casting(power, victim(profile="cultist")), name, "t", *dice)
    assert [need for _, need in game.rolls()] == needs and not game.alive("t")
    assert ("stand-in chart" in game.log()) == CODEX.powers[power].stand_in
    spared = use(casting(power, victim(profile="cultist")), name, "t", *_spoilt(power, dice))
    assert spared.alive("t")


def _spoilt(power, dice):
    """The same dice, with the one that matters a pip too low."""
    return [*dice[:-1], dice[-1] - 1]


def test_a_power_with_a_casting_roll_may_fail():
    game = use(casting("hellfire", victim()), "Hellfire", "t", 3)
    assert game.alive("t") and not game.latest(Landed)


def test_a_line_hits_everyone_that_it_touches_and_a_flame_allows_no_armour_save():
    file = unit("t", "ork-boy", (13, 14), (13.4, 16), (13, 18), (15, 18), (13, 30))
    offer = casting("power-vomit", file).offer("a", "Power Vomit", "t")
    assert offer.templates(offer.order)[1] == ["t.1", "t.2", "t.3"]
    assert mean(offer.odds().kills) == pytest.approx(1 / 2 * 3 * 4 / 6)
    odds = casting("destructor", victim(20, "terminator")).offer("a", "Destructor").odds()
    assert odds.kills[1] == pytest.approx(1 / 6 * 5 / 6)


def test_odds_agree_with_icepool_and_with_sampled_play():
    def chances(die, most):
        return [float(die.probability(count)) for count in range(most + 1)]

    game = casting("smite", victim(profile="guard-captain"))
    offer = game.offer("a", "Smite")
    assert offer.odds().kills == pytest.approx(chances(icepool.d(3) @ (d6 >= 2) >= 2, 1))
    assert sampled(game, offer.order, 400) == pytest.approx(mean(offer.odds().kills), abs=0.07)

    game = casting("hellfire", line("t", "space-marine", 3, 20, x=11, pitch=2))
    offer, kill = game.offer("a", "Hellfire"), (d6 >= 4) & (d6 < 4)
    under = (1 @ kill) + 2 @ (kill & (d6 >= 4))
    assert offer.odds().kills == pytest.approx(chances((d6 >= 4).if_else(under, 0), 3))
    assert sampled(game, offer.order, 600) == pytest.approx(mean(offer.odds().kills), abs=0.06)


def test_scan_detects_the_hidden_and_reads_a_psyker_s_cards():
    red = [victim(47), foe(at=(30, 30))]
    hidden = Marked(Mark.HIDDEN, {"t": 1, "spare": 1})
    powers = {"a.1": ["scan"], "b.1": ["pink-fire"]}
    game = seance(seer(), [*red, SPARE], powers, [FORCE], [FORCE, "energy-drain"], hidden)
    use(game, "Scan")
    assert game.has(Mark.DETECTED, "t") and not game.has(Mark.DETECTED, "spare")
    assert game.battle.view(0).state.hand(SCANNED, 0) == (FORCE, "energy-drain", "pink-fire")
    assert not game.end_phase().state.hand(SCANNED, 0)


def gated(**keys):
    squad = line("f", "guardsman", 3, 6)
    game = use(casting("the-gate", victim(40), blue=[squad], **keys), "The Gate")
    assert "more than 18" in game.refusal(Declare("a", "place", at=(13, 29, 0)))
    return game.give(Declare("a", "place", at=(11, 3, 0))).give(
        Declare("a", "place", at=(25, 20, 0))
    )


def test_infantry_pass_through_the_gate_with_what_is_left_of_their_move():
    game = gated().skip_to("movement", 1, turn=2)
    offer = game.offer("f", "Through the Gate")
    assert "of movement left" in game.refusal(
        Declare("f", offer.aim((25, 20, 0)).intention, at=(25, 25, 0))
    )
    game.give(offer.aim((25, 21, 0)))
    assert all(math.dist(game.at(f"f.{n}"), (25, 21, 0)) < 2 for n in (1, 2, 3))
    assert "it has moved" in game.refusal(Move("f", "walk"))
    assert not any("Gate" in offer.label for offer in game.prompt.offers("a"))


def test_the_gate_closes_when_it_is_nullified():
    game = use(casting("the-gate", victim(40), their_cards=[NULLIFY]), "The Gate")
    game.give(Choose("none")).give(game.prompt.default).give(game.prompt.default)
    assert len(game.state.clouds) == 2
    assert not use(game, "Nullify The Gate", None, 5, unit="t").state.clouds


def test_assail_throws_a_model_six_inches_and_ends_its_overwatch():
    game = use(casting("assail", victim(), Marked(Mark.OVERWATCH, {"t": 1})), "Assail", "t")
    game.give(Declare("a", "place", at=(33, 17, 0)))
    assert (
        game.at("t.1") == pytest.approx((19, 17, 0), abs=0.01) and "loses overwatch" in game.log()
    )
    game = use(casting("kop-dis", victim()), "Kop Dis", "t", 2, 1)
    assert game.give(game.prompt.default).at("t.1") == pytest.approx((13, 20, 0), abs=0.01)


def test_assail_can_throw_a_model_off_a_roof():
    roof = {"kind": "block", "at": (13, 20), "size": (4, 4, 4)}
    game = use(casting("assail", unit("t", "cultist", (13, 18.8, 4)), terrain=roof), "Assail", "t")
    game.give(game.prompt.default, 3)
    assert 'falls 4"' in game.log() and not game.alive("t")


def test_assail_sends_a_moving_vehicle_out_of_control_on_a_4():
    moving = Marked(Band.SLOW.pace, {"t.1": 1})
    for face in (3, 4):
        game = casting("assail", victim(25, "rhino"), moving, their_cards=[NULLIFY])
        use(game, "Assail", "t")
        game.dice.faces += [face, *[3] * 8]
        game.battle.answer(Choose("none"))
        lost = [e for e in game.latest(Marked) if e.name == Damage.OUT_OF_CONTROL]
        assert bool(lost) == (face == 4)


def test_teleport_moves_the_psyker_4d6_inches_through_anything():
    wall = {"kind": "block", "at": (13, 14), "size": (20, 1, 6)}
    game = use(casting("teleport", victim(40), terrain=wall), "Teleport", None, 4, 1, 2, 3, 4)
    assert "more than 10" in game.refusal(Declare("a", "place", at=(13, 20.1, 0)))
    assert game.give(Declare("a", "place", at=(13, 20, 0))).at("a.1") == (13, 20, 0)
    assert [move.pace for move in game.latest(Moved)] == ["teleport"]


def test_hypnotic_gaze_holds_those_near_a_brood_who_fail_their_leadership():
    brood, red = line("f", "termagant", 2, 20), unit("t", "guardsman", (10, 27), (10, 29))
    for dice, held in (((3, 4), 0), ((4, 4), 1)):
        game = use(casting("hypnotic-gaze", red, blue=[brood]), "Hypnotic Gaze", "f", *dice)
        assert [game.has(Mark.INCAPACITATED, id) for id in ("t.1", "t.2")] == [held, 0]
    game.battle.intervene([Wounded("a.1", 0, "shooting")])
    assert not game.has(Mark.INCAPACITATED, "t.1")


def test_psychic_scream_stuns_over_toughness_and_kills_over_leadership():
    """The sorcerer has Toughness 5 and Leadership 8."""
    for dice, stunned, alive in (((2, 3), 0, [1]), ((4, 4), 1, [1]), ((4, 5), 0, [])):
        game = casting("psychic-scream", foe())
        assert game.offer("a", "Psychic Scream").odds().kills[1] == pytest.approx(10 / 36)
        use(game, "Psychic Scream", None, *dice)
        assert game.has(WarpMark.STUNNED, "b.1") == stunned == game.has(Mark.BUSY, "b.1")
        assert game.alive("b") == alive


def test_catalyst_makes_a_brood_frenzied_and_save_on_2d6():
    game = casting("catalyst", victim(40), blue=[line("f", "genestealer", 2, 15)])
    use(game, "Catalyst", "f")
    assert game.has(Mark.FRENZIED, "f")
    assert str(injury(game.board, "f.1", Blow(4, -1)).save) == "6+ on 2D6"


def test_the_horror_forces_break_tests_within_six_inches_a_force_card():
    red = [victim(17), unit("far", "guardsman", (26, 10))]
    assert len(use(casting("the-horror", red), "The Horror (1", None, 1, 1).rolls()) == 1
    game = use(casting("the-horror", red), "The Horror (2", None, 1, 1, 1, 1)
    assert [purpose for purpose, _ in game.rolls()] == ["break test"] * 2


@pytest.mark.parametrize(
    ("power", "radius", "save"), [("fortune", 8, "3+"), ("dark-mantle", 6, "4+")]
)
def test_a_ward_betters_the_saves_of_friends_in_its_aura(power, radius, save):
    near, far = unit("f", "guardian", (14 + radius, 10)), unit("g", "guardian", (13, 11.1 + radius))
    game = use(casting(power, victim(40), blue=[near, far]), CODEX.powers[power].name)
    assert [str(injury(game.board, id, Blow(4)).save) for id in ("f.1", "g.1")] == [save, "5+"]


@pytest.mark.parametrize("power", ["guide", "prescience"])
def test_guidance_adds_one_to_hit(power):
    game = casting(power, victim(30), blue=[unit("f", "guardsman", (16, 10))])
    before = shooting_odds(game.board, "f", "t").kills[1]
    use(game, CODEX.powers[power].name, "f")
    assert shooting_odds(game.board, "f", "t").kills[1] == pytest.approx(before * 4 / 3)


def test_recruit_uses_the_best_power_spares_his_friends_and_nullifies():
    mob, powers = line("t", "ork-boy", 5, 22), {"a.1": ["mind-war", "eldritch-storm"]}
    game = seance(seer(), mob, powers, [FORCE] * 3, [NULLIFY])
    assert (order := decide(game.battle, "recruit")) == game.offer("a", "Eldritch Storm").order
    assert decide(game.give(order).battle, "recruit") == Choose(NULLIFY)
    friends = line("f", "dire-avenger", 5, 23.6)
    game = seance([seer(), friends], mob, powers, [FORCE] * 3)
    assert decide(game.battle, "recruit") == game.offer("a", "Mind War").order


def test_recruit_keeps_a_psyker_where_he_can_strike_and_takes_a_gate_toward_the_enemy():
    game = casting("mind-war", victim(40)).end_phase().skip_to("movement", 1, turn=2)
    assert decide(game.battle, "recruit") == Move("a", "walk")
    game = gated().skip_to("movement", 1, turn=2).give(Move("a", "walk"))
    assert decide(game.battle, "recruit").at == (25, 20, 0)
