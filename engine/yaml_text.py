"""Reads YAML as plain text values with their line numbers.

Scalars stay text and a schema types them, so the name No is not false and 010 is not eight.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from engine.spelling import COMMA_IN_BRACKETS, folded
from engine.yaml_slips import QUOTE_IT, Typescript, wrong_with_key

MAX_DEPTH = 32
MAX_VALUES = 200_000  # keys too, and each use of an alias in full
MAX_CHARACTERS = 16 * 2**20  # likewise
TAB_WIDTHS = (2, 4, 8)
_TOO_DEEP = f"values are nested more than {MAX_DEPTH} deep"
_ABSENT = ("", "~", "null", "Null", "NULL")
_ODD_INDENT = re.compile(r"(?m)^[ -]*+[\t\xa0][ \t\xa0-]*|(?<=[:,])\xa0")
_DECIMAL_COMMA = re.compile(r"[-+−]?\d++,\d[^.]*")


class BadYaml(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message, line)
        self.line = line

    def __str__(self) -> str:
        return str(self.args[0])


class _Malformed(BadYaml):
    """It does not parse, though it might with its tabs expanded."""


@dataclass(slots=True)
class Located:
    """A value, the line that it starts on, and the same for each of its parts."""

    value: Any
    line: int
    parts: dict[str | int, "Located"] = field(default_factory=dict)
    size: int = 1  # in values
    characters: int = 0
    doubt: "BadYaml | None" = None  # about the first place within it that has two readings

    def line_of(self, where: tuple[str | int, ...]) -> int:
        """The line of the deepest value found. Steps that the file lacks are passed over."""
        found = self
        for step in where:
            if step not in found.parts and isinstance(step, str):
                step = next((key for key in found.parts if folded(str(key)) == folded(step)), step)
            found = found.parts.get(step, found)
        return found.line


def read_yaml(source: bytes | str, fits: Callable[[Any], object] = bool) -> Located:
    """A tab is as wide as makes sense of the file. Where several widths parse, `fits` judges."""
    try:
        return _parsed(source)
    except _Malformed:
        text = decoded(source)
        if sum(map(text.count, "\n\t\xa0")) > 2 * MAX_VALUES or not (
            tab := _ODD_INDENT.search(text)
        ):
            raise
    readings, faults = list[Located](), list[BadYaml]()
    for spaced in respaced(text):
        try:
            reading = _parsed(spaced)
        except _Malformed as fault:
            faults.append(fault)
        else:
            readings += [reading] * all(reading.value != other.value for other in readings)
    if not readings:
        raise max(faults, key=lambda fault: fault.line)
    sensible = [each for each in readings if fits(each.value)] if readings[1:] else readings
    if len(sensible) > 1:
        cause = "what this file means depends on the width of a tab; indent with spaces"
        raise BadYaml(cause, 1 + text.count("\n", 0, tab.start()))
    return (sensible or readings)[-1]


def decoded(source: bytes | str) -> str:
    if isinstance(source, str):
        return source
    return source.decode(json.detect_encoding(source), "replace")


def respaced(text: str) -> list[str]:
    """The text indented with plain spaces, for each usual width of a tab."""

    def spaced(width: int) -> str:
        return _ODD_INDENT.sub(lambda odd: odd[0].replace("\xa0", " ").expandtabs(width), text)

    return list(dict.fromkeys(map(spaced, TAB_WIDTHS)))


def _parsed(source: bytes | str) -> Located:
    typescript = Typescript(decoded(source))
    try:
        return _Reader(yaml.parse(source, Loader=yaml.CBaseLoader), typescript).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):  # the parser looks ahead, and may get there first
            raise BadYaml(_TOO_DEEP, line) from None
        raise _Malformed(typescript.cause_of(error), line) from None
    except yaml.reader.ReaderError as error:
        head = source[: error.position]
        line = 1 + (head.count(b"\n") if isinstance(head, bytes) else head.count("\n"))
        raise BadYaml(f"this is not UTF-8 text ({error.reason}); save it as UTF-8", line) from None


class _Reader:
    def __init__(self, events: Iterator[Any], typescript: Typescript) -> None:
        self._events, self._typescript = events, typescript
        self._anchors: dict[str, Located] = {}
        self._unused: dict[str, int] = {}  # anchors on plain text, with their lines
        self._values = self._characters = 0

    def document(self) -> Located:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(self._node(next(self._events), 0))
        if anchor := next(iter(self._unused), ""):
            cause = f"&{anchor[:40]} is an anchor that nothing uses; {QUOTE_IT}"
            raise BadYaml(cause, self._unused[anchor])
        filled = [document for document in documents if document.value is not None]
        if len(filled) > 1:
            raise BadYaml("a file holds one document, but a second starts here", filled[1].line)
        if not filled:
            raise BadYaml("the file is empty", 1)
        return filled[0]

    def _node(self, event: Any, depth: int) -> Located:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            if (tag := event.tag or "").startswith("!"):
                raise BadYaml(f"{tag[:40]} would be read as a tag; {QUOTE_IT}", line)
            if event.anchor and not event.style and not event.value[:1].isdecimal():
                self._unused[event.anchor] = line
            text = event.value
            node = Located(None if not event.style and text in _ABSENT else text, line)
            node.characters = len(text)
            self._count(1, node.characters, line)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = f"*{event.anchor} has no &{event.anchor} before it; {QUOTE_IT}"
                raise BadYaml(cause, line)
            self._unused.pop(event.anchor, None)
            node = self._anchors[event.anchor]
            self._count(node.size, node.characters, line)
        else:
            node = self._collection(event, depth, line)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _collection(self, start: Any, depth: int, line: int) -> Located:
        if depth >= MAX_DEPTH:
            raise BadYaml(_TOO_DEEP, line)
        values, characters = self._values, self._characters
        self._count(1, 0, line)
        children, tight, spaced, before = list[Located](), list[int](), False, start
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if isinstance(start, yaml.MappingStartEvent):
                self._refuse_slips(event, before if len(children) % 2 else None)
            if start.flow_style and children:
                if event.start_mark.index - before.end_mark.index > 1:
                    spaced = True
                elif _could_be_one_number(before, event):
                    tight.append(len(children))
            children.append(self._node(before := event, depth + 1))
        value: Any
        parts: dict[str | int, Located]
        if isinstance(start, yaml.SequenceStartEvent):
            if tight and spaced:  # as in [20,5, 19]
                whole, fraction = (child.value for child in children[tight[0] - 1 : tight[0] + 1])
                cause = f"{whole},{fraction} could be one number or two; {COMMA_IN_BRACKETS}"
                raise BadYaml(cause, children[tight[0]].line)
            parts, value = dict(enumerate(children)), [child.value for child in children]
            doubt = _two_readings(value, line) if tight else _first_doubt(children)
        else:
            _refuse_bare_keys(children, start.flow_style)
            parts, doubt = _mapping(children, set(tight)), _first_doubt(_with_places(children))
            value = {key: part.value for key, part in parts.items() if part.value is not None}
            # {height: 1, 5} has a key 5 with no value, which the schema must get to refuse.
            value |= {key: "" for key in parts if key not in value and str(key).isdecimal()}
        size = self._values - values, self._characters - characters
        return Located(value, line, parts, *size, doubt)

    def _refuse_slips(self, event: Any, key: Any) -> None:
        """The event is a mapping's key, or else the value of `key`."""
        if slip := self._typescript.lost_from(key, event) if key else wrong_with_key(event):
            raise BadYaml(slip, event.end_mark.line + 1)

    def _count(self, values: int, characters: int, line: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES:
            raise BadYaml(f"the file holds more than {MAX_VALUES:,} values", line)
        if self._characters > MAX_CHARACTERS:
            raise BadYaml(f"its aliases add up to over {MAX_CHARACTERS // 2**20} MB", line)


def _could_be_one_number(*events: Any) -> bool:
    bare = [e.value for e in events if isinstance(e, yaml.ScalarEvent) and not e.style]
    return bool(_DECIMAL_COMMA.fullmatch(",".join(bare)) and len(bare) == 2)


def _two_readings(numbers: list[Any], line: int) -> BadYaml | None:
    """[20,5,19] is a place with a height, or one with a decimal comma. Nobody types 20,30."""
    if len(numbers) != 3 or not all(isinstance(n, str) and "." not in n for n in numbers):
        return None
    x, y, z = numbers
    others = [f"[{x}.{y}, {z}]"] * (y[-1:] != "0") + [f"[{x}, {y}.{z}]"] * (z[-1:] != "0")
    readings = " or ".join([f"[{x}, {y}, {z}]", *others])
    cause = f"[{x},{y},{z}] is ambiguous, as a comma may be a decimal one; write {readings}"
    return BadYaml(cause, line) if others else None


def _first_doubt(nodes: Iterable[Located]) -> BadYaml | None:
    return next((node.doubt for node in nodes if node.doubt), None)


def _with_places(children: list[Located]) -> Iterator[Located]:
    """Of a mapping's doubtful values. Only an `at` may have either two numbers or three."""
    for key, part in zip(children[::2], children[1::2], strict=True):
        if part.doubt and (folded(key.value) == "at" or not _is_flat(part.value)):
            yield part


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(each, dict) for each in value)


