"""Warhammer 40,000 1st edition, as the Battle Manual left it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.actions import Action
from engine.dice import IMPOSSIBLE, Check
from engine.orders import Move
from engine.rules.battle_manual import marks, readiness, squads, turn
from engine.rules.battle_manual.armoury import conditions, hooks
from engine.rules.battle_manual.codex import Board, Codex
from engine.rules.battle_manual.fighting.blades import BLADE_RULES
from engine.rules.battle_manual.fighting.bouts import combat_chances
from engine.rules.battle_manual.firing import indirect, lookout, shooting
from engine.rules.battle_manual.firing.firers import FIRE_ARC, guns_of
from engine.rules.battle_manual.firing.guns import GUN_RULES
from engine.rules.battle_manual.firing.overwatch import overwatch_shots
from engine.rules.battle_manual.moving import forecast, movement, paces, routs
from engine.rules.battle_manual.options import Options
from engine.rules.battle_manual.special import SPECIAL_NAMES, SPECIAL_RULES, Knack
from engine.rules.classic.buildings.marks import BADGES as SITE_BADGES
from engine.rules.classic.codex import has, troop_of
from engine.rules.classic.damage import Blow, injury
from engine.rules.classic.edition import Edition, Walks
from engine.rules.classic.marks import BADGES, Mark
from engine.rules.classic.paces import Pace
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.squadrons import guns_of_battery
from engine.rules.common.harm import Harm
from engine.rules.common.marks import unmark
from engine.sighting import Sighting
from engine.table.bodies import Bodies
from models.discovery import import_all
from models.geometry import Bools, Point
from models.terrain.piece import Cover

SPECIAL_RULES.update(GUN_RULES | BLADE_RULES | {"indirect": indirect.INDIRECT} | hooks.RULES)
import_all(f"{__name__}.extras")
_RENAMED: dict[str, str] = {Mark.BROKEN: "Routing", Mark.SHORT_BURSTS: "Single shots"}


class BattleManual(Edition[Codex]):
    catalogue_type = Codex
    options_type = Options
    data_folder = Path(__file__).parent / "data"
    coherency = squads.COHERENCY
    fire_arc = FIRE_ARC
    cannot_shoot = shooting.CANNOT_SHOOT
    lone_helper_bonus = 1
    badges = BADGES | _RENAMED | condition.BADGES | SITE_BADGES | marks.BADGES | hooks.BADGES

    # What the engine asks.
    next_action = staticmethod(turn.next_action)
    seen_by = staticmethod(hooks.seen_by)
    coherency_of = staticmethod(squads.coherency)
    sight = staticmethod(lookout.between)
    unhindered = staticmethod(lookout.unhindered)
    shooting_odds = staticmethod(shooting.shooting_odds)
    firepower = staticmethod(shooting.firepower)
    forecast = staticmethod(forecast.forecast)
    counsel = staticmethod(readiness.counsel)
    readiness = staticmethod(readiness.readiness)
    vortex_risk = staticmethod(hooks.vortex_risk)

    # What the shared mechanics ask.
    able = staticmethod(squads.able)
    may_move = staticmethod(movement.may_move)
    squad = staticmethod(paces.squad)
    waylay = staticmethod(hooks.waylay)
    passed = staticmethod(hooks.passed_through)
    overwatch = staticmethod(overwatch_shots)
    combat_chances = staticmethod(combat_chances)

    def vocabulary(self, catalogue: Codex) -> dict[str, Iterable[str]]:
        own: dict[str, Iterable[str]] = {
            "special": sorted(SPECIAL_NAMES),
            "modes": catalogue.weapons,
            "only_for": catalogue.profiles,
        }
        return super().vocabulary(catalogue) | own

    def sighting(self, board: Board, unit: str, target: str) -> Sighting:
        """For a unit that would fire over or round its cover."""
        look, true = lookout.lookout(board, unit, target), super().sighting(board, unit, target)
        seen = look.visible.any(axis=0)
        covers = np.where(look.visible, look.cover, Cover.HARD).min(axis=0)[seen]
        return replace(
            true,
            visible=bool(seen.any()),
            exposed=round(float(look.exposed.max(axis=0).mean()), 4),
            cover=Cover(int(np.bincount(covers, minlength=1).argmax())).name.lower(),
            blocked_by=list(dict.fromkeys([*true.blocked_by, *look.hindrances])),
        )

    def in_view(
        self, board: Board, viewers: Bodies, targets: Bodies, seen: Bools, ids: Sequence[str] = ()
    ) -> Bools:
        large = any(lookout.is_large(board, id) for id in ids)
        return lookout.Sightlines(board, viewers, targets, seen, large).clear

    def gun_ranges(self, board: Board, unit: str) -> list[float]:
        def reach(model: str) -> float:
            strength, guns = troop_of(board, model).strength, guns_of(board, model).values()
            return max((gun.weapon.ranges(strength)[1] for gun in guns), default=0)

        return [reach(model) for model in board.members(unit)]

    def well_placed(self, board: Board, unit: str) -> bool:
        """A support weapon that has a target, or needs to see none, is left where it is."""
        if not (guns := guns_of_battery(board, unit)):
            return False
        rules = (rule for gun in guns_of(board, guns[0]).values() for rule in gun.rules)
        if has(board, guns[0], Knack.SPOTTER) or indirect.INDIRECT in rules:
            return True
        enemies = board.enemy_distances(unit)
        return any(lookout.lookout(board, unit, enemy).visible.any() for enemy in enemies)

    def why_barred(self, board: Board, order: Move) -> str:
        towed = "A support weapon's path is blocked by obstacles. " * bool(
            guns_of_battery(board, order.unit)
        )
        return towed + super().why_barred(board, order)

    def rate(self, board: Board, models: Sequence[str], pace: Pace) -> float:
        return min(squads.movement(board, m) for m in models) * (
            2 if pace is Pace.FLEE else pace.rate
        )

    def set_off(self, board: Board, unit: str, pace: Pace, walks: Walks) -> Action[Walks]:
        """Whoever moves is no longer where he fired from."""
        for name in (marks.Tag.EXPOSED, marks.Tag.LEANING):
            yield from unmark(board, name, [m for m in walks if walks[m].cost])
        return (yield from hooks.set_off(board, pace, walks))

    def is_held(self, board: Board, model: str) -> bool:
        prone = board.state.mark(marks.Tag.PRONE, model)
        ailing = not conditions.condition(board, model).moves
        return bool(prone) or ailing or super().is_held(board, model)

    def is_sealed(self, board: Board, vehicle: str) -> bool:
        return conditions.condition(board, vehicle).untouchable

    def seen_speed(self, rate: float, walks: Walks) -> float:
        return min(rate, max(walk.cost for walk in walks.values()))

    def falters(self, board: Board, unit: str) -> Action[bool]:
        due = board.state.phase != turn.Phase.HAND_TO_HAND and routs.is_mauled(board, unit)
        return due and not (yield from routs.rout_test(board, unit))

    def harm(self, board: Board, victim: str, blow: Blow, at: Point | None) -> Harm:
        if conditions.condition(board, victim).untouchable:
            return injury(board, victim, Blow(1)).but(wound=IMPOSSIBLE)
        rules = (SPECIAL_RULES[name] for name in blow.traits if name in SPECIAL_RULES)
        own = next(filter(None, (rule.harm(board, victim, blow, at) for rule in rules)), None)
        return own or super().harm(board, victim, blow, at)

    def armour_save(self, board: Board, victim: str, blow: Blow) -> Check:
        armoured = conditions.condition(board, victim).armoured
        return super().armour_save(board, victim, blow) if armoured else IMPOSSIBLE


RULES = BattleManual()
