"""A unit's offers, gathered by label into the things that a player picks between."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.actions import Intent, Offer
from engine.odds import Odds, mean, percent

# What a unit is ready to do as soon as it is selected, the likeliest first.
_USUAL = (Intent.DEPLOY, Intent.MOVE, Intent.ATTACK, Intent.CHARGE)
WORTH_TELLING = 1.25  # wounds to a kill: a mob with one tough leader is told by its kills alone


@dataclass(eq=False)
class Tool:
    """It is used on one of its `targets`, or `aimed` at a point, or else it is just `plain`."""

    label: str
    targets: dict[str, Offer] = field(default_factory=dict)
    aimed: Offer | None = None
    plain: Offer | None = None

    @property
    def offers(self) -> list[Offer]:
        return [offer for offer in (self.plain, self.aimed, *self.targets.values()) if offer]

    @property
    def intent(self) -> Intent:
        return self.offers[0].intent

    @property
    def usable(self) -> bool:
        return any(offer.order or offer.aim for offer in self.offers)

    @property
    def refusal(self) -> str:
        return "" if self.usable else self.offers[0].refusal

    def is_only_for(self, name: str) -> bool:
        """Whether its label names its one target, as "Board Rhino" does, leaving no choice."""
        return len(self.offers) == 1 and self.intent is Intent.OTHER and name in self.label

    def take(self, offer: Offer) -> bool:
        """Returns False if it has no room for the offer."""
        if self.plain:
            return False
        if offer.aim:
            self.aimed = self.aimed or offer
        elif offer.target:
            self.targets.setdefault(offer.target, offer)
        elif not self.offers:
            self.plain = offer
        return offer in self.offers


def gather(offers: Iterable[Offer]) -> list[Tool]:
    """Every offer ends up in exactly one tool. Sidelines that are refused come last."""
    tools: list[Tool] = []
    for offer in offers:
        if not any(tool.label == offer.label and tool.take(offer) for tool in tools):
            tools.append(Tool(offer.label))
            tools[-1].take(offer)
    return sorted(tools, key=lambda tool: tool.intent is Intent.OTHER and not tool.usable)


def usual(tools: list[Tool]) -> Tool | None:
    """The one to have in hand. If none can be used, an attack whose targets say why."""
    held = [tool for intent in _USUAL for tool in tools if tool.intent is intent and not tool.plain]
    held = [tool for tool in held if tool.targets or tool.intent is not Intent.ATTACK]
    refused = (tool for tool in held if tool.intent is Intent.ATTACK)
    return next((tool for tool in held if tool.usable), next(refused, None))


def has_main_order(tools: list[Tool]) -> bool:
    """As against only a sideline, such as hiding after a move or shelling empty ground."""
    sidelines = (t for t in tools if t.intent is Intent.ATTACK and t.aimed and not t.targets)
    main = set(tools).difference(sidelines)
    return any(tool.usable and tool.intent is not Intent.OTHER for tool in main)


def in_brief(odds: Odds, refused: str = "would fail") -> str:
    if odds.reason:
        return refused
    expected = mean(odds.kills)
    kills = f"{expected:.1f} kills" if any(odds.kills[2:]) else f"{percent(expected)} to kill"
    if odds.wounds and odds.wounds > WORTH_TELLING * expected + 0.005:
        figure = f"{odds.wounds:.{1 + (odds.wounds < 0.1)}f}"
        kills = f"{figure} {odds.wound_name}s, {kills}"
    kills = kills if odds.exact else f"~{kills}"
    if (lost := mean(odds.losses)) < 0.05:
        return kills
    losses = f"{lost:.1f} lost" if any(odds.losses[2:]) else f"{percent(lost)} to lose one"
    return f"{kills}, {losses}"
