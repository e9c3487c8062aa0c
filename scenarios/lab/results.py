"""What a number of games say of a scenario. It depends on the games alone, not on who ran them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Literal

from models.geometry import Point
from scenarios.lab import fighting
from scenarios.lab.game import Game, Service
from scenarios.lab.handicap import Handicap, suggest
from scenarios.lab.rates import Rate, Shift
from scenarios.lab.trial import LabError, Trial

Heat = Literal["deaths", "firing"]


@dataclass(frozen=True)
class UnitFigures:
    """Means are over the games that it took part in."""

    side: str
    id: str
    name: str
    listed: bool  # if not, it stands for all of a troop that are bought or arrive in play
    games: int
    points: float
    survival: float  # the share of its models that were not killed
    kills: float
    points_killed: float

    @property
    def return_on_points(self) -> float | None:
        return self.points_killed / self.points if self.points else None

    @property
    def title(self) -> str:
        return self.name if self.listed else f"{self.name} (all)"


@dataclass(frozen=True)
class Ending:
    """The games that one side won, or that were drawn. The figures are their means."""

    winner: str | None
    games: int
    in_last_turn: int  # how many of them lasted that long
    turns: float
    score: tuple[float, ...]  # by side
    casualties: tuple[float, ...]


@dataclass(frozen=True, eq=False)
class Results:
    trial: Trial
    games: tuple[Game, ...]
    wanted: int
    faults: Mapping[int, str] = field(default_factory=dict)  # games that broke down, by number

    @property
    def is_complete(self) -> bool:
        return len(self.games) == self.wanted

    @property
    def cpu_seconds(self) -> float:
        return sum(game.cpu_seconds for game in self.games)

    @property
    def draws(self) -> Rate:
        return _wins(None, self.games)

    @property
    def wins_by_side(self) -> dict[str, Rate]:
        return {name: _wins(side, self.games) for side, name in enumerate(self.trial.sides)}

    @property
    def wins_by_player(self) -> dict[str, Rate]:
        won = Counter(game.players[game.winner] for game in self.games if game.winner is not None)
        return {name: Rate(won[name], len(self.games)) for name in self.trial.players}

    @property
    def endings(self) -> list[Ending]:
        """They tell a rout from a narrow win, and either from a win on the clock."""
        last = self.trial.scenario.turns
        return [
            Ending(
                name,
                len(games),
                in_last_turn=sum(game.turns >= last for game in games),
                turns=fmean(game.turns for game in games),
                score=_means(game.score for game in games),
                casualties=_means(game.casualties for game in games),
            )
            for side, name in (*enumerate(self.trial.sides), (None, None))
            if (games := [game for game in self.games if game.winner == side])
        ]

    @property
    def starter_wins(self) -> Rate:
        """Of the decided games. A strong side that always starts raises it too."""
        decided = [game for game in self.games if game.winner is not None]
        return Rate(sum(game.winner == game.first for game in decided), len(decided))

    @property
    def first_turn(self) -> dict[str, Shift]:
        """From each side's win rate when another starts to its rate when it does."""
        return {
            name: Shift(
                _wins(side, (game for game in self.games if game.first != side)),
                _wins(side, (game for game in self.games if game.first == side)),
            )
            for side, name in enumerate(self.trial.sides)
        }

    @cached_property
    def units(self) -> list[UnitFigures]:
        """Side by side: the scenario's own units in its order, and then the rest by name."""
        served: dict[tuple[int, bool, str], list[Service]] = {}
        for service in (service for game in self.games for service in game.services):
            served.setdefault((service.side, service.listed, service.id), []).append(service)
        order = {unit.id: n for n, (_, unit) in enumerate(self.trial.scenario.units())}
        keys = sorted(served, key=lambda k: (k[0], order[k[2]] if k[1] else len(order), k[2]))
        return [self._figures(served[key]) for key in keys]

    @cached_property
    def handicap(self) -> Handicap:
        return suggest(self.trial, self.games)

    def heat(self, kind: Heat, side: int | None = None) -> dict[Point, int]:
        """How often models, of one side or of any, died or fired at each place."""
        counts = Counter[Point]()
        for game in self.games:
            for spot in game.deaths if kind == "deaths" else game.firing:
                if side in (None, spot.side):
                    counts[spot.at] += spot.count
        return dict(counts)

    def record(self, number: int, path: Path) -> None:
        """Writes a game's replay. Raises `LabError` and `BadFile`."""
        if not (game := next((game for game in self.games if game.number == number), None)):
            raise LabError(f"game {number} has not been fought")
        fighting.record(self.trial, game, path)

    def _figures(self, services: list[Service]) -> UnitFigures:
        one, games = services[0], len(services)
        return UnitFigures(
            self.trial.sides[one.side],
            one.id,
            one.name,
            one.listed,
            games,
            points=sum(each.points for each in services) / games,
            survival=sum(each.survivors for each in services) / sum(s.models for s in services),
            kills=sum(each.kills for each in services) / games,
            points_killed=sum(each.points_killed for each in services) / games,
        )


def _means(rows: Iterable[tuple[int, ...]]) -> tuple[float, ...]:
    return tuple(map(fmean, zip(*rows, strict=True)))


def _wins(side: int | None, games: Iterable[Game]) -> Rate:
    winners = [game.winner for game in games]
    return Rate(winners.count(side), len(winners))
