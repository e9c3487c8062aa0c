"""How offers and questions name models and shots."""

from collections.abc import Iterable

from engine.actions import Action, choose
from engine.orders import FireGroup
from engine.rules.classic.codex import Board, Weapon, kit_of

GROUP_LABELS: dict[FireGroup, str] = {
    "specialists": "Special weapons and characters only",
    "troopers": "Basic weapons only",
}


def shot_label(weapon: Weapon) -> str:
    return f"{'Throw' if weapon.kind == 'grenade' else 'Fire'} {weapon.name.lower()}"


def describe(board: Board, model: str) -> str:
    kit = kit_of(board, model)
    carried = ", ".join(weapon.name.lower() for weapon in kit.carried)
    return f"{kit.troop.name} ({carried or 'unarmed'})"


def choose_model(board: Board, side: int, question: str, models: Iterable[str]) -> Action[str]:
    """Models that are alike are not worth asking about: the first stands for them."""
    kinds: dict[str, str] = {}
    for model in models:
        kinds.setdefault(describe(board, model), model)
    return choose(side, question, {model: label for label, model in kinds.items()})
