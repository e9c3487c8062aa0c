"""The limits on carrying, searching, sealing, leaving and felling idols."""

import pytest

from engine.events import Wounded
from engine.orders import IllegalOrder
from engine.rules.space_hulk import entries, shots
from engine.rules.space_hulk.blips import blips_left
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.scene import grid_of
from tests.skirmish import kills
from tests.space_hulk.staging import Hulk, blip, marine, model, stealer
from tests.space_hulk.test_missions import RELIC, count, squad, starts
from tests.space_hulk.test_necrons import lay, necron

GAUNTLET = {0: {"special": ["runs-the-gauntlet"]}}


def test_the_relic_is_picked_up_only_from_its_square_and_put_down_for_a_point():
    game = Hulk("aaaa.b", [marine("m", 0, 0)], [stealer("s", 5, 0)], keys=RELIC)
    with pytest.raises(IllegalOrder):
        game.do("m", "pick-up", "relic")
    game.move("m", 1, 0)
    game.do("m", "pick-up", "relic")
    game.move("m", 2, 0)
    game.do("m", "put-down", "relic")
    token = game.state.token("relic")
    assert (token.bearer, token.at, game.ap("m")) == (None, grid_of(game.board).point((2, 0, 0)), 0)


def test_the_relic_is_passed_only_to_a_friend_who_is_no_blip():
    game = Hulk(
        "aaa\naaa",
        [marine("m", 1, 0), marine("n", 0, 1), blip("b", 0, 0)],
        [stealer("s", 2, 0, facing=90)],
        keys=RELIC,
    )
    game.do("m", "pick-up", "relic")
    assert [label for label in game.offers("m") if "Pass" in label] == ["Pass relic to N (1 AP)"]


def leaving(weapons=("power-fist",), lurks_at=(1, 0), options=GAUNTLET):
    gates = {"entries": [list(lurks_at)], "exits": [[1, 0]]}
    bearer, lurker = marine("m", 1, 0, weapons=list(weapons)), squad("e", 1, "dark-eldar-warrior")
    game = Hulk("aa", [bearer], [lurker], keys=RELIC, options=options, **gates)
    game.do("m", "pick-up", "relic")
    game.do("m", "leave")
    return game


@pytest.mark.parametrize(
    ("dice", "bearer", "lurker"),
    [([6, 1], False, True), ([3, 1], True, True), ([1, 6], True, False)],
)
def test_a_lurker_may_assault_a_bearer_who_escapes_unless_he_loses(dice, bearer, lurker):
    game = leaving()
    game.pick("E assaults", dice=dice)
    assert (count(game, "objectives-won"), game.alive("e")) == (bearer, lurker)
    assert (game.alive("m"), bool(entries.lurking(game.board, 1))) == (bearer, lurker)


@pytest.mark.parametrize("keys", [{"lurks_at": (0, 0)}, {"options": {}}])
def test_a_bearer_leaves_freely_by_another_dock_or_with_no_gauntlet(keys):
    assert count(leaving(**keys), "objectives-won") == 1


def test_a_bearers_parting_shot_needs_a_gun_that_fires_on_the_move():
    assert [leaving([gun]).prompt.side for gun in ("storm-bolter", "lascannon")] == [0, 1]


def test_a_parting_shot_spends_ammunition():
    game = leaving(["assault-cannon"])
    game.default(dice=[6, 1, 2])
    assert shots.shots_left(game.board, "m.1", "assault-cannon") == 9
    assert kills(game) == {"m": 1}


def in_a_store(foe):
    """The searcher faces the far wall, with his back to a corridor."""
    return Hulk("bbbaaa", [marine("m", 3, 0)], [foe], stores="a")


def test_nobody_searches_under_overwatch_or_with_flames_in_the_room():
    (covered := in_a_store(marine("t", 0, 0))).mark(Mark.ON_WATCH, "t.1")
    lay(burning := in_a_store(marine("t", 0, 0)), "heavy-flamer", 5)
    for game, reason in ((covered, "under fire"), (burning, "cannot see")):
        with pytest.raises(IllegalOrder, match=reason):
            game.do("m", "search")
    assert "Search the room (4 AP)" in in_a_store(marine("t", 0, 0)).offers("m")


def test_a_store_is_searched_only_from_inside_and_with_no_enemy_in_it():
    outside = Hulk("baaa.z", [marine("m", 0, 0)], [stealer("s", 5, 0)], stores="a")
    shared = Hulk("aaa", [marine("m", 2, 0)], [stealer("s", 0, 0)], stores="a")
    assert not [label for label in outside.offers("m") if "Search" in label]
    with pytest.raises(IllegalOrder, match="in the room"):
        shared.do("m", "search")


@pytest.mark.parametrize(
    ("seals", "owner", "offered"), [(True, "B", True), (False, "B", False), (True, "A", False)]
)
def test_a_side_seals_only_anothers_entry_and_only_if_the_mission_allows(seals, owner, offered):
    ways, options = [{"at": [2, 0], "side": owner}], {0: {"seals": seals}}
    game = Hulk("aaa.b", [marine("m", 2, 0)], [stealer("s", 4, 0)], entries=ways, options=options)
    assert ("Seal the entry (2 AP)" in game.offers("m")) == offered


def test_an_entry_is_sealed_only_once():
    game = Hulk("aaa.b", [marine("m", 2, 0)], [stealer("s", 4, 0)], entries=[[2, 0]])
    game.do("m", "seal")
    assert "Seal the entry (2 AP)" not in game.offers("m")


