"""Core 9.1 and 9.2: dealing, the warp deck, and the cards."""

from collections import Counter
from typing import get_args

import pytest

from engine.ai import decide
from engine.battle import Battle
from engine.events import HandChanged, Left, Marked, PhaseBegan, Rolled
from engine.orders import Choose, Declare, Pass
from engine.problems import Invalid
from engine.rules import rule_set
from engine.rules.second_edition.psychic import schema
from engine.rules.second_edition.psychic.cards import HAND, NOBODY, UNDEALT
from engine.rules.second_edition.psychic.casting import EFFECTS
from engine.rules.second_edition.psychic.dealing import disciplines
from engine.rules.second_edition.psychic.marks import WarpMark
from engine.rules.second_edition.psychic.psykers import powers_deck, powers_of
from tests.skirmish import Skirmish, board, line, unit

CODEX = rule_set("second-edition").catalogue()
FORCE, NULLIFY = "force", "nullify"
TROOPS = line("troops", "guardsman", 5, 22)


def seer(profile="farseer", at=(13, 10), id="a", **keys):
    return unit(id, profile, at, **keys)


def foe(profile="chaos-sorcerer", at=(30, 30), id="b"):
    return unit(id, profile, at)


def settled(blue, red, dice=(), **keys):
    """At the first prompt of turn 1, with the powers that were dealt."""
    return Skirmish(blue, red, dice=dice, **keys).skip_to("declarations")


def seance(blue, red, powers, cards, their_cards=(), *events, dice=(), **keys):
    """In Blue's psychic phase, with these powers for each psyker and these warp cards."""
    game = settled(blue, red, dice, **keys)
    state = game.state
    known = {id: () for id in state.models if powers_of(game.board, id)} | powers
    hands = [HandChanged(powers_deck(id), state.side_of(id), tuple(p)) for id, p in known.items()]
    hands += [HandChanged(HAND, 0, tuple(cards)), HandChanged(HAND, 1, tuple(their_cards))]
    opened = [PhaseBegan(1, 0, "psychic"), Marked(WarpMark.TO_PLAY, {"Blue": 1})]
    game.battle.intervene([*hands, *events, *opened])
    return game


def use(game, label, target=None, *dice, unit="a"):
    return game.give(game.offer(unit, label, target).order, *dice)


def labels(game):
    return [game.prompt.default_label, *(offer.label for offer in game.prompt.offers(None))]


def guiding(their_cards, red=None, caster="farseer", cards=(FORCE,), dice=()):
    """Blue has begun to use Guide on himself."""
    powers = {"a.1": ["guide"]}
    game = seance(seer(caster), red or foe(), powers, cards, their_cards, dice=dice)
    return use(game, "Guide", "a")


def warring(their_cards, red, cards=(FORCE, FORCE)):
    """Blue has begun to use Mind War on the troops."""
    powers = {"a.1": ["mind-war"]}
    return use(seance(seer(), [TROOPS, red], powers, cards, their_cards), "Mind War", "troops")


def open_phase(game, *dice):
    """Plays Blue's psychic phase as far as its first prompt, and returns the cards as dealt."""
    before = len(game.battle.events)
    game.dice.faces += dice
    game.battle.intervene([PhaseBegan(1, 0, "psychic")])
    assert not game.dice.faces
    changes = [e for e in game.battle.events[before:] if isinstance(e, HandChanged)]
    return [next((e.cards for e in changes if (e.deck, e.side) == (HAND, s)), ()) for s in (0, 1)]


def test_every_effect_is_registered_and_every_psyker_has_enough_powers_to_be_dealt():
    assert set(EFFECTS) == set(get_args(schema.Effect)) == {p.effect for p in CODEX.powers.values()}
    counts = Counter(power.discipline for power in CODEX.powers.values())
    for profile, troop in CODEX.profiles.items():
        if troop.mastery:
            primary = disciplines(board(seer(profile), TROOPS), "a.1")[0]
            assert counts[primary] >= max(troop.mastery, 3)


@pytest.mark.parametrize(
    ("profile", "count", "discipline"),
    [
        ("lexicanium", 1, "Librarian"),
        ("farseer", 4, "Eldar"),
        ("weirdboy", 2, "Ork"),
        ("chaos-sorcerer", 3, "Chaos"),
        ("hive-tyrant", 4, "Tyranid"),
    ],
)
def test_a_psyker_is_dealt_a_power_for_each_level(profile, count, discipline):
    powers = powers_of(settled(seer(profile, weapons=["laspistol"]), foe("guardsman")).board, "a.1")
    assert len(set(powers)) == count
    assert {CODEX.powers[id].discipline for id in powers} == {discipline}


