import numpy as np
import pytest

from engine.ai import decide, play_out
from engine.battle import Battle
from engine.dice import ScriptedDice
from engine.events import Event, PieceChanged, Wounded
from engine.mission.objectives import standings
from engine.mission.scoring import score
from engine.mission.terms import Objective
from engine.mission.wording import objective_words
from engine.mission.wrecking import change_piece
from engine.muster import muster
from engine.orders import Choose, Shoot
from engine.table.footing import can_stand
from scenarios import load
from scenarios.records import read_replay, read_save, write_save
from tests.invariants import fight_checked
from tests.skirmish import Skirmish, board, kills, line, unit

FAR_ORKS = line("b", "ork-boy", 2, 45, x=40)
TOWER = {"kind": "block", "id": "tower", "at": (10, 10), "size": (4, 4, 3)}
BLOW_IT = {"id": "tower", "kind": "destroy", "piece": "tower", "at": (10, 10), "side": "Blue"}
PLANS = {"id": "plans", "kind": "carry", "at": (10, 18)}


def status(game):
    return standings(game.board)[0].status


def run(start, action, *faces):
    """Drives one action on a board, with exactly these dice."""
    dice, reply = ScriptedDice(faces), None
    while True:
        try:
            step, reply = action.send(reply), None
        except StopIteration:
            assert not dice.faces
            return start
        if isinstance(step, Event):
            start.state = step.apply(start.state)
        else:
            reply = tuple(dice.next_face(step.sides) for _ in range(step.count))


@pytest.mark.parametrize(("side", "points"), [(None, (5, 0)), ("Blue", (5, 0)), ("Red", (0, 0))])
def test_a_held_objective_scores_for_a_side_that_may_have_it(side, points):
    hill = [{"id": "hill", "at": (10, 8), "side": side}]
    blue = unit("a", "guardsman", (10, 5))
    assert score(board(blue, FAR_ORKS, objectives=hill)) == points
    assert score(board(blue, FAR_ORKS, objectives=hill, victory={"objectives": False})) == (0, 0)


def test_an_objective_is_picked_up_and_delivered():
    game = Skirmish(unit("a", "guardsman", (10, 14)), FAR_ORKS, objectives=[PLANS | {"to": "home"}])
    game.skip_to("movement").give(game.step("a", 0, 3))
    assert (status(game), game.state.score) == ("carried by A", (0, 0))
    game.skip_to("movement", turn=2).give(game.step("a", 0, -4))
    assert (status(game), standings(game.board)[0].at) == ("carried by A", (10, 13, 0))
    game.skip_to("movement", turn=3).give(game.step("a", 0, -4))
    assert (status(game), game.state.score) == ("delivered by Blue", (5, 0))


def test_a_bearer_scores_until_he_dies_and_drops_it():
    red = [unit("thief", "gretchin", (10, 19), weapons=[]), FAR_ORKS]
    game = Skirmish(unit("a", "guardsman", (10, 12)), red, objectives=[PLANS])
    assert game.state.score == (0, 5)
    game.skip_to("shooting").give(Shoot("a", "thief"), 6, 6)
    assert (status(game), standings(game.board)[0].at) == ("dropped", (10, 19, 0))
    assert game.state.score == (1, 0)


def at_the_tower(red=FAR_ORKS, y=7):
    return Skirmish(unit("a", "guardsman", (10, y)), red, TOWER, objectives=[BLOW_IT])


def test_demolition_needs_its_roll_once_a_turn_and_costs_the_models_shot():
    game = at_the_tower(unit("b", "ork-boy", (20, 12))).skip_to("shooting")
    game.give(Choose("demolish"), 3)
    assert (game.state.active, game.state.destroyed) == (1, ())
    assert "tower" in game.board.table.pieces


def test_a_demolished_piece_stops_blocking_and_drops_those_on_it():
    game = at_the_tower([unit("up", "gretchin", (10, 10, 3)), FAR_ORKS]).skip_to("shooting")
    across = np.array([[5.0, 10, 1]]), np.array([[15.0, 10, 1]])
    assert game.board.table.blocked(*across)
    game.give(Choose("demolish"), 4, 3)  # a 3" fall is Strength 3, and wounds on a 4
    assert not game.board.table.blocked(*across)
    assert (game.at("up.1"), game.state.score, status(game)) == ((10, 10, 0), (5, 0), "destroyed")
    assert game.rolls() == [("to demolish tower", "4+"), ("to wound", "4+")]


def test_those_who_die_in_a_demolition_count_for_the_sappers():
    game = at_the_tower([unit("up", "gretchin", (10, 10, 3)), FAR_ORKS]).skip_to("shooting")
    assert kills(game.give(Choose("demolish"), 4, 4)) == {"a": 1}


def test_a_demolished_building_is_left_as_rubble():
    house = {"kind": "building", "id": "tower", "at": (10, 10), "size": (6, 6)}
    sides = unit("a", "guardsman", (10, 6)), FAR_ORKS
    game = Skirmish(*sides, house, objectives=[BLOW_IT]).skip_to("shooting")
    game.give(Choose("demolish"), 4)
    assert (game.board.table.pieces["tower"].rubble, game.state.score) == (True, (5, 0))


def test_nobody_out_of_reach_or_of_the_wrong_side_is_asked():
    game = at_the_tower(unit("b", "ork-boy", (10, 13), weapons=[]), y=6.4)
    while game.prompt:
        assert "Demolish" not in game.prompt.question
        game.battle.answer(game.prompt.default)


