"""Bringing new blips to the entry areas, or to an ambush."""

from engine.actions import Action, choose, mark
from engine.events import Noted
from engine.rules.space_hulk import blips, entries
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.blips import AMBUSH_SET
from engine.rules.space_hulk.codex import Board, name_of, troop_of
from engine.rules.space_hulk.marks import Mark, count_up
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.registry import STEPS, Rule, register
from engine.rules.space_hulk.scene import grid_of, scene_of
from engine.rules.space_hulk.specials import rules_with
from models.hulk.plan import Square

MOST_AMBUSHES = 2
WHICH_ENTRY = "Where does the next blip arrive?"


@register(STEPS, "reinforcements")
def reinforce(board: Board, side: int) -> Action[None]:
    options = options_of(board, side).blips
    count = options.in_turn(board.state.turn)
    for rule in rules_with(board, Rule.arrivals):
        count = yield from rule.arrivals(board, side, count)
    yield from bring_on(board, side, count, ambush=options.ambush)


def bring_on(board: Board, side: int, count: int, *, ambush: bool = False) -> Action[None]:
    """Each goes to an entry area of the player's choice. With no room in any, it is not drawn."""
    race, near = race_of(board, side), entries.steps_to_foes(board, side)
    rules, used = options_of(board, side).blips, set[int]()
    apart = rules.apart == "always" or (rules.apart == "at-the-start" and not board.state.turn)
    for _ in range(count):
        areas = {n: way for n, way in entries.open_entries(board, side).items() if n not in used}
        numbers = sorted(areas, key=lambda n: _drawbacks(board, side, n))
        options = {str(n): areas[n].name for n in numbers if entries.has_room(board, n)}
        if ambush and race.ambush_blip and (lairs := _lairs(board, side)):
            options[AMBUSH_SET] = "An ambush blip"
        if not options or not race.blip or blips.blips_left(board, side) == 0:
            return
        advised = AMBUSH_SET if board.state.turn % 3 == 0 else None
        choice = yield from choose(side, WHICH_ENTRY, options, advised)
        if choice == AMBUSH_SET and race.ambush_blip:
            lairs.sort(key=lambda square: near.get(square, len(near)))
            square = yield from pick_square(board, side, "Place the ambush blip.", lairs)
            yield from _new_blip(
                board, side, race.ambush_blip, at=scene_of(board).grid.point(square)
            )
            ambush = False
            continue
        blip = yield from _new_blip(board, side, race.blip)
        yield from count_up(board.state, Mark.DRAWN, board.state.sides[side])
        yield from mark(Mark.LURKING, [blip], int(choice))
        yield Noted(f"{name_of(board, blip)} arrives at {areas[int(choice)].name}.")
        used.update([int(choice)] * apart)
        free_to_enter = rules.must_enter or not board.state.turn
        if not free_to_enter and entries.is_guarded(board, side, areas[int(choice)].square):
            yield from mark(Mark.DONE, [blip])


def _drawbacks(board: Board, side: int, number: int) -> tuple[bool, int]:
    """Of an entry area: that arrivals must lurk, and how far off and crowded it is."""
    square, near = grid_of(board).entries[number - 1].square, entries.steps_to_foes(board, side)
    crowding = entries.TOO_NEAR * len(entries.lurkers(board, number))
    return entries.is_guarded(board, side, square), near.get(square, len(near)) + crowding


def _new_blip(board: Board, side: int, profile: str, **fields: object) -> Action[str]:
    number = 1 + sum(deck in board.state.units for deck in board.state.hands)
    name = f"{board.catalogue.profiles[profile].name} {number}"
    yield (event := blips.enlist(board, side, f"blip-{number}", name, profile, **fields))
    yield from blips.deal(board, event.model.id)
    return event.model.id


def _lairs(board: Board, side: int) -> list[Square]:
    scene = scene_of(board)
    own = scene.friends(side)
    if sum(troop_of(board, id).blip == "ambush" for id in own) >= MOST_AMBUSHES:
        return []
    near = entries.steps_to_foes(board, side)
    far = (at for at in scene.grid.floor if near.get(at, entries.TOO_NEAR + 1) > entries.TOO_NEAR)
    free = (at for at in far if scene.is_free(at) and at not in scene.interior.veils)
    return [square for square in free if not scene.is_seen(side, square)]
