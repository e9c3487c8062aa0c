"""Ways to damage a file: in its bytes, or in one of its values."""

import copy
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st

from engine.problems import Invalid
from scenarios import BadFile

GONE, TWICE = object(), object()
NUMBERS = [0, -1, 1, 3, 99, 0.001, 1e9, 10**12, -1e300, 10**30]
TEXTS = ["", " ", "nan", "x" * 300, "../up", "<b>", "\0", "卓", "unset", "1,5", '12"', "9" * 5000]
SHAPES = [None, True, [], {}, [[]], [0], [0, 0], [1e9, 1e9], [None], {"kind": []}, {"x": 1}]


def places(value, where=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for step, part in parts:
        yield (*where, step), part
        if isinstance(part, dict | list):
            yield from places(part, (*where, step))


def damaged_values(whole, key=lambda where: where[:1]):
    """One value is lost, doubled, or replaced by an odd one or by another of the file's.

    Places that share a `key` together get one chance, so that long lists do not get them all.
    """
    groups, every = {}, list(places(whole))
    for where, _ in every:
        groups.setdefault(key(where), []).append(where)
    own = list({repr(part): part for _, part in every if not isinstance(part, dict)}.values())

    def damaged(where, new):
        parent = root = copy.deepcopy(whole)
        for step in where[:-1]:
            parent = parent[step]
        if new is TWICE and isinstance(parent, list):
            parent.append(parent[where[-1]])
        elif new is TWICE or new is GONE:
            del parent[where[-1]]
        else:
            parent[where[-1]] = new
        return Damaged(root, where, new)

    wheres = st.sampled_from(list(groups.values())).flatmap(st.sampled_from)
    return st.builds(
        damaged,
        wheres,
        st.one_of(map(st.sampled_from, (NUMBERS, TEXTS, SHAPES, [GONE, TWICE], own))),
    )


class Damaged:
    def __init__(self, data, where, new):
        self.data, self.where, self.new = data, where, new

    def __repr__(self):
        return f"{self.where} <- {self.new!r:.60}"


def damaged_bytes(whole):
    junk = st.text("[]{}<>/:,-*&#'\"\n \t\xa009ex.", max_size=4).map(str.encode) | st.binary(
        max_size=3
    )
    return st.builds(
        lambda start, put, cut: whole[:start] + put + whole[start + cut :],
        st.integers(0, len(whole)),
        junk,
        st.integers(0, 9) | st.just(len(whole)),
    )


@contextmanager
def opens_or_is_explained(content, lined):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "damaged")).write_bytes(content)
        try:
            yield path
        except BadFile as error:
            for message in error.messages:
                assert message.startswith(f"{path}, line " if lined else str(path))
                assert len(message) < 1000 and "pydantic" not in message
        except Invalid as error:  # the file opened, and where it was put to use says why not
            assert all(problem.message for problem in error.problems)
