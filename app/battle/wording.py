"""A little English."""

from collections.abc import Sequence

from engine.state import State


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def does(subject: str, deed: str) -> str:
    """Makes "fires on" agree with its subject: First squad fires on, Devastators fire on."""
    if not subject.endswith(("s", "z")) or subject.endswith(("ss", "us")):
        return f"{subject} {deed}"
    verb, space, rest = deed.partition(" ")
    plural = {"is": "are", "goes": "go", "has": "have"}.get(verb, verb.removesuffix("s"))
    return f"{subject} {plural}{space}{rest}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def scoreline(state: State) -> str:
    return ", ".join(
        f"{side} {score}" for side, score in zip(state.sides, state.score, strict=True)
    )


def verdict(state: State) -> str:
    if not state.over:
        return f"Unfinished, in turn {state.turn}" if state.turn else "Not yet begun"
    return "A draw" if state.winner is None else f"Victory for {state.sides[state.winner]}"
