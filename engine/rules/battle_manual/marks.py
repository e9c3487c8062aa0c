"""The counters that only the Battle Manual keeps. It shares the rest with 2nd edition."""

from enum import StrEnum


class Tag(StrEnum):
    # On units.
    BEATEN = "beaten"  # wounds suffered less wounds dealt, in this hand-to-hand phase
    PURSUING = "pursuing"
    WARNED = "warned"  # it has been charged in this turn, and has stood or run
    FOES = "foes"  # on "unit/unit": they have fought in this hand-to-hand phase
    # On models.
    EXPOSED = "exposed"  # it has fired over an obstacle, and can be shot at until its next turn
    LEANING = "leaning"  # the same round a corner: 1 more than the bearing that it leans on
    TURNED = "turned"  # on the spot, which for a move-or-fire weapon is a move
    PRONE = "prone"  # it spends its next movement phase standing up: RISING once that is due
    HITCHED = "hitched"  # 1 more than the number, among the machines, of the one that may tow it
    LAID = "laid"  # the turn in which a gun was laid for indirect fire, on the next three
    LAID_X = "laid x"
    LAID_Y = "laid y"
    LAID_Z = "laid z"
    # On a weapon's holder: "model/weapon", or a vehicle's "model/mount".
    RUINED = "ruined"
    UNFIRED = "unfired"  # the round never left it, and so is not used up
    DUD_JAM = "dud jam"  # mended as the turn ends, where a sustained-fire jam is after movement


RISING = 2

BADGES: dict[str, str] = {
    Tag.PURSUING: "Pursuing",
    Tag.EXPOSED: "Firing from cover",
    Tag.LEANING: "Leaning out",
    Tag.PRONE: "Knocked over",
    Tag.LAID: "Laid on a point",
    Tag.RUINED: "Weapon lost",
    Tag.DUD_JAM: "Jammed",
}
