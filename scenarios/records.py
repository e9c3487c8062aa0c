"""Saves and replays. Both are gzipped lines of JSON: a header, and then the battle.

The header carries the scenario with its resolved catalogue, so a record opens on any machine and
is untouched by later changes to the troops.
"""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from engine.battle import Battle, Progress
from engine.board import Board
from engine.events import AnyEvent, Event
from engine.problems import Invalid, validate
from engine.rules import rule_set
from engine.session import NO_MINUTES, Minutes
from engine.setup import Scenario
from engine.state import State
from engine.timeline import Reason, Timeline, actions
from models.imported.sculpture import gathered
from scenarios import bundles
from scenarios.disk import write_atomically
from scenarios.errors import BadFile, explained
from scenarios.soundness import check_progress, check_record, check_sides, over_the_limit

FORMAT = 1
SAVE_SUFFIX, REPLAY_SUFFIX = bundles.RECORD_SUFFIXES
MOST_MEGABYTES = 64  # unpacked

Kind = Literal["save", "replay"]
_GZIP_MAGIC, _GZIP_WINDOW = b"\x1f\x8b", 31
_SAVED = msgspec.json.Decoder(tuple[Progress, Minutes])
_ACTION = msgspec.json.Decoder(list[AnyEvent] | Reason)


class _Label(Struct):
    """What every format will start with."""

    highground: Kind
    format: int


class _Header(_Label):
    scenario: dict[str, Any]
    players: tuple[str, ...]
    seed: int
    opening: State


@dataclass(frozen=True, eq=False)
class Replay:
    board: Board[Any]  # as the battle opened
    timeline: Timeline
    players: tuple[str, ...]
    seed: int


@dataclass(frozen=True, eq=False)
class Save:
    battle: Battle
    players: tuple[str, ...]
    rewound: bool  # the rules have changed, so the action under way starts again
    minutes: Minutes = NO_MINUTES


@dataclass(frozen=True, eq=False)
class Outcome:
    title: str
    players: tuple[str, ...]
    state: State  # as far as the record goes


def is_record(path: Path) -> bool:
    if bundles.is_bundle(path):
        return bundles.main_member(path).suffix in bundles.RECORD_SUFFIXES
    with explained(path, "read"), path.open("rb") as file:
        return file.read(2) == _GZIP_MAGIC or path.suffix in bundles.RECORD_SUFFIXES


def _header(kind: Kind, battle: Battle, players: Sequence[str]) -> bytes:
    scenario = gathered(battle.board.scenario.model_dump(mode="json"))
    scenario["house_rules"] = battle.board.catalogue.model_dump(mode="json")
    return _line(_Header(kind, FORMAT, scenario, tuple(players), battle.seed, battle.opening))


def _line(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def write_save(
    path: Path, battle: Battle, players: Sequence[str], minutes: Minutes = NO_MINUTES
) -> None:
    text = _header("save", battle, players) + _line((battle.progress(), minutes))
    write_atomically(path, gzip.compress(text, mtime=0))


class Recorder:
    """Writes a replay as its battle goes, so that a crash loses only the action under way."""

    def __init__(
        self, path: Path, battle: Battle, players: Sequence[str], boundaries: Sequence[int] = ()
    ) -> None:
        """`boundaries` are where the battle's actions so far ended."""
        self.path, self._boundaries = path, boundaries
        self._packer = zlib.compressobj(wbits=_GZIP_WINDOW)
        write_atomically(path, self._packed(_header("replay", battle, players), last=False))
        self._reasons, self._told = battle.reasons, 0
        battle.listen(self._append)

    def _append(self, events: Sequence[Event], state: State) -> None:
        reasons, self._told = self._reasons[self._told :], len(self._reasons)
        lines = b"".join(map(_line, [*reasons, *actions(events, self._boundaries)]))
        self._boundaries = ()  # after the first hearing, actions come one at a time
        if lines:
            with explained(self.path, "written"), self.path.open("ab") as file:
                file.write(self._packed(lines, last=state.over))

    def _packed(self, text: bytes, last: bool) -> bytes:
        flush = zlib.Z_FINISH if last else zlib.Z_SYNC_FLUSH
        return self._packer.compress(text) + self._packer.flush(flush)


def read_replay(path: Path) -> Replay:
    """A save reads as a replay of its battle so far."""
    with _intact(path):
        header, lines = _unpack(path)
        board, timeline = _board(header), _timeline(header, lines)
        check_record(board, header.players, timeline)
        return Replay(board, timeline, header.players, header.seed)


def read_outcome(path: Path) -> Outcome:
    """Much quicker than reading the replay, as it builds no table."""
    with _intact(path):
        header, lines = _unpack(path)
        state = _timeline(header, lines).latest
        check_sides(state, header.players)
        return Outcome(str(header.scenario["name"]), header.players, state)


def read_save(path: Path) -> Save:
    with _intact(path):
        header, lines = _unpack(path)
        if header.highground != "save":
            raise BadFile.because(path, "this is a replay, which can be watched but not resumed")
        board, (progress, minutes) = _board(header), _SAVED.decode(lines[0])
        check_progress(progress)
        check_record(board, header.players, Timeline(header.opening, progress.events))
        battle, exact = Battle.resume(board, header.seed, progress)
    return Save(battle, header.players, not exact, minutes)


def _unpack(path: Path) -> tuple[_Header, list[bytes]]:
    unpacker, limit = zlib.decompressobj(_GZIP_WINDOW), MOST_MEGABYTES * 2**20
    text = unpacker.decompress(bundles.contents(path, MOST_MEGABYTES), limit)
    if unpacker.unconsumed_tail:
        raise BadFile.because(path, f"it unpacks to over the limit of {MOST_MEGABYTES} MB")
    if excess := over_the_limit(text):
        raise BadFile.because(path, excess)
    # What follows the last line break is an action that was cut off.
    if not (lines := text.split(b"\n")[:-1]):
        raise ValueError("it ends before its battle begins")
    if (format := msgspec.json.decode(lines[0], type=_Label).format) != FORMAT:
        raise BadFile.because(path, f"it is format {format}; this Highground reads format {FORMAT}")
    return msgspec.json.decode(lines[0], type=_Header), lines[1:]


def _board(header: _Header) -> Board[Any]:
    scenario = validate(Scenario, header.scenario)
    # Not merged over today's catalogue, which might add to it.
    catalogue = validate(rule_set(scenario.rules).catalogue_type, scenario.house_rules)
    return Board(scenario, catalogue, scenario.lazy_table(), header.opening)


def _timeline(header: _Header, lines: Sequence[bytes]) -> Timeline:
    recorded: Sequence[Sequence[Event] | Reason]
    if header.highground == "save":
        progress, minutes = _SAVED.decode(lines[0])
        recorded = actions(progress.events, minutes.boundaries)
    else:
        recorded = [_ACTION.decode(line) for line in lines]
    timeline = Timeline(header.opening)
    for action in recorded:
        if isinstance(action, Reason):
            timeline.reasons.append(action)
        else:
            timeline.extend(action)
    return timeline


@contextmanager
def _intact(path: Path) -> Iterator[None]:
    try:
        yield
    except Invalid as error:
        cause = f"its scenario cannot be used: {error.problems[0].message}"
        raise BadFile.because(path, cause) from None
    except (zlib.error, ValueError, LookupError, RecursionError, msgspec.MsgspecError) as error:
        cause = f"it is damaged, or is not a Highground save or replay ({str(error)[:200]})"
        raise BadFile.because(path, cause) from None
