"""A rule set that lacks known things, and a scenario that uses them all."""

import sys
from functools import cached_property
from types import SimpleNamespace

import pytest

from engine.rules import RULE_SETS, rule_set
from engine.setup import Scenario
from models.spec import Spec

LACKING = {"marine-sergeant", "rhino", "chainfist", "displacer-field"}


class Options(Spec):
    pre_measuring: bool = True


class Lean(type(rule_set("second-edition"))):
    options_type = Options

    @cached_property
    def _data(self):
        data = dict(super()._data)
        data["weapons"] = {id: w for id, w in data["weapons"].items() if id not in LACKING}
        data["profiles"] = {
            id: troop | {"led_by": [], "wargear": []}
            for id, troop in data["profiles"].items()
            if id not in LACKING and not troop.get("vehicle") and troop["army"] != "Eldar"
        }
        data["profiles"]["ork-boy"] |= {"weapons": ["bolt-pistol", "sword"], "points": 10}
        return data

    def missions(self, catalogue):
        return {}

    def tallies(self):
        return {"losses": super().tallies()["losses"]}


@pytest.fixture(autouse=True)
def lean(monkeypatch):
    for name in ("battle-manual", "waffle"):  # which the dialog would import
        monkeypatch.delitem(RULE_SETS, name)
    monkeypatch.setitem(RULE_SETS, "lean", "Lean rules")
    monkeypatch.setitem(sys.modules, "engine.rules.lean", SimpleNamespace(RULES=Lean()))


def ending(**when):
    return {"when": when, "then": [{"kind": "end"}]}


SQUAD = [
    {"profile": "marine-sergeant", "weapons": ["chainfist", "displacer-field"]},
    {"profile": "space-marine", "count": 2},
]
MOB = {"name": "Red", "units": [{"id": "mob", "profile": "ork-boy", "count": 5, "at": [20, 30]}]}
RICH = Scenario.model_validate(
    {
        "options": {"strategy_cards": True, "pre_measuring": False},
        "house_rules": {"profiles": {"rhino": {"points": 1}, "nob": {"points": 20}}},
        "triggers": [
            ending(kind="unit-destroyed", unit="taxi"),
            ending(kind="model-destroyed", model="squad.3"),
            ending(kind="count-reached", of="kills", side="Red"),
        ],
        "sides": [
            {
                "name": "<b>Blue",
                "mission": "assassins",
                "units": [
                    {"id": "taxi", "profile": "rhino", "at": [20, 8]},
                    {"id": "squad", "models": SQUAD, "aboard": "taxi"},
                ],
            },
            MOB | {"budget": {"army": "Eldar", "banned": ["rhino"], "most": {"nob or rhino": 1}}},
        ],
    }
)
