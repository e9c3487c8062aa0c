import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import scenarios
from app import staging
from app.battle.performance import Performance
from app.battle.wording import verdict
from app.report.prose import passages
from app.view import overlays
from app.view.camera import Camera, Pose
from app.watch.director import Shot, shot_of, wide_shot
from app.watch.programme import Programme
from engine import events as ev
from engine.muster import muster
from engine.templates import Template
from scenarios.records import read_replay
from tests import skirmish
from tests.watch import battles


@pytest.fixture(scope="module")
def programme():
    return Programme(battles.recorded()[1])


@pytest.fixture(scope="module")
def board():
    return skirmish.board(
        skirmish.unit("marines", "space-marine", (10, 10), (30, 30)),
        skirmish.unit("mob", "ork-boy", (10, 30)),
        {"kind": "building", "id": "house", "at": [30, 30], "size": [8, 8], "floors": 2},
        table={"size": [48, 48], "ground": {"hills": [{"at": [10, 16], "radius": 5, "height": 2}]}},
    )


def frames(performance, count=40):
    return [performance.frame(t) for t in np.linspace(0, performance.duration, count)]


def effects(performance, kind):
    return [each for frame in frames(performance) for each in frame.effects if type(each) is kind]


def test_every_moment_has_a_time_at_which_it_is_shown(programme):
    performance, timeline = programme.performance, programme.replay.timeline
    for moment in range(len(timeline) + 1):
        assert performance.frame(performance.seconds_at(moment)).board.state == timeline.state_at(
            moment
        )


def test_every_scene_ends_with_the_figures_at_rest(programme):
    for scene in programme.performance.scenes:
        frame = programme.performance.frame(scene.end)
        assert (frame.figures, frame.effects) == (staging.figures(frame.board), [])


@given(st.lists(st.floats(0, 1), min_size=2, max_size=4))
def test_a_frame_does_not_depend_on_what_was_shown_before(programme, shares):
    replay, used = programme.replay, programme.performance
    *_, frame = [used.frame(share * used.duration) for share in shares]
    fresh = Performance(replay.board, replay.timeline, unhurried=True).frame(
        shares[-1] * used.duration
    )
    assert (frame.figures, frame.effects) == (fresh.figures, fresh.effects)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_random_players_do_can_be_shown_and_told(tmp_path, seed):
    battles.fight(tmp_path / "a.hgreplay", seed, ("random", "random"), turns=6)
    replay = read_replay(tmp_path / "a.hgreplay")
    programme = Programme(replay, viewer=seed % 2)
    for frame in frames(programme.performance, count=300):
        assert np.isfinite([(*f.at, f.facing, f.tilt) for f in frame.figures.values()]).all()
    told = passages(replay.board, replay.timeline, programme.lines)
    assert all(each.text.endswith(".") for passage in told for each in passage.sentences)
    assert programme.lines[-1].text == verdict(replay.timeline.latest)


def test_a_model_walks_over_a_hill_and_not_through_it(board):
    move = ev.Moved("marines", "run", {"marines.1": ((10, 10, 0), (10, 22, 0))}, {"marines.1": 90})
    shown = [frame.figures["marines.1"] for frame in frames(Performance.of(board, [move]))]
    places = np.array([figure.at for figure in shown])
    assert (np.diff(places[:, 1]) >= 0).all()
    assert abs(places[:, 2] - board.table.ground.height_at(places)).max() < 0.15
    assert places[:, 2].max() > 1.8
    assert (shown[20].facing % 360, shown[-1].facing) == (0, 90)


def test_a_casualty_topples_where_it_stood_and_is_gone(board):
    shown = frames(Performance.of(board, [ev.Wounded("mob.1", 0, "shooting")]))
    tilts = [frame.figures["mob.1"].tilt for frame in shown[:-1]]
    assert tilts == sorted(tilts)
    assert (tilts[0], tilts[-1], shown[-2].figures["mob.1"].at) == (0, 88, (10, 30, 0))
    assert "mob.1" not in shown[-1].figures


def test_shots_fly_from_the_firer_to_its_target(board):
    attack = ev.Attacked("shooting", "marines", "mob", (("marines.1", "mob.1"),), 0)
    heads = [line.end for line in effects(Performance.of(board, [attack]), overlays.SightLine)]
    assert min(y for _, y, _ in heads) < 16 < 26 < max(y for _, y, _ in heads)
    assert all(abs(x - 10) < 0.5 for x, _, _ in heads)


def test_a_blast_slides_from_its_aim_before_it_bursts(board):
    performance = Performance.of(board, [ev.Landed(Template((20, 20, 0), 1.5), (14, 20, 0))])
    discs = effects(performance, overlays.Disc)
    assert (discs[0].at, discs[-1].at) == ((14, 20, 0), (20, 20, 0))
    assert max(math.dist(p.at[:2], (20, 20)) for p in effects(performance, overlays.Puff)) < 1.5


