"""Minderz, and what a Weirdboy does without them."""

from collections.abc import Iterator
from enum import IntEnum

from engine.actions import Action, Intent, Offer, mark, roll
from engine.activities import Deed
from engine.events import Noted
from engine.orders import Declare
from engine.rules.space_hulk.activation import actor_of
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.assault import assault_deeds
from engine.rules.space_hulk.codex import Board, Codex, name_of, troop_of, unit_of
from engine.rules.space_hulk.entries import in_play
from engine.rules.space_hulk.marks import BADGES, Mark, clear
from engine.rules.space_hulk.movement import follow
from engine.rules.space_hulk.races.orks import has_target, is_orkoid
from engine.rules.space_hulk.registry import LIST_RULES, RULES, Kits, Rule, register
from engine.rules.space_hulk.routes import FAR, Route, Walker
from engine.rules.space_hulk.scene import is_clear, scene_of
from engine.rules.space_hulk.shots import Shot
from engine.rules.space_hulk.specials import has
from engine.table.grid import beside
from models.hulk.plan import Square

PANIC, MOOD, BEREFT = "panicking", "out of control", "has lost his Minderz"
MINDERZ = 2
NO_ERRAND = ("occupy", "hunt", "guard", "fight")  # the AI puts any other before keeping company

BADGES[MOOD] = "Out of control"


class Mood(IntEnum):
    FROZEN = 1
    FLEEING = 2
    BERSERK = 3
    ENTRANCED = 4
    SULKING = 5


MOODS = {
    Mood.FROZEN: "stands frozen",
    Mood.FLEEING: "will only run to the nearest Ork",
    Mood.BERSERK: "will only go for the nearest enemy",
    Mood.ENTRANCED: "will only use his powers",
    Mood.SULKING: "will not use his powers",
}


def those_with(board: Board, side: int, special: str) -> list[str]:
    return [id for id in scene_of(board).friends(side) if has(board, id, special)]


@register(LIST_RULES, "minderz")
def minderz_needed(codex: Codex, army: Kits) -> Iterator[str]:
    specials = [name for profile, _ in army for name in codex.profiles[profile].special]
    if specials.count("minder") < MINDERZ * specials.count("weirdboy"):
        yield "Each Weirdboy needs two Minderz."


def _is_minded(board: Board, weirdboy: str) -> bool:
    scene, minderz = scene_of(board), those_with(board, board.state.side_of(weirdboy), "minder")
    if board.state.mark(BEREFT, weirdboy):
        return False
    return any(scene.sees_model(weirdboy, id) or scene.sees_model(id, weirdboy) for id in minderz)


def _company_deeds(actor: Actor) -> Iterator[Deed]:
    """The last of a Weirdboy and his Minderz to move ends the turn in sight of the others."""
    board, scene, model, stand = actor.board, actor.scene, actor.model, actor.stand
    own, other = ("minder", "weirdboy") if has(board, model, "minder") else ("weirdboy", "minder")
    if not (stand and actor.action_points and has(board, model, own)) or actor.refusal("move", 0):
        return
    moved = [id for id in those_with(board, actor.side, other) if board.state.mark(Mark.DONE, id)]
    weirdboyz = moved if own == "minder" else [model]
    if not moved or all(board.state.mark(BEREFT, id) for id in weirdboyz):
        return
    blocking = scene.blocking - {stand.square}

    def in_touch(square: Square, turn: int) -> bool:
        lines = (
            line
            for partner in map(scene.stands.__getitem__, moved)
            for line in (
                scene.view(partner, partner.square).get(square),
                scene.interior.view(square, turn).get(partner.square),
            )
        )
        return any(line is not None and is_clear(line, blocking) for line in lines)

    places = {(stand.square, stand.turn): Route()}
    places |= {(at, route[-1].turn): route for at, route in Walker(actor).reach().items()}
    kind, steps = goals.errand_of(board, actor.side, model)

    def drawbacks(place: tuple[Square, int]) -> tuple[int, int]:
        exposed = (step.door or scene.is_watched(actor.side, step.square) for step in places[place])
        return sum(map(bool, exposed)), steps.get(place[0], FAR)

    if good := [place for place in places if in_touch(*place)]:
        route = places[min(good, key=drawbacks)]
        partner = "the Weirdboy" if own == "minder" else "a Minder"
        offer = Offer(
            f"Keep {partner} in sight, and finish",
            Intent.OTHER,
            Declare(actor.unit, "keep company"),
            worth=lambda: 0.05 * (kind in NO_ERRAND and not has_target(board, model)),
        )
        yield Deed(offer, lambda _: _keep_company(actor, route))


def _keep_company(actor: Actor, route: Route) -> Action[None]:
    yield from follow(actor, route)
    yield from mark(Mark.DONE, [actor.model])


