"""What a rule set's cards, powers and special rules do."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from app.battle.profiles import rule_names
from app.battle.wording import spoken
from engine.board import Board
from engine.catalogue import Profile, Weapon
from engine.yaml_text import read_yaml


class Term(NamedTuple):
    name: str
    text: str

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"


def glossary(board: Board[Any]) -> dict[str, Term]:
    """The cards that the rules deal, and whatever in the catalogue has a name and a text."""
    dealt = _special_rules().get(f"{board.scenario.rules} cards", {})
    sections = (section for _, section in board.catalogue if isinstance(section, Mapping))
    return {id: Term(spoken(id).title(), text) for id, text in dealt.items()} | {
        id: Term(entry.name, entry.text)
        for section in sections
        for id, entry in section.items()
        if getattr(entry, "name", "") and getattr(entry, "text", "")
    }


def special_rules(rules: str, item: Profile | Weapon) -> list[Term]:
    """Those of a troop or a weapon that there are words for."""
    known = _special_rules().get(rules, {})
    return [Term(spoken(name), known[name]) for name in rule_names(item) if name in known]


@cache
def _special_rules() -> dict[str, dict[str, str]]:
    return dict(read_yaml(Path(__file__).with_name("special_rules.yaml").read_bytes()).value)


def mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def terms_in(board: Board[Any], text: str) -> list[Term]:
    """In the order that they come up. A unit with the name of a card is not that card."""
    units = {unit.name for unit in board.state.units.values()}
    terms = (term for term in glossary(board).values() if term.name not in units)
    found = {term for term in terms if mentions(text, term.name)}
    return sorted(found, key=lambda term: text.index(term.name))
