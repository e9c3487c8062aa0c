"""The terrain kit. Each kind of piece is one module here; docs/terrain.md lists them."""

from typing import Annotated, get_args

from pydantic import Field

from models.terrain.block import Block
from models.terrain.crater import Crater
from models.terrain.piece import Piece
from models.terrain.ruin import Ruin
from models.terrain.wall import Wall
from models.terrain.wood import Wood

_Kind = Ruin | Wall | Block | Wood | Crater

AnyPiece = Annotated[_Kind, Field(discriminator="kind")]
KINDS: dict[str, type[Piece]] = {
    kind.model_fields["kind"].default: kind for kind in get_args(_Kind)
}
