"""A scenario's table as each moment of a battle has left it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from engine.table.table import Table
from models.hulk.fixtures import FIXTURES, Fixture
from models.terrain import KINDS

CHANGEABLE = KINDS | dict.fromkeys(FIXTURES, Fixture)
KEPT = 4  # damaged tables, so that stepping to and fro through a replay builds none twice


class Tables:
    def __init__(self, whole: Table) -> None:
        self._whole = self._latest = whole
        self._damaged: dict[bytes, Table] = {}

    def after(self, changes: Mapping[str, Mapping[str, Any] | None]) -> Table:
        """`changes` is a state's `terrain`."""
        if not changes:
            return self._whole
        key = msgspec.json.encode(changes)
        table = self._damaged.pop(key) if key in self._damaged else self._build(changes)
        self._latest = self._damaged[key] = table
        if len(self._damaged) > KEPT:
            del self._damaged[next(iter(self._damaged))]
        return self._latest

    def _build(self, changes: Mapping[str, Mapping[str, Any] | None]) -> Table:
        pieces = dict(self._whole.pieces)
        for id, change in changes.items():
            if change is None:
                pieces.pop(id, None)
                continue
            # A piece that turns into another kind keeps whichever parameters that kind has too.
            before = pieces[id].model_dump(exclude_unset=True) if id in pieces else {}
            kind = CHANGEABLE[change.get("kind") or pieces[id].kind]
            kept = {key: before[key] for key in before if key in kind.model_fields}
            pieces[id] = kind.model_validate(kept | dict(change))
        return Table.build(self._whole.tabletop, pieces, self._latest)
