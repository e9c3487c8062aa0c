"""What a run fights. A trial and a number fix a game, wherever and whenever it is played."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import engine
import models
from engine.ai import DEFAULT_PLAYER, PLAYERS
from engine.dice import stream
from engine.problems import Invalid
from engine.setup import Scenario
from models.spec import unknown


class LabError(Exception):
    """Why a run cannot start or go on, in a user's words."""


@dataclass(frozen=True)
class Trial:
    scenario: Scenario
    players: tuple[str, ...] = ()  # one for each side; the default player if there are none
    seed: int = 0
    swap: bool = False  # the players change sides after each game
    alternate_first: bool = False  # the sides take turns to start, whatever the scenario says

    def __post_init__(self) -> None:
        sides = len(self.scenario.sides)
        object.__setattr__(self, "players", tuple(self.players) or (DEFAULT_PLAYER,) * sides)
        if sides < 2:
            raise Invalid.because("a battle needs two sides with units", ("sides",))
        if len(self.players) != sides:
            raise LabError(f"name a player for each of the {sides} sides, not {len(self.players)}")
        for name in self.players:
            if name not in PLAYERS:
                raise LabError(unknown("player", name, PLAYERS))

    @property
    def sides(self) -> list[str]:
        return [side.name for side in self.scenario.sides]

    def seed_of(self, number: int) -> int:
        """Games are numbered from 1."""
        return int(stream(self.seed, "game", number).random() * 10**12)

    def players_of(self, number: int) -> tuple[str, ...]:
        shift = (number - 1) % len(self.players) if self.swap else 0
        return self.players[shift:] + self.players[:shift]

    def starter_of(self, number: int) -> str | None:
        """It changes once each player has had each side, so that the two effects stay apart."""
        if not self.alternate_first:
            return self.scenario.first
        spell = len(self.sides) if self.swap else 1
        return self.sides[(number - 1) // spell % len(self.sides)]

    @cached_property
    def family(self) -> str:
        """The same for trials that differ only in their seed."""
        terms = (self.players, self.swap, self.alternate_first, edition())
        return hashlib.sha256(f"{terms}{self.scenario.model_dump_json()}".encode()).hexdigest()[:24]


@cache
def edition() -> str:
    """A fingerprint of the rules, shapes and players. Games of two editions must not be mixed."""
    summed = hashlib.sha256()
    for folder in (Path(package.__file__ or "").parent for package in (engine, models)):
        paths = [*folder.rglob("*.py"), *folder.rglob("*.yaml")]
        for path in sorted(paths, key=Path.as_posix):
            summed.update(path.read_text(encoding="utf-8").encode())
    return summed.hexdigest()[:12]
