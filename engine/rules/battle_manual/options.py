"""What the players may agree on before a game."""

from pydantic import Field

from models.spec import Spec


class Options(Spec):
    pre_measuring: bool = Field(
        False,
        title="Pre-measuring",
        description="Players may measure and see odds, and each unit fires as soon as it is told"
        " to. Otherwise every target is nominated before any shot is measured.",
    )
    nearest_target: bool = Field(
        False, description="The optional rule: a unit shoots at the nearest target of its sort."
    )
