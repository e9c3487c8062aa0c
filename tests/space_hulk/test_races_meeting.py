"""Where one race's rules meet another's, and where the odds must follow a special rule."""

import pytest
from pytest import approx

from engine.events import CloudChanged, Marked, Wounded
from engine.orders import IllegalOrder, Pass
from engine.rules.space_hulk import assault, shots
from engine.rules.space_hulk.harm import leaves_a_body
from engine.rules.space_hulk.marks import COMMAND_POINTS, Mark
from engine.rules.space_hulk.races.harlequins import SHAMED
from engine.rules.space_hulk.races.necrons import FALLEN, Remains
from engine.rules.space_hulk.races.orks import BODY
from engine.rules.space_hulk.races.squigs import REGROWING
from engine.rules.space_hulk.races.tyranids import WEBBED
from engine.rules.space_hulk.races.weirdboyz import WAAAGH
from engine.rules.space_hulk.scene import grid_of
from engine.templates import Cloud
from tests.space_hulk.staging import LEFT, Hulk, board, marine, model, stealer
from tests.space_hulk.test_dark_eldar import drugged
from tests.space_hulk.test_necrons import lord, necron
from tests.space_hulk.test_orks import HALL, bomber, boy, coven, grot
from tests.space_hulk.test_tyranids import armed, beast, brain, facing_marine


def offer_at(game, unit, target, label):
    offers = game.prompt.offers(unit)
    return next(each for each in offers if each.target == target and each.label.startswith(label))


def test_a_venom_cannons_odds_count_the_crystals():
    """The shot needs a 3. The crystals need a 6 against a Terminator, and a 2 against a Gaunt."""
    gaunt = beast("termagant", 5, 0, id="g")
    game = armed("venom-cannon", foe=3, others=[facing_marine(4, 0, id="n")], friends=[gaunt])
    odds = offer_at(game, "t", "m", "Venom Cannon").odds()
    assert odds.kills == approx((1 / 3, 2 / 3 * 5 / 6, 2 / 3 * 1 / 6))
    assert odds.losses[1] == approx(2 / 3 * 5 / 6)


def test_a_wraith_that_phases_out_of_a_venom_shot_still_faces_the_crystals():
    hive = [beast("tyranid-warrior", 0, 0, weapons=["venom-cannon"])]
    game = Hulk(HALL, hive, [necron("n", 4, 0, profile="wraith")])
    odds = offer_at(game, "t", "n", "Venom Cannon").odds()
    assert odds.kills[1] == approx(4 / 9 + 2 / 9 * 1 / 36)
    game.shoot("t", "n", dice=[3, 2, 6, 6])
    assert not game.alive("n")


def test_a_web_needs_one_roll_against_a_wraith_and_shows_its_chance():
    hive = [beast("termagant", 0, 0, weapons=["strangleweb"])]
    game = Hulk(HALL, hive, [necron("n", 4, 0, profile="wraith")])
    assert "Knocks N down: 67%." in offer_at(game, "t", "n", "Strangleweb").details()
    game.shoot("t", "n", dice=[3])
    assert game.marked("n", WEBBED) and game.marked("n", Mark.PRONE)


def test_a_web_does_not_outlast_its_victim():
    hive = [beast("termagant", 0, 0, weapons=["strangleweb", "devourer"])]
    game = Hulk(HALL, hive, [necron("n", 4, 0), necron("kin", 6, 0)])
    game.shoot("t", "n", dice=[6])
    game.shoot("t", "n", "devourer", dice=[6])
    assert (game.marked("n", FALLEN), game.marked("n", WEBBED)) == (Remains.FACE_DOWN, 0)


def test_the_odds_of_a_warp_blast_know_of_a_pariah():
    game = brain(foes=[necron("n", 3, 0), necron("p", 4, 0, profile="pariah")])
    blast = offer_at(game, "z", "n", "Warp Blast")
    assert blast.odds().kills == (1,) and blast.worth() == 0


def test_a_brain_bursta_is_not_offered_against_a_pariah():
    game = coven(HALL, foes=[necron("p", 4, 0, profile="pariah")])
    with pytest.raises(IllegalOrder):
        game.do("w", "brain-bursta", "p")


