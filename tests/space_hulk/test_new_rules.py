"""Extended's new rules and wargear, and the rows of the weapons table that go with them."""

import pytest

from engine.orders import IllegalOrder
from engine.rules.space_hulk.marks import Mark
from tests.skirmish import kills
from tests.space_hulk.staging import DOWN, LEFT, UP, Hulk, blip, marine, model, stealer

LINE = "a" * 18
SPLIT = "aaaabbbbcccccccccc"
HORROR = {"house_rules": {"profiles": {"genestealer": {"special": ["strikes-terror"]}}}}
ROOM = "aaaaa\naaaaa\naaaaa"


def armed(*weapons, profile="space-marine", at=(0, 0), **keys):
    return model("m", profile, *at, weapons=list(weapons), **keys)


def chance(game, label, unit="m"):
    offers = game.prompt.offers(unit)
    return next(o for o in offers if o.label.startswith(label) and o.odds).odds().kills[1]


def test_a_gretchin_survives_a_heavy_flamer_only_on_a_double_one():
    game = Hulk(
        SPLIT, [marine("m", 0, 0, weapons=["heavy-flamer"])], [model("g", "gretchin", 5, 0)]
    )
    assert chance(game, "Heavy flamer") == pytest.approx(35 / 36)
    game.shoot("m", "g", dice=[1, 1])
    assert game.alive("g")
    game.shoot("m", (4, 0), dice=[1, 2])
    assert not game.alive("g")


def test_sustained_fire_at_a_wych_takes_one_extra_die_and_no_more():
    game = Hulk(LINE, [marine("m", 0, 0, weapons=["assault-cannon"])], [model("w", "wych", 5, 0)])
    game.shoot("m", "w", dice=[1, 1, 1])
    assert chance(game, "Assault cannon") == pytest.approx(1295 / 1296)
    game.shoot("m", "w", dice=[1, 1, 1, 1])
    game.shoot("m", "w", dice=[1, 1, 1, 2])
    assert not game.alive("w")


def test_a_hot_assault_cannon_malfunctions_only_if_all_four_dice_match():
    hybrid = model("h", "hybrid", 5, 0)
    game = Hulk(LINE, [marine("m", 0, 0, weapons=["assault-cannon"])], [hybrid, stealer("s", 9, 0)])
    game.mark(Mark.AIM, "m.1/assault-cannon/h.1", 2)
    game.mark(Mark.RELOADED, "m.1/assault-cannon")
    game.mark(Mark.FIRED, "m.1/assault-cannon", 10)
    game.shoot("m", "h", dice=[3, 3, 3, 2])
    assert game.alive("m") and not game.alive("h")


def haunted(own):
    return Hulk(f"{LINE}\n{'.' * 9}a", [own], [stealer("s", 9, 1, facing=UP)], keys=HORROR)


def test_terror_takes_a_models_points_and_overwatch_until_its_next_turn_and_only_once():
    game = haunted(marine("m", 0, 0))
    game.do("m", "overwatch")
    game.end_turn()
    game.command(3)
    game.move("s", 9, 0)
    assert game.marked("m", Mark.TERRIFIED) and not game.marked("m", Mark.ON_WATCH)
    assert game.prompt.side == 1
    game.end_turn()
    game.move("m", 1, 0)
    assert game.ap("m") == 3 and not game.marked("m", Mark.TERRIFIED)


@pytest.mark.parametrize(("dice", "points"), [([6, 1], 3), ([1, 2], 0)])
def test_only_a_killing_shot_on_the_move_forestalls_terror(dice, points):
    game = Hulk("a....\naaaaa", [marine("m", 0, 0)], [stealer("s", 4, 1)], keys=HORROR)
    game.move("m", 1, 1)
    game.shoot("m", "s", dice=dice)
    assert game.ap("m") == points


@pytest.mark.parametrize("profile", ["terminator-sergeant", "lexicanium", "grey-knight", "hybrid"])
def test_leaders_and_the_brood_are_immune_to_terror(profile):
    game = haunted(marine("m", 0, 0, profile=profile))
    game.end_turn()
    game.move("s", 9, 0)
    assert not game.marked("m", Mark.TERRIFIED)


def nest():
    brood = [
        stealer("one", 1, 1, facing=90),
        stealer("two", 3, 1),
        stealer("three", 2, 0, facing=DOWN),
    ]
    captain = marine("c", 2, 1, profile="terminator-captain", weapons=["power-fist"])
    game = Hulk(ROOM, brood, [captain])
    game.do("one", "assault", "c", dice=[3, 3, 3, 1])
    game.pick("turn")
    return game