def test_tertiary_powers_may_be_chosen_but_one_must_be_primary():
    game = Skirmish(seer("codicier"), TROOPS)
    assert labels(game) == ["2 Librarian", "1 Librarian, 1 Inquisition", "1 Librarian, 1 Adeptus"]
    powers = powers_of(game.give(Choose("2")).skip_to("declarations").board, "a.1")
    assert [CODEX.powers[id].discipline for id in powers] == ["Librarian", "Adeptus"]


def test_an_unwanted_power_is_replaced_and_its_replacement_must_be_kept():
    game = Skirmish(seer("warlock"), TROOPS)
    unwanted, other = powers_of(game.board, "a.1")
    assert CODEX.powers[unwanted].name in game.prompt.question
    kept, fresh = powers_of(game.give(Choose(unwanted)).board, "a.1")
    assert kept == other and fresh not in (unwanted, other)
    assert labels(game) == ["Keep them", f"Exchange {CODEX.powers[other].name}"]
    assert game.refusal(Choose(fresh))


def test_the_highest_level_is_dealt_first_and_equals_roll_off():
    blue = [seer("warlock"), seer("warlock", (20, 10), "c")]
    game = Skirmish(blue, foe("farseer"), dice=[3, 3, 2, 5]).skip_to("declarations")
    dealt = [event.deck for event in game.battle.events if isinstance(event, HandChanged)]
    assert list(dict.fromkeys(dealt)) == [powers_deck(id) for id in ("b.1", "c.1", "a.1")]
    # The one card that the Farseer left is dealt before a second set is opened.
    assert powers_of(game.board, "c.1")[0] not in powers_of(game.board, "b.1")


def test_the_phase_falls_between_combat_and_rallying_and_without_psykers_rolls_nothing():
    game = Skirmish(line("a", "guardsman", 1, 5), TROOPS).skip_to("declarations", side=1)
    phases = [event.phase for event in game.latest(PhaseBegan)]
    assert phases[-4:] == ["hand-to-hand", "psychic", "rally", "declarations"]
    assert not game.rolls() and not game.state.hands


def test_the_flux_is_2d6_but_no_more_dice_than_able_psykers():
    assert list(map(len, open_phase(settled(seer(), foe()), 4, 3))) == [4, 3]
    assert list(map(len, open_phase(settled(seer(), TROOPS), 5))) == [3, 2]
    game = settled(seer(), foe())
    game.battle.intervene([Marked(WarpMark.STUNNED, {"b.1": 1})])
    game.battle.intervene([HandChanged(UNDEALT, NOBODY, ("ultimate-force",))])
    assert list(map(len, open_phase(game, 1))) == [1, 0]


def test_the_deck_has_36_cards_and_is_shuffled_again_when_it_runs_out():
    game = settled(seer(), foe())
    hands = open_phase(game, 6, 6)
    assert Counter([*hands[0], *hands[1], *game.state.hand(UNDEALT, NOBODY)]) == CODEX.warp.cards
    assert sum(CODEX.warp.cards.values()) == 36
    game = settled(seer(), foe())
    game.battle.intervene([HandChanged(UNDEALT, NOBODY, ("reflection",))])
    hands = open_phase(game, 2, 2)
    assert "reflection" in hands[0] and len(game.state.hand(UNDEALT, NOBODY)) == 32


def test_sides_take_turns_and_each_power_costs_its_force_once_a_phase():
    powers = {"a.1": ["mind-war", "guide", "eldritch-storm"], "b.1": ["dark-mantle"]}
    game = seance(seer(), [TROOPS, foe()], powers, [FORCE] * 4, [FORCE])
    assert game.prompt.question == "Use a power. In hand: 4 Force."
    use(game, "Mind War", "troops", 1, 1)
    assert (game.prompt.side, game.state.hand(HAND, 0)) == (1, (FORCE, FORCE))
    use(game, "Dark Mantle", unit="b")
    assert game.offer("a", "Mind War").refusal == "It has been used in this phase."
    assert game.offer("a", "Eldritch Storm").refusal == "He has 2 Force."
    game.end_phase()
    assert (game.state.active, game.state.hand(HAND, 0)) == (1, ())


def test_a_psyker_aboard_a_vehicle_uses_no_powers():
    game = settled([seer("codicier"), unit("rhino", "rhino", (20, 10))], TROOPS)
    game.battle.intervene([Left(("a.1",), "rhino.1")])
    assert open_phase(game) == [(), ()]


