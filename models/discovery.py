"""Folders that are added to by dropping in a file."""

import pkgutil
from importlib import import_module
from types import ModuleType


def import_all(package: str) -> dict[str, ModuleType]:
    """Every module directly in a package, by its own name, in alphabetical order."""
    found = pkgutil.iter_modules(import_module(package).__path__)
    return {each.name: import_module(f"{package}.{each.name}") for each in found if not each.ispkg}
