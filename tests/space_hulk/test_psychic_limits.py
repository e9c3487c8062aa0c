"""What psychic cards, the hive's powers and power fields cannot do."""

import pytest

from engine.orders import IllegalOrder
from engine.rules.space_hulk.marks import Mark
from tests.space_hulk.staging import DOWN, LEFT, RIGHT, Hulk, marine, model, stealer
from tests.space_hulk.test_necrons import lay
from tests.space_hulk.test_new_rules import LINE, armed, fields, walled
from tests.space_hulk.test_psychics import casting, hand, markers
from tests.space_hulk.test_tyranids import beast, brain

APART = "a" * 16 + ".z"


@pytest.mark.parametrize("card", ["Control", "Assail"])
def test_an_aura_stops_control_and_assail(card):
    game = casting(card, foes=[model("h", "magus", 5, 0)])
    game.hold("Aura", side=1)
    game.aim("p", f"cast {card.lower()}", 5, 0)
    game.pick("Aura")
    assert (game.at("h"), game.marked("h", Mark.PRONE), game.prompt.units) == ((5, 0), 0, ["p"])


def test_control_opens_the_doors_on_its_way_and_ends_overwatch():
    game = casting("Control", foes=[marine("t", 5, 0)], doors=[[6, 0]])
    game.mark(Mark.ON_WATCH, "t.1")
    game.aim("p", "cast control", 5, 0)
    game.aim("", "place", 7, 0)
    game.settle()
    assert (game.at("t"), game.marked("t", Mark.ON_WATCH)) == ((7, 0), 0)
    assert game.state.terrain["door-6-0"]["open"]


def test_assail_throws_an_enemy_no_further_than_the_next_model():
    game = casting("Assail", foes=[stealer("s", 5, 0), stealer("t", 7, 0)])
    game.aim("p", "cast assail", 5, 0)
    assert game.at("s") == (6, 0)


def test_a_card_needs_its_action_points_its_range_and_a_clear_line():
    (tired := casting("Smite", foes=[stealer("s", 7, 0)])).move("p", 3, 0)
    screened = casting("Assail", own=[marine("m", 2, 0)])
    far = casting("Assail", foes=[stealer("s", 17, 0)])
    with pytest.raises(IllegalOrder, match="AP"):
        tired.aim("p", "cast smite", 7, 0)
    for game, column in ((screened, 5), (far, 17)):
        with pytest.raises(IllegalOrder, match="nothing to cast it at"):
            game.aim("p", "cast assail", column, 0)


def test_a_psyker_teleports_only_to_an_empty_square():
    with pytest.raises(IllegalOrder, match="that square"):
        casting("Teleport").aim("p", "cast teleport", 5, 0)


@pytest.mark.parametrize("beyond", [stealer("t", 8, 0), model("t", "pariah", 6, 0)])
def test_lightning_leaps_no_more_than_two_squares_and_never_to_a_pariah(beyond):
    game = casting("Lightning Arc", foes=[stealer("s", 5, 0), beyond])
    game.aim("p", "cast lightning arc", 5, 0, dice=[6])
    assert (game.alive("s"), game.alive("t")) == (False, True)


def test_lightning_never_leaps_back_to_its_caster():
    game = casting("Lightning Arc", foes=[stealer("s", 1, 0), stealer("t", 17, 0)])
    game.aim("p", "cast lightning arc", 1, 0, dice=[6])
    assert (game.alive("s"), game.alive("p")) == (False, True)


def test_a_force_weapon_takes_no_cards_against_an_attack_from_behind():
    game = Hulk(LINE, [stealer("s", 0, 0, facing=RIGHT)], [model("p", "lexicanium", 1, 0)])
    game.hold("Smite", side=1)
    game.do("s", "assault", "p", dice=[6, 6, 6, 1])
    assert not game.alive("p")


def test_a_psyker_with_no_force_weapon_feeds_no_cards_to_his_blows():
    own = [model("p", "lexicanium", 1, 0, weapons=["power-fist"]), model("q", "lexicanium", 0, 0)]
    game = Hulk(LINE, own, [stealer("s", 2, 0)])
    game.hold("Smite")
    game.do("p", "assault", "s", dice=[6, 1, 1, 1])
    assert (game.alive("s"), hand(game)) == (False, ("Smite",))


def test_a_scream_keeps_cards_from_a_force_weapon():
    game = brain([beast("termagant", 4, 0)], [model("p", "lexicanium", 5, 0, facing=LEFT)])
    game.command(2)
    game.do("z", "scream")
    game.hold("Smite", side=1)
    game.do("t", "assault", "p", dice=[1, 6])
    assert (game.alive("t"), hand(game, 1)) == (False, ("Smite",))


