"""Power armour, Grey Knights, rapid fire, terminus, the Cyclone and the Tarantula."""

import pytest

from engine.armies import on_offer
from engine.mission.terms import Budget
from engine.orders import IllegalOrder
from engine.rules import rule_set
from engine.rules.space_hulk.marks import COMMAND_POINTS, Mark
from engine.rules.space_hulk.points import command_points_for
from tests.space_hulk.staging import DOWN, LEFT, RIGHT, UP, Hulk, marine, model, stealer

LINE = "a" * 18
SPLIT = "aaaabbbbcccccccccc"
HALL = "\n".join(["a" * 9] * 5)
CODEX = rule_set("space-hulk").catalogue({})


def trooper(*at, id="m", **keys):
    return model(id, "space-marine", *at, **keys)


def queue(*columns):
    return [stealer(f"s{n}", n, 0) for n in columns]


def test_power_armour_sidesteps_turns_for_nothing_and_fights_at_minus_two():
    game = Hulk(HALL, [trooper(0, 0)], [stealer("s", 0, 2, facing=UP)])
    game.move("m", 0, 1, facing=DOWN)
    assert game.ap("m") == 3
    game.do("m", "assault", "s", dice=[6, 4, 4, 4])
    game.do("m", "assault", "s", dice=[6, 3, 3, 3])
    assert game.alive("m") and not game.alive("s")


def test_the_marine_turn_sequence():
    game = Hulk(LINE, [marine("p", 0, 0, profile="lexicanium")], queue(17))
    game.end_turn()
    assert game.phases(0) == [
        "command points",
        "draw psychic cards",
        "discard psychic cards",
        "actions",
        "move vortices",
        "section effects",
        "psychic decay",
        "psychic dispersal",
        "clear markers",
    ]


def test_a_grey_knight_sergeant_parries_and_adds_two_command_points():
    game = Hulk(LINE, [marine("k", 0, 0, profile="grey-knight-sergeant")], queue(1))
    assert {int(cards[0]) for cards in game.hands(COMMAND_POINTS) if cards != ("0",)} <= {
        *range(3, 9)
    }
    game.hold()
    game.do("k", "assault", "s1", dice=[3, 1, 1, 6, 2])
    assert not game.alive("s1")


def test_more_than_two_grey_knights_need_their_sergeant():
    knights = [("grey-knight", ())] * 3
    assert not CODEX.breaches([knights[:2]])
    assert "Grey Knight Sergeant" in CODEX.breaches([knights])[0]
    assert not CODEX.breaches([knights, [("grey-knight-sergeant", ())]])


def test_a_nemesis_weapon_fires_into_an_attacker_who_draws():
    game = Hulk(LINE, queue(1), [marine("k", 0, 0, profile="grey-knight")])
    game.do("s1", "assault", "k", dice=[4, 4, 4, 3, 2])
    game.do("s1", "assault", "k", dice=[4, 4, 4, 3, 3])
    assert game.alive("k") and not game.alive("s1")


@pytest.mark.parametrize(("die", "lives"), [(1, True), (4, False)])
def test_a_psychic_blast_is_a_safe_close_assault_at_range_that_ends_his_turn(die, lives):
    game = Hulk(LINE, [marine("k", 0, 0, profile="grey-knight")], queue(12))
    game.hold()
    with pytest.raises(IllegalOrder, match="at least one card"):
        game.do("k", "psychic blast", "s12")
    game.hold("Smite", "Aura")
    game.command(3)
    game.do("k", "psychic blast", "s12")
    game.pick("Smite")
    game.pick("no", dice=[die, 6, 6, 6])
    assert game.alive("s12") == lives and game.alive("k")
    assert not game.ap("k") and not command_points_for(game.board, "k.1")


@pytest.mark.parametrize(("profile", "column"), [("genestealer", 13), ("pariah", 5)])
def test_a_psychic_blast_reaches_twelve_squares_and_no_pariah(profile, column):
    game = Hulk(LINE, [marine("k", 0, 0, profile="grey-knight")], [model("s", profile, column, 0)])
    assert not any("Psychic Blast" in label for label in game.offers("k"))


def test_rapid_fire_is_six_shots_of_which_four_draw_overwatch_and_then_no_command_points():
    watcher = model("t", "chaos-terminator", 9, 0, facing=LEFT)
    game = Hulk(LINE, [watcher], [trooper(0, 0)])
    game.do("t", "overwatch")
    game.end_turn()
    game.command(3, side=1)
    game.do("m", "rapid fire")
    for _ in range(4):
        game.pick("boltgun at t", dice=[1, 1, 2])
    game.pick("boltgun at t", dice=[2])
    game.pick("boltgun at t", dice=[3])
    assert not game.alive("t") and not command_points_for(game.board, "m.1")


