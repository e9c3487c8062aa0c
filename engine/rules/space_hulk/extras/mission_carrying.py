"""Objectives that are picked up, passed on and put down, and the way out with one."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, choose, mark
from engine.activities import Deed
from engine.events import Noted, TokenChanged, Wounded
from engine.mission.measures import written_objectives
from engine.mission.objectives import open_to
from engine.orders import Declare
from engine.rules.space_hulk import assault, entries, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.codex import Board, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import destroy
from engine.rules.space_hulk.marks import Mark, clear
from engine.rules.space_hulk.options import options_of
from engine.rules.space_hulk.registry import RULES, TALLIES, Rule, register
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.shooting import guns_of, use_ammunition
from engine.rules.space_hulk.shots import Hit, Shot
from engine.setup import Objective
from engine.state import Token
from models.hulk.plan import Square

HANDLING = 1  # action points
SWALLOWED = "swallowed by a vortex"  # a mark on objectives


def prizes(board: Board, side: int | None = None) -> dict[Objective, Square]:
    """Those still to be carried off, by a side if one is given, and where each is."""
    state, found = board.state, {}
    for each in written_objectives(board):
        token = state.token(each.id)
        wanted = side is None or (open_to(board, each, side) and options_of(board, side).carries)
        gone = token.won_by is not None or state.mark(SWALLOWED, each.id)
        if each.kind == "carry" and wanted and not gone:
            borne = state.models[token.bearer].at if token.bearer else None
            found[each] = grid_of(board).square(borne or token.at or each.at)
    return found


@register(TALLIES, "objectives-lost")
def objectives_lost(board: Board, side: int) -> int:
    return len(board.state.marks.get(SWALLOWED, ()))


@register(RULES, "carrying")
class Carrying(Rule):
    def deeds(self, actor: Actor) -> Iterator[Deed]:
        board, scene, stand = actor.board, actor.scene, actor.stand
        if not stand or stand.blip:
            return
        for objective, square in prizes(board, actor.side).items():
            id, bearer = objective.id, board.state.token(objective.id).bearer
            if not bearer and square in stand.squares:
                yield _handling(actor, "pick-up", f"Pick up {id}", id, actor.model)
            elif bearer == actor.model:
                yield _handling(actor, "put-down", f"Put down {id}", id, None)
                for other in filter(None, map(scene.occupants.get, scene.grid.neighbours[square])):
                    friend = scene.stands[other]
                    if friend.side == actor.side and friend != stand and not friend.blip:
                        label = f"Pass {id} to {name_of(board, other)}"
                        yield _handling(actor, f"pass to {other}", label, id, other)

    def shot_lands(self, board: Board, shot: Shot) -> Action[None]:
        """Only what would destroy an idol harms one."""
        if "idol" in board.catalogue.weapons[shot.weapon].kills:
            for objective, square in prizes(board).items():
                if square in shots.area_of(board, shot):
                    yield Noted(f"The vortex swallows {objective.title}.")
                    yield TokenChanged(objective.id, Token(grid_of(board).point(square)))
                    yield from mark(SWALLOWED, [objective.id])


def _handling(actor: Actor, action: str, label: str, objective: str, bearer: str | None) -> Deed:
    hand = partial(_hand, actor.board, actor.model, objective, bearer)
    return actor.deed(action, label, HANDLING, hand, order=Declare(actor.unit, action, objective))


def _hand(board: Board, model: str, objective: str, bearer: str | None) -> Action[None]:
    deed = f"passes {objective} to {name_of(board, bearer)}" if bearer else f"puts down {objective}"
    deed = f"picks up {objective}" if bearer == model else deed
    yield Noted(f"{name_of(board, model)} {deed}.", unit_of(board, model))
    yield TokenChanged(objective, Token(board.state.models[model].at, bearer))


@register(RULES, "runs-the-gauntlet")
class RunsTheGauntlet(Rule):
    """Leaving past lurking enemies, a model may fire at one. Then one may shoot or assault it."""

    def leaving(self, board: Board, model: str) -> Action[None]:
        side = board.state.side_of(model)
        if "runs-the-gauntlet" not in options_of(board, side).special:
            return
        if (foes := _ambushers(board, model)) and (gun := _best_gun(board, model, foes[0], True)):
            options = {id: f"Fire at {name_of(board, id)}" for id in foes} | {"": "Hold fire"}
            foe = yield from choose(side, "Enemies lurk beyond the exit.", options)
            if foe and (yield from _fire(board, model, gun, foe)):
                yield from _fell(board, foe, model, gun)
        if foes := _ambushers(board, model):
            yield from _waylay(board, model, foes)


def _ambushers(board: Board, model: str) -> list[str]:
    stand, state = scene_of(board).stands[model], board.state
    return [
        id
        for id in state.marks.get(Mark.LURKING, ())
        if state.side_of(id) != stand.side and not troop_of(board, id).blip
        if (entry := entries.entry_of(board, id)) and entry.square in stand.squares
    ]


def _waylay(board: Board, model: str, foes: list[str]) -> Action[None]:
    """The likeliest attack is the default."""
    attacks: dict[str, tuple[float, str, str | None]] = {}
    for foe in foes:
        chance = assault.chance_to_win(*assault.face_to_face(board, foe, model))
        attacks[f"{name_of(board, foe)} assaults"] = chance, foe, None
        if (gun := _best_gun(board, foe, model)) and (hit := _hit(board, gun, model)):
            attacks[f"{name_of(board, foe)} shoots"] = hit.chance, foe, gun
    options = {each: each for each in sorted(attacks, key=lambda each: -attacks[each][0])}
    question = f"{name_of(board, model)} is getting away. One lurking model may attack."
    choice = yield from choose(board.state.side_of(foes[0]), question, options)
    _, foe, gun = attacks[choice]
    if gun:
        if (yield from _fire(board, foe, gun, model)):
            yield from destroy(board, model, foe, gun)
        return
    lead = yield from assault.contest(board, *assault.face_to_face(board, foe, model))
    if lead > 0:
        yield from destroy(board, model, foe, assault.CAUSE)
    elif lead < 0:
        yield from _fell(board, foe, model, assault.CAUSE)


def _hit(board: Board, weapon: str, target: str) -> Hit | None:
    """By the weapons table alone, since one of the two is off the board."""
    gun, troop = board.catalogue.weapons[weapon], troop_of(board, target)
    if gun.area != "target" or troop.hit_as not in gun.kills:
        return None
    return Hit(target, (0, 0, 0), gun.dice, min(gun.kills[troop.hit_as] + troop.harder, 6))


def _best_gun(board: Board, firer: str, target: str, moving: bool = False) -> str | None:
    chances = {
        id: hit.chance
        for id, gun in guns_of(board, firer).items()
        if (gun.move_and_fire or not moving) and not shots.unready(board, firer, id)
        if (hit := _hit(board, id, target))
    }
    return max(chances, key=chances.__getitem__, default=None)


def _fire(board: Board, firer: str, weapon: str, target: str) -> Action[bool]:
    yield Noted(f"{name_of(board, firer)} fires at {name_of(board, target)}.")
    yield from use_ammunition(board, firer, weapon)
    hit = _hit(board, weapon, target)
    return bool(hit and (yield from hit.roll())[0])


def _fell(board: Board, lurker: str, killer: str, cause: str) -> Action[None]:
    yield from clear(board.state, Mark.LURKING, [lurker])
    yield Wounded(lurker, 0, cause, unit_of(board, killer))
