"""The counters that damage to buildings leaves."""

from enum import StrEnum


class SiteMark(StrEnum):
    PENETRATED = "building: penetrated"  # on pieces: how many times
    RATTLED = "building: rattled"  # on units, until the end of their next shooting phase


BADGES: dict[str, str] = {SiteMark.RATTLED: "Rattled"}
