import re

import pytest
from pypdf import PdfReader

from app.report.plan import write_plan
from app.report.plan.lists import inches
from scenarios.reading import parse, read
from tests.files.crossroads import CROSSROADS

POINTS_PER_INCH = 72


@pytest.fixture
def printed(tmp_path, qapp):
    def pages(board, **options):
        write_plan(path := tmp_path / "plan.pdf", board, **options)
        return PdfReader(path).pages

    return pages


def board_of(text):
    return parse(text.encode(), "plan.yaml").muster()


def words(page):
    return " ".join(page.extract_text().split())


def test_the_plan_measures_each_piece_from_its_nearer_edges(printed):
    _, setting_up, guard, orks = map(words, printed(board_of(CROSSROADS)))
    assert "1 Wall 6″ long, 1″ high 20″ from left 20″ from near 0°" in setting_up
    assert "4 Ruin 6″ × 6″, 3 floors 22″ from right 14″ from far" in setting_up.replace("ﬂ", "fl")
    assert "20″ 3″ 36″ from left 24″ from near" in setting_up
    assert "up to 3″ above ground" in guard
    assert "120 points · 10 models" in orks and "Ork Boy 4 3 3 3 4 1 2 1 7 6+" in orks


@pytest.mark.parametrize(("paper", "long_side"), [("a4", 842), ("letter", 792)])
def test_the_map_is_at_the_scale_that_it_states(printed, paper, long_side):
    page, lefts = printed(board_of(CROSSROADS), paper=paper)[0], {}

    def note(text, matrix, line, *_):
        lefts.setdefault(text.strip(), matrix[4] + line[4] * matrix[0])

    text = page.extract_text(visitor_text=note)
    scale = int(re.search(r"Scale\s1:(\d+)", text)[1])
    assert round(page.mediabox.width) == long_side
    assert lefts["72"] - lefts["12"] == pytest.approx(60 * POINTS_PER_INCH / scale, abs=0.5)


def test_names_stay_text(printed):
    name = "<b>Гвардия</b> & <img src=x>"
    pages = printed(board_of(CROSSROADS.replace("name: Guard", f"name: {name}")))
    assert name in words(pages[2]) and "<b>Гвардия" in words(pages[0])


def test_pieces_that_are_not_in_stock_are_shown_as_short(printed):
    assert "short" not in words(printed(board_of(CROSSROADS))[1])
    assert "Ruin 1 0 (1 short)" in words(printed(board_of(CROSSROADS), stock={"Ruin": 4})[1])


def test_a_hulk_has_its_deck_and_the_sections_to_bring(printed):
    deck, setting_up, *_ = map(words, printed(read("kill-their-power").muster()))
    assert "Generator" in deck
    assert "within 3 × 3 5 C, D, G, E, F" in setting_up and "Door 8" in setting_up


def test_an_empty_table_and_a_long_list_both_print(printed):
    assert len(printed(board_of("name: Bare"))) == 2
    walls = "".join(f"- {{kind: block, at: [{n % 70 + 1}, 9]}}\n" for n in range(90))
    pages = printed(board_of(f"terrain:\n{walls}"))
    assert len(pages) > 2 and "90 Block" in words(pages[-1]) and "Centre" in words(pages[-1])


def test_lengths_are_read_as_on_a_tape():
    assert list(map(inches, (0, 0.26, 12.5, 3.9, -1.75))) == ["0″", "¼″", "12½″", "4″", "−1¾″"]


def test_a_vehicles_armour_has_a_table_of_its_own(printed):
    guard = words(printed(read("armoured-clash").muster())[2])
    assert "D6 Location Front Side/rear 1 Track 16 16 2–3 Hull 22 18" in guard.split("Vehicles")[1]


def test_a_side_with_a_budget_is_told_what_it_may_buy(printed):
    limits = "least: {guardsman: 5}, most: {guardsman: 20}"
    budget = f"{{points: 300, allowed: [guardsman], {limits}}}"
    text = f"sides: [{{name: A, budget: {budget}}}, {{name: B}}]"
    sheet = words(printed(board_of(text))[2])
    assert "300 points to spend" in sheet and "0 models" not in sheet
    assert "Guardsman: at least 5 and at most 20." in sheet and "Guardsman – Lasgun" in sheet


def test_a_hulks_troops_and_weapons_are_in_a_players_words(printed):
    chaos = words(printed(read("show-no-mercy").muster())[2])
    assert "Chaos Captain 4 1 Assault: front 1D6+2; side 1D6+2 · counts as marine" in chaos
    assert "holds 10 shots and 1 reload" in chaos and "gait" not in chaos
