"""Stages shots and fights under the Battle Manual. Blue's unit is `a`, and Red's is `b`."""

from engine.events import Landed, Noted, PhaseBegan, Rolled
from engine.orders import Shoot
from engine.rules.battle_manual.fighting.melee import fight
from engine.rules.battle_manual.firing.shooting import Nomination
from engine.rules.classic.combats import next_combat
from tests import skirmish
from tests.performing import perform
from tests.skirmish import unit

MEASURING = {"rules": "battle-manual", "options": {"pre_measuring": True}}
ARROW, HIT_FACE = 3, 1  # of the scatter die


def game(*sides, **keys):
    return skirmish.Skirmish(*sides, **MEASURING | keys)


def staged(*sides, **keys):
    return skirmish.board(*sides, **MEASURING | keys)


def armed(*weapons, profile="guardsman", at=(10, 10), **keys):
    return unit("a", profile, at, weapons=list(weapons), **keys)


def off(inches, profile="guardsman", **keys):
    """One model whose base is so far straight ahead of `armed`'s."""
    return unit("b", profile, (10, 11 + inches), **keys)


def dummy(**figures):
    """House rules that make `ork-boy` a target on which every roll shows."""
    sturdy = {"wounds": 20, "save": "3+", "save_dice": 2}
    return {"house_rules": {"profiles": {"ork-boy": sturdy | figures}}}


class Outcome:
    def __init__(self, board, action, dice, answers=()):
        self.board, self.events = board, perform(board, action, *dice, answers=answers)

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def needs(self):
        return [event.need for event in self.of(Rolled) if event.need]

    @property
    def landed(self):
        return [event.template.at[:2] for event in self.of(Landed)]

    @property
    def log(self):
        return " ".join(event.text for event in self.of(Noted))

    @property
    def dead(self):
        return [id for id, model in self.board.state.models.items() if not model.wounds]

    def wounds(self, model):
        return self.board.state.models[model].wounds

    def has(self, mark, bearer):
        return self.board.state.mark(mark, bearer)


def shoot(board, *dice, weapon=None, manner=""):
    return Outcome(board, Nomination(Shoot("a", "b", weapon=weapon), manner).resolve(board), dice)


def brawl(board, *dice):
    """Red's model is the attacker, and throws first."""
    board.state = PhaseBegan(1, 1, "hand-to-hand").apply(board.state)
    return Outcome(board, fight(board, next_combat(board)), dice)


def battery(id, gun, x, y, crew="guardsman", **keys):
    models = [{"at": (x, y), "profile": gun}, (x - 1.6, y), (x + 1.6, y)]
    models[0] |= {"weapons": keys.pop("gun_weapons")} if "gun_weapons" in keys else {}
    return unit(id, crew, *models, **keys)
