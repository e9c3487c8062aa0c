"""Core 6.1 and 6.2: the plan of a hand-to-hand combat. Play rolls it, and previews add it up."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement, cycle

from engine.odds import Chances, Odds, listed, mean, total
from engine.rules.second_edition.codex import Board, troop_of, weapons_of
from engine.rules.second_edition.contact import Contacts
from engine.rules.second_edition.damage import ONE, Harm, harm, modifier_for
from engine.rules.second_edition.marks import Mark
from engine.rules.second_edition.special import Modifier
from engine.table.bodies import TOLERANCE


def dice_score(faces: Sequence[int]) -> int:
    """The best die, plus each 6 after the first, less the 1s, which count for the opponent."""
    return max(faces, default=0) + max(faces.count(6) - 1, 0) - faces.count(1)


@dataclass(frozen=True)
class Hand:
    """A fighter's attack dice, and the parries that his opponent has left to use on them."""

    dice: int
    parried: int
    parry_from: int

    def split(self, faces: Sequence[int]) -> tuple[list[int], int]:
        """The dice that stand, and how many are rolled again."""
        ordered = sorted(faces, reverse=True)
        again = sum(face >= self.parry_from for face in ordered[: self.parried])
        return ordered[again:], again


@cache
def _throws(dice: int) -> list[tuple[list[int], float]]:
    """Every unordered throw, with its chance."""
    throws = []
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = math.factorial(dice) / math.prod(map(math.factorial, Counter(faces).values()))
        throws.append((list(faces), orders / 6**dice))
    return throws


@cache
def _score_chances(hand: Hand) -> dict[int, float]:
    scores: dict[int, float] = defaultdict(float)
    for faces, chance in _throws(hand.dice):
        kept, again = hand.split(faces)
        for fresh, then in _throws(again):
            scores[dice_score(kept + fresh)] += chance * then
    return scores


@dataclass(frozen=True)
class Fighter:
    id: str
    hand: Hand
    modifiers: tuple[Modifier, ...]  # Weapon Skill among them
    initiative: int
    harm: Harm  # to his opponent

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)


@dataclass(frozen=True)
class Bout:
    """One model against one."""

    attacker: Fighter
    defender: Fighter

    def hits(self, attack_score: int, defence_score: int) -> int:
        """Hits on the defender, or if negative on the attacker. Initiative wins a tie by one."""
        margin = attack_score + self.attacker.bonus - defence_score - self.defender.bonus
        quicker = self.attacker.initiative - self.defender.initiative
        return margin or (quicker > 0) - (quicker < 0)

    def hit_chances(self) -> dict[int, float]:
        chances: dict[int, float] = defaultdict(float)
        for attack, first in _score_chances(self.attacker.hand).items():
            for defence, second in _score_chances(self.defender.hand).items():
                chances[self.hits(attack, defence)] += first * second
        return chances


@dataclass(frozen=True)
class Combat:
    """One model against each of his opponents in turn."""

    lone: str
    opponents: tuple[str, ...]
    across_obstacle: frozenset[str] = frozenset()


def plan_bout(
    board: Board, attacker: str, defender: str, earlier: int = 0, obstacle: bool = False
) -> Bout:
    """`earlier` is how many have already fought the defender in this round."""
    return Bout(
        _fighter(board, attacker, defender, earlier, obstacle),
        _fighter(board, defender, attacker, 0, obstacle),
    )


def _fighter(board: Board, model: str, foe: str, earlier: int, obstacle: bool) -> Fighter:
    state, charts = board.state, board.catalogue.charts
    troop, weapons = troop_of(board, model), weapons_of(board, model)
    own, theirs = state.models[model].at, state.models[foe].at
    assert own and theirs
    charging = bool(state.mark(Mark.CHARGING, state.models[model].unit))
    modifiers = [
        Modifier("Weapon Skill", 0 if _fleeing(board, model) else troop.weapon_skill),
        Modifier("charging", charging),
        Modifier("higher up", own[2] - theirs[2] >= charts.higher_ground - TOLERANCE),
        Modifier("encumbered", -any(weapon.kind == "heavy" for weapon in weapons)),
        Modifier("obstacle", -(charging and obstacle)),
        Modifier("outnumbering", earlier),
    ]
    in_hand = [weapon for weapon in weapons if weapon.in_melee]
    dice = troop.attacks + (len(in_hand) >= 2) + earlier
    parried = max(_parries(board, foe) - _parries(board, model), 0)

    victim, wounds, strength = troop_of(board, foe), state.models[foe].wounds, troop.strength
    blows = [harm(board, victim, strength, modifier_for(strength), ONE)] + [
        harm(
            board,
            victim,
            max(strength, weapon.strength or 0),
            min(modifier_for(strength), weapon.save_modifier),
            weapon.damage,
        )
        for weapon in in_hand
    ]
    return Fighter(
        model,
        Hand(dice, parried, charts.parry_from),
        tuple(Modifier(name, int(value)) for name, value in modifiers if value),
        troop.initiative,
        max(blows, key=lambda blow: mean(blow.wounds(wounds))),
    )


