import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from scenarios import shipped
from scenarios.schema import army_schema, scenario_schema
from tests.files.crossroads import CROSSROADS
from tests.files.test_damaged_files import ARMY

DOCS = Path(__file__).parents[2] / "docs"


def published(name):
    return json.loads((DOCS / f"{name}.schema.json").read_text(encoding="utf-8"))


def complaints(name, text):
    found = Draft202012Validator(published(name)).iter_errors(yaml.load(text, yaml.CSafeLoader))
    return [error.json_path for error in found]


def test_the_published_schemas_are_current():
    assert published("scenario") == scenario_schema(), (
        "highground schema > docs/scenario.schema.json"
    )
    assert published("army") == army_schema(), "highground schema --army > docs/army.schema.json"


def test_the_schemas_accept_the_shipped_scenarios_and_an_army():
    for name, path in shipped.paths().items():
        assert not complaints("scenario", path.read_bytes()), name
    assert not complaints("army", f"format: 1\n{ARMY}")


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("floors: 3", "floors: 9", "$.terrain[3]"),
        ("kind: wood", "kind: woods", "$.terrain[2]"),
        ("count: 10", "cuont: 10", "$.sides[1].units[0]"),
        ("rules: second-edition", "rules: chess", "$.rules"),
        ("rules: second-edition", "options: {chess: true}", "$.options"),
    ],
)
def test_the_schema_finds_mistakes(old, new, where):
    assert set(complaints("scenario", CROSSROADS.replace(old, new))) == {where}
