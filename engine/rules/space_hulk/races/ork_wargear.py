"""The Gretchin bomb and its suicidal run, and the Shokk Attack Gun."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.actions import Action, Intent, Offer, choose, mark, roll
from engine.activities import Deed
from engine.events import Noted
from engine.orders import Declare
from engine.rules.space_hulk import shooting, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.assault import Fighter, assault
from engine.rules.space_hulk.codex import Board, known_to, name_of, unit_of
from engine.rules.space_hulk.effects import burn
from engine.rules.space_hulk.entries import steps_to_foes
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import BADGES, Mark, clear
from engine.rules.space_hulk.movement import follow
from engine.rules.space_hulk.points import action_points, exhaust, has_acted, pay
from engine.rules.space_hulk.registry import RULES, Rule, register
from engine.rules.space_hulk.routes import FAR, Route, Walker
from engine.rules.space_hulk.scene import moved, scene_of
from engine.rules.space_hulk.shots import Hit, Shot
from engine.rules.space_hulk.specials import has, objection
from engine.table.grid import beside
from models.hulk.plan import Square

BLAST, SHOKK = "gretchin-bomb-blast", "shokk-attack-gun"
RUNNING, RAGING = "suicidal run", "warp rage"
HAS_WATCHED = "fired at the Gretchin"  # on watchers, until the gunner's action is over
RUN_POINTS = 9  # and the tenth sets the bomb off
ON_A_RUN = ("move", "turn", "door", "stand", "detonate")
WORTH_A_BOMB = 0.8  # enemies killed, less friends
RAGE = 6
SCATTER = {3: 0, 4: 3, 5: 1, 6: 2}  # quarter turns from the target's facing

BADGES[RUNNING] = "Suicidal run"


def _gain(board: Board, bomber: str, square: Square) -> float:
    """Of a blast there, not counting the bomber."""
    state, side = board.state, board.state.side_of(bomber)
    hits = shots.hits_of(board, Shot(bomber, BLAST, square))
    models = (hit for hit in hits if hit.target in state.models and hit.target != bomber)
    return sum(hit.chance * (-1 if state.side_of(hit.target) == side else 1) for hit in models)


def _blast(board: Board, bomber: str) -> Shot:
    return Shot(bomber, BLAST, scene_of(board).stands[bomber].square)


def _detonate(board: Board, bomber: str) -> Action[None]:
    yield from clear(board.state, RUNNING, [bomber])
    yield from shooting.fire(board, _blast(board, bomber))


def _runners(board: Board) -> list[str]:
    return [id for id in board.state.marks.get(RUNNING, ()) if board.state.models[id].at]


def _is_halted(board: Board, runner: str) -> bool:
    """Terror, a web or stasis takes the point that would have set off his bomb."""
    return bool(board.state.mark(Mark.EXHAUSTED, runner) or objection(board, runner, "detonate"))


def _end_run(board: Board, runner: str) -> Action[None]:
    if _is_halted(board, runner):
        return clear(board.state, RUNNING, [runner])
    return _detonate(board, runner)


@register(RULES, "gretchin-bomb")
class GretchinBomb(Rule):
    def hit(self, board: Board, shot: Shot, hit: Hit) -> Hit:
        own = shot.weapon == BLAST and hit.target == shot.firer
        return replace(hit, automatic=True) if own else hit

    def action_points(self, board: Board, model: str, points: int) -> int:
        return RUN_POINTS if board.state.mark(RUNNING, model) else points

    def refusal(self, board: Board, model: str, action: str) -> str:
        if not (runners := _runners(board)) or board.state.side_of(model) != board.state.active:
            return ""
        if model not in runners:
            # A psyker may still defend himself with cards.
            return "" if action == "psychic" else "The bomber must end his run first."
        return "" if action in ON_A_RUN else "On his run he can only move, and set off the bomb."

    def after_reactions(self, board: Board, model: str) -> Action[None]:
        if model in _runners(board) and (
            _is_halted(board, model) or not action_points(board, model)
        ):
            yield from _end_run(board, model)

    def actions_end(self, board: Board, side: int) -> Action[None]:
        for runner in _runners(board):
            yield from _end_run(board, runner)
        yield from clear(board.state, RUNNING)

    def settles_assault(self, board: Board, attacker: str, defender: str) -> Action[bool]:
        scene = scene_of(board)
        able = has(board, defender, "gretchin-bomb") and scene.sees_model(defender, attacker)
        if not able or board.state.mark(Mark.TERRIFIED, defender):
            return False
        options = {"fight": "Fight", "detonate": "Set off the bomb"}
        known = known_to(board, scene.stands[defender].side)
        advised = "detonate" if _gain(known, defender, scene.stands[defender].square) > 0 else None
        question = f"{name_of(board, defender)} is attacked."
        if (yield from choose(scene.stands[defender].side, question, options, advised)) == "fight":
            return False
        yield from _detonate(board, defender)
        return True

    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, model, running = actor.board, actor.model, bool(actor.marked(RUNNING))
        if not (actor.stand and has(board, model, "gretchin-bomb")) or actor.interrupting:
            return
        gain = partial(_gain, actor.known, model, actor.stand.square)
        if running:
            offer = Offer(
                "Run to the best spot",
                Intent.OTHER,
                Declare(actor.unit, "run on"),
                worth=lambda: _best_run(actor, actor.points)[0],
            )
            if route := _best_run(actor, actor.points)[1]:
                yield Deed(offer, lambda _: follow(actor, route))
        elif not has_acted(board, model) and not actor.refusal("suicidal run", 1):
            offer = Offer(
                f"Suicidal run ({RUN_POINTS + 1} AP)",
                Intent.OTHER,
                Declare(actor.unit, "suicidal run"),
                worth=lambda: _best_run(actor, RUN_POINTS)[0] - WORTH_A_BOMB,
                details=lambda: ["He can only move, and his last point sets off the bomb."],
            )
            yield Deed(offer, lambda _: _set_off(board, model))
        yield actor.deed(
            "detonate",
            "Set off the bomb",
            1,
            partial(_detonate, board, model),
            odds=lambda: shots.odds_of(actor.known, _blast(board, model)),
            worth=lambda: max(gain(), 0.001) if running else gain() - WORTH_A_BOMB,
        )


def _set_off(board: Board, bomber: str) -> Action[None]:
    yield Noted(f"{name_of(board, bomber)} begins a suicidal run.", unit_of(board, bomber))
    yield from pay(board, bomber, 0)
    yield from mark(RUNNING, [bomber])


def _best_run(actor: Actor, points: int) -> tuple[float, Route]:
    """To where the bomb would do most, if that is better than here."""
    assert actor.stand
    board, near = actor.known, steps_to_foes(actor.board, actor.side)
    if near.get(actor.stand.square, FAR) > 2 * points:
        return 0, ()
    runner = Actor(actor.board, actor.model, actor.aftermath)
    runner.points = points
    best: tuple[float, Route] = _gain(board, actor.model, actor.stand.square), ()
    for square, route in Walker(runner).reach().items():
        if (gain := _gain(board, actor.model, square)) > best[0] + 0.01:
            best = gain, route
    return best if best[1] else (0, ())


def _ammunition(board: Board, gunner: str) -> list[str]:
    """The Gretchin beside him, those who have acted first."""
    scene = scene_of(board)
    stand = scene.stands.get(gunner)
    near = map(scene.occupants.get, scene.grid.neighbours[stand.square] if stand else ())
    own = [id for id in near if id and board.state.side_of(id) == board.state.side_of(gunner)]
    found = (id for id in own if has(board, id, "gretchin"))
    return sorted(found, key=lambda id: not has_acted(board, id))


@register(RULES, SHOKK)
class ShokkAttackGun(Rule):
    def unready(self, board: Board, model: str, weapon: str) -> str:
        if board.state.mark(HAS_WATCHED, model):
            return "It has fired at the Gretchin."
        empty = weapon == SHOKK and not _ammunition(board, model)
        return "It needs a Gretchin in the next square." if empty else ""

    def fighter(self, board: Board, fighter: Fighter, foe: str) -> Fighter:
        raging = board.state.mark(RAGING, fighter.model)
        return replace(fighter, plus=fighter.plus + RAGE) if raging else fighter

    def after_reactions(self, board: Board, model: str) -> Action[None]:
        yield from clear(board.state, HAS_WATCHED)

    def after_roll(self, board: Board, shot: Shot, faces: tuple[int, ...]) -> Action[None]:
        if shot.weapon != SHOKK or not shot.firer or not (loads := _ammunition(board, shot.firer)):
            return
        options, side = {id: name_of(board, id) for id in loads}, board.state.side_of(shot.firer)
        gretchin = yield from choose(side, "Which Gretchin went up the pipe?", options)
        scene = scene_of(board)
        target = scene.occupants.get(shot.square)
        if target and not shots.has_hit(board, shot, faces):
            (face,) = yield from roll("for the Gretchin's scatter")
            if face in SCATTER:
                square, turn = shot.square, scene.stands[target].turn + SCATTER[face]
                while square in scene.stands[target].squares:
                    square = beside(square, turn)
                if (yield from _materialise(board, shot, gretchin, target, square)):
                    return
        yield from destroy(board, gretchin, shot.firer, SHOKK)


def _materialise(
    board: Board, shot: Shot, gretchin: str, target: str, square: Square
) -> Action[bool]:
    """Whether there was room for him."""
    scene = scene_of(board)
    if (other := scene.occupants.get(square, gretchin)) != gretchin:
        if (hit := shots.hit_on(board, shot, square)) and (yield from hit.roll())[0]:
            yield from destroy(board, other, shot.firer, SHOKK)
        return False
    if square not in scene.grid.floor or square in scene.interior.solid:
        return False
    turn = next(t for t in range(4) if beside(square, t) in scene.stands[target].squares)
    unit = unit_of(board, gretchin)
    yield Noted(f"{name_of(board, gretchin)} bursts out of the warp in a rage.", unit)
    yield moved(board, gretchin, "deploy", [square], turn)
    yield from clear(board.state, Mark.PRONE, [gretchin])
    yield from burn(board, gretchin)
    if not board.state.models[gretchin].at:
        return True
    yield from mark(RAGING, [gretchin])
    yield from assault(board, gretchin, target)
    yield from clear(board.state, RAGING)
    yield from exhaust(board, gretchin)
    yield from _draw_fire(board, gretchin, shot.firer or "")
    return True


def _draw_fire(board: Board, gretchin: str, gunner: str) -> Action[None]:
    """From those on overwatch who have no shot at the gunner. Nobody fires at both."""
    for watcher in shooting.watchers_of(board, gretchin):
        if gretchin not in (stands := scene_of(board).stands):
            return
        if gunner in stands and shooting.overwatch_shot(board, watcher, gunner):
            continue
        if shot := shooting.overwatch_shot(board, watcher, gretchin):
            yield from shooting.fire_from_watch(board, shot)
            yield from mark(HAS_WATCHED, [watcher])
