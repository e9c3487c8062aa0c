"""The veteran's habits in Space Hulk, each beside what a recruit does in the same place."""

from engine.ai import advise
from engine.events import PhaseBegan
from engine.orders import Declare, Move, Shoot
from engine.rules import rule_set
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.veteran.errands import errand_of
from engine.rules.space_hulk.ai.veteran.perils import Perils
from engine.rules.space_hulk.ai.veteran.stakes import urgency
from engine.rules.space_hulk.ai.veteran.tempers import temper_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.scene import grid_of
from tests.space_hulk.staging import LEFT, RIGHT, Hulk, blip, marine, model, scenario, stealer

BROOD = {0: {"race": "genestealers"}}


def end_of(game, order):
    (path,) = order.paths.values()
    return grid_of(game.board).square(path[-1])[:2]


def test_claws_go_round_a_watched_corridor_and_strike_from_the_flank():
    plan = "aaaa\nb..c\nbddc"
    game = Hulk(
        plan, [stealer("s", 0, 1, facing=180)], [marine("m", 3, 0, facing=LEFT)], options=BROOD
    )
    game.mark(Mark.ON_WATCH, "m.1")
    advice = advise(game.battle, "veteran")
    assert end_of(game, advice.order) == (3, 1) and "flank" in advice.reason
    assert end_of(game, advise(game.battle, "recruit").order) != (3, 1)


def test_a_lone_genestealer_waits_out_of_sight_of_a_long_corridor():
    plan = "aaaaaaaaaaaa\nb\nb\nb"
    game = Hulk(
        plan, [stealer("s", 0, 3, facing=0)], [marine("m", 11, 0, facing=LEFT)], options=BROOD
    )
    assert end_of(game, advise(game.battle, "veteran").order) == (0, 1)
    assert end_of(game, advise(game.battle, "recruit").order)[1] == 0


def test_command_points_that_are_left_over_go_on_more_shots():
    game = Hulk("aaaaaaaaaa", [marine("m", 0, 0)], [marine("x", 9, 0, facing=LEFT)])
    game.command(3)
    game.do("m", "finish")
    assert advise(game.battle, "veteran").order == Shoot("m", "x", weapon="storm-bolter")
    assert advise(game.battle, "recruit").order == game.prompt.default


def test_a_guard_turns_to_the_way_that_the_enemy_must_come_and_keeps_watch():
    plan = "aaaaaaaa\n.......b\n.......b"
    brood = {1: {"race": "genestealers", "blips": {"each_turn": 1}}}
    game = Hulk(
        plan, [marine("m", 1, 0, facing=180)], [stealer("s", 7, 2)], options=brood, entries=[[7, 2]]
    )
    orders = []
    while game.state.active == 0 and Declare("m", "overwatch") not in orders:
        orders.append(advise(game.battle, "veteran").order)
        game.give(orders[-1])
    assert isinstance(orders[0], Move) and orders[-1] == Declare("m", "overwatch")
    assert game.state.models["m.1"].facing == RIGHT


def test_a_soloist_makes_the_assault_that_he_has_promised():
    game = Hulk("a" * 9, [model("h", "trouper", 0, 0)], [marine("m", 6, 0, facing=LEFT)])
    game.mark(Mark.SOLO, "h.1")
    game.dice.faces += [1] * 40
    while game.state.active == 0 and not game.marked("h", Mark.PERFORMED):
        game.battle.answer(advise(game.battle, "veteran").order)
    assert game.marked("h", Mark.PERFORMED)


def test_a_side_whose_blips_have_no_way_in_is_warned_of():
    def warnings(**deck):
        brood = {1: {"race": "genestealers", "blips": {"start": 1}}}
        written = scenario("aaaa", [marine("m", 0, 0)], [], options=brood, **deck)
        rules = rule_set("space-hulk")
        return [each.message for each in rules.army_warnings(written, rules.catalogue(), 1)]

    assert warnings() == ["B has blips, but no entry lets them in"]
    assert warnings(entries=[{"at": [3, 0], "side": "A"}]) and not warnings(entries=[[3, 0]])


