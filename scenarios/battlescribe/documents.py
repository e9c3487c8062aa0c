"""Any of their files as plain data, in the shape that New Recruit's JSON has."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lxml import etree

from scenarios.archives import is_zip, read_zip
from scenarios.disk import read_bytes
from scenarios.errors import BadFile

MOST_MEGABYTES = 16
MOST_ELEMENTS = 400_000
MOST_LEVELS = 100  # of elements; a selection takes two
KINDS = ("roster", "catalogue", "gameSystem")
_MEMBERS = (".ros", ".cat", ".gst", ".json", ".xml")
_TOO_DEEP = f"its elements are nested more than {MOST_LEVELS} deep"

Node = dict[str, Any]


class Refused(Exception):
    """Why a whole file cannot be used."""


def read_document(path: Path) -> tuple[str, Node]:
    """One of `KINDS`, and its root. Raises `BadFile`."""
    data = read_content(path)
    is_json = data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] in (b"{", b"[")
    marks = (b"{", b"[", b",") if is_json else (b"<",)
    if sum(map(data.count, marks)) > MOST_ELEMENTS * len(marks):
        raise BadFile.because(path, f"it holds over the limit of {MOST_ELEMENTS:,} elements")
    try:
        document = json.loads(data) if is_json else _from_xml(data)
        kind = next((kind for kind in KINDS if kind in document), None)
        if not kind or not isinstance(document, dict) or not isinstance(document[kind], dict):
            raise Refused("this is not a BattleScribe or New Recruit roster or catalogue")
        if any(level > MOST_LEVELS // 2 for level, _ in _levelled(document[kind])):
            raise Refused(_TOO_DEEP)
    except (etree.XMLSyntaxError, json.JSONDecodeError) as error:
        cause = f"it is damaged, or is not a roster or catalogue ({error.msg[:200]})"
        raise BadFile.because(
            path, _TOO_DEEP if "depth" in cause else cause, error.lineno
        ) from None
    except RecursionError:
        raise BadFile.because(path, _TOO_DEEP) from None
    except (Refused, ValueError) as error:
        raise BadFile.because(path, str(error)[:200]) from None
    return kind, document[kind]


def read_content(path: Path) -> bytes:
    """Unzipped, whatever its name says. Raises `BadFile`."""
    if not is_zip(path):
        return read_bytes(path, MOST_MEGABYTES)
    members = read_zip(path, MOST_MEGABYTES, lambda name: name.lower().endswith(_MEMBERS))
    if len(members) != 1:
        cause = f"the archive should hold one roster or catalogue, but it holds {len(members)}"
        raise BadFile.because(path, cause)
    return members.popitem()[1]


def _from_xml(data: bytes) -> Node:
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    declared = Refused("it declares a document type or entities, which no roster or catalogue does")
    if b"<!DOCTYPE" in data.replace(b"\0", b""):
        raise declared
    root = etree.fromstring(data.lstrip(b" \t\r\n"), parser)
    if root.getroottree().docinfo.doctype:
        raise declared
    return {etree.QName(root).localname: _node(root)}


def _node(element: Any) -> Node:
    node = dict(element.attrib)
    if element.text and not len(element):
        node["$text"] = element.text
    for group in element:
        if len(group):
            node[group.tag.rpartition("}")[2]] = [_node(child) for child in group]
    return node


def parts(node: Node, *keys: str) -> list[Node]:
    lists = (node.get(key) for key in keys)
    return [p for each in lists if isinstance(each, list) for p in each if isinstance(p, dict)]


def text(node: Node, *keys: str) -> str:
    """Of the first of these that it has."""
    values = (node.get(key) for key in keys)
    found = next((str(each) for each in values if isinstance(each, str | int | float)), "")
    return found[:2000].strip().encode(errors="replace").decode()  # JSON allows half a character


def name_of(node: Node, *keys: str) -> str:
    words = re.sub(r"[\0-\x1f\x7f-\x9f\ufffe\uffff]", " ", text(node, *keys or ["name"])[:150])
    return " ".join(words.split())


def amount(node: Node, key: str, default: float = 0) -> float:
    if not (written := text(node, key)):
        return default
    try:
        if math.isfinite(value := float(written.replace(",", "."))) and abs(value) < 1e9:
            return value
    except ValueError:
        pass
    raise Refused(f"the {key} of '{name_of(node)}' should be a number, not '{written[:40]}'")


def is_hidden(node: Node) -> bool:
    return text(node, "hidden").lower() == "true"


def within(node: Node, *keys: str) -> list[Node]:
    """Everything that is listed under these keys, at any depth."""
    return [part for _, each in _levelled(node) for part in parts(each, *keys)]


def _levelled(root: Node) -> Iterator[tuple[int, Node]]:
    waiting = [(0, root)]
    while waiting:
        yield (found := waiting.pop())
        level, node = found
        waiting += [(level + 1, part) for part in reversed(parts(node, *node))]
