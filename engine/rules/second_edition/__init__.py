"""Warhammer 40,000 2nd edition. Section numbers are those of the core rules."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from engine.actions import Action, mark
from engine.forecast import Forecast
from engine.odds import Odds
from engine.orders import Move
from engine.rules.common.deployment import zone
from engine.rules.interface import Aims, RuleSet
from engine.rules.second_edition import damage, squads, turn, victory
from engine.rules.second_edition.buildings.marks import BADGES as SITE_BADGES
from engine.rules.second_edition.buildings.siege import has_a_siege
from engine.rules.second_edition.codex import Board, Codex, troop_of
from engine.rules.second_edition.fighting import combat
from engine.rules.second_edition.firing import shooting
from engine.rules.second_edition.firing.firers import FIRE_ARC, guns_of
from engine.rules.second_edition.marks import BADGES, Mark
from engine.rules.second_edition.moving import forecast
from engine.rules.second_edition.moving.paces import STAND_OFF
from engine.rules.second_edition.options import Options
from engine.rules.second_edition.psychic.casting import has_a_victim
from engine.rules.second_edition.psychic.marks import BADGES as WARP_BADGES
from engine.rules.second_edition.set_up import missions
from engine.rules.second_edition.special import SPECIAL_RULES, Trait
from engine.rules.second_edition.vehicles import condition
from engine.setup import Objective, Zone


class SecondEdition(RuleSet[Codex]):
    catalogue_type = Codex
    options_type = Options
    data_folder = Path(__file__).parent / "data"
    coherency = squads.COHERENCY
    stand_off = STAND_OFF
    fire_arc = FIRE_ARC
    badges = BADGES | condition.BADGES | WARP_BADGES | SITE_BADGES

    def vocabulary(self, catalogue: Codex) -> dict[str, Iterable[str]]:
        own: dict[str, Iterable[str]] = {
            "special": sorted([*SPECIAL_RULES, *map(str, Trait)]),
            "hates": catalogue.charts.strategy_ratings,
            "modes": catalogue.weapons,
        }
        return super().vocabulary(catalogue) | own

    def next_action(self, board: Board) -> Action[None]:
        return turn.next_action(board)

    def zone(self, board: Board, side: int) -> Zone:
        return zone(board, side)

    def coherency_of(self, board: Board, unit: str) -> float:
        return squads.coherency(board, unit)

    def gun_ranges(self, board: Board, unit: str) -> list[float]:
        def reach(model: str) -> float:
            strength = troop_of(board, model).strength
            return max(
                (gun.ranges(strength)[1] for gun in guns_of(board, model).values()), default=0
            )

        return [reach(model) for model in board.members(unit)]

    def shooting_odds(self, board: Board, unit: str, target: str) -> Odds:
        return shooting.shooting_odds(board, unit, target)

    def melee_odds(self, board: Board, unit: str, target: str) -> Odds:
        return combat.melee_odds(board, unit, target)

    def forecast(self, board: Board, order: Move) -> Forecast | None:
        return forecast.forecast(board, order)

    def allows_measuring(self, board: Board) -> bool:
        return board.options.pre_measuring

    def fall_odds(self, board: Board, model: str, inches: float) -> Odds:
        return damage.fall_odds(board, model, inches)

    def fall(self, board: Board, model: str, inches: float) -> Action[None]:
        return damage.fall(board, model, inches)

    def casualty_points(self, board: Board, side: int) -> int:
        return victory.casualty_points(board, side)

    def free_hands(self, board: Board, unit: str) -> list[str]:
        return turn.free_hands(board, unit)

    def occupy(self, board: Board, model: str) -> Action[None]:
        return mark(Mark.FIRED, [model])

    def arrived(self, board: Board, unit: str) -> Action[None]:
        return mark(Mark.MUSTERED, [unit], len(board.members(unit)))

    def steady(self, board: Board, unit: str) -> bool:
        return not board.state.mark(Mark.BROKEN, unit)

    def missions(self, catalogue: Codex) -> Mapping[str, str]:
        return missions.titles(catalogue)

    def mission_points(self, board: Board, side: int) -> int:
        return missions.points(board, side)

    def objectives(self, board: Board) -> list[Objective]:
        return missions.objectives(board)

    def well_placed(self, board: Board, unit: str) -> bool:
        return has_a_siege(board, unit) or has_a_victim(board, unit)

    def aims(self, board: Board, side: int) -> Aims:
        return missions.aims(board, side)


RULES = SecondEdition()
