"""Core 6.1 and 6.2: the plan of a hand-to-hand combat. Play rolls it, and previews add it up."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations_with_replacement, product

from engine.events import Marked
from engine.odds import mean
from engine.rules.classic.codex import troop_of
from engine.rules.classic.combats import (
    UNOPPOSED,
    Casualties,
    Combat,
    Contender,
    Ending,
    Outcomes,
    casualty_chances,
    endings,
    exchange,
    has_charged,
)
from engine.rules.classic.damage import Blow, harm
from engine.rules.classic.marks import Mark
from engine.rules.classic.temper import hated_by
from engine.rules.classic.traits import WeaponTrait
from engine.rules.classic.vehicles import assault
from engine.rules.classic.vehicles.condition import as_damaged
from engine.rules.common.heights import is_higher
from engine.rules.common.modifiers import Modifier
from engine.rules.second_edition.codex import Board, Weapon
from engine.rules.second_edition.firing.firers import why_not_fired


def read_dice(faces: Sequence[int]) -> list[Modifier]:
    """The best die, plus each 6 after the first, less the 1s, which count for the opponent."""
    return [
        Modifier("best die", max(faces, default=0)),
        Modifier("critical", max(faces.count(6) - 1, 0)),
        Modifier("fumbled", -faces.count(1)),
    ]


def dice_score(faces: Sequence[int]) -> int:
    return sum(part.value for part in read_dice(faces))


@dataclass(frozen=True)
class Hand:
    """A fighter's attack dice, and the parries that his opponent has left to use on them."""

    dice: int
    parried: int
    parry_from: int
    rerolls_below: int = 0  # 8.6: hatred rolls his poor dice again, before any parry

    def split(self, faces: Sequence[int]) -> tuple[list[int], int]:
        """The dice that stand, and how many are rolled again. No parry is used to his profit."""
        ordered = sorted(faces, reverse=True)
        most = sum(face >= self.parry_from for face in ordered[: self.parried])
        again = min(range(most, -1, -1), key=lambda n: _mean_score(tuple(ordered[n:]), n))
        return ordered[again:], again


@cache
def _mean_score(kept: tuple[int, ...], again: int) -> float:
    return round(sum(dice_score([*kept, *fresh]) * chance for fresh, chance in _throws(again)), 9)


@cache
def _throws(dice: int, rerolls_below: int = 0) -> list[tuple[list[int], float]]:
    """Every unordered throw, with its chance."""
    throws, again = [], max(rerolls_below - 1, 0) / 6
    one_die = {face: ((face >= rerolls_below) + again) / 6 for face in range(1, 7)}
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = math.factorial(dice) / math.prod(map(math.factorial, Counter(faces).values()))
        throws.append((list(faces), orders * math.prod(one_die[face] for face in faces)))
    return throws


@cache
def _score_chances(hand: Hand) -> dict[int, float]:
    scores: dict[int, float] = defaultdict(float)
    for faces, chance in _throws(hand.dice, hand.rerolls_below):
        kept, again = hand.split(faces)
        for fresh, then in _throws(again):
            scores[dice_score(kept + fresh)] += chance * then
    return scores


@cache
def _margin_chances(first: Hand, second: Hand) -> dict[int, float]:
    """By how much the first one's dice beat the second's."""
    margins: dict[int, float] = defaultdict(float)
    for score, chance in _score_chances(first).items():
        for rival, then in _score_chances(second).items():
            margins[score - rival] += chance * then
    return margins


@dataclass(frozen=True)
class Fighter(Contender[Hand]):
    helpless: bool = False


@dataclass(frozen=True)
class Bout:
    """One model against one."""

    attacker: Fighter
    defender: Fighter

    def hits(self, attack_score: int, defence_score: int) -> int:
        """Hits on the defender, or if negative on the attacker."""
        return self.attacker.hits_on(self.defender, attack_score - defence_score)

    def hit_chances(self) -> dict[int, float]:
        chances: dict[int, float] = defaultdict(float)
        for margin, chance in _margin_chances(self.attacker.hand, self.defender.hand).items():
            chances[self.attacker.hits_on(self.defender, margin)] += chance
        return chances


def plan_bout(
    board: Board, attacker: str, defender: str, earlier: int = 0, obstacle: bool = False
) -> Bout:
    """`earlier` is how many have already fought the defender in this round."""
    if assault.is_defenceless(board, attacker) or assault.is_defenceless(board, defender):
        return Bout(_unopposed(board, attacker, defender), _unopposed(board, defender, attacker))
    return Bout(
        _fighter(board, attacker, defender, earlier, obstacle),
        _fighter(board, defender, attacker, 0, obstacle),
    )


def _unopposed(board: Board, model: str, foe: str) -> Fighter:
    """10.3: no dice are thrown, and each Attack hits a vehicle that cannot fight back."""
    fighter = _fighter(board, model, foe, 0, obstacle=False)
    hits = fighter.hand.dice * (not assault.is_defenceless(board, model))
    modifiers = (Modifier(UNOPPOSED, hits),) if hits else ()
    return Fighter(model, Hand(0, 0, 0), modifiers, 0, fighter.harm)


