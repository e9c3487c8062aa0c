"""What a scenario can say about its mission."""

from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from models.spec import FieldError, Length, Name, Place, Spec, Spot

HOME = "home"
EDGES = ("near-edge", "far-edge", "left-edge", "right-edge")
BUILT_IN_ZONES = (HOME, *EDGES)
"""What may be named besides a scenario's own zones. Home is the deployment zone of the side."""

Turn = Annotated[int, Field(ge=1, le=100)]


class Zone(Spec):
    """A rectangle along the table's edges."""

    at: Spot = Field(description="Its centre.")
    size: tuple[Length, Length] = Field(description="Inches along x and along y.")


class NamedZone(Zone):
    id: Name = Field(
        title="Name", description="The name by which rules, reserves and objectives refer to it."
    )

    @model_validator(mode="after")
    def _name_is_free(self) -> Self:
        if self.id in BUILT_IN_ZONES:
            raise FieldError(f"'{self.id}' already names a zone on every table", "id")
        return self


OBJECTIVE_KEYS = {
    "hold": ("radius",),
    "carry": ("to", "reach"),
    "destroy": ("piece", "need", "reach"),
}
"""Those that matter only to some kinds."""


class Objective(Spec):
    """Something to hold at the end, to carry off, or to destroy."""

    id: Name = Field(title="Name", description="The name on its flag.")
    kind: Literal["hold", "carry", "destroy"] = "hold"
    at: Place = Field(description="Where its flag stands. A third number picks a floor.")
    points: int = Field(5, ge=0, le=1000, description="Victory points.")
    side: Name | None = Field(None, title="Only for", description="The only side that scores it.")
    radius: Length = Field(3, description="The nearest model within so many inches holds it.")
    reach: Length = Field(1, description="Inches within which it is picked up or demolished.")
    to: Name | None = Field(
        None,
        title="Carry to",
        description="The zone to carry it to. Without one, its bearer at the end scores.",
    )
    piece: Name | None = Field(None, description="The id of the piece to destroy.")
    need: int = Field(
        4, ge=1, le=6, title="Roll needed", description="The D6 score that demolishes the piece."
    )

    @property
    def title(self) -> str:
        return self.id.replace("-", " ")

    @property
    def moot_keys(self) -> set[str]:
        return set[str]().union(*OBJECTIVE_KEYS.values()).difference(OBJECTIVE_KEYS[self.kind])

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if self.kind == "destroy" and not self.piece:
            raise FieldError("'piece' is missing: name the piece to destroy", "kind")
        if self.piece and self.kind != "destroy":
            raise FieldError("only an objective of kind 'destroy' names a piece", "piece")
        if self.to and self.kind != "carry":
            raise FieldError("only an objective of kind 'carry' is taken 'to' a zone", "to")
        return self


class Reserve(Spec):
    turn: Turn | None = Field(None, description="When it arrives. Without one it awaits a rule.")
    zone: Name = Field(HOME, description="The zone or table edge where it arrives.")


class Victory(Spec):
    """Unless something ends it sooner, the most points after the last turn win."""

    casualties: bool = Field(
        True, title="Points for casualties", description="Enemy losses earn victory points."
    )
    objectives: bool = Field(
        True, title="Points for objectives", description="Objectives earn victory points."
    )
    first_to: Annotated[int, Field(ge=1, le=10_000)] | None = Field(
        None,
        title="First to (points)",
        description="The first side to lead with this many points wins at once.",
    )
    last_standing: bool = Field(
        True,
        title="Last side standing wins",
        description="The last side with models left wins at once.",
    )


class Budget(Spec):
    """An army to be bought at the start of play, besides any units that the side has."""

    points: int = Field(500, ge=1, le=100_000, description="The most that the army may cost.")
    army: Name | None = Field(None, description="The only army to choose from.")
    allowed: tuple[Name, ...] = Field(
        (), title="Only these troops", description="The only troops to choose from."
    )
    banned: tuple[Name, ...] = Field(
        (), title="None of these troops", description="Troops that cannot be chosen."
    )
    most: dict[Name, Annotated[int, Field(ge=0, le=2000)]] = Field(
        default_factory=dict,
        title="At most so many",
        description="The most models of a troop, or with a weapon.",
    )
    least: dict[Name, Annotated[int, Field(ge=0, le=2000)]] = Field(
        default_factory=dict,
        title="At least so many",
        description="The fewest models of a troop, or with a weapon.",
    )
    ready_made: bool = Field(
        False,
        title="Its units are ready-made",
        description="They fight unless the player buys an army, which takes their place.",
    )
    bid: bool = Field(
        False,
        title="Players bid for this side",
        description="Whoever will take it with the fewest points plays it.",
    )


