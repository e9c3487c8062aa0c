"""Which of our rule sets a file is for. Its stat lines decide, as systems go by many names."""

import re
from collections.abc import Sequence

from scenarios.battlescribe.documents import Node, Refused, name_of, parts, text, within
from scenarios.battlescribe.edition import Edition
from scenarios.battlescribe.entries import PROFILES
from scenarios.battlescribe.selections import Card

SECOND_EDITION_ID = "9ea8-c89d-9104-ed03"
TROOP_LINE = ("ws", "bs", "s", "t", "w", "i", "a", "ld")


def edition_for(roots: Sequence[Node]) -> Edition:
    """Of the first, with any game system that it leans on last. Raises `Refused`."""
    cards = [Card.of(node) for root in roots for node in within(root, *PROFILES)]
    for kind in (kind for root in roots for kind in parts(root, "profileTypes")):
        headings = parts(kind, "characteristicTypes", "characteristics")
        cards.append(Card.of({"characteristics": headings}))
    game = name_of(roots[0], "gameSystemName") or name_of(roots[-1]) or "an unnamed game"
    troops = [card for card in cards if card.has("ws", "bs", "t")]
    if text(roots[0], "gameSystemId", "id") == SECOND_EDITION_ID or (
        re.search(r"40\W?(k|000).*\b(2nd|second)", game.lower())
        and all(card.has("m", *TROOP_LINE) for card in troops)
    ):
        from scenarios.battlescribe.second_edition import SecondEdition

        return SecondEdition()
    fitting = [
        c for c in cards if c.has("save", *TROOP_LINE) or c.has("bs", "front", "side", "rear")
    ]
    if fitting and not any(card.has("m") for card in (*troops, *fitting)):
        from scenarios.battlescribe.waffle import Waffle

        return Waffle()
    raise Refused(
        f"this is for {game}, which Highground does not play. It reads lists for Warhammer 40,000 "
        "2nd, 6th and 7th edition, and for first-edition Horus Heresy"
    )
