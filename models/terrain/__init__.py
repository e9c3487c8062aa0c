"""The terrain kit. Each kind of piece is the module here of its name. See docs/terrain.md."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from models.discovery import import_all
from models.terrain.imported import Imported
from models.terrain.piece import Piece

# The palette's order, which keeps like with like. Any kind that is not named comes after these.
_ORDER = (
    *("ruin", "building", "tower", "bunker", "gantry", "bridge"),
    *("wall", "sandbags", "fence", "hedge", "trench"),
    *("crater", "rocks", "wood", "river", "marsh"),
    *("container", "barrels", "pipe", "reactor", "statue", "wreck", "block"),
)


def _kinds() -> dict[str, type[Piece]]:
    found = {
        kind: each
        for name, module in import_all(__name__).items()
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, Piece)
        if (kind := each.model_fields["kind"].default) == name.replace("_", "-")
    }
    return {kind: found[kind] for kind in (*_ORDER, *found)}


KINDS = _kinds()

if TYPE_CHECKING:
    AnyPiece = Piece
else:
    AnyPiece = Annotated[reduce(or_, KINDS.values()) | Imported, Field(discriminator="kind")]
