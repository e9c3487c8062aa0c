"""Blips: what they hide, and converting them.

What a blip hides is a hand of one card, named after the blip, so the usual filter masks it.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from engine.actions import Action, Intent, Offer, choose, mark
from engine.activities import Deed
from engine.armies import free_id
from engine.decks import draw
from engine.events import Enlisted, HandChanged, Noted
from engine.orders import Declare
from engine.rules.space_hulk import entries
from engine.rules.space_hulk.actor import Actor
from engine.rules.space_hulk.asking import pick_square
from engine.rules.space_hulk.codex import Board, Hidden, name_of, troop_of, unit_of
from engine.rules.space_hulk.harm import lose
from engine.rules.space_hulk.marks import NOBODY, Mark, count_up
from engine.rules.space_hulk.options import options_of, race_of
from engine.rules.space_hulk.points import has_acted
from engine.rules.space_hulk.registry import Rule
from engine.rules.space_hulk.scene import Scene, scene_of
from engine.rules.space_hulk.specials import rules_with
from engine.state import Model, Unit
from engine.table.grid import turn_towards
from models.hulk.plan import Square

AMBUSH_SET = "ambush"
WITHHELD = "blips withheld from side"
UNSEEN = "no blip is in sight"  # known of a scene, since most actions leave it as it was
FACINGS = {"0": "Up the plan", "1": "Right", "2": "Down the plan", "3": "Left"}


def enlist(board: Board, side: int, id: str, name: str, profile: str, **fields: object) -> Enlisted:
    """A new unit of one model, off the board unless `fields` say where it is."""
    troop, id = board.catalogue.profiles[profile], free_id(id, board.state.units)
    model = Model(f"{id}.1", id, profile, troop.weapons, troop.body, 1, None, 0.0, troop.leader)
    model = replace(model, **fields)
    points = board.catalogue.cost(profile, model.weapons)
    return Enlisted(Unit(id, name, side, (model.id,), points), model)


def face_of(board: Board, blip: str) -> str:
    """A number or a letter, or in an enemy's view a question mark."""
    return board.state.hand(unit_of(board, blip), board.state.side_of(blip))[0]


def is_false_alarm(board: Board, blip: str) -> bool:
    return face_of(board, blip) == "0"


def hidden_by(board: Board, blip: str) -> list[Hidden]:
    """One for each model."""
    side, face = board.state.side_of(blip), face_of(board, blip)
    brood = board.catalogue.races[troop_of(board, blip).race].brood
    if face.isdecimal():
        return [Hidden(profile=brood)] * int(face) if brood else []
    written = options_of(board, side).blips.letters.get(face, ())
    return [each for each in written for _ in range(each.count)]


def deal(board: Board, blip: str) -> Action[None]:
    """Gives a blip its secret. A stack that has run out is made anew."""
    side, ambush = board.state.side_of(blip), troop_of(board, blip).blip == "ambush"
    options, race = options_of(board, side).blips, race_of(board, side)
    name = AMBUSH_SET if ambush else options.set or race.blip_set
    deck, counts = f"{name} blips of side {side}", board.catalogue.blip_sets[name]
    known = {*options.letters, *(row.rpartition(" ")[0] for row in race.blip_table)}
    known -= set(board.state.hand(f"{WITHHELD} {side}", NOBODY))
    faces = [face for face in counts if face.isdecimal() or face in known]
    stack = list(board.state.hand(deck, NOBODY)) or [f for f in faces for _ in range(counts[f])]
    drawn = (yield from draw(stack, 1)) or ("0",)
    if stack:
        stack.remove(drawn[0])
    yield HandChanged(deck, NOBODY, tuple(stack))
    yield HandChanged(unit_of(board, blip), side, drawn)


def withhold(board: Board, side: int) -> Action[None]:
    """Takes lettered blips out of a side's set, unseen."""
    options = options_of(board, side).blips
    if drawn := (
        yield from draw(options.withheld.of or [*options.letters], options.withheld.count)
    ):
        yield HandChanged(f"{WITHHELD} {side}", NOBODY, drawn)


def blips_left(board: Board, side: int) -> int | None:
    """Of a limited total."""
    total, state = options_of(board, side).blips.total, board.state
    return None if total is None else total - int(state.mark(Mark.DRAWN, state.sides[side]))


def more_to_come(board: Board, side: int) -> bool:
    options, turn = options_of(board, side).blips, board.state.turn
    later = any(count for first, count in options.from_turn.items() if first > turn)
    due = later or options.in_turn(max(turn, 1)) or (options.start and not turn)
    ways = options.ambush or entries.open_entries(board, side)
    return bool(due and ways) and blips_left(board, side) != 0


def _first_in_sight(scene: Scene) -> tuple[str, int] | None:
    """A blip that an enemy can see, and that enemy's side."""
    sides = {stand.side for stand in scene.blips.values()}
    places = {side: scene.places_of_foes(side).keys() for side in sides}
    for blip, stand in scene.blips.items():
        in_line = not places[stand.side].isdisjoint(scene.grid.lines(stand.square).keys())
        if in_line and (viewers := scene.viewers(stand.side, stand.squares)):
            return blip, scene.stands[viewers[0]].side
    return None


def convert_seen(board: Board) -> Action[bool]:
    """Converts every blip that an enemy can see. Returns whether there was one."""
    revealed = False
    while UNSEEN not in (scene := scene_of(board)).answers:
        if sighting := _first_in_sight(scene):
            yield from convert(board, *sighting)
            revealed = True
        else:
            scene.answers[UNSEEN] = True
    return revealed


