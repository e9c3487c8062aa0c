import pytest

from engine.battle import Battle
from engine.dice import ScriptedDice
from engine.events import HandChanged, Marked, Rolled, Wounded
from engine.mission.objectives import standings
from engine.mission.scoring import score
from engine.muster import muster
from engine.orders import Choose, Deploy
from engine.problems import Invalid
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.second_edition.set_up import missions
from tests.skirmish import Skirmish, board, line, scenario, unit

GUARD, ORKS = line("a", "guardsman", 2, 5), line("b", "ork-boy", 4, 45)
SCOUT = {"id": "scout", "profile": "scout"}
WALL = {"kind": "block", "at": (12, 30), "size": (20, 1, 4)}
NEW_TROOPS = {
    "profiles": {
        "seer": {"name": "Seer", "army": "Orks", "wounds": 2, "mastery": 2, "points": 40},
        "adept": {"name": "Adept", "army": "Orks", "mastery": 1, "points": 90},
        "cart": {"name": "Cart", "army": "Orks", "wounds": 2, "vehicle": {}},
    }
}


def test_infiltrators_deploy_last_and_out_of_sight_and_the_enemys_zone():
    game = Skirmish([SCOUT, GUARD], [ORKS, {"id": "c", "profile": "gretchin"}], WALL)
    assert game.prompt.units == ["c"]
    game.give(Deploy("c", ((12, 40, 0),), 180))
    assert "out of the enemy's sight" in game.refusal(Deploy("scout", ((40, 28, 0),), 0))
    assert game.give(Deploy("scout", ((12, 28.5, 0),), 0)).at("scout.1") == (12, 28.5, 0)


def test_infiltrators_stay_out_of_the_enemys_zone_even_unseen():
    screen = {"kind": "block", "at": (25, 42), "size": (1, 12, 4)}
    game = Skirmish([SCOUT, GUARD], ORKS, screen)
    assert "zone" in game.refusal(Deploy("scout", ((26.5, 44, 0),), 0))
    assert game.give(Deploy("scout", ((30, 5, 0),), 0)).at("scout.1") == (30, 5, 0)


@pytest.mark.parametrize(("dice", "first"), [((2, 5), 0), ((3, 3, 6, 1), 1)])
def test_the_lower_roll_infiltrates_first(dice, first):
    game = Skirmish([GUARD, SCOUT], [ORKS, SCOUT | {"id": "spy"}], dice=dice)
    assert game.prompt.side == first


def on_mission(name, blue=GUARD, red=ORKS):
    """The board as the first turn begins, with only Blue's mission to score by."""
    plain = scenario(blue, red, house_rules=NEW_TROOPS, victory={"casualties": False})
    sides = (plain.sides[0].but(mission=name), plain.sides[1])
    return Battle(muster(plain.but(sides=sides)), 0).board


@pytest.mark.parametrize(("mission", "drives_on"), [(None, True), ("take-and-hold", False)])
def test_passengers_are_set_down_at_the_point_that_their_mission_names(mission, drives_on):
    start = on_mission(mission, unit("taxi", "rhino", (20, 20)), unit("b", "gretchin", (47, 47)))
    assert start.rules.gives_lifts(start, "taxi") == drives_on


def points(start, cause="shooting", **wounds_left):
    hurt = [Wounded(id.replace("_", "."), left, cause) for id, left in wounds_left.items()]
    return score(start.supposing(*hurt))[0]


def test_assassins():
    red = [unit("boss", "warboss", (20, 45)), unit("c", "commissar", (25, 45)), ORKS]
    start = on_mission("assassins", red=red)
    assert [points(start, c_1=0), points(start, boss_1=2), points(start, boss_1=0)] == [0, 1, 5]
    assert start.rules.aims(start, 0).quarry == ("boss",)


def test_without_a_commander_the_costliest_character_commands():
    rich = {"at": (25, 45), "weapons": ["power-fist"]}
    start = on_mission("assassins", red=unit("c", "commissar", (23, 45), rich))
    assert missions.commander(start, 1).id == "c.2"


def test_engage_and_destroy():
    start = on_mission("engage-and-destroy", red=[ORKS, unit("c", "nob", (30, 45))])
    assert [points(start, b_1=0, b_2=0, b_3=0), points(start, c_1=0)] == [0, 1]


def test_dawn_raid():
    blue = [
        line("a", "guardsman", 4, 40, x=30),
        unit("v", "cart", (22, 40)),
        line("h", "nob", 7, 5),
    ]
    start = on_mission("dawn-raid", blue)
    assert [points(start, a_1=0), points(start, a_1=0, a_2=0), points(start, v_1=1)] == [10, 5, 5]


@pytest.mark.parametrize(("y", "won"), [(20.5, 5), (20.4, 0)])
def test_take_and_hold(y, won):
    start = on_mission("take-and-hold", unit("a", "guardsman", (24, y)))
    assert (points(start), standings(start)[0].at) == (won, (24, 24, 0))


def test_witch_hunt():
    red = [
        unit("s", "seer", (20, 45)),
        unit("t", "adept", (23, 45)),
        unit("w", "warboss", (26, 45)),
    ]
    start = on_mission("witch-hunt", red=red)
    assert [points(start, t_1=0, w_1=0), points(start, s_1=1), points(start, s_1=0)] == [0, 1, 5]
    start = on_mission("witch-hunt", red=[red[2], unit("c", "commissar", (30, 45))])
    assert [points(start, c_1=0), points(start, w_1=1), points(start, w_1=0)] == [0, 0, 1]