@pytest.mark.parametrize(
    ("caster", "defender", "need"),
    [
        ("farseer", "hive-tyrant", 4),
        ("warlock", "chaos-sorcerer", 3),
        ("farseer", "chaos-sorcerer", 5),
        ("warlock", "guardsman", 5),
    ],
)
def test_nullify_needs_a_4_adjusted_for_level(caster, defender, need):
    for face in (need - 1, need):
        game = guiding([NULLIFY], foe(defender), caster)
        assert labels(game) == [f"Nullify ({need}+)", "Let it be"]
        game.give(Choose(NULLIFY), face)
        assert game.has(WarpMark.GUIDED, "a") == (face < need)


def test_a_second_try_needs_a_second_psyker_and_another_card():
    game = guiding([NULLIFY] * 3, [foe("hive-tyrant"), foe("lexicanium", (40, 30), "c")])
    assert labels(game.give(Choose(NULLIFY), 3))[0] == "Nullify (5+)"
    assert game.give(Choose(NULLIFY), 4).has(WarpMark.GUIDED, "a")
    assert guiding([NULLIFY] * 2).give(Choose(NULLIFY), 1).has(WarpMark.GUIDED, "a")


def test_a_power_in_play_may_be_nullified_once_a_phase_even_without_a_psyker():
    for face in (4, 5):
        game = guiding([NULLIFY] * 2, TROOPS).give(Choose("none"))
        use(game, "Nullify Guide (5+)", None, face, unit="troops")
        assert game.has(WarpMark.GUIDED, "a") == (face == 4)
        assert (game.state.phase, game.state.hand(HAND, 1)) == ("declarations", ())


def test_a_side_without_psykers_can_play_only_nullify_and_daemonic_attack():
    useless = [FORCE, "reflection", "destroy-power", "energy-drain", "psychic-duel"]
    game = guiding([*useless, "ultimate-force"], TROOPS)
    assert game.has(WarpMark.GUIDED, "a") and game.state.phase == "declarations"


def test_destroy_power_cancels_a_power_used_near_a_psyker_and_may_take_it_away():
    for face, kept in ((2, ("mind-war",)), (3, ())):
        game = warring(["destroy-power", FORCE], foe(at=(16, 28)))
        game.give(Choose("destroy-power")).give(Choose("1"), face, 3)
        assert powers_of(game.board, "a.1") == kept and len(game.alive("troops")) == 5


def test_destroy_power_is_kept_until_it_can_be_used():
    powers, red = {"a.1": ["mind-war"]}, [TROOPS, foe(at=(16, 29.1))]
    game = seance(seer(), red, powers, [FORCE] * 2, ["destroy-power", "reflection"])
    assert labels(use(game, "Mind War", "troops")) == ["Reflection", "Let it be"]
    game.give(Choose("none"), 1, 1)
    assert (game.state.phase, game.state.hand(HAND, 1)) == ("declarations", ("destroy-power",))


def test_energy_drain_ends_the_phase_and_every_card_and_power():
    stored, powers = Marked(WarpMark.STORED, {"a.1": 1}), {"a.1": ["guide", "fortune"]}
    game = seance(seer(), foe(), powers, [FORCE] * 3, ["energy-drain", "destroy-power"], stored)
    use(use(game, "Guide", "a"), "Energy Drain", unit="b")
    assert not game.has(WarpMark.GUIDED, "a") and not game.has(WarpMark.STORED, "a.1")
    assert game.state.hands[HAND] == {0: (), 1: ()} and game.state.phase == "declarations"


def test_reflection_cancels_a_power_and_lets_the_defender_use_it():
    game = warring(["reflection"], foe()).give(Choose("reflection"))
    assert "stand-in chart" in game.log()
    use(game, "Mind War", "a", 6, 5, unit="b")
    assert not game.alive("a") and len(game.alive("troops")) == 5


def test_a_daemonic_attack_kills_on_a_roll_of_at_most_the_force_spent():
    for face in (2, 3):
        game = seance(seer(), TROOPS, {"a.1": ["fortune"]}, [FORCE] * 2, ["daemonic-attack"])
        use(game, "Fortune").give(Choose("daemonic-attack"), face)
        assert bool(game.alive("a")) == (face == 3)


def test_the_loser_of_a_psychic_duel_takes_a_wound():
    for theirs, wounds in ((4, [4, 2]), (5, [4, 3]), (6, [3, 3])):
        game = use(seance(seer(), foe(), {}, ["psychic-duel", FORCE]), "Psychic Duel", "b")
        game.give(Choose("1"), 3, theirs)  # 3 + level 4 + 1 Force, against level 3
        assert [game.state.models[id].wounds for id in ("a.1", "b.1")] == wounds


