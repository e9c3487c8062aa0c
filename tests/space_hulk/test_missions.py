"""The parts that missions are made of."""

from random import Random

import pytest

from engine.ai import decide
from engine.armies import breaches, cost_of, filled, with_budget
from engine.battle import Battle
from engine.bidding import Auction
from engine.events import Marked, Noted
from engine.mission.terms import Budget
from engine.orders import Choose, IllegalOrder, Pass
from engine.problems import Invalid
from engine.quartermaster import choose_army
from engine.rules import rule_set
from engine.rules.space_hulk import blips, entries, shots
from engine.rules.space_hulk.marks import NOBODY, Mark
from engine.rules.space_hulk.scene import grid_of
from engine.setup import UnitSetup
from engine.state import Token
from tests.space_hulk.staging import LEFT, Hulk, blip, board, marine, model, scenario, stealer

ROOMS = "aa.bb.cc\naaxbbycc\n"
BROOD = {"race": "genestealers"}
FLAMER = ["heavy-flamer"]
RELIC = {"objectives": [{"id": "relic", "kind": "carry", "at": [1, 0]}]}
CODEX = rule_set("space-hulk").catalogue()


def rule(when, **end):
    return {"when": when, "then": [{"kind": "end", **end}]}


def starts(side, sections):
    return [{"side": side, "sections": each} for each in sections]


def squad(id, count, profile="terminator", **keys):
    return {"id": id, "profile": profile, "count": count, **keys}


def rooms_of(game, side=0):
    grid = grid_of(game.board)
    return [grid.floor[grid.square(each.at)] for each in game.living(side) if each.at]


def count(game, of, side=0):
    return game.board.rules.tallies()[of](game.board, side)


def play(game, turns):
    game.dice.faces = [6, 5, 4] * 200
    while game.prompt and game.state.turn <= turns:
        game.battle.answer(decide(game.battle, "recruit"))


def test_a_rule_can_declare_a_draw_and_waits_for_a_squads_last_model():
    keys = {"triggers": [rule({"kind": "unit-destroyed", "unit": "s"}, draw=True)]}
    game = Hulk("aaaaa", [marine("m", 0, 0)], [squad("s", 2, "genestealer", at=[3, 0])], keys=keys)
    game.shoot("m", min(("s", "s.2"), key=game.at), dice=[6, 1])
    assert not game.state.over
    game.shoot("m", game.living(1)[0].unit, dice=[6, 1])
    assert (game.state.over, game.state.winner, game.state.score) == (True, None, (2, 0))


def test_with_three_sides_a_kill_counts_only_for_the_killer():
    game = Hulk("aaaaa.b", [marine("m", 0, 0)], [stealer("s", 3, 0)], [marine("n", 6, 0)])
    game.shoot("m", "s", dice=[6, 1])
    assert [count(game, "kills", side) for side in range(3)] == [1, 0, 0]


def test_a_burned_blip_counts_as_all_that_it_hid():
    game = Hulk(
        "aabb\n...b", [marine("m", 0, 0, weapons=FLAMER)], [blip("b", 3, 1)], hides={"b": 3}
    )
    game.shoot("m", (3, 0), dice=[6])
    assert (count(game, "kills"), count(game, "losses", 1)) == (3, 3)


def test_zones_and_objectives_on_decks_are_in_squares():
    keys = {
        "zones": [{"id": "end", "at": [3.5, 0], "size": [2, 1]}],
        "objectives": [{"id": "hatch", "at": [4, 0], "radius": 1, "points": 7}],
        "triggers": [rule({"kind": "zone-entered", "zone": "end", "side": "A"}, winner="A")],
    }
    game = Hulk("aaaaa.b", [marine("m", 0, 0)], [stealer("s", 6, 0)], keys=keys)
    game.move("m", 2, 0)
    assert not game.state.over
    game.move("m", 3, 0)
    assert (game.state.winner, game.state.score) == (0, (7, 0))
    with pytest.raises(Invalid, match="objective hatch is not on a floor square"):
        board("aaaa..b", [marine("m", 0, 0)], [stealer("s", 6, 0)], keys=keys)


@pytest.mark.parametrize(("zone", "rooms", "lurking"), [("home", [], 2), ("far", ["c", "c"], 0)])
def test_reserves_come_to_an_entry_area_or_a_zone(zone, rooms, lurking):
    late = squad("late", 2, reserve={"turn": 2, "zone": zone})
    keys = {"zones": [{"id": "far", "at": [6.5, 0.5], "size": [2, 2]}]}
    game = Hulk(ROOMS, [stealer("s", 3, 0)], [late], entries=[[0, 0]], keys=keys)
    game.end_turn()
    assert (game.state.turn, len(entries.in_play(game.board, 1))) == (2, 0)
    game.end_turn()
    assert (rooms_of(game, 1), len(entries.lurking(game.board, 1))) == (rooms, lurking)