class TurnBegins(Spec):
    model_config = ConfigDict(title="a turn begins")
    kind: Literal["turn-begins"] = "turn-begins"
    turn: Turn = 1


class TurnEnds(Spec):
    """Every side has played it."""

    model_config = ConfigDict(title="a turn ends")
    kind: Literal["turn-ends"] = "turn-ends"
    turn: Turn = 1


class ZoneEntered(Spec):
    """A model stands in it, of the side and the unit if they are named."""

    model_config = ConfigDict(title="a zone is entered")
    kind: Literal["zone-entered"] = "zone-entered"
    zone: Name
    side: Name | None = Field(None, title="By side", description="Left blank, any side.")
    unit: Name | None = Field(None, title="By unit", description="Left blank, any unit.")


class PieceDestroyed(Spec):
    model_config = ConfigDict(title="a piece is destroyed")
    kind: Literal["piece-destroyed"] = "piece-destroyed"
    piece: Name


class UnitDestroyed(Spec):
    model_config = ConfigDict(title="a unit is destroyed")
    kind: Literal["unit-destroyed"] = "unit-destroyed"
    unit: Name


class SideDestroyed(Spec):
    """It has no model left in the battle, and none to come."""

    model_config = ConfigDict(title="a side has no models left")
    kind: Literal["side-destroyed"] = "side-destroyed"
    side: Name


class ModelDestroyed(Spec):
    model_config = ConfigDict(title="a model is killed")
    kind: Literal["model-destroyed"] = "model-destroyed"
    model: Name  # its unit's id and its number: guards.1


class ObjectiveWon(Spec):
    """It has been delivered or destroyed, by the side if one is named."""

    model_config = ConfigDict(title="an objective is won")
    kind: Literal["objective-won"] = "objective-won"
    objective: Name
    side: Name | None = None


class CountReached(Spec):
    """Something that the rule set counts for a side has reached a number."""

    model_config = ConfigDict(title="a count is reached")
    kind: Literal["count-reached"] = "count-reached"
    of: Name = Field("kills", description="What is counted.")
    side: Name
    count: Annotated[int, Field(ge=1, le=10_000)] = 1


class Reinforce(Spec):
    model_config = ConfigDict(title="bring on a reserve")
    kind: Literal["reinforce"] = "reinforce"
    unit: Name


class Score(Spec):
    model_config = ConfigDict(title="score points")
    kind: Literal["score"] = "score"
    side: Name
    points: Annotated[int, Field(ge=-1000, le=1000)] = 5


class Message(Spec):
    model_config = ConfigDict(title="show a message")
    kind: Literal["message"] = "message"
    text: Annotated[str, Field(min_length=1, max_length=1000)]


class End(Spec):
    """Without a winner, the points decide."""

    model_config = ConfigDict(title="end the battle")
    kind: Literal["end"] = "end"
    winner: Name | None = Field(None, description="Left blank, the points decide.")
    draw: bool = Field(False, title="As a draw", description="Nobody wins, whatever the points.")


Condition = (
    TurnBegins
    | TurnEnds
    | ZoneEntered
    | PieceDestroyed
    | UnitDestroyed
    | SideDestroyed
    | ModelDestroyed
    | ObjectiveWon
    | CountReached
)
Effect = Score | Message | Reinforce | End


class Trigger(Spec):
    """A when/then rule. It is spent the first time that `when` holds, even if `unless` stops it."""

    when: Annotated[Condition, Field(discriminator="kind")]
    unless: Annotated[Condition, Field(discriminator="kind")] | None = None
    then: Annotated[
        tuple[Annotated[Effect, Field(discriminator="kind")], ...],
        Field(min_length=1, max_length=20),
    ]


class CarryOver(Spec):
    """What one battle's result does to a side in the next."""

    side: Name
    points: int = Field(0, ge=-100_000, le=100_000, description="Added to its budget.")
    survivors: bool = Field(False, description="Its surviving models join it.")
    options: dict[str, Any] = Field(default_factory=dict, description="Merged over its own.")


class Sequel(Spec):
    """What follows one result in a campaign."""

    winner: Name | None = Field(None, description="Left blank, it follows a draw.")
    text: Annotated[str, Field(max_length=2000)] = ""
    scenario: Name | None = Field(None, description="Left blank, the campaign is over.")
    carry: Annotated[tuple[CarryOver, ...], Field(max_length=20)] = ()
