"""Firing positions that are worth more than one move to reach."""

import numpy as np

from engine.ai.veteran.journeys import URGENT_SPAN, Duty
from engine.ai.veteran.outlook import Outlook
from engine.ai.veteran.placing import thinned
from engine.ai.veteran.proving import STILL
from engine.ai.veteran.situation import Situation
from engine.table.formation import Squad
from engine.table.routes import Reach
from models.geometry import Bools, Floats

MOVES = 2  # at its best speed, within which it looks
PITCH = 2.0
MOST_POSTS = 90
UPSTAIRS = 2.0  # inches above the ground
COMMANDING = 1.2  # an upper floor also sees what the enemy has yet to do
BETTER = 1.5  # times what it has, before it gives that up
EXPOSURE = 0.5  # the weight of what it may lose there


def upstairs(situation: Situation, places: Floats) -> Bools:
    return places[:, 2] - situation.board.table.ground.height_at(places) > UPSTAIRS


def worth_each_turn(outlook: Outlook) -> Floats:
    """To a unit that has settled at each place."""
    fire = (outlook.fire_of_all(STILL, later=True) + outlook.fire_of_all(STILL, ghosts=True)) / 2
    height = np.where(upstairs(outlook.situation, outlook.places), COMMANDING, 1)
    return fire * height - EXPOSURE * outlook.gunfire


def better_post(situation: Situation, unit: str, walkers: Squad) -> Duty | None:
    """Cover or an upper floor whose fire, in the turns that would be left, repays the march."""
    turns, hurry = situation.turns_after + 1, situation.ready(unit).hurry
    if turns <= 2 or not (hurry and situation.enemies):
        return None
    lattice, here = walkers.lattice, walkers.bodies.at
    reach = Reach(lattice, here[[len(here) // 2]], walkers.gait, MOVES * hurry)
    nodes = reach.nodes[reach.sheltered & np.isfinite(reach.costs[0])]
    nodes = thinned(lattice, nodes, PITCH, -reach.costs_at(nodes)[0])
    if not len(nodes):
        return None
    nodes = nodes[:: -(-len(nodes) // MOST_POSTS)]
    places = np.vstack([lattice.points[nodes], here])
    worth = worth_each_turn(Outlook(situation, unit, places, here))
    there, present = worth[: len(nodes)], worth[len(nodes) :].max()
    marches = np.ceil((reach.costs_at(nodes)[0] + 1) / hurry)
    best = (there * (turns - marches)).round(6).argmax()
    gained, kept = there[best] * (turns - marches[best]), max(present, 0) * turns
    if marches[best] <= 1 or gained <= BETTER * kept:  # one move is weighed with all the others
        return None
    name = "an upper floor" if upstairs(situation, places[[best]])[0] else "a firing position"
    return Duty(name, places[best], URGENT_SPAN * 1.5 * float(there[best]) / hurry, urgent=True)
