import pytest

from engine.events import Announced, Wounded, after
from engine.mission.terms import ModelDestroyed, UnitDestroyed
from engine.mission.triggers import holds
from engine.orders import Deploy, Shoot
from engine.problems import Invalid
from tests.skirmish import Skirmish, board, line, unit

BLUE, RED = line("a", "guardsman", 2, 5), line("b", "ork-boy", 2, 45)
LATE = {"id": "late", "profile": "guardsman", "count": 3}


def rule(when, *then, **keys):
    return {"when": when, "then": then, **keys}


def say(text):
    return {"kind": "message", "text": text}


def turn(edge, number):
    return {"kind": f"turn-{edge}", "turn": number}


def to_the_end(game):
    while game.prompt:
        game.battle.answer(game.prompt.default)
    return game.state


def messages(game):
    return [event.text for event in game.battle.events if isinstance(event, Announced)]


def test_rules_fire_once_and_a_turn_ends_before_the_next_begins():
    triggers = [rule(turn("begins", 2), say("two")), rule(turn("ends", 1), say("one over"))]
    game = Skirmish(BLUE, RED, triggers=[*triggers, rule(turn("ends", 4), say("last"))])
    assert not messages(game.skip_to("movement", side=1, turn=1))
    to_the_end(game)
    assert messages(game) == ["one over", "two", "last"]


def test_a_rule_scores_before_it_ends_the_battle_on_points():
    then = {"kind": "end"}, {"kind": "score", "side": "Red", "points": 7}
    state = to_the_end(Skirmish(BLUE, RED, triggers=[rule(turn("ends", 2), *then)]))
    assert (state.turn, state.score, state.winner) == (2, (0, 7), 1)
    assert state.ending == "The mission ends when turn 2 ends."


def test_unless_spends_a_rule_to_no_effect():
    ends = {"kind": "end", "winner": "Red"}
    stopped = rule(turn("ends", 1), ends, unless=turn("begins", 1))
    too_late = rule(turn("ends", 2), ends, unless=turn("begins", 3))
    state = to_the_end(Skirmish(BLUE, RED, triggers=[stopped, too_late]))
    assert (state.turn, state.winner) == (2, 1)


@pytest.mark.parametrize(("side", "heard"), [("Blue", ["in"]), ("Red", []), (None, ["in"])])
def test_a_zone_is_entered(side, heard):
    when = {"kind": "zone-entered", "zone": "yard", "side": side}
    zones = [{"id": "yard", "at": (10, 10), "size": (6, 4)}]
    game = Skirmish(BLUE, RED, zones=zones, triggers=[rule(when, say("in"))]).skip_to("movement")
    assert not messages(game)
    assert messages(game.give(game.step("a", 0, 3.5))) == heard


def test_a_unit_is_destroyed_only_with_its_last_model():
    start = board(BLUE, RED)
    one = start.supposing(Wounded("b.2", 0, "test"))
    both = one.with_state(after(one.state, [Wounded("b.1", 0, "test")]))
    asked = ModelDestroyed(model="b.2"), ModelDestroyed(model="b.1"), UnitDestroyed(unit="b")
    assert [holds(one, each) for each in asked] == [True, False, False]
    assert all(holds(both, each) for each in asked)


def test_reserves_arrive_at_their_edge_as_their_sides_turn_begins():
    late = LATE | {"reserve": {"turn": 2, "zone": "left-edge"}}
    game = Skirmish(BLUE, [RED, late]).skip_to("movement", turn=2)
    assert not game.board.members("late")
    game.skip_to("declarations", side=1, turn=2)
    assert game.prompt.units == ["late"]
    astray = Deploy("late", ((20, 20, 0), (21.5, 20, 0), (23, 20, 0)), 0)
    assert "arrival zone" in game.refusal(astray)
    game.give(game.prompt.default)
    assert all(game.at(id)[0] <= 5.5 for id in game.state.units["late"].models)
    assert "late" in game.skip_to("movement", side=1, turn=2).prompt.units


def test_a_rule_calls_a_reserve_on_at_once():
    called = rule(turn("begins", 3), {"kind": "reinforce", "unit": "late"})
    game = Skirmish(BLUE, [RED, LATE | {"reserve": {}}], triggers=[called])
    game.skip_to("declarations", turn=3)
    assert (game.prompt.side, game.prompt.units) == (1, ["late"])


def test_a_reserve_with_no_room_waits():
    zones = [{"id": "nook", "at": (30, 30), "size": (1, 1)}]
    game = Skirmish([BLUE, LATE | {"reserve": {"turn": 1, "zone": "nook"}}], RED, zones=zones)
    assert "waits a turn" in game.log()
    assert to_the_end(game).turn == 4


def shoot_the_last_ork(*reserves, **keys):
    red = [unit("b", "gretchin", (10, 12)), *reserves]
    game = Skirmish(unit("a", "guardsman", (10, 5)), red, **keys).skip_to("shooting")
    return game.give(Shoot("a", "b"), 6, 6)


def test_the_last_side_standing_wins_unless_reserves_are_due_or_the_scenario_says_not():
    assert shoot_the_last_ork().state.winner == 0
    assert shoot_the_last_ork().state.ending == "No enemy of Blue is left."
    assert shoot_the_last_ork(LATE | {"reserve": {"turn": 9}}).state.winner == 0
    assert not shoot_the_last_ork(LATE | {"reserve": {"turn": 3}}).state.over
    assert shoot_the_last_ork(LATE | {"reserve": {}}).state.winner == 0
    call = rule(turn("begins", 2), {"kind": "reinforce", "unit": "late"})
    assert not shoot_the_last_ork(LATE | {"reserve": {}}, triggers=[call]).state.over
    state = to_the_end(shoot_the_last_ork(victory={"last_standing": False}))
    assert (state.turn, state.score) == (4, (1, 0))


def test_casualties_may_score_nothing():
    assert shoot_the_last_ork(victory={"casualties": False}).state.score == (0, 0)


def test_first_to_so_many_points():
    scores = [
        rule(turn("begins", n), {"kind": "score", "side": "Red", "points": 3}) for n in (1, 2)
    ]
    state = to_the_end(Skirmish(BLUE, RED, triggers=scores, victory={"first_to": 6}))
    assert (state.turn, state.winner) == (2, 1)


@pytest.mark.parametrize(
    ("trigger", "complaint"),
    [
        (rule({"kind": "piece-destroyed", "piece": "dam"}, say("x")), "unknown piece 'dam'"),
        (rule({"kind": "model-destroyed", "model": "a.3"}, say("x")), "unknown model 'a.3'"),
        (rule({"kind": "zone-entered", "zone": "hom"}, say("x")), "did you mean 'home'"),
        (rule(turn("ends", 1), {"kind": "end", "winner": "Green"}), "unknown side 'Green'"),
        (rule(turn("ends", 1), {"kind": "reinforce", "unit": "a"}), "not in reserve"),
    ],
)
def test_a_name_that_refers_to_nothing_is_refused(trigger, complaint):
    with pytest.raises(Invalid, match=complaint) as caught:
        board(BLUE, RED, triggers=[trigger])
    assert caught.value.problems[0].where[:2] == ("triggers", 0)