def _refuse_bare_keys(children: list[Located], in_braces: bool) -> None:
    """A key with nothing after it is taken as left out, except where more was surely meant."""
    for key, part in zip(children[::2], children[1::2], strict=True):
        word = key.value if isinstance(key.value, str) else ":"
        if part.value is not None or part.characters or ":" in word or word.isdecimal():
            continue
        if in_braces:
            cause = f"'{word[:40]}' has no value. Inside {{ }} a comma ends a value, so quote text"
            cause += " that has one, put a list in [ ], and write a colon after each key"
            raise BadYaml(cause, key.line)
        if folded(word) == "reserve":
            raise BadYaml(
                "'reserve' has no value; write {turn: 2}, or {} for no set turn", key.line
            )


def _mapping(children: list[Located], tight: set[int]) -> dict[str | int, Located]:
    """`tight` are the children that follow a number and a comma with no space."""
    merged: dict[str | int, Located] = {}
    parts: dict[str | int, Located] = {}
    for index in range(0, len(children), 2):
        key, part = children[index : index + 2]
        if not isinstance(key.value, str):
            raise BadYaml("a key should be a word", key.line)
        if index in tight and part.value is None and parts:  # {height: 1,5} can only be one number
            parts[next(reversed(parts))].value += f",{key.value}"
        elif key.value.startswith("\xa0"):
            raise _Malformed("this line is indented with no-break spaces", key.line)
        elif key.value in parts:
            first = parts[key.value].line
            raise _Malformed(f"the key '{key.value}' is repeated from line {first}", key.line)
        elif key.value == "<<" and isinstance(part.value, dict):
            merged |= part.parts
        elif part.value is None and ":" in key.value:
            raise _Malformed(f"'{key.value[:40]}' needs a space after its colon", key.line)
        else:
            parts[key.value] = Located(part.value, key.line, part.parts, part.size)
    return merged | parts
