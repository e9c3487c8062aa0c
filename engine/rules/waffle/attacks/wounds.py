"""Rolls to wound, stacked saves, and what an unsaved wound does."""

import math
from functools import cached_property

from engine.actions import Action, mark, roll
from engine.dice import D3, FATAL, IMPOSSIBLE, ONE, Check, Dice
from engine.events import Wounded
from engine.frozen import Frozen
from engine.odds import Chances
from engine.rules.common.harm import Harm, wound_chances
from engine.rules.common.heights import Falling
from engine.rules.waffle.attacks.plan import Trial
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.extension import extensions
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.terms import NO_COVER, NO_SAVE, Blow, Cover
from engine.rules.waffle.traits import Trait
from engine.rules.waffle.units import has, until_it_has_acted

FEEL_NO_PAIN, SNIPING, DODGE = Check(5), 4, 5
OVERWHELMING, OVERWHELMS_BY = 10, 3  # the chart would call for a 1+ at this difference
ANNIHILATION = Dice(1, plus=6)


def to_wound(board: Board, blow: Blow, toughness: int) -> Trial:
    traits, chart = blow.traits, board.catalogue.charts.to_wound
    if Trait.DESTROYER in traits:
        return Trial(2)
    margin = blow.strength - toughness
    if blow.strength == OVERWHELMING and margin >= OVERWHELMS_BY:
        return Trial(1, as_six=True)
    need = chart.get(min(margin, max(chart)), NO_SAVE)
    if Trait.SNIPER in traits and not blow.melee:
        return Trial(SNIPING).with_reroll(margin >= 0)
    need = min(need, blow.poisoned or need)
    if Trait.RENDING in traits or Trait.GAUSS in traits:
        need = min(need, 6)
    melts = Trait.MELTA in traits and blow.close
    return Trial(need).with_reroll(melts or Trait.SHRED in traits)


def as_wounded(blow: Blow, six: bool) -> Blow:
    """The blow as its roll to wound leaves it."""
    if Trait.DESTROYER in blow.traits:
        return blow.but(damage=ANNIHILATION if six else D3, unstoppable=six)
    return blow.but(ap=min(blow.ap or 2, 2)) if six and Trait.RENDING in blow.traits else blow


def saved_by_cover(board: Board, victim: str, cover: Cover) -> Action[bool]:
    if cover.save >= NO_SAVE:
        return False
    (face,) = yield from roll("cover save", need=f"{cover.save}+", about=victim)
    if face >= cover.save and cover.piece:
        for extension in extensions(board):
            yield from extension.saved_by(board, victim, cover.piece, face)
    return face >= cover.save


class Injury(Frozen, frozen=True, eq=False, dict=True):
    """A wound on something that lives. It may try each of its three saves once."""

    cover: Cover = NO_COVER
    armour: Check = IMPOSSIBLE
    invulnerable: Check = IMPOSSIBLE
    shrug: Check = IMPOSSIBLE  # Feel No Pain
    damage: Dice = ONE
    concusses: bool = False
    strikes_down: bool = False
    wound: Trial | None = None  # where it has yet to be rolled for

    def wounds(self, most: int) -> Chances:
        return wound_chances(self._gets_through, self.damage, most)

    @cached_property
    def _gets_through(self) -> float:
        wounds = self.wound.chance if self.wound else 1.0
        return wounds * math.prod(1 - check.chance for check in self.checks if check.need < NO_SAVE)

    def __str__(self) -> str:
        named = zip(("cover", "armour", "invulnerable", "Feel No Pain"), self.checks, strict=True)
        saves = [f"{name} {check}" for name, check in named if check.chance]
        return ", then ".join(saves) or "no save"

    @property
    def checks(self) -> tuple[Check, ...]:
        return Check(self.cover.save), self.armour, self.invulnerable, self.shrug

    def wounds_lost(self, board: Board, victim: str, left: int) -> Action[int]:
        if self.wound and not (yield from self.wound.roll("to wound", victim)).passed:
            return 0
        if (yield from saved_by_cover(board, victim, self.cover)):
            return 0
        purposes = ("to save", "invulnerable save", "Feel No Pain")
        for check, purpose in zip(self.checks[1:], purposes, strict=True):
            if (yield from check.roll(purpose, victim)):
                return 0
        # The dice could not save a model that the least of them would kill.
        if left <= self.damage.count + self.damage.plus:
            return left
        return min((yield from self.damage.roll("wounds")), left)

    def inflict(self, board: Board, victim: str, cause: str) -> Action[None]:
        model = board.state.models[victim]
        if not (lost := (yield from self.wounds_lost(board, victim, model.wounds))):
            return
        yield Wounded(victim, model.wounds - lost, cause)
        if self.concusses and model.wounds > lost:
            yield from mark(Mark.CONCUSSED, [victim], 2 if cause == "hand-to-hand" else 1)
        if self.strikes_down and model.wounds > lost:
            yield from until_it_has_acted(board, Mark.STRUCK_DOWN, model.unit)


def harm(board: Board, victim: str, blow: Blow, cover: Cover = NO_COVER) -> Harm:
    """Every wound on a model, and every hit on a vehicle, comes through here."""
    if troop_of(board, victim).vehicle:
        return next(
            filter(None, (each.harm(board, victim, blow, cover) for each in extensions(board)))
        )
    return injury(board, victim, blow, cover)


def injury(
    board: Board, victim: str, blow: Blow, cover: Cover = NO_COVER, may_dodge: bool = True
) -> Injury:
    troop, traits = troop_of(board, victim), blow.traits
    destroys = Trait.DESTROYER in traits
    slays = not destroys and (Trait.INSTANT_DEATH in traits or blow.strength >= 2 * troop.toughness)
    slain = slays and not has(board, victim, Trait.ETERNAL_WARRIOR)
    effects = (
        FATAL if slain else blow.damage,
        Trait.CONCUSSIVE in traits,
        Trait.STRIKEDOWN in traits,
    )
    if blow.unstoppable:
        return Injury(NO_COVER, IMPOSSIBLE, IMPOSSIBLE, IMPOSSIBLE, *effects)
    armour = troop.save if troop.save and (blow.ap or NO_SAVE) > troop.save else NO_SAVE
    dodge = troop.dodge_save or (DODGE if Trait.DODGE in kit_of(board, victim).traits else None)
    dodge = dodge if may_dodge and not blow.area else None
    ward = min(troop.invulnerable_save or NO_SAVE, dodge or NO_SAVE)
    shrugs = not slays and not destroys and has(board, victim, Trait.FEEL_NO_PAIN)
    return Injury(
        cover, Check(armour), Check(ward), FEEL_NO_PAIN if shrugs else IMPOSSIBLE, *effects
    )


def lone_hit(board: Board, victim: str, blow: Blow) -> Harm:
    """A hit on one model, against his own Toughness, that nobody else can take for him."""
    troop = troop_of(board, victim)
    if troop.vehicle:
        return harm(board, victim, blow)
    return injury(board, victim, blow).but(wound=to_wound(board, blow, troop.toughness))


def wound(board: Board, victim: str, cause: str, *, saves: bool = True) -> Action[None]:
    """One wound with no Strength behind it, as from Gets Hot or dangerous terrain."""
    if board.state.models[victim].wounds:
        yield from injury(board, victim, Blow(0, unstoppable=not saves)).inflict(
            board, victim, cause
        )


FALLING = Falling(
    lambda board, model, strength, damage: lone_hit(
        board, model, Blow(min(strength, 10), damage=damage, area=True)
    )
)
