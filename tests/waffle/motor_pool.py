"""Stages tiny Waffle battles for the tests of vehicles, psykers and scenery."""

from engine.orders import Choose, Pass
from tests.skirmish import Skirmish, unit

FAR_OFF = unit("far", "guardsman", (46, 46))
SPARE = unit("spare", "guardsman", (2, 2))


def gunner(weapon, at=(24, 10), profile="space-marine", id="gunner"):
    return unit(id, profile, at, weapons=[weapon])


def riders(profile="space-marine", count=5, aboard="taxi", id="riders", **keys):
    return {"id": id, "profile": profile, "count": count, "aboard": aboard, **keys}


class Trial(Skirmish):
    """Blue has the first activation."""

    def __init__(self, *sides, options=(), **keys):
        plain = {"warlord_traits": False, **dict(options)}
        super().__init__(*sides, rules="waffle", options=plain, **keys)

    def labels(self, unit):
        return [offer.label for offer in self.prompt.offers(unit) if not offer.refusal]

    def take(self, unit, label, *dice, target=None):
        offer = self.offer(unit, label, target)
        assert offer.order, offer.refusal
        return self.give(offer.order, *dice)

    def go(self, unit, label, goal, *dice):
        return self.give(self.offer(unit, label).aim((*goal, 0)[:3]), *dice)

    def choose(self, option, *dice):
        return self.give(Choose(str(option)), *dice)

    def stand(self, unit, *dice):
        label = "Stand" if self.board.members(unit) else "Stay aboard"
        return self.take(unit, label, *dice)

    def shoot(self, unit, target, *dice):
        return self.stand(unit).take(unit, "Shoot", *dice, target=target)

    def until(self, unit, *dice):
        """Takes every default until the unit may be activated."""
        self.dice.faces += dice
        for _ in range(100):
            if self.state.marks.get("choosing") and unit in self.prompt.units:
                assert not self.dice.faces
                return self
            self.battle.answer(self.prompt.default)
        raise AssertionError(f"{unit} is never activated")

    def finish(self, unit, *dice):
        """Passes for the rest of its activation."""
        self.dice.faces += dice
        while self.has("active", unit):
            self.battle.answer(Pass())
        assert not self.dice.faces
        return self

    def suppose(self, *events):
        return self.board.supposing(*events)

    def hull(self, unit):
        return self.state.models[f"{unit}.1"].wounds

    def needs(self, purpose):
        return [need for name, need in self.rolls() if name.startswith(purpose)]

    def shots(self, unit, target):
        return " | ".join(self.offer(unit, "Shoot", target).details())
