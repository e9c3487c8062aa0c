"""Saves and replays. Both are gzipped lines of JSON: a header, and then the battle.

The header carries the scenario with its resolved catalogue and options, so a record opens on any
machine and is untouched by later changes to the troops.
"""

import gzip
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from engine.battle import Battle, Progress
from engine.board import Board
from engine.events import AnyEvent, Event
from engine.problems import Invalid
from engine.session import NO_MINUTES, Minutes
from engine.state import State
from engine.timeline import Reason, Timeline, actions
from models.imported.sculpture import gathered
from scenarios import bundles
from scenarios.disk import write_atomically
from scenarios.errors import BadFile, explained
from scenarios.outdated import as_of_today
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
    rules: str
    players: tuple[str, ...]
    state: State  # as far as the record goes


def is_record(path: Path) -> bool:
    if bundles.is_bundle(path):
        return bundles.names_a_record(bundles.main_member(path))
    with explained(path, "read"), path.open("rb") as file:
        return file.read(2) == _GZIP_MAGIC or bundles.names_a_record(path)


def names_a_save(path: Path) -> bool:
    """By its suffix, or by that of the file which its bundle opens as."""
    name = bundles.main_member(path) if bundles.is_bundle(path) else path
    return name.suffix.lower() == SAVE_SUFFIX


def is_replay(path: Path) -> bool:
    """In a file of its own, as against a save, a bundle or any other packed file."""
    with suppress(BadFile), _intact(path):
        return not bundles.is_bundle(path) and _unpack(path)[0].highground == "replay"
    return False


def _header(kind: Kind, opening: Board[Any], seed: int, players: Sequence[str]) -> bytes:
    scenario = gathered(opening.scenario.model_dump(mode="json"))
    scenario["table"]["light"] = opening.scenario.tabletop().light  # which on decks goes unwritten
    scenario["house_rules"] = opening.catalogue.model_dump(mode="json")
    scenario["options"] = opening.options.model_dump(mode="json")
    return _line(_Header(kind, FORMAT, scenario, tuple(players), seed, opening.state))


def _opening(battle: Battle) -> Board[Any]:
    return battle.board.with_state(battle.opening)


def _line(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def save_text(battle: Battle, players: Sequence[str], minutes: Minutes = NO_MINUTES) -> bytes:
    """Before it is packed, as is `replay_text`."""
    header = _header("save", _opening(battle), battle.seed, players)
    return header + _line((battle.progress(), minutes))


def replay_text(replay: Replay) -> bytes:
    timeline = replay.timeline
    lines = [*timeline.reasons, *actions(timeline.events, timeline.boundaries)]
    header = _header("replay", replay.board, replay.seed, replay.players)
    return header + b"".join(map(_line, lines))


def write_save(
    path: Path, battle: Battle, players: Sequence[str], minutes: Minutes = NO_MINUTES
) -> None:
    write_atomically(path, gzip.compress(save_text(battle, players, minutes), mtime=0))


class Recorder:
    """Writes a replay as its battle goes, so that a crash loses only the action under way.

    It keeps all that it has packed, so after a failure the next write makes the file whole again.
    """

    def __init__(
        self,
        path: Path,
        battle: Battle,
        players: Sequence[str],
        boundaries: Sequence[int] = (),
        *,
        failed: Callable[[BadFile], object] | None = None,
    ) -> None:
        """`boundaries` are where the battle's actions so far ended.

        `failed` hears when writing stops working. Without it, that raises `BadFile`.
        """
        self.path, self.battle, self._boundaries = path, battle, boundaries
        self.failure: BadFile | None = None  # while the file is behind the battle
        self._failed, self._told, self._written = failed, 0, 0
        self._packer = zlib.compressobj(wbits=_GZIP_WINDOW)
        header = _header("replay", _opening(battle), battle.seed, players)
        self._packed = bytearray(self._packer.compress(header))
        battle.listen(self._append)

    def flush(self) -> bool:
        """Returns whether the file is up to date."""
        try:
            if not self._extended():
                write_atomically(self.path, bytes(self._packed))
        except BadFile as error:
            if not self._failed:
                raise
            was_working, self.failure = not self.failure, error
            if was_working:
                self._failed(error)
            return False
        self._written, self.failure = len(self._packed), None
        return True

    def _extended(self) -> bool:
        """Only a file that is as it was left, since it may have been cut short or deleted."""
        with suppress(OSError):
            if self._written and self.path.stat().st_size == self._written:
                with self.path.open("ab") as file:
                    file.write(self._packed[self._written :])
                return True
        return False

    def _append(self, events: Sequence[Event], state: State) -> None:
        reasons, self._told = self.battle.reasons[self._told :], len(self.battle.reasons)
        lines = b"".join(map(_line, [*reasons, *actions(events, self._boundaries)]))
        self._boundaries = ()  # after the first hearing, actions come one at a time
        if lines or not self._written:
            flush = zlib.Z_FINISH if state.over else zlib.Z_SYNC_FLUSH
            self._packed += self._packer.compress(lines) + self._packer.flush(flush)
            self.flush()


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
        name, rules = (str(header.scenario[key]) for key in ("name", "rules"))
        return Outcome(name, rules, header.players, state)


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
    scenario, catalogue = as_of_today(header.scenario)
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
