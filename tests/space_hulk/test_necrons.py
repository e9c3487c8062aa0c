"""Necrons. Expected values are the rule text's, or the stand-ins for its lost tables."""

from itertools import product

import pytest
from pytest import approx

from engine.ai import decide
from engine.events import CloudChanged, Moved, PhaseBegan, Wounded
from engine.orders import Choose, Declare, IllegalOrder, Pass
from engine.rules.space_hulk import assault, psychic, shots
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.races.necrons import FALLEN, Remains, repair_roll
from engine.rules.space_hulk.scene import grid_of
from engine.templates import Cloud
from tests.invariants import fight_checked
from tests.space_hulk.staging import LEFT, RIGHT, Hulk, board, marine, model, stealer
from tests.space_hulk.warbands import skirmish

LONG = "a" * 20
SECTIONS = "aaabbbcccccccccccccc"
ROOM = "\n".join(["a" * 9] * 4)


def necron(id, *at, profile="necron-warrior", facing=LEFT, **keys):
    return model(id, profile, *at, facing=facing, **keys)


def lord(*at, gear=(), **keys):
    return necron("lord", *at, profile="necron-lord", weapons=["warscythe", *gear], **keys)


def shot_down(*others, weapons=("storm-bolter",), dice=(6, 1), profile="necron-warrior", **keys):
    """A Terminator has just killed 'n', which stood at [4, 0]."""
    force = [necron("n", 4, 0, profile=profile), *others]
    game = Hulk(SECTIONS, [marine("m", 0, 0, weapons=list(weapons))], force, **keys)
    game.shoot("m", "n", dice=dice)
    assert not game.alive("n")
    return game


def regenerating(*others, **keys):
    """The Terminator's next turn, with 'n' face up."""
    game = shot_down(necron("kin", 10, 0), *others, **keys)
    game.end_turn(dice=[4])
    game.end_turn()
    return game


def lay(game, weapon, column):
    point = grid_of(game.board).point((column, 0, 0))
    game.rule(CloudChanged(weapon, Cloud("plasma", point, 0.5, weapon, spread=(point,))))


def test_the_necron_turn_checks_phase_out_then_returns_then_repairs():
    game = Hulk(LONG, [necron("n", 0, 0, facing=RIGHT)], [stealer("s", 19, 0)])
    game.command(3)
    with pytest.raises(IllegalOrder, match="cannot get there"):
        game.move("n", 5, 0)
    steps = [e.phase for e in game.battle.events if isinstance(e, PhaseBegan)]
    assert steps == ["phase out", "regenerate", "self repair", "actions"]


@pytest.mark.parametrize(
    ("profile", "points", "roll"),
    [
        ("necron-warrior", 4, 4),
        ("immortal", 4, 3),
        ("flayed-one", 4, 4),
        ("necron-lord", 6, 3),
        ("wraith", 6, 3),
        ("pariah", 4, None),
        ("destroyer", 6, 3),
        ("heavy-destroyer", 6, 3),
    ],
)
def test_each_necron_has_its_action_points_and_repair_roll(profile, points, roll):
    force = [necron("n", 0, 0, profile=profile), necron("kin", 3, 0, profile=profile)]
    game = Hulk(ROOM, force, [stealer("s", 8, 3)])
    assert game.ap("n") == points
    game.rule(Wounded("n.1", 0, "storm-bolter"))
    assert repair_roll(game.board, "n.1") == roll


def test_a_necron_rolls_to_repair_and_returns_prone_a_turn_later():
    game = regenerating()
    assert not game.alive("n")
    assert any(sign.text == "Regenerating" for sign in game.board.rules.signs(game.board))
    game.end_turn()
    assert (game.at("n"), game.marked("n", Mark.PRONE), game.ap("n")) == ((4, 0), 1, 4)


@pytest.mark.parametrize(
    ("other", "dice"),
    [
        (necron("kin", 10, 0), [3]),
        (necron("kin", 11, 0), []),
        (necron("other", 10, 0, profile="immortal"), []),
    ],
)
def test_a_failed_roll_or_no_living_kin_within_six_squares_is_final(other, dice):
    game = shot_down(other)
    game.end_turn(dice=dice)
    assert not game.marked("n", FALLEN)


