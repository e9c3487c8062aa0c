"""The turn, movement and morale."""

import numpy as np
import pytest

from engine.events import Marked, Wounded
from engine.orders import Declare, Move
from engine.rules.common.contact import in_combat
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission.warlords import command
from engine.rules.waffle.nerve import overlooking_losses, share_lost
from tests import skirmish
from tests.skirmish import unit
from tests.waffle.staging import Game, file, row, staged

WOOD = {"kind": "wood", "at": [20, 14], "size": [10, 5]}
MARSH = {"kind": "marsh", "at": [20, 14], "size": [10, 4]}


def three_and_one(**keys):
    blue = [unit(id, "us", (x, 10)) for id, x in (("a", 10), ("c", 20), ("d", 30))]
    return Game(blue, [(20, 45)], **keys)


def test_warlords_leadership_is_added_to_the_roll_off_and_ties_roll_again():
    game = Game([(20, 10)], [(20, 45)], us={"leadership": 10})
    assert game.next_turn(1, 3, 2, 5).prompt.side == 1  # 11 all, and then 12 to 13
    assert game.next_turn(2, 3).prompt.side == 0


def test_the_loser_of_the_first_roll_off_seizes_the_initiative_on_a_six():
    assert Game([(20, 10)], [(20, 45)], first=None, dice=(6, 1, 5)).prompt.side == 0
    assert Game([(20, 10)], [(20, 45)], first=None, dice=(6, 1, 6)).prompt.side == 1


def test_sides_alternate_and_the_larger_finishes_in_a_row():
    game, order = three_and_one(), []
    for id in ("c", "b", "a"):
        order.append(game.prompt.side)
        game.stand(id).finish()
    assert order == [0, 1, 0]
    assert (game.prompt.side, list(game.prompt.units)) == (0, ["d"])


def test_a_unit_is_activated_once_a_turn_and_finishes_before_the_next_begins():
    game = three_and_one().stand("a")
    assert "is active" in game.refusal(Move("c", "walk"))
    game.finish().stand("b").finish()
    assert "Activate a unit" in game.refusal(Move("a", "walk"))
    assert "a" in game.next_turn(6, 1).prompt.units


def test_an_activation_moves_then_shoots_then_assaults():
    game, phases = Game([(20, 10)], [(20, 20)]), []
    while game.prompt.side == 0:
        phases.append(game.state.phase)
        game.end_phase()
    assert phases == ["movement", "shooting", "assault"]


@pytest.mark.parametrize("by", ["leadership", "initiative"])
def test_activation_by_leadership_moves_everyone_before_anyone_shoots(by):
    game, seen = Game([(20, 10)], [(20, 40)], them={by: 9}, options={"activation": by}), []
    for _ in range(4):
        seen.append((game.state.phase, *game.prompt.units))
        game.end_phase(*(6, 1) * (len(seen) == 4))
    assert seen == [("movement", "b"), ("movement", "a"), ("shooting", "b"), ("shooting", "a")]


def test_infantry_move_six_inches_and_keep_an_inch_from_the_enemy():
    game = Game([(20, 10)], [(20, 17.5)])
    assert "has 6" in game.refusal(game.step("a", 6.1, 0))
    assert 'within 1"' in game.refusal(game.step("a", 0, 5.6))
    assert game.walk(5.5).y("a.1") == 15.5


def test_a_unit_must_end_its_move_in_a_two_inch_chain():
    game = Game(row(2, 10), [(20, 40)])
    apart = Move("a", "walk", {"a.2": ((21.5, 10, 0), (23.1, 10, 0))})
    assert 'within 2"' in game.refusal(apart)
    game.give(Move("a", "walk", {"a.2": ((21.5, 10, 0), (23, 10, 0))}))


def test_difficult_terrain_limits_a_move_to_the_higher_of_two_dice():
    assert Game([(20, 10)], [(20, 40)], terrain=WOOD).walk(5, 2, 5).y("a.1") == 15
    game = Game([(20, 10)], [(20, 40)], terrain=WOOD).walk(5, 2, 3)
    assert 'slowed to 3"' in game.question
    assert "has 3" in game.refusal(game.step("a", 0, 4))
    assert game.end_phase().y("a.1") == pytest.approx(13, abs=0.3)


