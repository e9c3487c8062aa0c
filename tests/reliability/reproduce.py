"""python -m tests.reliability.reproduce REPORT.zip: runs into the error that a user reported.

That works for the rules, the AI and the commentary. For an error in a widget, open the report in
the window and follow the clicks that its text lists.
"""

import sys
from pathlib import Path

import msgspec

import scenarios
from app.faults import report
from app.watch.programme import Programme
from engine.ai import PLAYERS, take_turn
from engine.battle import Battle
from engine.orders import AnyOrder
from scenarios.archives import read_zip
from scenarios.checks import check
from scenarios.records import MOST_MEGABYTES, read_replay, read_save


def reproduce(path):
    members = read_zip(path, MOST_MEGABYTES)
    if report.REPLAY not in members:
        check(scenarios.load(path))
        return
    Programme(replay := read_replay(path))
    battle = read_save(path).battle if report.SAVE in members else Battle(replay.board, replay.seed)
    if report.ORDER in members:
        battle.answer(msgspec.json.decode(members[report.ORDER], type=AnyOrder))
    while battle.prompt and (player := replay.players[battle.prompt.side]) in PLAYERS:
        take_turn(battle, player)


if __name__ == "__main__":
    reproduce(Path(sys.argv[1]))
    print("No error came up without the window.")
