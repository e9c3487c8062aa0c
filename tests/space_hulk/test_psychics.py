"""Psychic attack cards. Their figures are our stand-ins."""

import pytest

from engine.analysis import Analysis, Luck
from engine.orders import IllegalOrder, Pass
from engine.rules.space_hulk import psychic
from engine.rules.space_hulk.marks import Mark
from engine.timeline import Timeline
from tests.skirmish import kills
from tests.space_hulk.staging import LEFT, RIGHT, Hulk, blip, marine, model, stealer

SPLIT = "aaaabbbbccccdddddd"


def casting(*cards, foes=None, own=(), profile="chief-librarian", **keys):
    foes = foes or [stealer("s", 5, 0)]
    game = Hulk(SPLIT, [marine("p", 0, 0, profile=profile), *own], foes, **keys)
    game.hold(*cards)
    return game


def hand(game, side=0):
    return psychic.hand_of(game.board, side)


def markers(game):
    return [cloud.weapon for cloud in game.state.clouds.values()]


@pytest.mark.parametrize(
    ("profiles", "size"),
    [(["lexicanium"], 2), (["codicier", "grey-knight", "grey-knight"], 4), (["patriarch"], 6)],
)
def test_a_side_draws_two_over_its_hand_and_discards_down_to_it(profiles, size):
    own = [model(f"p{n}", profile, n, 0) for n, profile in enumerate(profiles)]
    game = Hulk(SPLIT, own, [stealer("s", 17, 0)])
    assert len(hand(game)) == size and not hand(game, 1)
    game.end_turn()
    game.give(Pass())
    assert len(hand(game)) == size + 2 and game.prompt.question == "Discard a card."
    assert set(game.board.rules.seen_by(game.state, 1).hand(psychic.HAND, 0)) == {"?"}


def test_a_card_needs_mastery_points_and_a_target():
    game = casting("Vortex", "Scan", profile="epistolary")
    assert "level 4" in game.offers("p")["Vortex (3 AP)"].refusal
    assert "nothing to cast it at" in game.offers("p")["Scan (1 AP)"].refusal


@pytest.mark.parametrize(("ours", "lives"), [((), True), (("Psionic Force",), False)])
def test_force_cards_of_the_attacks_suit_block_it_and_answer_one_another(ours, lives):
    game = casting("Smite", *ours, foes=[model("h", "magus", 5, 0)])
    game.hold("Power Force", "Psionic Force", side=1)
    game.aim("p", "cast smite", 5, 0)
    with pytest.raises(IllegalOrder):
        game.pick("Power Force")
    game.pick("Psionic Force")
    if ours:
        game.pick("Psionic Force", dice=[2])
    assert game.alive("h") == lives and not hand(game) and hand(game, 1) == ("Power Force",)


def test_the_aegis_hoods_in_a_section_are_one_free_force_between_them():
    foes = [model(f"l{n}", "chaos-lexicanium", n, 0) for n in (5, 6)]
    game = casting("Smite", "Smite", "Psionic Force", foes=foes)
    game.aim("p", "cast smite", 5, 0)
    game.pick("no")
    game.aim("p", "cast smite", 5, 0)
    game.pick("Psionic Force", dice=[4, 3])
    assert not game.alive("l5") and game.alive("l6")


def test_an_aura_saves_only_a_psyker_and_from_any_kill():
    game = casting(foes=[model("h", "hybrid", 5, 0), model("magus", "magus", 6, 0)])
    game.hold("Aura", side=1)
    game.shoot("p", "h", dice=[6, 6])
    game.shoot("p", "magus", dice=[6, 6])
    game.pick("Aura")
    assert not game.alive("h") and game.alive("magus") and not hand(game, 1)


def test_cards_fed_to_a_force_weapon_add_to_close_assault():
    game = casting("Smite", "Scan", foes=[stealer("s", 1, 0)])
    game.do("p", "assault", "s")
    game.pick("Smite")
    game.pick("Scan", dice=[2, 5, 5, 5])
    assert not game.alive("s")


def test_control_walks_an_enemy_three_points_and_turns_him():
    game = casting("Control", foes=[model("t", "chaos-terminator", 5, 0, facing=LEFT)])
    game.aim("p", "cast control", 5, 0)
    with pytest.raises(IllegalOrder):
        game.aim("", "place", 1, 0)
    game.aim("", "place", 4, 0)
    game.pick("1")
    assert (game.at("t"), game.model("t").facing) == ((4, 0), RIGHT)


def test_a_miasma_blocks_sight_and_psychics_for_a_turn_but_not_movement():
    game = casting("Miasma", foes=[model("h", "magus", 9, 0, facing=LEFT)])
    game.aim("p", "cast miasma", 4, 0)
    with pytest.raises(IllegalOrder):
        game.shoot("p", "h")
    game.end_turn()
    game.move("h", 7, 0)
    assert psychic.silenced(game.board, "h.1") == "It is in a miasma."
    game.end_turn()
    assert not markers(game)


def test_a_scan_tells_what_a_blip_hides():
    game = casting("Scan", foes=[blip("b", 9, 0)], doors=[[3, 0]], hides={"b": 3})
    game.aim("p", "cast scan", 9, 0)
    assert "shows 3 × Genestealer" in game.notes()[-1] and game.model("b").profile == "blip"


