"""Actions of several shots, each chosen when the last has landed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

from engine.actions import Action, Intent, Offer, Prompt, ask
from engine.odds import Odds, mean
from engine.orders import Choose, IllegalOrder, Order
from engine.rules.space_hulk import shots
from engine.rules.space_hulk.codex import Board, known_to, name_of, unit_of
from engine.rules.space_hulk.marks import Mark
from engine.rules.space_hulk.scene import scene_of
from engine.rules.space_hulk.shots import Shot
from engine.table.grid import in_fire_arc

FRIEND_IS_WORTH = 3  # enemies
STOP = "stop"


def gain(odds: Odds) -> float:
    return mean(odds.kills) - FRIEND_IS_WORTH * mean(odds.losses)


def open_shots(board: Board, firer: str, weapons: Iterable[str]) -> list[Shot]:
    """At every enemy, shut door and crate that these weapons could now be fired at."""
    scene, found = scene_of(board), list[Shot]()
    if firer not in scene.stands or board.state.mark(Mark.TERRIFIED, firer):
        return found
    foes = scene.foes_seen(firer)
    fixtures = sorted(square for square in scene.interior.shut if scene.sees(firer, square))
    for weapon in (id for id in weapons if not shots.unready(board, firer, id)):
        for foe in foes:
            with suppress(IllegalOrder):
                found.append(shots.plan_at(board, firer, weapon, foe))
        for square in fixtures:
            with suppress(IllegalOrder):
                found.append(shots.plan(board, firer, weapon, square))
    return found


def lined_up(board: Board, firer: str) -> int:
    """How many enemies are in its fire arc, counting those who stand behind others."""
    scene = scene_of(board)
    stand = scene.stands[firer]
    view = scene.interior.view(stand.square, stand.turn)
    squares = (scene.stands[foe].square for foe in scene.foes(stand.side))
    return sum(at in view and in_fire_arc(stand.square, stand.turn, at) for at in squares)


def pick_shot(
    board: Board, question: str, found: Sequence[Shot], *, may_stop: bool = True, price: float = 0
) -> Action[Shot | None]:
    """None if there is no shot, or the player stops. The AI fires for more than `price` kills."""
    if not found:
        return None
    assert found[0].firer
    side = board.state.side_of(found[0].firer)
    known = known_to(board, side)
    by_name = {f"{shot.weapon} at {_target_of(board, shot)}": shot for shot in found}

    def accept(order: Order) -> Shot | None:
        if isinstance(order, Choose) and order.option in (*by_name, *[STOP] * may_stop):
            return by_name.get(order.option)
        raise IllegalOrder("Choose one of the targets.")

    def offers(_: object) -> list[Offer]:
        return [_offer(known, name, shot, price) for name, shot in by_name.items()]

    default, label = STOP, "Cease fire"
    if not may_stop:
        default = max(by_name, key=lambda name: round(gain(shots.odds_of(known, by_name[name])), 6))
        label = "Take the best shot"
    return (yield from ask(Prompt(side, question, accept, Choose(default), label, offers)))


def _target_of(board: Board, shot: Shot) -> str:
    scene = scene_of(board)
    model = scene.occupants.get(shot.square)
    return unit_of(board, model) if model else scene.interior.fittings[shot.square].id


def _offer(board: Board, name: str, shot: Shot, price: float) -> Offer:
    scene, odds = scene_of(board), partial(shots.odds_of, board, shot)
    model = scene.occupants.get(shot.square)
    target = name_of(board, model) if model else f"the {scene.interior.fittings[shot.square].kind}"
    return Offer(
        f"{board.catalogue.weapons[shot.weapon].name} at {target}",
        Intent.OTHER,
        Choose(name),
        target=unit_of(board, model) if model else None,
        odds=odds,
        worth=lambda: gain(odds()) - price,
    )