@pytest.mark.parametrize("own", [marine("m", 0, 0), trooper(0, 0, weapons=["bolt-pistol"])])
def test_rapid_fire_needs_power_armour_and_a_bolter(own):
    game = Hulk(LINE, [own, trooper(0, 0, id="other") | {"at": [17, 0]}], queue(5))
    assert "Rapid fire (4 AP)" not in game.offers("m")


@pytest.mark.parametrize(("die", "lives"), [(1, True), (2, False)])
def test_terminus_takes_an_assailant_with_him_but_not_one_who_shoots(die, lives):
    for foe in (stealer("s", 1, 0), model("s", "hybrid", 1, 0, facing=LEFT)):
        game = Hulk(LINE, [trooper(0, 0, weapons=["boltgun", "crack-grenades"])], [foe])
        game.do("m", "terminus")
        game.end_turn()
        if foe["profile"] == "hybrid":
            game.shoot("s", "m", dice=[6])
        else:
            game.do("s", "assault", "m", dice=[6, 6, 6, 1, die])
        assert not game.alive("m") and game.alive("s") == (lives or foe["profile"] == "hybrid")


def cyclone(*columns, fired=0):
    game = Hulk(SPLIT, [marine("m", 0, 0, profile="cyclone-terminator")], queue(*columns))
    game.mark(Mark.FIRED, "m.1/cyclone-crack", fired)
    return game


def test_a_cyclone_holds_two_racks_and_costs_him_two_in_close_assault():
    game = cyclone(1)
    game.do("m", "assault", "s1", dice=[6, 5, 5, 5, 2])
    assert not game.alive("m")
    assert CODEX.breaches([[("cyclone-terminator", ("cyclone-crack",) * 3)]])
    rearmed = marine("m", 0, 0, profile="cyclone-terminator", weapons=["cyclone-crack"] * 2)
    offer = Hulk(LINE, [rearmed], queue(5)).offers("m")["Guided crack missile (2 AP)"]
    assert offer.details() == ["Ammunition left: 12."]


def test_a_quick_shot_is_a_less_accurate_crack_missile_on_the_move():
    game = cyclone(9, fired=5)
    game.move("m", 1, 0)
    game.shoot("m", "s9", "cyclone-quick-shot", dice=[3])
    assert game.alive("s9") and game.ap("m") == 3
    with pytest.raises(IllegalOrder, match="ammunition"):
        game.shoot("m", "s9", "cyclone-quick-shot")


def test_cyclone_overwatch_passes_to_the_storm_bolter_with_the_last_crack_missile():
    game = cyclone(9, fired=5)
    game.do("m", "overwatch", "cyclone-quick-shot")
    game.end_turn()
    game.move("s9", 7, 0)
    game.pick("fire", dice=[3, 6, 1])
    assert not game.alive("s9")


def test_he_may_drop_out_of_overwatch_to_save_a_missile():
    game = cyclone(9)
    game.do("m", "overwatch", "cyclone-quick-shot")
    game.end_turn()
    game.move("s9", 7, 0)
    game.pick("drop")
    assert game.at("s9") == (7, 0) and not game.marked("m", Mark.ON_WATCH)


def test_a_guided_shot_is_either_missile_and_never_part_of_a_move():
    game = cyclone(5, 6, 9)
    game.command(1)
    game.move("m", 1, 0)
    game.shoot("m", "s5", "cyclone-plasma", dice=[4, 4])
    game.shoot("m", "s9", "cyclone-crack", dice=[2])
    assert not game.living(1) and game.ap("m") == game.cp() == 0


@pytest.mark.parametrize(("die", "falls"), [(3, True), (4, False)])
def test_after_a_salvo_of_four_he_needs_a_four_to_keep_his_feet(die, falls):
    game = cyclone(5, 6, 7, 8)
    game.do("m", "salvo")
    with pytest.raises(IllegalOrder):
        game.pick("stop")
    for target, face in (("s5", 1), ("s5", 2), ("s6", 2), ("s7", 2)):
        game.pick(f"cyclone-crack at {target}", dice=[face])
    game.pick("stop", dice=[die])
    assert bool(game.marked("m", Mark.PRONE)) == falls and game.ap("m") == (not falls)


def test_a_salvo_of_seven_always_knocks_him_down():
    game = cyclone(5)
    game.do("m", "salvo")
    for rack in ["crack"] * 6 + ["plasma"]:
        game.pick(f"cyclone-{rack} at s5", dice=[1])
    game.pick("stop")
    assert game.marked("m", Mark.PRONE)


