"""Wraiths, Flayed Ones, Pariahs and the Nightmare Shroud."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.actions import Action, mark
from engine.activities import Deed
from engine.events import Noted
from engine.odds import Odds
from engine.rules.space_hulk import assault, psychic
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.extras.power_fields import FIELD
from engine.rules.space_hulk.extras.terror import can_be_terrified
from engine.rules.space_hulk.marks import BADGES, Mark, clear
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import Step, Walker, Way, way_to
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has, rules_with
from models.hulk.plan import Square

SHROUDED = "nightmare shroud"
BADGES[SHROUDED] = "Shroud"


@register(RULES, "ghostly")
class Ghostly(Rule):
    """It passes through fixtures in one action, so it is never left inside one."""

    def ways(self, actor: Actor) -> Iterator[Way]:
        if has(actor.board, actor.model, "ghostly"):
            yield _through_fixtures


def _through_fixtures(
    walker: Walker, last: Step, via: tuple[Square, ...] = (), spent: int = 0
) -> Iterator[Step]:
    here, interior = via[-1] if via else last.square, walker.interior
    for there in walker.grid.neighbours[here]:
        cost = spent + walker.costs[way_to(here, last.turn, there)]
        effect = interior.effects.get(there)
        field = effect and interior.clouds[effect].weapon == FIELD
        if there in via or (effect and not field) or cost > walker.actor.points:
            continue
        if field or there in interior.shut:
            yield from _through_fixtures(walker, last, (*via, there), cost)
        elif via and there != last.square and walker.may_enter(here, there):
            yield Step("move", there, last.turn, cost, via=via)


@register(RULES, "phase-shifting")
class PhaseShifting(Rule):
    """Whatever would kill it must succeed a second time."""

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit:
        lethal = not board.catalogue.weapons[shot.weapon].knocks_down
        shifts = lethal and has(board, hit.target, "phase-shifting")
        return replace(hit, times=2) if shifts else hit

    def assault_odds(self, board: Board, attacker: str, defender: str, odds: Odds) -> Odds:
        win = odds.kills[-1] ** (1 + _may_phase(board, defender, attacker))
        loss = odds.losses[-1] ** (1 + _may_phase(board, attacker, defender))
        if (win, loss) == (odds.kills[-1], odds.losses[-1]):
            return odds
        return Odds((1 - win, win), (1 - loss, loss))

    def saves(self, board: Board, model: str, killer: str | None, cause: str) -> Action[bool]:
        state = board.state
        if not killer or cause != assault.CAUSE or not _may_phase(board, model, killer):
            return False
        if state.mark(psychic.CHANNELLED, killer):
            return False
        scene = scene_of(board)
        faces_him = any(scene.occupants.get(at) == killer for at in scene.ahead_of(model))
        attacked = faces_him and state.side_of(model) == state.active
        pair = (model, killer) if attacked else (killer, model)
        yield Noted(f"{name_of(board, model)} may have phased away.", unit_of(board, model))
        lead = yield from assault.contest(board, *assault.fighters(board, *pair))
        return lead >= 0 if attacked else lead <= 0


def _may_phase(board: Board, model: str, killer: str) -> bool:
    """The psykers of the hive reach it wherever it goes."""
    slayer = troop_of(board, killer)
    reaches = slayer.psyker and board.catalogue.races[slayer.race].of_the_hive
    return has(board, model, "phase-shifting") and not reaches


@register(RULES, "gruesome")
class Gruesome(Rule):
    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        if not (has(board, foe, "gruesome") and can_be_terrified(board, fighter.model)):
            return fighter
        rules = rules_with(board, Rule.terrifies)  # some grant immunity for a while
        shaken = all(rule.terrifies(board, foe, fighter.model, True) for rule in rules)
        return replace(fighter, plus=fighter.plus - shaken)


@register(RULES, "pariah")
class Pariah(Rule):
    brings = ("terror",)

    def nullifies(self, board: Board, model: str, power: str) -> bool:
        return has(board, model, "pariah")

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit | None:
        spared = has(board, hit.target, "pariah") and psychic.is_psychic(board, shot.weapon)
        return None if spared else hit

    def terrifies(self, board: Board, source: str, victim: str, does: bool) -> bool:
        return does or (has(board, source, "pariah") and troop_of(board, victim).psyker > 0)

    def after_terror(self, board: Board, victim: str, sources: Sequence[str]) -> Action[None]:
        if all(has(board, source, "pariah") for source in sources):
            yield from mark(Mark.UNNERVED, [victim])

    def after_action(self, board: Board, model: str) -> Action[None]:
        if (stand := scene_of(board).stands.get(model)) and has(board, model, "pariah"):
            yield from psychic.dispel(board, stand.square)


@register(RULES, "nightmare-shroud")
class NightmareShroud(Rule):
    brings = ("terror",)

    def terrifies(self, board: Board, source: str, victim: str, does: bool) -> bool:
        return does or bool(board.state.mark(SHROUDED, source) and can_be_terrified(board, victim))

    def actions_end(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, SHROUDED)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model = actor.board, actor.model
        idle = actor.stand and not (actor.interrupting or actor.marked(SHROUDED))
        if idle and has(board, model, "nightmare-shroud"):
            yield actor.deed(
                "shroud",
                "Nightmare shroud",
                1,
                partial(_unfurl, board, model),
                worth=partial(_watchers_in_reach, actor),
                details=lambda: ["Until the turn ends, those who see him are struck with terror."],
            )


def _unfurl(board: Board, model: str) -> Action[None]:
    yield Noted(f"{name_of(board, model)} unfurls the nightmare shroud.", unit_of(board, model))
    yield from mark(SHROUDED, [model])


def _watchers_in_reach(actor: Actor) -> float:
    """Those who would lose their overwatch or their command points, now or within a short walk."""
    board, scene = actor.board, actor.scene
    assert actor.stand
    near = [actor.stand.square, *scene.grid.neighbours[actor.stand.square]]
    return sum(
        any(scene.sees(foe, at) for at in near)
        for foe in scene.foes(actor.side)
        if (board.state.mark(Mark.ON_WATCH, foe) or troop_of(board, foe).commanded)
        and can_be_terrified(board, foe)
    )
