"""A firer of Blue's at (10, 10), facing +y, and whatever Red puts in front of him."""

from msgspec.structs import replace

from engine.events import Noted, Rolled
from engine.orders import Move, Shoot
from engine.rules.battle_manual.armoury import hooks
from engine.rules.battle_manual.armoury.conditions import condition
from engine.rules.battle_manual.firing.shooting import Nomination
from engine.rules.classic import movement
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.condition import Token
from engine.timeline import Timeline
from tests.performing import perform
from tests.skirmish import board, unit

HIT = 6
NORTH, EAST, SOUTH, WEST = 12, 3, 6, 9  # by the clock


def foe(profile="guardsman", *places, **keys):
    return unit("foe", profile, *(places or [(10, 16)]), **keys)


class Range:
    """Each call says which dice it will roll, and fails unless exactly those are rolled."""

    def __init__(self, weapon, red=None, firer="guardsman", friends=(), crew=False, **keys):
        self.weapon, models = weapon, [{"at": (10, 10), "weapons": [weapon]}]
        if crew:
            models += [{"at": at, "profile": "squat"} for at in ((8, 9), crew)]
        blue = [unit("firer", firer, *models), *friends]
        options = {"pre_measuring": True}
        self.board = board(blue, red or foe(), rules="battle-manual", options=options, **keys)
        self.board.state = replace(self.board.state, turn=1, phase="shooting")
        self.events, self.timeline = [], Timeline(self.state)

    @property
    def state(self):
        return self.board.state

    @property
    def cloud(self):
        return next(iter(self.state.clouds.values()), None)

    def do(self, action, *dice, answers=()):
        self.events = perform(self.board, action, *dice, answers=answers)
        self.timeline.extend(self.events)
        return self

    def order(self, at=None, mode=None):
        return Nomination(Shoot("firer", None if at else "foe", weapon=mode or self.weapon, at=at))

    def plan(self, at=None, mode=None):
        return self.order(at, mode).plan(self.board)

    def fire(self, *dice, at=None, mode=None):
        self.plan(at, mode)
        return self.do(self.order(at, mode).resolve(self.board), *dice)

    def turn(self, side, *dice):
        """Ends the turn that is under way, and opens that side's."""
        perform(self.board, hooks.close_turn(self.board))
        lapsed = {name: {} for name in (Mark.FIRED, Mark.SPEED, Token.DRIVEN)}
        self.board.state = replace(self.state, active=side, marks=self.state.marks | lapsed)
        return self.do(hooks.open_turn(self.board), *dice)

    def compelled(self, *dice):
        """Every compulsory move, and then every compulsory shot."""

        def all_of_them():
            for step in (hooks.compulsory_move, hooks.compulsory_fire):
                while (yield from step(self.board)):
                    pass

        return self.do(all_of_them(), *dice)

    def move(self, model, to):
        found = self.state.models[model]
        return Move(found.unit, "walk", {model: (found.at, (*to, 0))})

    def walk(self, model, to, *dice):
        order = self.move(model, to)
        walks = movement.checked(self.board, order, [model])
        return self.do(movement.carry_out(self.board, order, walks), *dice)

    def use(self, activity, unit, *dice, answers=()):
        (deed,) = activity.deeds(self.board, unit)
        return self.do(deed.act(deed.offer.order), *dice, answers=answers)

    def at(self, model="foe.1"):
        return self.state.models[model].at

    def alive(self, unit="foe"):
        models = self.state.units[unit].models
        return [number for number, id in enumerate(models, 1) if self.state.models[id].wounds]

    def has(self, mark, bearer="foe.1"):
        return self.state.mark(mark, bearer)

    def can(self, model="foe.1"):
        return condition(self.board, model)

    def sees(self, viewer, target):
        return bool(self.board.crowd.sight([viewer], [target]).visible[0, 0])

    def latest(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def needs(self):
        return [event.need for event in self.latest(Rolled) if event.need]

    def log(self):
        return " ".join(event.text for event in self.latest(Noted))
