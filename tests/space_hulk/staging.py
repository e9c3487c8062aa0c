"""Stages a few models on a small deck, and plays them with scripted dice.

game = Hulk("aaaaaa", [marine("m", 0, 0)], [stealer("s", 4, 0)])
game.shoot("m", "s", dice=[6, 1])
assert not game.alive("s")
"""

from textwrap import dedent

from engine.battle import Battle
from engine.dice import ScriptedDice
from engine.events import HandChanged, Marked, Noted, PhaseBegan
from engine.muster import muster
from engine.orders import Choose, Declare, Move, Pass, Shoot
from engine.problems import validate
from engine.rules.space_hulk.codex import MAIN_PHASE
from engine.rules.space_hulk.marks import COMMAND_POINTS
from engine.rules.space_hulk.points import action_points, command_points
from engine.rules.space_hulk.psychic import HAND
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.setup import Scenario
from tests.skirmish import recorded

UP, RIGHT, DOWN, LEFT = 0, 90, 180, 270


def model(id, profile, *at, facing=RIGHT, weapons=None):
    """`at` is column, row and perhaps deck. With none, it waits to be set up."""
    return {"id": id, "profile": profile, "at": at or None, "facing": facing, "weapons": weapons}


def marine(id, *at, profile="terminator", **keys):
    return model(id, profile, *at, **keys)


def stealer(id, *at, facing=LEFT, **keys):
    return model(id, "genestealer", *at, facing=facing, **keys)


def blip(id, *at):
    return model(id, "blip", *at)


def scenario(plan, *forces, decks=(), options=None, keys=None, **deck):
    """Each force is a side's units; the sides are A, B, C. `options` is by side's number.

    `deck` has the lowest deck's doors and so on, `decks` those above it, and `keys` the rest.
    """
    sides = [
        {"name": "ABC"[side], "units": units, "options": (options or {}).get(side, {})}
        for side, units in enumerate(forces)
    ]
    data = {
        "rules": "space-hulk",
        "turns": 20,
        "decks": [{"plan": dedent(plan).strip("\n"), **deck}, *decks],
        "victory": {"last_standing": False},
        "sides": sides,
    }
    return validate(Scenario, data | (keys or {}))


def board(*args, **keys):
    return muster(scenario(*args, **keys))


class Hulk:
    """It opens in the first side's actions. Each order takes the `dice` that it must use up.

    No side has command points until `command` gives it some. `hides` says what blips hide.
    """

    def __init__(self, *args, hides=None, opening=(), **keys):
        self.dice = ScriptedDice()
        self.dice.faces = list(opening)  # for any rolls before the first action
        self.battle = Battle(board(*args, **keys), 1, self.dice)
        self.timeline = recorded(self.battle)
        self.board = self.battle.board
        self._begin_turn()
        for unit, face in (hides or {}).items():
            self.rule(HandChanged(unit, self.board.side(unit), (str(face),)))

    @property
    def state(self):
        return self.battle.state

    @property
    def prompt(self):
        return self.battle.prompt

    def rule(self, *events):
        self.battle.intervene(events)

    def mark(self, name, bearer, value=1):
        self.rule(Marked(name, {bearer: value}))

    def command(self, points, side=0):
        self.rule(HandChanged(COMMAND_POINTS, side, (str(points),)))

    def give(self, order, dice=()):
        """Raises `IllegalOrder`."""
        self.dice.faces = list(dice)
        self.battle.answer(order)
        assert not self.dice.faces, f"{self.dice.faces} were never rolled"

    def do(self, unit, action, target=None, dice=()):
        self.give(Declare(unit, action, target), dice)

    def move(self, unit, *at, facing=None, dice=()):
        id, stand = self.model(unit).id, scene_of(self.board).stands.get(self.model(unit).id)
        path = (grid_of(self.board).point((*at, 0)[:3], stand.span if stand else 1),)
        self.give(Move(unit, "walk", {id: path}, {} if facing is None else {id: facing}), dice)

    def shoot(self, unit, target, weapon=None, dice=()):
        """`target` is a unit, a square, or None."""
        weapon = weapon or self.model(unit).weapons[0]
        if isinstance(target, tuple):
            at = grid_of(self.board).point((*target, 0)[:3])
            self.give(Shoot(unit, None, weapon=weapon, at=at), dice)
        else:
            self.give(Shoot(unit, target, weapon=weapon), dice)

    def aim(self, unit, action, *at, dice=()):
        self.give(Declare(unit, action, at=grid_of(self.board).point((*at, 0)[:3])), dice)

    def pick(self, option, dice=()):
        self.give(Choose(option), dice)

    def hold(self, *cards, side=0):
        """Sets a side's hand of psychic cards."""
        self.rule(HandChanged(HAND, side, cards))

    def default(self, dice=()):
        self.give(self.prompt.default, dice)

    def settle(self):
        """Takes the default for each question, up to a choice of action."""
        while self.prompt and self.prompt.default != Pass():
            self.default()

    def end_turn(self, dice=()):
        """Goes on to the next side's actions."""
        self.give(Pass(), dice)
        self._begin_turn()

    def next_round(self):
        """Goes on to this side's next turn."""
        turn, side = self.state.turn, self.state.active
        while (self.state.turn, self.state.active) != (turn + 1, side):
            self.end_turn()

    def _begin_turn(self):
        self.settle()
        if self.prompt and self.state.phase == MAIN_PHASE:
            self.command(0, self.state.active)

    def model(self, unit):
        return self.state.models[self.state.units[unit].models[0]]

    def alive(self, unit):
        return bool(self.model(unit).wounds)

    def at(self, unit):
        """Column and row, with the deck if it is not the lowest."""
        square = scene_of(self.board).stands[self.model(unit).id].square
        return square if square[2] else square[:2]

    def marked(self, unit, mark):
        return self.state.mark(mark, self.model(unit).id)

    def ap(self, unit):
        return action_points(self.board, self.model(unit).id)

    def cp(self, side=0):
        return command_points(self.board, side)

    def living(self, side):
        models = self.state.models.values()
        return [m for m in models if m.wounds and self.board.side(m.unit) == side]

    def notes(self):
        return [event.text for event in self.battle.events if isinstance(event, Noted)]

    def phases(self, side):
        begun = (event for event in self.battle.events if isinstance(event, PhaseBegan))
        return [event.phase for event in begun if event.side == side]

    def hands(self, deck):
        """Every hand that the first side has held."""
        changes = (event for event in self.battle.events if isinstance(event, HandChanged))
        return [event.cards for event in changes if (event.deck, event.side) == (deck, 0)]

    def offers(self, unit):
        return {offer.label: offer for offer in self.prompt.offers(unit)}
