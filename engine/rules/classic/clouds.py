"""What may befall a cloud in either edition."""

import numpy as np
from msgspec.structs import replace

from engine.actions import Action
from engine.dice import D6
from engine.rules.classic.codex import Board
from engine.rules.common.markers import random_facing, shifted
from engine.templates import Cloud


def swollen(cloud: Cloud) -> Action[Cloud]:
    """It is the end of it, too."""
    return replace(cloud, radius=cloud.radius + (yield from D6.roll("inches")), fading=True)


def drifted(board: Board, cloud: Cloud) -> Action[Cloud]:
    facing, inches = (yield from random_facing("drift")), (yield from D6.roll("inches"))
    (at,) = shifted(board, cloud.at, np.array([facing]), np.array([inches]))
    return replace(cloud, at=at)