def test_a_cyclone_may_blow_up_on_a_drawn_assault_or_its_bearers_death():
    game = cyclone(1, 3, 4)
    game.do("m", "assault", "s1", dice=[6, 4, 4, 4, 1, 2])
    assert not game.alive("m") and [m.unit for m in game.living(1)] == ["s4"]
    game = cyclone(1, 3)
    game.do("m", "assault", "s1", dice=[1, 4, 4, 4, 1, 2, 1])
    assert [m.unit for m in game.living(1)] == ["s3"]
    game = cyclone(1, fired=6)
    game.mark(Mark.FIRED, "m.1/cyclone-plasma", 6)
    game.do("m", "assault", "s1", dice=[1, 4, 4, 4])


def tarantula(foes, plan=SPLIT, at=(1, 0), own=(), **keys):
    return Hulk(plan, [model("m", "tarantula-gunner", *at), *own], foes, **keys)


def test_a_tarantula_takes_two_squares_blocks_no_sight_and_fires_from_its_barrels():
    foes = [stealer("ahead", 8, 2), stealer("wide", 4, 0)]
    game = tarantula(foes, HALL, (1, 2), own=[trooper(0, 1, id="friend")])
    assert game.at("m-gun") == (2, 2)
    assert game.board.rules.sighting(game.board, "m", "ahead").visible
    with pytest.raises(IllegalOrder, match="arc of its barrels"):
        game.shoot("m", "wide", "tarantula-cannons")
    with pytest.raises(IllegalOrder):
        game.move("friend", 3, 2)


def test_a_tarantula_is_bought_only_with_its_gunner():
    assert {id for id in on_offer(Budget(points=400), CODEX) if "tarantula" in id} == {
        "tarantula-gunner"
    }


def test_a_tarantulas_normal_shot_takes_two_dice_and_the_place_of_his_bolter():
    game = tarantula(queue(17))
    with pytest.raises(IllegalOrder, match="stowed"):
        game.shoot("m", "s17")
    game.do("m", "push forward")
    game.shoot("m", "s17", "tarantula-cannons", dice=[1, 2])
    assert not game.alive("s17") and game.ap("m") == 1


def test_a_tarantula_does_not_fire_at_what_has_terrified_its_gunner():
    plan, tyrant = "aaaaaaaa\n.......b\n.......b", model("t", "hive-tyrant", 7, 1, facing=UP)
    game = Hulk(plan, [model("m", "tarantula-gunner", 0, 0)], [tyrant])
    game.do("m", "overwatch")
    game.end_turn()
    game.move("t", 7, 0)  # with no dice in the script, a shot would fail the test
    assert game.marked("m", Mark.TERRIFIED) and game.at("t") == (7, 0)


def test_a_tarantula_on_overwatch_is_weaker_and_never_jams():
    game = tarantula(queue(12))
    game.do("m", "overwatch")
    game.end_turn()
    game.move("s12", 10, 0, dice=[3, 3, 4, 1])
    assert not game.alive("s12")


def test_a_gunner_who_acts_ends_the_tarantulas_overwatch():
    game = tarantula(queue(12))
    game.do("m", "overwatch")
    game.do("m", "push forward")
    game.end_turn()
    game.move("s12", 10, 0)
    assert not game.marked("m-gun", Mark.ON_WATCH)


def test_a_barrage_sweeps_the_arc_and_drains_it_for_his_next_turn():
    game = tarantula(queue(6, 7, 8, 9))
    game.shoot("m", "s6", "tarantula-barrage", dice=[4, 1, 1, 4, 3, 3])
    assert [m.unit for m in game.living(1)] == ["s8", "s9"]
    game.next_round()
    with pytest.raises(IllegalOrder, match="recharging"):
        game.shoot("m", "s8", "tarantula-cannons")
    game.next_round()
    game.shoot("m", "s8", "tarantula-cannons", dice=[2, 2])


@pytest.mark.parametrize("relieved", [False, True])
def test_a_dead_gunners_tarantula_blows_up_at_the_end_of_his_next_turn_unless_relieved(relieved):
    foes = [stealer("s", 0, 1, facing=RIGHT)]
    game = tarantula(foes, "aaaaa\naaaaa", (1, 1), own=[trooper(1, 0, id="mate")])
    game.end_turn()
    game.do("s", "assault", "m", dice=[5])
    game.end_turn()
    assert game.alive("m-gun") and game.marked("m-gun", Mark.FUSE)
    if relieved:
        game.move("mate", 1, 1, facing=RIGHT)
        game.do("mate", "plug in")
    game.end_turn()
    assert game.alive("m-gun") == game.alive("s") == relieved


