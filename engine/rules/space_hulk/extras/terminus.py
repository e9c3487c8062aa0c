"""Terminus: a Marine primes a grenade, which goes off when he dies."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, mark
from engine.activities import Deed
from engine.blame import owing_to
from engine.events import Noted
from engine.odds import Odds
from engine.rules.space_hulk import assault, effects, entries, shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, name_of, unit_of, weapons_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Shot

TERMINUS_WITHIN = 6  # steps from the enemy, for the AI


@register(RULES, "terminus")
class Terminus(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, stand = actor.board, actor.model, actor.stand
        if not stand or actor.marked(Mark.TERMINUS) or actor.troop.race != "marines":
            return
        for id, grenade in weapons_of(board, model).items():
            if "terminus" in grenade.special and shots.shots_left(board, model, id) != 0:
                near = entries.steps_to_foes(board, actor.side).get(stand.square, FAR)
                worth = partial(float, near <= TERMINUS_WITHIN and actor.action_points > 2)
                prime = partial(_set_terminus, board, model, id)
                yield actor.deed("terminus", "Set terminus", 1, prime, worth=worth)

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        if not board.state.mark(Mark.TERMINUS, model):
            return
        yield Noted(f"The grenade of {name_of(board, model)} goes off.", unit_of(board, model))
        if cause == assault.CAUSE and (stand := scene_of(board).stands.get(killer or "")):
            blast = Shot(None, _grenade_of(board, model), stand.square)
            strikes = effects.strike_squares(board, blast, stand.squares)
            yield from owing_to(unit_of(board, model), strikes)

    def assault_fallout(
        self, board: Board, attacker: str, defender: str, draw: float, odds: Odds
    ) -> Odds:
        def takes(model: str, foe: str) -> float:
            primed = board.state.mark(Mark.TERMINUS, model)
            return shots.chance_against(board, _grenade_of(board, model), foe) if primed else 0

        kill, loss = sum(odds.kills[1:]), sum(odds.losses[1:])
        return assault.bloodier(
            odds, loss * takes(attacker, defender), kill * takes(defender, attacker)
        )


def _grenade_of(board: Board, model: str) -> str:
    return next(id for id, own in weapons_of(board, model).items() if "terminus" in own.special)


def _set_terminus(board: Board, model: str, grenade: str) -> Action[None]:
    yield Noted(f"{name_of(board, model)} sets terminus.", unit_of(board, model))
    yield from shooting.use_ammunition(board, model, grenade)
    yield from mark(Mark.TERMINUS, [model])
