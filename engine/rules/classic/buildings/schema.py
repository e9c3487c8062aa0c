"""The schema of buildings' armour and their damage table."""

from typing import Annotated, Literal

from pydantic import Field

from models.spec import Spec

Result = Literal["rattled", "breach", "collapse"]


class Buildings(Spec):
    armour: dict[str, Annotated[int, Field(ge=1, le=60)]] = Field(
        description="By a piece's id, or else by its kind. A piece with neither cannot be attacked."
    )
    damage: Annotated[tuple[Result, ...], Field(min_length=6, max_length=12)] = Field(
        description="For each score of a D6 plus earlier penetrations. The last covers the rest."
    )
    debris_strength: Annotated[int, Field(ge=1, le=10)] = Field(
        description="Of the hit that a breach gives each occupant on a 4+."
    )
    per_opening: Annotated[int, Field(ge=1, le=100)] = Field(
        description="The most models that fire together from one window, door or breach."
    )
    floor_change: Annotated[float, Field(ge=0, le=60)] = Field(
        description="The longest route, in inches, by which a whole move reaches the next floor."
    )

    def result(self, score: int) -> Result:
        return self.damage[min(score, len(self.damage)) - 1]
