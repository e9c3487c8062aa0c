"""Warhammer 40,000 2nd edition. Section numbers are those of the core rules."""

from pathlib import Path

from engine.actions import Action
from engine.odds import Odds
from engine.rules.interface import RuleSet
from engine.rules.second_edition import combat, damage, deployment, shooting, turn
from engine.rules.second_edition.codex import Board, Codex, weapons_of
from engine.rules.second_edition.marks import BADGES
from engine.rules.second_edition.paces import COHERENCY
from engine.rules.second_edition.targeting import FIRE_ARC
from engine.setup import Zone


class SecondEdition(RuleSet[Codex]):
    title = "Warhammer 40,000 2nd edition"
    catalogue_type = Codex
    data_folder = Path(__file__).parent / "data"
    coherency = COHERENCY
    fire_arc = FIRE_ARC
    badges = BADGES

    def next_action(self, board: Board) -> Action[None]:
        return turn.next_action(board)

    def zone(self, board: Board, side: int) -> Zone:
        return deployment.zone(board, side)

    def gun_ranges(self, board: Board, unit: str) -> list[float]:
        kits = (weapons_of(board, model) for model in board.members(unit))
        return [max((weapon.range[1] for weapon in kit), default=0) for kit in kits]

    def shooting_odds(self, board: Board, unit: str, target: str) -> Odds:
        return shooting.shooting_odds(board, unit, target)

    def melee_odds(self, board: Board, unit: str, target: str) -> Odds:
        return combat.melee_odds(board, unit, target)

    def fall_odds(self, board: Board, model: str, inches: float) -> Odds:
        return damage.fall_odds(board, model, inches)


RULES = SecondEdition()
