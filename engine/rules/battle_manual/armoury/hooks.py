"""Where the armoury joins the turn, and the names of its special rules."""

from engine.actions import Action
from engine.blame import owing_to, whoever_marked
from engine.rules.battle_manual.armoury import (
    clouds,
    compulsions,
    conditions,
    crossing,
    cyclone,
    delusions,
    grenades,
    guns,
    mole,
    shells,
    shocks,
    webs,
)
from engine.rules.battle_manual.armoury.conditions import Ail
from engine.rules.battle_manual.armoury.groping import GROPING
from engine.rules.battle_manual.codex import Board
from engine.rules.battle_manual.special import FITTED, SpecialRule
from engine.rules.common.marks import clear

RULES: dict[str, SpecialRule] = {
    "anti-plant": grenades.AntiPlant(),
    "choke": grenades.gas("choke", lingering_risk=2),
    "conversion": guns.Conversion(),
    "cyclone": cyclone.Cyclone(),
    "distortion": guns.Distortion(),
    "drifting": grenades.Drifting(),
    FITTED: grenades.Fitted(),
    "flash": grenades.Filled(shocks.flashed),
    "graviton": guns.Disabling(shells.weighed_down),
    "hallucinogen": grenades.gas("hallucinogen"),
    "haywire": grenades.Filled(shocks.scrambled),
    "heavy-web": guns.Disabling(webs.webbed),
    "hellfire": guns.Hellfire(),
    "mole": mole.MoleMortar(),
    "needle": guns.Shell(shells.needled),
    "one-use": grenades.OneUse(),
    "plasma-ball": grenades.Plasma(),
    "psyk-out": grenades.Filled(shocks.psyked_out),
    "rad": grenades.Rad(),
    "scare": grenades.gas("scare"),
    "screen": grenades.Screen(),
    "shrieker": guns.Disabling(shells.injected),
    "splash": guns.Splash(),
    "stasis": grenades.Filled(grenades.frozen, lingering_risk=2),
    "tanglefoot": grenades.Tanglefoot(),
    "throws-clear": grenades.ThrowsClear(),
    "toxin": grenades.gas("toxin", lingering_risk=3),
    "virus": grenades.Virus(),
    "vortex": grenades.Vortex(),
    "web": guns.Disabling(webs.webbed),
}
BADGES = conditions.BADGES
MOVES = (GROPING, webs.STRUGGLING)
SHOTS = (cyclone.SETTING_SALVO,)

compulsory_move, compulsory_fire = compulsions.move_one, compulsions.fire_one
set_off, waylay, passed_through = crossing.set_off, crossing.waylay, crossing.passed
seen_by, vortex_risk = clouds.seen_by, clouds.vortex_risk


def next_consequence(board: Board) -> Action[None] | None:
    for model in board.state.marks.get(Ail.LAUNCHING, ()):
        return owing_to(whoever_marked(Ail.LAUNCHING, model), cyclone.go_off(board, model))
    return None


def open_turn(board: Board) -> Action[None]:
    yield from clouds.stir(board)
    yield from clouds.lag(board)
    yield from shocks.open_turn(board)
    yield from delusions.come_to(board)
    yield from webs.open_turn(board)
    yield from mole.drive_out(board)
    yield from compulsions.open_turn(board)


def close_turn(board: Board) -> Action[None]:
    yield from clouds.disperse(board)
    yield from shocks.close_turn(board)
    yield from clear(board, Ail.DRIVEN_ON, Ail.LET_FLY, Ail.STRUGGLED)
