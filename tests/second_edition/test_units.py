"""Core 2.1, 2.5 and the rest of 6, with jump packs and teleporting."""

import pytest

from engine.events import Marked
from engine.orders import Choose, Declare, Move
from engine.rules import rule_set
from engine.rules.classic.damage import Blow, injury
from tests.second_edition.test_hand_to_hand import RESERVE, SPARE, duel, fighter, locked, thrown
from tests.second_edition.test_movement import FAR_ORK, moving
from tests.skirmish import Skirmish, board, line, unit

RULES = rule_set("second-edition")
EAST = 3
RIDER = {"profiles": {"guardsman": {"mount": {"move": 8, "attacks": 1}}}}


def test_2_1_1_a_dispersed_squad_may_spread_to_four_inches():
    game = moving(unit("a", "scout", (10, 10), (12, 10)))
    assert 'within 4"' in game.refusal(Move("a", "walk", {"a.2": ((12, 10, 0), (15.1, 10, 0))}))
    game.give(Move("a", "walk", {"a.2": ((12, 10, 0), (15, 10, 0))}))


def test_2_1_2_stragglers_close_ranks_when_they_can():
    game = moving(unit("a", "guardsman", (10, 10), (11, 10), (17, 10))).end_phase()
    assert len(game.board.crowd.of(game.board.members("a")).groups(2)) == 1
    assert not game.state.marks.get("broken")


def test_2_1_2_the_smaller_part_of_a_squad_that_cannot_rejoin_breaks():
    game = moving(unit("a", "guardsman", (10, 10), (11, 10), (30, 10))).end_phase(1, 1)
    assert [(u.models, u.points) for u in game.state.units.values() if u.side == 0] == [
        (("a.1", "a.2"), 20),
        (("a.3",), 10),
    ]
    assert (game.has("broken", "a"), game.has("broken", "a/3")) == (0, 1)


def test_2_1_2_equal_parts_both_break():
    assert moving(unit("a", "guardsman", (10, 10), (30, 10))).end_phase(1, 1).has("broken", "a")


def test_2_1_models_in_combat_are_exempt_from_coherency():
    game = locked(unit("a", "guardsman", (10, 10), (30, 10), weapons=[]), fighter("b", (10, 11)))
    assert not game.end_phase(3, 3).state.marks.get("broken")


def test_2_5_cavalry_move_as_the_mount_add_its_attacks_and_save_one_better():
    game = moving(unit("a", "guardsman", (10, 10)), house_rules=RIDER)
    assert "has 8" in game.refusal(game.step("a", 0, 8.1))
    assert str(injury(game.board, "a.1", Blow(3)).save) == "5+"
    game = Skirmish(
        [fighter("a", (10, 10)), RESERVE],
        [fighter("b", (10, 11), profile="cultist"), SPARE],
        house_rules=RIDER,
    )
    assert thrown(game.skip_to("movement").end_phase(2, 2, 3)) == [2, 1]


def leap(north, *terrain):
    game = moving(unit("a", "assault-marine", (10, 10)), FAR_ORK, *terrain)
    return game, game.step("a", 0, north, "leap")


def test_a_jump_pack_leaps_eighteen_inches_less_six_for_each_storey_cleared():
    game, order = leap(18.1)
    assert 'of the 18"' in game.refusal(order)
    wall = {"kind": "wall", "at": (10, 15), "length": 40, "height": 3}
    game, order = leap(12.1, wall)
    assert "needs 18.1" in game.refusal(order)
    game, order = leap(12, wall)
    assert game.give(order).at("a.1") == (10, 22, 0)


def test_a_squad_leaps_onto_a_roof_in_one_order():
    block = {"kind": "block", "at": (12, 20), "size": (8, 6, 3)}
    game = moving(line("a", "assault-marine", 5, 10), FAR_ORK, block)
    game.give(game.offer("a", "Leap").aim((12, 20, 3)))
    assert {game.at(model)[2] for model in game.board.members("a")} == {3}


def teleporting(*dice):
    game = Skirmish([{"id": "a", "profile": "terminator"}, RESERVE], FAR_ORK).give(
        Choose("teleport")
    )
    return game.skip_to("movement").give(Declare("a", "teleport", at=(20, 20, 0)), *dice)


def test_teleporters_scatter_two_d10_and_are_lost_on_a_double_one():
    assert teleporting(3, 4, EAST).at("a.1") == (27, 20, 0)
    assert teleporting(1, 1).alive("a") == []


def test_6_1_5_an_incapacitated_model_in_combat_dies_without_a_roll():
    game = locked(fighter("a", (10, 10)), fighter("b", (10, 11), profile="terminator"))
    game.board.state = Marked("incapacitated", {"b.1": 1}).apply(game.state)
    assert game.end_phase().alive("b") == []


def test_6_4_a_unit_may_choose_to_break_away_and_is_broken():
    game = Skirmish([fighter("a", (10, 10)), RESERVE], [fighter("b", (10, 11)), SPARE])
    game.give(Declare("a", "break away")).skip_to("movement").end_phase(6, 3, 2, 2)
    assert (game.has("broken", "a"), game.at("a.1")[1]) == (1, pytest.approx(6, abs=0.3))


def test_6_4_a_large_model_pushes_past_without_penalty():
    game = locked(unit("a", "ogryn", (10, 9.7)), fighter("b", (10, 11)))
    assert (game.give(game.step("a", 0, -5)).rolls(), game.has("broken", "a")) == ([], 0)


def test_a_force_weapon_adds_mastery_to_strength_and_banishes_daemons():
    def blow_on(victim):
        opening = board(
            fighter("a", (10, 10), profile="codicier"), fighter("b", (20, 20), profile=victim)
        )
        weapon, user = (
            opening.catalogue.weapons["force-staff"],
            opening.catalogue.profiles["codicier"],
        )
        return injury(opening, "b.1", Blow.struck(weapon, user))

    assert (str(blow_on("carnifex").wound), blow_on("bloodletter").wounds(1)) == ("5+", (0, 1))


def test_a_thunder_hammer_needs_no_roll_to_wound():
    game = duel(4, 3, blue=["thunder-hammer"])
    assert (len(game.rolls()), game.alive("b")) == (2, [])


def test_a_weapon_in_both_hands_gives_no_extra_die():
    assert thrown(duel(3, 3, blue=["two-handed-power-axe", "laspistol"])) == [1, 1]


@pytest.mark.parametrize(
    "army", ["Space Marines", "Orks", "Eldar", "Imperial Guard", "Tyranids", "Chaos"]
)
def test_each_army_has_troops_a_commander_and_a_strategy_rating(army):
    codex = RULES.catalogue()
    troops = [troop for troop in codex.profiles.values() if troop.army == army]
    assert len(troops) >= 4
    assert any("commander" in troop.special for troop in troops)
    assert army in codex.charts.strategy_ratings


def test_2_5_cavalry_climb_no_ladders():
    ruin = {"kind": "ruin", "at": (20, 20), "size": (8, 8), "access": "ladders"}
    foot, top = map(tuple, board(terrain=ruin).table.ladders[0].round(3).tolist())
    climb = Move("a", "run", {"a.1": (foot, top)})
    assert moving(unit("a", "guardsman", foot), FAR_ORK, ruin).give(climb).at("a.1") == top
    rider = moving(unit("a", "guardsman", foot), FAR_ORK, ruin, house_rules=RIDER)
    assert "blocked" in rider.refusal(climb)
