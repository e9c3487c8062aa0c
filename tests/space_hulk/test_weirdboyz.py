"""Weirdboyz and their Minderz."""

import pytest

from engine.events import HandChanged, Moved, PhaseBegan, Wounded
from engine.orders import Choose, IllegalOrder
from engine.rules.space_hulk import psychic
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.races.minderz import MOOD, PANIC
from tests.space_hulk.staging import LEFT, Hulk, board, marine, model, stealer
from tests.space_hulk.test_orks import FAR_OFF, HALL, SMITE, blows, boy, coven, need, recruit_plays


@pytest.mark.parametrize(("second", "cards"), [([], 3), ([model("x", "weirdboy", 1, 1)], 4)])
def test_a_weirdboy_draws_a_new_hand_by_the_dice_each_turn(second, cards):
    game = coven("aaa..........z\naaa", [*second, model("n", "minder", 0, 1)], cards=("Aura",) * 4)
    game.end_turn()
    game.end_turn(dice=[3])
    assert len(psychic.hand_of(game.board, 0)) == cards


def test_the_ork_turn_brings_blips_and_then_cards():
    game = coven(FAR_OFF)
    began = [e.phase for e in game.battle.events if isinstance(e, PhaseBegan)]
    assert began == ["reinforcements", "weirdboy cards", "actions"]


@pytest.mark.parametrize(("face", "survives"), [(1, False), (2, True)])
def test_brain_bursta_always_kills_and_on_a_one_kills_the_weirdboy_too(face, survives):
    game = coven(HALL, foes=[marine("m", 9, 0)], cards=("Smite", "Aura"))
    game.do("w", "brain-bursta", "m", dice=[face])
    assert (game.alive("m"), game.alive("w")) == (False, survives)
    assert psychic.hand_of(game.board, 0) == ()


def test_brain_bursta_reaches_eight_squares_and_only_an_aura_stops_it():
    game = coven(HALL, foes=[model("z", "zoanthrope", 10, 0)])
    game.rule(HandChanged(psychic.HAND, 1, ("Power Force", "Aura")))
    with pytest.raises(IllegalOrder):
        game.do("w", "brain-bursta", "z")
    game.move("w", 2, 0)
    game.do("w", "brain-bursta", "z")
    game.give(Choose("Aura"), dice=[6])
    assert game.alive("z")
    assert (psychic.hand_of(game.board, 1), game.ap("w")) == (("Power Force",), 3)


def test_the_waaagh_needs_a_cheer_lifts_the_mob_for_a_turn_and_is_cast_once():
    game = coven(HALL, [boy("o", 4, 0)], [marine("m", 8, 0, facing=LEFT)])
    with pytest.raises(IllegalOrder, match="cheered"):
        game.do("w", "waaagh")
    game.do("w", "cheer", "minder")
    game.do("w", "waaagh")
    assert (game.ap("o"), game.ap("w"), psychic.hand_of(game.board, 0)) == (6, 0, ())
    assert (need(game, "o", "m"), need(game, "m", "o")) == (5, 5)
    assert (blows(game, "o")[1], blows(game, "w")[1]) == (0, -1)
    game.end_turn()
    game.end_turn(dice=[1])
    assert (game.ap("o"), need(game, "o", "m"), need(game, "m", "o")) == (5, 6, 4)
    game.do("w", "cheer", "minder")
    with pytest.raises(IllegalOrder):
        game.do("w", "waaagh")


def test_the_waaagh_banishes_terror():
    foes = [model("t", "hive-tyrant", 8, 0)]
    game = coven(HALL, [boy("o", 4, 0, facing=LEFT)], foes, doors=[[6, 0]])
    game.do("w", "cheer", "minder")
    game.do("w", "waaagh")
    game.move("o", 6, 0, facing=90)
    assert not game.marked("o", Mark.TERRIFIED)


def unminded(face, others=(), foe=(11, 0)):
    orks = [model("w", "weirdboy", 4, 0), model("minder", "minder", 0, 0, facing=LEFT), *others]
    game = Hulk(
        FAR_OFF, orks, [model("s", "termagant", *foe), stealer("far", 13, 0)], opening=[1, 1]
    )
    game.end_turn()
    game.end_turn(dice=[face, 1])
    game.rule(HandChanged(psychic.HAND, 0, SMITE))
    return game