def test_it_takes_the_exit_by_which_a_beaten_enemy_could_slip_away():
    plan = "aaaaaaaaaaaaaab\n..............b\n..............b"
    forces = [marine("m", 3, 0, facing=LEFT)], [marine("x", 14, 2)]
    game = Hulk(plan, *forces, options={1: {"retreats_at": 1}}, exits=[[0, 0]])
    assert end_of(game, advise(game.battle, "veteran").order) == (0, 0)
    assert end_of(game, advise(game.battle, "recruit").order)[0] > 3


def test_a_guard_goes_hunting_once_the_clock_is_against_him():
    def advances(turn):
        brood = {1: {"race": "genestealers", "blips": {"each_turn": 1}}}
        plan, forces = (
            "a" * 24 + "\n" + "." * 23 + "b",
            ([marine("m", 0, 0)], [stealer("s", 23, 1)]),
        )
        game = Hulk(plan, *forces, options=brood, entries=[[23, 1]])
        game.rule(PhaseBegan(turn, 0, game.state.phase))
        return isinstance(advise(game.battle, "veteran").order, Move)

    assert advances(turn=19) and not advances(turn=2)


def test_it_seals_in_the_last_blips_that_lurk_under_its_feet():
    brood = {1: {"race": "genestealers", "blips": {"start": 2}}}
    game = Hulk("a" * 12, [marine("m", 11, 0)], [], options=brood, entries=[[11, 0]])
    assert advise(game.battle, "veteran").order == Declare("m", "seal")


def wins(side, when, **keys):
    return {"when": when, "then": [{"kind": "end", "winner": side}], **keys}


AT_THE_END = {"kind": "turn-ends", "turn": 20}
ESCAPES = {"kind": "count-reached", "of": "escaped", "count": 1}


def test_a_full_blip_converts_before_it_enters_a_corridor_and_a_lone_one_keeps_its_secret():
    def first_order(player, hidden):
        brood = {0: {"race": "genestealers", "blips": {"start": 1}}}
        plan, foe = "a" * 20 + "\n" + "." * 19 + "b", [marine("m", 19, 1, facing=180)]
        game = Hulk(plan, [], foe, options=brood, entries=[[0, 0]], hides={"blip-1": hidden})
        return advise(game.battle, player).order

    assert first_order("veteran", hidden=3) == Declare("blip-1", "convert")
    assert isinstance(first_order("veteran", hidden=1), Move)
    assert isinstance(first_order("recruit", hidden=3), Move)


def test_a_blip_that_is_hemmed_in_by_friends_waits_for_room():
    brood = [stealer("ahead", 2, 0), blip("b", 1, 0), stealer("behind", 0, 0)]
    foe = [marine("m", 4, 1, facing=180)]
    game = Hulk("aaaaa\n....b", brood, foe, options=BROOD, hides={"b": 3})
    for unit in ("ahead", "behind"):
        game.do(unit, "finish")
    assert advise(game.battle, "veteran").order == Declare("b", "finish")
    assert advise(game.battle, "recruit").order == Declare("b", "convert")


def test_a_side_that_wins_by_waiting_keeps_a_garrison_at_the_enemys_exit():
    def heads_for(player, **blips):
        plan = "a" * 25 + "\n" + "." * 24 + "b"
        forces = [stealer("s", 8, 0)], [marine("m", 24, 1, facing=180)]
        triggers = [wins("A", AT_THE_END), wins("B", ESCAPES | {"side": "B"})]
        brood = {0: {"race": "genestealers", "blips": blips}}
        game = Hulk(plan, *forces, options=brood, exits=[[0, 0]], keys={"triggers": triggers})
        return end_of(game, advise(game.battle, player).order)[0]

    assert heads_for("veteran") < 8 < heads_for("recruit")
    assert heads_for("veteran", total=3) > 8  # too few to spare any


def test_a_guard_goes_to_stand_by_what_the_enemy_has_come_to_wreck():
    plan = "a" * 12 + "\n" + "." * 11 + "b" + "\n" + "." * 11 + "b"
    forces = [marine("m", 9, 0, facing=LEFT)], [marine("x", 11, 2, facing=180)]
    wrecks = [wins("B", {"kind": "piece-destroyed", "piece": "generator-0-0"})]
    keys = {"triggers": [*wrecks, wins("A", AT_THE_END)]}
    game = Hulk(plan, *forces, generators=[[0, 0]], doors=[[11, 1]], keys=keys)
    assert errand_of(game.board, 0, "m.1").kind == "occupy"
    assert end_of(game, advise(game.battle, "veteran").order)[0] < 9


