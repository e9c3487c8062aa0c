"""Writing a scenario as YAML. Over an earlier text, only what changed is touched."""

import io
import json
import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from enum import Enum
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import (
    DoubleQuotedScalarString,
    FoldedScalarString,
    LiteralScalarString,
)

from engine.problems import Invalid
from engine.setup import Scenario
from engine.spelling import folded
from engine.yaml_text import decoded, respaced
from models.imported.sculpture import gathered
from models.spec import Spec
from scenarios import likenesses
from scenarios.disk import write_atomically
from scenarios.errors import BadFile
from scenarios.reading import lines_of, understood

ALWAYS_WRITTEN = ("format", "name", "rules")
ONE_LINE = 200  # characters, as JSON
FOLD = 96


def plain(value: Any) -> Any:
    """Lists, mappings and scalars, without the keys that are at their defaults."""
    if isinstance(value, Spec):
        kept = ALWAYS_WRITTEN if isinstance(value, Scenario) else ()
        data = {
            key: plain(part)
            for key, info in type(value).model_fields.items()
            if (part := getattr(value, key)) != info.get_default(call_default_factory=True)
            or key in kept
            or getattr(info.annotation, "__args__", None) == (part,)  # the tag of a union
        }
        return gathered(data) if isinstance(value, Scenario) else data
    if isinstance(value, Mapping):
        return {str(key): plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.value if isinstance(value, Enum) else value


def dumped(scenario: Scenario, over: bytes | None = None) -> bytes:
    """`over` is the text of the scenario as it was. Its comments, order and spelling are kept."""
    if over is None:
        return _text(_node(plain(scenario), block=True)).encode()
    if (before := _understood(over)) == scenario:
        return over
    old = _as_strict_yaml(decoded(over), before)
    text = _patched_text(old, plain(before), plain(scenario)) or dumped(scenario).decode()
    text = _with_comments_of(old, text)
    return (text.replace("\n", "\r\n") if "\r\n" in old else text).encode(
        json.detect_encoding(over)
    )


def write(path: Path, scenario: Scenario) -> None:
    """As a new file. Raises `BadFile`."""
    write_atomically(path, dumped(scenario))


def write_derived(path: Path, scenario: Scenario, over: bytes | None = None) -> None:
    """One made from another, whose comments and detailed meshes it keeps. Raises `BadFile`."""
    write_atomically(path, dumped(scenario, over))
    likenesses.keep_all(scenario)


def _understood(text: bytes | str) -> Scenario | None:
    try:
        return understood(lines_of(text, Path(), understood).value)
    except (BadFile, Invalid):
        return None


def _as_strict_yaml(text: str, meaning: Scenario | None) -> str:
    """With spaces for tabs, and quotes round the 1,5 of {height: 1,5}, as other readers need."""

    def strict(text: str) -> str:
        text = re.sub(r"(?m)(?<=[:,])\t++|\t++(?= *(#|\r?$))", " ", text)
        return re.sub(r"(?<=: )([-+−]?\d+,\d[^\s,}']*)(?= *[,}])", r"'\1'", text)

    spaced = respaced(text)
    forms = [*map(strict, spaced), *spaced]
    if set(forms) == {text}:
        return text
    return next((form for form in forms if _understood(form) == meaning), text)


def _codec() -> YAML:
    codec = YAML()
    codec.preserve_quotes, codec.width = True, 2**30
    codec.indent(mapping=2, sequence=4, offset=2)
    return codec


def _text(root: Any) -> str:
    _codec().dump(root, stream := io.StringIO())
    return stream.getvalue()


def _patched_text(text: str, old: Any, new: Any) -> str | None:
    """None where editing in place would say something else, as it does through an alias."""
    try:
        patched = _text(_patched(_codec().load(text.replace("\r\n", "\n")), old, new))
    except (YAMLError, ValueError, KeyError):
        return None
    return patched if _understood(patched) == _understood(_text(_node(new))) else None


def _is_small(value: Any) -> bool:
    """Whether it would be written on one line, as people do: short, with no list of mappings."""
    text = json.dumps(value)
    return len(text) <= ONE_LINE and "[{" not in text


def _node(value: Any, *, block: bool = False, flow: bool = False) -> Any:
    if isinstance(value, str):
        return _scalar(value, flow)
    if not isinstance(value, dict | list):
        return value
    parts = list(value.values() if isinstance(value, dict) else value)
    flow = flow or (not block and _is_small(value))
    nodes = [_node(part, flow=flow) for part in parts]
    node = (
        CommentedMap(zip(value, nodes, strict=True))
        if isinstance(value, dict)
        else CommentedSeq(nodes)
    )
    if flow:
        node.fa.set_flow_style()
    return node


def _scalar(text: str, flow: bool) -> str:
    words = re.fullmatch(r"\S+(( |\n+)\S+)*\n?", text) and text.replace("\n", "").isprintable()
    if words and not flow and text.endswith("\n") and " " not in text:  # such as a deck's plan
        return LiteralScalarString(text)
    if words and not flow and ("\n" in text or (len(text) > FOLD and " " in text)):
        folded = FoldedScalarString(text)
        lines = re.finditer(rf"(?m).{{1,{FOLD}}}(?=( )|$)", text)
        folded.fold_pos = [line.end() for line in lines if line[1]]
        return folded
    # Readers disagree about what a bare scalar may hold between brackets.
    bare = text.isprintable() and not (flow and re.search("[?:]", text))
    return text if bare else DoubleQuotedScalarString(text)


def _patched(node: Any, old: Any, new: Any, flow: bool = False) -> Any:
    if old == new:
        return node
    if isinstance(node, CommentedMap | CommentedSeq) and node:
        if not flow and node.fa.flow_style() and _is_small(old) and not _is_small(new):
            return _node(new)
        flow = flow or bool(node.fa.flow_style())
    if isinstance(node, CommentedMap) and isinstance(new, dict):
        _patch_mapping(node, old if isinstance(old, dict) else {}, new, flow)
    elif (
        isinstance(node, CommentedSeq)
        and node
        and isinstance(new, list)
        and len(node) == len(old or ())
    ):
        _patch_list(node, old, new, flow)
    else:
        return _node(new, flow=flow)
    return node if node else _node(new, flow=True)


def _patch_mapping(
    node: CommentedMap, old: dict[str, Any], new: dict[str, Any], flow: bool
) -> None:
    typed = {folded(str(key)): key for key in node}
    old, new = (
        {key if key in node else typed.get(folded(key), key): part for key, part in data.items()}
        for data in (old, new)
    )
    for key in old.keys() - new.keys():
        del node[key]
    position = 0
    for key, value in new.items():
        if key in node:
            if (part := _patched(node[key], old.get(key), value, flow)) is not node[key]:
                node[key] = part
        elif value != old.get(key):
            node.insert(position, key, _node(value, flow=flow))
        position = list(node).index(key) + 1 if key in node else position


def _patch_list(node: CommentedSeq, old: list[Any], new: list[Any], flow: bool) -> None:
    """Items are matched by what they hold, so that a comment stays beside its own."""
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for _, start, end, first, last in reversed(matcher.get_opcodes()):
        were, are = ([_likeness(item) for item in run] for run in (old[start:end], new[first:last]))
        for tag, i, j, k, m in reversed(SequenceMatcher(None, were, are, False).get_opcodes()):
            paired = min(j - i, m - k) if tag in ("equal", "replace") else 0
            for index in reversed(range(start + i + paired, start + j)):
                del node[index]
            for value in reversed(new[first + k + paired : first + m]):
                node.insert(start + i + paired, _node(value, flow=flow))
            for step in range(paired):
                index = start + i + step
                node[index] = _patched(node[index], old[index], new[first + k + step], flow)


def _likeness(item: Any) -> str:
    """What an item keeps through an edit."""
    return repr([item.get(key) for key in ("kind", "id", "name")] if isinstance(item, dict) else 0)


def _scalar_spans(text: str) -> list[tuple[int, int]]:
    """Where a # is no comment. A block scalar's own first line may end in one."""
    spans = []
    tokens: Iterable[Any] = yaml.scan(text, Loader=yaml.CBaseLoader)
    for token in tokens:
        if (style := getattr(token, "style", False)) is not False:
            start = token.start_mark.index
            start = text.find("\n", start) if style in ("|", ">") else start
            spans.append((start, token.end_mark.index))
    return spans


def _comments(text: str) -> dict[int, str]:
    """By line."""
    masked = list(text)
    for start, end in _scalar_spans(text):
        masked[start:end] = text[start:end].replace("#", "x")
    lines = zip("".join(masked).split("\n"), text.split("\n"), strict=True)
    return {
        n: line[mask.index("#") :].rstrip() for n, (mask, line) in enumerate(lines) if "#" in mask
    }


def _with_comments_of(old: str, new: str) -> str:
    """A comment whose place has gone gets a line of its own, where that place was."""
    lost, kept = _comments(old), list(_comments(new).values())
    before, lines = old.replace("\r\n", "\n").split("\n"), new.split("\n")
    opcodes = SequenceMatcher(None, before, lines, autojunk=False).get_opcodes()
    for changed in (False, True):  # of two like comments, one on an unchanged line is not lost
        for tag, start, end, _, _ in opcodes:
            for number in range(start, end) if changed == (tag != "equal") else ():
                if lost.get(number) in kept:
                    kept.remove(lost.pop(number))
    spans = _scalar_spans(new) if lost else []
    for _, start, end, first, _ in reversed(opcodes):
        if comments := [lost[number] for number in range(start, end) if number in lost]:
            offset = sum(len(line) + 1 for line in new.split("\n")[:first])
            inside = [stop for begin, stop in spans if begin < offset <= stop]
            first = new.count("\n", 0, inside[0] - 1) + 1 if inside else first
            lines[first:first] = comments
    return "\n".join(lines)