def test_a_surrounded_captain_is_attacked_at_plus_one_and_then_plus_two():
    game = nest()
    game.do("two", "assault", "c", dice=[2, 2, 2, 1])
    game.pick("turn")
    assert game.alive("c")
    game.do("three", "assault", "c", dice=[2, 2, 2, 1])
    assert not game.alive("c")


@pytest.mark.parametrize(("stays", "lives"), [(True, False), (False, True)])
def test_an_attacker_who_moves_away_no_longer_surrounds(stays, lives):
    game = nest()
    if not stays:
        game.move("one", 0, 1)
    game.do("two", "assault", "c", dice=[3, 3, 3, 1])
    assert game.alive("c") == lives


@pytest.mark.parametrize(
    ("profile", "gun", "need", "after_a_step"),
    [("hybrid", "autocannon", 5, 2), ("chaos-terminator", "terminator-autocannon", 4, 3)],
)
@pytest.mark.parametrize("column", [5, 16])
def test_an_autocannon_goes_by_its_bearer_and_not_by_range(
    profile, gun, need, after_a_step, column
):
    game = Hulk(LINE, [armed(gun, profile=profile)], [marine("t", column, 0)])
    assert not any("Overwatch" in label for label in game.offers("m"))
    game.move("m", 1, 0)
    game.shoot("m", "t", dice=[need - 1])
    assert game.alive("t") and game.ap("m") == after_a_step
    game.next_round()
    game.shoot("m", "t", dice=[need])
    assert not game.alive("t")


@pytest.mark.parametrize(
    ("gun", "mode", "cost", "need"),
    [
        ("conversion-beamer", "conversion-beamer", 2, 4),
        ("missile-launcher", "missile-launcher", 2, 2),
        ("missile-launcher", "plasma-missile", 2, 4),
        ("heavy-plasma-gun", "heavy-plasma-gun", 1, 4),
        ("heavy-plasma-gun", "heavy-plasma-maximal", 3, 2),
    ],
)
def test_heavy_weapons_follow_their_rows_against_a_genestealer(gun, mode, cost, need):
    for face in (need - 1, need):
        game = Hulk(SPLIT, [armed(gun)], [stealer("s", 15, 0)])
        game.shoot("m", "s", mode, dice=[face])
        assert (game.alive("s"), game.ap("m")) == (face < need, 4 - cost)


def test_maximal_plasma_stops_the_whole_gun_for_a_turn():
    game = Hulk(SPLIT, [armed("heavy-plasma-gun")], [stealer("s", 15, 0)])
    game.shoot("m", "s", "heavy-plasma-maximal", dice=[1])
    game.next_round()
    with pytest.raises(IllegalOrder, match="recharging"):
        game.shoot("m", "s")


def test_a_thunder_hammer_self_destructs_and_clears_its_section():
    hammer = marine("m", 0, 0, weapons=["thunder-hammer"])
    game = Hulk(SPLIT, [hammer], [stealer("in", 3, 0), stealer("out", 4, 0)])
    game.shoot("m", None, "thunder-hammer-self-destruct")
    assert [game.alive(id) for id in ("m", "in", "out")] == [False, False, True]


def test_each_hellfire_shell_is_one_shot_for_two_points_from_a_heavy_bolter():
    shells = ["hellfire-shell"] * 2
    game = Hulk(LINE, [armed("heavy-bolter", *shells)], [stealer("s", 15, 0)])
    game.command(3)
    for _ in shells:
        game.shoot("m", "s", "hellfire-shell", dice=[3])
    assert game.ap("m") == 0
    with pytest.raises(IllegalOrder, match="ammunition"):
        game.shoot("m", "s", "hellfire-shell")
    game.shoot("m", "s", dice=[6, 1])
    assert not game.alive("s")


@pytest.mark.parametrize(("gun", "reason"), [("boltgun", "needs a heavy"), ("shotgun", "range")])
def test_a_hellfire_shell_needs_its_gun_and_has_that_guns_range(gun, reason):
    game = Hulk(LINE, [armed(gun, "hellfire-shell")], [stealer("s", 15, 0)])
    with pytest.raises(IllegalOrder, match=reason):
        game.shoot("m", "s", "hellfire-shell")


def test_a_needlers_victim_bursts_over_his_neighbours_and_a_miss_does_nothing():
    brood = [stealer("s", 5, 0), stealer("next", 6, 0), stealer("far", 7, 0)]
    game = Hulk(LINE, [armed("needler-bolter")], brood)
    game.shoot("m", "s", "needler", dice=[3])
    game.shoot("m", "s", "needler", dice=[4, 6])
    assert [game.alive(id) for id in ("s", "next", "far")] == [False, False, True]
    assert "Ammunition left: 8." in game.offers("m")["Needler (1 AP)"].details()


