"""Packing a scenario or a battle into a bundle. `bundles` opens one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from engine.setup import Scenario
from scenarios import bundles, likenesses, shipped
from scenarios.archives import MOST_MEMBERS, write_zip
from scenarios.campaign import sequel_beside
from scenarios.errors import BadFile


@dataclass(frozen=True)
class Packed:
    files: list[str]
    originals: int
    notes: list[str]


def pack_scenario(
    path: Path, scenario: Scenario, text: bytes, folders: Sequence[Path], *, originals: bool = False
) -> Packed:
    """With the sequels that are in any of the `folders`, and theirs. Raises `BadFile`."""
    return _pack(path, {bundles.MAIN: text}, scenario, folders, originals)


def pack_record(
    path: Path, scenario: Scenario, record: bytes, suffix: str, *, originals: bool = False
) -> Packed:
    return _pack(path, {f"battle{suffix}": record}, scenario, (), originals)


def _pack(
    path: Path, members: dict[str, bytes], first: Scenario, folders: Sequence[Path], originals: bool
) -> Packed:
    scenarios, seen, notes = [first], set[str](), []
    for name in (sequel.scenario for each in scenarios for sequel in each.sequels):
        if not name or name in seen:
            continue
        seen.add(name)
        if file := next(filter(None, (sequel_beside(each, name) for each in folders)), None):
            member = PureWindowsPath(name + ".yaml" * (not file.path.match(f"*{name}"))).as_posix()
            if members.setdefault(member, file.source) != file.source:
                raise BadFile.because(file.path, "a bundle has its own use for this name")
            scenarios.append(file.scenario)
        elif name not in shipped.paths():
            notes.append(f"The sequel '{name}' is not beside the scenario, and is left out.")
    meshes = _originals(scenarios, notes) if originals else {}
    members |= meshes
    if (
        len(members) > MOST_MEMBERS
        or sum(map(len, members.values())) > bundles.MOST_MEGABYTES << 20
    ):
        limit = f"{bundles.MOST_MEGABYTES} MB or {MOST_MEMBERS:,} files"
        raise BadFile.because(path, f"the bundle would be over the limit of {limit}")
    write_zip(path, members)
    return Packed(list(members), len(meshes), notes)


def _originals(scenarios: Iterable[Scenario], notes: list[str]) -> dict[str, bytes]:
    found = {}
    for mesh in dict.fromkeys(m for each in scenarios for m in likenesses.sculptures(each)):
        if mesh.likeness and (packed := likenesses.original(mesh.likeness)):
            found[likenesses.file_name(mesh.likeness)] = packed
        else:
            notes.append(f"Only the coarse solid of '{mesh.name}' is on this machine.")
    return found
