"""The counters that missions keep in the state, named apart from any rule set's."""

from enum import StrEnum

AT_ONCE, ON_CALL = -1, 1000


class MissionMark(StrEnum):
    RESERVE = "mission: reserve"  # on units: the turn that it is due, AT_ONCE or ON_CALL
    DEMOLISHING = "mission: demolishing"  # on units: the last turn in which it had the chance
    RECOVERS = "mission: recovers"  # on casualties who are back for a campaign's next battle
    SPENT = "mission: spent"  # on when/then rules, by their index
    AWARDED = "mission: awarded"  # on sides: points from when/then rules
