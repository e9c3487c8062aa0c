"""What a model sees once a hallucinogen has taken hold, and how he comes to."""

from msgspec.structs import replace

from engine.actions import Action
from engine.dice import Check
from engine.events import Enlisted
from engine.rules.battle_manual.armoury.conditions import Ail
from engine.rules.battle_manual.armoury.effects import afflict, bearers, cure, roll_on
from engine.rules.battle_manual.armoury.schema import Delusion
from engine.rules.battle_manual.codex import Board
from engine.rules.classic.vehicles.condition import tell
from engine.rules.common.marks import drop

SHRUGS_OFF = Check(4)
_DELUSIONS: dict[Delusion, tuple[Ail, str]] = {
    "slowed": (Ail.SLOWED, "the world races past, and he cannot keep up"),
    "spiders": (Ail.SPIDERS, "he drops, clawing at spiders that are not there"),
    "lurker": (Ail.LURKER, "he is sure that something lurks in the nearest cover"),
    "deserter": (Ail.DESERTER, "he sheds his arms and armour, and sets off for home"),
    "flying": (Ail.FLYING, "he drops his weapons, and tries to fly"),
    "surrounded": (Ail.SURROUNDED, "he sees enemies on every side"),
    "betrayed": (Ail.BETRAYED, "he takes his comrades for traitors"),
    "weeping": (Ail.WEEPING, "he sits down and weeps"),
    "laughing": (Ail.LAUGHING, "he finds it all very funny"),
}
_WEARS_OFF = {
    Ail.SLOWED: Check(4),
    Ail.SPIDERS: Check(6),
    Ail.LURKER: Check(6),
    Ail.SCARED: Check(5),
}
MOST_REROLLS = 20  # a house rule's chart might hold nothing but tentacles


def hallucinate(board: Board, victim: str) -> Action[None]:
    """A new delusion takes the place of an old one."""
    for _ in range(MOST_REROLLS):
        delusion = yield from roll_on(board.catalogue.armoury.delusions, "hallucination")
        if delusion != "tentacles":
            yield from drop(board, victim, *(ailment for ailment, _ in _DELUSIONS.values()))
            if delusion in ("deserter", "flying"):
                model = board.state.models[victim]
                yield Enlisted(board.state.units[model.unit], replace(model, weapons=()))
            return (yield from afflict(board, victim, *_DELUSIONS[delusion]))
        if (yield from SHRUGS_OFF.roll("to see through the illusion", victim)):
            break
    yield tell(board, victim, "his arms turn to tentacles, but he shakes it off")


def come_to(board: Board) -> Action[None]:
    """As their turn begins. Scare gas wears off in the same way."""
    for ailment, check in _WEARS_OFF.items():
        for model in bearers(board, ailment):
            if (yield from check.roll("to come to his senses", model)):
                yield from cure(board, model, ailment, "he comes to his senses")
