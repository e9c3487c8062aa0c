"""Hits that do something other than wound. Odds and play read the same ones."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.actions import Action, mark, roll
from engine.dice import CERTAIN, IMPOSSIBLE, Check
from engine.events import Landed, Wounded
from engine.odds import Chances, mean
from engine.rules.battle_manual.armoury.conditions import was_hit
from engine.rules.battle_manual.armoury.schema import Burst, Hit, Result
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow, harm, injury
from engine.rules.classic.overwatch import lose_overwatch
from engine.rules.classic.vehicles.armour import Part, plan_strike
from engine.rules.classic.vehicles.condition import Token, tell
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import passengers, value_of
from engine.rules.common.markers import Under, is_hit, under
from engine.templates import Template
from models.geometry import Point


def _nothing(board: Board, victim: str) -> Action[None]:
    yield from ()


@dataclass(frozen=True)
class Effect:
    """If the test is passed, `then` befalls the victim."""

    then: Callable[[Board, str], Action[None]]
    test: Check = CERTAIN
    purpose: str = ""
    deadly: float = 0  # the chance that `then` kills
    hampers: float = 0  # and the share of his worth that the AI reckons he loses otherwise

    def wounds(self, most: int) -> Chances:
        death = self.test.chance * self.deadly
        return (1 - death, *[0.0] * (most - 1), death) if most else (1.0,)

    @property
    def bite(self) -> float:
        return self.test.chance

    def inflict(self, board: Board, victim: str, cause: str) -> Action[bool]:
        if took_hold := (yield from self.test.roll(self.purpose, victim)):
            yield from self.then(board, victim)
        return took_hold


NOTHING = Effect(_nothing, IMPOSSIBLE)


def toll(board: Board, hit: Harm, victim: str) -> float:
    """The points that one hit is expected to cost the victim's side."""
    wounds = board.state.models[victim].wounds
    share = mean(hit.wounds(wounds)) / wounds
    if isinstance(hit, Effect):
        share += hit.bite * hit.hampers
    return share * value_of(board, victim)


def blow_of(hit: Hit, *, area: bool = False) -> Blow:
    return Blow(hit.strength, hit.save_modifier, hit.damage, area=area)


def roll_on(chart: tuple[Result, ...], purpose: str) -> Action[Result]:
    (face,) = yield from roll(purpose, sides=len(chart))
    return chart[face - 1]


def hit_location(board: Board, vehicle: str, origin: Point | None) -> Action[Part]:
    parts = plan_strike(board, vehicle, Blow(1), origin, injury).parts
    (face,) = (yield from roll("hit location")) if len(parts) > 1 else (1,)
    return [part for part in parts for _ in range(part.location.faces)][face - 1]


def afflict(board: Board, victim: str, ailment: str, words: str) -> Action[None]:
    yield from mark(ailment, [victim])
    yield tell(board, victim, words)


def cure(board: Board, victim: str, ailment: str, words: str) -> Action[None]:
    yield from mark(ailment, [victim], 0)
    yield tell(board, victim, words)


def slay(board: Board, victim: str, cause: str) -> Action[None]:
    if board.state.models[victim].wounds:
        yield Wounded(victim, 0, cause)


def annihilate(board: Board, victim: str, cause: str) -> Action[None]:
    """A vehicle leaves no wreck, and nobody gets out of it."""
    if troop_of(board, victim).vehicle:
        yield from mark(Token.CLEARED, [victim])
    for model in (*passengers(board, victim), victim):
        yield from slay(board, model, cause)


def bearers(board: Board, ailment: str, *, active: bool = True) -> list[str]:
    """Those on the table, and by default only those whose turn it is."""
    state = board.state
    present = (id for id in state.marks.get(ailment, {}) if state.models[id].at)
    return [id for id in present if not active or state.side_of(id) == state.active]


def hit_all(
    board: Board, caught: Under, harm_to: Callable[[str], Harm], cause: str
) -> Action[None]:
    for victim, chance in caught.items():
        if board.state.models[victim].at and (yield from is_hit(chance)):
            yield from harm_to(victim).inflict(board, victim, cause)
            yield from was_hit(board, victim)
            yield from lose_overwatch(board, board.state.models[victim].unit)


def burst_over(
    board: Board, at: Point, burst: Burst, look: str = "", aimed_at: Point | None = None
) -> Action[Template]:
    template = Template(at, (yield from burst.radius.roll(f"radius of the {burst.name}")))
    yield Landed(template, aimed_at, look)
    blow, (caught,) = blow_of(burst, area=True), under(board, [template])
    yield from hit_all(board, caught, lambda victim: harm(board, victim, blow, at), burst.name)
    return template
