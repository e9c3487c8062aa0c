"""Checks the names that terrain pieces use against the catalogue."""

from collections.abc import Iterator

from engine.problems import Problem
from engine.rules.waffle.codex import Codex
from engine.setup import Scenario
from models.spec import unknown


def unknown_names(scenario: Scenario, codex: Codex) -> Iterator[Problem]:
    """A statue of a misspelt army would inspire nobody, and say nothing."""
    armies = {troop.army for troop in codex.profiles.values()}
    for index, piece in enumerate(scenario.terrain):
        if (army := getattr(piece, "army", None)) and army not in armies:
            yield Problem(unknown("army", army, armies), ("terrain", index, "army"))
        for gun in getattr(piece, "guns", ()):
            if gun not in codex.weapons:
                yield Problem(unknown("weapon", gun, codex.weapons), ("terrain", index, "guns"))