def test_guns_that_cannot_win_by_waiting_go_in_against_overwatch_in_the_end():
    def stays_hidden(turn, **keys):
        forces = [marine("m", 0, 1, facing=0)], [marine("x", 6, 0, facing=LEFT)]
        game = Hulk("aaaaaaa\nb\nb", *forces, keys=keys)
        game.mark(Mark.ON_WATCH, "x.1")
        game.rule(PhaseBegan(turn, 0, game.state.phase))
        order = advise(game.battle, "veteran").order
        return not isinstance(order, Move) or end_of(game, order)[1] > 0

    assert stays_hidden(turn=2) and not stays_hidden(turn=10)
    assert stays_hidden(turn=10, triggers=[wins("A", AT_THE_END)])


def test_the_clock_runs_to_the_last_turn_in_which_a_side_can_win():
    wiped_out = {"kind": "side-destroyed", "side": "B"}
    triggers = [wins("A", wiped_out, unless={"kind": "turn-ends", "turn": 10})]
    game = Hulk("aa.b", [stealer("s", 0, 0)], [marine("m", 3, 0)], keys={"triggers": triggers})
    game.rule(PhaseBegan(5, 0, game.state.phase))
    assert (urgency(game.board, 0), urgency(game.board, 1)) == (5 / 10, 5 / 20)


def test_marines_take_more_care_against_a_few_blips_than_against_an_endless_brood():
    def pace(**blips):
        brood = {1: {"race": "genestealers", "blips": {"each_turn": 1, **blips}}}
        keys = {"triggers": [wins("A", ESCAPES | {"side": "A"})]}
        plan, ways = "a" * 20 + "\n" + "." * 10 + "b", {"exits": [[19, 0]], "entries": [[10, 1]]}
        game = Hulk(plan, [marine("m", 3, 0)], [], options=brood, keys=keys, **ways)
        return temper_of(actor_of(game.board, "m"), errand_of(game.board, 0, "m.1")).pace

    assert pace(total=6) < pace() / 2


def test_the_head_of_a_queue_of_claws_presses_on_harder_than_one_alone():
    def pace(*queue):
        brood = [stealer("s", 3, 0), *queue]
        game = Hulk("a" * 20, brood, [marine("m", 19, 0)], options=BROOD)
        return temper_of(actor_of(game.board, "s"), errand_of(game.board, 0, "s.1")).pace

    assert pace() == pace(stealer("ahead", 5, 0)) < pace(stealer("behind", 2, 0))


def test_a_wrecker_does_not_wait_for_long_at_overwatch_that_it_cannot_go_round():
    runner = marine("w", 0, 0, profile="troupe-leader", weapons=["vortex-grenades"])
    keys = {"triggers": [wins("A", {"kind": "piece-destroyed", "piece": "idol-24-0"})]}
    plan = "\n".join(["a" * 24 + "c", *["..b"] * 5])
    game = Hulk(plan, [runner], [marine("x", 2, 5, facing=0)], idols=[[24, 0]], keys=keys)
    game.mark(Mark.ON_WATCH, "x.1")
    game.rule(PhaseBegan(5, 0, game.state.phase))
    assert end_of(game, advise(game.battle, "veteran").order)[0] >= 2


def test_it_fears_a_flamer_anywhere_in_a_section_that_the_flamer_can_see_into():
    def risk(weapon):
        foe = marine("x", 9, 0, facing=LEFT, weapons=[weapon])
        game = Hulk("aaabbbbbbb\naaa\naaa\naaa", [stealer("s", 2, 3)], [foe], options=BROOD)
        outcome = Perils(actor_of(game.board, "s"), guarding=False).outcome((2, 3, 0), 0, {})
        return outcome.risks.get("x.1", 0)

    assert risk("storm-bolter") == 0 and risk("heavy-flamer") > 0.4


def test_claws_leave_alone_the_door_that_hides_them():
    forces = [stealer("s", 0, 0, facing=RIGHT)], [marine("m", 11, 0, facing=LEFT)]
    game = Hulk(
        "a" * 12, *forces, options=BROOD, doors=[[1, 0]], keys={"triggers": [wins("A", AT_THE_END)]}
    )
    game.mark(Mark.ON_WATCH, "m.1")
    assert advise(game.battle, "veteran").order == Declare("s", "finish")


