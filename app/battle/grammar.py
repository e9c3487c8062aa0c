"""Makes a sentence agree with the unit that it is about, whatever a user has called that unit."""

import re

from engine.state import State, Unit

_IRREGULAR = {"is": "are", "was": "were", "has": "have", "goes": "go", "does": "do"}
_THEY = {"it": "they", "It": "They", "its": "their"}
# "It" is taken for the subject only where a clause begins: elsewhere it is usually the target.
_CLAUSE = r"(?:(?<=[.:] )|(?<=where )|(?<=what )|(?<=that )|(?<=while )|(?<= as ))"
_VERB = re.compile(rf"(^|, and |{_CLAUSE}[Ii]t )(?!its\b)([a-z]+s)\b")
_PRONOUN = re.compile(rf"{_CLAUSE}[Ii]t(?= )|\bits\b")
_OBJECT = re.compile(r"\b(Place|Put|enemy sets|can reach) it\b")  # but here it is the subject
_A_BEFORE_A_VOWEL = re.compile(r"\ba(?= ([AEIO]|8|1[18]\b))")  # or a number that is spoken with one
# Either number is right for these, so one that is missing here does no harm.
_ONE_BODY = re.compile(
    r"^squad \w*[^\Wsz]$"
    r"|\b(squad|mob|brood|platoon|section|team|troupe|crew|cult|battery|gun|cannon|mortar)( \d+)?$",
    re.IGNORECASE,
)


def is_plural(unit: Unit) -> bool:
    """By its models, since spelling cannot tell Gretchin and Chosen from Brother Atlas."""
    return len(unit.models) > 1 and not _ONE_BODY.search(unit.name)


def does(unit: Unit, deed: str) -> str:
    """Makes "fires on" agree: First squad fires on, Gretchin fire on."""
    return agreed(unit.name, deed, plural=is_plural(unit))


def agreed(subject: str, deed: str, *, plural: bool) -> str:
    """The deed is given in the singular."""
    if not plural:
        return f"{subject} {deed}"
    # What follows "opens container 2:" is about the container.
    deed, *rest = deed.partition(": ") if deed.startswith("opens ") else (deed,)
    deed = _VERB.sub(lambda found: found[1] + _plural(found[2]), deed)
    deed = _OBJECT.sub(r"\1 them", deed)
    return f"{subject} {_PRONOUN.sub(lambda pronoun: _THEY[pronoun[0]], deed)}{''.join(rest)}"


def grammatical(text: str, state: State) -> str:
    """A rule set's sentence, which is written as if every unit's name were singular."""
    text = _A_BEFORE_A_VOWEL.sub("an", text)
    units = (u for u in state.units.values() if re.match(rf"{re.escape(u.name)} [a-z]", text))
    subject = max(units, key=lambda unit: len(unit.name), default=None)
    return does(subject, text.removeprefix(f"{subject.name} ")) if subject else text


def _plural(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    return re.sub(r"(?<=ss|sh|ch)es$|s$", "", re.sub(r"(?<=..)ies$", "ys", verb))
