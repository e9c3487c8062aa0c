"""Core 8.2 to 8.5: fear, terror, stupidity and frenzy."""

from collections.abc import Iterable

from engine.actions import Action, choose, mark, roll
from engine.events import Noted
from engine.rules.classic.codex import all_have, has, is_vehicle, troop_of
from engine.rules.classic.marks import Mark
from engine.rules.classic.paces import Pace
from engine.rules.classic.phases import in_play
from engine.rules.classic.temper import is_heedless
from engine.rules.classic.traits import Trait
from engine.rules.common.contact import in_combat, opponents, unengaged
from engine.rules.common.marks import drop
from engine.rules.second_edition.codex import Board
from engine.rules.second_edition.nerve.morale import breaks, leadership_test
from engine.table.bodies import TOLERANCE

DREAD = 8  # inches within which something frightful is felt
NOTHING, FEAR, TERROR = range(3)


def _frightfulness(board: Board, models: Iterable[str]) -> int:
    grades = (TERROR if has(board, m, Trait.TERROR) else has(board, m, Trait.FEAR) for m in models)
    return max(grades, default=NOTHING)


def dread(board: Board, unit: str, of: Iterable[str]) -> int:
    """8.3.1: what a unit feels at these models. Each grade that it causes itself takes one off."""
    state = board.state
    if not (felt := _frightfulness(board, of)) or is_vehicle(board, unit):
        return NOTHING
    if is_heedless(board, unit):
        return NOTHING
    own = min(_frightfulness(board, [model]) for model in board.members(unit))
    felt = max(felt - own, NOTHING)
    return min(felt, FEAR) if state.mark(Mark.FACED_TERROR, unit) else felt


def _terror_test(board: Board, unit: str) -> Action[bool]:
    yield from mark(Mark.FACED_TERROR, [unit])
    if (yield from leadership_test(board, unit, "terror test")):
        return True
    yield Noted(f"{board.name(unit)} is terrified.", unit)
    yield from breaks(board, unit, panic=True)
    return False


def dares_to_charge(board: Board, unit: str, foes: list[str]) -> Action[bool]:
    """8.2 b and 8.3. `foes` are the models that it would meet."""
    felt = dread(board, unit, foes)
    if felt == TERROR:
        return (yield from _terror_test(board, unit))
    if felt == FEAR and not (yield from leadership_test(board, unit, "fear test")):
        yield from mark(Mark.DAUNTED, [unit])
        yield Noted(f"{board.name(unit)} dares not charge, and stays where it is.", unit)
        return False
    return True


def is_charged(board: Board, unit: str, chargers: list[str]) -> Action[None]:
    """8.2 a and 8.3. `chargers` are the models that will reach it."""
    felt, members = dread(board, unit, chargers), board.members(unit)
    if not felt or board.state.mark(Mark.BROKEN, unit):
        return
    if felt == TERROR:
        yield from _terror_test(board, unit)
    elif board.crowd.sight(members, chargers).visible.any():
        if (yield from leadership_test(board, unit, "fear test")):
            return
        if len(board.members(board.state.models[chargers[0]].unit)) > len(members):
            yield from breaks(board, unit)
        else:
            yield from mark(Mark.AFRAID, [unit])
            yield Noted(f"{board.name(unit)} is afraid, and fights at half Weapon Skill.", unit)


def outnumbered_by_the_feared(board: Board, unit: str) -> bool:
    """8.2: those in contact with the unit outnumber those of it who are in contact."""
    facing = {model: opponents(board, model) for model in board.members(unit)}
    foes = sorted({foe for each in facing.values() for foe in each})
    return len(foes) > sum(map(bool, facing.values())) and bool(dread(board, unit, foes))


def frightful_near(board: Board, unit: str) -> list[str]:
    near = [enemy for enemy, gap in board.enemy_distances(unit).items() if gap <= DREAD + TOLERANCE]
    models = [m for enemy in near for m in board.members(enemy) if _frightfulness(board, [m])]
    gaps = board.crowd.of(models).gaps(board.crowd.of(board.members(unit))).min(axis=1)
    return [model for model, gap in zip(models, gaps, strict=True) if gap <= DREAD + TOLERANCE]


def scare_the_broken(board: Board) -> Action[None]:
    """8.1: a broken unit flees again when something that it fears has moved near."""
    state = board.state
    for unit in state.marks.get(Mark.BROKEN, {}):
        if board.members(unit) and board.side(unit) != state.active and not in_combat(board, unit):
            near = (m for m in frightful_near(board, unit) if state.mark(Mark.SPEED, m))
            if dread(board, unit, [m for m in near if state.models[m].unit in in_play(board)]):
                yield from mark(Mark.ROUTING, [unit])
                yield from mark(Mark.PANICKED, [unit])


def start_of_turn(board: Board, unit: str) -> Action[None]:
    if is_vehicle(board, unit) or board.state.mark(Mark.BROKEN, unit):
        return
    if all_have(board, unit, Trait.STUPIDITY):
        yield from _stupidity(board, unit)
    if not board.members(unit):  # passengers see no enemy
        return
    if all_have(board, unit, Trait.FRENZY):
        yield from _frenzy(board, unit)
    if dread(board, unit, frightful_near(board, unit)) == TERROR:
        yield from _terror_test(board, unit)


def _stupidity(board: Board, unit: str) -> Action[None]:
    if not (yield from leadership_test(board, unit, "stupidity test")):
        yield from mark(Mark.STUPID, [unit])
        yield Noted(f"{board.name(unit)} forgets what it is doing.", unit)


def wanders(board: Board, unit: str) -> Action[bool]:
    """8.4 b: on a 1 to 3 a stupid unit that is not in combat blunders off."""
    if in_combat(board, unit):
        return False
    return (yield from roll("to stand still", need="4+", about=unit))[0] <= 3


def enemy_in_charge_range(board: Board, unit: str) -> bool:
    reach = Pace.CHARGE.rate * max(troop_of(board, model).pace for model in board.members(unit))
    return any(gap <= reach + TOLERANCE for gap in board.enemy_distances(unit).values())


def _frenzy(board: Board, unit: str) -> Action[None]:
    state, name = board.state, board.name(unit)
    if not enemy_in_charge_range(board, unit) or state.mark(Mark.FRENZY_SPENT, unit):
        yield from drop(board, unit, Mark.FRENZIED)
    elif not state.mark(Mark.FRENZIED, unit):
        options = {"loose": "Let them loose", "restrain": "Try to hold them back"}
        wish = yield from choose(board.side(unit), f"{name} is on the edge of frenzy.", options)
        if wish == "loose" or not (yield from leadership_test(board, unit, "to keep control")):
            yield from mark(Mark.FRENZIED, [unit])
            yield Noted(f"{name} is frenzied.", unit)


def must_charge(board: Board, unit: str) -> bool:
    frenzied = board.state.mark(Mark.FRENZIED, unit) and unengaged(board, unit)
    return bool(frenzied) and enemy_in_charge_range(board, unit)