@pytest.mark.parametrize(
    ("friend", "offered"),
    [
        (beast("termagant", 12, 0), True),
        (beast("termagant", 13, 0), False),
        (beast("lictor", 5, 0), False),
    ],
)
def test_the_horror_reaches_twelve_squares_and_only_its_four_creatures(friend, offered):
    game = brain([friend], [marine("m", 17, 0)], APART)
    assert ("The Horror on T (6 AP)" in game.offers("z")) == offered


def test_the_horror_needs_a_friend_in_sight():
    hidden = brain([beast("termagant", 5, 0)], [marine("m", 17, 0)], APART, doors=[[3, 0]])
    hostile = brain([], [beast("termagant", 5, 0)], APART)
    assert not any("The Horror on T (6 AP)" in game.offers("z") for game in (hidden, hostile))


def test_the_horror_ends_in_a_miasma():
    game = brain([beast("termagant", 2, 0)], [marine("m", 17, 0)], APART)
    lay(game, "miasma", 3)
    game.do("z", "horror", "t")
    game.move("t", 3, 0)
    assert not game.marked("t", "the Horror")


def test_a_warp_blast_needs_three_cards_and_may_be_aimed_at_any_square_within_eight():
    game = brain(foes=[marine("m", 17, 0)], plan=APART)
    with pytest.raises(IllegalOrder, match="within 8"):
        game.aim("z", "warp-blast", 9, 0)
    game = brain(foes=[marine("m", 8, 0)])
    game.aim("z", "warp-blast", 6, 0)
    for dice in ([], [], [6]):
        game.default(dice)
    assert not game.alive("m")
    (short := brain(foes=[marine("m", 8, 0)])).hold("Scan", "Jinx")
    with pytest.raises(IllegalOrder, match="more cards"):
        short.do("z", "warp-blast", "m")


def test_a_warp_field_dispels_a_jinx_and_keeps_its_zoanthrope_out_of_a_miasma():
    game = brain(foes=[marine("m", 17, 0)], plan=APART)
    lay(game, "jinx", 1)
    lay(game, "miasma", 2)
    game.do("z", "warp field")
    game.move("z", 1, 0)
    assert markers(game) == ["miasma"]
    with pytest.raises(IllegalOrder):
        game.move("z", 2, 0)


def test_a_power_field_holds_in_a_corridor_that_runs_down_the_plan():
    game = Hulk("a\n" * 6, [armed("power-field-generator", facing=DOWN)], [stealer("s", 0, 5)])
    game.aim("m", "throw a field", 0, 3, dice=[3])
    assert markers(game) == ["power-field-generator"]


@pytest.mark.parametrize("row", [0, 1])
def test_one_wall_does_not_hold_a_power_field(row):
    game = Hulk(f"{LINE}\n{LINE}", [armed("power-field-generator")], [stealer("s", 9, 0)])
    game.aim("m", "throw a field", 3, row, dice=[3])
    assert markers(game) == []


@pytest.mark.parametrize(("plan", "doors"), [("aaaa.z", []), ("aaaaaz", [[4, 0]])])
def test_a_wall_or_a_door_stops_a_generator_rolling_on(plan, doors):
    game = Hulk(plan, [armed("power-field-generator")], [stealer("s", 5, 0)], doors=doors)
    game.aim("m", "throw a field", 3, 0, dice=[6])
    assert fields(game) == [3]


def test_a_field_burns_out_on_a_psyker_whose_aura_has_nowhere_to_push_him():
    foes = [model("p", "magus", 1, 0), stealer("s", 2, 0)]
    game = Hulk(LINE, [armed("power-field-generator")], foes)
    game.hold("Aura", side=1)
    game.aim("m", "throw a field", 1, 0, dice=[3])
    game.pick("Aura")
    assert (game.at("p"), fields(game)) == ((1, 0), [])


def test_a_force_weapon_destroys_a_field_for_four_points():
    game = walled(model("s", "shadowseer", 4, 0, facing=LEFT))
    game.end_turn()
    game.do("s", "cut the field")
    assert (fields(game), game.ap("s")) == ([], 2)


def test_a_pariah_in_the_section_saves_everyone_from_a_warp_blast():
    game = brain(foes=[model("n", "necron-warrior", 6, 0), model("p", "pariah", 8, 0)])
    game.do("z", "warp-blast", "n")
    game.settle()
    assert (game.alive("n"), len(hand(game))) == (True, 1)


def test_a_miasma_in_the_section_saves_everyone_from_a_smite():
    game = casting("Smite")
    lay(game, "miasma", 7)
    game.aim("p", "cast smite", 5, 0)
    assert (game.alive("s"), hand(game)) == (True, ())


def test_a_silenced_librarians_hood_blocks_nothing():
    foes = [marine("m", 6, 0), model("l", "lexicanium", 7, 0)]
    game = brain([beast("hive-tyrant", 1, 0)], foes)
    game.command(2)
    game.do("z", "scream")
    game.hold("Smite")
    game.aim("t", "cast smite", 6, 0, dice=[6, 6])
    assert game.living(1) == []
