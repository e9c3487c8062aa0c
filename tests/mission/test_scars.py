"""Craters, clearings and voids, under any rule set."""

import numpy as np
import pytest

from app.battle.commentary import commentary
from app.battle.performance import Performance
from engine.events import Attacked, CloudChanged, Moved, Noted
from engine.mission.wrecking import bring_down, displace, leave_scar
from engine.table.areas import Areas
from engine.table.footing import can_stand
from engine.templates import Cloud
from engine.timeline import Timeline
from models.terrain import KINDS
from models.terrain.piece import Area, Cover
from models.terrain.scars import Clearing, ShellHole, Void
from tests.performing import perform
from tests.skirmish import board, unit

FAR_OFF = unit("foe", "ork-boy", (40, 40))
BLOCK = {"kind": "block", "id": "block", "at": [20, 20], "size": [6, 6, 3]}


def guard(*at):
    return unit("guard", "guardsman", at)


def sees(game):
    return bool(game.crowd.sight(["guard.1"], ["foe.1"]).visible[0, 0])


def test_a_crater_lowers_the_ground_and_those_on_it_unhurt():
    game = board(guard(20, 20), FAR_OFF)
    events = perform(game, leave_scar(game, ShellHole(at=(20, 20), radius=2)))
    heights = game.table.ground.height_at(np.array([(20, 20), (22.5, 20)]))
    assert heights.tolist() == [pytest.approx(-0.84), 0]
    assert game.state.models["guard.1"].at == (20, 20, -0.84)
    assert not any(isinstance(event, Noted) for event in events)


def test_a_crater_is_hard_cover():
    game = board(guard(20, 20), unit("foe", "ork-boy", (20, 26)))
    perform(game, leave_scar(game, ShellHole(at=(20, 20), radius=1)))
    assert game.crowd.sight(["foe.1"], ["guard.1"]).cover[0, 0] == Cover.HARD


def test_seeking_back_fills_a_crater_in():
    game = board(guard(20, 20), FAR_OFF)
    opening = game.state
    timeline = Timeline(opening, perform(game, leave_scar(game, ShellHole(at=(9, 9), radius=2))))
    lowest = [game.with_state(timeline.state_at(n)).table.ground.heights.min() for n in (1, 0, 1)]
    assert lowest == [-0.84, 0, -0.84]


def test_a_piece_stacked_on_one_that_sinks_goes_down_with_it():
    wall = {"kind": "wall", "at": [20, 20], "length": 8, "height": 1}
    game = board(guard(5, 5), FAR_OFF, [wall, {"kind": "barrels", "id": "b", "at": [20, 20, 1]}])
    perform(game, leave_scar(game, ShellHole(at=(20, 20), radius=2)))
    assert game.table.pieces["b"].at[2] == pytest.approx(0.16, abs=0.1)


def test_a_clearing_opens_sight_only_where_it_lies():
    wood = {"kind": "wood", "at": [20, 20], "size": [16, 5]}
    for x, open_now in ((20, True), (24, False)):
        game = board(guard(x, 12), unit("foe", "ork-boy", (x, 28)), wood)
        assert not sees(game)
        perform(game, leave_scar(game, Clearing(at=(20, 20), radius=2)))
        assert sees(game) is open_now


def test_overlapping_holes_are_taken_out_of_a_wood_once():
    area = Area((0, 0), (20, 20), 0, 0, 5, holes=((0, 0, 2), (1, 0, 2), (9, 0, 2), (0, 8, 1)))
    depth = Areas([area], [0]).depth(np.array([0]), np.array([[-15, 0, 1]]), np.array([[15, 0, 1]]))
    assert depth == pytest.approx([20 - 5 - 3])


def test_a_clearing_cuts_a_hedge_and_spares_a_wall():
    for kind, open_now in (("hedge", True), ("wall", False)):
        run = {"kind": kind, "at": [20, 20], "length": 10, "height": 2.5}
        game = board(guard(20, 14), unit("foe", "ork-boy", (20, 26)), run)
        perform(game, leave_scar(game, Clearing(at=(20, 20), radius=2)))
        assert sees(game) is open_now