def test_unplugging_frees_his_bolter_and_starts_a_timer_that_blasts_both_its_sections():
    game = tarantula(queue(7, 8), at=(2, 0))
    game.do("m", "unplug")
    game.shoot("m", "s7", dice=[1])
    game.next_round()
    assert game.alive("m-gun")
    game.end_turn()
    assert [game.alive(id) for id in ("m", "m-gun", "s7", "s8")] == [False, False, False, True]


def test_a_gunner_may_self_destruct_at_once_or_when_he_sees_his_assailant():
    game = tarantula(queue(0, 9))
    game.do("m", "self-destruct")
    assert not game.living(0) and len(game.living(1)) == 1
    game = tarantula([stealer("s", 1, 1, facing=UP)], HALL, (1, 0))
    game.end_turn()
    game.do("s", "assault", "m")
    game.pick("defend", dice=[6])
    game.do("s", "assault", "m")
    game.pick("blast")
    assert not game.living(0) and not game.living(1)


def test_a_tarantula_shields_its_gunner_and_leaves_him_unarmed_when_it_is_wrecked():
    game = tarantula([stealer("s", 4, 0), model("h", "hybrid", 9, 0, facing=LEFT)])
    game.end_turn()
    game.do("s", "assault", "m-gun", dice=[5, 5, 5])
    game.do("s", "assault", "m-gun", dice=[6, 1, 1])
    game.end_turn()
    with pytest.raises(IllegalOrder, match="lost it"):
        game.shoot("m", "s")
    game = tarantula([model("h", "hybrid", 9, 0, facing=LEFT)])
    game.end_turn()
    with pytest.raises(IllegalOrder, match="shields"):
        game.shoot("h", "m")
    game.shoot("h", "m-gun", dice=[5])
    game.shoot("h", "m", dice=[5])
    assert not game.living(0)


@pytest.mark.parametrize(
    ("push", "cost", "end"), [("forward", 1, (2, 2)), ("back", 2, (0, 2)), ("left", 3, (1, 1))]
)
def test_a_tarantula_moves_as_three_squares(push, cost, end):
    game = tarantula(queue(8), HALL, (1, 2))
    with pytest.raises(IllegalOrder, match="plugged"):
        game.move("m", 1, 1)
    game.do("m", f"push {push}")
    assert (game.ap("m"), game.at("m"), game.at("m-gun")) == (4 - cost, end, (end[0] + 1, end[1]))


CROSS = "...a...\n...a...\naaaaaaa\n...a...\n...a..."
TEE = "...a\n...a\naaaa\n...a\n...a"


@pytest.mark.parametrize(
    ("plan", "start", "doors", "cost", "gunner"),
    [
        (HALL, 2, [], 1, (3, 1)),
        (CROSS, 2, [], 2, (3, 1)),
        (CROSS, 1, [[4, 2]], 4, (3, 1)),
        (TEE, 1, [], 4, (3, 1)),
        ("a\n.\naaaa\n...a\n...a", 1, [], 5, (3, 2)),
    ],
    ids=["room", "cross-road", "cross-road with a door", "T-junction", "corner"],
)
def test_turning_a_tarantula_costs_more_the_less_room_it_has(plan, start, doors, cost, gunner):
    away = stealer("s", 3, 0) if "." in plan[:1] else stealer("s", 0, 0)
    game = tarantula([away], plan, (start, 2), doors=doors)
    game.command(1)
    game.do("m", "swing right")
    assert game.ap("m") + game.cp() == 5 - cost
    assert game.at("m") == gunner and game.model("m-gun").facing == DOWN


def test_a_marine_who_plugs_into_a_tarantula_fires_it():
    game = tarantula(queue(9))
    game.command(2)
    game.do("m", "unplug")
    game.do("m", "plug in")
    game.shoot("m", "s9", "tarantula-cannons", dice=[6, 6])
    assert not game.alive("s9")


def test_a_marine_who_works_no_tarantula_fights_as_usual_beside_one():
    game = tarantula([stealer("s", 9, 0)], own=[marine("t", 8, 0)])
    game.end_turn()
    game.do("s", "assault", "t", dice=[1, 1, 1, 6])
    assert (game.alive("t"), game.alive("s")) == (True, False)


def test_the_odds_of_a_tarantulas_self_destruction_count_the_gun_as_lost():
    game = tarantula(queue(17))
    (offer,) = (each for each in game.prompt.offers("m") if each.label.startswith("Self-destruct"))
    assert (offer.odds().losses[0], offer.odds().kills) == (0, (1,))  # its foe is a section away
