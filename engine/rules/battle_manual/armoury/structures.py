"""Which buildings a marker touches."""

import numpy as np

from engine.rules.battle_manual.codex import Board
from engine.rules.classic.buildings.sites import Site, sites
from engine.templates import Template
from models.geometry import lengths


def structures_under(board: Board, template: Template) -> list[Site]:
    """Seen from above."""

    def gap(site: Site) -> float:
        return float(lengths(np.maximum(abs(site.local(np.array(template.at))[:2]) - site.half, 0)))

    return [site for site in sites(board) if gap(site) < template.radius]