def test_wreckers_share_out_the_idols_and_a_veterans_go_before_their_escort():
    grenadier = {"profile": "troupe-leader", "weapons": ["vortex-grenades"]}
    troupe = [marine("w", 14, 0, **grenadier), marine("e", 15, 0, **grenadier)]
    troupe.append(marine("escort", 15, 1, profile="trouper"))
    idols = [[0, 0], [39, 0]]
    keys = {
        "triggers": [
            wins("A", {"kind": "piece-destroyed", "piece": f"idol-{x}-0"}) for x, _ in idols
        ]
    }
    plan = "\n".join(["b" + "a" * 38 + "c", "." * 15 + "d", "", "e"])
    game = Hulk(plan, troupe, [marine("x", 0, 3)], idols=idols, keys=keys)
    west, east = (goals.errand_of(game.board, 0, id).steps for id in ("w.1", "e.1"))
    assert west[0, 0, 0] == east[39, 0, 0] == 0
    assert advise(game.battle, "veteran").order.unit == "w"
    assert advise(game.battle, "recruit").order.unit == "escort"


def test_a_wrecker_leaps_a_friend_who_has_yet_to_move_toward_his_own_idol():
    grenadier = {"profile": "troupe-leader", "weapons": ["vortex-grenades"]}
    troupe = [marine("w", 10, 0, **grenadier), marine("e", 15, 0, **grenadier)]
    troupe += [marine(id, x, 0, profile="trouper") for id, x in (("escort", 11), ("ahead", 16))]
    idols = [[0, 0], [39, 0]]
    triggers = [wins("A", {"kind": "piece-destroyed", "piece": f"idol-{x}-0"}) for x, _ in idols]
    plan = "\n".join(["b" + "a" * 38 + "c", "", "e"])
    game = Hulk(plan, troupe, [marine("x", 0, 2)], idols=idols, keys={"triggers": triggers})

    def worth_of_a_leap(unit):
        offers = game.battle.prompt.offers(unit)
        return next(offer for offer in offers if offer.label.startswith("Leap")).worth()

    assert (worth_of_a_leap("e"), worth_of_a_leap("escort")) == (1, 0)


def test_a_recruits_pack_rushes_the_guns_between_it_and_a_distant_exit():
    pack = [stealer(f"s{row}", 0, row, facing=0) for row in range(1, 5)]
    plan = "\n".join(["a" * 24, *"bbbb"])
    keys = {"triggers": [wins("A", ESCAPES | {"side": "A"})]}
    foe = [marine("m", 4, 0, facing=LEFT)]
    game = Hulk(plan, pack, foe, options=BROOD, exits=[[23, 0]], keys=keys)
    game.mark(Mark.ON_WATCH, "m.1")
    assert end_of(game, advise(game.battle, "recruit").order) == (3, 0)


def test_one_whose_death_would_lose_the_battle_does_not_teleport_to_meet_the_enemy():
    def teleports(**keys):
        forces = [marine("p", 0, 0, profile="patriarch")], [marine("m", 29, 1, facing=180)]
        game = Hulk("a" * 30 + "\n" + "." * 29 + "b", *forces, keys=keys, opening=[1])
        game.hold("Teleport")
        return getattr(advise(game.battle, "recruit").order, "intention", "") == "cast teleport"

    assert teleports()
    assert not teleports(triggers=[wins("B", {"kind": "unit-destroyed", "unit": "p"})])


def test_a_guard_learns_that_the_blips_have_stopped_though_nobody_has_moved():
    brood = {1: {"race": "genestealers", "blips": {"each_turn": 1, "from_turn": {2: 0}}}}
    game = Hulk("aaaa", [marine("m", 0, 0)], [stealer("s", 2, 0)], options=brood, entries=[[3, 0]])
    assert goals.errand_of(game.board, 0).kind == "guard"
    game.rule(PhaseBegan(2, 0, game.state.phase))
    assert goals.errand_of(game.board, 0).kind == "fight"


def test_the_reason_for_an_interruption_never_says_that_it_passes():
    game = Hulk("aaaaaaaaaa\nb\nb", [stealer("s", 0, 2, facing=0)], [marine("m", 0, 0)])
    game.command(3, side=1)
    game.move("s", 0, 1)
    advice = advise(game.battle, "veteran")
    assert isinstance(advice.order, Move)
    assert advice.reason == "M spends command points on the enemy in view."
