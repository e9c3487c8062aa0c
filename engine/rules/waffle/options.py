"""What the players agree on before a game, and what each side declares."""

from typing import Annotated, Literal

from pydantic import Field

from models.spec import Name, Spec

Hour = Literal["daybreak", "dusk"]


class Options(Spec):
    activation: Literal["alternate", "leadership", "initiative"] = Field(
        "alternate",
        description="Sides take turns to activate a unit. Or, as proposed, all units move in "
        "order of Leadership or Initiative, then all shoot, then all assault.",
    )
    suppressive_fire: bool = Field(
        False, description="Proposed: a unit may shoot to frighten and not to kill."
    )
    final_shot: bool = Field(
        False, description="Proposed: a squad's last model shoots again each time that he wounds."
    )
    fiery_charge: bool = Field(
        False, description="Proposed: chargers may fire as they arrive, for their bonus attack."
    )
    final_blow: bool = Field(
        False, description="Proposed: a squad's last model strikes again each time that he wounds."
    )
    shooting_into_combat: bool = Field(
        False, description="Proposed: snap shots at a locked enemy, of which 1s and 2s hit friends."
    )
    morale_thresholds: bool = Field(
        True,
        description="Proposed: losing a quarter pins, losing half routs, and a lost fight is "
        "judged by ratio.",
    )
    falling: bool = Field(True, description="Borrowed from 2nd edition: models may jump and fall.")
    higher_ground: bool = Field(
        True,
        description="Borrowed from 2nd edition: fighting from higher ground adds 1 to the result.",
    )
    warlord_traits: bool = Field(True, description="Each Warlord rolls for a trait.")
    secondary_objectives: bool = Field(
        True,
        description="A point each for the first kill, the enemy Warlord, and ending in his zone.",
    )
    tactical_objectives: Annotated[int, Field(ge=0, le=6)] = Field(
        0, description="Each side rolls up to this many as each turn begins."
    )
    mysterious_objectives: bool = Field(
        False, description="The first unit to reach each objective rolls for what is there."
    )
    night_fighting: Literal["none", "declared", Hour] = Field(
        "none",
        description="The night lifts (daybreak) or falls (dusk), or the players declare which.",
    )
    variable_length: bool = Field(
        False, description="The last two turns are played only on a 3+ and then a 4+."
    )
    attacker: Name | None = Field(
        None, description="The side that attacks in a siege. The others defend."
    )
    shock_tactics: bool = Field(
        False, description="The attacker's infantry, jetbikes and skimmers can Deep Strike."
    )


class SideOptions(Spec):
    warlord: Name | None = Field(
        None, description="The Warlord's unit. Left blank, the best leader's."
    )
    trait: Name | None = Field(None, description="The Warlord's trait. Left blank, it is rolled.")
