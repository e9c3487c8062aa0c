"""The Domino Field, the Harlequin's Kiss and Vortex grenades."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, mark, roll
from engine.activities import Deed
from engine.events import CloudChanged, Noted
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import CAUSE, Fighter
from engine.rules.space_hulk.codex import Board, name_of, unit_of, weapons_of
from engine.rules.space_hulk.extras.defensive_stance import STANCE
from engine.rules.space_hulk.marks import BADGES, Mark, clear
from engine.rules.space_hulk.psychic import is_psychic
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.scene import markers_on
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has, weapon_has

CAUGHT = "kiss caught"
BADGES[CAUGHT] = "Kiss caught"
WHILE_CAUGHT = ("free", "stand", "psychic")


@register(RULES, "domino-field")
class DominoField(Rule):
    """It confuses an aim, and is no help against a section effect or a psychic power."""

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit:
        aimed = not board.catalogue.weapons[shot.weapon].fills_section
        worn = has(board, hit.target, "domino-field")
        if aimed and worn and not is_psychic(board, shot.weapon):
            return replace(hit, need=min(hit.need + 1, 6))
        return hit

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        dazzled = fighter.attacking and has(board, foe, "domino-field")
        return replace(fighter, plus=fighter.plus - 1) if dazzled else fighter


@register(RULES, "kiss")
class Kiss(Rule):
    """While it is caught it adds nothing, and its wearer can only free it."""

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        if not killer or cause != CAUSE or not has(board, killer, "kiss"):
            return
        if board.state.mark(CAUGHT, killer):
            return
        if (yield from roll("to withdraw the Kiss", need="2+")) == (1,):
            yield Noted(f"The Kiss of {name_of(board, killer)} is caught.", unit_of(board, killer))
            yield from mark(CAUGHT, [killer])
            yield from clear(board.state, STANCE, [killer])

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        if not board.state.mark(CAUGHT, fighter.model):
            return fighter
        kisses = (w for w in weapons_of(board, fighter.model).values() if "kiss" in w.special)
        lost = sum(kiss.assault.against(fighter.flank).plus for kiss in kisses)
        return replace(fighter, plus=fighter.plus - lost)

    def refusal(self, board: Board, model: str, action: str) -> str:
        stuck = board.state.mark(CAUGHT, model) and action not in WHILE_CAUGHT
        return "The Kiss must be freed first." if stuck else ""

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.marked(CAUGHT):
            free = partial(mark, CAUGHT, [actor.model], 0)
            yield actor.deed("free", "Free the Kiss", 1, free, worth=lambda: 1)


@register(RULES, "snuffs-markers")
class SnuffsMarkers(Rule):
    """A Vortex grenade takes away the section effects where it lands, except psychic ones."""

    def shot_lands(self, board: Board, shot: Shot) -> Action[None]:
        if not weapon_has(board, shot.weapon, "snuffs-markers"):
            return
        for square in shots.area_of(board, shot):
            for weapon, id in markers_on(board, square).items():
                if board.catalogue.weapons[weapon].lingers and not is_psychic(board, weapon):
                    yield CloudChanged(id, None)
                    yield from clear(board.state, Mark.CAUSED_BY, [id])
