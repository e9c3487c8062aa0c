"""What the AI does with the special actions that races and wargear offer."""

import pytest

from engine.ai import advise
from engine.orders import Declare
from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import UP, Hulk, marine, model, stealer
from tests.space_hulk.test_orks import coven

HALL = "aaabbbcccddd"


def worth(game, unit, label):
    return next(o for name, o in game.offers(unit).items() if name.startswith(label)).worth()


def smiting(second="necron-warrior"):
    foes = [model("n", "necron-warrior", 6, 0), model("p", second, 7, 0)]
    game = Hulk(HALL, [marine("m", 0, 0, profile="epistolary")], foes)
    game.hold("Smite")
    return game


@pytest.mark.parametrize("player", ["recruit", "veteran"])
def test_the_best_special_action_is_taken_whichever_rule_offers_it(player):
    game = coven(HALL, foes=[marine("m", 6, 0)], cards=("Assail", "Power Force"))
    assert 0 < worth(game, "w", "Assail") < worth(game, "w", "Brain Bursta")
    assert advise(game.battle, player).order == Declare("w", "brain-bursta", "m")


def test_a_model_on_overwatch_does_not_give_it_up_for_a_stance():
    game = Hulk(HALL, [model("w", "wych", 0, 0)], [stealer("s", 5, 0)])
    game.mark(Mark.SPENT, "w.1", game.ap("w") - 2)
    assert worth(game, "w", "Defensive Stance") > 0
    game.mark(Mark.ON_WATCH, "w.1")
    assert worth(game, "w", "Defensive Stance") == 0


def test_no_card_is_wasted_on_a_section_that_a_pariah_shields():
    assert worth(smiting(), "m", "Smite") > 0
    assert worth(smiting("pariah"), "m", "Smite") == 0


def test_the_veteran_names_an_action_that_it_aims():
    assert "“Smite (2 AP)”" in advise(smiting().battle, "veteran").reason


def test_a_minder_keeps_company_short_of_a_watched_corridor():
    orks = [model("w", "weirdboy", 0, 0), model("minder", "minder", 1, 0)]
    marines = [marine("watcher", 3, 8, facing=UP), marine("bait", 9, 0)]
    game = Hulk("a" * 10 + "\n...b" * 8, orks, marines, opening=[1, 1])
    game.do("w", "finish")
    game.do("minder", "keep company")
    assert game.at("minder") == (2, 0)