def test_squads_set_up_together_and_leave_no_area_empty():
    options = {0: {"set_up": {"by_squads": True, "every_area": True}}}
    force = [squad("one", 3), squad("two", 2)]
    game = Hulk(ROOMS, force, [stealer("s", 7, 0)], starts=starts("A", "ab"), options=options)
    assert rooms_of(game) == list("aaabb")


def offered_rooms(limits, force):
    """For each model that is placed in turn: who places it, and in which rooms he may."""
    opening = board(
        ROOMS + "\nz",
        force,
        [stealer("s", 0, 3)],
        starts=starts("A", "abc"),
        options={0: {"set_up": limits}},
    )
    battle, grid, found = Battle(opening, 1), grid_of(opening), []
    while not battle.state.turn:
        if goals := battle.prompt.offers(None)[0].goals:
            rooms = "".join(sorted({grid.floor[grid.square(point)] for point in goals}))
            found.append((battle.prompt.side, rooms))
        battle.answer(battle.prompt.default)
    return found


def test_a_force_that_must_be_split_is_kept_from_leaving_a_room_empty():
    assert offered_rooms({"every_area": True}, [squad("m", 3)])[:2] == [(0, "abc"), (0, "bc")]
    assert offered_rooms({}, [squad("m", 3)]) == [(0, "abc")] * 3


def test_a_squad_is_offered_only_the_rooms_that_hold_all_of_it():
    rooms = offered_rooms({"by_squads": True}, [squad("one", 3), squad("two", 2)])
    assert rooms[3] == (0, "bc")


def test_with_no_entry_area_those_who_do_not_fit_stand_just_outside_but_not_in_the_enemys_room():
    areas = starts("A", "b") + starts("B", "a")
    game = Hulk("aabbcccc", [squad("m", 4)], [stealer("s")], starts=areas)
    assert sorted(game.at(each.unit)[0] for each in game.living(0)) == [2, 3, 4, 5]


def test_a_model_with_no_room_anywhere_is_lost_and_the_log_says_so():
    game = Hulk("a.b", [squad("m", 2)], [stealer("s", 2, 0)], starts=starts("A", "a"))
    assert game.marked("m.2", Mark.GONE)
    assert "There is no room for M 2." in game.notes()


def test_leaders_set_up_in_different_rooms():
    force = [squad("m", 1), squad("lead", 2, "terminator-sergeant")]
    assert offered_rooms({"leaders_apart": True}, force) == [(0, "abc"), (0, "bc"), (0, "abc")]


def test_a_librarian_may_share_a_leaders_room():
    force = [squad("seer", 1, "chaos-lexicanium"), squad("lead", 1, "chaos-captain")]
    assert offered_rooms({"leaders_apart": True}, force) == [(0, "abc")] * 2


def test_the_enemy_places_the_second_group_of_a_scattered_squad():
    rooms = [(0, "abc"), (0, "a"), (1, "bc"), (1, "b"), (0, "c")]
    assert offered_rooms({"scattered": 2}, [squad("m", 5)]) == rooms


def test_a_die_may_decide_who_moves_first():
    keys = {"options": {"first_by_lot": True}}
    opening = board("a.b", [marine("m", 0, 0)], [stealer("s", 2, 0)], keys=keys)
    assert {Battle(opening, seed).state.first for seed in range(8)} == {0, 1}


def test_a_side_that_is_named_to_move_first_needs_no_die():
    keys = {"options": {"first_by_lot": True}}
    opening = board("a.b", [marine("m", 0, 0)], [stealer("s", 2, 0)], keys=keys)
    opening.scenario = opening.scenario.but(first=opening.state.sides[1])
    assert {Battle(opening, seed).state.first for seed in range(8)} == {1}


def test_a_late_side_comes_aboard_as_its_turn_begins_and_early_lurkers_are_lost():
    options = {0: {"lurks_until": 1}, 1: {"first_turn": 2}}
    game = Hulk(
        "aaa",
        [marine("m", 2, 0), marine("slow")],
        [stealer("s")],
        entries=[[0, 0]],
        options=options,
    )
    assert (game.marked("slow", Mark.LURKING), game.marked("s", Mark.LURKING)) == (1, 0)
    game.end_turn()
    assert (game.state.turn, game.state.active) == (2, 0)
    assert (game.marked("slow", Mark.GONE), game.marked("s", Mark.LURKING)) == (1, 1)


