"""Stages tiny battles. Blue starts, at the near edge facing +y; Red faces it."""

from itertools import count

import numpy as np
import pytest

from engine.analysis import Analysis
from engine.battle import Battle
from engine.dice import ScriptedDice
from engine.events import Noted, Rolled
from engine.muster import muster
from engine.orders import IllegalOrder, Move, Pass
from engine.problems import validate
from engine.setup import Scenario
from engine.table.footing import set_down
from engine.timeline import Timeline
from scenarios.soundness import check_event

TABLE = (48, 48)


def unit(id, profile, *places, **keys):
    """A model at each place. A place may be a dict, with more keys for that model."""
    models = [place if isinstance(place, dict) else {"at": place} for place in places]
    return {"id": id, "profile": profile, "models": models, **keys}


def line(id, profile, models, y, x=10, pitch=1.5, **keys):
    return unit(id, profile, *((x + pitch * index, y) for index in range(models)), **keys)


def scenario(blue=(), red=(), terrain=(), **keys):
    def listed(units):
        return [units] if isinstance(units, dict) else list(units)

    sides = [
        {"name": "Blue", "units": listed(blue)},
        {"name": "Red", "units": [{"facing": 180, **each} for each in listed(red)]},
    ]
    data = {"table": {"size": TABLE}, "terrain": listed(terrain), "sides": sides, "first": "Blue"}
    return validate(Scenario, data | keys)


def board(*sides, **keys):
    return muster(scenario(*sides, **keys))


def table(*terrain, **ground):
    return scenario(terrain=terrain, table={"size": TABLE, "ground": ground}).lazy_table()


def recorded(battle):
    """A timeline that keeps up with the battle."""
    timeline = Timeline(battle.opening)
    battle.listen(lambda events, _: timeline.extend(events))
    return timeline


def kills(game):
    """By the unit that has the credit."""
    deeds = Analysis(game.board, game.timeline).deeds
    return {unit: each.kills for unit, each in deeds.items() if each.kills}


class Skirmish:
    """Each call says which dice it will roll, and fails unless exactly those are rolled."""

    def __init__(self, *sides, dice=(), hiding=False, **keys):
        self.dice = ScriptedDice(dice)
        self.battle = Battle(board(*sides, **keys), 0, self.dice)
        self._latest, self.timeline = 0, recorded(self.battle)
        while self.prompt and self.prompt.default_label == "Ready" and not hiding:
            self.battle.answer(Pass())
        assert not self.dice.faces

    @property
    def board(self):
        return self.battle.board

    @property
    def state(self):
        return self.battle.state

    @property
    def prompt(self):
        return self.battle.prompt

    def give(self, order, *dice):
        self._latest = len(self.battle.events)
        self.dice.faces += dice
        self.battle.answer(order)
        assert not self.dice.faces, f"{self.dice.faces} were not rolled: {self.rolls()}"
        for event in self.battle.events[self._latest :]:
            check_event(self.board, event, self.state)  # or its save would not open
        return self

    def skip_to(self, phase, *dice, side=0, turn=None):
        """Takes every default until that side is asked something in that phase."""
        self._latest = len(self.battle.events)
        self.dice.faces += dice
        for _ in range(200):
            state = self.state
            if (state.phase, state.active) == (phase, side) and turn in (None, state.turn):
                assert not self.dice.faces, f"{self.dice.faces} were not rolled: {self.rolls()}"
                return self
            assert self.prompt, f"the battle ended before {phase}"
            self.battle.answer(self.prompt.default)
        raise AssertionError(f"{phase} never came")

    def end_phase(self, *dice):
        return self.give(Pass(), *dice)

    def refusal(self, order):
        """Why the order is illegal. It must change nothing."""
        before = self.state, len(self.battle.events)
        with pytest.raises(IllegalOrder) as caught:
            self.battle.answer(order)
        assert (self.state, len(self.battle.events)) == before
        return str(caught.value)

    def offer(self, unit, label, target=None):
        offers = [offer for offer in self.prompt.offers(unit) if offer.label.startswith(label)]
        return next(offer for offer in offers if target in (None, offer.target))

    def step(self, unit, east, north, pace="walk", **keys):
        """The order for every model to go straight by this much, staying on its own level."""
        paths = {}
        for id in self.board.members(unit):
            model = self.state.models[id]
            wanted = np.array([model.at]) + np.array([east, north, 0])
            end = set_down(self.board.table, wanted, model.body)
            paths[id] = (model.at, tuple(np.where(np.isnan(end), wanted, end)[0].tolist()))
        return Move(unit, pace, paths, **keys)

    def at(self, model):
        return self.state.models[model].at

    def alive(self, unit):
        """The numbers, from 1, of its surviving models."""
        numbered = zip(count(1), self.state.units[unit].models)
        return [number for number, id in numbered if self.state.models[id].wounds]

    def has(self, mark, bearer):
        return self.state.mark(mark, bearer)

    def latest(self, kind):
        """The events of one kind that the last call led to."""
        return [event for event in self.battle.events[self._latest :] if isinstance(event, kind)]

    def rolls(self):
        return [(event.purpose, event.need) for event in self.latest(Rolled)]

    def log(self):
        return " ".join(event.text for event in self.latest(Noted))