def test_toughness_and_a_domino_field_are_no_help_against_psychic_powers():
    eldar = [model("w", "dark-eldar-warrior", 3, 0), model("h", "great-harlequin", 4, 0)]
    game = drugged(("Toughness",), HALL, eldar, [stealer("s", 11, 0)])

    def need(weapon, column):
        square = (column, 0, 0)
        return shots.hit_on(game.board, shots.Shot("s.1", weapon, square), square).need

    assert (need("smite", 3), need("warp-blast", 3), need("boltgun", 3)) == (2, 1, 6)
    assert (need("lightning-arc", 4), need("boltgun", 4), need("conversion-beamer", 4)) == (3, 6, 6)


def test_a_bombs_odds_keep_the_drugs_secret():
    eldar = [model("w", "dark-eldar-warrior", 4, 0)]
    game = drugged(("Toughness",), HALL, eldar, [bomber(3, 0)])
    game.end_turn()
    assert game.offers("b")["Set off the bomb (1 AP)"].odds().kills[1] == approx(35 / 36)


def test_a_bomber_who_blows_himself_up_leaves_no_bomb_to_loot():
    game = Hulk(HALL, [bomber(3, 0), boy("o", 0, 0)], [stealer("s", 11, 0)])
    game.do("b", "detonate")
    assert not game.alive("b") and not game.marked("b", BODY)


def test_a_flayed_one_does_not_distract_an_ork_in_the_waaagh():
    game = Hulk(HALL, [boy("o", 0, 0)], [necron("n", 1, 0, profile="flayed-one")])
    assert assault.fighters(game.board, "o.1", "n.1")[0].plus == -2 + 1 - 1
    game.rule(Marked(WAAAGH, {"A": 1}))
    assert assault.fighters(game.board, "o.1", "n.1")[0].plus == -2 + 1 + 1


def test_a_carnifex_in_the_hive_kills_a_necron_for_good():
    game = Hulk(HALL, [beast("hive-carnifex", 0, 0)], [necron("n", 1, 0), necron("kin", 3, 0)])
    game.do("t", "assault", "n", dice=[6, 6, 6, 6, 1])
    assert not game.alive("n") and not game.marked("n", FALLEN)


def test_a_warp_blast_and_an_acid_blob_leave_nothing_for_an_orb():
    game = brain(foes=[necron("n", 4, 0), lord(7, 0, gear=["resurrection-orb"])])
    game.hold("Scan", "Jinx", "Blast")
    game.do("z", "warp-blast", "n", dice=[6])
    assert not game.alive("n") and not game.marked("n", FALLEN)
    staged = board(HALL, [beast("acid-blob", 0, 0)], [necron("n", 1, 0)])
    assert not leaves_a_body(staged, "t.1", "acid blob")
    assert leaves_a_body(staged, "n.1", "gauss-flayer")


def test_a_wandering_vortex_takes_fallen_necrons_and_regrowing_squigs():
    game = Hulk(
        "aaabbb.yyy.z",
        [marine("m", 11, 0, profile="epistolary")],
        [necron("n", 4, 0), necron("kin", 7, 0)],
        [beast("squigs", 5, 0), beast("termagant", 9, 0, id="g")],
    )
    spread = tuple(grid_of(game.board).point((column, 0, 0)) for column in range(3))
    game.rule(
        Wounded("n.1", 0, "boltgun"),
        Wounded("t.1", 0, "boltgun"),
        Marked(FALLEN, {"n.1": Remains.FACE_UP.value}),
        Marked(REGROWING, {"t.1": 2}),
        CloudChanged("vortex", Cloud("gate", spread[0], 0.5, "vortex", spread=spread)),
    )
    game.give(Pass(), dice=[6])
    assert not game.alive("n") and not game.marked("n", FALLEN)
    assert not game.marked("t", REGROWING)


def test_a_destroyer_fires_into_the_arc_of_any_of_its_squares():
    """Facing right from columns 0 and 1, [1, 2] is in the arc of a rear square alone."""
    destroyer = necron("n", 0, 0, profile="destroyer", facing=90)
    foes = [stealer("s", 1, 2), stealer("t", 0, 2, facing=LEFT)]
    game = Hulk("aaaa\naaaa\naaaa", [destroyer], foes)
    with pytest.raises(IllegalOrder, match="fire arc"):
        game.shoot("n", "t")
    game.shoot("n", "s", dice=[3, 1])
    assert not game.alive("s")


