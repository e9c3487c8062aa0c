"""Changing values deep inside an immutable scenario. What cannot be raises `Invalid`, in words."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, TypeVar

from engine.problems import Where, validate
from models.spec import Spec

AnySpec = TypeVar("AnySpec", bound=Spec)
Root = TypeVar("Root")

REMOVED: Any = object()
"""Takes an item out of its list, or puts a key back to its default."""


def revised(spec: AnySpec, **changes: Any) -> AnySpec:
    given = {name: getattr(spec, name) for name in spec.model_fields_set} | changes
    return validate(type(spec), {key: v for key, v in given.items() if v is not REMOVED})


def fetch(root: Any, where: Where) -> Any:
    for step in where:
        root = root[step] if isinstance(step, int) else getattr(root, step)
    return root


def replaced(root: Root, changes: Mapping[Where, Any]) -> Root:
    """With each path given its value. Everything else keeps its identity."""
    if () in changes or not changes:
        return changes.get((), root)
    below: dict[Any, dict[Where, Any]] = defaultdict(dict)
    for (step, *rest), value in changes.items():
        below[step][tuple(rest)] = value
    parts = {step: replaced(fetch(root, (step,)), inner) for step, inner in below.items()}
    if isinstance(root, Spec):
        return revised(root, **parts)
    assert isinstance(root, tuple)
    items = (parts.get(index, item) for index, item in enumerate(root))
    return tuple(item for item in items if item is not REMOVED)  # type: ignore[return-value]
