"""Core 6.2: dividing a melee into combats, fighting them and adding up their chances."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, Generic, NamedTuple, Self, TypeVar

from engine.actions import Action, mark
from engine.events import Attacked, Noted
from engine.odds import Chances, Odds, listed, mean, total
from engine.rules.classic.codex import Board, edition, troop_of
from engine.rules.classic.labels import choose_model
from engine.rules.classic.marks import Mark
from engine.rules.common.contact import Contacts, contacts
from engine.rules.common.harm import Harm, wounds_left
from engine.rules.common.modifiers import Modifier
from models.words import counted

MOST_IN_CONTACT = 6
UNOPPOSED = "unopposed"  # the name of the modifier that stands for hits on the helpless

Outcomes = Iterator[tuple[int, int, float]]
"""Of a bout: the wounds left to the defender and to the attacker, and the chance of both."""

Ending = tuple[int, int, int]
"""Of a combat: the lone model's wounds left, the opponents that he slays and all that they lose."""

Hand = TypeVar("Hand")


@dataclass(frozen=True)
class Combat:
    """One model against each of his opponents in turn."""

    lone: str
    opponents: tuple[str, ...]
    across_obstacle: frozenset[str] = frozenset()


class Casualties(NamedTuple):
    """Of one combat."""

    lone: Chances
    opponents: Chances
    lone_wounds: float  # lost on average
    opponents_wounds: float


@dataclass(frozen=True)
class Contender(Generic[Hand]):
    """One model in a bout. Each edition has its own kind of `hand` of dice."""

    id: str
    hand: Hand
    modifiers: tuple[Modifier, ...]  # Weapon Skill among them
    initiative: int
    harm: Harm  # of a single hit on his opponent

    @cached_property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def hits_on(self, other: Self, dice_margin: int) -> int:
        """If negative, the hits that he takes. Initiative wins a tie by one."""
        quicker = self.initiative - other.initiative
        return dice_margin + self.bonus - other.bonus or (quicker > 0) - (quicker < 0)


class Throw(NamedTuple):
    """What a fighter's dice came to."""

    fighter: Contender[Any]
    parts: Sequence[Modifier]

    @property
    def dice(self) -> int:
        return sum(part.value for part in self.parts)

    @property
    def score(self) -> int:
        return self.dice + self.fighter.bonus

    def described(self, board: Board) -> str:
        parts = ", ".join(
            str(each) for each in (*self.parts, *self.fighter.modifiers) if each.value
        )
        return f"{board.numbered(self.fighter.id)}, on {self.score}" + f" ({parts})" * bool(parts)


def verdict(board: Board, attack: Throw, defence: Throw, hits: int) -> Noted:
    """Of a bout. Negative hits are on the attacker."""
    winner, loser = (attack, defence) if hits >= 0 else (defence, attack)
    if (
        hits
        and not loser.score
        and any(each.name == UNOPPOSED for each in winner.fighter.modifiers)
    ):
        striker, struck = (board.numbered(each.fighter.id) for each in (winner, loser))
        text = f"{striker} strikes {struck}, which cannot fight back: {counted(abs(hits), 'hit')}."
        return Noted(text, board.state.models[winner.fighter.id].unit)
    text = (
        f"{winner.described(board)}, {'beats' if hits else 'draws with'} {loser.described(board)}"
    )
    if hits:
        text += ", by Initiative" * (winner.score == loser.score) + f": {counted(abs(hits), 'hit')}"
    return Noted(f"{text}.", board.state.models[winner.fighter.id].unit)


def prowess(board: Board, model: str) -> int:
    troop = troop_of(board, model)
    return troop.weapon_skill + troop.attacks


def has_charged(board: Board, model: str) -> bool:
    """One who was in the fight already has not, whatever the rest of his squad did."""
    state = board.state
    return bool(
        state.mark(Mark.CHARGING, state.models[model].unit) and state.mark(Mark.SPEED, model)
    )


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


def exchange(
    hits: Mapping[int, float], blows: tuple[Harm, Harm], wounds: int, attacker_wounds: int
) -> Outcomes:
    """From the chance of so many hits, negative on the attacker, and his blow and the other's."""
    for count, chance in hits.items():
        if count >= 0:
            for left, then in wounds_left(blows[0], count, wounds).items():
                yield left, attacker_wounds, chance * then
        else:
            for left, then in wounds_left(blows[1], -count, attacker_wounds).items():
                yield wounds, left, chance * then