SPYDERS = {"house_rules": {"profiles": {"immortal": {"special": ["tomb-spyder"]}}}}


@pytest.mark.parametrize(("column", "dice"), [(16, [4]), (17, [])])
def test_a_tomb_spyder_serves_as_kin_within_twelve_squares(column, dice):
    others = necron("spyder", column, 0, profile="immortal"), necron("far", 19, 0)
    game = shot_down(*others, keys=SPYDERS)
    game.end_turn(dice=dice)
    assert game.marked("n", FALLEN) == (Remains.FACE_UP if dice else Remains.NONE)


def test_a_tomb_spyder_does_not_hold_off_a_phase_out():
    game = shot_down(necron("spyder", 10, 0, profile="immortal"), keys=SPYDERS)
    game.end_turn()
    assert game.marked("spyder", Mark.GONE)


def test_the_lord_repairs_however_far_he_is_from_others():
    game = shot_down(necron("far", 19, 0), profile="necron-lord")
    game.end_turn(dice=[3])
    assert game.marked("n", FALLEN) == Remains.FACE_UP


def test_a_generator_adds_one_to_the_roll_and_needs_no_kin():
    keys = {"house_rules": {"features": {"crate": {"revives": True}}}}
    game = shot_down(necron("far", 19, 0), crates=[[10, 0]], keys=keys)
    game.end_turn(dice=[3])
    assert game.marked("n", FALLEN) == Remains.FACE_UP


@pytest.mark.parametrize("missile", ["cyclone-crack", "cyclone-quick-shot"])
def test_a_cyclones_crack_missile_is_final_however_it_is_aimed(missile):
    own = model("m", "cyclone-terminator", 0, 0)
    game = Hulk(SECTIONS, [own], [necron("n", 4, 0), necron("kin", 6, 0)])
    game.shoot("m", "n", missile, dice=[6])
    assert not game.alive("n") and not game.marked("n", FALLEN)


def test_no_repair_weapons_and_automatic_kills_are_final():
    assert not shot_down(necron("kin", 6, 0), weapons=["lascannon"], dice=[2]).marked("n", FALLEN)
    flamer = marine("m", 3, 0, weapons=["heavy-flamer"])
    game = Hulk(SECTIONS, [flamer], [necron("n", 4, 0), necron("kin", 6, 0)])
    game.shoot("m", None, "flamer-self-destruct")
    assert not game.alive("n") and not game.marked("n", FALLEN)


@pytest.mark.parametrize(("weapon", "left"), [("power-fist", 0), ("lascannon", Remains.FACE_DOWN)])
def test_a_power_glove_is_final_in_close_assault(weapon, left):
    game = Hulk(LONG, [marine("m", 0, 0, weapons=[weapon])], [necron("n", 1, 0), necron("k", 2, 0)])
    game.do("m", "assault", "n", dice=[6, 1])
    assert (game.alive("n"), game.marked("n", FALLEN)) == (False, left)


def test_a_blocked_necron_rises_beside_its_square_or_not_at_all():
    game = regenerating()
    game.move("m", 4, 0)
    game.end_turn()
    assert game.at("n") in ((3, 0), (5, 0))
    game = regenerating(necron("a", 5, 0))
    game.move("m", 4, 0)
    game.rule(*_setting_down(game, "kin", 3))
    game.end_turn()
    assert not game.alive("n") and not game.marked("n", FALLEN)


def _setting_down(game, unit, column):
    id, path = game.model(unit).id, (grid_of(game.board).point((column, 0, 0)),)
    return [Moved(unit, "deploy", {id: path}, {id: 0})]


def test_a_section_hit_destroys_the_face_down_and_turns_the_face_up_over():
    kit = ("storm-bolter", "grenade-launcher")
    game = shot_down(necron("kin", 10, 0), weapons=kit)
    game.shoot("m", (3, 0), "grenade-launcher")
    assert not game.marked("n", FALLEN)
    game = regenerating(weapons=kit)
    game.shoot("m", (3, 0), "grenade-launcher")
    assert game.marked("n", FALLEN) == Remains.FACE_DOWN


