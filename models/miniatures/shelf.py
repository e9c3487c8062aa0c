"""Named entries of the kit's YAML files, read and validated when first asked for."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from models.spec import unknown

KIT = Path(__file__).with_name("kit")
Entry = TypeVar("Entry")


class Shelf(Generic[Entry]):
    """One file of the kit. `noun` is what an error message calls an entry."""

    def __init__(self, noun: str, file: str, entry_type: Any) -> None:
        self._noun, self._file, self._entry_type = noun, file, entry_type
        self._entries: dict[str, Entry] = {}

    @cached_property
    def _written(self) -> Mapping[str, object]:
        loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
        return yaml.load((KIT / self._file).read_text(encoding="utf-8"), loader)

    @cached_property
    def _adapter(self) -> TypeAdapter[Entry]:
        return TypeAdapter(self._entry_type)

    def names(self) -> list[str]:
        return list(self._written)

    def check(self, name: str) -> str:
        """The name, if it is on the shelf; otherwise a ValueError that offers the nearest."""
        if name not in self._written:
            raise ValueError(unknown(self._noun, name, self._written))
        return name

    def __getitem__(self, name: str) -> Entry:
        if name not in self._entries:
            try:
                self._entries[name] = self._adapter.validate_python(self._written[self.check(name)])
            except ValidationError as error:
                raise ValueError(f"{self._noun} '{name}' in {self._file}: {error}") from None
        return self._entries[name]