def test_flame_runs_the_length_of_its_template(board):
    performance = Performance.of(board, [ev.Landed(Template((10, 10, 0), 1.25, 8, facing=90))])
    assert 17 < max(p.at[0] + p.radius for p in effects(performance, overlays.Puff)) < 18.3


def test_a_destroyed_piece_sinks_before_it_goes(board):
    shown = frames(Performance.of(board, [ev.PieceChanged("house", None)]))
    heights = [offset[2] for frame in shown for _, offset in frame.wreckage.values()]
    assert heights == sorted(heights, reverse=True)
    assert heights[-1] < -4
    assert not shown[-1].wreckage
    assert ["house" in shown[n].board.table.shapes for n in (0, -1)] == [True, False]


def test_unknown_events_take_no_time(board):
    class Eclipse(ev.Event, frozen=True):
        pass

    performance = Performance.of(board, [Eclipse()])
    assert (performance.scenes, round(performance.duration, 3)) == ([], 0)


def test_a_hidden_move_is_neither_shown_nor_waited_for(board, monkeypatch):
    battles.hide_the_mob(monkeypatch, board)
    move = ev.Moved("mob", "walk", {"mob.1": ((10, 30, 0), (10, 26, 0))}, {"mob.1": 0})
    blind, knowing = (Performance.of(board, [move], viewer) for viewer in (0, 1))
    assert (len(blind.scenes), len(knowing.scenes)) == (0, 1)
    assert not any("mob.1" in frame.figures for frame in frames(blind))


def test_the_director_keeps_every_subject_in_the_picture(programme):
    performance, camera, last = programme.performance, Camera(), Shot(Pose())
    acted = [scene for scene in performance.scenes if scene.acts]
    assert len(acted) > 5
    for scene in acted:
        last = shot_of(performance, scene, camera, last)
        camera.go_to(last.pose)
        pixels = camera.project([at for _, act in scene.acts for at in act.places()])
        assert ((pixels > 0).all(axis=1) & (pixels[:, :2] < camera.size).all(axis=1)).all()


@pytest.mark.parametrize(("model", "cutaway"), [("marines.2", 1), ("mob.1", None)])
def test_the_director_cuts_floors_away_only_for_those_indoors(board, model, cutaway):
    performance = Performance.of(board, [ev.Wounded(model, 0, "shooting")])
    assert shot_of(performance, performance.scenes[0], Camera(), Shot(Pose())).cutaway == cutaway


def test_stepping_by_turn_visits_each_sides_turn_both_ways(programme):
    performance, stops = programme.performance, [0.0]
    while stops[-1] < performance.duration:
        stops.append(programme.stop_after(stops[-1], "Turn"))
    begun = [performance.frame(stop + 0.001).board.state for stop in stops[:-1]]
    turns = [(state.turn, state.active) for state in begun if state.turn]
    assert turns[:4] == [(1, 0), (1, 1), (2, 0), (2, 1)]
    assert [programme.stop_before(stop, "Turn") for stop in stops[1:]] == stops[:-1]


def test_stepping_by_turn_takes_a_shared_turn_whole(tmp_path):
    battles.fight(path := tmp_path / "battle.hgreplay", rules="waffle")
    programme, stops = Programme(read_replay(path)), [0.0]
    while stops[-1] < programme.performance.duration:
        stops.append(programme.stop_after(stops[-1], "Turn"))
    begun = [programme.performance.frame(stop + 0.001).board.state.turn for stop in stops[:-1]]
    assert [turn for turn in begun if turn] == [1, 2, 3]
    assert {span.side for span in programme.spans if span.turn == 1} == {0, 1}


def test_a_trooper_turns_to_fire_and_a_tank_keeps_its_front_where_it_is():
    blue = [skirmish.unit("tank", "chimera", (10, 10)), skirmish.unit("man", "guardsman", (10, 20))]
    board = skirmish.board(blue, skirmish.unit("mob", "ork-boy", (30, 15)))

    def facings(unit):
        shot = ev.Attacked("shooting", unit, "mob", ((f"{unit}.1", "mob.1"),), 0)
        return {
            frame.figures[f"{unit}.1"].facing for frame in frames(Performance.of(board, [shot]))
        }

    assert len(facings("tank")) == 1 < len(facings("man"))


@pytest.mark.parametrize("name", ["first-boarding", "slow-the-swarm"])
@pytest.mark.parametrize("size", [(900, 500), (500, 700)])
def test_the_wide_shot_of_a_ship_has_all_of_its_signs(name, size):
    ship, camera = muster(scenarios.load(name)), Camera()
    camera.size, camera.ground = size, ship.table.ground
    camera.go_to(wide_shot(ship, camera, facing=170).pose)
    pixels = camera.project([sign.at for sign in ship.rules.signs(ship)])[:, :2]
    assert ((pixels > 10) & (pixels < np.subtract(size, 10))).all()
