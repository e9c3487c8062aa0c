"""BattleScribe and New Recruit files: a roster becomes an army, and a catalogue a profile file.

`documents` reads any of their layouts, `selections` and `entries` make one kind of tree of them,
`figures` finds the models in it, and an `Edition` words those for one of our rule sets.
"""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scenarios.battlescribe.catalogues import ImportedCatalogue
    from scenarios.battlescribe.rosters import ImportedRoster

SUFFIXES = (".ros", ".rosz", ".json", ".cat", ".catz", ".gst", ".gstz")


def read_list(path: Path) -> "ImportedRoster | ImportedCatalogue":
    """Raises `BadFile`."""
    from scenarios.battlescribe.catalogues import catalogue_of
    from scenarios.battlescribe.documents import Refused, read_document
    from scenarios.battlescribe.rosters import roster_of
    from scenarios.errors import BadFile

    kind, root = read_document(path)
    try:
        return roster_of(root, path.stem) if kind == "roster" else catalogue_of(root, path)
    except Refused as refusal:
        raise BadFile.because(path, str(refusal)) from None