def fields(game):
    return [round(cloud.at[0] / 1.5 - 2.5) for cloud in game.state.clouds.values()]


def walled(foe, face=3, column=3):
    game = Hulk(LINE, [armed("boltgun", "power-field-generator")], [foe])
    game.aim("m", "throw a field", column, 0, dice=[face])
    return game


@pytest.mark.parametrize(("face", "column"), [(1, 2), (3, 3), (6, 4)])
def test_a_power_field_may_roll_a_square_and_stops_shots_and_steps_but_not_sight(face, column):
    game = walled(stealer("s", 6, 0), face)
    assert fields(game) == [column] and game.ap("m") == 2
    with pytest.raises(IllegalOrder, match="power field is in the way"):
        game.shoot("m", "s")
    game.end_turn()
    with pytest.raises(IllegalOrder):
        game.move("s", 1, 0)


def test_flames_do_not_spread_past_a_power_field():
    flamer = armed("light-flamer", "power-field-generator")
    game = Hulk(SPLIT, [flamer], [stealer("s", 7, 0)])
    game.aim("m", "throw a field", 5, 0, dice=[3])
    game.shoot("m", (4, 0))
    (flames,) = (cloud for cloud in game.state.clouds.values() if cloud.kind == "fire")
    assert len(flames.spread) == 1 and game.alive("s")


def test_a_power_field_kills_whoever_is_under_it_and_burns_out_in_a_room():
    assert not walled(stealer("s", 3, 0)).alive("s")
    assert not walled(stealer("s", 9, 0), face=1, column=1).alive("m")
    game = Hulk(ROOM, [armed("power-field-generator", at=(0, 1))], [stealer("s", 3, 1)])
    with pytest.raises(IllegalOrder, match="within 6"):
        game.aim("m", "throw a field", 0, 0)
    game.aim("m", "throw a field", 3, 1, dice=[3])
    assert game.alive("s") and not fields(game)


def test_an_aura_pushes_a_psyker_out_of_a_power_field():
    game = Hulk(LINE, [armed("power-field-generator")], [model("p", "magus", 3, 0)])
    game.hold("Aura", side=1)
    game.aim("m", "throw a field", 3, 0, dice=[3])
    game.pick("Aura")
    game.aim("", "place", 4, 0)
    assert game.at("p") == (4, 0) and fields(game) == [3]


@pytest.mark.parametrize(("rests", "stands"), [(False, []), (True, [3])])
def test_claws_need_eighteen_points_against_a_field_without_a_turns_rest(rests, stands):
    game = walled(stealer("s", 4, 0))
    game.end_turn()
    assert "Destroy the power field (4 AP)" not in game.offers("s")
    for turn in range(3):
        assert fields(game)
        for _ in range(6):
            game.do("s", "batter the field")
        for _ in range(1 + (rests and not turn)):
            game.next_round()
    assert fields(game) == stands


@pytest.mark.parametrize("profile", ["patriarch", "left-bonesword-genestealer", "lictor"])
def test_a_blade_or_a_monster_destroys_a_field_for_four_points(profile):
    game = walled(model("s", profile, 4, 0, facing=LEFT))
    game.end_turn()
    game.do("s", "cut the field")
    assert not fields(game) and game.ap("s") == 2


def test_a_proximity_grenade_arms_when_left_and_blasts_its_section_and_the_squares_beside_it():
    own = [armed("proximity-grenades", at=(4, 0), facing=LEFT)]
    game = Hulk(SPLIT, own, [blip("b", 7, 0), stealer("s", 6, 0), stealer("beyond", 8, 0)])
    game.do("m", "place a grenade")
    game.move("m", 3, 0)
    game.move("m", 2, 0)
    game.end_turn()
    game.move("s", 5, 0, dice=[4, 3])
    assert [game.alive(id) for id in ("s", "b", "beyond", "m")] == [False, True, True, True]
    assert not game.state.clouds and kills(game) == {"m": 1}


@pytest.mark.parametrize("hybrid", ["hybrid", "hybrid-psyker", "magus"])
def test_a_grenade_that_is_not_yet_armed_can_be_defused_but_not_by_a_genestealer(hybrid):
    own = [armed("proximity-grenades", at=(4, 0), facing=LEFT)]
    game = Hulk(LINE, own, [stealer("s", 5, 0), model("h", hybrid, 6, 0, facing=LEFT)])
    game.do("m", "place a grenade")
    game.move("m", 1, 0)
    game.end_turn()
    game.move("s", 4, 0)
    assert "Defuse the grenade (1 AP)" not in game.offers("s")
    game.move("s", 3, 0)
    game.move("h", 4, 0)
    game.do("h", "defuse")
    assert not game.state.clouds