def test_ultimate_force_pays_for_any_power_and_cannot_be_stopped():
    cards = [NULLIFY, "reflection"]
    game = use(seance(seer(), foe(), {"a.1": ["fortune"]}, ["ultimate-force"], cards), "Fortune")
    assert game.has(WarpMark.WARDED, "a") == 2
    game = guiding([NULLIFY], cards=[FORCE, "ultimate-force"])
    assert labels(game.give(Choose(FORCE)))[0] == "Nullify (5+)"


def test_a_force_weapon_stores_unused_force_for_its_bearer():
    staff, powers = seer(weapons=["force-staff", "laspistol"]), {"a.1": ["fortune"]}
    assert seance(staff, TROOPS, powers, [FORCE] * 3).end_phase().has(WarpMark.STORED, "a.1") == 2
    assert not seance(seer(), TROOPS, powers, [FORCE] * 3).end_phase().has(WarpMark.STORED, "a.1")
    game = seance(staff, TROOPS, powers, [FORCE], [], Marked(WarpMark.STORED, {"a.1": 2}))
    assert use(game, "Fortune").has(WarpMark.STORED, "a.1") == 1


def test_the_enemy_s_hidden_cards_change_nothing_that_a_side_sees_or_does():
    def blue_s_outlook(their_powers, their_cards):
        powers = {"a.1": ["mind-war", "guide", "scan"], "b.1": their_powers}
        cards = [FORCE, FORCE, "energy-drain", "psychic-duel"]
        deck = HandChanged(UNDEALT, NOBODY, tuple(their_cards))
        game = seance(seer(), [TROOPS, foe()], powers, cards, their_cards, deck)
        offers = [
            (o.label, o.order, o.refusal, o.details(), o.worth and o.worth(), o.odds and o.odds())
            for o in game.prompt.offers("a")
        ]
        seen = game.battle.view(0).state
        return seen, game.prompt.question, offers, decide(game.battle, "recruit")

    first = blue_s_outlook(["pink-fire"], [FORCE, FORCE])
    assert first == blue_s_outlook(["bolt-of-change"], ["reflection", NULLIFY])
    assert first[0].hand(HAND, 1) == ("?", "?") and isinstance(first[3], Declare)


def test_dealing_tells_the_log_no_card():
    game = settled(seer(), foe())
    open_phase(game, 6, 6)
    told = " ".join(str(e) for e in game.battle.events if not isinstance(e, HandChanged)).lower()
    assert "warp flux is 12" in told
    assert not any(word in told for word in ("nullify", "force", "mind", "mantle", "guide"))


def test_a_battle_reloaded_at_every_prompt_equals_one_played_straight_through():
    def opening():
        blue = [seer(weapons=["force-staff"]), seer("codicier", (20, 10), "c")]
        return board(blue, [TROOPS, foe(), foe("hive-tyrant", (8, 34), "d")], turns=2)

    start = opening()
    for seed, player in ((1, "recruit"), (2, "random")):
        straight, reloaded = (Battle(start.with_state(start.state), seed) for _ in range(2))
        while straight.prompt:
            straight.answer(decide(straight, player))
            reloaded.answer(decide(reloaded, player))
            reloaded, same = Battle.resume(start, seed, reloaded.progress())
            assert same
        assert reloaded.events == straight.events
        assert sum(isinstance(e, Rolled) and e.purpose == "warp flux" for e in straight.events) > 2


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"warp": {"cards": {"nulify": 3}}}, "did you mean 'nullify'"),
        ({"warp": {"disciplines": {"Orks": ["Orc"]}}}, "unknown discipline 'Orc'"),
        ({"powers": {"smite": {"effect": "blast"}}}, "needs a 'radius'"),
    ],
)
def test_a_faulty_house_rule_is_named(rules, message):
    with pytest.raises(Invalid, match=message):
        board(seer(), TROOPS, house_rules=rules)


def test_passing_is_always_allowed_and_other_orders_are_refused():
    game = seance(seer(), TROOPS, {"a.1": ["guide"]}, [FORCE])
    assert "cannot do that" in game.refusal(Declare("a", "fortune/2/a.1"))
    assert game.give(Pass()).state.active == 1


def test_a_power_paid_for_with_ultimate_force_cannot_be_nullified_while_in_play():
    game = guiding([NULLIFY], TROOPS, cards=["ultimate-force"])
    assert game.has(WarpMark.GUIDED, "a")
    assert (game.state.phase, game.state.hand(HAND, 1)) == ("declarations", ())
