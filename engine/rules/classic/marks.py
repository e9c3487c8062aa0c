"""The counters that the two editions keep in the state. Each uses those that it needs."""

from enum import StrEnum

from engine.rules.common import marks as common


class Mark(StrEnum):
    # On units.
    ACTED = "acted"  # in this phase
    CHARGING = "charging"
    CHARGED_AT = "charged at"  # on "unit/target": it has declared a charge on that one
    RAN = "ran"
    OVERWATCH = "overwatch"
    HIDDEN = "hidden"
    DETECTED = "detected"  # and on "unit/side", for each side that knows roughly where it hides
    SCATTERED = "scattered"  # it began its turn out of coherency
    WITHDRAWING = "withdrawing"  # it will break away in this hand-to-hand phase
    TELEPORTING = "teleporting"  # it waits off the table
    SHORT_BURSTS = "short bursts"  # the most sustained-fire dice that it rolls for a gun
    # On units: morale.
    MUSTERED = "mustered"  # its numbers at the start of this player's turn
    TESTED = "tested"  # it has taken this turn's break test
    MUST_TEST = "must test"  # whatever its losses, and even if it has tested
    RETESTED = "retested"  # a standard has given it this turn's second chance
    BROKEN = "broken"
    SHAKEN = "shaken"
    ROUTING = "routing"  # it has just broken, and has yet to take to its heels
    PANICKED = "panicked"  # and when it does, it will not stop for cover
    FLED = "fled"  # in this player's turn
    TRIED_TO_RALLY = "tried to rally"
    BRAVE = "brave"  # it is taking the extra turn of insane bravery
    # On units: psychology.
    AFRAID = "afraid"  # it fights at half Weapon Skill this turn
    DAUNTED = "daunted"  # it dared not charge, and stays where it is
    FACED_TERROR = "faced terror"
    STUPID = "stupid"
    FRENZIED = "frenzied"
    FRENZY_SPENT = "frenzy spent"
    # On models, or on one gunner of a vehicle as "model/station".
    SPEED = common.SPEED
    FIRED = "fired"
    FOUGHT = "fought"
    FORGOT = "forgot"  # it is stupid, and neither rolls nor parries in this round
    LOCKED = "locked"  # it is past the first round of its combat
    VICTOR = "victor"  # it struck down its last opponent, and may follow up
    JAMMED = "jammed"
    RECHARGING = "recharging"  # how many of its side's turns must begin before it fires again
    MISFIRED = "misfired"  # its gun has blown up
    NO_GRENADES = "no grenades"  # they went off in its hand
    BURNING = "burning"  # the Strength of the flames
    BUSY = "busy"  # it does nothing more in its side's turn
    INCAPACITATED = "incapacitated"  # it does nothing at all, and dies if it is engaged
    MOURNED = "mourned"  # a dead commander whose troops have been told
    # On sides.
    ZONE = common.ZONE
    INFILTRATING = "infiltrating"  # its place in the order in which infiltrators deploy
    PREPARED = "prepared"  # it has finished setting up, or its turn has been opened
    FOLLOWING = "following"  # follow-up moves have begun, so new contacts wait for the next turn


FOR_ONE_PLAYERS_TURN = (
    Mark.CHARGING,
    Mark.CHARGED_AT,
    Mark.RAN,
    Mark.SCATTERED,
    Mark.WITHDRAWING,
    Mark.TESTED,
    Mark.RETESTED,
    Mark.FLED,
    Mark.TRIED_TO_RALLY,
    Mark.AFRAID,
    Mark.DAUNTED,
    Mark.FIRED,
    Mark.FOUGHT,
    Mark.FORGOT,
    Mark.BUSY,
    Mark.PREPARED,
)
UNTIL_ITS_NEXT_TURN = (Mark.OVERWATCH, Mark.SPEED, Mark.STUPID)

BADGES: dict[str, str] = {
    Mark.OVERWATCH: "Overwatch",
    Mark.CHARGING: "Charging",
    Mark.RAN: "Ran",
    Mark.HIDDEN: "Hidden",
    Mark.DETECTED: "Detected",
    Mark.BROKEN: "Broken",
    Mark.SHAKEN: "Shaken",
    Mark.BRAVE: "Extra turn",
    Mark.AFRAID: "Afraid",
    Mark.DAUNTED: "Daunted",
    Mark.STUPID: "Stupid",
    Mark.FRENZIED: "Frenzied",
    Mark.SHORT_BURSTS: "Short bursts",
    Mark.JAMMED: "Jammed",
    Mark.RECHARGING: "Recharging",
    Mark.BURNING: "Burning",
    Mark.INCAPACITATED: "Helpless",
}
