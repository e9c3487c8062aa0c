"""Input past a stated limit is refused by name. tests/benchmark/files.py times the refusals."""

import re

import pytest

from tests.files.excesses import EXCESSES, refusal


@pytest.mark.parametrize("name", EXCESSES)
def test_an_excess_is_refused_for_what_it_is(tmp_path, name):
    excess = EXCESSES[name]
    (path := tmp_path / f"huge{excess.suffix}").write_bytes(excess.content())
    message = refusal(path)
    assert re.search(excess.cause, message), message[:300]
    assert path.name in message and len(message) < 10_000