def _quarry(board: Board, weirdboy: str) -> dict[Square, int] | None:
    """The steps to the nearest of those whom his mood drives him towards."""
    mood, scene = board.state.mark(MOOD, weirdboy), scene_of(board)
    if mood not in (Mood.FLEEING, Mood.BERSERK) or weirdboy not in scene.stands:
        return None
    own = scene.stands[weirdboy]
    if mood == Mood.BERSERK:
        others = [id for id in scene.foes(own.side) if not troop_of(board, id).blip]
    else:
        mob = (id for id in those_with(board, own.side, "cheering-on") if is_orkoid(board, id))
        others = [id for id in mob if id != weirdboy and not has(board, id, "gretchin")]
    away = scene.grid.steps_to((own.square,))
    nearest = min(others, key=lambda id: away.get(scene.stands[id].square, FAR), default=None)
    return scene.grid.steps_to(scene.stands[nearest].squares) if nearest else {}


def distraction(board: Board, weirdboy: str, square: Square) -> str:
    steps = _quarry(board, weirdboy)
    return "He goes only for the nearest enemy." if steps and steps.get(square) != 0 else ""


def _driven_route(actor: Actor) -> Route:
    """Towards his quarry, ending face to face if it can."""
    steps, stand = _quarry(actor.board, actor.model), actor.stand
    if not (steps and stand) or actor.refusal("move", 0):
        return ()
    ends = {beside(at, t): (t + 2) % 4 for at, left in steps.items() if not left for t in range(4)}
    ends = {at: turn for at, turn in ends.items() if at in actor.scene.grid.floor}
    walker = Walker(actor)
    routes = [route for at in ends if (route := walker.to(at, ends[at])) is not None]
    return min(routes, key=len) if routes else walker.towards(steps, actor.points)


@register(RULES, "minder")
class Minderz(Rule):
    def actions_end(self, board: Board, side: int) -> Action[None]:
        for weirdboy in those_with(board, side, "weirdboy"):
            yield from _obey_mood(board, weirdboy)
        alone = [id for id in those_with(board, side, "weirdboy") if not _is_minded(board, id)]
        yield from mark(PANIC, alone)

    def turn_begins(self, board: Board, side: int) -> Action[None]:
        for weirdboy in those_with(board, side, "weirdboy"):
            panics = board.state.mark(PANIC, weirdboy) and not _is_minded(board, weirdboy)
            yield from clear(board.state, PANIC, [weirdboy])
            yield from clear(board.state, MOOD, [weirdboy])
            if panics and (face := (yield from roll("for the unminded Weirdboy"))[0]) in MOODS:
                text = f"{name_of(board, weirdboy)} is out of control: he {MOODS[Mood(face)]}."
                yield Noted(text, unit_of(board, weirdboy))
                yield from mark(MOOD, [weirdboy], face)

    def after_action(self, board: Board, model: str) -> Action[None]:
        for weirdboy in list(board.state.marks.get(MOOD, ())):
            if not board.state.models[weirdboy].at or _is_minded(board, weirdboy):
                yield from clear(board.state, MOOD, [weirdboy])

    def after_death(self, board: Board, model: str, killer: str | None, cause: str) -> Action[None]:
        if killer and board.state.mark(MOOD, killer) == Mood.BERSERK:
            yield from mark(MOOD, [killer], int(Mood.FROZEN))
        own = in_play(board, board.state.side_of(model)) if has(board, model, "minder") else []
        if not any(has(board, id, "minder") for id in own):
            yield from mark(BEREFT, [id for id in own if has(board, id, "weirdboy")])

    def refusal(self, board: Board, model: str, action: str) -> str:
        if not (mood := board.state.mark(MOOD, model)):
            return ""
        walking = action in ("move", "turn", "door", "stand")
        psychic_act = action in ("psychic", "cast")
        defending = action == "psychic"
        allowed = {
            Mood.FROZEN: defending,
            Mood.FLEEING: walking or defending,
            Mood.BERSERK: action not in ("cheer", "overwatch", "leave", "seal"),
            Mood.ENTRANCED: psychic_act or action == "be cheered",
            Mood.SULKING: not psychic_act,
        }[Mood(int(mood))]
        return "" if allowed else f"He is out of control, and {MOODS[Mood(int(mood))]}."

    def obstacle(self, board: Board, shot: Shot) -> str:
        return distraction(board, shot.firer, shot.square) if shot.firer else ""

    def shuns(self, board: Board, model: str, square: Square) -> bool:
        if not board.state.mark(MOOD, model) or not (steps := _quarry(board, model)):
            return False
        return steps.get(square, FAR) > steps.get(scene_of(board).stands[model].square, FAR)

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        if actor.marked(MOOD) and (route := _driven_route(actor)):
            order = Declare(actor.unit, "stampede")
            offer = Offer("Let him run", Intent.OTHER, order, worth=lambda: 0.5)
            yield Deed(offer, lambda _: follow(actor, route))
        elif not actor.marked(MOOD):
            yield from _company_deeds(actor)


def _obey_mood(board: Board, weirdboy: str) -> Action[None]:
    """One whom his player has left standing goes by himself."""
    if not board.state.mark(MOOD, weirdboy) or not board.state.models[weirdboy].at:
        return
    actor = actor_of(board, unit := unit_of(board, weirdboy))
    if route := _driven_route(actor):
        yield from follow(actor, route)
    while board.state.mark(MOOD, weirdboy) == Mood.BERSERK and board.state.models[weirdboy].at:
        deed = next(assault_deeds(actor_of(board, unit)), None)
        if not (deed and deed.act and deed.offer.target):
            return
        yield from deed.act(deed.offer.order)