@pytest.mark.parametrize(("profile", "climbs"), [("hive-tyrant", True), ("hive-carnifex", False)])
def test_a_carnifex_on_one_square_still_cannot_climb(profile, climbs):
    game = Hulk(
        "aaa.z",
        [beast(profile, 0, 0)],
        [marine("m", 4, 0)],
        decks=[{"plan": "bbb", "hive": "b"}],
        hive="a",
        ladders=[[1, 0]],
    )
    assert (grid_of(game.board).point((1, 0, 1)) in game.offers("t")["Move"].goals) == climbs


def test_a_gretchin_scattered_into_flames_burns_before_he_attacks():
    orks = [boy("o", 1, 0, weapons=["shokk-attack-gun"]), grot("g", 0, 0)]
    game = Hulk(HALL, orks, [stealer("s", 5, 0)])
    spread = tuple(grid_of(game.board).point((column, 0, 0)) for column in (6, 7, 8))
    game.rule(CloudChanged("fire", Cloud("fire", spread[0], 0.5, "heavy-flamer", spread=spread)))
    game.shoot("o", "s", dice=[1, 6, 6, 6])
    assert game.alive("s") and not game.alive("g")


def test_a_solo_counts_though_the_victim_sets_off_his_bomb():
    game = Hulk(HALL, [model("h", "trouper", 2, 0)], [bomber(3, 0, facing=LEFT), boy("o", 11, 0)])
    game.mark(Mark.SOLO, "h.1")
    game.do("h", "assault", "b")
    game.pick("detonate")
    game.end_turn()
    assert game.alive("h") and not game.marked("h", SHAMED)


def test_squigs_do_not_stop_to_eat_a_dreadnought():
    foes = [model("d", "chaos-dreadnought", 3, 0), model("c", "chaos-terminator", 11, 0)]
    game = Hulk(f"{HALL}\n{HALL}", [beast("squigs", 2, 0)], foes)
    game.do("t", "assault", "d", dice=[6, 1, 1])
    assert not game.alive("d") and game.ap("t") == 5


@pytest.mark.parametrize("order", [("squigs", "acid-blob"), ("acid-blob", "squigs")])
def test_squigs_and_an_acid_blob_do_not_pass_through_each_other(order):
    hive = [beast(order[0], 0, 0), beast(order[1], 1, 0, id="u")]
    game = Hulk("aaaa.z", hive, [marine("m", 5, 0)], hive="a")
    with pytest.raises(IllegalOrder):
        game.move("t", 2, 0)


@pytest.mark.parametrize("second", ["hive-tyrant", "patriarch"])
def test_a_brood_adds_two_command_points_however_many_lead_it(second):
    hive = [beast("hive-tyrant", 0, 0), beast(second, 1, 0, id="u")]
    game = Hulk("aaaa.z", hive, [marine("m", 5, 0)])
    for _ in range(15):
        game.next_round()
    rolled = {int(cards[0]) for cards in game.hands(COMMAND_POINTS)} - {0}
    assert rolled <= set(range(3, 9)) and max(rolled) > 6


def dreadnought_facing_a_stealer(at=0):
    return Hulk(f"{HALL}\n{HALL}", [model("d", "chaos-dreadnought", at, 0)], [stealer("s", 9, 0)])


def test_one_guns_misses_earn_another_no_sustained_fire():
    """The mounted assault cannon needs a 5, and a 4 for its own second burst."""
    game = dreadnought_facing_a_stealer()
    game.shoot("d", "s", dice=[1, 2, 1, 2])
    game.shoot("d", "s", "mounted-assault-cannon", dice=[4, 4, 4])
    assert game.alive("s")
    game.shoot("d", "s", "mounted-assault-cannon", dice=[4, 4, 4])
    assert not game.alive("s")


def test_a_dreadnought_cannot_flame_a_section_that_any_of_its_squares_is_in():
    game = dreadnought_facing_a_stealer(at=2)
    with pytest.raises(IllegalOrder, match="own section"):
        game.shoot("d", (5, 0), "mounted-heavy-flamer")
