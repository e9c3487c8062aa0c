"""The Psychic phase of an activation: choosing a power, the test, its denial, and Perils."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from engine.actions import Action, Intent, Offer, choose, mark
from engine.activities import Activity, Deed
from engine.blame import owing_to
from engine.events import Noted
from engine.odds import Odds, percent
from engine.orders import Declare, IllegalOrder
from engine.rules.waffle.attacks.wounds import wound
from engine.rules.waffle.codex import Board, troop_of
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.psychic import spells, warp
from engine.rules.waffle.psychic.conjuring import conjuration
from engine.rules.waffle.psychic.schema import Power
from engine.rules.waffle.psychic.spells import Effect
from engine.rules.waffle.psychic.trial import HARNESS, Casting, Denial
from engine.rules.waffle.psychic.warp import Warp
from engine.rules.waffle.units import living

MOST_DICE = 12  # in one throw
A_DIE = 0.03  # of a power's worth: what a die might have done for another power
LONG_SHOT = 0.1  # a poorer chance of denying is not worth the dice


@dataclass(frozen=True, eq=False)
class Spell:
    """One psyker's power, on one target."""

    board: Board
    psyker: str
    id: str
    target: str | None
    effect: Effect

    @property
    def power(self) -> Power:
        return self.board.catalogue.powers[self.id]

    @property
    def side(self) -> int:
        return self.board.state.side_of(self.psyker)

    @cached_property
    def foe(self) -> int:
        """The side that may deny it: its target's, or else the enemy with most dice."""
        board = self.board
        if self.target and board.side(self.target) != self.side:
            return board.side(self.target)
        others = (side for side in range(len(board.state.sides)) if side != self.side)
        return max(others, key=lambda side: warp.dice_left(board, Warp.DENIAL, side))

    @cached_property
    def castings(self) -> list[Casting]:
        """One for each number of dice that could be thrown, the most promising first."""
        board, power = self.board, self.power
        guard = (
            warp.level(board, self.target)
            if self.target and board.side(self.target) == self.foe
            else 0
        )
        need = 6 - bool(guard) - (guard > troop_of(board, self.psyker).psyker_level)
        denial = Denial(min(warp.dice_left(board, Warp.DENIAL, self.foe), MOST_DICE), need)
        harness = 6 if warp.is_smothered(board, [self.psyker]) else HARNESS
        most = min(warp.dice_left(board, Warp.CHARGE, self.side), MOST_DICE)
        risky = power.price == "the-psyker"
        every = [
            Casting(power.charge, n, harness, denial, risky) for n in range(power.charge, most + 1)
        ]
        return sorted(
            every, key=lambda each: -round(self.worth(each) - A_DIE * each.dice * self._prize, 6)
        )

    @cached_property
    def _prize(self) -> float:
        return max(self.effect.worth(), 0)

    def worth(self, casting: Casting) -> float:
        wound_costs = troop_of(self.board, self.psyker).points / (
            1 + self.board.state.models[self.psyker].wounds
        )
        return casting.works * self._prize - casting.perils * wound_costs

    def odds(self) -> Odds:
        """With the dice that are advised, against all the denial that the foe has."""
        casting, alone = self.castings[0], self.effect.odds() if self.effect.odds else Odds()
        death = casting.perils * (self.board.state.models[self.psyker].wounds == 1)
        return alone.provided(casting.works).but(losses=(1 - death, death))

    def details(self) -> list[str]:
        casting, left = self.castings[0], warp.dice_left(self.board, Warp.CHARGE, self.side)
        denied = (
            f"{percent(casting.works)} if the foe throws {_dice(casting.denial.dice)} to deny it."
        )
        return [
            f"Warp Charge {casting.charge}, with {_dice(left)} left.",
            f"With {_dice(casting.dice)}: {_in_words(casting)}.",
            *([denied] if casting.denial.dice else []),
            *self.effect.details(),
        ]


def _in_words(casting: Casting) -> str:
    return f"{percent(casting.passes)} to pass, {percent(casting.perils)} Perils"


def _dice(number: int) -> str:
    return f"{number} {'die' if number == 1 else 'dice'}"


