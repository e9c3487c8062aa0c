"""The one reader of zip files. It unpacks into memory, so no member's name is ever a path."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from scenarios.disk import check_size, write_atomically
from scenarios.errors import BadFile, explained

MOST_MEMBERS = 2000
_MAGIC = b"PK\x03\x04"
_BYTES_AN_ENTRY = 500


def is_zip(path: Path) -> bool:
    with explained(path, "read"), path.open("rb") as file:
        return file.read(len(_MAGIC)) == _MAGIC


def read_zip(
    path: Path,
    most_megabytes: int,
    wanted: Callable[[str], bool] = lambda name: True,
    most_wanted: int | None = None,
) -> dict[str, bytes]:
    """The `wanted` files by name. Raises `BadFile`.

    The limit holds for the whole archive, packed and unpacked. `most_wanted` is a tighter one.
    """
    with _opened(path, most_megabytes) as archive:
        members = [m for m in archive.infolist() if _is_content(m) and wanted(m.filename)]
        _check_unpacked(path, members, most_wanted or most_megabytes)
        return {member.filename: _unpacked(path, archive, member) for member in members}


def zip_names(path: Path, most_megabytes: int) -> list[str]:
    with _opened(path, most_megabytes) as archive:
        return [member.filename for member in archive.infolist() if _is_content(member)]


def write_zip(path: Path, members: Mapping[str, bytes]) -> None:
    """The same members give the same bytes. Raises `BadFile`."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    write_atomically(path, packed.getvalue())


class _Rationed(io.BufferedReader):
    """A zip's list of members is read in one go. A million would take many seconds to parse."""

    listed = False

    def read(self, size: int | None = -1) -> bytes:
        if not self.listed and size and size > MOST_MEMBERS * _BYTES_AN_ENTRY:
            raise OverflowError
        return super().read(size)


@contextmanager
def _opened(path: Path, most_megabytes: int) -> Iterator[zipfile.ZipFile]:
    check_size(path, most_megabytes)
    try:
        with explained(path, "read"), _Rationed(io.FileIO(path)) as file:
            archive, file.listed = zipfile.ZipFile(file), True
            if len(archive.infolist()) > MOST_MEMBERS:
                raise OverflowError
            _check_unpacked(path, archive.infolist(), most_megabytes)
            yield archive
    except OverflowError:
        cause = f"the archive holds over the limit of {MOST_MEMBERS:,} files"
        raise BadFile.because(path, cause) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise BadFile.because(path, f"it is damaged, or is not a zip file ({error})") from None


def _check_unpacked(path: Path, members: Iterable[zipfile.ZipInfo], most_megabytes: int) -> None:
    if sum(member.file_size for member in members) > most_megabytes * 2**20:
        raise BadFile.because(path, f"it unpacks to over the limit of {most_megabytes} MB")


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
