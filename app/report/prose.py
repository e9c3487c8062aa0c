"""Each side's turn as a paragraph: the moves in a sentence, and the fighting by who met whom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, groupby
from typing import Any

from app.battle.aftermath import losses_in_words
from app.battle.commentary import ATTACKS, Line, Tone, attacker_does, attacker_in_words
from app.battle.grammar import does
from app.battle.targets import target_in_words
from app.battle.wording import listed
from app.watch.key_moments import MAULING
from engine import events as ev
from engine.analysis import fallen
from engine.board import Board
from engine.state import Model, State
from engine.timeline import Step, Timeline

HAND_TO_HAND, SHOOTING = "hand-to-hand", ("shooting", "overwatch")


@dataclass(frozen=True)
class Sentence:
    text: str
    grave: bool = False  # it tells of heavy loss


@dataclass(frozen=True)
class Passage:
    turn: int
    side: int | None  # None before the first turn
    sentences: list[Sentence]


@dataclass(eq=False)
class _Exchange:
    """Every attack of one kind between two units in one side's turn."""

    attack: ev.Attacked
    target: str  # in words
    dead: list[Model] = field(default_factory=list)
    aftermath: list[str] = field(default_factory=list)  # what it did to the table

    @property
    def told(self) -> bool:
        return bool(self.dead or self.aftermath or self.attack.piece)


def passages(board: Board[Any], timeline: Timeline, lines: Sequence[Line]) -> Iterator[Passage]:
    """`lines` is the battle's commentary, from which whatever is not fighting is taken."""
    said = {start: list(run) for start, run in groupby(lines, lambda line: line.start)}
    turns = groupby(timeline.beats(), lambda beat: (beat[0].after.turn, beat[0].after.active))
    for (turn, side), beats in turns:
        if sentences := list(_sentences(board, list(beats), said)):
            yield Passage(turn, side if turn else None, sentences)


def _sentences(
    board: Board[Any], beats: Sequence[Sequence[Step]], said: dict[int, list[Line]]
) -> Iterator[Sentence]:
    story: list[_Exchange | Line] = []
    exchanges: dict[object, _Exchange] = {}
    moves = set()
    for beat in beats:
        lead, lines = beat[0].event, said.get(beat[0].moment - 1, [])
        if isinstance(lead, ev.Attacked):
            pair = (lead.unit, lead.target or lead.piece)
            key = lead.kind, frozenset(pair) if lead.kind == HAND_TO_HAND else (pair, lead.weapon)
            if key not in exchanges:
                exchanges[key] = _Exchange(lead, target_in_words(board, beat[0].after, lead))
                story.append(exchanges[key])
            exchanges[key].dead += fallen(beat)
            exchanges[key].aftermath += [line.text for line in lines if line.lasting]
        elif not (isinstance(lead, ev.Moved) and lead.pace == "follow-up"):
            story += [line for line in lines if line.tone in (Tone.DEED, Tone.LOSS)]
            moves |= set(lines[:1] if isinstance(lead, ev.Moved) else ())

    state = beats[-1][-1].after
    for moving, run in groupby(story, lambda item: isinstance(item, Line) and item in moves):
        items = list(run)
        if moving:
            yield _moves([item for item in items if isinstance(item, Line)])
        else:
            yield from _deeds(board, state, items)


def _moves(lines: Sequence[Line]) -> Sentence:
    """A unit that moves twice running is named once."""
    clauses = []
    for name, run in groupby(lines, lambda line: line.march and line.march.name):
        first, *rest = (line.text.removesuffix(".") for line in run)
        if name:
            clauses.append(", then ".join([first, *(t.removeprefix(f"{name} ") for t in rest)]))
        else:
            clauses += [first, *rest]
    return Sentence(f"{listed(clauses)}.")


def _deeds(board: Board[Any], state: State, items: list[_Exchange | Line]) -> Iterator[Sentence]:
    """The shooting that came to nothing is told once, after the rest of it."""
    shooting = [i for i in items if isinstance(i, _Exchange) and i.attack.kind in SHOOTING]
    missers = dict.fromkeys(attacker_in_words(state, i.attack) for i in shooting if not i.told)
    verbs = cycle(("cutting down", "killing", "felling"))
    for item in items:
        if isinstance(item, Line):
            yield Sentence(item.text, item.tone is Tone.LOSS)
        elif item.told or item not in shooting:
            grave = len(item.dead) >= MAULING or any(model.leader for model in item.dead)
            yield Sentence(_exchange(board, state, item, next(verbs)), grave)
            yield from map(Sentence, dict.fromkeys(item.aftermath))
        if missers and item is shooting[-1]:
            fire = "Other fire" if any(each.told for each in shooting) else "Fire"
            yield Sentence(f"{fire} from {listed(list(missers))} kills nobody.")


def _exchange(board: Board[Any], state: State, exchange: _Exchange, killing: str) -> str:
    attack, name = exchange.attack, attacker_in_words(state, exchange.attack)
    target = exchange.target
    tolls = {
        unit: losses_in_words(board, [model for model in exchange.dead if model.unit == unit])
        for unit in dict.fromkeys(model.unit for model in exchange.dead)
    }
    opening = attacker_does(state, attack, f"{ATTACKS.get(attack.kind, 'attacks')} {target}")
    opening += f" ({attack.weapon.lower()})" if attack.weapon else ""
    if attack.kind == HAND_TO_HAND:
        opening = f"{name} and {target} fight hand to hand"
    elif attack.piece and board.rules.on_decks and not tolls:
        return f"{opening}{'' if exchange.aftermath else ', to no effect'}."
    elif list(tolls) == [attack.target]:
        if len(state.units[attack.target or ""].models) == 1:
            return f"{opening} for a kill."
        return f"{opening}, {killing} {next(iter(tolls.values()))}."
    if not tolls:
        return f"{opening}, and nobody falls."
    units = {state.units[unit]: toll for unit, toll in tolls.items()}
    losses = [does(u, f"loses {units[u]}" if u.models[1:] else "falls") for u in units]
    return f"{opening}: {'; '.join(losses)}."