@pytest.mark.parametrize(("entering", "left"), [(1, 1), (2, 3)])
def test_lurkers_are_lost_if_too_few_come_on(entering, left):
    options = {0: {"must_enter": 2}}
    game = Hulk("aaaa.b", [squad("m", 3)], [stealer("s", 5, 0)], entries=[[0, 0]], options=options)
    for column, unit in list(zip((2, 1), ("m", "m.2"), strict=True))[:entering]:
        game.move(unit, column, 0)
    game.end_turn()
    assert len(entries.in_play(game.board, 0)) == left


@pytest.mark.parametrize(("apart", "arrive"), [("never", 3), ("at-the-start", 2)])
def test_blips_may_have_to_start_at_different_entries(apart, arrive):
    options = {1: BROOD | {"blips": {"start": 3, "apart": apart}}}
    game = Hulk("a.bb", [marine("m", 0, 0)], [], entries=[[2, 0], [3, 0]], options=options)
    assert len(entries.lurking(game.board, 1)) == arrive


def test_blips_that_may_not_lurk_come_on_beside_a_marine_or_are_lost():
    options = {1: BROOD | {"blips": {"each_turn": 3, "apart": "always", "must_enter": True}}}
    plan, ways = "aaaaa\n....a", [[3, 0], [4, 1]]
    game = Hulk(plan, [marine("m", 0, 0, facing=LEFT)], [], entries=ways, options=options)
    game.end_turn()
    assert sorted(game.state.marks[Mark.LURKING].values()) == [1, 2]
    game.move("blip-1", 3, 0)
    game.end_turn()
    assert (len(entries.in_play(game.board, 1)), count(game, "kills")) == (1, 0)


def test_withheld_letters_never_turn_up():
    letters = {letter: [{"profile": "hybrid"}] for letter in "ABJ"}
    withheld = {"count": 2, "of": ["A", "B"]}
    options = {"set": "expanded", "start": 1, "letters": letters, "withheld": withheld}
    game = Hulk(
        "a.b", [marine("m", 0, 0)], [], entries=[[2, 0]], options={1: BROOD | {"blips": options}}
    )
    faces = (
        *game.state.hand("expanded blips of side 1", NOBODY),
        blips.face_of(game.board, "blip-1.1"),
    )
    assert [face for face in faces if face.isalpha()] == ["J"]


def test_a_side_gives_up_a_model_for_each_casualty_carried_over():
    force = [marine("m", 0, 0), marine("lead", 1, 0, profile="terminator-sergeant")]
    game = Hulk("aa.b", force, [stealer("s", 3, 0)], options={0: {"casualties": 1}})
    assert (game.model("m").at, len(entries.in_play(game.board, 0))) == (None, 1)


def test_a_side_may_retreat_only_once_few_enough_are_left():
    for most, leaves in ((1, False), (2, True)):
        force, options = [marine("m", 0, 0), marine("n", 1, 0)], {0: {"retreats_at": most}}
        game = Hulk("aa.b", force, [stealer("s", 3, 0)], exits=[[0, 0]], options=options)
        assert ("Leave the ship (1 AP)" in game.offers("m")) == leaves


def test_an_objective_is_picked_up_passed_and_carried_out_for_a_point_each():
    force, options = [marine("m", 0, 0), marine("n", 2, 0)], {0: {"leaves": "carrying"}}
    game = Hulk("aaa.b", force, [stealer("s", 4, 0)], exits=[[2, 0]], keys=RELIC, options=options)
    with pytest.raises(IllegalOrder, match="Only the bearer"):
        game.do("n", "leave")
    game.move("m", 1, 0)
    assert not game.state.token("relic").bearer
    game.do("m", "pick-up", "relic")
    game.do("m", "pass to n.1", "relic")
    assert (game.ap("m"), game.state.token("relic").bearer) == (1, "n.1")
    game.do("n", "leave")
    assert count(game, "objectives-won") == 1


def test_the_last_model_to_leave_with_the_objective_has_not_been_wiped_out():
    keys = RELIC | {"victory": {"last_standing": True}}
    game = Hulk("aaa.b", [marine("m", 1, 0)], [stealer("s", 4, 0)], exits=[[2, 0]], keys=keys)
    game.do("m", "pick-up", "relic")
    game.move("m", 2, 0)
    game.do("m", "leave")
    assert (game.prompt, game.battle.events[-1].winner) == (None, 0)


