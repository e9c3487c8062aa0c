"""What an attack leaves behind, in words: the fallen, clouds and scars."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from app.battle.grammar import does
from app.battle.wording import downfall, listed
from engine.board import Board
from engine.state import Model, State
from engine.templates import Cloud
from models.words import counted

FIELDS = {
    "blind": "A blind field hides the spot from every eye and scanner.",
    "choke": "A cloud of choke gas hangs over the spot.",
    "plasma": "A ball of plasma burns on the spot.",
    "rad": "The spot is left radioactive.",
    "stasis": "Time stops on the spot.",
    "tanglefoot": "A tanglefoot field spreads over the ground.",
    "vortex": "A vortex opens.",
}
SCARS = {
    "shell-hole": "The blast leaves a crater.",
    "clearing": "Everything that grew there withers.",
    "void": "Whatever stood there is eaten away.",
}


def cloud_in_words(board: Board[Any], cloud: Cloud) -> str:
    if not cloud.spread:
        return FIELDS.get(cloud.kind, f"A cloud of {cloud.kind} hangs over the spot.")
    return f"The section fills with {board.substance(cloud)}."


def losses_in_words(board: Board[Any], dead: Sequence[Model]) -> str:
    """Such as "the Nob and 5 others"."""
    profiles = (board.catalogue.profiles[model.profile] for model in dead)
    titles = Counter(profile.name for profile in profiles if profile.leader)
    leaders = [f"the {title}" if n == 1 else f"{n} × {title}" for title, n in titles.items()]
    others = len(dead) - titles.total()
    return listed(leaders + ([counted(others, "other" if leaders else "model")] if others else []))


def toll_in_words(board: Board[Any], state: State, unit: str, models: Sequence[str]) -> str:
    squad, left = state.units[unit], len(state.survivors(unit))

    def hurt(model: Model) -> str:
        troop = board.catalogue.profiles[model.profile]
        who = f"The {troop.name}" if len(squad.models) > 1 else squad.name
        return f"{who} is hurt, with {counted(model.wounds, troop.wound_name)} left."

    dead = [model for model in models if not state.models[model].wounds]
    told = [hurt(state.models[model]) for model in models if model not in dead]
    if dead and not left:
        told.append(f"{downfall(state, unit)}.")
    elif dead:
        lost = losses_in_words(board, [state.models[model] for model in dead])
        told.append(f"{does(squad, 'loses')} {lost}; {left} left.")
    return " ".join(told)