def endings(
    board: Board, combat: Combat, bout: Callable[[str, int], Callable[[int, int], Outcomes]]
) -> dict[Ending, float]:
    """`bout` is given a foe and how many came before him, and then the wounds of the two."""
    models = board.state.models
    outcomes: dict[Ending, float] = {(models[combat.lone].wounds, 0, 0): 1}
    for earlier, foe in enumerate(combat.opponents):
        fought = cache(partial(_summed, bout(foe, earlier), models[foe].wounds))
        before, outcomes = outcomes, defaultdict(float)
        for (wounds, slain, dealt), chance in before.items():
            for (left, foes_left), then in fought(wounds).items():
                lost = models[foe].wounds - foes_left
                outcomes[left, slain + (not foes_left), dealt + lost] += chance * then
    return outcomes


def casualty_chances(ends: Iterable[tuple[Ending, float]], lone_wounds: int) -> Casualties:
    lone, others = defaultdict[int, float](float), defaultdict[int, float](float)
    taken = given = 0.0
    for (wounds, slain, dealt), chance in ends:
        lone[not wounds] += chance
        others[slain] += chance
        taken, given = taken + (lone_wounds - wounds) * chance, given + dealt * chance
    return Casualties(listed(lone), listed(others), taken, given)


def _summed(
    bout: Callable[[int, int], Outcomes], foes_wounds: int, wounds: int
) -> dict[tuple[int, int], float]:
    results: dict[tuple[int, int], float] = defaultdict(float)
    for left, foes_left, chance in bout(wounds, foes_wounds) if wounds else [(0, foes_wounds, 1)]:
        results[left, foes_left] += chance
    return results


def odds_for(board: Board, unit: str, planned: Iterable[Combat]) -> Odds:
    """The enemies killed and the friends lost in those of the combats that the unit is in."""
    models, kills, losses = board.state.models, [], []
    wounds, hardy = 0.0, False
    for combat in planned:
        units = [models[model].unit for model in (combat.lone, *combat.opponents)]
        if unit in units:
            ends, alone = edition(board).combat_chances(board, combat), units[0] == unit
            kills.append(ends.opponents if alone else ends.lone)
            losses.append(ends.lone if alone else ends.opponents)
            wounds += ends.opponents_wounds if alone else ends.lone_wounds
            foes = combat.opponents if alone else [combat.lone]
            hardy |= any(models[foe].wounds > 1 for foe in foes)
    return Odds(total(kills), total(losses), wounds=wounds if hardy else None)


def melee_odds(board: Board, unit: str, target: str) -> Odds:
    """Models pair off in order, and those left over double up, as many as could touch him."""
    fewer, more = sorted((board.members(unit), board.members(target)), key=len)
    pairs = dict.fromkeys(zip(more, fewer * MOST_IN_CONTACT, strict=False), False)
    return odds_for(board, unit, combats(board, pairs))


def next_combat(board: Board) -> Combat | None:
    fought = board.state.marks.get(Mark.FOUGHT, {}).keys()
    waiting = {pair: across for pair, across in contacts(board).items() if fought.isdisjoint(pair)}
    return next(iter(combats(board, waiting)), None)


def announce(board: Board, combat: Combat) -> Attacked:
    """The first unit to fight bears the odds of the whole combat."""
    expected = round(mean(edition(board).combat_chances(board, combat)[0]), 3)
    return _attack(board, combat.lone, combat.opponents, expected)


def _attack(board: Board, lone: str, foes: Sequence[str], expected: float) -> Attacked:
    """By those of the foes who are in the first one's unit."""
    models = board.state.models
    unit = models[foes[0]].unit
    lines = tuple((foe, lone) for foe in foes if models[foe].unit == unit)
    return Attacked("hand-to-hand", unit, models[lone].unit, lines, expected)


def fight_in_turn(
    board: Board, combat: Combat, bout: Callable[[str, int], Action[None]]
) -> Action[None]:
    """`bout` is given a foe and how many came before him. It marks the victors.

    Each unit is announced as it takes over, so that a kill goes to the one that made it.
    """
    lone, waiting = combat.lone, list(combat.opponents)
    announced = board.state.models[waiting[0]].unit
    for earlier in range(len(waiting)):
        foe = yield from _next_to_fight(board, waiting)
        waiting.remove(foe)
        if (fighter := board.state.models[foe]).at:
            if fighter.unit != announced:
                announced = fighter.unit
                standing = (other for other in waiting if board.state.models[other].at)
                yield _attack(board, lone, [foe, *standing], 0)
            yield from bout(foe, earlier)
        if not board.state.models[lone].at:
            yield from mark(Mark.VICTOR, [foe])
            return
    if not any(board.state.models[foe].wounds for foe in combat.opponents):
        yield from mark(Mark.VICTOR, [lone])


def _next_to_fight(board: Board, waiting: list[str]) -> Action[str]:
    """6.2: the outnumbering player picks."""
    question = "Who fights next? Each later fighter gains a die and +1."
    return choose_model(board, board.state.side_of(waiting[0]), question, waiting)