def test_move_through_cover_rolls_three_dice_and_passes_dangerous_terrain():
    game = Game([(20, 10)], [(20, 40)], terrain=MARSH, us={"special": ["move-through-cover"]})
    assert game.walk(5, 1, 1, 5).y("a.1") == 15


def test_dangerous_terrain_wounds_on_a_one_and_armour_may_save():
    game = Game(row(2, 10), [(20, 40)], terrain=MARSH, us={"save": 4})
    assert game.walk(5, 6, 6, 1, 3, 1, 4, 1, 1).alive("a") == [2]


def test_bikes_are_not_slowed_but_endangered_and_beasts_are_neither():
    bike = Game([(20, 10)], [(20, 40)], terrain=WOOD, us={"kind": "bike"}).walk(12, 2)
    assert (bike.y("a.1"), bike.rolls()) == (22, [("dangerous terrain", "2+")])
    assert Game([(20, 10)], [(20, 40)], terrain=WOOD, us={"kind": "beast"}).walk(12).y("a.1") == 22


def test_a_run_is_a_die_that_terrain_does_not_slow_and_forbids_shooting_and_charging():
    game = Game([(20, 10)], [(20, 22)], terrain=WOOD).stand().declare("run", 4)
    assert "has 4" in game.refusal(game.step("a", 0, 4.5, "run"))
    game.give(game.step("a", 0, 4, "run"))
    assert (game.y("a.1"), game.prompt.side) == (14, 1)


def test_a_unit_that_rolls_to_run_and_stays_has_still_run():
    game = Game([(20, 10)], [(20, 18)]).stand().declare("run", 4).end_phase()
    assert (game.y("a.1"), game.prompt.side) == (10, 1)


def test_bikes_turbo_boost_twelve_inches_and_jetbikes_twenty_four():
    bike = Game([(20, 4)], [(40, 44)], us={"kind": "bike"}).stand()
    assert "Run" not in bike.labels()
    assert bike.give(bike.step("a", 0, 12, "boost")).y("a.1") == 16
    jet = Game([(20, 4)], [(40, 44)], us={"kind": "jetbike"}).stand()
    assert jet.give(jet.offer("a", "Turbo").aim((20, 40, 0))).y("a.1") == pytest.approx(
        28, abs=0.01
    )


def test_jump_troops_pass_over_terrain_and_test_where_they_land_in_it():
    block = {"kind": "block", "at": [20, 15], "size": [30, 2, 6]}
    game = Game(row(3, 10), [(20, 40)], terrain=block, us={"kind": "jump"})
    assert "of the 12" in game.refusal(game.step("a", 0, 12.5, "leap"))
    assert game.give(game.offer("a", "Fly").aim((21.5, 21, 0))).y("a.1") == 21
    game = Game([(20, 4)], [(20, 40)], terrain=WOOD, us={"kind": "jump"})
    assert not game.give(game.step("a", 0, 10, "leap"), 1).alive("a")


def test_jet_packs_thrust_two_dice_in_place_of_a_charge():
    game = (
        Game([(20, 10)], [(20, 40)], us={"kind": "jet-pack"}).to_assault().declare("thrust", 3, 4)
    )
    assert game.give(game.step("a", 0, -7, "thrust")).y("a.1") == 3


def test_a_fall_is_borrowed_from_second_edition_and_can_be_switched_off():
    block = {"kind": "block", "at": [20, 10], "size": [4, 4, 4]}
    game = Game([(20, 11.4, 4)], [(20, 40)], terrain=block)
    game.give(game.offer("a", "Jump down").aim((20, 14, 0)), 4)
    assert (game.needs("to wound"), game.alive("a")) == (["4+"], [])
    game = Game([(20, 11.4, 4)], [(20, 40)], terrain=block, options={"falling": False})
    assert "Jump down" not in game.labels()


def losing(killed, *then, red=None, **keys):
    """Blue shoots so many of four dead, and Red does not react."""
    game = Game([(20, 10)], red or file(4, 24), gun={"shots": killed}, **keys)
    return game.shoot(*[6] * 2 * killed).end_phase(*then)


def test_losing_a_quarter_pins_and_losing_half_routs():
    assert not losing(1, 4, 4).has("gone to ground", "b")
    pinned = losing(1, 4, 5, 2).finish()
    assert pinned.has("gone to ground", "b") and not pinned.has("falling back", "b")
    routed = losing(2, 4, 5, 3, 4)
    assert routed.has("falling back", "b") and routed.y("b.3") == pytest.approx(34, abs=0.6)
    assert losing(1, red=file(5, 24)).rolls() == []


