"""Warhammer 40,000 2nd edition. Section numbers are those of the core rules."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from engine.actions import Action
from engine.dice import Check
from engine.forecast import Forecast
from engine.odds import Chances, Odds
from engine.orders import Move
from engine.readiness import Readiness
from engine.rules.classic.buildings.marks import BADGES as SITE_BADGES
from engine.rules.classic.codex import troop_of
from engine.rules.classic.combats import Combat
from engine.rules.classic.damage import Blow
from engine.rules.classic.edition import Edition, Walks
from engine.rules.classic.marks import BADGES
from engine.rules.classic.overwatch import Passage, Shot
from engine.rules.classic.paces import Pace
from engine.rules.classic.vehicles import condition
from engine.rules.interface import Aims
from engine.rules.second_edition import readiness, squads, turn
from engine.rules.second_edition.buildings.indoors import out_of_sight
from engine.rules.second_edition.buildings.siege import has_a_siege
from engine.rules.second_edition.codex import Board, Codex
from engine.rules.second_edition.fighting.combat import combat_chances
from engine.rules.second_edition.firing import shooting
from engine.rules.second_edition.firing.firers import FIRE_ARC, guns_of
from engine.rules.second_edition.firing.overwatch import overwatch_shot
from engine.rules.second_edition.moving import forecast, hiding, movement, paces, travel
from engine.rules.second_edition.nerve import morale
from engine.rules.second_edition.options import Options
from engine.rules.second_edition.psychic.casting import has_a_victim
from engine.rules.second_edition.psychic.marks import BADGES as WARP_BADGES
from engine.rules.second_edition.psychic.marks import strengthened
from engine.rules.second_edition.set_up import missions
from engine.rules.second_edition.special import SPECIAL_NAMES
from engine.setup import Objective
from engine.table.formation import Squad
from models.discovery import import_all
from models.geometry import Bools

import_all(f"{__name__}.extras")


class SecondEdition(Edition[Codex]):
    catalogue_type = Codex
    options_type = Options
    data_folder = Path(__file__).parent / "data"
    coherency = squads.COHERENCY
    fire_chart_note = " (stand-in chart)"
    fire_arc = FIRE_ARC
    badges = BADGES | condition.BADGES | WARP_BADGES | SITE_BADGES

    def vocabulary(self, catalogue: Codex) -> dict[str, Iterable[str]]:
        own: dict[str, Iterable[str]] = {
            "special": sorted(SPECIAL_NAMES),
            "hates": catalogue.charts.strategy_ratings,
            "modes": catalogue.weapons,
        }
        return super().vocabulary(catalogue) | own

    def next_action(self, board: Board) -> Action[None]:
        return turn.next_action(board)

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

    def forecast(self, board: Board, order: Move) -> Forecast | None:
        return forecast.forecast(board, order)

    def free_hands(self, board: Board, unit: str) -> list[str]:
        return turn.free_hands(board, unit)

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

    def readiness(self, board: Board, unit: str) -> Readiness:
        return readiness.readiness(board, unit)

    def walkers(self, board: Board, unit: str) -> Squad | None:
        return readiness.walkers(board, unit)

    # What the shared mechanics ask.

    def able(self, board: Board, unit: str) -> list[str]:
        return squads.able(board, unit)

    def may_move(self, board: Board, unit: str) -> bool:
        return movement.may_move(board, unit)

    def squad(self, board: Board, models: Sequence[str], pace: Pace, inches: float | None) -> Squad:
        return paces.squad(board, models, pace, inches)

    def why_barred(self, board: Board, order: Move) -> str:
        return movement.why_barred(board, order)

    def rate(self, board: Board, models: Sequence[str], pace: Pace) -> float:
        leap = board.catalogue.charts.leap
        return leap if pace is Pace.LEAP else super().rate(board, models, pace)

    def beyond_a_charge(self, board: Board, chargers: list[str], side: int) -> Bools | None:
        return out_of_sight(board, chargers, side)

    def break_cover(self, board: Board, unit: str) -> Action[None]:
        return hiding.reveal(board, unit)

    def set_off(self, board: Board, unit: str, pace: Pace, walks: Walks) -> Action[Walks]:
        if travel.breaks_cover(board, unit, pace, walks):
            yield from hiding.reveal(board, unit)
        return walks

    def falters(self, board: Board, unit: str) -> Action[bool]:
        return morale.must_test(board, unit) and not (yield from morale.break_test(board, unit))

    def passed(self, board: Board, walks: Walks) -> Action[None]:
        return travel.through_plasma(board, walks)

    def overwatch(
        self, board: Board, watcher: str, target: str, passage: Passage | None
    ) -> Shot | None:
        return overwatch_shot(board, watcher, target, passage)

    def combat_chances(self, board: Board, combat: Combat) -> tuple[Chances, Chances]:
        return combat_chances(board, combat)

    def armour_save(self, board: Board, victim: str, blow: Blow) -> Check:
        return strengthened(board.state, victim, super().armour_save(board, victim, blow))


RULES = SecondEdition()