def cast(board: Board, spell: Spell) -> Action[None]:
    """Perils strike after the power has had its effect."""
    power, unit, side = spell.power, board.state.models[spell.psyker].unit, spell.side
    best, *rest = spell.castings
    castings = {str(each.dice): each for each in [best, *sorted(rest, key=lambda each: each.dice)]}
    options = {key: f"{_dice(each.dice)}: {_in_words(each)}" for key, each in castings.items()}
    casting = castings[(yield from choose(side, f"How many dice for {power.name}?", options))]
    yield from mark(Warp.TRIED, [f"{unit}/{spell.id}"])
    yield from warp.spend(board, Warp.CHARGE, side, casting.dice)
    upon = f" on {board.name(spell.target)}" if spell.target else ""
    yield Noted(f"{board.name(unit)} tries {power.name}{upon}.", unit)
    successes, perils = yield from casting.roll()
    if successes < power.charge:
        yield Noted(f"{power.name} fails.", unit)
    elif (yield from _is_denied(board, spell, casting.denial, successes)):
        yield Noted(f"{power.name} is denied.", unit)
    else:
        yield from owing_to(unit, spell.effect.happen())
    if perils and board.state.models[spell.psyker].wounds:
        yield Noted(f"{board.name(unit)} suffers Perils of the Warp.", unit)
        yield from wound(board, spell.psyker, "perils of the warp", saves=False)


def _is_denied(board: Board, spell: Spell, most: Denial, successes: int) -> Action[bool]:
    denials = {str(dice): Denial(dice, most.need) for dice in range(most.dice, successes - 1, -1)}
    options = {
        key: f"{_dice(each.dice)}: {percent(each.chance(successes))}"
        for key, each in denials.items()
    }
    question = f"Deny {spell.power.name}? {_dice(successes)} must roll {most.need} or more."
    advised = str(most.dice) if most.chance(successes) >= LONG_SHOT else None
    answer = yield from choose(spell.foe, question, {"allow": "Do not deny it"} | options, advised)
    if answer not in denials:
        return False
    yield from warp.spend(board, Warp.DENIAL, spell.foe, denials[answer].dice)
    return (yield from denials[answer].roll(successes))


def _effect(board: Board, psyker: str, power: Power, target: str | None) -> Effect:
    if warp.dice_left(board, Warp.CHARGE, board.state.side_of(psyker)) < power.charge:
        raise IllegalOrder(f"It needs {_dice(power.charge)} of warp charge.")
    if not target:
        return conjuration(board, psyker, power)
    if warp.is_blank(board, target):
        raise IllegalOrder("No power can touch a Blank.")
    kinds = {"witchfire": spells.witchfire, "shriek": spells.shriek, "blessing": spells.blessing}
    return kinds[power.kind](board, psyker, power, target)


def _targets(board: Board, psyker: str, power: Power) -> list[str | None]:
    state = board.state
    if power.kind == "conjuration":
        return [None]
    if power.kind == "blessing":
        return [*board.units_of(state.side_of(psyker))]
    return [*board.enemy_distances(state.models[state.models[psyker].aboard or psyker].unit)]


def _deed(board: Board, psyker: str, id: str, target: str | None) -> Deed:
    power, order = (
        board.catalogue.powers[id],
        Declare(board.state.models[psyker].unit, f"cast {id}", target),
    )
    intent = Intent.ATTACK if power.kind in ("witchfire", "shriek") else Intent.OTHER
    try:
        spell = Spell(board, psyker, id, target, _effect(board, psyker, power, target))
    except IllegalOrder as refusal:
        return Deed.refused(power.name, intent, order, refusal)
    marker = spell.effect.templates
    offer = Offer(
        power.name,
        intent,
        order,
        target=target,
        odds=cache(spell.odds) if spell.effect.odds else None,
        worth=lambda: spell.worth(spell.castings[0]),
        details=spell.details,
        templates=(lambda _: marker) if marker else None,
    )
    return Deed(offer, lambda _: cast(board, spell))


def _untried(board: Board, unit: str) -> dict[str, str]:
    """A unit tries each power once a turn, with the first of its psykers who knows it."""
    state, found = board.state, dict[str, str]()
    if not warp.dice_left(board, Warp.CHARGE, board.side(unit)) or state.mark(
        Mark.DISTRACTED, unit
    ):
        return found
    for model in living(board, unit):
        gifts = troop_of(board, model).psyker
        for id in gifts.powers if gifts and len(warp.whereabouts(board, [model])) else ():
            if not state.mark(Warp.TRIED, f"{unit}/{id}"):
                found.setdefault(id, model)
    return found


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    for id, psyker in _untried(board, unit).items():
        for target in _targets(board, psyker, board.catalogue.powers[id]):
            yield _deed(board, psyker, id, target)


CASTING = Activity(_untried, _deeds)
