"""What lasting damage does as a turn begins, and 10.1.4: the moves that nobody steers."""

from engine.actions import Action, mark, roll
from engine.blame import owing_to, whoever_marked
from engine.dice import Check
from engine.events import Wounded
from engine.rules.classic.codex import Board
from engine.rules.classic.vehicles import condition
from engine.rules.classic.vehicles.armour import suffer
from engine.rules.classic.vehicles.collisions import rush, veer
from engine.rules.classic.vehicles.condition import Band, Token, card_of, station, tell
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.classic.vehicles.wrecks import abandon, explode
from engine.rules.common.lookups import place_of
from engine.rules.common.marks import unmark


def _present(board: Board) -> list[str]:
    return [model for model in condition.machines(board) if board.state.models[model].at]


def open_turn(board: Board) -> Action[None]:
    for model in _present(board):
        if board.state.mark(Damage.UNSTABLE, model) and board.state.models[model].at:
            yield from owing_to(whoever_marked(Damage.UNSTABLE, model), _may_explode(board, model))
    for model in _present(board):
        if board.state.side_of(model) == board.state.active:
            stations = [station(model, mount) for mount in card_of(board, model).mounts]
            for name in (Token.DRIVEN, Token.STALLED, Token.ROOTED, Token.POPPED_UP, Token.CLEARED):
                yield from unmark(board, name, [model, *stations])
            yield from _test_its_damage(board, model)


def _may_explode(board: Board, id: str) -> Action[None]:
    charts, at = board.catalogue.vehicle_charts, place_of(board, id)
    (face,) = yield from roll("not to explode", need=f"{charts.explodes_below}+", about=id)
    if face < charts.explodes_below:
        yield tell(board, id, "its reactor explodes")
        yield Wounded(id, 0, "explosion")
        yield from explode(board, at, board.state.models[id].body.radius, charts.explosion)


def _test_its_damage(board: Board, model: str) -> Action[None]:
    state, charts = board.state, board.catalogue.vehicle_charts
    works = Check(charts.works_on)
    if state.mark(Damage.HALTED, model):
        yield from mark(Damage.HALTED, [model], 0)
        yield from mark(Token.ROOTED, [model])
        yield tell(board, model, "it cannot move this turn")
    if state.mark(Damage.LIMPING, model):
        inches = yield from charts.stumble.roll("inches limped", model)
        yield from mark(Damage.LIMPING, [model], inches)
        yield tell(board, model, f'it can limp {inches}" this turn')
    if state.mark(Damage.FALTERING, model) and not (yield from works.roll("to keep going", model)):
        yield from mark(Token.STALLED, [model])
        yield tell(board, model, "it stalls, and neither moves nor attacks")
    if state.mark(Damage.ERRATIC, model) and not (yield from works.roll("to keep control", model)):
        yield from mark(Damage.OUT_OF_CONTROL, [model])
    for mount in card_of(board, model).mounts:
        gun = station(model, mount)
        faulty = state.mark(Damage.GUN_FAULTY, gun)
        if faulty and not (yield from works.roll("for a faulty gun", model)):
            yield from mark(Token.STALLED, [gun])
            yield tell(board, model, f"the {mount.name} will not fire this turn")


def compulsory_move(board: Board) -> Action[bool]:
    """Sees to one vehicle that is out of control or has lost its drive. Returns whether it did."""
    state = board.state
    for model in _present(board):
        if state.side_of(model) != state.active or state.mark(Token.DRIVEN, model):
            continue
        moving, wild = condition.band_of(board, model), state.mark(Damage.OUT_OF_CONTROL, model)
        if not wild and not (moving and state.mark(Damage.IMMOBILE, model)):
            continue
        yield from mark(Token.DRIVEN, [model])
        yield from unmark(board, Damage.OUT_OF_CONTROL, [model])
        driverless = state.mark(Damage.DRIVER_DEAD, model)
        if wild and moving:
            yield from rush(board, (yield from veer(board, model)))
        if state.mark(Damage.IMMOBILE, model):
            yield from condition.set_band(board, [model], Band.STATIONARY)
        if driverless and board.state.models[model].at:
            yield from _replace_driver(board, model)
        return True
    return False


def _replace_driver(board: Board, model: str) -> Action[None]:
    """A gunner gives up his gun to drive: one whose gun is lost if there is one, else the last."""
    state, card = board.state, card_of(board, model)
    alive = [m for m in card.mounts if not state.mark(Damage.GUNNER_DEAD, station(model, m))]
    if not alive or not card.has_gunners:
        yield from abandon(board, model, whoever_marked(Damage.DRIVER_DEAD, model))
        return
    mount = max(reversed(alive), key=lambda m: state.mark(Damage.GUN_LOST, station(model, m)))
    yield tell(board, model, f"the gunner of the {mount.name} takes the controls")
    yield from suffer(board, model, [Damage.GUNNER_DEAD], [mount.name])
    yield from mark(Damage.DRIVER_DEAD, [model], 0)
