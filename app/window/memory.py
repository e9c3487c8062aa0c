"""Giving back what a closed mode was using."""

import ctypes
import gc
import sys


def sweep() -> None:
    """Its tables are caught in cycles, which Python would seldom look for. And glibc keeps the
    pages of whatever is freed, until it is asked not to.
    """
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
