"""A small battle that the tests of watching share."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from engine.ai import play_out
from engine.battle import Battle
from engine.muster import muster
from engine.state import State
from scenarios.records import Recorder, read_replay
from tests import skirmish

MARKUP = "<b>Boss</b>"
PLAYERS = ("recruit", "recruit")


def scenario(**keys):
    return skirmish.scenario(
        skirmish.line("marines", "space-marine", 4, y=2),
        skirmish.line("mob", "ork-boy", 10, y=22, x=5, name=MARKUP),
        {"kind": "ruin", "id": "chapel", "at": [19, 12], "size": [5, 5], "floors": 2},
        **{"table": {"size": [24, 24]}, "name": "Tom & <i>Jerry</i>", "turns": 3} | keys,
    )


def fight(path, seed=1, players=PLAYERS, **keys):
    battle = Battle(muster(scenario(**keys)), seed)
    Recorder(path, battle, players)
    play_out(battle, players)
    return battle


@cache
def recorded():
    """The bytes of its replay, and that replay read back."""
    with TemporaryDirectory() as folder:
        fight(path := Path(folder, "battle.hgreplay"))
        return path.read_bytes(), read_replay(path)


def hide_the_mob(monkeypatch, board):
    """From Blue, as a rule set with hidden troops would."""

    def seen_by(self, state: State, side: int) -> State:
        masked = {id: replace(state.models[id], at=None) for id in state.units["mob"].models}
        return state if side else replace(state, models=state.models | masked)

    monkeypatch.setattr(type(board.rules), "seen_by", seen_by)
