"""What people type, respelled as a schema wants it: `Ork Boy`, `12"`, `1,5`, `72 x 48`.

Nothing is refused here. What cannot be respelled stays as it was, for the schema to explain.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel

from models.spec import OneOf

COMMA_IN_BRACKETS = (
    "inside [ ] a comma separates values, so write decimals with a point, "
    "and a space after each comma"
)
LONGEST_WORD = 200  # characters; anything longer is no name and no number

Tidier = Callable[[Any], Any]

_INCHES = r"""(?:"|''|”|′′|’’|in\.?|inch(?:es)?)"""  # noqa: RUF001
_NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?:(?P<whole>\d*[.,]?\d+)|(?:(?P<and>\d+) )?(?P<over>\d+)/(?P<under>[1-9]\d*))"
    rf" ?(?:(?P<feet>'|’|′|ft\.?|feet|foot)|{_INCHES}|°|deg(?:rees)?)?"  # noqa: RUF001
)
_WHOLE = re.compile(
    rf"([-+]?(?:\d+|[1-9]\d{{0,2}}(?:[., ']\d{{3}})+))(?:,0)? ?(?:\+|pts\.?|points|{_INCHES})?"
)


@lru_cache(maxsize=2**14)
def folded(name: str) -> str:
    """What the spellings of a name share: no case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", name[:LONGEST_WORD]).casefold()
    # A break between digits stays, or model 1 of mob-1 would be model 11 of mob.
    return re.sub(r"[\W_]+", lambda gap: "." * _between_digits(gap), letters)


def _between_digits(gap: re.Match[str]) -> bool:
    start, end = gap.span()
    return (gap.string[start - 1 : start] + gap.string[end : end + 1]).rjust(2).isdecimal()


class Speller:
    """Finds the one name that some text is a spelling of. `titles` are second names for them."""

    def __init__(self, names: Iterable[str], titles: Mapping[str, str] | None = None) -> None:
        self._names = set(names)
        by_title = _unique((folded(title), name) for name, title in (titles or {}).items())
        self._folded = by_title | _unique((folded(name), name) for name in self._names)

    def find(self, text: str) -> str | None:
        return text if text in self._names else self._folded.get(folded(text))

    def __call__(self, value: Any) -> Any:
        return (self.find(value) or value) if isinstance(value, str) else value

    def keys(self, data: dict[str, Any]) -> dict[str, Any]:
        """A second spelling of one key stays as it is, and so is refused."""
        respelled: dict[str, Any] = {}
        for key, value in data.items():
            name = self(key)
            respelled[key if name in data or name in respelled else name] = value
        return respelled


def _unique(pairs: Iterable[tuple[str, str]]) -> dict[str, str | None]:
    found: dict[str, str | None] = {}
    for key, name in pairs:
        found[key] = name if key and key not in found else None
    return found


def tidied(kind: Any, data: Any) -> Any:
    """Plain data with its keys, choices and numbers spelled as the type `kind` has them."""
    return _spec(kind)(data)


def _plain(text: str) -> str:
    text = re.sub("(?<=\\d)(?=[¼-¾⅛-⅞])", " ", text[:LONGEST_WORD])
    signs = str.maketrans("−–⁄", "--/")  # noqa: RUF001
    return unicodedata.normalize("NFKC", text).translate(signs).strip().lower()


def number(value: Any) -> Any:
    """Inches or degrees, with a decimal comma, a fraction or a unit. Feet become inches."""
    if not isinstance(value, str) or value.isdecimal():
        return value
    if not (found := _NUMBER.fullmatch(_plain(value))):
        return value
    if found["whole"]:
        size = float(found["whole"].replace(",", "."))
    else:
        size = int(found["and"] or 0) + int(found["over"]) / int(found["under"])
    return found["sign"] + repr(size * (12 if found["feet"] else 1)).removesuffix(".0")


def _whole_number(value: Any) -> Any:
    """1,000 and 1.000 are both a thousand, as neither would be typed for one."""
    if isinstance(value, str) and (found := _WHOLE.fullmatch(_plain(value))):
        return re.sub("[., ']", "", found[1])
    return value


def _unchanged(value: Any) -> Any:
    return value


def _tidier(kind: Any) -> Tidier:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        known = next((extra.known for extra in parts[1:] if isinstance(extra, OneOf)), None)
        return _tidier(parts[0]) if known is None else Speller(known)
    if origin in (Union, UnionType):
        return _either([part for part in parts if part is not NoneType])
    if origin is Literal:
        return Speller(part for part in parts if isinstance(part, str))
    if origin in (tuple, list, frozenset):
        return _items([_tidier(part) for part in parts if part is not ...])
    if origin in (dict, Mapping):
        return _entries(*map(_tidier, parts))
    if isinstance(kind, TypeVar):
        return _tidier(kind.__bound__)
    if _is_spec(kind):
        return lambda value: _spec(kind)(value)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return Speller(member.value for member in kind if isinstance(member.value, str))
    return number if kind is float else _whole_number if kind is int else _unchanged


def _is_spec(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


@cache
def _spec(kind: type[BaseModel]) -> Tidier:
    fields, speller = kind.model_fields, Speller(kind.model_fields)

    @cache
    def tidier(key: str) -> Tidier:
        return _tidier(fields[key].rebuild_annotation())

    def tidy(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        keyed = value if value.keys() <= fields.keys() else speller.keys(value)
        return {key: tidier(key)(part) if key in fields else part for key, part in keyed.items()}

    return tidy


def _items(tidiers: list[Tidier]) -> Tidier:
    """A list may be typed without its brackets: `lasgun, frag grenade` or `72 x 48`."""
    numeric = tidiers[0] in (number, _whole_number)
    between = re.compile(r", +| *[;x×] *" if numeric else ", *")

    def tidy(value: Any) -> Any:
        if isinstance(value, str) and value != "unset" and len(value) <= LONGEST_WORD:
            items = between.split(value.strip())
            value = value if numeric and len(items) == 1 else items
        if not isinstance(value, list):
            return value
        return [tidiers[min(index, len(tidiers) - 1)](item) for index, item in enumerate(value)]

    return tidy


def _entries(keys: Tidier, parts: Tidier) -> Tidier:
    def tidy(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        keyed = keys.keys(value) if isinstance(keys, Speller) else value
        return {key: parts(part) for key, part in keyed.items()}

    return tidy


def _either(kinds: list[Any]) -> Tidier:
    specs = [kind for kind in kinds if _is_spec(kind)]
    others = [_tidier(kind) for kind in kinds if kind not in specs] or [_unchanged]
    tagged = {s.model_fields["kind"].default: s for s in specs if "kind" in s.model_fields}
    tags = Speller(tag for tag in tagged if isinstance(tag, str))

    def tidy(value: Any) -> Any:
        if not isinstance(value, dict) or not specs:
            return next((new for other in others if (new := other(value)) != value), value)
        tag = next((part for key, part in value.items() if folded(str(key)) == "kind"), None)
        return _spec(tagged.get(tags(str(tag)), specs[0]))(value)

    return tidy
