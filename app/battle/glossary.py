"""What a rule set's cards and powers do, in its own words."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.board import Board


class Term(NamedTuple):
    name: str
    text: str

    def __str__(self) -> str:
        return f"{self.name}: {self.text}"


def glossary(board: Board[Any]) -> dict[str, Term]:
    """Whatever in the catalogue has both a name and a text, by its id."""
    sections = (section for _, section in board.catalogue if isinstance(section, Mapping))
    return {
        id: Term(entry.name, entry.text)
        for section in sections
        for id, entry in section.items()
        if getattr(entry, "name", "") and getattr(entry, "text", "")
    }


def mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def terms_in(board: Board[Any], text: str) -> list[Term]:
    """In the order that they come up. A unit with the name of a card is not that card."""
    units = {unit.name for unit in board.state.units.values()}
    terms = (term for term in glossary(board).values() if term.name not in units)
    found = {term for term in terms if mentions(text, term.name)}
    return sorted(found, key=lambda term: text.index(term.name))