def test_guerrilla_war():
    start = on_mission("guerrilla-war", red=[ORKS, unit("v", "cart", (40, 24), (40, 25.5))])
    assert points(start, "hand-to-hand", b_1=0, b_2=0) == 0
    assert points(start, "hand-to-hand", b_1=0, b_2=0, b_3=0) == 1
    assert points(start, b_1=0, b_2=0, b_3=0) == 0
    assert [points(start, v_1=0), points(start, v_2=0)] == [1, 0]
    disabled = [start.supposing(Marked(Damage.IMMOBILE, {id: 1})) for id in ("v.1", "v.2")]
    assert [points(each) for each in (start, *disabled)] == [0, 1, 0]
    assert points(disabled[0], v_1=0) == 1


def test_missions_are_drawn_from_the_cards_that_are_left():
    plain = scenario(GUARD, ORKS)
    drawing = plain.but(sides=[side.but(mission="random") for side in plain.sides])
    start = Battle(muster(drawing), 0, ScriptedDice([1, 1])).board
    assert [missions.mission_of(start, n).name for n in (0, 1)] == [
        "Assassins",
        "Engage and Destroy",
    ]


def test_unknown_missions_and_options_are_refused():
    with pytest.raises(Invalid, match="did you mean 'assassins'"):
        on_mission("assasin")
    with pytest.raises(Invalid, match="did you mean 'strategy_cards'"):
        board(GUARD, ORKS, options={"strategy": "true"})
    assert board(GUARD, ORKS).options.pre_measuring


def test_strategy_cards_are_dealt_in_secret_one_for_each_1000_points_or_part():
    dear = {"profiles": {"guardsman": {"points": 501}}}
    battle = Skirmish(GUARD, ORKS, options={"strategy_cards": True}, house_rules=dear).battle
    blue, red = (battle.state.hand("strategy", side) for side in (0, 1))
    assert (len(blue), len(red), len({*blue, *red})) == (2, 1, 3)
    assert battle.view(1).state.hands == {"strategy": {0: ("?", "?"), 1: red}}
    assert not any(isinstance(event, Rolled) for event in battle.events)
    assert not Skirmish(GUARD, ORKS).state.hands


def holding(card, *events):
    game = Skirmish([GUARD, line("c", "guardsman", 2, 5, x=30)], ORKS)
    game.battle.board.state = game.board.supposing(
        HandChanged("strategy", 0, (card,)), *events
    ).state
    return game


def test_barrage_hits_a_model_for_each_pip_and_is_then_spent():
    game = holding("barrage").skip_to("rally")
    game.give(Choose("b"), 2, 4, 3, 1, 1)  # Strength 4 wounds on a 4; then a break test
    assert (game.alive("b"), game.state.hand("strategy", 0)) == ([2, 3, 4], ())
    assert "Stand-in" in game.log()


def test_a_card_may_be_kept():
    game = holding("booby-traps").skip_to("rally").give(Choose(""))
    assert (game.state.active, game.state.hand("strategy", 0)) == (1, ("booby-traps",))


def test_craven_cowardice_forces_a_break_test():
    game = holding("craven-cowardice").skip_to("rally").give(Choose("b"), 3, 4)
    assert game.rolls() == [("break test", "7 or less")]


def test_insane_courage_rallies_without_a_roll():
    game = holding("insane-courage", Marked("shaken", {"a": 1})).skip_to("rally")
    assert not game.give(Choose("a")).has("shaken", "a")


def test_ambush_sets_overwatch():
    assert holding("ambush").skip_to("rally").give(Choose("c")).has("overwatch", "c")


def test_reinforcements_bring_a_destroyed_squad_back():
    lost = Wounded("c.1", 0, "test"), Wounded("c.2", 0, "test")
    game = holding("reinforcements", *lost).skip_to("rally").give(Choose("c"))
    assert game.skip_to("movement", turn=2).board.members("c") == ["c.1", "c.2"]


def test_reinforcements_come_back_as_fresh_troops():
    troubles = [Marked(name, {"c.1": 4}) for name in ("burning", "misfired", "no grenades")]
    lost = Marked("hidden", {"c": 1}), Wounded("c.1", 0, "test"), Wounded("c.2", 0, "test")
    game = holding("reinforcements", *troubles, *lost).skip_to("rally").give(Choose("c"))
    assert not any(game.has(each.name, "c.1") for each in troubles)
    assert not game.has("hidden", "c")


def test_gear_lets_its_bearer_infiltrate_or_command():
    gear = {"name": "Cloak", "kind": "gear", "special": ["infiltrate", "commander"]}
    cloaked = {"id": "scout", "profile": "guardsman", "weapons": ["cloak"]}
    game = Skirmish([cloaked, GUARD], ORKS, WALL, house_rules={"weapons": {"cloak": gear}})
    assert game.give(Deploy("scout", ((12, 28.5, 0),), 0)).at("scout.1") == (12, 28.5, 0)
    assert missions.commander(game.board, 0).id == "scout.1"
