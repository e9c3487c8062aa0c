"""The schema of mission cards and strategy cards."""

from typing import Annotated, Literal

from pydantic import Field

from engine.dice import Dice, DiceField
from models.spec import Name, Spec

Reward = Annotated[int, Field(ge=0, le=1000)]


class Mission(Spec):
    """Each figure is the victory points for one deed. A mission leaves the others at 0."""

    name: Name
    text: str = ""
    commander_wounded: Reward = 0
    commander_killed: Reward = 0
    psyker_wounded: Reward = 0
    psyker_killed: Reward = 0
    character_killed: Reward = Field(0, description="Each, if the enemy has no psyker.")
    character_worth: Reward = Field(50, description="The least that such a character costs.")
    unit_destroyed: Reward = 0
    unit_in_enemy_zone: Reward = 0
    centre_held: Reward = 0
    hand_to_hand_kills: Reward = 0
    kills_needed: int = Field(3, ge=1, le=100, description="The kills that earn those points.")
    vehicle_ambushed: Reward = 0
    ambush_depth: float = Field(24, gt=0, le=240, description="Inches from the side's own edge.")
    note: str = ""


class StrategyCard(Spec):
    name: Name
    text: str = ""
    effect: Literal["hits", "break-test", "rally", "overwatch", "return"]
    hits: DiceField = Dice(plus=1)
    strength: Annotated[int, Field(ge=1, le=10)] = 4
    save_modifier: Annotated[int, Field(ge=-10, le=10)] = 0
    most_points: Annotated[int, Field(ge=0, le=100_000)] | None = Field(
        None, description="The costliest unit that it can be played on."
    )
    note: str = ""
