"""Waffle's counters. A model that has moved in this turn bears the common SPEED."""

from enum import StrEnum

from engine.rules.common.marks import SPEED

TABLE = "table"  # bears what concerns nobody in particular


class Mark(StrEnum):
    # On units, for the game turn.
    ACTIVE = "active"
    ACTIVATED = "activated"  # in this round of activations
    MOVED = "moved"  # it has had its Movement phase, even if it stood
    FINISHED = "finished"  # it has had its Assault phase
    RAN = "ran"  # times
    BOOSTED = "boosted"
    FIRED = "fired"
    FIRED_ONE = "fired one weapon"
    FIRED_APART = "fired apart"  # how many shots, or repairs, it has made before its volley
    TARGETED = "targeted"  # by the unit's number from 1: whom it shot at; or a piece's, below 0
    NO_CHARGE = "may not charge"
    CHARGED = "charged"  # it has declared one, whatever came of it
    FOUGHT = "fought"  # in the activation under way
    THRUST = "thrust"
    JUMPED = "jumped"
    SWOOPED = "swooped"
    LANDED = "landed"  # it has stopped swooping
    DROPPED = "dropped"  # it has arrived by Deep Strike
    REGROUPED = "regrouped"
    DISTRACTED = "distracted"
    SHOT_REACTION = "has reacted to shooting"
    CHARGE_REACTION = "has reacted to a charge"
    MUSTERED = "mustered"  # the models against which its losses are measured
    TESTED = "tested"  # the share of losses for which it has tested
    BETRAYED = "shot by friends"
    TERRIFIED = "terrified"  # its next test for losses is caused by a model with Terror
    PIN_TESTED = "pin tested"  # on "firer/target"
    JUST_PINNED = "just pinned"  # by the active unit, in the phase under way
    # On models, for the game turn.
    OCCUPIED = "occupied"  # he has spent this Shooting phase on something else
    AT_A_FIRE_POINT = "at a fire point"
    # On units, until their next fight is over.
    CHARGING = "charging"  # the attacks that it gives up for a Fiery Charge, plus one
    DISORDERED = "disordered"  # it charged several units
    STUMBLING = "stumbling"  # it charged through difficult terrain
    TALLY = "tally"  # what counts against it in the result, besides the wounds that it loses
    CONCUSSED = "concussed"  # on models: fights left
    VETERAN_OF = "has fought a round"  # of the combat that it is still in
    # Until the end of the bearer's next activation, as the number of its activations left.
    GROUNDED = "gone to ground"
    BLINDED = "blinded"
    SNAP_SHOTS = "snap shots"
    STRUCK_DOWN = "struck down"
    # Lasting.
    JINKING = "jinking"  # until its next activation begins
    FALLING_BACK = "falling back"
    SWOOPING = "swooping"
    RESERVE = "in reserve"  # its Entry
    ONGOING = "ongoing reserve"
    INFILTRATOR = "infiltrator"  # by its Warlord's trait
    INFILTRATED = "infiltrated"
    WARLORD = "warlord"  # on a model
    TRAIT = "warlord trait"  # on "side/trait"
    SLAIN = "slain"  # on units and Independent Characters: the turn in which it was destroyed
    SLAYER = "slayer"  # on those: the side that did it, from 1
    FELL = "fell"  # on models: the turn in which it was killed
    ROUTED = "routed"  # on units: the last turn in which it failed a test of nerve
    TASK = "tactical objective"  # on "side/number": ACTIVE_TASK, or less when it is done with
    POINTS = "mission points"  # on sides
    VORTEX = "vortex"  # on clouds
    # On the TABLE.
    STAGE = "stage"  # of set-up
    LAST_TO_PLACE = "last to place"  # the side, from 1
    ROUND = "round"  # of activations in this turn, from 1
    WOUND_UP = "turn wound up"  # on the table, once all that a turn ends with is done
    CHOOSING = "choosing"  # the active side is to pick a unit
    NIGHT = "night"
    DAYBREAK = "daybreak"  # the night will lift
    DUSK = "dusk"  # the night will fall


FOR_ONE_TURN = (
    SPEED,
    Mark.ACTIVATED,
    Mark.MOVED,
    Mark.FINISHED,
    Mark.RAN,
    Mark.BOOSTED,
    Mark.FIRED,
    Mark.FIRED_ONE,
    Mark.FIRED_APART,
    Mark.TARGETED,
    Mark.NO_CHARGE,
    Mark.CHARGED,
    Mark.THRUST,
    Mark.JUMPED,
    Mark.SWOOPED,
    Mark.LANDED,
    Mark.DROPPED,
    Mark.REGROUPED,
    Mark.DISTRACTED,
    Mark.SHOT_REACTION,
    Mark.CHARGE_REACTION,
    Mark.TESTED,
    Mark.BETRAYED,
    Mark.TERRIFIED,
    Mark.PIN_TESTED,
    Mark.OCCUPIED,
    Mark.AT_A_FIRE_POINT,
)
FOR_ONE_FIGHT = (Mark.CHARGING, Mark.DISORDERED, Mark.STUMBLING, Mark.TALLY)
UNTIL_IT_HAS_ACTED = (Mark.GROUNDED, Mark.BLINDED, Mark.SNAP_SHOTS, Mark.STRUCK_DOWN)

BADGES: dict[str, str] = {
    Mark.ACTIVATED: "Done",
    Mark.FALLING_BACK: "Falling back",
    Mark.GROUNDED: "Gone to ground",
    Mark.BLINDED: "Blinded",
    Mark.JINKING: "Jinking",
    Mark.STRUCK_DOWN: "Struck down",
    Mark.SWOOPING: "Swooping",
    Mark.RESERVE: "Reserve",
    Mark.WARLORD: "Warlord",
}
