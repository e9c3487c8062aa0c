"""Tactical Objectives. They are no secret."""

from collections.abc import Iterator

from engine.actions import Action, choose, mark, roll
from engine.events import Noted
from engine.mission.objectives import all_objectives, holder
from engine.rules.common.lookups import rivals
from engine.rules.interface import Aims, Sign
from engine.rules.waffle.charts import Task
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.extension import Extension
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.mission.victory import award, counts_as, destroyed, units_in_zone
from engine.rules.waffle.mission.warlords import warlord_of
from engine.rules.waffle.units import is_character

DONE_WITH = -1  # an active one is marked with the turn in which it was generated
STALE = 2  # turns, after which discarding one is advised


def _table(board: Board, side: int) -> dict[int, Task]:
    warlord = warlord_of(board, side)
    own = board.catalogue.army_objectives.get(troop_of(board, warlord).army if warlord else "", {})
    return board.catalogue.tactical_objectives | own


def _generated(board: Board, side: int) -> dict[int, float]:
    marks = (
        (*bearer.partition("/"), value)
        for bearer, value in board.state.marks.get(Mark.TASK, {}).items()
    )
    return {int(number): value for owner, _, number, value in marks if int(owner) == side}


def active(board: Board, side: int) -> dict[int, Task]:
    numbers = [number for number, value in _generated(board, side).items() if value != DONE_WITH]
    return {number: _table(board, side)[number] for number in numbers}


def in_words(board: Board, task: Task) -> str:
    return f"{task.name}: {_deed(board, task)}"


def _deed(board: Board, task: Task) -> str:
    if task.aim == "hold":
        return f"hold {all_objectives(board)[task.count - 1].title}"
    means = {"any": "", "shooting": " by shooting", "hand-to-hand": " in a fight"}[task.by]
    many = "s" * (task.count > 1)
    return {
        "hold-many": f"hold {task.count} objective{many}",
        "destroy": f"destroy {task.count} enemy {task.prey}{many}{means}",
        "rout": f"make {task.count} enemy unit{many} fail a test of nerve",
        "advance": f"have {task.count} unit{many} in the enemy's zone",
        "defend": "have no enemy in your zone",
    }[task.aim]


def _prey(board: Board, side: int, task: Task) -> Iterator[str]:
    """The enemy models, dead or alive, of the kind that it names."""
    state = board.state
    for model in state.models:
        if state.side_of(model) != side:
            kit = kit_of(board, model)
            kinds = {
                "unit": True,
                "character": is_character(board, model),
                "warlord": state.mark(Mark.WARLORD, model),
                "psyker": kit.troop.psyker,
                "vehicle": kit.troop.vehicle,
                "monster": kit.type.monstrous and not kit.troop.vehicle,
                "flyer": kit.troop.role == "flyer",
            }
            if kinds[task.prey]:
                yield model


def _kills(board: Board, side: int, task: Task) -> int:
    """In this turn. A unit fell in a fight if any of its last wounds were struck in one."""
    state = board.state
    dead = [
        state.models[m] for m in _prey(board, side, task) if state.mark(Mark.FELL, m) == state.turn
    ]
    dead = [model for model in dead if task.by in ("any", model.fell_to)]
    if task.prey != "unit":
        return len(dead)
    return len({counts_as(board, model.id) for model in dead} & destroyed(board).keys())


def _is_possible(board: Board, side: int, task: Task) -> bool:
    if task.aim in ("hold", "hold-many"):
        return task.count <= len(all_objectives(board))
    if task.aim != "destroy":
        return True
    alive = [
        board.state.models[m] for m in _prey(board, side, task) if board.state.models[m].wounds
    ]
    return len({model.unit if task.prey == "unit" else model.id for model in alive}) >= task.count


