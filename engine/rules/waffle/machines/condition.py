"""The state that a vehicle is in."""

from enum import IntEnum, StrEnum

from engine.events import Noted
from engine.rules.common.lookups import passengers
from engine.rules.common.marks import SPEED
from engine.rules.waffle.codex import Board, kit_of, troop_of
from engine.rules.waffle.machines.schema import Type, Vehicle
from engine.rules.waffle.marks import Mark
from engine.rules.waffle.traits import Trait
from engine.table.bodies import TOLERANCE


class Token(StrEnum):
    # On vehicles, as the number of their activations that it has yet to last.
    SHAKEN = "shaken"
    STUNNED = "stunned"
    # On vehicles.
    IMMOBILISED = "immobilised"
    EXPLODED = "exploded"
    CLEARED = "cleared away"  # its end has been dealt with
    SMOKE_USED = "smoke used"  # the turn in which it was
    GUN_LOST = "weapon destroyed"  # on "model/index", as is the next
    GUN_FIRED = "weapon fired"
    # On units.
    SMOKE = "smoke"  # until its next activation
    HOVERING = "hovering"
    FLAT_OUT = "flat out"  # for the turn, as are the rest
    FIRED_FROM = "fired from"  # by its passengers
    TRANSFERRED = "transferred"  # it has got in or out
    SPLIT = "split fire"
    SHOCKED = "tank shock"
    REPAIRING = "repairing"  # on the model that has tried


FOR_ONE_TURN = (
    Token.GUN_FIRED,
    Token.FLAT_OUT,
    Token.FIRED_FROM,
    Token.TRANSFERRED,
    Token.SPLIT,
    Token.SHOCKED,
    Token.REPAIRING,
)
BADGES: dict[str, str] = {
    Token.SHAKEN: "Shaken",
    Token.STUNNED: "Stunned",
    Token.IMMOBILISED: "Immobilised",
    Token.SMOKE: "Smoke",
    Token.HOVERING: "Hovering",
}


class Speed(IntEnum):
    STILL = 0
    COMBAT = 1
    CRUISING = 2


def machines(board: Board) -> list[str]:
    """Every vehicle in the battle, destroyed or not."""
    models = board.state.models
    question = ("machines", len(models))
    return board.remember(question, lambda: [m for m in models if troop_of(board, m).vehicle])


def card_of(board: Board, model: str) -> Vehicle:
    card = troop_of(board, model).vehicle
    assert card
    return card


def unit_card(board: Board, unit: str) -> Vehicle | None:
    """That of its first model, which stands for a whole squadron."""
    models = board.state.units[unit].models
    return troop_of(board, models[0]).vehicle if models else None


def tell(board: Board, model: str, news: str) -> Noted:
    return Noted(f"{board.numbered(model)} {news}.", board.state.models[model].unit)


def speed_of(board: Board, model: str) -> Speed:
    inches, combat = board.state.mark(SPEED, model), board.catalogue.vehicle_charts.combat_speed
    return Speed(bool(inches) + (inches > combat + 4 * TOLERANCE))


def is_driven(board: Board, unit: str) -> bool:
    """As against walkers and chariots, which move and charge as other troops do."""
    members = board.members(unit)
    return bool(members and unit_card(board, unit) and not kit_of(board, members[0]).type.move)


def is_zooming(board: Board, unit: str) -> bool:
    card = unit_card(board, unit)
    return bool(card and card.is_a(Type.FLYER) and not board.state.mark(Token.HOVERING, unit))


def is_immobile(board: Board, model: str) -> bool:
    built_so = Trait.IMMOBILE in kit_of(board, model).traits
    return built_so or bool(board.state.mark(Token.IMMOBILISED, model))


def is_rattled(board: Board, model: str) -> bool:
    return bool(board.state.mark(Token.SHAKEN, model) or board.state.mark(Token.STUNNED, model))


def why_halted(board: Board, model: str) -> str:
    if is_immobile(board, model):
        return "it is immobilised"
    if board.state.mark(Mark.DISTRACTED, board.state.models[model].unit):
        return "it is watching its allies"
    return "its crew are stunned" if board.state.mark(Token.STUNNED, model) else ""


def mounted_guns(board: Board, model: str) -> list[int]:
    """The places in its kit of the weapons that shoot."""
    weapons, carried = board.catalogue.weapons, kit_of(board, model).carried
    ways = ([weapons[mode] for mode in arm.modes] or [arm] for arm in carried)
    return [index for index, modes in enumerate(ways) if any(mode.shoots for mode in modes)]


def working_guns(board: Board, model: str) -> list[int]:
    state = board.state
    return [i for i in mounted_guns(board, model) if not state.mark(Token.GUN_LOST, f"{model}/{i}")]


def units_aboard(board: Board, carrier: str) -> list[str]:
    if not card_of(board, carrier).carries:
        return []
    return list(dict.fromkeys(board.state.models[id].unit for id in passengers(board, carrier)))


def carrier_of(board: Board, unit: str) -> str | None:
    """The vehicle on the table that a unit is in."""
    if not machines(board) or board.members(unit):
        return None
    carrier = next((model.aboard for model in board.state.survivors(unit)), None)
    return carrier if carrier and board.state.models[carrier].at else None
