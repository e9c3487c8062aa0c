"""Warhammer 40,000 2nd edition. Section numbers are those of the core rules."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.actions import Action
from engine.dice import Check
from engine.rules.classic.buildings.marks import BADGES as SITE_BADGES
from engine.rules.classic.codex import troop_of
from engine.rules.classic.damage import Blow
from engine.rules.classic.edition import Edition, Walks
from engine.rules.classic.marks import BADGES, Mark
from engine.rules.classic.paces import Pace
from engine.rules.classic.vehicles import condition
from engine.rules.second_edition import readiness, squads, turn
from engine.rules.second_edition.buildings.indoors import out_of_sight
from engine.rules.second_edition.buildings.siege import has_a_siege
from engine.rules.second_edition.codex import Board, Codex
from engine.rules.second_edition.fighting.combat import combat_chances
from engine.rules.second_edition.firing import shooting
from engine.rules.second_edition.firing.firers import FIRE_ARC, guns_of
from engine.rules.second_edition.firing.overwatch import overwatch_shots
from engine.rules.second_edition.moving import forecast, hiding, movement, paces, travel
from engine.rules.second_edition.nerve import morale
from engine.rules.second_edition.options import Options
from engine.rules.second_edition.psychic.casting import has_a_victim
from engine.rules.second_edition.psychic.marks import BADGES as WARP_BADGES
from engine.rules.second_edition.psychic.marks import strengthened
from engine.rules.second_edition.set_up import missions
from engine.rules.second_edition.special import SPECIAL_NAMES
from models.discovery import import_all

import_all(f"{__name__}.extras")


class SecondEdition(Edition[Codex]):
    catalogue_type = Codex
    options_type = Options
    data_folder = Path(__file__).parent / "data"
    coherency = squads.COHERENCY
    fire_chart_note = " (stand-in chart)"
    fire_arc = FIRE_ARC
    cannot_shoot = shooting.CANNOT_SHOOT
    badges = BADGES | condition.BADGES | WARP_BADGES | SITE_BADGES

    # What the engine asks.
    next_action = staticmethod(turn.next_action)
    coherency_of = staticmethod(squads.coherency)
    shooting_odds = staticmethod(shooting.shooting_odds)
    forecast = staticmethod(forecast.forecast)
    mission_points = staticmethod(missions.points)
    objectives = staticmethod(missions.objectives)
    aims = staticmethod(missions.aims)
    missions = staticmethod(missions.titles)
    readiness = staticmethod(readiness.readiness)

    # What the shared mechanics ask.
    able = staticmethod(squads.able)
    may_move = staticmethod(movement.may_move)
    squad = staticmethod(paces.squad)
    why_barred = staticmethod(movement.why_barred)
    beyond_a_charge = staticmethod(out_of_sight)
    break_cover = staticmethod(hiding.reveal)
    passed = staticmethod(travel.through_plasma)
    overwatch = staticmethod(overwatch_shots)
    combat_chances = staticmethod(combat_chances)

    def vocabulary(self, catalogue: Codex) -> dict[str, Iterable[str]]:
        armies = (troop.army for troop in catalogue.profiles.values())
        own: dict[str, Iterable[str]] = {
            "special": sorted(SPECIAL_NAMES),
            "hates": dict.fromkeys([*catalogue.charts.strategy_ratings, *armies]),
            "modes": catalogue.weapons,
        }
        return super().vocabulary(catalogue) | own

    def sides_present(self, board: Board) -> list[int]:
        waiting = filter(board.state.survivors, board.state.marks.get(Mark.TELEPORTING, ()))
        return list(dict.fromkeys([*super().sides_present(board), *map(board.side, waiting)]))

    def gun_ranges(self, board: Board, unit: str) -> list[float]:
        def reach(model: str) -> float:
            strength = troop_of(board, model).strength
            return max(
                (gun.ranges(strength)[1] for gun in guns_of(board, model).values()), default=0
            )

        return [reach(model) for model in board.members(unit)]

    def well_placed(self, board: Board, unit: str) -> bool:
        return has_a_siege(board, unit) or has_a_victim(board, unit)

    def rate(self, board: Board, models: Sequence[str], pace: Pace) -> float:
        leap = board.catalogue.charts.leap
        return leap if pace is Pace.LEAP else super().rate(board, models, pace)

    def is_timed(self, board: Board, unit: str, pace: Pace) -> bool:
        """5.1.4: only what it does in its own movement phase makes it a fast target."""
        return board.side(unit) == board.state.active and board.state.phase in turn.MOVING

    def set_off(self, board: Board, unit: str, pace: Pace, walks: Walks) -> Action[Walks]:
        if travel.breaks_cover(board, unit, pace, walks):
            yield from hiding.reveal(board, unit)
        return walks

    def falters(self, board: Board, unit: str) -> Action[bool]:
        return morale.must_test(board, unit) and not (yield from morale.break_test(board, unit))

    def armour_save(self, board: Board, victim: str, blow: Blow) -> Check:
        return strengthened(board.state, victim, super().armour_save(board, victim, blow))


RULES = SecondEdition()