def test_smite_rolls_against_each_model_in_a_section():
    game = casting("Smite", foes=[stealer(f"s{n}", n, 0) for n in (5, 7, 8)])
    game.aim("p", "cast smite", 5, 0, dice=[3, 4])
    assert [game.alive(f"s{n}") for n in (5, 7, 8)] == [True, False, True]


def test_blast_bursts_a_door_over_those_beside_it():
    game = casting("Blast", doors=[[4, 0]])
    game.aim("p", "cast blast", 4, 0, dice=[4])
    assert "door-4-0" in game.state.destroyed and not game.alive("s")


def test_hellfire_burns_a_section_until_the_casters_next_turn():
    game = casting("Hellfire")
    game.aim("p", "cast hellfire", 5, 0, dice=[2])
    game.end_turn()
    assert not game.alive("s") and (game.state.active, markers(game)) == (0, [])


def test_lightning_leaps_on_after_each_kill():
    game = casting("Lightning Arc", foes=[stealer(f"s{n}", n, 0) for n in (5, 7, 8, 9)])
    game.aim("p", "cast lightning arc", 5, 0, dice=[3, 3, 2])
    assert [game.alive(f"s{n}") for n in (5, 7, 8, 9)] == [False, False, True, True]


@pytest.mark.parametrize(
    ("card", "column", "dice", "luck"),
    [
        ("Smite", 5, [3, 4], Luck(1, 1)),
        ("Lightning Arc", 5, [3, 3], Luck(round(2 / 3 + 4 / 9, 4), 2)),
        ("Blast", 4, [4], Luck(0.5, 1)),
        ("Vortex", 5, [], Luck(2, 2)),
        ("Stasis", 5, [], None),
    ],
)
def test_a_card_that_can_kill_is_one_attack_with_its_odds(card, column, dice, luck):
    doors = [[4, 0]] * (card == "Blast")
    game = casting(card, foes=[stealer(f"s{n}", n, 0) for n in (5, 7)], doors=doors)
    game.aim("p", f"cast {card.lower()}", column, 0, dice=dice)
    attacks = Analysis(game.board, Timeline(game.battle.opening, game.battle.events)).attacks
    assert [Luck(each.expected, each.kills) for each in attacks] == [luck] * bool(luck)


def test_a_vortex_destroys_a_section_wanders_and_decays():
    game = casting("Vortex", foes=[stealer(f"s{n}", n, 0) for n in (5, 9, 17)])
    game.aim("p", "cast vortex", 5, 0)
    assert not game.alive("s5") and game.alive("s9")
    game.end_turn(dice=[2, 3])
    assert not game.alive("s9") and markers(game) == ["vortex"]
    assert kills(game) == {"p": 2}
    game.end_turn(dice=[1, 2])
    assert game.alive("s17") and not markers(game)


def test_assail_throws_an_enemy_back_and_down():
    game = casting("Assail")
    game.aim("p", "cast assail", 5, 0)
    assert game.at("s") == (7, 0) and game.marked("s", Mark.PRONE)


def test_a_jinx_stops_the_guns_and_doors_of_a_section():
    foes = [model("h", "hybrid", 5, 0, facing=LEFT), stealer("s", 8, 0)]
    game = casting("Jinx", foes=foes, doors=[[7, 0]])
    game.aim("p", "cast jinx", 5, 0)
    game.end_turn(dice=[3])
    with pytest.raises(IllegalOrder, match="jinxed"):
        game.shoot("h", "p")
    assert not any("Open" in label for label in game.offers("s"))
    game.end_turn(dice=[2])
    assert not markers(game)


def test_teleport_crosses_doors_and_enemies_within_its_range():
    game = casting("Teleport", doors=[[3, 0]])
    with pytest.raises(IllegalOrder):
        game.aim("p", "cast teleport", 13, 0)
    game.aim("p", "cast teleport", 12, 0)
    assert game.at("p") == (12, 0)


def test_prescience_gives_command_points():
    game = casting("Prescience")
    game.command(2)
    game.do("p", "cast prescience")
    assert game.cp() == 5


def test_stasis_freezes_and_protects_a_section():
    game = casting("Stasis", foes=[stealer("s", 5, 0), stealer("out", 8, 0)])
    game.aim("p", "cast stasis", 5, 0)
    assert [sign.text for sign in game.board.rules.signs(game.board)] == ["Stasis"]
    with pytest.raises(IllegalOrder, match="stasis"):
        game.shoot("p", "s")
    game.end_turn(dice=[6])
    for unit, column in (("s", 3), ("out", 7)):
        with pytest.raises(IllegalOrder):
            game.move(unit, column, 0)


def test_warp_time_gives_action_points_to_friends_in_the_section_for_a_turn():
    game = casting("Warp Time", own=[marine("in", 3, 0), marine("out", 4, 0)])
    game.do("p", "cast warp time")
    assert [game.ap(id) for id in ("p", "in", "out")] == [6, 7, 4]
    game.next_round()
    assert game.ap("in") == 4


def test_a_psychic_power_is_blocked_as_a_card_is():
    game = casting("Smite", profile="grey-knight", foes=[model("h", "magus", 5, 0)])
    game.hold("Temporal Force", side=1)
    game.do("p", "psychic blast", "h")
    game.pick("Temporal Force")
    assert game.alive("h") and not hand(game) and not hand(game, 1)