def test_a_save_and_a_replay_keep_the_damage(tmp_path):
    opening = at_the_tower().battle.board.scenario
    sure = opening.but(objectives=[BLOW_IT | {"need": 1}])
    battle = Battle(muster(sure), 1)
    while not battle.state.destroyed:
        battle.answer(battle.prompt.default)
    write_save(path := tmp_path / "a.hgsave", battle, ["recruit"] * 2)
    assert read_save(path).battle.state == battle.state
    replay = read_replay(path)
    assert "tower" not in replay.board.with_state(replay.timeline.latest).table.pieces
    assert "tower" in replay.board.table.pieces


def test_a_changed_piece_keeps_its_other_parameters_and_lowers_its_load():
    start = board(unit("a", "guardsman", (10, 10, 3)), FAR_ORKS, TOWER)
    run(start, change_piece(start, "tower", {"size": [4, 4, 2.5]}))
    assert (start.state.models["a.1"].at, start.state.destroyed) == ((10, 10, 2.5), ())
    ruined = start.supposing(PieceChanged("tower", {"kind": "crater", "size": [4, 4]}, True))
    assert (ruined.table.pieces["tower"].at, ruined.state.destroyed) == ((10, 10), ("tower",))


def test_nobody_is_left_inside_a_new_piece():
    start = board(line("a", "guardsman", 3, 10, x=8.5), FAR_ORKS)
    run(start, change_piece(start, "wreck", {k: v for k, v in TOWER.items() if k != "id"}))
    bodies = start.crowd.of(start.members("a"))
    assert len(bodies) == 3
    assert can_stand(start.table, bodies.at, start.state.models["a.1"].body).all()
    assert not np.triu(bodies.overlaps(bodies), 1).any()


def test_what_is_stacked_on_a_removed_piece_goes_with_it():
    crate = {"kind": "block", "id": "crate", "at": (10, 10, 3), "size": (2, 2, 1)}
    start = board(unit("a", "guardsman", (30, 5)), FAR_ORKS, [TOWER, crate])
    assert not run(start, change_piece(start, "tower", None)).table.pieces


def test_a_casualty_remembers_where_he_fell():
    fallen = board(unit("a", "guardsman", (30, 5)), FAR_ORKS).supposing(Wounded("a.1", 0, "x"))
    assert fallen.state.models["a.1"].fell_at == (30, 5, 0)


UNARMED = unit("b", "gretchin", (46, 46), weapons=[])
GATE = {"kind": "zone-entered", "zone": "gate", "side": "Blue"}


@pytest.mark.parametrize(
    "mission",
    [
        {"objectives": [PLANS | {"to": "home", "side": "Blue"}]},
        {"objectives": [BLOW_IT | {"need": 1}], "terrain": TOWER},
        {
            "zones": [{"id": "gate", "at": (4, 20), "size": (4, 4)}],
            "triggers": [{"when": GATE, "then": [{"kind": "score", "side": "Blue"}]}],
        },
    ],
)
def test_the_recruit_pursues(mission):
    blue = line("a", "guardsman", 5, 5, x=20, weapons=[])
    battle = Battle(board(blue, UNARMED, victory={"casualties": False}, turns=5, **mission), 1)
    play_out(battle, ["recruit", "recruit"])
    assert battle.state.score == (5, 0)


def test_the_recruit_shoots_at_whom_the_mission_wants_dead():
    wanted = {
        "when": {"kind": "unit-destroyed", "unit": "c"},
        "then": [{"kind": "end", "winner": "Blue"}],
    }
    red = [unit("b", "ork-boy", (8, 15)), unit("c", "gretchin", (14, 15))]

    def target(**keys):
        game = Skirmish(unit("a", "guardsman", (11, 5)), red, **keys).skip_to("shooting")
        return decide(game.battle, "recruit").target

    assert (target(), target(triggers=[wanted])) == ("b", "c")


@pytest.mark.parametrize("seed", range(6))
def test_any_player_gets_through_a_mission_with_everything(seed):
    late = {"profile": "ork-boy", "count": 4, "reserve": {"turn": 2, "zone": "right-edge"}}
    scouts = {"id": "scouts", "profile": "scout", "count": 3}
    red = [late | {"id": "late"}, late | {"id": "called", "reserve": {}}]
    red += [unit("up", "gretchin", (9, 10, 3), (11, 10, 3))] * (seed % 3 > 0)
    fallen = {"kind": "piece-destroyed", "piece": "tower"}
    start = board(
        [line("a", "guardsman", 4, 7, x=8), scouts],
        red,
        TOWER,
        objectives=[BLOW_IT, PLANS | {"at": (14, 8), "to": "far-edge"}],
        triggers=[{"when": fallen, "then": [{"kind": "reinforce", "unit": "called"}]}],
        victory={"last_standing": False},
        options={"strategy_cards": True},
    )
    sides = [side.but(mission="random") for side in start.scenario.sides]
    start.scenario = start.scenario.but(sides=sides)
    battle = fight_checked(start, seed, ["random", "recruit"][seed % 2 :][:1])
    assert battle.state.turns_ended == 4


def test_the_recruit_wins_blow_the_bridge_from_either_side():
    start, winners = muster(load("blow-the-bridge")), set()
    for seed in range(20):
        battle = fight_checked(start, seed, ["recruit"])
        assert battle.state.winner == (0 if battle.state.destroyed else 1)
        if len(winners := winners | {battle.state.winner}) == 2:
            break
    assert winners == {0, 1}


def test_one_point_is_not_plural():
    words = [objective_words(Objective(id="hill", at=(1, 1), points=n)) for n in (1, 2)]
    assert words == ["Hold hill: 1 point", "Hold hill: 2 points"]
