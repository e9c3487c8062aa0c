"""A battle in plain words. An event that has no words here passes in silence."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import pairwise
from typing import Any

from app.battle.aftermath import SCARS, cloud_in_words, toll_in_words
from app.battle.dice_words import as_they_fell, stage_of, tally_by_unit, trial_in_words
from app.battle.grammar import agreed, does, grammatical
from app.battle.marches import March
from app.battle.rolls import Handful, handfuls, passed
from app.battle.targets import target_in_words
from app.battle.viewpoint import aim_point, place, seen, unit_places
from app.battle.wording import listed, scoreline, verdict
from engine import events as ev
from engine.analysis import path_length
from engine.board import Board
from engine.state import State
from engine.table.bodies import Bodies, Body
from engine.timeline import Step, Timeline, actions
from models.geometry import Point
from models.words import counted, spaced

ATTACKS = {
    "shooting": "fires on",
    "overwatch": "fires from overwatch on",
    "hand-to-hand": "fights",
    "psychic": "hurls psychic power at",
}
STANCES = {"overwatch": "goes on overwatch"}
WORTH_A_MENTION = 0.3  # inches moved
TOLD_BY_THE_RULES = ("fall", "flee", "thrown")  # paces


class Tone(Enum):
    HEADING = auto()
    DEED = auto()
    DETAIL = auto()
    LOSS = auto()


@dataclass(frozen=True)
class Line:
    text: str
    tone: Tone
    start: int  # the moment at which what it tells of began
    moment: int  # the moment from which it is true
    side: int | None = None
    places: tuple[Point, ...] = ()  # where to look
    dice: tuple[Handful, ...] = ()
    march: March | None = None  # if it tells of a move
    lasting: bool = False  # it tells of something left on the table, or lost from it
    apart: bool = False  # it is small print, but no part of the deed above it


def commentary(
    board: Board[Any],
    events: Sequence[ev.Event],
    viewer: int | None = None,
    boundaries: Collection[int] = (0,),
) -> list[Line]:
    """The lines for events that follow on from this board, as one side or everyone saw them.

    `boundaries` are the moments at which actions begin. Without 0, one was already under way.
    """
    timeline = Timeline(board.state)
    for action in actions(events, boundaries):
        timeline.extend(action)
    return narrate(board, timeline, viewer, under_way=0 not in boundaries)


def narrate(
    board: Board[Any],
    timeline: Timeline,
    viewer: int | None = None,
    start: int = 0,
    under_way: bool = False,
) -> list[Line]:
    """The timeline's first action may be one that was `under_way` before it."""
    lines: list[Line] = []
    for beat in timeline.beats(start):
        first = beat[0].moment - 1
        opens = timeline.boundary_before(first) == first and (first > 0 or not under_way)
        lines += _Teller(board, beat, viewer, opens).lines()
    return joined(lines)


def has_a_heading(board: Board[Any], step: Step) -> bool:
    """It opens one side's turn, or a turn that the sides share."""
    return step.before.turn != step.after.turn if board.rules.shares_turns else step.starts_a_turn


def joined(lines: Iterable[Line]) -> list[Line]:
    """With each run of steps by one unit made into a single line."""
    told: list[Line] = []
    for line in lines:
        if told and told[-1].march and line.march and (whole := told[-1].march.then(line.march)):
            places = told[-1].places + line.places
            told[-1] = replace(told[-1], text=str(whole), places=places, march=whole)
        else:
            told.append(line)
    return told


def headlines(opening_board: Board[Any], events: Sequence[ev.Event]) -> list[str]:
    """Each player's turn in a few lines: who lost what, and to whom."""
    told, deed = [], None
    for line in commentary(opening_board, events):
        if line.tone is Tone.HEADING:
            told.append(line.text)
        elif line.tone is Tone.DEED:
            deed = line
        elif line.tone is Tone.LOSS:
            cause = f"{deed.text} " if deed and deed.start == line.start else ""
            told.append(f"  {cause}{line.text}")
    # A heading with nothing under it goes, and so does the verdict, which callers give in full.
    return [text for text, then in pairwise([*told, ""]) if " " in (text[0], then[:1])]


def attacker_in_words(state: State, attack: ev.Attacked) -> str:
    if attack.kind == "shooting" and attack.target and not attack.lines:
        return "The gun"  # an automatic one, which no model fires
    return state.units[attack.unit].name if attack.unit in state.units else "Something unseen"


def attacker_does(state: State, attack: ev.Attacked, deed: str) -> str:
    name, unit = attacker_in_words(state, attack), state.units.get(attack.unit)
    return does(unit, deed) if unit and unit.name == name else f"{name} {deed}"


