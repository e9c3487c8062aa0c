"""Powers that do harm. Each makes one plan, which play rolls and the odds add up."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from engine.actions import Action, roll
from engine.dice import ONE, Dice
from engine.events import Attacked, Landed, Wounded
from engine.odds import Chances, Odds, listed, mean, total
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.labels import describe
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import place_of, value_of
from engine.rules.common.markers import is_hit, under
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.moving.hiding import reveal
from engine.rules.second_edition.psychic.casts import Cast, Use
from engine.templates import Template
from models.geometry import bearing

CAUSE = "psychic"


@dataclass(frozen=True)
class Test:
    """A characteristic to roll no higher than."""

    purpose: str
    dice: int
    most: int

    @classmethod
    def of(cls, board: Board, model: str, characteristic: str) -> "Test":
        """Leadership is on 2D6. The others are on one die, and a 6 always fails."""
        troop, purpose = troop_of(board, model), f"{characteristic} test"
        if characteristic == "leadership":
            return cls(purpose, 2, troop.leadership)
        most = troop.toughness - 1 if characteristic == "toughness" else troop.initiative
        return cls(purpose, 1, min(most, 5))

    @property
    def failure(self) -> float:
        return sum(Dice(self.dice).chances()[self.most + 1 :])

    def passes(self) -> Action[bool]:
        faces = yield from roll(self.purpose, self.dice, need=f"{self.most} or less")
        return sum(faces) <= self.most


@dataclass(frozen=True)
class Death:
    """Harm that no wounds, armour or field can stop."""

    def wounds(self, most: int) -> Chances:
        return (*[0.0] * most, 1.0)

    def inflict(self, board: Board, victim: str, cause: str) -> Action[None]:
        yield Wounded(victim, 0, cause)


@dataclass(frozen=True)
class Hit:
    victim: str
    harm: Harm
    chance: float = 1  # less for one who is partly under a marker
    test: Test | None = None
    times: Dice = ONE

    def losses(self, wounds: int) -> Chances:
        """The chance of each number of wounds lost."""
        lands = self.chance * (self.test.failure if self.test else 1)
        lost, so_far = defaultdict(float, {0: 1 - lands}), {0: 1.0}
        for chance in self.times.chances():
            before, so_far = so_far, defaultdict(float)
            for taken, then in before.items():
                lost[taken] += lands * chance * then
                for more, last in enumerate(self.harm.wounds(wounds - taken)):
                    so_far[taken + more] += then * last
        return listed({wounds: 0.0} | lost)

    def inflict(self, board: Board) -> Action[None]:
        if not board.state.models[self.victim].at or not (yield from is_hit(self.chance)):
            return
        if self.test and (yield from self.test.passes()):
            return
        for _ in range((yield from self.times.roll("hits"))):
            if board.state.models[self.victim].wounds:
                yield from self.harm.inflict(board, self.victim, CAUSE)


@dataclass(frozen=True, eq=False)
class Strike:
    cast: Cast
    aimed_at: str
    hits: Sequence[Hit]
    template: Template | None = None

    @cached_property
    def _losses(self) -> list[tuple[str, bool, Chances]]:
        """Each victim, whether he is a friend, and his chances of losing wounds."""
        state = self.cast.board.state
        return [
            (id, state.side_of(id) == self.cast.side, hit.losses(state.models[id].wounds))
            for hit in self.hits
            for id in [hit.victim]
        ]

    def odds(self) -> Odds:
        kills, losses = (
            total((1 - lost[-1], lost[-1]) for _, friend, lost in self._losses if friend == own)
            for own in (False, True)
        )
        foes = [lost for _, friend, lost in self._losses if not friend]
        hardy = any(lost[2:] for lost in foes)
        return Odds(kills, losses, wounds=sum(map(mean, foes)) if hardy else None)

    def worth(self) -> float:
        board = self.cast.board
        return sum(
            mean(lost) / (len(lost) - 1) * value_of(board, id) * (-2 if friend else 1)
            for id, friend, lost in self._losses
        )

    def resolve(self) -> Action[None]:
        cast, board = self.cast, self.cast.board
        target, expected = board.state.models[self.aimed_at].unit, round(mean(self.odds().kills), 3)
        yield from reveal(board, cast.unit)
        yield Attacked("psychic", cast.unit, target, ((cast.caster, self.aimed_at),), expected)
        if self.template:
            yield Landed(self.template)
        for hit in self.hits:
            yield from hit.inflict(board)


def _hit(cast: Cast, victim: str, chance: float = 1) -> Hit:
    """9.3.5: a vehicle takes no test, and its armour meets the power's Strength."""
    board, power = cast.board, cast.power
    tested = power.test and not troop_of(board, victim).vehicle
    test = Test.of(board, victim, power.test) if power.test and tested else None
    if power.effect == "slay":
        return Hit(victim, Death(), test=test)
    blow = Blow.plain(power.strength, power.damage)
    modifier = blow.save_modifier if power.save_modifier is None else power.save_modifier
    blow = blow.but(save_modifier=modifier, area=power.effect != "bolt", no_save=power.no_save)
    harmed = harm(board, victim, blow, cast.at)
    return Hit(victim, harmed, chance, test, power.hits if power.effect == "bolt" else ONE)


def _best_first(strikes: Sequence[Strike]) -> list[Strike]:
    return sorted(strikes, key=lambda strike: -round(strike.worth(), 6))


def one_model(cast: Cast) -> Iterator[Use]:
    """A bolt, or a power that slays whoever fails its test."""

    def resolve(strikes: dict[str, Strike]) -> Action[None]:
        yield from strikes[(yield from cast.pick(list(strikes)))].resolve()

    for unit, models in cast.targets(friends=False, minds=cast.power.effect == "slay"):
        strikes = _best_first([Strike(cast, model, [_hit(cast, model)]) for model in models])
        best, choice = strikes[0], {strike.aimed_at: strike for strike in strikes}
        note = f"These odds are for picking the {describe(cast.board, best.aimed_at)}."
        yield Use(unit, models, partial(resolve, choice), best.worth, best.odds, [note])


def area(cast: Cast) -> Iterator[Use]:
    """A blast, a flame or a line, on or toward whichever model in view makes the most of it."""
    board, power = cast.board, cast.power
    for unit, models in cast.targets(friends=False):
        places = [place_of(board, model) for model in models]
        if power.effect == "blast":
            templates, spared = [Template(at, power.radius) for at in places], ""
        else:
            facings, spared = [bearing(cast.at, at) for at in places], cast.caster
            length = cast.range + board.state.models[cast.caster].body.radius
            templates = [Template(cast.at, power.radius, length, facing) for facing in facings]
        strikes = []
        for model, template, found in zip(
            models, templates, under(board, templates, spared), strict=True
        ):
            hits = [_hit(cast, id, 1 if power.effect == "line" else c) for id, c in found.items()]
            strikes.append(Strike(cast, model, hits, template))
        best = _best_first(strikes)[0]
        if victims := [hit.victim for hit in best.hits]:
            yield Use(unit, victims, best.resolve, best.worth, best.odds, template=best.template)