def test_the_section_hit_that_kills_a_necron_does_not_also_finish_it():
    game = shot_down(necron("kin", 10, 0), weapons=["heavy-flamer"], dice=[2])
    assert game.marked("n", FALLEN) == Remains.FACE_DOWN


def test_a_necron_that_returns_into_flames_burns_at_once():
    game = regenerating()
    lay(game, "heavy-flamer", 4)
    game.end_turn(dice=[2, 1])
    assert not game.alive("n")


@pytest.mark.parametrize(("gap", "dice"), [(6, [4]), (7, [])])
def test_an_orb_lets_the_wrecked_roll_within_six_squares(gap, dice):
    others = necron("kin", 6, 0), lord(4 + gap, 0, gear=["resurrection-orb"])
    game = shot_down(*others, weapons=["lascannon"], dice=[2])
    game.end_turn(dice=dice)
    assert game.marked("n", FALLEN) == Remains.FACE_UP * bool(dice)


def test_a_vortex_leaves_nothing_even_for_an_orb():
    kit = ("storm-bolter", "vortex-grenades")
    game = regenerating(lord(7, 0, gear=["resurrection-orb"]), weapons=kit)
    game.shoot("m", (3, 0), "vortex-grenades")
    assert not game.marked("n", FALLEN)


@pytest.mark.parametrize(("left", "vanishes"), [(6, False), (5, True)])
def test_sixteen_warriors_four_immortals_and_four_pariahs_phase_out_at_five(left, vanishes):
    profiles = ["necron-warrior"] * 16 + ["immortal"] * 4 + ["pariah"] * 4
    force = [necron(f"n{i}", i % 8, i // 8, profile=each) for i, each in enumerate(profiles)]
    game = Hulk(ROOM, [stealer("s", 8, 3)], force, keys={"victory": {}})
    game.rule(*(Wounded(f"n{i}.1", 0, "lascannon") for i in range(20 - left)))
    game.give(Pass())
    assert bool(game.model("n23").at) != vanishes
    assert (game.state.over, game.state.winner) == ((True, 0) if vanishes else (False, None))


def test_one_that_is_ready_to_return_still_counts_as_killed():
    game = regenerating(necron("a", 15, 0), necron("b", 16, 0))
    game.rule(Wounded("a.1", 0, "lascannon"), Wounded("b.1", 0, "lascannon"))
    game.give(Pass())
    assert not game.model("kin").at and not game.alive("n")


@pytest.mark.parametrize(("profile", "plus"), [("terminator", -1), ("terminator-sergeant", 1)])
def test_a_flayed_one_distracts_those_who_can_feel_terror(profile, plus):
    staged = board(
        LONG, [marine("m", 0, 0, profile=profile)], [necron("n", 1, 0, profile="flayed-one")]
    )
    assert assault.fighters(staged, "m.1", "n.1")[0].plus == plus
    assert assault.fighters(staged, "n.1", "m.1")[1].plus == plus


def wraith(*at, **keys):
    return necron("n", *at, profile="wraith", **keys)


def test_a_wraith_drifts_through_fixtures_but_not_models_and_never_stops_inside():
    keys = {"doors": [[1, 0]], "crates": [[2, 0]], "rubble": [[3, 0]]}
    game = Hulk(LONG, [wraith(0, 0, facing=RIGHT)], [stealer("s", 5, 0)], **keys)
    for barred in (2, 6):
        with pytest.raises(IllegalOrder):
            game.move("n", barred, 0)
    game.move("n", 4, 0)
    assert (game.ap("n"), game.state.terrain) == (2, {})


@pytest.mark.parametrize(
    ("marker", "passes"),
    [("power-field-generator", True), ("miasma", True), ("heavy-flamer", False), ("stasis", False)],
)
def test_a_wraith_passes_power_fields_and_miasmas_but_no_other_effect(marker, passes):
    game = Hulk(LONG, [wraith(0, 0, facing=RIGHT)], [stealer("s", 19, 0)])
    lay(game, marker, 2)
    assert (grid_of(game.board).point((3, 0, 0)) in game.offers("n")["Move"].goals) == passes


def test_a_wraith_does_not_set_off_a_proximity_grenade():
    sapper = marine("m", 19, 0, weapons=["proximity-grenades"])
    game = Hulk(LONG, [wraith(0, 0, facing=RIGHT)], [sapper])
    lay(game, "proximity-grenades", 3)
    game.move("n", 6, 0)
    assert game.state.clouds


@pytest.mark.parametrize("target", [wraith(9, 0), lord(9, 0, gear=["phase-shifter"])])
def test_a_phase_shifter_must_be_hit_twice_and_the_second_roll_never_jams(target):
    game, id = Hulk(LONG, [marine("m", 0, 0)], [target]), target["id"]
    assert game.board.rules.shooting_odds(game.board, "m", id).kills[1] == approx((11 / 36) ** 2)
    game.do("m", "overwatch")
    game.end_turn()
    game.move(id, 8, 0, dice=[6, 1, 2, 2])
    game.move(id, 7, 0, dice=[6, 1, 6, 1])
    assert not game.alive(id) and not game.marked("m", Mark.JAMMED)


def test_an_automatic_kill_needs_no_second_roll_against_a_wraith():
    game = Hulk(LONG, [marine("m", 0, 0, weapons=["heavy-flamer"])], [wraith(1, 0)])
    game.shoot("m", None, "flamer-self-destruct")
    assert not game.alive("n")


@pytest.mark.parametrize(("second", "lives"), [(6, False), (4, True), (1, True)])
def test_a_beaten_wraith_fights_a_mock_round_that_cannot_harm_its_foe(second, lives):
    game = Hulk(LONG, [marine("m", 0, 0)], [wraith(1, 0)])
    once = sum(mine > max(a, b) - 1 for mine, a, b in product(range(1, 7), repeat=3)) / 216
    assert assault.odds_of(game.board, "m.1", "n.1").kills[1] == approx(once**2)
    game.do("m", "assault", "n", dice=[6, 1, 1, second, 5, 1])
    assert (game.alive("n"), game.alive("m")) == (lives, True)


@pytest.mark.parametrize(("choice", "more"), [("Smite", []), ("no", [6, 1, 1])])
def test_a_channelled_blow_kills_a_wraith_outright(choice, more):
    game = Hulk(LONG, [marine("m", 0, 0, profile="lexicanium")], [wraith(1, 0)])
    game.hold("Smite")
    game.do("m", "assault", "n")
    game.give(Choose(choice), dice=[6, 1, 1, *more])
    assert not game.alive("n")


def test_a_psyker_of_the_hive_kills_a_wraith_outright():
    game = Hulk(LONG, [model("p", "hybrid-psyker", 0, 0)], [wraith(1, 0)])
    game.hold()
    game.do("p", "assault", "n", dice=[6, 1, 1])
    assert not game.alive("n")


def pariah(*at, **keys):
    return necron("n", *at, profile="pariah", **keys)


def test_a_pariah_nullifies_psychic_attacks_and_force_weapons():
    game = Hulk(LONG, [marine("m", 0, 0, profile="epistolary")], [pariah(1, 0)])
    game.hold("Smite", "Blast")
    assert psychic.nullified(game.board, "n.1", "Blast")
    assert not shots.hit_on(game.board, shots.Shot(None, "vortex", (1, 0, 0)), (1, 0, 0))
    game.next_round()  # he has got over his terror
    game.do("m", "assault", "n", dice=[6, 1])
    assert not game.alive("n") and not game.marked("n", FALLEN)


def test_a_pariah_dispels_a_psychic_marker_that_it_walks_into():
    game = Hulk(LONG, [pariah(0, 0, facing=RIGHT)], [stealer("s", 19, 0)])
    lay(game, "miasma", 2)
    game.move("n", 3, 0)
    assert not game.state.clouds


@pytest.mark.parametrize(
    ("profile", "struck"), [("terminator", False), ("lexicanium", True), ("grey-knight", True)]
)
def test_a_pariah_terrifies_psykers_alone(profile, struck):
    game = Hulk("...a\naaaa", [pariah(3, 0, facing=180)], [marine("m", 0, 1, profile=profile)])
    game.move("n", 3, 1)
    assert bool(game.marked("m", Mark.TERRIFIED)) == struck


def test_a_destroyer_covers_four_squares_and_floats_over_rubble():
    destroyer = necron("n", 0, 0, profile="destroyer", facing=RIGHT)
    game = Hulk("aaaaabbbb\naaaaa", [destroyer], [stealer("s", 8, 0)], rubble=[[2, 1]])
    with pytest.raises(IllegalOrder):
        game.move("n", 4, 0)
    game.move("n", 3, 0)
    assert game.ap("n") == 3


def test_a_destroyer_is_softer_against_section_effects():
    firers = [marine("m", 0, 0), marine("g", 0, 1, weapons=["grenade-launcher"])]
    staged = board("aabbbb\naabbbb", firers, [necron("n", 3, 0, profile="destroyer")])
    kills = [staged.rules.shooting_odds(staged, id, "n").kills[1] for id in "mg"]
    assert kills == approx([11 / 36, 1 / 2])


@pytest.mark.parametrize(
    ("weapon", "miss", "kill"),
    [
        ("gauss-flayer", [5], [6]),
        ("gauss-blaster", [5, 5], [6, 1]),
        ("warscythe", [5, 5], [6, 1]),
        ("gauss-cannon", [3, 3], [4, 1]),
        ("heavy-gauss-cannon", [1], [2]),
    ],
)
def test_gauss_weapons_fire_on_overwatch_and_never_jam(weapon, miss, kill):
    game = Hulk(LONG, [necron("n", 9, 0, weapons=[weapon])], [marine("m", 0, 0)])
    game.do("n", "overwatch")
    game.end_turn()
    game.move("m", 2, 0, dice=[*miss, *kill])
    assert not game.alive("m")


@pytest.mark.parametrize(
    ("unit", "plus"),
    [
        (necron("n", 1, 0), -1),
        (necron("n", 1, 0, weapons=["gauss-flayer", "disruption-field"]), 0),
        (pariah(1, 0), 2),
    ],
)
def test_disruption_fields_and_warscythes_add_to_close_assault(unit, plus):
    staged = board(LONG, [unit], [marine("m", 0, 0)])
    assert assault.fighters(staged, "n.1", "m.1")[0].plus == plus


def test_a_nightmare_shroud_costs_one_and_terrifies_only_in_the_lords_turn():
    marines = [marine("m", 0, 0), marine("late", 9, 0)]
    game = Hulk(LONG, [lord(5, 0, gear=["nightmare-shroud"])], marines)
    assert decide(game.battle, "recruit") == Declare("lord", "shroud")
    game.do("lord", "shroud")
    assert (game.ap("lord"), game.marked("m", Mark.TERRIFIED)) == (5, 1)
    game.end_turn()
    game.do("late", "turn about")
    assert not game.marked("late", Mark.TERRIFIED)


def test_the_veil_of_darkness_goes_twelve_squares_and_must_be_his_only_action():
    game = Hulk("aa." + LONG, [lord(0, 0, gear=["veil-of-darkness"])], [stealer("s", 22, 0)])
    with pytest.raises(IllegalOrder, match="at most 12"):
        game.aim("lord", "veil", 13, 0)
    game.aim("lord", "veil", 12, 0)
    assert (game.at("lord"), game.ap("lord")) == ((12, 0), 0)
    game.next_round()
    game.do("lord", "turn left")
    with pytest.raises(IllegalOrder, match="only action"):
        game.aim("lord", "veil", 0, 0)


@pytest.mark.parametrize("player", ["random", "recruit"])
def test_necron_battles_keep_to_the_rules(player):
    assert fight_checked(skirmish("necrons", "marines", turns=4), 1, [player]).state.over
