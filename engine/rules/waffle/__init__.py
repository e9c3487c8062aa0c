"""Waffle Edition, on a 7th-edition base: units are activated alternately, and react."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.actions import Action, mark
from engine.events import Wounded
from engine.odds import Odds
from engine.problems import Problem
from engine.rules.common import deployment
from engine.rules.interface import RuleSet, Sign
from engine.rules.waffle import turn
from engine.rules.waffle.assault.blows import melee_odds
from engine.rules.waffle.attacks.wounds import FALLING
from engine.rules.waffle.codex import Board, Codex, troop_of
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.firing import guns, shooting
from engine.rules.waffle.firing.vortex import Vortices, vortex_risk
from engine.rules.waffle.machines.armour import soundness
from engine.rules.waffle.machines.extension import Machines
from engine.rules.waffle.machines.tactics import gives_lifts
from engine.rules.waffle.marks import BADGES, Mark
from engine.rules.waffle.mission import armies, night, reserves, tactical, victory
from engine.rules.waffle.mission.deep_strike import ShockTactics
from engine.rules.waffle.mission.set_up import Infiltrators
from engine.rules.waffle.mission.warlords import Warlords
from engine.rules.waffle.moving import forecast
from engine.rules.waffle.moving.attachment import Attachment
from engine.rules.waffle.moving.movement import why_it_is_held
from engine.rules.waffle.moving.paces import Pace, mobile, squad
from engine.rules.waffle.moving.swooping import Swooping
from engine.rules.waffle.nerve import Fearlessness
from engine.rules.waffle.options import Options, SideOptions
from engine.rules.waffle.psychic.extension import Psychic
from engine.rules.waffle.scenery.extension import Scenery
from engine.rules.waffle.scenery.names import unknown_names
from engine.rules.waffle.terms import Occasion, Step
from engine.rules.waffle.traits import SPECIAL_NAMES, SPECIAL_RULES
from engine.rules.waffle.units import COHERENCY, STAND_OFF, is_vehicle
from engine.setup import Scenario
from engine.table.formation import Squad
from models.discovery import import_all

import_all(f"{__name__}.extras")


class Waffle(RuleSet[Codex]):
    catalogue_type = Codex
    options_type = Options
    side_options_type = SideOptions
    data_folder = Path(__file__).parent / "data"
    shares_turns = rolls_for_reserves = True
    coherency = COHERENCY
    stand_off = STAND_OFF
    fire_arc = 360
    extensions: Sequence[Extension] = (
        victory.Casualties(),
        Fearlessness(),
        Warlords(),
        night.Night(),
        Infiltrators(),
        ShockTactics(),
        Swooping(),
        Attachment(),
        Vortices(),
        Machines(),
        Psychic(),
        Scenery(),
        tactical.TacticalObjectives(),
        *SPECIAL_RULES.values(),
    )
    badges = BADGES | {name: text for each in extensions for name, text in each.badges.items()}

    army_warnings = staticmethod(armies.warnings)
    next_action = staticmethod(turn.next_action)
    zone = staticmethod(deployment.zone)
    light = staticmethod(night.light)
    shooting_odds = staticmethod(shooting.shooting_odds)
    melee_odds = staticmethod(melee_odds)
    readiness = staticmethod(forecast.readiness)
    vortex_risk = staticmethod(vortex_risk)
    forecast = staticmethod(forecast.forecast)
    casualty_points = staticmethod(victory.casualty_points)
    mission_points = staticmethod(victory.mission_points)
    holders = staticmethod(victory.holders)
    steady = staticmethod(victory.is_scoring)
    gives_lifts = staticmethod(gives_lifts)
    aims = staticmethod(tactical.aims)
    arrived = staticmethod(reserves.arrived)

    def vocabulary(self, catalogue: Codex) -> dict[str, Iterable[str]]:
        armies = {troop.army: None for troop in catalogue.profiles.values()}
        own: dict[str, Iterable[str]] = {
            "special": sorted(SPECIAL_NAMES),
            "hates": [*armies, *catalogue.profiles],
            "modes": catalogue.weapons,
            "kind": catalogue.unit_types,
            "powers": catalogue.powers,
            "trait": catalogue.warlord_traits,
        }
        return super().vocabulary(catalogue) | own

    def side_problems(self, scenario: Scenario, catalogue: Codex, side: int) -> Iterable[Problem]:
        yield from armies.problems(scenario, catalogue, side)
        if not side:
            yield from unknown_names(scenario, catalogue)

    def terms(self, board: Board) -> list[str]:
        return list(victory.terms(board))

    def signs(self, board: Board) -> list[Sign]:
        return [sign for extension in self.extensions for sign in extension.signs(board)]

    def coherency_of(self, board: Board, unit: str) -> float:
        return board.catalogue.vehicle_charts.squadron if is_vehicle(board, unit) else COHERENCY

    def gun_ranges(self, board: Board, unit: str) -> list[float]:
        reaches = dict.fromkeys(board.members(unit), 0.0)
        for gun in guns.ready_guns(board, unit, Occasion.SHOOTING):
            if gun.model in reaches:
                reaches[gun.model] = max(reaches[gun.model], guns.reach(board, gun))
        return list(reaches.values())

    def walkers(self, board: Board, unit: str) -> Squad | None:
        return None if why_it_is_held(board, unit) else squad(board, mobile(board, unit), Pace.WALK)

    def fall_odds(self, board: Board, model: str, inches: float) -> Odds:
        if troop_of(board, model).vehicle:  # a hit on one counts steps of soundness as wounds
            board = board.supposing(Wounded(model, soundness(board, model), "fall"))
            return FALLING.odds(board, model, inches * board.options.falling).but(wounds=None)
        return FALLING.odds(board, model, inches * board.options.falling)

    def fall(self, board: Board, model: str, inches: float) -> Action[None]:
        if board.options.falling:
            yield from FALLING.fall(board, model, inches)

    def sides_present(self, board: Board) -> list[int]:
        """Reserves keep a side in the battle, but not past the end of a turn."""
        state = board.state
        waiting = (
            state.marks.get(Mark.RESERVE, {}) if state.turns_ended < max(state.turn, 1) else ()
        )
        return sorted({*super().sides_present(board), *map(board.side, waiting)})

    def free_hands(self, board: Board, unit: str) -> list[str]:
        """A mission's task takes the place of a model's shooting."""
        state = board.state
        if (
            state.phase != Step.SHOOTING
            or not state.mark(Mark.ACTIVE, unit)
            or is_vehicle(board, unit)
        ):
            return []
        busy = shooting.why_it_cannot_shoot(board, unit) or guns.is_unsteady(board, unit)
        return [] if busy else [m for m in board.members(unit) if not state.mark(Mark.OCCUPIED, m)]

    def occupy(self, board: Board, model: str) -> Action[None]:
        return mark(Mark.OCCUPIED, [model])


RULES = Waffle()
