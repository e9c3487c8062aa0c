import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scenarios
from app.battle.commentary import narrate
from app.battle.recording import new_entry, recordings
from app.battle.viewpoint import seen
from app.watch.branching import branch
from app.watch.programme import Programme
from engine.ai import decide, play_out
from engine.battle import Battle
from engine.decks import FACE_DOWN
from engine.events import Attacked, Noted, after, digest
from engine.muster import muster
from engine.rules import rule_set
from engine.timeline import Timeline
from scenarios import BadFile
from scenarios.records import Recorder, Replay, read_outcome, read_replay
from tests.watch import battles


def test_seeking_to_any_event_equals_playing_up_to_it(tmp_path):
    battle = battles.fight(tmp_path / "a.hgreplay")
    timeline, state = read_replay(tmp_path / "a.hgreplay").timeline, battle.opening
    assert len(timeline) == len(battle.events) > 100
    for moment, event in enumerate(battle.events):
        assert timeline.state_at(moment) == state
        state = event.apply(state)
    assert timeline.state_at(len(timeline)) == battle.state


def test_beats_cover_every_event_once_and_never_span_actions():
    timeline = battles.recorded()[1].timeline
    beats = list(timeline.beats())
    assert [step.event for beat in beats for step in beat] == timeline.events
    assert set(timeline.boundaries[1:]) <= {beat[-1].moment for beat in beats}


def test_a_replay_is_unchanged_by_editing_a_profile(tmp_path, monkeypatch):
    original = battles.fight(tmp_path / "old.hgreplay")
    before = read_replay(tmp_path / "old.hgreplay")
    rules = rule_set("second-edition")
    edited = {"profiles": {"ork-boy": {"name": "Grot", "toughness": 9, "wounds": 3, "points": 1}}}
    catalogue = rules.catalogue(edited)
    monkeypatch.setitem(vars(rules), "_data", catalogue.model_dump(mode="json"))
    monkeypatch.setitem(vars(rules), "_standard", catalogue)
    assert digest(battles.fight(tmp_path / "new.hgreplay").events) != digest(original.events)

    now = read_replay(tmp_path / "old.hgreplay")
    assert now.timeline.latest == original.state
    assert now.board.catalogue.profiles["ork-boy"] == original.board.catalogue.profiles["ork-boy"]
    assert narrate(now.board, now.timeline) == narrate(before.board, before.timeline)


STALLS_IN_TURN_TWO = """
import sys
from pathlib import Path
from engine.ai import decide
from engine.battle import Battle
from engine.muster import muster
from scenarios.records import Recorder
from tests.watch import battles

battle = Battle(muster(battles.scenario()), 1)
Recorder(Path(sys.argv[1]), battle, battles.PLAYERS)
while battle.state.turn < 2:
    battle.answer(decide(battle, "recruit"))
print(len(battle.progress().events), flush=True)
input()
"""


def test_a_killed_battles_replay_opens_up_to_its_last_whole_action(tmp_path):
    path, pipe = tmp_path / "killed.hgreplay", subprocess.PIPE
    command = [sys.executable, "-c", STALLS_IN_TURN_TWO, path]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=Path(__file__).parents[2]) as child:
        whole_actions = int(child.stdout.readline())
        child.kill()
    timeline = read_replay(path).timeline
    assert timeline.events == battles.recorded()[1].timeline.events[:whole_actions]
    assert (timeline.latest.turn, timeline.latest.over) == (2, False)


@given(st.floats(0, 1))
def test_a_replay_cut_anywhere_gives_whole_actions_or_a_clear_error(tmp_path_factory, share):
    data, whole = battles.recorded()
    path = tmp_path_factory.getbasetemp() / "cut.hgreplay"
    path.write_bytes(data[: int(len(data) * share)])
    try:
        state = read_outcome(path).state
    except BadFile as error:
        assert "ends before its battle begins" in str(error)
    else:
        assert state in map(whole.timeline.state_at, whole.timeline.boundaries)


def rewritten(tmp_path, header=lambda header: None, extra=()):
    first, *lines = gzip.decompress(battles.recorded()[0]).decode().splitlines()
    header(data := json.loads(first))
    text = "\n".join([json.dumps(data), *lines[:3], json.dumps(list(extra)), ""])
    (path := tmp_path / "edited.hgreplay").write_bytes(gzip.compress(text.encode()))
    return path


