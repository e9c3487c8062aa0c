import pytest

import scenarios
from scenarios import BadFile, shipped
from scenarios.disk import write_atomically
from scenarios.reading import read
from tests.files.crossroads import CROSSROADS


@pytest.fixture
def opened(tmp_path):
    def open_text(text, encoding="utf-8"):
        (path := tmp_path / "table.yaml").write_bytes(text.encode(encoding))
        return read(path).muster()

    return open_text


def test_the_documented_example_is_a_whole_scenario(opened):
    board = opened(CROSSROADS)
    assert board.state.models["lookout.1"].at == (10, 30, 3)
    assert len(board.crowd.of(board.members("mob")).groups(2)[0]) == 10
    assert board.table.mesh.bounds[1].tolist()[:2] == [72, 48]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("height: 1}", "hieght: 1}", 10, "unknown key 'hieght'; did you mean 'height'?"),
        ("kind: ruin", "kind: riun", 13, "did you mean 'ruin'?"),
        ("ork-boy", "ork-boyz", 25, "unknown profile 'ork-boyz'; did you mean 'ork-boy'?"),
        ("[lasgun]", "[lazgun]", 19, "unknown weapon 'lazgun'; did you mean 'lasgun'?"),
        ("rules: second-edition", "rules: 2nd-edition", 3, "did you mean 'second-edition'?"),
        ("name: Crossroads", "name: A\nname: B", 3, "the key 'name' is repeated from line 2"),
        ("id: lookout", "id: mob", 25, "the unit id 'mob' is repeated"),
        ("name: Orks", "name: Guard", 23, "the side name 'Guard' is repeated"),
        ("[20, 19]", "[80, 19]", 19, "is off the table, which is 72 × 48"),
        ("[36, 42]", "[36, 52]", 25, "is off the table"),
        ("[20, 19]", "[20, 20]", 19, "is inside wall-1"),
        ("[10, 30, 3]", "[10, 30]", 22, "is inside block-1"),
        ("[10, 30, 3]", "[20.5, 19]", 22, "overlaps first-squad.1"),
        ("radius: 10", "radius: nan", 8, "'radius' should be a finite number"),
        ("radius: 10", "radius: .inf", 8, "'radius' should be a number"),
        ("[20, 19]", "[1e999, 19]", 19, "'at' should be a finite number"),
        ("height: 1}", "height: 1, 5}", 10, "write decimals with a point"),
        ("floors: 3", "floors: 9", 13, "'floors' should be less than or equal to 4"),
        ("[72, 48]", "[7200, 48]", 5, "less than or equal to 240"),
        ("[55, 12]", "[55]", 12, "'at' takes at least 2 items"),
        ("profile: ork-boy, ", "", 25, "'profile' is missing"),
        ("count: 10", "count:10", 25, "needs a space after its colon"),
        ("format: 1", "format: 2\nweather: rain", 1, "this file is format 2"),
        ("[20, 19]", "[20,5, 19]", 19, "20,5 could be one number or two; inside [ ] a comma"),
        ("[20, 19]", "[20,5,19]", 19, "write [20, 5, 19] or [20.5, 19] or [20, 5.19]"),
        ("[10, 30, 3]", "[10,30,3]", 22, "decimal one; write [10, 30, 3] or [10, 30.3]"),
        ("at: [20, 20]", "AT: [20,20,5]", 10, "[20,20,5] is ambiguous"),
        ("[20, 19]", "[20,5; 19]", 19, "inside [ ] a comma separates values"),
        ("[20, 19]", "[20,5,19,5]", 19, "inside [ ] a comma separates values"),
        ("radius: 10", "radius: 25cm", 8, "lengths are in inches"),
        ("height: 1}", "height: 1, Height: 2}", 10, "unknown key 'Height'"),
        ("floors: 3", "FLOORS: 9", 13, "'floors' should be less than or equal to 4"),
    ],
)
def test_bad_input_is_reported_with_file_line_and_cause(opened, old, new, line, cause):
    with pytest.raises(BadFile) as caught:
        opened(CROSSROADS.replace(old, new))
    (message,) = caught.value.messages
    assert f"table.yaml, line {line}: " in message
    assert cause in message


def test_scalars_are_typed_by_the_schema(opened):
    board = opened(CROSSROADS.replace("name: Orks", "name: No").replace("count: 10", "count: 010"))
    assert (board.state.sides[1], len(board.members("mob"))) == ("No", 10)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(opened, encoding):
    text = CROSSROADS.replace("Guard\n", "Gardé 親衛\n")
    assert opened(text.replace("\n", "\r\n"), encoding).state == opened(text).state


def test_anchors_and_merges_share_a_models_keys(opened):
    text = CROSSROADS.replace(
        "- {profile: guardsman, weapons", "- &man {profile: guardsman, weapons"
    )
    text = text.replace("{profile: guardsman, at: [10", "{<<: *man, at: [10")
    assert opened(text).state.models["lookout.1"].weapons == ("lasgun",)


def test_opening_a_file_never_runs_code(opened, tmp_path):
    with pytest.raises(BadFile):
        opened(f"name: !!python/object/apply:os.mkdir ['{tmp_path}/made']")
    assert not (tmp_path / "made").exists()


def test_a_missing_scenario_suggests_the_nearest():
    with pytest.raises(BadFile, match="did you mean 'chapel-hill'"):
        scenarios.load("chapel-hil")


def test_listings_count_the_models_that_muster():
    for listing in shipped.listings():
        assert listing.models == len(read(listing.name).muster().state.models)


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "table.yaml").write_text("old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(BadFile, match="No space left"):
        write_atomically(path, b"new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("old", "new"),
    [("[4, 4, 3]", "[4,4,3]"), ("[20, 19]", "[20,19]"), ("[10, 30, 3]", "[10,30,3.0]")],
)
def test_commas_with_one_reading_need_no_spaces(opened, old, new):
    assert old in CROSSROADS
    assert opened(CROSSROADS.replace(old, new)).scenario == opened(CROSSROADS).scenario


def test_squares_and_json_have_no_decimal_commas(opened):
    hulk = "rules: space-hulk\ndecks: [{plan: aaa}, {plan: aaa}]\nsides:\n"
    hulk += "- {name: A, units: [{id: a, profile: terminator, at: [1,0,1]}]}\n- {name: B}"
    assert opened(hulk).scenario.sides[0].units[0].at == (1, 0, 1)
    written = '{"terrain":[{"kind":"block","at":[20,5,3]}]}'
    assert opened(written).scenario.terrain[0].at == (20, 5, 3)