def _is_achieved(board: Board, side: int, task: Task) -> bool:
    state, others = board.state, rivals(board, side)
    match task.aim:
        case "hold":
            return holder(board, all_objectives(board)[task.count - 1]) == side
        case "hold-many":
            done = sum(holder(board, objective) == side for objective in all_objectives(board))
        case "destroy":
            done = _kills(board, side, task)
        case "rout":
            routed = state.marks.get(Mark.ROUTED, {}).items()
            done = sum(turn == state.turn and board.side(unit) != side for unit, turn in routed)
        case "advance":
            done = sum(1 for other in others for _ in units_in_zone(board, side, other))
        case "defend":
            return not any(any(units_in_zone(board, other, side)) for other in others)
    return done >= task.count


def _generate(board: Board, side: int) -> Action[None]:
    """A result that the side has had, or that cannot be achieved, is rolled again."""
    table, had = _table(board, side), _generated(board, side)
    fresh = [n for n, task in table.items() if n not in had and _is_possible(board, side, task)]
    fresh = [n for n in fresh if 1 <= n // 10 <= 6 and 1 <= n % 10 <= 6]
    for _ in range(min(board.options.tactical_objectives - len(active(board, side)), len(fresh))):
        number = 0
        while number not in fresh:
            tens, ones = yield from roll("Tactical Objective, D66", 2)
            number = 10 * tens + ones
        fresh.remove(number)
        yield from mark(Mark.TASK, [f"{side}/{number}"], board.state.turn)
        yield Noted(
            f"Tactical Objective {number} for {board.state.sides[side]}. "
            f"{in_words(board, table[number])}."
        )


def _discard(board: Board, side: int) -> Action[None]:
    held, ages = active(board, side), _generated(board, side)
    hopeless = [n for n, task in held.items() if not _is_possible(board, side, task)]
    stale = hopeless or [n for n in held if board.state.turn - ages[n] >= STALE - 1]
    options = {"keep": "Keep them all"} | {
        str(n): f"Discard {in_words(board, task)}" for n, task in held.items()
    }
    answer = yield from choose(
        side, "You may discard one Tactical Objective.", options, str(stale[0]) if stale else None
    )
    if answer != "keep":
        yield from mark(Mark.TASK, [f"{side}/{answer}"], DONE_WITH)


def aims(board: Board, side: int) -> Aims:
    tasks, models = active(board, side).values(), board.state.models
    hunts = (task for task in tasks if task.aim == "destroy" and task.prey != "unit")
    quarry = {
        models[m].unit: None for task in hunts for m in _prey(board, side, task) if models[m].at
    }
    return Aims(tuple(quarry))


class TacticalObjectives(Extension):
    def begin_turn(self, board: Board) -> Action[None]:
        for side in range(len(board.state.sides)) if board.options.tactical_objectives else ():
            yield from _generate(board, side)

    def end_turn(self, board: Board) -> Action[None]:
        if not board.options.tactical_objectives:
            return
        state = board.state
        fallen = (
            id for id, m in state.models.items() if not m.wounds and not state.mark(Mark.FELL, id)
        )
        yield from mark(Mark.FELL, fallen, state.turn)
        for side in range(len(state.sides)):
            for number, task in active(board, side).items():
                if _is_achieved(board, side, task):
                    yield from mark(Mark.TASK, [f"{side}/{number}"], DONE_WITH)
                    yield from award(board, side, task.points, task.name)
            if state.turn < board.scenario.turns:
                yield from _discard(board, side)

    def signs(self, board: Board) -> list[Sign]:
        """Each side's are spread along the back of its zone."""
        signs, centre = [], [size / 2 for size in board.table.ground.size]
        for side in range(len(board.state.sides)) if board.state.marks.get(Mark.TASK) else ():
            zone, tasks = board.rules.zone(board, side), list(active(board, side).values())
            back = zone.at[1] + zone.size[1] / 2 * (1 if zone.at[1] > centre[1] else -1)
            for index, task in enumerate(tasks):
                x = zone.at[0] + 0.65 * zone.size[0] * ((index + 0.5) / len(tasks) - 0.5)
                signs.append(Sign((x, back, 1.0), f"{task.points} VP: {_deed(board, task)}", side))
        return signs