def test_a_dead_bearer_drops_it_and_genestealers_may_ignore_it():
    options = {1: {"carries": False}}
    game = Hulk(
        "aaa",
        [marine("m", 1, 0)],
        [stealer("s", 2, 0), stealer("t", 0, 0)],
        keys=RELIC,
        options=options,
    )
    game.do("m", "pick-up", "relic")
    game.end_turn()
    game.do("s", "assault", "m", dice=[6, 6, 6, 1])
    game.move("s", 1, 0)
    assert not game.state.token("relic").bearer
    assert not [label for label in game.offers("s") if "relic" in label]


def test_only_a_vortex_destroys_an_objective():
    leader = model("h", "troupe-leader", 4, 0, facing=LEFT, weapons=["vortex-grenades"])
    game = Hulk("bbaaa.c", [leader], [stealer("s", 6, 0)], keys=RELIC)
    game.shoot("h", (0, 0))
    assert count(game, "objectives-lost") == 1


@pytest.mark.parametrize(("die", "escapes"), [(5, True), (6, False)])
def test_a_bearer_fires_at_one_lurker_and_one_may_attack_him_as_he_leaves(die, escapes):
    lurkers, options = (
        [squad("e", 2, "dark-eldar-warrior")],
        {0: {"special": ["runs-the-gauntlet"]}},
    )
    gates = {"entries": [[1, 0]], "exits": [[1, 0]]}
    game = Hulk("aa", [marine("m", 1, 0)], lurkers, keys=RELIC, options=options, **gates)
    game.do("m", "pick-up", "relic")
    game.do("m", "leave")
    game.default(dice=[4, 1])
    game.give(
        game.prompt.default if "shoots" in game.prompt.default_label else Choose("E 2 shoots"),
        [die],
    )
    assert (count(game, "kills"), count(game, "objectives-won")) == (1, escapes)
    assert game.state.token("relic") == Token(
        grid_of(game.board).point((1, 0, 0)), None, 0 if escapes else None
    )


def test_only_a_vortex_fells_an_idol_which_takes_the_nearest_worshipper_and_at_last_all():
    troupe = [model("h", "troupe-leader", 2, 0, weapons=["vortex-grenades", "shuriken-cannon"])]
    chaos = [marine("near", 5, 2), marine("far", 0, 2), marine("farther", 0, 3)]
    plan, options = "iaaaaaj\n.....b.\nbbbbbb\nb", {1: {"special": ["idol-bound"]}}
    game = Hulk(plan, troupe, chaos, idols=[[0, 0], [6, 0]], options=options)
    with pytest.raises(IllegalOrder):
        game.shoot("h", (6, 0), "shuriken-cannon")
    game.shoot("h", (6, 0))
    assert [each.unit for each in game.living(1)] == ["far", "farther"]
    with pytest.raises(IllegalOrder):
        game.move("h", 6, 0)
    game.do("h", "turn left")
    game.next_round()
    game.do("h", "turn left")
    game.shoot("h", (0, 0))
    assert (game.living(1), game.state.destroyed) == ([], ("idol-6-0", "idol-0-0"))


def test_a_generator_breaks_as_a_door_does_and_still_bars_its_square():
    game = Hulk("aaaa.b", [marine("m", 0, 0)], [stealer("s", 5, 0)], generators=[[2, 0]])
    game.shoot("m", (2, 0), dice=[6, 1])
    assert game.state.destroyed == ("generator-2-0",)
    assert game.board.table.pieces["generator-2-0"].kind == "wrecked-generator"
    with pytest.raises(IllegalOrder):
        game.move("m", 2, 0)


def searching(weapons, score, foe=(3, 0)):
    finds = {3: {"weapon": "proximity-grenades"}, 6: {"weapon": "heavy-flamer", "reload": True}}
    force = [marine("m", 0, 0, weapons=weapons)]
    game = Hulk("aa.b", force, [stealer("s", *foe)], stores="a", keys={"options": {"finds": finds}})
    game.do("m", "search", dice=[score])
    game.settle()
    game.next_round()
    return game


def test_a_store_is_searched_once_for_four_points_with_no_enemy_near():
    game = searching(["storm-bolter"], 3)
    game.do("m", "take")
    assert (game.model("m").weapons, game.ap("m")) == (("storm-bolter", "proximity-grenades"), 3)
    assert not [label for label in game.offers("m") if label.startswith(("Search", "Take"))]
    assert Noted("M finds: nothing.", "m") in searching(FLAMER, 2).battle.events
    with pytest.raises(IllegalOrder, match="an enemy in sight"):
        searching(FLAMER, 3, foe=(1, 0))


