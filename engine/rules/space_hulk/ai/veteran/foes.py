"""The enemies that one model must reckon with, as its side knows them."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.rules.common.lookups import rivals
from engine.rules.space_hulk import blips, shots
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.ai import goals
from engine.rules.space_hulk.ai.aims import aims_of
from engine.rules.space_hulk.ai.veteran import stakes
from engine.rules.space_hulk.codex import Board, troop_of
from engine.rules.space_hulk.entries import entry_of, open_entries
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.routes import FAR
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shooting import guns_of
from engine.rules.space_hulk.specials import has
from models.hulk.plan import Square

MOST_FOES = 5
COMMANDED = 1  # actions that a foe is expected to buy with command points
HIDDEN_WORTH = 0.3  # of each model that a blip hides
TOO_FAR = 3  # turns of movement, beyond which a foe matters only to a guard


@dataclass(frozen=True, eq=False)
class Foe:
    """A model, a blip, or whatever may arrive at an entry."""

    id: str  # empty for what has yet to arrive
    square: Square
    steps: dict[Square, int]  # from it
    points: int  # left when it is on that square
    numbers: float = 1
    worth: float = HIDDEN_WORTH
    gun: float = 0  # the chance that one of its shots kills this model
    runs_and_guns: bool = False
    burns: bool = False  # its gun takes in a whole section
    claws: bool = True
    roams: bool = True  # its mission lets it leave its post
    exits: tuple[Square, ...] = ()  # that it is making for


def chance_to_kill(board: Board, firer: str, weapon: str, target: str) -> float:
    """By the weapons table, and by every special rule once both are on the board."""
    gun, stands = board.catalogue.weapons[weapon], scene_of(board).stands
    if firer in stands and target in stands:
        square = stands[target].square
        hit = shots.hit_on(board, shots.Shot(firer, weapon, square), square)
    else:
        need = troop_of(board, target).killed_on(gun)
        hit = shots.Hit(target, (0, 0, 0), gun.dice, need) if need else None
    return hit.chance if hit and not gun.knocks_down else 0


def foes_of(actor: Actor, here: Square, guarding: bool) -> list[Foe]:
    """The few that could be on it soonest."""
    board, state, scene = actor.board, actor.board.state, actor.scene
    lurking = (id for id in state.marks.get(Mark.LURKING, ()) if state.side_of(id) != actor.side)
    places = {id: scene.stands[id].square for id in scene.foes(actor.side)}
    places |= {id: entry.square for id in lurking if (entry := entry_of(board, id))}
    near = scene.grid.steps_to((here,))
    nearest = sorted(places, key=lambda id: near.get(places[id], FAR))[:MOST_FOES]
    foes = [*(_known(actor, id, places[id]) for id in nearest), *_to_come(actor)]
    foes = [
        foe
        for foe in foes
        if guarding or foe.gun or near.get(foe.square, FAR) <= TOO_FAR * foe.points
    ]
    return sorted(foes, key=lambda foe: near.get(foe.square, FAR) - foe.points)[:MOST_FOES]


def _exits(board: Board, side: int) -> tuple[Square, ...]:
    aims = aims_of(board, side)
    return aims.exits if aims.escapes else ()


def _to_come(actor: Actor) -> Iterator[Foe]:
    board, grid = actor.board, actor.scene.grid
    for side in rivals(board, actor.side):
        blip = race_of(board, side).blip
        if not blip or not blips.more_to_come(board, side):
            continue
        ways = open_entries(board, side).values()
        due = options_of(board, side).blips.in_turn(board.state.turn + 1)
        numbers = stakes.HIDDEN_MODELS * min(due / max(len(ways), 1), 1)
        points = board.catalogue.profiles[blip].action_points // 2
        for way in ways:
            steps = grid.steps_to((way.square,))
            yield Foe("", way.square, steps, points, numbers, exits=_exits(board, side))


def _known(actor: Actor, id: str, square: Square) -> Foe:
    board, troop, side = actor.board, troop_of(actor.board, id), actor.board.state.side_of(id)
    steps, exits = actor.scene.grid.steps_to((square,)), _exits(board, side)
    points = troop.action_points - (id not in actor.scene.stands)
    if troop.blip:
        return Foe(id, square, steps, points, stakes.HIDDEN_MODELS, exits=exits)
    guns = guns_of(board, id)
    chances = {
        weapon: chance_to_kill(board, id, weapon, actor.model) / max(gun.cost, gun.uses, 1)
        for weapon, gun in guns.items()
        if gun.area != "own-section" and shots.shots_left(board, id, weapon) != 0
    }
    best = max(chances, key=chances.__getitem__, default="")
    return Foe(
        *(id, square, steps, points + COMMANDED * troop.commanded),
        worth=stakes.worth(board, id),
        gun=chances.get(best, 0),
        runs_and_guns=bool(best) and guns[best].move_and_fire,
        burns=bool(best) and guns[best].area == "section",
        claws=not best or has(board, id, "duellist"),
        roams=goals.errand_of(board, side).kind != "guard",
        exits=exits,
    )
