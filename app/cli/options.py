"""Refusing an option's value, with the option's name in the message."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from app.cli.common import UserError
from scenarios import BadFile
from scenarios.importing import HEIGHTMAP_SUFFIXES, MESH_SUFFIXES


def check_known(option: str, what: str, name: str, known: Collection[str]) -> None:
    from models.spec import unknown

    if name not in known:
        raise UserError(f"{option}: {unknown(what, name, known)}")


def table_size(typed: str) -> list[str]:
    """Of --size, which may be spelled as in a scenario file."""
    if len(sides := re.split("[,xX×]", typed)) != 2:
        raise UserError(f"--size: give the width and the depth, as in 72,48, not '{typed}'")
    return sides


def check_for_yaml(output: Path, *others: str) -> None:
    """A name that belongs to another kind of file is a slip, which might overwrite one."""
    from scenarios import bundles

    ours = (bundles.SUFFIX, *bundles.RECORD_SUFFIXES, ".pdf", ".html", ".mp4")
    if output.suffix.lower() in (*HEIGHTMAP_SUFFIXES, *MESH_SUFFIXES, *ours, *others):
        raise BadFile.because(output, "what this command writes is YAML; end its name in .yaml")


def side_number(name: str | None, sides: Sequence[str]) -> int | None:
    """Of --side, if it is given."""
    if name is None:
        return None
    check_known("--side", "side", name, sides)
    return sides.index(name)


@contextmanager
def blaming_options() -> Iterator[None]:
    """For validating a spec whose fields are named as the options are."""
    from engine.problems import Invalid

    try:
        yield
    except Invalid as error:
        causes = (f"--{p.where[0]}: {p.message}" if p.where else p.message for p in error.problems)
        raise UserError("\n".join(causes)) from None
