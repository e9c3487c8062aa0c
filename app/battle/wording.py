"""A little English."""

from collections import Counter
from collections.abc import Iterable, Sequence

from app.battle.grammar import does
from engine.mission.objectives import Standing
from engine.state import State
from models.words import spaced

ESTIMATED = "These are close estimates: the attack can fall in too many ways to count."


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def spoken(key: object) -> str:
    """The caption for a key or an id: "left_bend" reads "Left bend"."""
    return sentence(spaced(str(key)))


def initials(words: str) -> str:
    return "".join(word[0] for word in words.split()).upper()


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once, with its number where there are several: 3 × Lasgun."""
    return [f"{n} × {name}" if n > 1 else name for name, n in Counter(names).items()]


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def downfall(state: State, unit: str) -> str:
    """For a unit with nobody left, whether it was a squad, a hero or a tank."""
    lost = state.units[unit]
    return does(lost, "is wiped out" if len(lost.models) > 1 else "is put out of action")


def scoreline(state: State) -> str:
    return ", ".join(
        f"{side} {score}" for side, score in zip(state.sides, state.score, strict=True)
    )


def fate(standing: Standing) -> str:
    objective = standing.objective
    return f"{spoken(objective.id)} ({objective.points} VP): {standing.status or 'unclaimed'}."


def verdict(state: State) -> str:
    if not state.over:
        return f"Unfinished, in turn {state.turn}" if state.turn else "Not yet begun"
    return "A draw" if state.winner is None else f"Victory for {state.sides[state.winner]}"
