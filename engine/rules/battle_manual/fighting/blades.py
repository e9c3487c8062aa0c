"""The special rules of hand-to-hand weapons that change what a hit does."""

from dataclasses import dataclass, replace
from functools import cache

from engine.actions import Action, roll
from engine.dice import CERTAIN, FATAL, IMPOSSIBLE, Check, Dice
from engine.events import Wounded
from engine.odds import Chances
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.special import SpecialRule
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow, injury, usual_harm
from engine.rules.classic.vehicles.armour import Strike, plan_strike, suffer
from engine.rules.classic.vehicles.assault import is_still
from engine.rules.classic.vehicles.condition import card_of, station, tell
from engine.rules.classic.vehicles.datafax import CREW, PASSENGER, Damage
from engine.rules.common.harm import Harm
from models.geometry import Point

FLURRY = "flurry"  # the trait of a blow that is one of several


class LightningClaws(SpecialRule):
    """Against armour they roll 8 + D3 + D6, or with two or more hits 8 + 3D6."""

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        hit = usual_harm(board, victim, blow, origin)
        if not isinstance(hit, Strike) or FLURRY not in blow.traits:
            return hit
        dice = (Dice(3), *hit.penetration.dice[2:])
        return replace(hit, penetration=hit.penetration.but(dice=dice))


class Mandiblaster(SpecialRule):
    """It wounds on a D6 that beats its target's Toughness, and cannot hurt a vehicle."""

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        troop = troop_of(board, victim)
        wound = IMPOSSIBLE if troop.vehicle else Check(troop.toughness + 1)
        return injury(board, victim, blow).but(wound=wound)


class Monofilament(SpecialRule):
    """A Harlequin's kiss passes any field, and its victim saves or dies."""

    def harm(self, board: Board, victim: str, blow: Blow, origin: Point | None) -> Harm:
        if (card := troop_of(board, victim).vehicle) and not card.exposed:
            plates = (each for each in card.locations if each.table not in (CREW, PASSENGER))
            armour = min(min(each.armour) for each in plates)
            chart, bonus = board.catalogue.charts.kiss_kills_crew_on, Dice(is_still(board, victim))
            return Wire(armour, bonus, len(_crew(board, victim)), chart)
        plain = injury(board, victim, blow.but(save_modifier=0))
        hit = plain.but(wound=CERTAIN, field=IMPOSSIBLE, damage=FATAL)
        if not card:
            return hit
        whole = plan_strike(board, victim, blow, origin, lambda *_: hit)
        return replace(whole, parts=tuple(p for p in whole.parts if p.location.table == CREW))


def _crew(board: Board, vehicle: str) -> list[str | None]:
    """The living: None for the driver, and for each gunner the name of his mount."""
    card, mark = card_of(board, vehicle), board.state.mark
    mounts = card.mounts if card.has_gunners else ()
    gunners = [m.name for m in mounts if not mark(Damage.GUNNER_DEAD, station(vehicle, m))]
    return [*gunners] if gunners and mark(Damage.DRIVER_DEAD, vehicle) else [None, *gunners]


@cache
def _reaches(armour: int) -> float:
    """The chance of so much on a D6 whose sixes are rolled again and added."""
    return min(1, (7 - armour) / 6) if armour <= 6 else _reaches(armour - 6) / 6


@dataclass(frozen=True)
class Wire:
    """A kiss against a vehicle's thinnest armour. With all its crew dead, the vehicle is lost."""

    armour: int
    bonus: Dice
    crew: int
    chart: tuple[int | str, ...]

    def wounds(self, most: int) -> Chances:
        every = (
            Check(need).chance ** self.crew if isinstance(need, int) else self.crew == 1
            for need in self.chart
        )
        through = sum(c * _reaches(self.armour - n) for n, c in enumerate(self.bonus.chances()))
        ruin = through * sum(every) / len(self.chart)
        return (1 - ruin, *[0.0] * (most - 1), ruin) if most else (1.0,)

    def inflict(self, board: Board, victim: str, cause: str) -> Action[None]:
        purpose, face = f"penetration against {self.armour}", 6
        score = yield from self.bonus.roll(purpose)
        while face == 6 and score < self.armour:
            (face,) = yield from roll(purpose)
            score += face
        through = score >= self.armour
        yield tell(
            board, victim, "the wire gets inside" if through else "its armour stops the wire"
        )
        if through:
            yield from self._kill(board, victim, cause)

    def _kill(self, board: Board, victim: str, cause: str) -> Action[None]:
        crew, (face,) = _crew(board, victim), (yield from roll("crew penetration chart"))
        if isinstance(need := self.chart[face - 1], int):
            slain = []
            for each in crew:
                slain += [each] * (yield from Check(need).roll("to kill a crewman"))
        else:
            (lot,) = (yield from roll("for who is slain", sides=len(crew))) if crew[1:] else (1,)
            slain = [crew[lot - 1]]
        yield tell(board, victim, f"{len(slain)} of its {len(crew)} crew are slain")
        if len(slain) == len(crew):
            yield Wounded(victim, 0, cause)
            return
        if None in slain:
            yield from suffer(board, victim, [Damage.DRIVER_DEAD, Damage.OUT_OF_CONTROL])
        if gunners := [name for name in slain if name]:
            yield from suffer(board, victim, [Damage.GUNNER_DEAD], gunners)


BLADE_RULES: dict[str, SpecialRule] = {
    "lightning-claws": LightningClaws(),
    "mandiblaster": Mandiblaster(),
    "monofilament": Monofilament(),
}
