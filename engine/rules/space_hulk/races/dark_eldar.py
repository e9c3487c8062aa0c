"""Dark Eldar: Fleet of Foot, combat drugs and splinter jams."""

from collections.abc import Iterator
from dataclasses import replace

from engine.actions import Action, Intent, Offer, choose, mark, roll
from engine.activities import Deed
from engine.decks import SecretRoll
from engine.events import HandChanged, Noted
from engine.orders import Declare
from engine.rules.space_hulk import shooting
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.assault import Fighter
from engine.rules.space_hulk.codex import Board, name_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import BADGES, COMMAND_POINTS, Mark, clear
from engine.rules.space_hulk.points import has_acted
from engine.rules.space_hulk.psychic import is_psychic
from engine.rules.space_hulk.registry import RULES, STEPS, Rule, register
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has

FLEET = "fleet of foot"
BADGES[FLEET] = "Fleet"
FLEET_POINTS = 3
WHILE_FLEET = ("move", "turn", "door", "stand", "leave")
SAFE_TO_RUN = 14  # steps from the enemy, beyond which the AI needs no gun this turn

DRUGS = "combat drugs"  # a hand, with a card for each dose
EFFECTS = ("No effect", "Speed", "Strength", "Accuracy", "Toughness", "Awareness")
POTENCY = 2


@register(RULES, "fleet-of-foot")
class FleetOfFoot(Rule):
    """It is declared before the model acts, and lasts for the turn."""

    def action_points(self, board: Board, model: str, points: int) -> int:
        return points + FLEET_POINTS * bool(board.state.mark(FLEET, model))

    def refusal(self, board: Board, model: str, action: str) -> str:
        barred = board.state.mark(FLEET, model) and action not in WHILE_FLEET
        return "With Fleet of Foot it can only move." if barred else ""

    def actions_end(self, board: Board, side: int) -> Action[None]:
        yield from clear(board.state, FLEET)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model = actor.board, actor.model
        fresh = actor.action_points and not (has_acted(board, model) or actor.marked(FLEET))
        if fresh and has(board, model, "fleet-of-foot"):
            offer = Offer(
                f"Fleet of Foot (+{FLEET_POINTS} AP)",
                Intent.OTHER,
                Declare(actor.unit, "fleet"),
                worth=lambda: float(_steps_from_danger(actor) > SAFE_TO_RUN),
                details=lambda: ["It can only move and work doors this turn."],
            )
            yield Deed(offer, lambda _: _run(actor))


def _run(actor: Actor) -> Action[None]:
    yield Noted(f"{name_of(actor.board, actor.model)} is Fleet of Foot.", actor.unit)
    yield from mark(FLEET, [actor.model])


def _steps_from_danger(actor: Actor) -> int:
    danger = actor.scene.grid.steps_to(goals.threats(actor.board, actor.side))
    return danger.get(goals.place_of(actor.board, actor.model), FAR)


def is_drugged(board: Board, model: str, effect: str) -> bool:
    """Never, in an enemy's view. `model` may be a fixture."""
    state = board.state
    if model not in state.models or effect not in state.hand(DRUGS, state.side_of(model)):
        return False
    return has(board, model, "combat-drugs")


@register(RULES, "combat-drugs")
class CombatDrugs(Rule):
    def secrets(self, board: Board, side: int) -> dict[str, str]:
        doses = board.state.hand(DRUGS, side)
        return {"Combat drugs": ", ".join(doses)} if doses else {}

    def action_points(self, board: Board, model: str, points: int) -> int:
        return points + POTENCY * is_drugged(board, model, "Speed")

    def may_command(self, board: Board, model: str, may: bool) -> bool:
        return may or is_drugged(board, model, "Awareness")

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        strong = is_drugged(board, fighter.model, "Strength")
        return replace(fighter, plus=fighter.plus + POTENCY) if strong else fighter

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit:
        if not shot.firer or is_psychic(board, shot.weapon):
            return hit
        tough = is_drugged(board, hit.target, "Toughness")
        tough = tough and board.state.side_of(shot.firer) != board.state.side_of(hit.target)
        harder = POTENCY * (tough - is_drugged(board, shot.firer, "Accuracy"))
        return replace(hit, need=hit.need + harder) if harder else hit


@register(STEPS, "combat drugs")
def take_drugs(board: Board, side: int) -> Action[None]:
    """The whole side takes them. A second dose that rolls the same as the first kills it."""
    doses, name = list[str](), board.state.sides[side]
    options = {"take": "Take combat drugs", "no": "Go without"}
    question = "Take combat drugs this turn?"
    yield HandChanged(DRUGS, side, ())
    while len(doses) < 2 and (yield from choose(side, question, options)) == "take":
        (face,) = yield SecretRoll("for combat drugs")
        doses.append(EFFECTS[face - 1])
        yield Noted(f"{name}: {'a second dose of ' * (len(doses) > 1)}combat drugs.")
        yield HandChanged(DRUGS, side, tuple(doses))
        question = "Add a second dose? If it rolls the same as the first, it kills them all."
        options = {"no": "One dose is enough", "take": "Risk a second dose"}
    # There is always a card, so that its absence tells the enemy nothing.
    yield from clear(board.state, Mark.COMMANDED, [name])
    yield HandChanged(COMMAND_POINTS, side, (str(int("Awareness" in doses)),))
    if len(set(doses)) < len(doses):
        yield Noted(f"{name}: the second dose is an overdose.")
        for model in [id for id in in_play(board, side) if has(board, id, "combat-drugs")]:
            yield from clear(board.state, Mark.LURKING, [model])
            yield from destroy(board, model, None, "an overdose")


@register(RULES, "clears-itself")
class ClearsItself(Rule):
    """A splinter weapon's jam ends overwatch, and is gone by its owner's next turn."""

    def after_roll(self, board: Board, shot: Shot, faces: tuple[int, ...]) -> Action[None]:
        """The rifle's stand-in has one die, so a second is rolled only to look for a double."""
        gun = board.catalogue.weapons[shot.weapon]
        one_die = shot.overwatch and gun.dice == 1 and "clears-itself" in gun.special
        if one_die and (yield from roll("for a jam")) == faces[:1]:
            yield from shooting.jam(board, shot)

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        own = [id for id in in_play(board, side) if has(board, id, "clears-itself")]
        yield from clear(board.state, Mark.JAMMED, own)
