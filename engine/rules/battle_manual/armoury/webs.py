"""Webs: being caught in one, and getting out."""

from collections.abc import Iterator
from functools import partial

from engine.actions import Action, Intent, Offer, mark
from engine.activities import Activity, Deed
from engine.dice import CERTAIN, IMPOSSIBLE, ONE, Check
from engine.odds import mean
from engine.orders import Declare
from engine.rules.battle_manual.armoury.conditions import Ail, condition
from engine.rules.battle_manual.armoury.effects import (
    NOTHING,
    Effect,
    afflict,
    bearers,
    cure,
    roll_on,
)
from engine.rules.battle_manual.armoury.schema import in_band
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.codex import edition, kit_of, troop_of
from engine.rules.classic.damage import Blow, Injury
from engine.rules.classic.marks import Mark
from engine.rules.classic.vehicles.condition import tell
from engine.rules.classic.vehicles.datafax import Damage
from engine.rules.common.lookups import value_of
from engine.rules.common.marks import drop
from models.geometry import Point

WEBS = ("web", "heavy-web")  # the special rules whose bearers carry solvent
HAMPERS = 0.7


def webbed(board: Board, victim: str, blow: Blow, origin: Point | None) -> Effect:
    card = troop_of(board, victim).vehicle
    if board.state.mark(Ail.WEBBED, victim):
        return NOTHING
    if not card:
        return Effect(_enmesh, hampers=HAMPERS)
    if "heavy-web" in blow.traits:
        open_topped = card.exposed and card.driven
        holds = _holds(board, victim).chance
        return Effect(_web_vehicle, hampers=holds * HAMPERS + 0.2 * open_topped)
    return Effect(_web_driver, hampers=0.2) if card.exposed and card.driven else NOTHING


def _holds(board: Board, vehicle: str) -> Check:
    speed = board.state.mark(Mark.SPEED, vehicle)
    return Check(in_band(board.catalogue.armoury.webs.holds_vehicle, speed))


def _enmesh(board: Board, victim: str) -> Action[None]:
    return afflict(board, victim, Ail.WEBBED, "he is caught in the web")


def _web_driver(board: Board, victim: str) -> Action[None]:
    return afflict(board, victim, Damage.OUT_OF_CONTROL, "its driver is webbed")


def _web_vehicle(board: Board, victim: str) -> Action[None]:
    card = troop_of(board, victim).vehicle
    if (yield from _holds(board, victim).roll("for the web to hold", victim)):
        yield from afflict(board, victim, Ail.WEBBED, "it is held fast by the web")
    elif card and card.exposed and card.driven:
        yield from _web_driver(board, victim)
    else:
        yield tell(board, victim, "it tears through the web")


def open_turn(board: Board) -> Action[None]:
    """Friends with solvent free whom they can reach, and vehicles strain at their bonds."""
    for model in bearers(board, Ail.WEBBED):
        if _has_solvent_at_hand(board, model):
            yield from _free(board, model, "solvent melts the web")
        elif troop_of(board, model).vehicle and not board.state.mark(Ail.WEBBED_FOR_GOOD, model):
            yield from _strain(board, model)


def _has_solvent_at_hand(board: Board, model: str) -> bool:
    crowd, state = board.crowd, board.state
    gaps = crowd.of([model]).gaps(crowd.bodies)[0]
    return any(
        gap <= board.catalogue.armoury.webs.solvent_reach
        and state.side_of(id) == state.side_of(model)
        and condition(board, id).shoots
        and any(name in gun.special for gun in kit_of(board, id).weapons.values() for name in WEBS)
        for id, gap in zip(crowd.ids, gaps.tolist(), strict=True)
    )


def _free(board: Board, model: str, words: str) -> Action[None]:
    yield from drop(board, model, Ail.WEBBED_FOR_GOOD, Ail.GUNS_FREED)
    yield from cure(board, model, Ail.WEBBED, words)


def _strain(board: Board, model: str) -> Action[None]:
    match (yield from roll_on(board.catalogue.armoury.webs.vehicle_escape, "to escape the web")):
        case "stuck":
            yield from afflict(board, model, Ail.WEBBED_FOR_GOOD, "it will never break out")
        case "held":
            yield tell(board, model, "the web holds")
        case "gun freed":
            yield from mark(Ail.GUNS_FREED, [model], board.state.mark(Ail.GUNS_FREED, model) + 1)
            yield tell(board, model, "the web holds, but one of its weapons comes free")
        case "free":
            yield from _free(board, model, "it breaks out of the web")


def _strugglers(board: Board, unit: str) -> list[str]:
    state = board.state
    held = (id for id in state.marks.get(Ail.WEBBED, {}) if id in board.members(unit))
    on_foot = (id for id in held if not troop_of(board, id).vehicle)
    return [
        m for m in on_foot if not state.mark(Ail.STRUGGLED, m) and not state.mark(Ail.FROZEN, m)
    ]


def _struggle_plan(board: Board, model: str) -> tuple[Check, Injury]:
    need = board.catalogue.armoury.webs.break_free - troop_of(board, model).strength
    save = edition(board).armour_save(board, model, Blow(1))
    return Check(need), Injury(CERTAIN, save, ONE, IMPOSSIBLE)


def _struggle(board: Board, models: list[str], order: Declare) -> Action[None]:
    yield from mark(Ail.STRUGGLED, models)
    for model in models:
        escape, crushing = _struggle_plan(board, model)
        if (yield from escape.roll("to break out of the web", model)):
            yield from cure(board, model, Ail.WEBBED, "he breaks out of the web")
        else:
            yield from crushing.inflict(board, model, "web")


def _worth(board: Board, models: list[str]) -> float:
    """A man who stays in the web is worth little, so he risks only the rest."""
    worth = 0.0
    for model in models:
        (escape, crushing), wounds = _struggle_plan(board, model), board.state.models[model].wounds
        risk = (1 - escape.chance) * mean(crushing.wounds(wounds)) / wounds
        worth += value_of(board, model) * (escape.chance * HAMPERS - risk * (1 - HAMPERS))
    return worth


def _deeds(board: Board, unit: str) -> Iterator[Deed]:
    if models := _strugglers(board, unit):
        escape, _ = _struggle_plan(board, models[0])
        note = f"Each breaks out on {escape}. One who fails must save, or be wounded."
        offer = Offer(
            "Struggle in the web",
            Intent.OTHER,
            Declare(unit, "struggle"),
            worth=partial(_worth, board, models),
            details=lambda: [note],
        )
        yield Deed(offer, partial(_struggle, board, models))


STRUGGLING = Activity(_strugglers, _deeds)
