"""Dice, as the commentary tells them."""

import re
from collections.abc import Callable, Sequence

from app.battle.rolls import Handful, face_value, handfuls, passed
from app.battle.wording import listed, sentence
from engine import events as ev

# The rolls that an attack makes by the handful, and the word for those that pass.
STAGES = {
    "dangerous terrain": "cross dangerous terrain unhurt",
    "to dodge": "dodge",
    "to hit": "hit",
    "to hit, re-rolled": "hit on a re-roll",
    "partly under the marker": "caught at the edge",
    "to wound": "wound",
    "to wound, re-rolled": "wound on a re-roll",
    "to penetrate": "glance or penetrate",  # whose purpose goes on to name the armour
    "Look Out, Sir": "taken by a comrade",
    "cover save": "stopped by cover",
    "field save": "stopped by a field",
    "to save": "saved",
    "invulnerable save": "stopped by an invulnerable save",
    "Feel No Pain": "shrugged off",
    "to catch fire": "set alight",
    "to be overcome by gas": "overcome by the gas",
    "to catch the virus": "catch the virus",
}
MOST_TOLD_SINGLY = 2  # of single dice that are thrown for the same thing in one action


def stage_of(event: ev.Event) -> str | None:
    """Which of the `STAGES` it is a roll for."""
    if not isinstance(event, ev.Rolled):
        return None
    if event.purpose.startswith("to penetrate") and event.need:
        return "to penetrate"
    return event.purpose if event.purpose in STAGES else None


def tally_by_unit(
    events: Sequence[ev.Event], target: str | None, name_of: Callable[[str], str]
) -> str:
    """Where any but the target suffers, each unit's wounds and saves are told apart."""
    by_unit: dict[str | None, list[ev.Event]] = {None: []}
    for roll in events:
        if isinstance(roll, ev.Rolled) and stage_of(roll):
            by_unit.setdefault(roll.unit, []).append(roll)
    if len(by_unit.keys() - {None} | {target} - {None}) < 2:
        return tally_of(events)
    names = {unit: unit and name_of(unit) for unit, rolls in by_unit.items() if rolls}
    return " ".join(
        f"On {name}: " * bool(name) + tally_of(by_unit[unit]) for unit, name in names.items()
    )


def tally_of(rolls: Sequence[ev.Event]) -> str:
    """Such as "7 of 10 hit on 3+, 4 of 7 wound on 4+, 1 of 4 saved on 5+"."""
    parts = []
    for stage, word in STAGES.items():
        for handful in handfuls(roll for roll in rolls if stage_of(roll) == stage):
            first, *others = handful.needs or ["?"]
            needs = f"{first} to {others[-1]}" if others else first
            needs = re.sub(r"1 of (\d+\+)", r"\1 with the better die", needs)
            armour = handful.purpose.removeprefix(stage).replace(", re-rolled", " on a re-roll")
            parts.append(f"{handful.passes} of {len(handful.rolls)} {word}{armour} on {needs}")
    return f"{', '.join(parts)}."


def as_they_fell(handful: Handful, whose: str = "") -> str:
    faces = [str(face) for roll in handful.rolls for face in roll.faces]
    return f"{_titled(handful.purpose, whose)}: {listed(faces)}."


def trial_in_words(roll: ev.Rolled, action: Sequence[ev.Event], whose: str = "") -> str:
    """A roll that passes or fails. A run of like dice is told as one, with its first."""
    alike = [
        each
        for each in action
        if isinstance(each, ev.Rolled)
        and (each.purpose, each.need, each.unit) == (roll.purpose, roll.need, roll.unit)
        and len(each.faces) == 1
    ]
    purpose = _titled(roll.purpose, whose)
    if len(roll.faces) > 1 or len(alike) <= MOST_TOLD_SINGLY:
        result = "Passed" if passed(roll) else "Failed"
        need = re.sub(r"^\d+(?= of )", lambda dice: _so_many(int(dice[0])), roll.need)
        return f"{purpose}: {face_value(roll)}, needing {need}. {result}."
    passes = sum(bool(passed(each)) for each in alike)
    return f"{purpose}: {passes} of {len(alike)} on {roll.need}." * (roll is alike[0])


def _so_many(dice: int) -> str:
    return "1 die" if dice == 1 else f"{dice} dice"


def _titled(purpose: str, whose: str) -> str:
    return sentence(purpose) + f" ({whose})" * bool(whose)
