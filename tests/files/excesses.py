"""Files that are each past one stated limit, with what the refusal must say."""

import gzip
import json
from collections.abc import Callable
from typing import NamedTuple

from scenarios import BadFile
from scenarios.armies import read_army
from scenarios.battlescribe import read_list
from scenarios.reading import read
from scenarios.records import read_replay, read_save
from tests.battlescribe import lists

READERS = {".yaml": read, ".army": read_army, ".hgsave": read_save, ".hgreplay": read_replay}
READERS |= dict.fromkeys((".ros", ".rosz", ".json", ".cat"), read_list)
MEGABYTE = 2**20


class Excess(NamedTuple):
    suffix: str
    cause: str
    content: Callable[[], bytes]


def refusal(path):
    try:
        READERS[path.suffix](path)
    except BadFile as error:
        return str(error)
    return "it was accepted"


def units(number, each):
    return (
        "[" + ", ".join(f"{{id: u{n}, {each}}}".replace("#", str(n)) for n in range(number)) + "]"
    )


def typed(suffix, cause, text):
    return Excess(suffix, cause, lambda: text().encode())


def laughs():
    levels = (f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 10)}]" for n in range(1, 12))
    return "\n".join(["k0: &k0 [1]", *levels])


def packed(piece, megabytes):
    """One gzip stream, as a record is."""
    return gzip.compress(piece * (megabytes * MEGABYTE // len(piece)), 1)


def entities():
    levels = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
    return f'<!DOCTYPE roster [<!ENTITY e0 "ha">{levels}]><roster name="&e11;"/>'


def horde(mobs, each):
    mob = lists.pick("Mob", lists.MARINE, n=each)
    return json.dumps(lists.roster(lists.SECOND, lists.pick("Horde", *[mob] * mobs)))


def tangle():
    """Each entry must have two of the next."""
    twice = ([lists.link(f"e{n + 1}", least=1)] * 2 for n in range(30))
    entries = [lists.entry(f"e{n}", *links) for n, links in enumerate(twice)]
    keys = {"entryLinks": [lists.link("e0")], "sharedSelectionEntries": entries}
    return json.dumps({"catalogue": lists.SECOND | keys})


HORDE = "profile: gretchin, count: 100"
WALL = "- {kind: wall, at: [1, 1]}\n"
EXCESSES = {
    "table": typed(".yaml", "equal to 240", lambda: "table: {size: [241, 48]}"),
    "models": typed(
        ".yaml", "at most 2000 models", lambda: f"sides: [{{name: A, units: {units(21, HORDE)}}}]"
    ),
    "thousands of units": typed(
        ".yaml", "at most 2000", lambda: f"sides: [{{name: A, units: {units(9000, HORDE)}}}]"
    ),
    "pieces": typed(".yaml", "at most 5000", lambda: "terrain:\n" + WALL * 5001),
    "values": typed(".yaml", "more than 200,000 values", lambda: "terrain:\n" + WALL * 500_000),
    "file size": typed(".yaml", "limit of 16 MB", lambda: "#" * 17 * MEGABYTE),
    "aliases": typed(".yaml", "more than 200,000 values", laughs),
    "aliased text": typed(
        ".yaml", "aliases add up", lambda: f"a: &a {'x' * MEGABYTE}\nb: [{'*a, ' * 9000}]"
    ),
    "nesting": typed(".yaml", "nested more than 32", lambda: "name: " + "[" * 100_000),
    "mistakes": typed(
        ".yaml",
        "unknown profile",
        lambda: f"sides: [{{name: A, units: {units(2000, 'profile: grot-#')}}}]",
    ),
    "an army's models": typed(
        ".army", "at most 2000 models", lambda: f"name: A\nunits: {units(21, HORDE)}"
    ),
    "an army's mistakes": typed(
        ".army", "unknown profile", lambda: f"name: A\nunits: {units(2000, 'profile: grot-#')}"
    ),
    "an army's aliases": typed(".army", "more than 200,000 values", laughs),
    "an army's size": typed(".army", "limit of 2 MB", lambda: "#" * 3 * MEGABYTE),
    "a replay's size": Excess(".hgreplay", "limit of 64 MB", lambda: packed(b" ", 70)),
    "a replay's events": Excess(".hgreplay", "300,000 events", lambda: packed(b"\n", 8)),
    "a save's values": Excess(".hgsave", "1,000,000 values", lambda: packed(b"[],", 8)),
    "a save's nesting": Excess(
        ".hgsave", "it is damaged", lambda: gzip.compress(b'{"a":' + b"[" * 100_000 + b"\n")
    ),
    "a roster's entities": typed(".ros", "declares a document type or entities", entities),
    "a roster's elements": typed(".ros", "400,000 elements", lambda: "<a/>" * 500_000),
    "a roster's nesting": typed(".ros", "nested more than 100", lambda: "<roster>" * 50_000),
    "a roster's nesting in JSON": typed(".json", "nested more than 100", lambda: "[" * 100_000),
    "a roster's archive": Excess(".rosz", "16 MB", lambda: lists.zipped(b" " * 20 * MEGABYTE)),
    "a roster's models": typed(".json", "2000 models", lambda: horde(500, 1500)),
    "a catalogue's links": typed(".cat", "link to one another without end", tangle),
}
