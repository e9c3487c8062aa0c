"""Stages Waffle's rules between plain troops, `us` for Blue and `them` for Red.

Both have 4 in every characteristic, one Wound and Attack, Leadership 8 and no save. Blue's unit `a`
has a `gun` (24", Strength 4, Assault 1) and a `blade`. Red's unit `b` is unarmed.
"""

from engine.battle import Battle
from engine.dice import ScriptedDice
from engine.muster import muster
from engine.orders import Choose, Declare, Move, Pass, Shoot
from tests.skirmish import Skirmish, board, unit

PLAIN = {
    "army": "Plain",
    **dict.fromkeys(("weapon_skill", "ballistic_skill", "strength", "toughness", "initiative"), 4),
    "leadership": 8,
    "points": 10,
}
QUIET = {"warlord_traits": False, "secondary_objectives": False}


def row(count, y, x=20, pitch=1.5):
    return [(x + pitch * index, y) for index in range(count)]


def file(count, y, x=20, pitch=1.5):
    return [(x, y + pitch * index) for index in range(count)]


def keys(blue, red, *, us=None, them=None, gun=None, blade=None, options=None, **rest):
    """`blue` and `red` are the places of one unit's models, or else lists of whole units."""

    def units(given, id, profile):
        return given if not given or "id" in given[0] else [unit(id, profile, *given)]

    house_rules = {
        "profiles": {
            "us": {"name": "Us", **PLAIN, "weapons": ["gun", "blade"], **(us or {})},
            "runt": {"name": "Runt", **PLAIN, "toughness": 2},
            "them": {"name": "Them", **PLAIN, **(them or {})},
        },
        "weapons": {
            "gun": {"name": "Gun", "range": 24, "strength": 4, **(gun or {})},
            "blade": {"name": "Blade", "kind": "melee", **(blade or {})},
        },
    }
    sides = {"blue": units(blue, "a", "us"), "red": units(red, "b", "them")}
    chosen = QUIET | (options or {})
    return {**sides, "rules": "waffle", "house_rules": house_rules, "options": chosen, **rest}


def staged(blue, red, **rest):
    """The opening board, for odds."""
    return board(**keys(blue, red, **rest))


def shooting(blue, red, **rest):
    opening = staged(blue, red, **rest)
    return opening.rules.shooting_odds(opening, "a", "b")


class Game(Skirmish):
    def __init__(self, blue, red, **rest):
        super().__init__(**keys(blue, red, **rest))

    @classmethod
    def of(cls, written, dice=()):
        """For a scenario that `keys` cannot describe."""
        game = cls.__new__(cls)
        game.dice, game._latest = ScriptedDice(dice), 0
        game.battle = Battle(muster(written), 0, game.dice)
        return game

    @property
    def question(self):
        return self.prompt.question

    def choosing(self):
        return self.question.startswith("Activate a unit")

    def stand(self, unit="a", *dice):
        return self.give(Move(unit, "walk"), *dice)

    def walk(self, north, *dice, unit="a"):
        return self.give(self.step(unit, 0, north), *dice)

    def shoot(self, *dice, unit="a", target="b", **order):
        """It stands still first, if it has not been activated."""
        if self.choosing():
            self.stand(unit)
        return self.give(Shoot(unit, target, **order), *dice)

    def declare(self, intention, *dice, unit="a", target=None):
        return self.give(Declare(unit, intention, target), *dice)

    def to_assault(self, unit="a"):
        if self.choosing():
            self.stand(unit)
        while self.state.phase != "assault" and self.has("active", unit):
            self.end_phase()
        return self

    def charge(self, *dice, unit="a", target="b"):
        """The target makes no reaction. The dice are those of the charge roll and after."""
        self.to_assault(unit)
        self.dice.faces += dice
        self._latest = latest = len(self.battle.events)
        self.battle.answer(Declare(unit, "charge", target))
        if self.prompt and "may react" in self.question:
            self.battle.answer(Pass())
        self._latest = latest
        assert not self.dice.faces, f"{self.dice.faces} were not rolled: {self.rolls()}"
        return self

    def choose(self, option, *dice):
        return self.give(Choose(option), *dice)

    def finish(self, *dice):
        """Takes every default until a side is asked to activate a unit."""
        return self._defaults_until(self.choosing, dice)

    def next_turn(self, *dice):
        """The dice end with the roll-off: Blue's, then Red's."""
        turn = self.state.turn
        return self._defaults_until(lambda: self.state.turn > turn, dice)

    def _defaults_until(self, done, dice):
        self._latest = len(self.battle.events)
        self.dice.faces += dice
        while self.prompt and not done():
            self.battle.answer(self.prompt.default)
        assert not self.dice.faces, f"{self.dice.faces} were not rolled: {self.rolls()}"
        return self

    def labels(self, unit="a"):
        return [offer.label for offer in self.prompt.offers(unit) if not offer.refusal]

    def needs(self, purpose):
        return [need for each, need in self.rolls() if each == purpose]

    def wounds(self, model):
        return self.state.models[model].wounds

    def y(self, model):
        return self.at(model)[1]
