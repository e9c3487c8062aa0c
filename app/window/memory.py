"""Giving back what a closed mode was using."""

import ctypes
import gc
import sys


def sweep() -> None:
    """Its tables are caught in cycles, which Python would seldom look for. And glibc keeps the
    pages of whatever is freed, until it is asked not to.
    """
    _forget_odds()
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _forget_odds() -> None:
    """The rules' caches are limited in entries, but one horde's entries can take 35 MB."""
    for name, module in list(sys.modules.items()):
        for each in list(vars(module).values()) if name.startswith("engine.rules.") else ():
            if forget := getattr(each, "cache_clear", None):
                forget()