def test_a_newer_format_is_named(tmp_path):
    with pytest.raises(BadFile, match=r"edited.hgreplay: it is format 99; this Highground reads"):
        read_replay(rewritten(tmp_path, lambda header: header.update(format=99)))


def test_a_flipped_byte_is_reported_as_damage(tmp_path):
    data = bytearray(battles.recorded()[0])
    data[len(data) // 2] ^= 0x55
    (path := tmp_path / "flipped.hgreplay").write_bytes(data)
    with pytest.raises(BadFile, match="it is damaged"):
        read_replay(path)


@pytest.mark.parametrize(
    "event",
    [
        {"type": "Attacked", "kind": "shooting", "unit": "x", "target": None, "lines": []}
        | {"expected": 0},
        {"type": "Wounded", "model": "nobody", "wounds_left": 0, "cause": ""},
        {"type": "Moved", "unit": "mob", "pace": "walk", "facings": {"mob.1": 0}}
        | {"paths": {"mob.1": [[0, 0, 0], [1e12, 0, 0]]}},
        {"type": "PhaseBegan", "turn": 1, "side": 7, "phase": "x"},
        {"type": "PieceChanged", "piece": "chapel", "changes": {"floors": "many"}},
        {"type": "Scored", "score": [1]},
        {"type": "Ended", "winner": 5},
        {"type": "Teleported"},
    ],
    ids=lambda event: event["type"],
)
def test_events_that_make_no_sense_are_refused_on_opening(tmp_path, event):
    read_replay(rewritten(tmp_path))
    with pytest.raises(BadFile, match="it is damaged"):
        read_replay(rewritten(tmp_path, extra=[event]))


def test_battles_recorded_in_the_same_minute_are_all_kept():
    battle = Battle(muster(battles.scenario(name="../up/../and: out?")), 1)
    paths = {Recorder(new_entry(battle), battle, battles.PLAYERS).path for _ in range(3)}
    assert len(paths) == 3
    assert set(recordings()) == paths


def test_taking_over_goes_back_to_the_start_of_the_action_and_can_be_fought_out():
    replay = battles.recorded()[1]
    events = list(replay.timeline.events)
    attack = next(n for n, event in enumerate(events) if isinstance(event, Attacked))
    save = branch(replay, attack + 2, people=[1])
    assert save.players == ("recruit", "person")
    assert len(save.battle.events) <= attack
    assert save.battle.state == after(replay.board.state, events[: len(save.battle.events)])
    assert save.battle.state.phase == "shooting"
    play_out(save.battle, battles.PLAYERS)
    assert save.battle.state.over
    assert (replay.timeline.events, replay.board.state.turn) == (events, 0)


def test_a_side_never_learns_of_cards_that_the_other_kept_in_hand():
    battle = Battle(muster(scenarios.load("witch-hunt")), 3)
    while battle.state.turn < 2:
        battle.answer(decide(battle, "recruit"))
    opening, timeline = (
        battle.board.with_state(battle.opening),
        Timeline(battle.opening, battle.events),
    )
    replay = Replay(opening, timeline, battles.PLAYERS, 3)
    truth = battle.state
    powers = {card for deck in truth.hands if "power" in deck for card in truth.hand(deck, 0)}
    names = {opening.catalogue.powers[card].name for card in powers}
    used = " ".join(e.text for e in battle.events if isinstance(e, Noted) and " uses " in e.text)
    unused = {name for name in names if name not in used}
    assert unused

    programme = Programme(replay, viewer=1)
    assert not any(name in line.text for name in unused for line in programme.lines)
    known = seen(opening, truth, 1).state
    assert {card for deck in known.hands for card in known.hand(deck, 0)} == {FACE_DOWN}
    assert all(known.hand(deck, 1) == truth.hand(deck, 1) for deck in truth.hands)


def test_a_ship_keeps_its_lamplight_in_a_record(tmp_path):
    battle = Battle(muster(scenarios.load("first-boarding")), 1)
    Recorder(tmp_path / "a.hgreplay", battle, battles.PLAYERS).flush()
    assert read_replay(tmp_path / "a.hgreplay").board.table.tabletop.light == "lamplight"
