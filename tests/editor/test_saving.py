import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editor.rewriting import REMOVED, replaced
from editor.storage import Storage
from scenarios import BadFile, shipped
from scenarios.reading import parse, read
from scenarios.writing import dumped

TEXT = """\
# Written by hand
format: 1
name: No  # not a boolean
turns: 4
table:
  size: [36.0, 24]   # small
terrain:
  # the near side
  - {kind: wall, at: [10, 5], height: 1.50}  # chest high
  # the middle
  - kind: block  # the plinth
    at: [18, 12]
  # the far side
  - {kind: wall, at: [26, 19]}
# the armies
sides:
  - name: Blue
    units:
      - {id: a, profile: guardsman, count: 010, at: [18, 3]}
"""
COMMENTS = [line[line.index("#") :] for line in TEXT.splitlines() if "#" in line]


def edited(changes, text=TEXT):
    scenario = replaced(parse(text.encode(), "file").scenario, changes)
    written = dumped(scenario, text.encode())
    assert parse(written, "file").scenario == scenario
    return written.decode()


def test_an_edit_changes_only_its_own_line():
    assert edited({("terrain", 0, "at"): (11, 7)}) == TEXT.replace("[10, 5]", "[11, 7]")


def test_a_new_piece_is_one_short_line():
    terrain = (*parse(TEXT.encode(), "file").scenario.terrain, {"kind": "crater", "at": (3, 3)})
    lines = edited({("terrain",): terrain}).splitlines()
    assert [line for line in lines if line not in TEXT.splitlines()] == [
        "  - {kind: crater, at: [3, 3]}"
    ]


def test_a_one_line_side_that_gains_an_army_is_spread_out():
    units = [{"id": "a", "profile": "scout"}]
    text = edited({("sides", 0, "units"): units}, "sides:\n  - {name: Blue}\n")
    assert text == "sides:\n  - name: Blue\n    units:\n      - {id: a, profile: scout}\n"


@pytest.mark.parametrize(
    "changes",
    [
        {("terrain", 0): REMOVED},
        {("terrain", 1): REMOVED},
        {("terrain", 2): REMOVED},
        {("terrain",): ()},
        {("table",): REMOVED, ("terrain", 1, "facing"): 90},
        {("name",): "Yes", ("briefing",): "One.\n\n# two " + "and more " * 30},
        {("sides", 0, "units", 0, "count"): REMOVED, ("sides", 0, "units", 0, "models"): [{}, {}]},
    ],
)
def test_every_comment_survives_once_and_in_order(changes):
    text = edited(changes)
    assert [text.count(comment) for comment in COMMENTS] == [1] * len(COMMENTS)
    assert sorted(COMMENTS, key=text.index) == COMMENTS


def test_editing_one_use_of_an_anchor_leaves_the_other():
    text = "terrain:\n  - &w {kind: wall, at: [5, 5]}  # first\n  - {<<: *w, facing: 90}\n"
    assert "# first" in edited({("terrain", 0, "at"): (9, 9)}, text)


def test_windows_line_endings_are_kept():
    text = edited({("turns",): 6}, TEXT.replace("\n", "\r\n"))
    assert text == TEXT.replace("turns: 4", "turns: 6").replace("\n", "\r\n")


AWKWARD = st.sampled_from(
    ["null", "~", "010", "a: b", "x # y", "- z", " pad ", "é\u2028", "a\n b\n\n"]
)


@settings(max_examples=25)
@given(AWKWARD | st.text(min_size=1, max_size=30), AWKWARD | st.text(" ab\n#:", max_size=300))
def test_any_text_comes_back_as_it_was_typed(name, briefing):
    changes = {("name",): name, ("briefing",): briefing, ("terrain", 0, "group"): name}
    edited(changes)
    scenario = replaced(parse(TEXT.encode(), "file").scenario, changes)
    assert parse(dumped(scenario), "file").scenario == scenario


@pytest.mark.parametrize("name", shipped.paths())
def test_a_shipped_scenario_is_an_untitled_copy_that_saves_byte_for_byte(name, tmp_path):
    storage, scenario = Storage.open(shipped.paths()[name])
    assert storage.path is None
    storage.save(scenario, tmp_path / "copy.yaml")
    assert (tmp_path / "copy.yaml").read_bytes() == shipped.paths()[name].read_bytes()


@pytest.fixture
def opened(tmp_path):
    (path := tmp_path / "table.yaml").write_text(TEXT)
    return (path, *Storage.open(path))


def full_disk(_):
    raise OSError(28, "No space left on device")


def test_a_failed_save_keeps_the_old_file_and_the_work_counts_as_unsaved(opened, monkeypatch):
    path, storage, scenario = opened
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(BadFile, match="No space left"):
        storage.save(scenario.but(turns=9), path)
    assert [each.read_text() for each in path.parent.iterdir()] == [TEXT]
    assert not storage.is_saved(scenario.but(turns=9))


def test_a_scenario_that_would_not_open_again_does_not_replace_one_that_does(opened):
    path, storage, scenario = opened
    with pytest.raises(BadFile, match="unknown profile 'gone'"):
        storage.save(replaced(scenario, {("sides", 0, "units", 0, "profile"): "gone"}), path)
    assert path.read_text() == TEXT


def test_recovered_work_saves_over_its_own_file_with_the_comments(opened):
    path, storage, scenario = opened
    (snapshot := path.with_suffix(".autosave")).write_bytes(storage.snapshot(scenario.but(turns=9)))
    storage, recovered = Storage.recover(snapshot)
    assert not storage.is_saved(recovered)
    storage.save(recovered, storage.path)
    assert read(path).source.decode() == TEXT.replace("turns: 4", "turns: 9")
    snapshot.write_text("[1")
    with pytest.raises(BadFile, match="damaged"):
        Storage.recover(snapshot)