def test_without_the_thresholds_losing_a_quarter_routs():
    game = losing(1, 4, 5, 1, 1, options={"morale_thresholds": False})
    assert game.has("falling back", "b")


def test_a_double_one_always_passes():
    assert not losing(2, 1, 1, them={"leadership": 0}).has("falling back", "b")


def test_models_that_reach_the_edge_are_lost_one_by_one():
    game = Game([(20, 20)], file(4, 38.5, pitch=2.5), gun={"shots": 2})
    assert game.shoot(6, 6, 6, 6).end_phase(6, 6, 1, 1).alive("b") == [3]


def test_faster_troops_fall_back_three_dice():
    assert losing(2, 6, 6, 1, 1, 1, them={"kind": "beast"}).has("falling back", "b")


def test_a_regrouped_unit_moves_three_inches_snap_fires_and_cannot_charge():
    game = losing(2, 6, 6, 1, 1, red=row(4, 18), them={"weapons": ["blade", "laspistol"]}).finish()
    assert game.labels("b") == ["Try to regroup"]
    game.declare("activate", 4, 4, unit="b")
    assert "has 3" in game.refusal(game.step("b", 0, -4))
    game.walk(-3, unit="b").shoot(1, 1, 6, 1, unit="b", target="a")
    assert game.needs("to hit") == ["5+", "5+"] and game.state.turn == 2


def test_a_quarter_of_a_unit_regroups_only_on_a_double_one():
    game = losing(3, 6, 6, 1, 1).declare("activate", 1, 2, 1, 1, 6, 1, unit="b")
    assert game.needs("Regroup test") == ["2 or less"] and game.has("falling back", "b")


def test_a_unit_that_is_falling_back_fails_further_checks():
    blue = [unit("a", "us", (20, 10)), unit("c", "us", (23, 10))]
    game = Game(blue, file(4, 20), options={"morale_thresholds": False})
    game.shoot(6, 6).end_phase(6, 6, 1, 1).finish().declare("activate", 6, 6, 1, 1, unit="b")
    game.stand("c").finish(6, 1).shoot(6, 6, 1, 1)
    assert game.rolls()[-1] == ("inches fallen back", "") and not game.needs("Morale check")


def test_a_unit_gone_to_ground_loses_its_next_activation_and_no_more():
    game = losing(1, 6, 6, 1).finish()
    assert game.labels("b") == ["Activate"]
    assert "gone to ground" in game.refusal(game.step("b", 0, 1))
    game.give(Declare("b", "activate"), 1, 6)
    assert "Move" in game.labels("b")


def test_once_the_warlord_is_dead_a_vehicle_does_not_take_command():
    blue = [unit("a", "us", (20, 10)), unit("c", "runt", (30, 10)), unit("tank", "rhino", (9, 9))]
    opening = staged(blue, [(20, 45)], us={"leadership": 9})
    opening = opening.supposing(Marked(Mark.WARLORD, {"a.1": 1}))
    assert command(opening, 0) == 9
    assert command(opening.supposing(Wounded("a.1", 0, "shooting")), 0) == 8


def test_losses_in_an_assault_leave_the_share_lost_to_shooting_as_it_was():
    board = staged(row(3, 10), [(20, 45)])
    board = board.supposing(Marked(Mark.MUSTERED, {"a": 3}), Wounded("a.1", 0, "shooting"))
    for event in overlooking_losses(board, iter([Wounded("a.2", 0, "hand-to-hand")])):
        board.state = event.apply(board.state)
    assert share_lost(board, "a") == pytest.approx(1 / 3)


@pytest.mark.parametrize("rules", ["waffle", "second-edition", "battle-manual"])
def test_one_who_starts_within_an_inch_of_an_enemy_cannot_walk_into_a_fight_over_a_wall(rules):
    """He keeps the 0.7 inches that he had, but across a wall that is contact."""
    wall = {"kind": "wall", "at": [20, 20], "length": 2}
    ours, theirs = unit("a", "guardsman", (21.6, 21.4)), unit("b", "guardsman", (20, 20.82))
    board = skirmish.board(ours, theirs, [wall], rules=rules)
    assert not in_combat(board, "a")
    places = np.array([(20, 19.11, 0), (20, 22.53, 0)])
    assert board.rules.walkers(board, "a").barred(places).tolist() == [True, False]
