"""What one rule leaves behind for another: a counter, a loss, a move or a kill."""

import pytest

from engine.events import CloudChanged, Marked, PhaseBegan, Split
from engine.orders import Choose, Declare, Move, Shoot
from engine.rules.classic.damage import Blow, injury
from engine.rules.second_edition.nerve.psychology import scare_the_broken
from engine.rules.second_edition.psychic.casts import Cast
from engine.rules.second_edition.psychic.influences import paralyse
from engine.rules.second_edition.psychic.psykers import hindrance
from engine.rules.second_edition.set_up import missions
from engine.state import Unit
from engine.templates import Cloud
from tests.skirmish import Skirmish, board, line, unit

BLUE_SPARE, RED_SPARE = unit("x", "guardsman", (46, 2)), unit("y", "gretchin", (46, 46))
FAIL, GRAZE, EAST = (6, 6), 1, 3


def skirmish(blue, red, *events):
    game = Skirmish([*blue, BLUE_SPARE], [*red, RED_SPARE])
    game.battle.intervene(events)
    return game


def test_a_unit_that_overwatch_mauls_as_it_boards_tests_and_if_it_breaks_stays_outside():
    blue = [unit("v", "rhino", (10, 10)), line("a", "gretchin", 2, 13)]
    game = skirmish(blue, [unit("w", "guardsman", (10, 22))], Marked("overwatch", {"w": 1}))
    game.skip_to("movement").give(Declare("a", "board v.1"))
    game.give(Shoot("w", "a"), 6, 6, *FAIL, 1, 1)
    assert game.has("broken", "a") and game.board.members("a")


def teleported(*events):
    game = Skirmish([{"id": "t", "profile": "terminator", "count": 2}], [RED_SPARE])
    game.give(Choose("teleport")).skip_to("movement").battle.intervene(events)
    return game, Declare("t", "teleport", at=(20, 20, 0))


def test_a_teleporter_has_moved_even_if_he_stays_while_a_comrade_steps_aside():
    game, order = teleported()
    x, y, z = game.give(order, 1, 2, EAST).at("t.1")
    game.give(Move("t", "walk", {"t.1": ((x, y, z), (x, y + 0.5, z))}))
    assert game.has("speed", "t.2")


def test_those_who_teleport_into_a_plasma_ball_are_hit():
    game, order = teleported(CloudChanged("p", Cloud("plasma", (23, 20, 0), 4, "plasma-grenade")))
    assert len(game.give(order, 1, 2, EAST, GRAZE, GRAZE).rolls()) == 4


def test_flight_in_the_enemys_turn_does_not_change_how_fast_a_target_is():
    game = skirmish([], [unit("b", "gretchin", (10, 20))]).skip_to("movement")
    game.dice.faces += [6, 6]
    game.battle.intervene([Marked(name, {"b": 1}) for name in ("broken", "routing")])
    assert game.has("fled", "b") and not game.has("speed", "b.1")


def test_killing_one_who_breaks_away_outside_the_combat_phase_earns_no_follow_up():
    game = skirmish([unit("a", "space-marine", (10, 10))], [unit("b", "gretchin", (10, 11))])
    game.skip_to("movement").dice.faces += [3, 3, 6]
    game.battle.intervene([Marked(name, {"b": 1}) for name in ("broken", "routing")])
    assert not game.alive("b") and "follow up" not in game.end_phase().prompt.question


def test_the_broken_flee_from_what_they_fear_only_in_the_turn_that_it_moves():
    units = [unit("a", "guardsman", (10, 10)), unit("b", "guardsman", (40, 10))]
    brood = [unit("c", "lictor", (40, 15)), unit("d", "termagant", (20, 40))]
    sides = [{"name": each["id"], "units": [each]} for each in units]
    staged = board(sides=[*sides, {"name": "c", "units": brood}], first="a")
    stalked = staged.supposing(Marked("broken", {"b": 1}), Marked("speed", {"c.1": 6}))

    def flees(side, *events):
        return any(scare_the_broken(stalked.supposing(PhaseBegan(1, side, "movement"), *events)))

    assert (flees(2), flees(0), flees(2, Marked("brave", {"d": 1}))) == (True, False, False)


def test_a_psyker_who_is_on_fire_uses_no_powers_in_his_turn():
    staged = board(unit("a", "lexicanium", (10, 10)), RED_SPARE)
    alight = staged.supposing(Marked("burning", {"a.1": 4}), Marked("busy", {"a.1": 1}))
    assert hindrance(alight, "a.1") == "on fire"


def test_hypnotic_gaze_holds_a_batterys_crew_and_not_its_gun():
    battery = unit("b", "guardsman", (10, 14), {"profile": "rapier", "at": (12, 14)})
    staged = board(unit("a", "hive-tyrant", (10, 10)), battery)
    (use,) = paralyse(Cast(staged, "a.1", "hypnotic-gaze", 1))
    assert use.affected == ["b.1"]


def test_strays_remember_that_they_have_faced_terror():
    squad = unit("a", "guardsman", (10, 10), (11.5, 10), (30, 10))
    game = skirmish([squad], [], Marked("faced terror", {"a": 1}))
    game.skip_to("movement").end_phase(1, 1)
    assert game.has("faced terror", "a/3")


def test_a_squad_and_its_strays_raid_as_one():
    raiders = board([BLUE_SPARE, line("a", "guardsman", 10, 42, x=14)], RED_SPARE)
    strays = Unit("a/9", "Strays", 0, ("a.9", "a.10"), 20)
    mission = Marked("mission card 0", {"dawn-raid": 1}), Marked("zone", {"Blue": 1, "Red": 2})
    now = raiders.supposing(*mission, Split("a", strays))
    assert missions.points(now, 0) == 5


@pytest.mark.parametrize("state", ["frenzied", "stupid"])
def test_the_frenzied_and_the_stupid_are_not_frightened_by_a_weapon(state):
    staged = board(unit("a", "guardsman", (10, 10)), RED_SPARE)
    hit = Blow(4, traits=("fear",))
    assert injury(staged, "a.1", hit).frightens
    assert not injury(staged.supposing(Marked(state, {"a": 1})), "a.1", hit).frightens
