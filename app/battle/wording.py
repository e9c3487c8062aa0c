"""A little English."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from engine.mission.objectives import Standing
from engine.state import State
from models.words import spaced

ESTIMATED = "These are close estimates: the attack can fall in too many ways to count."
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "goes": "go", "does": "do"}
_THEY = {"it": "they", "It": "They", "its": "their"}
# "It" is taken for the subject only where a clause begins: elsewhere it is usually the target.
_CLAUSE = r"(?:(?<=[.:] )|(?<=where )|(?<=what ))"
_VERB = re.compile(rf"(^|, and |{_CLAUSE}[Ii]t )(?!its\b)([a-z]+s)\b")
_PRONOUN = re.compile(rf"{_CLAUSE}[Ii]t(?= )|\bits\b")
_A_BEFORE_A_VOWEL = re.compile(r"\ba(?= ([AEIO]|8|1[18]\b))")  # or a number that is spoken with one


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def spoken(key: object) -> str:
    """The caption for a key or an id: "left_bend" reads "Left bend"."""
    return sentence(spaced(str(key)))


def initials(words: str) -> str:
    return "".join(word[0] for word in words.split()).upper()


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def does(subject: str, deed: str) -> str:
    """Makes "fires on" agree with its subject: First squad fires on, Devastators fire on."""
    if not subject.endswith(("s", "z", "men")) or subject.endswith(("ss", "us", "Chaos")):
        return f"{subject} {deed}"
    # What follows "opens container 2:" is about the container.
    deed, *rest = deed.partition(": ") if deed.startswith("opens ") else (deed,)
    deed = _VERB.sub(lambda found: found[1] + _plural(found[2]), deed)
    return f"{subject} {_PRONOUN.sub(lambda pronoun: _THEY[pronoun[0]], deed)}{''.join(rest)}"


def grammatical(text: str, state: State) -> str:
    """A rule set's sentence, which is written as if every unit's name were singular."""
    text = _A_BEFORE_A_VOWEL.sub("an", text)
    names = (
        unit.name
        for unit in state.units.values()
        if re.match(rf"{re.escape(unit.name)} [a-z]", text)
    )
    subject = max(names, key=len, default="")
    return does(subject, text.removeprefix(f"{subject} ")) if subject else text


def _plural(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    return re.sub(r"(?<=ss|sh|ch)es$|s$", "", re.sub(r"(?<=..)ies$", "ys", verb))


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once, with its number where there are several: 3 × Lasgun."""
    return [f"{n} × {name}" if n > 1 else name for name, n in Counter(names).items()]


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def downfall(state: State, unit: str) -> str:
    """For a unit with nobody left, whether it was a squad, a hero or a tank."""
    lost = state.units[unit]
    return does(lost.name, "is wiped out" if len(lost.models) > 1 else "is put out of action")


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
