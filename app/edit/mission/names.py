"""What a mission's forms offer for each of their fields."""

from app.edit.fields import Options
from editor.document import Document
from engine.mission.references import NAMES, known_names
from engine.mission.wording import model_words, zone_words
from engine.rules import RULE_SETS
from engine.setup import Scenario

# What it means to leave a field blank, where it may be.
BLANKS = {"first": "The sides roll for it", "side": "Any side", "winner": "Whoever leads"}


def option_choices(scenario: Scenario, field: str) -> Options | None:
    """For a rule set's options."""
    sides = {side.name: side.name for side in scenario.sides}
    return {None: "Nobody", **sides} if field == "attacker" else None


def mission_choices(document: Document, field: str) -> Options | None:
    names = _names(document, field)
    if names is None or field not in BLANKS:
        return names
    return {None: BLANKS[field], **{name: name for name in names}}


def _names(document: Document, field: str) -> Options | None:
    scenario = document.scenario
    match field:
        case "rules":
            return RULE_SETS
        case "mission":
            return document.board.rules.missions(document.board.catalogue)
        case "of":
            return list(document.board.rules.tallies())
        case "first":
            return [side.name for side in scenario.sides]
        case "unit":
            return {u.id: u.title + " (reserve)" * bool(u.reserve) for _, u in scenario.units()}
        case "model":
            board = document.board
            return {
                id: f"{board.catalogue.profiles[model.profile].name}, {model_words(scenario, id)}"
                for id, model in board.state.models.items()
            }
        case "zone" | "to":
            return {name: zone_words(name) for name in known_names(scenario)["zone"]}
    return known_names(scenario)[NAMES[field]] if field in NAMES else None
