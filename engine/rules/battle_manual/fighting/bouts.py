"""The plan of a hand-to-hand combat. Play rolls it, and previews add it up."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from engine.dice import Check
from engine.odds import mean
from engine.rules.battle_manual.armoury.conditions import condition, drawn_combat
from engine.rules.battle_manual.codex import Board, Weapon
from engine.rules.battle_manual.fighting.attack_dice import Hand, margin_chances
from engine.rules.battle_manual.fighting.blades import FLURRY
from engine.rules.battle_manual.firing.firers import Gun, guns_of, is_out_of_action
from engine.rules.battle_manual.firing.guns import MoveOrFire
from engine.rules.battle_manual.special import Knack
from engine.rules.classic.codex import has, kit_of, troop_of
from engine.rules.classic.combats import (
    UNOPPOSED,
    Casualties,
    Combat,
    Contender,
    Outcomes,
    casualty_chances,
    endings,
    exchange,
    has_charged,
)
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.hitting import to_hit
from engine.rules.classic.marks import Mark
from engine.rules.classic.traits import WeaponTrait
from engine.rules.classic.vehicles import assault
from engine.rules.classic.vehicles.condition import as_damaged
from engine.rules.common.contact import opponents
from engine.rules.common.harm import Harm
from engine.rules.common.heights import is_higher
from engine.rules.common.modifiers import Modifier

FRENZY_BONUS, LANCE_BONUS = 2, 2
CAUSE = "hand-to-hand"


@dataclass(frozen=True)
class Fighter(Contender[Hand]):
    flurry: Harm  # of each of several hits
    first_strikes: tuple[tuple[Check, Harm], ...] = ()
    stuns: bool = False


@dataclass(frozen=True)
class Bout:
    """One model against one."""

    attacker: Fighter
    defender: Fighter
    drawn: bool = False  # whatever the dice

    def hits(self, dice_margin: int) -> int:
        """Hits on the defender, or if negative on the attacker."""
        return 0 if self.drawn else self.attacker.hits_on(self.defender, dice_margin)

    def outcomes(self, wounds: int, attacker_wounds: int) -> Outcomes:
        single, several = defaultdict[int, float](float), defaultdict[int, float](float)
        for margin, chance in margin_chances(self.attacker.hand, self.defender.hand).items():
            (several if abs(hits := self.hits(margin)) > 1 else single)[hits] += chance
        ours, theirs = self.attacker, self.defender
        for left, first in _after_strikes(ours, wounds).items():
            if not left:
                yield 0, attacker_wounds, first
                continue
            for own, second in _after_strikes(theirs, attacker_wounds).items():
                results = [(left, 0, 1.0)]
                if own:
                    results = [*exchange(single, (ours.harm, theirs.harm), left, own)]
                    results += exchange(several, (ours.flurry, theirs.flurry), left, own)
                yield from ((now, his, first * second * then) for now, his, then in results)


def _after_strikes(fighter: Fighter, wounds: int) -> dict[int, float]:
    left: dict[int, float] = {wounds: 1}
    for check, blow in fighter.first_strikes:
        before, left = left, defaultdict(float)
        for have, chance in before.items():
            left[have] += chance * (1 - check.chance)
            for lost, then in enumerate(blow.wounds(have)):
                left[have - lost] += chance * check.chance * then
    return left


def plan_bout(board: Board, combat: Combat, foe: str, earlier: int) -> Bout:
    """`earlier` is how many have already fought the lone model in this round."""
    lone, obstacle = combat.lone, foe in combat.across_obstacle
    if _is_helpless(board, foe) or _is_helpless(board, lone):
        fighters = _unopposed(board, foe, lone), _unopposed(board, lone, foe)
    else:
        defender = _fighter(board, lone, foe, 0, obstacle)
        defender = replace(defender, first_strikes=()) if earlier else defender
        fighters = _fighter(board, foe, lone, earlier, obstacle), defender
    if drawn_combat(board, foe, lone):
        first, second = (replace(each, first_strikes=()) for each in fighters)
        return Bout(first, second, drawn=True)
    return Bout(*fighters)


def _is_helpless(board: Board, model: str) -> bool:
    return assault.is_defenceless(board, model) or not condition(board, model).fights


def _unopposed(board: Board, model: str, foe: str) -> Fighter:
    """No dice are thrown, and each Attack hits what cannot fight back."""
    fighter = _fighter(board, model, foe, 0, obstacle=False)
    hits = fighter.hand.dice * (not _is_helpless(board, model))
    modifiers = (Modifier(UNOPPOSED, hits),) if hits else ()
    return replace(
        fighter, hand=Hand(0, False), modifiers=modifiers, initiative=0, first_strikes=()
    )


def in_hand(board: Board, model: str) -> dict[str, Weapon]:
    """His pistols and hand-to-hand weapons, by their holders. A second alike has its own key."""
    found, carried = {}, as_damaged(board, model).carried
    for index, id in enumerate(board.state.models[model].weapons):
        weapon, holder = board.catalogue.weapons[id], f"{model}/{id}"
        held = weapon.in_melee and any(weapon is each for each in carried)
        if held and not is_out_of_action(board, holder):
            found[f"{holder} {index}" if holder in found else holder] = weapon
    return found


def _fighter(board: Board, model: str, foe: str, earlier: int, obstacle: bool) -> Fighter:
    state, kit, weapons = board.state, as_damaged(board, model), in_hand(board, model).values()
    troop, charging = kit.troop, has_charged(board, model)
    lance = any(Knack.LANCE in weapon.special for weapon in weapons)
    armed = weapons or troop.vehicle or Knack.NATURAL_WEAPONS in kit.traits
    modifiers = {
        "Weapon Skill": _weapon_skill(board, model),
        "frenzied": FRENZY_BONUS * bool(state.mark(Mark.FRENZIED, state.models[model].unit)),
        "charging": charging * (LANCE_BONUS if lance else 1),
        "higher up": is_higher(board, model, foe, board.catalogue.charts.higher_ground),
        "outnumbering": earlier,
        "obstacle": -(charging and obstacle),
        "improvised attack": -(not armed),
    }
    hands = sum(
        1 + (Knack.PAIRED in w.special) for w in weapons if WeaponTrait.TWO_HANDED not in w.special
    )
    blows = _blows(board, model, foe)
    blow = max(blows, key=lambda each: _deadliness(board, foe, _harm(board, model, foe, each)))
    both_on_one = WeaponTrait.TWO_HANDED in blow.traits
    dice = troop.attacks + (troop.mount.attacks if troop.mount else 0) + earlier
    parried = any(WeaponTrait.PARRY in weapon.special for weapon in in_hand(board, foe).values())
    return Fighter(
        model,
        Hand(dice + (hands >= 2 and not both_on_one), parried),
        tuple(Modifier(name, int(value)) for name, value in modifiers.items() if value),
        troop.initiative,
        _harm(board, model, foe, blow),
        _harm(board, model, foe, blow.but(traits=(*blow.traits, FLURRY))),
        () if state.mark(Mark.LOCKED, model) else tuple(_first_strikes(board, model, foe)),
        Knack.STUNS in blow.traits,
    )


def _blows(board: Board, model: str, foe: str) -> list[Blow]:
    """A combat blade lets a basic weapon strike, and a vehicle may be struck with anything."""
    kit, weapons = as_damaged(board, model), list(in_hand(board, model).values())
    if not weapons and Knack.COMBAT_BLADE in kit.traits:
        weapons = [w for w in kit.weapons.values() if w.kind == "basic" and not w.covers_an_area]
    blows = [
        *(Blow.struck(weapon, kit.troop) for weapon in weapons),
        Blow.plain(kit.troop.strength),
    ]
    if troop_of(board, foe).vehicle and not kit.troop.vehicle:
        guns = (
            gun for gun in guns_of(board, model).values() if _serves_on_a_hull(board, model, gun)
        )
        blows += (Blow.shot(gun.weapon, kit.troop).but(area=False) for gun in guns)
    return blows


def _serves_on_a_hull(board: Board, model: str, gun: Gun) -> bool:
    """A grenade or a heavy weapon, unless all that it does is to linger or spread."""
    weapon, odd = gun.weapon, any(rule.changes_harm for rule in gun.rules)
    acts_at_once = odd and not weapon.payload and all(rule.strikes for rule in gun.rules)
    wanted = weapon.kind in ("grenade", "heavy") and bool(weapon.strength or acts_at_once)
    bans = (r.forbids_firing(board, model, gun) for r in gun.rules if not isinstance(r, MoveOrFire))
    return wanted and not is_out_of_action(board, gun.holder) and not any(bans)


def _harm(board: Board, model: str, foe: str, blow: Blow) -> Harm:
    """On a vehicle he picks the place."""
    if not troop_of(board, foe).vehicle:
        return harm(board, foe, blow, board.state.models[model].at)
    return max(assault.choices(board, model, foe, [blow]), key=partial(_deadliness, board, foe))


def _deadliness(board: Board, foe: str, hit: Harm) -> tuple[float, float]:
    wounds = board.state.models[foe].wounds
    return round(mean(hit.wounds(wounds)), 9), round(getattr(hit, "bite", 0), 9)


def _first_strikes(board: Board, model: str, foe: str) -> Iterator[tuple[Check, Harm]]:
    """Digital lasers and mandiblasters shoot before the first round."""
    kit, most = kit_of(board, model), board.catalogue.charts.most_first_strikes
    skill = condition(board, model).ballistic_skill or kit.troop.ballistic_skill
    for weapon in [w for w in kit.carried if Knack.FIRST_STRIKE in w.special][:most]:
        blow = Blow.shot(weapon, kit.troop)
        yield to_hit(7 - skill), harm(board, foe, blow, board.state.models[model].at)


def _weapon_skill(board: Board, model: str) -> int:
    """None against a banshee's charge or when breaking off, and 1 for a router who is caught."""
    state, unit = board.state, board.state.models[model].unit
    foes = opponents(board, model) if state.marks.get(Mark.CHARGING) else []
    screamed = any(has(board, foe, Knack.BANSHEE_MASK) and has_charged(board, foe) for foe in foes)
    if screamed or state.mark(Mark.WITHDRAWING, unit):
        return 0
    skill, dazed = as_damaged(board, model).troop.weapon_skill, condition(board, model).weapon_skill
    return min(
        skill, 1 if state.mark(Mark.BROKEN, unit) else skill, skill if dazed is None else dazed
    )


def combat_chances(board: Board, combat: Combat) -> Casualties:
    def bout(foe: str, earlier: int) -> Callable[[int, int], Outcomes]:
        return plan_bout(board, combat, foe, earlier).outcomes

    ends = endings(board, combat, bout)
    return casualty_chances(ends.items(), board.state.models[combat.lone].wounds)
