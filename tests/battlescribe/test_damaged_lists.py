import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.muster import muster
from engine.setup import Scenario
from scenarios.battlescribe import read_list
from tests.battlescribe.lists import CLAN, COHORT, MARINES, as_xml, zipped
from tests.files.damage import damaged_bytes, damaged_values, opens_or_is_explained

DOCUMENTS = {"second edition": MARINES, "seventh edition": COHORT, "catalogue": CLAN}


@cache
def damage(name):
    document = json.loads(json.dumps(DOCUMENTS[name]))  # so that no part is shared
    values = damaged_values(document, key=lambda where: where[-1:])
    xml = as_xml(document)
    return (
        values.map(lambda d: json.dumps(d.data).encode())
        | damaged_bytes(xml)
        | damaged_bytes(zipped(xml))
    )


@pytest.mark.parametrize("name", DOCUMENTS)
@given(st.data())
def test_a_damaged_list_musters_or_is_explained(name, data):
    with opens_or_is_explained(data.draw(damage(name)), lined=False) as path:
        if army := getattr(read_list(path), "army", None):
            scenario = army.joined_to(Scenario(rules=army.rules, sides=[{"name": "A"}]), 0)
            assert muster(scenario).state.models