def _fighter(board: Board, model: str, foe: str, earlier: int, obstacle: bool) -> Fighter:
    state, charts, kit = board.state, board.catalogue.charts, as_damaged(board, model)
    troop, charging = kit.troop, has_charged(board, model)
    modifiers = [
        Modifier("Weapon Skill", _weapon_skill(board, model)),
        Modifier("charging", charging),
        Modifier("higher up", is_higher(board, model, foe, charts.higher_ground)),
        Modifier("encumbered", -any(w.kind == "heavy" for w in kit.carried) * (not troop.vehicle)),
        Modifier("obstacle", -(charging and obstacle)),
        Modifier("outnumbering", earlier),
    ]
    in_hand = [weapon for weapon in _grip(board, model, foe) if weapon.in_melee]
    blows = [Blow.plain(troop.strength), *(Blow.struck(weapon, troop) for weapon in in_hand)]
    harms = [harm(board, foe, blow, state.models[model].at) for blow in blows]
    if assault.is_defenceless(board, foe) and not troop.vehicle:
        blows += assault.point_blank(board, model, partial(_is_handy, board, model))
    harms = assault.choices(board, model, foe, blows) if troop_of(board, foe).vehicle else harms
    return Fighter(
        model,
        _hand(board, model, foe, earlier),
        tuple(Modifier(name, int(value)) for name, value in modifiers if value),
        troop.initiative,
        max(harms, key=lambda each: round(mean(each.wounds(state.models[foe].wounds)), 9)),
        helpless=bool(state.mark(Mark.INCAPACITATED, model)),
    )


def _grip(board: Board, model: str, foe: str) -> Sequence[Weapon]:
    """All that he carries, or a two-handed weapon alone if that strikes this foe the hardest."""
    kit, victim = as_damaged(board, model), board.state.models[foe]
    great = [w for w in kit.carried if w.in_melee and WeaponTrait.TWO_HANDED in w.special]
    if not great:
        return kit.carried

    def wounds(weapon: Weapon) -> float:
        hit = harm(board, foe, Blow.struck(weapon, kit.troop), board.state.models[model].at)
        return round(mean(hit.wounds(victim.wounds)), 9)

    others = [weapon for weapon in kit.carried if weapon not in great]
    best = max([*(weapon for weapon in others if weapon.in_melee), *great], key=wounds)
    return [best] if best in great else others


def _is_handy(board: Board, model: str, gun: Weapon) -> bool:
    """10.3: he can fire it, or clamp it on, at arm's length."""
    return "move-or-fire" not in gun.special and not why_not_fired(board, model, gun)


def _hand(board: Board, model: str, foe: str, earlier: int) -> Hand:
    state, charts, kit = board.state, board.catalogue.charts, as_damaged(board, model)
    troop, unit = kit.troop, state.models[model].unit
    stupid, frenzied = state.mark(Mark.STUPID, unit), state.mark(Mark.FRENZIED, unit)
    attacks = troop.attacks * (2 if frenzied else 1)
    attacks += troop.mount.attacks if troop.mount and not stupid else 0
    both_hands = sum(weapon.in_melee for weapon in _grip(board, model, foe)) >= 2
    hates = troop_of(board, foe).army in hated_by(board, unit, [model])
    first_round = not state.mark(Mark.LOCKED, model)
    return Hand(
        dice=0 if state.mark(Mark.FORGOT, model) else attacks + both_hands + earlier,
        parried=max(_parries(board, foe, model) - _parries(board, model, foe), 0),
        parry_from=charts.parry_from,
        rerolls_below=charts.hatred_rerolls_below if hates and first_round else 0,
    )


def _weapon_skill(board: Board, model: str) -> int:
    """6.4: none for a broken model, which fights only to get away. 8.2: half for one afraid."""
    state, skill = board.state, as_damaged(board, model).troop.weapon_skill
    if state.mark(Mark.BROKEN, unit := state.models[model].unit):
        return 0
    return math.ceil(skill / 2) if state.mark(Mark.AFRAID, unit) else skill


def _parries(board: Board, model: str, foe: str) -> int:
    state, unit = board.state, board.state.models[model].unit
    wild = state.mark(Mark.BROKEN, unit) or state.mark(Mark.FRENZIED, unit)
    if wild or state.mark(Mark.FORGOT, model):
        return 0
    return min(2, sum(WeaponTrait.PARRY in weapon.special for weapon in _grip(board, model, foe)))


def forgetful(board: Board, combat: Combat) -> list[str]:
    """8.4 a: those who may forget to fight. The rider of a stupid mount does not."""
    state, models = board.state, (*combat.opponents, combat.lone)
    stupid = (model for model in models if state.mark(Mark.STUPID, state.models[model].unit))
    return [model for model in stupid if not troop_of(board, model).mount]


def _outcomes(bout: Bout, wounds: int, attacker_wounds: int) -> Outcomes:
    if bout.defender.helpless or bout.attacker.helpless:
        yield (0, attacker_wounds, 1.0) if bout.defender.helpless else (wounds, 0, 1.0)
        return
    blows = bout.attacker.harm, bout.defender.harm
    yield from exchange(bout.hit_chances(), blows, wounds, attacker_wounds)


def _endings(board: Board, combat: Combat) -> dict[Ending, float]:
    def bout(foe: str, earlier: int) -> Callable[[int, int], Outcomes]:
        across = foe in combat.across_obstacle
        return partial(_outcomes, plan_bout(board, foe, combat.lone, earlier, across))

    return endings(board, combat, bout)


def combat_chances(board: Board, combat: Combat) -> Casualties:
    stupid, ends = forgetful(board, combat), []
    for forgets in product((0, 1), repeat=len(stupid)):  # each is as likely as not
        case = board.supposing(Marked(Mark.FORGOT, dict(zip(stupid, forgets, strict=True))))
        ends += [(end, chance / 2 ** len(stupid)) for end, chance in _endings(case, combat).items()]
    return casualty_chances(ends, board.state.models[combat.lone].wounds)