def look_again(board: Board) -> Action[bool]:
    """After something has cleared the view. Returns whether a blip was seen."""
    revealed = yield from convert_seen(board)
    for rule in rules_with(board, Rule.view_changed):
        yield from rule.view_changed(board)
        revealed |= yield from convert_seen(board)
    return revealed


def convert(
    board: Board,
    blip: str,
    seen_by: int | None = None,
    if_empty: Callable[[Board, str], Action[None]] | None = None,
) -> Action[None]:
    """The blip becomes the first of its models. The side that saw it places the others."""
    state, hidden, was = board.state, hidden_by(board, blip), board.state.models[blip]
    side, name, acted = state.side_of(blip), name_of(board, blip), has_acted(board, blip)
    centre = scene_of(board).stands[blip].square if was.at else None
    for rule in rules_with(board, Rule.revealed):
        hidden = yield from rule.revealed(board, blip, hidden)
    if if_empty and not hidden:
        yield from if_empty(board, blip)
        if not board.state.models[blip].wounds:
            return
    yield from give_up_secret(board, blip, hidden)
    yield Noted(f"{name} is revealed: {in_words(board, hidden)}.", was.unit)
    if not hidden:
        yield from lose(board, blip)
    for index, each in enumerate(hidden):
        square = centre
        if centre and index and not (square := (yield from _place(board, side, centre, seen_by))):
            yield Noted(f"There is no room for {len(hidden) - index} of them.", was.unit)
            break
        model = yield from _emerge(board, was, name, index, each, square)
        yield from mark(Mark.DONE, [model] * acted)
        if not centre:
            yield from mark(Mark.LURKING, [model], state.mark(Mark.LURKING, blip))


def give_up_secret(board: Board, blip: str, hidden: list[Hidden]) -> Action[None]:
    """Only now does a real ambush count towards its side's total."""
    state, side = board.state, board.state.side_of(blip)
    if hidden and troop_of(board, blip).blip == "ambush" and blips_left(board, side) != 0:
        yield from count_up(state, Mark.DRAWN, state.sides[side])
    yield HandChanged(unit_of(board, blip), side, ())


def in_words(board: Board, hidden: list[Hidden]) -> str:
    names = [board.catalogue.profiles[each.profile].name for each in hidden]
    counted = (f"{names.count(name)} × {name}" for name in dict.fromkeys(names))
    return ", ".join(counted) or "a false alarm"


def _place(board: Board, side: int, centre: Square, seen_by: int | None) -> Action[Square | None]:
    """By default its owner puts a model near the enemy, and the enemy puts it far off."""
    scene, near = scene_of(board), entries.steps_to_foes(board, side)
    free = [square for square in scene.grid.neighbours[centre] if scene.is_free(square)]
    if seen_by is None:
        free = [square for square in free if not scene.is_seen(side, square)]
    if not free:
        return None
    free.sort(key=lambda square: near.get(square, 0), reverse=seen_by is not None)
    placer = side if seen_by is None else seen_by
    return (yield from pick_square(board, placer, "Place a model beside its blip.", free))


def _emerge(
    board: Board, blip: Model, name: str, index: int, hidden: Hidden, square: Square | None
) -> Action[str]:
    side, troop = board.side(blip.unit), board.catalogue.profiles[hidden.profile]
    letter, scene = chr(ord("a") + index), scene_of(board)
    event = enlist(
        board,
        side,
        f"{blip.unit}{letter}",
        f"{troop.name} {name.split()[-1]}{letter}",
        hidden.profile,
        weapons=troop.weapons if hidden.weapons is None else hidden.weapons,
        at=square and scene.grid.point(square),
        facing=90.0 * (yield from _facing(board, side, square)) if square else 0.0,
    )
    if not index:
        unit = replace(event.unit, id=blip.unit, models=(blip.id,))
        event = Enlisted(unit, replace(event.model, id=blip.id, unit=blip.unit))
    yield event
    return event.model.id


def towards_foes(board: Board, side: int, square: Square) -> int:
    """The facing along the shortest way to an enemy."""
    near, around = entries.steps_to_foes(board, side), scene_of(board).grid.neighbours[square]
    return turn_towards(square, min(around, key=lambda at: near.get(at, len(near)), default=square))


def _facing(board: Board, side: int, square: Square) -> Action[int]:
    options = {"foe": "Towards the enemy"} | FACINGS
    choice = yield from choose(side, "Which way does the revealed model face?", options)
    return towards_foes(board, side, square) if choice == "foe" else int(choice)


def conversion_deeds(actor: Actor) -> Iterator[Deed]:
    """It is no action, so it costs nothing and draws no fire."""
    if actor.troop.blip and not actor.interrupting:
        order = Declare(actor.unit, "convert")
        if has_acted(actor.board, actor.model):
            yield Deed.refused("Convert", Intent.OTHER, order, "It has already acted this turn.")
        else:
            yield Deed(Offer("Convert", Intent.OTHER, order), lambda _: _convert_by_choice(actor))


def _convert_by_choice(actor: Actor) -> Action[None]:
    """Its models see, and are felt by grenades and sphincters, before any of them acts."""
    yield from convert(actor.board, actor.model)
    yield from actor.aftermath(actor.board, actor.model, drawing_fire=False)
