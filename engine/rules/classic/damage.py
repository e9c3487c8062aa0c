"""Core 7: wounding, saving throws, casualties and falling."""

from functools import lru_cache

from engine.actions import Action, mark
from engine.dice import CERTAIN, IMPOSSIBLE, ONE, Check, Dice
from engine.events import Wounded
from engine.frozen import Frozen
from engine.odds import Chances
from engine.rules.classic.codex import Board, Troop, Weapon, edition, kit_of, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.temper import is_heedless
from engine.rules.classic.traits import Trait, WeaponTrait
from engine.rules.classic.vehicles.armour import plan_strike
from engine.rules.common.harm import Harm, wound_chances
from engine.rules.common.heights import Falling
from models.geometry import Point

CATCHING_FIRE = Check(4)


class Blow(Frozen, frozen=True):
    """One hit, before it is known on whom."""

    strength: int
    save_modifier: int = 0
    damage: Dice = ONE
    traits: tuple[str, ...] = ()  # of the weapon
    area: bool = False  # from a blast or a template
    melee_weapon: bool = False  # one with a Strength of its own, which bites deeper into armour
    twin: bool = False  # from linked barrels, so it strikes one location of a vehicle twice
    no_save: bool = False  # by armour; a field may still stop it

    @classmethod
    def plain(cls, strength: int, damage: Dice = ONE) -> "Blow":
        """7.2: with no save modifier of its own, it has the one that goes with its Strength."""
        return cls(strength, max(-6, min(0, 3 - strength)), damage)

    @classmethod
    def shot(cls, weapon: Weapon, user: Troop) -> "Blow":
        strength, area = weapon.strength or user.strength, weapon.covers_an_area
        return cls(strength, weapon.save_modifier, weapon.damage, weapon.special, area)

    @classmethod
    def struck(cls, weapon: Weapon, user: Troop) -> "Blow":
        """6.1.5: the better of the weapon's figures and its user's. Force adds his mastery."""
        bonus = user.mastery * (WeaponTrait.FORCE in weapon.special)
        own = cls.plain(min(user.strength + bonus, 10))
        inert = (WeaponTrait.IGNITES,) if user.mastery else (WeaponTrait.IGNITES, WeaponTrait.FORCE)
        return own.but(
            strength=max(own.strength, weapon.strength or 0),
            save_modifier=min(own.save_modifier, weapon.save_modifier),
            damage=weapon.damage,
            traits=tuple(name for name in weapon.special if name not in inert),
            melee_weapon=weapon.kind == "melee" and weapon.strength is not None,
        )


class Injury(Frozen, frozen=True):
    """Harm to something that lives."""

    wound: Check
    save: Check
    damage: Dice
    field: Check = IMPOSSIBLE
    burns: int = 0  # the Strength of the flames that may catch
    frightens: bool = False

    def wounds(self, most: int) -> Chances:
        return _wound_chances(self, most)

    @property
    def bite(self) -> float:
        """The chance that it wounds, saved or not."""
        return self.wound.chance

    def gets_through(self, victim: str) -> Action[tuple[bool, bool]]:
        """Whether it bit, and whether it then beat his field and his armour."""
        if not (yield from self.wound.roll("to wound", victim)):
            return False, False
        shielded = yield from self.field.roll("field save", victim)
        return True, not shielded and not (yield from self.save.roll("to save", victim))

    def inflict(self, board: Board, victim: str, cause: str) -> Action[bool]:
        """Returns whether it bit."""
        bit, unsaved = yield from self.gets_through(victim)
        if unsaved:
            left = board.state.models[victim].wounds
            # The dice could not save a model that the least of them would kill.
            least = self.damage.count + self.damage.plus
            lost = left if left <= least else (yield from self.damage.roll("wounds"))
            yield Wounded(victim, max(left - lost, 0), cause)
        if self.frightens:  # 8.2 c
            yield from mark(Mark.MUST_TEST, [board.state.models[victim].unit])
        yield from self.ignite(board, victim)
        return bit

    def ignite(self, board: Board, victim: str) -> Action[None]:
        at_risk = self.burns and board.state.models[victim].wounds
        if at_risk and (yield from CATCHING_FIRE.roll("to catch fire", victim)):
            yield from mark(Mark.BURNING, [victim], self.burns)


@lru_cache(maxsize=4096)
def _wound_chances(injury: Injury, most: int) -> Chances:
    through = injury.wound.chance * (1 - injury.field.chance) * (1 - injury.save.chance)
    return wound_chances(through, injury.damage, most)


def harm(board: Board, victim: str, blow: Blow, origin: Point | None = None) -> Harm:
    """Every hit comes through here. `origin` is where it comes from, if anywhere."""
    return edition(board).harm(board, victim, blow, origin)


def usual_harm(board: Board, victim: str, blow: Blow, origin: Point | None = None) -> Harm:
    if troop_of(board, victim).vehicle:
        return plan_strike(board, victim, blow, origin, injury)
    return injury(board, victim, blow)


def injury(board: Board, victim: str, blow: Blow) -> Injury:
    kit = kit_of(board, victim)
    banished = WeaponTrait.FORCE in blow.traits and Trait.DAEMON in kit.traits
    need = board.catalogue.charts.to_wound[min(blow.strength, 10) - 1][kit.troop.toughness - 1]
    save = edition(board).armour_save(board, victim, blow)
    return Injury(
        CERTAIN if banished or WeaponTrait.ALWAYS_WOUNDS in blow.traits else Check(need),
        IMPOSSIBLE if banished or blow.no_save else save,
        blow.damage,
        Check(kit.field) if kit.field else IMPOSSIBLE,
        burns=blow.strength * (WeaponTrait.IGNITES in blow.traits),
        frightens=Trait.FEAR in blow.traits and not _is_fearless(board, victim),
    )


def _is_fearless(board: Board, model: str) -> bool:
    """8.3.1, 8.4 and 8.5 e."""
    frightful = not kit_of(board, model).traits.isdisjoint((Trait.FEAR, Trait.TERROR))
    return frightful or is_heedless(board, board.state.models[model].unit)


def _landing(board: Board, model: str, strength: int, damage: Dice) -> Harm:
    return harm(board, model, Blow.plain(strength, damage))


FALLING = Falling(_landing)
fall, fall_odds = FALLING.fall, FALLING.odds
