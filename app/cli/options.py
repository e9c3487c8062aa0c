"""Refusing an option's value, with the option's name in the message."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from app.cli.common import UserError


def check_known(option: str, what: str, name: str, known: Collection[str]) -> None:
    from models.spec import unknown

    if name not in known:
        raise UserError(f"{option}: {unknown(what, name, known)}")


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
