"""Death or Glory, a stand-in: one soldier stands in the way of a Tank Shock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.actions import Action, choose
from engine.events import Noted, Wounded
from engine.odds import percent
from engine.rules.common.lookups import cost_of, worth_of_each
from engine.rules.waffle.assault.blows import styles_against
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.firing.guns import blow_of, own_guns
from engine.rules.waffle.machines import armour, condition
from engine.rules.waffle.machines.damage import Soundness
from engine.rules.waffle.machines.rush import Contact
from engine.rules.waffle.machines.schema import Facing
from engine.rules.waffle.units import STAND_OFF


@dataclass(frozen=True)
class Stand:
    """One automatic hit on the front armour."""

    hero: str
    tank: str
    weapon: str
    hit: armour.Strike
    chance: float  # of stopping the tank

    def make(self, board: Board) -> Action[bool]:
        """Returns whether the tank is stopped. If it is not, he is run down."""
        unit = board.state.models[self.hero].unit
        yield Noted(f"Death or Glory: one of {board.name(unit)} stands his ground.", unit)
        yield from self.hit.inflict(board, self.tank, "death or glory")
        if not board.state.models[self.tank].wounds or condition.why_halted(board, self.tank):
            return True
        yield Wounded(self.hero, 0, "crushed")
        return False


def _stands(board: Board, contact: Contact) -> Iterator[Stand]:
    _, tank, hero = contact
    guns = (gun for gun in own_guns(board, hero) if gun.skill)
    arms = [(gun.weapon.name, blow_of(board, gun, STAND_OFF)) for gun in guns]
    arms += [(s.weapon, s.blow) for s in styles_against(board, hero, hulking=True, charging=False)]
    for name, blow in arms:
        hit = armour.strike(board, tank, blow.but(melee=False), facing=Facing.FRONT)
        yield Stand(hero, tank, name, hit, hit.chance_of_halting(Soundness.of(board, tank)))


def volunteer(board: Board, unit: str, contacts: Sequence[Contact]) -> Action[Stand | None]:
    """The unit's likeliest model in the tank's path, if it has one and its player is willing."""
    models = board.state.models

    def cost(stand: Stand) -> int:
        return cost_of(board, stand.hero)

    stands = (stand for contact in contacts for stand in _stands(board, contact) if stand.chance)
    if not (best := max(stands, key=lambda s: (round(s.chance, 6), -cost(s)), default=None)):
        return None
    label = f"{troop_of(board, best.hero).name}, {best.weapon.lower()}: {percent(best.chance)}"
    options = {"aside": "Step aside", "glory": f"Death or Glory ({label})"}
    question = f"One of {board.name(unit)} may try to stop the tank, and dies if he fails."
    prize = best.chance * worth_of_each(board, models[best.tank].unit)
    advised = "glory" if prize > (1 - best.chance) * cost(best) else None
    answer = yield from choose(board.side(unit), question, options, advised)
    return best if answer == "glory" else None
