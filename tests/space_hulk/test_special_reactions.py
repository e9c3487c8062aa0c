"""A special action draws overwatch as any other does."""

from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import LEFT, Hulk, marine, model, stealer
from tests.space_hulk.test_leaping import KILL, MISS, firers

HALL = "a" * 10 + "\n" + "a" * 10


def watched(actor, *others, plan=HALL):
    game = Hulk(plan, [actor], [marine("m", 9, 0, facing=LEFT), *others])
    game.mark(Mark.ON_WATCH, "m.1")
    return game


def test_casting_a_card_draws_overwatch():
    game = watched(model("p", "chief-librarian", 0, 0))
    game.hold("Prescience")
    game.do("p", "cast prescience", dice=KILL)
    assert not game.alive("p")


def test_stepping_out_of_a_phase_field_draws_overwatch():
    game = watched(model("h", "trouper", 0, 0, weapons=["phase-field"]))
    game.aim("h", "phase", 3, 0, dice=KILL)
    assert not game.alive("h")


def test_a_power_field_that_burns_out_leaves_its_thrower_to_overwatch():
    game = watched(model("g", "space-marine", 0, 0, weapons=["power-field-generator"]))
    game.aim("g", "throw a field", 3, 0, dice=[3, *KILL])
    assert not game.alive("g")


def test_each_assault_and_step_of_a_deathdance_draws_overwatch():
    game = watched(model("h", "trouper", 0, 0), stealer("s", 1, 0))
    game.do("h", "deathdance", "s", dice=[6, 1, 1, 1, *MISS])
    game.pick("follow", dice=KILL)
    assert (firers(game), game.alive("h")) == (["h", "m", "m"], False)


def test_a_death_step_draws_overwatch():
    game = watched(model("h", "solitaire", 0, 0), stealer("s", 1, 0))
    game.do("h", "assault", "s", dice=[6, 6, 1, 1, 1, *MISS])
    game.do("h", "death-step", dice=KILL)
    assert not game.alive("h")