class _Teller:
    """Tells one beat, which `opens` its action or not."""

    def __init__(
        self, board: Board[Any], beat: Sequence[Step], viewer: int | None, opens: bool
    ) -> None:
        self.board, self.beat, self.viewer, self.opens = board, beat, viewer, opens
        self.start, self.events = beat[0].moment - 1, [step.event for step in beat]
        self.opening = seen(board, beat[0].before, viewer).state
        self.dice = handfuls(self.events)

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for step in self.beat:
            # The rules may note what has just been told.
            told = {line.text for line in lines if line.tone is Tone.DEED}
            lines += [line for line in self._tell(step) if line.text not in told]
        explained = any(not line.march and line.tone is not Tone.HEADING for line in lines)
        lines = [*self._scatter(), *self._with_the_tally(_once(lines)), *self._losses(explained)]
        if self.dice and not any(line.dice for line in lines):
            lines.append(self._bare_dice())
        return sorted(lines, key=lambda line: line.moment)

    def _line(
        self, step: Step, text: str, tone: Tone, unit: str | None, places: Sequence[Point] = ()
    ) -> Line:
        side = step.after.units[unit].side if unit in step.after.units else None
        where = tuple(places) or unit_places(self.opening, unit)
        return Line(text, tone, self.start, step.moment, side, where, self.dice)

    def _left_behind(self, step: Step, text: str, tone: Tone, at: Point) -> Line:
        return replace(self._line(step, text, tone, None, [at]), lasting=True)

    def _tell(self, step: Step) -> Iterator[Line]:
        state = step.after
        match step.event:
            case ev.PhaseBegan(turn, side) if has_a_heading(self.board, step):
                name, shared = state.sides[side], self.board.rules.shares_turns
                text = f"Turn {turn}: {name}{' first' * shared}"
                yield Line(text, Tone.HEADING, self.start, step.moment, None if shared else side)
            case ev.FirstTurnWon(side):
                text = f"The first turn goes to {state.sides[side]}."
                yield Line(text, Tone.DEED, self.start, step.moment, side, dice=self.dice)
            case ev.Moved() as move:
                yield from self._move(step, move)
            case ev.Attacked() as attack:
                yield self._attack(step, attack)
            case ev.Rolled() as roll if not stage_of(roll) and passed(roll) is not None:
                words = partial(trial_in_words, roll, self.events)
                line = self._dice(step, roll.unit, words)
                yield from [line] * bool(line.text)
            case ev.Marked(name, values) if name in STANCES:
                yield from self._stance(step, name, values)
            case ev.Left(models, aboard):
                yield from self._departure(step, models, aboard)
            case ev.Noted(text, unit, aside) if not self._is_unseen(step, unit):
                tone = Tone.DETAIL if aside or self._in_the_wake(step) else Tone.DEED
                line = self._line(step, grammatical(text, state), tone, unit)
                yield replace(line, apart=tone is Tone.DETAIL and self._is_a_stranger(step, unit))
            case ev.CloudChanged(id, cloud) if cloud and id not in step.before.clouds:
                text = cloud_in_words(self.board, cloud)
                yield self._left_behind(step, text, Tone.DETAIL, cloud.at)
            case ev.Split(unit, part) if not (
                self.board.rules.on_decks or self._is_unseen(step, part.id)
            ):
                deed = f"leaves {counted(len(part.models), 'model')} behind."
                yield self._line(step, does(state.units[unit], deed), Tone.DEED, unit)
            case ev.Announced(text):
                yield self._line(step, text, Tone.DEED, None)
            case ev.PieceChanged(piece, changes, destroyed) if destroyed or changes is None:
                yield from self._ruin(step, piece)
            case ev.PieceChanged(piece, {"kind": kind}) if kind in SCARS:
                table = self.board.with_state(state).table
                where = table.pieces[piece].origin(table.ground)
                yield self._left_behind(step, SCARS[kind], Tone.DETAIL, where)
            case ev.Scored():
                yield self._line(step, f"Score: {scoreline(state)}.", Tone.DETAIL, None)
            case ev.Ended(winner, cause):
                if cause:
                    yield self._line(step, cause, Tone.DETAIL, None)
                yield Line(verdict(state), Tone.HEADING, self.start, step.moment, winner)

    def _in_the_wake(self, step: Step) -> bool:
        """Does the step follow an attack or a collapse in its beat?"""
        earlier = self.beat[: step.moment - self.start]
        return any(isinstance(each.event, ev.Attacked | ev.PieceChanged) for each in earlier)

    def _is_a_stranger(self, step: Step, unit: str | None) -> bool:
        """As the unit that is about to fire is to the attack before its own."""
        so_far = self.events[: step.moment - self.start]
        return unit is not None and unit not in _units_in(step.after, so_far)

    def _dice(self, step: Step, unit: str | None, words: Callable[[str], str]) -> Line:
        """`words` is given the name of the unit that they concern, if the viewer may know it."""
        earlier = self.events[: step.moment - self.start]
        first = self.opens and all(isinstance(each, ev.Rolled | ev.Marked) for each in earlier)
        apart, name = first or self._is_a_stranger(step, unit), self._name(step, unit)
        return replace(self._line(step, words(name), Tone.DETAIL, name and unit), apart=apart)

    def _name(self, step: Step, unit: str | None) -> str:
        return step.after.units[unit].name if unit and not self._is_unseen(step, unit) else ""

    def _is_unseen(self, step: Step, unit: str | None) -> bool:
        """Is the unit on the table without the viewer's knowing where?"""
        known = seen(self.board, step.after, self.viewer).state
        return bool(unit_places(step.after, unit)) and not unit_places(known, unit)

    def _move(self, step: Step, move: ev.Moved) -> Iterator[Line]:
        now = seen(self.board, step.after, self.viewer)
        paths = {id: path for id, path in move.paths.items() if place(now.state, id)}
        if not paths or move.pace in TOLD_BY_THE_RULES:
            return
        unit, ends = step.after.units[move.unit], [path[-1] for path in paths.values()]
        if not any(place(step.before, id) for id in paths):
            carried = any(step.before.models[id].aboard for id in paths)
            deed = "deploys." if not step.after.turn else "disembarks." if carried else "arrives."
            if self.board.rules.on_decks and step.after.turn and move.pace == "walk":
                deed = "comes on board."
            yield self._line(step, does(unit, deed), Tone.DEED, move.unit, ends)
            if not self.board.rules.on_decks:
                return
        march = March.along(now, move.unit, move.pace, paths)
        standing = (step.before.models[id] for id in paths if place(step.before, id))
        turned = any(move.facings[model.id] != model.facing for model in standing)
        if march.inches >= WORTH_A_MENTION or (turned and self.board.rules.on_decks):
            places = [path[0] for path in paths.values()] + ends
            yield replace(self._line(step, str(march), Tone.DEED, move.unit, places), march=march)

    def _attack(self, step: Step, attack: ev.Attacked) -> Line:
        state = self.opening
        target = target_in_words(self.board, step.after if attack.target else state, attack)
        spot = aim_point(self.board.with_state(step.before), attack) if not attack.target else None
        verb = "throws grenades at" if attack.thrown else ATTACKS.get(attack.kind, "attacks")
        deed = f"{verb} {target}"
        pairs = [(place(state, a), place(state, b) or spot) for a, b in attack.lines]
        ranges = [
            self._between_bases(a, b, line)
            for (a, b), line in zip(pairs, attack.lines, strict=True)
            if a and b
        ]
        if ranges and attack.kind != "hand-to-hand":
            deed += f" at {self.board.rules.length_in_words(min(ranges, key=path_length))}"
        deed += f" ({attack.weapon.lower()})" if attack.weapon else ""
        text = f"{attacker_does(state, attack, deed)}."
        places = [at for pair in pairs for at in pair if at]
        places = places or [*unit_places(state, attack.unit), *filter(None, [spot])]
        return self._line(step, text, Tone.DEED, attack.unit, places)

    def _between_bases(self, start: Point, end: Point, ids: Sequence[str]) -> Sequence[Point]:
        """A line as long as the range, which on decks is counted from square to square."""
        if self.board.rules.on_decks:
            return start, end
        models = self.opening.models
        ends = Bodies.of([start, end], [models[id].body if id in models else Body(0) for id in ids])
        return (0, 0, 0), (float(ends.gaps(ends)[0, 1]), 0, 0)

    def _stance(self, step: Step, mark: str, values: dict[str, float]) -> Iterator[Line]:
        state = seen(self.board, step.after, self.viewer).state
        for unit in values:
            if unit in state.units and state.mark(mark, unit) > step.before.mark(mark, unit):
                text = does(state.units[unit], f"{STANCES[mark]}.")
                yield self._line(step, text, Tone.DEED, unit)

    def _departure(self, step: Step, models: Sequence[str], aboard: str | None) -> Iterator[Line]:
        state = step.before
        carrier = state.units[state.models[aboard].unit].name if aboard else None
        left = "the ship" if self.board.rules.on_decks else "the table"
        deed = f"boards {carrier}." if carrier else f"leaves {left}."
        for unit in dict.fromkeys(state.models[m].unit for m in models if place(self.opening, m)):
            yield self._line(step, does(state.units[unit], deed), Tone.DEED, unit)

    def _ruin(self, step: Step, piece: str) -> Iterator[Line]:
        table = self.board.with_state(step.before).table
        if piece in table.pieces:
            kind = spaced(table.pieces[piece].kind)
            text = agreed(f"The {kind}", "is destroyed.", plural=kind.endswith("s"))
            yield self._left_behind(step, text, Tone.LOSS, table.pieces[piece].origin(table.ground))

    def _scatter(self) -> Iterator[Line]:
        strays = [
            (step, step.event.aimed_at, step.event.template.at)
            for step in self.beat
            if isinstance(step.event, ev.Landed) and step.event.aimed_at
        ]
        if strays:
            inches = [f'{math.dist(aim[:2], at[:2]):.0f}"' for _, aim, at in strays]
            shots = f"{len(strays)} shots" if len(strays) > 1 else "The shot"
            places = [place for _, *ends in strays for place in ends]
            text = agreed(shots, f"scatters {listed(inches)}.", plural=len(strays) > 1)
            yield self._line(strays[-1][0], text, Tone.DETAIL, None, places)

    def _with_the_tally(self, lines: list[Line]) -> list[Line]:
        """The tally waits for its last die, and what came of the earlier ones waits for it."""
        if not (rolled := [step for step in self.beat if stage_of(step.event)]):
            return lines
        first, last = rolled[0].moment, rolled[-1].moment
        lead = self.beat[0].event
        target = lead.target if isinstance(lead, ev.Attacked) else None
        text = tally_by_unit(self.events, target, partial(self._name, self.beat[0]))
        tally = self._line(rolled[-1], text, Tone.DETAIL, None, unit_places(self.opening, target))
        if isinstance(lead, ev.Attacked) and lead.kind == "hand-to-hand":
            return [*lines, tally]  # the bouts come first, as their hits are what it counts
        return [tally] + [
            replace(line, moment=last)
            if line.tone is Tone.DETAIL and first < line.moment < last
            else line
            for line in lines
        ]

    def _bare_dice(self) -> Line:
        """Dice reach the tray with a line, so those that led to no other have their own."""
        last = [step for step in self.beat if isinstance(step.event, ev.Rolled)][-1]
        first, *others = self.dice
        unit, *rivals = {roll.unit for roll in first.rolls}

        def words(whose: str) -> str:
            return " ".join([as_they_fell(first, whose), *map(as_they_fell, others)])

        return self._dice(last, None if rivals else unit, words)

    def _losses(self, explained: bool) -> Iterator[Line]:
        """They name their cause unless another line has `explained` them."""
        hurt: dict[str, dict[str, Step]] = defaultdict(dict)
        for step in self.beat:
            if isinstance(step.event, ev.Wounded) and step.event.model in self.opening.models:
                model = step.before.models[step.event.model]
                if step.event.wounds_left < model.wounds:
                    hurt[model.unit][model.id] = step
        # Losses are told after the dice, however early in a volley they came.
        last = next(
            (s for s in reversed(self.beat) if _is_part_of_the_tally(s.event)), self.beat[0]
        )
        for unit, steps in hurt.items():
            places = [at for model in steps if (at := place(self.opening, model))]
            text = toll_in_words(self.board, last.after, unit, list(steps))
            if not explained:
                causes = {
                    s.event.cause: None for s in steps.values() if isinstance(s.event, ev.Wounded)
                }
                text = f"{text.removesuffix('.')} ({listed(list(causes)).replace('-', ' ')})."
            yield self._line(last, text, Tone.LOSS, unit, places)


def _once(lines: Sequence[Line]) -> list[Line]:
    """What happens again and again is told once, with its count."""
    times, last = Counter(line.text for line in lines), {line.text: line for line in lines}
    return [
        replace(line, text=f"{line.text.removesuffix('.')} (×{times[line.text]}).")
        if times[line.text] > 1
        else line
        for line in lines
        if last[line.text] is line
    ]


def _units_in(state: State, events: Sequence[ev.Event]) -> Iterator[str | None]:
    """Those that attack, are attacked or are wounded."""
    for event in events:
        match event:
            case ev.Attacked(_, attacker, target, lines):
                yield from (attacker, target)
                fighters = (id for line in lines for id in line if id in state.models)
                yield from (state.models[id].unit for id in fighters)
            case ev.Wounded(model):
                yield state.models[model].unit


def _is_part_of_the_tally(event: ev.Event) -> bool:
    return isinstance(event, ev.Wounded) or bool(stage_of(event))
