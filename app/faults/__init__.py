"""What happens when the window meets an error that nobody expected."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def reported() -> Iterator[None]:
    """An error inside is reported like any other, and the code after it still runs."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