def test_a_void_eats_a_way_through_and_drops_whoever_stood_on_it():
    game = board(guard(20, 20, 3), FAR_OFF, BLOCK)
    void = Void(at=(20, 26), height=1.5, radius=2.5, start=((20, 14), 1.5))
    events = perform(game, leave_scar(game, void), 1)
    assert not game.table.blocked(np.array([(20, 10, 1)]), np.array([(20, 30, 1)]))[0]
    assert game.table.blocked(np.array([(22.8, 10, 1)]), np.array([(22.8, 30, 1)]))[0]
    assert game.state.models["guard.1"].at[2] <= 0
    assert "falls 3." in next(event.text for event in events if isinstance(event, Noted))


def test_what_a_void_eats_whole_is_destroyed():
    game = board(guard(5, 5), FAR_OFF, BLOCK | {"size": [1, 1, 1]})
    perform(game, leave_scar(game, Void(at=(20, 20), height=0, radius=2)))
    assert game.state.destroyed == ("block",)


@pytest.mark.parametrize("kind", [k for k in KINDS if not KINDS[k].model_fields.get("file")])
def test_every_piece_can_be_bitten_twice_and_stays_closed(kind):
    game = board(guard(5, 5), FAR_OFF, {"kind": kind, "id": "it", "at": [20, 20]})
    before = game.table.shapes["it"].solid
    x, y, z = before.vertices[before.vertices[:, 2].argmax()] if len(before.faces) else (20, 20, 0)
    for shift in (0, 0.5):
        perform(game, leave_scar(game, Void(at=(x + shift, y), height=z, radius=1)))
    if len(before.faces) and "it" in game.table.shapes:
        volumes = [_volume(mesh, 0) for mesh in (before, game.table.shapes["it"].solid)]
        assert 0 < volumes[1] < volumes[0]
        assert _volume(game.table.shapes["it"].solid, 50) == pytest.approx(volumes[1])


def _volume(mesh, origin):
    """It is the same about any origin only if the mesh is closed."""
    return np.linalg.det(mesh.vertices[mesh.faces] - origin).sum() / 6


def test_a_building_brought_down_leaves_rubble_and_its_garrison_falls():
    house = {"kind": "building", "id": "house", "at": [20, 20], "floors": 1}
    game = board(guard(20, 20, 3), FAR_OFF, house)
    perform(game, bring_down(game, "house"), 1)
    assert (game.table.pieces["house"].kind, game.state.destroyed) == ("ruin", ("house",))
    assert game.state.models["guard.1"].at[2] < 1


def test_a_model_displaced_off_a_height_falls():
    game = board(guard(20, 20, 3), FAR_OFF, BLOCK)
    perform(game, displace(game, "guard.1", (30, 20, 3)), 6, 1)
    assert game.state.models["guard.1"].fell_at == (30, 20, 0)


def test_a_model_displaced_into_a_solid_or_off_the_table_lands_beside_it():
    for to in ((20, 20, 0), (-9, 60, 0)):
        game = board(guard(10, 20), FAR_OFF, BLOCK)
        (event,) = perform(game, displace(game, "guard.1", to))
        model = game.state.models["guard.1"]
        assert isinstance(event, Moved)
        assert can_stand(game.table, np.array([model.at]), model.body)[0]


def test_the_log_names_a_building_that_is_shot_at_and_the_crater():
    game = board(guard(20, 10), FAR_OFF, BLOCK)
    opening = game.with_state(game.state)
    events = [Attacked("shooting", "guard", None, (("guard.1", ""),), 0, piece="block")]
    events += perform(game, leave_scar(game, ShellHole(at=(30, 20), radius=1)))
    told = [line.text for line in commentary(opening, events)]
    assert told == ['Guard fires on the block at 10".', "The blast leaves a crater."]


def test_a_cloud_is_seen_to_drift():
    game = board(guard(20, 10), FAR_OFF).supposing(
        CloudChanged("c", Cloud("choke", (10, 10, 0), 2, ""))
    )
    show = Performance.of(game, [CloudChanged("c", Cloud("choke", (14, 10, 0), 1, ""))])
    halfway = show.frame(show.duration / 2).clouds["c"]
    assert (halfway.at, halfway.radius) == (pytest.approx((12, 10, 0)), 1.5)
