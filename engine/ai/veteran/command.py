"""One unit at a prompt: what it is offered, and what it knows of its position."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from engine.actions import Intent, Offer, Prompt
from engine.ai.veteran.duties import duty_of
from engine.ai.veteran.journeys import Duty
from engine.ai.veteran.manoeuvre import Manoeuvre
from engine.ai.veteran.outlook import Outlook
from engine.ai.veteran.posts import better_post
from engine.ai.veteran.situation import Situation
from engine.readiness import Readiness
from engine.table.formation import Squad


class Command:
    def __init__(self, situation: Situation, prompt: Prompt[Any], unit: str) -> None:
        self.situation, self.prompt, self.unit = situation, prompt, unit
        self.board, self.name = situation.board, situation.board.name(unit)
        self.offers = [offer for offer in prompt.offers(unit) if not offer.refusal]
        self.excuse = ""  # why it lets a chance pass, if it does

    def offered(self, *intents: Intent) -> list[Offer]:
        return [offer for offer in self.offers if offer.intent in intents]

    @property
    def ready(self) -> Readiness:
        return self.situation.ready(self.unit)

    @property
    def spare(self) -> float:
        """How far it could go later in this turn, by holding its fire."""
        free = self.ready.may_shoot and not self.situation.is_hemmed_in(self.unit)
        return self.ready.spare * free

    @cached_property
    def duty(self) -> Duty | None:
        return duty_of(self.situation, self.unit)

    @cached_property
    def here(self) -> Outlook:
        at = self.situation.bodies(self.unit).at
        return Outlook(self.situation, self.unit, at, at)

    def plan(self, squads: Sequence[Squad], may_shoot: bool = True) -> Manoeuvre:
        duty = self.duty or better_post(self.situation, self.unit, squads[0])
        return Manoeuvre(self.situation, self.unit, duty, squads, may_shoot)
