"""A unit as the target of attacks: whom each wound goes to."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property

from engine.actions import Action
from engine.dice import Check, Dice
from engine.odds import Odds
from engine.rules.common.harm import Harm
from engine.rules.waffle.attacks.plan import (
    AUTOMATIC,
    Attack,
    LookOut,
    Lot,
    Lots,
    Spread,
    Toll,
    Trial,
    Wounds,
    kills,
    outcomes,
    resolve,
)
from engine.rules.waffle.attacks.wounds import Injury, as_wounded, harm, injury, to_wound
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.extension import extensions
from engine.rules.waffle.terms import NO_COVER, Blow, Cover
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import has, is_character, majority, may_be_lent
from engine.table.bodies import TOLERANCE

LOOK_OUT_RANGE = 6
LOOK_OUT, LOOK_OUT_FOR_A_HERO = Check(4), Check(2)


class Victims:
    """Some models of one unit, the closest first. Their majority Toughness is fixed from now."""

    def __init__(self, board: Board, ids: Sequence[str]) -> None:
        self._live, self._board = board, board.with_state(board.state)
        self.ids, self.unit = tuple(ids), board.state.models[ids[0]].unit
        self.troops = [troop_of(board, id) for id in ids]
        self.armoured = bool(self.troops[0].vehicle)
        self.toughness = majority(troop.toughness for troop in self.troops)
        self.wounds: Wounds = self.left()
        self._effects: dict[Hashable, tuple[Trial, Lots]] = {}
        # What a blow does to a living model holds all battle; a vehicle turns and is damaged.
        self._harms: dict[Blow, dict[Hashable, Harm]] = (
            {} if self.armoured else board.remember("injuries", dict)
        )

    def left(self) -> Wounds:
        board, models = self._live, self._live.state.models
        if self.armoured:
            answers = ((each.soundness(board, id) for each in extensions(board)) for id in self.ids)
            return tuple(next(filter(None, answer), 0) for answer in answers)
        return tuple(models[id].wounds for id in self.ids)

    def attack(
        self,
        blow: Blow,
        count: Dice,
        to_hit: Trial = AUTOMATIC,
        covers: tuple[Cover, ...] = (),
        order: tuple[int, ...] | None = None,
        *,
        chains: bool = False,
    ) -> Attack:
        """`covers` has one for each victim. `order` lists the only ones that may be wounded."""
        key = blow if self.armoured else blow.but(origin=None), covers, order
        if (effect := self._effects.get(key)) is None:
            effect = self._effects[key] = self._effect(*key)
        return Attack(count, to_hit, *effect, chains)

    def odds(self, attacks: Sequence[Attack]) -> Odds:
        return self.odds_of(outcomes(self.wounds, attacks))

    def odds_of(self, spread: Spread) -> Odds:
        before = sum(self._board.state.models[id].wounds for id in self.ids)
        if before == len(self.ids):
            return Odds(kills(self.wounds, spread))
        total = self._hull_points() if self.armoured else sum
        lost = sum(chance * (before - total(left)) for left, chance in spread.items())
        return Odds(kills(self.wounds, spread), wounds=lost, wound_name=self.troops[0].wound_name)

    def _hull_points(self) -> Callable[[Wounds], int]:
        board = self._board
        steps = [
            max(e.steps_to_a_hull_point(board, id) for e in extensions(board)) for id in self.ids
        ]
        return lambda left: sum(math.ceil(n / step) for n, step in zip(left, steps, strict=True))

    def suffer(
        self, attacks: Sequence[Attack], cause: str, toll: Toll | None = None
    ) -> Action[None]:
        def inflict(victim: int, wound: Harm) -> Action[None]:
            yield from wound.inflict(self._live, self.ids[victim], cause)

        return resolve(attacks, self.left, inflict, toll or Toll())

    def pretend(self, attacks: Sequence[Attack], left: list[int], toll: Toll) -> Action[None]:
        """Rolls everything, but takes the wounds only from `left`, and sets off no piece."""

        def count(victim: int, wound: Harm) -> Action[None]:
            assert isinstance(wound, Injury)
            wound = wound.but(cover=Cover(wound.cover.save))
            left[victim] -= yield from wound.wounds_lost(self._live, self.ids[victim], left[victim])

        return resolve(attacks, lambda: tuple(left), count, toll)

    def _effect(
        self, blow: Blow, covers: tuple[Cover, ...], order: tuple[int, ...] | None
    ) -> tuple[Trial, Lots]:
        """The roll to wound, and what follows it."""
        order = tuple(range(len(self.ids))) if order is None else order
        precise = Trait.PRECISION_SHOTS in blow.traits and not (blow.melee or blow.area)
        picked = self._choicest(order) if precise else order
        if self.armoured:
            plain = self._lot(blow, covers, order)
            six = self._lot(blow.but(six_to_hit=True), covers, picked)
            return AUTOMATIC, ((plain, plain), (six, six))
        first, second = as_wounded(blow, False), as_wounded(blow, True)

        def lots(order: tuple[int, ...]) -> tuple[Lot, Lot]:
            plain = self._lot(first, covers, order)
            return plain, plain if second is first else self._lot(second, covers, order)

        usual, wounding = lots(order), to_wound(self._board, blow, self.toughness)
        return wounding, (usual, lots(picked) if precise else usual)

    def _lot(self, blow: Blow, covers: tuple[Cover, ...], order: tuple[int, ...]) -> Lot:
        # Not `self`, which holds the lot: a cycle would be left for the garbage collector.
        board, ids, kinds = self._board, self.ids, self._kinds
        harms = self._harms.setdefault(blow, {})

        def harm_to(victim: int, stepped_in: bool) -> Harm:
            cover = covers[victim] if covers else NO_COVER
            if (known := harms.get(key := (kinds[victim], cover, stepped_in))) is None:
                unwary = stepped_in and injury(board, ids[victim], blow, cover, may_dodge=False)
                known = harms[key] = unwary or harm(board, ids[victim], blow, cover)
            return known

        return Lot(order, harm_to, self._look_outs)

    @cached_property
    def _kinds(self) -> Sequence[Hashable]:
        """For each victim, all about him that decides what a wound does."""
        if self.armoured:
            return self.ids
        board, hardy = self._board, (Trait.FEEL_NO_PAIN, Trait.ETERNAL_WARRIOR)
        lent = [trait for trait in hardy if may_be_lent(board, trait)]
        return [(kit_of(board, id), *[t for t in lent if has(board, id, t)]) for id in self.ids]

    def _choicest(self, order: tuple[int, ...]) -> tuple[int, ...]:
        """A Precision Shot goes to the dearest model, and of those to a character."""
        board = self._board

        def worth(index: int) -> tuple[int, bool]:
            model = board.state.models[self.ids[index]]
            return board.catalogue.cost(model.profile, model.weapons), model.leader

        return tuple(sorted(order, key=worth, reverse=True))

    @cached_property
    def _look_outs(self) -> dict[int, LookOut]:
        """A character always tries, if a common soldier is near enough."""
        board = self._board
        characters = [is_character(board, id) for id in self.ids]
        on_table = all(board.state.models[id].at for id in self.ids)
        if self.armoured or not on_table or all(characters) or not any(characters):
            return {}
        bodies, found = board.crowd.of(self.ids), {}
        for index in (index for index, special in enumerate(characters) if special):
            gaps = bodies[[index]].gaps(bodies)[0].round(3).tolist()
            near = [i for i, gap in enumerate(gaps) if gap <= LOOK_OUT_RANGE + TOLERANCE]
            comrades = sorted((i for i in near if not characters[i]), key=gaps.__getitem__)
            hero = Trait.INDEPENDENT_CHARACTER in kit_of(board, self.ids[index]).traits
            found[index] = LookOut(LOOK_OUT_FOR_A_HERO if hero else LOOK_OUT, tuple(comrades))
        return found
