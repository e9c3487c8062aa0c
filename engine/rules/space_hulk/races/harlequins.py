"""Harlequins: Solos, the Masque's limits, and the Solitaire's speed and want of a soul."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, choose, mark
from engine.events import Marked, Noted
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import duellists, goals
from engine.rules.space_hulk.codex import Board, Codex, force_of, name_of, troop_of, unit_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.marks import BADGES, Mark, clear
from engine.rules.space_hulk.registry import LIST_RULES, RULES, STEPS, Kits, Rule, register
from engine.rules.space_hulk.routes import Step, Walker, Way
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import apart
from models.hulk.plan import Square

SHAMED = "failed a solo"
BADGES.update({Mark.SOLO: "Solo", SHAMED: "Shamed"})
SOLO_POINTS = 3
NEEDS_A_SOUL = ("smite", "brain-bursta")  # weapons


@register(STEPS, "declare solo")
def declare_solo(board: Board, side: int) -> Action[None]:
    state = board.state
    own = force_of(board, side)
    yield from clear(state, Mark.SOLO, own)
    if any(state.mark(SHAMED, id) for id in own):
        return
    able = [
        id for id in in_play(board, side) if not state.mark(Mark.SOLO, id) and _may_solo(board, id)
    ]
    options = {"none": "No Solo"} | {id: name_of(board, id) for id in able}
    # The AI moves its foremost model first, and any other might find its way blocked.
    foremost = goals.foremost(board, in_play(board, side)) if able else None
    advised = foremost if foremost and foremost in able and _is_promising(board, foremost) else None
    question = f"Who performs a Solo? He gains {SOLO_POINTS} AP, and must make a close assault."
    if (soloist := (yield from choose(side, question, options, advised))) != "none":
        yield Noted(f"{name_of(board, soloist)} performs a Solo.", unit_of(board, soloist))
        yield from mark(Mark.SOLO, [soloist])


def _may_solo(board: Board, model: str) -> bool:
    """An enemy must be near enough to leave a point for the assault, whatever is in the way."""
    if not has(board, model, "solo") or has(board, model, "soulless"):
        return False
    return goals.steps_to_foes(board, model) < troop_of(board, model).action_points + SOLO_POINTS


def _is_promising(board: Board, model: str) -> bool:
    soloing = board.supposing(Marked(Mark.SOLO, {model: 1}))
    actor = actor_of(soloing, unit_of(board, model))
    actor = actor_of(actor.known, actor.unit)
    willing = has(board, model, "duellist") and not goals.is_vital(board, model)
    return willing and any(duellists.charge(actor))


@register(RULES, "solo")
class Solo(Rule):
    def action_points(self, board: Board, model: str, points: int) -> int:
        if board.state.mark(SHAMED, model):
            return 0
        return points + SOLO_POINTS * bool(board.state.mark(Mark.SOLO, model))

    def refusal(self, board: Board, model: str, action: str) -> str:
        barred = action in ("overwatch", "stance") and board.state.mark(Mark.SOLO, model)
        return "A Solo cannot end that way." if barred else ""

    def after_assault(self, board: Board, attacker: str, defender: str, lead: int) -> Action[None]:
        if board.state.mark(Mark.SOLO, attacker):
            yield from mark(Mark.PERFORMED, [attacker])

    def actions_end(self, board: Board, side: int) -> Action[None]:
        state = board.state
        own = force_of(board, side)
        yield from clear(state, SHAMED, own)
        yield from clear(state, Mark.PERFORMED, own)
        for model in (
            id for id in own if state.mark(Mark.SOLO, id) and not state.mark(Mark.PERFORMED, id)
        ):
            text = f"The Solo of {name_of(board, model)} shames the Masque."
            yield Noted(text, unit_of(board, model))
            yield from mark(SHAMED, [model])


@register(RULES, "blistering-speed")
class BlisteringSpeed(Rule):
    def ways(self, actor: Actor) -> Iterator[Way]:
        if has(actor.board, actor.model, "blistering-speed"):
            yield _two_squares


def _two_squares(walker: Walker, last: Step) -> Iterator[Step]:
    """In any direction for 1 AP, unless a door, a flame or rubble is in the way."""
    interior, neighbours = walker.interior, walker.grid.neighbours

    def is_open(start: Square, end: Square) -> bool:
        fitting = interior.fittings.get(end)
        clear_floor = (not fitting or fitting.open) and end not in interior.effects
        return clear_floor and walker.may_enter(start, end)

    for middle in filter(partial(is_open, last.square), neighbours[last.square]):
        for end in neighbours[middle]:
            if apart(last.square, end) == 2 and is_open(middle, end):
                yield Step("move", end, last.turn, 1, via=(middle,))


@register(RULES, "soulless")
class Soulless(Rule):
    """Smite still strikes the others in his section."""

    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit | None:
        spared = shot.weapon in NEEDS_A_SOUL and has(board, hit.target, "soulless")
        return None if spared else hit

    def nullifies(self, board: Board, model: str, power: str) -> bool:
        return power.lower() == "control" and has(board, model, "soulless")


@register(RULES, "one-to-a-masque")
class OneToAMasque(Rule):
    """`masque_limits` asks for it."""


@register(LIST_RULES, "masque")
def masque_limits(codex: Codex, army: Kits) -> Iterator[str]:
    profiles = [profile for profile, _ in army]
    for id in dict.fromkeys(profiles):
        if "one-to-a-masque" in codex.profiles[id].special and profiles.count(id) > 1:
            yield f"A Masque has only one {codex.profiles[id].name}."
    for profile, kit in dict.fromkeys(army):
        blades = [id for id in kit if codex.weapons[id].assault.front.plus > 0]
        if "deathdance" in codex.gaits[codex.profiles[profile].gait] and len(blades) > 1:
            yield f"{codex.profiles[profile].name}: only one close assault weapon may be carried."