def _fleeing(board: Board, model: str) -> bool:
    """6.4: a broken model fights only to get away, with no Weapon Skill and no parry."""
    return bool(board.state.mark(Mark.BROKEN, board.state.models[model].unit))


def _parries(board: Board, model: str) -> int:
    if _fleeing(board, model):
        return 0
    return min(2, sum(rule.parries for weapon in weapons_of(board, model) for rule in weapon.rules))


def prowess(board: Board, model: str) -> int:
    troop = troop_of(board, model)
    return troop.weapon_skill + troop.attacks


def combats(board: Board, contacts: Contacts) -> list[Combat]:
    """Divides a melee so that each combat has one model on one side, and everyone fights.

    By default the weakest opponent goes first, which leaves the best bonus to the best fighter.
    """
    foes = Counter(model for pair in contacts for model in pair)
    kept = []
    # The most entangled pairs are parted first, which leaves as many duels as it can.
    for a, b in sorted(contacts, key=lambda pair: -min(foes[pair[0]], foes[pair[1]])):
        if foes[a] > 1 and foes[b] > 1:
            foes.subtract((a, b))
        else:
            kept.append((a, b))

    groups: dict[str, dict[str, bool]] = {}
    for a, b in sorted(kept, key=list(contacts).index):
        a_is_lone = foes[a] > 1 or (foes[b] == 1 and board.state.side_of(b) == board.state.active)
        lone, other = (a, b) if a_is_lone else (b, a)
        groups.setdefault(lone, {})[other] = contacts[a, b]
    return [
        Combat(
            lone,
            tuple(sorted(others, key=lambda model: prowess(board, model))),
            frozenset(model for model, across in others.items() if across),
        )
        for lone, others in groups.items()
    ]


def _wounds_left(blow: Harm, hits: int, wounds: int) -> dict[int, float]:
    left: dict[int, float] = {wounds: 1}
    for _ in range(hits):
        before, left = left, defaultdict(float)
        for have, chance in before.items():
            for lost, then in enumerate(blow.wounds(have)):
                left[have - lost] += chance * then
    return left


def _outcomes(bout: Bout, wounds: int, attacker_wounds: int) -> Iterator[tuple[int, bool, float]]:
    """The defender's wounds left, whether the attacker dies, and the chance of both."""
    for hits, chance in bout.hit_chances().items():
        if hits >= 0:
            for left, then in _wounds_left(bout.attacker.harm, hits, wounds).items():
                yield left, False, chance * then
        else:
            for left, then in _wounds_left(bout.defender.harm, -hits, attacker_wounds).items():
                yield wounds, not left, chance * then


def combat_chances(board: Board, combat: Combat) -> tuple[Chances, Chances]:
    """The casualties of the lone model's side, and those of his opponents."""
    models = board.state.models
    outcomes: dict[tuple[int, int], float] = {(models[combat.lone].wounds, 0): 1}
    for earlier, foe in enumerate(combat.opponents):
        bout = plan_bout(board, foe, combat.lone, earlier, foe in combat.across_obstacle)
        before, outcomes = outcomes, defaultdict(float)
        for (wounds, slain), chance in before.items():
            results = _outcomes(bout, wounds, models[foe].wounds) if wounds else [(0, False, 1.0)]
            for left, dies, then in results:
                outcomes[left, slain + dies] += chance * then
    lone: dict[int, float] = defaultdict(float)
    others: dict[int, float] = defaultdict(float)
    for (wounds, slain), chance in outcomes.items():
        lone[not wounds] += chance
        others[slain] += chance
    return listed(lone), listed(others)


def odds_for(board: Board, unit: str, planned: Iterable[Combat]) -> Odds:
    """The enemies killed and the friends lost in those of the combats that the unit is in."""
    kills, losses = [], []
    for combat in planned:
        units = [board.state.models[model].unit for model in (combat.lone, *combat.opponents)]
        if unit in units:
            lone, others = combat_chances(board, combat)
            kills.append(others if units[0] == unit else lone)
            losses.append(lone if units[0] == unit else others)
    return Odds(total(kills), total(losses))


def melee_odds(board: Board, unit: str, target: str) -> Odds:
    """Models pair off in order, and those left over double up from the first again."""
    fewer, more = sorted((board.members(unit), board.members(target)), key=len)
    pairs = dict.fromkeys(zip(more, cycle(fewer), strict=False), False)
    return odds_for(board, unit, combats(board, pairs))
