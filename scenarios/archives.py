"""The one reader of zip files. It unpacks into memory, so no member's name is ever a path."""

import io
import zipfile
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path

from scenarios.disk import read_bytes, write_atomically
from scenarios.errors import BadFile, explained

MOST_MEMBERS = 2000
_MAGIC, _DIRECTORY_ENTRY = b"PK\x03\x04", b"PK\x01\x02"
_CHANCE_ENTRIES = 50  # packed data may hold an entry's four bytes by chance


def is_zip(path: Path) -> bool:
    with explained(path, "read"), path.open("rb") as file:
        return file.read(len(_MAGIC)) == _MAGIC


def read_zip(
    path: Path, most_megabytes: int, wanted: Callable[[str], bool] = lambda name: True
) -> dict[str, bytes]:
    """The `wanted` files by name. The limit holds both packed and unpacked. Raises `BadFile`."""
    data = read_bytes(path, most_megabytes)
    crowded = BadFile.because(path, f"the archive holds over the limit of {MOST_MEMBERS:,} files")
    # Listing a million members would take many seconds.
    if data.count(_DIRECTORY_ENTRY) > MOST_MEMBERS + _CHANCE_ENTRIES:
        raise crowded
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if len(archive.infolist()) > MOST_MEMBERS:
                raise crowded
            members = [m for m in archive.infolist() if _is_content(m) and wanted(m.filename)]
            if sum(member.file_size for member in members) > most_megabytes * 2**20:
                raise BadFile.because(path, f"it unpacks to over the limit of {most_megabytes} MB")
            return {member.filename: _unpacked(path, archive, member) for member in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise BadFile.because(path, f"it is damaged, or is not a zip file ({error})") from None


def write_zip(path: Path, members: Mapping[str, bytes]) -> None:
    """The same members give the same bytes. Raises `BadFile`."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    write_atomically(path, packed.getvalue())


def _is_content(member: zipfile.ZipInfo) -> bool:
    """macOS adds a second file of its own for each that it packs."""
    return not member.filename.endswith("/") and not member.filename.startswith("__MACOSX/")


def _unpacked(path: Path, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise BadFile.because(path, "the archive is locked with a password")
    # Python cannot stop the other methods part-way, so they could fill the memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadFile.because(path, "the archive is not packed in the usual way (Deflate)")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
