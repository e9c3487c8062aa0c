"""Core 7: wounding, saving throws, casualties and falling."""

from dataclasses import dataclass
from functools import lru_cache

from engine.actions import Action
from engine.dice import IMPOSSIBLE, Check, Dice
from engine.events import Noted, Wounded
from engine.odds import Chances, Odds
from engine.rules.second_edition.codex import Board, Troop, troop_of

ONE, D6 = Dice(plus=1), Dice(1)
SHORT_FALL, FATAL_FALL = 3, 12  # inches


@dataclass(frozen=True, slots=True)
class Harm:
    """What one hit must get through, and what it then does. Odds and play both read it."""

    wound: Check
    save: Check
    damage: Dice

    def wounds(self, most: int) -> Chances:
        """The chance of each number of wounds on a model that has `most` left."""
        return _wound_chances(self, most)

    def inflict(self, board: Board, victim: str, cause: str) -> Action[None]:
        if (yield from self.wound.roll("to wound")) and not (yield from self.save.roll("to save")):
            left = board.state.models[victim].wounds
            # The dice could not save a model that the least of them would kill.
            least = self.damage.count + self.damage.plus
            lost = left if left <= least else (yield from self.damage.roll("wounds"))
            yield Wounded(victim, max(left - lost, 0), cause)


@lru_cache(maxsize=4096)
def _wound_chances(harm: Harm, most: int) -> Chances:
    through = harm.wound.chance * (1 - harm.save.chance)
    chances = [1 - through] + [0.0] * most
    for wounds, chance in enumerate(harm.damage.chances()):
        chances[min(wounds, most)] += through * chance
    return tuple(chances)


def modifier_for(strength: int) -> int:
    """7.2: the save modifier of a blow that has none of its own."""
    return max(-6, min(0, 3 - strength))


def harm(board: Board, victim: Troop, strength: int, save_modifier: int, damage: Dice) -> Harm:
    need = board.catalogue.charts.to_wound[min(strength, 10) - 1][victim.toughness - 1]
    save = Check(victim.save - save_modifier, victim.save_dice) if victim.save else IMPOSSIBLE
    return Harm(Check(need), save, damage)


def _fall_harm(board: Board, model: str, inches: float) -> Harm:
    """7.0.1: Strength is the full inches fallen. Over 3 inches it does D6 wounds."""
    if (strength := int(inches)) < 1:
        return Harm(IMPOSSIBLE, IMPOSSIBLE, ONE)
    damage = D6 if inches > SHORT_FALL else ONE
    return harm(board, troop_of(board, model), strength, modifier_for(strength), damage)


def fall_odds(board: Board, model: str, inches: float) -> Odds:
    if inches >= FATAL_FALL:
        return Odds(kills=(0.0, 1.0))
    death = _fall_harm(board, model, inches).wounds(board.state.models[model].wounds)[-1]
    return Odds(kills=(1 - death, death))


def fall(board: Board, model: str, inches: float) -> Action[None]:
    """The one path for every fall, whatever caused it."""
    inches = round(inches, 2)  # a storey is exactly 3, however the heights were rounded
    unit = board.state.models[model].unit
    yield Noted(f'{board.name(unit)}: a {troop_of(board, model).name} falls {inches:g}".', unit)
    if inches >= FATAL_FALL:
        yield Wounded(model, 0, "fall")
    else:
        yield from _fall_harm(board, model, inches).inflict(board, model, "fall")