def test_a_reload_that_is_found_serves_only_its_own_weapon():
    with pytest.raises(IllegalOrder, match="no such weapon"):
        searching(["storm-bolter"], 6).do("m", "take")
    with pytest.raises(IllegalOrder, match="no room"):
        searching(FLAMER, 6).do("m", "take")
    (game := searching(FLAMER, 6)).rule(Marked(Mark.RELOADED, {"m.1/heavy-flamer": 1}))
    game.do("m", "take")
    assert shots.reloads_left(game.board, "m.1", "heavy-flamer") == 1


@pytest.mark.parametrize(
    ("special", "dice", "lives"), [([], [2] * 3, True), (["hot-cannons"], [2] * 3, False)]
)
def test_a_hot_cannon_may_blow_up_from_its_first_shot(special, dice, lives):
    force = [marine("m", 0, 0, weapons=["assault-cannon"])]
    game = Hulk("aabb", force, [stealer("s", 3, 0)], options={0: {"special": special}})
    game.shoot("m", "s", dice=dice)
    assert game.alive("m") == lives


def ready_made(**limits):
    staged = scenario(
        "aaaaaaa.b",
        [squad("lead", 1, "terminator-sergeant"), squad("m", 4)],
        [],
        starts=starts("A", "a"),
    )
    budget = Budget(points=600, army="Space Marines", ready_made=True, **limits)
    return staged.but(sides=(staged.sides[0].but(budget=budget), staged.sides[1]))


def test_a_bought_force_replaces_the_ready_made_one_and_must_have_what_the_mission_says():
    staged = ready_made(least={"terminator-sergeant or terminator-captain": 1})
    with pytest.raises(Invalid, match="Sergeant or Terminator Captain: at least 1 must be taken"):
        filled(staged, 0, [UnitSetup(**squad("new", 2))])
    bought = filled(staged, 0, [UnitSetup(**squad("new", 1, "terminator-captain"))]).sides[0]
    assert ([unit.id for unit in bought.units], bought.budget) == (["new"], None)


def test_the_ai_buys_what_a_force_must_have():
    budget = Budget(points=3000, army="Harlequins", least={"vortex-grenades": 3})
    for seed in range(3):
        army = choose_army(budget, CODEX, Random(seed))
        assert army
        assert breaches(army, budget, CODEX) == []


def test_the_ai_buys_squads_without_leaders_once_it_may_have_no_more():
    one, troops = {"marine-sergeant": 1}, ("space-marine", "marine-sergeant", "tarantula-gunner")
    army = choose_army(Budget(points=1200, allowed=troops, least=one, most=one), CODEX, Random(0))
    assert sum(unit.size for unit in army) > 5


def test_a_ready_made_force_sheds_its_last_models_to_fit_a_smaller_budget():
    staged = ready_made(least={"terminator-sergeant": 1})
    assert [unit.size for unit in with_budget(staged, 0, 450).sides[0].units] == [1, 2]
    assert with_budget(staged, 0, 150).sides[0].must_buy


def test_the_lowest_bidder_takes_the_side_with_the_points_that_he_bid():
    auction = Auction(ready_made(bid=True), 0)
    auction.answer(Choose("540"))
    with pytest.raises(IllegalOrder, match="510 points or fewer"):
        auction.answer(Choose("570"))
    auction.answer(Choose("420"))
    assert auction.advice(Random(1)) == Pass()
    auction.answer(Pass())
    side = auction.scenario.sides[0]
    assert (auction.prompt, auction.holder, side.budget.points) == (None, 0, 420)
    assert cost_of(side.units, CODEX) == 400


@pytest.mark.parametrize(
    ("of", "deck", "objectives"),
    [
        ("escaped", {"exits": [[5, 2]]}, []),
        ("entries-sealed", {"entries": [[5, 2]]}, []),
        ("objectives-won", {"exits": [[0, 0]]}, [{"kind": "carry", "at": [5, 2]}]),
        (
            "objectives-won",
            {"generators": [[5, 2]]},
            [{"kind": "destroy", "piece": "generator-5-2", "at": [5, 2]}],
        ),
    ],
)
def test_recruit_does_what_the_mission_counts(of, deck, objectives):
    keys = {
        "objectives": [{"id": "it", **each} for each in objectives],
        "triggers": [rule({"kind": "count-reached", "of": of, "side": "A"}, winner="A")],
    }
    game = Hulk(
        "aaaaaa.z\n.....b\n.....b", [marine("m", 0, 0)], [stealer("s", 7, 0)], keys=keys, **deck
    )
    play(game, 8)
    assert game.state.winner == 0