@pytest.mark.parametrize(
    ("face", "allowed"),
    [(1, ""), (2, "back"), (3, "on bursta"), (4, "bursta"), (5, "on back"), (6, "on back bursta")],
)
def test_a_weirdboy_without_a_minder_rolls_on_the_table(face, allowed):
    orders = {
        "on": lambda game: game.move("w", 5, 0),
        "back": lambda game: game.move("w", 3, 0),
        "bursta": lambda game: game.do("w", "brain-bursta", "s", dice=[2]),
    }
    for name, order in orders.items():
        if name in allowed:
            order(unminded(face))
        else:
            with pytest.raises(IllegalOrder):
                order(unminded(face))


def test_a_weirdboy_comes_to_his_senses_in_a_minders_sight():
    game = unminded(1)
    game.do("minder", "turn about")
    assert not game.marked("w", MOOD)


def test_a_berserk_weirdboy_left_standing_attacks_by_himself_and_stops_at_a_kill():
    game = unminded(3, foe=(7, 0))
    game.rule(HandChanged(psychic.HAND, 0, ()))
    game.end_turn(dice=[6, 1])
    assert (game.at("w"), game.alive("s")) == ((6, 0), False)


def test_a_bought_weirdboy_needs_two_minderz():
    codex = board(HALL, [boy("o", 0, 0)], [stealer("s", 5, 0)]).catalogue
    weirdboy, minder = ("weirdboy", ("force-spear",)), ("minder", ())
    assert codex.breaches([[weirdboy, minder]]) == ["Each Weirdboy needs two Minderz."]
    assert not codex.breaches([[weirdboy, minder, minder]])


def test_a_force_spear_adds_the_cards_laid_down():
    game = coven(HALL, foes=[marine("m", 2, 0, facing=LEFT)])
    game.do("w", "assault", "m")
    game.give(Choose("Smite"), dice=[4, 4])
    assert not game.alive("m")


def test_a_weirdboy_who_has_lost_his_minderz_takes_to_no_others():
    game = coven(FAR_OFF, [model("new", "minder", 2, 0)], foes=[stealer("s", 3, 0)])
    game.rule(Wounded("minder.1", 0, "boltgun"))
    game.do("new", "assault", "s", dice=[1, 6, 6, 6])
    newcomer = [Wounded("minder.1", 1, "reinforcement")]
    newcomer.append(
        Moved("minder", "deploy", {"minder.1": (game.model("minder").fell_at,)}, {"minder.1": 90})
    )
    game.rule(*newcomer)
    game.end_turn()
    game.end_turn(dice=[1, 1])
    assert game.at("minder") == (0, 0) and game.marked("w", MOOD) == 1


def test_recruit_keeps_a_weirdboy_and_his_minder_in_sight():
    """Left to himself, the Weirdboy would turn the corner and leave the Minder behind."""
    plan = "aaaa\n" + "...b\n" * 14 + "cccc"
    orks = [model("w", "weirdboy", 2, 0), model("minder", "minder", 0, 0)]
    game = Hulk(plan, orks, [marine("m", 0, 15, facing=LEFT)], opening=[1, 1])
    game.do("minder", "finish")
    recruit_plays(game)
    assert game.at("w")[1] == 0 and not game.marked("w", PANIC)


def test_a_minder_is_offered_a_move_into_sight_once_his_weirdboy_has_finished():
    orks = [model("w", "weirdboy", 3, 3, facing=180), model("minder", "minder", 0, 0)]
    game = Hulk("aaaa.z\n" + "...b\n" * 3, orks, [marine("m", 5, 0)], opening=[1, 1])
    assert not [label for label in game.offers("minder") if label.startswith("Keep")]
    game.do("w", "finish")
    game.do("minder", "keep company")
    assert (game.at("minder")[0], game.ap("minder")) == (3, 0)


def test_a_weirdboys_mood_lasts_one_turn_and_a_kill_ends_his_fury():
    game = unminded(3, foe=(5, 0))
    game.rule(HandChanged(psychic.HAND, 0, ()))
    game.do("w", "assault", "s", dice=[6, 1])
    with pytest.raises(IllegalOrder, match="out of control"):
        game.move("w", 5, 0)
    game.end_turn()
    game.end_turn(dice=[6, 1])
    assert not game.marked("w", MOOD)
