"""The terrain kit. Each kind of piece is one module here; docs/terrain.md lists them."""

from typing import Annotated, get_args

from pydantic import Field

from models.terrain.barrels import Barrels
from models.terrain.block import Block
from models.terrain.bridge import Bridge
from models.terrain.building import Building
from models.terrain.bunker import Bunker
from models.terrain.container import Container
from models.terrain.crater import Crater
from models.terrain.fence import Fence
from models.terrain.gantry import Gantry
from models.terrain.hedge import Hedge
from models.terrain.imported import Imported
from models.terrain.marsh import Marsh
from models.terrain.piece import Piece
from models.terrain.pipe import Pipe
from models.terrain.reactor import Reactor
from models.terrain.river import River
from models.terrain.rocks import Rocks
from models.terrain.ruin import Ruin
from models.terrain.sandbags import Sandbags
from models.terrain.statue import Statue
from models.terrain.tower import Tower
from models.terrain.trench import Trench
from models.terrain.wall import Wall
from models.terrain.wood import Wood
from models.terrain.wreck import Wreck

_Kind = (
    Ruin
    | Building
    | Tower
    | Bunker
    | Gantry
    | Bridge
    | Wall
    | Sandbags
    | Fence
    | Hedge
    | Trench
    | Crater
    | Rocks
    | Wood
    | River
    | Marsh
    | Container
    | Barrels
    | Pipe
    | Reactor
    | Statue
    | Wreck
    | Block
)

AnyPiece = Annotated[_Kind | Imported, Field(discriminator="kind")]
KINDS: dict[str, type[Piece]] = {
    kind.model_fields["kind"].default: kind for kind in get_args(_Kind)
}
