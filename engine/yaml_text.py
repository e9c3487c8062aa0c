"""Reads YAML as plain text values with their line numbers.

Scalars stay text and a schema types them, so the name No is not false and 010 is not eight.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

MAX_DEPTH = 32
MAX_VALUES = 500_000  # counting each use of an alias in full
_ABSENT = ("", "~", "null")


class BadYaml(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Located:
    """A value, the line that it starts on, and the same for each of its parts."""

    value: Any
    line: int
    parts: dict[str | int, "Located"] = field(default_factory=dict)
    size: int = 1

    def line_of(self, where: tuple[str | int, ...]) -> int:
        """The line of the deepest value found. Steps that the file lacks are passed over."""
        found = self
        for step in where:
            found = found.parts.get(step, found)
        return found.line


def read_yaml(source: bytes | str) -> Located:
    try:
        return _Reader(yaml.parse(source, Loader=yaml.CBaseLoader)).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"this is not valid YAML: {error.problem}"
        if "cannot start any token" in cause or "tab" in cause:
            cause += "; indent with spaces, not tabs, and quote text that starts with a symbol"
        elif "mapping values" in cause:
            cause += "; here or just above, check the indent, that a plain space follows each key's"
            cause += " colon, and that text with a colon in it is quoted"
        elif error.context and error.context_mark and error.context_mark.line + 1 != line:
            cause += f" {error.context} that starts on line {error.context_mark.line + 1}"
        raise BadYaml(cause, line) from None
    except yaml.reader.ReaderError as error:
        head = source[: error.position]
        line = 1 + (head.count(b"\n") if isinstance(head, bytes) else head.count("\n"))
        raise BadYaml(f"this is not UTF-8 text ({error.reason}); save it as UTF-8", line) from None


class _Reader:
    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, Located] = {}
        self._values = 0

    def document(self) -> Located:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(self._node(next(self._events), 0))
        filled = [document for document in documents if document.value is not None]
        if len(filled) > 1:
            raise BadYaml("a file holds one document, but a second starts here", filled[1].line)
        if not filled:
            raise BadYaml("the file is empty", 1)
        return filled[0]

    def _node(self, event: Any, depth: int) -> Located:
        line, values_before = event.start_mark.line + 1, self._values
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise BadYaml(f"*{event.anchor} has no &{event.anchor} before it", line)
            self._count(self._anchors[event.anchor].size, line)
            return self._anchors[event.anchor]
        if depth > MAX_DEPTH:
            raise BadYaml(f"values are nested more than {MAX_DEPTH} deep", line)
        self._count(1, line)
        value: Any
        parts: dict[str | int, Located] = {}
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _ABSENT else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            parts = dict(enumerate(self._children(depth)))
            value = [part.value for part in parts.values()]
        else:
            parts = self._mapping(self._children(depth))
            value = {key: part.value for key, part in parts.items() if part.value is not None}
            # {height: 1,5} reads as a key 5 with no value, which the schema must get to refuse.
            value |= {key: "" for key in parts if key not in value and str(key).isdecimal()}
        node = Located(value, line, parts, self._values - values_before)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self, depth: int) -> Iterator[Located]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _mapping(self, children: Iterator[Located]) -> dict[str | int, Located]:
        merged: dict[str | int, Located] = {}
        parts: dict[str | int, Located] = {}
        for key, part in zip(children, children, strict=True):
            if not isinstance(key.value, str):
                raise BadYaml("a key should be a word", key.line)
            if key.value in parts:
                first = parts[key.value].line
                raise BadYaml(f"the key '{key.value}' is repeated from line {first}", key.line)
            if key.value == "<<" and isinstance(part.value, dict):
                merged |= part.parts
            elif part.value is None and ":" in key.value:
                raise BadYaml(f"'{key.value}' needs a space after its colon", key.line)
            else:
                parts[key.value] = Located(part.value, key.line, part.parts, part.size)
        return merged | parts

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise BadYaml(f"the file holds more than {MAX_VALUES:,} values", line)
