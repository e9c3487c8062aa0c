"""What the players may agree on before a game."""

from pydantic import Field

from models.spec import Spec


class Options(Spec):
    strategy_cards: bool = Field(
        False, description="Each side is dealt a secret card for every 1,000 points or part."
    )
    pre_measuring: bool = Field(
        True,
        title="Pre-measuring",
        description="Players may measure before they declare a charge or a shot.",
    )
