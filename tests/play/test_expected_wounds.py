"""The wounds that an attack takes off a tough target, against figures worked by hand."""

import pytest

from app.play.prospects import of_offer
from app.play.tools import in_brief
from engine.actions import Intent, Offer
from engine.odds import Odds, mean
from tests import skirmish
from tests.skirmish import unit
from tests.waffle import staging


def facing(rules, weapon, target, inches=15, **keys):
    gunner = unit("a", "space-marine", (10, 10), weapons=[weapon])
    return skirmish.board(gunner, unit("b", target, (10, 10 + inches)), rules=rules, **keys)


def shot(*arguments, **keys):
    board = facing(*arguments, **keys)
    return board.rules.shooting_odds(board, "a", "b")


def test_a_bolt_cannot_kill_an_ogryn_but_may_wound_it():
    """It hits on 3+ and wounds on 5+, and its -1 leaves no save."""
    odds = shot("battle-manual", "boltgun", "ogryn", options={"pre_measuring": True})
    assert (mean(odds.kills), odds.wounds) == (0, pytest.approx(2 / 3 * 1 / 3))


def test_wounds_beyond_the_last_are_not_counted():
    """3+ and 2+, and then 2D6 is worth all three wounds unless it is a double one."""
    odds = shot("second-edition", "lascannon", "ogryn")
    assert odds.wounds == pytest.approx(2 / 3 * 5 / 6 * (3 - 1 / 36))


def test_a_flame_wounds_whoever_is_under_it():
    """It cannot miss, wounds on 5+, and its -2 leaves no save."""
    assert shot("second-edition", "flamer", "tyranid-warrior", 6).wounds == pytest.approx(1 / 3)


def test_a_lascannon_at_a_carnifex():
    """3+ and 2+, with no save against AP 2."""
    odds = shot("waffle", "lascannon", "carnifex")
    assert odds.wounds == pytest.approx(2 / 3 * 5 / 6)
    assert in_brief(odds) == "0.6 wounds, 0% to kill"


def test_a_lascannon_at_a_rhino():
    """Against armour 11 a 2 glances and 3+ penetrates. Then a 6 explodes it, for all three."""
    odds = shot("waffle", "lascannon", "rhino")
    assert odds.wounds == pytest.approx(2 / 3 * (1 / 6 + 4 / 6 * (5 / 6 + 3 / 6)))
    assert in_brief(odds) == "0.7 hull points, 7% to kill"


def test_a_blow_in_waffle_edition():
    """The quicker strikes first, on 4+ and 4+."""
    board = staging.staged([(20, 10)], [(20, 20)], us={"initiative": 5}, them={"wounds": 3})
    assert board.rules.melee_odds(board, "a", "b").wounds == pytest.approx(1 / 4)


def test_a_duel_in_second_edition():
    """A die each and nothing to choose between them: each point of the lead wounds on 4+."""
    twin = {"ork-boy": {"wounds": 9, "strength": 4, "toughness": 4, "save": None, "weapons": []}}
    duellists = unit("a", "ork-boy", (10, 10)), unit("b", "ork-boy", (10, 20))
    board = skirmish.board(*duellists, house_rules={"profiles": twin})
    hits = (5 * 1 + 4 * 2 + 3 * 3 + 2 * 4 + 1 * 5 + 5) / 36  # the last 5 are the foe's fumbles
    assert board.rules.melee_odds(board, "a", "b").wounds == pytest.approx(hits / 2)
    assert board.rules.melee_odds(board, "b", "a").wounds == pytest.approx(hits / 2)


def test_a_duel_in_the_battle_manual_is_as_bloody_for_either_twin():
    duellists = unit("a", "ogryn", (10, 10)), unit("b", "ogryn", (10, 20))
    board = skirmish.board(*duellists, rules="battle-manual")
    first, second = (board.rules.melee_odds(board, *pair) for pair in ("ab", "ba"))
    assert first.wounds == pytest.approx(second.wounds) and first.wounds > 3 * mean(first.kills)


@pytest.mark.parametrize(("inches", "wounds"), [(0.5, 0), (3, 1 / 6), (5, 1 / 2 * 5 / 2), (12, 3)])
def test_a_fall(inches, wounds):
    """Against Toughness 5, Strength 3 needs a 6 and 5 a 4+. A D6 takes 2.5 of three wounds."""
    bare = {"profiles": {"ogryn": {"save": None}}}
    board = facing("second-edition", "boltgun", "ogryn", house_rules=bare)
    assert board.rules.fall_odds(board, "b.1", inches).wounds == pytest.approx(wounds)


def test_common_soldiers_are_told_by_their_kills_alone():
    odds = shot("second-edition", "boltgun", "ork-boy")
    assert (odds.wounds, in_brief(odds)) == (None, "56% to kill")
    assert in_brief(Odds((0, 0, 1), wounds=2.2)) == "2.0 kills"


def test_an_attack_that_may_not_happen_wounds_so_much_less():
    assert Odds((0, 1), wounds=3).provided(1 / 3).wounds == pytest.approx(1)


def test_the_panel_gives_the_wounds_above_the_kills():
    board = facing("waffle", "lascannon", "carnifex")
    offer = Offer("Shoot", Intent.ATTACK, odds=lambda: board.rules.shooting_odds(board, "a", "b"))
    assert list(of_offer(board, offer, True).charts) == [
        "Wounds: 0.56 on average\nKills: 0.00 on average"
    ]


def test_the_loss_of_one_model_at_most_is_a_chance_and_of_more_an_average():
    assert in_brief(Odds((0.75, 0.25), (0.3, 0.7))) == "25% to kill, 70% to lose one"
    assert in_brief(Odds((0.75, 0.25), (0.3, 0.4, 0.3))) == "25% to kill, 1.0 lost"
