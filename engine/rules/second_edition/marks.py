"""The counters that 2nd edition keeps in the state."""

from enum import StrEnum


class Mark(StrEnum):
    # On units.
    ACTED = "acted"  # in this phase
    CHARGING = "charging"
    RAN = "ran"
    OVERWATCH = "overwatch"
    MUSTERED = "mustered"  # its numbers at the start of this player's turn
    TESTED = "tested"  # it has taken this turn's break test
    BROKEN = "broken"
    SHAKEN = "shaken"
    ROUTING = "routing"  # it has just broken, and has yet to take to its heels
    FLED = "fled"  # in this player's turn
    # On models.
    SPEED = "speed"  # inches moved in its side's latest turn
    FIRED = "fired"
    FOUGHT = "fought"
    VICTOR = "victor"  # it struck down its last opponent, and may follow up
    JAMMED = "jammed"
    RECHARGING = "recharging"  # how many of its side's turns must begin before it fires again
    # On sides.
    ZONE = "zone"  # 1 for the near deployment zone and 2 for the far one
    INFILTRATING = "infiltrating"  # its place in the order in which infiltrators deploy
    FOLLOWING = "following"  # follow-up moves have begun, so new contacts wait for the next turn


BADGES: dict[str, str] = {
    Mark.OVERWATCH: "Overwatch",
    Mark.CHARGING: "Charging",
    Mark.RAN: "Ran",
    Mark.BROKEN: "Broken",
    Mark.SHAKEN: "Shaken",
    Mark.JAMMED: "Jammed",
    Mark.RECHARGING: "Recharging",
}
