"""What must hold after every action of every battle."""

import numpy as np

from engine.ai import decide
from engine.battle import Battle
from engine.events import Attacked, Moved
from engine.table.footing import can_stand
from scenarios.soundness import check_event

MOST_DECISIONS = 5000


class Invariants:
    def __init__(self, battle):
        self.board, self.state = battle.board, battle.opening
        self._checked = {}
        battle.listen(self)

    def __call__(self, events, state):
        for event in events:
            self._nobody_dead_acts(event)
            self.state = event.apply(self.state)
            check_event(self.board, event, self.state)  # or its save would not open
        assert self.state == state
        self._everyone_stands(self.board.with_state(state))

    def _nobody_dead_acts(self, event):
        actors = []
        if isinstance(event, Moved):
            actors = list(event.paths)
        elif isinstance(event, Attacked):
            actors = [attacker for attacker, _ in event.lines]
        assert all(self.state.models[id].wounds for id in actors), f"the dead act: {event}"

    def _everyone_stands(self, board):
        crowd = board.crowd
        for id in crowd.ids:
            model = crowd.models[id]
            if self._checked.get(id) != (model.at, board.table):
                standing = can_stand(board.table, np.array([model.at]), model.body)[0]
                assert standing, f"{id} is in a solid or in mid-air at {model.at}"
                self._checked[id] = (model.at, board.table)
        pairs = np.argwhere(np.triu(crowd.bodies.overlaps(crowd.bodies), 1))
        assert not len(pairs), f"bases overlap: {[crowd.ids[i] for i in pairs[0]]}"


def fight_checked(board, seed, players):
    battle = Battle(board, seed)
    Invariants(battle)
    for _ in range(MOST_DECISIONS):
        if not battle.prompt:
            return battle
        battle.answer(decide(battle, players[battle.prompt.side % len(players)]))
    raise AssertionError("the battle does not end")
