"""Slips of typing that YAML would pass over in silence, or report in riddles."""

import re
from typing import Any

import yaml

from engine.spelling import folded

QUOTE_IT = "if text starts with a symbol or a quote mark, put the whole of it in other quotes"
# Keys whose value may well hold a #. After any other, it can only begin a comment.
_FREE_TEXT = {"name", "briefing", "text", "houserulesname", "primary", "secondary", "trim", "paint"}
_HASH = re.compile(r"[ \t]++(#(?:\d++|[0-9a-fA-F]{6}\b))")
_FALSE_DASH = re.compile(r"[–—−•·]|-[^\W\d]")


class Typescript:
    """The lines of a file, which the parser's marks point into."""

    def __init__(self, text: str) -> None:
        self._lines = text.splitlines()

    def cause_of(self, error: yaml.MarkedYAMLError) -> str:
        cause = f"this is not valid YAML: {error.problem}"
        if "cannot start any token" in cause:
            return f"{cause}; quote text that starts with a symbol, and remove any ``` lines"
        if "mapping values" in cause:
            cause += "; here or just above, check the indent, that a plain space follows each key's"
            return f"{cause} colon, and that text with a colon in it is quoted"
        start, end = error.context_mark, error.problem_mark
        if error.context and start and end and start.line != end.line:
            cause += f" {error.context} that starts on line {start.line + 1}"
        lines = ("".join(self._lines[mark.line : mark.line + 1]) for mark in (start, end) if mark)
        symbol = any(re.match(r"[ -]*+[\w -]++: ++['\"\[*&]", line) for line in lines)
        return f"{cause}; {QUOTE_IT}" if symbol else cause

    def lost_from(self, key: Any, value: Any) -> str:
        """Why the event of a key's value holds less than was typed, if it does."""
        if not _is_plain(value) or not _is_plain(key):
            return ""
        end = value.end_mark
        cut = end.line < len(self._lines) and _HASH.match(self._lines[end.line], end.column)
        if cut and folded(key.value) in _FREE_TEXT:
            cause = f"'{cut[1][:40]}' would begin a comment; put the text in quotes to keep it,"
            return f"{cause} or a space after the # if it is one"
        return ""


def wrong_with_key(key: Any) -> str:
    if _is_plain(key) and _FALSE_DASH.match(key.value):
        return f"'{key.value[:40]}' is no key; an item of a list starts with a plain - and a space"
    return ""


def _is_plain(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style