@pytest.mark.parametrize("owner", "AB")
def test_an_exit_serves_only_its_own_side(owner):
    ways = [{"at": [0, 0], "side": owner}]
    game = Hulk("aa.b", [marine("m", 0, 0)], [stealer("s", 3, 0)], exits=ways)
    assert ("Leave the ship (1 AP)" in game.offers("m")) == (owner == "A")


def test_lurkers_are_kept_until_the_turn_that_the_mission_names():
    force, options = [marine("m", 2, 0), marine("slow")], {0: {"lurks_until": 2}}
    game = Hulk("aaa.b", force, [stealer("s", 4, 0)], entries=[[0, 0]], options=options)
    game.next_round()
    assert not game.marked("slow", Mark.GONE)
    game.end_turn()
    assert game.marked("slow", Mark.GONE)


def test_those_who_overfill_one_area_go_in_another_before_any_stand_outside():
    options = {0: {"set_up": {"by_squads": True}}}
    areas = starts("A", "ab")
    game = Hulk("aaxxbb.z", [squad("m", 3)], [stealer("s", 7, 0)], starts=areas, options=options)
    assert sorted(game.at(each.unit)[0] for each in game.living(0)) == [0, 1, 4]


def test_a_wide_model_with_no_room_stands_outside_and_never_lurks():
    force = [model("d", "chaos-dreadnought")]
    game = Hulk(
        "abb.z\nabb", force, [stealer("s", 4, 0)], starts=starts("A", "a"), entries=[[2, 0]]
    )
    assert game.at("d") == (0, 0)


@pytest.mark.parametrize(
    ("profile", "face", "left"), [("ambush-blip", 1, 29), ("ambush-blip", 0, 30), ("blip", 1, 30)]
)
def test_an_ambush_counts_towards_the_total_once_it_is_revealed_as_real(profile, face, left):
    brood, options = [model("b", profile, 2, 0)], {1: {"blips": {"total": 30}}}
    game = Hulk("a.b", [marine("m", 0, 0)], brood, hides={"b": face}, options=options)
    game.end_turn()
    game.do("b", "convert")
    game.settle()
    assert blips_left(game.board, 1) == left


def test_losses_count_only_a_sides_own_dead():
    game = Hulk("aaa", [marine("m", 0, 0)], [stealer("s", 2, 0)])
    game.shoot("m", "s", dice=[6, 1])
    assert [count(game, "losses", side) for side in (0, 1)] == [0, 1]


def test_the_harlequins_choose_between_the_nearest_and_no_aura_saves_him_from_an_idol():
    troupe = [model("h", "troupe-leader", 0, 1, weapons=["vortex-grenades"])]
    chaos = [marine("seer", 3, 0, profile="chaos-lexicanium"), marine("other", 3, 2)]
    plan, options = "...a\naaaai\n...a\n\nj", {1: {"special": ["idol-bound"]}}
    game = Hulk(plan, troupe, chaos, idols=[[4, 1], [0, 4]], options=options)
    game.hold("Aura", side=1)
    game.shoot("h", (4, 1))
    assert (game.prompt.side, game.prompt.question) == (0, "Whom does the idol take with it?")
    game.pick("seer.1")
    assert (game.alive("seer"), game.alive("other"), game.prompt.side) == (False, True, 0)


@pytest.mark.parametrize(
    ("column", "wrecked", "dice"), [(10, False, [3]), (11, False, []), (10, True, [])]
)
def test_only_a_working_generator_within_six_squares_lets_a_lone_necron_rise_on_a_three(
    column, wrecked, dice
):
    force = [necron("n", 4, 0), necron("far", 19, 0)]
    game = Hulk("a" * 20, [marine("m", 0, 0)], force, generators=[[column, 0]])
    game.shoot("m", "n", dice=[6, 1])
    if wrecked:
        game.shoot("m", (column, 0), dice=[6, 1])
    game.end_turn(dice=dice)
    game.next_round()
    assert game.alive("n") == bool(dice)


def test_a_mission_can_count_a_side_that_has_phased_out():
    force = [necron(f"n{column}", column, 0) for column in range(4)]
    game = Hulk("aaaa.b", [stealer("s", 5, 0)], force)
    game.rule(*(Wounded(f"n{column}.1", 0, "lascannon") for column in range(3)))
    assert count(game, "phased-out", 1) == 0
    game.end_turn()
    assert count(game, "phased-out", 1) == 1


def test_a_late_side_comes_aboard_only_once():
    game = Hulk(
        "aaa.b",
        [marine("m", 4, 0)],
        [stealer("s")],
        entries=[[0, 0]],
        options={1: {"first_turn": 2}},
    )
    game.next_round()
    game.end_turn()
    game.move("s", 1, 0)
    game.next_round()
    assert (game.at("s"), game.marked("s", Mark.LURKING)) == ((1, 0), 0)


def test_a_campaigns_casualty_is_never_set_up():
    options = {0: {"casualties": 1}}
    game = Hulk(
        "aaa.b", [squad("m", 3)], [stealer("s", 4, 0)], starts=starts("A", "a"), options=options
    )
    assert len(entries.in_play(game.board, 0)) == 2


def test_a_squad_from_reserve_breaks_up_and_reveals_the_blips_that_it_sees():
    late = squad("late", 2, reserve={"turn": 2})
    game = Hulk("aabbbb", [blip("b", 5, 0)], [late], starts=starts("B", "a"), hides={"b": 1})
    game.end_turn()
    game.end_turn()
    assert [each.unit for each in game.living(1)] == ["late", "late.2"]
    assert game.model("b").profile == "genestealer"
