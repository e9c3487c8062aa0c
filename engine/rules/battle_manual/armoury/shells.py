"""Needles, hellfire and shrieker shells, maggots and gravitons: what each does when it hits."""

from dataclasses import dataclass
from functools import partial

from engine.actions import Action, roll
from engine.blame import owing_to, whoever_marked
from engine.dice import CERTAIN, FATAL, ONE, Check
from engine.odds import Chances
from engine.rules.battle_manual.armoury.conditions import Ail, could_move_but_for
from engine.rules.battle_manual.armoury.effects import (
    NOTHING,
    Effect,
    afflict,
    burst_over,
    hit_location,
    slay,
)
from engine.rules.battle_manual.armoury.troops import lives, near
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow, Injury, injury
from engine.rules.classic.vehicles.armour import apply_damage, plan_strike, suffer
from engine.rules.classic.vehicles.condition import tell
from engine.rules.classic.vehicles.datafax import CREW, PASSENGER, Damage
from engine.rules.classic.wandering import stagger
from engine.rules.common.harm import Harm
from engine.rules.common.lookups import place_of
from engine.rules.common.markers import random_facing
from models.geometry import Point

ACID_REACH = 2  # inches
BURSTS_ON = 7  # or any double


def needled(board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm | None:
    """Save or die. None where only the laser can do harm."""
    if troop_of(board, victim).protection in board.catalogue.armoury.needles_spare:
        return None
    poison = injury(board, victim, blow).but(wound=CERTAIN, damage=FATAL)
    return poison if lives(board, victim) else _on_its_crew(board, victim, blow, origin, poison)


def _on_its_crew(
    board: Board, victim: str, blow: Blow, origin: Point | None, hit: Injury
) -> Harm | None:
    """For what works only on the living, against a vehicle whose crew are in the open."""
    card = troop_of(board, victim).vehicle
    return (
        plan_strike(board, victim, blow, origin, lambda *_: hit) if card and card.exposed else None
    )


@dataclass(frozen=True)
class Acid:
    """If its victim saves, it splashes those round him."""

    injury: Injury

    def wounds(self, most: int) -> Chances:
        return self.injury.wounds(most)

    @property
    def bite(self) -> float:
        return self.injury.bite

    def inflict(self, board: Board, victim: str, cause: str) -> Action[bool]:
        before = board.state.models[victim].wounds
        bit = yield from self.injury.inflict(board, victim, cause)
        if bit and board.state.models[victim].wounds == before:
            splashes = Check(board.catalogue.armoury.hellfire_splash_on)
            for model in by_acid(board, victim):
                if (yield from splashes.roll("to be splashed with acid")):
                    yield from burnt(board, model).inflict(board, model, cause)
        return bit


def by_acid(board: Board, victim: str) -> list[str]:
    living = (model for model in beside(board, victim, ACID_REACH) if lives(board, model))
    return [model for model in living if not board.state.mark(Ail.FROZEN, model)]


def burnt(board: Board, victim: str) -> Injury:
    return injury(board, victim, Blow(1)).but(wound=CERTAIN)


def beside(board: Board, victim: str, inches: float) -> list[str]:
    reach = inches + board.state.models[victim].body.radius
    return [model for model in near(board, place_of(board, victim), reach) if model != victim]


def dissolved(board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
    hit = injury(board, victim, blow).but(wound=Check(board.catalogue.armoury.hellfire_wounds_on))
    if lives(board, victim):
        return Acid(hit)
    return _only_its_crew(board, victim, blow, origin, hit)


def _only_its_crew(
    board: Board, victim: str, blow: Blow, origin: Point | None, hit: Injury
) -> Harm:
    """What harms only the living does next to nothing to a machine."""
    return _on_its_crew(board, victim, blow.but(strength=1, damage=ONE), origin, hit) or NOTHING


def injected(board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
    """The serum dooms him, but he does not fall at once unless he is riding."""
    wound = injury(board, victim, blow).but(damage=ONE)
    if not lives(board, victim):
        return _only_its_crew(board, victim, blow, origin, wound)
    if board.state.mark(Ail.SHRIEKING, victim):
        return NOTHING
    return Effect(partial(_inject, wound), hampers=wound.wounds(1)[1] * 1.3)


def _inject(wound: Injury, board: Board, victim: str) -> Action[None]:
    _, unsaved = yield from wound.gets_through(victim)
    if unsaved:
        yield from afflict(board, victim, Ail.SHRIEKING, "the serum takes hold, and he swells")


def shriek(board: Board, victim: str) -> Action[None]:
    first, second = yield from roll("inches staggered", 2)
    if first != second and first + second != BURSTS_ON:
        if could_move_but_for(board, victim, Ail.SHRIEKING):
            facing = yield from random_facing("direction")
            yield from stagger(board, [victim], facing, first + second)
        return
    yield from owing_to(whoever_marked(Ail.SHRIEKING, victim), _burst(board, victim))


def _burst(board: Board, victim: str) -> Action[None]:
    yield tell(board, victim, "he bursts")
    yield from slay(board, victim, "shrieker serum")
    yield from burst_over(board, place_of(board, victim), board.catalogue.armoury.shrieker_burst)


def weighed_down(board: Board, victim: str, blow: Blow, origin: Point | None) -> Effect:
    if not (card := troop_of(board, victim).vehicle):
        fresh = not board.state.mark(Ail.WEIGHED_DOWN, victim)
        return Effect(_weigh_down, hampers=0.6) if fresh else NOTHING
    tables = board.catalogue.vehicle_charts.damage
    rolled = [(place, face) for place in card.locations for face in range(1, 7)]
    ruin = sum(
        place.faces * tables[place.table].result(min(face + 1, 6)).destroys
        for place, face in rolled
        if place.table in tables
    )
    return Effect(partial(_buckle, origin), deadly=ruin / 36, hampers=0.3 * (1 - ruin / 36))


def _weigh_down(board: Board, victim: str) -> Action[None]:
    return afflict(board, victim, Ail.WEIGHED_DOWN, "he can no longer lift his own weight")


def _buckle(origin: Point | None, board: Board, victim: str) -> Action[None]:
    part = yield from hit_location(board, victim, origin)
    if part.location.table == CREW:
        yield tell(board, victim, "its crew cannot lift a hand to steer")
        yield from suffer(board, victim, [Damage.IMMOBILE])
    elif part.location.table != PASSENGER:
        (face,) = yield from roll(f"{part.location.name} damage, at +1")
        yield from apply_damage(
            board, victim, part.location.table, min(face + 1, 6), part.mounts, "graviton"
        )
