"""The manual's promises that can be checked."""

import re
from pathlib import Path

import pytest

from models.miniatures import look_names, weapon_look_names
from scenarios.reading import parse

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TESTS = {
    name
    for path in (ROOT / "tests").rglob("test_*.py")
    for name in re.findall(r"^def (test_\w+)", path.read_text(encoding="utf-8"), re.MULTILINE)
}


def text(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def rule_rows(page):
    rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in text(page).splitlines())
    return [row for row in rows if len(row) == 4 and row[1] in ("enforced", "stand-in", "missing")]


@pytest.mark.parametrize("page", [page for page in PAGES if rule_rows(page)], ids=lambda p: p.name)
def test_every_rule_that_is_not_missing_names_a_test_that_exists(page):
    for rule, status, _, tests in rule_rows(page):
        named = re.findall(r"`(test_\w+)`", tests)
        assert named or status == "missing", rule
        assert TESTS.issuperset(named), rule


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / link if link else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), f"{link}#{anchor}"


def test_every_look_is_listed():
    listed = set(re.findall(r"`([a-z-]+)`", text(ROOT / "docs" / "miniatures.md")))
    assert {*look_names(), *weapon_look_names()} <= listed


def test_the_scenario_example_musters():
    page = ROOT / "docs" / "scenario-files.md"
    example = re.search(r"```yaml\n(.*?)```", text(page), re.DOTALL)[1]
    assert len(parse(example.encode(), page).muster().crowd.ids) == 17


def test_the_python_example_runs(capsys):
    example = re.search(r"```python\n(.*?)```", text(ROOT / "docs" / "python.md"), re.DOTALL)[1]
    exec(example)
    assert capsys.readouterr().out.startswith("[ True False]")
