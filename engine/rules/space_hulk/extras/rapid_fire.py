"""A Marine's rapid fire with a bolter."""

from collections.abc import Iterator

from engine.actions import Action, Intent, Offer
from engine.activities import Deed
from engine.events import Noted
from engine.orders import Declare
from engine.rules.space_hulk import bursts, shooting
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import name_of, weapons_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.points import exhaust, pay
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.specials import has

RAPID_COST, RAPID_SHOTS, RAPID_ACTIONS = 4, 6, 4


@register(RULES, "bolter")
class Bolter(Rule):
    """`RapidFire` asks for it."""


@register(RULES, "rapid-fire")
class RapidFire(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model = actor.board, actor.model
        # Action points are always spent first, so command points here stand for those used before.
        if actor.interrupting or actor.marked(Mark.DONE) or not has(board, model, "rapid-fire"):
            return
        bolters = [id for id, gun in weapons_of(board, model).items() if "bolter" in gun.special]
        if not actor.refusal("fire", RAPID_COST) and bursts.open_shots(board, model, bolters):
            fresh = actor.action_points >= RAPID_COST
            offer = Offer(
                f"Rapid fire ({RAPID_COST} AP)",
                Intent.OTHER,
                Declare(actor.unit, "rapid fire"),
                worth=lambda: float(fresh and bursts.lined_up(board, model) > 1),
                details=lambda: [f"Up to {RAPID_SHOTS} shots, and no command points afterwards."],
            )
            yield Deed(offer, lambda _: _rapid_fire(actor, bolters))


def _rapid_fire(actor: Actor, bolters: list[str]) -> Action[None]:
    board, model = actor.board, actor.model
    yield from pay(board, model, RAPID_COST)
    yield Noted(f"{name_of(board, model)} opens rapid fire.", actor.unit)
    for fired in range(RAPID_SHOTS):
        found = bursts.open_shots(board, model, bolters)
        question = f"Rapid fire: shot {fired + 1} of {RAPID_SHOTS}."
        if not (shot := (yield from bursts.pick_shot(board, question, found, may_stop=fired > 0))):
            break
        yield from shooting.take_shot(board, model, shot, 0, steady=True)
        yield from actor.aftermath(board, model, drawing_fire=fired < RAPID_ACTIONS)
        if board.state.mark(Mark.EXHAUSTED, model) or board.state.mark(Mark.PRONE, model):
            break
    yield from exhaust(board, model)
