"""Finds the models in a selection by their profiles, and shares its wargear out among them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain

from engine.setup import MAX_MODELS
from engine.spelling import folded
from scenarios.battlescribe.documents import Refused
from scenarios.battlescribe.edition import Edition
from scenarios.battlescribe.gear import Figure, Gear, Slot
from scenarios.battlescribe.selections import Card, Selection
from scenarios.battlescribe.unmapped import Gap


def figures_of(selection: Selection, edition: Edition) -> list[Figure]:
    """Together they cost what the selection does."""
    figures = _Finder(edition).figures(selection, [])
    if figures:
        _charge(figures, round(selection.total) - sum(figure.points for figure in figures))
    if soldiers := [figure for figure in figures if not edition.is_vehicle(figure.body)]:
        for figure in set(figures).difference(soldiers):
            figure.escorts = True
    chief = max(figures, key=lambda figure: (figure.leads, figure.points), default=None)
    for figure in figures if figures[1:] else ():
        figure.follows = figure is not chief or not figure.leads
    return figures


def _charge(figures: Sequence[Figure], points: float) -> None:
    """Evenly, and the odd points to a leader."""
    each, odd = divmod(round(points), len(figures))
    for figure in figures:
        figure.points += each
    max(figures, key=lambda figure: figure.leads).points += odd


def _nearest(name: str, cards: Sequence[Card]) -> Card:
    return max(cards, key=lambda c: SequenceMatcher(None, folded(name), folded(c.name)).ratio())


class _Finder:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def figures(self, selection: Selection, lent: list[Card]) -> list[Figure]:
        """`lent` are the profiles of the selections above, for models that have none."""
        own = self.edition.bodies(selection)
        offered = own if selection.type != "model" and own else lent
        below, gear, promotions = list[Figure](), list[Gear](), list[Selection]()
        for child in selection.children:
            if child.name.lower().startswith("upgrade") and self.edition.bodies(child):
                promotions.append(child)
            elif found := self.figures(child, offered):
                below += found
            else:
                gear += self.edition.gear(child)
            if len(below) > MAX_MODELS:
                raise Refused(f"'{selection.name}' has over the limit of {MAX_MODELS} models")
        body = self._body(selection, own, lent, below)
        itself = (
            [Figure(body, most=selection.most) for _ in range(selection.number)] if body else []
        )
        itself, below = self.edition.crewed(itself, below)
        if not itself and not below:
            return []
        for promotion in promotions:
            for figure in [f for f in below if not f.leads] or itself:
                figure.body = self.edition.bodies(promotion)[0]
            gear += self.edition.gear(promotion)
        self._equip(selection, itself, below, gear)
        return itself + below

    def _body(
        self, selection: Selection, own: list[Card], lent: list[Card], below: list[Figure]
    ) -> Card | None:
        """The profile of the models that a selection itself stands for, if it is any."""
        if not own:
            named = [c for c in lent if folded(c.name) == folded(selection.name.removesuffix("s"))]
            if named or (selection.type == "model" and lent and not below):
                return _nearest(selection.name, named or lent)
            return None
        taken = {card.name for figure in below for card in (figure.body, figure.crew) if card}
        if selection.type != "model" and any(card.name in taken for card in own):
            return None  # a squad that shows its members' profiles
        body = _nearest(selection.name, [c for c in own if self.edition.is_vehicle(c)] or own)
        for other in own:
            if other.name != body.name and not self.edition.rides(other, body):
                self.edition.unmapped.add(
                    Gap.LEFT_OUT, f"The second profile, {other.name}", body.name
                )
        return body

    def _equip(
        self, selection: Selection, itself: list[Figure], below: list[Figure], gear: list[Gear]
    ) -> None:
        edition = self.edition
        bearers = itself or [f for f in below if not edition.is_vehicle(f.body)] or below
        if (
            itself and selection.type == "unit" and not edition.is_vehicle(itself[0].body)
        ):  # a squad whose own profile is its sergeant's
            bearers = itself + [f for f in below if not edition.is_vehicle(f.body)]
        for figure in itself:
            riders = (c for c in self.edition.bodies(selection) if edition.rides(c, figure.body))
            figure.crew = figure.crew or next(riders, None)
        _charge(bearers, selection.points)
        gear = edition.own_gear(selection, len(bearers)) + gear
        for item in sorted(gear, key=lambda item: (item.points > 0, -item.number)):
            takers = _takers(item, bearers, gear, collective=bearers is itself)
            for figure, number in Counter(takers).items():
                _give(figure, item, number, shared=bearers is not itself)
            if takers:
                _charge(takers, item.points)
        if not itself:
            edition.mount(below)


def _is_for_all(item: Gear, figures: list[Figure], gear: list[Gear]) -> bool:
    """Authors write "1 Lasgun" for a whole squad, and "1 Lascannon" for one man in it."""
    others = [each for each in chain(gear, *(f.gear for f in figures)) if each is not item]
    if item.slot is Slot.BIG_GUN:
        return not item.points and not any(other.slot is Slot.GUN for other in others)
    unarmed = not any(other.weapons for other in others) and not any(f.leads for f in figures)
    return item.slot is Slot.EXTRA or not item.points or unarmed


def _takers(item: Gear, figures: list[Figure], gear: list[Gear], collective: bool) -> list[Figure]:
    """A figure is listed once for each that it takes."""
    if item.number >= len(figures) or (collective and item.number == 1):
        return figures * max(item.number // len(figures), 1)
    if item.number == 1 and _is_for_all(item, figures, gear):
        return [f for f in figures if not (item.is_gun and f.holds(Slot.GUN, Slot.BIG_GUN))]

    def unfit(figure: Figure) -> tuple[bool, ...]:
        taken = figure.holds(item.slot) or figure.holds(Slot.BIG_GUN)
        return taken, figure.leads == item.is_gun

    return sorted(figures, key=unfit)[: item.number]


def _give(figure: Figure, item: Gear, number: int, shared: bool) -> None:
    if shared and item.weapons and any(item.weapons == held.weapons for held in figure.gear):
        return
    if shared and item.is_gun:
        figure.gear = [held for held in figure.gear if held.slot is not Slot.GUN]
    figure.gear.append(replace(item, number=min(number, 12)))
